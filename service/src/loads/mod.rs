//! Loads: a company's files or the synthetic company's, what HR says with no file, and undoing either.

mod amendments;
mod badges;
mod checked;
mod listing;
mod load;
mod mending;
mod moves;
mod record;
mod sources;
mod summary;
mod synthetic;
mod undo;

pub use badges::{Badges, badges};
pub use listing::{LoadFilter, Loads, loads};
pub use load::{Load, Source};
pub(crate) use load::{load, preview_load};
pub(crate) use mending::MendingPlan;
pub use mending::{Mending, MendingEffect};
pub use sources::{Sources, sources};
pub use synthetic::seed;
