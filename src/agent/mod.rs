//! The assistant: a language model in a loop with Ponto's own MCP server, of which it is a client like any other.

mod audience;
mod cache;
mod calling;
mod conversation;
mod endpoint;
pub(crate) mod evaluation;
mod history;
mod reply;
mod toolbox;

pub(crate) use self::{
    audience::{Audience, Card, Event},
    conversation::Agent,
    history::History,
};
