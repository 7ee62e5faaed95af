//! Extract: finds the files, recognises each by its header, and reads it a chunk at a time.

mod chunk;
mod header;
mod records;
mod text;
mod workbook;

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

pub(crate) use chunk::{Chunk, Chunks, Row};
pub use header::Kind;
pub(crate) use header::heading_key;
use ponto_error::{Code, Error, Result, quoted};

use self::{header::Header, text::Text};

/// The files to take from a folder, by how their names end.
const TABLES: [&str; 4] = ["csv", "tsv", "xlsx", "xls"];
/// The header must lie in this much of a file's start.
const HEAD_BYTES: u64 = 64 << 10;

/// Files that have all been opened and recognised, in the order in which they load: people before their punches.
pub struct Inputs {
    pub(crate) files: Vec<Input>,
    /// Where they are on disk.
    paths: Vec<PathBuf>,
    /// What was passed over, for the user to know.
    pub(crate) notices: Vec<String>,
}

/// A CSV file, or one sheet of a workbook.
pub(crate) struct Input {
    /// As messages name it: a sheet's name follows its workbook's, in brackets.
    pub(crate) path: PathBuf,
    pub(crate) text: Text,
    pub(crate) header: Header,
}

impl Inputs {
    pub fn open(paths: &[PathBuf]) -> Result<Self> {
        let mut inputs = Self { files: Vec::new(), paths: Vec::new(), notices: Vec::new() };
        for path in paths {
            let is_folder = fs::metadata(path).map_err(Error::io("open", path))?.is_dir();
            for file in if is_folder { tables_in(path, &mut inputs.notices)? } else { vec![path.clone()] } {
                for input in inputs_in(&file, &mut inputs.notices)? {
                    inputs
                        .notices
                        .extend(input.header.notices().map(|notice| format!("{}: {notice}", input.path.display())));
                    inputs.files.push(input);
                }
                inputs.paths.push(file);
            }
        }
        inputs.files.sort_by_key(|input| input.header.kind);
        Ok(inputs)
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.paths.iter().map(PathBuf::as_path)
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
        let message = format!("{} holds no CSV or xlsx file.", folder.display());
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

fn inputs_in(path: &Path, notices: &mut Vec<String>) -> Result<Vec<Input>> {
    if !path.is_file() {
        return Err(invalid(path, "is not a regular file", "Save the data to a file first."));
    }
    if !workbook::is_workbook(path).map_err(Error::io("read", path))? {
        return Ok(vec![Input::recognise(path.to_owned(), path.to_owned())??]);
    }
    let (mut inputs, mut strangers) = (Vec::new(), Vec::new());
    for (name, text) in workbook::sheets(path)? {
        match Input::recognise(format!("{} [{name}]", path.display()).into(), text)? {
            Ok(input) => inputs.push(input),
            Err(stranger) => strangers.push(stranger),
        }
    }
    // Notes and summaries sit beside the data in most workbooks.
    if inputs.is_empty() {
        return Err(strangers
            .into_iter()
            .next()
            .unwrap_or_else(|| invalid(path, "has no visible sheet", "Unhide one.")));
    }
    notices.extend(strangers.iter().map(|stranger| format!("{} It was not read.", stranger.message)));
    Ok(inputs)
}

impl Input {
    /// The inner error is for a text that is none of Ponto's files at all; the outer, for one that is faulty.
    fn recognise(path: PathBuf, source: impl AsRef<Path> + Send + Sync + 'static) -> Result<Result<Self>> {
        let text = Text::scan(source).map_err(Error::io("read", &path))?;
        let mut head = Vec::new();
        text.open().and_then(|text| text.take(HEAD_BYTES).read_to_end(&mut head)).map_err(Error::io("read", &path))?;
        if head.contains(&0) {
            let fault = "is not text: it may be an old .xls or a workbook with a password";
            return Err(invalid(&path, fault, "Save it as .xlsx with no password, or as CSV UTF-8."));
        }
        let first_line = head.split(|byte| b"\r\n".contains(byte)).find(|line| !line.trim_ascii().is_empty());
        Ok(match (Header::find(&head), first_line) {
            (Some(header), _) => Ok(Self { header: header.checked(&path)?, path, text }),
            (None, None) => Err(invalid(&path, "is empty", "Export it again, with a header and its rows.")),
            (None, Some(line)) => {
                let start = quoted(String::from_utf8_lossy(line).trim_matches([' ', ',']));
                let hint = format!("Give it the columns of one of: {}.", Kind::all_with_columns());
                Err(invalid(&path, &format!("has no header that Ponto knows; it starts with {start}"), &hint))
            }
        })
    }
}

/// `fault` finishes a sentence that starts with the file's name.
pub(crate) fn invalid(path: &Path, fault: &str, hint: &str) -> Error {
    Error::new(Code::InvalidFile, format!("{} {fault}.", path.display()), hint)
}
