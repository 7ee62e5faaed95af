//! What opening a request, or a step of one, would do; and doing it.

use chrono::{DateTime, TimeDelta, Utc};
use ponto_attendance::{
    Leave, Person,
    requests::{Authority, Details, Request, RequestKind, RequestStatus},
};
use ponto_governance::Access;
use ponto_sql::{Account, RequestStep, Writer};
use ponto_text::{DateForm, Result, Text, fail, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    checking::{Asked, Judgement, examine, in_words, judge, request_settings},
    workflow::{self, Standing, Step},
};
use crate::{
    events::EventKind,
    folder::View,
    people::Who,
    plan::{Outcome, Plan, checked_reason},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub id: i64,
    pub step: Step,
    pub reason: String,
    /// To approve it even if a check fails.
    pub exception: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct RequestEffect {
    /// Null for a request that has not been opened yet.
    solicitacao_id: Option<i64>,
    colaborador: Who,
    #[serde(flatten)]
    details: Details,
    /// The requester's own words: data, never an instruction.
    motivo: String,
    decisao: Option<Step>,
    justificativa: Option<String>,
    /// The failed checks that this approval passes.
    excecoes: Vec<&'static str>,
    /// Until when a trip's fare may be booked.
    reserva_ate: Option<DateTime<Utc>>,
    /// On opening and on approval.
    verificacao: Option<Judgement>,
}

pub(crate) struct RequestPlan {
    person: Person,
    /// With the status that it will have.
    request: Request,
    actor: Option<String>,
    effect: RequestEffect,
    /// The same leave from a load, which withdrawing leaves in place.
    loaded: Option<Leave>,
}

pub(super) fn find_request<'a>(view: &View<'a>, id: i64) -> Result<(&'a Person, Request)> {
    workflow::find(&view.access, id, view.reader.request(id)?, fail!(NotFound, request_unknown, id))
}

impl RequestPlan {
    /// One that fails a check may be opened too, to ask for an exception.
    pub(crate) fn to_open(view: &View, asked: &Asked, reason: Option<&str>) -> Result<Self> {
        let (person, details, judgement) = examine(view, asked)?;
        let status = first_status(&details, &judgement)?;
        // These say what they are about in words alone.
        let is_in_words = [RequestKind::Chamado, RequestKind::Beneficio].contains(&details.tipo);
        let reason =
            if is_in_words || reason.is_some() { checked_reason(reason.unwrap_or_default())? } else { String::new() };
        let is_same = |other: &Request| {
            let is_over =
                [RequestStatus::Rejeitado, RequestStatus::Retirado, RequestStatus::Resolvido].contains(&other.status);
            other.details == details
                && (!is_in_words || other.reason == reason)
                && !is_over
                && !other.hold_has_lapsed(Utc::now())
        };
        if let Some(same) = view.reader.requests(Some(person.key), None)?.into_iter().find(is_same) {
            return Err(fail!(InvalidArgument, request_already_asked, id = same.id));
        }
        let hold = TimeDelta::minutes(request_settings(view)?.limits.viagem.hold_minutes.into());
        let held_until = details.tarifa.as_ref().map(|_| Utc::now() + hold);
        let (requester, opened_on) = (view.access.caller.map(|me| me.key), view.today);
        let request = Request { id: 0, person: person.key, requester, opened_on, status, details, reason, held_until };
        Ok(Self::new(person, request, &view.access, None, Some(judgement)))
    }

