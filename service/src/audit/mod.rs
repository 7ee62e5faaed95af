//! Reading and verifying the audit trail. Each write records its own entry.

mod record;
mod summary;
mod trail;
mod verify;

pub use trail::{Search, Trail, audit};
pub use verify::verify_audit;

pub use crate::events::EventKind;
