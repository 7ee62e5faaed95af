//! Ponto turns time-clock data into attendance figures, and lets an AI agent work on them safely.
//!
//! `app` holds the use cases. `cli` and `mcp` are thin fronts over them, and print the same results. `report` writes
//! the files that go to payroll and to the printer.

mod app;
mod cli;
mod mcp;
mod report;
mod settings;

fn main() -> std::process::ExitCode {
    cli::run()
}
