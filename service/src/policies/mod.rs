//! Policy documents. Everyone may read them; HR keeps them. None of this needs any staff to be loaded.

mod evaluation;
mod keeping;
mod library;
mod model;
mod quotation;
mod reading;
mod searching;

pub use evaluation::evaluate_search;
pub(crate) use keeping::{add_documents, add_samples, preview_documents, preview_removal, remove_document};
pub use model::{SearchModel, pull_model};
pub(crate) use quotation::citation;
pub use reading::{DocumentText, Library, documents, read_document};
pub use searching::{Found, search_policies};
