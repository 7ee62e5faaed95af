//! What the files that are not punches say, and what they come to together.
//!
//! The store keeps each file's [`Facts`] as JSON, so the names here are part of its format.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use chrono::{NaiveDate, Utc};
use indexmap::IndexMap;
use ponto_attendance::{
    Adjustment, Change, Leave, LeaveKind, Opening, PersonKey, Roster, StaffRow, Status,
    requests::{Fare, LeaveOpening, LeaveUnit},
};
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::{
    Reader, Result, Writer, adjustments,
    packing::{pack_change, pack_roster},
    people::{PEOPLE, staff_row},
    requests::leave_opening,
};

/// One file's rows, in its order. The text before each is a person's id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Facts {
    Staff {
        /// When it was loaded, which says what a row with no date is about.
        today: NaiveDate,
        /// Those that it has. It says nothing of the others.
        columns: Vec<String>,
        rows: Vec<(String, StaffRow)>,
        /// The ids of those whose `admissao` is no date. It says nothing of that either.
        vague_hires: BTreeSet<String>,
    },
    Leaves(Vec<(String, Leave)>),
    LeaveRemoved(String, LeaveKind, NaiveDate),
    Rosters(Vec<RosterRow>),
    Openings(Vec<(String, Opening)>),
    LeaveOpenings(Vec<(String, Vec<LeaveOpening>)>),
    Fares(Vec<Fare>),
    Adjustments {
        has_reasons: bool,
        rows: Vec<(i64, FileAdjustment)>,
    },
    /// All that format 1 had. It did not keep which file had said what.
    Whole(Records),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RosterRow {
    pub person: String,
    /// A date with no schedule goes back to their usual one.
    pub days: Vec<(NaiveDate, Option<String>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileAdjustment {
    pub person: String,
    pub date: NaiveDate,
    pub change: Change,
    pub reason: String,
    pub status: Status,
}

/// With no staff row, the person is not on the staff, and the rest waits until they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PersonRecords {
    pub staff_rows: Vec<StaffRow>,
    /// Not those that are approved requests.
    pub leaves: Vec<Leave>,
    pub openings: Vec<Opening>,
    pub leave_openings: Vec<LeaveOpening>,
    pub roster: Roster,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// By id, in the order in which they came.
    pub people: IndexMap<String, PersonRecords>,
    pub fares: BTreeMap<String, Fare>,
    pub adjustments: BTreeMap<i64, FileAdjustment>,
}

impl Reader<'_> {
    fn ids(&self) -> Result<Vec<(PersonKey, String)>> {
        self.rows("SELECT key, id FROM people ORDER BY key", [], |row| Ok((PersonKey(row.get(0)?), row.get(1)?)))
    }

    pub fn records(&self) -> Result<Records> {
        let mut people: IndexMap<PersonKey, (String, PersonRecords)> =
            self.ids()?.into_iter().map(|(key, id)| (key, (id, PersonRecords::default()))).collect();
        let rows = self.rows(include_str!("../../queries/people.sql"), [], |row| {
            Ok((PersonKey(row.get(0)?), staff_row(row)?, row.get(17)?))
        })?;
        for (key, row, _) in rows.into_iter().filter(|(.., is_withdrawn): &(_, _, bool)| !is_withdrawn) {
            people.entry(key).or_default().1.staff_rows.push(row);
        }
        for (key, leave, _) in self.leaves()?.into_iter().filter(|(.., request)| *request == 0) {
            people.entry(key).or_default().1.leaves.push(leave);
        }
        for (key, opening) in self.openings()? {
            people.entry(key).or_default().1.openings.push(opening);
        }
        for (key, roster) in self.rosters()? {
            people.entry(key).or_default().1.roster = roster;
        }
        let sql = "SELECT date, is_days, amount, person FROM leave_openings ORDER BY person, date, is_days";
        for (key, opening) in self.rows(sql, [], |row| Ok((PersonKey(row.get(3)?), leave_opening(row)?)))? {
            people.entry(key).or_default().1.leave_openings.push(opening);
        }
        let sql = format!("{} WHERE id NOT BETWEEN ? AND ?", adjustments::SELECT);
        let adjustments =
            self.rows(&sql, Adjustment::OWN_IDS.into_inner(), adjustments::adjustment)?.into_iter().map(|it| {
                let Adjustment { id, date, change, reason, status, .. } = it;
                let person = people.get(&it.person).map(|(id, _)| id.clone()).unwrap_or_default();
                (id, FileAdjustment { person, date, change, reason, status })
            });
        let (adjustments, fares) =
            (adjustments.collect(), self.fares()?.into_iter().map(|fare| (fare.id.clone(), fare)).collect());
        Ok(Records { people: people.into_values().collect(), fares, adjustments })
    }
}

