//! Extract: finds the files, recognises each by its header, and reads it a chunk at a time.

mod chunk;
mod header;
mod records;
mod text;

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

pub(crate) use chunk::{Chunk, Chunks, Row};
pub use header::Kind;
pub(crate) use header::heading_key;
use ponto_error::{Code, Error, Result};

use self::{header::Header, text::Text};

/// The files to take from a folder, by how their names end.
const TABLES: [&str; 4] = ["csv", "tsv", "xlsx", "xls"];
/// The header must lie in this much of a file's start.
const HEAD_BYTES: u64 = 64 << 10;

/// Files that have all been opened and recognised, in the order in which they load: people before their punches.
pub struct Inputs {
    pub(crate) files: Vec<Input>,
    /// What was passed over, for the user to know.
    pub(crate) notices: Vec<String>,
}

pub(crate) struct Input {
    pub(crate) path: PathBuf,
    pub(crate) text: Text,
    pub(crate) header: Header,
}

impl Inputs {
    pub fn open(paths: &[PathBuf]) -> Result<Self> {
        let mut inputs = Self { files: Vec::new(), notices: Vec::new() };
        for path in paths {
            let is_folder = fs::metadata(path).map_err(Error::io("open", path))?.is_dir();
            for file in if is_folder { tables_in(path, &mut inputs.notices)? } else { vec![path.clone()] } {
                let input = Input::open(file)?;
                inputs
                    .notices
                    .extend(input.header.notices().map(|notice| format!("{}: {notice}", input.path.display())));
                inputs.files.push(input);
            }
        }
        inputs.files.sort_by_key(|input| input.header.kind);
        Ok(inputs)
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|input| input.path.as_path())
    }

    pub fn bytes(&self) -> u64 {
        self.files.iter().map(|input| input.text.bytes).sum()
    }
}

/// In order of name, so that `batidas_2.csv` is later than `batidas.csv`.
fn tables_in(folder: &Path, notices: &mut Vec<String>) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut entries: Vec<PathBuf> = entries.map_err(Error::io("list", folder))?;
    // Hidden files, and the locks that Excel keeps beside an open workbook.
    entries.retain(|path| !path.file_name().unwrap_or_default().to_string_lossy().starts_with(['.', '~']));
    entries.sort_by_key(|path| (path.with_extension(""), path.clone()));
    let is_table =
        |path: &PathBuf| path.extension().is_some_and(|end| TABLES.iter().any(|table| end.eq_ignore_ascii_case(table)));
    let (tables, others): (Vec<_>, Vec<_>) = entries.into_iter().partition(|path| is_table(path) && !path.is_dir());
    if tables.is_empty() {
        let message = format!("{} holds no CSV file.", folder.display());
        return Err(Error::new(
            Code::InvalidFile,
            message,
            "Name the folder that holds the files, or the files themselves.",
        ));
    }
    let could_hold_data = |path: &&PathBuf| {
        (path.is_dir() && !path.join("ponto.sqlite").exists())
            || path.extension().is_some_and(|end| end == "txt" || end == "dat")
    };
    let passed_over = others.iter().filter(could_hold_data);
    notices.extend(
        passed_over.map(|path| format!("{} was not read. To load it, name it in the command.", path.display())),
    );
    Ok(tables)
}

impl Input {
    fn open(path: PathBuf) -> Result<Self> {
        if !path.is_file() {
            return Err(invalid(&path, "is not a regular file", "Save the data to a file first."));
        }
        let text = Text::scan(&path).map_err(Error::io("read", &path))?;
        let mut head = Vec::new();
        text.open(&path)
            .and_then(|text| text.take(HEAD_BYTES).read_to_end(&mut head))
            .map_err(Error::io("read", &path))?;
        if head.trim_ascii().is_empty() {
            return Err(invalid(&path, "is empty", "Export it again, with a header and its rows."));
        }
        if head.contains(&0) {
            return Err(invalid(
                &path,
                "is not a CSV file: it is a workbook, or other binary data",
                "Save it as CSV UTF-8.",
            ));
        }
        let header = Header::find(&head).map_err(|(fault, hint)| invalid(&path, &fault, &hint))?;
        Ok(Self { path, text, header })
    }
}

/// `fault` finishes a sentence that starts with the file's name.
pub(crate) fn invalid(path: &Path, fault: &str, hint: &str) -> Error {
    Error::new(Code::InvalidFile, format!("{} {fault}.", path.display()), hint)
}
