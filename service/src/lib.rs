//! The use cases, a folder for each subject. Internal to Ponto.
//!
//! One that reads is a function of a [`View`]: the store at one moment, as one caller may see it. One that writes is an
//! [`actions::Action`]. Each gives an [`Answer`], which a front passes on in its reader's language.

pub mod actions;
pub mod admin;
pub mod analytics;
mod answer;
pub mod approvals;
pub mod audit;
mod caller;
mod changes;
mod events;
mod folder;
mod live;
pub mod loads;
pub mod people;
pub mod periods;
mod plan;
pub mod policies;
pub mod settings;
pub mod timesheets;

pub use answer::{Answer, Failure, OnProgress};
pub use caller::{Caller, Via};
pub use folder::{DataFolder, View};
pub use live::{LiveService, Service};
pub use settings::parse_date;
