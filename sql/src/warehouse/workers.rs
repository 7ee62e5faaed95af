//! The processes that run callers' queries on DuckDB. It keeps its own limits on time and memory only once a query is planned, and
//! planning alone can take minutes and gigabytes.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
    sync::{Mutex, PoisonError},
};

use ponto_apart::{Lost, Process};
use ponto_governance::CheckedQuery;
use ponto_text::{Error, Result, fail, text};
use serde::{Deserialize, Serialize};
use tokio_util::sync::CancellationToken;

use super::{
    cancelled,
    duckdb::{DuckDb, Views},
    out_of_memory, query_failed,
    rows::{Rows, Shape},
    timed_out,
};

const ROLE: &str = "--query-worker";
const MOST_IDLE: usize = 2;

/// Each keeps the file that it last read open, as opening costs more than most queries.
#[derive(Default)]
pub struct Workers {
    idle: Mutex<Vec<Process>>,
}

#[derive(Serialize, Deserialize)]
struct Job {
    folder: PathBuf,
    views: Views,
    revision: Option<String>,
    sql: String,
    shape: Shape,
}

impl Workers {
    /// On the file that was published to a folder. Nothing, if a revision is asked for and the file is of another, gone or damaged.
    pub fn query(
        &self,
        (folder, views): (&Path, &Views),
        revision: Option<&str>,
        query: &CheckedQuery,
        cancel: &CancellationToken,
    ) -> Result<Option<Rows>> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = std::iter::from_fn(|| idle().pop()).find_map(|mut it| it.is_fresh().then_some(it));
        let not_started = |cause| fail!(WarehouseUnavailable, duckdb_no_worker, reason = &cause).caused_by(cause);
        let mut worker = kept.map_or_else(|| Process::start(ROLE), Ok).map_err(not_started)?;
        let job = Job {
            folder: folder.to_owned(),
            views: views.clone(),
            revision: revision.map(str::to_owned),
            sql: query.duckdb_sql().to_owned(),
            shape: Shape::of(query),
        };
        let request = serde_json::to_vec(&job).map_err(Error::internal)?;
        let reply = worker.ask(&request, |waited| !cancel.is_cancelled() && waited <= query.time_limit());
        if worker.is_fresh() && idle().len() < MOST_IDLE {
            idle().push(worker);
        }
        reply.map_err(|lost| match lost {
            Lost::Unwanted if cancel.is_cancelled() => cancelled(),
            Lost::Unwanted => timed_out(query.time_limit()),
            Lost::Killed => out_of_memory(),
            Lost::Panicked => query_failed(text!(duckdb_stopped)),
        })?
    }
}

/// For `main` to call first. Nothing, unless the process was started to run queries.
pub fn serve_as_query_worker() -> Option<ExitCode> {
    let mut held: Option<(PathBuf, DuckDb)> = None;
    ponto_apart::serve(ROLE, move |request| -> Result<Option<Rows>> {
        let Job { folder, views, revision, sql, shape } = serde_json::from_slice(request).map_err(Error::internal)?;
        let kept = held.take().filter(|(its, open)| *its == folder && open.serves(&folder, &views));
        match (kept.map_or_else(|| DuckDb::open(&folder, &views), |(_, open)| Ok(open)), revision) {
            (Ok(open), wanted) if wanted.as_ref().is_none_or(|wanted| wanted == open.revision()) => {
                held.insert((folder, open)).1.answer(&sql, &shape).map(Some)
            }
            (Err(failure), None) => Err(failure),
            _ => Ok(None),
        }
    })
}
