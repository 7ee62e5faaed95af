//! The commands about policies.

use std::path::PathBuf;

use clap::Subcommand;
use ponto_error::Result;

use super::{print, with_progress};
use crate::app::{App, Caller};

#[derive(Subcommand)]
pub(super) enum PolicyCommand {
    /// Add documents, or update those that have changed
    Add {
        /// Markdown, HTML, text, PDF or DOCX files, or folders of them
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
    },
    /// Take a document out of the search
    Remove {
        /// Its file's name
        document: String,
    },
    /// List the documents
    List,
    /// Print a document
    Read {
        /// Its file's name, or part of that or of its title
        document: String,
        /// Only this section: its number or its heading
        #[arg(long)]
        section: Option<String>,
    },
    /// Quote the sections that answer a question
    Search {
        /// In Portuguese or English, in quotes
        #[arg(allow_hyphen_values = true)]
        question: String,
    },
}

#[derive(Subcommand)]
pub(super) enum ModelCommand {
    /// Download it from the Hugging Face hub into your cache (the default one is 480 MB)
    Pull,
}

pub(super) fn run(command: PolicyCommand, app: &App, caller: &Caller, json: bool) -> Result<()> {
    match command {
        PolicyCommand::Add { paths } => {
            print(&with_progress(|progress| app.add_documents(caller, &paths, progress))?, json)
        }
        PolicyCommand::Remove { document } => print(&app.remove_document(caller, &document)?, json),
        PolicyCommand::List => print(&app.documents()?, json),
        PolicyCommand::Read { document, section } => {
            print(&app.read_document(&document, section.as_deref(), None)?, json)
        }
        PolicyCommand::Search { question } => {
            print(&with_progress(|progress| app.search_policies(&question, progress))?, json)
        }
    }
}
