//! A person's days together: which punches each has, their corrections, the hour bank, and payroll's events. `timesheet.rs` is where to start.

mod adjustment;
mod bank;
mod correction;
mod events;
mod gather;
mod imported;
mod marks;
mod placing;
mod repeats;
mod timesheet;
mod weeks;

pub use adjustment::{Adjustment, Status};
pub use bank::{Bank, Movements};
pub use correction::{Change, Correction, overlap};
pub use events::{Event, events};
pub(crate) use gather::shift_date;
pub use imported::{Entry, Imported, Intake};
pub use timesheet::{LastPunch, TeamTotals, Timesheet};
pub use weeks::{lose_rest_days, monday_of};
