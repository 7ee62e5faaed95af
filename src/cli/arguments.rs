//! The commands and flags. Their comments are the help text.

use std::{net::SocketAddr, path::PathBuf};

use chrono::{DateTime, NaiveDate, Utc};
use clap::{Args, Parser, Subcommand};
use ponto_attendance::{Exception, Month, Slot, Time};
use ponto_seed::{Company, Format};

use super::{
    evaluation::EvalCommand,
    policies::{ModelCommand, PolicyCommand},
    requests::RequestsCommand,
    values::{named, parse_address, parse_origin},
};
use crate::{app::Kind, mcp::Confirm, settings::parse_date};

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
    /// Act as this person, with their role: an id, an e-mail or part of a name [default: the local operator, who sees all]
    #[arg(long = "as", global = true, value_name = "PERSON", help_heading = "Global options")]
    pub(super) caller: Option<String>,
    #[command(subcommand)]
    pub(super) command: Command,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Write a commented ponto.toml and empty templates into the data folder
    Init,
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
        /// CSV, xlsx or clocks' files, or folders of them
        #[arg(value_name = "PATH", conflicts_with = "CompanyOptions")]
        paths: Vec<PathBuf>,
        /// Load nothing if any row is bad
        #[arg(long)]
        strict: bool,
        /// Show what would change, and change nothing
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        company: CompanyOptions,
    },
    /// Run one GoogleSQL SELECT on rh_analytics.agregados_mensais
    Query {
        /// The query, in quotes
        #[arg(allow_hyphen_values = true)]
        sql: String,
    },
    /// Show a person's punches and figures, day by day; for up to a week, with each figure explained
    Punches {
        /// An id, an e-mail or part of a name
        person: String,
        #[command(flatten)]
        period: PeriodOptions,
    },
    /// Rank who was absent, late, incomplete, over the cap or short of rest
    Exceptions {
        /// Only this kind; devido and sem_dados are listed only when asked for
        #[arg(long, value_parser = named::<Exception>())]
        kind: Option<Exception>,
        /// Only the days spent in this team
        #[arg(long)]
        team: Option<String>,
        /// Only this person
        #[arg(long)]
        person: Option<String>,
        #[command(flatten)]
        period: PeriodOptions,
        /// Which page of 50 rows
        #[arg(long, value_name = "N", default_value = "1")]
        page: std::num::NonZeroUsize,
    },
    /// Show a person's hour bank, what expires when, and their leave
    Balances {
        /// An id, an e-mail or part of a name
        person: String,
        /// As at the end of this day [default: today]
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        date: Option<NaiveDate>,
    },
    /// Close, reopen or export a payroll period
    #[command(subcommand)]
    Month(MonthCommand),
    /// Write a printable page for a person's month, with a line to sign
    Timesheet {
        /// An id, an e-mail or part of a name [default: a page for everyone]
        person: Option<String>,
        /// The month in which the payroll period ends [default: the last with data]
        #[arg(long, value_name = "YYYY-MM")]
        month: Option<Month>,
        /// A folder, or an .html file [default: exports/, in the data folder]
        #[arg(long, value_name = "PATH")]
        out: Option<PathBuf>,
    },
    /// Work on requests to correct a day
    #[command(subcommand)]
    Adjustments(Adjustments),
    /// Check, open and decide requests for leave, work abroad, trips and tickets
    #[command(subcommand)]
    Requests(RequestsCommand),
    /// Keep, read and search the company's policies
    #[command(subcommand)]
    Policy(PolicyCommand),
    /// Get the model that lets policy search go by meaning
    #[command(subcommand)]
    Model(ModelCommand),
    /// Find people, with their manager and reports
    People {
        /// An id, an e-mail, or words of a name, a team or a title [default: everyone]
        query: Option<String>,
        /// Which page of 25 people
        #[arg(long, value_name = "N", default_value = "1")]
        page: std::num::NonZeroUsize,
    },
    /// Score Ponto on questions whose answers are known
    #[command(subcommand)]
    Eval(EvalCommand),
    /// Go through the writes that an MCP client has left for a person to confirm
    Confirm {
        /// Only these actions
        #[arg(value_name = "NUMBER")]
        numbers: Vec<i64>,
        /// Confirm without asking
        #[arg(long)]
        yes: bool,
    },
    /// Show the audit trail, newest first
    Audit {
        #[command(subcommand)]
        command: Option<AuditCommand>,
        /// Entries by or about this person
        #[arg(long)]
        person: Option<String>,
        /// Only this kind
        #[arg(long, value_parser = named::<Kind>())]
        kind: Option<Kind>,
        /// The first day
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        from: Option<NaiveDate>,
        /// The last day
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        to: Option<NaiveDate>,
        /// For the next page: the time of the oldest entry shown
        #[arg(long, value_name = "TIME")]
        before: Option<DateTime<Utc>>,
    },
    /// Bring the warehouse level with the store
    Publish {
        /// Replace BigQuery's table even if it is another store's, or looks up to date
        #[arg(long)]
        force: bool,
    },
    /// Copy all that cannot be rebuilt, even while a server runs
    Backup {
        /// A new or empty folder [default: in backups/, in the data folder]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Check the settings, the stores, the credentials and whether the warehouse is behind
    Doctor,
    /// Talk to the assistant, which needs a language model
    Chat {
        /// One question, in quotes [default: a conversation, with a question on each line]
        question: Option<String>,
        /// Never answer from the cache
        #[arg(long)]
        fresh: bool,
    },
    /// Serve the web page, and MCP over HTTP at /mcp
    Serve {
        /// An address that is not loopback needs APP_PASSWORD or a token
        #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = parse_address)]
        listen: SocketAddr,
        /// Where people reach it, if that is by a name or through a proxy: https://ponto.example.com
        #[arg(long, value_parser = parse_origin)]
        url: Option<reqwest::Url>,
    },
    /// Issue, list and revoke the tokens that sign people in to the server
    #[command(subcommand)]
    Token(TokenCommand),
    /// Serve MCP on standard input and output
    Mcp {
        /// How a person says yes to a write
        #[arg(long, global = true, value_enum, default_value_t, value_name = "MODE")]
        confirm: Confirm,
        #[command(subcommand)]
        command: Option<McpCommand>,
    },
    /// Print a shell's completions for these commands
    Completions {
        /// Which shell
        shell: clap_complete::Shell,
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
    /// Ask for a punch to be added or disregarded, or for hours to be excused
    Request {
        /// An id, an e-mail or part of a name
        person: String,
        /// The day on which the shift starts
        #[arg(long, value_parser = parse_date)]
        date: NaiveDate,
        /// Which punch
        #[arg(long, value_parser = named::<Slot>())]
        field: Option<Slot>,
        /// The time to give it; with no --field, of one more punch
        #[arg(long, value_name = "HH:MM", required_unless_present_any = ["disregard", "excuse"])]
        time: Option<Time>,
        /// The time of a punch that should not count
        #[arg(long, value_name = "HH:MM", conflicts_with = "time")]
        disregard: Option<Time>,
        /// Hours that should not be owed (abono); `none` withdraws the day's excuses
        #[arg(long, value_name = "HH:MM-HH:MM", conflicts_with_all = ["field", "time", "disregard"])]
        excuse: Option<String>,
        #[command(flatten)]
        write: WriteOptions,
    },
    /// Approve a request, and correct its day
    Approve {
        id: i64,
        #[command(flatten)]
        write: WriteOptions,
    },
    /// Reject a request
    Reject {
        id: i64,
        #[command(flatten)]
        write: WriteOptions,
    },
}

#[derive(Subcommand)]
pub(super) enum MonthCommand {
    /// List what is unresolved, then freeze the period's figures
    Close {
        /// The month in which the period ends
        #[arg(value_name = "YYYY-MM")]
        month: Month,
        /// Close it without asking
        #[arg(long)]
        yes: bool,
    },
    /// Let the files and corrections that were held for it count
    Reopen {
        #[arg(value_name = "YYYY-MM")]
        month: Month,
        #[command(flatten)]
        write: WriteOptions,
    },
    /// Write payroll's workbook and CSV files: a row for each person, each day and each team
    Export {
        #[arg(value_name = "YYYY-MM")]
        month: Month,
        /// A folder for them all, or one .xlsx or .csv file [default: exports/, in the data folder]
        #[arg(long, value_name = "PATH")]
        out: Option<PathBuf>,
    },
}

#[derive(Args)]
pub(super) struct PeriodOptions {
    /// The first day [default: 30 days before the last]
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    pub(super) from: Option<NaiveDate>,
    /// The last day [default: the last with data]
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    pub(super) to: Option<NaiveDate>,
}

#[derive(Args)]
pub(super) struct WriteOptions {
    /// Why; it is kept in the audit trail
    #[arg(long, value_name = "TEXT")]
    pub(super) reason: String,
    /// Write without asking
    #[arg(long)]
    pub(super) yes: bool,
}

#[derive(Subcommand)]
pub(super) enum AuditCommand {
    /// Check that no entry was edited, removed or moved, and print each chain's head hash
    Verify {
        /// A head that was printed before and kept elsewhere; it must still be in its chain
        #[arg(long = "head", value_name = "HASH")]
        heads: Vec<String>,
    },
}

#[derive(Subcommand)]
pub(super) enum TokenCommand {
    /// Make one for a person, and show it once
    Issue {
        /// An id, an e-mail or part of a name
        person: String,
    },
    /// List them, without their secrets
    List,
    /// End one, and the sessions that it opened
    Revoke { id: i64 },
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
    /// With afd, a clock's file and a night team
    #[arg(long, default_value = "csv", value_parser = named::<Format>())]
    format: Format,
}

impl From<CompanyOptions> for Company {
    fn from(CompanyOptions { seed, employees, from, to, format }: CompanyOptions) -> Self {
        Self { seed, employees, from, to, format, edition: format.edition() }
    }
}
