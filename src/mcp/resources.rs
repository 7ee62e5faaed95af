//! Resources: each policy document, and the warehouse's schema.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use ponto_service::{
    Service,
    policies::{documents, read_document},
};
use ponto_text::{Result, Voice, fail, quoted};
use rmcp::model::{ReadResourceResult, Resource, ResourceContents};

use super::tools::schema;

const SCHEMA: &str = "ponto://warehouse/schema";
const DOCUMENTS: &str = "ponto://documents/";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

pub(super) fn list(service: &Service) -> Result<Vec<Resource>> {
    let documents = documents(&service.folder)?.fields.documents.into_iter().map(|it| {
        Resource::new(format!("{DOCUMENTS}{}", utf8_percent_encode(&it.document, ESCAPED)), it.document)
            .with_title(it.title)
    });
    let schema = Resource::new(SCHEMA, "schema").with_title("The tables that analytics_rh reads");
    Ok([schema].into_iter().chain(documents).map(|it| it.with_mime_type("text/plain")).collect())
}

pub(super) fn read(service: &Service, uri: &str, voice: &Voice) -> Result<ReadResourceResult> {
    let text = match uri.strip_prefix(DOCUMENTS) {
        Some(name) => voice
            .say(&read_document(&service.folder, &percent_decode_str(name).decode_utf8_lossy(), None, None)?.result),
        None if uri == SCHEMA => schema(&service.settings().gate.policy),
        None => return Err(fail!(NotFound, mcp_no_such_resource, name = quoted(uri))),
    };
    Ok(ReadResourceResult::new(vec![ResourceContents::text(text, uri).with_mime_type("text/plain")]))
}
