//! Figures under their public names, which results and payroll's files share.

use std::borrow::Cow;

use ponto_attendance::{Day, FIGURES, Figures, Movements, Situation};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

/// A field for each row of [`FIGURES`].
#[derive(Clone, Copy)]
pub struct Minutes(pub Figures);

impl Serialize for Minutes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(FIGURES.iter().map(|figure| (figure.name, (figure.of)(&self.0))))
    }
}

impl JsonSchema for Minutes {
    fn schema_name() -> Cow<'static, str> {
        "Minutes".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let properties: Map<_, _> =
            FIGURES.iter().map(|figure| (figure.name.to_owned(), Value::from(i32::json_schema(generator)))).collect();
        let names: Vec<&str> = FIGURES.iter().map(|figure| figure.name).collect();
        json_schema!({ "type": "object", "properties": properties, "required": names })
    }
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Totals {
    pub dias_trabalhados: usize,
    pub faltas: usize,
    dias_afastado: usize,
    batidas_incompletas: i32,
    #[serde(flatten)]
    pub minutes: Minutes,
    /// The night minutes times 8/7: the legal night hour is shorter than the clock's.
    noturno_reduzido_minutos: i32,
}

impl Totals {
    pub fn of(days: &[Day]) -> Self {
        let figures: Figures = days.iter().map(|day| day.figures).sum();
        let count = |situation| days.iter().filter(|day| day.situation == situation).count();
        Self {
            dias_trabalhados: count(Situation::Trabalhado),
            faltas: count(Situation::Falta),
            dias_afastado: count(Situation::Afastado),
            batidas_incompletas: figures.incomplete,
            minutes: Minutes(figures),
            noturno_reduzido_minutos: figures.legal_night(),
        }
    }
}

#[derive(Clone, Copy, Default, Serialize, JsonSchema)]
pub struct BankMinutes {
    pub saldo_inicial_minutos: i32,
    /// By how much a saldos file moved it, or a change before a month that is closed.
    pub abertura_minutos: i32,
    pub credito_minutos: i32,
    /// With what was paid out on leaving.
    pub debito_minutos: i32,
    pub vencido_minutos: i32,
    pub saldo_final_minutos: i32,
    /// In clock minutes: overtime that the cap kept out of the bank, and what was left in it on leaving.
    pub a_pagar_minutos: i32,
}

impl From<Movements> for BankMinutes {
    fn from(it: Movements) -> Self {
        Self {
            saldo_inicial_minutos: it.start,
            abertura_minutos: it.reset,
            credito_minutos: it.credited,
            debito_minutos: it.debited,
            vencido_minutos: it.expired,
            saldo_final_minutos: it.end,
            a_pagar_minutos: it.to_pay,
        }
    }
}
