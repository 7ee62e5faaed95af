//! Writes one file of each kind.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Arc, mpsc},
    thread,
};

use chrono::NaiveDate;
use ponto_attendance::{Day, Figures, Month, Origin, Person, PersonKey, Rules, Status, Timesheet};
use ponto_error::{Error, Result};
use ponto_sql::{Period, Writer};

use super::{Conflict, Counts, Report, staff};
use crate::{
    extract::Input,
    set_aside::SetAside,
    transform::{self, Dates, DayRow, PersonRow, Roster},
};

/// A longer gap between two of a file's dates is not a time in which everyone was absent.
const LONGEST_GAP_DAYS: i64 = 183;

pub(super) struct FileLoad<'a> {
    pub(super) input: &'a Input,
    pub(super) id: u32,
    pub(super) rules: &'a Arc<Rules>,
    pub(super) dates: &'a Dates<'a>,
    pub(super) counts: Counts,
    pub(super) report: &'a mut Report,
}

/// What a file of punches has shown so far.
#[derive(Default)]
struct Seen {
    /// The first and last dates of each person's months.
    spans: BTreeSet<(NaiveDate, NaiveDate)>,
    people: BTreeSet<PersonKey>,
    /// For each remark on rows that did load: how many, and the first line.
    remarks: [(u32, Option<u32>); 3],
}

const REMARKS: [&str; 3] = [
    "rows that supersede an earlier one for the same day, which is kept",
    "days over 18 hours long; check that their times are on a 24-hour clock",
    "days before the person's admissao or after their demissao, which still count",
];

