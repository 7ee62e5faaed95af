//! A person's month: the unit that is read, changed, measured and totalled together.

use std::sync::Arc;

use chrono::{Datelike, Days, NaiveDate};
use ponto_text::{Text, text};

use super::{
    adjustment::Adjustment,
    correction::{Correction, corrected},
    gather::{Gathered, gather},
    imported::Imported,
    marks::Origins,
    weeks::{monday_of, settle_weeks},
};
use crate::{
    company::Rules,
    measure::{
        Collected, Day, Detail, Figures, LIKELY_EXTRA_BREAK, PreviousDay, Recorder, Situation, Workday, suspect_breaks,
    },
    people::Person,
    time::{Month, Period, Punch, Punches, Span, Time},
};

/// When a person last punched, and the place in the order of loading of the file that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LastPunch {
    pub date: NaiveDate,
    pub file: u32,
}

/// What one person adds to one team's month.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamTotals {
    pub team: String,
    pub figures: Figures,
}

impl TeamTotals {
    /// The days with a punch, and those that settle a week's overtime, summed by the team in force on each.
    pub fn of(days: &[Day]) -> Vec<Self> {
        let mut totals = Vec::new();
        days.iter()
            .filter(|day| !day.punches.is_empty() || day.figures.overtime > 0)
            .for_each(|day| Self::add(&mut totals, &day.team, day.figures));
        totals
    }

    fn add(totals: &mut Vec<Self>, team: &str, figures: Figures) {
        match totals.iter_mut().find(|total| total.team == team) {
            Some(total) => total.figures += figures,
            None => totals.push(Self { team: team.to_owned(), figures }),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Timesheet<'a> {
    pub person: &'a Person,
    pub month: Month,
    /// The dates within [`Self::reach`] that have a punch, a row or a correction, in order.
    pub imported: Vec<Imported>,
    /// Of those dates, in the order of their approval.
    pub corrections: Vec<Correction>,
    /// The month's dates that are in a closed period, as they were when it was closed.
    pub closed: Vec<Day>,
    /// The periods that were closed under an earlier version of the rules.
    pub under_older_rules: Vec<Period>,
    /// In the months before this one.
    pub earlier_punch: Option<LastPunch>,
    /// The certified clock that each file is from, if any, by its place less 1.
    pub recorders: Arc<[Option<Recorder>]>,
}

/// A shift's punches with its corrections made, read against its schedule and the days before it.
struct Counted<'a> {
    gathered: &'a Gathered,
    punches: &'a [Punch],
    work: &'a Workday<'a>,
}

impl<'a> Timesheet<'a> {
    /// A month's figures depend on these dates: a shift may take punches from its neighbours, and is rested from them.
    /// With weekly hours, its first week may have begun in the month before.
    pub fn reach(month: Month, rules: &Rules) -> Period {
        const MARGIN: Days = Days::new(3);
        let (first, last) = month.period(1).into_inner();
        let first = if rules.has_weekly_hours() { monday_of(first) } else { first };
        first - MARGIN..=last + MARGIN
    }

    /// Takes in an approved request, and says whether it fits the day as it stands.
    pub fn correct(&mut self, request: &Adjustment) -> bool {
        let Adjustment { id, date, change, .. } = *request;
        Imported::on(&mut self.imported, date);
        let Some(day) = self.gathered(date) else { return false };
        let (mut punches, mut excuses) = self.corrected(&day);
        self.corrections.push(Correction { adjustment: id, date, change, imported: day.punches });
        change.apply(&mut punches, &mut excuses, self.person, date)
    }

    /// The punches that count, as far as the files and corrections mark them.
    pub fn punches(&self, date: NaiveDate) -> Punches {
        self.gathered(date).map(|day| self.corrected(&day).0).unwrap_or_default()
    }

    fn gathered(&self, date: NaiveDate) -> Option<Gathered> {
        gather(self.person, &self.imported).into_iter().find(|day| day.date == date)
    }

    fn corrected(&self, day: &Gathered) -> (Punches, Vec<Span>) {
        corrected(&day.punches, self.corrections_of(day.date), self.person)
    }

