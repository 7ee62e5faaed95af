//! Checking a request against the rules, and citing them. It writes nothing.

use chrono::NaiveDate;
use ponto_attendance::{
    Half, Person, fold,
    requests::{
        Authority, Case, Checked, Country, Details, Finding, LeaveBalance, Request, RequestKind, RequestStatus,
    },
};
use ponto_text::{Code, Error, Result, SerdeFault, Text, cells, fail, quoted, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::trips;
use crate::{
    answer::{Answer, code_of},
    folder::{View, stored_company},
    people::Who,
    policies::citation,
    settings::RequestSettings,
};

/// A request, as its caller put it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    pub kind: RequestKind,
    /// By default, the caller.
    pub person: Option<String>,
    pub from: Option<NaiveDate>,
    pub to: Option<NaiveDate>,
    pub half: Option<Half>,
    /// Days of leave to sell.
    pub sell: Option<u8>,
    pub country: Option<String>,
    pub destination: Option<String>,
    pub fare: Option<String>,
    pub category: Option<String>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub(super) struct Judgement {
    /// Every finding passes.
    pub(super) compliant: bool,
    #[serde(flatten)]
    pub(super) checked: Checked,
}

#[derive(Serialize, JsonSchema)]
pub struct Verdicts {
    colaborador: Who,
    #[serde(flatten)]
    details: Details,
    #[serde(flatten)]
    judgement: Judgement,
}

pub fn check_request(view: &View, asked: &Asked) -> Result<Answer<Verdicts>> {
    let (person, details, judgement) = examine(view, asked)?;
    let colaborador = Who::on(person, view.today);
    let heading = text!(request_checked, who = &colaborador, what = in_words(&details));
    let result = Text::paragraphs([heading, judgement.describe(), fares(&judgement.checked)]);
    Ok(Answer { result, fields: Verdicts { colaborador, details, judgement } })
}

/// A trip's details come back with the fare that was asked for, or else the cheapest.
pub(super) fn examine<'a>(view: &View<'a>, asked: &Asked) -> Result<(&'a Person, Details, Judgement)> {
    let person = match &asked.person {
        Some(wanted) => view.access.find(wanted)?,
        None => view.access.caller.ok_or_else(|| fail!(InvalidArgument, request_names_nobody))?,
    };
    let mut details = details_of(asked, &request_settings(view)?)?;
    if let Some(id) = &asked.fare {
        let fare = judge(view, person, &details, None)?.checked.opcoes.into_iter().find(|fare| fare.id == id.trim());
        details.tarifa = Some(fare.ok_or_else(|| fail!(NotFound, request_no_such_fare, fare = quoted(id)))?);
    }
    let judgement = judge(view, person, &details, None)?;
    details.tarifa = details.tarifa.or(judgement.checked.opcoes.first().cloned());
    details.destino = details.tarifa.as_ref().map(|fare| fare.destino.clone()).or(details.destino);
    details.data_inicio = details.data_inicio.or(details.tarifa.as_ref().and_then(|fare| fare.data));
    Ok((person, details, judgement))
}

/// For a new request, pending ones count as if they were approved. For one that is `being_decided` only approved ones do, or two
/// that fit apart would block each other.
pub(super) fn judge(
    view: &View,
    person: &Person,
    details: &Details,
    being_decided: Option<&Request>,
) -> Result<Judgement> {
    let (settings, kind) = (request_settings(view)?, code_of(details.tipo));
    let mut checked = with_case(view, person, being_decided, &settings, |case| case.check(details))?;
    for finding in &mut checked.findings {
        let cited = settings.citations.get(&(kind.clone(), finding.check.to_owned()));
        let section = cited.map(|(document, section)| citation(view.reader, document, section)).transpose()?.flatten();
        let table = if finding.setting.contains('.') { String::new() } else { format!("requests.{kind}.") };
        let setting = table + finding.setting;
        finding.citation =
            section.map_or_else(|| text!(request_cites_setting, setting = setting.trim_end_matches('.')), Text::from);
        finding.exception_by = Some(settings.limits.exceptions_by).filter(|_| finding.fails());
    }
    Ok(Judgement { compliant: checked.is_compliant(), checked })
}

pub(crate) fn leave_balance(view: &View, person: &Person, date: NaiveDate) -> Result<Option<LeaveBalance>> {
    with_case(view, person, None, &request_settings(view)?, |case| Case { today: date, ..case }.leave_balance())
}

pub(crate) fn request_settings(view: &View) -> Result<RequestSettings> {
    view.settings.requests(if stored_company(view.reader)?.is_some() { ponto_seed::REQUEST_SETTINGS } else { "" })
}

