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

pub use company::{
    ALL_DATES, BankTerms, DAY_OFF, DAY_OFF_FOR_A_HOLIDAY, DEFAULT_SCHEDULE, Employer, Half, RULES_VERSION, Rules,
    from_setting, has_check_digits, take_setting, touched_dates,
};
pub use fold::fold;
pub use measure::{
    Collected, Contract, Day, Detail, Exception, FIGURES, Figure, Figures, Mark, Origin, Overtime, Particulars,
    Recorder, Rest, Role, Situation,
};
pub use people::{
    Breach, Leave, LeaveKind, Limit, Opening, Person, PersonKey, Roster, StaffRow, find_person, near_spellings,
};
pub use time::{
    Direction, Month, Period, Punch, Punches, Reading, Slot, Span, Time, dates_of, is_national_holiday, periods_meet,
};
pub use timesheets::{
    Adjustment, Bank, Change, Correction, Entry, Event, Imported, Intake, LastPunch, Movements, Status, TeamTotals,
    Timesheet, events, lose_rest_days, monday_of, overlap,
};
