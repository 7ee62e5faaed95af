//! Settings: a flag, then the environment and `.env`, then `ponto.toml` in the data folder.

mod agent;
mod requests;
mod rules;
mod search;
mod warehouse;

use std::{
    collections::HashMap,
    env, fs, io,
    path::{Path, PathBuf},
};

pub(crate) use agent::{AgentLimits, Provider};
use chrono::{NaiveDate, TimeDelta};
use ponto_attendance::Rules;
use ponto_error::{Code, Error, Result, quoted};
use ponto_etl::{DateOrder, Mapping};
use ponto_governance::{Gate, Policy};
pub(crate) use requests::RequestSettings;
pub(crate) use search::SearchSettings;
use serde::Deserialize;
pub(crate) use warehouse::{Mode, WarehouseSettings};

const FILE_NAME: &str = "ponto.toml";

pub(crate) struct Settings {
    pub(crate) data: PathBuf,
    pub(crate) today: Option<NaiveDate>,
    pub(crate) date_order: Option<DateOrder>,
    pub(crate) mappings: Vec<Mapping>,
    pub(crate) company_name: Option<String>,
    /// The day of the month on which a payroll period starts.
    pub(crate) period_starts: u32,
    pub(crate) gate: Gate,
    /// Each names a person.
    pub(crate) hr: Vec<String>,
    pub(crate) confirmation_expiry: TimeDelta,
    pub(crate) warehouse: WarehouseSettings,
    pub(crate) search: SearchSettings,
    pub(crate) agent: AgentLimits,
    environment: Environment,
    /// All of ponto.toml, as these were read from it.
    text: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ConfigFile {
    agent: AgentLimits,
    company: toml::Table,
    schedules: toml::Table,
    mappings: toml::Table,
    files: FilesSection,
    governance: toml::Table,
    requests: toml::Table,
    roles: RolesSection,
    confirmation: ConfirmationSection,
    search: search::Section,
    warehouse: warehouse::Section,
}

pub(crate) struct ReadRules {
    pub(crate) rules: Rules,
    /// False where ponto.toml is missing, or has nothing but comments.
    pub(crate) has_settings: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FilesSection {
    date_order: Option<DateOrder>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RolesSection {
    hr: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ConfirmationSection {
    expiry_seconds: Option<std::num::NonZeroU32>,
}

impl Settings {
    pub(crate) fn read(data: Option<PathBuf>, today: Option<NaiveDate>) -> Result<Self> {
        let environment = Environment::read();
        let data = data.or(environment.get("PONTO_DATA").map(PathBuf::from)).unwrap_or_else(|| "data".into());
        Self::new(read_text(&data)?, data, today, environment)
    }

    /// New settings, if ponto.toml has changed since these were read.
    pub(crate) fn read_again(&self) -> Result<Option<Self>> {
        let changed = Some(read_text(&self.data)?).filter(|text| *text != self.text);
        changed.map(|text| Self::new(text, self.data.clone(), self.today, self.environment.clone())).transpose()
    }

    fn new(text: String, data: PathBuf, today: Option<NaiveDate>, environment: Environment) -> Result<Self> {
        let mut file = ConfigFile::parse(&text, &data)?;
        let in_file = |cause: String| invalid("ponto.toml", &cause);
        let (company_name, period_starts) = rules::take_profile(&mut file.company).map_err(in_file)?;
        let today = match (today, environment.get("PONTO_TODAY")) {
            (None, Some(text)) => Some(parse_date(&text).map_err(|cause| invalid("PONTO_TODAY", &cause))?),
            (flag, _) => flag,
        };
        let warehouse = WarehouseSettings::read(&environment, file.warehouse)?;
        let gate = Gate {
            policy: Policy::new(file.governance)?,
            project: warehouse.project.clone(),
            dataset: warehouse.dataset.clone(),
        };
        let confirmation_expiry =
            TimeDelta::seconds(file.confirmation.expiry_seconds.map_or(15 * 60, |seconds| seconds.get().into()));
        Ok(Self {
            search: SearchSettings::read(&environment, file.search, &data)?,
            agent: file.agent,
            hr: file.roles.hr,
            confirmation_expiry,
            data,
            today,
            date_order: file.files.date_order,
            mappings: Mapping::all(file.mappings).map_err(in_file)?,
            company_name,
            period_starts,
            gate,
            warehouse,
            environment,
            text,
        })
    }

    /// Asked for only by the assistant, so that a fault here stops nothing else.
    pub(crate) fn provider(&self) -> Result<Provider> {
        Provider::read(&self.environment)
    }

    pub(crate) fn password(&self) -> Option<String> {
        self.environment.get("APP_PASSWORD")
    }

    pub(crate) fn file(&self) -> PathBuf {
        self.data.join(FILE_NAME)
    }

    /// Read afresh each time. The store's figures follow them, so a long command that kept old ones would undo a change.
    /// `defaults` is in the form of ponto.toml, and has schedules that hold unless the file has its own.
    pub(crate) fn rules(&self, defaults: &str) -> Result<ReadRules> {
        let text = read_text(&self.data)?;
        let ConfigFile { company, schedules: own, .. } = ConfigFile::parse(&text, &self.data)?;
        let ConfigFile { mut schedules, .. } = toml::from_str(defaults).map_err(Error::internal)?;
        schedules.extend(own);
        let rules = rules::read(company, schedules).map_err(|cause| invalid("ponto.toml", &cause))?;
        Ok(ReadRules { rules, has_settings: !is_blank(&text) && !is_blank(&self.text) })
    }

    /// `defaults` is in the form of ponto.toml, and holds unless the file says otherwise.
    pub(crate) fn requests(&self, defaults: &str) -> Result<RequestSettings> {
        let layer = |text| toml::from_str::<ConfigFile>(text).map(|file| file.requests).map_err(Error::internal);
        requests::read([layer(requests::DEFAULTS)?, layer(defaults)?, layer(&self.text)?])
            .map_err(|cause| invalid("ponto.toml", &cause))
    }

    /// The variables that a server started elsewhere needs to choose the same warehouse and model. A key's text is never among them.
    pub(crate) fn portable_environment(&self) -> Vec<(&'static str, String)> {
        let plain = [
            "PONTO_WAREHOUSE",
            "PONTO_BIGQUERY_DATASET",
            "PONTO_BIGQUERY_LOCATION",
            "PONTO_BIGQUERY_URL",
            "XDG_CACHE_HOME",
        ];
        let key_file =
            self.environment.get("GOOGLE_APPLICATION_CREDENTIALS").and_then(|path| fs::canonicalize(path).ok());
        let checked = [
            ("GCP_PROJECT_ID", self.warehouse.project.clone()),
            ("GOOGLE_APPLICATION_CREDENTIALS", key_file.map(|path| path.display().to_string())),
        ];
        let all = plain.map(|name| (name, self.environment.get(name))).into_iter().chain(checked);
        all.filter_map(|(name, value)| Some((name, value?))).collect()
    }
}

fn invalid(setting: &str, cause: &str) -> Error {
    Error::new(
        Code::InvalidConfig,
        format!("{setting} is not valid: {}.", cause.trim_end_matches('.')),
        "Correct that setting, or remove it.",
    )
}

/// A date in a flag, a setting or a tool's argument.
pub(crate) fn parse_date(text: &str) -> Result<NaiveDate, String> {
    let date = NaiveDate::parse_from_str(text.trim(), "%Y-%m-%d").ok().filter(|_| text.trim().find('-') == Some(4));
    date.ok_or_else(|| format!("{} is not a date in the form YYYY-MM-DD", quoted(text)))
}

/// A ponto.toml that is not there is an empty one.
fn read_text(folder: &Path) -> Result<String> {
    let path = &folder.join(FILE_NAME);
    match fs::read_to_string(path) {
        Err(cause) if [io::ErrorKind::NotFound, io::ErrorKind::NotADirectory].contains(&cause.kind()) => {
            Ok(String::new())
        }
        read => read.map_err(Error::io("read", path)),
    }
}

fn is_blank(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').lines().map(str::trim).all(|line| line.is_empty() || line.starts_with('#'))
}

impl ConfigFile {
    fn parse(text: &str, folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        toml::from_str(text).map_err(|cause| {
            let line =
                1 + text.bytes().take(cause.span().map_or(0, |span| span.start)).filter(|byte| *byte == b'\n').count();
            invalid(&format!("{}, line {line},", path.display()), cause.message())
        })
    }
}

/// The process's variables, over those of `.env` in the working folder. An empty value is an unset one.
#[derive(Clone)]
struct Environment {
    dotenv: HashMap<String, String>,
}

impl Environment {
    fn read() -> Self {
        let text = fs::read_to_string(".env").unwrap_or_default();
        let entries: Vec<_> = dotenvy::from_read_iter(text.trim_start_matches('\u{feff}').as_bytes()).collect();
        // The library's own message quotes the line, which may hold a key.
        if let Some(place) = entries.iter().position(Result::is_err) {
            eprintln!("warning: Entry {} of .env cannot be read. Write NAME='value', in single quotes.", place + 1);
        }
        Self { dotenv: entries.into_iter().flatten().collect() }
    }

    fn get(&self, name: &str) -> Option<String> {
        let values = [env::var(name).ok(), self.dotenv.get(name).cloned()];
        values.into_iter().flatten().map(|value| value.trim().to_owned()).find(|value| !value.is_empty())
    }
}