fn with_case<T>(
    &View { reader, everyone, today, .. }: &View,
    person: &Person,
    being_decided: Option<&Request>,
    settings: &RequestSettings,
    look: impl FnOnce(Case) -> T,
) -> Result<T> {
    let waiting =
        if being_decided.is_some() { Vec::new() } else { reader.requests(None, Some(RequestStatus::Pendente))? };
    let pending: Vec<_> = waiting.iter().filter_map(|it| Some((it.person, it.details.leave()?))).collect();
    let history = &reader.requests(Some(person.key), None)?;
    Ok(look(Case {
        person,
        limits: &settings.limits,
        today,
        asked_on: being_decided.map_or(today, |request| request.opened_on),
        openings: &reader.leave_openings(person.key)?,
        absences: &reader.unpaid_absences(person, NaiveDate::MIN..=NaiveDate::MAX)?,
        everyone,
        pending: &pending,
        fares: &reader.fares()?,
        history,
        trips: &trips::in_force(history, being_decided.is_none()),
        approved_trips: &trips::approved(reader, history)?,
    }))
}

fn details_of(asked: &Asked, settings: &RequestSettings) -> Result<Details> {
    let country = asked.country.clone().map(Country::try_from).transpose();
    let parental = Details::PARENTAL.map(|kind| kind.name().to_owned());
    let known = if asked.kind == RequestKind::Parental { &parental[..] } else { &settings.limits.chamado.categories };
    let category = |typed: &String| {
        let found = known.iter().find(|it| fold(it) == fold(typed)).cloned();
        found.ok_or_else(|| {
            fail!(InvalidArgument, request_no_such_category, category = quoted(typed), known = known.join(", "))
        })
    };
    let details = Details {
        tipo: asked.kind,
        data_inicio: asked.from,
        data_fim: asked.to.or(asked.from.filter(|_| asked.half.is_some())),
        meio_periodo: asked.half,
        dias_abono: asked.sell.filter(|days| *days > 0),
        pais: country
            .map_err(|SerdeFault(fault)| fail!(InvalidArgument, request_bad_country, fault))?
            .map(|it| it.code),
        destino: asked.destination.clone(),
        tarifa: None,
        categoria: asked.category.as_ref().map(category).transpose()?,
    };
    match details.check_form() {
        Ok(()) => Ok(details),
        Err(fault) => {
            Err(Error::new(Code::InvalidArgument, fault, text!(request_what_to_give, kind = code_of(asked.kind))))
        }
    }
}

/// "exterior from 2026-10-05 to 2026-11-15, in PT".
pub(super) fn in_words(details: &Details) -> Text {
    let kind = text!(request_kind, kind = code_of(details.tipo));
    let start = match (details.data_inicio, details.data_fim) {
        (Some(first), Some(last)) if first < last => text!(request_from_to, kind, first, last),
        (Some(date), _) => text!(request_on, kind, date),
        (None, _) => kind,
    };
    let parts = [
        Some(start),
        details.meio_periodo.map(|half| text!(request_half, half = code_of(half))),
        details.dias_abono.map(|days| text!(request_sale, days = i32::from(days))),
        details.pais.as_ref().map(|country| text!(request_country, country)),
        details.destino.as_ref().map(|city| text!(request_destination, city = quoted(city))),
        details.tarifa.as_ref().map(|fare| text!(request_fare, id = quoted(&fare.id), price = price(fare.valor))),
        details.categoria.as_ref().map(|category| text!(request_category, category = quoted(category))),
    ];
    Text::join(", ", parts)
}

fn price(amount: f64) -> Text {
    Text::decimal(format!("{amount:.2}"))
}

fn fares(Checked { opcoes, .. }: &Checked) -> Text {
    if opcoes.is_empty() {
        return Text::default();
    }
    let rows = opcoes.iter().map(|it| cells![&it.id, price(it.valor), it.companhia.as_ref(), it.data]);
    Text::table(["tarifa", "valor", "companhia", "data"], rows)
}

impl Judgement {
    pub(super) fn describe(&self) -> Text {
        let finding = |Finding { check, status, detail, citation, earliest_start, most_days, .. }: &Finding| {
            let ways = [
                earliest_start.map(|date| text!(request_way_from, date)),
                most_days.map(|days| text!(request_way_shorter, days)),
            ];
            let way_out = match ways {
                [Some(one), Some(other)] => Some(text!(request_either_way, one, other)),
                [one, other] => one.or(other),
            };
            let first = text!(request_finding, verdict = code_of(status), check = *check, detail);
            Text::join(
                "\n        ",
                [first, way_out.map(|way| text!(request_would_pass, way)).into(), text!(request_source, citation)],
            )
        };
        let verdict = match self.checked.findings.iter().find_map(|finding| finding.exception_by) {
            Some(Authority::Hr) => text!(request_needs_hr),
            Some(Authority::Manager) => text!(request_needs_manager),
            None if self.compliant => text!(request_is_compliant),
            None => text!(request_needs_review),
        };
        let qualifies = self.checked.elegivel_em.map(|date| text!(request_qualifies_from, date));
        Text::paragraphs([
            Text::lines(self.checked.findings.iter().map(finding)),
            Text::join(" ", [verdict, qualifies.into()]),
        ])
    }
}
