//! Punches that wait for their person to be added.

use chrono::NaiveDate;
use ponto_attendance::{Period, Reading};
use rusqlite::params;
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Reader, Result, Writer,
    packing::{READING_BYTES, pack_reading, unpack_readings},
};

pub struct Unmatched {
    /// What the file calls the person, a tab between its columns.
    pub names: String,
    /// It is a number on a clock, never an id or a name.
    pub is_badge: bool,
    pub date: NaiveDate,
    pub reading: Reading,
}

/// The punches of one badge or name that matches nobody, or several people.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct UnmatchedBadge {
    pub cracha: String,
    pub batidas: u32,
    pub primeira: NaiveDate,
    pub ultima: NaiveDate,
}

impl Reader<'_> {
    /// Most punches first.
    pub fn unmatched_badges(&self, within: Option<&Period>) -> Result<Vec<UnmatchedBadge>> {
        let sql = "SELECT replace(names, char(9), ' / '), count(*), min(date), max(date) FROM unmatched \
            WHERE ?1 IS NULL OR date BETWEEN ?1 AND ?2 GROUP BY 1 ORDER BY 2 DESC, 1";
        self.rows(sql, [within.map(Period::start), within.map(Period::end)], |row| {
            Ok(UnmatchedBadge { cracha: row.get(0)?, batidas: row.get(1)?, primeira: row.get(2)?, ultima: row.get(3)? })
        })
    }

    /// Each `names` that has punches waiting, and whether it is a badge.
    pub fn unmatched_names(&self) -> Result<Vec<(String, bool)>> {
        self.rows("SELECT DISTINCT names, is_badge FROM unmatched", [], |row| Ok((row.get(0)?, row.get(1)?)))
    }
}

impl Writer<'_> {
    pub fn keep_unmatched(&self, Unmatched { names, is_badge, date, reading }: &Unmatched) -> Result<()> {
        let row = params![names, is_badge, date, &pack_reading(*reading)[..READING_BYTES], reading.file];
        self.execute("INSERT OR IGNORE INTO unmatched VALUES (?, ?, ?, ?, ?)", row).map(drop)
    }

    /// Removes them from the store.
    pub fn take_unmatched(&self, names: &str, is_badge: bool) -> Result<Vec<Unmatched>> {
        let sql = "DELETE FROM unmatched WHERE names = ? AND is_badge = ? RETURNING date, reading, file";
        let taken = self.rows(sql, params![names, is_badge], |row| {
            let (date, file) = (row.get(0)?, row.get(2)?);
            let packed = [row.get_ref(1)?.as_blob()?, &[0; 3]].concat();
            let with_file =
                |reading| Unmatched { names: names.to_owned(), is_badge, date, reading: Reading { file, ..reading } };
            Ok(unpack_readings(&packed).pop().map(with_file))
        })?;
        Ok(taken.into_iter().flatten().collect())
    }
}
