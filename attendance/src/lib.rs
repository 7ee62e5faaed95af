//! People, schedules, and the rules for a day and a month. No I/O and no clock. Internal to Ponto.

mod adjustment;
mod bank;
mod calendar;
mod clock;
mod clt;
mod correction;
mod day;
mod explain;
mod figures;
mod gather;
mod leave;
mod names;
mod person;
mod punch;
mod rules;
mod schedule;
mod simple;
mod slots;
mod spells;
mod timesheet;
mod workday;

pub use adjustment::{Adjustment, Status};
pub use bank::{Bank, BankTerms, Movements, Opening};
pub use calendar::{Month, Period, is_national_holiday};
pub use clock::Zone;
pub use correction::{Change, Correction, Span, overlap};
pub use day::Day;
pub use figures::{Figures, Situation};
pub use gather::shift_date;
pub use leave::{Leave, LeaveKind};
pub use names::{find_person, fold, near_spellings};
pub use person::{Person, PersonKey, Posting};
pub use punch::{Punch, Punches, Reading, Slot, Time};
pub use rules::{Rules, Terms};
pub use schedule::{DEFAULT_SCHEDULE, EXEMPT, Schedule};
pub use timesheet::{Imported, Origin, TeamTotals, Timesheet};
