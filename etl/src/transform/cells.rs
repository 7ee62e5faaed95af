//! Texts, ids and times, as people and spreadsheets write them.

use ponto_attendance::{Time, collection::number};
use ponto_text::{Text, quoted, text};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::{
    extract::Row,
    notation::{is_blank, is_no_punch, marked_time, plain_time},
};

pub(super) fn text(row: Row, column: &str) -> Result<String, Text> {
    tidy(row.cell(column), column)
}

/// On one line, with single spaces, and with accents composed, so that equal words are equal bytes.
pub(super) fn tidy(cell: &str, column: &str) -> Result<String, Text> {
    if cell.contains(char::REPLACEMENT_CHARACTER) {
        return Err(text!(row_damaged_character, column, cell = quoted(cell)));
    }
    if cell.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') && !cell.contains("  ") {
        return Ok(cell.to_owned());
    }
    let words = cell.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let line = words.collect::<Vec<_>>().join(" ");
    Ok(if is_nfc(&line) { line } else { line.nfc().collect() })
}

pub(super) fn required_text(row: Row, column: &str) -> Result<String, Text> {
    Some(text(row, column)?).filter(|text| !text.is_empty()).ok_or_else(|| empty(column))
}

pub(super) fn optional_text(row: Row, column: &str) -> Result<Option<String>, Text> {
    Ok(Some(text(row, column)?).filter(|text| !is_blank(text)))
}

pub(super) fn empty(column: &str) -> Text {
    text!(row_empty_cell, column)
}

pub(super) fn not_one_of<const N: usize>(column: &str, cell: &str, known: [&str; N]) -> Text {
    text!(row_not_one_of, column, cell = quoted(cell), known = Text::join(", ", known))
}

/// An id is any text, less what a spreadsheet adds: `="007"` and `'007` to keep zeros, and `7.0` for a number.
#[inline]
pub(super) fn id(cell: &str) -> &str {
    if cell.bytes().all(|byte| byte.is_ascii_digit()) {
        return cell;
    }
    let cell = cell.trim();
    let cell =
        cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).or(cell.strip_prefix('\'')).unwrap_or(cell);
    let is_whole =
        |(whole, zeros): &(&str, &str)| whole.bytes().all(|byte| byte.is_ascii_digit()) && ["0", "00"].contains(zeros);
    cell.split_once(['.', ',']).filter(is_whole).map_or(cell, |(whole, _)| whole)
}

/// The id of the person whom a row of Ponto's own files is about.
pub(super) fn person(row: Row) -> Result<String, Text> {
    Some(id(row.cell("colaborador_id")).to_owned()).filter(|id| !id.is_empty()).ok_or_else(|| empty("colaborador_id"))
}

#[inline]
pub(super) fn time(cell: &str, column: &str) -> Result<Option<Time>, Text> {
    if let Some(time) = plain_time(cell.as_bytes()) {
        return Ok(Some(time));
    }
    other_time(cell, column)
}

fn other_time(cell: &str, column: &str) -> Result<Option<Time>, Text> {
    if is_no_punch(cell) {
        return Ok(None);
    }
    marked_time(cell).map(Some).ok_or_else(|| text!(row_not_a_time, column, cell = quoted(cell)))
}

/// A CPF or a PIS: its eleven digits, without punctuation, and with the zeros that a spreadsheet drops.
pub(super) fn document(row: Row, column: &str) -> Result<Option<String>, Text> {
    let Some(written) = optional_text(row, column)? else { return Ok(None) };
    if written.to_ascii_uppercase().contains("E+") {
        return Err(text!(row_document_lost_digits, column, cell = quoted(&written)));
    }
    Ok(Some(number(id(&written)).map_or(written.clone(), |digits| format!("{digits:0>11}"))))
}
