//! The command line. Results go to stdout; progress and errors to stderr.

mod arguments;
mod chat;
mod confirm;
mod evaluation;
mod policies;
mod requests;
mod values;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser};
use indicatif::{ProgressBar, ProgressStyle};
use ponto_error::{Error, Result};
use serde::Serialize;
use tokio_util::sync::CancellationToken;

use self::arguments::{
    Adjustments, Arguments, AuditCommand, Command, McpCommand, MonthCommand, PeriodOptions, TokenCommand, WriteOptions,
};
use self::policies::ModelCommand;
use crate::{
    app::{self, Action, Answer, App, Filter, OnProgress, Request, Search, Source, Via},
    mcp,
    settings::Settings,
    web,
};

pub(crate) fn run() -> ExitCode {
    let arguments = Arguments::parse();
    // A server's stdout carries only the protocol.
    let json = arguments.json && !matches!(arguments.command, Command::Mcp { command: None, .. });
    execute(arguments).unwrap_or_else(|error| report(error, json))
}

fn report(error: Error, json: bool) -> ExitCode {
    if json {
        let _ = print(&Answer::from(error), true);
    } else {
        // A preview that nobody confirmed is no part of the error.
        let (preview, message) = error
            .message
            .rsplit_once("\n\n")
            .map_or((String::new(), &error.message[..]), |(before, last)| (format!("{before}\n\n"), last));
        eprintln!("{preview}error: {message}\n hint: {}", error.hint);
    }
    ExitCode::FAILURE
}

fn execute(Arguments { data, json, today, caller, command }: Arguments) -> Result<ExitCode> {
    let via = if matches!(command, Command::Mcp { .. }) { Via::Mcp } else { Via::Cli };
    let opened =
        Settings::read(data, today).map(App::new).and_then(|app| app.caller(caller, via).map(|caller| (app, caller)));
    let (app, caller) = match command {
        // What would stop any other command is its first finding.
        Command::Doctor if opened.is_err() => return verdict(&app::doctor(opened), |checkup| checkup.ok, json),
        Command::Completions { shell } if opened.is_err() => return completions(shell).map(|()| ExitCode::SUCCESS),
        _ => opened?,
    };
    let write = |action, yes| print(&confirm::write(&app, &caller, action, yes)?, json);
    let done = match command {
        Command::Init => print(&app.init(&caller)?, json),
        Command::Seed { out, company } => {
            print(&with_progress(|progress| app.seed(&company.into(), &out, progress))?, json)
        }
        Command::Etl { paths, strict, dry_run, company } => {
            let source = if paths.is_empty() { Source::Synthetic(company.into()) } else { Source::Files(paths) };
            match dry_run {
                true => print(&with_progress(|progress| app.rehearse_load(&caller, source, strict, progress))?, json),
                false => print(&with_progress(|progress| app.load(&caller, source, strict, progress))?, json),
            }
        }
        Command::Query { sql } => print(&app.query(&caller, &sql, &CancellationToken::new())?, json),
        Command::Punches { person, period } => print(&app.punches(&caller, &person, period.from, period.to)?, json),
        Command::Exceptions { kind, team, person, period: PeriodOptions { from, to }, page } => {
            print(&app.exceptions(&caller, Filter { kind, team, person, from, to, page })?, json)
        }
        Command::Balances { person, date } => print(&app.balances(&caller, &person, date)?, json),
        Command::Month(command) => match command {
            MonthCommand::Close { month, yes } => write(Action::Close { month }, yes),
            MonthCommand::Reopen { month, write: WriteOptions { reason, yes } } => {
                write(Action::Reopen { month, reason }, yes)
            }
            MonthCommand::Export { month, out } => print(&app.export(&caller, month, out)?, json),
        },
        Command::Timesheet { person, month, out } => {
            print(&app.timesheets(&caller, person.as_deref(), month, out)?, json)
        }
        Command::Adjustments(command) => match command {
            Adjustments::List { after } => print(&app.pending_adjustments(&caller, after)?, json),
            Adjustments::Request {
                person,
                date,
                field,
                time,
                disregard,
                excuse,
                write: WriteOptions { reason, yes },
            } => {
                write(Action::Request(Request { person, date, slot: field, add: time, disregard, excuse, reason }), yes)
            }
            Adjustments::Approve { id, write: WriteOptions { reason, yes } } => {
                write(Action::Decide { id, approve: true, reason }, yes)
            }
            Adjustments::Reject { id, write: WriteOptions { reason, yes } } => {
                write(Action::Decide { id, approve: false, reason }, yes)
            }
        },
        Command::Requests(command) => requests::run(command, &app, &caller, json),
        Command::Policy(command) => policies::run(command, &app, &caller, json),
        Command::Model(ModelCommand::Pull) => print(&with_progress(|progress| app.pull_model(progress))?, json),
        Command::People { query, page } => print(&app.directory(&caller, query.as_deref(), page)?, json),
        Command::Eval(command) => return evaluation::run(command, &app, &caller, json),
        Command::Chat { question, fresh } => return chat::run(app, &caller, question, fresh, json),
        Command::Serve { listen, url } => web::serve(app, caller.through(Via::Web), listen, url),
        Command::Token(TokenCommand::Issue { person }) => print(&app.issue_token(&caller, &person)?, json),
        Command::Token(TokenCommand::List) => print(&app.tokens(&caller)?, json),
        Command::Token(TokenCommand::Revoke { id }) => print(&app.revoke_token(&caller, id)?, json),
        Command::Confirm { numbers, yes } => {
            return verdict(&confirm::confirm(&app, &caller, &numbers, yes)?, |it| it.ok, json);
        }
        Command::Audit { command: Some(AuditCommand::Verify { heads }), .. } => {
            return verdict(&app.verify_audit(&caller, heads)?, |verified| verified.ok, json);
        }
        Command::Audit { command: None, person, kind, from, to, before } => {
            print(&app.audit(&caller, Search { person, kind, from, to, before })?, json)
        }
        Command::Publish { force } => print(&app.publish(&caller, force)?, json),
        Command::Backup { out } => print(&app.back_up(&caller, out)?, json),
        Command::Completions { shell } => completions(shell),
        Command::Doctor => return verdict(&app::doctor(Ok((app, caller))), |checkup| checkup.ok, json),
        Command::Mcp { command: None, confirm } => mcp::serve(app, caller, confirm),
        Command::Mcp { command: Some(McpCommand::Config), confirm } => {
            write_line(&format!("{:#}", mcp::client_config(&app.settings, &caller, confirm)?))
        }
    };
    done.map(|()| ExitCode::SUCCESS)
}

fn completions(shell: clap_complete::Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "ponto", &mut script);
    write_line(String::from_utf8_lossy(&script).trim_end())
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
