//! SQL on the figures, and the warehouses that hold them.

mod export;
mod outage;
mod query;
mod route;
mod tables;
mod warehouses;

pub use export::{Exported, export};
pub use ponto_sql::Format;
pub use query::{QueryRows, query};
pub use route::Route;
pub(crate) use tables::chosen;
pub(crate) use warehouses::lag;
pub use warehouses::{Warehouses, publish};
