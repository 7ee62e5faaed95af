//! People: their staff rows, their leave, their rosters and their weeks.

mod leave;
mod names;
mod person;
mod roster;
mod roster_limits;
mod week;

pub use leave::{Leave, LeaveKind};
pub use names::{find_person, near_spellings};
pub(crate) use person::Calendar;
pub use person::{Opening, Person, PersonKey, StaffRow};
pub use roster::Roster;
pub use roster_limits::{Breach, Limit};
