//! The rows that cannot be loaded, kept in a file that the user can open.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use ponto_text::{Error, Result, Text, Voice, as_spreadsheet_text};
use tempfile::NamedTempFile;

use crate::{
    bad_row::BadRow,
    extract::{Input, Row},
};

/// How many of a file's bad rows a summary shows.
const SHOWN: usize = 5;

/// One input's bad rows.
pub(crate) struct SetAside<'a> {
    input: &'a Input,
    folder: Option<&'a Path>,
    /// Of the reasons in the file.
    voice: &'a Voice,
    /// Opened at the first bad row.
    draft: Option<csv::Writer<NamedTempFile>>,
    pub(crate) first: Vec<BadRow>,
}

impl<'a> SetAside<'a> {
    pub(crate) fn new(input: &'a Input, folder: Option<&'a Path>, voice: &'a Voice) -> Self {
        Self { input, folder, voice, draft: None, first: Vec::new() }
    }

    /// Goes through the file again for the rows on these lines, which are in order. A load keeps no row's text, as most are good.
    pub(crate) fn collect(&mut self, lines: &[u32], mut reason_of: impl FnMut(Row) -> Text) -> Result<()> {
        let mut wanted = if self.folder.is_some() { lines } else { &lines[..lines.len().min(SHOWN)] };
        let mut blocks = self.input.blocks()?;
        while !wanted.is_empty()
            && let Some(block) = blocks.next()
        {
            block?.each_row(|row, malformed| {
                if wanted.first() != Some(&row.line) {
                    return Ok(());
                }
                wanted = &wanted[1..];
                self.add(row, malformed.unwrap_or_else(|| reason_of(row)))
            })?;
        }
        Ok(())
    }

    fn add(&mut self, row: Row, reason: Text) -> Result<()> {
        if let Some(folder) = self.folder {
            self.write(row, &reason, folder).map_err(Error::io("write to", folder))?;
        }
        if self.first.len() < SHOWN {
            self.first.push(BadRow { line: row.line, reason });
        }
        Ok(())
    }

    fn write(&mut self, row: Row, reason: &Text, folder: &Path) -> io::Result<()> {
        let draft = match &mut self.draft {
            Some(draft) => draft,
            None => {
                fs::create_dir_all(folder)?;
                let mut file = NamedTempFile::new_in(folder)?;
                // Without the byte order mark, Excel garbles accents.
                file.write_all("\u{feff}file,line,reason,row\n".as_bytes())?;
                self.draft.insert(csv::Writer::from_writer(file))
            }
        };
        let (path, line, reason) =
            (self.input.path.display().to_string(), row.line.to_string(), self.voice.say(reason));
        let cells = [&path, &line, &reason, row.text.trim_end_matches(['\r', '\n'])];
        Ok(draft.write_record(cells.map(as_spreadsheet_text))?)
    }

    /// Where the rows are, if there are any. The name goes by the input's content, so a second run writes the same file,
    /// or removes it once all its rows have loaded.
    pub(crate) fn finish(&mut self) -> Result<Option<PathBuf>> {
        let Some(folder) = self.folder else { return Ok(None) };
        let stem: String = self.input.path.file_stem().unwrap_or_default().to_string_lossy().chars().take(50).collect();
        let path = folder.join(format!("{stem}-{}.csv", &self.input.text.sha256[..8]));
        let Some(draft) = self.draft.take() else {
            let _ = fs::remove_file(path);
            return Ok(None);
        };
        let file = draft.into_inner().map_err(|cause| cause.into_error()).map_err(Error::io("write", &path))?;
        file.persist(&path).map_err(Error::io("write", &path))?;
        Ok(Some(path))
    }
}
