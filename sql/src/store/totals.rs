//! Monthly totals: by person, and from those by team.

use std::collections::{BTreeMap, BTreeSet};

use ponto_attendance::{Month, Person, PersonKey, TeamTotals};
use ponto_governance::{AGGREGATES, Type, Value};
use rusqlite::params;
use serde::Serialize;

use super::{Reader, Result, Writer};
use crate::Aggregates;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Sums {
    pub atraso_minutos: i64,
    pub hora_extra_minutos: i64,
    pub batidas_incompletas: i64,
}

/// For each month in which a person has a punch.
pub type PersonMonths = BTreeMap<(Month, PersonKey), Sums>;

/// YYYYMM.
pub(super) fn month_number(month: Month) -> i64 {
    i64::from(month.0 / 12 * 100 + month.0 % 12 + 1)
}

impl Reader<'_> {
    /// The teams in which somebody has a punch.
    pub fn teams(&self) -> Result<Vec<String>> {
        self.rows("SELECT DISTINCT equipe FROM agregados_mensais ORDER BY equipe", [], |row| row.get(0))
    }

    /// The months in which somebody has a punch.
    pub(super) fn months(&self) -> Result<Vec<Month>> {
        let sql = "SELECT DISTINCT substr(mes, 1, 4) * 12 + substr(mes, 6) - 1 FROM agregados_mensais ORDER BY 1";
        self.rows(sql, [], |row| row.get(0).map(Month))
    }

    /// [`Aggregates::revision`], without reading the rows.
    pub fn revision(&self) -> Result<String> {
        self.value("SELECT revision FROM store", [])
    }

    pub fn aggregates(&self) -> Result<Aggregates> {
        self.read_aggregates("SELECT * FROM agregados_mensais ORDER BY equipe, mes", [])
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
    /// Totals these people's months again, after a change to them or to the rules.
    pub fn measure_again<'p>(&mut self, people: impl Iterator<Item = &'p Person> + Clone) -> Result<()> {
        // Another schedule may move a punch into a month that had none.
        let months: BTreeSet<Month> = self
            .months()?
            .into_iter()
            .chain(self.changed_months.clone())
            .flat_map(|it| Month(it.0 - 1).through(Month(it.0 + 1)))
            .collect();
        months
            .into_iter()
            .try_for_each(|month| people.clone().try_for_each(|person| self.revise(person, month, |_| ())))
    }

    pub(super) fn put_totals(&mut self, person: PersonKey, of: Month, totals: Vec<TeamTotals>) -> Result<()> {
        let (month, person) = (month_number(of), person.0);
        let had_some =
            self.execute("DELETE FROM person_months WHERE month = ? AND person = ?", params![month, person])?;
        self.changed_months.extend((had_some || !totals.is_empty()).then_some(of));
        for TeamTotals { team, figures } in totals {
            let row = params![month, person, team, figures.late, figures.overtime, figures.incomplete];
            self.execute("INSERT INTO person_months VALUES (?, ?, ?, ?, ?, ?)", row)?;
        }
        Ok(())
    }

    /// The revision with this transaction's changes so far.
    pub fn new_revision(&mut self) -> Result<String> {
        self.total_changed_months()?;
        self.revision()
    }

    pub(super) fn total_changed_months(&mut self) -> Result<()> {
        if self.changed_months.is_empty() {
            return Ok(());
        }
        for month in &std::mem::take(&mut self.changed_months) {
            self.execute("DELETE FROM agregados_mensais WHERE mes = ?", [month.to_string()])?;
            self.execute(
                include_str!("../../queries/total_month.sql"),
                params![month_number(*month), month.to_string()],
            )?;
        }
        self.execute("UPDATE store SET revision = ?", [self.aggregates()?.revision()]).map(drop)
    }
}
