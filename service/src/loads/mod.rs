//! Loading a company's files, or the synthetic company's.

mod load;
mod record;
mod summary;
mod synthetic;

pub use load::{Load, Source};
pub(crate) use load::{load, preview_load};
pub use synthetic::seed;
