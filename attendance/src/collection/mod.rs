//! How punches reach a person: whose each badge is, which dates a file covers, and which source has whom.

mod coverage;
mod holders;
mod naming;
mod sources;
mod tag;

pub use coverage::{Coverage, DateCount, DateSet};
pub use holders::{BadgeDecision, Claim, Holders, Staff};
pub use sources::{FileOfPunches, Placement, Shape, Source, SourceChange, Sources, Statement, assign_sources};
pub use tag::{Tag, TagKey, TagKind, TagSet, number};
