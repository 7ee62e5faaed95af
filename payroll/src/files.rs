//! Where a file goes, and how it gets there whole.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use ponto_attendance::fold;
use ponto_text::{Error, Result, fail};
use tempfile::NamedTempFile;

/// The file that `out` names, or else `name` in that folder. It must end as `name` does, so that no slip writes over the store.
pub fn destination(out: PathBuf, name: &str) -> Result<PathBuf> {
    let wanted = Path::new(name).extension().unwrap_or_default();
    match out.extension().filter(|_| !out.is_dir()) {
        None => Ok(out.join(name)),
        Some(ending) if ending.eq_ignore_ascii_case(wanted) => Ok(out),
        Some(_) => Err(fail!(InvalidArgument, export_wrong_ending, out = &out, ending = wanted.to_string_lossy())),
    }
}

pub(crate) fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// An id or a site is any text, and must not name another folder.
pub(crate) fn fit_for_a_name(text: &str) -> String {
    fold(text).chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).take(60).collect()
}

pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut draft = draft_of(path)?;
    draft.write_all(bytes).map_err(Error::io("write", path))?;
    keep(draft, path)
}

/// A file is written beside its place and then moved, so that a failure leaves any earlier one whole.
pub fn draft_of(path: &Path) -> Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
    fs::create_dir_all(folder).and_then(|()| NamedTempFile::new_in(folder)).map_err(Error::io("write", path))
}

pub fn keep(draft: NamedTempFile, path: &Path) -> Result<()> {
    draft.persist(path).map(drop).map_err(Error::io("write", path))
}
