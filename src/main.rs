//! Ponto turns time-clock data into attendance figures, and lets an AI agent work on them safely.
//!
//! `app` holds the use cases. `cli`, `mcp` and `web` are thin fronts over them, and give the same results. `agent` is a client
//! of `mcp`. `report` writes the files that go to payroll and to the printer.

mod agent;
mod app;
mod cli;
mod mcp;
mod report;
mod settings;
mod web;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // All that Ponto writes is about people, so only its owner may read it.
    rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO);
    ponto_search::serve_as_pdf_reader().unwrap_or_else(cli::run)
}
