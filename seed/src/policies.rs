//! The synthetic company's policies. They are the same for every seed.

use std::{fs, io, path::Path};

/// Where they lie, in the company's folder.
pub const POLICIES_FOLDER: &str = "politicas";
/// Model-labelled questions on them, as `ponto eval search` reads.
pub const QUESTIONS: &str = include_str!("../questions.csv");

macro_rules! files {
    ($($name:literal),*) => { [$(($name, &include_bytes!(concat!("../policies/", $name))[..])),*] };
}

pub(crate) fn write(company_folder: &Path) -> io::Result<()> {
    let folder = company_folder.join(POLICIES_FOLDER);
    let files = files![
        "atestados-e-licencas.txt",
        "banco-de-horas.pdf",
        "benefits.docx",
        "chamados-de-rh.html",
        "ferias.docx",
        "licenca-parental.md",
        "registro-de-ponto.md",
        "remote-work.html",
        "travel.pdf",
        "work-abroad.md"
    ];
    fs::create_dir_all(&folder)?;
    files.into_iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
}
