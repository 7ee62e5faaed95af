//! What a person asks for and another decides: corrections to a day, and requests for leave, trips and the like.
//!
//! Both go through `workflow`. The rules that a request is checked by are in `attendance`.

mod checking;
mod corrections;
mod draft;
mod history;
mod listing;
mod queue;
mod requests;
mod team;
mod trips;
mod workflow;

pub use checking::{Asked, Verdicts, check_request};
pub(crate) use checking::{leave_balance, request_settings};
pub(crate) use corrections::CorrectionPlan;
pub use corrections::{AskedCorrection, CorrectionEffect};
pub use draft::{Draft, draft, save_draft};
pub(crate) use history::tell;
pub use history::{Told, Waiting, waiting_corrections};
pub use listing::{RequestFilter, Requests, requests, with_next_steps};
pub use queue::{Queue, pending_corrections};
pub(crate) use requests::RequestPlan;
pub use requests::{Decision, RequestEffect};
pub(crate) use team::for_team;
pub use workflow::Step;
