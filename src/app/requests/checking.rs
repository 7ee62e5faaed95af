//! Checking a request against the rules, and citing them. It writes nothing.

use chrono::NaiveDate;
use ponto_attendance::{
    Half, Person, fold,
    requests::{
        Authority, Case, Checked, Country, Details, Finding, LeaveBalance, Request, RequestKind, RequestStatus, Verdict,
    },
};
use ponto_error::{Code, Error, Result, quoted};
use ponto_governance::Access;
use ponto_sql::Reader;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::in_words;
use crate::{
    app::{Answer, App, Caller, audit::word, load::stored_company, people::Who, policies::citation, table::table},
    settings::RequestSettings,
};

/// A request, as its caller put it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Asked {
    pub(crate) kind: RequestKind,
    /// By default, the caller.
    pub(crate) person: Option<String>,
    pub(crate) from: Option<NaiveDate>,
    pub(crate) to: Option<NaiveDate>,
    pub(crate) half: Option<Half>,
    pub(crate) country: Option<String>,
    pub(crate) destination: Option<String>,
    pub(crate) fare: Option<String>,
    pub(crate) category: Option<String>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub(super) struct Judgement {
    /// Every finding passes.
    pub(super) compliant: bool,
    #[serde(flatten)]
    pub(super) checked: Checked,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Verdicts {
    colaborador: Who,
    #[serde(flatten)]
    details: Details,
    #[serde(flatten)]
    judgement: Judgement,
}

fn invalid(message: String, hint: &str) -> Error {
    Error::new(Code::InvalidArgument, message, hint)
}

impl App {
    pub(crate) fn check_request(&self, caller: &Caller, asked: &Asked) -> Result<Answer<Verdicts>> {
        self.read_as(caller, |reader, access| {
            let (person, details, judgement) = self.examine(asked, reader, access)?;
            let colaborador = Who::on(person, self.today(reader)?);
            let result =
                format!("{colaborador}: {}.\n\n{judgement}{}", in_words(&details), options(&judgement.checked));
            Ok(Answer { result, fields: Verdicts { colaborador, details, judgement } })
        })
    }

    /// A trip's details come back with the fare that was asked for, or else the cheapest.
    pub(super) fn examine<'a>(
        &self,
        asked: &Asked,
        reader: &Reader,
        access: &Access<'a>,
    ) -> Result<(&'a Person, Details, Judgement)> {
        let person = match &asked.person {
            Some(wanted) => access.find(wanted)?,
            None => access
                .caller
                .ok_or_else(|| invalid("No person was named.".to_owned(), "Say whom the request is for."))?,
        };
        let mut details = details_of(asked, &self.request_settings(reader)?)?;
        if let Some(id) = &asked.fare {
            let options = self.judge(person, &details, None, reader)?.checked.opcoes;
            details.tarifa = Some(options.into_iter().find(|fare| fare.id == id.trim()).ok_or_else(|| {
                Error::new(
                    Code::NotFound,
                    format!("{} is not one of this trip's fares.", quoted(id)),
                    "Check the trip to see them.",
                )
            })?);
        }
        let judgement = self.judge(person, &details, None, reader)?;
        details.tarifa = details.tarifa.or(judgement.checked.opcoes.first().cloned());
        details.destino = details.tarifa.as_ref().map(|fare| fare.destino.clone()).or(details.destino);
        details.data_inicio = details.data_inicio.or(details.tarifa.as_ref().and_then(|fare| fare.data));
        Ok((person, details, judgement))
    }

    /// For a new request, pending ones count as if they were approved. For one that is `being_decided` only approved ones
    /// do, or two that fit apart would block each other.
    pub(super) fn judge(
        &self,
        person: &Person,
        details: &Details,
        being_decided: Option<&Request>,
        reader: &Reader,
    ) -> Result<Judgement> {
        let settings = self.request_settings(reader)?;
        let mut checked = self.with_case(person, being_decided, &settings, reader, |case| case.check(details))?;
        let kind = word(details.tipo);
        for finding in &mut checked.findings {
            let cited = settings.citations.get(&(kind.clone(), finding.check.to_owned()));
            let section = cited.map(|(document, section)| citation(reader, document, section)).transpose()?.flatten();
            let table = if finding.setting.contains('.') { String::new() } else { format!("requests.{kind}.") };
            let setting = table + finding.setting;
            finding.citation = section.unwrap_or(format!("setting {}", setting.trim_end_matches('.')));
            finding.exception_by = finding.fails().then_some(settings.limits.exceptions_by);
        }
        Ok(Judgement { compliant: checked.is_compliant(), checked })
    }

    pub(in crate::app) fn leave_balance(
        &self,
        person: &Person,
        date: NaiveDate,
        reader: &Reader,
    ) -> Result<Option<LeaveBalance>> {
        self.with_case(person, None, &self.request_settings(reader)?, reader, |case| {
            Case { today: date, ..case }.leave_balance()
        })
    }

    pub(in crate::app) fn request_settings(&self, reader: &Reader) -> Result<RequestSettings> {
        self.settings.requests(if stored_company(reader)?.is_some() { ponto_seed::REQUEST_SETTINGS } else { "" })
    }

    fn with_case<T>(
        &self,
        person: &Person,
        being_decided: Option<&Request>,
        settings: &RequestSettings,
        reader: &Reader,
        look: impl FnOnce(Case) -> T,
    ) -> Result<T> {
        let today = self.today(reader)?;
        let waiting =
            if being_decided.is_some() { Vec::new() } else { reader.requests(None, Some(RequestStatus::Pendente))? };
        let pending: Vec<_> = waiting.iter().filter_map(|it| Some((it.person, it.details.leave()?))).collect();
        Ok(look(Case {
            person,
            limits: &settings.limits,
            today,
            asked_on: being_decided.map_or(today, |request| request.opened_on),
            openings: &reader.leave_openings(person.key)?,
            everyone: &self.people(reader)?,
            pending: &pending,
            fares: &reader.fares()?,
            history: &reader.requests(Some(person.key), None)?,
        }))
    }
}

