//! Whether a file is whole.

use ponto_attendance::PersonKey;

use super::{
    Reader, Result,
    closed_days::PackedDays,
    damaged,
    error::Damage,
    packing::{each_entry, unpack_bank, unpack_parts},
};

impl Reader<'_> {
    /// For the store or the log of queries. SQLite checks its own structure, but not what is inside a long value.
    pub fn check_integrity(&self) -> Result<()> {
        let is_sound = self.value::<String>("PRAGMA integrity_check(1)", [])? == "ok"
            && self.value("SELECT NOT EXISTS (SELECT 1 FROM audit WHERE NOT json_valid(detail))", [])?;
        if is_sound { Ok(()) } else { Err(damaged().into()) }
    }

    /// Also reads every person, file, punch, total, bank and closed day.
    pub fn check_store(&self) -> Result<()> {
        self.check_integrity()?;
        self.read_people(&Default::default())?;
        self.closings()?;
        self.read_files()?;
        for file in self.rows("SELECT id FROM files WHERE facts IS NOT NULL", [], |row| row.get(0))? {
            self.facts(file)?;
        }
        self.check_rows("punches", "key, parts", |key, row| {
            let parts = row.get_ref(1)?.as_blob()?;
            Ok(unpack_parts(key, parts, |part| each_entry(&part.entries, (1, 31), |_, _| Some(()))).is_some())
        })?;
        self.check_rows("closed_periods", "*", |key, row| Ok(PackedDays::of(row)?.unpack(key).is_ok()))?;
        self.months()?.iter().try_for_each(|month| self.check_totals(*month))?;
        for month in self.closings()?.keys() {
            let sql = "SELECT person FROM closed_banks WHERE month = ?";
            for person in self.rows(sql, [month.to_string()], |row| row.get(0))? {
                self.closed_bank(*month, PersonKey(person))?;
            }
        }
        self.check_rows("person_months", "month << 32 | person, bank", |key, row| {
            Ok(row.get_ref(1)?.as_blob_or_null()?.is_none_or(|bank| unpack_bank(key, bank).is_some()))
        })
    }

    /// `columns` start with a key.
    fn check_rows(
        &self,
        table: &'static str,
        columns: &str,
        is_whole: impl Fn(i64, &rusqlite::Row) -> rusqlite::Result<bool>,
    ) -> Result<()> {
        let mut select = self.connection.prepare(&format!("SELECT {columns} FROM {table}"))?;
        for row in select.query_map([], |row| Ok((row.get(0)?, is_whole(row.get(0)?, row)?)))? {
            if let (key, false) = row? {
                return Err(Damage { table, key }.into());
            }
        }
        Ok(())
    }
}
