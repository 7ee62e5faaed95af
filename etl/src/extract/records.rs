//! Where each record of a CSV file ends, and its cells. One stray quote spoils its own row, and shifts none of those after it.

use std::borrow::Cow;

use memchr::memchr;

/// The longest record. A quote that is not closed within it counts as never closed.
pub(super) const MAX_RECORD_BYTES: usize = 64 << 10;

pub(super) const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    pub(crate) separator: u8,
    pub(super) line_end: u8,
}

impl Dialect {
    /// The first line of `text`, without its end, and its length with it.
    pub(super) fn line(self, text: &[u8]) -> (&[u8], usize) {
        let (line, length) = memchr(self.line_end, text).map_or((text, text.len()), |end| (&text[..end], end + 1));
        (line.strip_suffix(b"\r").unwrap_or(line), length)
    }

    /// The cells of the first record of `text`, and its length.
    pub(super) fn cells(self, text: &[u8]) -> Option<(Vec<Cow<'_, [u8]>>, usize)> {
        let mut cells = Vec::new();
        self.each_cell(text, |cell| cells.push(cell)).map(|length| (cells, length))
    }

    /// Gives the length of the first record of `text`; or nothing, if a cell's quotes do not close properly. A quote inside an
    /// unquoted cell is plain text.
    pub(super) fn each_cell<'a>(self, text: &'a [u8], mut take: impl FnMut(Cow<'a, [u8]>)) -> Option<usize> {
        let text = &text[..text.len().min(MAX_RECORD_BYTES)];
        let ends_cell = |byte: &u8| *byte == self.separator || *byte == self.line_end;
        let mut at = 0;
        loop {
            let mut cell = None;
            let after_spaces = at + text[at..].iter().take_while(|byte| **byte == b' ').count();
            if text.get(after_spaces) == Some(&b'"') {
                let (unquoted, length) = unquote(&text[after_spaces..])?;
                (cell, at) = (Some(unquoted), after_spaces + length);
            }
            let end = text[at..].iter().position(ends_cell).map_or(text.len(), |length| at + length);
            let plain = text[at..end].trim_ascii();
            if cell.is_some() && !plain.is_empty() {
                return None;
            }
            take(cell.unwrap_or(Cow::Borrowed(plain)));
            if text.get(end) != Some(&self.separator) {
                return Some(text.len().min(end + 1));
            }
            at = end + 1;
        }
    }
}

/// What stands between the quotes that `text` starts with, and the length with them.
fn unquote(text: &[u8]) -> Option<(Cow<'_, [u8]>, usize)> {
    let mut end = 1 + memchr(b'"', &text[1..])?;
    let mut cell = Cow::Borrowed(&text[1..end]);
    while text.get(end + 1) == Some(&b'"') {
        let next = end + 2 + memchr(b'"', &text[end + 2..])?;
        cell.to_mut().extend_from_slice(&text[end + 1..next]);
        end = next;
    }
    Some((cell, end + 1))
}

/// In a file of rows that were set aside, and that have no headings, this stands between each and its reason.
pub(crate) const NOTE: &str = "\t# ponto: ";

pub(super) fn without_notes(text: &[u8]) -> Vec<u8> {
    let lines = text.split_inclusive(|byte| *byte == b'\n');
    let parts = lines
        .flat_map(|line| memchr::memmem::find(line, NOTE.as_bytes()).map_or([line, b""], |at| [&line[..at], b"\n"]));
    parts.flatten().copied().collect()
}
