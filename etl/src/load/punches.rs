//! Writes one file of punches.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::mpsc,
    thread,
};

use chrono::NaiveDate;
use ponto_attendance::{Month, Origin, Period, Person, PersonKey, Timesheet, shift_date};
use ponto_sql::Writer;
use ponto_text::{Error, Result, Text, text};

use super::{Conflict, Report, file::FileLoad};
use crate::{
    set_aside::SetAside,
    transform::{self, Batch, DayRow, OfPersonDay, ReadingRow, Roster},
};

/// A longer gap between two of a file's dates is not a time in which everyone was absent.
const LONGEST_GAP_DAYS: i64 = 183;

/// Each from how many rows it is about, and the first one's line.
const REMARKS: [fn(u32, u32) -> Text; 4] = [
    |count, line| text!(file_superseding_rows, count, line),
    |count, line| text!(file_overlong_days, count, line),
    |count, line| text!(file_punches_outside_employment, count, line),
    |count, line| text!(file_edited_intervals, count, line),
];

trait PunchRow: OfPersonDay {
    fn line(&self) -> u32;

    /// Nothing if the sheet had it already. Otherwise, which of [`REMARKS`] apply.
    fn enter(&self, sheet: &mut Timesheet, file: u32) -> Option<[bool; 4]>;

    /// The last date on which the file shows shifts to have started, going by this row.
    fn shift_date(&self, person: &Person) -> NaiveDate;
}

impl PunchRow for DayRow {
    fn line(&self) -> u32 {
        self.line
    }

    fn enter(&self, sheet: &mut Timesheet, file: u32) -> Option<[bool; 4]> {
        let superseded = sheet.superseded.len();
        let is_new = sheet.import(self.date, Origin { file, line: self.line }, self.punches());
        is_new.then(|| {
            [sheet.superseded.len() > superseded, self.is_overlong(), !sheet.person.is_employed(self.date), false]
        })
    }

    fn shift_date(&self, _: &Person) -> NaiveDate {
        self.date
    }
}

impl PunchRow for ReadingRow {
    fn line(&self) -> u32 {
        self.line
    }

    fn enter(&self, sheet: &mut Timesheet, _: u32) -> Option<[bool; 4]> {
        let is_hired = sheet.person.on(self.date).hired.is_none_or(|hired| hired <= self.date);
        let is_edit = sheet.is_edit(self.date, &self.reading);
        sheet.record(self.date, self.reading).then_some([false, false, !is_hired, is_edit])
    }

    fn shift_date(&self, person: &Person) -> NaiveDate {
        shift_date(person, self.date, &self.reading).min(self.date)
    }
}

/// What a file of punches has shown so far.
#[derive(Default)]
struct Seen {
    /// The first and last dates of each person's months.
    spans: BTreeSet<(NaiveDate, NaiveDate)>,
    /// The exits from a last night's shift do not show that the next day was collected.
    last_shift: Option<NaiveDate>,
    people: BTreeSet<PersonKey>,
    new: u32,
    known: u32,
    /// For each of [`REMARKS`]: how many rows, and the first line.
    remarks: [(u32, Option<u32>); 4],
}

impl Seen {
    /// `rows` are in the store's order.
    fn write<T: PunchRow>(
        &mut self,
        rows: &[T],
        file: u32,
        writer: &mut Writer,
        people: &[Person],
        report: &mut Report,
    ) -> Result<()> {
        let month_of = |row: &T| (row.person_and_date().0, Month::of(row.person_and_date().1));
        for rows in rows.chunk_by(|a, b| month_of(a) == month_of(b)) {
            let ((index, first), last) = (rows[0].person_and_date(), rows[rows.len() - 1].person_and_date().1);
            let person = &people[index as usize];
            self.spans.insert((first, last));
            self.people.insert(person.key);
            let on_last_date = rows.iter().rev().take_while(|row| row.person_and_date().1 == last);
            self.last_shift = on_last_date.map(|row| row.shift_date(person)).max().max(self.last_shift);
            writer.revise(person, Month::of(first), |sheet| {
                let before = sheet.conflicts();
                rows.iter().for_each(|row| self.count(row.enter(sheet, file), row.line()));
                let new = sheet.conflicts().into_iter().filter(|conflict| !before.contains(conflict));
                let new = new.map(|(data, _)| Conflict { colaborador_id: person.id.clone(), data });
                report.conflicts.extend(new.filter(|it| !report.conflicts.contains(it)).collect::<Vec<_>>());
            })?;
        }
        Ok(())
    }