impl FileLoad<'_> {
    pub(super) fn notice(&mut self, text: String) {
        self.report.notices.push(format!("{}: {text}", self.input.path.display()));
    }

    fn count(&mut self, changed: bool) {
        *if changed { &mut self.counts.loaded } else { &mut self.counts.unchanged } += 1;
    }

    /// Gives the people as they now are. A file that `was_loaded` before may add people, but changes nobody.
    pub(super) fn people(
        &mut self,
        writer: &mut Writer,
        before: &[Person],
        was_loaded: bool,
        set_aside: &mut SetAside,
    ) -> Result<Vec<Person>> {
        let mut rows = transform::people(self.input.chunks()?, self.dates, self.rules, set_aside)?;
        staff::keep_team_names(&mut rows, before);
        let held: HashMap<&str, &Person> = before.iter().map(|person| (person.id.as_str(), person)).collect();
        let mut by_person: HashMap<&str, Vec<&PersonRow>> = HashMap::new();
        rows.iter().for_each(|row| by_person.entry(&row.id).or_default().push(row));
        for (id, mut own_rows) in rows.iter().filter_map(|row| by_person.remove_entry(row.id.as_str())) {
            own_rows.sort_by_key(|row| row.posting.since);
            let postings = held.get(id).map(|person| person.postings()).unwrap_or_default();
            let (merged, changed) =
                staff::merge(&postings, &own_rows, |column| self.input.header.place(column).is_some());
            let is_written = merged != postings && (postings.is_empty() || !was_loaded);
            if is_written {
                writer.put_person(id, &merged)?;
            }
            changed.into_iter().for_each(|changed| self.count(changed && is_written));
        }

        let earlier_changes = self.report.changed_people.len();
        let after = self.measure_changed_people(writer, before)?;
        let is_moved =
            |(before, after): &&(Person, Person)| before.on(NaiveDate::MIN).team != after.on(NaiveDate::MIN).team;
        if let moved @ 1.. = self.report.changed_people[earlier_changes..].iter().filter(is_moved).count() {
            self.notice(format!("a new equipe with no vigencia moves past months too. People moved: {moved}."));
        }
        self.name_some(
            "people who are their own manager at some depth, and so see their managers' data",
            staff::in_circles(&after),
        );
        self.name_some("e-mails that several people share, and that so name nobody", staff::shared_emails(&after));
        Ok(after)
    }

    /// Gives the people as they now are.
    pub(super) fn leaves(
        &mut self,
        writer: &mut Writer,
        roster: &Roster,
        set_aside: &mut SetAside,
    ) -> Result<Vec<Person>> {
        transform::leaves(self.input.chunks()?, self.dates, roster, set_aside, |person, leave, line| {
            self.count(writer.put_leave(person, &leave, Origin { file: self.id, line }).map_err(Error::from)?);
            Ok(())
        })?;
        self.measure_changed_people(writer, roster.people)
    }

    fn measure_changed_people(&mut self, writer: &mut Writer, before: &[Person]) -> Result<Vec<Person>> {
        // Nobody is ever removed and new people come last, so the two lists run in step.
        let after = writer.people(self.rules)?;
        let changed: Vec<_> = before.iter().zip(&after).filter(|(before, after)| before != after).collect();
        for month in writer.months()? {
            changed.iter().try_for_each(|(_, person)| writer.revise(person, month, |_| ()))?;
        }
        self.report.changed_people.extend(changed.into_iter().map(|(before, after)| (before.clone(), after.clone())));
        Ok(after)
    }

    /// One thread extracts and transforms the next batch while this one writes the last.
    pub(super) fn days(
        &mut self,
        writer: &mut Writer,
        roster: &Roster,
        set_aside: &mut SetAside,
        mut on_progress: impl FnMut(u64),
    ) -> Result<()> {
        let (chunks, dates, mut seen) = (self.input.chunks()?, self.dates, Seen::default());
        thread::scope(|scope| {
            let (sender, batches) = mpsc::sync_channel(0);
            let reading = scope
                .spawn(move || transform::days(chunks, dates, roster, set_aside, |batch| sender.send(batch).is_ok()));
            for (rows, bytes) in batches {
                for month in
                    rows.chunk_by(|a: &DayRow, b| a.person == b.person && Month::of(a.date) == Month::of(b.date))
                {
                    let person = &roster.people[month[0].person as usize];
                    writer.revise(person, Month::of(month[0].date), |sheet| self.import(month, sheet, &mut seen))?;
                }
                on_progress(bytes);
            }
            reading.join().map_err(|_| Error::internal("reading a file failed"))?
        })?;
        self.report.conflicts.dedup();
        for (remark, (count, line)) in REMARKS.into_iter().zip(seen.remarks) {
            line.into_iter().for_each(|line| self.notice(format!("{remark}: {count}, the first on line {line}.")));
        }
        Ok(writer.set_coverage(self.id, &periods(seen.spans), seen.people)?)
    }

    fn import(&mut self, rows: &[DayRow], sheet: &mut Timesheet, seen: &mut Seen) {
        seen.spans.extend(rows.first().zip(rows.last()).map(|(first, last)| (first.date, last.date)));
        seen.people.insert(sheet.person.key);
        for row in rows {
            let (origin, superseded) = (Origin { file: self.id, line: row.line }, sheet.superseded.len());
            let changed =
                sheet.import(Day { date: row.date, origin, punches: row.punches(), figures: Figures::default() });
            self.count(changed);
            if !changed {
                continue;
            }
            let applies = [sheet.superseded.len() > superseded, row.is_overlong(), !sheet.person.is_employed(row.date)];
            for ((count, first), _) in seen.remarks.iter_mut().zip(applies).filter(|(_, applies)| *applies) {
                (*count, *first) = (*count + 1, Some(first.map_or(row.line, |first| first.min(row.line))));
            }
            if sheet.has_conflict(row.date) {
                self.report.conflicts.push(Conflict { colaborador_id: sheet.person.id.clone(), data: row.date });
            }
        }
    }

    pub(super) fn adjustments(&mut self, writer: &Writer, roster: &Roster, set_aside: &mut SetAside) -> Result<()> {
        let (mut rewritten, mut contradicted) = (Vec::new(), Vec::new());
        transform::adjustments(self.input.chunks()?, self.dates, roster, set_aside, |mut request, line| {
            let held = writer.adjustment(request.id).map_err(Error::from)?;
            if let Some(other) = held.as_ref().filter(|held| (held.person, held.date) != (request.person, request.date))
            {
                return Err(format!("id {} is already that of another request, about {}.", other.id, other.date).into());
            }
            if let (Some(held), None) = (&held, self.input.header.place("motivo")) {
                request.reason.clone_from(&held.reason);
            }
            let changed = writer.put_adjustment(&request, Origin { file: self.id, line }).map_err(Error::from)?;
            self.count(changed);
            match held.map(|held| held.status) {
                Some(_) if changed => rewritten.push(request.id.to_string()),
                Some(status) if ![status, Status::Pendente].contains(&request.status) => {
                    contradicted.push(request.id.to_string())
                }
                _ => {}
            }
            Ok(())
        })?;
        self.name_some("pending requests that it changed, or decided with no change to a punch", rewritten);
        self.name_some("requests that were decided otherwise, and stay so", contradicted);
        Ok(())
    }

    /// A notice with the first of these, if there are any.
    fn name_some(&mut self, what: &str, names: Vec<String>) {
        const NAMED: usize = 20;
        let more = if names.len() > NAMED { format!(" and {} more", names.len() - NAMED) } else { String::new() };
        if !names.is_empty() {
            self.notice(format!("{what}: {}{more}.", names[..names.len().min(NAMED)].join(", ")));
        }
    }
}

fn periods(spans: BTreeSet<(NaiveDate, NaiveDate)>) -> Vec<Period> {
    let mut periods: Vec<Period> = Vec::new();
    for (first, last) in spans {
        match periods.last_mut().filter(|period| (first - *period.end()).num_days() <= LONGEST_GAP_DAYS) {
            Some(period) => *period = *period.start()..=last.max(*period.end()),
            None => periods.push(first..=last),
        }
    }
    periods
}
