//! A person's word that they have seen their timesheet of a closed period.

use chrono::NaiveDate;
use ponto_attendance::{Detail, Month, PersonKey};
use ponto_payroll::Totals;
use ponto_sql::Writer;
use ponto_text::{Result, Text, fail, text};
use serde::Serialize;
use serde_json::{Value, json};

use super::calendar::days_of;
use crate::{
    events::EventKind,
    folder::View,
    people::Who,
    plan::{Outcome, Plan},
};

/// Its audit entry keeps the totals that they saw.
#[derive(Serialize)]
pub(crate) struct AcknowledgementPlan {
    #[serde(skip)]
    key: (Month, PersonKey),
    colaborador: Who,
    mes: String,
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
    totais: Totals,
}

impl AcknowledgementPlan {
    pub(crate) fn new(view: &View, month: Month) -> Result<Self> {
        let (reader, me) =
            (view.reader, view.access.caller.ok_or_else(|| fail!(Forbidden, acknowledgement_is_personal))?);
        if !reader.is_closed_for(me, month)? {
            return Err(fail!(InvalidArgument, acknowledgement_too_soon, month));
        }
        if reader.acknowledgement(month, me.key)?.is_some() {
            return Err(fail!(AlreadyDecided, acknowledgement_is_there, month));
        }
        let dates = days_of(view, month)?;
        let (totais, (data_inicio, data_fim)) =
            (Totals::of(&reader.days(me, &dates, Detail::Figures)?), dates.into_inner());
        let colaborador = Who::on(me, data_fim);
        Ok(Self { key: (month, me.key), colaborador, mes: month.to_string(), data_inicio, data_fim, totais })
    }
}

impl Plan for AcknowledgementPlan {
    fn effect(&self) -> Value {
        json!(self)
    }

    fn describe(&self, _: bool) -> Text {
        text!(acknowledgement_heading, who = &self.colaborador, month = self.key.0)
    }

    fn apply(&mut self, writer: &mut Writer) -> Result<()> {
        Ok(writer.acknowledge(self.key.0, self.key.1)?)
    }

    fn event_kind(&self) -> EventKind {
        EventKind::Ciencia
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::Ciente)
    }

    fn subject(&self) -> Option<&str> {
        Some(&self.colaborador.id)
    }
}
