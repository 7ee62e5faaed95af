//! What a load would do to the monthly figures.

use std::collections::BTreeMap;

use ponto_governance::{AGGREGATES, Value};
use ponto_sql::Aggregates;
use schemars::JsonSchema;
use serde::Serialize;

use super::table::table;

/// The table's first columns say which row it is, and the others are figures.
const KEY_COLUMNS: usize = 2;

/// A row's figures by column; nothing, for a row that is not there.
type Figures = Option<BTreeMap<&'static str, i64>>;

#[derive(Serialize, JsonSchema)]
pub(super) struct ChangedRow {
    equipe: String,
    mes: String,
    antes: Figures,
    depois: Figures,
}

pub(super) fn changed_rows(before: &Aggregates, after: &Aggregates) -> Vec<ChangedRow> {
    let mut rows: BTreeMap<(String, String), [Figures; 2]> = BTreeMap::new();
    for (side, aggregates) in [before, after].into_iter().enumerate() {
        for row in &aggregates.rows {
            let [Value::Text(team), Value::Text(month), ..] = &row[..] else { continue };
            let figures = AGGREGATES.columns.iter().zip(row).filter_map(|(column, cell)| match cell {
                Value::Int(figure) => Some((column.name, *figure)),
                _ => None,
            });
            rows.entry((team.clone(), month.clone())).or_default()[side] = Some(figures.collect());
        }
    }
    let changed = rows.into_iter().filter(|(_, [before, after])| before != after);
    changed.map(|((equipe, mes), [antes, depois])| ChangedRow { equipe, mes, antes, depois }).collect()
}

pub(super) fn describe(rows: &[ChangedRow]) -> String {
    if rows.is_empty() {
        return "No monthly figure would change.".to_owned();
    }
    let cells = |row: &ChangedRow| {
        let figures = AGGREGATES.columns[KEY_COLUMNS..].iter().map(|column| {
            let figure =
                |side: &Figures| side.as_ref().and_then(|figures| figures.get(column.name).copied()).unwrap_or(0);
            match (figure(&row.antes), figure(&row.depois)) {
                (before, after) if before == after => before.to_string(),
                (before, after) => format!("{before} → {after}"),
            }
        });
        [row.equipe.clone(), row.mes.clone()].into_iter().chain(figures).collect()
    };
    table(&AGGREGATES.columns.iter().map(|column| column.name).collect::<Vec<_>>(), rows.iter().map(cells))
}
