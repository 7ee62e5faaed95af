//! The MCP server.

mod confirm;
mod hub;
mod lanes;
mod prompts;
mod publisher;
mod resources;
mod server;
mod session;
mod stdio;
mod tools;
mod waiting;

pub(crate) use self::{
    confirm::{EFFECT, FIELD},
    hub::{Called, Hub},
    session::{Confirm, Session},
    stdio::{client_config, serve},
};
pub(crate) use lanes::Lane;
pub(crate) use tools::{check_lengths, parse};
