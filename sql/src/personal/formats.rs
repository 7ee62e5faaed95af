//! Rows as Parquet, and as CSV.

use std::io::Write;

use chrono::{DateTime, NaiveDate};
use polars_core::prelude::{
    BooleanChunkedBuilder, ChunkedBuilder, Column, DataFrame, Int32Type, Int64Type, IntoColumn, IntoSeries,
    PolarsResult, PrimitiveChunkedBuilder, StringChunkedBuilder,
};
use polars_io::prelude::{BatchedWriter, ParquetCompression, ParquetWriter};
use ponto_governance::{Table, Type};
use ponto_text::as_spreadsheet_text;

/// Nothing is a NULL.
#[derive(Clone, Copy)]
pub(super) enum Cell<'a> {
    Bool(bool),
    Int(Option<i64>),
    Text(Option<&'a str>),
    Date(Option<NaiveDate>),
}

/// Some of a table's rows. Each has a cell of the right type for each of the catalogue's columns.
pub(super) trait Batch: Send {
    fn new(table: &'static Table, capacity: usize) -> Self;

    fn push<'a>(&mut self, row: impl IntoIterator<Item = Cell<'a>>);
}

pub(super) struct Columns(Vec<Builder>);

enum Builder {
    Bool(BooleanChunkedBuilder),
    Int(PrimitiveChunkedBuilder<Int64Type>),
    Text(StringChunkedBuilder),
    /// In days since 1970.
    Date(PrimitiveChunkedBuilder<Int32Type>),
}

impl Batch for Columns {
    fn new(table: &'static Table, capacity: usize) -> Self {
        let builders = table.columns.iter().map(|column| match column.ty {
            Type::Bool => Builder::Bool(BooleanChunkedBuilder::new(column.name.into(), capacity)),
            Type::Int => Builder::Int(PrimitiveChunkedBuilder::new(column.name.into(), capacity)),
            Type::Date => Builder::Date(PrimitiveChunkedBuilder::new(column.name.into(), capacity)),
            _ => Builder::Text(StringChunkedBuilder::new(column.name.into(), capacity)),
        });
        Self(builders.collect())
    }

    fn push<'a>(&mut self, row: impl IntoIterator<Item = Cell<'a>>) {
        let since_1970 = |date: NaiveDate| (date - DateTime::UNIX_EPOCH.date_naive()).num_days() as i32;
        for pair in self.0.iter_mut().zip(row) {
            match pair {
                (Builder::Bool(column), Cell::Bool(truth)) => column.append_value(truth),
                (Builder::Int(column), Cell::Int(number)) => column.append_option(number),
                (Builder::Text(column), Cell::Text(text)) => column.append_option(text),
                (Builder::Date(column), Cell::Date(date)) => column.append_option(date.map(since_1970)),
                // The column comes out short, which `frame` refuses.
                _ => {}
            }
        }
    }
}

impl Columns {
    fn frame(self) -> PolarsResult<DataFrame> {
        let columns = self.0.into_iter().map(|builder| match builder {
            Builder::Bool(column) => column.finish().into_series(),
            Builder::Int(column) => column.finish().into_series(),
            Builder::Text(column) => column.finish().into_series(),
            Builder::Date(column) => column.finish().into_date().into_series(),
        });
        DataFrame::new_infer_height(columns.map(IntoColumn::into_column).collect::<Vec<Column>>())
    }
}

/// All of them as one.
pub(super) fn frame_of(table: &'static Table, batches: Vec<Columns>) -> PolarsResult<DataFrame> {
    let mut whole = Columns::new(table, 0).frame()?;
    for batch in batches {
        whole.vstack_mut_owned(batch.frame()?)?;
    }
    whole.rechunk_mut_par();
    Ok(whole)
}

/// `like` gives the columns. Snappy is what every reader has.
pub(super) fn parquet_writer<W: Write>(out: W, like: &DataFrame) -> PolarsResult<BatchedWriter<W>> {
    ParquetWriter::new(out).with_compression(ParquetCompression::Snappy).batched(like.schema())
}

pub(super) struct Lines(csv::Writer<Vec<u8>>);

impl Batch for Lines {
    fn new(_: &'static Table, _: usize) -> Self {
        Self(csv::Writer::from_writer(Vec::new()))
    }

    fn push<'a>(&mut self, row: impl IntoIterator<Item = Cell<'a>>) {
        let written = |cell| match cell {
            Cell::Bool(truth) => Some(truth.to_string()),
            Cell::Int(number) => number.map(|number| number.to_string()),
            Cell::Text(text) => text.map(as_spreadsheet_text),
            Cell::Date(date) => date.map(|date| date.to_string()),
        };
        // Writing to memory cannot fail.
        let _ = self.0.write_record(row.into_iter().map(|cell| written(cell).unwrap_or_default()));
    }
}

impl Lines {
    pub(super) fn bytes(self) -> Vec<u8> {
        self.0.into_inner().unwrap_or_default()
    }
}
