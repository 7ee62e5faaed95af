//! A workbook's sheets, each written out as CSV, so that one reader serves both. A line's number is its row's.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Seek, Write},
    path::Path,
    sync::Arc,
};

use calamine::{Data, Dimensions, ExcelDateTime, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, Xlsx};
use ponto_attendance::Time;
use ponto_text::{Error, Result, fail};
use tempfile::{NamedTempFile, TempPath};

/// Cells further right are not read: a stray one in Excel's last column would make every row 16,384 cells wide.
const MAX_COLUMNS: u32 = 256;
/// Excel's own limit.
const MAX_ROWS: u32 = 1 << 20;
const MAX_UNZIPPED_MB: u64 = 512;
/// Any other than an xlsx is held whole in memory.
pub(super) const MAX_HELD_MB: u64 = 64;
/// Its text, over its unzipped size. It is usually under 1, but one shared string may stand for any number of cells.
const MOST_REPETITION: u64 = 10;

const ZIP: &[u8] = b"PK\x03\x04";
const XLS: &[u8] = b"\xd0\xcf\x11\xe0";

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

impl SheetFault {
    fn in_sheet(self, path: &Path, sheet: String) -> Error {
        match self {
            Self::Damaged(cause) => damaged(path, cause),
            Self::OutOfOrder => fail!(InvalidFile, file_sheet_out_of_order, path, sheet),
            Self::NoRoom => fail!(InvalidFile, file_workbook_repetitive, path, times = MOST_REPETITION),
        }
    }
}

fn damaged(path: &Path, cause: impl std::error::Error + Send + Sync + 'static) -> Error {
    fail!(InvalidFile, file_workbook_damaged, path, english = cause.to_string()).caused_by(cause)
}

