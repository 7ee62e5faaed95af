//! The local warehouse, read under lock and key. The aggregates are one DuckDB file, which is only ever replaced whole. The other
//! tables are views of their Parquet files.

use std::{
    fs,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    sync::{Arc, atomic::Ordering::Relaxed, mpsc},
    time::{Duration, Instant},
};

use duckdb::{AccessMode, Config, Connection, types::Value as DuckValue};
use ponto_governance::{AGGREGATES, CheckedQuery, DATASET, Table, Value};
use ponto_text::{Error, Result, Text, carried_text, fail, text};
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio_util::sync::CancellationToken;

use super::{
    Rows, arrow, cancelled,
    duckdb_functions::{self, Meter},
    query_failed, timed_out,
};
use crate::{Aggregates, TableFiles};

const FILE_NAME: &str = "warehouse.duckdb";
/// Read-only mode alone still reads and writes other files. The lock goes last.
const LOCKDOWN: &str = "SET temp_directory = ''; SET enable_external_access = false; SET lock_configuration = true";
/// Shared subexpressions are computed for every row, even those on which COALESCE would skip them and their errors.
const UNSAFE_OPTIMIZERS: &str = "SET disabled_optimizers = 'common_subexpressions'";
/// DuckDB parses and plans by recursion, on the caller's stack.
const STACK_BYTES: usize = 64 << 20;
/// The errors that no value causes, and that the gate should have foreseen.
const MISTRANSLATIONS: [&str; 5] =
    ["Parser Error", "Binder Error", "Catalog Error", "Not implemented Error", "INTERNAL Error"];
/// They share the limit on memory.
const MOST_THREADS: usize = 4;
const WATCH_INTERVAL: Duration = Duration::from_millis(10);

/// An open file. It goes on reading the same one after a newer is published.
pub struct DuckDb {
    connection: Connection,
    /// One thread, kept because DuckDB gives a thread's memory back when it ends.
    worker: ThreadPool,
    meter: Arc<Meter>,
    revision: String,
    inode: Option<u64>,
    views: Views,
}