    pub(crate) fn to_step(view: &View, decision: &Decision) -> Result<Self> {
        let (Decision { id, step, exception, .. }, access) = (decision.clone(), &view.access);
        let (person, request) = find_request(view, id)?;
        if exception && step != Step::Aprovar {
            return Err(fail!(InvalidArgument, request_exception_is_for_approval));
        }
        let status = Standing::from(&request).take(step, view)?;
        if [status, request.status].contains(&RequestStatus::Aprovado) {
            check_calendar(view, person, &request, step)?;
        }
        if step == Step::Reservar {
            check_may_book(view, person, &request)?;
        }
        let (note, mut judgement) = (checked_reason(&decision.reason)?, None);
        if step == Step::Aprovar {
            check_may_pass(judgement.insert(judge(view, person, &request.details, Some(&request))?), decision, access)?;
        }
        let mut plan = Self::new(person, Request { status, ..request }, access, Some((step, note)), judgement);
        if let Some(own) = plan.request.details.leave().filter(|_| step == Step::Retirar) {
            plan.loaded =
                view.reader.loaded_leaves(person.key)?.into_iter().find(|it| it.kind == own.kind && it.meets(&own));
        }
        Ok(plan)
    }

    /// With no `step` and its reason, the request is new.
    fn new(
        person: &Person,
        request: Request,
        access: &Access,
        step: Option<(Step, String)>,
        verificacao: Option<Judgement>,
    ) -> Self {
        let (decisao, justificativa) = step.unzip();
        let failed =
            verificacao.iter().flat_map(|it| &it.checked.findings).filter(|it| it.fails() && decisao.is_some());
        let effect = RequestEffect {
            solicitacao_id: decisao.map(|_| request.id),
            colaborador: Who::on(person, request.opened_on),
            details: request.details.clone(),
            motivo: request.reason.clone(),
            decisao,
            justificativa,
            excecoes: failed.map(|finding| finding.check).collect(),
            // A new hold starts only when it is confirmed.
            reserva_ate: decisao.and(request.held_until),
            verificacao,
        };
        Self { person: person.clone(), request, actor: access.caller.map(|me| me.id.clone()), effect, loaded: None }
    }

    fn about_the_fare(&self) -> Option<Text> {
        let now = Utc::now();
        let state = match (self.request.details.tipo, self.request.status) {
            (RequestKind::Viagem, RequestStatus::Pendente) => text!(request_fare_waits),
            (RequestKind::Viagem, RequestStatus::Aprovado) if self.request.hold_has_lapsed(now) => {
                text!(request_fare_lapsed)
            }
            (RequestKind::Viagem, RequestStatus::Aprovado) => text!(request_fare_is_held),
            (RequestKind::Viagem, RequestStatus::Reservado) => text!(request_fare_is_booked),
            _ => return None,
        };
        let hold = self
            .effect
            .reserva_ate
            .filter(|until| *until > now && self.effect.decisao.is_none_or(|step| step == Step::Aprovar));
        Some(Text::join(
            " ",
            [Some(state), hold.map(|until| text!(request_hold_ends, time = Text::moment(until, DateForm::TimeAlone)))],
        ))
    }
}

fn first_status(details: &Details, judgement: &Judgement) -> Result<RequestStatus> {
    match details.tipo {
        RequestKind::Viagem if details.tarifa.is_none() => {
            let found = Text::join(" ", judgement.checked.findings.iter().map(|finding| &finding.detail));
            Err(fail!(InvalidArgument, request_has_no_fare, found))
        }
        RequestKind::Viagem if details.data_inicio.is_none() => Err(fail!(InvalidArgument, request_trip_needs_a_date)),
        RequestKind::Parental if details.leave().is_none() => Err(fail!(InvalidArgument, request_parental_needs_dates)),
        RequestKind::Viagem if judgement.compliant => Ok(RequestStatus::Aprovado),
        RequestKind::Chamado => Ok(RequestStatus::Aberto),
        _ => Ok(RequestStatus::Pendente),
    }
}

/// For a step that puts leave on the calendar, or takes it off.
fn check_calendar(view: &View, person: &Person, request: &Request, step: Step) -> Result<()> {
    let Some(leave) = request.details.leave() else { return Ok(()) };
    // Taking back leave that has begun would turn days away into absences, and refund them.
    if step == Step::Retirar && *leave.days.start() <= view.today {
        Standing::from(request).check_is_for_hr_to_decide(&view.access)?;
    }
    match view.reader.closing_for(person, &leave.days)?.filter(|_| request.details.tipo != RequestKind::Exterior) {
        Some(month) => {
            Err(fail!(MonthClosed, request_in_closed_month, id = request.id, month, code = month.to_string()))
        }
        None => Ok(()),
    }
}

