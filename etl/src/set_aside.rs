//! The rows that cannot be loaded, kept in a file that the user can open.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use ponto_text::{Error, Result, Voice, as_spreadsheet_text};
use tempfile::NamedTempFile;

use crate::{bad_row::BadRow, extract::Input};

/// How many of a file's bad rows a summary shows.
const SHOWN: usize = 5;

/// One input's bad rows.
pub(crate) struct SetAside<'a> {
    pub(crate) input: &'a Input,
    folder: Option<&'a Path>,
    /// Of the reasons in the file.
    voice: &'a Voice,
    /// Opened at the first bad row.
    draft: Option<csv::Writer<NamedTempFile>>,
    pub(crate) count: u32,
    pub(crate) first: Vec<BadRow>,
}

impl<'a> SetAside<'a> {
    pub(crate) fn new(input: &'a Input, folder: Option<&'a Path>, voice: &'a Voice) -> Self {
        Self { input, folder, voice, draft: None, count: 0, first: Vec::new() }
    }

    pub(crate) fn add(&mut self, row: BadRow) -> Result<()> {
        if let Some(folder) = self.folder {
            self.write(&row, folder).map_err(Error::io("write to", folder))?;
        }
        self.count += 1;
        if self.first.len() < SHOWN {
            self.first.push(row);
        }
        Ok(())
    }

    fn write(&mut self, row: &BadRow, folder: &Path) -> io::Result<()> {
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
        let reason = self.voice.say(&row.reason);
        let cells = [&self.input.path.display().to_string(), &row.line.to_string(), &reason, &row.text];
        Ok(draft.write_record(cells.map(|cell| as_spreadsheet_text(cell)))?)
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
