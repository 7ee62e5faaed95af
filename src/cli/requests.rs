//! The commands about requests for leave, trips and the like.

use std::{num::NonZeroUsize, path::PathBuf};

use chrono::NaiveDate;
use clap::{Args, Subcommand, ValueEnum};
use ponto_attendance::{
    Half,
    requests::{RequestKind, RequestStatus},
};
use ponto_error::Result;

use super::{arguments::WriteOptions, confirm, print, values::named};
use crate::{
    app::{Action, App, Asked, Caller, Decision, RequestFilter, Step},
    settings::parse_date,
};

#[derive(Subcommand)]
pub(super) enum RequestsCommand {
    /// Check a request against the rules, and write nothing
    Check(Ask),
    /// Open a request
    Open {
        #[command(flatten)]
        ask: Ask,
        /// Why; for chamado and beneficio, what is wanted
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
        /// Write without asking
        #[arg(long)]
        yes: bool,
    },
    /// List requests, newest first
    List {
        /// Only this person's
        #[arg(long)]
        person: Option<String>,
        /// Only this kind
        #[arg(long, value_parser = named::<RequestKind>())]
        kind: Option<RequestKind>,
        /// Only those in this state
        #[arg(long, value_parser = named::<RequestStatus>())]
        status: Option<RequestStatus>,
        /// Which page of 50
        #[arg(long, value_name = "N", default_value = "1")]
        page: NonZeroUsize,
    },
    /// Take a request one step on
    Decide {
        id: i64,
        decision: Verb,
        /// Approve it although a check fails
        #[arg(long)]
        exception: bool,
        #[command(flatten)]
        write: WriteOptions,
    },
    /// Write an e-mail to the manager as an .eml file, and send nothing
    Draft {
        id: i64,
        /// A folder, or an .eml file [default: exports/, in the data folder]
        #[arg(long, value_name = "PATH")]
        out: Option<PathBuf>,
    },
}

#[derive(Args)]
pub(super) struct Ask {
    /// What is asked for
    #[arg(value_parser = named::<RequestKind>())]
    kind: RequestKind,
    /// An id, an e-mail or part of a name [default: the person of --as]
    person: Option<String>,
    /// The first day
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    from: Option<NaiveDate>,
    /// The last day
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    to: Option<NaiveDate>,
    /// For ferias: only half of one day
    #[arg(long, value_parser = named::<Half>())]
    half: Option<Half>,
    /// For exterior: an ISO code or a name
    #[arg(long)]
    country: Option<String>,
    /// For viagem: the city to go to
    #[arg(long, value_name = "CITY")]
    destination: Option<String>,
    /// For viagem: a fare's id [default: the cheapest]
    #[arg(long, value_name = "ID")]
    fare: Option<String>,
    /// For chamado: by default one of folha, beneficios, ponto, ferias and outro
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
    /// Record the booking of a trip's held fare
    #[value(alias = "reservar")]
    Book,
    /// Start work on a ticket
    #[value(alias = "assumir")]
    Take,
    /// Close a ticket
    #[value(alias = "resolver")]
    Resolve,
    /// Add to a ticket's history
    #[value(alias = "comentar")]
    Comment,
}

impl From<Ask> for Asked {
    fn from(Ask { kind, person, from, to, half, country, destination, fare, category }: Ask) -> Self {
        Self { kind, person, from, to, half, country, destination, fare, category }
    }
}

pub(super) fn run(command: RequestsCommand, app: &App, caller: &Caller, json: bool) -> Result<()> {
    let write = |action, yes| print(&confirm::write(app, caller, action, yes)?, json);
    match command {
        RequestsCommand::Check(ask) => print(&app.check_request(caller, &ask.into())?, json),
        RequestsCommand::Open { ask, reason, yes } => write(Action::Open { asked: ask.into(), reason }, yes),
        RequestsCommand::List { person, kind, status, page } => {
            print(&app.requests(caller, &RequestFilter { person, kind, status, page })?, json)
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
        RequestsCommand::Draft { id, out } => print(&app.save_draft(caller, id, out)?, json),
    }
}
