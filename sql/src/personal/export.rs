//! A table as one file, for other programs.

use std::{io::Write, path::Path};

use ponto_attendance::Month;
use ponto_governance::{AGGREGATES, Table, Value};
use ponto_text::{Error, Result};

use super::{
    formats::{Batch, Cell, Columns, Lines, frame_of, parquet_writer},
    rows::Source,
};
use crate::Aggregates;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Parquet,
    Csv,
}

impl Format {
    /// The first line. Without the byte order mark, Excel garbles accents.
    pub fn csv_headings(table: &Table) -> String {
        let names: Vec<&str> = table.columns.iter().map(|column| column.name).collect();
        format!("\u{feff}{}\n", names.join(","))
    }
}

impl Source<'_> {
    /// Holds a month in memory at a time. `path` is what a failure calls `out`.
    pub fn export(
        &mut self,
        table: &'static Table,
        aggregates: &Aggregates,
        format: Format,
        (mut out, path): (impl Write, &Path),
    ) -> Result<()> {
        let parts = self.parts(table)?.into_iter().map(|(month, _)| month);
        if format == Format::Csv {
            out.write_all(Format::csv_headings(table).as_bytes()).map_err(Error::io("write", path))?;
            for month in parts {
                let batches = self.batches::<Lines>(table, month, aggregates)?;
                batches.into_iter().try_for_each(|it| out.write_all(&it.bytes())).map_err(Error::io("write", path))?;
            }
            return Ok(());
        }
        let unwritten = |cause| Error::io("write", path)(std::io::Error::other(cause));
        let mut writer =
            frame_of(table, Vec::new()).and_then(|empty| parquet_writer(out, &empty)).map_err(unwritten)?;
        for month in parts {
            let batches = self.batches::<Columns>(table, month, aggregates)?;
            frame_of(table, batches).and_then(|frame| writer.write_batch(&frame)).map_err(unwritten)?;
        }
        writer.finish().map(drop).map_err(unwritten)
    }

    fn batches<B: Batch>(
        &mut self,
        table: &'static Table,
        month: Option<Month>,
        aggregates: &Aggregates,
    ) -> Result<Vec<B>> {
        if table.is_personal() {
            return Ok(self.rows(&[table], month)?.remove(0));
        }
        let mut batch = B::new(&AGGREGATES, aggregates.rows.len());
        for row in &aggregates.rows {
            batch.push(row.iter().map(|value| match value {
                Value::Text(text) => Cell::Text(Some(text)),
                Value::Int(number) => Cell::Int(Some(*number)),
                _ => Cell::Int(None),
            }));
        }
        Ok(vec![batch])
    }
}
