//! The files that leave Ponto: payroll's tables, and the timesheets that people sign.

mod tables;
mod timesheet;

use std::{
    fs,
    path::{Path, PathBuf},
};

use ponto_attendance::Punch;
use ponto_error::{Code, Error, Result};
pub(crate) use tables::{Sheet, Tables};
use tempfile::NamedTempFile;
pub(crate) use timesheet::{Page, write_pages};

/// "-1:05".
pub(crate) fn hours_and_minutes(minutes: i32) -> String {
    format!("{}{}:{:02}", if minutes < 0 { "-" } else { "" }, minutes.abs() / 60, minutes.abs() % 60)
}

/// "08:00 12:00".
pub(crate) fn times(punches: &[Punch]) -> String {
    punches.iter().map(|punch| punch.time.to_string()).collect::<Vec<_>>().join(" ")
}

/// The file that `out` names, or else `name` in that folder. It must end as `name` does, so that no slip writes over the store.
pub(crate) fn destination(out: PathBuf, name: &str) -> Result<PathBuf> {
    let wanted = Path::new(name).extension().unwrap_or_default();
    match out.extension().filter(|_| !out.is_dir()) {
        None => Ok(out.join(name)),
        Some(ending) if ending.eq_ignore_ascii_case(wanted) => Ok(out),
        Some(_) => {
            let (out, wanted) = (out.display(), wanted.display());
            let hint = format!("Give --out a folder, or a file that ends in .{wanted}.");
            Err(Error::new(Code::InvalidArgument, format!("{out} does not end in .{wanted}."), hint))
        }
    }
}

/// A file is written beside its place and then moved, so that a failure leaves any earlier one whole.
fn draft_of(path: &Path) -> Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
    fs::create_dir_all(folder).and_then(|()| NamedTempFile::new_in(folder)).map_err(Error::io("write", path))
}

fn keep(draft: NamedTempFile, path: &Path) -> Result<()> {
    draft.persist(path).map(drop).map_err(Error::io("write", path))
}
