//! What a load, or a change of the rules, does to the monthly figures.

use std::collections::BTreeMap;

use ponto_attendance::Month;
use ponto_governance::{AGGREGATES, Value};
use ponto_sql::Aggregates;
use ponto_text::{Text, cells, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The table's first columns say which row it is, and the others are figures.
const KEY_COLUMNS: usize = 2;

/// A row's figures by column; nothing, for a row that is not there.
type Figures = Option<BTreeMap<String, i64>>;

#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct ChangedRow {
    equipe: String,
    mes: String,
    antes: Figures,
    depois: Figures,
}

impl ChangedRow {
    /// Before and after.
    pub(crate) fn figure(&self, column: &str) -> [i64; 2] {
        [&self.antes, &self.depois]
            .map(|side| side.as_ref().and_then(|figures| figures.get(column).copied()).unwrap_or(0))
    }
}

pub(crate) fn changed_rows(before: &Aggregates, after: &Aggregates) -> Vec<ChangedRow> {
    let mut rows: BTreeMap<(String, String), [Figures; 2]> = BTreeMap::new();
    for (side, aggregates) in [before, after].into_iter().enumerate() {
        for row in &aggregates.rows {
            let [Value::Text(team), Value::Text(month), ..] = &row[..] else { continue };
            let figures = AGGREGATES.columns.iter().zip(row).filter_map(|(column, cell)| match cell {
                Value::Int(figure) => Some((column.name.to_owned(), *figure)),
                _ => None,
            });
            rows.entry((team.clone(), month.clone())).or_default()[side] = Some(figures.collect());
        }
    }
    let changed = rows.into_iter().filter(|(_, [before, after])| before != after);
    changed.map(|((equipe, mes), [antes, depois])| ChangedRow { equipe, mes, antes, depois }).collect()
}

pub(crate) fn describe(rows: &[ChangedRow]) -> Text {
    if rows.is_empty() {
        return text!(load_changes_nothing);
    }
    let cells = |row: &ChangedRow| {
        let figures = AGGREGATES.columns[KEY_COLUMNS..].iter().map(|column| {
            let shown = |figure: i64| match i32::try_from(figure) {
                Ok(minutes) if column.name.ends_with("_minutos") => Text::minutes(minutes),
                _ => figure.into(),
            };
            match row.figure(column.name) {
                [before, after] if before == after => shown(before),
                both => Text::join(" → ", both.map(shown)),
            }
        });
        let month = row.mes.parse::<Month>().map_or_else(|_| Text::from(&row.mes), Text::from);
        cells![&row.equipe, month].into_iter().chain(figures).collect()
    };
    Text::table(AGGREGATES.columns.iter().map(|column| column.name), rows.iter().map(cells))
}