/// The name and text of each sheet that is not hidden; or nothing, if the file is no workbook.
pub(super) fn sheets(path: &Path) -> Result<Option<Vec<(String, TempPath)>>> {
    let Some((mut workbook, size)) = open(path)? else { return Ok(None) };
    let mut room = MOST_REPETITION * size;
    let shown = workbook
        .sheets_metadata()
        .iter()
        .filter(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    let written = |name: String| match with_cells(&mut workbook, &name, |cells, last_column| {
        write_cells(cells, last_column, &mut room)
    }) {
        Ok(text) => Ok((name, text)),
        Err(fault) => Err(fault.in_sheet(path, name)),
    };
    names.into_iter().map(written).collect::<Result<_>>().map(Some)
}

/// One sheet, with each cell of a merged range given that range's value. Only a roster's grid means them so.
pub(super) fn unmerged(path: &Path, name: &str) -> Result<Option<TempPath>> {
    const MOST_CELLS: usize = 1 << 20;
    let Some((mut workbook, size)) = open(path)? else { return Ok(None) };
    let merges = match &mut workbook {
        Sheets::Xlsx(workbook) => workbook.merge_cells_by_sheet_name(name).map_err(|cause| damaged(path, cause))?,
        Sheets::Xls(workbook) => workbook.merge_cells_by_sheet_name(name).map_err(|cause| damaged(path, cause))?,
        _ => Vec::new(),
    };
    if merges.is_empty() {
        return Ok(None);
    }
    let mut rewrite = || {
        let mut cells = BTreeMap::new();
        with_cells(&mut workbook, name, |all, _| {
            all.filter(|cell| !matches!(cell, Ok((_, text)) if text.is_empty()))
                .try_for_each(|cell| cell.map(|(at, text)| drop(cells.insert(at, text))))
        })?;
        let mut room = MOST_REPETITION * size;
        for (Dimensions { start, end }, text) in
            Vec::from_iter(merges.iter().filter_map(|it| Some((it, cells.get(&it.start)?.clone()))))
        {
            for place in
                (start.0..=end.0).flat_map(|row| (start.1..=end.1.min(MAX_COLUMNS)).map(move |column| (row, column)))
            {
                room = room
                    .checked_sub(text.len() as u64)
                    .filter(|_| cells.len() < MOST_CELLS)
                    .ok_or(SheetFault::NoRoom)?;
                cells.insert(place, text.clone());
            }
        }
        write_cells(cells.into_iter().map(Ok), 0, &mut (MOST_REPETITION * size))
    };
    rewrite().map(Some).map_err(|fault| fault.in_sheet(path, name.to_owned()))
}

/// The cells of a web page, as one sheet.
pub(super) fn sheet_of(path: &Path, cells: Vec<((u32, u32), String)>) -> Result<TempPath> {
    let (width, mut room) = (cells.iter().map(|((_, column), _)| *column).max().unwrap_or(0), u64::MAX);
    write_cells(cells.into_iter().map(Ok), width, &mut room).map_err(|fault| fault.in_sheet(path, "1".to_owned()))
}

type Workbook = Sheets<BufReader<File>>;

/// With its size once unzipped.
fn open(path: &Path) -> Result<Option<(Workbook, u64)>> {
    let mut file = BufReader::new(File::open(path).map_err(Error::io("read", path))?);
    let start = file.fill_buf().map_err(Error::io("read", path))?;
    let (size, is_ods) = if start.starts_with(XLS) {
        (file.get_ref().metadata().map_err(Error::io("read", path))?.len(), None)
    } else if start.starts_with(ZIP) {
        // The zip library holds each part to the size that it declares.
        let mut archive = zip::ZipArchive::new(&mut file).map_err(|cause| damaged(path, cause))?;
        let sizes = (0..archive.len()).filter_map(|index| Some(archive.by_index_raw(index).ok()?.size()));
        (sizes.fold(0, u64::saturating_add), Some(archive.index_for_name("content.xml").is_some()))
    } else {
        return Ok(None);
    };
    let most_mb = if is_ods == Some(false) { MAX_UNZIPPED_MB } else { MAX_HELD_MB };
    if size > most_mb << 20 {
        return Err(fail!(InvalidFile, file_workbook_too_large, path, most_mb));
    }
    file.rewind().map_err(Error::io("read", path))?;
    let workbook = match is_ods {
        None => Sheets::Xls(Xls::new(file).map_err(|_| fail!(InvalidFile, file_old_workbook_unread, path))?),
        Some(true) => Sheets::Ods(Ods::new(file).map_err(|cause| damaged(path, cause))?),
        Some(false) => Sheets::Xlsx(Xlsx::new(file).map_err(|cause| damaged(path, cause))?),
    };
    Ok(Some((workbook, size)))
}

/// By its row and column, with its text.
type Cell = Result<((u32, u32), String), SheetFault>;

/// Gives `take` a sheet's cells, and its last column.
fn with_cells<T>(
    workbook: &mut Workbook,
    name: &str,
    take: impl FnOnce(&mut dyn Iterator<Item = Cell>, u32) -> Result<T, SheetFault>,
) -> Result<T, SheetFault> {
    if let Sheets::Xlsx(workbook) = workbook {
        let mut reader = workbook.worksheet_cells_reader(name)?;
        let last_column = reader.dimensions().end.1;
        let cells = std::iter::from_fn(|| reader.next_cell().transpose());
        let mut cells = cells.map(|cell| Ok(cell.map(|it| (it.get_position(), text(&it.get_value().clone().into())))?));
        return take(&mut cells, last_column);
    }
    let range = workbook.worksheet_range(name)?;
    let ((top, left), (_, last_column)) = range.start().zip(range.end()).unwrap_or_default();
    let mut cells =
        range.used_cells().map(|(row, column, cell)| Ok(((top + row as u32, left + column as u32), text(cell))));
    take(&mut cells, last_column)
}

/// Their text takes up some of `room`, which is in bytes.
fn write_cells(cells: impl Iterator<Item = Cell>, last_column: u32, room: &mut u64) -> Result<TempPath, SheetFault> {
    let mut out = BufWriter::new(NamedTempFile::new()?);
    out.write_all("\u{feff}".as_bytes())?;
    // A sheet leaves out its empty cells, and the width that it declares may be wrong: a row is as wide as any so far.
    let mut row = vec![String::new(); last_column.min(MAX_COLUMNS - 1) as usize + 1];
    let mut row_number = 0;
    for cell in cells {
        let ((number, column), text) = cell?;
        if !(row_number..MAX_ROWS).contains(&number) {
            return Err(SheetFault::OutOfOrder);
        }
        while row_number < number {
            write_row(&mut row, &mut out)?;
            row_number += 1;
        }
        if column < MAX_COLUMNS {
            *room = room.checked_sub(text.len() as u64).ok_or(SheetFault::NoRoom)?;
            row.resize(row.len().max(column as usize + 1), String::new());
            row[column as usize] = text;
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

fn text(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) => date_or_time(moment),
        Data::DurationIso(length) => of_iso_duration(length).unwrap_or_else(|| length.clone()),
        other => other.to_string(),
    }
}

/// An ods has a time of day as a length: `PT09H05M00S`.
fn of_iso_duration(length: &str) -> Option<String> {
    let (sign, length) = length.strip_prefix('-').map_or((1.0, length), |rest| (-1.0, rest));
    let parts = length.strip_prefix("PT")?.split_terminator(['H', 'M', 'S']).map(|part| part.parse::<f64>().ok());
    let [hours, minutes, seconds] = parts.collect::<Option<Vec<_>>>()?[..] else { return None };
    let days = sign * ((hours * 60.0 + minutes) * 60.0 + seconds) / f64::from(Time::DAY);
    Some(date_or_time(&ExcelDateTime::new(days, calamine::ExcelDateTimeType::TimeDelta, false)))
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
