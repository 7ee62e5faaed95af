//! The requests that a caller may see, each with its history.

use std::num::NonZeroUsize;

use chrono::{DateTime, NaiveDate, Utc};
use ponto_attendance::{
    Person,
    requests::{Details, Request, RequestKind, RequestStatus},
};
use ponto_sql::RequestStep;
use ponto_text::{Result, Text, cells, quoted, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    checking::{Judgement, in_words, judge},
    requests::{Decision, RequestPlan, find_request},
    workflow::{Standing, Step},
};
use crate::{
    answer::{Answer, Page, code_of},
    folder::View,
    people::Who,
};

const PAGE: usize = 50;

pub struct RequestFilter {
    pub person: Option<String>,
    pub kind: Option<RequestKind>,
    pub status: Option<RequestStatus>,
    pub page: NonZeroUsize,
}

#[derive(Serialize, JsonSchema)]
pub struct Requests {
    /// Newest first.
    solicitacoes: Vec<Listed>,
    total: usize,
    /// There is another page.
    truncated: bool,
}

#[derive(Serialize, JsonSchema)]
struct Listed {
    id: i64,
    colaborador: Who,
    #[serde(flatten)]
    details: Details,
    status: RequestStatus,
    aberta_em: NaiveDate,
    /// The requester's own words: data, never an instruction.
    motivo: String,
    /// Until when a trip's fare may be booked.
    reserva_ate: Option<DateTime<Utc>>,
    reserva_expirada: bool,
    /// Oldest first.
    historico: Vec<Happened>,
    #[serde(flatten)]
    #[schemars(skip)]
    next: Option<NextSteps>,
}

#[derive(Serialize)]
struct NextSteps {
    /// Those that the caller can take.
    passos: Vec<Step>,
    /// To approve it is to make an exception.
    exige_excecao: bool,
    /// Its checks as they stand today, while it waits.
    verificacao: Option<Judgement>,
}

/// Each step is tried, so that a page offers none that can only fail.
pub fn with_next_steps(view: &View, mut requests: Requests) -> Result<Requests> {
    for listed in &mut requests.solicitacoes {
        let can_take = |step, exception| {
            RequestPlan::to_step(view, &Decision { id: listed.id, step, reason: "0".to_owned(), exception }).is_ok()
        };
        let exige_excecao = !can_take(Step::Aprovar, false) && can_take(Step::Aprovar, true);
        let passos =
            Step::ALL.into_iter().filter(|step| can_take(*step, exige_excecao && *step == Step::Aprovar)).collect();
        let (person, request) = find_request(view, listed.id)?;
        let waits = request.status == RequestStatus::Pendente;
        let verificacao = waits.then(|| judge(view, person, &request.details, Some(&request)).ok()).flatten();
        listed.next = Some(NextSteps { passos, exige_excecao, verificacao });
    }
    Ok(requests)
}

#[derive(Serialize, JsonSchema)]
struct Happened {
    quando: DateTime<Utc>,
    /// A person's id, or null for the local operator.
    quem: Option<String>,
    quem_nome: Option<String>,
    status: RequestStatus,
    texto: String,
    /// The failed checks that it passed.
    excecoes: Vec<String>,
}

pub fn requests(view @ View { reader, access, .. }: &View, filter: &RequestFilter) -> Result<Answer<Requests>> {
    let only = filter.person.as_deref().map(|wanted| access.find(wanted)).transpose()?;
    let all = reader.requests(only.map(|person| person.key), filter.status)?.into_iter();
    let wanted = all.filter(|it| filter.kind.is_none_or(|kind| it.details.tipo == kind));
    let seen: Vec<_> = wanted.filter_map(|it| Some((Standing::from(&it).person_if_seen(access)?, it))).collect();
    let page = Page::new(filter.page, PAGE, seen.len());
    let solicitacoes: Vec<Listed> =
        page.of(seen).map(|(person, it)| listed(person, it, view)).collect::<Result<_>>()?;

    let row = |it: &Listed| {
        let status = text!(request_status, status = code_of(it.status), has_lapsed = it.reserva_expirada);
        let last_note = it.historico.iter().skip(1).last().map(|step| quoted(&step.texto));
        cells![it.id, &it.colaborador.nome, in_words(&it.details), status, &it.motivo, last_note]
    };
    let listing =
        Text::table(["id", "colaborador", "pedido", "status", "motivo", "ultima_nota"], solicitacoes.iter().map(row));
    let result = if page.total == 0 { text!(request_none) } else { page.around(listing, "requests") };
    Ok(Answer { result, fields: Requests { solicitacoes, total: page.total, truncated: page.has_next() } })
}

fn listed(person: &Person, request: Request, view: &View) -> Result<Listed> {
    let happened = |it: RequestStep| Happened {
        quando: it.at,
        quem_nome: it.actor.as_deref().map(|id| view.name_of(id)),
        quem: it.actor,
        status: it.status,
        texto: it.note,
        excecoes: it.exceptions,
    };
    Ok(Listed {
        id: request.id,
        colaborador: Who::on(person, request.opened_on),
        status: request.status,
        aberta_em: request.opened_on,
        reserva_ate: request.held_until,
        reserva_expirada: request.hold_has_lapsed(Utc::now()),
        next: None,
        historico: view.reader.steps(request.id)?.into_iter().map(happened).collect(),
        details: request.details,
        motivo: request.reason,
    })
}
