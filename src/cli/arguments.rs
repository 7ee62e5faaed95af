//! The commands and flags. Their help is in the catalogue, in `help.ftl`, where [`super::usage`] finds it by their names.

use std::{net::SocketAddr, path::PathBuf};

use chrono::{DateTime, NaiveDate, Utc};
use clap::{Args, Parser, Subcommand};
use ponto_attendance::{Exception, Month, Period};
use ponto_seed::{Company, Format};
use ponto_service::{audit::EventKind, periods::Wanted, timesheets::Dates};
use ponto_text::Language;

use super::{
    confirm::WriteOptions,
    corrections::Adjustments,
    evaluation::EvalCommand,
    loads::{BadgesCommand, LeaveCommand, LoadsCommand, PeopleCommand, SourcesCommand},
    policies::{ModelCommand, PolicyCommand},
    requests::RequestsCommand,
    values::{head_count, language, named, parse_address, parse_date, parse_dates, parse_month, parse_origin},
};
use crate::mcp::Confirm;

/// A heading is given as the key of its message.
pub(super) const GLOBAL_HEADING: &str = "help_heading_global";

#[derive(Parser)]
#[command(name = "ponto", version)]
pub(super) struct Arguments {
    #[arg(long, global = true, value_name = "DIR", help_heading = GLOBAL_HEADING)]
    pub(super) data: Option<PathBuf>,
    #[arg(long, global = true, help_heading = GLOBAL_HEADING)]
    pub(super) json: bool,
    #[arg(long, global = true, value_name = "DATE", value_parser = parse_date, help_heading = GLOBAL_HEADING)]
    pub(super) today: Option<NaiveDate>,
    #[arg(long = "as", global = true, value_name = "PERSON", help_heading = GLOBAL_HEADING)]
    pub(super) caller: Option<String>,
    #[arg(long, global = true, value_parser = language(), hide_possible_values = true, help_heading = GLOBAL_HEADING)]
    pub(super) lang: Option<Language>,
    #[arg(short, long, global = true, help_heading = GLOBAL_HEADING)]
    pub(super) verbose: bool,
    #[command(subcommand)]
    pub(super) command: Command,
}

