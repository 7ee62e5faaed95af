//! Recognises a roster that is a grid: a row for each person, and a column for each day.

use super::{
    FileKind, Mapping,
    header::{GRID, Header},
    records::{Dialect, SEPARATORS},
    table::{LAST_HEADER_LINE, Table, as_strings},
};
use crate::notation::day_columns;

/// It is read as a table with no header, as a sheet may have one for each week or month, and the titles above them matter.
/// Where another header was found, on `last_line`, the rows under it are data, whatever dates they have.
pub(super) fn find(head: &[u8], line_end: u8, last_line: Option<u32>) -> Option<Header> {
    let lengths = head
        .split_inclusive(|byte| *byte == line_end)
        .map(<[u8]>::len)
        .take(last_line.map_or(LAST_HEADER_LINE, |line| line + 1) as usize);
    let starts = lengths.scan(0, |next, length| Some(std::mem::replace(next, *next + length)));
    let ways = starts.flat_map(|start| SEPARATORS.map(|separator| (start, Dialect { separator, line_end })));
    let (dialect, width) = ways.into_iter().find_map(|(start, dialect)| {
        let cells = as_strings(&dialect.cells(&head[start..])?.0);
        // Two dates may be a title's period, and those after an id may be somebody's leave.
        let is_an_id = !cells[0].is_empty() && cells[0].bytes().all(|byte| byte.is_ascii_digit());
        let is_a_header = !is_an_id
            && day_columns(&cells).is_some_and(|days| {
                days.ok().is_none_or(|days| days.len() > 2 || (start == 0 && last_line <= Some(1)))
            });
        is_a_header.then_some((dialect, cells.len()))
    })?;
    let table = Table::new(dialect, vec![String::new(); width], Vec::new());
    Some(Header { kind: FileKind::Escalas, table, columns: vec![(GRID, 0)], mapping: Mapping::default() })
}
