//! Monthly totals: by person, and from those by team.

use std::collections::BTreeMap;

use ponto_attendance::{Month, Person, PersonKey};
use ponto_governance::{AGGREGATES, Type, Value};
use ponto_text::{Code, Error, quoted, text};
use rusqlite::params;
use serde::Serialize;

use super::{Reader, Result, Writer, cached, packing::month_number};
use crate::Aggregates;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Sums {
    pub atraso_minutos: i64,
    pub hora_extra_minutos: i64,
    pub batidas_incompletas: i64,
}

/// For each month in which a person has a punch.
pub type PersonMonths = BTreeMap<(Month, PersonKey), Sums>;

impl Reader<'_> {
    /// The teams in which somebody has a punch.
    pub fn teams(&self) -> Result<Vec<String>> {
        self.rows("SELECT DISTINCT equipe FROM agregados_mensais ORDER BY equipe", [], |row| row.get(0))
    }

    /// The months in which somebody has a punch.
    pub(super) fn months(&self) -> Result<&Vec<Month>> {
        let sql = "SELECT DISTINCT substr(mes, 1, 4) * 12 + substr(mes, 6) - 1 FROM agregados_mensais ORDER BY 1";
        cached(&self.months, || self.rows(sql, [], |row| row.get(0).map(Month)))
    }

    /// [`Aggregates::revision`], without reading the rows.
    pub fn revision(&self) -> Result<String> {
        self.value("SELECT revision FROM store", [])
    }

    pub fn aggregates(&self) -> Result<Aggregates> {
        self.read_aggregates("SELECT * FROM agregados_mensais ORDER BY equipe, mes", [])
    }

    /// For a warehouse, which must not be given what is damaged.
    pub fn checked_aggregates(&self) -> Result<Aggregates> {
        let aggregates = self.aggregates()?;
        if aggregates.revision() != self.revision()? {
            self.months()?.iter().try_for_each(|month| self.check_totals(*month))?;
        }
        Ok(aggregates)
    }

    /// A month's totals are kept twice, by person and by team, so damage to either shows.
    pub(super) fn check_totals(&self, month: Month) -> Result<()> {
        let (sql, code) = (include_str!("../../queries/differing_teams.sql"), month.to_string());
        let Some(team) = self.rows(sql, params![month_number(month), code], |row| row.get::<_, String>(0))?.pop()
        else {
            return Ok(());
        };
        let message = text!(store_totals_damaged, month = code, team = quoted(&team));
        Err(Error::new(Code::StoreFailed, message, text!(store_restore)).into())
    }

    /// As if the company held only these people.
    pub fn aggregates_of(&self, people: &[&Person]) -> Result<Aggregates> {
        let keys = people.iter().map(|person| person.key.0.to_string()).collect::<Vec<_>>().join(",");
        self.read_aggregates(include_str!("../../queries/aggregates_of.sql"), [format!("[{keys}]")])
    }

    pub fn person_months(&self) -> Result<PersonMonths> {
        let sql = "SELECT month / 100 * 12 + month % 100 - 1, person, sum(late), sum(overtime), sum(incomplete) \
            FROM person_months GROUP BY month, person";
        let rows = self.rows(sql, [], |row| {
            let (month, person, atraso_minutos, hora_extra_minutos, batidas_incompletas) = row.try_into()?;
            Ok(((Month(month), PersonKey(person)), Sums { atraso_minutos, hora_extra_minutos, batidas_incompletas }))
        })?;
        Ok(rows.into_iter().collect())
    }

    fn read_aggregates(&self, sql: &str, params: impl rusqlite::Params) -> Result<Aggregates> {
        let rows = self.rows(sql, params, |row| {
            let cells = AGGREGATES.columns.iter().map(|column| match column.ty {
                Type::Text => row.get(column.name).map(Value::Text),
                _ => row.get(column.name).map(Value::Int),
            });
            cells.collect()
        })?;
        Ok(Aggregates { rows })
    }
}

impl Writer<'_> {
    /// Sums a month by team again.
    pub(super) fn total_month(&self, month: Month) -> Result<()> {
        self.execute("DELETE FROM agregados_mensais WHERE mes = ?", [month.to_string()])?;
        self.execute(include_str!("../../queries/total_month.sql"), params![month_number(month), month.to_string()])
            .map(drop)
    }

    pub(super) fn note_new_totals(&mut self) -> Result<()> {
        self.reader.months.take();
        self.execute("UPDATE store SET revision = ?", [self.aggregates()?.revision()]).map(drop)
    }
}
