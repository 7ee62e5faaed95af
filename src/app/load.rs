//! Seeding and loading.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ponto_attendance::requests::LeaveUnit;
use ponto_error::{Code, Error, Result};
use ponto_etl::{Inputs, Options, Report};
use ponto_seed::{Company, POLICIES_FOLDER};
use ponto_sql::{Reader, Store, Writer, backup_folder};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Answer, App, Caller,
    dry_run::{self, ChangedRow},
    loaded::Loaded,
    policies::add_samples,
};

/// Told what is being done, and how much of how much.
pub(crate) type OnProgress<'a> = &'a dyn Fn(&'static str, u64, u64);

pub(crate) enum Source {
    Files(Vec<PathBuf>),
    Synthetic(Company),
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Seeded {
    path: PathBuf,
    colaboradores: u64,
    batidas: u64,
    ajustes: u64,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Rehearsed {
    #[serde(flatten)]
    report: Report,
    /// The rows of the monthly figures that would change.
    changes: Vec<ChangedRow>,
}

/// Files that are ready to load.
struct Job<'a> {
    inputs: Inputs,
    company: Option<Company>,
    /// Where bad rows and backups go.
    folder: &'a Path,
    on_progress: OnProgress<'a>,
}

pub(super) fn stored_company(reader: &Reader) -> Result<Option<Company>> {
    reader.synthetic()?.map(|options| serde_json::from_str(&options).map_err(Error::internal)).transpose()
}

impl App {
    pub(crate) fn seed(&self, company: &Company, folder: &Path, on_progress: OnProgress) -> Result<Answer<Seeded>> {
        let rules = self.settings.rules(company.settings())?.rules;
        let counts_days = LeaveUnit::in_use_from(&rules, company.from).contains(&LeaveUnit::Dias);
        let written =
            company.write(folder, counts_days, |people| on_progress("Generating", people, company.employees.into()))?;
        let (colaboradores, batidas, ajustes) = (written.people, written.days, written.adjustments);
        let result = format!(
            "Wrote {colaboradores} people, {batidas} days and {ajustes} pending corrections to {}.",
            folder.display()
        );
        Ok(Answer { result, fields: Seeded { path: folder.to_owned(), colaboradores, batidas, ajustes } })
    }

    pub(crate) fn load(
        &self,
        caller: &Caller,
        source: Source,
        strict: bool,
        on_progress: OnProgress,
    ) -> Result<Answer<Loaded>> {
        self.check_is_hr(caller)?;
        // Two processes would write the synthetic files over each other.
        let _lock = matches!(source, Source::Synthetic(_)).then(|| self.lock("synthetic")).transpose()?;
        let job = self.prepare(source, &self.settings.data, on_progress)?;
        let mut store = self.open_or_create_store()?;
        let mut loaded = store.write(|writer| {
            let before = writer.revision()?;
            let loaded = self.run_job(&job, writer)?;
            check_strict(strict, &loaded.report)?;
            // A load that changes nothing leaves no trace at all.
            if loaded.report.counts.loaded > 0 {
                loaded.audit(writer, caller, &before)?;
            }
            Ok(loaded)
        })?;
        if job.company.is_some() && loaded.report.counts.loaded > 0 {
            // So that the first question does not wait for the sample policies' vectors.
            loaded
                .report
                .notices
                .extend(self.ready_model(&mut store, on_progress).err().map(|error| error.to_string()));
        }
        let mut result = loaded.summary();
        loaded.route = self.publish_after_write(&mut result)?;
        Ok(Answer { result, fields: loaded })
    }

    /// The same load, in a transaction that is rolled back, with its files in a folder that is thrown away.
    pub(crate) fn rehearse_load(
        &self,
        caller: &Caller,
        source: Source,
        strict: bool,
        on_progress: OnProgress,
    ) -> Result<Answer<Rehearsed>> {
        self.check_is_hr(caller)?;
        let scratch = tempfile::tempdir().map_err(Error::io("write to", &std::env::temp_dir()))?;
        let job = self.prepare(source, scratch.path(), on_progress)?;
        let mut store = Store::open(&self.settings.data)?.map_or_else(|| Store::open_or_create(scratch.path()), Ok)?;
        let (mut loaded, changes) = store.rehearse(|writer| {
            let (before, loaded) = (writer.aggregates()?, self.run_job(&job, writer)?);
            writer.new_revision()?;
            Ok((loaded, dry_run::changed_rows(&before, &writer.aggregates()?)))
        })?;
        loaded.report.files.iter_mut().for_each(|file| file.set_aside_file = None);
        let replaces = loaded.backup.take().map(|_| "It would replace the synthetic company that is there.".to_owned());
        loaded.report.notices.extend(replaces);
        check_strict(strict, &loaded.report)?;
        let result = format!(
            "{}\n\n{}\n\nThis was a dry run: nothing was written.",
            loaded.summary().trim_end(),
            dry_run::describe(&changes)
        );
        Ok(Answer { result, fields: Rehearsed { report: loaded.report, changes } })
    }

    fn prepare<'a>(&self, source: Source, folder: &'a Path, on_progress: OnProgress<'a>) -> Result<Job<'a>> {
        let paths = match source {
            Source::Files(paths) => paths,
            Source::Synthetic(company) => {
                if let Some(mut store) = Store::open(&self.settings.data)? {
                    store.read(|reader| self.check_no_mixing(reader, true))?;
                }
                vec![self.seed(&company, &folder.join("synthetic"), on_progress)?.fields.path]
            }
        };
        let inputs = Inputs::open(&paths, &self.settings.mappings)?;
        Ok(Job { company: company_of(&inputs)?, inputs, folder, on_progress })
    }

    fn run_job(&self, job: &Job, writer: &mut Writer) -> Result<Loaded> {
        self.check_no_mixing(writer, job.company.is_some())?;
        let backup = make_way_for(writer, job.company.as_ref(), job.folder)?;
        let is_new = writer.is_empty()?;
        let rules = self.follow_rules(writer)?;
        let (total, done) = (job.inputs.bytes(), std::cell::Cell::new(0));
        let advance = |bytes| {
            done.update(|done| done + bytes);
            (job.on_progress)("Loading", done.get(), total);
        };
        let (date_order, set_aside_folder) = (self.settings.date_order, &job.folder.join("set-aside"));
        let options =
            Options { rules: &rules, today: self.today(writer)?, date_order, set_aside_folder, on_progress: &advance };
        let mut report = ponto_etl::load(writer, &job.inputs, &options)?;
        if let Some(file) = job.inputs.paths().next().filter(|_| is_new && job.company.is_some()) {
            let added = add_samples(writer, &file.with_file_name(POLICIES_FOLDER))?;
            report
                .notices
                .extend((added > 0).then(|| format!("Policies added: {added}. Ask one with `ponto policy search`.")));
        }
        Ok(Loaded { report, route: None, backup })
    }

    fn check_no_mixing(&self, reader: &Reader, is_synthetic: bool) -> Result<()> {
        if reader.is_empty()? || reader.synthetic()?.is_some() == is_synthetic {
            return Ok(());
        }
        let (held, offered) = if is_synthetic { ("a company's own", "synthetic") } else { ("synthetic", "not") };
        let message = format!(
            "{} holds {held} data, and these files are {offered}. The two never mix.",
            self.settings.data.display()
        );
        Err(Error::new(
            Code::MixedData,
            message,
            "Use another --data folder, with a copy of ponto.toml if you have one.",
        ))
    }
}

/// A different synthetic company replaces the one in the store, which is first copied.
fn make_way_for(writer: &mut Writer, company: Option<&Company>, folder: &Path) -> Result<Option<PathBuf>> {
    let mut backup = None;
    if !writer.is_empty()? && stored_company(writer)?.as_ref() != company {
        writer.back_up_and_clear(backup.insert(backup_folder(folder)))?;
    }
    writer.set_synthetic(company.map(serde_json::to_string).transpose().map_err(Error::internal)?.as_deref())?;
    Ok(backup)
}

fn check_strict(strict: bool, report: &Report) -> Result<()> {
    if strict && report.counts.set_aside > 0 {
        let message = format!("Nothing was loaded: --strict allows no bad row.\n{}", report.bad_rows().trim_end());
        return Err(Error::new(
            Code::InvalidFile,
            message,
            "Correct those rows, or load without --strict to set them aside.",
        ));
    }
    Ok(())
}

/// The synthetic company that all the files are of, or nothing if none is synthetic.
fn company_of(inputs: &Inputs) -> Result<Option<Company>> {
    let company =
        |path: &Path| Company::in_folder(&fs::canonicalize(path).map_err(Error::io("open", path))?.with_file_name(""));
    let mut companies: Vec<Option<Company>> = inputs.paths().map(company).collect::<Result<_>>()?;
    companies.dedup();
    if companies.len() > 1 {
        let message =
            "Some of these files are of a synthetic company, and the others are not of that one. The two never mix.";
        return Err(Error::new(Code::MixedData, message, "Load each into another --data folder."));
    }
    Ok(companies.pop().flatten())
}