    fn corrections_of(&self, date: NaiveDate) -> impl Iterator<Item = &Correction> {
        self.corrections.iter().filter(move |correction| correction.date == date)
    }

    /// Gives `take` each of these dates that has something. They are lent, as a load measures millions.
    fn each_workday(&self, dates: Period, mut take: impl FnMut(Counted)) {
        let (first, last) = dates.into_inner();
        let mut before: Option<(i32, PreviousDay)> = None;
        for gathered in gather(self.person, &self.imported).iter().take_while(|day| day.date <= last) {
            let (date, number) = (gathered.date, gathered.date.num_days_from_ce());
            let corrected = self.corrections_of(date).next().map(|_| self.corrected(gathered));
            let (punches, excuses) = corrected.as_ref().map_or((&gathered.punches[..], &[][..]), |it| (&it.0, &it.1));
            let previous_day =
                before.map(|(then, previous_day)| previous_day.days_later(number - then)).unwrap_or_default();
            let work = Workday::new(self.person, date, punches, excuses, previous_day);
            before = Some((number, work.as_previous_day()));
            if date >= first {
                take(Counted { gathered, punches, work: &work });
            }
        }
    }

    /// Whether a file has changed the day since its last correction, to anything but what the corrections made of it.
    fn has_conflict(&self, Gathered { date, punches, .. }: &Gathered) -> bool {
        let Some(last) = self.corrections_of(*date).last() else { return false };
        let is_same = |a: &Punch, b: &Punch| {
            a.time.minutes() == b.time.minutes() && a.slot.zip(b.slot).is_none_or(|(a, b)| a == b)
        };
        let matches =
            |other: &[Punch]| punches.len() == other.len() && punches.iter().zip(other).all(|(a, b)| is_same(a, b));
        !matches(&last.imported) && !matches(&corrected(&last.imported, self.corrections_of(*date), self.person).0)
    }

    /// The dates in conflict, each with the imported punches that put it there.
    pub fn conflicts(&self) -> Vec<(NaiveDate, Punches)> {
        let days = if self.corrections.is_empty() { Vec::new() } else { gather(self.person, &self.imported) };
        days.into_iter().filter(|day| self.has_conflict(day)).map(|day| (day.date, day.punches)).collect()
    }

    /// As [`TeamTotals::of`] its days, without the cost of making them. It knows nothing of weekly hours.
    pub fn totals(&self) -> Vec<TeamTotals> {
        let mut totals = TeamTotals::of(&self.closed);
        self.each_workday(self.month.period(1), |Counted { gathered: &Gathered { date, .. }, work, .. }| {
            if !work.marks.is_empty() && self.closed.iter().all(|day| day.date != date) {
                TeamTotals::add(&mut totals, &self.person.on(date).team, work.figures());
            }
        });
        totals
    }

    /// On the date or before it.
    pub fn last_punch(&self, date: NaiveDate) -> Option<LastPunch> {
        let mut earlier = self.imported.iter().rev().skip_while(|day| day.date > date);
        earlier.find_map(|day| Some(LastPunch { date: day.date, file: day.last_file()? })).max(self.earlier_punch)
    }

    /// A day's own row settles it. Otherwise `by_source` is asked, with the person's last punch.
    pub fn collected(
        &self,
        date: NaiveDate,
        by_source: impl Fn(NaiveDate, Option<LastPunch>) -> Collected,
    ) -> Collected {
        match self.imported.iter().find(|day| day.date == date) {
            Some(day) if day.is_day_off => Collected::ForOthers,
            Some(day) if day.row_file > 0 => Collected::Yes,
            Some(day) if day.has_unreadable_row => Collected::ForOthers,
            _ => by_source(date, self.last_punch(date)),
        }
    }

    /// The dates of the month that have a punch, without the cost of measuring them.
    pub fn worked_dates(&self) -> impl Iterator<Item = NaiveDate> {
        let is_open =
            |date: &NaiveDate| Month::of(*date) == self.month && self.closed.iter().all(|it| it.date != *date);
        let open = gather(self.person, &self.imported).into_iter().filter(|day| !self.corrected(day).0.is_empty());
        let open = open.map(|day| day.date).filter(is_open);
        open.chain(self.closed.iter().filter(|day| !day.punches.is_empty()).map(|day| day.date))
    }

