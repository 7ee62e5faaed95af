//! Settings: a flag, then the environment and `.env`, then `ponto.toml` in the data folder.

mod agent;
mod environment;
mod profile;
mod requests;
mod search;
mod warehouse;

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

pub use agent::{AgentLimits, Provider};
use chrono::{NaiveDate, TimeDelta};
use ponto_attendance::{Rules, take_setting};
use ponto_etl::{DateOrder, Mapping};
use ponto_governance::{Gate, Policy};
use ponto_payroll::Layout;
use ponto_text::{Error, Front, Language, Result, Text, Voice, fail, of_serde, quoted, text};
pub use requests::RequestSettings;
pub use search::SearchSettings;
use serde::Deserialize;
pub use warehouse::{Mode, WarehouseSettings};

use self::{environment::Environment, profile::Profile};

const FILE_NAME: &str = "ponto.toml";
const DEFAULT_FOLDER: &str = "data";

/// What the command line says. Each wins over the environment and ponto.toml.
#[derive(Clone, Default)]
pub struct Flags {
    pub data: Option<PathBuf>,
    pub today: Option<NaiveDate>,
    pub language: Option<Language>,
}

pub struct Settings {
    pub data: PathBuf,
    pub today: Option<NaiveDate>,
    pub language: Language,
    pub date_order: Option<DateOrder>,
    pub mappings: Vec<Mapping>,
    pub company_name: Option<String>,
    /// The day of the month on which a payroll period starts.
    pub period_starts: u32,
    pub gate: Gate,
    /// Each names a person.
    pub hr: Vec<String>,
    /// Whether a correction that HR asks for is for someone else to decide.
    pub needs_a_second_approver: bool,
    pub confirmation_expiry: TimeDelta,
    /// How long an MCP client's form may go unanswered before its action is held.
    pub form_patience: std::time::Duration,
    pub warehouse: WarehouseSettings,
    pub search: SearchSettings,
    pub agent: AgentLimits,
    flags: Flags,
    environment: Environment,
    /// All of ponto.toml, as these were read from it.
    pub(crate) text: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ConfigFile {
    agent: AgentLimits,
    company: toml::Table,
    sites: toml::Table,
    agreements: toml::Table,
    schedules: toml::Table,
    layouts: toml::Table,
    mappings: toml::Table,
    files: FilesSection,
    governance: toml::Table,
    requests: toml::Table,
    roles: RolesSection,
    confirmation: ConfirmationSection,
    search: search::Section,
    warehouse: warehouse::Section,
}

pub struct ReadRules {
    pub rules: Rules,
    /// False where ponto.toml is missing, or has nothing but comments.
    pub has_settings: bool,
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
    second_approver: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ConfirmationSection {
    expiry_seconds: Option<std::num::NonZeroU32>,
    form_seconds: Option<std::num::NonZeroU32>,
}

impl Flags {
    fn folder(&self, environment: &Environment) -> PathBuf {
        self.data.clone().or(environment.get("PONTO_DATA").map(PathBuf::from)).unwrap_or_else(|| DEFAULT_FOLDER.into())
    }

    fn fixed_language(&self, environment: &Environment) -> Option<Language> {
        self.language.or_else(|| Language::of_tag(&environment.get("PONTO_LANG")?))
    }

    /// For what is said before the settings are read, or about a fault in them: ponto.toml is read a line at a time.
    pub fn voice(&self) -> Voice {
        let environment = Environment::read();
        let folder = self.folder(&environment);
        let in_line = |line: &str| Language::of_tag(line.parse::<toml::Table>().ok()?.get("language")?.as_str()?);
        let in_file = || read_text(&folder).ok()?.lines().find_map(in_line);
        let language = self.fixed_language(&environment).or_else(in_file);
        voice(language.unwrap_or_default(), Front::Terminal, &folder)
    }
}

fn voice(language: Language, front: Front, folder: &Path) -> Voice {
    Voice { language, front, data: Some(folder.display().to_string()).filter(|folder| folder != DEFAULT_FOLDER) }
}

impl Settings {
    pub fn read(flags: Flags) -> Result<Self> {
        let environment = Environment::read();
        let settings = Self::new(read_text(&flags.folder(&environment))?, flags, environment)?;
        if let Some(entry) = settings.environment.unreadable_entry {
            settings.warn(text!(settings_dotenv_unreadable, entry));
        }
        Ok(settings)
    }

