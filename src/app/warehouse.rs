//! Chooses the warehouse that answers, and keeps each level with the store.

use std::{
    sync::{Mutex, OnceLock, PoisonError},
    time::Duration,
};

use ponto_error::{Code, Error, Result};
use ponto_governance::CheckedQuery;
use ponto_sql::{Aggregates, BigQuery, DuckDb, Published, Rows};
use schemars::JsonSchema;
use serde::Serialize;
use tokio_util::sync::CancellationToken;

use super::{Answer, App, Caller, outage::Outage};
use crate::settings::{Mode, WarehouseSettings};

/// With time for DuckDB to open and answer, `auto` keeps its promise of five seconds.
const PATIENCE_WITH_FALLBACK: Duration = Duration::from_secs(4);
const PATIENCE_ALONE: Duration = Duration::from_secs(15);

/// Each is opened at its first use and then kept, as opening costs more than most queries.
#[derive(Default)]
pub(super) struct Warehouses {
    duckdb: Mutex<Option<DuckDb>>,
    bigquery: OnceLock<Result<BigQuery>>,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Backend {
    Bigquery,
    Duckdb,
}

/// Which warehouse was used.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Route {
    pub(super) backend: Backend,
    /// The warehouse is behind the store, so recent changes are missing.
    stale: bool,
    /// Why it was DuckDB, where BigQuery would have been preferred.
    fallback_reason: Option<String>,
}

impl Route {
    fn to(backend: Backend, stale: bool) -> Self {
        Self { backend, stale, fallback_reason: None }
    }

    fn because(self, cause: &Error) -> Self {
        Self { fallback_reason: Some(cause.to_string().trim_end().to_owned()), ..self }
    }
}

impl std::fmt::Display for Route {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if self.backend == Backend::Bigquery { "bigquery." } else { "duckdb." })?;
        if self.stale {
            f.write_str(" It is behind the store: run `ponto publish`.")?;
        }
        self.fallback_reason.iter().try_for_each(|reason| write!(f, " {reason}"))
    }
}

fn switched_off() -> Error {
    Error::new(
        Code::WarehouseUnavailable,
        "The warehouse is switched off.",
        "Set PONTO_WAREHOUSE, or mode under [warehouse] in ponto.toml, to auto, duckdb or bigquery.",
    )
}

/// What is wrong with BigQuery's table as a copy of this store, if anything.
pub(super) fn lag(table: Option<&Published>, revision: &str) -> Option<Error> {
    let fault = match table {
        None => "BigQuery has no table yet, or it has expired.",
        Some(table) if table.revision.as_deref() != Some(revision) => "BigQuery's table is behind the store.",
        Some(_) => return None,
    };
    Some(Error::new(Code::WarehouseUnavailable, fault, "Run `ponto publish`."))
}

impl App {
    pub(super) fn bigquery(&self) -> Result<&BigQuery> {
        let WarehouseSettings { mode, bigquery, .. } = &self.settings.warehouse;
        let connect = || match bigquery {
            Some(Ok((target, key))) => BigQuery::new(
                target.clone(),
                key,
                if *mode == Mode::Auto { PATIENCE_WITH_FALLBACK } else { PATIENCE_ALONE },
            ),
            Some(Err(incomplete)) => Err(incomplete.clone()),
            // Working with no credentials is normal, and calls for no next step.
            None if *mode == Mode::Auto => {
                Err(Error::new(Code::WarehouseUnavailable, "No BigQuery credentials are set.", ""))
            }
            None => Err(WarehouseSettings::incomplete("no credentials are set")),
        };
        self.warehouses.bigquery.get_or_init(connect).as_ref().map_err(Clone::clone)
    }

    /// With `own`, the query sees those sums alone: no other row is anywhere within its reach.
    pub(super) fn run(
        &self,
        query: &CheckedQuery,
        own: Option<&Aggregates>,
        cancel: &CancellationToken,
    ) -> Result<(Rows, Route)> {
        let mode = self.settings.warehouse.mode;
        if mode == Mode::Off {
            return Err(switched_off());
        }
        if let Some(own) = own {
            let is_bigquery_preferred = mode != Mode::Duckdb && self.settings.warehouse.bigquery.is_some();
            let fallback_reason =
                is_bigquery_preferred.then(|| "BigQuery has only the whole company's sums.".to_owned());
            let rows = DuckDb::holding(own)?.query(query, cancel)?;
            return Ok((rows, Route { fallback_reason, ..Route::to(Backend::Duckdb, false) }));
        }
        let (store, revision) = self.read(|reader| Ok((reader.store_id()?, reader.revision()?)))?;
        let on_duckdb = || self.with_duckdb(&revision, |duckdb| duckdb.query(query, cancel));
        if mode == Mode::Duckdb {
            return on_duckdb();
        }
        let on_bigquery = self.bigquery().and_then(|bigquery| {
            let outage = Outage::of(bigquery, &self.settings.data);
            if let Some(known) = outage.recall().filter(|_| mode == Mode::Auto) {
                return Err(known);
            }
            // A table that is only behind is no outage: it may be level again in a moment.
            let mut is_outage = true;
            let answer = bigquery.query(query, cancel, |table| {
                let fault = table.as_ref().and_then(|table| table.check_owner(&store).err());
                let lag = lag(table.as_ref(), &revision);
                let stale = lag.is_some();
                fault.or(lag.filter(|_| mode == Mode::Auto)).inspect(|_| is_outage = false).map_or(Ok(stale), Err)
            });
            outage.note(answer.as_ref().err().filter(|error| is_outage && error.code == Code::WarehouseUnavailable));
            answer
        });
        match on_bigquery {
            Ok((rows, stale)) => Ok((rows, Route::to(Backend::Bigquery, stale))),
            Err(cause) if mode == Mode::Auto && cause.code == Code::WarehouseUnavailable => {
                on_duckdb().map(|(rows, route)| (rows, route.because(&cause)))
            }
            Err(error) => Err(error),
        }
    }

