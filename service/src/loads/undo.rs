//! Which files an undo takes out.

use std::path::Path;

use ponto_sql::{LoadedFile, StoredLoad};
use ponto_text::{Result, Text, fail, quoted, text};

use super::{
    checked::{Checked, Step},
    listing::find_load,
};
use crate::folder::View;

const FILES_NAMED: usize = 10;

fn is_in_force(file: &&LoadedFile) -> bool {
    file.undone.is_none()
}

fn is_same(one: &LoadedFile, other: &LoadedFile) -> bool {
    one.id == other.id || (one.sha256.is_some() && one.sha256 == other.sha256)
}

/// The folder of one that came through the page is the server's own, and tells nobody anything.
fn shown(path: &str) -> &str {
    match path.rsplitn(4, '/').collect::<Vec<_>>()[..] {
        [name, _, "uploads", ..] => name,
        _ => path,
    }
}

fn named<'a>(files: impl Iterator<Item = &'a LoadedFile>) -> String {
    let mut paths: Vec<&str> = files.map(|file| shown(&file.path)).take(FILES_NAMED + 1).collect();
    paths.iter_mut().skip(FILES_NAMED).for_each(|last| *last = "…");
    paths.join(", ")
}

pub(super) fn check(view: &View, id: i64, name: Option<&str>) -> Result<Checked> {
    let (load, all) = (find_load(view, id)?, view.reader.loads(None)?);
    let mut files: Vec<&LoadedFile> = load.files.iter().filter(is_in_force).collect();
    if files.is_empty() {
        return Err(fail!(AlreadyDecided, undo_done_before, id));
    }
    if let Some(name) = name {
        let has_it = named(files.iter().copied());
        files.retain(|file| Path::new(&file.path).ends_with(name));
        if files.is_empty() || files.iter().any(|file| file.path != files[0].path) {
            return Err(fail!(NotFound, undo_no_such_file, id, name = quoted(name), files = has_it));
        }
    }
    if files.iter().any(|file| !file.can_undo) {
        return Err(fail!(
            InvalidArgument,
            undo_not_recorded,
            id,
            files = named(files.iter().copied().filter(|it| !it.can_undo))
        ));
    }
    let copies = |load: &'_ StoredLoad| -> Vec<(i64, u32)> {
        let alike = load.files.iter().filter(is_in_force).filter(|it| files.iter().any(|file| is_same(file, it)));
        alike.map(|file| (load.id, file.id)).collect()
    };
    let elsewhere: Vec<(i64, u32)> = all.iter().filter(|other| other.id != id).flat_map(copies).collect();
    let (paths, mut taken, mut remark) = (named(files.iter().copied()), copies(&load), Text::default());
    let mut others: Vec<i64> = elsewhere.iter().map(|(load, _)| *load).collect();
    others.dedup();
    if name.is_some() {
        taken.extend(elsewhere);
    } else if !others.is_empty() {
        let is_elsewhere = |file: &&LoadedFile| {
            all.iter()
                .filter(|other| other.id != id)
                .flat_map(|other| &other.files)
                .filter(is_in_force)
                .any(|it| is_same(file, it))
        };
        let staying = named(files.iter().copied().filter(is_elsewhere));
        remark =
            text!(undo_files_stay, files = staying, loads = Text::join(", ", others.into_iter().take(FILES_NAMED)));
    }
    let heading = |is_done: bool| Text::lines([text!(undo_heading, is_done, id, files = &paths), remark.clone()]);
    Ok(Checked {
        headings: [false, true].map(heading),
        subject: None,
        step: Step::Undo { load: id, files: taken, paths },
    })
}
