//! Creating and opening a SQLite file of Ponto's.

use std::{fs, path::Path, time::Duration};

use ponto_error::{Code, Error};
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::Result;

/// How long a write waits for another to end.
const PATIENCE: Duration = Duration::from_secs(60);

/// Made aside and then moved, so that of two processes starting at once neither sees half a schema.
pub(super) fn create_if_absent(
    path: &Path,
    migrations: &[M],
    fill: impl FnOnce(&Connection) -> rusqlite::Result<()>,
) -> Result<()> {
    let Some(folder) = path.parent().filter(|_| !path.exists()) else { return Ok(()) };
    fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
    let draft = tempfile::NamedTempFile::new_in(folder).map_err(Error::io("write to", folder))?;
    let mut connection = Connection::open(&draft)?;
    connection.execute_batch("PRAGMA page_size = 16384")?;
    Migrations::from_slice(migrations).to_latest(&mut connection)?;
    fill(&connection)?;
    connection.execute_batch("PRAGMA journal_mode = WAL")?;
    connection.close().map_err(|(_, cause)| cause)?;
    match draft.persist_noclobber(path) {
        Err(cause) if !path.exists() => Err(Error::io("create", path)(cause).into()),
        _ => Ok(()),
    }
}

pub(super) fn connect(path: &Path, migrations: &[M]) -> Result<Connection> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -65536; PRAGMA temp_store = MEMORY",
    )?;
    let format: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if format as usize != migrations.len() {
        let message =
            format!("{} has format {format}, and this Ponto reads format {}.", path.display(), migrations.len());
        let hint = if format == 0 { "Move the file away, or use another --data." } else { "Upgrade Ponto." };
        return Err(Error::new(Code::StoreFailed, message, hint).into());
    }
    Ok(connection)
}
