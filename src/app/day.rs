//! A day, as results show one.

use chrono::NaiveDate;
use ponto_attendance::{Figures, Punch, Situation, Slot, Timesheet};
use ponto_sql::Period;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Serialize, JsonSchema)]
pub(super) struct DayResult {
    pub(super) data: NaiveDate,
    /// The punches that count, as HH:MM in order. A time earlier than the one before it is on the next day.
    batidas: Vec<String>,
    pub(super) situacao: Situation,
    /// A scheduled punch is missing.
    batida_incompleta: bool,
    #[serde(flatten)]
    minutes: Minutes,
    /// The punches as imported, before any correction.
    batidas_originais: Vec<String>,
    /// The ids of the requests that corrected it.
    pub(super) ajustes: Vec<i64>,
    /// A later file changed the day after it was corrected. The corrections still count; approving another settles it.
    pub(super) conflito: bool,
    #[serde(skip)]
    pub(super) figures: Figures,
    /// The punches that count, and the imported ones, with a gap where one is missing.
    #[serde(skip)]
    shown: [String; 2],
}

#[derive(Clone, Serialize, JsonSchema)]
pub(super) struct Minutes {
    atraso_minutos: i32,
    hora_extra_minutos: i32,
    hora_extra_feriado_minutos: i32,
    trabalhado_minutos: i32,
    previsto_minutos: i32,
    devido_minutos: i32,
    noturno_minutos: i32,
    intervalo_faltante_minutos: i32,
    descanso_faltante_minutos: i32,
}

impl From<Figures> for Minutes {
    fn from(figures: Figures) -> Self {
        Self {
            atraso_minutos: figures.late,
            hora_extra_minutos: figures.overtime,
            trabalhado_minutos: figures.worked,
            previsto_minutos: figures.scheduled,
            devido_minutos: figures.owed,
            hora_extra_feriado_minutos: figures.holiday_overtime,
            noturno_minutos: figures.night,
            intervalo_faltante_minutos: figures.missing_break,
            descanso_faltante_minutos: figures.missing_rest,
        }
    }
}

impl DayResult {
    /// The headings of [`Self::cells`].
    pub(super) const HEADINGS: [&str; 6] = ["batidas", "situacao", "atraso", "hora_extra", "trabalhado", "devido"];

    pub(super) fn new(sheet: &Timesheet, date: NaiveDate, collected: &[Period]) -> Self {
        let (situacao, figures) = sheet.situation(date, collected.iter().any(|period| period.contains(&date)));
        let (punches, imported) = (sheet.punches(date), sheet.day(date).map_or(&[][..], |day| &day.punches));
        Self {
            data: date,
            batidas: times(&punches),
            situacao,
            batida_incompleta: figures.incomplete > 0,
            minutes: figures.into(),
            batidas_originais: times(imported),
            ajustes: sheet.corrections_of(date).map(|correction| correction.adjustment).collect(),
            conflito: sheet.has_conflict(date),
            figures,
            shown: [show(&punches), show(imported)],
        }
    }

    pub(super) fn counted(&self) -> &str {
        or_none(&self.shown[0])
    }

    pub(super) fn imported(&self) -> &str {
        or_none(&self.shown[1])
    }

    /// A row of a table, after its label. `zero` is what stands for no minutes.
    pub(super) fn cells(&self, label: String, zero: &str) -> Vec<String> {
        let situation = if self.batida_incompleta { "incompleta" } else { self.situacao.name() };
        [label, self.shown[0].clone(), situation.to_owned()]
            .into_iter()
            .chain(minute_cells(self.figures, zero))
            .collect()
    }
}

pub(super) fn minute_cells(figures: Figures, zero: &str) -> [String; 4] {
    [figures.late, figures.overtime, figures.worked, figures.owed]
        .map(|minutes| if minutes == 0 { zero.to_owned() } else { minutes.to_string() })
}

fn or_none(punches: &str) -> &str {
    if punches.is_empty() { "none" } else { punches }
}

fn times(punches: &[Punch]) -> Vec<String> {
    punches.iter().map(|punch| punch.time.to_string()).collect()
}

/// Marked punches keep their places, so that a gap shows which one is missing.
fn show(punches: &[Punch]) -> String {
    let time_of = |slot| {
        punches.iter().find(|punch| punch.slot == Some(slot)).map_or("--:--".to_owned(), |punch| punch.time.to_string())
    };
    match !punches.is_empty() && punches.iter().all(|punch| punch.slot.is_some()) {
        true => Slot::ALL.map(time_of).join(" "),
        false => times(punches).join(" "),
    }
}
