//! Opening a request. One that fails a check may be opened too, to ask for an exception.

use chrono::{TimeDelta, Utc};
use ponto_attendance::requests::{Request, RequestKind, RequestStatus};
use ponto_error::{Code, Error, Result};
use ponto_governance::Access;
use ponto_sql::Reader;

use super::{Asked, plan::RequestPlan};
use crate::app::{App, action::checked_reason};

impl App {
    pub(in crate::app) fn plan_opening<'a>(
        &self,
        asked: &Asked,
        reason: Option<&str>,
        reader: &Reader,
        access: &Access<'a>,
    ) -> Result<RequestPlan<'a>> {
        let (person, details, judgement) = self.examine(asked, reader, access)?;
        let refuse = |message: String, hint: &str| Err(Error::new(Code::InvalidArgument, message, hint));
        let status = match details.tipo {
            RequestKind::Viagem if details.tarifa.is_none() => {
                let found =
                    judgement.checked.findings.iter().map(|it| it.detail.as_str()).collect::<Vec<_>>().join(" ");
                return refuse(
                    format!("There is no fare to hold. {found}"),
                    "Check the destination and the date, or ask HR.",
                );
            }
            RequestKind::Viagem if details.data_inicio.is_none() => {
                return refuse("A trip needs data_inicio.".to_owned(), "Give the day of departure.");
            }
            RequestKind::Parental if details.leave().is_none() => {
                return refuse("Parental leave needs data_inicio and data_fim.".to_owned(), "Give the expected dates.");
            }
            RequestKind::Viagem if judgement.compliant => RequestStatus::Aprovado,
            RequestKind::Chamado => RequestStatus::Aberto,
            _ => RequestStatus::Pendente,
        };
        // These say what they are about in words alone.
        let is_in_words = [RequestKind::Chamado, RequestKind::Beneficio].contains(&details.tipo);
        let reason = reason.or(is_in_words.then_some("")).map(checked_reason).transpose()?.unwrap_or_default();

        let is_same = |other: &Request| {
            let is_over =
                [RequestStatus::Rejeitado, RequestStatus::Retirado, RequestStatus::Resolvido].contains(&other.status);
            other.details == details
                && (!is_in_words || other.reason == reason)
                && !is_over
                && !other.hold_has_lapsed(Utc::now())
        };
        if let Some(same) = reader.requests(Some(person.key), None)?.into_iter().find(is_same) {
            return refuse(
                format!("Request {} already asks for this.", same.id),
                "Go on with that one, or withdraw it first.",
            );
        }
        let hold = TimeDelta::minutes(self.request_settings(reader)?.limits.viagem.hold_minutes.into());
        let held_until = details.tarifa.as_ref().map(|_| Utc::now() + hold);
        let (requester, opened_on) = (access.caller.map(|me| me.key), self.today(reader)?);
        let request = Request { id: 0, person: person.key, requester, opened_on, status, details, reason, held_until };
        Ok(RequestPlan::new(person, request, access, None, Some(judgement)))
    }
}