#[derive(Subcommand)]
pub(super) enum Command {
    Init,
    Seed {
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        #[command(flatten)]
        company: CompanyOptions,
    },
    Etl {
        #[arg(value_name = "PATH", conflicts_with = "CompanyOptions")]
        paths: Vec<PathBuf>,
        #[arg(long)]
        strict: bool,
        #[arg(long)]
        dry_run: bool,
        #[arg(long, value_name = "NAME")]
        source: Option<String>,
        #[arg(long, value_name = "FROM..TO", value_parser = parse_dates)]
        covers: Option<Period>,
        #[command(flatten)]
        company: CompanyOptions,
    },
    #[command(subcommand)]
    Loads(LoadsCommand),
    Sources {
        #[command(subcommand)]
        command: Option<SourcesCommand>,
    },
    #[command(subcommand)]
    Badges(BadgesCommand),
    #[command(subcommand)]
    Leave(LeaveCommand),
    Query {
        #[arg(allow_hyphen_values = true)]
        sql: String,
    },
    Punches {
        person: String,
        #[command(flatten)]
        period: PeriodOptions,
    },
    Exceptions {
        #[arg(long, value_parser = named::<Exception>())]
        kind: Option<Exception>,
        #[arg(long)]
        team: Option<String>,
        #[arg(long, value_name = "NAME")]
        site: Option<String>,
        #[arg(long)]
        person: Option<String>,
        #[command(flatten)]
        period: PeriodOptions,
        #[arg(long, value_name = "N", default_value = "1")]
        page: std::num::NonZeroUsize,
    },
    Balances {
        person: String,
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        date: Option<NaiveDate>,
    },
    #[command(subcommand)]
    Month(MonthCommand),
    Timesheet {
        person: Option<String>,
        #[arg(long, value_name = "YYYY-MM", value_parser = parse_month)]
        month: Option<Month>,
        #[arg(long)]
        pdf: bool,
        #[command(flatten)]
        wanted: FileOptions,
    },
    #[command(subcommand)]
    Adjustments(Adjustments),
    #[command(subcommand)]
    Requests(RequestsCommand),
    #[command(subcommand)]
    Policy(PolicyCommand),
    #[command(subcommand)]
    Model(ModelCommand),
    #[command(disable_help_subcommand = true)]
    People {
        #[command(subcommand)]
        command: Option<PeopleCommand>,
        query: Option<String>,
        #[arg(long, value_name = "N", default_value = "1")]
        page: std::num::NonZeroUsize,
    },
    #[command(subcommand)]
    Eval(EvalCommand),
    Confirm {
        #[arg(value_name = "NUMBER")]
        numbers: Vec<i64>,
        #[arg(long)]
        yes: bool,
    },
    Audit {
        #[command(subcommand)]
        command: Option<AuditCommand>,
        #[arg(long)]
        person: Option<String>,
        #[arg(long, value_parser = named::<EventKind>())]
        kind: Option<EventKind>,
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        from: Option<NaiveDate>,
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        to: Option<NaiveDate>,
        #[arg(long, value_name = "TIME")]
        before: Option<DateTime<Utc>>,
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        day: Option<NaiveDate>,
    },
    Publish {
        #[arg(long)]
        force: bool,
    },
    Export {
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        #[arg(long, default_value = "parquet", value_parser = ["parquet", "csv"])]
        format: String,
    },
    Backup {
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    Doctor,
    Chat {
        question: Option<String>,
        #[arg(long)]
        fresh: bool,
    },
    Serve {
        #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = parse_address)]
        listen: SocketAddr,
        #[arg(long, value_parser = parse_origin)]
        url: Option<reqwest::Url>,
        #[arg(long, value_enum, default_value_t, value_name = "MODE")]
        confirm: Confirm,
    },
    #[command(subcommand)]
    Token(TokenCommand),
    Mcp {
        #[arg(long, global = true, value_enum, default_value_t, value_name = "MODE")]
        confirm: Confirm,
        #[command(subcommand)]
        command: Option<McpCommand>,
    },
    Completions {
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub(super) enum MonthCommand {
    List,
    Close {
        #[arg(value_name = "YYYY-MM", value_parser = parse_month)]
        month: Month,
        #[arg(long, value_name = "NAME")]
        site: Option<String>,
        #[arg(long)]
        yes: bool,
    },
    Reopen {
        #[arg(value_name = "YYYY-MM", value_parser = parse_month)]
        month: Month,
        #[arg(long, value_name = "NAME")]
        site: Option<String>,
        #[command(flatten)]
        write: WriteOptions,
    },
    Export {
        #[arg(value_name = "YYYY-MM", value_parser = parse_month)]
        month: Month,
        #[arg(long, value_name = "NAME")]
        layout: Option<String>,
        #[command(flatten)]
        wanted: FileOptions,
    },
    Aej {
        #[arg(value_name = "YYYY-MM", value_parser = parse_month)]
        month: Month,
        #[command(flatten)]
        wanted: FileOptions,
    },
}

#[derive(Args)]
pub(super) struct FileOptions {
    #[arg(long, value_name = "NAME")]
    site: Option<String>,
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct PeriodOptions {
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    pub(super) from: Option<NaiveDate>,
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    pub(super) to: Option<NaiveDate>,
}

#[derive(Subcommand)]
pub(super) enum AuditCommand {
    Verify {
        #[arg(long = "head", value_name = "HASH")]
        heads: Vec<String>,
    },
}

#[derive(Subcommand)]
pub(super) enum TokenCommand {
    Issue { person: String },
    List,
    Revoke { id: i64 },
}

#[derive(Subcommand)]
pub(super) enum McpCommand {
    Config {
        #[arg(long, value_parser = parse_origin)]
        url: Option<reqwest::Url>,
    },
}

#[derive(Args)]
#[command(next_help_heading = "help_heading_company")]
pub(super) struct CompanyOptions {
    #[arg(long, default_value_t = 42)]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = head_count())]
    employees: u32,
    #[arg(long, value_name = "DATE", default_value = "2026-05-01", value_parser = parse_date)]
    from: NaiveDate,
    #[arg(long, value_name = "DATE", default_value = "2026-07-31", value_parser = parse_date)]
    to: NaiveDate,
    #[arg(long, default_value = "csv", value_parser = named::<Format>())]
    format: Format,
    #[arg(long, conflicts_with = "format")]
    sites: bool,
}

impl From<CompanyOptions> for Company {
    fn from(CompanyOptions { seed, employees, from, to, format, sites }: CompanyOptions) -> Self {
        let format = if sites { Format::Afd } else { format };
        Self { seed, employees, from, to, format, edition: format.edition(), sites }
    }
}

impl From<FileOptions> for Wanted {
    fn from(FileOptions { site, out }: FileOptions) -> Self {
        Self { site, out }
    }
}

impl From<PeriodOptions> for Dates {
    fn from(PeriodOptions { from, to }: PeriodOptions) -> Self {
        Self { from, to }
    }
}
