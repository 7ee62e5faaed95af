//! The files that leave Ponto, with one writer for each: payroll's tables, and the timesheets that people sign. Internal to Ponto.

mod espelho;
mod export;
mod files;
mod statement;
mod tables;
mod totals;

pub use espelho::{Espelho, hours_and_minutes};
pub use export::Export;
pub use files::destination;
pub use statement::{PayPeriod, Statement};
pub use totals::{BankMinutes, Minutes, Totals};
