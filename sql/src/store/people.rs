//! People and their postings.

use ponto_attendance::{Origin, Person, PersonKey, Posting, Schedule};
use rusqlite::params;

use super::{Reader, Result, Writer, named, pack_origin};

impl Reader<'_> {
    pub fn headcount(&self) -> Result<u32> {
        self.value("SELECT count(*) FROM people", [])
    }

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
    /// Adds or replaces the person's posting of that date, and says whether that changed anything.
    pub fn put_posting(&self, id: &str, posting: &Posting, origin: Origin) -> Result<bool> {
        self.execute("INSERT INTO people (id) VALUES (?) ON CONFLICT DO NOTHING", [id])?;
        let key: u32 = self.value("SELECT key FROM people WHERE id = ?", [id])?;
        let Posting { since, name, team, title, manager_id, email, cpf, pis, badge, schedule, hired, left } = posting;
        let (origin, schedule) = (pack_origin(origin), schedule.name());
        let row =
            params![key, since, origin, name, team, title, manager_id, email, cpf, pis, badge, schedule, hired, left];
        self.execute(include_str!("../../queries/put_posting.sql"), row)
    }
}
