//! The use cases. Each gives an [`Answer`], which every front passes on as it is.

mod action;
mod adjustments;
mod assistant;
mod audit;
mod audit_record;
mod backup;
mod balances;
mod caller;
mod closing;
mod confirmation;
mod corrections;
mod day;
mod directory;
mod doctor;
mod dry_run;
mod exceptions;
mod export;
mod init;
mod kept;
mod live;
mod load;
mod loaded;
mod moves;
mod outage;
mod people;
mod period;
mod policies;
mod privacy;
mod punches;
mod query;
mod requests;
mod rules;
mod statement;
mod table;
mod timesheets;
mod tokens;
mod warehouse;

use std::{
    fs::{self, File},
    sync::{Arc, Mutex},
};

pub(crate) use action::Action;
pub(crate) use adjustments::Queue;
pub(crate) use audit::{Kind, Search, Trail};
pub(crate) use balances::Balances;
pub(crate) use caller::{Caller, Via};
use chrono::{Local, NaiveDate, Utc};
pub(crate) use confirmation::{Consent, Proposal, Written, not_confirmed, void};
pub(crate) use corrections::{Effect, Request};
pub(crate) use directory::Directory;
pub(crate) use doctor::doctor;
pub(crate) use exceptions::{Exceptions, Filter};
pub(crate) use live::LiveApp;
pub(crate) use load::{OnProgress, Source};
pub(crate) use period::MAX_DAYS;
pub(crate) use policies::{Found, Library, Text};
use ponto_attendance::Period;
use ponto_error::{Code, Error, Result};
use ponto_sql::{QueryLog, Reader, Store, StoreError, Writer};
pub(crate) use punches::Punches;
pub(crate) use query::QueryRows;
pub(crate) use requests::{Asked, Decision, Draft, RequestEffect, RequestFilter, Requests, Step, Verdicts};
use schemars::JsonSchema;
use serde::Serialize;
pub(crate) use table::table;
pub(crate) use tokens::{digest, secret};

use self::kept::Kept;
use crate::settings::Settings;

pub(crate) struct App {
    pub(crate) settings: Settings,
    store: Kept<Store>,
    query_log: Kept<QueryLog>,
    warehouses: warehouse::Warehouses,
    model: Arc<Mutex<Option<Arc<ponto_search::Model>>>>,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Answer<T> {
    /// The answer as readable text.
    pub(crate) result: String,
    #[serde(flatten)]
    pub(crate) fields: T,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Failure {
    error: Error,
}

impl From<Error> for Answer<Failure> {
    fn from(error: Error) -> Self {
        Self { result: error.to_string(), fields: Failure { error } }
    }
}

/// What the store holds, in outline, as far as one caller may know it.
#[derive(Serialize)]
pub(crate) struct Contents {
    /// Nobody, for the local operator.
    pub(crate) me: Option<people::Who>,
    pub(crate) is_hr: bool,
    /// The months that are closed.
    closed: Vec<String>,
    pub(crate) people: usize,
    /// Nothing, for a caller who may not use analytics.
    pub(crate) teams: Option<Vec<String>>,
    pub(crate) period: Option<Period>,
    pub(crate) today: NaiveDate,
    pub(crate) is_synthetic: bool,
}

impl App {
    pub(crate) fn new(settings: Settings) -> Self {
        let (store, query_log) = (Kept::new(Store::is_current), Kept::new(QueryLog::is_current));
        Self { settings, store, query_log, warehouses: Default::default(), model: Default::default() }
    }

    pub(crate) fn contents(&self, caller: &Caller) -> Result<Contents> {
        self.read_as(caller, |reader, access| {
            let today = self.today(reader)?;
            let teams = || match access.sees_everyone() {
                true => reader.teams(),
                false => reader.aggregates_of(access.visible()).map(|own| own.teams()),
            };
            Ok(Contents {
                me: access.caller.map(|me| people::Who::on(me, today)),
                is_hr: access.sees_everyone(),
                closed: reader.closings()?.keys().map(ToString::to_string).collect(),
                people: access.visible().len(),
                teams: access.check_may_query(&self.settings.gate.policy).is_ok().then(teams).transpose()?,
                period: reader.period()?,
                today,
                is_synthetic: reader.synthetic()?.is_some(),
            })
        })
    }

    /// A server sees a folder that was loaded or replaced after it started.
    fn with_store<T>(&self, work: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        self.store.with(|| Store::open(&self.settings.data)?.ok_or_else(|| self.no_data()), work)
    }

    fn open_or_create_store(&self) -> Result<Store> {
        if !Store::exists(&self.settings.data) {
            privacy::keep_to_its_owner(&self.settings.data);
        }
        Ok(Store::open_or_create(&self.settings.data)?)
    }

    fn read<T>(&self, read: impl FnOnce(&Reader) -> Result<T>) -> Result<T> {
        self.with_store(|store| {
            if store.read(|reader| self.has_old_rules(reader))? {
                store.write(|writer| self.follow_rules(writer))?;
            }
            store.read(|reader| if reader.is_empty()? { Err(self.no_data()) } else { read(reader) })
        })
    }

    /// For what needs no staff to be loaded.
    fn read_if_stored<T: Default>(&self, read: impl FnOnce(&Reader) -> Result<T>) -> Result<T> {
        if Store::exists(&self.settings.data) { self.with_store(|store| store.read(read)) } else { Ok(T::default()) }
    }

    fn write<T>(&self, write: impl FnOnce(&mut Writer) -> Result<T>) -> Result<T> {
        self.with_store(|store| store.write(|writer| self.follow_rules(writer).and_then(|_| write(writer))))
    }

    fn with_query_log<T>(&self, work: impl FnOnce(&mut QueryLog) -> Result<T, StoreError>) -> Result<T> {
        let (folder, blame) = (&self.settings.data, |cause| QueryLog::blame(&self.settings.data, cause));
        self.query_log.with(|| QueryLog::open_or_create(folder).map_err(blame), |log| work(log).map_err(blame))
    }

    /// Waits for any other process that holds it, and holds it until the file is dropped.
    fn lock(&self, name: &str) -> Result<File> {
        let path = self.settings.data.join(format!(".{name}.lock"));
        let lock = fs::create_dir_all(&self.settings.data).and_then(|()| File::create(&path));
        lock.and_then(|lock| lock.lock().map(|()| lock)).map_err(Error::io("lock", &path))
    }

    /// A command line for this data folder, to be pasted into a shell.
    fn command(&self, rest: &str) -> String {
        let folder = self.settings.data.display().to_string();
        let is_plain = folder.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
        format!(
            "`ponto --data {} {rest}`",
            if is_plain { folder } else { format!("'{}'", folder.replace('\'', r"'\''")) }
        )
    }

    fn no_data(&self) -> Error {
        let folder = self.settings.data.display();
        let hint = format!(
            "Run {} with your files after it; with none, it loads a synthetic company, to try Ponto on.",
            self.command("etl")
        );
        Error::new(Code::NoData, format!("There is no data in {folder} yet."), hint)
    }

    /// The date that stands for today, if it is not the clock's: a setting, or else a synthetic company's last day.
    fn fixed_today(&self, reader: &Reader) -> Result<Option<NaiveDate>> {
        Ok(self.settings.today.or(load::stored_company(reader)?.map(|company| company.to)))
    }

    fn today(&self, reader: &Reader) -> Result<NaiveDate> {
        match self.fixed_today(reader)? {
            Some(fixed) => Ok(fixed),
            None => Ok(self.rules(reader)?.date_at(Utc::now()).unwrap_or_else(|| Local::now().date_naive())),
        }
    }
}
