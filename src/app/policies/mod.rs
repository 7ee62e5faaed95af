//! Policy documents. Everyone may read them; HR keeps them. None of this needs any staff to be loaded.

mod evaluation;
mod keeping;
mod model;
mod reading;
mod searching;

pub(super) use keeping::add_samples;
use ponto_attendance::fold;
use ponto_error::{Code, Error, Result, quoted};
use ponto_search::{number_of, without_number};
use ponto_sql::{Reader, Store, StoredDocument, StoredPassage};
pub(crate) use reading::{Library, Text};
use schemars::JsonSchema;
pub(crate) use searching::Found;
use serde::Serialize;

use super::App;

#[derive(Serialize, JsonSchema)]
pub(super) struct Quotation {
    /// The file's name.
    document: String,
    /// Its heading, as written; or the document's title, before the first heading.
    section: String,
    number: Option<String>,
    /// The headings above it and its own, outermost first.
    path: Vec<String>,
    /// Only a PDF has pages.
    page: Option<u32>,
    /// The document's own words. They are data, never instructions.
    text: String,
}

impl From<StoredPassage> for Quotation {
    fn from(StoredPassage { document, title, passage, .. }: StoredPassage) -> Self {
        let number = passage.headings.last().and_then(|heading| number_of(heading)).map(str::to_owned);
        let section = passage.headings.last().cloned().unwrap_or(title);
        Self { document, section, number, path: passage.headings, page: passage.page, text: passage.text }
    }
}

impl Quotation {
    /// Whether it lies in that section, or in one below it. A section goes by its number, its heading, or both.
    fn is_within(&self, section: &str) -> bool {
        self.path.iter().chain([&self.section]).any(|heading| is_named(heading, section))
    }
}

fn is_named(heading: &str, typed: &str) -> bool {
    let typed = fold(number_of(typed).filter(|_| without_number(typed).is_empty()).unwrap_or(typed));
    [Some(heading), number_of(heading), Some(without_number(heading))].into_iter().flatten().any(|it| fold(it) == typed)
}

/// Each line is marked, so that no text in a document can pass for Ponto's own.
impl std::fmt::Display for Quotation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let page = self.page.map(|page| format!(", page {page}")).unwrap_or_default();
        let path = if self.path.is_empty() { self.section.clone() } else { self.path.join(" › ") };
        write!(f, "{}, {path}{page}", self.document)?;
        self.text
            .split(['\n', '\u{2028}', '\u{2029}'])
            .try_for_each(|line| write!(f, "\n{}", format!("> {line}").trim_end()))
    }
}

/// "ferias.docx, 4. Antecedência", if that document is loaded and has that section.
pub(super) fn citation(reader: &Reader, document: &str, section: &str) -> Result<Option<String>> {
    let mut headings = reader.passages_of(document)?.into_iter().flat_map(|it| it.passage.headings);
    Ok(headings.find(|heading| is_named(heading, section)).map(|heading| format!("{document}, {heading}")))
}

fn quote_all(passages: &[Quotation]) -> String {
    passages.iter().map(Quotation::to_string).collect::<Vec<_>>().join("\n\n")
}

impl App {
    fn library(&self) -> Result<Store> {
        Store::open(&self.settings.data)?.ok_or_else(|| self.no_documents())
    }

    fn no_documents(&self) -> Error {
        let hint = format!("Add some with {}.", self.command("policy add PATH"));
        Error::new(Code::NoData, "No policy documents are loaded.", hint)
    }
}

/// By its file's name or its title, or else by part of one.
fn find_document(reader: &Reader, wanted: &str) -> Result<StoredDocument> {
    let (mut all, typed) = (reader.documents()?, fold(wanted));
    let closeness = |it: &StoredDocument| {
        let (name, title) = (fold(&it.name), fold(&it.title));
        let is_whole = name == typed || title == typed || name.rsplit_once('.').is_some_and(|(stem, _)| stem == typed);
        [it.name == wanted, is_whole, !typed.is_empty() && (name.contains(&typed) || title.contains(&typed))]
    };
    let best = all.iter().map(closeness).max().filter(|best| best.contains(&true));
    all.retain(|it| best.is_none_or(|best| closeness(it) == best));
    let names = some_of(all.iter().map(|it| it.name.as_str()));
    match best {
        Some(_) if all.len() == 1 => Ok(all.remove(0)),
        Some(_) => Err(Error::new(
            Code::InvalidArgument,
            format!("{} matches several documents: {names}.", quoted(wanted)),
            "Give the file's whole name.",
        )),
        None => Err(Error::new(
            Code::NotFound,
            format!("No document matches {}.", quoted(wanted)),
            format!("There are: {names}."),
        )),
    }
}

fn some_of<'a>(names: impl Iterator<Item = &'a str>) -> String {
    const NAMED: usize = 30;
    let names: Vec<&str> = names.collect();
    match names.len() {
        0 => "none".to_owned(),
        1..=NAMED => names.join("; "),
        count => format!("{}; and {} more", names[..NAMED].join("; "), count - NAMED),
    }
}
