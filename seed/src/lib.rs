//! The synthetic company, written as the files that a real one would bring. Internal to Ponto.
//!
//! Each person has random streams of their own and is written before the next is made. So memory is constant, and a
//! larger company starts with the very bytes of a smaller one. A clock's file is in order of time, so it needs everyone at once.

mod afd;
mod days;
mod dice;
mod employee;
mod plan;
mod policies;
mod requests;
mod untidy;
mod workday;

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use chrono::{Datelike, NaiveDate};
use ponto_attendance::Slot;
use ponto_text::{Error, Result, fail};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::employee::{APART, Employee};
pub use crate::policies::{POLICIES_FOLDER, QUESTIONS};

/// Its limits on requests, as in ponto.toml.
pub const REQUEST_SETTINGS: &str = include_str!("../requests.toml");
/// Lies beside synthetic files, and says which company they are.
const MARKER: &str = "ponto-synthetic.json";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    pub seed: u64,
    pub employees: u32,
    pub from: NaiveDate,
    pub to: NaiveDate,
    #[serde(default, skip_serializing_if = "Format::is_csv")]
    pub format: Format,
    /// As [`Format::edition`] was when it was written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edition: Option<u8>,
    /// It has a head office with a rotation, and a shop with a roster. Its format is then an AFD.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sites: bool,
}

/// How its punches are written. An AFD has the same people and a night team, and is as untidy as a real one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Csv,
    Afd,
}

impl Format {
    /// Raised when the same options come to give other punches, which makes another company: the two must not add up in a store.
    pub fn edition(self) -> Option<u8> {
        (self == Self::Afd).then_some(2)
    }

    fn is_csv(&self) -> bool {
        *self == Self::Csv
    }
}

/// How many rows each file got.
#[derive(Clone, Copy, Debug, Default)]
pub struct Written {
    pub people: u64,
    pub days: u64,
    pub adjustments: u64,
}

impl Company {
    /// The company whose files lie in `folder`, if they are synthetic.
    pub fn in_folder(folder: &Path) -> Result<Option<Self>> {
        let marker = folder.join(MARKER);
        if !marker.exists() {
            return Ok(None);
        }
        serde_json::from_slice(&fs::read(&marker).map_err(Error::io("read", &marker))?).map_err(|cause| {
            fail!(InvalidFile, seed_marker_damaged, path = &marker, english = cause.to_string()).caused_by(cause)
        })
    }

