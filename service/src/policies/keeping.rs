//! Adding and removing documents.

use std::path::{Path, PathBuf};

use ponto_search::{Document, Source};
use ponto_sql::{Reader, StoredDocument, Writer};
use ponto_text::{Error, Result, Text, cells, fail, quoted, text};
use serde::Serialize;

use super::{
    library::{find_document, open_library, some_of},
    model::SearchModel,
};
use crate::{
    answer::{Answer, OnProgress, code_of},
    events::{Author, DocumentChanged, EventKind},
    folder::DataFolder,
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
    fn fault(&self) -> Option<Text> {
        match (&self.error, &self.pages_without_text[..]) {
            (Some(error), _) => Some(error.text()),
            (None, []) => None,
            (None, pages) => Some(text!(policy_blank_pages, path = &self.path, pages = some_of(pages.iter().copied()))),
        }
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
pub(crate) fn add_samples(writer: &Writer, folder: &Path) -> Result<usize> {
    let paths = if folder.is_dir() && writer.documents()?.is_empty() { Source::find(folder)? } else { Vec::new() };
    let documents: Vec<Document> =
        paths.iter().filter_map(|path| Source::open(path).and_then(|it| it.read()).ok()).collect();
    documents.iter().try_for_each(|document| ponto_search::index(writer, document)).map(|()| documents.len())
}

/// What adding them would do.
pub(crate) fn preview_documents(
    folder: &DataFolder,
    paths: &[PathBuf],
    on_progress: OnProgress,
) -> Result<Answer<Added>> {
    Ok(read_all(paths, &folder.read_if_stored(|reader| Ok(reader.documents()?))?, on_progress)?.0)
}

/// A file that cannot be read is reported, and the others load.
pub(crate) fn add_documents(
    folder: &DataFolder,
    search: &SearchModel,
    author: &Author,
    paths: &[PathBuf],
    on_progress: OnProgress,
) -> Result<Answer<Added>> {
    let held = folder.read_if_stored(|reader| Ok(reader.documents()?))?;
    let (Answer { result, fields }, changed) = read_all(paths, &held, on_progress)?;
    let mut store = folder.open_or_create_store()?;
    store.write(|writer| {
        for document in &changed {
            ponto_search::index(writer, document)?;
            let antes = held.iter().find(|it| it.name == document.name).map(|it| it.sha256.clone());
            let event =
                DocumentChanged { documento: document.name.clone(), antes, depois: Some(document.sha256.clone()) };
            author.record(writer, EventKind::Documento, None, &event)?;
        }
        Ok(writer.remove_unused_vectors()?)
    })?;
    let model_fault = search.ready(&mut store, on_progress).err().map(|error| error.text());
    Ok(Answer { result: Text::lines([result, model_fault.into()]), fields })
}

fn document_to_remove(reader: &Reader, wanted: &str) -> Result<StoredDocument> {
    let document = find_document(reader, wanted)?;
    if document.name != wanted {
        return Err(fail!(InvalidArgument, policy_not_whole_name, wanted = quoted(wanted), name = document.name));
    }
    Ok(document)
}

pub(crate) fn preview_removal(folder: &DataFolder, wanted: &str) -> Result<Answer<Removed>> {
    let document = open_library(folder)?.read(|reader| document_to_remove(reader, wanted))?.name;
    Ok(Answer { result: text!(policy_to_remove, name = &document), fields: Removed { document } })
}

pub(crate) fn remove_document(folder: &DataFolder, author: &Author, wanted: &str) -> Result<Answer<Removed>> {
    open_library(folder)?.write(|writer| {
        let StoredDocument { name, sha256, .. } = document_to_remove(writer, wanted)?;
        writer.remove_document(&name)?;
        writer.remove_unused_vectors()?;
        author.record(
            writer,
            EventKind::Documento,
            None,
            &DocumentChanged { documento: name.clone(), antes: Some(sha256), depois: None },
        )?;
        Ok(Answer { result: text!(policy_removed, name = &name), fields: Removed { document: name } })
    })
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
        on_progress(text!(progress_reading), done, paths.len() as u64);
        let mut pages_without_text = Vec::new();
        let outcome = read_if_changed(path, held, &mut seen).map(|(status, document)| {
            pages_without_text.extend(document.iter().flat_map(|it| &it.blank_pages));
            changed.extend(document);
            status
        });
        let status = *outcome.as_ref().unwrap_or(&Status::Failed);
        entries.push(Entry { path: path.display().to_string(), status, pages_without_text, error: outcome.err() });
    }
    let faults = Text::lines(entries.iter().map(Entry::fault));
    match &entries[..] {
        [Entry { error: Some(only), .. }] => return Err(only.clone()),
        all if all.iter().all(|it| it.status == Status::Failed) => {
            return Err(fail!(InvalidFile, policy_none_added).reworded(|message| Text::lines([message, faults])));
        }
        _ => {}
    }
    let rows = entries.iter().map(|it| cells![&it.path, text!(policy_status, status = code_of(it.status))]);
    let result = Text::paragraphs([Text::table([text!(load_file), text!(policy_status_heading)], rows), faults]);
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
            return Err(fail!(InvalidFile, policy_name_twice, path));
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
