//! Puts each tag's rows in order, and finds who and which dates each file has.

use std::collections::BTreeMap;

use chrono::{NaiveDate, NaiveTime, TimeDelta};
use foldhash::HashMap;
use ponto_attendance::{
    Entry, Month, Reading, Rules, Time,
    collection::{DateCount, Tag},
};
use ponto_sql::StagedRow;
use rayon::prelude::*;

/// No night's shift ends later.
const MORNING_ENDS: Time = Time::at(14, 0);
/// Enough to tell whether any shift started on a file's last date.
const LATEST_KEPT: usize = 20;

/// What a file has.
#[derive(Clone, Default)]
pub(crate) struct Survey {
    /// By their index among the load's.
    pub(crate) tags: Vec<u32>,
    /// As written.
    pub(crate) dates: BTreeMap<NaiveDate, OnDate>,
    /// On the company's clock, which differs only for a file in UTC.
    pub(crate) local_dates: Vec<DateCount>,
    pub(crate) rows: u32,
    pub(super) stray_lines: Vec<u32>,
    /// If its last date has only readings, and none after the morning, the latest of them with their tags.
    pub(crate) last_morning: Vec<(u32, Reading)>,
}

#[derive(Clone, Copy)]
pub(crate) struct OnDate {
    people: u32,
    /// Those with an odd number of punches.
    still_in: u32,
    pub(crate) first_line: u32,
    /// A row for the whole day counts as ending it.
    latest: Time,
}

impl Survey {
    /// The last date, if the file was made while that day was under way: it stops hours early, with most people still at work.
    pub(crate) fn unfinished_date(&self) -> Option<NaiveDate> {
        const HOURS_EARLY: i32 = 3 * 60 * 60;
        let (date, last) = self.dates.last_key_value()?;
        let mut ends: Vec<Time> = self.dates.range(..date).map(|(_, it)| it.latest).collect();
        ends.sort_unstable();
        let is_early = last.latest.0 + HOURS_EARLY < ends.get(ends.len() / 2)?.0;
        (is_early && 2 * last.still_in > last.people).then_some(*date)
    }
}

impl OnDate {
    fn merge(&mut self, other: Self) {
        *self = Self {
            people: self.people + other.people,
            still_in: self.still_in + other.still_in,
            first_line: self.first_line.min(other.first_line),
            latest: self.latest.max(other.latest),
        };
    }
}

/// What one core has found. Each is by file first.
#[derive(Default)]
struct Findings {
    dates: HashMap<(u32, u16, u32), OnDate>,
    /// What a date's people gain or lose by the company's clock.
    utc_shifts: HashMap<(u32, NaiveDate), i32>,
    tags: Vec<Vec<u32>>,
    rows: Vec<u32>,
    stray_lines: Vec<(u32, u32)>,
}

fn date_of(row: &StagedRow) -> NaiveDate {
    Month(row.month.into()).day(row.entry.day()).unwrap_or_default()
}

impl Findings {
    fn take_in(&mut self, tag: u32, rows: &mut Vec<StagedRow>, stray_months: &[&[Month]], rules: &Rules) {
        if !rows.is_sorted_by_key(StagedRow::order) {
            rows.sort_by_key(StagedRow::order);
        }
        rows.retain(|row| {
            let is_stray = stray_months[row.file as usize].contains(&Month(row.month.into()));
            self.stray_lines.extend(is_stray.then_some((row.file, row.line)));
            !is_stray
        });
        for of_date in rows.chunk_by(|a, b| (a.month, a.file, a.entry.day()) == (b.month, b.file, b.entry.day())) {
            let (first, file) = (&of_date[0], of_date[0].file as usize);
            let latest = match of_date[of_date.len() - 1].entry.entry() {
                Entry::Reading(reading) => {
                    if reading.utc_offset == Some(0) {
                        self.shift_to_local_dates(of_date, rules);
                    }
                    let time =
                        |row: &StagedRow| if let Entry::Reading(it) = row.entry.entry() { it.time } else { Time(0) };
                    of_date.iter().map(time).fold(reading.time, Time::max)
                }
                Entry::Row(_) | Entry::Card(_) | Entry::DayOff | Entry::Unreadable => Time(Time::DAY),
            };
            let found = OnDate { people: 1, still_in: of_date.len() as u32 % 2, first_line: first.line, latest };
            self.dates
                .entry((first.file, first.month, first.entry.day()))
                .and_modify(|all| all.merge(found))
                .or_insert(found);
            if self.tags[file].last() != Some(&tag) {
                self.tags[file].push(tag);
            }
            self.rows[file] += of_date.iter().filter(|row| !row.entry.is_unreadable()).count() as u32;
        }
    }

