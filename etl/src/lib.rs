//! From a company's files to the store. Internal to Ponto.
//!
//! - `extract` recognises each file and reads it as chunks of text cells.
//! - `transform` turns cells into people, days and requests, and sets aside the rows that are none.
//! - `load` writes them, in the caller's transaction.

mod bad_row;
mod extract;
mod load;
mod set_aside;
mod transform;

pub use bad_row::BadRow;
pub use extract::{DateOrder, FileKind, Inputs, Mapping};
pub use load::{Conflict, Counts, FileReport, Held, Options, Report, load};
