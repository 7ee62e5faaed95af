//! Which rules the store's totals follow.

use super::{Reader, Result, Writer};

#[derive(Debug, PartialEq, Eq)]
pub struct StoredRules {
    pub json: String,
    /// Of the code that applied them.
    pub version: u32,
    /// Whether ponto.toml had anything in it.
    pub had_settings: bool,
}

impl Reader<'_> {
    /// Nothing, until the first load.
    pub fn rules(&self) -> Result<Option<StoredRules>> {
        let sql = "SELECT rules, rules_version, had_settings IS TRUE FROM store WHERE rules IS NOT NULL";
        let read = |row: &rusqlite::Row| {
            Ok(StoredRules { json: row.get(0)?, version: row.get(1)?, had_settings: row.get(2)? })
        };
        Ok(self.rows(sql, [], read)?.pop())
    }
}

impl Writer<'_> {
    pub fn set_rules(&self, StoredRules { json, version, had_settings }: &StoredRules) -> Result<()> {
        self.execute("UPDATE store SET rules = ?, rules_version = ?, had_settings = ?", (json, version, had_settings))
            .map(drop)
    }
}
