//! A person's days together: which punches each has, their corrections, and the hour bank. `timesheet.rs` is where to start.

mod adjustment;
mod bank;
mod correction;
mod gather;
mod imported;
mod placing;
mod repeats;
mod timesheet;

pub use adjustment::{Adjustment, Status};
pub use bank::{Bank, Movements};
pub use correction::{Change, Correction, overlap};
pub(crate) use gather::shift_date;
pub use imported::{Entry, Imported, Intake};
pub use timesheet::{LastPunch, TeamTotals, Timesheet};
