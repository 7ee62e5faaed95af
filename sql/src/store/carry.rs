//! What a person's month leaves to the next: their last punch, and their hour bank. With these, no report replays the history.

use chrono::{Days, NaiveDate};
use ponto_attendance::{Bank, Detail, LastPunch, Month, Person, PersonKey, collection::Source};
use rusqlite::params;

use super::{
    Reader, Result,
    error::Damage,
    files::Files,
    packing::{month_key, month_number, unpack_bank},
};

/// A last punch, with its file's id: its place changes when an earlier file is undone.
#[derive(Clone, Copy)]
pub(super) struct StoredPunch {
    pub(super) date: NaiveDate,
    pub(super) file: u32,
}

impl StoredPunch {
    pub(super) fn among(self, files: &Files) -> Option<LastPunch> {
        Some(LastPunch { date: self.date, file: files.place_of(self.file)? })
    }
}

impl Reader<'_> {
    /// From the person's latest row before a month that `select` finds.
    fn latest_before<T>(
        &self,
        select: &str,
        person: PersonKey,
        month: Month,
        read: impl Fn(Month, &rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        for earlier in self.months()?.iter().rev().skip_while(|earlier| **earlier >= month) {
            if let Some(found) =
                self.rows(select, params![month_number(*earlier), person.0], |row| read(*earlier, row))?.pop()
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    pub(super) fn last_punch_before(&self, person: PersonKey, month: Month) -> Result<Option<StoredPunch>> {
        let select =
            "SELECT last_day, last_file FROM person_months WHERE month = ? AND person = ? AND last_day > 0 LIMIT 1";
        let read = |month: Month, row: &rusqlite::Row| {
            Ok(StoredPunch { date: month.day(row.get(0)?).unwrap_or_default(), file: row.get(1)? })
        };
        self.latest_before(select, person, month, read)
    }

    pub fn source_of(&self, person: &Person, date: NaiveDate) -> Result<Option<&Source>> {
        let last = self.timesheet(person, Month::of(date), Detail::Figures)?.last_punch(date);
        Ok(self.files()?.sources.of_person(person, date, last))
    }

    /// The latest month, up to this one, at whose start the person's bank is known; and that bank.
    pub(super) fn known_bank(&self, person: &Person, month: Month) -> Result<(Month, Bank)> {
        let select = "SELECT bank FROM person_months WHERE month = ? AND person = ? AND bank IS NOT NULL LIMIT 1";
        let stored =
            self.latest_before(select, person.key, month, |month, row| Ok((month, row.get::<_, Vec<u8>>(0)?)))?;
        if let Some((earlier, packed)) = stored {
            let key = month_key(earlier, person.key.0);
            return Ok((
                Month(earlier.0 + 1),
                unpack_bank(key, &packed).ok_or(Damage { table: "person_months", key })?,
            ));
        }
        // A first night's exits may be all that the files have of its shift. A closed period stands even if its files were undone.
        let starts = [
            self.period()?.map(|loaded| *loaded.start() - Days::new(2)),
            self.closings()?.values().next().map(|closed| *closed.days.start()),
            person.openings.first().map(|opening| opening.date),
        ];
        Ok((starts.into_iter().flatten().map(Month::of).fold(month, Month::min), Bank::default()))
    }

    /// The bank as it is when a date starts.
    pub fn bank_before(&self, person: &Person, date: NaiveDate) -> Result<Bank> {
        let (since, mut bank) = self.known_bank(person, Month::of(date))?;
        let first = *since.period(1).start();
        if first < date {
            bank.run(&person.openings, &self.days(person, &(first..=date - Days::new(1)), Detail::Figures)?);
        }
        Ok(bank)
    }
}