/// The tables of people's own data that a connection can read, each with its files.
#[derive(Clone, Default, PartialEq)]
pub struct Views(Vec<(&'static Table, Vec<PathBuf>)>);

impl Views {
    pub fn of(files: &TableFiles) -> Self {
        Self(files.level.iter().map(|table| (*table, files.paths(table))).collect())
    }

    /// No file but theirs may be read.
    fn statements(&self) -> String {
        let list = |paths: &mut dyn Iterator<Item = &PathBuf>| {
            let quoted = paths.map(|path| format!("'{}'", path.display().to_string().replace('\'', "''")));
            format!("[{}]", quoted.collect::<Vec<_>>().join(", "))
        };
        let view = |(table, paths): &(&Table, Vec<PathBuf>)| {
            let files = list(&mut paths.iter());
            format!("CREATE TEMP VIEW {} AS FROM read_parquet({files}, hive_partitioning = false);", table.name)
        };
        if self.0.is_empty() {
            return String::new();
        }
        let (allowed, views) = (list(&mut self.0.iter().flat_map(|(_, paths)| paths)), self.0.iter().map(view));
        // Below this a second thread costs more than it saves, and makes the order of ties vary.
        let bytes: u64 = self.0.iter().flat_map(|(_, paths)| paths).flat_map(fs::metadata).map(|it| it.len()).sum();
        let threads = if bytes < 2 << 20 { 1 } else { rayon::current_num_threads().min(MOST_THREADS) };
        let settings =
            format!("SET allowed_paths = {allowed}; SET parquet_metadata_cache = true; SET threads = {threads};");
        [settings].into_iter().chain(views).collect()
    }
}

fn inode(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().map(|file| file.ino())
}

fn config() -> duckdb::Result<Config> {
    Config::default().enable_autoload_extension(false)?.max_memory("512MB")?.threads(1)?.with("async_threads", "0")
}

/// `action` is "read" or "write".
fn unavailable(action: &str, path: &Path) -> impl Fn(duckdb::Error) -> Error {
    move |cause| fail!(WarehouseUnavailable, duckdb_unavailable, action, path, cause = explain(&cause)).caused_by(cause)
}

/// The text that one of Ponto's functions sent through DuckDB, or else DuckDB's own words. Later lines only quote the query.
fn explain(cause: &duckdb::Error) -> Text {
    let message = cause.to_string();
    let line = message.lines().next().unwrap_or_default();
    carried_text(line).unwrap_or_else(|| {
        let english = line.split_once(" Error: ").map_or(line, |(_, english)| english);
        text!(duckdb_says, english = english.trim().trim_end_matches('.'))
    })
}

impl DuckDb {
    fn path(folder: &Path) -> PathBuf {
        folder.join(FILE_NAME)
    }

    /// A reader in one process blocks a writer in another, so the file is written aside and renamed over the old one.
    /// Only one process at a time may publish to a folder.
    pub fn publish(folder: &Path, aggregates: &Aggregates) -> Result<()> {
        let (path, draft) = (Self::path(folder), folder.join(".draft.duckdb"));
        // What a crash or another program left. A log would be replayed into the new file.
        for leftover in [&draft, &draft.with_extension("duckdb.wal"), &path.with_extension("duckdb.wal")] {
            let _ = fs::remove_file(leftover);
        }
        write(&draft, aggregates).map_err(unavailable("write", &path))?;
        fs::rename(&draft, &path).map_err(Error::io("replace", &path))
    }

    /// Reads every row, so a damaged file fails here and an edited one shows in its revision.
    pub fn open(folder: &Path, views: &Views) -> Result<Self> {
        let path = Self::path(folder);
        let worker =
            ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES).build().map_err(Error::internal)?;
        let open = || {
            let inode = inode(&path);
            let connection = Connection::open_with_flags(&path, config()?.access_mode(AccessMode::ReadOnly)?)?;
            let meter = duckdb_functions::register(&connection)?;
            connection.execute_batch(&format!("{} {UNSAFE_OPTIMIZERS}; {LOCKDOWN}", views.statements()))?;
            let names = AGGREGATES.columns.iter().map(|column| column.name).collect::<Vec<_>>().join(", ");
            let rows = run(&connection, &format!("SELECT {names} FROM {} ORDER BY 1, 2", AGGREGATES.full_name()))?;
            Ok(Self {
                connection,
                worker,
                meter,
                revision: Aggregates { rows }.revision(),
                inode,
                views: views.clone(),
            })
        };
        open().map_err(unavailable("read", &path))
    }

    /// On these rows alone. Their file is removed as soon as it is open.
    pub fn holding(aggregates: &Aggregates, views: &Views) -> Result<Self> {
        let folder = tempfile::tempdir().map_err(Error::io("write to", &std::env::temp_dir()))?;
        Self::publish(folder.path(), aggregates)?;
        Self::open(folder.path(), views)
    }

    /// False once its file is gone, or another is published.
    pub fn is_in(&self, folder: &Path) -> bool {
        self.inode == inode(&Self::path(folder))
    }

    pub fn has(&self, views: &Views) -> bool {
        views.0.iter().all(|view| self.views.0.contains(view))
    }

    pub fn revision(&self) -> &str {
        &self.revision
    }

    pub fn query(&mut self, query: &CheckedQuery, cancel: &CancellationToken) -> Result<Rows> {
        let Self { connection, worker, meter, .. } = self;
        let (interrupter, started) = (connection.interrupt_handle(), Instant::now());
        meter.reset();
        let (finish, finished) = mpsc::channel();
        let outcome = worker.in_place_scope(|scope| {
            scope.spawn(move |_| drop(finish.send(run(connection, query.duckdb_sql()))));
            loop {
                match finished.recv_timeout(WATCH_INTERVAL) {
                    // Again each time: an interrupt that comes before the query starts is lost.
                    Err(mpsc::RecvTimeoutError::Timeout)
                        if cancel.is_cancelled() || started.elapsed() > query.time_limit() =>
                    {
                        meter.is_stopped.store(true, Relaxed);
                        interrupter.interrupt();
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) => {}
                    ended => return ended.map_err(Error::internal),
                }
            }
        })?;
        match outcome {
            Ok(rows) => Rows::new(query.columns(), rows, query.max_rows()),
            Err(_) if cancel.is_cancelled() => Err(cancelled()),
            Err(_) if meter.is_stopped.load(Relaxed) => Err(timed_out(query.time_limit())),
            Err(cause) => {
                let is_ours = MISTRANSLATIONS.iter().any(|kind| cause.to_string().starts_with(kind));
                let failure = query_failed(explain(&cause)).caused_by(cause);
                Err(if is_ours { failure.with_hint(text!(duckdb_mistranslation)) } else { failure })
            }
        }
    }
}

fn run(connection: &Connection, sql: &str) -> duckdb::Result<Vec<Vec<Value>>> {
    let mut rows = Vec::new();
    for batch in connection.prepare(sql)?.query_arrow([])? {
        for index in 0..batch.num_rows() {
            rows.push(
                arrow::row(batch.columns(), index)
                    .map_err(|cause| duckdb::Error::ToSqlConversionFailure(cause.into()))?,
            );
        }
    }
    Ok(rows)
}

fn write(path: &Path, aggregates: &Aggregates) -> duckdb::Result<()> {
    let connection = Connection::open_with_flags(path, config()?.with("default_block_size", "16384")?)?;
    let columns = AGGREGATES.columns.iter().map(|column| format!("{} {} NOT NULL", column.name, column.ty.duckdb()));
    let columns = columns.collect::<Vec<_>>().join(", ");
    connection.execute_batch(&format!(
        "BEGIN; CREATE SCHEMA {DATASET}; CREATE TABLE {} ({columns})",
        AGGREGATES.full_name()
    ))?;
    let mut appender = connection.appender_to_db(AGGREGATES.name, DATASET)?;
    for row in &aggregates.rows {
        appender.append_row(duckdb::appender_params_from_iter(row.iter().map(|cell| match cell {
            Value::Text(text) => DuckValue::Text(text.clone()),
            Value::Int(number) => DuckValue::BigInt(*number),
            _ => DuckValue::Null,
        })))?;
    }
    appender.flush()?;
    drop(appender);
    connection.execute_batch("COMMIT; CHECKPOINT")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The gate lets none of this through; the lockdown is the second wall.
    #[test]
    fn the_connection_reaches_no_file_and_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        DuckDb::publish(folder.path(), &Aggregates::default()).unwrap();
        let (secret, copy) = (folder.path().join("secret.csv"), folder.path().join("copy.csv"));
        fs::write(&secret, "salary\n1\n").unwrap();
        let warehouse = DuckDb::open(folder.path(), &Views::default()).unwrap();
        for (sql, refusal) in [
            (format!("SELECT * FROM read_csv('{}')", secret.display()), "disabled by configuration"),
            (format!("COPY (SELECT 1) TO '{}'", copy.display()), "disabled by configuration"),
            (format!("ATTACH '{}' AS other", copy.display()), "disabled by configuration"),
            ("DELETE FROM rh_analytics.agregados_mensais".to_owned(), "read-only"),
            ("SET memory_limit = '100GB'".to_owned(), "locked"),
            ("SET autoload_known_extensions = true".to_owned(), "locked"),
        ] {
            let error = warehouse.connection.execute_batch(&sql).unwrap_err().to_string();
            assert!(error.contains(refusal), "{sql}: {error}");
        }
        assert!(!copy.exists());
        let settings =
            "SELECT current_setting('autoload_known_extensions'), current_setting('autoinstall_known_extensions')";
        assert_eq!(run(&warehouse.connection, settings).unwrap(), [[Value::Bool(false), Value::Bool(false)]]);
    }
}
