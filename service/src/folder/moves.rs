//! What a change of the rules did to the monthly figures.

use std::{collections::BTreeSet, sync::Arc};

use ponto_attendance::{Period, Person, Rules};
use ponto_sql::{Sums, Writer};
use ponto_text::Result;
use serde::Serialize;

use crate::changes::{ChangedRow, changed_rows};

/// An audit entry is read whole, so a large company's lists only those that moved most.
const MOST_LISTED: usize = 1000;

#[derive(Serialize)]
pub(super) struct Moves {
    equipes: Vec<ChangedRow>,
    /// Largest first.
    colaboradores: Vec<Move>,
    /// How many people's months moved.
    total_movidos: usize,
}

#[derive(Serialize)]
struct Move {
    colaborador_id: String,
    mes: String,
    antes: Sums,
    depois: Sums,
}

impl Move {
    fn minutes(&self) -> i64 {
        let (before, after) = (self.antes, self.depois);
        (after.hora_extra_minutos - before.hora_extra_minutos).abs()
            + (after.atraso_minutos - before.atraso_minutos).abs()
    }
}

impl Moves {
    /// `people` are everyone, in order of key.
    pub(super) fn of_measuring_again(
        writer: &mut Writer,
        rules: &Arc<Rules>,
        people: &[Person],
        dates: &Period,
    ) -> Result<Self> {
        let (teams_before, before) = (writer.aggregates()?, writer.person_months()?);
        writer.measure_again(None, rules, dates)?;
        let after = writer.person_months()?;

        let mut moves = Vec::new();
        for key @ (month, person) in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
            let [antes, depois] = [&before, &after].map(|sums| sums.get(key).copied().unwrap_or_default());
            if let (true, Ok(place)) = (antes != depois, people.binary_search_by_key(person, |it| it.key)) {
                moves.push(Move { colaborador_id: people[place].id.clone(), mes: month.to_string(), antes, depois });
            }
        }
        let total_movidos = moves.len();
        moves.sort_by_key(|it| std::cmp::Reverse(it.minutes()));
        moves.truncate(MOST_LISTED);
        Ok(Self { equipes: changed_rows(&teams_before, &writer.aggregates()?), colaboradores: moves, total_movidos })
    }
}
