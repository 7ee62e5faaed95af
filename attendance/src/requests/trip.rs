//! A business trip, on a fare from the company's own file.

use chrono::NaiveDate;
use ponto_error::quoted;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Case, Checked, Details, Finding, RequestStatus, Verdict};
use crate::fold;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Fare {
    pub id: String,
    pub origem: String,
    pub destino: String,
    /// To the cent.
    pub valor: f64,
    pub companhia: Option<String>,
    /// With none, it holds on any date.
    pub data: Option<NaiveDate>,
}

/// With no fare in `details`, it is the cheapest that is checked.
pub(super) fn check(case: &Case, details: &Details) -> Checked {
    let review = |detail: String| vec![Finding::new("fare", "", Verdict::Review, detail)].into();
    let (date, destination) = (details.data_inicio, details.destino.as_deref().unwrap_or_default());
    let Some(city) = &case.person.on(date.unwrap_or(case.today)).city else {
        return review("The staff file gives no cidade for this person.".to_owned());
    };
    let fits = |fare: &&Fare| {
        let is_on_the_day = fare.data.is_none_or(|its| date.map_or(its >= case.today, |wanted| its == wanted));
        is_on_the_day && fold(&fare.origem) == fold(city) && fold(&fare.destino) == fold(destination)
    };
    let mut opcoes: Vec<Fare> = case.fares.iter().filter(fits).cloned().collect();
    opcoes.sort_by(|a, b| a.valor.total_cmp(&b.valor));
    let Some(chosen) = details.tarifa.as_ref().or(opcoes.first()) else {
        let mut served: Vec<&str> =
            case.fares.iter().filter(|it| fold(&it.origem) == fold(city)).map(|it| &*it.destino).collect();
        served.sort_unstable();
        served.dedup();
        let others =
            if served.is_empty() { String::new() } else { format!(" There are fares to: {}.", served.join(", ")) };
        return review(format!(
            "No tarifas file has a fare from {city} to {} for the date.{others}",
            quoted(destination)
        ));
    };
    // A hold often lapses before the manager answers. Their yes stands for the same trip at the same price.
    let is_approved = case.history.iter().any(|it| {
        it.status == RequestStatus::Aprovado
            && it.details == Details { tarifa: Some(chosen.clone()), ..details.clone() }
    });
    let unless_approved = |passes: bool| match (passes, is_approved) {
        (true, _) => (Verdict::Pass, ""),
        (false, true) => (Verdict::Pass, " It has been approved before."),
        (false, false) => (Verdict::Review, " It needs the manager's approval."),
    };
    let (price, cap) = (chosen.valor, case.limits.viagem.fare_cap);
    let cheapest = opcoes.first().map_or(price, |it| it.valor.min(price));
    let fare = match unless_approved(price <= cheapest) {
        _ if date.is_some_and(|date| date < case.today) => (Verdict::Fail, " The date has passed."),
        judged => judged,
    };
    let within_cap = unless_approved(price <= cap);
    let findings = vec![
        Finding::new(
            "fare",
            "",
            fare.0,
            format!(
                "Fare {} from {city} is {price:.2}, and the cheapest is {cheapest:.2}.{}",
                quoted(&chosen.id),
                fare.1
            ),
        )
        .with([("fare", price), ("cheapest", cheapest)]),
        Finding::new(
            "cap",
            "fare_cap",
            within_cap.0,
            format!("The fare is {price:.2}, and the cap is {cap:.2}.{}", within_cap.1),
        )
        .with([("fare", price), ("cap", cap)]),
    ];
    Checked { findings, opcoes, ..Checked::default() }
}
