//! A day, and a sum of days, as results show them.

use chrono::NaiveDate;
use ponto_attendance::{Day, Figures, Punch, Situation, Slot};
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
    /// Each figure that is not 0, explained in a line.
    pub(super) explicacao: Vec<String>,
    /// The punches as imported, before any correction, with those that only repeat another.
    batidas_originais: Vec<String>,
    /// The ids of the requests that corrected it.
    pub(super) ajustes: Vec<i64>,
    /// A later file changed the day after it was corrected. The corrections still count; approving another settles it.
    pub(super) conflito: bool,
    /// It is in a closed month, and is as it was when that was closed.
    fechado: bool,
    /// It is closed, and would change if its month were reopened.
    pub(super) retido: bool,
    #[serde(skip)]
    figures: Figures,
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
    /// The part of the overtime that is past the daily cap.
    acima_do_limite_minutos: i32,
    /// Scheduled and not worked, but excused.
    abonado_minutos: i32,
}

#[derive(Clone, Serialize, JsonSchema)]
pub(super) struct Totals {
    pub(super) dias_trabalhados: usize,
    pub(super) faltas: usize,
    dias_afastado: usize,
    batidas_incompletas: i32,
    #[serde(flatten)]
    minutes: Minutes,
    /// The night minutes times 8/7: the legal night hour is shorter than the clock's.
    noturno_reduzido_minutos: i32,
    #[serde(skip)]
    pub(super) figures: Figures,
}

impl Totals {
    pub(super) fn of(days: &[Day]) -> Self {
        let figures: Figures = days.iter().map(|day| day.figures).sum();
        let count = |situation| days.iter().filter(|day| day.situation == situation).count();
        Self {
            dias_trabalhados: count(Situation::Trabalhado),
            faltas: count(Situation::Falta),
            dias_afastado: count(Situation::Afastado),
            batidas_incompletas: figures.incomplete,
            minutes: figures.into(),
            noturno_reduzido_minutos: figures.legal_night(),
            figures,
        }
    }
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
            acima_do_limite_minutos: figures.over_cap,
            abonado_minutos: figures.excused,
        }
    }
}

impl From<Day> for DayResult {
    fn from(day: Day) -> Self {
        let is_incomplete = day.figures.incomplete > 0;
        Self {
            data: day.date,
            batidas: times(&day.punches),
            situacao: day.situation,
            batida_incompleta: is_incomplete,
            minutes: day.figures.into(),
            explicacao: day.explanation,
            batidas_originais: times(&day.imported),
            ajustes: day.adjustments,
            conflito: day.has_conflict,
            fechado: day.is_closed,
            retido: day.is_held,
            figures: day.figures,
            shown: [
                if is_incomplete { show(&day.punches) } else { times(&day.punches).join(" ") },
                show(&day.imported),
            ],
        }
    }
}

impl DayResult {
    /// The headings of [`Self::cells`].
    pub(super) const HEADINGS: [&str; 6] = ["batidas", "situacao", "atraso", "hora_extra", "trabalhado", "devido"];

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
    match (1..Slot::ALL.len()).contains(&punches.len())
        && punches.is_sorted_by(|a, b| a.slot < b.slot)
        && punches.iter().all(|punch| punch.slot.is_some())
    {
        true => Slot::ALL.map(time_of).join(" "),
        false => times(punches).join(" "),
    }
}
