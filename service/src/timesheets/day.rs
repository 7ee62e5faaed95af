//! A day, as results show one.

use chrono::NaiveDate;
use ponto_attendance::{Day, Figures, LeaveKind, Punch, Situation, Slot};
use ponto_payroll::Minutes;
use ponto_text::{Text, cells, text};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Serialize, JsonSchema)]
pub(crate) struct DayResult {
    pub(crate) data: NaiveDate,
    /// The punches that count, as HH:MM in order. A time earlier than the one before it is on the next day.
    pub(crate) batidas: Vec<String>,
    pub(crate) situacao: Situation,
    /// The leave that takes the whole day.
    tipo_afastamento: Option<LeaveKind>,
    /// A scheduled punch is missing.
    batida_incompleta: bool,
    #[serde(flatten)]
    pub(super) minutes: Minutes,
    /// Each figure that is not 0, explained in a line.
    pub(crate) explicacao: Vec<Text>,
    /// The punches as imported, before any correction, with those that only repeat another.
    batidas_originais: Vec<String>,
    /// The ids of the requests that corrected it.
    pub(crate) ajustes: Vec<i64>,
    /// A later file changed the day after it was corrected. The corrections still count; approving another settles it.
    pub(crate) conflito: bool,
    /// It is in a closed month, and is as it was when that was closed.
    fechado: bool,
    /// It is closed, and would change if its month were reopened.
    pub(crate) retido: bool,
    /// The punches that count, and the imported ones, with a gap where one is missing.
    #[serde(skip)]
    shown: [String; 2],
}

impl From<Day> for DayResult {
    fn from(day: Day) -> Self {
        let is_incomplete = day.figures.incomplete > 0;
        Self {
            data: day.date,
            batidas: times(&day.punches),
            situacao: day.situation,
            tipo_afastamento: day.leave,
            batida_incompleta: is_incomplete,
            minutes: Minutes(day.figures),
            explicacao: day.explanation,
            batidas_originais: times(&day.imported),
            ajustes: day.adjustments,
            conflito: day.has_conflict,
            fechado: day.is_closed,
            retido: day.is_held,
            shown: [
                if is_incomplete { show(&day.punches) } else { times(&day.punches).join(" ") },
                show(&day.imported),
            ],
        }
    }
}

impl DayResult {
    /// The headings of [`Self::cells`].
    pub(crate) const HEADINGS: [&str; 6] = ["batidas", "situacao", "atraso", "hora_extra", "trabalhado", "devido"];

    pub(crate) fn counted(&self) -> Text {
        or_none(&self.shown[0])
    }

    pub(crate) fn imported(&self) -> Text {
        or_none(&self.shown[1])
    }

    /// A row of a table, after its label.
    pub(crate) fn cells(&self, label: Text, shows_zero: bool) -> Vec<Text> {
        let situation = match self.tipo_afastamento {
            _ if self.batida_incompleta => "incompleta",
            Some(kind) if self.situacao == Situation::Afastado => kind.name(),
            _ => self.situacao.name(),
        };
        cells![label, &self.shown[0], situation].into_iter().chain(minute_cells(self.minutes.0, shows_zero)).collect()
    }
}

pub(super) fn minute_cells(figures: Figures, shows_zero: bool) -> [Text; 4] {
    [figures.late, figures.overtime, figures.worked, figures.owed]
        .map(|minutes| if minutes != 0 || shows_zero { Text::minutes(minutes) } else { Text::default() })
}

fn or_none(punches: &str) -> Text {
    if punches.is_empty() { text!(day_has_no_punch) } else { punches.into() }
}

fn times(punches: &[Punch]) -> Vec<String> {
    punches.iter().map(|punch| punch.time.to_string()).collect()
}

/// Marked punches keep their places, so that a gap shows which one is missing.
fn show(punches: &[Punch]) -> String {
    let time_of = |slot| {
        punches.iter().find(|punch| punch.slot == Some(slot)).map_or("--:--".to_owned(), |punch| punch.time.to_string())
    };
    match (1..Slot::ALL.len()).contains(&punches.len())
        && punches.is_sorted_by(|a, b| a.slot < b.slot)
        && punches.iter().all(|punch| punch.slot.is_some())
    {
        true => Slot::ALL.map(time_of).join(" "),
        false => times(punches).join(" "),
    }
}
