//! SQL on the monthly figures, and the warehouses that hold them.

mod outage;
mod query;
mod route;
mod warehouses;

pub use query::{QueryRows, query};
pub use route::Route;
pub(crate) use warehouses::lag;
pub use warehouses::{Warehouses, publish};
