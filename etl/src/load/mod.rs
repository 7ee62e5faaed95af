//! Load: writes each file's rows to the store, and counts what became of them.

mod file;
mod punches;
mod staff;
mod staff_rows;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use chrono::NaiveDate;
use ponto_attendance::{Month, Person, Rules};
use ponto_sql::{KnownFile, UnmatchedBadge, Writer};
use ponto_text::{Result, Text, Voice, fail, text};
use schemars::JsonSchema;
use serde::Serialize;

use self::file::FileLoad;
use crate::{
    bad_row::BadRow,
    extract::{DateOrder, FileKind, Inputs},
    set_aside::SetAside,
    transform::{Dates, Roster},
};

pub struct Options<'a> {
    pub rules: &'a Arc<Rules>,
    pub today: NaiveDate,
    pub date_order: Option<DateOrder>,
    /// With none, as in a dry run, bad rows are only counted.
    pub set_aside_folder: Option<&'a Path>,
    /// Only for the reasons in the files of rows that are set aside.
    pub voice: &'a Voice,
    /// Told of each stretch of the files that is done, in bytes.
    pub on_progress: &'a dyn Fn(u64),
}

/// Rows. Each one that is read is loaded, unchanged, set aside or no punch.
#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema)]
pub struct Counts {
    pub read: u32,
    pub loaded: u32,
    pub unchanged: u32,
    pub set_aside: u32,
    /// A clock's records that are no punches, such as its header.
    pub not_punches: u32,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct FileReport {
    pub path: String,
    pub kind: FileKind,
    pub sha256: String,
    #[serde(flatten)]
    pub counts: Counts,
    /// A CSV file with every row that was set aside.
    pub set_aside_file: Option<PathBuf>,
    /// That file's text, for a caller who cannot open it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_aside_rows: Option<String>,
    pub first_set_aside: Vec<BadRow>,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Report {
    #[serde(flatten)]
    pub counts: Counts,
    pub files: Vec<FileReport>,
    pub notices: Vec<Text>,
    /// The corrected days that this load changed. Their corrections apply to the new punches.
    #[serde(rename = "conflitos")]
    pub conflicts: Vec<Conflict>,
    /// The badges and names whose punches wait in the store for one person to match.
    #[serde(rename = "crachas_desconhecidos")]
    pub unknown_badges: Vec<UnmatchedBadge>,
    /// How many punches that had waited were loaded now.
    pub matched: u32,
    /// What it would have changed in closed months.
    #[serde(rename = "retidos")]
    pub held: Vec<Held>,
    /// Each person who was already known and has changed: before, and after.
    #[serde(skip)]
    pub changed_people: Vec<(Person, Person)>,
}

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
pub struct Conflict {
    pub colaborador_id: String,
    pub data: NaiveDate,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Held {
    pub mes: String,
    #[serde(skip)]
    pub month: Month,
    /// How many days, of all people, would differ if it were reopened.
    pub dias: u32,
}

/// On an error, the caller's transaction must not be kept.
pub fn load(writer: &mut Writer, inputs: &Inputs, options: &Options) -> Result<Report> {
    let mut report = Report { notices: inputs.notices.clone(), ..Report::default() };
    let (mut people, mut loaded_before) = (writer.people(options.rules)?, 0);
    writer.held_days.clear();
    for input in &inputs.files {
        let known = writer.register_file(&input.text.sha256, &input.path.display().to_string())?;
        let mut file = FileLoad {
            input,
            id: known.id,
            rules: options.rules,
            today: options.today,
            dates: &Dates::new(input, options.date_order),
            counts: Counts::default(),
            report: &mut report,
        };
        let mut set_aside = SetAside::new(input, options.set_aside_folder, options.voice);
        let mut unreported_bytes = input.text.bytes;
        let on_progress = |bytes: u64| {
            (options.on_progress)(bytes.min(unreported_bytes));
            unreported_bytes = unreported_bytes.saturating_sub(bytes);
        };
        match input.header.kind {
            // A file that had bad rows is read again, as the person whom one lacked may be here by now.
            _ if known.rows > 0 && known.set_aside == 0 => {
                (file.counts.unchanged, file.counts.not_punches) = (known.rows - known.not_punches, known.not_punches)
            }
            FileKind::Colaboradores => people = file.people(writer, &people, known.rows > 0, &mut set_aside)?,
            FileKind::Tarifas => file.fares(writer, &mut set_aside)?,
            _ if people.is_empty() => {
                let error = fail!(InvalidFile, file_needs_people, path = &input.path);
                return Err(error.reworded(|message| Text::lines([message, report.bad_rows()])));
            }
            FileKind::Afastamentos => people = file.leaves(writer, &Roster::new(&people)?, &mut set_aside)?,
            FileKind::Saldos => people = file.openings(writer, &Roster::new(&people)?, &mut set_aside)?,
            FileKind::SaldosFerias => file.leave_openings(writer, &Roster::new(&people)?, &mut set_aside)?,
            FileKind::Batidas => file.days(writer, &Roster::new(&people)?, &mut set_aside, on_progress)?,
            FileKind::Afd | FileKind::Attlog | FileKind::Marcacoes => {
                file.readings(writer, &mut Roster::new(&people)?, &mut set_aside, on_progress)?
            }
            FileKind::Ajustes => file.adjustments(writer, &Roster::new(&people)?, &mut set_aside)?,
        }
        (options.on_progress)(unreported_bytes);

        let Counts { loaded, unchanged, not_punches, .. } = file.counts;
        if let Some(order) = file.dates.inferred_order() {
            file.notice(text!(file_date_order_inferred, is_day_first = order == DateOrder::DayFirst));
        }
        loaded_before += u32::from(known.rows > 0 && loaded == 0);
        let counts = Counts {
            read: loaded + unchanged + set_aside.count + not_punches,
            set_aside: set_aside.count,
            ..file.counts
        };
        writer.finish_file(&KnownFile { id: known.id, rows: counts.read, set_aside: counts.set_aside, not_punches })?;
        let (path, kind) = (input.path.display().to_string(), input.header.kind);
        report.add(FileReport {
            path,
            kind,
            sha256: input.text.sha256.clone(),
            counts,
            set_aside_file: set_aside.finish()?,
            set_aside_rows: None,
            first_set_aside: set_aside.first,
        });
    }
    if report.files.iter().any(|file| file.kind == FileKind::Colaboradores && file.counts.loaded > 0) {
        punches::match_waiting(writer, &people, &mut report)?;
    }
    report.unknown_badges = writer.unmatched_badges(None)?;
    report.held = held(writer)?;
    if loaded_before > 0 {
        report.notices.push(text!(file_loaded_before, count = loaded_before));
    }
    Ok(report)
}

fn held(writer: &Writer) -> Result<Vec<Held>> {
    let mut days: BTreeMap<Month, u32> = BTreeMap::new();
    for (_, date) in &writer.held_days {
        writer.closing_of(*date)?.into_iter().for_each(|month| *days.entry(month).or_default() += 1);
    }
    Ok(days.into_iter().map(|(month, dias)| Held { mes: month.to_string(), month, dias }).collect())
}

impl Report {
    fn add(&mut self, file: FileReport) {
        self.counts.read += file.counts.read;
        self.counts.loaded += file.counts.loaded;
        self.counts.unchanged += file.counts.unchanged;
        self.counts.set_aside += file.counts.set_aside;
        self.counts.not_punches += file.counts.not_punches;
        self.files.push(file);
    }

    /// The first bad rows of each file, a line each, and where to find them all.
    pub fn bad_rows(&self) -> Text {
        let mut lines = Vec::new();
        for file in &self.files {
            for row in &file.first_set_aside {
                lines.push(text!(file_bad_row, path = &file.path, line = row.line, reason = &row.reason));
            }
            if let Some(path) = &file.set_aside_file {
                lines.push(text!(file_all_set_aside, count = file.counts.set_aside, path));
            }
        }
        Text::lines(lines)
    }
}
