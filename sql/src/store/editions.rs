//! Numbers that change whenever some days or people may have, so that a copy of them knows when it is behind.

use ponto_attendance::Month;

use super::{Reader, Result, Writer};

impl Reader<'_> {
    pub(crate) fn edition_of(&self, month: Month) -> Result<i64> {
        let sql = "SELECT edition FROM month_editions WHERE month <= ? ORDER BY month DESC LIMIT 1";
        Ok(self.rows(sql, [month.0], |row| row.get(0))?.pop().unwrap_or(0))
    }

    /// The same for as long as the people, and their days up to the month's end, are.
    pub fn state_through(&self, month: Month) -> Result<String> {
        Ok(format!("{:?}", (self.store_id()?, self.edition_of(month)?, self.edition_of_people()?, self.rules()?)))
    }

    pub(crate) fn edition_of_people(&self) -> Result<i64> {
        self.value("SELECT people_edition FROM store", [])
    }
}

impl Writer<'_> {
    /// Later months too: each takes its hour bank and its last punch from the one before.
    pub(super) fn outdate_from(&self, month: Month) -> Result<()> {
        self.execute("DELETE FROM month_editions WHERE month >= ?", [month.0])?;
        self.execute("INSERT INTO month_editions VALUES (?, random())", [month.0]).map(drop)
    }
}
