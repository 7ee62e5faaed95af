//! Listing documents, and reading one.

use std::num::NonZeroUsize;

use ponto_error::{Code, Error, Result, quoted};
use ponto_sql::StoredDocument;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Quotation, find_document, quote_all, some_of};
use crate::app::{Answer, App, table::table};

const PAGE_BYTES: usize = 24_000;

#[derive(Serialize, JsonSchema)]
pub(crate) struct Library {
    pub(crate) documents: Vec<Listed>,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Listed {
    /// The file's name.
    pub(crate) document: String,
    pub(crate) title: String,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Text {
    document: String,
    title: String,
    passages: Vec<Quotation>,
    /// It goes on, on the next page.
    truncated: bool,
}

impl App {
    pub(crate) fn documents(&self) -> Result<Answer<Library>> {
        let held = self.read_if_stored(|reader| Ok(reader.documents()?))?;
        let documents: Vec<Listed> = held.into_iter().map(|it| Listed { document: it.name, title: it.title }).collect();
        let result = match documents.is_empty() {
            true => self.no_documents().to_string(),
            false => {
                table(&["document", "title"], documents.iter().map(|it| vec![it.document.clone(), it.title.clone()]))
            }
        };
        Ok(Answer { result, fields: Library { documents } })
    }

    /// With no page, all of it.
    pub(crate) fn read_document(
        &self,
        wanted: &str,
        section: Option<&str>,
        page: Option<NonZeroUsize>,
    ) -> Result<Answer<Text>> {
        let (StoredDocument { name, title, .. }, stored) = self.library()?.read(|reader| {
            let document = find_document(reader, wanted)?;
            Ok(reader.passages_of(&document.name).map(|passages| (document, passages))?)
        })?;
        let (passages, others): (Vec<Quotation>, Vec<_>) =
            stored.into_iter().map(Quotation::from).partition(|it| section.is_none_or(|section| it.is_within(section)));
        if let (Some(section), []) = (section, &passages[..]) {
            let mut sections: Vec<&str> = others.iter().map(|it| it.section.as_str()).collect();
            sections.dedup();
            let hint = format!("It has: {}.", some_of(sections.into_iter()));
            return Err(Error::new(Code::NotFound, format!("{name} has no section {}.", quoted(section)), hint));
        }
        let (mut pages, mut bytes) = (vec![Vec::new()], 0);
        for passage in passages {
            if page.is_some() && bytes >= PAGE_BYTES {
                pages.push(Vec::new());
                bytes = 0;
            }
            bytes += passage.text.len();
            pages.last_mut().into_iter().zip([passage]).for_each(|(last, passage)| last.push(passage));
        }
        let (page, count) = (page.map_or(1, NonZeroUsize::get), pages.len());
        let passages = pages.into_iter().nth(page - 1).ok_or_else(|| {
            Error::new(Code::InvalidArgument, format!("There is no page {page}."), format!("The last is {count}."))
        })?;
        let footer = if count > 1 { format!("\n\nPage {page} of {count}.") } else { String::new() };
        let result = format!("{}, quoted:\n\n{}{footer}", quoted(&title), quote_all(&passages));
        Ok(Answer { result, fields: Text { document: name, title, passages, truncated: page < count } })
    }
}