impl Writer<'_> {
    /// Writes what differs from `before`, which is what [`Reader::records`] gave. A correction that was decided in Ponto stays.
    pub fn put_records(&mut self, before: &Records, after: &Records) -> Result<()> {
        let mut keys: HashMap<String, PersonKey> = self.ids()?.into_iter().map(|(key, id)| (id, key)).collect();
        let (nothing, mut gone) = (PersonRecords::default(), Vec::new());
        for id in after.people.keys().chain(before.people.keys().filter(|id| !after.people.contains_key(*id))) {
            if !keys.contains_key(id) {
                self.execute("INSERT INTO people (id) VALUES (?)", [id])?;
                keys.insert(id.clone(), PersonKey(self.connection.last_insert_rowid() as u32));
            }
            let [old, new] = [before, after].map(|records| records.people.get(id).unwrap_or(&nothing));
            if new.staff_rows.is_empty() && !old.staff_rows.is_empty() {
                gone.push((id, keys[id]));
            } else if new.staff_rows != old.staff_rows {
                if before.people.contains_key(id) {
                    self.execute("DELETE FROM postings WHERE person = ?", [keys[id].0])?;
                    self.execute("UPDATE people SET is_withdrawn = FALSE WHERE key = ?", [keys[id].0])?;
                }
                new.staff_rows.iter().try_for_each(|row| self.add_staff_row(keys[id], row))?;
            }
            self.put_beside_staff_rows(keys[id], old, new)?;
        }
        self.take_off_the_staff(&gone)?;
        if before.fares != after.fares {
            self.execute("DELETE FROM fares", [])?;
            for Fare { id, origem, destino, valor, companhia, data } in after.fares.values() {
                let row = params![id, origem, destino, (valor * 100.0).round() as i64, companhia, data];
                self.execute("INSERT INTO fares VALUES (?, ?, ?, ?, ?, ?)", row)?;
            }
        }
        for (id, _) in before.adjustments.iter().filter(|(id, old)| after.adjustments.get(id) != Some(old)) {
            self.execute("DELETE FROM adjustments WHERE id = ? AND justification IS NULL", [id])?;
        }
        for (id, it) in after.adjustments.iter().filter(|(id, new)| before.adjustments.get(id) != Some(new)) {
            let row = params![
                id,
                keys.get(&it.person).map(|key| key.0),
                it.date,
                pack_change(it.change),
                it.reason,
                it.status.name()
            ];
            let sql = "INSERT INTO adjustments (id, person, date, change, reason, status) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
            self.execute(sql, row)?;
        }
        if before.people == after.people { Ok(()) } else { PEOPLE.outdate(self) }
    }

    fn put_beside_staff_rows(&self, person: PersonKey, old: &PersonRecords, new: &PersonRecords) -> Result<()> {
        if new.leaves != old.leaves {
            self.execute("DELETE FROM leaves WHERE person = ? AND request = 0", [person.0])?;
            new.leaves.iter().try_for_each(|leave| self.add_leave(person, leave, 0))?;
        }
        if new.roster != old.roster {
            self.execute("DELETE FROM rosters WHERE person = ?", [person.0])?;
            if !new.roster.is_empty() {
                self.execute(
                    "INSERT INTO rosters VALUES (?, ?)",
                    params![person.0, pack_roster(person.0.into(), &new.roster)],
                )?;
            }
        }
        if new.openings != old.openings {
            self.execute("DELETE FROM openings WHERE person = ?", [person.0])?;
            for it in &new.openings {
                self.execute(
                    "INSERT INTO openings VALUES (?, ?, coalesce(?, ''), ?)",
                    params![person.0, it.date, it.expires, it.minutes],
                )?;
            }
        }
        if new.leave_openings != old.leave_openings {
            self.execute("DELETE FROM leave_openings WHERE person = ?", [person.0])?;
            for it in &new.leave_openings {
                let row = params![person.0, it.date, it.unit == LeaveUnit::Dias, it.amount];
                self.execute("INSERT INTO leave_openings VALUES (?, ?, ?, ?)", row)?;
            }
        }
        Ok(())
    }

    /// Someone who has been paid, or has asked for anything, stays as withdrawn. The id may come to be another's, so no token lasts.
    fn take_off_the_staff(&self, people: &[(&String, PersonKey)]) -> Result<()> {
        if people.is_empty() {
            return Ok(());
        }
        let sql = "SELECT key & 0xffffffff FROM closed_periods UNION SELECT person FROM requests \
            UNION SELECT person FROM adjustments WHERE justification IS NOT NULL OR id BETWEEN ? AND ?";
        let with_history: HashSet<u32> =
            self.rows(sql, Adjustment::OWN_IDS.into_inner(), |row| row.get(0))?.into_iter().collect();
        for (id, key) in people {
            match with_history.contains(&key.0) {
                true => self.execute("UPDATE people SET is_withdrawn = TRUE WHERE key = ?", [key.0])?,
                false => self.execute("DELETE FROM postings WHERE person = ?", [key.0])?,
            };
            self.execute(
                "UPDATE tokens SET revoked = ? WHERE person = ? AND revoked IS NULL",
                params![Utc::now(), id],
            )?;
        }
        Ok(())
    }
}
