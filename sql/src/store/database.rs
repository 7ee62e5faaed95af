//! A SQLite file of Ponto's: creating, opening, copying and migrating it.

use std::{
    fs::{self, File},
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    time::Duration,
};

use chrono::Utc;
use ponto_text::{Code, Error, text};
use rusqlite::{
    Connection, OpenFlags,
    backup::{Backup, StepResult},
    ffi,
};
use rusqlite_migration::{M, Migrations};
use rustix::fs::{Access, access};

use super::{Result, damaged};

/// How long a write waits for another to end.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Database {
    pub(super) connection: Connection,
    path: PathBuf,
    stamp: Option<Stamp>,
}

/// A file's inode, and when it last changed.
type Stamp = (u64, i64, i64);

fn stamp(path: &Path) -> Option<Stamp> {
    fs::metadata(path).ok().map(|file| (file.ino(), file.ctime(), file.ctime_nsec()))
}

/// Where a backup goes that is made now.
pub fn backup_folder(data: &Path) -> PathBuf {
    data.join("backups").join(Utc::now().format("%Y%m%d-%H%M%S%.3f").to_string())
}

/// Made aside and then moved, so that neither another process nor a crash finds half a file. One that is there is kept.
fn put_in_place(path: &Path, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let Some(folder) = path.parent().filter(|_| !path.exists()) else { return Ok(()) };
    fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
    let draft = tempfile::NamedTempFile::new_in(folder).map_err(Error::io("write to", folder))?;
    write(draft.path())?;
    // The pragma commits, and so can fail, after it has given its row.
    Connection::open(&draft)?.prepare("PRAGMA journal_mode = WAL")?.query_one([], |_| Ok(()))?;
    draft.as_file().sync_all().map_err(Error::io("write", path))?;
    match draft.persist_noclobber(path) {
        Err(cause) if !path.exists() => Err(Error::io("create", path)(cause).into()),
        _ => Ok(File::open(folder).and_then(|folder| folder.sync_all()).map_err(Error::io("write to", folder))?),
    }
}

/// SQLite cannot read a file that keeps a log without making that log beside it, unless it is told that the file never changes.
fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let is_locked = |path: &Path| {
        fs::metadata(path).is_ok_and(|it| it.permissions().readonly()) || access(path, Access::WRITE_OK).is_err()
    };
    let is_frozen = (is_locked(path) || path.parent().is_some_and(|it| is_locked(&Path::new(".").join(it))))
        && !path.with_extension("sqlite-wal").exists();
    if !is_frozen {
        return Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX);
    }
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)
}

fn tune(connection: &Connection) -> rusqlite::Result<()> {
    connection.set_prepared_statement_cache_capacity(64);
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA cache_size = -65536; PRAGMA temp_store = MEMORY")
}

impl Database {
    pub(super) fn create_if_absent(
        path: &Path,
        migrations: &[M],
        fill: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> Result<()> {
        put_in_place(path, |draft| {
            let mut connection = Connection::open(draft)?;
            // Nobody sees the draft until it is whole and synced.
            connection.execute_batch("PRAGMA page_size = 16384; PRAGMA synchronous = OFF")?;
            Migrations::from_slice(migrations).to_latest(&mut connection)?;
            Ok(fill(&connection)?)
        })
    }

    /// A file's format is the number of its migrations. An older one is backed up and migrated, and a newer one refused.
    pub(super) fn open(path: &Path, migrations: &[M]) -> Result<Self> {
        let (stamp, connection) = (stamp(path), connect(path)?);
        connection.busy_timeout(PATIENCE)?;
        tune(&connection)?;
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 0")?;
        let mut database = Self { connection, path: path.to_owned(), stamp };
        let (format, latest) = (database.format()?, migrations.len());
        if !(1..=latest).contains(&format) {
            let message = text!(store_other_format, path, format, latest);
            let error = match format {
                // No Ponto writes this one.
                0 => Error::new(Code::StoreFailed, message, text!(store_restore)).caused_by(damaged()),
                _ => Error::new(Code::StoreFailed, message, text!(store_upgrade)),
            };
            return Err(error.into());
        }
        if format < latest {
            database.migrate(migrations)?;
        }
        Ok(database)
    }

    fn format(&self) -> Result<usize> {
        Ok(self.connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize)
    }

    fn migrate(&mut self, migrations: &[M]) -> Result<()> {
        let (folder, lock) = (self.folder().to_owned(), self.folder().join(".migration.lock"));
        let _held = File::create(&lock).and_then(|it| it.lock().map(|()| it)).map_err(Error::io("lock", &lock))?;
        // Another process may have done it meanwhile.
        if self.format()? < migrations.len() {
            self.copy_to(&backup_folder(&folder), |_| Ok(()))?;
            Migrations::from_slice(migrations).to_latest(&mut self.connection)?;
        }
        Ok(())
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// One moment's copy, under the same name. No writer waits for it. It is kept only if it passes `check`.
    pub(super) fn copy_to(&self, folder: &Path, check: impl FnOnce(&Connection) -> Result<()>) -> Result<()> {
        put_in_place(&folder.join(self.path.file_name().unwrap_or_default()), |draft| {
            self.connection.execute("VACUUM INTO ?", [draft.to_string_lossy()])?;
            check(&Connection::open(draft)?)
        })
    }

    /// One moment's copy, in a temporary file that has no name and goes with its connection.
    pub(super) fn private_copy(&self) -> Result<Connection> {
        let mut copy = Connection::open("")?;
        if Backup::new(&self.connection, &mut copy)?.step(-1)? != StepResult::Done {
            return Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None).into());
        }
        tune(&copy)?;
        Ok(copy)
    }

    /// False once the file has changed, as it may have been replaced.
    pub(super) fn is_current(&self) -> bool {
        self.stamp == stamp(&self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: M = M::up("CREATE TABLE days (day); INSERT INTO days VALUES (7)");

    fn read(path: &Path) -> (u32, i32) {
        let sql = "SELECT user_version, day FROM pragma_user_version, days";
        Connection::open(path).unwrap().query_one(sql, [], |row| row.try_into()).unwrap()
    }

    #[test]
    fn an_older_format_is_backed_up_and_migrated_once_and_wholly_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let (path, doubling) = (folder.path().join("store"), M::up("UPDATE days SET day = 2 * day"));
        Database::create_if_absent(&path, &[FIRST], |_| Ok(())).unwrap();
        assert!(Database::open(&path, &[FIRST, doubling.clone(), M::up("DROP TABLE absent")]).is_err());
        assert_eq!(read(&path), (1, 7));
        fs::remove_dir_all(folder.path().join("backups")).unwrap();

        std::thread::scope(|scope| {
            for _ in 0..4 {
                let (path, migrations) = (&path, [FIRST, doubling.clone()]);
                scope.spawn(move || drop(Database::open(path, &migrations).unwrap()));
            }
        });
        let backups = fs::read_dir(folder.path().join("backups")).unwrap();
        assert_eq!(backups.map(|it| read(&it.unwrap().path().join("store"))).collect::<Vec<_>>(), [(1, 7)]);
        assert_eq!(read(&path), (2, 14));
    }
}
