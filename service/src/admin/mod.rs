//! Running Ponto: a new folder, backups, checks, tokens, and the assistant's allowance.

mod assistant;
mod backup;
mod doctor;
mod init;
mod secrets;
mod tokens;

pub use assistant::{count_model_call, version_of_the_data};
pub use backup::back_up;
pub use doctor::{Checkup, doctor};
pub use init::init;
pub use secrets::{digest, secret};
pub(crate) use tokens::TokenPlan;
pub use tokens::{has_tokens, log_sign_in, token_holder, tokens};
