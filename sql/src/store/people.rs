//! People and their postings.

use ponto_attendance::{Person, PersonKey, Posting, Schedule};
use rusqlite::params;

use super::{Reader, Result, Writer, named};

impl Reader<'_> {
    /// Everyone, in order of key.
    pub fn people(&self) -> Result<Vec<Person>> {
        let mut people: Vec<Person> = Vec::new();
        self.rows(include_str!("../../queries/people.sql"), [], |row| {
            let key = PersonKey(row.get(0)?);
            let posting = Posting {
                since: row.get(2)?,
                name: row.get(3)?,
                team: row.get(4)?,
                title: row.get(5)?,
                manager_id: row.get(6)?,
                email: row.get(7)?,
                cpf: row.get(8)?,
                pis: row.get(9)?,
                badge: row.get(10)?,
                schedule: named(row, 11, &Schedule::ALL, Schedule::name)?,
                hired: row.get(12)?,
                left: row.get(13)?,
            };
            match people.last_mut().filter(|person| person.key == key) {
                Some(person) => person.push(posting),
                None => people.push(Person::new(key, row.get(1)?, posting)),
            }
            Ok(())
        })?;
        Ok(people)
    }
}

impl Writer<'_> {
    /// Adds the person if they are new, and replaces all their postings.
    pub fn put_person(&self, id: &str, postings: &[Posting]) -> Result<()> {
        self.execute("INSERT INTO people (id) VALUES (?) ON CONFLICT DO NOTHING", [id])?;
        let key: u32 = self.value("SELECT key FROM people WHERE id = ?", [id])?;
        self.execute("DELETE FROM postings WHERE person = ?", [key])?;
        for Posting { since, name, team, title, manager_id, email, cpf, pis, badge, schedule, hired, left } in postings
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
                schedule.name(),
                hired,
                left
            ];
            self.execute("INSERT INTO postings VALUES (?, coalesce(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)?;
        }
        Ok(())
    }
}
