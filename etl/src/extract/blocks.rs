//! Cuts a file's text into blocks of whole records, so that each can be read on any core.

use std::io::{self, Read};

use memchr::{memchr, memchr_iter, memrchr};
use ponto_text::{Error, Result};

use super::{
    Input,
    records::{MAX_RECORD_BYTES, without_notes},
};

/// It stays in a core's cache from being read until it is parsed.
const BLOCK_BYTES: usize = 256 << 10;

pub(crate) struct Blocks<'a> {
    input: &'a Input,
    reader: Box<dyn Read + Send>,
    /// Read, but past the last block's end.
    pending: Vec<u8>,
    next_line: u32,
    is_at_end: bool,
}

pub(crate) struct Block<'a> {
    pub(crate) input: &'a Input,
    /// UTF-8.
    pub(super) text: Vec<u8>,
    pub(crate) first_line: u32,
}

impl Input {
    pub(crate) fn blocks(&self) -> Result<Blocks<'_>> {
        let open = || -> io::Result<_> {
            let (mut reader, mut head) = (self.text.open()?, vec![0; self.header.table.span.end]);
            reader.read_exact(&mut head)?;
            Ok((reader, head))
        };
        let (reader, head) = open().map_err(Error::io("read", &self.path))?;
        let header_lines =
            memchr_iter(self.header.table.dialect.line_end, &head[self.header.table.span.start..]).count();
        let next_line = self.header.table.line + header_lines as u32;
        Ok(Blocks { input: self, reader: Box::new(reader), pending: Vec::new(), next_line, is_at_end: false })
    }
}

impl Block<'_> {
    pub(crate) fn bytes(&self) -> u64 {
        self.text.len() as u64
    }
}

impl<'a> Iterator for Blocks<'a> {
    type Item = Result<Block<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        (!self.is_at_end).then(|| self.read())
    }
}

impl<'a> Blocks<'a> {
    fn read(&mut self) -> Result<Block<'a>> {
        let mut text = std::mem::take(&mut self.pending);
        text.reserve(BLOCK_BYTES.min(self.input.text.bytes as usize));
        self.is_at_end = true;
        let read = self.reader.by_ref().take(BLOCK_BYTES as u64).read_to_end(&mut text);
        self.is_at_end = read.map_err(Error::io("read", &self.input.path))? < BLOCK_BYTES;
        if !self.is_at_end {
            self.pending = text.split_off(self.last_end_in(&text));
        }
        let first_line = self.next_line;
        if self.input.has_notes {
            text = without_notes(&text);
        }
        if !self.input.header.columns.is_empty() {
            self.input.text.check_accents(&self.input.path, &text, first_line)?;
        }
        self.next_line += memchr_iter(self.input.header.table.dialect.line_end, &text).count() as u32;
        Ok(Block { input: self.input, text, first_line })
    }

    /// Where the last record ends that is sure to be whole. A line that is too long is left in, for its reader to refuse.
    fn last_end_in(&self, text: &[u8]) -> usize {
        let (dialect, mut at) = (self.input.header.table.dialect, 0);
        let last_line = memrchr(dialect.line_end, text).map_or(0, |end| end + 1);
        if text.len() - last_line >= MAX_RECORD_BYTES {
            return text.len();
        }
        // Only quotes let a record go on past its line. A file of fixed widths has no cells, and a quote in it is only text.
        while let Some(quote) = memchr(b'"', &text[at..last_line]).filter(|_| !self.input.header.columns.is_empty()) {
            at += memrchr(dialect.line_end, &text[at..at + quote]).map_or(0, |end| end + 1);
            if text.len() - at <= MAX_RECORD_BYTES {
                return at;
            }
            let line = dialect.line(&text[at..]).1;
            at += dialect.each_cell(&text[at..], |_| ()).unwrap_or(line).max(line);
            at = at.min(last_line);
        }
        last_line
    }
}
