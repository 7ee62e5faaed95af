//! A staff list's plain "Gestor" column, whose cells may be ids, e-mails or names.

use std::collections::{BTreeSet, HashMap};

use ponto_attendance::{StaffRow, fold};
use ponto_sql::Records;

use super::cells;

/// Sets each row's manager from its cell, and gives the ids of those whose cell is not exactly one person's. If that is half of
/// the cells or more, the column means something else: nothing is set.
pub(super) fn set_managers(rows: &mut [(String, StaffRow)], cells: &[String], known: &Records) -> Option<Vec<String>> {
    let stored = known.people.iter().filter_map(|(id, person)| Some((id, person.staff_rows.last()?)));
    let mut holders: HashMap<String, BTreeSet<String>> = HashMap::new();
    for (id, row) in stored.chain(rows.iter().map(|(id, row)| (id, row))) {
        for words in [id, &row.name].into_iter().chain(&row.email) {
            holders.entry(fold(words)).or_default().insert(id.clone());
        }
    }
    let holder = |cell: &String| holders.get(&fold(cells::id(cell))).filter(|ids| ids.len() == 1)?.first().cloned();
    let is_unknown = |cell: &String| !cell.is_empty() && holder(cell).is_none();
    let unknown: Vec<String> =
        rows.iter().zip(cells).filter(|(_, cell)| is_unknown(cell)).map(|((id, _), _)| id.clone()).collect();
    if unknown.len() * 2 >= cells.iter().filter(|cell| !cell.is_empty()).count() {
        return None;
    }
    rows.iter_mut().zip(cells).for_each(|((_, row), cell)| row.manager_id = holder(cell));
    Some(unknown)
}
