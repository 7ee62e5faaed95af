//! The SQLite store. All reading happens in one snapshot, and all writing in one transaction.

mod actions;
mod adjustments;
mod audit;
mod carry;
mod claims;
mod closed_days;
mod closings;
mod database;
mod documents;
mod editions;
mod error;
mod files;
mod intake;
mod integrity;
mod loads;
mod packing;
mod people;
mod pipeline;
mod punches;
mod query_log;
mod records;
mod requests;
mod rules;
mod settling;
mod shared;
mod timesheets;
mod tokens;
mod totals;
mod unmatched;
mod upgrade;
mod walk;

use std::{cell::OnceCell, ops::Deref, path::Path, sync::Arc};

pub use adjustments::AdjustmentHistory;
pub use audit::{AuditFilter, AuditRow, Chain, Entry};
pub use closings::{Closing, KeptPeriod};
use database::Database;
pub use database::backup_folder;
pub use documents::{Passage, StoredDocument, StoredPassage};
pub use error::StoreError;
pub use files::{Decision, FileInForce, Files, Layout, RowCounts};
pub use intake::{FileIntake, StagedRow, Tally};
pub use loads::{LoadedFile, NewFile, Signature, StoredLoad};
pub use packing::PackedEntry;
pub use people::People;
use ponto_attendance::{Month, collection::Holders};
use ponto_text::Error;
pub use query_log::QueryLog;
pub use records::{Facts, FileAdjustment, PersonRecords, Records, RosterRow};
pub use requests::RequestStep;
pub use rules::StoredRules;
use rusqlite::{Connection, Transaction, TransactionBehavior};
use rusqlite_migration::M;
pub use settling::{Account, Basis, ChangedDay, MonthSums, PersonSettled};
pub use timesheets::Collection;
pub use tokens::Token;
pub use totals::{PersonMonths, Sums};
pub use unmatched::{UnmatchedBadge, Waiting};
pub(crate) use walk::{PersonMonth, Walk};

use crate::Aggregates;

type Result<T, E = StoreError> = std::result::Result<T, E>;

const FILE_NAME: &str = "ponto.sqlite";

fn migrations() -> [M<'static>; 2] {
    [
        M::up(concat!(include_str!("../../migrations/1_store.sql"), include_str!("../../migrations/1_audit.sql"))),
        M::up_with_hook(include_str!("../../migrations/2_store.sql"), |transaction: &Transaction| {
            let mut writer = Writer { reader: Reader::new(transaction), folder: Path::new("") };
            upgrade::from_format_1(&mut writer).map_err(StoreError::into_hook_error)
        }),
    ]
}

pub struct Store {
    database: Database,
}

pub struct Reader<'a> {
    connection: &'a Connection,
    /// Every timesheet needs these, and a report reads ten thousand.
    closings: OnceCell<closings::Closings>,
    has_corrections: OnceCell<bool>,
    months: OnceCell<Vec<Month>>,
    files: OnceCell<Arc<Files>>,
    holders: OnceCell<Arc<Holders>>,
}

/// Reads too, and sees its own writes.
pub struct Writer<'a> {
    reader: Reader<'a>,
    folder: &'a Path,
}

impl<'a> Deref for Writer<'a> {
    type Target = Reader<'a>;

    fn deref(&self) -> &Self::Target {
        &self.reader
    }
}

impl Store {
    pub fn exists(folder: &Path) -> bool {
        folder.join(FILE_NAME).exists()
    }

    /// Nothing, if the folder has no store yet.
    pub fn open(folder: &Path) -> Result<Option<Self>> {
        Self::exists(folder).then(|| Self::connect(folder)).transpose()
    }

    pub fn open_or_create(folder: &Path) -> Result<Self> {
        Database::create_if_absent(&folder.join(FILE_NAME), &migrations(), |new| {
            let id = uuid::Uuid::new_v4().simple().to_string();
            let sql = "INSERT INTO store (id, revision, people_edition, claims_edition, files_edition) \
                VALUES (?, ?, random(), random(), random())";
            new.execute(sql, [id, Aggregates::default().revision()]).map(drop)
        })?;
        Self::connect(folder)
    }

