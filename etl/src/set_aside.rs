//! The rows that cannot be loaded, kept in a file like their own, that the user can mend and load.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use csv::{QuoteStyle, WriterBuilder};
use ponto_text::{Error, Result, Text, Voice, as_spreadsheet_text, text};
use tempfile::NamedTempFile;

use crate::{
    bad_row::BadRow,
    extract::{Input, NOTE, REASON, Row},
};

/// One input's bad rows.
pub(crate) struct SetAside<'a> {
    input: &'a Input,
    folder: Option<&'a Path>,
    /// Of the reasons in the file.
    voice: &'a Voice,
    /// Opened at the first bad row.
    draft: Option<csv::Writer<NamedTempFile>>,
    pub(crate) first: Vec<BadRow>,
    /// How many `first` may have.
    listed: usize,
}

impl<'a> SetAside<'a> {
    pub(crate) fn new(input: &'a Input, folder: Option<&'a Path>, voice: &'a Voice, listed: usize) -> Self {
        Self { input, folder, voice, draft: None, first: Vec::new(), listed }
    }

    /// Goes through the file again for the rows on these lines, which are in order. A load keeps no row's text, as most are good.
    /// The good rows that `is_needed` picks go with them.
    pub(crate) fn collect(
        &mut self,
        lines: &[u32],
        mut reason_of: impl FnMut(Row) -> Text,
        is_needed: impl Fn(Row) -> bool,
    ) -> Result<()> {
        let mut wanted = if self.folder.is_some() { lines } else { &lines[..lines.len().min(self.listed)] };
        let (mut blocks, reads_on) = (
            self.input.blocks()?,
            self.folder.is_some() && !lines.is_empty() && self.input.header.index_of("punches").is_some(),
        );
        while (reads_on || !wanted.is_empty())
            && let Some(block) = blocks.next()
        {
            block?.each_row(|row, malformed| {
                if wanted.first() != Some(&row.line) {
                    let goes_too = malformed.is_none() && is_needed(row);
                    return if goes_too {
                        self.keep(&self.cells(row, false, &text!(row_goes_with_others)))
                    } else {
                        Ok(())
                    };
                }
                wanted = &wanted[1..];
                let is_malformed = malformed.is_some();
                let reason = malformed.unwrap_or_else(|| reason_of(row));
                self.keep(&self.cells(row, is_malformed, &reason))?;
                self.first.extend((self.first.len() < self.listed).then_some(BadRow { line: row.line, reason }));
                Ok(())
            })?;
        }
        Ok(())
    }

    /// As the input had it, and then its reason. A row that does not split into the header's columns is whole in the first.
    fn cells(&self, row: Row, is_malformed: bool, reason: &Text) -> Vec<String> {
        let (table, whole) = (&self.input.header.table, row.text.trim_end_matches(['\r', '\n']));
        let reason = self.voice.say(&text!(file_reason_on_line, line = row.line, reason));
        if !table.has_headings() {
            return vec![format!("{whole}{NOTE}{reason}")];
        }
        let cell = |index| {
            if !is_malformed {
                row.cell_at(Some(index))
            } else if index == 0 {
                whole
            } else {
                ""
            }
        };
        (0..table.width()).map(|index| cell(index).to_owned()).chain([reason]).collect()
    }

    fn keep(&mut self, cells: &[String]) -> Result<()> {
        self.folder.map_or(Ok(()), |folder| self.write(cells, folder).map_err(Error::io("write to", folder)))
    }

    /// Opens the file at the first row.
    fn write(&mut self, cells: &[String], folder: &Path) -> io::Result<()> {
        let table = &self.input.header.table;
        let draft = match &mut self.draft {
            Some(draft) => draft,
            None => {
                fs::create_dir_all(folder)?;
                let mut file = NamedTempFile::new_in(folder)?;
                // Without the byte order mark, Excel garbles accents.
                file.write_all("\u{feff}".as_bytes())?;
                let quotes = if table.has_headings() { QuoteStyle::Necessary } else { QuoteStyle::Never };
                let mut writer =
                    WriterBuilder::new().delimiter(table.dialect.separator).quote_style(quotes).from_writer(file);
                if table.has_headings() {
                    let headings = table.headings[..table.width()].iter().map(|heading| as_spreadsheet_text(heading));
                    writer.write_record(headings.chain([REASON.to_owned()]))?;
                }
                self.draft.insert(writer)
            }
        };
        Ok(draft.write_record(cells.iter().map(|cell| as_spreadsheet_text(cell)))?)
    }

    /// Where the rows are, if there are any. The name goes by the input's content, so a second run writes the same file,
    /// or removes it once all its rows have loaded.
    pub(crate) fn finish(&mut self) -> Result<Option<PathBuf>> {
        let Some(folder) = self.folder else { return Ok(None) };
        let stem: String = self.input.path.file_stem().unwrap_or_default().to_string_lossy().chars().take(50).collect();
        let ending = if self.input.header.table.has_headings() { "csv" } else { "txt" };
        let path = folder.join(format!("{stem}-{}.{ending}", &self.input.text.sha256[..8]));
        let Some(draft) = self.draft.take() else {
            let _ = fs::remove_file(path);
            return Ok(None);
        };
        let file = draft.into_inner().map_err(|cause| cause.into_error()).map_err(Error::io("write", &path))?;
        file.persist(&path).map_err(Error::io("write", &path))?;
        Ok(Some(path))
    }
}
