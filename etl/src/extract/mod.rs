//! Extract: finds the files, recognises each by its header, and reads it a block at a time.

mod blocks;
mod columns;
mod date_order;
mod doubts;
mod grid;
mod guess;
mod header;
mod headerless;
mod headings;
mod kind;
mod look;
mod mapping;
mod memory;
mod recognise;
mod records;
mod rows;
mod table;
mod text;
mod web_page;
mod workbook;

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

pub(crate) use blocks::{Block, Blocks};
pub use date_order::DateOrder;
pub(crate) use headings::heading_key;
pub use kind::FileKind;
pub use mapping::Mapping;
pub(crate) use mapping::staff_column;
pub use memory::Memory;
use ponto_text::{Error, Result, Text, fail, text};
use rayon::prelude::*;
pub(crate) use records::NOTE;
pub(crate) use rows::Row;
pub(crate) use table::REASON;

use self::{header::Header, text::FileText};

/// In a folder, a file whose name ends like this must be one that Ponto can read. Any other is taken only if it is.
const TABLES: [&str; 5] = ["csv", "tsv", "xlsx", "xls", "ods"];
/// The header must lie in this much of a file's start.
const HEAD_BYTES: u64 = 64 << 10;
/// So that a line's number fits in 32 bits.
const MAX_FILE_MB: u64 = 4000;
/// Any other than a file of punches is held whole in memory, as text.
const MAX_RECORDS_MB: u64 = 200;

/// Files that have all been opened and recognised, in the order in which they load: people before their punches.
pub struct Inputs {
    pub(crate) files: Vec<Input>,
    /// Where they are on disk.
    paths: Vec<PathBuf>,
    /// What was passed over, for the user to know.
    pub(crate) notices: Vec<Text>,
}

/// A text file, or one sheet of a workbook.
pub(crate) struct Input {
    /// As messages name it: a sheet's name follows its workbook's, in brackets.
    pub(crate) path: PathBuf,
    pub(crate) text: FileText,
    pub(crate) header: Header,
    pub(crate) is_sheet: bool,
    /// Its lines were set aside, and end in their reasons.
    has_notes: bool,
    /// That of the earlier files with its headings.
    pub(crate) recalled_order: Option<DateOrder>,
    /// What a person has said of this very file.
    pub(crate) stated_order: Option<DateOrder>,
}

#[derive(Clone, Copy)]
struct Known<'a> {
    mappings: &'a [Mapping],
    memory: &'a Memory,
}

impl Inputs {
    /// `mappings` are the company's own.
    pub fn open(paths: &[PathBuf], mappings: &[Mapping], memory: &Memory) -> Result<Self> {
        let known = Known { mappings: &[mappings, &memory.mappings].concat(), memory };
        let mut inputs = Self { files: Vec::new(), paths: Vec::new(), notices: Vec::new() };
        let opened: Vec<_> = paths.par_iter().map(|path| (!path.is_dir()).then(|| Opened::of(path, known))).collect();
        for (path, opened) in paths.iter().zip(opened) {
            match opened {
                Some(opened) => inputs.add(path, opened?),
                None => inputs.add_folder(path, known)?,
            }
        }
        inputs.files.sort_by_key(|input| input.header.kind);
        Ok(inputs)
    }

    /// `name` is the last part of what messages call the file.
    pub fn state_date_order(&mut self, name: &str, order: DateOrder) {
        self.files
            .iter_mut()
            .filter(|input| input.path.ends_with(name))
            .for_each(|input| input.stated_order = Some(order));
    }

    fn add(&mut self, file: &Path, Opened { inputs, notices }: Opened) {
        self.notices.extend(notices);
        for input in inputs {
            self.notices.extend(input.header.notices().into_iter().map(|remark| input.notice(remark)));
            self.files.push(input);
        }
        self.paths.push(file.to_owned());
    }

    /// In order of name, so that `batidas_2.csv` is later than `batidas.csv`.
    fn add_folder(&mut self, folder: &Path, known: Known) -> Result<()> {
        let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut entries: Vec<PathBuf> = entries.map_err(Error::io("list", folder))?;
        // Hidden files, the locks that Excel keeps beside an open workbook, and Ponto's own.
        let ignored = [
            ".",
            "~",
            "ponto.sqlite",
            "ponto.toml",
            "ponto-synthetic.json",
            "queries.sqlite",
            "warehouse.duckdb",
            "warehouse.tables",
        ];
        entries.retain(|path| {
            !ignored.iter().any(|it| path.file_name().unwrap_or_default().to_string_lossy().starts_with(it))
        });
        entries.sort_by_key(|path| (path.with_extension(""), path.clone()));
        let (files_before, notices_before) = (self.paths.len(), self.notices.len());
        entries.retain(|path| !path.join("ponto.sqlite").exists());
        let opened: Vec<_> = entries.par_iter().map(|path| Opened::of(path, known)).collect();
        for (path, opened) in entries.iter().zip(opened) {
            if path.ends_with("politicas") && folder.join("ponto-synthetic.json").exists() {
                // They are no tables. The use case adds them.
            } else if path.is_dir() {
                self.notices.push(text!(file_subfolder_not_read, path));
            } else if let Err(error) = opened.map(|opened| self.add(path, opened)) {
                if path.extension().is_some_and(|end| TABLES.iter().any(|table| end.eq_ignore_ascii_case(table))) {
                    return Err(error);
                }
                self.notices.push(text!(file_not_read, fault = error.message));
            }
        }
        if self.paths.len() == files_before {
            let passed_over = Text::lines(&self.notices[notices_before..]);
            let error = fail!(InvalidFile, file_folder_has_none, path = folder);
            return Err(error.reworded(|message| Text::lines([message, passed_over])));
        }
        Ok(())
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.paths.iter().map(PathBuf::as_path)
    }
}