    fn connect(folder: &Path) -> Result<Self> {
        let database = Database::open(&folder.join(FILE_NAME), &migrations())?;
        // So that the file alone is whole between writes, even while a server holds it open.
        database.connection.execute_batch("PRAGMA wal_autocheckpoint = 1")?;
        Ok(Self { database })
    }

    /// Whether it may be used again, or must be opened anew.
    pub fn is_current(&self) -> bool {
        self.database.is_current()
    }

    /// A consistent copy, as a store in another folder. A damaged one is not kept.
    pub fn copy_to(&self, folder: &Path) -> Result<()> {
        self.database.copy_to(folder, |copy| Reader::new(copy).check_store())
    }

    pub fn read<T>(&mut self, read: impl FnOnce(&Reader) -> Result<T, Error>) -> Result<T, Error> {
        let snapshot = self.database.connection.transaction().map_err(StoreError::from)?;
        read(&Reader::new(&snapshot))
    }

    /// Keeps all that `write` does; or, if it fails, none of it.
    pub fn write<T>(&mut self, write: impl FnOnce(&mut Writer) -> Result<T, Error>) -> Result<T, Error> {
        let transaction = Transaction::new_unchecked(&self.database.connection, TransactionBehavior::Immediate)
            .map_err(StoreError::from)?;
        let written = write(&mut Writer { reader: Reader::new(&transaction), folder: self.database.folder() })?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(written)
    }

    /// As `write`, for a large one. It is safe in SQLite's log once this returns, and [`Self::empty_log`] can then run beside other work.
    pub fn write_to_log<T>(&mut self, write: impl FnOnce(&mut Writer) -> Result<T, Error>) -> Result<T, Error> {
        self.database.connection.execute_batch("PRAGMA wal_autocheckpoint = 0").map_err(StoreError::from)?;
        self.write(write)
    }

    /// If it fails, the next write does it.
    pub fn empty_log(self) {
        let _ = self.database.connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
    }

    /// As `write`, on a copy that is thrown away. So it waits for no write, and none waits for it.
    pub fn rehearse<T>(&mut self, write: impl FnOnce(&mut Writer) -> Result<T, Error>) -> Result<T, Error> {
        let mut copy = self.database.private_copy()?;
        let transaction = copy.transaction().map_err(StoreError::from)?;
        write(&mut Writer { reader: Reader::new(&transaction), folder: self.database.folder() })
    }
}

impl<'a> Reader<'a> {
    fn new(connection: &'a Connection) -> Self {
        let (closings, has_corrections, months, files, holders) = Default::default();
        Self { connection, closings, has_corrections, months, files, holders }
    }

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

    /// Keeps what `write` does only if it says so, and goes on either way.
    pub fn keep_if(&mut self, write: impl FnOnce(&mut Self) -> Result<bool, Error>) -> Result<bool, Error> {
        self.execute("SAVEPOINT trial", [])?;
        let is_kept = write(self)?;
        if !is_kept {
            self.execute("ROLLBACK TO trial", [])?;
            self.reader = Reader::new(self.connection);
        }
        Ok(is_kept)
    }

    /// Empties the store, after copying it to a folder as it was before this transaction.
    pub fn back_up_and_clear(&mut self, copy: &Path) -> Result<()> {
        Store::connect(self.folder)?.copy_to(copy)?;
        self.reader = Reader::new(self.connection);
        self.connection.execute_batch(include_str!("../../queries/clear.sql"))?;
        self.note_new_totals()
    }

    /// Whether it changed a row.
    fn execute(&self, sql: &str, params: impl rusqlite::Params) -> Result<bool> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)? > 0)
    }
}

fn damaged() -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT), None)
}

fn cached<T>(cell: &OnceCell<T>, read: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get().map_or_else(|| read().map(|value| cell.get_or_init(|| value)), Ok)
}

/// A NULL is JSON's null.
fn from_json<T: serde::de::DeserializeOwned>(row: &rusqlite::Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str_or_null()?.unwrap_or("null")).map_err(|_| damaged())
}

/// The one of `all` that has the name in a column.
fn named<T: Copy>(row: &rusqlite::Row, column: usize, all: &[T], name: fn(T) -> &'static str) -> rusqlite::Result<T> {
    let stored: String = row.get(column)?;
    let found = all.iter().copied().find(|candidate| name(*candidate) == stored);
    found.ok_or(rusqlite::Error::InvalidColumnType(column, stored, rusqlite::types::Type::Text))
}
