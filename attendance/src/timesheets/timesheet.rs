//! A person's month: the unit that is read, changed, measured and totalled together.

use chrono::{Datelike, Days, NaiveDate};
use ponto_text::{Text, text};

use super::{
    adjustment::Adjustment,
    correction::{Correction, corrected},
    gather::{Gathered, gather},
    imported::{Imported, Origin},
};
use crate::{
    measure::{Day, Figures, LIKELY_EXTRA_BREAK, PreviousDay, Situation, Workday, suspect_breaks},
    people::Person,
    time::{Month, Period, Punch, Punches, Reading, Span},
};

/// What one person adds to one team's month.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamTotals {
    pub team: String,
    pub figures: Figures,
}

impl TeamTotals {
    /// The days with a punch, summed by the team in force on each.
    pub fn of(days: &[Day]) -> Vec<Self> {
        let mut totals = Vec::new();
        days.iter()
            .filter(|day| !day.punches.is_empty())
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
    /// The rows that have given way to later ones since the sheet was read.
    pub superseded: Vec<Imported>,
}

/// A shift's punches with its corrections made.
struct Counted {
    gathered: Gathered,
    punches: Punches,
    excuses: Vec<Span>,
}

impl<'a> Timesheet<'a> {
    /// A month's figures depend on these dates: a shift may take punches from its neighbours, and is rested from them.
    pub fn reach(month: Month) -> Period {
        const MARGIN: Days = Days::new(3);
        let (first, last) = month.period(1).into_inner();
        first - MARGIN..=last + MARGIN
    }

    fn on(&mut self, date: NaiveDate) -> &mut Imported {
        // Dates mostly come in order.
        let index = self.imported.iter().rposition(|other| other.date < date).map_or(0, |before| before + 1);
        if self.imported.get(index).is_none_or(|held| held.date != date) {
            self.imported.insert(index, Imported { date, ..Imported::default() });
        }
        &mut self.imported[index]
    }

    /// Takes in a file's row for a day, and says whether that changed the day. Of two rows that differ the later holds,
    /// whichever is read first.
    pub fn import(&mut self, date: NaiveDate, origin: Origin, row: Punches) -> bool {
        let (held, mut other) = (self.on(date), Imported { date, origin, row, readings: Vec::new() });
        if held.origin != Origin::default() && held.row == other.row {
            return false;
        }
        let is_later = held.origin < origin;
        if is_later {
            std::mem::swap(&mut held.origin, &mut other.origin);
            std::mem::swap(&mut held.row, &mut other.row);
        }
        if other.origin != Origin::default() {
            self.superseded.push(other);
        }
        is_later
    }

    /// Takes in a punch or an interval, and says whether it is new, or counts again after an edit had replaced it.
    pub fn record(&mut self, date: NaiveDate, reading: Reading) -> bool {
        let key = |it: &Reading| (it.time, it.end, it.utc_offset, it.direction);
        let readings = &mut self.on(date).readings;
        match readings.binary_search_by_key(&key(&reading), key) {
            Ok(index) if reading.end.is_some() && readings[index].file < reading.file => {
                let was_replaced = readings.iter().any(|it| it.file < reading.file && it.is_edit_of(&readings[index]));
                readings[index].file = reading.file;
                was_replaced
            }
            Ok(_) => false,
            Err(index) => {
                readings.insert(index, reading);
                true
            }
        }
    }

    /// Whether it would take the place of an earlier file's interval.
    pub fn is_edit(&mut self, date: NaiveDate, reading: &Reading) -> bool {
        reading.end.is_some() && self.on(date).readings.iter().any(|other| reading.is_edit_of(other))
    }

    /// Takes in an approved request, and says whether it fits the day as it stands.
    pub fn correct(&mut self, request: &Adjustment) -> bool {
        let Adjustment { id, date, change, .. } = *request;
        self.on(date);
        let Some(mut day) = self.counted().find(|day| day.gathered.date == date) else { return false };
        self.corrections.push(Correction { adjustment: id, date, change, imported: day.gathered.punches });
        change.apply(&mut day.punches, &mut day.excuses, self.person, date)
    }

    /// The punches that count, as far as the files and corrections mark them.
    pub fn punches(&self, date: NaiveDate) -> Punches {
        self.counted().find(|day| day.gathered.date == date).map(|day| day.punches).unwrap_or_default()
    }

    fn corrections_of(&self, date: NaiveDate) -> impl Iterator<Item = &Correction> {
        self.corrections.iter().filter(move |correction| correction.date == date)
    }

