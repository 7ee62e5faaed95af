//! Whether a file is whole.

use super::{
    Reader, Result,
    closings::closed_days,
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

    /// Also reads every person, file, punch, bank and closed day.
    pub fn check_store(&self) -> Result<()> {
        self.check_integrity()?;
        self.read_people(&Default::default())?;
        self.closings()?;
        self.read_files()?;
        for file in self.rows("SELECT id FROM files WHERE facts IS NOT NULL", [], |row| row.get(0))? {
            self.facts(file)?;
        }
        self.check_rows("punches", "key, parts, NULL", |key, parts, _| {
            unpack_parts(key, parts, |part| each_entry(&part.entries, (1, 31), |_, _| Some(())))
        })?;
        self.check_rows("closed_periods", "*", |key, days, explanations| {
            closed_days(key, days, explanations).ok().map(drop)
        })?;
        self.check_rows("person_months", "month << 32 | person, NULL, bank", |key, _, bank| {
            bank.map_or(Some(()), |bank| unpack_bank(key, bank).map(drop))
        })
    }

    /// `columns` are a key and two BLOBs.
    fn check_rows(
        &self,
        table: &'static str,
        columns: &str,
        unpack: impl Fn(i64, &[u8], Option<&[u8]>) -> Option<()>,
    ) -> Result<()> {
        let mut select = self.connection.prepare(&format!("SELECT {columns} FROM {table}"))?;
        let checked = select.query_map([], |row| {
            let (key, first, second) =
                (row.get(0)?, row.get_ref(1)?.as_blob_or_null()?, row.get_ref(2)?.as_blob_or_null()?);
            Ok(unpack(key, first.unwrap_or_default(), second).ok_or(Damage { table, key }))
        })?;
        for row in checked {
            row??;
        }
        Ok(())
    }
}
