//! The tools about requests for leave, trips and the like.

use std::num::NonZeroUsize;

use ponto_attendance::{
    Half,
    requests::{RequestKind, RequestStatus},
};
use ponto_service::{
    Answer,
    actions::Action,
    approvals::{
        Asked, Decision, Draft, RequestEffect, RequestFilter, Requests, Step, Verdicts, check_request, draft, requests,
    },
    parse_date,
    people::Contents,
    settings::Settings,
};
use ponto_text::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    arguments::{given, number_or_its_text, optional},
    tool::{CONFIRMED, Call, Reads, Writes},
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Ask {
    tipo: RequestKind,
    /// Part of a name, an e-mail or an id. By default, the user.
    colaborador: Option<String>,
    /// The first day, as YYYY-MM-DD. For remoto and beneficio, by default today.
    data_inicio: Option<String>,
    /// The last day, as YYYY-MM-DD.
    data_fim: Option<String>,
    /// For ferias: only this half of one day.
    meio_periodo: Option<Half>,
    /// For ferias: days to sell with it.
    dias_abono: Option<u8>,
    /// For exterior: an ISO code, or a name in English or Portuguese.
    pais: Option<String>,
    /// For viagem: the city to go to.
    destino: Option<String>,
    /// For viagem: the id of one of its opcoes. By default, the cheapest.
    tarifa: Option<String>,
    /// For chamado; for parental, maternidade or paternidade.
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
            sell: self.dias_abono,
            country: given(self.pais),
            destination: given(self.destino),
            fare: given(self.tarifa),
            category: given(self.categoria),
        })
    }
}

impl Reads for Ask {
    const NAME: &str = "verificar_solicitacao";
    const TITLE: &str = "Check a request against the rules";
    type Fields = Verdicts;

    fn describe(_: &Settings, loaded: Option<&Contents>) -> String {
        let today = loaded.map(|loaded| format!(" Today is {}.", loaded.today)).unwrap_or_default();
        format!(
            "Works out whether a request meets the company's rules, and writes nothing. The kinds: ferias (holiday leave) and \
        exterior (work abroad), which need both dates; parental (leave), remoto (remote work) and beneficio (benefits), for \
        eligibility; viagem (a trip), which needs destino and lists its fares; and chamado (an HR ticket), which needs \
        categoria. Report every finding that does not pass, with its own numbers and citation, and what would pass. \
        A review is not a pass.{today}"
        )
    }

    fn read(self, call: Call) -> Result<Answer<Verdicts>> {
        let asked = self.asked()?;
        call.view(|view| check_request(view, &asked))
    }
}

impl Writes for Ask {
    const NAME: &str = "abrir_solicitacao";
    const TITLE: &str = "Open a request";
    type Effect = RequestEffect;

    fn describe(_: &Settings, _: Option<&Contents>) -> String {
        format!(
            "Opens a request, with the arguments of verificar_solicitacao. One that fails a check can be opened, but only an \
        exception can approve it. For viagem it holds the fare for a short time, and does not book it. {CONFIRMED}"
        )
    }

    fn action(mut self) -> Result<Action> {
        Ok(Action::Open { reason: given(self.motivo.take()), asked: self.asked()? })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ListRequests {
    /// Only this person's: part of a name, an e-mail or an id.
    colaborador: Option<String>,
    tipo: Option<RequestKind>,
    status: Option<RequestStatus>,
    /// Which page of 50, from 1.
    pagina: Option<NonZeroUsize>,
}

impl Reads for ListRequests {
    const NAME: &str = "listar_solicitacoes";
    const TITLE: &str = "Requests and their history";
    const LIST: Option<&str> = Some("solicitacoes");
    type Fields = Requests;

    fn describe(_: &Settings, _: Option<&Contents>) -> String {
        "Lists the requests for leave, work abroad, trips and the like, and the HR tickets, that this user may see, each with its \
    history. Those that wait for a decision have status pendente. For corrections to punches, use listar_ajustes_pendentes."
        .to_owned()
    }

    fn read(self, call: Call) -> Result<Answer<Requests>> {
        let (person, page) = (given(self.colaborador), self.pagina.unwrap_or(NonZeroUsize::MIN));
        call.view(|view| requests(view, &RequestFilter { person, kind: self.tipo, status: self.status, page }))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct DecideRequest {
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
    const NAME: &str = "decidir_solicitacao";
    const TITLE: &str = "Decide, withdraw or book a request";
    type Effect = RequestEffect;

    fn describe(_: &Settings, _: Option<&Contents>) -> String {
        format!(
            "Takes a request one step on. A manager or HR may aprovar, which checks it again, or rejeitar; nobody decides their own. \
        retirar withdraws it. reservar books a trip's held fare: Ponto records that, and buys nothing. For a ticket, HR may \
        assumir and resolver, and its author may comentar too. {CONFIRMED}"
        )
    }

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
pub(super) struct DraftEmail {
    #[serde(deserialize_with = "number_or_its_text")]
    solicitacao_id: i64,
}

impl Reads for DraftEmail {
    const NAME: &str = "rascunhar_email";
    const TITLE: &str = "Draft an e-mail about a request";
    type Fields = Draft;

    fn describe(_: &Settings, _: Option<&Contents>) -> String {
        "Drafts an e-mail to the manager about a request, as text and as an .eml file's content. Ponto sends nothing."
            .to_owned()
    }

    fn read(self, call: Call) -> Result<Answer<Draft>> {
        call.view(|view| draft(view, self.solicitacao_id, call.voice))
    }
}
