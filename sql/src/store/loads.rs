//! The record of each load: who made it, when, with which files, and whether it was undone.

use chrono::{DateTime, Utc};
use ponto_attendance::collection::{DateSet, Placement, Shape, Statement, TagSet};
use rusqlite::params;
use serde_json::json;

use super::{
    Reader, Result, Writer, damaged,
    files::{Decision, FILES, RowCounts},
    from_json,
    packing::{compressed, decompressed},
    records::Facts,
};

/// Who did something, when and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    /// Nothing, where format 1 did not say.
    pub at: Option<DateTime<Utc>>,
    /// A person's id; nothing for the local operator.
    pub actor: Option<String>,
    pub via: Option<String>,
    pub reason: Option<String>,
}

pub struct StoredLoad {
    pub id: i64,
    pub made: Signature,
    pub files: Vec<LoadedFile>,
}

pub struct LoadedFile {
    pub id: u32,
    /// For a change made with no file, whom or what it is about.
    pub path: String,
    pub kind: String,
    pub sha256: Option<String>,
    pub rows: u32,
    pub set_aside: u32,
    /// False where format 1 did not record enough.
    pub can_undo: bool,
    pub dates: DateSet,
    pub placement: Option<Placement>,
    pub undone: Option<Signature>,
}

#[derive(Default)]
pub struct NewFile<'a> {
    pub sha256: Option<&'a str>,
    pub kind: &'a str,
    pub facts: Option<&'a Facts>,
    pub decisions: &'a [Decision],
    pub punches: Option<(&'a Shape, &'a TagSet, &'a DateSet)>,
    pub layout: Option<super::Layout>,
}

impl Reader<'_> {
    /// That one, or all of them, oldest first.
    pub fn loads(&self, id: Option<i64>) -> Result<Vec<StoredLoad>> {
        let mut loads: Vec<StoredLoad> = Vec::new();
        self.rows(include_str!("../../queries/load_files.sql"), [id], |row| {
            let id = row.get(0)?;
            if loads.last().is_none_or(|last| last.id != id) {
                let made = Signature { at: row.get(1)?, actor: row.get(2)?, via: row.get(3)?, reason: row.get(4)? };
                loads.push(StoredLoad { id, made, files: Vec::new() });
            }
            let undone = Signature { at: row.get(14)?, actor: row.get(15)?, via: None, reason: row.get(16)? };
            let file = LoadedFile {
                id: row.get(5)?,
                path: row.get(6)?,
                kind: row.get(7)?,
                sha256: row.get(8)?,
                rows: row.get(9)?,
                set_aside: row.get(10)?,
                can_undo: row.get(11)?,
                dates: from_json(row, 12)?,
                placement: from_json(row, 13)?,
                undone: Some(undone).filter(|undone| undone.at.is_some()),
            };
            if let Some(load) = loads.last_mut() {
                load.files.push(file);
            }
            Ok(())
        })?;
        Ok(loads)
    }

    /// Of a file that has them.
    pub fn facts(&self, file: u32) -> Result<Facts> {
        let json = decompressed(&self.value::<Vec<u8>>("SELECT facts FROM files WHERE id = ?", [file])?);
        Ok(json.and_then(|json| serde_json::from_slice(&json).ok()).ok_or_else(damaged)?)
    }
}

impl Writer<'_> {
    /// Gives its id.
    pub fn add_load(&self, Signature { at, actor, via, reason }: &Signature, statement: &Statement) -> Result<i64> {
        let row = params![at, actor, via, reason, json!(statement).to_string()];
        self.value("INSERT INTO loads VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id", row)
    }

    /// Gives its id. It is in force once a load [has](Self::add_to_load) it.
    pub fn add_file(&self, NewFile { sha256, kind, facts, decisions, punches, layout }: NewFile) -> Result<u32> {
        let facts = facts.map(serde_json::to_vec).transpose().map_err(ponto_text::Error::internal)?;
        let (shape, tags, dates) = match punches {
            Some((shape, tags, dates)) => (Some(json!(shape).to_string()), &tags.0[..], json!(dates).to_string()),
            None => (None, &[][..], "[]".to_owned()),
        };
        let sql = "INSERT INTO files (sha256, kind, decisions, dates, tags, shape, facts, layout) \
            VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let (facts, decisions, layout) = (facts.map(|it| compressed(&it)), json!(decisions), json!(layout));
        self.value(sql, params![sha256, kind, decisions.to_string(), dates, tags, shape, facts, layout.to_string()])
    }

    pub fn add_to_load(&mut self, load: i64, file: u32, path: &str) -> Result<()> {
        self.execute("INSERT INTO load_files (load, file, path) VALUES (?, ?, ?)", params![load, file, path])?;
        FILES.outdate(self)
    }

    pub fn set_counts(&mut self, file: u32, RowCounts { rows, set_aside, not_punches, kept }: RowCounts) -> Result<()> {
        let sql = "UPDATE files SET (rows, set_aside, other, kept) = (?1, ?2, ?3, ?4) \
            WHERE id = ?5 AND (rows, set_aside, other, kept) != (?1, ?2, ?3, ?4)";
        if self.execute(sql, [rows, set_aside, not_punches, kept, file])? { FILES.outdate(self) } else { Ok(()) }
    }

    /// Takes a file out of one load. What it said stays in the store, and counts for nothing.
    pub fn undo_file(&mut self, load: i64, file: u32, Signature { at, actor, reason, .. }: &Signature) -> Result<()> {
        let sql = "UPDATE load_files SET (undone_at, undone_by, undo_reason) = (?, ?, ?) \
            WHERE load = ? AND file = ? AND undone_at IS NULL";
        self.execute(sql, params![at, actor, reason, load, file])?;
        FILES.outdate(self)
    }
}
