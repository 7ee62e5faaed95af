//! Chooses the warehouse that answers, and keeps each level with the store.

use std::{
    sync::OnceLock,
    time::{Duration, Instant},
};

use ponto_governance::{CheckedQuery, Table};
use ponto_sql::{Aggregates, BigQuery, DuckDb, Part, Published, Rows, TableFiles, Views, Workers};
use ponto_text::{Code, Error, Result, Text, Voice, fail, text};
use tokio_util::sync::CancellationToken;

use super::{
    outage::Outage,
    route::{Backend, Route},
    tables::{chosen, level_files, remove_unchosen},
};
use crate::{
    answer::Answer,
    caller::{Caller, Via},
    folder::DataFolder,
    settings::{Mode, WarehouseSettings},
};

/// With time for DuckDB to open and answer, `auto` keeps its promise of five seconds.
const PATIENCE_WITH_FALLBACK: Duration = Duration::from_secs(4);
const PATIENCE_ALONE: Duration = Duration::from_secs(15);

/// Each is opened at its first use and then kept, as opening costs more than most queries.
#[derive(Default)]
pub struct Warehouses {
    for_the_company: Workers,
    /// Apart, so that a manager's query neither closes the company's file nor runs where that has been open.
    for_own_rows: Workers,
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

    /// On the whole company's rows.
    pub(super) fn run(
        &self,
        folder: &DataFolder,
        query: &CheckedQuery,
        cancel: &CancellationToken,
    ) -> Result<(Rows, Route)> {
        let (settings, mode) = (&folder.settings.warehouse, folder.settings.warehouse.mode);
        if mode == Mode::Off {
            return Err(fail!(WarehouseUnavailable, analytics_switched_off));
        }
        let (store, revision) = folder.read(|reader| Ok((reader.store_id()?, reader.revision()?)))?;
        let files = company_files(folder, query.tables())?;
        let views = files.as_ref().map(Views::of).unwrap_or_default();
        let ask = |revision| self.for_the_company.query((folder.path(), &views), revision, query, cancel);
        let on_duckdb = || match ask(Some(&revision))? {
            Some(rows) => Ok((rows, Route::to(Backend::Duckdb, false))),
            None => publish_to_duckdb(folder).and_then(|route| Ok((ask(None)?.ok_or_else(no_answer)?, route))),
        };
        if mode == Mode::Duckdb {
            return on_duckdb();
        }
        if let Some(local) = query.tables().iter().find(|table| !settings.goes_to_bigquery(table))
            && (mode == Mode::Bigquery || settings.bigquery.is_some())
        {
            let (rows, mut route) = on_duckdb()?;
            route.fallback_reason = Some(text!(analytics_table_is_local, table = local.full_name()));
            return Ok((rows, route));
        }
        let mut stale = false;
        let on_bigquery = self.bigquery(settings).and_then(|bigquery| {
            let outage = Outage::of(bigquery, folder.path());
            if let Some(known) = outage.recall().filter(|_| mode == Mode::Auto) {
                return Err(known);
            }
            // A table that is only behind is no outage: it may be level again in a moment.
            let mut is_outage = true;
            let answer = bigquery.query(query, cancel, |table, published| {
                let fault = published.as_ref().and_then(|published| published.check_owner(&store).err());
                let own =
                    files.as_ref().filter(|_| table.is_personal()).map(|files| Part::revision_of(files.parts(table)));
                let lag = lag(published.as_ref(), own.as_ref().unwrap_or(&revision));
                stale |= lag.is_some();
                fault.or(lag.filter(|_| mode == Mode::Auto)).inspect(|_| is_outage = false).map_or(Ok(()), Err)
            });
            outage.note(answer.as_ref().err().filter(|error| is_outage && error.code == Code::WarehouseUnavailable));
            answer
        });
        match on_bigquery {
            Ok(rows) => Ok((rows, Route::to(Backend::Bigquery, stale))),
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
            match DuckDb::open(folder.path(), &Views::default()).is_ok_and(|open| open.revision() == revision) {
                true => Ok(Route::to(Backend::Duckdb, false)),
                false => publish_to_duckdb(folder),
            }
        };
        let tables = chosen(&folder.settings);
        remove_unchosen(&folder.settings);
        let files = if settings.mode == Mode::Off { None } else { company_files(folder, &tables)? };
        let publish_to = |bigquery| publish_to(bigquery, folder, files.as_ref(), force);
        let route = match settings.mode {
            Mode::Off => return Ok(None),
            Mode::Duckdb => on_duckdb()?,
            Mode::Bigquery => publish_to(self.bigquery(settings)?)?,
            Mode::Auto => match (on_duckdb()?, self.bigquery(settings).map(publish_to)) {
                (_, Ok(Ok(route))) => route,
                (_, Ok(Err(failure))) if !may_fall_back => return Err(failure),
                (local, Ok(Err(cause))) => local.because(&then_publish(cause)),
                (local, Err(unconfigured)) => local.because(&unconfigured),
            },
        };
        tracing::info!(backend = crate::answer::code_of(route.backend), ms = started.elapsed().as_millis(), "publish");
        Ok(Some(route))
    }

    /// In a DuckDB that has these rows, and no others.
    pub(super) fn run_on(
        &self,
        (aggregates, views): (&Aggregates, &Views),
        query: &CheckedQuery,
        cancel: &CancellationToken,
    ) -> Result<Rows> {
        let folder = tempfile::tempdir().map_err(Error::io("write to", &std::env::temp_dir()))?;
        DuckDb::publish(folder.path(), aggregates)?;
        self.for_own_rows.query((folder.path(), views), None, query, cancel)?.ok_or_else(no_answer)
    }
}

fn no_answer() -> Error {
    Error::internal("a query that takes any revision had no answer")
}

/// If that fails and an older file can be read, that one is used, and it is stale.
fn publish_to_duckdb(folder: &DataFolder) -> Result<Route> {
    let aggregates = || folder.read(|reader| Ok(reader.checked_aggregates()?));
    match folder.lock("warehouse").and_then(|_lock| DuckDb::publish(folder.path(), &aggregates()?)) {
        Err(failure) if DuckDb::open(folder.path(), &Views::default()).is_err() => Err(failure),
        published => Ok(Route::to(Backend::Duckdb, published.is_err())),
    }
}

/// If any of these tables holds people's own data: all that do, so that one connection serves every query.
fn company_files(folder: &DataFolder, tables: &[&'static Table]) -> Result<Option<TableFiles>> {
    if !tables.iter().any(|table| table.is_personal()) {
        return Ok(None);
    }
    folder.view(&Caller::operator(Via::Config), |view| level_files(view, &chosen(view.settings)))
}

fn publish_to(bigquery: &BigQuery, folder: &DataFolder, files: Option<&TableFiles>, force: bool) -> Result<Route> {
    // Two processes publishing at once could leave one's rows under the other's label.
    let _lock = folder.lock("publish")?;
    let (store, aggregates) = folder.read(|reader| Ok((reader.store_id()?, reader.checked_aggregates()?)))?;
    bigquery.publish(&store, &aggregates, force)?;
    for table in chosen(&folder.settings).into_iter().filter(|table| folder.settings.warehouse.goes_to_bigquery(table))
    {
        files.iter().try_for_each(|files| bigquery.publish_files(&store, table, files, force))?;
    }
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
