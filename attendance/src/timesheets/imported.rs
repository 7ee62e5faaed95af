//! What the files hold, by calendar date.

use chrono::NaiveDate;
use smallvec::SmallVec;

use crate::time::{Punch, Punches, Reading, Slot, Time};

/// What one row of a file says of one date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The whole day, by slot.
    Row([Option<Time>; 4]),
    /// Two pairs of a time card's row, which may have any number. One file's add up, and replace an earlier file's day.
    Card([Option<Time>; 4]),
    /// A row that has a word such as "Folga" for its times. It is no absence.
    DayOff,
    /// A row for the day whose times could not be read. It is no absence.
    Unreadable,
    Reading(Reading),
}

/// What an entry did to its date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Intake {
    Nothing,
    Added,
    ReplacedRow,
    ReplacedInterval,
}

/// What the files hold for one calendar date. A file is known by its place in the order of loading, from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub date: NaiveDate,
    /// From a file with a row for each day.
    pub row: Punches,
    /// The latest file that has `row`; 0, where the date has none.
    pub(crate) row_file: u32,
    pub(crate) has_unreadable_row: bool,
    /// `row` is empty, and its file says that no work was due.
    pub(crate) is_day_off: bool,
    /// From clocks and from tables of punches, in order.
    pub readings: SmallVec<[Reading; 4]>,
}

impl Imported {
    /// Finds the date in a list that is in order, or adds it.
    #[inline]
    pub fn on(days: &mut Vec<Self>, date: NaiveDate) -> &mut Self {
        // Dates mostly come in order.
        if days.last().is_none_or(|last| last.date < date) {
            return days.push_mut(Self { date, ..Self::default() });
        }
        let index = days.iter().rposition(|other| other.date < date).map_or(0, |before| before + 1);
        if days[index].date != date {
            days.insert(index, Self { date, ..Self::default() });
        }
        &mut days[index]
    }

    /// The files may come in any order, but each one's entries in its own.
    #[inline]
    pub fn take(&mut self, file: u32, entry: Entry) -> Intake {
        match entry {
            Entry::Row(times) => self.take_row(file, times),
            Entry::Card(pairs) => self.take_card(file, pairs),
            Entry::DayOff => {
                let (is_latest, was_off) = (file >= self.row_file, self.is_day_off);
                let intake = self.take_card(file, [None; 4]);
                self.is_day_off |= is_latest && self.row.is_empty();
                if self.is_day_off == was_off { intake } else { intake.max(Intake::Added) }
            }
            Entry::Reading(reading) => self.take_reading(Reading { file, ..reading }),
            Entry::Unreadable => {
                self.has_unreadable_row = true;
                Intake::Nothing
            }
        }
    }

    #[inline]
    fn take_row(&mut self, file: u32, times: [Option<Time>; 4]) -> Intake {
        if file < self.row_file {
            return Intake::Nothing;
        }
        let (had_one, before) = (self.row_file > 0, std::mem::take(&mut self.row));
        for (time, slot) in times.into_iter().zip(Slot::ALL) {
            if let Some(time) = time {
                self.row.push(Punch::new(time, Some(slot)));
            }
        }
        (self.row_file, self.is_day_off) = (file, false);
        match had_one {
            false => Intake::Added,
            true if self.row == before => Intake::Nothing,
            true => Intake::ReplacedRow,
        }
    }

    fn take_card(&mut self, file: u32, times: [Option<Time>; 4]) -> Intake {
        let intake = if file == self.row_file { Intake::Nothing } else { self.take_row(file, [None; 4]) };
        if file < self.row_file {
            return intake;
        }
        let count = self.row.len();
        for [from, to] in times.as_chunks().0 {
            self.row.extend(from.map(|time| Punch { time, slot: None, opens: to.is_some() }));
            self.row.extend(to.map(|time| Punch::new(time, None)));
        }
        self.row.sort_by_key(|punch| (punch.time, punch.opens));
        self.row.dedup();
        self.is_day_off &= self.row.is_empty();
        if self.row.len() == count { intake } else { intake.max(Intake::Added) }
    }

    #[inline]
    fn take_reading(&mut self, reading: Reading) -> Intake {
        let found = match self.readings.last() {
            Some(last) if last.time >= reading.time => {
                self.readings.binary_search_by_key(&reading.what(), Reading::what)
            }
            _ => Err(self.readings.len()),
        };
        let is_edit = reading.end.is_some() && self.readings.iter().any(|other| reading.is_edit_of(other));
        let is_news = match found {
            Ok(index) => {
                // An interval counts again when it comes back after an edit had replaced it.
                let held = self.readings[index];
                self.readings[index].file = held.file.max(reading.file);
                self.readings.iter().any(|it| it.file < reading.file && it.is_edit_of(&held))
            }
            Err(index) => {
                if index == self.readings.len() {
                    self.readings.push(reading)
                } else {
                    self.readings.insert(index, reading)
                }
                true
            }
        };
        match (is_news, is_edit) {
            (false, _) => Intake::Nothing,
            (true, false) => Intake::Added,
            (true, true) => Intake::ReplacedInterval,
        }
    }

    /// The file that has its last punch, if it has any.
    pub fn last_file(&self) -> Option<u32> {
        self.readings.last().map(|reading| reading.file).or(self.row.first().map(|_| self.row_file))
    }

    /// Whether it has the same row and the same lone punches, from whichever files. Which intervals count goes by their files.
    pub fn is_like(&self, other: &Self) -> bool {
        let are_alike = |(own, its): (&Reading, &Reading)| own.end.is_none() && own.what() == its.what();
        self.row == other.row
            && self.readings.len() == other.readings.len()
            && self.readings.iter().zip(&other.readings).all(are_alike)
    }

    /// Each time that counts, in order.
    pub fn times(&self) -> Vec<Time> {
        let counting = self.readings.iter().filter(|it| !it.is_gap() && it.counts_among(&self.readings));
        let of_readings = counting.flat_map(|reading| [Some(reading.time), reading.end]).flatten();
        let mut times: Vec<Time> = self.row.iter().map(|punch| punch.time).chain(of_readings).collect();
        times.sort_unstable();
        times.dedup();
        times
    }
}
