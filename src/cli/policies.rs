//! The commands about policies.

use std::{path::PathBuf, process::ExitCode};

use clap::Subcommand;
use ponto_service::{
    Service,
    actions::{Action, FileAction},
    policies,
};
use ponto_text::Result;

use super::terminal::Terminal;

#[derive(Subcommand)]
pub(super) enum PolicyCommand {
    Add {
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
    },
    Remove {
        document: String,
    },
    List,
    Read {
        document: String,
        #[arg(long)]
        section: Option<String>,
    },
    Search {
        #[arg(allow_hyphen_values = true)]
        question: String,
    },
}

#[derive(Subcommand)]
pub(super) enum ModelCommand {
    Pull,
}

pub(super) fn run(command: PolicyCommand, terminal: &Terminal) -> Result<ExitCode> {
    let Service { folder, model, .. } = &terminal.service;
    match command {
        PolicyCommand::Add { paths } => terminal.order(Action::Files(FileAction::AddDocuments(paths))),
        PolicyCommand::Remove { document } => terminal.order(Action::Files(FileAction::RemoveDocument(document))),
        PolicyCommand::List => terminal.out.print(policies::documents(folder)?),
        PolicyCommand::Read { document, section } => {
            terminal.out.print(policies::read_document(folder, &document, section.as_deref(), None)?)
        }
        PolicyCommand::Search { question } => {
            terminal.work(|progress| policies::search_policies(folder, model, &question, progress))
        }
    }
}
