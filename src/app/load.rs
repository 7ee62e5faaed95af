//! Seeding and loading.

use std::{
    fs,
    path::{Path, PathBuf},
};

use chrono::Utc;
use ponto_attendance::{Person, Posting};
use ponto_error::{Code, Error, Result};
use ponto_etl::{Conflict, Counts, Inputs, Options, Report};
use ponto_seed::Company;
use ponto_sql::{Event, Reader, Store, Writer};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Answer, App, Caller,
    audit::{Kind, event},
    table::table,
    warehouse::Route,
};

/// Told what is being done, and how much of how much.
pub(crate) type OnProgress<'a> = &'a dyn Fn(&'static str, u64, u64);

pub(crate) enum Source {
    Files(Vec<PathBuf>),
    Synthetic(Company),
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Seeded {
    folder: PathBuf,
    colaboradores: u64,
    batidas: u64,
    ajustes: u64,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Loaded {
    #[serde(flatten)]
    report: Report,
    /// Absent if the warehouse is off.
    #[serde(flatten)]
    route: Option<Route>,
    /// The copy of the synthetic company that this one replaced.
    backup: Option<PathBuf>,
}

pub(crate) fn seed(company: &Company, folder: &Path, on_progress: OnProgress) -> Result<Answer<Seeded>> {
    let written = company.write(folder, |people| on_progress("Generating", people, company.employees.into()))?;
    let (colaboradores, batidas, ajustes) = (written.people, written.days, written.adjustments);
    let result = format!(
        "Wrote {colaboradores} people, {batidas} days and {ajustes} pending corrections to {}.",
        folder.display()
    );
    Ok(Answer { result, fields: Seeded { folder: folder.to_owned(), colaboradores, batidas, ajustes } })
}

pub(super) fn stored_company(reader: &Reader) -> Result<Option<Company>> {
    reader.synthetic()?.map(|options| serde_json::from_str(&options).map_err(Error::internal)).transpose()
}

impl App {
    pub(crate) fn load(
        &self,
        caller: &Caller,
        source: Source,
        strict: bool,
        on_progress: OnProgress,
    ) -> Result<Answer<Loaded>> {
        self.check_is_hr(caller)?;
        let data = &self.settings.data;
        // Two processes would write the synthetic files over each other.
        let _lock = matches!(source, Source::Synthetic(_)).then(|| self.lock("synthetic")).transpose()?;
        let paths = match source {
            Source::Files(paths) => paths,
            Source::Synthetic(company) => {
                if let Some(mut store) = Store::open(data)? {
                    store.read(|reader| self.check_no_mixing(reader, true))?;
                }
                vec![seed(&company, &data.join("synthetic"), on_progress)?.fields.folder]
            }
        };
        let inputs = Inputs::open(&paths)?;
        let company = company_of(&inputs)?;

        let (total, done) = (inputs.bytes(), std::cell::Cell::new(0));
        let advance = |bytes| {
            done.update(|done| done + bytes);
            on_progress("Loading", done.get(), total);
        };
        let set_aside_folder = &data.join("set-aside");
        let options = Options { strict, date_order: self.settings.date_order, set_aside_folder, on_progress: &advance };
        let mut loaded = Store::open_or_create(data)?.write(|writer| {
            self.check_no_mixing(writer, company.is_some())?;
            let before = writer.revision()?;
            let backup = self.make_way_for(writer, company.as_ref())?;
            let loaded = Loaded { report: ponto_etl::load(writer, &inputs, &options)?, route: None, backup };
            // A load that changes nothing leaves no trace at all.
            if loaded.report.counts.loaded > 0 {
                loaded.audit(writer, caller, &before)?;
            }
            Ok(loaded)
        })?;
        let mut result = loaded.summary();
        loaded.route = self.publish_after_write(&mut result)?;
        Ok(Answer { result, fields: loaded })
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
        Err(Error::new(Code::MixedData, message, "Use another --data folder."))
    }

    /// A different synthetic company replaces the one in the store, which is first copied.
    fn make_way_for(&self, writer: &mut Writer, company: Option<&Company>) -> Result<Option<PathBuf>> {
        let mut backup = None;
        if !writer.is_empty()? && stored_company(writer)?.as_ref() != company {
            let folder = self.settings.data.join("backups");
            fs::create_dir_all(&folder).map_err(Error::io("create", &folder))?;
            writer.back_up_and_clear(
                backup.insert(folder.join(format!("ponto-{}.sqlite", Utc::now().format("%Y%m%d-%H%M%S%.3f")))),
            )?;
        }
        writer.set_synthetic(company.map(serde_json::to_string).transpose().map_err(Error::internal)?.as_deref())?;
        Ok(backup)
    }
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

/// What decides a person's figures and roles. Documents' numbers stay out of the audit trail.
fn history(person: &Person) -> Value {
    let row = |it: &Posting| {
        json!({
            "vigencia": it.since, "nome": it.name, "equipe": it.team, "cargo": it.title, "gestor_id": it.manager_id,
            "email": it.email, "jornada": it.schedule.name(), "admissao": it.hired, "demissao": it.left,
        })
    };
    person.postings().iter().map(row).collect()
}

impl Loaded {
    /// One entry for the load, and one about each person whose row, or corrected day, it changed.
    fn audit(&self, writer: &mut Writer, caller: &Caller, revision_before: &str) -> Result<()> {
        let mut whole = json!(self);
        whole["antes"] = json!({ "revision": revision_before });
        whole["depois"] = json!({ "revision": writer.new_revision()? });
        let people =
            self.report.changed_people.iter().map(|(before, after)| {
                (Some(&after.id), json!({ "antes": history(before), "depois": history(after) }))
            });
        let conflicts =
            self.report.conflicts.iter().map(|it| (Some(&it.colaborador_id), json!({ "conflito": it.data })));
        for (subject, detail) in [(None, whole)].into_iter().chain(people).chain(conflicts) {
            writer.audit(&Event { subject: subject.cloned(), ..event(Kind::Carga, caller, &detail) })?;
        }
        Ok(())
    }

    fn summary(&self) -> String {
        let row = |name: &str, Counts { read, loaded, unchanged, set_aside }| {
            [name.to_owned()]
                .into_iter()
                .chain([read, loaded, unchanged, set_aside].map(|count| count.to_string()))
                .collect()
        };
        let files = self.report.files.iter().map(|file| row(&file.path, file.counts));
        let mut text = table(
            &["file", "read", "loaded", "unchanged", "set aside"],
            files.chain([row("total", self.report.counts)]),
        );
        text += &format!("\n\n{}", self.report.bad_rows());
        text.extend(self.report.notices.iter().map(|notice| format!("{notice}\n")));
        let conflict = |Conflict { colaborador_id: id, data }: &Conflict| {
            format!(
                "Conflict: {data} of person {id} was corrected, and a file has now changed it. Check the day: its corrections apply to the new punches.\n"
            )
        };
        text.extend(self.report.conflicts.iter().map(conflict));
        text.extend(
            self.backup.iter().map(|copy| format!("The earlier synthetic company is kept in {}\n", copy.display())),
        );
        text
    }
}