    /// Counts a person under each local date that their readings of one date in UTC are on.
    fn shift_to_local_dates(&mut self, of_date: &[StagedRow], rules: &Rules) {
        let (file, written) = (of_date[0].file, date_of(&of_date[0]));
        let local = |row: &StagedRow| {
            let Entry::Reading(reading) = row.entry.entry() else { return None };
            rules.date_at((written.and_time(NaiveTime::MIN) + TimeDelta::seconds(reading.time.0.into())).and_utc())
        };
        let mut dates: Vec<NaiveDate> = of_date.iter().filter_map(local).collect();
        dates.sort_unstable();
        dates.dedup();
        *self.utc_shifts.entry((file, written)).or_default() -= 1;
        dates.into_iter().for_each(|date| *self.utc_shifts.entry((file, date)).or_default() += 1);
    }
}

/// Gives each tag with its rows, less those in their file's `stray_months`; and each file's survey.
pub(super) fn survey(
    tags: Vec<(Tag, Vec<Vec<StagedRow>>)>,
    stray_months: &[&[Month]],
    rules: &Rules,
) -> (Vec<(Tag, Vec<StagedRow>)>, Vec<Survey>) {
    let (files, share) = (stray_months.len(), tags.len().div_ceil(4 * rayon::current_num_threads()).max(1));
    let joined = tags
        .into_par_iter()
        .map(|(tag, mut pieces)| (tag, if pieces.len() == 1 { pieces.remove(0) } else { pieces.concat() }));
    let mut tags: Vec<(Tag, Vec<StagedRow>)> = joined.collect();
    let findings = tags.par_chunks_mut(share).enumerate().map(|(number, tags)| {
        let mut found = Findings { tags: vec![Vec::new(); files], rows: vec![0; files], ..Findings::default() };
        for (index, (_, rows)) in (number * share..).zip(tags) {
            found.take_in(index as u32, rows, stray_months, rules);
        }
        found
    });
    let (mut surveys, mut local) = (vec![Survey::default(); files], vec![BTreeMap::<NaiveDate, i32>::new(); files]);
    for found in findings.collect::<Vec<_>>() {
        for ((file, month, day), on_date) in found.dates {
            let date = Month(month.into()).day(day).unwrap_or_default();
            surveys[file as usize].dates.entry(date).and_modify(|all| all.merge(on_date)).or_insert(on_date);
            *local[file as usize].entry(date).or_default() += on_date.people as i32;
        }
        for ((file, date), people) in found.utc_shifts {
            *local[file as usize].entry(date).or_default() += people;
        }
        found.stray_lines.into_iter().for_each(|(file, line)| surveys[file as usize].stray_lines.push(line));
        for ((survey, tags), rows) in surveys.iter_mut().zip(found.tags).zip(found.rows) {
            survey.tags.extend(tags);
            survey.rows += rows;
        }
    }
    for ((survey, local), index) in surveys.iter_mut().zip(local).zip(0..) {
        let with_people = local.into_iter().filter(|(_, people)| *people > 0);
        survey.local_dates = with_people.map(|(date, people)| DateCount { date, people: people as u32 }).collect();
        survey.last_morning = last_morning(survey, index, &tags);
    }
    (tags, surveys)
}

fn last_morning(survey: &Survey, file: u32, tags: &[(Tag, Vec<StagedRow>)]) -> Vec<(u32, Reading)> {
    let Some((last, _)) = survey.dates.last_key_value().filter(|(_, it)| it.latest <= MORNING_ENDS) else {
        return Vec::new();
    };
    let latest_of = |tag: &u32| {
        let of_file = tags[*tag as usize].1.iter().rev().skip_while(|row| row.file != file);
        let readings = of_file.take_while(|row| row.file == file && date_of(row) == *last).map(|row| row.entry.entry());
        readings
            .filter_map(|entry| if let Entry::Reading(it) = entry { Some((*tag, it)) } else { None })
            .max_by_key(|it| it.1)
    };
    let mut latest: Vec<(u32, Reading)> = survey.tags.iter().filter_map(latest_of).collect();
    latest.sort_by_key(|(_, reading)| std::cmp::Reverse(reading.time));
    latest.truncate(LATEST_KEPT);
    latest
}
