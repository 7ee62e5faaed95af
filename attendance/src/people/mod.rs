//! People: their staff rows, their leave and their weeks.

mod leave;
mod names;
mod person;
mod week;

pub use leave::{Leave, LeaveKind};
pub use names::{find_person, near_spellings};
pub(crate) use person::Calendar;
pub use person::{Opening, Person, PersonKey, StaffRow};
