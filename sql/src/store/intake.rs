//! Adds files' punches to those that the store has.

use std::collections::{BTreeMap, BTreeSet};

use chrono::Datelike;
use ponto_attendance::{
    Entry, Imported, Intake, Month,
    collection::{Claim, Holders, TagKey},
};
use rayon::prelude::*;
use rusqlite::params;

use super::{
    Result, Writer,
    error::Damage,
    files::Files,
    packing::{PackedEntry, Part, month_key, pack_parts, unpack_parts},
    pipeline::in_turns,
    punches::MonthOfPunches,
};

/// A row that has been read, and waits to be stored. A load holds them all, so it is small.
#[derive(Clone, Copy)]
pub struct StagedRow {
    pub line: u32,
    /// Among the load's files.
    pub file: u32,
    /// As [`Month`] counts them.
    pub month: u16,
    pub entry: PackedEntry,
}

impl StagedRow {
    #[inline]
    pub fn order(&self) -> (u16, u32, u32, u32) {
        (self.month, self.file, self.entry.day(), self.line)
    }
}

/// How many rows, and the first one's line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub count: u32,
    pub first_line: Option<u32>,
}

impl Tally {
    pub fn add(&mut self, line: u32) {
        self.merge(Self { count: 1, first_line: Some(line) });
    }

    pub fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.first_line = self.first_line.into_iter().chain(other.first_line).min();
    }
}

/// What became of one file's rows.
#[derive(Clone, Debug, Default)]
pub struct FileIntake {
    pub new: u32,
    pub known: u32,
    pub replacing_rows: Tally,
    pub replacing_intervals: Tally,
    /// The lines of those that are nobody's. They are stored all the same.
    pub waiting: Vec<u32>,
}

impl FileIntake {
    fn count(&mut self, intake: Intake, line: u32) {
        *if intake == Intake::Nothing { &mut self.known } else { &mut self.new } += 1;
        match intake {
            Intake::ReplacedRow => self.replacing_rows.add(line),
            Intake::ReplacedInterval => self.replacing_intervals.add(line),
            Intake::Nothing | Intake::Added => {}
        }
    }

    /// Gives a day one line's entries, or all that a card has for it, and counts each line once.
    fn take(&mut self, rows: &[StagedRow], (day, place): (&mut Imported, u32), claims: &[Claim]) {
        let (first, date) = (rows[0].entry.entry(), day.date);
        let before = rows[0].entry.is_of_a_card().then(|| day.row.clone()).filter(|row| !row.is_empty());
        let taken = rows.iter().map(|row| day.take(place, row.entry.entry())).fold(Intake::Nothing, Intake::max);
        let taken = if before.is_some_and(|row| row == day.row) { Intake::Nothing } else { taken };
        let is_claimed = claims.iter().any(|claim| claim.takes(date, &first));
        for line in rows.chunk_by(|a, b| a.line == b.line).filter(|_| first != Entry::Unreadable) {
            if is_claimed { self.count(taken, line[0].line) } else { self.waiting.push(line[0].line) }
        }
    }

    fn merge(&mut self, other: Self) {
        (self.new, self.known) = (self.new + other.new, self.known + other.known);
        self.replacing_rows.merge(other.replacing_rows);
        self.replacing_intervals.merge(other.replacing_intervals);
        self.waiting.extend(other.waiting);
    }
}

/// One core's share of a month.
#[derive(Default)]
struct Merged {
    rows: Vec<(i64, Vec<u8>)>,
    intakes: BTreeMap<u32, FileIntake>,
    days: Vec<Imported>,
}

struct Merge<'a> {
    ids: &'a [u32],
    files: &'a Files,
    holders: &'a Holders,
}

