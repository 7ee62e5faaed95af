//! Whether a file is whole.

use super::{Reader, Result, closings::closed_day, damaged, days::month_of, packing::unpack_days};

impl Reader<'_> {
    /// For the store or the log of queries. SQLite checks its own structure, but not what is inside a long value.
    pub fn check_integrity(&self) -> Result<()> {
        let is_sound = self.value::<String>("PRAGMA integrity_check(1)", [])? == "ok"
            && self.value("SELECT NOT EXISTS (SELECT 1 FROM audit WHERE NOT json_valid(detail))", [])?;
        if is_sound { Ok(()) } else { Err(damaged().into()) }
    }

    /// Also reads every person, punch and closed day.
    pub fn check_store(&self) -> Result<()> {
        self.check_integrity()?;
        self.read_people(&Default::default())?;
        self.closings()?;
        self.rows("SELECT * FROM closed_days", [], |row| closed_day(row).map(drop))?;
        let unpack = |row: &rusqlite::Row| {
            let month = month_of(row.get(0)?);
            unpack_days(row.get_ref(1)?.as_blob()?, month, &month.period(1), &mut Vec::new()).ok_or_else(damaged)
        };
        self.rows("SELECT key, days FROM timesheets", [], unpack).map(drop)
    }
}
