//! A bounded run of a file's rows, parsed by polars into columns of text.

use std::{
    io::{self, Cursor, Read},
    sync::Arc,
};

use memchr::{memchr_iter, memchr2};
use polars::prelude::{CsvParseOptions, CsvReadOptions, DataType, Field, Schema, SerReader, StringChunked};
use ponto_text::{Error, Result, Text, fail, text};

use super::{Input, records::MAX_RECORD_BYTES};
use crate::bad_row::BadRow;

const CHUNK_BYTES: usize = 2 << 20;

pub(crate) struct Chunks<'a> {
    input: &'a Input,
    reader: Box<dyn Read + Send>,
    /// Read, but not yet framed.
    pending: Vec<u8>,
    header_line: Vec<u8>,
    next_line: u32,
    is_at_end: bool,
}

#[derive(Default)]
pub(crate) struct Chunk {
    columns: Vec<(&'static str, StringChunked)>,
    /// The well-formed records, a newline after each.
    text: Vec<u8>,
    /// Each record's line in the file, and where it ends in `text`.
    records: Vec<(u32, usize)>,
    /// The records that are not well-formed.
    pub(crate) malformed: Vec<BadRow>,
    /// How much of the file it took.
    pub(crate) bytes: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    chunk: &'a Chunk,
    pub(crate) index: usize,
}

impl Input {
    pub(crate) fn chunks(&self) -> Result<Chunks<'_>> {
        let open = || -> io::Result<_> {
            let (mut reader, mut head) = (self.text.open()?, vec![0; self.header.span.end]);
            reader.read_exact(&mut head)?;
            Ok((reader, head))
        };
        let (reader, head) = open().map_err(Error::io("read", &self.path))?;
        let header = &head[self.header.span.start..];
        Ok(Chunks {
            input: self,
            reader: Box::new(reader),
            pending: Vec::new(),
            header_line: self.header.dialect.line(header).0.to_vec(),
            next_line: self.header.line + memchr_iter(self.header.dialect.line_end, header).count() as u32,
            is_at_end: false,
        })
    }
}

impl Iterator for Chunks<'_> {
    type Item = Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        (!self.is_at_end).then(|| self.read())
    }
}