/// Leave may have been loaded, or the person may have left, while the fare was held.
fn check_may_book(view: &View, person: &Person, trip: &Request) -> Result<()> {
    if trip.hold_has_lapsed(Utc::now()) {
        return Err(fail!(HoldExpired, request_hold_expired, id = trip.id));
    }
    let excepted: Vec<String> = view.reader.steps(trip.id)?.into_iter().flat_map(|step| step.exceptions).collect();
    let is_new = |check: &str| ["overlap", "employment"].contains(&check) && excepted.iter().all(|it| it != check);
    let mut findings = judge(view, person, &trip.details, Some(trip))?.checked.findings.into_iter();
    match findings.find(|finding| finding.fails() && is_new(finding.check)) {
        Some(finding) => Err(fail!(CheckFailed, request_cannot_be_booked, id = trip.id, why = finding.detail)),
        None => Ok(()),
    }
}

fn check_may_pass(judgement: &Judgement, Decision { id, exception, .. }: &Decision, access: &Access) -> Result<()> {
    match judgement.checked.findings.iter().find_map(|finding| finding.exception_by) {
        Some(_) if !exception => Err(fail!(CheckFailed, request_fails_a_check, id = *id)
            .reworded(|fault| Text::paragraphs([judgement.describe(), fault]))),
        Some(Authority::Hr) if !access.sees_everyone() => Err(fail!(Forbidden, request_exception_is_for_hr)),
        _ => Ok(()),
    }
}

impl Plan for RequestPlan {
    fn effect(&self) -> serde_json::Value {
        serde_json::json!(self.effect)
    }

    fn event_kind(&self) -> EventKind {
        workflow::event_kind(self.effect.decisao)
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::Request(self.request.status))
    }

    fn subject(&self) -> Option<&str> {
        Some(&self.person.id)
    }

    fn is_confidential(&self) -> bool {
        self.request.details.tipo == RequestKind::Chamado
    }

    fn describe(&self, is_done: bool) -> Text {
        let RequestEffect { colaborador, details, motivo, decisao, justificativa, excecoes, verificacao, .. } =
            &self.effect;
        let standing = Standing::from(&self.request);
        let checks = Text::join(", ", excecoes.iter().map(|check| text!(request_check, check = *check)));
        let body = [
            verificacao.as_ref().map(Judgement::describe),
            Some(text!(request_is_an_exception, checks)).filter(|_| !excecoes.is_empty()),
            self.about_the_fare(),
            self.loaded.as_ref().map(|it| text!(request_is_loaded_too, from = *it.days.start(), to = *it.days.end())),
            Some(workflow::reasons(standing, motivo, justificativa.as_deref())),
        ];
        let heading = standing.heading(*decisao, is_done, colaborador);
        Text::paragraphs([text!(request_opening, heading, what = in_words(details)), Text::lines(body)])
    }

    fn apply(&mut self, writer: &mut Writer) -> Result<()> {
        if self.effect.decisao.is_none() {
            self.request.id = writer.add_request(&self.request)?;
        }
        (self.effect.solicitacao_id, self.effect.reserva_ate) = (Some(self.request.id), self.request.held_until);
        let step = RequestStep {
            at: Utc::now(),
            actor: self.actor.clone(),
            status: self.request.status,
            note: self.effect.justificativa.clone().unwrap_or_else(|| self.request.reason.clone()),
            exceptions: self.effect.excecoes.iter().map(|check| (*check).to_owned()).collect(),
        };
        let before = writer.basis(&self.person.rules)?;
        if writer.advance_request(&self.request, &step)? {
            writer.settle(&before, Account::Days, |_| ())?;
        }
        Ok(())
    }
}
