//! A file's bytes as headings, paragraphs and tables. Each format gives the same blocks.

mod apart;
mod docx;
mod html;
mod markdown;
mod numbering;
mod pdf;
mod text;
mod word_xml;

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

pub use apart::serve_as_reader;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use ponto_text::{Error, Result, fail};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    Document,
    block::{Block, BlockKind},
    outline,
};

const MAX_FILE_MB: u64 = 50;

/// Why a file gives no text. The reader sends it from its own process, so it is in no language.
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

impl Unreadable {
    fn into_error(self, path: &Path) -> Error {
        match self {
            Self::Damaged => fail!(InvalidFile, document_damaged, path),
            Self::Encrypted => fail!(InvalidFile, document_encrypted, path),
            Self::Scanned => fail!(InvalidFile, document_scanned, path),
            Self::Empty => fail!(InvalidFile, document_empty, path),
            Self::Binary => fail!(InvalidFile, document_not_text, path),
            Self::TooLong => fail!(InvalidFile, document_too_long, path),
            Self::TooCostly => fail!(InvalidFile, document_too_costly, path),
            Self::NoReader => fail!(InvalidFile, document_no_reader, path),
        }
    }
}

type Reader = fn(&[u8]) -> Result<Vec<Block>, Unreadable>;

/// Each with the endings of its files.
const FORMATS: [(&[&str], Reader); 5] = [
    (&["md", "markdown"], |bytes| decode(bytes).map(|text| markdown::blocks(&text))),
    (&["html", "htm"], |bytes| decode(bytes).map(|text| html::blocks(&text))),
    (&["txt"], |bytes| decode(bytes).map(|text| text::blocks(&text))),
    (&["pdf"], pdf::blocks),
    (&["docx"], docx::blocks),
];

fn format_of(path: &Path) -> Option<usize> {
    let ending = path.extension()?;
    FORMATS.iter().position(|(endings, _)| endings.iter().any(|it| ending.eq_ignore_ascii_case(it)))
}

/// A document's file, read but not yet understood.
pub struct Source {
    pub name: String,
    pub sha256: String,
    path: PathBuf,
    bytes: Vec<u8>,
    format: usize,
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
        let format = format_of(path).ok_or_else(|| fail!(InvalidFile, document_unknown_format, path))?;
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take((MAX_FILE_MB << 20) + 1).read_to_end(&mut bytes));
        if read.map_err(Error::io("read", path))? as u64 > MAX_FILE_MB << 20 {
            return Err(fail!(InvalidFile, document_too_large, path, most_mb = MAX_FILE_MB));
        }
        let name = outline::tidy(&path.file_name().unwrap_or_default().to_string_lossy());
        Ok(Self { name, sha256: hex::encode(Sha256::digest(&bytes)), path: path.to_owned(), bytes, format })
    }

    pub fn read(&self) -> Result<Document> {
        let document = apart::blocks(self.format, &self.bytes).and_then(|blocks| {
            let blank_pages = blocks.iter().filter(|it| it.kind == BlockKind::Blank).filter_map(|it| it.page).collect();
            let (title, passages) = outline::passages(&self.name, blocks);
            let document =
                Document { name: self.name.clone(), sha256: self.sha256.clone(), blank_pages, title, passages };
            Some(document).filter(|it| !it.passages.is_empty()).ok_or(Unreadable::Empty)
        });
        document.map_err(|unreadable| unreadable.into_error(&self.path))
    }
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
    BlockKind::Table.with(rows.iter().map(|cells| cells.join(" | ")).collect::<Vec<_>>().join("\n"))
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
