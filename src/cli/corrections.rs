//! `ponto adjustments`.

use std::process::ExitCode;

use chrono::NaiveDate;
use clap::{Args, Subcommand};
use ponto_attendance::{Slot, Time};
use ponto_service::{
    actions::Action,
    approvals::{AskedCorrection, pending_corrections},
};
use ponto_text::Result;

use super::{
    confirm::{WriteOptions, write},
    terminal::Terminal,
    values::{named, parse_date, parse_time},
};

#[derive(Subcommand)]
pub(super) enum Adjustments {
    List {
        #[arg(long, value_name = "ID")]
        after: Option<i64>,
    },
    Request {
        #[arg(required_unless_present = "team", conflicts_with = "team")]
        person: Option<String>,
        #[arg(long)]
        team: Option<String>,
        #[arg(long, value_parser = parse_date)]
        date: NaiveDate,
        #[arg(long, value_parser = named::<Slot>())]
        field: Option<Slot>,
        #[arg(long, value_name = "HH:MM", required_unless_present_any = ["disregard", "excuse", "whole_day"], value_parser = parse_time)]
        time: Option<Time>,
        #[arg(long, value_name = "HH:MM", conflicts_with = "time", value_parser = parse_time)]
        disregard: Option<Time>,
        #[arg(long, value_name = "HH:MM-HH:MM", conflicts_with_all = ["field", "time", "disregard"])]
        excuse: Option<String>,
        #[arg(long, value_name = "HH:MM", num_args = 0..=4, value_parser = parse_time, conflicts_with_all = ["field", "time", "disregard", "excuse"])]
        whole_day: Option<Vec<Time>>,
        #[arg(long)]
        approve: bool,
        #[command(flatten)]
        write: WriteOptions,
    },
    Approve(Decisions),
    Reject(Decisions),
    Withdraw(Decisions),
}

#[derive(Args)]
pub(super) struct Decisions {
    #[arg(required = true)]
    id: Vec<i64>,
    #[command(flatten)]
    write: WriteOptions,
}

pub(super) fn run(command: Adjustments, terminal: &Terminal) -> Result<ExitCode> {
    let decide = |Decisions { id: ids, write: WriteOptions { reason, yes } }, action: fn(i64, String) -> Action| {
        write(terminal, Action::all(ids.into_iter().map(|id| action(id, reason.clone())).collect()), yes)
    };
    match command {
        Adjustments::List { after } => terminal.show(|view| pending_corrections(view, after)),
        Adjustments::Request {
            person,
            team,
            date,
            field,
            time,
            disregard,
            excuse,
            whole_day,
            approve,
            write: options,
        } => {
            let (person, reason) = (person.unwrap_or_default(), options.reason);
            let asked =
                AskedCorrection { person, date, slot: field, add: time, disregard, excuse, whole_day, reason, approve };
            write(terminal, Action::requesting(team, asked), options.yes)
        }
        Adjustments::Approve(all) => decide(all, |id, reason| Action::Decide { id, approve: true, reason }),
        Adjustments::Reject(all) => decide(all, |id, reason| Action::Decide { id, approve: false, reason }),
        Adjustments::Withdraw(all) => decide(all, |id, reason| Action::Withdraw { id, reason }),
    }
}