    /// The settings that its files need, as in ponto.toml.
    pub fn settings(&self) -> &'static str {
        match (self.format, self.sites) {
            (Format::Csv, _) => "",
            (Format::Afd, false) => include_str!("../schedules.toml"),
            (Format::Afd, true) => concat!(include_str!("../schedules.toml"), include_str!("../sites.toml")),
        }
    }

    fn people(&self) -> impl Iterator<Item = Employee> {
        let at_night = if self.format.is_csv() { 0 } else { (self.employees / 10).max(2) };
        let [in_the_shop, on_rotation] = if self.sites { [(self.employees / 5).max(4), at_night] } else { [0, 0] };
        let apart = APART.into_iter().zip([at_night, in_the_shop, on_rotation]);
        let ids = (1..=self.employees).chain(apart.flat_map(|((_, before), count)| before + 1..=before + count));
        ids.map(|id| Employee::new(self.seed, id))
    }

    /// Writes the company's files, telling `on_person` how many people are done. A table's leave balances are in hours alone,
    /// unless the rules count days.
    pub fn write(&self, folder: &Path, rules_count_days: bool, on_person: impl FnMut(u64)) -> Result<Written> {
        self.validate()?;
        fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
        let is_table = |entry: fs::DirEntry| {
            entry
                .path()
                .extension()
                .is_some_and(|end| ["csv", "xlsx", "txt", "dat"].iter().any(|it| end.eq_ignore_ascii_case(it)))
        };
        let has_tables = fs::read_dir(folder).map_err(Error::io("list", folder))?.flatten().any(is_table);
        if (has_tables || folder.join(POLICIES_FOLDER).exists()) && !folder.join(MARKER).exists() {
            return Err(fail!(MixedData, seed_folder_has_real_files, folder));
        }
        self.write_files(folder, rules_count_days, on_person).map_err(Error::io("write to", folder))
    }

    fn validate(&self) -> Result<()> {
        if self.from > self.to {
            return Err(fail!(InvalidArgument, seed_period_backwards, from = self.from, to = self.to));
        }
        if self.from.year() < 2000 || self.to.year() > 2099 {
            return Err(fail!(InvalidArgument, seed_period_out_of_range));
        }
        Ok(())
    }

    fn write_files(
        &self,
        folder: &Path,
        rules_count_days: bool,
        mut on_person: impl FnMut(u64),
    ) -> io::Result<Written> {
        // The marker goes first: files that are cut short must not pass for a company's own.
        fs::write(folder.join(MARKER), serde_json::to_string(self)? + "\n")?;
        policies::write(folder)?;
        requests::write(self, folder, rules_count_days || !self.format.is_csv())?;
        let table = |name: &str, header: &str| table(folder, name, header);
        let names @ [rows_file, clock_file, shops_file, roster_file] =
            ["batidas.csv", "afd.txt", "afd-manaus.txt", "escala.csv"];
        // An earlier company may have had other files than this one.
        names.into_iter().for_each(|name| drop(fs::remove_file(folder.join(name))));
        let (is_csv, for_sites) = (self.format.is_csv(), if self.sites { ",estabelecimento" } else { "" });
        let for_the_clock = if is_csv { "" } else { ",cpf,jornada,demissao" };
        let mut people = table(
            "colaboradores.csv",
            &format!("id,nome,cargo,equipe,gestor_id,email,admissao,contrato,cidade{for_the_clock}{for_sites}"),
        )?;
        let mut days = is_csv
            .then(|| table(rows_file, "id,colaborador_id,data,entrada,saida_almoco,volta_almoco,saida"))
            .transpose()?;
        let mut adjustments = table("ajustes.csv", "id,colaborador_id,data,campo,valor_proposto,motivo,status")?;

        let mut written = Written::default();
        for person in self.people() {
            let (id, hired) = (person.id, person.hired(self.from));
            let left = || untidy::last_day(&person, self).map(|date| date.to_string()).unwrap_or_default();
            let for_the_clock =
                if is_csv { Vec::new() } else { vec![person.cpf(), person.schedule().to_owned(), left()] };
            people.serialize((
                id,
                &person.name,
                person.title,
                person.team.name(),
                person.manager,
                &person.email,
                hired,
                person.contract,
                person.city,
                for_the_clock,
                Vec::from_iter(self.sites.then(|| person.site())),
            ))?;
            written.people += 1;
            for day in days::of(&person, self) {
                written.days += 1;
                if let Some(days) = &mut days {
                    days.serialize((
                        written.days,
                        id,
                        day.date,
                        Slot::ALL.map(|slot| day.punched(slot).map(|time| time.to_string())),
                    ))?;
                }
                if let Some(request) = day.request {
                    written.adjustments += 1;
                    let proposed = day.times[request.slot as usize].to_string();
                    let row = (written.adjustments, id, day.date, request.slot, proposed, request.reason, "pendente");
                    adjustments.serialize(row)?;
                }
            }
            on_person(written.people);
        }
        let clock = |name| File::create(folder.join(name)).map(io::BufWriter::new);
        if !is_csv {
            afd::write(self, false, &mut clock(clock_file)?)?;
        }
        if self.sites {
            afd::write(self, true, &mut clock(shops_file)?)?;
            plan::write_roster(self, &folder.join(roster_file))?;
        }
        [people, adjustments].iter_mut().chain(&mut days).try_for_each(csv::Writer::flush)?;
        Ok(written)
    }
}

fn table(folder: &Path, name: &str, header: &str) -> io::Result<csv::Writer<File>> {
    let mut table = csv::Writer::from_path(folder.join(name))?;
    table.write_record(header.split(','))?;
    Ok(table)
}
