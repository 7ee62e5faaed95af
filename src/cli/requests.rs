//! The commands about requests for leave, trips and the like.

use std::{num::NonZeroUsize, path::PathBuf, process::ExitCode};

use chrono::NaiveDate;
use clap::{Args, Subcommand, ValueEnum};
use ponto_attendance::{
    Half,
    requests::{RequestKind, RequestStatus},
};
use ponto_service::{
    actions::Action,
    approvals::{self, Asked, Decision, RequestFilter, Step},
};
use ponto_text::Result;

use super::{
    confirm::{self, WriteOptions},
    terminal::Terminal,
    values::{named, parse_date},
};

#[derive(Subcommand)]
pub(super) enum RequestsCommand {
    Check(Ask),
    Open {
        #[command(flatten)]
        ask: Ask,
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
        #[arg(long)]
        yes: bool,
    },
    List {
        #[arg(long)]
        person: Option<String>,
        #[arg(long, value_parser = named::<RequestKind>())]
        kind: Option<RequestKind>,
        #[arg(long, value_parser = named::<RequestStatus>())]
        status: Option<RequestStatus>,
        #[arg(long, value_name = "N", default_value = "1")]
        page: NonZeroUsize,
    },
    Decide {
        id: i64,
        decision: Verb,
        #[arg(long)]
        exception: bool,
        #[command(flatten)]
        write: WriteOptions,
    },
    Draft {
        id: i64,
        #[arg(long, value_name = "PATH")]
        out: Option<PathBuf>,
    },
}

#[derive(Args)]
pub(super) struct Ask {
    #[arg(value_parser = named::<RequestKind>())]
    kind: RequestKind,
    person: Option<String>,
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    from: Option<NaiveDate>,
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    to: Option<NaiveDate>,
    #[arg(long, value_parser = named::<Half>())]
    half: Option<Half>,
    #[arg(long, value_name = "N")]
    sell: Option<u8>,
    #[arg(long)]
    country: Option<String>,
    #[arg(long, value_name = "CITY")]
    destination: Option<String>,
    #[arg(long, value_name = "ID")]
    fare: Option<String>,
    #[arg(long)]
    category: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Verb {
    #[value(alias = "aprovar")]
    Approve,
    #[value(alias = "rejeitar")]
    Reject,
    #[value(alias = "retirar")]
    Withdraw,
    #[value(alias = "reservar")]
    Book,
    #[value(alias = "assumir")]
    Take,
    #[value(alias = "resolver")]
    Resolve,
    #[value(alias = "comentar")]
    Comment,
}

impl From<Ask> for Asked {
    fn from(Ask { kind, person, from, to, half, sell, country, destination, fare, category }: Ask) -> Self {
        Self { kind, person, from, to, half, sell, country, destination, fare, category }
    }
}

pub(super) fn run(command: RequestsCommand, terminal: &Terminal) -> Result<ExitCode> {
    let write = |action, yes| confirm::write(terminal, action, yes);
    match command {
        RequestsCommand::Check(ask) => terminal.show(|view| approvals::check_request(view, &ask.into())),
        RequestsCommand::Open { ask, reason, yes } => write(Action::Open { asked: ask.into(), reason }, yes),
        RequestsCommand::List { person, kind, status, page } => {
            terminal.show(|view| approvals::requests(view, &RequestFilter { person, kind, status, page }))
        }
        RequestsCommand::Decide { id, decision, exception, write: WriteOptions { reason, yes } } => {
            let step = match decision {
                Verb::Approve => Step::Aprovar,
                Verb::Reject => Step::Rejeitar,
                Verb::Withdraw => Step::Retirar,
                Verb::Book => Step::Reservar,
                Verb::Take => Step::Assumir,
                Verb::Resolve => Step::Resolver,
                Verb::Comment => Step::Comentar,
            };
            write(Action::Step(Decision { id, step, reason, exception }), yes)
        }
        RequestsCommand::Draft { id, out } => {
            terminal.show(|view| approvals::save_draft(view, id, out, &terminal.out.voice))
        }
    }
}
