//! Ponto turns time-clock data into attendance figures, and lets an AI agent work on them safely.
//!
//! These are the fronts: `cli`, `mcp` and `web` are thin over the use cases of `ponto_service`, and give the same results. `agent`
//! is a client of `mcp`.

mod agent;
mod cli;
mod log;
mod mcp;
mod web;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // All that Ponto writes is about people, so only its owner may read it.
    rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO);
    ponto_search::serve_as_reader().or_else(ponto_sql::serve_as_query_worker).unwrap_or_else(cli::run)
}
