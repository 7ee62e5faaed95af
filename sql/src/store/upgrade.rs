//! The part of the migration from format 1 that SQL cannot do: its files become loads, and its punches and closed days are packed anew.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{
    BankTerms, Day, Entry, Figures, Month, Period, Reading, Situation, Slot, Time,
    collection::{DateSet, Shape, Tag, TagKey, TagKind, TagSet},
};
use ponto_text::Text;
use rusqlite::{Row, params};
use serde_json::json;

use super::{
    Closing, NewFile, Result, Writer, damaged, named,
    packing::{PackedEntry, Part, from_three_bytes, month_key, pack_parts, unpack_punches},
    records::Facts,
    timesheets::of_day_key,
};

/// An entry, with what orders it: its file, its day and its line.
type OldEntry = ((u32, u32, u32), Entry);

#[derive(Default)]
struct OldFile {
    tags: TagSet,
    dates: DateSet,
    covered: DateSet,
    has_intervals: bool,
}

struct Upgrade<'a, 'w> {
    writer: &'a Writer<'w>,
    files: BTreeMap<u32, OldFile>,
    /// By the person's key.
    tags: HashMap<u32, TagKey>,
}

pub(super) fn from_format_1(writer: &mut Writer) -> Result<()> {
    let people: Vec<(u32, String)> =
        writer.rows("SELECT key, id FROM people ORDER BY key", [], |row| row.try_into())?;
    let settled: Vec<Tag> = people.iter().map(|(_, id)| Tag { kind: TagKind::Settled, text: id.clone() }).collect();
    let tags = people.iter().map(|(key, _)| *key).zip(writer.add_tags(settled.iter())?.0).collect();
    let mut upgrade = Upgrade { writer, files: BTreeMap::new(), tags };
    upgrade.punches()?;
    upgrade.unmatched()?;
    upgrade.closed_days()?;
    if let Some(load) = upgrade.files()? {
        let file = writer.add_file(NewFile {
            kind: "format_1",
            facts: Some(&Facts::Whole(writer.records()?)),
            ..NewFile::default()
        })?;
        writer.add_to_load(load, file, "")?;
    }
    let tables = ["files", "file_periods", "file_people", "timesheets", "superseded_days", "unmatched", "closed_days"];
    tables.iter().try_for_each(|table| writer.execute(&format!("DROP TABLE old_{table}"), []).map(drop))
}

fn old_row(origin: i64, day: u32, punches: &[u8]) -> OldEntry {
    let punches = unpack_punches(punches);
    let times = Slot::ALL.map(|slot| punches.iter().find(|punch| punch.slot == Some(slot)).map(|punch| punch.time));
    (((origin >> 32) as u32, day, origin as u32), Entry::Row(times))
}

fn old_reading(&[t0, t1, t2, e0, e1, e2, o0, o1]: &[u8; 8], file: u32, day: u32) -> OldEntry {
    let reading = Reading {
        time: Time(from_three_bytes([t0, t1, t2])),
        end: Some(Time(from_three_bytes([e0, e1, e2]))).filter(|end| end.0 >= 0),
        utc_offset: Some(i16::from_be_bytes([o0, o1])).filter(|offset| *offset != i16::MIN),
        direction: None,
        file: 0,
    };
    ((file, day, 0), Entry::Reading(reading))
}

/// As the first migration describes `timesheets`.
fn old_month(mut packed: &[u8], entries: &mut Vec<OldEntry>) -> Option<()> {
    while let Some(&day) = packed.split_off_first() {
        let (&[origin @ .., punches], rest) = packed.split_first_chunk::<9>()?;
        let (readings, rest) = rest.split_first_chunk()?;
        let (punches, rest) = rest.split_at_checked(3 * usize::from(punches))?;
        let (readings, rest) = rest.split_at_checked(11 * u32::from_be_bytes(*readings) as usize)?;
        entries
            .extend(Some(i64::from_be_bytes(origin)).filter(|it| *it != 0).map(|it| old_row(it, day.into(), punches)));
        for &[reading @ .., f0, f1, f2] in readings.as_chunks::<11>().0 {
            entries.push(old_reading(&reading, from_three_bytes([f0, f1, f2]) as u32, day.into()));
        }
        packed = rest;
    }
    Some(())
}

