//! Writes one file of staff, leave, balances, fares or requests.

use std::{collections::HashMap, sync::Arc};

use chrono::NaiveDate;
use ponto_attendance::{Origin, Person, Rules, StaffRow, Status};
use ponto_sql::{People, Writer};
use ponto_text::{Error, Result, Text, text};

use super::{Counts, Report, staff, staff_rows};
use crate::{
    extract::Input,
    set_aside::SetAside,
    transform::{self, Dates, PersonRow, Roster},
};

pub(super) struct FileLoad<'a> {
    pub(super) input: &'a Input,
    pub(super) id: u32,
    pub(super) rules: &'a Arc<Rules>,
    pub(super) today: NaiveDate,
    pub(super) dates: &'a Dates<'a>,
    pub(super) counts: Counts,
    pub(super) report: &'a mut Report,
}

impl FileLoad<'_> {
    pub(super) fn notice(&mut self, remark: Text) {
        self.report.notices.push(self.input.notice(remark));
    }

    pub(super) fn count(&mut self, changed: bool) {
        *if changed { &mut self.counts.loaded } else { &mut self.counts.unchanged } += 1;
    }

    /// Gives the people as they now are. A file that `was_loaded` before may add people, but changes nobody.
    pub(super) fn people(
        &mut self,
        writer: &mut Writer,
        before: &[Person],
        was_loaded: bool,
        set_aside: &mut SetAside,
    ) -> Result<People> {
        let mut rows = transform::people(self.input.chunks()?, self.dates, self.rules, set_aside)?;
        staff::keep_team_names(&mut rows, before);
        let held: HashMap<&str, &Person> = before.iter().map(|person| (person.id.as_str(), person)).collect();
        let mut by_person: HashMap<&str, Vec<&PersonRow>> = HashMap::new();
        rows.iter().for_each(|row| by_person.entry(&row.id).or_default().push(row));
        let (mut moved, mut shortened) = (0, Vec::new());
        for (id, mut own_rows) in rows.iter().filter_map(|row| by_person.remove_entry(row.id.as_str())) {
            own_rows.sort_by_key(|row| row.staff_row.since);
            let history = held.get(id).map(|person| person.staff_rows()).unwrap_or_default();
            let (merged, changed) = staff_rows::merge(&history, &own_rows, self.today, |column| {
                self.input.header.index_of(column).is_some()
            });
            let is_written = merged != history && (history.is_empty() || !was_loaded);
            if is_written {
                writer.put_person(id, &merged)?;
                let is_removed = |old: &StaffRow| merged.iter().all(|new| new.since != old.since);
                if history.iter().any(is_removed) {
                    shortened.push(id.to_owned());
                }
                let has_another_team =
                    |new: &StaffRow| history.iter().any(|old| old.since == new.since && old.team != new.team);
                moved += usize::from(own_rows[0].staff_row.since.is_none() && merged.iter().any(has_another_team));
            }
            changed.into_iter().for_each(|changed| self.count(changed && is_written));
        }

        let earlier_changes = self.report.changed_people.len();
        let after = self.measure_changed_people(writer, before)?;
        if moved > 0 {
            self.notice(text!(file_team_moves_past, count = moved));
        }
        self.name_some(shortened, |names| text!(file_staff_rows_removed, names));
        if writer.period()?.is_some() {
            self.name_some(staff::passed_badges(&self.report.changed_people[earlier_changes..], &after), |names| {
                text!(file_badges_changed_hands, names)
            });
        }
        self.name_some(staff::in_circles(&after), |names| text!(file_manager_circles, names));
        self.name_some(staff::shared_emails(&after), |names| text!(file_shared_emails, names));
        Ok(after)
    }

    /// Gives the people as they now are.
    pub(super) fn leaves(&mut self, writer: &mut Writer, roster: &Roster, set_aside: &mut SetAside) -> Result<People> {
        transform::leaves(self.input.chunks()?, self.dates, roster, set_aside, |person, leave, line| {
            self.count(writer.put_leave(person, &leave, Origin { file: self.id, line }).map_err(Error::from)?);
            Ok(())
        })?;
        self.measure_changed_people(writer, roster.people)
    }

    fn measure_changed_people(&mut self, writer: &mut Writer, before: &[Person]) -> Result<People> {
        // Nobody is ever removed and new people come last, so the two lists run in step.
        let after = writer.people(self.rules)?;
        let changed: Vec<_> = before.iter().zip(after.iter()).filter(|(before, after)| before != after).collect();
        writer.measure_again(changed.iter().map(|(_, person)| *person))?;
        self.report.changed_people.extend(changed.into_iter().map(|(before, after)| (before.clone(), after.clone())));
        Ok(after)
    }

    /// Gives the people as they now are.
    pub(super) fn openings(
        &mut self,
        writer: &mut Writer,
        roster: &Roster,
        set_aside: &mut SetAside,
    ) -> Result<People> {
        let closed_until = writer.closings()?.values().map(|period| *period.end()).max();
        let mut late = Vec::new();
        transform::openings(self.input.chunks()?, self.dates, roster, set_aside, |person, opening, line| {
            let changed =
                writer.put_opening(person.key, opening, Origin { file: self.id, line }).map_err(Error::from)?;
            self.count(changed);
            if changed && Some(opening.date) <= closed_until {
                late.push(person.id.clone());
            }
            Ok(())
        })?;
        late.dedup();
        self.name_some(late, |names| text!(file_opening_in_closed_month, names));
        self.measure_changed_people(writer, roster.people)
    }

    pub(super) fn leave_openings(&mut self, writer: &Writer, roster: &Roster, set_aside: &mut SetAside) -> Result<()> {
        let (chunks, dates, today) = (self.input.chunks()?, self.dates, self.today);
        transform::leave_openings(chunks, dates, roster, today, set_aside, |person, openings, line| {
            let mut changed = false;
            for opening in openings {
                changed |=
                    writer.put_leave_opening(person, *opening, Origin { file: self.id, line }).map_err(Error::from)?;
            }
            self.count(changed);
            Ok(())
        })
    }

    pub(super) fn fares(&mut self, writer: &Writer, set_aside: &mut SetAside) -> Result<()> {
        transform::fares(self.input.chunks()?, self.dates, set_aside, |fare, line| {
            self.count(writer.put_fare(fare, Origin { file: self.id, line }).map_err(Error::from)?);
            Ok(())
        })
    }

    pub(super) fn adjustments(&mut self, writer: &Writer, roster: &Roster, set_aside: &mut SetAside) -> Result<()> {
        let (mut rewritten, mut contradicted) = (Vec::new(), Vec::new());
        transform::adjustments(self.input.chunks()?, self.dates, roster, set_aside, |mut request, line| {
            let held = writer.adjustment(request.id).map_err(Error::from)?;
            if let Some(other) = held.as_ref().filter(|held| (held.person, held.date) != (request.person, request.date))
            {
                return Err(text!(row_id_taken, id = other.id, date = other.date).into());
            }
            if let (Some(held), None) = (&held, self.input.header.index_of("motivo")) {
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
        self.name_some(rewritten, |names| text!(file_requests_rewritten, names));
        self.name_some(contradicted, |names| text!(file_requests_contradicted, names));
        Ok(())
    }

    /// A remark that lists the first of these, if there are any.
    fn name_some(&mut self, names: Vec<String>, remark: impl FnOnce(Text) -> Text) {
        const NAMED: usize = 20;
        let first = Text::join(", ", names.iter().take(NAMED));
        match names.len() {
            0 => {}
            1..=NAMED => self.notice(remark(first)),
            all => self.notice(remark(text!(file_names_and_more, names = first, more = all - NAMED))),
        }
    }
}
