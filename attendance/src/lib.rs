//! People, schedules, and the rules for a day and a month. No I/O and no clock. Internal to Ponto.

mod adjustment;
mod calendar;
mod clt;
mod correction;
mod day;
mod figures;
mod leave;
mod names;
mod person;
mod punch;
mod rules;
mod schedule;
mod timesheet;

pub use adjustment::{Adjustment, Status};
pub use calendar::{Month, is_national_holiday};
pub use correction::{Change, Correction, overlap};
pub use figures::{Figures, Situation};
pub use leave::{Leave, LeaveKind};
pub use names::{find_person, fold};
pub use person::{Person, PersonKey, Posting};
pub use punch::{Punch, Punches, Slot, Time};
pub use rules::{Rules, Terms};
pub use schedule::{DEFAULT_SCHEDULE, EXEMPT, Schedule};
pub use timesheet::{Day, Origin, TeamTotals, Timesheet};
