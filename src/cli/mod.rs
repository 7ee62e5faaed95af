//! The command line. Results go to stdout; progress and errors to stderr.

mod arguments;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use ponto_error::{Error, Result};
use serde::Serialize;
use tokio_util::sync::CancellationToken;

use self::arguments::{Adjustments, Arguments, Command, McpCommand};
use crate::{
    app::{self, Answer, App, OnProgress, Source},
    mcp,
    settings::Settings,
};

pub(crate) fn run() -> ExitCode {
    let arguments = Arguments::parse();
    // A server's stdout carries only the protocol.
    let json = arguments.json && !matches!(arguments.command, Command::Mcp { command: None });
    let error = match execute(arguments) {
        Ok(status) => return status,
        Err(error) => error,
    };
    if json {
        let _ = print(&Answer::from(error), true);
    } else {
        eprintln!("error: {}\n hint: {}", error.message, error.hint);
    }
    ExitCode::FAILURE
}

fn execute(Arguments { data, json, today, command }: Arguments) -> Result<ExitCode> {
    let app = Settings::read(data, today).map(App::new);
    let done = match command {
        Command::Doctor => return verdict(&app::doctor(app), |checkup| checkup.ok, json),
        Command::Seed { out, company } => {
            print(&with_progress(|progress| app::seed(&company.into(), &out, progress))?, json)
        }
        Command::Etl { paths, strict, company } => {
            let source = if paths.is_empty() { Source::Synthetic(company.into()) } else { Source::Files(paths) };
            print(&with_progress(|progress| app?.load(source, strict, progress))?, json)
        }
        Command::Query { sql } => print(&app?.query(&sql, &CancellationToken::new())?, json),
        Command::Punches { person, from, to } => print(&app?.punches(&person, from, to)?, json),
        Command::Adjustments(Adjustments::List { after }) => print(&app?.pending_adjustments(after)?, json),
        Command::Mcp { command: None } => mcp::serve(app?),
        Command::Publish { force } => print(&app?.publish(force)?, json),
        Command::Mcp { command: Some(McpCommand::Config) } => {
            write_line(&format!("{:#}", mcp::client_config(&app?.settings)?))
        }
    };
    done.map(|()| ExitCode::SUCCESS)
}

/// Prints a report whose findings decide the exit status.
fn verdict<T: Serialize>(report: &Answer<T>, passes: fn(&T) -> bool, json: bool) -> Result<ExitCode> {
    print(report, json).map(|()| if passes(&report.fields) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn print(answer: &Answer<impl Serialize>, json: bool) -> Result<()> {
    write_line(&if json { serde_json::to_string(answer).map_err(Error::internal)? } else { answer.result.clone() })
}

/// A reader that stops early, such as `head`, is no failure.
fn write_line(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::io("write to", "standard output".as_ref())(cause))
        }
        _ => Ok(()),
    }
}

/// The bar is drawn only where stderr is a terminal.
fn with_progress<T>(work: impl FnOnce(OnProgress) -> T) -> T {
    let style = ProgressStyle::with_template("{msg:10} {wide_bar} {percent:>3}%")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::no_length().with_style(style);
    let outcome = work(&|doing, done, total| {
        if bar.message() != doing {
            bar.set_length(total);
            bar.set_message(doing);
        }
        bar.set_position(done);
    });
    bar.finish_and_clear();
    outcome
}
