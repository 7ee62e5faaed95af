//! The one way from opening to the end: who sees a request, which steps it can take, and who may take them.

use ponto_attendance::{
    Adjustment, Person, PersonKey, Status,
    requests::{Request, RequestKind, RequestStatus},
};
use ponto_governance::Access;
use ponto_text::{Code, Error, Result, Text, fail, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{answer::code_of, events::EventKind, folder::View, people::Who, plan::own_words};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Aprovar,
    Rejeitar,
    Retirar,
    Reservar,
    Assumir,
    Resolver,
    Comentar,
}

impl Step {
    /// In the order in which a hint offers them.
    pub(super) const ALL: [Self; 7] =
        [Self::Aprovar, Self::Rejeitar, Self::Reservar, Self::Assumir, Self::Resolver, Self::Comentar, Self::Retirar];
}

/// All that the workflow needs to know of a correction or a request.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    id: i64,
    /// Nothing, for a correction.
    kind: Option<RequestKind>,
    person: PersonKey,
    requester: Option<PersonKey>,
    pub(super) status: RequestStatus,
}

impl From<&Request> for Standing {
    fn from(&Request { id, person, requester, status, ref details, .. }: &Request) -> Self {
        Self { id, kind: Some(details.tipo), person, requester, status }
    }
}

impl From<&Adjustment> for Standing {
    fn from(&Adjustment { id, person, requester, status, .. }: &Adjustment) -> Self {
        let status = match status {
            Status::Pendente => RequestStatus::Pendente,
            Status::Aprovado => RequestStatus::Aprovado,
            Status::Rejeitado => RequestStatus::Rejeitado,
            Status::Retirado => RequestStatus::Retirado,
        };
        Self { id, kind: None, person, requester, status }
    }
}

/// What the store has under an id, with whom it is about; if the caller may see it. `unknown` is the failure if not.
pub(super) fn find<'a, T>(access: &Access<'a>, id: i64, stored: Option<T>, unknown: Error) -> Result<(&'a Person, T)>
where
    for<'t> &'t T: Into<Standing>,
{
    let seen = stored.and_then(|stored| Some(((&stored).into().person_if_seen(access)?, stored)));
    seen.ok_or_else(|| access.conceal(unknown, text!(workflow_request, id)))
}

impl Standing {
    /// A ticket is between its author and HR, so a manager does not see it.
    pub(super) fn person_if_seen<'a>(self, access: &Access<'a>) -> Option<&'a Person> {
        let is_own = access.caller.is_some_and(|me| me.key == self.person || Some(me.key) == self.requester);
        access
            .person(self.person)
            .filter(|_| self.kind != Some(RequestKind::Chamado) || is_own || access.sees_everyone())
    }

    fn after(self, step: Step) -> Option<RequestStatus> {
        use RequestStatus::{Aberto, Aprovado, EmAndamento, Pendente, Rejeitado, Reservado, Resolvido, Retirado};
        match (step, self.status) {
            (Step::Aprovar, Pendente) => Some(Aprovado),
            (Step::Rejeitar, Pendente) => Some(Rejeitado),
            (Step::Retirar, Pendente) => Some(Retirado),
            // A correction is undone by another.
            _ if self.kind.is_none() => None,
            (Step::Retirar, Aprovado | Reservado | Aberto | EmAndamento) => Some(Retirado),
            (Step::Reservar, Aprovado) if self.kind == Some(RequestKind::Viagem) => Some(Reservado),
            (Step::Assumir, Aberto) => Some(EmAndamento),
            (Step::Resolver, Aberto | EmAndamento) => Some(Resolvido),
            (Step::Comentar, open @ (Aberto | EmAndamento)) => Some(open),
            _ => None,
        }
    }

    /// The status after a step, if it can take that step, and from this caller.
    pub(super) fn take(self, step: Step, View { access, settings, .. }: &View) -> Result<RequestStatus> {
        let status = self.after(step).ok_or_else(|| self.cannot_take(step))?;
        let (is_correction, is_hr) = (self.kind.is_none(), access.sees_everyone());
        let is_theirs = access.caller.is_some_and(|me| me.key == self.person || Some(me.key) == self.requester);
        match step {
            // Most companies have one person in HR, who mends days all month.
            Step::Aprovar | Step::Rejeitar if is_correction && is_hr && !settings.needs_a_second_approver => {
                access.check_may_decide(self.person, None)?;
            }
            Step::Retirar if is_correction && !is_hr && !is_theirs => {
                return Err(fail!(Forbidden, correction_not_theirs));
            }
            Step::Aprovar | Step::Rejeitar => access.check_may_decide(self.person, self.requester)?,
            Step::Assumir | Step::Resolver => self.check_is_for_hr_to_decide(access)?,
            Step::Retirar | Step::Reservar | Step::Comentar => {}
        }
        Ok(status)
    }

    pub(super) fn check_is_for_hr_to_decide(self, access: &Access) -> Result<()> {
        access.check_is_hr()?;
        access.check_may_decide(self.person, self.requester)
    }

    fn cannot_take(self, step: Step) -> Error {
        let (id, status) = (self.id, code_of(self.status));
        let Some(kind) = self.kind else { return fail!(AlreadyDecided, correction_already_decided, id, status) };
        let open: Vec<String> = Step::ALL.into_iter().filter(|step| self.after(*step).is_some()).map(code_of).collect();
        let hint = match (step, kind, self.status) {
            (Step::Reservar, RequestKind::Viagem, RequestStatus::Pendente) => text!(workflow_waits_for_approval),
            _ if open.is_empty() => text!(workflow_open_another),
            _ => text!(workflow_can_take, steps = open.join(", ")),
        };
        let is_open =
            matches!(self.status, RequestStatus::Pendente | RequestStatus::Aberto | RequestStatus::EmAndamento);
        let code = if is_open { Code::InvalidArgument } else { Code::AlreadyDecided };
        Error::new(code, text!(workflow_cannot_take, id, kind = code_of(kind), status, step = code_of(step)), hint)
    }

    /// How a preview or a result starts: "Approve request 7 for Rui (id 1, Vendas)". With no step, it is being opened.
    pub(super) fn heading(self, step: Option<Step>, is_done: bool, who: &Who) -> Text {
        let is_correction = self.kind.is_none();
        let step = step.map_or(if is_correction { "pedir" } else { "abrir" }.to_owned(), code_of);
        let has_id = is_done || !["pedir", "abrir"].contains(&step.as_str());
        let which = if has_id {
            text!(workflow_which, id = self.id, is_correction)
        } else {
            text!(workflow_a_new_one, is_correction)
        };
        if is_done { text!(workflow_done, step, which, who) } else { text!(workflow_to_do, step, which, who) }
    }
}

/// With no step, it is being opened.
pub(super) fn event_kind(step: Option<Step>) -> EventKind {
    match step {
        None => EventKind::Solicitacao,
        Some(Step::Aprovar) => EventKind::Aprovacao,
        Some(Step::Rejeitar) => EventKind::Rejeicao,
        Some(_) => EventKind::Andamento,
    }
}

/// Users' own words, which end a preview.
pub(super) fn reasons(standing: Standing, for_asking: &str, for_the_step: Option<&str>) -> Text {
    let is_correction = standing.kind.is_none();
    let asking = Some(for_asking).filter(|reason| is_correction || !reason.is_empty());
    Text::lines([
        asking.map(|reason| text!(workflow_reason_for_asking, reason = own_words(reason))),
        for_the_step.map(|reason| text!(workflow_reason_for_the_step, is_correction, reason = own_words(reason))),
    ])
}
