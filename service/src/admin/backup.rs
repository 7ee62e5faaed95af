//! Copies of all that cannot be rebuilt. Each is a data folder.

use std::{
    fs,
    path::{self, PathBuf},
};

use ponto_sql::{QueryLog, backup_folder};
use ponto_text::{Code, Error, Result, Text, fail, text};
use serde::Serialize;

use crate::{
    answer::Answer,
    caller::Caller,
    folder::{DataFolder, check_not_lost, copy},
};

#[derive(Serialize)]
pub struct BackedUp {
    path: PathBuf,
    notices: Vec<Text>,
}

pub fn back_up(folder: &DataFolder, caller: &Caller, out: Option<PathBuf>) -> Result<Answer<BackedUp>> {
    folder.check_is_hr(caller)?;
    // A copy could pass for whole, having silently left out the settings, or what is damaged here.
    let check = |reader: &ponto_sql::Reader| {
        check_not_lost(&folder.settings, !folder.settings.is_blank(), reader).and_then(|()| Ok(reader.check_store()?))
    };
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
    let mut notices = Vec::new();
    if QueryLog::exists(folder.path())
        && let Err(fault) = folder.with_query_log(|log| log.copy_to(&path))
    {
        // Under another name, so that the copy starts a new log and what can be saved of this one is not lost.
        let kept = path.join("queries.damaged");
        copy(&QueryLog::path(folder.path()), &kept)?;
        notices.push(text!(terminal_log_kept_as_it_is, fault = fault.message, path = &kept));
    }
    folder.copy_store_to(&path).map_err(not_backed_up)?;
    let result = Text::lines([text!(terminal_backed_up, path = &path), Text::lines(&notices)]);
    Ok(Answer { result, fields: BackedUp { path, notices } })
}

fn not_backed_up(error: Error) -> Error {
    match error.code {
        Code::StoreFailed | Code::InvalidConfig => error.reworded(|fault| text!(terminal_not_backed_up, fault)),
        _ => error,
    }
}
