//! From a company's files to the store. Internal to Ponto.
//!
//! - `extract` recognises each file, and reads it as blocks of rows of cells.
//! - `transform` turns cells into punches and other facts, and finds the rows that are none.
//! - `load` records them as a load, in the caller's transaction; and undoes one.

mod bad_row;
mod extract;
mod load;
mod naming;
mod notation;
mod set_aside;
mod transform;

pub use bad_row::BadRow;
pub use extract::{DateOrder, FileKind, Inputs, Mapping, Memory};
pub use load::{
    Amendment, Conflict, Counts, DateRange, Effects, FileReport, Held, Options, ReadPunches, Report, RosterBreach,
    Rostered, amend, breaches, check_is_past, load, undo,
};
pub use transform::typed_staff_row;
