//! People, as results show them.

mod badges;
mod directory;
mod outline;
mod who;

pub(crate) use badges::unknown_badges;
pub use directory::{Directory, directory};
pub use outline::{Contents, contents};
pub use who::Who;
