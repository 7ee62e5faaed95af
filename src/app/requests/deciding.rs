//! Taking a request one step on: who may, from where, and what is checked again.

use chrono::Utc;
use ponto_attendance::requests::{Authority, Request, RequestKind, RequestStatus};
use ponto_error::{Code, Error, Result};
use ponto_governance::Access;
use ponto_sql::Reader;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{checking::Judgement, find_request, plan::RequestPlan};
use crate::app::{App, action::checked_reason, audit::word};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Step {
    Aprovar,
    Rejeitar,
    Retirar,
    Reservar,
    Assumir,
    Resolver,
    Comentar,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Decision {
    pub(crate) id: i64,
    pub(crate) step: Step,
    pub(crate) reason: String,
    /// To approve it even if a check fails.
    pub(crate) exception: bool,
}

impl App {
    pub(in crate::app) fn plan_step<'a>(
        &self,
        decision: &Decision,
        reader: &Reader,
        access: &Access<'a>,
    ) -> Result<RequestPlan<'a>> {
        let Decision { id, step, exception, .. } = *decision;
        let (person, request) = find_request(id, reader, access)?;
        if exception && step != Step::Aprovar {
            return Err(Error::new(Code::InvalidArgument, "Only an approval takes an exception.", "Leave it out."));
        }
        let status = next_status(&request, step)?;
        // Taking back leave that has begun would turn days away into absences, and refund them.
        let on_calendar =
            request.details.leave().filter(|_| [status, request.status].contains(&RequestStatus::Aprovado));
        let today = self.today(reader)?;
        let has_begun = step == Step::Retirar && on_calendar.as_ref().is_some_and(|leave| *leave.days.start() <= today);
        if has_begun || matches!(step, Step::Assumir | Step::Resolver) {
            access.check_is_hr()?;
        }
        if has_begun || matches!(step, Step::Aprovar | Step::Rejeitar | Step::Assumir | Step::Resolver) {
            access.check_may_decide(request.person, request.requester)?;
        }
        if let Some(leave) = on_calendar.filter(|_| request.details.tipo != RequestKind::Exterior) {
            let mut closed = reader.closings()?.iter();
            if let Some((month, _)) =
                closed.find(|(_, it)| it.start() <= leave.days.end() && leave.days.start() <= it.end())
            {
                let hint = format!("HR can run `ponto month reopen {month} --reason …`.");
                return Err(Error::new(
                    Code::MonthClosed,
                    format!("Request {id} has days in {month}, which is closed."),
                    hint,
                ));
            }
        }
        if step == Step::Reservar && request.hold_has_lapsed(Utc::now()) {
            let hint = "Open the trip again. An approval stands for the same trip at the same price.";
            return Err(Error::new(Code::HoldExpired, format!("The hold on request {id}'s fare has expired."), hint));
        }
        let note = checked_reason(&decision.reason)?;
        let judgement = (step == Step::Aprovar)
            .then(|| self.judge(person, &request.details, Some(&request), reader))
            .transpose()?;
        judgement.iter().try_for_each(|judgement| check_may_pass(judgement, decision, access))?;
        Ok(RequestPlan::new(person, Request { status, ..request }, access, Some((step, note)), judgement))
    }
}

fn next_status(request: &Request, step: Step) -> Result<RequestStatus> {
    use RequestStatus::{Aberto, Aprovado, EmAndamento, Pendente, Rejeitado, Reservado, Resolvido, Retirado};
    let kind = request.details.tipo;
    let next = |step| match (step, request.status) {
        (Step::Aprovar, Pendente) => Some(Aprovado),
        (Step::Rejeitar, Pendente) => Some(Rejeitado),
        (Step::Retirar, Pendente | Aprovado | Reservado | Aberto | EmAndamento) => Some(Retirado),
        (Step::Reservar, Aprovado) if kind == RequestKind::Viagem => Some(Reservado),
        (Step::Assumir, Aberto) => Some(EmAndamento),
        (Step::Resolver, Aberto | EmAndamento) => Some(Resolvido),
        (Step::Comentar, open @ (Aberto | EmAndamento)) => Some(open),
        _ => None,
    };
    next(step).ok_or_else(|| {
        let all = [
            Step::Aprovar,
            Step::Rejeitar,
            Step::Reservar,
            Step::Assumir,
            Step::Resolver,
            Step::Comentar,
            Step::Retirar,
        ];
        let open: Vec<String> = all.into_iter().filter(|step| next(*step).is_some()).map(word).collect();
        let hint = match (step, request.status) {
            (Step::Reservar, Pendente) if kind == RequestKind::Viagem => {
                "It waits for the manager's approval.".to_owned()
            }
            _ if open.is_empty() => "Open a new request.".to_owned(),
            _ => format!("It can take: {}.", open.join(", ")),
        };
        let code = if matches!(request.status, Pendente | Aberto | EmAndamento) {
            Code::InvalidArgument
        } else {
            Code::AlreadyDecided
        };
        Error::new(
            code,
            format!(
                "Request {} ({}) is {}, so it cannot take {}.",
                request.id,
                word(kind),
                word(request.status),
                word(step)
            ),
            hint,
        )
    })
}

fn check_may_pass(judgement: &Judgement, Decision { id, exception, .. }: &Decision, access: &Access) -> Result<()> {
    match judgement.checked.findings.iter().find_map(|finding| finding.exception_by) {
        Some(_) if !exception => Err(Error::new(
            Code::CheckFailed,
            format!("{judgement}\n\nRequest {id} fails a check, and was not approved."),
            "Reject it; or, if the person deciding chooses to, approve it as an exception (excecao, --exception).",
        )),
        Some(Authority::Hr) if !access.sees_everyone() => {
            Err(Error::new(Code::Forbidden, "Only HR may grant an exception.", "Ask HR."))
        }
        _ => Ok(()),
    }
}