fn details_of(asked: &Asked, settings: &RequestSettings) -> Result<Details> {
    let country = asked.country.clone().map(Country::try_from).transpose();
    let known = &settings.limits.chamado.categories;
    let category = |typed: &String| {
        known.iter().find(|it| fold(it) == fold(typed)).cloned().ok_or_else(|| {
            invalid(format!("There is no category {}.", quoted(typed)), &format!("Give one of: {}.", known.join(", ")))
        })
    };
    let details = Details {
        tipo: asked.kind,
        data_inicio: asked.from,
        data_fim: asked.to.or(asked.from.filter(|_| asked.half.is_some())),
        meio_periodo: asked.half,
        pais: country.map_err(|cause| invalid(cause + ".", "Give its two letters, such as PT."))?.map(|it| it.code),
        destino: asked.destination.clone(),
        tarifa: None,
        categoria: asked.category.as_ref().map(category).transpose()?,
    };
    let hint = match asked.kind {
        RequestKind::Ferias | RequestKind::Exterior => "Give its first and last day (--from and --to).",
        RequestKind::Viagem => "Give a destination (--destination), and the day (--from).",
        RequestKind::Chamado => "Give only a category (--category), and the reason.",
        RequestKind::Parental => "Give only its first and last day (--from and --to).",
        RequestKind::Remoto | RequestKind::Beneficio => "Give only the day from which it is wanted (--from).",
    };
    details.check_form().map(|()| details).map_err(|fault| invalid(fault, hint))
}

fn options(Checked { opcoes, .. }: &Checked) -> String {
    let rows = opcoes.iter().map(|it| {
        let optional = [it.companhia.clone(), it.data.map(|date| date.to_string())].map(Option::unwrap_or_default);
        [it.id.clone(), format!("{:.2}", it.valor)].into_iter().chain(optional).collect()
    });
    if opcoes.is_empty() {
        String::new()
    } else {
        format!("\n\n{}", table(&["tarifa", "valor", "companhia", "data"], rows))
    }
}

impl std::fmt::Display for Judgement {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let findings = &self.checked.findings;
        for Finding { check, status, detail, citation, earliest_start, most_days, .. } in findings {
            writeln!(
                f,
                "{:8}{check}: {detail}",
                if *status == Verdict::Pass { word(status) } else { word(status).to_uppercase() }
            )?;
            let ways = [
                earliest_start.map(|date| format!("from {date}")),
                most_days.map(|days| format!("with at most {days} calendar day{}", if days == 1 { "" } else { "s" })),
            ];
            let ways = ways.into_iter().flatten().collect::<Vec<_>>().join(", or ");
            if !ways.is_empty() {
                writeln!(f, "{:8}It would pass {ways}.", "")?;
            }
            writeln!(f, "{:8}Source: {citation}", "")?;
        }
        let verdict = match findings.iter().find_map(|finding| finding.exception_by) {
            Some(Authority::Hr) => "It is not compliant. Only HR may grant an exception.",
            Some(Authority::Manager) => "It is not compliant. Their manager or HR may grant an exception.",
            None if self.compliant => "It is compliant.",
            None => "It needs a person's review.",
        };
        write!(f, "\n{verdict}")?;
        self.checked.elegivel_em.map_or(Ok(()), |date| write!(f, " They qualify from {date}."))
    }
}
