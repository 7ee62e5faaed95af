//! The commands and flags. Their comments are the help text.

use std::path::PathBuf;

use chrono::NaiveDate;
use clap::{Args, Parser, Subcommand};
use ponto_seed::Company;

use crate::settings::parse_date;

#[derive(Parser)]
#[command(name = "ponto", version, about)]
pub(super) struct Arguments {
    /// The folder of the store and of ponto.toml [env: PONTO_DATA] [default: ./data]
    #[arg(long, global = true, value_name = "DIR", help_heading = "Global options")]
    pub(super) data: Option<PathBuf>,
    /// Print the result as one JSON object, the same as the MCP tool's
    #[arg(long, global = true, help_heading = "Global options")]
    pub(super) json: bool,
    /// The date to take for today [env: PONTO_TODAY] [default: the clock's, or a synthetic company's last day]
    #[arg(long, global = true, value_name = "DATE", value_parser = parse_date, help_heading = "Global options")]
    pub(super) today: Option<NaiveDate>,
    #[command(subcommand)]
    pub(super) command: Command,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Write a synthetic company's files
    Seed {
        /// The folder to write them in
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        #[command(flatten)]
        company: CompanyOptions,
    },
    /// Load files into the store and publish the monthly figures; with no files, load a synthetic company
    Etl {
        /// CSV files, or folders of them
        #[arg(value_name = "PATH", conflicts_with = "CompanyOptions")]
        paths: Vec<PathBuf>,
        /// Load nothing if any row is bad
        #[arg(long)]
        strict: bool,
        #[command(flatten)]
        company: CompanyOptions,
    },
    /// Run one GoogleSQL SELECT on rh_analytics.agregados_mensais
    Query {
        /// The query, in quotes
        #[arg(allow_hyphen_values = true)]
        sql: String,
    },
    /// Show a person's punches and figures, day by day
    Punches {
        /// An id, an e-mail or part of a name
        person: String,
        /// The first day [default: 30 days before the last]
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        from: Option<NaiveDate>,
        /// The last day [default: the last with data]
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        to: Option<NaiveDate>,
    },
    /// Work on requests to correct a punch
    #[command(subcommand)]
    Adjustments(Adjustments),
    /// Bring the warehouse level with the store
    Publish {
        /// Replace BigQuery's table even if it is another store's, or looks up to date
        #[arg(long)]
        force: bool,
    },
    /// Check the settings, the stores, the credentials and whether the warehouse is behind
    Doctor,
    /// Serve MCP on standard input and output
    Mcp {
        #[command(subcommand)]
        command: Option<McpCommand>,
    },
}

#[derive(Subcommand)]
pub(super) enum Adjustments {
    /// List the pending requests
    List {
        /// Start after this id
        #[arg(long, value_name = "ID")]
        after: Option<i64>,
    },
}

#[derive(Subcommand)]
pub(super) enum McpCommand {
    /// Print the JSON that points an MCP client at this program and data folder
    Config,
}

#[derive(Args)]
#[command(next_help_heading = "Synthetic company")]
pub(super) struct CompanyOptions {
    /// The same seed gives the same files
    #[arg(long, default_value_t = 42)]
    seed: u64,
    /// How many people
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    employees: u32,
    /// The first day
    #[arg(long, value_name = "DATE", default_value = "2026-05-01", value_parser = parse_date)]
    from: NaiveDate,
    /// The last day
    #[arg(long, value_name = "DATE", default_value = "2026-07-31", value_parser = parse_date)]
    to: NaiveDate,
}

impl From<CompanyOptions> for Company {
    fn from(CompanyOptions { seed, employees, from, to }: CompanyOptions) -> Self {
        Self { seed, employees, from, to }
    }
}
