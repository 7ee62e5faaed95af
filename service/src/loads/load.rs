//! A load, and its preview.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
    time::Instant,
};

use ponto_attendance::collection::Statement;
use ponto_etl::{DateOrder, Inputs, Mapping, Memory, Options, ReadPunches, Report};
use ponto_seed::{Company, POLICIES_FOLDER};
use ponto_sql::{Account, Files, Store, Writer};
use ponto_text::{Error, Front, Language, Result, Text, Voice, fail, text};
use serde::{Deserialize, Serialize};

use super::{
    moves::Moves,
    record::{record, signature},
    sources::check_source_name,
    summary::summary,
    synthetic::{check_no_mixing, company_of, make_way_for, seed},
};
use crate::{
    analytics::{Route, Warehouses},
    answer::{Answer, OnProgress},
    caller::Caller,
    changes::{self, ChangedRow},
    events::Author,
    folder::{DataFolder, View, follow_rules, today},
    policies::{SearchModel, add_samples},
};

/// Of one file's bad rows, that a result may hold.
const MAX_SET_ASIDE_BYTES: u64 = 8 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Load {
    pub source: Source,
    /// One bad row stops it.
    pub strict: bool,
    pub statement: Statement,
    /// Of the reasons in the files of rows that are set aside.
    pub language: Language,
    pub answers: Answers,
}

/// What a person has said of tables that Ponto could not read. The store remembers it for later ones with the same headings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answers {
    /// As `[mappings]` in ponto.toml has them.
    mappings: toml::Table,
    /// By a file's name: whether its dates have the day first.
    day_first: BTreeMap<String, bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Files(Vec<PathBuf>),
    /// From a browser, which cannot read the server's files: the result holds their bad rows too.
    Uploaded(Vec<PathBuf>),
    Synthetic(Company),
}

#[derive(Serialize)]
pub(crate) struct Loaded {
    #[serde(flatten)]
    report: Report,
    /// Absent if the warehouse is off.
    #[serde(flatten)]
    route: Option<Route>,
    /// The copy of the synthetic company that this one replaced.
    backup: Option<PathBuf>,
}

#[derive(Serialize)]
pub(crate) struct Rehearsed {
    #[serde(flatten)]
    report: Report,
    /// The rows of the monthly figures that would change.
    changes: Vec<ChangedRow>,
    #[serde(flatten)]
    moves: Moves,
}

/// Files that are ready to load.
struct Job<'a> {
    load: &'a Load,
    data: &'a DataFolder,
    inputs: Inputs,
    /// The files that the store had when these were opened.
    known: Arc<Files>,
    company: Option<Company>,
    /// Where backups go: the data folder or, for a preview, one that is thrown away.
    folder: &'a Path,
    on_progress: OnProgress<'a>,
}

pub(crate) fn load(
    data: &DataFolder,
    (warehouses, search): (&Warehouses, &SearchModel),
    author: &Author,
    load: &Load,
    on_progress: OnProgress,
) -> Result<Answer<Loaded>> {
    let started = Instant::now();
    // Two processes would write the synthetic files over each other.
    let _lock = if matches!(load.source, Source::Synthetic(_)) { Some(data.lock("synthetic")?) } else { None };
    let (job, mut store) = (Job::prepare(load, data, data.path(), on_progress)?, data.open_or_create_store()?);
    let punches = job.read_punches()?;
    let (mut report, backup) = store.write_to_log(|writer| {
        let revision_before = writer.revision()?;
        let (report, backup) = job.run(writer, punches, &author.caller)?;
        job.check_strict(&report)?;
        if report.is_new {
            record(writer, author, &report, backup.as_deref(), revision_before)?;
        }
        Ok((report, backup))
    })?;
    let (files, counts, ms) = (report.files.len(), report.counts, started.elapsed().as_millis());
    tracing::info!(files, read = counts.read, loaded = counts.loaded, set_aside = counts.set_aside, ms, "load");
    if job.company.is_some() && counts.loaded > 0 {
        // So that the first question does not wait for the sample policies' vectors.
        report.notices.extend(search.ready(&mut store, on_progress).err().map(|error| error.text()));
    }
    hold_bad_rows(load, &mut report);
    let mut result = summary(&report, backup.as_deref());
    let route = std::thread::scope(|scope| {
        scope.spawn(|| store.empty_log());
        warehouses.publish_after_write(data, &mut result)
    })?;
    Ok(Answer { result, fields: Loaded { report, route, backup } })
}

/// The same load, on a copy of the store and with its files in a folder, which are both thrown away.
pub(crate) fn preview_load(
    data: &DataFolder,
    caller: &Caller,
    load: &Load,
    on_progress: OnProgress,
) -> Result<Answer<Rehearsed>> {
    let scratch = tempfile::tempdir().map_err(Error::io("write to", &std::env::temp_dir()))?;
    let job = Job::prepare(load, data, scratch.path(), on_progress)?;
    let mut store = Store::open(data.path())?.map_or_else(|| Store::open_or_create(scratch.path()), Ok)?;
    let punches = job.read_punches()?;
    let ((mut report, backup), changes) = store.rehearse(|writer| {
        let (before, loaded) = (writer.aggregates()?, job.run(writer, punches, caller)?);
        Ok((loaded, changes::changed_rows(&before, &writer.aggregates()?)))
    })?;
    report.notices.extend(backup.map(|_| text!(load_would_replace)));
    hold_bad_rows(load, &mut report);
    report.carga_id.take_if(|_| report.is_new);
    job.check_strict(&report)?;
    let moves = Moves::of(&report.effects.people);
    let result = Text::paragraphs([
        summary(&report, None),
        changes::describe(&changes),
        moves.describe(),
        text!(load_was_a_dry_run),
    ]);
    Ok(Answer { result, fields: Rehearsed { report, changes, moves } })
}

