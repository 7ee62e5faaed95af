//! A new data folder's first files.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use ponto_etl::FileKind;
use ponto_text::{Error, Language, Result, Text, text};
use serde::Serialize;

use crate::{
    answer::Answer,
    caller::Caller,
    folder::{DataFolder, rules_in_force},
};

#[derive(Default, Serialize)]
pub struct Initialised {
    /// Those that were written.
    files: Vec<PathBuf>,
    /// Those that were there already.
    kept: Vec<PathBuf>,
}

/// Overwrites nothing.
pub fn init(folder: &DataFolder, caller: &Caller) -> Result<Answer<Initialised>> {
    folder.check_is_hr(caller)?;
    // New settings must not pass for those that a store has lost.
    folder.read_if_stored(|reader| rules_in_force(&folder.settings, reader))?;
    folder.keep_to_its_owner();
    let templates = folder.path().join("templates");
    fs::create_dir_all(&templates).map_err(Error::io("create", &templates))?;
    let settings = match folder.settings.language {
        Language::English => include_str!("../settings/template.toml"),
        Language::Portuguese => include_str!("../settings/template.pt.toml"),
    };
    let empty_files =
        FileKind::OWN.map(|kind| (templates.join(format!("{}.csv", kind.name())), kind.template() + "\n"));

    let (mut fields, mut lines) = (Initialised::default(), Vec::new());
    for (path, content) in [(folder.settings.file(), settings.to_owned())].into_iter().chain(empty_files) {
        match File::create_new(&path).and_then(|mut file| file.write_all(content.as_bytes())) {
            Ok(()) => {
                lines.push(text!(export_wrote, path = &path));
                fields.files.push(path);
            }
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
                lines.push(text!(terminal_kept, path = &path));
                fields.kept.push(path);
            }
            Err(cause) => return Err(Error::io("write", &path)(cause)),
        }
    }
    Ok(Answer { result: Text::paragraphs([Text::lines(lines), text!(terminal_after_init)]), fields })
}

/// An empty file of one of Ponto's own kinds. Without the byte order mark, Excel garbles accents.
pub fn template(kind: &str) -> Option<String> {
    FileKind::OWN
        .into_iter()
        .find(|own| own.name() == kind)
        .map(|kind| format!("\u{feff}{}\n", kind.template().replace(',', ";")))
}
