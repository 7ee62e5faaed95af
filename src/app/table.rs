//! Tables in plain text, which read well on a terminal and to a model.

use comfy_table::{CellAlignment, LineStyle, Table, presets};

/// Past this a cell is cut, as every row is padded to the longest. The typed fields keep it whole.
const MAX_CELL_CHARS: usize = 500;

/// A column of numbers is aligned to the right.
pub(crate) fn table(header: &[impl AsRef<str>], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = rows.into_iter().map(|row| row.iter().map(|text| cell(text)).collect()).collect();
    let is_number = |text: &String| ["", "NULL"].contains(&text.as_str()) || text.parse::<f64>().is_ok();
    let numeric: Vec<bool> = (0..header.len()).map(|place| rows.iter().all(|row| is_number(&row[place]))).collect();

    let mut table = Table::new();
    table.load_style(presets::NOTHING.header_separator(LineStyle::none().fill('─')));
    table.set_header(header.iter().map(|name| cell(name.as_ref()))).add_rows(rows);
    for (place, column) in table.column_iter_mut().enumerate() {
        column.set_padding((if place == 0 { 0 } else { 2 }, 0));
        column.set_cell_alignment(if numeric[place] { CellAlignment::Right } else { CellAlignment::Left });
    }
    table.trim_fmt()
}

/// Without control characters, which would break the row or drive the terminal.
fn cell(text: &str) -> String {
    let shown = text.chars().take(MAX_CELL_CHARS).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(text.chars().nth(MAX_CELL_CHARS).map(|_| '…')).collect()
}
