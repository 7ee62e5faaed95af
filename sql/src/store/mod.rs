//! The SQLite store. All reading happens in one snapshot, and all writing in one transaction.

mod adjustments;
mod days;
mod error;
mod files;
mod people;
mod totals;

use std::{
    collections::BTreeSet,
    fs,
    ops::Deref,
    path::{Path, PathBuf},
    time::Duration,
};

pub use error::StoreError;
pub use files::{KnownFile, Period};
use ponto_attendance::{Month, Origin};
use ponto_error::{Code, Error};
use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::Aggregates;

type Result<T, E = StoreError> = std::result::Result<T, E>;

const FILE_NAME: &str = "ponto.sqlite";
const MIGRATIONS: &[M] = &[M::up(include_str!("../../migrations/1_store.sql"))];
/// How long a write waits for another to end.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Store {
    connection: Connection,
    path: PathBuf,
}

pub struct Reader<'a> {
    connection: &'a Connection,
}

/// Reads too, and sees its own writes.
pub struct Writer<'a> {
    reader: Reader<'a>,
    path: &'a Path,
    unwritten_days: Vec<days::DayRow>,
    changed_months: BTreeSet<Month>,
}

impl<'a> Deref for Writer<'a> {
    type Target = Reader<'a>;

    fn deref(&self) -> &Self::Target {
        &self.reader
    }
}

impl Store {
    /// Nothing, if the folder has no store yet.
    pub fn open(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(FILE_NAME);
        path.exists().then(|| Self::connect(path)).transpose()
    }

    pub fn open_or_create(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        if !path.exists() {
            fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
            // Made aside and then moved, so that of two processes starting at once neither sees half a schema.
            let draft = tempfile::NamedTempFile::new_in(folder).map_err(Error::io("write to", folder))?;
            let mut connection = Connection::open(&draft)?;
            connection.execute_batch("PRAGMA page_size = 16384")?;
            Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
            let id = uuid::Uuid::new_v4().simple().to_string();
            connection.execute("INSERT INTO store VALUES (?, NULL, ?)", [id, Aggregates::default().revision()])?;
            connection.execute_batch("PRAGMA journal_mode = WAL")?;
            connection.close().map_err(|(_, cause)| cause)?;
            if let Err(cause) = draft.persist_noclobber(&path)
                && !path.exists()
            {
                return Err(Error::io("create", &path)(cause).into());
            }
        }
        Self::connect(path)
    }

    fn connect(path: PathBuf) -> Result<Self> {
        let connection =
            Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        connection.busy_timeout(PATIENCE)?;
        connection.set_prepared_statement_cache_capacity(64);
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -65536; PRAGMA temp_store = MEMORY")?;
        let format: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if format as usize != MIGRATIONS.len() {
            let message =
                format!("{} has format {format}, and this Ponto reads format {}.", path.display(), MIGRATIONS.len());
            let hint = if format == 0 { "Move the file away, or use another --data." } else { "Upgrade Ponto." };
            return Err(Error::new(Code::StoreFailed, message, hint).into());
        }
        Ok(Self { connection, path })
    }

    pub fn read<T>(&mut self, read: impl FnOnce(&Reader) -> Result<T, Error>) -> Result<T, Error> {
        let snapshot = self.connection.transaction().map_err(StoreError::from)?;
        read(&Reader { connection: &snapshot })
    }

    /// Keeps all that `write` does, with the monthly totals brought up to date; or, if it fails, none of it.
    pub fn write<T>(&mut self, write: impl FnOnce(&mut Writer) -> Result<T, Error>) -> Result<T, Error> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate).map_err(StoreError::from)?;
        let reader = Reader { connection: &transaction };
        let mut writer =
            Writer { reader, path: &self.path, unwritten_days: Vec::new(), changed_months: BTreeSet::new() };
        let written = write(&mut writer)?;
        writer.flush_days()?;
        writer.total_changed_months()?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(written)
    }
}

impl Reader<'_> {
    pub fn store_id(&self) -> Result<String> {
        self.value("SELECT id FROM store", [])
    }

    /// The generator's options, if the data is synthetic.
    pub fn synthetic(&self) -> Result<Option<String>> {
        self.value("SELECT synthetic FROM store", [])
    }

    pub fn is_empty(&self) -> Result<bool> {
        self.value("SELECT NOT EXISTS (SELECT 1 FROM people)", [])
    }

    /// Reads every page.
    pub fn check_integrity(&self) -> Result<()> {
        match self.value::<String>("PRAGMA quick_check(1)", [])?.as_str() {
            "ok" => Ok(()),
            _ => {
                Err(rusqlite::Error::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT), None)
                    .into())
            }
        }
    }

    fn value<T: rusqlite::types::FromSql>(&self, sql: &str, params: impl rusqlite::Params) -> Result<T> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, |row| row.get(0))?)
    }

    fn rows<T>(
        &self,
        sql: &str,
        params: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_map(params, read)?.collect::<Result<_, _>>()?)
    }
}

impl Writer<'_> {
    pub fn set_synthetic(&self, options: Option<&str>) -> Result<()> {
        self.execute("UPDATE store SET synthetic = ?1 WHERE synthetic IS NOT ?1", [options]).map(drop)
    }

    /// Empties the store, after copying it as it was before this transaction.
    pub fn back_up_and_clear(&mut self, copy: &Path) -> Result<()> {
        let committed = Store::connect(self.path.to_owned())?;
        committed.connection.execute("VACUUM INTO ?", [copy.to_string_lossy()])?;
        fs::File::open(copy).and_then(|copy| copy.sync_all()).map_err(Error::io("write", copy))?;
        self.changed_months.extend(self.months()?);
        Ok(self.connection.execute_batch(include_str!("../../queries/clear.sql"))?)
    }

    /// Whether it changed a row.
    fn execute(&self, sql: &str, params: impl rusqlite::Params) -> Result<bool> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)? > 0)
    }
}

fn pack_origin(origin: Origin) -> i64 {
    i64::from(origin.file) << 32 | i64::from(origin.line)
}

fn unpack_origin(packed: i64) -> Origin {
    Origin { file: (packed >> 32) as u32, line: packed as u32 }
}

/// The one of `all` that has the name in a column.
fn named<T: Copy>(row: &rusqlite::Row, column: usize, all: &[T], name: fn(T) -> &'static str) -> rusqlite::Result<T> {
    let stored: String = row.get(column)?;
    let found = all.iter().copied().find(|candidate| name(*candidate) == stored);
    found.ok_or(rusqlite::Error::InvalidColumnType(column, stored, rusqlite::types::Type::Text))
}
