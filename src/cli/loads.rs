//! The commands that show and mend what was loaded.

use std::{num::NonZeroUsize, process::ExitCode};

use chrono::NaiveDate;
use clap::{Args, Subcommand};
use ponto_attendance::{LeaveKind, Period};
use ponto_service::{
    actions::Action,
    loads::{self, LoadFilter, Mending},
};
use ponto_text::Result;

use super::{
    confirm::{self, WriteOptions},
    terminal::Terminal,
    values::{named, parse_date, parse_dates, parse_field},
};

#[derive(Args)]
pub(super) struct MendOptions {
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
    #[arg(long)]
    yes: bool,
}

#[derive(Subcommand)]
pub(super) enum LoadsCommand {
    List {
        #[arg(long)]
        person: Option<String>,
        #[arg(long, value_name = "N", default_value = "1")]
        page: NonZeroUsize,
    },
    Show {
        id: i64,
    },
    Undo {
        id: i64,
        #[arg(long, value_name = "NAME")]
        file: Option<String>,
        #[command(flatten)]
        write: WriteOptions,
    },
}

#[derive(Subcommand)]
pub(super) enum SourcesCommand {
    List,
    Cover(Covering),
    Uncover(Covering),
    Assign {
        source: String,
        person: String,
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        from: Option<NaiveDate>,
        #[command(flatten)]
        write: MendOptions,
    },
}

#[derive(Args)]
pub(super) struct Covering {
    source: String,
    #[arg(value_name = "FROM..TO", value_parser = parse_dates)]
    dates: Period,
    #[command(flatten)]
    write: MendOptions,
}

#[derive(Subcommand)]
pub(super) enum BadgesCommand {
    List {
        #[arg(long, value_name = "N", default_value = "1")]
        page: NonZeroUsize,
    },
    Assign {
        badge: String,
        person: String,
        #[command(flatten)]
        options: BadgeOptions,
    },
    Dismiss {
        badge: String,
        #[command(flatten)]
        options: BadgeOptions,
    },
}

#[derive(Args)]
pub(super) struct BadgeOptions {
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    from: Option<NaiveDate>,
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    to: Option<NaiveDate>,
    #[command(flatten)]
    write: MendOptions,
}

#[derive(Subcommand)]
pub(super) enum LeaveCommand {
    Add {
        person: String,
        #[arg(long, value_parser = named::<LeaveKind>())]
        kind: LeaveKind,
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        from: NaiveDate,
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        to: Option<NaiveDate>,
        #[arg(long)]
        country: Option<String>,
        #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
        sell: u8,
        #[command(flatten)]
        write: MendOptions,
    },
    Remove {
        person: String,
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        from: NaiveDate,
        #[arg(long, value_parser = named::<LeaveKind>())]
        kind: Option<LeaveKind>,
        #[command(flatten)]
        write: MendOptions,
    },
}

#[derive(Subcommand)]
pub(super) enum PeopleCommand {
    Set {
        person: String,
        #[arg(value_name = "COLUMN=VALUE", required = true, value_parser = parse_field)]
        fields: Vec<(String, String)>,
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        from: Option<NaiveDate>,
        #[command(flatten)]
        write: MendOptions,
    },
}

impl Terminal {
    fn mend(&self, mending: Mending, MendOptions { reason, yes }: MendOptions) -> Result<ExitCode> {
        confirm::write(self, Action::Mend { mending, reason }, yes)
    }
}

pub(super) fn run_loads(command: LoadsCommand, terminal: &Terminal) -> Result<ExitCode> {
    let show = |filter| terminal.show(|view| loads::loads(view, filter));
    match command {
        LoadsCommand::List { person, page } => show(LoadFilter { id: None, person, page }),
        LoadsCommand::Show { id } => show(LoadFilter { id: Some(id), person: None, page: NonZeroUsize::MIN }),
        LoadsCommand::Undo { id, file, write: WriteOptions { reason, yes } } => {
            terminal.mend(Mending::Undo { load: id, file }, MendOptions { reason: Some(reason), yes })
        }
    }
}

pub(super) fn run_sources(command: Option<SourcesCommand>, terminal: &Terminal) -> Result<ExitCode> {
    let cover = |Covering { source, dates, write }, is_covered| {
        terminal.mend(Mending::Cover { source, dates, is_covered }, write)
    };
    match command {
        None | Some(SourcesCommand::List) => terminal.show(loads::sources),
        Some(SourcesCommand::Cover(covering)) => cover(covering, true),
        Some(SourcesCommand::Uncover(covering)) => cover(covering, false),
        Some(SourcesCommand::Assign { source, person, from, write }) => {
            terminal.mend(Mending::AssignSource { source, person, from }, write)
        }
    }
}

pub(super) fn run_badges(command: BadgesCommand, terminal: &Terminal) -> Result<ExitCode> {
    let (badge, person, BadgeOptions { from, to, write }) = match command {
        BadgesCommand::List { page } => return terminal.show(|view| loads::badges(view, page)),
        BadgesCommand::Assign { badge, person, options } => (badge, Some(person), options),
        BadgesCommand::Dismiss { badge, options } => (badge, None, options),
    };
    terminal.mend(Mending::DecideBadge { badge, person, from, to }, write)
}

pub(super) fn run_leave(command: LeaveCommand, terminal: &Terminal) -> Result<ExitCode> {
    match command {
        LeaveCommand::Add { person, kind, from, to, country, sell, write } => terminal
            .mend(Mending::AddLeave { person, kind, dates: from..=to.unwrap_or(from), country, sold: sell }, write),
        LeaveCommand::Remove { person, from, kind, write } => {
            terminal.mend(Mending::RemoveLeave { person, kind, date: from }, write)
        }
    }
}

pub(super) fn run_people(
    PeopleCommand::Set { person, mut fields, from, write }: PeopleCommand,
    terminal: &Terminal,
) -> Result<ExitCode> {
    fields.extend(from.map(|date| ("vigencia".to_owned(), date.to_string())));
    terminal.mend(Mending::SetPerson { person, fields }, write)
}
