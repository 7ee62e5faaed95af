//! A company's rules: its sites, agreements and schedules.

mod employer;
mod plan;
mod reading;
mod rules;
mod schedule;
mod shift;
mod site;
mod terms;
mod touched;

pub use employer::{Employer, has_check_digits};
pub(crate) use plan::{Planned, Posting};
pub use reading::{from_setting, take_setting};
pub use rules::{RULES_VERSION, Rules};
pub use schedule::{DAY_OFF, DAY_OFF_FOR_A_HOLIDAY, DEFAULT_SCHEDULE};
pub use shift::Half;
pub(crate) use shift::Shift;
pub use terms::BankTerms;
pub(crate) use terms::{RuleSet, Terms};
pub use touched::{ALL_DATES, touched_dates};
