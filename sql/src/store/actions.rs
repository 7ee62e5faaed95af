//! Writes that wait for a person to confirm them. The store does not look inside one.

use chrono::{DateTime, Utc};
use rusqlite::params;

use super::{Reader, Result, Writer};

impl Reader<'_> {
    /// Each with its number, oldest first. Some may have expired.
    pub fn pending_actions(&self) -> Result<Vec<(i64, String)>> {
        self.rows("SELECT number, proposal FROM pending_actions ORDER BY number", [], |row| {
            Ok((row.get(0)?, row.get(1)?))
        })
    }
}

impl Writer<'_> {
    /// Gives its number, and drops those that have expired.
    pub fn add_pending_action(&self, proposal: &str, expires: DateTime<Utc>, now: DateTime<Utc>) -> Result<i64> {
        self.execute("DELETE FROM pending_actions WHERE expires <= ?", [now.timestamp()])?;
        self.value(
            "INSERT INTO pending_actions (expires, proposal) VALUES (?, ?) RETURNING number",
            params![expires.timestamp(), proposal],
        )
    }

    /// Says whether it was still there.
    pub fn remove_pending_action(&self, number: i64) -> Result<bool> {
        self.execute("DELETE FROM pending_actions WHERE number = ?", [number])
    }
}
