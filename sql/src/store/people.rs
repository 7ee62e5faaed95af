//! People, with their staff rows, leave and opening balances.

use std::{cell::RefCell, sync::Arc};

use ponto_attendance::{Half, Leave, LeaveKind, Opening, Origin, Person, PersonKey, Rules, StaffRow};
use rusqlite::params;

use super::{Reader, Result, Writer, named, packing::pack_origin};

/// In the order of their numbers in the store.
const HALVES: [Option<Half>; 3] = [None, Some(Half::Manha), Some(Half::Tarde)];

pub(super) type Remembered = RefCell<Option<People>>;

/// Everyone, in order of key.
pub type People = Arc<Vec<Person>>;

impl Reader<'_> {
    /// Nearly every call needs them all, and reading ten thousand takes longer than the rest of it.
    pub fn people(&self, rules: &Arc<Rules>) -> Result<People> {
        let is_under_them = |people: &People| people.first().is_some_and(|person| person.rules == *rules);
        let remembered = self.people.and_then(|people| people.take()).filter(is_under_them);
        let people = remembered.map_or_else(|| self.read_people(rules).map(Arc::new), Ok)?;
        self.people.map(|remembered| remembered.replace(Some(Arc::clone(&people))));
        Ok(people)
    }

    pub(super) fn read_people(&self, rules: &Arc<Rules>) -> Result<Vec<Person>> {
        let mut people: Vec<Person> = Vec::new();
        self.rows(include_str!("../../queries/people.sql"), [], |row| {
            let key = PersonKey(row.get(0)?);
            let staff_row = StaffRow {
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
            };
            match people.last_mut().filter(|person| person.key == key) {
                Some(person) => person.push(staff_row),
                None => people.push(Person::new(key, row.get(1)?, staff_row, Arc::clone(rules))),
            }
            Ok(())
        })?;
        self.rows("SELECT * FROM leaves ORDER BY person, first_day, kind, request", [], |row| {
            let leave = Leave {
                kind: named(row, 2, &LeaveKind::ALL, LeaveKind::name)?,
                days: row.get(1)?..=row.get(3)?,
                half: HALVES.get(usize::from(row.get::<_, u8>(6)?)).copied().flatten(),
                country: row.get(4)?,
            };
            if let Ok(index) = people.binary_search_by_key(&PersonKey(row.get(0)?), |person| person.key) {
                people[index].leaves.push(leave);
            }
            Ok(())
        })?;
        self.rows(
            "SELECT person, date, nullif(expires, ''), minutes FROM openings ORDER BY person, date, expires",
            [],
            |row| {
                if let Ok(index) = people.binary_search_by_key(&PersonKey(row.get(0)?), |person| person.key) {
                    people[index].openings.push(Opening {
                        date: row.get(1)?,
                        expires: row.get(2)?,
                        minutes: row.get(3)?,
                    });
                }
                Ok(())
            },
        )?;
        Ok(people)
    }
}

impl Writer<'_> {
    /// Adds a leave, or replaces the one of that kind and first day. Says whether that changed anything.
    pub fn put_leave(&self, person: PersonKey, leave: &Leave, origin: Origin) -> Result<bool> {
        self.put_leave_of(0, person, leave, origin)
    }

    pub(super) fn put_leave_of(&self, request: i64, person: PersonKey, leave: &Leave, origin: Origin) -> Result<bool> {
        let Leave { kind, days, half, country } = leave;
        let half = HALVES.iter().position(|it| it == half).unwrap_or_default() as u8;
        let row = params![person.0, days.start(), kind.name(), days.end(), country, pack_origin(origin), half, request];
        self.execute(include_str!("../../queries/put_leave.sql"), row)
    }

    /// Adds an opening balance, or replaces the one of that date and expiry. Says whether that changed anything.
    pub fn put_opening(&self, person: PersonKey, opening: Opening, origin: Origin) -> Result<bool> {
        let row = params![person.0, opening.date, opening.expires, opening.minutes, pack_origin(origin)];
        self.execute(include_str!("../../queries/put_opening.sql"), row)
    }

    /// Adds the person if they are new, and replaces all their staff rows.
    pub fn put_person(&self, id: &str, staff_rows: &[StaffRow]) -> Result<()> {
        self.execute("INSERT INTO people (id) VALUES (?) ON CONFLICT DO NOTHING", [id])?;
        let key: u32 = self.value("SELECT key FROM people WHERE id = ?", [id])?;
        self.execute("DELETE FROM postings WHERE person = ?", [key])?;
        for StaffRow {
            since,
            name,
            team,
            title,
            manager_id,
            email,
            cpf,
            pis,
            badge,
            schedule,
            hired,
            left,
            contract,
            weekly_minutes,
            city,
        } in staff_rows
        {
            let row = params![
                key,
                since,
                name,
                team,
                title,
                manager_id,
                email,
                cpf,
                pis,
                badge,
                schedule,
                hired,
                left,
                contract,
                weekly_minutes,
                city
            ];
            self.execute(
                "INSERT INTO postings VALUES (?, coalesce(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                row,
            )?;
        }
        Ok(())
    }
}
