//! What opening a request, or a step of one, would do; and doing it.

use chrono::{DateTime, Local, Utc};
use ponto_attendance::{
    Person,
    requests::{Details, Request, RequestKind, RequestStatus},
};
use ponto_error::Result;
use ponto_governance::Access;
use ponto_sql::Writer;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Step, checking::Judgement, in_words};
use crate::app::{
    action::{Outcome, Plan, own_words},
    audit::Kind,
    people::Who,
};

#[derive(Serialize, JsonSchema)]
pub(crate) struct RequestEffect {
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

pub(in crate::app) struct RequestPlan<'a> {
    person: &'a Person,
    /// With the status that it will have.
    request: Request,
    actor: Option<String>,
    effect: RequestEffect,
}

impl<'a> RequestPlan<'a> {
    /// With no `step` and its reason, the request is new.
    pub(super) fn new(
        person: &'a Person,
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
        Self { person, request, actor: access.caller.map(|me| me.id.clone()), effect }
    }

    fn about_the_fare(&self) -> &'static str {
        match (self.request.details.tipo, self.request.status) {
            (RequestKind::Viagem, RequestStatus::Pendente) => {
                "\nThe fare is held, and waits for the manager, or for an exception, before it can be booked."
            }
            (RequestKind::Viagem, RequestStatus::Aprovado) if self.request.hold_has_lapsed(Utc::now()) => {
                "\nThe hold has expired: open the same trip again, and it can be booked."
            }
            (RequestKind::Viagem, RequestStatus::Aprovado) => {
                "\nThe fare is held, not booked: book it before the hold ends."
            }
            (RequestKind::Viagem, RequestStatus::Reservado) => "\nPonto only records the booking. It buys nothing.",
            _ => "",
        }
    }
}

impl Plan for RequestPlan<'_> {
    fn effect(&self) -> serde_json::Value {
        serde_json::json!(self.effect)
    }

    fn outcome(&self) -> (Outcome, Kind) {
        let kind = match self.effect.decisao {
            None => Kind::Solicitacao,
            Some(Step::Aprovar) => Kind::Aprovacao,
            Some(Step::Rejeitar) => Kind::Rejeicao,
            Some(_) => Kind::Andamento,
        };
        (Outcome::Request(self.request.status), kind)
    }

    fn is_confidential(&self) -> bool {
        self.request.details.tipo == RequestKind::Chamado
    }

    fn describe(&self, is_done: bool) -> String {
        let RequestEffect { solicitacao_id, colaborador, details, motivo, justificativa, excecoes, .. } = &self.effect;
        let verb = match self.effect.decisao {
            None => ["Open", "Opened"],
            Some(Step::Aprovar) => ["Approve", "Approved"],
            Some(Step::Rejeitar) => ["Reject", "Rejected"],
            Some(Step::Retirar) => ["Withdraw", "Withdrew"],
            Some(Step::Reservar) => ["Book", "Booked"],
            Some(Step::Assumir) => ["Take on", "Took on"],
            Some(Step::Resolver) => ["Resolve", "Resolved"],
            Some(Step::Comentar) => ["Comment on", "Commented on"],
        }[usize::from(is_done)];
        let which = solicitacao_id.map_or("a request".to_owned(), |id| format!("request {id}"));
        let mut text = format!("{verb} {which} for {colaborador}: {}.\n", in_words(details));
        text.extend(self.effect.verificacao.as_ref().map(|judgement| format!("\n{judgement}")));
        text.extend((!excecoes.is_empty()).then(|| format!("\nThis is an EXCEPTION to: {}.", excecoes.join(", "))));
        text += self.about_the_fare();
        let hold = self
            .effect
            .reserva_ate
            .filter(|_| self.effect.decisao.is_none_or(|step| step == Step::Aprovar))
            .filter(|until| *until > Utc::now());
        text.extend(hold.map(|until| format!(" The hold ends at {}.", until.with_timezone(&Local).format("%H:%M"))));
        text.extend((!motivo.is_empty()).then(|| own_words("Reason for the request", motivo)));
        text.extend(justificativa.as_deref().map(|reason| own_words("Reason for this step", reason)));
        text.trim_end().to_owned()
    }

    fn apply(&mut self, writer: &mut Writer) -> Result<()> {
        if self.effect.decisao.is_none() {
            self.request.id = writer.add_request(&self.request)?;
        }
        (self.effect.solicitacao_id, self.effect.reserva_ate) = (Some(self.request.id), self.request.held_until);
        let step = ponto_sql::Step {
            at: Utc::now(),
            actor: self.actor.clone(),
            status: self.request.status,
            note: self.effect.justificativa.clone().unwrap_or_else(|| self.request.reason.clone()),
            exceptions: self.effect.excecoes.iter().map(|check| (*check).to_owned()).collect(),
        };
        writer.advance_request(&self.request, &step)?;
        if self.request.details.leave().is_some() && matches!(self.effect.decisao, Some(Step::Aprovar | Step::Retirar))
        {
            let people = writer.people(&self.person.rules)?;
            writer.measure_again(people.iter().filter(|it| it.key == self.person.key))?;
        }
        Ok(())
    }
}
