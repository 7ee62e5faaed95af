//! From a company's files to the store. Internal to Ponto.
//!
//! - `extract` recognises each file and reads it as chunks of text cells.
//! - `transform` turns cells into people, days and requests, and sets aside the rows that are none.
//! - `load` writes them, in the caller's transaction.

mod extract;
mod load;
mod set_aside;
mod transform;

pub use extract::{Inputs, Kind, Mapping};
pub use load::{Conflict, Counts, FileReport, Held, Options, Report, load};
pub use set_aside::{BadRow, as_spreadsheet_text};
pub use transform::DateOrder;
