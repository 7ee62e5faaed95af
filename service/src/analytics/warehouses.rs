//! Chooses the warehouse that answers, and keeps each level with the store.

use std::{
    sync::{Mutex, MutexGuard, OnceLock, PoisonError},
    time::{Duration, Instant},
};

use ponto_governance::CheckedQuery;
use ponto_sql::{Aggregates, BigQuery, DuckDb, Published, Rows};
use ponto_text::{Code, Error, Result, Text, Voice, fail, text};
use tokio_util::sync::CancellationToken;

use super::{
    outage::Outage,
    route::{Backend, Route},
};
use crate::{
    answer::Answer,
    caller::Caller,
    folder::DataFolder,
    settings::{Mode, WarehouseSettings},
};

/// With time for DuckDB to open and answer, `auto` keeps its promise of five seconds.
const PATIENCE_WITH_FALLBACK: Duration = Duration::from_secs(4);
const PATIENCE_ALONE: Duration = Duration::from_secs(15);

/// Each is opened at its first use and then kept, as opening costs more than most queries.
#[derive(Default)]
pub struct Warehouses {
    duckdb: Mutex<Option<DuckDb>>,
    bigquery: OnceLock<Result<BigQuery>>,
}

/// What is wrong with BigQuery's table as a copy of this store, if anything.
pub(crate) fn lag(table: Option<&Published>, revision: &str) -> Option<Error> {
    let is_level = table.is_some_and(|table| table.revision.as_deref() == Some(revision));
    Some(fail!(WarehouseUnavailable, analytics_bigquery_lags, has_a_table = table.is_some())).filter(|_| !is_level)
}

/// `ponto publish`. Unlike a load, it has no other job, so a BigQuery that cannot be reached is its failure.
pub fn publish(folder: &DataFolder, warehouses: &Warehouses, caller: &Caller, force: bool) -> Result<Answer<Route>> {
    folder.check_is_hr(caller)?;
    let route = warehouses
        .catch_up(folder, force, false)?
        .ok_or_else(|| fail!(WarehouseUnavailable, analytics_switched_off))?;
    Ok(Answer { result: text!(analytics_published, route = &route), fields: route })
}

impl Warehouses {
    pub(crate) fn bigquery(&self, WarehouseSettings { mode, bigquery, .. }: &WarehouseSettings) -> Result<&BigQuery> {
        let connect = || match (bigquery, mode) {
            (Some(Ok((target, key))), Mode::Auto) => BigQuery::new(target.clone(), key, PATIENCE_WITH_FALLBACK),
            (Some(Ok((target, key))), _) => BigQuery::new(target.clone(), key, PATIENCE_ALONE),
            (Some(Err(incomplete)), _) => Err(incomplete.clone()),
            // Working with no credentials is normal, and calls for no next step.
            (None, Mode::Auto) => {
                Err(Error::new(Code::WarehouseUnavailable, text!(analytics_no_credentials), Text::default()))
            }
            (None, _) => Err(WarehouseSettings::incomplete("nothing")),
        };
        self.bigquery.get_or_init(connect).as_ref().map_err(Clone::clone)
    }

