//! Which use case each command runs.

use std::process::ExitCode;

use clap::CommandFactory;
use ponto_attendance::collection::Statement;
use ponto_service::{
    Answer, Service, Via,
    actions::{Action, FileAction, propose},
    admin, analytics,
    audit::{self, Search},
    loads::{self, Load, Source},
    people, periods,
    settings::{Flags, Settings},
    timesheets::{self, ExceptionFilter},
};
use ponto_text::Result;
use tokio_util::sync::CancellationToken;

use super::{
    arguments::{Arguments, AuditCommand, Command, McpCommand, MonthCommand, TokenCommand},
    chat,
    confirm::{self, WriteOptions},
    corrections, evaluation,
    loads::{run_badges, run_leave, run_loads, run_people, run_sources},
    output::Output,
    policies::{self, ModelCommand},
    requests,
    terminal::Terminal,
    usage,
};
use crate::{mcp, web};

pub(super) fn execute(
    Arguments { data, today, caller, lang, command, .. }: Arguments,
    out: &Output,
) -> Result<ExitCode> {
    let via = if matches!(command, Command::Mcp { .. }) { Via::Mcp } else { Via::Cli };
    let flags = Flags { data, today, language: lang };
    let needs_none = matches!(command, Command::Backup { .. } | Command::Token(TokenCommand::Revoke { .. }));
    let opened = Settings::read(flags.clone())
        // Nobody's role is known without the settings, but the operator needs none.
        .or_else(|fault| if needs_none && caller.is_none() { Settings::despite(fault, flags) } else { Err(fault) })
        .map(Service::new)
        .and_then(|service| Ok(Terminal { caller: service.folder.caller(caller, via)?, service, out: out.clone() }));
    match (opened, command) {
        (Ok(terminal), command) => run(terminal, command),
        // What would stop any other command is its first finding.
        (Err(error), Command::Doctor) => out.verdict(admin::doctor(Err(error)), |checkup| checkup.ok),
        (Err(_), Command::Completions { shell }) => completions(shell, out),
        (Err(error), _) => Err(error),
    }
}

fn run(terminal: Terminal, command: Command) -> Result<ExitCode> {
    let Terminal { service: service @ Service { folder, warehouses, model }, caller, out } = &terminal;
    let write = |action, yes| confirm::write(&terminal, action, yes);
    match command {
        Command::Init => out.print(admin::init(folder, caller)?),
        Command::Seed { out, company } => {
            terminal.work(|progress| loads::seed(service.settings(), &company.into(), &out, progress))
        }
        Command::Etl { paths, strict, dry_run, source, covers, company } => {
            let statement = Statement { source, covers };
            let source = if paths.is_empty() { Source::Synthetic(company.into()) } else { Source::Files(paths) };
            let load = Action::Files(FileAction::Load(Load {
                source,
                strict,
                statement,
                language: out.voice.language,
                answers: Default::default(),
            }));
            if !dry_run {
                return terminal.order(load);
            }
            terminal.work(|progress| {
                propose(service, caller, load, progress).map(|it| Answer { fields: it.fields(), result: it.preview })
            })
        }
        Command::Loads(command) => run_loads(command, &terminal),
        Command::Sources { command } => run_sources(command, &terminal),
        Command::Badges(command) => run_badges(command, &terminal),
        Command::Leave(command) => run_leave(command, &terminal),
        Command::Query { sql } => {
            out.print(analytics::query(folder, warehouses, caller, &sql, &CancellationToken::new())?)
        }
        Command::Punches { person, period } => terminal.show(|view| timesheets::punches(view, &person, period.into())),
        Command::Exceptions { kind, team, site, person, period, page } => terminal.show(|view| {
            timesheets::exceptions(view, ExceptionFilter { kind, team, site, person, dates: period.into(), page })
        }),
        Command::Balances { person, date } => terminal.show(|view| periods::balances(view, &person, date)),
        Command::Month(command) => match command {
            MonthCommand::List => terminal.show(periods::months),
            MonthCommand::Close { month, site, yes } => write(Action::Close { month, site }, yes),
            MonthCommand::Reopen { month, site, write: WriteOptions { reason, yes } } => {
                write(Action::Reopen { month, site, reason }, yes)
            }
            MonthCommand::Export { month, layout, wanted } => {
                terminal.show(|view| periods::export(view, month, layout.as_deref(), wanted.into()))
            }
            MonthCommand::Aej { month, wanted } => terminal.show(|view| periods::aej(view, month, wanted.into())),
        },
        Command::Timesheet { person, month, pdf, wanted } => {
            terminal.show(|view| periods::espelho(view, person.as_deref(), month, pdf, wanted.into()))
        }
        Command::Adjustments(command) => corrections::run(command, &terminal),
        Command::Requests(command) => requests::run(command, &terminal),
        Command::Policy(command) => policies::run(command, &terminal),
        Command::Model(ModelCommand::Pull) => {
            terminal.work(|progress| ponto_service::policies::pull_model(folder, model, progress))
        }
        Command::People { command: Some(command), .. } => run_people(command, &terminal),
        Command::People { command: None, query, page } => {
            terminal.show(|view| people::directory(view, query.as_deref(), page))
        }
        Command::Eval(command) => evaluation::run(command, &terminal),
        Command::Chat { question, fresh } => chat::run(terminal, question, fresh),
        Command::Serve { listen, url, confirm } => {
            let operator = terminal.caller.through(Via::Web);
            web::serve(terminal.service, operator, listen, url, confirm).map(|()| ExitCode::SUCCESS)
        }
        Command::Token(TokenCommand::Issue { person }) => terminal.order(Action::IssueToken { person }),
        Command::Token(TokenCommand::List) => terminal.show(admin::tokens),
        Command::Token(TokenCommand::Revoke { id }) => terminal.order(Action::RevokeToken { id }),
        Command::Confirm { numbers, yes } => confirm::confirm(&terminal, &numbers, yes),
        Command::Audit { command: Some(AuditCommand::Verify { heads }), .. } => {
            out.verdict(audit::verify_audit(folder, caller, heads)?, |verified| verified.ok)
        }
        Command::Audit { command: None, person, kind, from, to, before, day } => {
            out.print(audit::audit(folder, caller, &Search { person, kind, from, to, before, day })?)
        }
        Command::Publish { force } => out.print(analytics::publish(folder, warehouses, caller, force)?),
        Command::Export { out, format } => {
            let format = if format == "csv" { analytics::Format::Csv } else { analytics::Format::Parquet };
            terminal.show(|view| analytics::export(view, out, format))
        }
        Command::Backup { out: to } => out.print(admin::back_up(folder, caller, to)?),
        Command::Completions { shell } => completions(shell, out),
        Command::Doctor => out.verdict(admin::doctor(Ok((service, caller))), |checkup| checkup.ok),
        Command::Mcp { command: None, confirm } => {
            mcp::serve(terminal.service, terminal.caller, confirm).map(|()| ExitCode::SUCCESS)
        }
        Command::Mcp { command: Some(McpCommand::Config { url: Some(url) }), .. } => {
            out.line(&format!("{:#}", web::client_config(&url)))
        }
        Command::Mcp { command: Some(McpCommand::Config { url: None }), confirm } => {
            out.line(&format!("{:#}", mcp::client_config(service.settings(), caller, confirm)?))
        }
    }
}

fn completions(shell: clap_complete::Shell, out: &Output) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut usage::described(Arguments::command(), &out.voice), "ponto", &mut script);
    out.line(String::from_utf8_lossy(&script).trim_end())
}
