//! The files in force, in the order of loading, and what they say of sources.

use std::{collections::HashMap, sync::Arc};

use ponto_attendance::{
    Period, Person, Recorder,
    collection::{
        BadgeDecision, DateSet, FileOfPunches, Placement, Shape, SourceChange, Sources, Statement, TagSet,
        assign_sources,
    },
};
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Reader, Result, Writer, cached, from_json, shared::Shared};

pub(super) static FILES: Shared<Files> = Shared::new("files_edition");

/// The store keeps them as JSON, so these names are part of its format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decision {
    Badge(BadgeDecision),
    Source(SourceChange),
}

/// How a table was read. The store keeps it as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// By these, a later table is known to be its like.
    pub headings: Vec<String>,
    /// The company's own, in TOML.
    pub mapping: Option<String>,
    /// As its own dates showed.
    pub is_day_first: Option<bool>,
}

/// What became of a file's rows when it was last read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RowCounts {
    pub rows: u32,
    pub set_aside: u32,
    pub not_punches: u32,
    /// Those that were stored, with those that wait for their person.
    pub kept: u32,
}

pub struct FileInForce {
    pub id: u32,
    /// The first load in force that has it, and the path that it had there.
    pub load: i64,
    pub path: String,
    /// Nothing, for a change made with no file.
    pub sha256: Option<String>,
    pub kind: String,
    pub counts: RowCounts,
    /// The latest that any of its loads made.
    pub statement: Statement,
    pub decisions: Vec<Decision>,
    pub tags: TagSet,
    pub dates: DateSet,
    /// Only a file of punches has one.
    pub placement: Option<Placement>,
    pub has_facts: bool,
    pub layout: Option<Layout>,
}

#[derive(Default)]
pub struct Files {
    /// A file's place is its index here, plus 1.
    pub in_force: Vec<FileInForce>,
    /// By id; 0 for one that is not in force.
    places: Vec<u32>,
    pub sources: Sources,
    /// For each file in force.
    pub(super) recorders: Arc<[Option<Recorder>]>,
    /// From the first date with any data to the last.
    pub(super) period: Option<Period>,
}

impl Files {
    pub(super) fn place_of(&self, id: u32) -> Option<u32> {
        self.places.get(id as usize).copied().filter(|place| *place > 0)
    }

    pub fn at(&self, place: u32) -> &FileInForce {
        &self.in_force[place as usize - 1]
    }

    pub fn with_id(&self, id: u32) -> Option<&FileInForce> {
        self.place_of(id).map(|place| self.at(place))
    }

    pub fn with_content(&self, sha256: &str) -> Option<&FileInForce> {
        self.in_force.iter().find(|file| file.sha256.as_deref() == Some(sha256))
    }

    fn new(listed: Vec<FileInForce>) -> Self {
        let (mut files, mut indexes) = (Self::default(), HashMap::new());
        for file in listed {
            let next = files.in_force.len();
            let index = file.sha256.clone().map_or(next, |content| *indexes.entry(content).or_insert(next));
            let Some(first) = files.in_force.get_mut(index) else {
                files.in_force.push(file);
                continue;
            };
            let statement = Statement {
                source: file.statement.source.clone().or(first.statement.source.take()),
                covers: file.statement.covers.clone().or(first.statement.covers.take()),
            };
            if file.id > first.id {
                *first = FileInForce { load: first.load, ..file };
            }
            first.statement = statement;
        }
        files.places = vec![0; files.in_force.iter().map(|file| file.id as usize + 1).max().unwrap_or(0)];
        let mut with_data = DateSet::default();
        for (file, place) in files.in_force.iter().zip(1..) {
            files.places[file.id as usize] = place;
            if let Some(placement) = &file.placement {
                files.sources.add_file(place, file.load, &file.tags, placement);
                let night = chrono::Days::new(placement.ends_with_a_night.into());
                file.dates
                    .span()
                    .into_iter()
                    .for_each(|it| with_data.add(*it.start().min(&(*it.end() - night))..=*it.end() - night));
            }
            for decision in &file.decisions {
                if let Decision::Source(change) = decision {
                    files.sources.change(change);
                }
            }
        }
        files.sources.all.iter().filter_map(|source| source.covered.span()).for_each(|dates| with_data.add(dates));
        let recorders = files.in_force.iter().map(|file| file.placement.as_ref()?.recorder).collect();
        Self { period: with_data.span(), recorders, ..files }
    }
}

fn file_in_force(row: &Row) -> rusqlite::Result<FileInForce> {
    Ok(FileInForce {
        id: row.get(0)?,
        load: row.get(1)?,
        statement: from_json(row, 2)?,
        sha256: row.get(3)?,
        kind: row.get(4)?,
        counts: RowCounts { rows: row.get(5)?, set_aside: row.get(6)?, not_punches: row.get(7)?, kept: row.get(8)? },
        decisions: from_json(row, 9)?,
        dates: from_json(row, 10)?,
        placement: from_json(row, 11)?,
        tags: TagSet(row.get(12)?),
        has_facts: row.get(13)?,
        path: row.get(14)?,
        layout: from_json(row, 15)?,
    })
}

impl Reader<'_> {
    pub fn files(&self) -> Result<&Arc<Files>> {
        cached(&self.files, || FILES.get(self, |_| true, || self.read_files()))
    }

    pub(super) fn read_files(&self) -> Result<Files> {
        self.rows(include_str!("../../queries/files_in_force.sql"), [], file_in_force).map(Files::new)
    }

    /// From the first date with any data to the last.
    pub fn period(&self) -> Result<Option<Period>> {
        Ok(self.files()?.period.clone())
    }
}

impl Writer<'_> {
    /// Works out each file's source, and the dates that it covers, from the files before it.
    pub(super) fn place_files(&mut self, people: &[Person]) -> Result<()> {
        let files = Arc::clone(self.files()?);
        let shapes = self.rows("SELECT id, shape FROM files WHERE shape IS NOT NULL", [], |row| {
            Ok((row.get(0)?, from_json(row, 1)?))
        })?;
        let shapes: HashMap<u32, Shape> = shapes.into_iter().collect();
        let with_punches = || files.in_force.iter().filter_map(|file| Some((file, shapes.get(&file.id)?)));
        let described = with_punches().map(|(file, shape)| FileOfPunches {
            shape,
            tags: &file.tags,
            dates: &file.dates,
            statement: &file.statement,
            earlier_source: file.placement.as_ref().map_or("", |placement| &placement.source),
        });
        let mut is_changed = false;
        for ((file, _), placement) in
            with_punches().zip(assign_sources(&Vec::from_iter(described), self.holders()?, people))
        {
            if file.placement.as_ref() != Some(&placement) {
                is_changed = self.execute(
                    "UPDATE files SET placement = ? WHERE id = ?",
                    params![json!(placement).to_string(), file.id],
                )?;
            }
        }
        if is_changed { FILES.outdate(self) } else { Ok(()) }
    }
}
