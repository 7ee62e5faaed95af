//! Policy documents: reading, chunking and ranking. Internal to Ponto.

mod block;
mod headings;
mod hub;
mod index;
mod model;
mod outline;
mod rank;
mod read;
mod section_number;
mod words;

pub use hub::pull;
pub use index::{embed_missing, index, stem_again};
pub use model::Model;
pub use rank::{NEAREST, Ranking, documents_with, search};
pub use read::{Source, decode_text, serve_as_reader};
pub use section_number::{number_of, without_number};

pub struct Document {
    /// Its file's name.
    pub name: String,
    pub sha256: String,
    /// A PDF's pages that have no text.
    pub blank_pages: Vec<u32>,
    title: String,
    passages: Vec<ponto_sql::Passage>,
}
