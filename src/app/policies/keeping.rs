//! Adding and removing documents.

use std::path::{Path, PathBuf};

use ponto_error::{Code, Error, Result, quoted};
use ponto_search::{Document, Source};
use ponto_sql::{StoredDocument, Writer};
use serde::Serialize;
use serde_json::json;

use super::{find_document, some_of};
use crate::app::{
    Answer, App, Caller, OnProgress,
    audit::{Kind, event, word},
    table::table,
};

#[derive(Serialize)]
pub(crate) struct Added {
    documents: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    path: String,
    status: Status,
    /// Of a PDF that has text on others.
    pages_without_text: Vec<u32>,
    error: Option<Error>,
}

impl Entry {
    fn fault(&self) -> Option<String> {
        let pages =
            some_of(self.pages_without_text.iter().map(u32::to_string).collect::<Vec<_>>().iter().map(String::as_str));
        let blank =
            format!("{} has no text on page {pages}. If that is a scan, run OCR on it and add it again.", self.path);
        self.error.as_ref().map(Error::to_string).or(Some(blank).filter(|_| !self.pages_without_text.is_empty()))
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Added,
    Updated,
    Unchanged,
    Failed,
}

#[derive(Serialize)]
pub(crate) struct Removed {
    document: String,
}

/// The synthetic company's, unless the store has any of its own.
pub(in crate::app) fn add_samples(writer: &Writer, folder: &Path) -> Result<usize> {
    let paths = if folder.is_dir() && writer.documents()?.is_empty() { Source::find(folder)? } else { Vec::new() };
    let documents: Vec<Document> =
        paths.iter().filter_map(|path| Source::open(path).and_then(|it| it.read()).ok()).collect();
    documents.iter().try_for_each(|document| ponto_search::index(writer, document)).map(|()| documents.len())
}

impl App {
    /// A file that cannot be read is reported, and the others load.
    pub(crate) fn add_documents(
        &self,
        caller: &Caller,
        paths: &[PathBuf],
        on_progress: OnProgress,
    ) -> Result<Answer<Added>> {
        self.check_is_hr(caller)?;
        let held = self.read_if_stored(|reader| Ok(reader.documents()?))?;
        let (mut added, changed) = read_all(paths, &held, on_progress)?;
        let mut store = self.open_or_create_store()?;
        store.write(|writer| {
            for document in &changed {
                ponto_search::index(writer, document)?;
                let before = held.iter().find(|it| it.name == document.name).map(|it| &it.sha256);
                let detail = json!({ "documento": document.name, "antes": before, "depois": document.sha256 });
                writer.audit(&event(Kind::Documento, caller, &detail))?;
            }
            Ok(writer.remove_unused_vectors()?)
        })?;
        added.result.extend(self.ready_model(&mut store, on_progress).err().map(|error| format!("\n{error}")));
        Ok(added)
    }

    /// What adding them would do.
    pub(crate) fn rehearse_documents(&self, caller: &Caller, paths: &[PathBuf]) -> Result<Answer<Added>> {
        self.check_is_hr(caller)?;
        Ok(read_all(paths, &self.read_if_stored(|reader| Ok(reader.documents()?))?, &|_, _, _| {})?.0)
    }

    pub(crate) fn remove_document(&self, caller: &Caller, wanted: &str) -> Result<Answer<Removed>> {
        self.check_is_hr(caller)?;
        self.library()?.write(|writer| {
            let StoredDocument { name, sha256, .. } = find_document(writer, wanted)?;
            if name != wanted {
                let message = format!("{} is not a document's whole name.", quoted(wanted));
                return Err(Error::new(Code::InvalidArgument, message, format!("To remove {name}, give that.")));
            }
            writer.remove_document(&name)?;
            writer.remove_unused_vectors()?;
            writer.audit(&event(
                Kind::Documento,
                caller,
                &json!({ "documento": name, "antes": sha256, "depois": null }),
            ))?;
            Ok(Answer { result: format!("Removed {name}. Its file is as it was."), fields: Removed { document: name } })
        })
    }
}

/// With the documents that are new or have changed.
fn read_all(
    paths: &[PathBuf],
    held: &[StoredDocument],
    on_progress: OnProgress,
) -> Result<(Answer<Added>, Vec<Document>)> {
    let paths = paths.iter().map(|path| Source::find(path)).collect::<Result<Vec<_>>>()?.concat();
    let (mut entries, mut changed, mut seen) = (Vec::new(), Vec::new(), Vec::new());
    for (path, done) in paths.iter().zip(0..) {
        on_progress("Reading", done, paths.len() as u64);
        let mut pages_without_text = Vec::new();
        let outcome = read_if_changed(path, held, &mut seen).map(|(status, document)| {
            pages_without_text.extend(document.iter().flat_map(|it| &it.blank_pages));
            changed.extend(document);
            status
        });
        let status = *outcome.as_ref().unwrap_or(&Status::Failed);
        entries.push(Entry { path: path.display().to_string(), status, pages_without_text, error: outcome.err() });
    }
    let faults: String = entries.iter().filter_map(Entry::fault).map(|fault| format!("\n{fault}")).collect();
    match &entries[..] {
        [Entry { error: Some(only), .. }] => return Err(only.clone()),
        all if all.iter().all(|it| it.status == Status::Failed) => {
            let hint = "Name Markdown, HTML, text, PDF or DOCX files, or a folder of them.";
            return Err(Error::new(Code::InvalidFile, format!("No document was added.{faults}"), hint));
        }
        _ => {}
    }
    let listing = table(&["file", "status"], entries.iter().map(|it| vec![it.path.clone(), word(it.status)]));
    let result = format!("{listing}\n{faults}").trim_end().to_owned();
    Ok((Answer { result, fields: Added { documents: entries } }, changed))
}

/// `seen` has the name and digest of each file that this command has read.
fn read_if_changed(
    path: &Path,
    held: &[StoredDocument],
    seen: &mut Vec<(String, String)>,
) -> Result<(Status, Option<Document>)> {
    let source = Source::open(path)?;
    match seen.iter().find(|(name, _)| *name == source.name) {
        Some((_, sha256)) if *sha256 == source.sha256 => return Ok((Status::Unchanged, None)),
        Some(_) => {
            let message = format!("{} has the name of another of these files.", path.display());
            return Err(Error::new(Code::InvalidFile, message, "Rename one: a document is known by its file's name."));
        }
        None => {}
    }
    let outcome = match held.iter().find(|it| it.name == source.name) {
        Some(same) if same.sha256 == source.sha256 => (Status::Unchanged, None),
        Some(_) => (Status::Updated, Some(source.read()?)),
        None => (Status::Added, Some(source.read()?)),
    };
    seen.push((source.name, source.sha256));
    Ok(outcome)
}
