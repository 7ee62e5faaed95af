//! Copies of all that cannot be rebuilt. Each is a data folder.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use ponto_error::{Code, Error, Result};
use ponto_sql::{QueryLog, backup_folder};
use serde::Serialize;

use super::{Answer, App, Caller};

#[derive(Serialize)]
pub(crate) struct BackedUp {
    path: PathBuf,
}

impl App {
    pub(crate) fn back_up(&self, caller: &Caller, out: Option<PathBuf>) -> Result<Answer<BackedUp>> {
        self.check_is_hr(caller)?;
        self.with_store(|store| store.read(|reader| self.rules(reader))).map_err(not_backed_up)?;
        // A copy could pass for whole, having silently left out what is damaged here.
        self.with_store(|store| store.read(|reader| Ok(reader.check_store()?))).map_err(not_backed_up)?;
        let path = out.unwrap_or_else(|| backup_folder(&self.settings.data));
        if path.exists() && !fs::read_dir(&path).is_ok_and(|mut entries| entries.next().is_none()) {
            let message = format!("{} is there already, and a backup overwrites nothing.", path.display());
            return Err(Error::new(Code::InvalidArgument, message, "Give --out a folder that is new or empty."));
        }
        let (uploads, absolute) =
            (self.settings.data.join("uploads"), |path| std::path::absolute(path).unwrap_or_default());
        if absolute(&path).starts_with(absolute(&uploads)) {
            let message = format!("{} is inside a folder that a backup copies.", path.display());
            return Err(Error::new(Code::InvalidArgument, message, "Give --out another folder."));
        }
        // The store goes last, so a backup that was cut short is no data folder at all.
        copy(&uploads, &path.join("uploads"))?;
        if QueryLog::exists(&self.settings.data) {
            self.with_query_log(|log| log.copy_to(&path))?;
        }
        self.copy_store_to(&path).map_err(not_backed_up)?;
        let result = format!(
            "Backed up to {}, and checked. To restore it, give a copy of that folder as --data.",
            path.display()
        );
        Ok(Answer { result, fields: BackedUp { path } })
    }

    /// With the settings that its figures follow.
    pub(super) fn copy_store_to(&self, folder: &Path) -> Result<()> {
        copy(&self.settings.file(), &folder.join("ponto.toml"))?;
        self.with_store(|store| Ok(store.copy_to(folder)?))
    }
}

fn not_backed_up(error: Error) -> Error {
    match error.code {
        Code::StoreFailed | Code::InvalidConfig => {
            Error { message: format!("No backup was made. {}", error.message), ..error }
        }
        _ => error,
    }
}

/// A file, or a folder's files. What is not there is passed over: a server removes an upload that is cancelled.
fn copy(from: &Path, to: &Path) -> Result<()> {
    if let Ok(entries) = fs::read_dir(from) {
        let entries: Vec<_> = entries.collect::<io::Result<_>>().map_err(Error::io("list", from))?;
        return entries.iter().try_for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())));
    }
    let copied = || to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::copy(from, to));
    match from.exists().then(|| copied().and_then(|_| File::open(to)?.sync_all())) {
        Some(Err(cause)) if from.exists() => Err(Error::io("write", to)(cause)),
        _ => Ok(()),
    }
}
