//! Payroll periods: balances, closing and reopening, and what is handed over.

mod balances;
mod calendar;
mod closing;
mod export;
mod months;
mod statement;

pub use balances::{Balances, balances};
pub(crate) use closing::ClosingPlan;
pub use export::{Exported, Wanted, aej, espelho, export};
pub use months::{Months, months};
