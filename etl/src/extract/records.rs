//! Where each record of a CSV file ends. Polars cannot say which line a row came from, and one stray quote would shift
//! all the rows after it; so records are framed here, and polars is given only well-formed ones.

use std::borrow::Cow;

use memchr::memchr;

/// The longest record. A quote that is not closed within it counts as never closed.
pub(super) const MAX_RECORD_BYTES: usize = 64 << 10;

pub(super) const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub(super) separator: u8,
    pub(super) line_end: u8,
}

impl Dialect {
    /// The first line of `text`, without its end, and its length with it.
    pub(super) fn line(self, text: &[u8]) -> (&[u8], usize) {
        let (line, length) = memchr(self.line_end, text).map_or((text, text.len()), |end| (&text[..end], end + 1));
        (line.strip_suffix(b"\r").unwrap_or(line), length)
    }

    /// The cells of the first record of `text`, and its length; or nothing, if a cell's quotes do not close properly.
    /// A quote inside an unquoted cell is plain text.
    pub(super) fn cells(self, text: &[u8]) -> Option<(Vec<Cow<'_, [u8]>>, usize)> {
        let text = &text[..text.len().min(MAX_RECORD_BYTES)];
        let ends_cell = |byte: &u8| *byte == self.separator || *byte == self.line_end;
        let (mut cells, mut at) = (Vec::new(), 0);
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
            cells.push(cell.unwrap_or(Cow::Borrowed(plain)));
            if text.get(end) != Some(&self.separator) {
                return Some((cells, text.len().min(end + 1)));
            }
            at = end + 1;
        }
    }

    /// Writes a record in the one form that every CSV reader agrees on.
    pub(super) fn write(self, cells: &[Cow<[u8]>], out: &mut Vec<u8>) {
        for (index, cell) in cells.iter().enumerate() {
            out.extend((index > 0).then_some(self.separator));
            if cell.iter().any(|byte| [b'"', b'\r', b'\n', self.separator].contains(byte)) {
                let doubled = cell.iter().flat_map(|byte| std::iter::repeat_n(*byte, 1 + usize::from(*byte == b'"')));
                out.extend([b'"'].into_iter().chain(doubled).chain([b'"']));
            } else {
                out.extend_from_slice(cell);
            }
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
