//! The team's server: the page, the routes behind it, and MCP over HTTP.

mod assets;
mod calls;
mod cards;
mod chat;
mod connections;
mod files;
mod guard;
mod mcp;
mod peer;
mod pending;
mod reply;
mod server;
mod sessions;
mod sign_in;
mod state;
mod upload;

pub(crate) use mcp::client_config;
pub(crate) use server::serve;
