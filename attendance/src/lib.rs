//! People, schedules, and the rules for a day, a month and a request. No I/O and no clock. Internal to Ponto.
//!
//! Each folder uses only those before it: `time`, `company`, `people`, `measure`, `timesheets`, `collection`, `requests`.

pub mod collection;
mod company;
mod fold;
mod measure;
mod people;
pub mod requests;
mod time;
mod timesheets;

pub use company::{BankTerms, DEFAULT_SCHEDULE, Half, RULES_VERSION, Rules, Schedule, Terms};
pub use fold::fold;
pub use measure::{Collected, Day, Detail, Exception, FIGURES, Figure, Figures, Situation};
pub use people::{Leave, LeaveKind, Opening, Person, PersonKey, StaffRow, find_person, near_spellings};
pub use time::{Direction, Month, Period, Punch, Punches, Reading, Slot, Span, Time, Zone, is_national_holiday};
pub use timesheets::{
    Adjustment, Bank, Change, Correction, Entry, Imported, Intake, LastPunch, Movements, Status, TeamTotals, Timesheet,
    overlap,
};