    /// `ponto publish`. Unlike a load, it has no other job, so a BigQuery that cannot be reached is its failure.
    pub(crate) fn publish(&self, caller: &Caller, force: bool) -> Result<Answer<Route>> {
        self.check_is_hr(caller)?;
        let route = self.catch_up(force, false)?.ok_or_else(switched_off)?;
        Ok(Answer { result: format!("The figures are up to date in {route}"), fields: route })
    }

    /// For a command that has written, and is about to exit. `summary` says what it wrote, and gains the backend.
    pub(crate) fn publish_after_write(&self, summary: &mut String) -> Result<Option<Route>> {
        let route = self.catch_up(false, true).map_err(|cause| {
            let message = format!(
                "The change is kept in SQLite, but was not published. {}\n\n{}",
                cause.message,
                summary.trim_end()
            );
            then_publish(Error { message, ..cause })
        })?;
        *summary = format!(
            "{}\n\nBackend: {}",
            summary.trim_end(),
            route.as_ref().map_or("off.".to_owned(), Route::to_string)
        );
        Ok(route)
    }

    /// Publishes to each warehouse that is in use and behind. Nothing, if the warehouse is off.
    pub(crate) fn catch_up(&self, force: bool, may_fall_back: bool) -> Result<Option<Route>> {
        let on_duckdb = || -> Result<Route> {
            let revision = self.read(|reader| Ok(reader.revision()?))?;
            Ok(self.with_duckdb(&revision, |_| Ok(()))?.1)
        };
        let route = match self.settings.warehouse.mode {
            Mode::Off => return Ok(None),
            Mode::Duckdb => on_duckdb()?,
            Mode::Bigquery => self.publish_to(self.bigquery()?, force)?,
            Mode::Auto => match (on_duckdb()?, self.bigquery().map(|bigquery| self.publish_to(bigquery, force))) {
                (_, Ok(Ok(route))) => route,
                (_, Ok(Err(failure))) if !may_fall_back => return Err(failure),
                (local, Ok(Err(cause))) => local.because(&then_publish(cause)),
                (local, Err(unconfigured)) => local.because(&unconfigured),
            },
        };
        Ok(Some(route))
    }

    fn publish_to(&self, bigquery: &BigQuery, force: bool) -> Result<Route> {
        // Two processes publishing at once could leave one's rows under the other's label.
        let _lock = self.lock("publish")?;
        let (store, aggregates) = self.read(|reader| Ok((reader.store_id()?, reader.aggregates()?)))?;
        bigquery.publish(&store, &aggregates, force)?;
        Outage::of(bigquery, &self.settings.data).note(None);
        Ok(Route::to(Backend::Bigquery, false))
    }

    /// Works on DuckDB at the store's revision, publishing first if its file is behind, gone or damaged. If that fails
    /// and an older file can be read, that one is used, and the route says that it is stale.
    fn with_duckdb<T>(&self, revision: &str, work: impl FnOnce(&mut DuckDb) -> Result<T>) -> Result<(T, Route)> {
        let folder = &self.settings.data;
        let mut held = self.warehouses.duckdb.lock().unwrap_or_else(PoisonError::into_inner);
        let open = held.take().filter(|open| open.is_in(folder)).or_else(|| DuckDb::open(folder).ok());
        let (duckdb, stale) = match open.filter(|open| open.revision() == revision) {
            Some(current) => (current, false),
            None => {
                let publish = |_lock| DuckDb::publish(folder, &self.read(|reader| Ok(reader.aggregates()?))?);
                match self.lock("warehouse").and_then(publish) {
                    Ok(()) => (DuckDb::open(folder)?, false),
                    Err(failure) => (DuckDb::open(folder).map_err(|_| failure)?, true),
                }
            }
        };
        Ok((work(held.insert(duckdb))?, Route::to(Backend::Duckdb, stale)))
    }
}

/// The failure of a publish that followed a write, with the step that finishes the job.
fn then_publish(error: Error) -> Error {
    match error.hint.contains("ponto publish") {
        true => error,
        false => Error { hint: format!("{} Then run `ponto publish`.", error.hint), ..error },
    }
}
