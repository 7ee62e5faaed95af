//! Many people's days, a month at a time, on every core.

use chrono::{NaiveDate, Weekday};
use ponto_attendance::{
    Bank, Collected, Day, Detail, LastPunch, Month, Period, Person, Situation, Timesheet, collection::TagKey,
};
use rayon::prelude::*;

use super::{Reader, Result, error::Damage};

/// How many people a core takes at a time.
const SHARE: usize = 256;

pub(crate) struct Walk<'a> {
    reader: &'a Reader<'a>,
    /// In order of key, each with what the month before left them, if it was just walked.
    people: Vec<(&'a Person, Option<Carried>)>,
}

struct Carried {
    into: Month,
    last_punch: Option<LastPunch>,
    bank: Bank,
    /// At the end of the month, if it was closed on that day.
    closed_balance: Option<i32>,
}

pub(crate) struct PersonMonth<'a> {
    pub(crate) person: &'a Person,
    /// Those on which they were on the staff, or that have a figure.
    pub(crate) days: Vec<Day>,
    /// The hour bank's, after the last collected date. Nothing, where there is no bank.
    pub(crate) balance: Option<i32>,
}

impl<'a> Walk<'a> {
    pub(crate) fn new(reader: &'a Reader<'a>, people: &[&'a Person]) -> Self {
        Self { reader, people: people.iter().map(|person| (*person, None)).collect() }
    }

    /// From the first collected date to the last. A closed period stands even if its files were undone. Where someone has a figure
    /// after that date, they reach it, so that the last month has everybody.
    pub(crate) fn dates(&self) -> Result<Option<Period>> {
        let (loaded, closings) = (self.reader.period()?, self.reader.closings()?.values());
        let is_unloaded =
            |days: &Period| loaded.as_ref().is_none_or(|it| days.end() < it.start() || it.end() < days.start());
        let all = closings.map(|closing| closing.days.clone()).filter(is_unloaded).chain(loaded.clone());
        let Some(all) = all.reduce(|a, b| *a.start().min(b.start())..=*a.end().max(b.end())) else { return Ok(None) };
        let has_weeks = self.people.first().is_some_and(|(person, _)| person.rules.has_weekly_hours());
        let last = if has_weeks { all.end().week(Weekday::Mon).last_day() } else { *all.end() };
        let last = self.reader.months()?.iter().map(|month| *month.period(1).start()).fold(last, NaiveDate::max);
        Ok(Some(*all.start()..=last))
    }

    /// Those with a date in [`Self::dates`], or a figure just beside them.
    pub(crate) fn months(&self) -> Result<Vec<Month>> {
        let ends = self.dates()?.into_iter().flat_map(|dates| [Month::of(*dates.start()), Month::of(*dates.end())]);
        let all: Vec<Month> = ends.chain(self.reader.months()?.iter().copied()).collect();
        Ok(all.iter().min().zip(all.iter().max()).into_iter().flat_map(|(first, last)| first.through(*last)).collect())
    }

    /// Gives `work` the people of a month in shares, and what it makes of each in their order.
    pub(crate) fn month<T: Send>(&mut self, month: Month, work: impl Fn(&[PersonMonth]) -> T + Sync) -> Result<Vec<T>> {
        let Some(collected) = self.dates()? else { return Ok(Vec::new()) };
        let (reader, collection, dates) = (self.reader, self.reader.collection()?, month.period(1));
        let is_closed = reader.closings()?.get(&month).is_some_and(|closing| closing.days.end() == dates.end());
        let (mut due, mut tags) = (Vec::new(), Vec::<TagKey>::new());
        for (person, carried) in &mut self.people {
            let (claims, reach) = (collection.holders.of_person(person.key), Timesheet::reach(month, &person.rules));
            let has_days = ponto_attendance::dates_of(&dates).any(|date| person.is_employed(date))
                || claims.iter().any(|claim| claim.meets(&reach))
                || reader.has_kept_days(person, month)?;
            if has_days {
                let carried = match carried.take().filter(|it| it.into == month) {
                    Some(same) => carried.insert(same),
                    None => carried.insert(reader.carried_into(month, person)?),
                };
                let closed = if is_closed { reader.closed_bank(month, person.key)? } else { None };
                carried.closed_balance = closed.map(|bank| bank.end);
                tags.extend(claims.iter().map(|claim| claim.tag));
                due.push((*person, carried));
            }
        }
        tags.sort_unstable();
        let keys: Vec<u32> = due.iter().map(|(person, _)| person.key.0).collect();
        let rows = reader.month_rows(reader.punches_around(month, &tags)?, &keys, Detail::Figures)?;

        let measure = |(person, carried): &mut (&'a Person, &mut Carried)| -> Result<_, Damage> {
            let sheet = rows.timesheet(&collection, person, carried.last_punch)?;
            let mut days = sheet.days(collection.by_source(person), Detail::Figures);
            let has_figures = |day: &Day| !day.punches.is_empty() || day.figures.overtime > 0;
            let last = days.iter().rposition(|day| day.date <= *collected.end() || has_figures(day));
            days.truncate(last.map_or(0, |last| last + 1));
            let balance = carried.bank.run(&person.openings, &days).map(|moved| moved.end);
            let was_paid = days.iter().any(|day| day.is_closed && day.situation != Situation::SemDados);
            days.retain(|day| {
                let has_begun = || {
                    person.on(day.date).hired.is_some()
                        || sheet.last_punch(day.date).is_some()
                        || sheet.collected(day.date, collection.by_source(person)) == Collected::Yes
                };
                // A closed day goes by what was kept of it, whatever the staff has said since.
                let is_on_the_staff = match day.situation {
                    Situation::Falta | Situation::Afastado => true,
                    Situation::SemDados => (was_paid || !day.is_closed) && person.is_employed(day.date) && has_begun(),
                    _ => has_begun(),
                };
                has_figures(day) || collected.contains(&day.date) && is_on_the_staff
            });
            (carried.into, carried.last_punch) = (Month(month.0 + 1), sheet.last_punch(*dates.end()));
            Ok(PersonMonth { person, days, balance: carried.closed_balance.or(balance) })
        };
        let shares = due
            .par_chunks_mut(SHARE)
            .map(|share| Ok(work(&share.iter_mut().map(measure).collect::<Result<Vec<_>, _>>()?)));
        Ok(shares.collect::<Result<_, Damage>>()?)
    }
}

impl Reader<'_> {
    fn carried_into(&self, month: Month, person: &Person) -> Result<Carried> {
        let last_punch = self.last_punch_before(person.key, month)?;
        let bank = match person.rules.banks().next() {
            Some(_) => self.bank_before(person, *month.period(1).start())?,
            None => Bank::default(),
        };
        let files = self.files()?;
        Ok(Carried { into: month, last_punch: last_punch.and_then(|it| it.among(files)), bank, closed_balance: None })
    }

    /// In either of the periods that a calendar month may meet.
    fn has_kept_days(&self, person: &Person, month: Month) -> Result<bool> {
        Ok(self.kept_site(person, month)?.or(self.kept_site(person, Month(month.0 + 1))?).is_some())
    }
}
