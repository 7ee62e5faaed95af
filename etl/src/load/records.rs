//! How one file's facts change what the files before it came to. A load and an undo both go through here, so they always agree.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap, HashSet},
};

use chrono::NaiveDate;
use ponto_attendance::{
    Leave, Opening, StaffRow, Status,
    requests::{LeaveOpening, LeaveUnit},
};
use ponto_sql::{Facts, FileAdjustment, PersonRecords, Records, RosterRow, Writer};
use ponto_text::{Result, Text, quoted, text};

use super::staff_rows;
use crate::{naming::naming, transform::team_key};

/// What became of a row.
#[derive(Clone, PartialEq)]
pub(super) enum Outcome {
    Changed,
    Same,
    /// One whose person is not on the staff is kept all the same, and counts once they are.
    SetAside(Text),
}

#[derive(Default)]
pub(super) struct Applied {
    /// For each row.
    pub(super) outcomes: Vec<Outcome>,
    pub(super) remarks: Vec<Text>,
}

impl Applied {
    fn count(&mut self, records: &Records, id: &str, is_changed: bool) {
        self.outcomes.push(match records.people.get(id).is_some_and(|person| !person.staff_rows.is_empty()) {
            false => Outcome::SetAside(text!(row_unknown_id, id = quoted(id))),
            true if is_changed => Outcome::Changed,
            true => Outcome::Same,
        });
    }
}

/// What the files in force come to, from the start.
pub(super) fn replayed(writer: &Writer) -> Result<Records> {
    let mut records = Records::default();
    for file in writer.files()?.in_force.iter().filter(|file| file.has_facts) {
        apply(&mut records, &writer.facts(file.id)?);
    }
    Ok(records)
}

pub(super) fn apply(records: &mut Records, facts: &Facts) -> Applied {
    let mut applied = Applied::default();
    match facts {
        Facts::Staff { today, columns, rows, vague_hires } => {
            return staff(records, rows, (columns, vague_hires), *today);
        }
        Facts::Adjustments { has_reasons, rows } => return adjustments(records, rows, *has_reasons),
        Facts::Leaves(rows) => {
            for (id, leave) in rows {
                let is_changed = put_leave(of(records, id), leave);
                applied.count(records, id, is_changed);
            }
        }
        Facts::LeaveRemoved(id, kind, first) => {
            of(records, id).leaves.retain(|leave| (leave.kind, leave.days.start()) != (*kind, first));
        }
        Facts::Rosters(rows) => {
            for RosterRow { person: id, days } in rows {
                let roster = &mut of(records, id).roster;
                let changes = days.iter().filter(|(date, name)| roster.set(*date, name.as_deref())).count();
                applied.count(records, id, changes > 0);
            }
        }
        Facts::Openings(rows) => {
            for (id, opening) in rows {
                let is_changed = put_opening(of(records, id), opening);
                applied.count(records, id, is_changed);
            }
        }
        Facts::LeaveOpenings(rows) => {
            for (id, openings) in rows {
                let changes = openings.iter().filter(|opening| put_leave_opening(of(records, id), opening)).count();
                applied.count(records, id, changes > 0);
            }
        }
        Facts::Fares(fares) => {
            for fare in fares {
                let is_same = records.fares.insert(fare.id.clone(), fare.clone()).as_ref() == Some(fare);
                applied.outcomes.push(if is_same { Outcome::Same } else { Outcome::Changed });
            }
        }
        Facts::Whole(whole) => take_whole(records, whole),
    }
    applied
}

fn of<'a>(records: &'a mut Records, id: &str) -> &'a mut PersonRecords {
    records.people.entry(id.to_owned()).or_default()
}

/// Adds a row to a list that is in order, or replaces its like. Says whether that changed anything.
fn put<T: Clone + PartialEq, K: Ord>(list: &mut Vec<T>, row: &T, key: impl Fn(&T) -> K) -> bool {
    match list.binary_search_by_key(&key(row), key) {
        Ok(index) => std::mem::replace(&mut list[index], row.clone()) != *row,
        Err(index) => {
            list.insert(index, row.clone());
            true
        }
    }
}

fn put_leave(person: &mut PersonRecords, leave: &Leave) -> bool {
    put(&mut person.leaves, leave, |it| (*it.days.start(), it.kind.name()))
}

fn put_opening(person: &mut PersonRecords, opening: &Opening) -> bool {
    put(&mut person.openings, opening, |it| (it.date, it.expires))
}

fn put_leave_opening(person: &mut PersonRecords, opening: &LeaveOpening) -> bool {
    put(&mut person.leave_openings, opening, |it| (it.date, it.unit == LeaveUnit::Dias))
}

/// It comes after all of format 1's files. One of those that is read again only adds what it lacks.
fn take_whole(records: &mut Records, whole: &Records) {
    for (id, kept) in &whole.people {
        let person = of(records, id);
        person.staff_rows.clone_from(&kept.staff_rows);
        kept.leaves.iter().for_each(|it| _ = put_leave(person, it));
        kept.openings.iter().for_each(|it| _ = put_opening(person, it));
        kept.leave_openings.iter().for_each(|it| _ = put_leave_opening(person, it));
    }
    records.fares.extend(whole.fares.clone());
    records.adjustments.extend(whole.adjustments.clone());
}

