//! A workbook's sheets, each written out as CSV, so that one reader serves both. A line's number is its row's.

use std::{
    fs::File,
    io::{self, BufReader, BufWriter, Read, Seek, Write},
    path::Path,
    sync::Arc,
};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};
use ponto_attendance::Time;
use ponto_text::{Error, Result, fail};
use tempfile::{NamedTempFile, TempPath};

/// Cells further right are not read: a stray one in Excel's last column would make every row 16,384 cells wide.
const MAX_COLUMNS: u32 = 256;
/// Excel's own limit.
const MAX_ROWS: u32 = 1 << 20;
const MAX_UNZIPPED_MB: u64 = 512;
/// Its text, over its unzipped size. It is usually under 1, but one shared string may stand for any number of cells.
const MOST_REPETITION: u64 = 10;

/// Why a sheet gives no text.
enum SheetFault {
    Damaged(Arc<dyn std::error::Error + Send + Sync>),
    OutOfOrder,
    /// Its text does not fit in the room that is left.
    NoRoom,
}

impl<E: std::error::Error + Send + Sync + 'static> From<E> for SheetFault {
    fn from(cause: E) -> Self {
        Self::Damaged(Arc::new(cause))
    }
}

fn damaged(path: &Path, cause: impl std::error::Error + Send + Sync + 'static) -> Error {
    fail!(InvalidFile, file_workbook_damaged, path, english = cause.to_string()).caused_by(cause)
}

/// Whether it is a zip archive, as an xlsx file is.
pub(super) fn is_workbook(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(4).read_to_end(&mut start)?;
    Ok(start == b"PK\x03\x04")
}

/// The name and text of each sheet that is not hidden.
pub(super) fn sheets(path: &Path) -> Result<Vec<(String, TempPath)>> {
    let mut file = BufReader::new(File::open(path).map_err(Error::io("read", path))?);
    // The zip library holds each part to the size that it declares.
    let mut archive = zip::ZipArchive::new(&mut file).map_err(|cause| damaged(path, cause))?;
    let sizes = (0..archive.len()).filter_map(|index| Some(archive.by_index_raw(index).ok()?.size()));
    let unzipped = sizes.fold(0, u64::saturating_add);
    if unzipped > MAX_UNZIPPED_MB << 20 {
        return Err(fail!(InvalidFile, file_workbook_too_large, path, most_mb = MAX_UNZIPPED_MB));
    }
    let mut room = MOST_REPETITION * unzipped;
    file.rewind().map_err(Error::io("read", path))?;
    let mut workbook = Xlsx::new(file).map_err(|cause| damaged(path, cause))?;
    let shown = workbook
        .sheets_metadata()
        .iter()
        .filter(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    let written = |name: String| match write_sheet(&mut workbook, &name, &mut room) {
        Ok(text) => Ok((name, text)),
        Err(SheetFault::Damaged(cause)) => Err(damaged(path, cause)),
        Err(SheetFault::OutOfOrder) => Err(fail!(InvalidFile, file_sheet_out_of_order, path, sheet = name)),
        Err(SheetFault::NoRoom) => Err(fail!(InvalidFile, file_workbook_repetitive, path, times = MOST_REPETITION)),
    };
    names.into_iter().map(written).collect()
}

/// Its text takes up some of `room`, which is in bytes.
fn write_sheet(workbook: &mut Xlsx<BufReader<File>>, name: &str, room: &mut u64) -> Result<TempPath, SheetFault> {
    let mut cells = workbook.worksheet_cells_reader(name)?;
    let mut out = BufWriter::new(NamedTempFile::new()?);
    out.write_all("\u{feff}".as_bytes())?;
    // A sheet leaves out its empty cells, and the width that it declares may be wrong: a row is as wide as any so far.
    let mut row = vec![String::new(); cells.dimensions().end.1.min(MAX_COLUMNS - 1) as usize + 1];
    let mut row_number = 0;
    while let Some(cell) = cells.next_cell()? {
        let (number, column) = cell.get_position();
        if !(row_number..MAX_ROWS).contains(&number) {
            return Err(SheetFault::OutOfOrder);
        }
        while row_number < number {
            write_row(&mut row, &mut out)?;
            row_number += 1;
        }
        if column < MAX_COLUMNS {
            row.resize(row.len().max(column as usize + 1), String::new());
            row[column as usize] = text(cell.get_value());
            *room = room.checked_sub(row[column as usize].len() as u64).ok_or(SheetFault::NoRoom)?;
        }
    }
    write_row(&mut row, &mut out)?;
    Ok(out.into_inner()?.into_temp_path())
}

/// Leaves the row empty, for the next.
fn write_row(row: &mut [String], out: &mut impl Write) -> io::Result<()> {
    if row.iter().all(String::is_empty) {
        return writeln!(out);
    }
    let cell = |cell: &mut String| match std::mem::take(cell).replace(char::is_control, " ") {
        text if text.contains([',', '"']) => format!("\"{}\"", text.replace('"', "\"\"")),
        text => text,
    };
    writeln!(out, "{}", row.iter_mut().map(cell).collect::<Vec<_>>().join(","))
}

fn text(cell: &DataRef) -> String {
    match cell {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::DateTime(moment) => date_or_time(moment),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}

/// Excel counts days, with the time as a fraction that may fall just short of its minute: so it is rounded to the second.
fn date_or_time(moment: &ExcelDateTime) -> String {
    let total = (moment.as_f64().abs() * f64::from(Time::DAY)).round() as i64;
    let (days, seconds) = (total / i64::from(Time::DAY), (total % i64::from(Time::DAY)) as i32);
    let time = format!("{}:{:02}", Time(seconds), seconds % 60);
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    let sign = if moment.as_f64() < 0.0 { "-" } else { "" };
    match days {
        0 => format!("{sign}{time}"),
        // A length of time: a balance, or 24:30 for half past midnight.
        _ if days == 1 || moment.is_duration() => format!("{sign}{days}d {time}"),
        _ if seconds == 0 => format!("{year:04}-{month:02}-{day:02}"),
        _ => format!("{year:04}-{month:02}-{day:02} {time}"),
    }
}