    /// For a command that needs only to find the folder. `fault` is why they could not be read.
    pub fn despite(fault: Error, flags: Flags) -> Result<Self> {
        let settings = Self::new("[company]".to_owned(), flags, Environment::read()).map_err(|_| fault.clone())?;
        settings.warn(fault.text());
        Ok(settings)
    }

    /// What ponto.toml has now, if that is not what these were read from.
    pub(crate) fn changed_text(&self) -> Result<Option<String>> {
        Ok(Some(read_text(&self.data)?).filter(|text| *text != self.text))
    }

    /// As they would be if ponto.toml had this.
    pub(crate) fn with_text(&self, text: String) -> Result<Self> {
        Self::new(text, self.flags.clone(), self.environment.clone())
    }

    fn new(text: String, flags: Flags, environment: Environment) -> Result<Self> {
        let data = flags.folder(&environment);
        let mut file = ConfigFile::parse(&text, &data)?;
        let in_file = |cause| invalid(FILE_NAME, cause);
        let profile = Profile::take(&mut file.company).map_err(in_file)?;
        let today = match (flags.today, environment.get("PONTO_TODAY")) {
            (None, Some(text)) => Some(parse_date(&text).map_err(|cause| invalid("PONTO_TODAY", cause))?),
            (flag, _) => flag,
        };
        let language = match (flags.language, environment.get("PONTO_LANG")) {
            (None, Some(tag)) => {
                Language::of_tag(&tag).ok_or_else(|| invalid("PONTO_LANG", text!(settings_language)))?
            }
            (flag, _) => flag.unwrap_or(profile.language),
        };
        let warehouse = WarehouseSettings::read(&environment, file.warehouse)?;
        let gate = Gate {
            policy: Policy::new(file.governance)?,
            project: warehouse.project.clone(),
            dataset: warehouse.dataset.clone(),
        };
        let confirmation_expiry =
            TimeDelta::seconds(file.confirmation.expiry_seconds.map_or(15 * 60, |seconds| seconds.get().into()));
        // Hosts give up on a call after a minute.
        let form_seconds = file.confirmation.form_seconds.map_or(50, |seconds| seconds.get().into());
        Ok(Self {
            form_patience: std::time::Duration::from_secs(form_seconds),
            search: SearchSettings::read(&environment, file.search, &data)?,
            agent: file.agent,
            hr: file.roles.hr,
            needs_a_second_approver: file.roles.second_approver,
            confirmation_expiry,
            data,
            today,
            date_order: file.files.date_order,
            mappings: Mapping::of_company(file.mappings).map_err(in_file)?,
            language,
            company_name: take_setting(&mut file.company, "name").map_err(in_file)?,
            period_starts: profile.period_starts,
            gate,
            warehouse,
            flags,
            environment,
            text,
        })
    }

    pub fn voice(&self, front: Front) -> Voice {
        voice(self.language, front, &self.data)
    }

    /// On standard error, for whoever runs Ponto.
    pub fn warn(&self, warning: Text) {
        eprintln!("{}", self.voice(Front::Terminal).say(&text!(terminal_warning, warning)));
    }

    /// The language that a flag or the environment fixes.
    pub fn fixed_language(&self) -> Option<Language> {
        self.flags.fixed_language(&self.environment)
    }

    pub(crate) fn or_exports(&self, out: Option<PathBuf>) -> PathBuf {
        out.unwrap_or_else(|| self.data.join("exports"))
    }

    /// Asked for only by the assistant, so that a fault here stops nothing else.
    pub fn provider(&self) -> Result<Provider> {
        Provider::read(&self.environment)
    }