fn old_closed_day(row: &Row, date: NaiveDate) -> rusqlite::Result<Day> {
    let terms = |months| -> rusqlite::Result<_> {
        Ok(BankTerms { months, factor: row.get(9)?, cap: row.get(10)?, takes_absences: row.get(11)?, pays_out: false })
    };
    let (mut figures, packed) = (Figures::default(), row.get_ref(5)?.as_blob()?);
    figures
        .each()
        .into_iter()
        .zip(packed.as_chunks().0)
        .for_each(|(it, bytes)| *it = u16::from_be_bytes(*bytes).into());
    Ok(Day {
        situation: named(row, 2, &Situation::ALL, Situation::name)?,
        punches: unpack_punches(row.get_ref(3)?.as_blob()?),
        imported: unpack_punches(row.get_ref(4)?.as_blob()?),
        figures,
        explanation: row.get_ref(6)?.as_str()?.lines().map(Text::packed).collect(),
        has_conflict: row.get(7)?,
        bank: row.get::<_, Option<u8>>(8)?.map(terms).transpose()?,
        ..Day::with_no_data(date, row.get_ref(1)?.as_str()?)
    })
}

impl Upgrade<'_, '_> {
    fn put(&mut self, tag: TagKey, month: Month, mut entries: Vec<OldEntry>) -> Result<()> {
        entries.sort_by_key(|(order, _)| *order);
        let mut parts = Vec::new();
        for of_file in entries.chunk_by(|a, b| a.0.0 == b.0.0) {
            let (id, mut bytes) = (of_file[0].0.0, Vec::new());
            let file = self.files.entry(id).or_default();
            file.tags.insert(tag);
            for ((_, day, _), entry) in of_file {
                let date = month.day(*day).ok_or_else(damaged)?;
                file.dates.add(date..=date);
                file.has_intervals |= matches!(entry, Entry::Reading(Reading { end: Some(_), .. }));
                bytes.extend_from_slice(PackedEntry::new(*day, entry).bytes());
            }
            parts.push(Part { files: [id].into_iter().collect(), entries: bytes.into() });
        }
        let key = month_key(month, tag);
        self.writer.execute("INSERT INTO punches VALUES (?, ?)", params![key, pack_parts(key, &parts)]).map(drop)
    }

    fn punches(&mut self) -> Result<()> {
        let writer = self.writer;
        let mut select = writer.connection.prepare("SELECT key * 100, days FROM old_timesheets")?;
        for row in select.query_map([], |row| Ok((row.get::<_, i64>(0)?, row.get::<_, Vec<u8>>(1)?)))? {
            let (key, packed) = row?;
            let sql = "SELECT origin, key % 100, punches FROM old_superseded_days WHERE key BETWEEN ?1 AND ?1 + 31";
            let mut entries =
                writer.rows(sql, [key], |row| Ok(old_row(row.get(0)?, row.get(1)?, row.get_ref(2)?.as_blob()?)))?;
            old_month(&packed, &mut entries).ok_or_else(damaged)?;
            let (person, month, _) = of_day_key(key);
            self.put(*self.tags.get(&person.0).ok_or_else(damaged)?, month, entries)?;
        }
        Ok(())
    }

    fn unmatched(&mut self) -> Result<()> {
        let mut waiting: BTreeMap<Tag, BTreeMap<Month, Vec<OldEntry>>> = BTreeMap::new();
        self.writer.rows("SELECT names, is_badge, date, reading, file FROM old_unmatched", [], |row| {
            let (text, is_badge, date, reading, file): (_, bool, NaiveDate, [u8; 8], u32) = row.try_into()?;
            let months =
                waiting.entry(Tag { kind: if is_badge { TagKind::Badge } else { TagKind::Names }, text }).or_default();
            months.entry(Month::of(date)).or_default().push(old_reading(&reading, file, date.day()));
            Ok(())
        })?;
        for (tag, months) in self.writer.add_tags(waiting.keys())?.0.into_iter().zip(waiting.into_values()) {
            months.into_iter().try_for_each(|(month, entries)| self.put(tag, month, entries))?;
        }
        Ok(())
    }

