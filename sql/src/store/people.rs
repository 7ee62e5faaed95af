//! People, with their staff rows, leave, rosters and opening balances.

use std::sync::Arc;

use ponto_attendance::{Half, Leave, LeaveKind, Opening, Person, PersonKey, Roster, Rules, StaffRow};
use rusqlite::{Row, params};

use super::{Reader, Result, Writer, damaged, named, packing::unpack_roster, shared::Shared};

/// In the order of their numbers in the store.
const HALVES: [Option<Half>; 3] = [None, Some(Half::Manha), Some(Half::Tarde)];

pub(super) static PEOPLE: Shared<Vec<Person>> = Shared::new("people_edition");

/// Everyone, in order of key.
pub type People = Arc<Vec<Person>>;

pub(super) fn staff_row(row: &Row) -> rusqlite::Result<StaffRow> {
    Ok(StaffRow {
        since: row.get(2)?,
        name: row.get(3)?,
        team: row.get(4)?,
        title: row.get(5)?,
        manager_id: row.get(6)?,
        email: row.get(7)?,
        cpf: row.get(8)?,
        pis: row.get(9)?,
        badge: row.get(10)?,
        schedule: row.get(11)?,
        hired: row.get(12)?,
        left: row.get(13)?,
        contract: row.get(14)?,
        weekly_minutes: row.get(15)?,
        city: row.get(16)?,
        site: row.get(18)?,
        agreement: row.get(19)?,
    })
}

fn leave(row: &Row) -> rusqlite::Result<Leave> {
    Ok(Leave {
        kind: named(row, 2, &LeaveKind::ALL, LeaveKind::name)?,
        days: row.get(1)?..=row.get(3)?,
        half: HALVES.get(usize::from(row.get::<_, u8>(5)?)).copied().flatten(),
        country: row.get(4)?,
        sold: row.get(7)?,
    })
}

impl Reader<'_> {
    pub fn people(&self, rules: &Arc<Rules>) -> Result<People> {
        let is_under_them = |people: &Vec<Person>| people.first().is_none_or(|person| person.rules == *rules);
        PEOPLE.get(self, is_under_them, || self.read_people(rules))
    }

    pub(super) fn read_people(&self, rules: &Arc<Rules>) -> Result<Vec<Person>> {
        let mut people: Vec<Person> = Vec::new();
        self.rows(include_str!("../../queries/people.sql"), [], |row| {
            let key = PersonKey(row.get(0)?);
            match people.last_mut().filter(|person| person.key == key) {
                Some(person) => person.push(staff_row(row)?),
                None => {
                    let mut person = Person::new(key, row.get(1)?, staff_row(row)?, Arc::clone(rules));
                    person.is_withdrawn = row.get(17)?;
                    people.push(person);
                }
            }
            Ok(())
        })?;
        for (key, leave, _) in self.leaves()? {
            if let Ok(index) = people.binary_search_by_key(&key, |person| person.key) {
                people[index].leaves.push(leave);
            }
        }
        for (key, opening) in self.openings()? {
            if let Ok(index) = people.binary_search_by_key(&key, |person| person.key) {
                people[index].openings.push(opening);
            }
        }
        for (key, roster) in self.rosters()? {
            if let Ok(index) = people.binary_search_by_key(&key, |person| person.key) {
                people[index].roster = roster;
            }
        }
        Ok(people)
    }

    /// Each with the approved request that it is, or 0.
    pub(super) fn leaves(&self) -> Result<Vec<(PersonKey, Leave, i64)>> {
        let sql = "SELECT * FROM leaves ORDER BY person, first_day, kind, request";
        self.rows(sql, [], |row| Ok((PersonKey(row.get(0)?), leave(row)?, row.get(6)?)))
    }

    /// Those that are no approved request, in order.
    pub fn loaded_leaves(&self, person: PersonKey) -> Result<Vec<Leave>> {
        self.rows("SELECT * FROM leaves WHERE person = ? AND request = 0", [person.0], leave)
    }

    pub(super) fn rosters(&self) -> Result<Vec<(PersonKey, Roster)>> {
        self.rows("SELECT person, days FROM rosters", [], |row| {
            Ok((PersonKey(row.get(0)?), unpack_roster(row.get(0)?, row.get_ref(1)?.as_blob()?).ok_or_else(damaged)?))
        })
    }

    pub(super) fn openings(&self) -> Result<Vec<(PersonKey, Opening)>> {
        let sql = "SELECT person, date, nullif(expires, ''), minutes FROM openings ORDER BY person, date, expires";
        self.rows(sql, [], |row| {
            Ok((PersonKey(row.get(0)?), Opening { date: row.get(1)?, expires: row.get(2)?, minutes: row.get(3)? }))
        })
    }
}

impl Writer<'_> {
    pub(super) fn add_leave(
        &self,
        person: PersonKey,
        Leave { kind, days, half, country, sold }: &Leave,
        request: i64,
    ) -> Result<()> {
        let half = HALVES.iter().position(|it| it == half).unwrap_or_default() as u8;
        let row = params![person.0, days.start(), kind.name(), days.end(), country, half, request, sold];
        self.execute("INSERT INTO leaves VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row).map(drop)
    }

    pub(super) fn add_staff_row(&self, person: PersonKey, it: &StaffRow) -> Result<()> {
        #[rustfmt::skip]
        let row = params![
            person.0, it.since, it.name, it.team, it.title, it.manager_id, it.email, it.cpf, it.pis, it.badge, it.schedule,
            it.hired, it.left, it.contract, it.weekly_minutes, it.city, it.site, it.agreement,
        ];
        self.execute(
            "INSERT INTO postings VALUES (?, coalesce(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            row,
        )
        .map(drop)
    }
}