    pub fn password(&self) -> Option<String> {
        self.environment.get("APP_PASSWORD")
    }

    pub fn file(&self) -> PathBuf {
        self.data.join(FILE_NAME)
    }

    /// `defaults` is in the form of ponto.toml, and has keys of `[company]`, sites, agreements and schedules that hold unless the file
    /// has its own.
    pub fn rules(&self, defaults: &str) -> Result<ReadRules> {
        self.rules_in(&self.text, defaults)
    }

    /// Whether ponto.toml was missing, or had nothing but comments.
    pub(crate) fn is_blank(&self) -> bool {
        is_blank(&self.text)
    }

    pub(crate) fn rules_in(&self, text: &str, defaults: &str) -> Result<ReadRules> {
        let ConfigFile { mut company, sites, agreements, schedules, .. } = ConfigFile::parse(text, &self.data)?;
        Profile::take(&mut company).map_err(|cause| invalid(FILE_NAME, cause))?;
        let mut all: BTreeMap<String, toml::Table> = toml::from_str(defaults).map_err(Error::internal)?;
        for (name, own) in
            [("company", company), ("sites", sites), ("agreements", agreements), ("schedules", schedules)]
        {
            all.entry(name.to_owned()).or_default().extend(own);
        }
        let all = all.into_iter().map(|(name, table)| (name, table.into())).collect();
        let rules = Rules::read(all).map_err(|cause| invalid(FILE_NAME, cause))?;
        Ok(ReadRules { rules, has_settings: !is_blank(text) && !is_blank(&self.text) })
    }

    pub(crate) fn layouts(&self, rules: &Rules) -> Result<Vec<Layout>> {
        Layout::all(ConfigFile::parse(&self.text, &self.data)?.layouts, rules)
            .map_err(|cause| invalid(FILE_NAME, cause))
    }

    /// `defaults` is in the form of ponto.toml, and holds unless the file says otherwise.
    pub fn requests(&self, defaults: &str) -> Result<RequestSettings> {
        let layer = |text| toml::from_str::<ConfigFile>(text).map(|file| file.requests).map_err(Error::internal);
        requests::read([layer(requests::DEFAULTS)?, layer(defaults)?, layer(&self.text)?])
            .map_err(|cause| invalid(FILE_NAME, cause))
    }

    /// The variables that a server started elsewhere needs to choose the same warehouse and model. A key's text is never among them.
    pub fn portable_environment(&self) -> Vec<(&'static str, String)> {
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

fn invalid(setting: impl Into<Text>, fault: Text) -> Error {
    fail!(InvalidConfig, settings_invalid, setting = setting.into(), fault)
}

/// A date in a flag, a setting or a tool's argument.
pub fn parse_date(text: &str) -> Result<NaiveDate, Text> {
    let date = NaiveDate::parse_from_str(text.trim(), "%Y-%m-%d").ok().filter(|_| text.trim().find('-') == Some(4));
    date.ok_or_else(|| text!(settings_not_a_date, text = quoted(text)))
}

/// A ponto.toml that is not there is an empty one.
fn read_text(folder: &Path) -> Result<String> {
    let path = &folder.join(FILE_NAME);
    match fs::read(path).map(|bytes| ponto_search::decode_text(&bytes)) {
        Err(cause) if [io::ErrorKind::NotFound, io::ErrorKind::NotADirectory].contains(&cause.kind()) => {
            Ok(String::new())
        }
        read => read.map_err(Error::io("read", path)),
    }
}

/// The line of a TOML text on which its fault is, from 1.
pub fn line_of(text: &str, fault: &toml::de::Error) -> usize {
    1 + text.bytes().take(fault.span().map_or(0, |span| span.start)).filter(|byte| *byte == b'\n').count()
}

fn is_blank(text: &str) -> bool {
    text.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with('#'))
}

impl ConfigFile {
    fn parse(text: &str, folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        toml::from_str(text).map_err(|cause| {
            let line = line_of(text, &cause);
            invalid(text!(settings_line, path = &path, line), of_serde(cause.message()))
        })
    }
}
