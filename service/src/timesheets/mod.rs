//! People's days: their punches, their figures, and what needs attention.

mod dates;
mod day;
mod exceptions;
mod punches;

pub use dates::{Dates, MAX_DAYS};
pub(crate) use day::DayResult;
pub use exceptions::{ExceptionFilter, Exceptions, exceptions};
pub(crate) use exceptions::{PAGE, Ranked, listing, rank, rows_of};
pub use punches::{Punches, punches};