impl Merge<'_> {
    fn add(&self, tag: TagKey, rows: &[StagedRow], stored: &MonthOfPunches, merged: &mut Merged) -> Result<(), Damage> {
        let (key, dates, claims) = (month_key(stored.month, tag), stored.dates.clone(), self.holders.of_tag(tag));
        let (mut parts, mut is_changed) = (Vec::new(), false);
        merged.days.clear();
        if let Some(packed) = stored.packed(tag) {
            stored.unpack(tag, self.files, &dates, |_, _| true, &mut merged.days)?;
            unpack_parts(key, packed, |part| {
                parts.push(part);
                Some(())
            });
        }
        let is_all_claimed = claims.iter().any(|claim| claim.takes_all(&dates));
        // Most months are new and in order, and their rows need no comparing.
        let is_all_new = is_all_claimed
            && parts.is_empty()
            && rows.is_sorted_by(|a, b| a.entry.comes_before(&b.entry) && (a.line, a.file) != (b.line, b.file));
        for rows in rows.chunk_by(|a, b| a.file == b.file) {
            let (id, intake) = (self.ids[rows[0].file as usize], merged.intakes.entry(rows[0].file).or_default());
            let (place, mut entries) = (self.files.place_of(id).unwrap_or(0), Vec::with_capacity(rows.len() * 9));
            rows.iter().for_each(|row| entries.extend_from_slice(row.entry.bytes()));
            if is_all_new {
                intake.new += rows.iter().filter(|row| !row.entry.is_unreadable()).count() as u32;
            } else {
                let go_together = |a: &StagedRow, b: &StagedRow| {
                    a.entry.day() == b.entry.day()
                        && (a.line == b.line || (a.entry.is_of_a_card() && b.entry.is_of_a_card()))
                };
                for rows in rows.chunk_by(go_together) {
                    let date = dates.start().with_day(rows[0].entry.day()).unwrap_or_default();
                    intake.take(rows, (Imported::on(&mut merged.days, date), place), claims);
                }
            }
            // A clock that exports all that it holds repeats every past month.
            match parts.iter_mut().find(|part| *part.entries == entries) {
                Some(same) if same.files.contains(&id) => continue,
                Some(same) => same.files.push(id),
                None => parts.push(Part { files: [id].into_iter().collect(), entries: entries.into() }),
            }
            is_changed = true;
        }
        if is_changed {
            merged.rows.push((key, pack_parts(key, &parts)));
        }
        Ok(())
    }
}

impl Writer<'_> {
    /// `staged` is in order of tag, and each tag's rows in their [order](StagedRow::order). `ids` are those of the load's files, which
    /// are in force, and `months` all that they have. `on_progress` is told what part is done.
    pub fn add_punches(
        &self,
        staged: &[(TagKey, Vec<StagedRow>)],
        (ids, months): (&[u32], &BTreeSet<Month>),
        on_progress: impl Fn(f64),
    ) -> Result<Vec<FileIntake>> {
        const TAGS_TO_A_SHARE: usize = 256;
        let merge = Merge { ids, files: self.files()?, holders: self.holders()? };
        let (mut written, mut intakes) = (0, vec![FileIntake::default(); ids.len()]);
        // Each tag's rows that are still to be stored.
        let mut rests: Vec<&[StagedRow]> = staged.iter().map(|(_, rows)| &rows[..]).collect();
        let tags: Vec<TagKey> = staged.iter().map(|(tag, _)| *tag).collect();
        let batches = months.iter().map(|month| self.month_of_punches(*month, &tags));
        let work = |stored: MonthOfPunches| {
            let shares =
                rests.par_chunks_mut(TAGS_TO_A_SHARE).zip(tags.par_chunks(TAGS_TO_A_SHARE)).map(|(rests, tags)| {
                    let mut merged = Merged::default();
                    for (rest, tag) in rests.iter_mut().zip(tags) {
                        let count = rest.iter().take_while(|row| i32::from(row.month) == stored.month.0).count();
                        if let Some(rows) = rest.split_off(..count).filter(|rows| !rows.is_empty()) {
                            merge.add(*tag, rows, &stored, &mut merged)?;
                        }
                    }
                    Ok(merged)
                });
            shares.collect::<Result<Vec<Merged>, Damage>>()
        };
        let mut insert = self.connection.prepare_cached("INSERT OR REPLACE INTO punches VALUES (?, ?)")?;
        in_turns(batches, work, |shares| {
            for merged in shares? {
                merged.rows.iter().try_for_each(|(key, parts)| insert.execute(params![key, parts]).map(drop))?;
                merged.intakes.into_iter().for_each(|(file, intake)| intakes[file as usize].merge(intake));
            }
            written += 1;
            on_progress(f64::from(written) / months.len() as f64);
            Ok(())
        })?;
        Ok(intakes)
    }
}