fn staff(
    records: &mut Records,
    rows: &[(String, StaffRow)],
    (columns, vague_hires): (&[String], &BTreeSet<String>),
    today: NaiveDate,
) -> Applied {
    let rows = with_known_team_names(rows, records);
    let mut by_person: HashMap<&str, Vec<usize>> = HashMap::new();
    rows.iter().enumerate().for_each(|(index, (id, _))| by_person.entry(id).or_default().push(index));
    let (mut outcomes, mut moved, mut shortened, mut awaited) =
        (vec![Outcome::Same; rows.len()], 0, Vec::new(), Vec::new());
    for (id, mut indexes) in rows.iter().filter_map(|(id, _)| by_person.remove_entry(*id)) {
        let person = of(records, id);
        let history = &person.staff_rows;
        let has_column =
            |column: &str| columns.iter().any(|it| it == column) && !(column == "admissao" && vague_hires.contains(id));
        // A change that was typed for someone does not bring them back, once their file is undone.
        if history.is_empty() && !has_column("id") {
            continue;
        }
        indexes.sort_by_key(|index| rows[*index].1.since);
        let own_rows: Vec<&StaffRow> = indexes.iter().map(|index| &*rows[*index].1).collect();
        let (merged, changed) = staff_rows::merge(history, &own_rows, today, has_column);
        if merged == *history {
            continue;
        }
        indexes
            .iter()
            .zip(changed)
            .filter(|(_, is_changed)| *is_changed)
            .for_each(|(index, _)| outcomes[*index] = Outcome::Changed);
        if history.iter().any(|old| merged.iter().all(|new| new.since != old.since)) {
            shortened.push(id.to_owned());
        }
        let has_another_team =
            |new: &StaffRow| history.iter().any(|old| old.since == new.since && old.team != new.team);
        moved += usize::from(own_rows[0].since.is_none() && merged.iter().any(has_another_team));
        if history.is_empty() && keep_what_waited(person, merged.iter().map(|row| row.hired).min().flatten()) {
            awaited.push(id.to_owned());
        }
        person.staff_rows = merged;
    }
    let remarks = [
        (moved > 0).then(|| text!(file_team_moves_past, count = moved)),
        naming(shortened, |names| text!(file_staff_rows_removed, names)),
        naming(awaited, |names| text!(file_rows_had_waited, names)),
    ];
    Applied { outcomes, remarks: remarks.into_iter().flatten().collect() }
}

/// A row from before their hiring had someone else's id, mistyped. Says whether any is left.
fn keep_what_waited(person: &mut PersonRecords, hired: Option<NaiveDate>) -> bool {
    person.leaves.retain(|it| hired <= Some(*it.days.end()));
    person.openings.retain(|it| hired <= Some(it.date));
    person.leave_openings.retain(|it| hired <= Some(it.date));
    *person != PersonRecords::default()
}

/// A team keeps the spelling that it has in the store for as long as anyone outside this file is in it.
fn with_known_team_names<'a>(rows: &'a [(String, StaffRow)], records: &Records) -> Vec<(&'a str, Cow<'a, StaffRow>)> {
    let in_file: HashSet<&String> = rows.iter().map(|(id, _)| id).collect();
    let others =
        records.people.iter().filter(|(id, _)| !in_file.contains(id)).filter_map(|(_, it)| it.staff_rows.last());
    let teams: BTreeSet<&String> = others.map(|row| &row.team).collect();
    let spellings: HashMap<String, &String> = teams.into_iter().map(|team| (team_key(team), team)).collect();
    let spelt = |(id, row): &'a (String, StaffRow)| {
        let mut row = Cow::Borrowed(row);
        if let Some(spelling) = Some(&spellings).filter(|it| !it.is_empty()).and_then(|it| it.get(&team_key(&row.team)))
        {
            row.to_mut().team.clone_from(spelling);
        }
        (id.as_str(), row)
    };
    rows.iter().map(spelt).collect()
}

/// A later row changes a request only while it is pending.
fn adjustments(records: &mut Records, rows: &[(i64, FileAdjustment)], has_reasons: bool) -> Applied {
    let (mut applied, mut rewritten, mut contradicted) = (Applied::default(), Vec::new(), Vec::new());
    for (id, row) in rows {
        let (held, mut row) = (records.adjustments.get(id), row.clone());
        let is_on_the_staff =
            |it: &&FileAdjustment| records.people.get(&it.person).is_some_and(|it| !it.staff_rows.is_empty());
        // One that waits for its person gives way, as its id may have been mistyped.
        let held = held.filter(|held| held.person == row.person || is_on_the_staff(held));
        if let Some(other) = held.filter(|held| (&held.person, held.date) != (&row.person, row.date)) {
            applied.outcomes.push(Outcome::SetAside(text!(row_id_taken, id = *id, date = other.date)));
            continue;
        }
        if let Some(held) = held.filter(|_| !has_reasons) {
            row.reason.clone_from(&held.reason);
        }
        let is_changed = held.is_none_or(|held| held.status == Status::Pendente && *held != row);
        match held.map(|held| held.status) {
            Some(_) if is_changed => rewritten.push(id.to_string()),
            Some(status) if ![status, Status::Pendente].contains(&row.status) => contradicted.push(id.to_string()),
            _ => {}
        }
        of(records, &row.person);
        applied.count(records, &row.person, is_changed);
        if is_changed {
            records.adjustments.insert(*id, row);
        }
    }
    applied.remarks.extend(naming(rewritten, |names| text!(file_requests_rewritten, names)));
    applied.remarks.extend(naming(contradicted, |names| text!(file_requests_contradicted, names)));
    applied
}