    fn closed_days(&self) -> Result<()> {
        for (closing, Closing { days: period, .. }) in self.writer.closings()? {
            let mut by_person: BTreeMap<_, Vec<Day>> = BTreeMap::new();
            let keys = [period.start(), period.end()]
                .map(|date| i64::from(date.year() * 100 + date.month() as i32) * 1_000_000_000);
            self.writer.rows("SELECT * FROM old_closed_days WHERE key BETWEEN ?1 AND ?2 + 999999999", keys, |row| {
                let (person, _, date) = of_day_key(row.get(0)?);
                if let Some(date) = date.filter(|date| period.contains(date)) {
                    by_person.entry(person).or_default().push(old_closed_day(row, date)?);
                }
                Ok(())
            })?;
            by_person.iter().try_for_each(|(person, days)| {
                self.writer.keep_as_closed(&super::KeptPeriod::new(*closing, (*person, None), days, None))
            })?;
        }
        Ok(())
    }

    /// The files that one audit entry names are one load. Gives the last.
    fn files(mut self) -> Result<Option<i64>> {
        let writer = self.writer;
        writer.rows("SELECT file, first_day, last_day FROM old_file_periods", [], |row| {
            self.files.entry(row.get(0)?).or_default().covered.add(Period::new(row.get(1)?, row.get(2)?));
            Ok(())
        })?;
        writer.rows("SELECT file, person FROM old_file_people", [], |row| {
            let tag = self.tags.get(&row.get(1)?).ok_or_else(damaged)?;
            self.files.entry(row.get(0)?).or_default().tags.insert(*tag);
            Ok(())
        })?;
        let listed = writer.rows(include_str!("../../queries/old_files.sql"), [], |row| row.try_into())?;
        let (mut load, mut seen) = (None, BTreeSet::new());
        for (id, entry) in listed {
            let (id, entry): (u32, Option<i64>) = (id, entry);
            if entry.is_none_or(|entry| seen.insert(entry)) {
                let sql = "INSERT INTO loads (at, actor, via) SELECT max(at), max(actor), max(via) FROM audit WHERE number = ? RETURNING id";
                load = Some(writer.value::<i64>(sql, [entry])?);
            }
            let (nothing, file) = (OldFile::default(), self.files.get(&id));
            let shape = file.map(|OldFile { covered, tags, .. }| {
                json!(Shape { covered: covered.clone(), usual_people: tags.iter().count() as u32, ..Shape::default() })
                    .to_string()
            });
            let OldFile { tags, dates, .. } = file.unwrap_or(&nothing);
            let row = params![id, entry, self.can_undo(id), json!(dates).to_string(), tags.0, shape];
            writer.execute(include_str!("../../queries/move_old_file.sql"), row)?;
            writer.execute(
                "INSERT INTO load_files (load, file, path) SELECT ?, id, path FROM old_files WHERE id = ?",
                params![load, id],
            )?;
        }
        Ok(load)
    }

    /// Format 1 kept only the first copy of a punch, the last of an interval, and nothing of where other rows came from.
    fn can_undo(&self, id: u32) -> bool {
        let Some(own) = self.files.get(&id) else { return false };
        let overlaps = |other: &OldFile| {
            other.tags.meets(&own.tags)
                && other.covered.periods().iter().chain(other.dates.periods()).any(|dates| own.dates.meets(dates))
        };
        let is_overlapped = |(other, file): (&u32, &OldFile)| match other.cmp(&id) {
            std::cmp::Ordering::Less => own.has_intervals && overlaps(file),
            std::cmp::Ordering::Equal => false,
            std::cmp::Ordering::Greater => overlaps(file),
        };
        !self.files.iter().any(is_overlapped)
    }
}
