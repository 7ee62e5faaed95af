//! From one day's punches to its figures, and the reasons for them. `workday.rs` is where to start.

mod balance;
mod clt;
mod day;
mod exception;
mod explain;
mod figures;
mod night;
mod overtime;
mod particulars;
mod rule_sets;
mod simple;
mod slots;
mod tolerance;
mod workday;

pub use day::{Collected, Day, Detail};
pub use exception::Exception;
pub(crate) use exception::{LIKELY_EXTRA_BREAK, suspect_breaks};
pub use figures::{FIGURES, Figure, Figures, Situation};
pub use overtime::Overtime;
pub use particulars::{Contract, Mark, Origin, Particulars, Recorder, Rest, Role};
pub(crate) use slots::{Slots, choices, distance, nearest, slots};
pub(crate) use workday::{PreviousDay, Workday};
