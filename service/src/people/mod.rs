//! People, as results show them.

mod badges;
mod directory;
mod group;
mod outline;
mod record;
mod who;

pub(crate) use badges::unknown_badges;
pub use directory::{Directory, directory};
pub use group::Group;
pub use outline::{Contents, contents};
pub use record::{Record, record};
pub use who::Who;