impl Chunks<'_> {
    fn read(&mut self) -> Result<Chunk> {
        let mut pending = std::mem::take(&mut self.pending);
        pending.reserve(CHUNK_BYTES);
        let read = self.reader.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut pending);
        self.is_at_end = read.map_err(Error::io("read", &self.input.path))? < CHUNK_BYTES;
        // A record that starts near the end of what has been read may go on beyond it.
        let left_over = if self.is_at_end { 0 } else { MAX_RECORD_BYTES };
        let (mut chunk, mut at) = (Chunk { text: Vec::with_capacity(pending.len()), ..Chunk::default() }, 0);
        while pending.len() - at > left_over {
            at += self.frame(&pending[at..], &mut chunk)?;
        }
        pending.drain(..at);
        (self.pending, chunk.bytes) = (pending, at as u64);
        if !chunk.records.is_empty() && !self.input.header.columns.is_empty() {
            chunk.columns = self.parse(&chunk)?;
        }
        Ok(chunk)
    }

    /// Moves the first record of `text` into the chunk, and gives its length.
    fn frame(&mut self, text: &[u8], chunk: &mut Chunk) -> Result<usize> {
        let (header, number) = (&self.input.header, self.next_line);
        let (dialect, width) = (header.dialect, header.headings.len());
        let (line, line_length) = dialect.line(text);
        if line_length >= MAX_RECORD_BYTES {
            let (path, most_kib) = (&self.input.path, MAX_RECORD_BYTES >> 10);
            return Err(fail!(InvalidFile, file_line_too_long, path, line = number, most_kib));
        }
        self.next_line += 1;
        let is_separator = |byte: &&u8| **byte == dialect.separator;
        // Exports that were joined end to end repeat their header.
        if line == self.header_line || line.iter().all(|byte| is_separator(&byte) || byte.is_ascii_whitespace()) {
            return Ok(line_length);
        }
        let is_plain = || memchr2(b'"', b'\r', line).is_none() && line.iter().filter(is_separator).count() + 1 == width;
        // A file of fixed widths has no cells, and a quote in it is only text.
        if header.columns.is_empty() || is_plain() {
            chunk.text.extend_from_slice(line);
            chunk.end_record(number);
            return Ok(line_length);
        }

        let Some((mut cells, length)) = dialect.cells(text) else {
            chunk.malformed.push(BadRow::new(number, text!(row_open_quote), line));
            return Ok(line_length);
        };
        let record = &text[..length];
        self.next_line += memchr_iter(dialect.line_end, &record[..length - 1]).count() as u32;
        let Some(last_used) = cells.iter().rposition(|cell| !cell.is_empty()) else { return Ok(length) };
        match header.misfit(cells.len(), last_used + 1, record.last() != Some(&dialect.line_end)) {
            Some(reason) => chunk.malformed.push(BadRow::new(number, reason, record)),
            None => {
                cells.resize(width, Default::default());
                dialect.write(&cells, &mut chunk.text);
                chunk.end_record(number);
            }
        }
        Ok(length)
    }

    fn parse(&self, chunk: &Chunk) -> Result<Vec<(&'static str, StringChunked)>> {
        let header = &self.input.header;
        let schema: Schema =
            (0..header.headings.len()).map(|index| Field::new(index.to_string().into(), DataType::String)).collect();
        let frame = CsvReadOptions::default()
            .with_has_header(false)
            .with_schema(Some(Arc::new(schema)))
            .with_projection(Some(Arc::new(header.columns.iter().map(|(_, index)| *index).collect())))
            .with_parse_options(CsvParseOptions::default().with_separator(header.dialect.separator))
            .with_rechunk(true)
            .into_reader_with_file_handle(Cursor::new(&chunk.text[..]))
            .finish()
            .map_err(|cause| {
                fail!(InvalidFile, file_not_csv, path = &self.input.path, english = cause.to_string()).caused_by(cause)
            })?;
        if frame.height() != chunk.records.len() {
            return Err(Error::internal(format!(
                "{} records were parsed as {} rows",
                chunk.records.len(),
                frame.height()
            )));
        }
        let column =
            |(name, index): &(&'static str, usize)| Ok((*name, frame.column(&index.to_string())?.str()?.clone()));
        header.columns.iter().map(column).collect::<polars::prelude::PolarsResult<_>>().map_err(Error::internal)
    }
}

impl Chunk {
    fn end_record(&mut self, line: u32) {
        self.text.push(b'\n');
        self.records.push((line, self.text.len()));
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.records.len()).map(|index| Row { chunk: self, index })
    }

    pub(crate) fn column(&self, name: &str) -> Option<&StringChunked> {
        self.columns.iter().find(|(known, _)| *known == name).map(|(_, cells)| cells)
    }
}

impl<'a> Row<'a> {
    pub(crate) fn line(self) -> u32 {
        self.chunk.records[self.index].0
    }

    /// Without the spaces around it. Empty, too, if the file has no such column.
    pub(crate) fn cell(self, column: &str) -> &'a str {
        self.cell_in(self.chunk.column(column))
    }

    /// As `cell`, with the column looked up once for all rows.
    pub(crate) fn cell_in(self, column: Option<&'a StringChunked>) -> &'a str {
        column.and_then(|cells| cells.get(self.index)).unwrap_or_default().trim()
    }

    /// The whole record, with its newline.
    pub(crate) fn text(self) -> &'a [u8] {
        let start = self.index.checked_sub(1).map_or(0, |before| self.chunk.records[before].1);
        &self.chunk.text[start..self.chunk.records[self.index].1]
    }

    pub(crate) fn set_aside(self, reason: Text) -> BadRow {
        BadRow::new(self.line(), reason, self.text())
    }
}
