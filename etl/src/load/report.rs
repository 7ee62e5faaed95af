//! What a load did.

use std::path::PathBuf;

use chrono::NaiveDate;
use ponto_attendance::collection::DateSet;
use ponto_text::{Text, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::{change::Effects, roster_limits::RosterBreach};
use crate::{bad_row::BadRow, extract::FileKind};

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

/// Both dates are included.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct DateRange {
    pub inicio: NaiveDate,
    pub fim: NaiveDate,
}

impl DateRange {
    pub fn all_of(dates: &DateSet) -> Vec<Self> {
        dates.periods().iter().map(|it| Self { inicio: *it.start(), fim: *it.end() }).collect()
    }
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct FileReport {
    pub path: String,
    pub kind: FileKind,
    pub sha256: String,
    /// Of its text, such as `UTF-8`. A workbook has none.
    pub encoding: Option<&'static str>,
    #[serde(flatten)]
    pub counts: Counts,
    /// The clock or system that a file of punches is from.
    pub fonte: Option<String>,
    /// The dates on which those of its source's people who have no punch are absent.
    pub cobre: Vec<DateRange>,
    /// A CSV file with every row that was set aside.
    pub set_aside_file: Option<PathBuf>,
    /// That file's text, for a caller who cannot open it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_aside_rows: Option<String>,
    pub first_set_aside: Vec<BadRow>,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct Report {
    /// For files that were all loaded before, that of the earlier load.
    pub carga_id: Option<i64>,
    /// Whether it made a load of its own.
    #[serde(skip)]
    pub is_new: bool,
    #[serde(flatten)]
    pub counts: Counts,
    pub files: Vec<FileReport>,
    pub notices: Vec<Text>,
    /// Where its rosters pass a limit of the week. They are loaded all the same.
    #[serde(rename = "limites_da_escala")]
    pub roster_breaches: Vec<RosterBreach>,
    #[serde(flatten)]
    pub effects: Effects,
}

impl Report {
    pub(super) fn add(&mut self, file: FileReport) {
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
