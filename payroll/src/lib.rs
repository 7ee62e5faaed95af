//! The files that leave Ponto, with one writer for each: payroll's tables, a payroll system's layout, the timesheets that people
//! sign, and the inspector's AEJ. Internal to Ponto.

mod aej;
mod espelho;
mod export;
mod files;
mod layout;
mod statement;
mod tables;
mod totals;
mod writing;

pub use aej::Aej;
pub use espelho::Espelho;
pub use export::Export;
pub use files::{destination, draft_of, keep, put_in_place};
pub use layout::{Layout, LayoutFile};
pub use statement::{PayPeriod, Statement, Writer, Written};
pub use totals::{BankMinutes, Minutes, Totals};
pub use writing::hours_and_minutes;
