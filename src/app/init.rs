//! A new data folder's first files.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use ponto_error::{Error, Result};
use ponto_etl::Kind;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Answer, App, Caller, privacy::keep_to_its_owner};

#[derive(Serialize, JsonSchema)]
pub(crate) struct Initialised {
    /// Those that were written.
    files: Vec<PathBuf>,
    /// Those that were there already.
    kept: Vec<PathBuf>,
}

impl App {
    /// Overwrites nothing.
    pub(crate) fn init(&self, caller: &Caller) -> Result<Answer<Initialised>> {
        self.check_is_hr(caller)?;
        // New settings must not pass for those that a store has lost.
        self.read_if_stored(|reader| self.rules(reader))?;
        keep_to_its_owner(&self.settings.data);
        let folder = self.settings.data.join("templates");
        fs::create_dir_all(&folder).map_err(Error::io("create", &folder))?;
        let config = (self.settings.file(), include_str!("../settings/template.toml").to_owned());
        let templates = Kind::OWN.map(|kind| (folder.join(format!("{}.csv", kind.name())), kind.template() + "\n"));
        let (mut written, mut kept, mut result) = (Vec::new(), Vec::new(), String::new());
        for (path, text) in [config].into_iter().chain(templates) {
            let (verb, list) = match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
                Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => ("Kept", &mut kept),
                created => created.map(|()| ("Wrote", &mut written)).map_err(Error::io("write", &path))?,
            };
            result += &format!("{verb} {}\n", path.display());
            list.push(path);
        }
        result += &format!(
            "\nSet your schedules in ponto.toml. Put a staff file and your clocks' exports in one folder, and run {}.",
            self.command("etl FOLDER")
        );
        Ok(Answer { result, fields: Initialised { files: written, kept } })
    }
}
