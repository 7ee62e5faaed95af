//! Resources: each policy document, and the warehouse's schema.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use ponto_error::{Code, Error, Result, quoted};
use rmcp::model::{ReadResourceResult, Resource, ResourceContents};

use super::descriptions;
use crate::app::App;

const SCHEMA: &str = "ponto://warehouse/schema";
const DOCUMENTS: &str = "ponto://documents/";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

pub(super) fn list(app: &App) -> Result<Vec<Resource>> {
    let documents = app.documents()?.fields.documents.into_iter().map(|it| {
        Resource::new(format!("{DOCUMENTS}{}", utf8_percent_encode(&it.document, ESCAPED)), it.document)
            .with_title(it.title)
    });
    let schema = Resource::new(SCHEMA, "schema").with_title("The tables that analytics_rh reads");
    Ok([schema].into_iter().chain(documents).map(|it| it.with_mime_type("text/plain")).collect())
}

pub(super) fn read(app: &App, uri: &str) -> Result<ReadResourceResult> {
    let text = match uri.strip_prefix(DOCUMENTS) {
        Some(name) => app.read_document(&percent_decode_str(name).decode_utf8_lossy(), None, None)?.result,
        None if uri == SCHEMA => descriptions::tables(&app.settings.gate.policy).trim().to_owned(),
        None => return Err(Error::new(Code::NotFound, format!("There is no resource {}.", quoted(uri)), "List them.")),
    };
    Ok(ReadResourceResult::new(vec![ResourceContents::text(text, uri).with_mime_type("text/plain")]))
}
