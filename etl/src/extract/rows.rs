//! A block's rows, each split into its cells.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter};
use ponto_text::{Result, Text, fail, from_spreadsheet_text, text};

use super::{Block, records::MAX_RECORD_BYTES};

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    /// Each known column that the file has, with its index.
    columns: &'a [(&'static str, usize)],
    cells: &'a [Cow<'a, str>],
    pub(crate) line: u32,
    /// The whole record.
    pub(crate) text: &'a str,
}

impl<'a> Row<'a> {
    /// One that was typed, and is in no file.
    pub(crate) fn typed(columns: &'a [(&'static str, usize)], cells: &'a [Cow<'a, str>]) -> Self {
        Self { columns, cells, line: 1, text: "" }
    }

    /// Without the spaces around it. Empty, too, if the file has no such column.
    pub(crate) fn cell(self, column: &str) -> &'a str {
        self.cell_at(self.columns.iter().find(|(name, _)| *name == column).map(|(_, index)| *index))
    }

    /// Those of a column that a file may have several of.
    pub(crate) fn cells_of(self, column: &'a str) -> impl Iterator<Item = &'a str> {
        self.columns.iter().filter(move |(name, _)| *name == column).map(move |(_, index)| self.cell_at(Some(*index)))
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().map(|cell| cell.trim())
    }

    /// As `cell`, with the column looked up once for all rows.
    #[inline]
    pub(crate) fn cell_at(self, index: Option<usize>) -> &'a str {
        let cell = index.and_then(|index| self.cells.get(index)).map_or("", |cell| cell);
        match cell.as_bytes() {
            [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => cell,
            _ => cell.trim(),
        }
    }
}

impl Block<'_> {
    /// Gives `take` each record in turn, with what is wrong with it if it is not well-formed.
    pub(crate) fn each_row(&self, mut take: impl FnMut(Row, Option<Text>) -> Result<()>) -> Result<()> {
        let header = &self.input.header;
        let (dialect, width) = (header.table.dialect, header.table.headings.len());
        let text = std::str::from_utf8(&self.text).map_or_else(|_| String::from_utf8_lossy(&self.text), Cow::Borrowed);
        let (mut rest, mut next_line, mut cells) = (&*text, self.first_line, Vec::<Cow<str>>::with_capacity(width));
        let (is_all_plain, has_reasons) = (memchr(b'"', &self.text).is_none(), header.table.has_reasons());
        while !rest.is_empty() {
            let (line, line_length) = dialect.line(rest.as_bytes());
            if line_length >= MAX_RECORD_BYTES {
                let (path, most_kib) = (&self.input.path, MAX_RECORD_BYTES >> 10);
                return Err(fail!(InvalidFile, file_line_too_long, path, line = next_line, most_kib));
            }
            let (number, mut length, mut fault) = (next_line, line_length, None);
            next_line += 1;
            // Exports that were joined end to end repeat their header.
            let mut is_blank = line == header.table.text
                || line.iter().all(|byte| *byte == dialect.separator || byte.is_ascii_whitespace());
            cells.clear();
            if !is_blank && !header.columns.is_empty() {
                if is_all_plain || !line.contains(&b'"') {
                    split(&rest[..line.len()], dialect.separator, &mut cells);
                } else if let Some(whole) = dialect.each_cell(rest.as_bytes(), |cell| cells.push(as_text(cell))) {
                    next_line += memchr_iter(dialect.line_end, &rest.as_bytes()[..whole - 1]).count() as u32;
                    (length, is_blank) = (whole, cells.iter().all(|cell| cell.is_empty()));
                } else {
                    fault = Some(text!(row_open_quote));
                }
                if cells.len() != width && fault.is_none() {
                    let used = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
                    fault = header.misfit(cells.len(), used, rest.as_bytes()[length - 1] != dialect.line_end);
                }
            }
            if has_reasons {
                cells.iter_mut().for_each(|cell| *cell = from_spreadsheet_text(cell).into());
            }
            let record;
            (record, rest) = rest.split_at_checked(length).unwrap_or((rest, ""));
            if !is_blank {
                take(Row { columns: &header.columns, cells: &cells, line: number, text: record }, fault)?;
            }
        }
        Ok(())
    }
}

#[inline]
fn split<'a>(line: &'a str, separator: u8, cells: &mut Vec<Cow<'a, str>>) {
    const ONES: u64 = u64::MAX / 255;
    const LOW_BITS: u64 = ONES * 0x7f;
    let ((words, tail), mut start) = (line.as_bytes().as_chunks::<8>(), 0);
    let mut end_cell = |at: usize| {
        cells.push(Cow::Borrowed(&line[start..at]));
        start = at + 1;
    };
    // Eight bytes at a time: cells are too short for a search of each to pay. `found` has the high bit of each separator.
    for (index, word) in words.iter().enumerate() {
        let others = u64::from_le_bytes(*word) ^ (ONES * u64::from(separator));
        let mut found = !((others & LOW_BITS).wrapping_add(LOW_BITS) | others | LOW_BITS);
        while found != 0 {
            end_cell(index * 8 + found.trailing_zeros() as usize / 8);
            found &= found - 1;
        }
    }
    (words.len() * 8..).zip(tail).filter(|(_, byte)| **byte == separator).for_each(|(at, _)| end_cell(at));
    end_cell(line.len());
}

fn as_text(cell: Cow<[u8]>) -> Cow<str> {
    match cell {
        Cow::Borrowed(bytes) => String::from_utf8_lossy(bytes),
        Cow::Owned(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
    }
}
