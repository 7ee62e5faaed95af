//! The SQLite store. All reading happens in one snapshot, and all writing in one transaction.

mod actions;
mod adjustments;
mod audit;
mod closings;
mod database;
mod days;
mod documents;
mod error;
mod files;
mod integrity;
mod packing;
mod people;
mod query_log;
mod requests;
mod rules;
mod tokens;
mod totals;
mod unmatched;

use std::{cell::OnceCell, collections::BTreeSet, ops::Deref, path::Path};

pub use audit::{AuditFilter, AuditRow, Chain, Entry};
use chrono::NaiveDate;
use database::Database;
pub use database::backup_folder;
pub use documents::{Passage, StoredDocument, StoredPassage};
pub use error::StoreError;
pub use files::KnownFile;
pub use people::People;
use ponto_attendance::{Month, PersonKey};
use ponto_text::Error;
pub use query_log::QueryLog;
pub use requests::RequestStep;
pub use rules::StoredRules;
use rusqlite::{Connection, Transaction, TransactionBehavior};
use rusqlite_migration::M;
pub use tokens::Token;
pub use totals::{PersonMonths, Sums};
pub use unmatched::{Unmatched, UnmatchedBadge};

use crate::Aggregates;

type Result<T, E = StoreError> = std::result::Result<T, E>;

const FILE_NAME: &str = "ponto.sqlite";
const MIGRATIONS: &[M] = &[
    M::up(concat!(include_str!("../../migrations/1_store.sql"), include_str!("../../migrations/1_audit.sql"))),
    M::up(include_str!("../../migrations/2_store.sql")),
];

pub struct Store {
    database: Database,
    /// As the last read found them. They hold until SQLite's `data_version` is another, or this store writes.
    people: people::Remembered,
    data_version: i64,
}

pub struct Reader<'a> {
    connection: &'a Connection,
    /// Nothing for a writer, which may change them.
    people: Option<&'a people::Remembered>,
    /// Every timesheet needs these, and a large load reads a hundred thousand.
    closings: OnceCell<closings::Closings>,
    has_corrections: OnceCell<bool>,
}

/// Reads too, and sees its own writes.
pub struct Writer<'a> {
    reader: Reader<'a>,
    folder: &'a Path,
    changed_months: BTreeSet<Month>,
    /// The closed days, of those months that were revised, that would change if they were open.
    pub held_days: BTreeSet<(PersonKey, NaiveDate)>,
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
        Database::create_if_absent(&folder.join(FILE_NAME), MIGRATIONS, |new| {
            let id = uuid::Uuid::new_v4().simple().to_string();
            new.execute("INSERT INTO store (id, revision) VALUES (?, ?)", [id, Aggregates::default().revision()])
                .map(drop)
        })?;
        Self::connect(folder)
    }

    fn connect(folder: &Path) -> Result<Self> {
        let database = Database::open(&folder.join(FILE_NAME), MIGRATIONS)?;
        // So that the file alone is whole between writes, even while a server holds it open.
        database.connection.execute_batch("PRAGMA wal_autocheckpoint = 1")?;
        Ok(Self { database, people: Default::default(), data_version: 0 })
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
        let reader = Reader { people: Some(&self.people), ..Reader::new(&snapshot) };
        let version = reader.value("PRAGMA data_version", [])?;
        if std::mem::replace(&mut self.data_version, version) != version {
            self.people.take();
        }
        read(&reader)
    }

    /// Keeps all that `write` does, with the monthly totals brought up to date; or, if it fails, none of it.
    pub fn write<T>(&mut self, write: impl FnOnce(&mut Writer) -> Result<T, Error>) -> Result<T, Error> {
        let (written, transaction) = self.uncommitted(write)?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(written)
    }

    /// As `write`, but keeps none of it.
    pub fn rehearse<T>(&mut self, write: impl FnOnce(&mut Writer) -> Result<T, Error>) -> Result<T, Error> {
        self.uncommitted(write).map(|(written, _)| written)
    }

    fn uncommitted<T>(
        &mut self,
        write: impl FnOnce(&mut Writer) -> Result<T, Error>,
    ) -> Result<(T, Transaction<'_>), Error> {
        self.people.take();
        let transaction = Transaction::new_unchecked(&self.database.connection, TransactionBehavior::Immediate)
            .map_err(StoreError::from)?;
        let reader = Reader::new(&transaction);
        let mut writer = Writer {
            reader,
            folder: self.database.folder(),
            changed_months: BTreeSet::new(),
            held_days: BTreeSet::new(),
        };
        let written = write(&mut writer)?;
        writer.total_changed_months()?;
        Ok((written, transaction))
    }
}

impl<'a> Reader<'a> {
    fn new(connection: &'a Connection) -> Self {
        Self { connection, people: None, closings: OnceCell::new(), has_corrections: OnceCell::new() }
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

    /// Empties the store, after copying it to a folder as it was before this transaction.
    pub fn back_up_and_clear(&mut self, copy: &Path) -> Result<()> {
        Store::connect(self.folder)?.copy_to(copy)?;
        self.changed_months.extend(self.months()?);
        self.reader = Reader::new(self.connection);
        Ok(self.connection.execute_batch(include_str!("../../queries/clear.sql"))?)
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

/// The one of `all` that has the name in a column.
fn named<T: Copy>(row: &rusqlite::Row, column: usize, all: &[T], name: fn(T) -> &'static str) -> rusqlite::Result<T> {
    let stored: String = row.get(column)?;
    let found = all.iter().copied().find(|candidate| name(*candidate) == stored);
    found.ok_or(rusqlite::Error::InvalidColumnType(column, stored, rusqlite::types::Type::Text))
}
