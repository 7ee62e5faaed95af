//! Payroll periods: balances, closing and reopening, and what is handed over.

mod acknowledgement;
mod balances;
mod calendar;
mod choices;
mod closing;
mod export;
mod grid;
mod months;
mod sheet;
mod statement;
mod undecided;

pub(crate) use acknowledgement::AcknowledgementPlan;
pub use balances::{Balances, balances};
pub use choices::{Choices, choices};
pub(crate) use closing::ClosingPlan;
pub use export::{Exported, Wanted, aej, espelho, export};
pub use grid::{Grid, Showing, grid};
pub use months::{Months, months};
pub use sheet::{Sheet, sheet};
