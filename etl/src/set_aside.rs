//! The rows that cannot be loaded, kept in a file that the user can open.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use ponto_error::{Error, Result};
use schemars::JsonSchema;
use serde::Serialize;
use tempfile::NamedTempFile;

use crate::extract::Input;

/// How many of a file's bad rows a summary shows.
const SHOWN: usize = 5;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct BadRow {
    pub line: u32,
    pub reason: String,
    #[serde(skip)]
    text: String,
}

impl BadRow {
    pub(crate) fn new(line: u32, reason: String, text: &[u8]) -> Self {
        Self { line, reason, text: String::from_utf8_lossy(text).trim_end_matches(['\r', '\n']).to_owned() }
    }
}

/// One input's bad rows.
pub(crate) struct SetAside<'a> {
    pub(crate) input: &'a Input,
    folder: &'a Path,
    /// Opened at the first bad row.
    draft: Option<csv::Writer<NamedTempFile>>,
    pub(crate) count: u32,
    pub(crate) first: Vec<BadRow>,
}

impl<'a> SetAside<'a> {
    pub(crate) fn new(input: &'a Input, folder: &'a Path) -> Self {
        Self { input, folder, draft: None, count: 0, first: Vec::new() }
    }

    pub(crate) fn add(&mut self, row: BadRow) -> Result<()> {
        self.write(&row).map_err(Error::io("write to", self.folder))?;
        self.count += 1;
        self.first.extend((self.first.len() < SHOWN).then_some(row));
        Ok(())
    }

    fn write(&mut self, row: &BadRow) -> io::Result<()> {
        let draft = match &mut self.draft {
            Some(draft) => draft,
            None => {
                fs::create_dir_all(self.folder)?;
                let mut file = NamedTempFile::new_in(self.folder)?;
                // Without the byte order mark, Excel garbles accents.
                file.write_all("\u{feff}file,line,reason,row\n".as_bytes())?;
                self.draft.insert(csv::Writer::from_writer(file))
            }
        };
        let cells = [&self.input.path.display().to_string(), &row.line.to_string(), &row.reason, &row.text];
        Ok(draft.write_record(cells.map(|cell| as_spreadsheet_text(cell)))?)
    }

    /// Where the rows are, if there are any. The name goes by the input's content, so a second run writes the same file,
    /// or removes it once all its rows have loaded.
    pub(crate) fn finish(&mut self) -> Result<Option<PathBuf>> {
        let stem: String = self.input.path.file_stem().unwrap_or_default().to_string_lossy().chars().take(50).collect();
        let path = self.folder.join(format!("{stem}-{}.csv", &self.input.text.sha256[..8]));
        let Some(draft) = self.draft.take() else {
            let _ = fs::remove_file(path);
            return Ok(None);
        };
        let file = draft.into_inner().map_err(|cause| cause.into_error()).map_err(Error::io("write", &path))?;
        file.persist(&path).map_err(Error::io("write", &path))?;
        Ok(Some(path))
    }
}

/// A spreadsheet runs a cell that starts like a formula; after an apostrophe it is text. So that a spreadsheet which
/// splits on semicolons or tabs is as safe, the same holds after each of those.
pub fn as_spreadsheet_text(cell: &str) -> String {
    let guard =
        |part: &str| if part.trim_start_matches([' ', '"', '\r']).starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    cell.split_inclusive([';', '\t', '\n']).flat_map(|part| [guard(part), part]).collect()
}
