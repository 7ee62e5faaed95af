//! The synthetic company's files, which never mix with a company's own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ponto_attendance::requests::LeaveUnit;
use ponto_etl::Inputs;
use ponto_seed::Company;
use ponto_sql::{Reader, Writer, backup_folder};
use ponto_text::{Error, Result, fail, text};
use serde::Serialize;

use crate::{
    answer::{Answer, OnProgress},
    folder::stored_company,
    settings::Settings,
};

#[derive(Serialize)]
pub struct Seeded {
    path: PathBuf,
    colaboradores: u64,
    batidas: u64,
    ajustes: u64,
}

pub fn seed(settings: &Settings, company: &Company, folder: &Path, on_progress: OnProgress) -> Result<Answer<Seeded>> {
    let counts_days =
        LeaveUnit::in_use_from(&settings.rules(company.settings())?.rules, company.from).contains(&LeaveUnit::Dias);
    let written = company.write(folder, counts_days, |people| {
        on_progress(text!(progress_generating), people, company.employees.into())
    })?;
    let (people, days, corrections) = (written.people, written.days, written.adjustments);
    let fields = Seeded { path: folder.to_owned(), colaboradores: people, batidas: days, ajustes: corrections };
    Ok(Answer { result: text!(load_seeded, people, days, corrections, folder), fields })
}

pub(super) fn check_no_mixing(reader: &Reader, folder: &Path, is_synthetic: bool) -> Result<()> {
    if reader.is_empty()? || reader.synthetic()?.is_some() == is_synthetic {
        return Ok(());
    }
    Err(fail!(MixedData, load_would_mix, folder, is_synthetic))
}

/// A different synthetic company replaces the one in the store, which is first copied. Gives the copy.
pub(super) fn make_way_for(writer: &mut Writer, company: Option<&Company>, folder: &Path) -> Result<Option<PathBuf>> {
    let mut backup = None;
    if !writer.is_empty()? && stored_company(writer)?.as_ref() != company {
        writer.back_up_and_clear(backup.insert(backup_folder(folder)))?;
    }
    writer.set_synthetic(company.map(serde_json::to_string).transpose().map_err(Error::internal)?.as_deref())?;
    Ok(backup)
}

/// The synthetic company that all the files are of, or nothing if none is synthetic.
pub(super) fn company_of(inputs: &Inputs) -> Result<Option<Company>> {
    let company =
        |path: &Path| Company::in_folder(&fs::canonicalize(path).map_err(Error::io("open", path))?.with_file_name(""));
    let mut companies: Vec<Option<Company>> = inputs.paths().map(company).collect::<Result<_>>()?;
    companies.dedup();
    if companies.len() > 1 {
        return Err(fail!(MixedData, load_files_are_mixed));
    }
    Ok(companies.pop().flatten())
}
