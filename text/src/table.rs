//! Tables in plain text, which read well on a terminal and to a model; and cells for a spreadsheet.

use comfy_table::{CellAlignment, LineStyle, Table, presets};

use crate::text::Text;

/// Past this a cell is cut, as every row is padded to the longest. The typed fields keep it whole.
pub const MAX_CELL_CHARS: usize = 500;

/// A column of numbers is aligned to the right.
pub(crate) fn draw(rows: &[Vec<Text>], say: impl Fn(&Text) -> String) -> String {
    let Some((headings, rows)) = rows.split_first() else { return String::new() };
    let cells = |row: &Vec<Text>| row.iter().map(|cell| on_one_line(&say(cell))).collect::<Vec<_>>();
    let mut table = Table::new();
    table.load_style(presets::NOTHING.header_separator(LineStyle::none().fill('─')));
    table.set_header(cells(headings)).add_rows(rows.iter().map(cells));
    for (index, column) in table.column_iter_mut().enumerate() {
        let is_numeric = rows.iter().filter_map(|row| row.get(index)).all(is_number);
        column.set_padding((if index == 0 { 0 } else { 2 }, 0));
        column.set_cell_alignment(if is_numeric { CellAlignment::Right } else { CellAlignment::Left });
    }
    table.trim_fmt()
}

fn is_number(cell: &Text) -> bool {
    match cell {
        Text::Plain(text) => ["", "NULL"].contains(&text.as_str()) || text.parse::<f64>().is_ok(),
        other => other.is_empty() || matches!(other, Text::Number(_) | Text::Minutes { .. } | Text::Decimal { .. }),
    }
}

/// Without control characters, which would break the row or drive the terminal.
fn on_one_line(text: &str) -> String {
    let shown = text.chars().take(MAX_CELL_CHARS).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(text.chars().nth(MAX_CELL_CHARS).map(|_| '…')).collect()
}

/// A spreadsheet runs a cell that starts like a formula; after an apostrophe it is text. So that a spreadsheet which
/// splits on semicolons or tabs is as safe, the same holds after each of those.
pub fn as_spreadsheet_text(cell: &str) -> String {
    cell.split_inclusive(PARTS).flat_map(|part| [if is_like_a_formula(part) { "'" } else { "" }, part]).collect()
}

/// Undoes [`as_spreadsheet_text`].
pub fn from_spreadsheet_text(cell: &str) -> String {
    let parts = cell.split_inclusive(PARTS);
    parts.map(|part| part.strip_prefix('\'').filter(|rest| is_like_a_formula(rest)).unwrap_or(part)).collect()
}

const PARTS: [char; 3] = [';', '\t', '\n'];

fn is_like_a_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '"', '\r']).starts_with(['=', '+', '-', '@'])
}
