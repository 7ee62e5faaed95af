//! The tables of people's own data: their rows, and the files that hold them.

mod export;
mod files;
mod formats;
mod rows;

pub use export::Format;
pub use files::{Part, TableFiles};
pub use rows::Source;
