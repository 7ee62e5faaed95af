//! The commands that score Ponto.

use std::{path::PathBuf, process::ExitCode};

use clap::Subcommand;
use ponto_error::Result;

use super::{print, verdict, with_progress};
use crate::{
    agent::evaluation::{Options, evaluate},
    app::{App, Caller},
};

#[derive(Subcommand)]
pub(super) enum EvalCommand {
    /// Score the policy search, by keyword and hybrid
    Search {
        /// A CSV file of question, document, section and, if you like, set [default: the synthetic company's questions]
        file: Option<PathBuf>,
    },
    /// Score the assistant, on copies of the store; it fails if a case does
    Agent {
        /// A TOML file of cases about your store [default: cases about the synthetic company, which is made for them]
        file: Option<PathBuf>,
        /// Call the configured model [default: a script stands in for it, which checks only the cases and the harness]
        #[arg(long)]
        allow_live: bool,
        /// Have this model, at the same endpoint, grade each answer too
        #[arg(long, value_name = "MODEL", requires = "allow_live")]
        judge: Option<String>,
        /// Only these cases or groups
        #[arg(long, value_name = "NAME", value_delimiter = ',')]
        only: Vec<String>,
        /// The folder for the report [default: in evals/, in the data folder]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        /// Keep the cases that the last run finished
        #[arg(long)]
        resume: bool,
    },
}

pub(super) fn run(command: EvalCommand, app: &App, caller: &Caller, json: bool) -> Result<ExitCode> {
    match command {
        EvalCommand::Search { file } => {
            print(&with_progress(|progress| app.evaluate_search(file.as_deref(), progress))?, json)
                .map(|()| ExitCode::SUCCESS)
        }
        EvalCommand::Agent { file, allow_live, judge, only, out, resume } => {
            let options = Options { file, only, is_live: allow_live, judge, out, resume };
            verdict(
                &with_progress(|progress| evaluate(app, caller, options, progress))?,
                |it| it.failed.is_empty(),
                json,
            )
        }
    }
}
