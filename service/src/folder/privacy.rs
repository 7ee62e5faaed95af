//! A data folder is its owner's alone. What Ponto creates is so from birth, by the mask that `main` sets.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::Path,
};

use ponto_text::text;

use crate::settings::Settings;

/// How the names of Ponto's own files and folders start.
const OWN_NAMES: [&str; 15] = [
    "ponto.",
    "queries.sqlite",
    "warehouse.",
    "backups",
    "evals",
    "exports",
    "set-aside",
    "synthetic",
    "templates",
    "uploads",
    ".bigquery",
    ".migration.lock",
    ".publish.lock",
    ".synthetic.lock",
    ".warehouse.lock",
];

/// For a folder that was there before its store, or before this version. One that holds other things too may be a home or a
/// shared folder, so there only Ponto's own are closed.
pub(super) fn keep_to_its_owner(settings: &Settings) {
    let folder = &settings.data;
    let Ok(entries) = fs::read_dir(folder) else { return };
    let is_own =
        |entry: &fs::DirEntry| OWN_NAMES.iter().any(|name| entry.file_name().to_string_lossy().starts_with(name));
    let (own, others): (Vec<_>, Vec<_>) = entries.flatten().partition(is_own);
    own.iter().for_each(|entry| close_to_others(&entry.path(), settings));
    if others.is_empty() {
        close_to_others(folder, settings);
    }
}

fn close_to_others(path: &Path, settings: &Settings) {
    let Ok(mode) = fs::metadata(path).map(|found| found.permissions().mode()) else { return };
    if mode & 0o077 != 0
        && let Err(cause) = fs::set_permissions(path, Permissions::from_mode(mode & !0o077))
    {
        settings.warn(text!(folder_stays_open, path, reason = &cause));
    }
}
