//! Running Ponto: a new folder, its settings, backups, checks, tokens, and the assistant's allowance.

mod assistant;
mod backup;
mod configuration;
mod doctor;
mod editing;
mod init;
mod secrets;
mod tokens;

pub use assistant::{count_model_call, version_of_the_data};
pub use backup::back_up;
pub use configuration::configuration;
pub(crate) use configuration::{configure, preview_configuration};
pub use doctor::{Checkup, doctor};
pub use editing::Edit;
pub use init::{init, template};
pub use secrets::{digest, secret};
pub(crate) use tokens::TokenPlan;
pub use tokens::{AccessChange, has_tokens, log_sign_in, token_holder, tokens, would_lock_hr_out};
