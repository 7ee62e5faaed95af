//! Listing documents, and reading one.

use std::num::NonZeroUsize;

use ponto_sql::StoredDocument;
use ponto_text::{Result, Text, cells, fail, quoted, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    library::{find_document, open_library, some_of},
    quotation::{Quotation, quote_all},
};
use crate::{answer::Answer, folder::DataFolder};

#[derive(Serialize, JsonSchema)]
pub struct Library {
    pub documents: Vec<Listed>,
}

#[derive(Serialize, JsonSchema)]
pub struct Listed {
    /// The file's name.
    pub document: String,
    pub title: String,
}

#[derive(Serialize, JsonSchema)]
pub struct DocumentText {
    document: String,
    title: String,
    passages: Vec<Quotation>,
    /// It goes on, on the next page.
    truncated: bool,
}

pub fn documents(folder: &DataFolder) -> Result<Answer<Library>> {
    let held = folder.read_if_stored(|reader| Ok(reader.documents()?))?;
    let documents: Vec<Listed> = held.into_iter().map(|it| Listed { document: it.name, title: it.title }).collect();
    let result = if documents.is_empty() {
        fail!(NoData, policy_none_loaded).text()
    } else {
        Text::table(
            [text!(policy_document), text!(policy_title)],
            documents.iter().map(|it| cells![&it.document, &it.title]),
        )
    };
    Ok(Answer { result, fields: Library { documents } })
}

/// `page` is its number, and about how many bytes each has. With none, all of it.
pub fn read_document(
    folder: &DataFolder,
    wanted: &str,
    section: Option<&str>,
    page: Option<(NonZeroUsize, usize)>,
) -> Result<Answer<DocumentText>> {
    let (StoredDocument { name, title, .. }, stored) = open_library(folder)?.read(|reader| {
        let document = find_document(reader, wanted)?;
        Ok(reader.passages_of(&document.name).map(|passages| (document, passages))?)
    })?;
    let (passages, others): (Vec<Quotation>, Vec<_>) =
        stored.into_iter().map(Quotation::from).partition(|it| section.is_none_or(|section| it.is_within(section)));
    if let (Some(section), []) = (section, &passages[..]) {
        let mut sections: Vec<&str> = others.iter().map(|it| it.section.as_str()).collect();
        sections.dedup();
        return Err(fail!(
            NotFound,
            policy_no_such_section,
            name,
            section = quoted(section),
            sections = some_of(sections.into_iter())
        ));
    }
    let (all, page) = match page {
        Some((number, bytes)) => (in_pages(passages, bytes), number.get()),
        None => (vec![passages], 1),
    };
    let pages = all.len();
    let passages =
        all.into_iter().nth(page - 1).ok_or_else(|| fail!(InvalidArgument, policy_no_such_page, page, pages))?;
    let footer = Some(text!(policy_page_of, page, pages)).filter(|_| pages > 1);
    let result = Text::paragraphs([text!(policy_quoted, title = quoted(&title)), quote_all(&passages), footer.into()]);
    Ok(Answer { result, fields: DocumentText { document: name, title, passages, truncated: page < pages } })
}

/// There is at least one.
fn in_pages(passages: Vec<Quotation>, page_bytes: usize) -> Vec<Vec<Quotation>> {
    let (mut pages, mut last, mut bytes) = (Vec::new(), Vec::new(), 0);
    for passage in passages {
        if bytes >= page_bytes {
            pages.push(std::mem::take(&mut last));
            bytes = 0;
        }
        bytes += passage.text.len();
        last.push(passage);
    }
    pages.push(last);
    pages
}
