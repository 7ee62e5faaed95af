//! A file's bytes as headings, paragraphs and tables. Each format gives the same blocks.

mod apart;
mod docx;
mod html;
mod markdown;
mod numbering;
mod pdf;
mod text;

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

pub use apart::serve_as_pdf_reader;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use ponto_error::{Code, Error, Result};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Document, outline};

const MAX_FILE_MB: u64 = 50;
/// About 600 pages.
const MAX_TEXT_BYTES: usize = 2_000_000;

/// From this level down, no format marks a heading as one: it is told by its look.
pub(crate) const UNMARKED: usize = 100;
/// A line that is only bold.
const LABEL: usize = 200;

#[derive(Serialize, Deserialize)]
pub(crate) struct Block {
    pub(crate) kind: Kind,
    pub(crate) text: String,
    pub(crate) page: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kind {
    /// The lower the level, the higher it stands.
    Heading(usize),
    Paragraph,
    Table,
    /// A page with no text.
    Blank,
}

impl Kind {
    pub(crate) fn with(self, text: impl Into<String>) -> Block {
        Block { kind: self, text: text.into(), page: None }
    }
}

/// Why a file gives no text.
#[derive(Serialize, Deserialize)]
enum Unreadable {
    Damaged,
    Encrypted,
    Scanned,
    Empty,
    Binary,
    TooLong,
    TooCostly,
    NoReader,
}

type Reader = fn(&[u8]) -> Result<Vec<Block>, Unreadable>;

fn reader_for(path: &Path) -> Option<Reader> {
    Some(match path.extension()?.to_ascii_lowercase().to_str()? {
        "md" | "markdown" => |bytes| decode(bytes).map(|text| markdown::blocks(&text)),
        "html" | "htm" => |bytes| decode(bytes).map(|text| html::blocks(&text)),
        "txt" => |bytes| decode(bytes).map(|text| text::blocks(&text)),
        "pdf" => apart::blocks,
        "docx" => docx::blocks,
        _ => return None,
    })
}

/// A document's file, read but not yet understood.
pub struct Source {
    pub name: String,
    pub sha256: String,
    path: PathBuf,
    bytes: Vec<u8>,
    reader: Reader,
}

impl Source {
    /// The files in a folder and below it, in order of name, or else the path itself.
    pub fn find(path: &Path) -> Result<Vec<PathBuf>> {
        if !fs::metadata(path).map_err(Error::io("open", path))?.is_dir() {
            return Ok(vec![path.to_owned()]);
        }
        // Hidden files, and the locks that Word keeps beside an open document.
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with(['.', '~'])
        };
        let entries = walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
        let paths: Result<Vec<PathBuf>, _> = entries.map(|entry| entry.map(walkdir::DirEntry::into_path)).collect();
        Ok(paths.map_err(Error::io("list", path))?.into_iter().filter(|path| path.is_file()).collect())
    }

    pub fn open(path: &Path) -> Result<Self> {
        let reader = reader_for(path)
            .ok_or_else(|| invalid(path, "is not Markdown, HTML, text, PDF or DOCX", "Save it as one of those."))?;
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take((MAX_FILE_MB << 20) + 1).read_to_end(&mut bytes));
        if read.map_err(Error::io("read", path))? as u64 > MAX_FILE_MB << 20 {
            return Err(invalid(path, &format!("is over {MAX_FILE_MB} MB"), "Split it, or save it without pictures."));
        }
        let name = outline::tidy(&path.file_name().unwrap_or_default().to_string_lossy());
        Ok(Self { name, sha256: hex::encode(Sha256::digest(&bytes)), path: path.to_owned(), bytes, reader })
    }

    pub fn read(&self) -> Result<Document> {
        let document = (self.reader)(&self.bytes).and_then(|blocks| {
            if blocks.iter().map(|block| block.text.len()).sum::<usize>() > MAX_TEXT_BYTES {
                return Err(Unreadable::TooLong);
            }
            let blank_pages = blocks.iter().filter(|it| it.kind == Kind::Blank).filter_map(|it| it.page).collect();
            let (title, passages) = outline::passages(&self.name, blocks);
            let document =
                Document { name: self.name.clone(), sha256: self.sha256.clone(), blank_pages, title, passages };
            Some(document).filter(|it| !it.passages.is_empty()).ok_or(Unreadable::Empty)
        });
        document.map_err(|cause| {
            let (what, hint) = match cause {
                Unreadable::Damaged => ("is damaged, or is not what its name says", "Open it, and save it again."),
                Unreadable::Encrypted => ("is encrypted", "Save a copy with no password."),
                Unreadable::Scanned => {
                    ("has no text, so it is probably scanned", "Run OCR on it, or add the file that it was made from.")
                }
                Unreadable::Empty => ("is empty, or has only headings", "Add a file with text in it."),
                Unreadable::Binary => ("is not text", "Save it again as UTF-8, or give it its real ending."),
                Unreadable::TooLong => ("has over 2 MB of text", "Split it."),
                Unreadable::TooCostly => {
                    ("is damaged, or takes over 512 MB or a minute to read", "Print it to a new PDF, or split it.")
                }
                Unreadable::NoReader => {
                    ("was not read, as Ponto could not start a copy of itself", "If it has been upgraded, restart it.")
                }
            };
            invalid(&self.path, what, hint)
        })
    }
}

fn invalid(path: &Path, what: &str, hint: &str) -> Error {
    Error::new(Code::InvalidFile, format!("{} {what}.", path.display()), hint)
}

/// Text in whatever encoding it was saved, with plain line ends.
pub fn decode_text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"br"), Utf8Detection::Allow).decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    Some(decode_text(bytes)).filter(|text| !text.contains('\0')).ok_or(Unreadable::Binary)
}

/// A row to a line.
fn table(rows: Vec<Vec<String>>) -> Block {
    Kind::Table.with(rows.iter().map(|cells| cells.join(" | ")).collect::<Vec<_>>().join("\n"))
}

/// Superscript, so that a note's mark does not turn R$ 500 into R$ 5001.
fn raised(text: &str) -> String {
    text.chars()
        .map(|c| c.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize)).unwrap_or(c))
        .collect()
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
