//! Writes rows as the sheets of a workbook, as CSV files, or as both. Text stays text in either.

use std::{
    fs::File,
    io::Write,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::{
        Once,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use ponto_text::{Error, Result, as_spreadsheet_text, fail};
use rust_xlsxwriter::{ExcelDateTime, Format, FormatAlign, Workbook, Worksheet, XlsxError};
use serde_json::Value;

use crate::files::{draft_of, ends_in, keep};

/// Each cell, under its heading.
pub(crate) type Row = Vec<(String, Value)>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sheet {
    People,
    Days,
    Teams,
    Events,
}

/// Each sheet's name, and what its CSV file's name ends with.
const SHEETS: [(&str, &str); 4] =
    [("colaboradores", ""), ("dias", "-dias"), ("equipes", "-equipes"), ("eventos", "-eventos")];

/// Excel's, less the headings.
const MOST_ROWS: u32 = (1 << 20) - 1;

pub(crate) struct Tables {
    workbook: Option<(PathBuf, Workbook)>,
    /// The workbook's sheets. A table that fills one goes on in another.
    pages: Vec<Page>,
    most_rows: u32,
    /// None, or one for each table, with whether it has its headings.
    files: Vec<(PathBuf, csv::Writer<File>, bool)>,
}

struct Page {
    table: Sheet,
    rows: u32,
    width: u16,
}

fn unwritable(cause: XlsxError) -> Error {
    fail!(IoFailed, export_workbook_failed, english = cause.to_string()).caused_by(cause)
}

/// The library panics when it cannot write its temporary files, as on a full disk.
fn on_disk(write: impl FnOnce() -> Result<(), XlsxError>) -> Result<()> {
    static UNDER_WAY: AtomicUsize = AtomicUsize::new(0);
    static QUIETENED: Once = Once::new();
    QUIETENED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |it| {
            if UNDER_WAY.load(Relaxed) == 0 {
                report(it)
            }
        }));
    });
    UNDER_WAY.fetch_add(1, Relaxed);
    let written = panic::catch_unwind(AssertUnwindSafe(write));
    UNDER_WAY.fetch_sub(1, Relaxed);
    written.map_err(|_| fail!(IoFailed, export_no_room, folder = &std::env::temp_dir()))?.map_err(unwritable)
}

impl Tables {
    /// `out` is one .xlsx or .csv file; or else a folder for both, in which they are named `stem`.
    pub(crate) fn create(out: &Path, stem: &str) -> Result<Self> {
        let path = |end: &str, other: &str| match ends_in(out, end) {
            true => Some(out.to_owned()),
            false => (!ends_in(out, other)).then(|| out.join(format!("{stem}.{end}"))),
        };
        let mut tables = Self {
            workbook: path("xlsx", "csv").map(|path| (path, Workbook::new())),
            pages: Vec::new(),
            most_rows: MOST_ROWS,
            files: Vec::new(),
        };
        for (table, (_, ending)) in [Sheet::People, Sheet::Days, Sheet::Teams, Sheet::Events].into_iter().zip(SHEETS) {
            tables.keep_together(table, 0)?;
            if let Some(first) = path("csv", "xlsx") {
                let stem = first.file_stem().unwrap_or_default().to_string_lossy();
                let path =
                    if ending.is_empty() { first.clone() } else { first.with_file_name(format!("{stem}{ending}.csv")) };
                let mut draft = draft_of(&path)?;
                // Without the byte order mark, Excel garbles accents.
                draft.write_all("\u{feff}".as_bytes()).map_err(Error::io("write", &path))?;
                tables.files.push((path, csv::Writer::from_writer(draft), false));
            }
        }
        Ok(tables)
    }

    /// Starts another sheet for the table, unless its last has room for so many rows. Gives the sheet's index.
    pub(crate) fn keep_together(&mut self, table: Sheet, rows: u32) -> Result<usize> {
        let Some((_, workbook)) = &mut self.workbook else { return Ok(0) };
        let last = self.pages.iter().rposition(|page| page.table == table);
        if let Some(last) = last.filter(|last| self.pages[*last].rows + rows <= self.most_rows) {
            return Ok(last);
        }
        let name = match (SHEETS[table as usize].0, self.pages.iter().filter(|page| page.table == table).count()) {
            (name, 0) => name.to_owned(),
            (name, earlier) => format!("{name}_{}", earlier + 1),
        };
        workbook.add_worksheet_with_constant_memory().and_then(|sheet| sheet.set_name(name)).map_err(unwritable)?;
        self.pages.push(Page { table, rows: 0, width: 0 });
        Ok(self.pages.len() - 1)
    }

    /// A sheet's first row gives it its headings.
    pub(crate) fn add(&mut self, table: Sheet, row: Row) -> Result<()> {
        let index = self.keep_together(table, 1)?;
        if let Some((_, workbook)) = &mut self.workbook {
            let page = &mut self.pages[index];
            (page.rows, page.width) = (page.rows + 1, row.len() as u16);
            on_disk(|| write_row(workbook.worksheet_from_index(index)?, page.rows, &row))?;
        }
        let Some((path, file, has_headings)) = self.files.get_mut(table as usize) else { return Ok(()) };
        if !std::mem::replace(has_headings, true) {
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
            for (sheet, Page { rows, width, .. }) in workbook.worksheets_mut().iter_mut().zip(self.pages) {
                sheet.autofilter(0, 0, rows, width.saturating_sub(1)).map_err(unwritable)?;
            }
            let mut draft = draft_of(&path)?;
            on_disk(|| workbook.save_to_writer(&mut draft))?;
            keep(draft, &path)?;
            written.push(path);
        }
        for (path, file, _) in self.files {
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
        let is_text = value.is_string()
            || ["cpf", "pis", "estabelecimento", "acordo", "tipo_afastamento"].contains(&heading.as_str());
        let format = if is_text { format.clone() } else { format.clone().set_align(FormatAlign::Right).set_indent(2) };
        let content = match heading.as_str() {
            "nome" => 34,
            "batidas" | "batidas_originais" | "evento" | "tipo_afastamento" => 24,
            "equipe" => 18,
            _ => 13,
        };
        sheet
            .write_with_format(0, column, heading, &format)?
            .set_column_width(column, content.max(heading.len() + BUTTON) as f64)?;
    }
    sheet.set_freeze_panes(1, 2)?.set_landscape().set_repeat_rows(0, 0).map(drop)
}

#[cfg(test)]
mod tests {
    use calamine::{Reader, Xlsx};
    use serde_json::json;

    use super::*;

    #[test]
    fn a_table_that_fills_its_sheet_goes_on_in_another_and_keeps_each_persons_rows_together() {
        let folder = tempfile::tempdir().unwrap();
        let mut tables = Tables { most_rows: 7, ..Tables::create(folder.path(), "month").unwrap() };
        for person in 0..5 {
            tables.keep_together(Sheet::Days, 3).unwrap();
            (0..3).for_each(|_| tables.add(Sheet::Days, vec![("id".to_owned(), json!(person))]).unwrap());
        }
        tables.finish().unwrap();
        let mut workbook: Xlsx<_> = calamine::open_workbook(folder.path().join("month.xlsx")).unwrap();
        let mut cells =
            |name| workbook.worksheet_range(name).unwrap().cells().map(|it| it.2.to_string()).collect::<String>();
        assert_eq!(["dias", "dias_2", "dias_3"].map(&mut cells), ["id000111", "id222333", "id444"]);
        assert_eq!(std::fs::read_to_string(folder.path().join("month-dias.csv")).unwrap().lines().count(), 16);
    }
}
