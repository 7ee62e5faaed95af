//! The local warehouse, read under lock and key. The aggregates are one DuckDB file, which is only ever replaced whole. The other
//! tables are views of their Parquet files.

use std::{
    fs,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    sync::Arc,
};

use duckdb::{AccessMode, Config, Connection, types::Value as DuckValue};
use ponto_governance::{AGGREGATES, CheckedQuery, DATASET, Value};
use ponto_text::{Error, Result, Text, carried_text, fail, text};
use serde::{Deserialize, Serialize};

use super::{
    arrow,
    duckdb_functions::{self, Meter},
    out_of_memory, query_failed,
    rows::{Rows, Shape},
};
use crate::{Aggregates, TableFiles};

const FILE_NAME: &str = "warehouse.duckdb";
/// Read-only mode alone still reads and writes other files. The lock goes last.
const LOCKDOWN: &str = "SET temp_directory = ''; SET enable_external_access = false; SET lock_configuration = true";
/// Shared subexpressions are computed for every row, even those on which COALESCE would skip them and their errors.
const UNSAFE_OPTIMIZERS: &str = "SET disabled_optimizers = 'common_subexpressions'";
/// What DuckDB counts. It leaves room for what it does not, within a worker's own limit.
const MEMORY: &str = "384MB";
const OUT_OF_MEMORY: &str = "Out of Memory Error";
/// The errors that no value causes, and that the gate should have foreseen.
const MISTRANSLATIONS: [&str; 5] =
    ["Parser Error", "Binder Error", "Catalog Error", "Not implemented Error", "INTERNAL Error"];
/// They share the limit on memory.
const MOST_THREADS: usize = 4;

/// An open file. It goes on reading the same one after a newer is published.
pub struct DuckDb {
    connection: Connection,
    meter: Arc<Meter>,
    revision: String,
    inode: Option<u64>,
    views: Views,
}

/// The tables of people's own data that a connection can read, each with its files.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Views(Vec<(String, Vec<PathBuf>)>);

impl Views {
    pub fn of(files: &TableFiles) -> Self {
        Self(files.level.iter().map(|table| (table.name.to_owned(), files.paths(table))).collect())
    }

    /// No file but theirs may be read.
    fn statements(&self) -> String {
        let list = |paths: &mut dyn Iterator<Item = &PathBuf>| {
            let quoted = paths.map(|path| format!("'{}'", path.display().to_string().replace('\'', "''")));
            format!("[{}]", quoted.collect::<Vec<_>>().join(", "))
        };
        let view = |(table, paths): &(String, Vec<PathBuf>)| {
            let files = list(&mut paths.iter());
            format!("CREATE TEMP VIEW {table} AS FROM read_parquet({files}, hive_partitioning = false);")
        };
        if self.0.is_empty() {
            return String::new();
        }
        let (allowed, views) = (list(&mut self.0.iter().flat_map(|(_, paths)| paths)), self.0.iter().map(view));
        // Below this a second thread costs more than it saves, and makes the order of ties vary.
        let bytes: u64 = self.0.iter().flat_map(|(_, paths)| paths).flat_map(fs::metadata).map(|it| it.len()).sum();
        let threads = if bytes < 2 << 20 {
            1
        } else {
            std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS)
        };
        let settings =
            format!("SET allowed_paths = {allowed}; SET parquet_metadata_cache = true; SET threads = {threads};");
        [settings].into_iter().chain(views).collect()
    }
}

fn inode(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().map(|file| file.ino())
}

fn config() -> duckdb::Result<Config> {
    Config::default().enable_autoload_extension(false)?.max_memory(MEMORY)?.threads(1)?.with("async_threads", "0")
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
        let open = || {
            let inode = inode(&path);
            let connection = Connection::open_with_flags(&path, config()?.access_mode(AccessMode::ReadOnly)?)?;
            let meter = duckdb_functions::register(&connection)?;
            connection.execute_batch(&format!("{} {UNSAFE_OPTIMIZERS}; {LOCKDOWN}", views.statements()))?;
            let names = AGGREGATES.columns.iter().map(|column| column.name).collect::<Vec<_>>().join(", ");
            let rows = all_rows(&connection, &format!("SELECT {names} FROM {} ORDER BY 1, 2", AGGREGATES.full_name()))?;
            Ok(Self { connection, meter, revision: Aggregates { rows }.revision(), inode, views: views.clone() })
        };
        open().map_err(unavailable("read", &path))
    }

    /// Whether it is still the file that the folder has, and can read these views.
    pub(super) fn serves(&self, folder: &Path, views: &Views) -> bool {
        self.inode == inode(&Self::path(folder)) && views.0.iter().all(|view| self.views.0.contains(view))
    }

    pub fn revision(&self) -> &str {
        &self.revision
    }

    /// In this process, and so with no limit on its time. A caller's query goes to a worker.
    pub fn query(&self, query: &CheckedQuery) -> Result<Rows> {
        self.answer(query.duckdb_sql(), &Shape::of(query))
    }

    pub(super) fn answer(&self, sql: &str, shape: &Shape) -> Result<Rows> {
        self.meter.reset();
        run(&self.connection, sql, |rows| shape.fill(rows.map(|row| row.map_err(failure)))).map_err(failure)?
    }
}

fn failure(cause: duckdb::Error) -> Error {
    let said = cause.to_string();
    if said.starts_with(OUT_OF_MEMORY) || said.contains("bad_alloc") {
        return out_of_memory();
    }
    let failure = query_failed(explain(&cause)).caused_by(cause);
    let is_ours = MISTRANSLATIONS.iter().any(|kind| said.starts_with(kind));
    if is_ours { failure.with_hint(text!(duckdb_mistranslation)) } else { failure }
}

fn run<T>(
    connection: &Connection,
    sql: &str,
    take: impl FnOnce(&mut dyn Iterator<Item = duckdb::Result<Vec<Value>>>) -> T,
) -> duckdb::Result<T> {
    let mut statement = connection.prepare(sql)?;
    let rows = statement
        .query_arrow([])?
        .flat_map(|batch| (0..batch.num_rows()).map(move |index| arrow::row(batch.columns(), index)));
    Ok(take(&mut rows.map(|row| row.map_err(|cause| duckdb::Error::ToSqlConversionFailure(cause.into())))))
}

fn all_rows(connection: &Connection, sql: &str) -> duckdb::Result<Vec<Vec<Value>>> {
    run(connection, sql, |rows| rows.collect())?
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
        assert_eq!(all_rows(&warehouse.connection, settings).unwrap(), [[Value::Bool(false), Value::Bool(false)]]);
    }
}
