//! The commands that score Ponto.

use std::{path::PathBuf, process::ExitCode};

use clap::Subcommand;
use ponto_service::policies::evaluate_search;
use ponto_text::Result;

use super::terminal::Terminal;
use crate::agent::evaluation::{Options, evaluate};

#[derive(Subcommand)]
pub(super) enum EvalCommand {
    Search {
        file: Option<PathBuf>,
    },
    Agent {
        file: Option<PathBuf>,
        #[arg(long)]
        allow_live: bool,
        #[arg(long, value_name = "MODEL", requires = "allow_live")]
        judge: Option<String>,
        #[arg(long, value_name = "NAME", value_delimiter = ',')]
        only: Vec<String>,
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        #[arg(long)]
        resume: bool,
    },
}

pub(super) fn run(command: EvalCommand, terminal: &Terminal) -> Result<ExitCode> {
    let Terminal { service, caller, out } = terminal;
    match command {
        EvalCommand::Search { file } => {
            terminal.work(|progress| evaluate_search(&service.folder, &service.model, file.as_deref(), progress))
        }
        EvalCommand::Agent { file, allow_live, judge, only, out: folder, resume } => {
            let options = Options { file, only, is_live: allow_live, judge, out: folder, resume };
            out.verdict(out.with_progress(|progress| evaluate(service, caller, options, progress))?, |it| {
                it.failed.is_empty()
            })
        }
    }
}
