//! Writes rows as the sheets of a workbook, as CSV files, or as both. Text stays text in either.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use ponto_text::{Error, Result, as_spreadsheet_text, fail};
use rust_xlsxwriter::{ExcelDateTime, Format, FormatAlign, Workbook, Worksheet, XlsxError};
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::files::{draft_of, keep};

/// Each cell, under its heading.
pub(crate) type Row = Vec<(String, Value)>;

#[derive(Clone, Copy)]
pub(crate) enum Sheet {
    People,
    Days,
    Teams,
}

/// Each sheet's name, and what its CSV file's name ends with.
const SHEETS: [(&str, &str); 3] = [("colaboradores", ""), ("dias", "-dias"), ("equipes", "-equipes")];

pub(crate) struct Tables {
    workbook: Option<(PathBuf, Workbook)>,
    /// None, or one for each sheet.
    files: Vec<(PathBuf, csv::Writer<NamedTempFile>)>,
    /// How many rows and columns each sheet has so far.
    sizes: [(u32, u16); 3],
}

fn unwritable(cause: XlsxError) -> Error {
    fail!(IoFailed, export_workbook_failed, english = cause.to_string()).caused_by(cause)
}

impl Tables {
    /// `out` is one .xlsx or .csv file; or else a folder for both, in which they are named `stem`.
    pub(crate) fn create(out: &Path, stem: &str) -> Result<Self> {
        let ends_in = |wanted: &str| out.extension().is_some_and(|end| end.eq_ignore_ascii_case(wanted));
        let path = |end: &str, other: &str| match ends_in(end) {
            true => Some(out.to_owned()),
            false => (!ends_in(other)).then(|| out.join(format!("{stem}.{end}"))),
        };
        let mut tables = Self {
            workbook: path("xlsx", "csv").map(|path| (path, Workbook::new())),
            files: Vec::new(),
            sizes: [(0, 0); 3],
        };
        for (name, ending) in SHEETS {
            if let Some((_, workbook)) = &mut tables.workbook {
                workbook
                    .add_worksheet_with_constant_memory()
                    .and_then(|sheet| sheet.set_name(name))
                    .map_err(unwritable)?;
            }
            if let Some(first) = path("csv", "xlsx") {
                let stem = first.file_stem().unwrap_or_default().to_string_lossy();
                let path =
                    if ending.is_empty() { first.clone() } else { first.with_file_name(format!("{stem}{ending}.csv")) };
                let mut draft = draft_of(&path)?;
                // Without the byte order mark, Excel garbles accents.
                draft.write_all("\u{feff}".as_bytes()).map_err(Error::io("write", &path))?;
                tables.files.push((path, csv::Writer::from_writer(draft)));
            }
        }
        Ok(tables)
    }

    /// A sheet's first row gives it its headings.
    pub(crate) fn add(&mut self, sheet: Sheet, row: Row) -> Result<()> {
        let (number, width) = &mut self.sizes[sheet as usize];
        (*number, *width) = (*number + 1, row.len() as u16);
        if let Some((_, workbook)) = &mut self.workbook {
            workbook
                .worksheet_from_index(sheet as usize)
                .and_then(|sheet| write_row(sheet, *number, &row))
                .map_err(unwritable)?;
        }
        let Some((path, file)) = self.files.get_mut(sheet as usize) else { return Ok(()) };
        if *number == 1 {
            file.write_record(row.iter().map(|(heading, _)| heading)).map_err(Error::io("write", path))?;
        }
        let cell = |(_, value): &(String, Value)| match value {
            Value::String(text) => as_spreadsheet_text(text),
            Value::Null => String::new(),
            Value::Number(hours) if hours.is_f64() => format!("{:.2}", hours.as_f64().unwrap_or_default()),
            other => other.to_string(),
        };
        file.write_record(row.iter().map(cell)).map_err(Error::io("write", path))
    }

    pub(crate) fn finish(self) -> Result<Vec<PathBuf>> {
        let mut written = Vec::new();
        if let Some((path, mut workbook)) = self.workbook {
            for (sheet, (rows, width)) in workbook.worksheets_mut().iter_mut().zip(self.sizes) {
                sheet.autofilter(0, 0, rows, width.saturating_sub(1)).map_err(unwritable)?;
            }
            let mut draft = draft_of(&path)?;
            workbook.save_to_writer(&mut draft).map_err(unwritable)?;
            keep(draft, &path)?;
            written.push(path);
        }
        for (path, file) in self.files {
            keep(file.into_inner().map_err(|cause| Error::io("write", &path)(cause.into_error()))?, &path)?;
            written.push(path);
        }
        Ok(written)
    }
}

fn write_row(sheet: &mut Worksheet, number: u32, row: &[(String, Value)]) -> Result<(), XlsxError> {
    if number == 1 {
        write_headings(sheet, row)?;
    }
    for ((heading, value), column) in row.iter().zip(0..) {
        match value {
            Value::String(date) if heading.starts_with("data") => sheet.write_with_format(
                number,
                column,
                ExcelDateTime::parse_from_str(date)?,
                &Format::new().set_num_format("yyyy-mm-dd").set_align(FormatAlign::Left),
            ),
            // The quote keeps it text when somebody edits the cell, too.
            Value::String(text) if text.starts_with(['=', '+', '-', '@']) => {
                sheet.write_string_with_format(number, column, text, &Format::new().set_quote_prefix())
            }
            Value::String(text) => sheet.write_string(number, column, text),
            Value::Number(hours) if hours.is_f64() => {
                sheet.write_with_format(number, column, hours.as_f64(), &Format::new().set_num_format("0.00"))
            }
            Value::Bool(truth) => sheet.write_boolean(number, column, *truth),
            other => sheet.write(number, column, other.as_f64()),
        }?;
    }
    Ok(())
}

fn write_headings(sheet: &mut Worksheet, row: &[(String, Value)]) -> Result<(), XlsxError> {
    /// Room for the filter's button.
    const BUTTON: usize = 4;
    let format = Format::new().set_bold().set_font_color("#FFFFFF").set_background_color("#23425F");
    for ((heading, value), column) in row.iter().zip(0..) {
        let is_text = value.is_string() || ["cpf", "pis"].contains(&heading.as_str());
        let format = if is_text { format.clone() } else { format.clone().set_align(FormatAlign::Right).set_indent(2) };
        let content = match heading.as_str() {
            "nome" => 34,
            "batidas" | "batidas_originais" => 24,
            "equipe" => 18,
            _ => 13,
        };
        sheet
            .write_with_format(0, column, heading, &format)?
            .set_column_width(column, content.max(heading.len() + BUTTON) as f64)?;
    }
    sheet.set_freeze_panes(1, 2)?.set_landscape().set_repeat_rows(0, 0).map(drop)
}