    /// Every date of the month. `by_source` is as for [`Self::collected`].
    pub fn days(&self, by_source: impl Fn(NaiveDate, Option<LastPunch>) -> Collected, detail: Detail) -> Vec<Day> {
        let ((start, last), has_weeks) = (self.month.period(1).into_inner(), self.person.rules.has_weekly_hours());
        let (first, mut days) = (if has_weeks { monday_of(start) } else { start }, Vec::<Day>::with_capacity(37));
        let origins =
            (detail >= Detail::Particulars).then(|| Origins::of(self.person, &self.imported, &self.recorders));
        let add = |days: &mut Vec<Day>, date: NaiveDate, work: &Workday, counted: Option<Counted>| {
            let closed = self.closed.iter().find(|day| day.date == date);
            let collected = || match closed {
                Some(day) if day.situation == Situation::Falta || day.towards_week.is_some() => Collected::Yes,
                _ => self.collected(date, &by_source),
            };
            // A closed day is measured only to compare, and for what it did not keep.
            let detail = match closed {
                Some(day) if day.particulars.is_none() => detail.clamp(Detail::Rates, Detail::Particulars),
                Some(_) => Detail::Rates,
                None => detail,
            };
            let day = days.push_mut(Day::measured(self.person, date, work, collected, detail));
            let repeats = counted.as_ref().map_or(&[][..], |counted| &counted.gathered.repeats);
            if let Some(counted) = counted {
                self.add_punches(day, counted, detail);
            }
            if let Some((origins, mut particulars)) = origins.as_ref().zip(day.particulars.take()) {
                let corrections = Vec::from_iter(self.corrections_of(date));
                particulars.marks =
                    origins.marks((self.person, closed.unwrap_or(day)), repeats, &corrections, work.unpunched_break);
                day.particulars = Some(particulars);
            }
        };
        let fill = |days: &mut Vec<Day>, until: NaiveDate| {
            for date in (first + Days::new(days.len() as u64)).iter_days().take_while(|date| *date < until) {
                add(days, date, &Workday::new(self.person, date, &[], &[], PreviousDay::default()), None);
            }
        };
        self.each_workday(first..=last, |counted| {
            fill(&mut days, counted.gathered.date);
            add(&mut days, counted.gathered.date, counted.work, Some(counted));
        });
        fill(&mut days, last + Days::new(1));
        if has_weeks {
            settle_weeks(
                self.person,
                &mut days,
                if self.closed.is_empty() { detail } else { detail.max(Detail::Rates) },
            );
            days.retain(|day| day.date >= start);
        }
        for closed in &self.closed {
            let is_under_older_rules = self.under_older_rules.iter().any(|period| period.contains(&closed.date));
            let day = &mut days[closed.date.day0() as usize];
            let open = std::mem::replace(day, Day::with_no_data(closed.date, ""));
            *day = closed.beside(open, self.person, is_under_older_rules);
        }
        days
    }

    fn add_punches(&self, day: &mut Day, Counted { gathered, punches, work }: Counted, detail: Detail) {
        for (punch, (_, slot)) in punches.iter().zip(&work.marks) {
            day.punches.push(Punch::new(punch.time, Some(*slot)));
        }
        day.adjustments.extend(self.corrections_of(day.date).map(|correction| correction.adjustment));
        day.has_conflict = self.has_conflict(gathered);
        if detail == Detail::Explained {
            self.explain_punches(day, &gathered.repeats);
        }
        day.imported.extend_from_slice(&gathered.punches);
        gathered.repeats.iter().for_each(|time| day.imported.push(Punch::new(*time, None)));
        day.imported.sort_by_key(|punch| punch.time);
    }

    fn explain_punches(&self, day: &mut Day, repeats: &[Time]) {
        if !repeats.is_empty() {
            let times = repeats.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
            day.explanation.push(text!(explain_repeated, times));
        }
        if let Some(extra) = suspect_breaks(self.person, day) {
            let [n, limit] = [extra, LIKELY_EXTRA_BREAK].map(Text::minutes);
            day.explanation.push(text!(explain_suspect, n, limit));
        }
    }
}
