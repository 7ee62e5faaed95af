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
use ponto_text::{Result, fail};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    arguments::{Id, given, optional, required},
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
    nome_colaborador: Option<String>,
    /// In place of one person: everyone in this team whose day it fits.
    equipe: Option<String>,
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
    /// Or, for a day with no punch: jornada, for its schedule's times; or two or four times, with spaces.
    dia_inteiro: Option<String>,
    /// Why, in the user's words.
    motivo: String,
    /// For HR: approve it in the same step.
    aprovar: Option<bool>,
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
        No figure changes until it is approved. {CONFIRMED}{today}"
        )
    }

    fn action(self) -> Result<Action> {
        let (person, team) = (given(self.nome_colaborador), given(self.equipe));
        if person.is_some() == team.is_some() {
            return Err(fail!(InvalidArgument, mcp_one_of_two, one = "nome_colaborador", other = "equipe"));
        }
        let times = |text: &str| text.split_whitespace().filter(|word| *word != "jornada").map(str::parse).collect();
        Ok(Action::requesting(
            team,
            AskedCorrection {
                person: person.unwrap_or_default(),
                date: required(&self.data, "data", parse_date)?,
                slot: self.campo,
                add: optional(self.valor_proposto, "valor_proposto", str::parse)?,
                disregard: optional(self.desconsiderar, "desconsiderar", str::parse)?,
                excuse: given(self.abono),
                whole_day: optional(self.dia_inteiro, "dia_inteiro", times)?,
                reason: self.motivo,
                approve: self.aprovar == Some(true),
            },
        ))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Decide<const STEP: usize> {
    /// As listar_ajustes_pendentes gives it.
    ajuste_id: Option<Id>,
    /// In its place, several: all are written, or none, and the result has them under itens.
    ajuste_ids: Option<Vec<Id>>,
    /// Why, in the user's words. It is kept in the audit trail.
    justificativa: String,
}

pub(super) const APPROVE: usize = 0;
pub(super) const REJECT: usize = 1;
pub(super) const WITHDRAW: usize = 2;

impl<const STEP: usize> Writes for Decide<STEP> {
    const NAME: &str = ["aprovar_ajuste", "rejeitar_ajuste", "retirar_ajuste"][STEP];
    const TITLE: &str = ["Approve corrections", "Reject corrections", "Withdraw corrections"][STEP];
    const IS_FOR: fn(&Contents) -> bool = |caller| STEP == WITHDRAW || caller.is_hr || caller.people > 1;
    type Effect = CorrectionEffect;

    fn describe(_: &Settings, _: Option<&Contents>) -> String {
        let does = [
            "Approves a pending request, which corrects its day and the month's figures. Nobody decides their own.",
            "Rejects a pending request for good; its day stays as it is. Nobody decides their own.",
            "Takes back a pending request of the user's own.",
        ];
        format!("{} {CONFIRMED}", does[STEP])
    }

    fn action(self) -> Result<Action> {
        let ids: Vec<Id> = self.ajuste_id.into_iter().chain(self.ajuste_ids.into_iter().flatten()).collect();
        if ids.is_empty() {
            return Err(fail!(InvalidArgument, mcp_one_of_two, one = "ajuste_id", other = "ajuste_ids"));
        }
        let action = |Id(id)| match (STEP, self.justificativa.clone()) {
            (WITHDRAW, reason) => Action::Withdraw { id, reason },
            (_, reason) => Action::Decide { id, approve: STEP == APPROVE, reason },
        };
        Ok(Action::all(ids.into_iter().map(action).collect()))
    }
}
