//! Ponto turns time-clock data into attendance figures, and lets an AI agent work on them safely.
//!
//! `app` holds the use cases. `cli` and `mcp` are thin fronts over them, and print the same results.

mod app;
mod cli;
mod mcp;
mod settings;

fn main() -> std::process::ExitCode {
    cli::run()
}
