//! The files that have been loaded, and the periods that they cover.

use ponto_attendance::{Period, PersonKey};
use rusqlite::params;

use super::{Reader, Result, Writer};

/// A file's content, and how its last load went. A content that is new has no rows yet.
pub struct KnownFile {
    pub id: u32,
    pub rows: u32,
    pub set_aside: u32,
    pub not_punches: u32,
}

impl Reader<'_> {
    /// From the first day that any file of punches has to the last.
    pub fn period(&self) -> Result<Option<Period>> {
        let sql = "SELECT min(first_day), max(last_day) FROM file_periods HAVING count(*) > 0";
        Ok(self.rows(sql, [], |row| Ok(row.get(0)?..=row.get(1)?))?.pop())
    }

    pub fn periods_of_file(&self, file: u32) -> Result<Vec<Period>> {
        self.rows("SELECT first_day, last_day FROM file_periods WHERE file = ?", [file], |row| {
            Ok(row.get(0)?..=row.get(1)?)
        })
    }

    /// When a punch of this person would have reached the store.
    pub fn collected_periods(&self, person: PersonKey, within: &Period) -> Result<Vec<Period>> {
        self.rows(
            include_str!("../../queries/collected_periods.sql"),
            params![person.0, within.start(), within.end()],
            |row| Ok(row.get(0)?..=row.get(1)?),
        )
    }
}

impl Writer<'_> {
    pub fn register_file(&self, sha256: &str, path: &str) -> Result<KnownFile> {
        self.execute("INSERT INTO files (sha256, path) VALUES (?, ?) ON CONFLICT DO NOTHING", [sha256, path])?;
        let mut known =
            self.connection.prepare_cached("SELECT id, rows, set_aside, other FROM files WHERE sha256 = ?")?;
        Ok(known.query_row([sha256], |row| {
            Ok(KnownFile { id: row.get(0)?, rows: row.get(1)?, set_aside: row.get(2)?, not_punches: row.get(3)? })
        })?)
    }

    pub fn finish_file(&self, file: &KnownFile) -> Result<()> {
        self.execute(
            "UPDATE files SET rows = ?, set_aside = ?, other = ? WHERE id = ?",
            [file.rows, file.set_aside, file.not_punches, file.id],
        )
        .map(drop)
    }

    /// Replaces the file's periods, and adds to its people.
    pub fn set_coverage(
        &self,
        file: u32,
        periods: &[Period],
        people: impl IntoIterator<Item = PersonKey>,
    ) -> Result<()> {
        self.execute("DELETE FROM file_periods WHERE file = ?", [file])?;
        for period in periods {
            self.execute("INSERT INTO file_periods VALUES (?, ?, ?)", params![file, period.start(), period.end()])?;
        }
        let mut insert = self.connection.prepare_cached("INSERT OR IGNORE INTO file_people VALUES (?, ?)")?;
        Ok(people.into_iter().try_for_each(|person| insert.execute([file, person.0]).map(drop))?)
    }
}