/// One file's tables.
struct Opened {
    inputs: Vec<Input>,
    notices: Vec<Text>,
}

impl Opened {
    fn of(path: &Path, known: Known) -> Result<Self> {
        let mut notices = Vec::new();
        Ok(Self { inputs: inputs_in(path, known, &mut notices)?, notices })
    }
}

fn inputs_in(path: &Path, known: Known, notices: &mut Vec<Text>) -> Result<Vec<Input>> {
    let found = fs::metadata(path).map_err(Error::io("open", path))?;
    if !found.is_file() {
        return Err(fail!(InvalidFile, file_not_regular, path));
    }
    check_size(path, found.len(), MAX_FILE_MB)?;
    let Some(sheets) = workbook::sheets(path)? else {
        return Ok(vec![Input::recognise(path.to_owned(), path.to_owned(), known)??]);
    };
    let (mut inputs, mut strangers) = (Vec::new(), Vec::new());
    for (name, text) in sheets {
        let recognise = |text| Input::recognise(format!("{} [{name}]", path.display()).into(), text, known);
        let mut found = recognise(text)?;
        if found.as_ref().is_ok_and(|input| input.header.is_a_grid())
            && let Some(text) = workbook::unmerged(path, &name)?
        {
            found = recognise(text)?;
        }
        match found {
            Ok(input) => inputs.push(Input { is_sheet: true, ..input }),
            Err(stranger) => strangers.push(stranger),
        }
    }
    // Notes and summaries sit beside the data in most workbooks.
    if inputs.is_empty() {
        return Err(strangers.into_iter().next().unwrap_or_else(|| fail!(InvalidFile, file_no_visible_sheet, path)));
    }
    notices.extend(strangers.iter().map(|stranger| text!(file_not_read, fault = &stranger.message)));
    Ok(inputs)
}

impl Input {
    /// A remark on it, after its name.
    pub(crate) fn notice(&self, remark: Text) -> Text {
        text!(file_remark, path = &self.path, remark)
    }

    /// The inner error is for a text that is none of Ponto's files at all; the outer, for one that is faulty.
    fn recognise(
        path: PathBuf,
        source: impl AsRef<Path> + Send + Sync + 'static,
        known: Known,
    ) -> Result<Result<Self>> {
        let mut text = FileText::scan(source).map_err(Error::io("read", &path))?;
        let start_of = |text: &FileText, bytes: u64| {
            let mut head = Vec::new();
            text.open()
                .and_then(|text| text.take(bytes).read_to_end(&mut head))
                .map(|_| head)
                .map_err(Error::io("read", &path))
        };
        let mut head = start_of(&text, HEAD_BYTES)?;
        if web_page::is_web_page(&head) {
            check_size(&path, text.bytes, workbook::MAX_HELD_MB)?;
            let cells = web_page::cells(&String::from_utf8_lossy(&start_of(&text, u64::MAX)?));
            if cells.is_empty() {
                return Err(fail!(InvalidFile, file_page_has_no_table, path = &path));
            }
            text = FileText::scan(workbook::sheet_of(&path, cells)?).map_err(Error::io("read", &path))?;
            head = start_of(&text, HEAD_BYTES)?;
        }
        let has_notes = memchr::memmem::find(&head, NOTE.as_bytes()).is_some();
        let head = if has_notes { records::without_notes(&head) } else { head };
        let header = recognise::recognise(&path, &head, known.mappings);
        if !matches!(header, Ok(Ok(_))) {
            text.check_accents(&path, &head, 1)?;
        }
        let header = match header? {
            Ok(header) => header,
            Err(stranger) => return Ok(Err(stranger)),
        };
        if !header.kind.has_punches() {
            check_size(&path, text.bytes, MAX_RECORDS_MB)?;
        }
        let recalled_order = known.memory.order_of(header.table.own_keys());
        Ok(Ok(Self { header, path, text, is_sheet: false, has_notes, recalled_order, stated_order: None }))
    }
}

fn check_size(path: &Path, bytes: u64, most_mb: u64) -> Result<()> {
    match bytes > most_mb << 20 {
        true => Err(fail!(InvalidFile, file_too_large, path, most_mb)),
        false => Ok(()),
    }
}