    /// With `own`, the query sees those sums alone: no other row is anywhere within its reach.
    pub(super) fn run(
        &self,
        folder: &DataFolder,
        query: &CheckedQuery,
        own: Option<&Aggregates>,
        cancel: &CancellationToken,
    ) -> Result<(Rows, Route)> {
        let (settings, mode) = (&folder.settings.warehouse, folder.settings.warehouse.mode);
        if mode == Mode::Off {
            return Err(fail!(WarehouseUnavailable, analytics_switched_off));
        }
        if let Some(own) = own {
            let mut route = Route::to(Backend::Duckdb, false);
            if mode != Mode::Duckdb && settings.bigquery.is_some() {
                route.fallback_reason = Some(text!(analytics_bigquery_has_everyone));
            }
            return Ok((DuckDb::holding(own)?.query(query, cancel)?, route));
        }
        let (store, revision) = folder.read(|reader| Ok((reader.store_id()?, reader.revision()?)))?;
        let on_duckdb = || self.with_duckdb(folder, &revision, |duckdb| duckdb.query(query, cancel));
        if mode == Mode::Duckdb {
            return on_duckdb();
        }
        let on_bigquery = self.bigquery(settings).and_then(|bigquery| {
            let outage = Outage::of(bigquery, folder.path());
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

    /// For a command that has written, and is about to exit. `summary` says what it wrote, and gains the backend.
    pub fn publish_after_write(&self, folder: &DataFolder, summary: &mut Text) -> Result<Option<Route>> {
        let route = self.catch_up(folder, false, true).map_err(|cause| {
            then_publish(cause)
                .reworded(|fault| Text::paragraphs([text!(analytics_not_published, fault), summary.clone()]))
        })?;
        let backend =
            route.as_ref().map_or_else(|| text!(analytics_backend_is_off), |route| text!(analytics_backend, route));
        *summary = Text::paragraphs([std::mem::take(summary), backend]);
        Ok(route)
    }

    /// Publishes to each warehouse that is in use and behind. Nothing, if the warehouse is off.
    pub fn catch_up(&self, folder: &DataFolder, force: bool, may_fall_back: bool) -> Result<Option<Route>> {
        let (settings, started) = (&folder.settings.warehouse, Instant::now());
        let on_duckdb = || -> Result<Route> {
            let revision = folder.read(|reader| Ok(reader.revision()?))?;
            Ok(Route::to(Backend::Duckdb, self.level_duckdb(folder, &revision)?.1))
        };
        let route = match settings.mode {
            Mode::Off => return Ok(None),
            Mode::Duckdb => on_duckdb()?,
            Mode::Bigquery => publish_to(self.bigquery(settings)?, folder, force)?,
            Mode::Auto => {
                match (on_duckdb()?, self.bigquery(settings).map(|bigquery| publish_to(bigquery, folder, force))) {
                    (_, Ok(Ok(route))) => route,
                    (_, Ok(Err(failure))) if !may_fall_back => return Err(failure),
                    (local, Ok(Err(cause))) => local.because(&then_publish(cause)),
                    (local, Err(unconfigured)) => local.because(&unconfigured),
                }
            }
        };
        tracing::info!(backend = crate::answer::code_of(route.backend), ms = started.elapsed().as_millis(), "publish");
        Ok(Some(route))
    }

    /// Publishes if DuckDB's file is behind the store, gone or damaged. If that fails and an older file can be read, that one is
    /// used, and it is stale. A new file is left for the first query to open.
    fn level_duckdb(&self, folder: &DataFolder, revision: &str) -> Result<(MutexGuard<'_, Option<DuckDb>>, bool)> {
        let (path, mut held) = (folder.path(), self.duckdb.lock().unwrap_or_else(PoisonError::into_inner));
        let open = held.take().filter(|open| open.is_in(path)).or_else(|| DuckDb::open(path).ok());
        *held = open.filter(|open| open.revision() == revision);
        let publish = |_lock| DuckDb::publish(path, &folder.read(|reader| Ok(reader.aggregates()?))?);
        if held.is_none()
            && let Err(failure) = folder.lock("warehouse").and_then(publish)
        {
            *held = Some(DuckDb::open(path).map_err(|_| failure)?);
            return Ok((held, true));
        }
        Ok((held, false))
    }

    fn with_duckdb<T>(
        &self,
        folder: &DataFolder,
        revision: &str,
        work: impl FnOnce(&mut DuckDb) -> Result<T>,
    ) -> Result<(T, Route)> {
        let (mut held, stale) = self.level_duckdb(folder, revision)?;
        let duckdb = held.take().map_or_else(|| DuckDb::open(folder.path()), Ok)?;
        Ok((work(held.insert(duckdb))?, Route::to(Backend::Duckdb, stale)))
    }
}

fn publish_to(bigquery: &BigQuery, folder: &DataFolder, force: bool) -> Result<Route> {
    // Two processes publishing at once could leave one's rows under the other's label.
    let _lock = folder.lock("publish")?;
    let (store, aggregates) = folder.read(|reader| Ok((reader.store_id()?, reader.aggregates()?)))?;
    bigquery.publish(&store, &aggregates, force)?;
    Outage::of(bigquery, folder.path()).note(None);
    Ok(Route::to(Backend::Bigquery, false))
}

/// The failure of a publish that followed a write, with the command that finishes the job, unless its hint has it.
fn then_publish(error: Error) -> Error {
    if Voice::default().say(&error.hint).contains("`ponto publish") {
        return error;
    }
    let hint = Text::join(" ", [error.hint.clone(), text!(analytics_then_publish)]);
    error.with_hint(hint)
}
