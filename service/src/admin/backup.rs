//! Copies of all that cannot be rebuilt. Each is a data folder.

use std::{
    fs,
    path::{self, PathBuf},
};

use ponto_sql::{QueryLog, backup_folder};
use ponto_text::{Code, Error, Result, fail, text};
use serde::Serialize;

use crate::{
    answer::Answer,
    caller::Caller,
    folder::{DataFolder, copy, rules_in_force},
};

#[derive(Serialize)]
pub struct BackedUp {
    path: PathBuf,
}

pub fn back_up(folder: &DataFolder, caller: &Caller, out: Option<PathBuf>) -> Result<Answer<BackedUp>> {
    folder.check_is_hr(caller)?;
    // A copy could pass for whole, having silently left out the settings, or what is damaged here.
    let check =
        |reader: &ponto_sql::Reader| rules_in_force(&folder.settings, reader).and_then(|_| Ok(reader.check_store()?));
    folder.with_store(|store| store.read(check)).map_err(not_backed_up)?;
    let (path, uploads) = (out.unwrap_or_else(|| backup_folder(folder.path())), folder.path().join("uploads"));
    if path.exists() && !fs::read_dir(&path).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(fail!(InvalidArgument, terminal_backup_exists, path = &path));
    }
    if path::absolute(&path).unwrap_or_default().starts_with(path::absolute(&uploads).unwrap_or_default()) {
        return Err(fail!(InvalidArgument, terminal_backup_inside, path = &path));
    }
    // The store goes last, so a backup that was cut short is no data folder at all.
    copy(&uploads, &path.join("uploads"))?;
    if QueryLog::exists(folder.path()) {
        folder.with_query_log(|log| log.copy_to(&path))?;
    }
    folder.copy_store_to(&path).map_err(not_backed_up)?;
    Ok(Answer { result: text!(terminal_backed_up, path = &path), fields: BackedUp { path } })
}

fn not_backed_up(error: Error) -> Error {
    match error.code {
        Code::StoreFailed | Code::InvalidConfig => error.reworded(|fault| text!(terminal_not_backed_up, fault)),
        _ => error,
    }
}
