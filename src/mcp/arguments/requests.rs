//! The tools about requests for leave, trips and the like.

use std::num::NonZeroUsize;

use ponto_attendance::{
    Half,
    requests::{RequestKind, RequestStatus},
};
use ponto_error::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Call, Reads, Writes, given, number_or_its_text, optional};
use crate::{
    app::{Action, Answer, Asked, Decision, Draft, RequestEffect, RequestFilter, Requests, Step, Verdicts},
    settings::parse_date,
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::mcp) struct Ask {
    tipo: RequestKind,
    /// Part of a name, an e-mail or an id. By default, the user.
    colaborador: Option<String>,
    /// The first day, as YYYY-MM-DD. For remoto and beneficio, by default today.
    data_inicio: Option<String>,
    /// The last day, as YYYY-MM-DD.
    data_fim: Option<String>,
    /// For ferias: only this half of one day.
    meio_periodo: Option<Half>,
    /// For exterior: an ISO code, or a name in English or Portuguese.
    pais: Option<String>,
    /// For viagem: the city to go to.
    destino: Option<String>,
    /// For viagem: the id of one of its opcoes. By default, the cheapest.
    tarifa: Option<String>,
    /// For chamado.
    categoria: Option<String>,
    /// In the user's words. To open a chamado or a beneficio, it must say what is wanted.
    motivo: Option<String>,
}

impl Ask {
    fn asked(self) -> Result<Asked> {
        Ok(Asked {
            kind: self.tipo,
            person: given(self.colaborador),
            from: optional(self.data_inicio, "data_inicio", parse_date)?,
            to: optional(self.data_fim, "data_fim", parse_date)?,
            half: self.meio_periodo,
            country: given(self.pais),
            destination: given(self.destino),
            fare: given(self.tarifa),
            category: given(self.categoria),
        })
    }
}

impl Reads for Ask {
    type Fields = Verdicts;

    fn read(self, call: Call) -> Result<Answer<Verdicts>> {
        call.app.check_request(call.caller, &self.asked()?)
    }
}

impl Writes for Ask {
    type Effect = RequestEffect;

    fn action(mut self) -> Result<Action> {
        Ok(Action::Open { reason: given(self.motivo.take()), asked: self.asked()? })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::mcp) struct ListRequests {
    /// Only this person's: part of a name, an e-mail or an id.
    colaborador: Option<String>,
    tipo: Option<RequestKind>,
    status: Option<RequestStatus>,
    /// Which page of 50, from 1.
    pagina: Option<NonZeroUsize>,
}

impl Reads for ListRequests {
    type Fields = Requests;

    fn read(self, call: Call) -> Result<Answer<Requests>> {
        let (person, page) = (given(self.colaborador), self.pagina.unwrap_or(NonZeroUsize::MIN));
        call.app.requests(call.caller, &RequestFilter { person, kind: self.tipo, status: self.status, page })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::mcp) struct DecideRequest {
    /// As listar_solicitacoes gives it.
    #[serde(deserialize_with = "number_or_its_text")]
    solicitacao_id: i64,
    decisao: Step,
    /// Why, in the user's words; or the comment. It is kept in the request's history.
    justificativa: String,
    /// To approve a request that fails a check. Set it only when the user has said to make an exception.
    excecao: Option<bool>,
}

impl Writes for DecideRequest {
    type Effect = RequestEffect;

    fn action(self) -> Result<Action> {
        let exception = self.excecao == Some(true);
        Ok(Action::Step(Decision {
            id: self.solicitacao_id,
            step: self.decisao,
            reason: self.justificativa,
            exception,
        }))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::mcp) struct DraftEmail {
    #[serde(deserialize_with = "number_or_its_text")]
    solicitacao_id: i64,
}

impl Reads for DraftEmail {
    type Fields = Draft;

    fn read(self, call: Call) -> Result<Answer<Draft>> {
        call.app.draft(call.caller, self.solicitacao_id)
    }
}
