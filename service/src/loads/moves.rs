//! The figures that a mending moves.

use std::collections::BTreeMap;

use ponto_attendance::Month;
use ponto_sql::{MonthSums, PersonSettled};
use ponto_text::{Text, cells, text};
use schemars::JsonSchema;
use serde::Serialize;

const PEOPLE_LISTED: usize = 20;

/// Each column of the table: its heading, and whether it is in minutes.
const COLUMNS: [(&str, bool); 10] = [
    ("dias_trabalhados", false),
    ("faltas", false),
    ("dias_afastado", false),
    ("dias_sem_dados", false),
    ("batidas_incompletas", false),
    ("trabalhado_minutos", true),
    ("hora_extra_minutos", true),
    ("atraso_minutos", true),
    ("devido_minutos", true),
    ("banco_saldo_minutos", true),
];

fn figures(sums: &MonthSums) -> [i64; COLUMNS.len()] {
    let (MonthSums { worked_days, absences, days_of_leave, days_lacking_data, bank, .. }, it) = (*sums, sums.figures);
    [
        worked_days,
        absences,
        days_of_leave,
        days_lacking_data,
        it.incomplete,
        it.worked,
        it.overtime,
        it.late,
        it.owed,
        bank,
    ]
    .map(i64::from)
}

#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct Moves {
    /// Each calendar month in which a figure moves, summed over the people whose figures do.
    meses: Vec<MonthMove>,
    /// The first of those people.
    colaboradores: Vec<Named>,
    total_colaboradores: usize,
}

#[derive(Serialize, JsonSchema)]
struct Named {
    id: String,
    nome: String,
}

#[derive(Serialize, JsonSchema)]
struct MonthMove {
    mes: String,
    #[serde(skip)]
    month: Month,
    colaboradores: usize,
    antes: BTreeMap<&'static str, i64>,
    depois: BTreeMap<&'static str, i64>,
}

impl Moves {
    pub(crate) fn of(people: &[PersonSettled]) -> Self {
        let mut months: BTreeMap<Month, (usize, [[i64; COLUMNS.len()]; 2])> = BTreeMap::new();
        for (month, sides) in people.iter().flat_map(|person| &person.moves) {
            let (count, sums) = months.entry(*month).or_default();
            *count += 1;
            sums.as_flattened_mut()
                .iter_mut()
                .zip(sides.iter().flat_map(figures))
                .for_each(|(sum, figure)| *sum += figure);
        }
        let month_move = |(month, (colaboradores, sums)): (Month, (usize, [[i64; COLUMNS.len()]; 2]))| {
            let [antes, depois] = sums.map(|side| COLUMNS.iter().map(|(name, _)| *name).zip(side).collect());
            MonthMove { mes: month.to_string(), month, colaboradores, antes, depois }
        };
        let moved = || people.iter().filter(|person| !person.moves.is_empty());
        Self {
            meses: months.into_iter().map(month_move).collect(),
            colaboradores: moved()
                .take(PEOPLE_LISTED)
                .map(|it| Named { id: it.id.clone(), nome: it.name.clone() })
                .collect(),
            total_colaboradores: moved().count(),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.meses.is_empty()
    }

    /// A table with only the columns that move.
    pub(crate) fn describe(&self) -> Text {
        if self.is_empty() {
            return text!(mending_moves_nothing);
        }
        let moves = |(name, _): &&(&str, bool)| self.meses.iter().any(|month| month.antes[name] != month.depois[name]);
        let columns: Vec<_> = COLUMNS.iter().filter(moves).collect();
        let row = |month: &MonthMove| {
            let cell = |&&(name, is_minutes): &&(&str, bool)| {
                let shown = |figure: i64| {
                    i32::try_from(figure).ok().filter(|_| is_minutes).map_or(figure.into(), Text::minutes)
                };
                match [month.antes[name], month.depois[name]] {
                    [before, after] if before == after => shown(before),
                    both => Text::join(" → ", both.map(shown)),
                }
            };
            cells![month.month, month.colaboradores].into_iter().chain(columns.iter().map(cell)).collect()
        };
        let headings = ["mes", "colaboradores"]
            .into_iter()
            .chain(columns.iter().map(|(name, _)| name.trim_end_matches("_minutos")));
        let names = self.colaboradores.iter().map(|it| Text::from(&it.nome));
        let names = Text::join(", ", names.chain((self.total_colaboradores > PEOPLE_LISTED).then(|| "…".into())));
        Text::lines([
            text!(mending_moves, count = self.total_colaboradores, names),
            Text::table(headings, self.meses.iter().map(row)),
        ])
    }
}
