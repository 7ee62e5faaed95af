//! Where a file goes, and how it gets there whole.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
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
    put_in_place(path, |file| file.write_all(bytes))
}

/// It is written beside its place and then moved, so that a failure leaves any earlier one whole.
pub fn put_in_place(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    let put = || {
        let mut file = NamedTempFile::new_in(folder_of(path)?)?;
        write(file.as_file_mut())?;
        file.persist(path).map(drop).map_err(io::Error::from)
    };
    put().map_err(Error::io("write", path))
}

/// For a file that takes long to write. It has no name, so an interruption leaves nothing behind.
pub fn draft_of(path: &Path) -> Result<File> {
    folder_of(path).and_then(tempfile::tempfile_in).map_err(Error::io("write", path))
}

pub fn keep(mut draft: File, path: &Path) -> Result<()> {
    put_in_place(path, |file| draft.rewind().and_then(|()| io::copy(&mut draft, file)).map(drop))
}

fn folder_of(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
    fs::create_dir_all(folder).map(|()| folder)
}
