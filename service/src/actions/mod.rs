//! The one way to write. An [`Action`] is proposed, a person says yes to its preview, and only then is it committed.
//!
//! [`commit`] takes a [`Confirmed`], which a [`Proposal`] becomes once. It checks the action again inside its transaction, and goes
//! on only if all is just as the preview showed. A load, a policy or a token may also be [ordered](Action::ordered) outright, by a
//! person who typed its command.

mod action;
mod commit;
mod held;
mod proposal;
mod several;

pub use action::{Action, FileAction};
pub use commit::{Done, Written, commit};
pub use held::{drop_held, held, hold};
pub use proposal::{Confirmed, Proposal, not_confirmed, propose};

pub use crate::events::Consent;
