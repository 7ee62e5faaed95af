//! Loads: a company's files or the synthetic company's, what HR says with no file, and undoing either.

mod amendments;
mod badges;
mod checked;
mod listing;
mod load;
mod mending;
mod moves;
mod record;
mod rosters;
mod sources;
mod summary;
mod synthetic;
mod undo;

pub use badges::{Badges, badges};
pub use listing::{LoadFilter, Loads, loads};
pub use load::{Answers, Load, Source, set_aside_rows};
pub(crate) use load::{load, preview_load};
pub(crate) use mending::MendingPlan;
pub use mending::{Mending, MendingEffect};
pub(crate) use moves::Moves;
pub use rosters::{RosterCell, RosterGrid, roster};
pub use sources::{Sources, sources};
pub use synthetic::seed;
