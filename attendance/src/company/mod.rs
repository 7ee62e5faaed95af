//! A company's rules and schedules.

mod rules;
mod schedule;

pub(crate) use rules::RuleSet;
pub use rules::{BankTerms, RULES_VERSION, Rules, Terms};
pub(crate) use schedule::Shift;
pub use schedule::{DEFAULT_SCHEDULE, Half, Schedule};
