//! A data folder is its owner's alone.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use crate::harness::{CLT, Ponto};

/// It, and all that is in it, as far as they give any right to anyone else.
pub(crate) fn open_to_others(path: &Path) -> Vec<PathBuf> {
    let is_open = fs::metadata(path).unwrap().permissions().mode() & 0o077 != 0;
    let inside = fs::read_dir(path).into_iter().flatten().flat_map(|entry| open_to_others(&entry.unwrap().path()));
    is_open.then(|| path.to_owned()).into_iter().chain(inside).collect()
}

pub(crate) fn open_up(path: &Path) {
    fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn only_its_owner_can_read_a_new_data_folder_or_anything_in_it() {
    for was_made_by_hand in [false, true] {
        let ponto = Ponto::with_files();
        if was_made_by_hand {
            ponto.write("data/ponto.toml", CLT);
            ["data", "data/ponto.toml"].iter().for_each(|name| open_up(&ponto.path(name)));
        }
        ponto.write("raw/bad.csv", "colaborador_id,tipo,inicio,fim\n9,ferias,2026-06-01,2026-06-02\n");
        let query = ["query", "SELECT mes FROM rh_analytics.agregados_mensais"];
        for command in
            [&["etl", "raw"][..], &["init"], &query, &["month", "export", "2026-06"], &["timesheet"], &["backup"]]
        {
            ponto.ok(command);
            assert_eq!(open_to_others(&ponto.path("data")), [""; 0].map(PathBuf::from), "{command:?}");
        }
    }
}

#[test]
fn a_folder_that_holds_other_things_too_is_left_as_it_is_but_for_pontos_own() {
    let ponto = Ponto::with_files();
    ponto.write("data/notes.txt", "");
    ["data", "data/notes.txt"].iter().for_each(|name| open_up(&ponto.path(name)));
    ponto.ok(&["etl", "raw"]);
    assert_eq!(open_to_others(&ponto.path("data")), ["data", "data/notes.txt"].map(|name| ponto.path(name)));
}