    fn counted(&self) -> impl Iterator<Item = Counted> {
        gather(self.person, &self.imported).into_iter().map(|gathered| {
            let (punches, excuses) = corrected(&gathered.punches, self.corrections_of(gathered.date), self.person);
            Counted { gathered, punches, excuses }
        })
    }

    /// Each date that has something, read against its shift and the days before it.
    fn workdays(&self) -> impl Iterator<Item = (Counted, Workday<'a>)> {
        let mut before: Option<(NaiveDate, PreviousDay)> = None;
        self.counted().map(move |day| {
            let date = day.gathered.date;
            let previous_day = before
                .map(|(then, previous_day)| previous_day.days_later(date.num_days_from_ce() - then.num_days_from_ce()))
                .unwrap_or_default();
            let work = Workday::new(self.person, date, &day.punches, &day.excuses, previous_day);
            before = Some((date, work.as_previous_day()));
            (day, work)
        })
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

    /// As [`TeamTotals::of`] its days, without the cost of explaining them; and the figures of the days around it that are
    /// within reach, to tell whether a change here has changed them too.
    pub fn totals(&self) -> (Vec<TeamTotals>, Vec<(NaiveDate, Figures)>) {
        let (mut totals, mut neighbours) = (TeamTotals::of(&self.closed), Vec::new());
        for (Counted { gathered: Gathered { date, .. }, .. }, work) in
            self.workdays().filter(|it| !it.1.marks.is_empty())
        {
            if Month::of(date) != self.month {
                neighbours.push((date, work.figures()));
            } else if self.closed.iter().all(|day| day.date != date) {
                TeamTotals::add(&mut totals, &self.person.on(date).team, work.figures());
            }
        }
        (totals, neighbours)
    }

    /// The dates of the month that have a punch, without the cost of measuring them.
    pub fn worked_dates(&self) -> impl Iterator<Item = NaiveDate> {
        let is_open =
            |date: &NaiveDate| Month::of(*date) == self.month && self.closed.iter().all(|it| it.date != *date);
        let open = self.counted().filter(|day| !day.punches.is_empty()).map(|day| day.gathered.date).filter(is_open);
        open.chain(self.closed.iter().filter(|day| !day.punches.is_empty()).map(|day| day.date))
    }

    /// Every date of the month. `collected` is when a punch of this person would have reached the store.
    pub fn days(&self, collected: &[Period]) -> Vec<Day> {
        let mut workdays = self.workdays().filter(|(day, _)| Month::of(day.gathered.date) == self.month).peekable();
        let dates = (1..).map_while(|day| self.month.day(day)).map(|date| {
            let closed = self.closed.iter().find(|day| day.date == date);
            let was_collected = collected.iter().any(|period| period.contains(&date))
                || closed.is_some_and(|day| day.situation == Situation::Falta);
            let day = match workdays.next_if(|(day, _)| day.gathered.date == date) {
                Some((counted, work)) => self.with_punches(counted, &work, was_collected),
                None => {
                    let work = Workday::new(self.person, date, &[], &[], PreviousDay::default());
                    Day::measured(self.person, date, &work, was_collected)
                }
            };
            let Some(closed) = closed else { return day };
            closed.beside(day, self.under_older_rules.iter().any(|period| period.contains(&date)))
        });
        dates.collect()
    }

    fn with_punches(&self, Counted { gathered, punches, .. }: Counted, work: &Workday, was_collected: bool) -> Day {
        let mut day = Day::measured(self.person, gathered.date, work, was_collected);
        day.punches =
            punches.iter().zip(&work.marks).map(|(punch, mark)| Punch::new(punch.time, Some(mark.1))).collect();
        day.adjustments = self.corrections_of(day.date).map(|correction| correction.adjustment).collect();
        day.has_conflict = self.has_conflict(&gathered);
        if !gathered.repeats.is_empty() {
            let times = gathered.repeats.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
            day.explanation.push(text!(explain_repeated, times));
        }
        if let Some(extra) = suspect_breaks(self.person, &day) {
            let [n, limit] = [extra, LIKELY_EXTRA_BREAK].map(Text::minutes);
            day.explanation.push(text!(explain_suspect, n, limit));
        }
        day.imported =
            gathered.punches.into_iter().chain(gathered.repeats.iter().map(|time| Punch::new(*time, None))).collect();
        day.imported.sort_by_key(|punch| punch.time);
        day
    }
}
