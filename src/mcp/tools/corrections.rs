//! The tools about corrections to punches.

use ponto_attendance::Slot;
use ponto_service::{
    Answer,
    actions::Action,
    approvals::{AskedCorrection, CorrectionEffect, Queue, pending_corrections},
    parse_date,
    people::Contents,
    settings::Settings,
};
use ponto_text::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    arguments::{given, number_or_its_text, optional, required},
    tool::{CONFIRMED, Call, Reads, Writes},
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ListPending {
    /// For the next page: the last id of the page before.
    apos_id: Option<i64>,
}

impl Reads for ListPending {
    const NAME: &str = "listar_ajustes_pendentes";
    const TITLE: &str = "Pending corrections";
    const LIST: Option<&str> = Some("ajustes");
    type Fields = Queue;

    fn describe(_: &Settings, _: Option<&Contents>) -> String {
        "Lists the requests to correct a punch that wait for a decision, for the people whom this user may see: id, person, date, \
    which punch (campo), the time to add or to disregard or the hours to excuse (abono), and the reason given."
        .to_owned()
    }

    fn read(self, call: Call) -> Result<Answer<Queue>> {
        call.view(|view| pending_corrections(view, self.apos_id))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct AskCorrection {
    /// Part of a name, an e-mail or an id.
    nome_colaborador: String,
    /// The day on which the shift starts, as YYYY-MM-DD.
    data: String,
    /// Which punch to add. Leave it out only to add one more to a day with several breaks.
    campo: Option<Slot>,
    /// The time to give it, as HH:MM. It stands in for any punch already in that campo.
    valor_proposto: Option<String>,
    /// In place of those two: the time of a punch that should not count, as HH:MM.
    desconsiderar: Option<String>,
    /// In place of all three: the hours that should not be owed, as HH:MM-HH:MM; or none, to withdraw the day's excuses.
    abono: Option<String>,
    /// Why, in the user's words.
    motivo: String,
}

impl Writes for AskCorrection {
    const NAME: &str = "solicitar_ajuste";
    const TITLE: &str = "Request a correction";
    type Effect = CorrectionEffect;

    fn describe(_: &Settings, loaded: Option<&Contents>) -> String {
        let today = loaded.map(|loaded| format!(" Today is {}.", loaded.today)).unwrap_or_default();
        format!(
            "Asks for a correction to one day: to add a punch (campo and valor_proposto), to disregard one (desconsiderar), or to \
        excuse some hours, as for a medical visit (abono). \
        No figure changes until someone else approves it. {CONFIRMED}{today}"
        )
    }

    fn action(self) -> Result<Action> {
        Ok(Action::Request(AskedCorrection {
            person: self.nome_colaborador,
            date: required(&self.data, "data", parse_date)?,
            slot: self.campo,
            add: optional(self.valor_proposto, "valor_proposto", str::parse)?,
            disregard: optional(self.desconsiderar, "desconsiderar", str::parse)?,
            excuse: given(self.abono),
            reason: self.motivo,
        }))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Decide<const APPROVE: bool> {
    /// As listar_ajustes_pendentes gives it.
    #[serde(deserialize_with = "number_or_its_text")]
    ajuste_id: i64,
    /// Why, in the user's words. It is kept in the audit trail.
    justificativa: String,
}

impl<const APPROVE: bool> Writes for Decide<APPROVE> {
    const NAME: &str = if APPROVE { "aprovar_ajuste" } else { "rejeitar_ajuste" };
    const TITLE: &str = if APPROVE { "Approve a correction" } else { "Reject a correction" };
    const IS_FOR: fn(&Contents) -> bool = |caller| caller.is_hr || caller.people > 1;
    type Effect = CorrectionEffect;

    fn describe(_: &Settings, _: Option<&Contents>) -> String {
        let does = match APPROVE {
            true => "Approves a pending request, which corrects its day and the month's figures.",
            false => "Rejects a pending request for good; its day stays as it is.",
        };
        format!("{does} Nobody decides their own. {CONFIRMED}")
    }

    fn action(self) -> Result<Action> {
        Ok(Action::Decide { id: self.ajuste_id, approve: APPROVE, reason: self.justificativa })
    }
}