    fn count(&mut self, entered: Option<[bool; 4]>, line: u32) {
        *if entered.is_some() { &mut self.new } else { &mut self.known } += 1;
        for ((count, first), _) in
            self.remarks.iter_mut().zip(entered.unwrap_or_default()).filter(|(_, applies)| *applies)
        {
            (*count, *first) = (*count + 1, Some(first.map_or(line, |first| first.min(line))));
        }
    }

    /// Adds to what the file is known to cover.
    fn cover(&self, file: u32, writer: &Writer) -> Result<()> {
        let spans = self.spans.iter().filter_map(|(first, last)| Some((*first, self.last_shift?.min(*last))));
        let known = writer.periods_of_file(file)?.into_iter().map(Period::into_inner);
        let mut periods: Vec<Period> = Vec::new();
        for (first, last) in spans.chain(known).filter(|(first, last)| first <= last).collect::<BTreeSet<_>>() {
            match periods.last_mut().filter(|period| (first - *period.end()).num_days() <= LONGEST_GAP_DAYS) {
                Some(period) => *period = *period.start()..=last.max(*period.end()),
                None => periods.push(first..=last),
            }
        }
        Ok(writer.set_coverage(file, &periods, self.people.iter().copied())?)
    }
}

impl FileLoad<'_> {
    pub(super) fn days(
        &mut self,
        writer: &mut Writer,
        roster: &Roster,
        set_aside: &mut SetAside,
        on_progress: impl FnMut(u64),
    ) -> Result<()> {
        let (chunks, dates) = (self.input.chunks()?, self.dates);
        self.punches(writer, roster.people, on_progress, |hand_over| {
            transform::days(chunks, dates, roster, set_aside, hand_over)
        })
    }

    pub(super) fn readings(
        &mut self,
        writer: &mut Writer,
        roster: &mut Roster,
        set_aside: &mut SetAside,
        on_progress: impl FnMut(u64),
    ) -> Result<()> {
        let (file, dates) = (self.id, self.dates);
        let (others, notices) = self.punches(writer, roster.people, on_progress, |hand_over| {
            transform::readings(file, dates, roster, set_aside, hand_over)
        })?;
        self.counts.not_punches = others;
        notices.into_iter().for_each(|notice| self.notice(notice));
        Ok(())
    }

    /// One thread extracts and transforms the next batch while this one writes the last.
    fn punches<T: PunchRow, R: Send>(
        &mut self,
        writer: &mut Writer,
        people: &[Person],
        mut on_progress: impl FnMut(u64),
        read: impl FnOnce(&mut dyn FnMut(Batch<T>) -> bool) -> Result<R> + Send,
    ) -> Result<R> {
        let mut seen = Seen::default();
        let outcome = thread::scope(|scope| {
            let (sender, batches) = mpsc::sync_channel(0);
            let reading = scope.spawn(move || read(&mut |batch| sender.send(batch).is_ok()));
            for Batch { rows, unmatched, bytes } in batches {
                seen.write(&rows, self.id, writer, people, self.report)?;
                unmatched.iter().try_for_each(|punch| writer.keep_unmatched(punch))?;
                on_progress(bytes);
            }
            reading.join().map_err(|_| Error::internal("reading a file failed"))?
        })?;
        (self.counts.loaded, self.counts.unchanged) = (seen.new, seen.known);
        for (remark, (count, line)) in REMARKS.into_iter().zip(seen.remarks) {
            if let Some(line) = line {
                self.notice(remark(count, line));
            }
        }
        seen.cover(self.id, writer).map(|()| outcome)
    }
}

/// Loads the punches that have waited for their person, each as a part of the file that brought it.
pub(super) fn match_waiting(writer: &mut Writer, people: &[Person], report: &mut Report) -> Result<()> {
    let mut waiting = writer.unmatched_names()?;
    if waiting.is_empty() {
        return Ok(());
    }
    let mut roster = Roster::new(people)?;
    waiting.retain(|(names, is_badge)| roster.knows(names, *is_badge));
    for (names, is_badge) in waiting {
        let mut by_file: BTreeMap<u32, Vec<ReadingRow>> = BTreeMap::new();
        for punch in writer.take_unmatched(&names, is_badge)? {
            let (date, reading) = (punch.date, punch.reading);
            match roster.find_by_names(&names, is_badge, date) {
                Ok(person) => {
                    by_file.entry(reading.file).or_default().push(ReadingRow { line: 0, person, date, reading })
                }
                Err(_) => writer.keep_unmatched(&punch)?,
            }
        }
        for (file, rows) in by_file {
            let mut seen = Seen::default();
            seen.write(&transform::sorted(&rows), file, writer, people, report)?;
            seen.cover(file, writer)?;
            report.matched += seen.new;
        }
    }
    Ok(())
}
