//! What a roster that has just been loaded asks of people, beyond the week's limits.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;
use ponto_attendance::{Breach, Limit, Person};
use schemars::JsonSchema;
use serde::Serialize;

/// By id, the dates that a load's rosters have.
pub type Rostered = HashMap<String, BTreeSet<NaiveDate>>;

#[derive(Debug, Serialize, JsonSchema)]
pub struct RosterBreach {
    pub tipo: Limit,
    pub colaborador_id: String,
    pub nome: String,
    /// For limite_semanal, the week's Monday.
    pub data: NaiveDate,
    /// Too many in the week, or too few of rest since the day before.
    pub minutos: i32,
}

/// By kind, and then by date.
pub fn breaches(people: &[Person], rostered: &Rostered) -> Vec<RosterBreach> {
    let mut all = Vec::new();
    for (person, dates) in people.iter().filter_map(|person| Some((person, rostered.get(&person.id)?))) {
        all.extend(person.planned_breaches(dates).into_iter().map(|Breach { limit, date, minutes }| RosterBreach {
            tipo: limit,
            colaborador_id: person.id.clone(),
            nome: person.latest().name.clone(),
            data: date,
            minutos: minutes,
        }));
    }
    all.sort_by_key(|breach| (breach.tipo, breach.data));
    all
}
