//! The tables as files, for other programs.

use std::{
    fs::File,
    io::{BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use ponto_governance::Table;
use ponto_payroll::{draft_of, keep};
use ponto_sql::Format;
use ponto_text::{Error, Result, Text, fail, text};
use serde::Serialize;

use super::{query::Scope, tables::source};
use crate::{answer::Answer, folder::View};

#[derive(Serialize)]
pub struct Exported {
    files: Vec<PathBuf>,
    scope: Scope,
}

/// Each table that a query may read, with the rows that the caller's query would see. No earlier file is replaced until all are whole.
pub fn export(view: &View, out: Option<PathBuf>, format: Format) -> Result<Answer<Exported>> {
    let View { reader, settings, access, .. } = view;
    access.check_may_query(&settings.gate.policy)?;
    let (scope, aggregates) = match access.sees_everyone() {
        true => (Scope::Company, reader.aggregates()?),
        false => (Scope::Own, reader.aggregates_of(access.visible())?),
    };
    // A report that reads the company's files must not find a manager's in their place.
    let out = out.or_else(|| (scope == Scope::Own).then(|| settings.or_exports(None).join("own")));
    let (folder, ending) = (settings.or_exports(out), if format == Format::Csv { "csv" } else { "parquet" });
    let mut drafts = Vec::new();
    for table in settings.gate.policy.tables() {
        let path = folder.join(format!("{}.{ending}", table.name));
        if format == Format::Csv {
            check_is_an_export(&path, table)?;
        }
        let mut draft = BufWriter::new(draft_of(&path)?);
        source(view).export(table, &aggregates, format, (&mut draft, &path))?;
        draft.flush().map_err(Error::io("write", &path))?;
        drafts.push((draft.into_parts().0, path));
    }
    if drafts.is_empty() {
        return Err(fail!(InvalidConfig, analytics_nothing_to_export));
    }
    let files =
        drafts.into_iter().map(|(draft, path)| keep(draft, &path).map(|()| path)).collect::<Result<Vec<_>>>()?;
    let remarks = [
        Some(text!(analytics_own_scope)).filter(|_| scope == Scope::Own),
        Some(text!(analytics_more_tables)).filter(|_| super::tables::chosen(settings).is_empty()),
    ];
    let written = files.iter().map(|path| text!(analytics_exported, path));
    Ok(Answer { result: Text::lines(written.chain(remarks.into_iter().flatten())), fields: Exported { files, scope } })
}

/// A company's own files of staff and leave have the same names as the tables.
fn check_is_an_export(path: &Path, table: &Table) -> Result<()> {
    let (headings, mut start) = (Format::csv_headings(table), Vec::new());
    match File::open(path).and_then(|file| file.take(headings.len() as u64).read_to_end(&mut start)) {
        Ok(1..) if start != headings.as_bytes() => Err(fail!(InvalidArgument, analytics_not_an_export, path)),
        _ => Ok(()),
    }
}