/// A browser cannot read the server's files, and is not told where they are.
fn hold_bad_rows(load: &Load, report: &mut Report) {
    for file in report.files.iter_mut().filter(|_| matches!(load.source, Source::Uploaded(_))) {
        file.set_aside_rows = file.set_aside_file.take().as_deref().and_then(start_of);
    }
}

/// The rows that were set aside from the file with this digest, if any still are.
pub fn set_aside_rows(view: &View, sha256: &str) -> Result<String> {
    view.access.check_is_hr()?;
    let ending = format!("-{}", sha256.chars().take(8).collect::<String>());
    let mut all =
        fs::read_dir(view.settings.data.join("set-aside")).into_iter().flatten().flatten().map(|it| it.path());
    let found = all.find(|path| path.file_stem().is_some_and(|stem| stem.to_string_lossy().ends_with(&ending)));
    found.as_deref().and_then(start_of).ok_or_else(|| fail!(NotFound, load_has_no_bad_rows))
}

fn start_of(path: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_SET_ASIDE_BYTES).read_to_end(&mut bytes)).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

impl<'a> Job<'a> {
    fn prepare(load: &'a Load, data: &'a DataFolder, folder: &'a Path, on_progress: OnProgress<'a>) -> Result<Self> {
        let mut store = Store::open(data.path())?;
        let paths = match &load.source {
            Source::Files(paths) | Source::Uploaded(paths) => paths.clone(),
            Source::Synthetic(company) => {
                if let Some(store) = &mut store {
                    store.read(|reader| check_no_mixing(reader, data.path(), true))?;
                }
                let files = folder.join("synthetic");
                seed(&data.settings, company, &files, on_progress)?;
                vec![files]
            }
        };
        if let Some(name) = &load.statement.source {
            check_source_name(name)?;
        }
        let known = store.map(|mut store| store.read(|reader| Ok(Arc::clone(reader.files()?))));
        let known = known.transpose()?.unwrap_or_default();
        let memory = Memory::of(&known, load.statement.source.as_deref());
        let mut mappings = Mapping::of_company(load.answers.mappings.clone())
            .map_err(|fault| fail!(InvalidArgument, configuration_refused, fault))?;
        mappings.extend(data.settings.mappings.iter().cloned());
        let mut inputs = Inputs::open(&paths, &mappings, &memory)?;
        for (name, is_day_first) in &load.answers.day_first {
            inputs.state_date_order(name, if *is_day_first { DateOrder::DayFirst } else { DateOrder::MonthFirst });
        }
        Ok(Self { load, data, company: company_of(&inputs)?, inputs, known, folder, on_progress })
    }

    fn tell(&self, done: f64) {
        (self.on_progress)(text!(progress_loading), (done * 1000.0) as u64, 1000);
    }

    fn read_punches(&self) -> Result<ReadPunches<'_>> {
        let settings = &self.data.settings;
        let rules = settings.rules(self.company.as_ref().map_or("", Company::settings))?.rules;
        self.inputs.read_punches(&self.known, &rules, settings.date_order, &|done| self.tell(done))
    }

    /// With the copy of a synthetic company that it replaced.
    fn run(&self, writer: &mut Writer, punches: ReadPunches, caller: &Caller) -> Result<(Report, Option<PathBuf>)> {
        let settings = &self.data.settings;
        check_no_mixing(writer, self.data.path(), self.company.is_some())?;
        let backup = make_way_for(writer, self.company.as_ref(), self.folder)?;
        let (is_new, rules) = (writer.is_empty()?, follow_rules(settings, writer)?);
        let (set_aside, is_a_preview) = (self.folder.join("set-aside"), self.folder != self.data.path());
        let is_uploaded = matches!(self.load.source, Source::Uploaded(_));
        let options = Options {
            rules: &rules,
            today: today(settings, writer, &rules)?,
            date_order: settings.date_order,
            set_aside_folder: Some(set_aside.as_path()).filter(|_| !is_a_preview || is_uploaded),
            bad_rows_listed: if is_uploaded { 1000 } else { 5 },
            voice: &Voice {
                language: self.load.language,
                ..settings.voice(if is_uploaded { Front::Page } else { Front::Terminal })
            },
            account: if is_a_preview { Account::DaysAndFigures } else { Account::Days },
            signature: &signature(caller, None),
            statement: &self.load.statement,
            on_progress: &|done| self.tell(done),
        };
        let mut report = ponto_etl::load(writer, &self.inputs, punches, &options)?;
        if let Some(file) = self.inputs.paths().next().filter(|_| is_new && self.company.is_some())
            && let count @ 1.. = add_samples(writer, &file.with_file_name(POLICIES_FOLDER))?
        {
            report.notices.push(text!(load_policies_added, count));
        }
        Ok((report, backup))
    }

    fn check_strict(&self, report: &Report) -> Result<()> {
        if self.load.strict && report.counts.set_aside > 0 {
            return Err(
                fail!(InvalidFile, terminal_strict_load).reworded(|message| Text::lines([message, report.bad_rows()]))
            );
        }
        Ok(())
    }
}
