//! A business trip, on a fare from the company's own file.

use ponto_text::{Text, quoted, text};

use super::{Case, Checked, Details, Fare, Finding, Verdict};
use crate::fold::fold;

/// With no fare in `details`, it is the cheapest that is checked.
pub(super) fn check(case: &Case, details: &Details) -> Checked {
    let review = |detail| vec![Finding::new("fare", "", Verdict::Review, detail)].into();
    let (date, destination) = (details.data_inicio, details.destino.as_deref().unwrap_or_default());
    let Some(city) = &case.person.on(date.unwrap_or(case.today)).city else {
        return review(text!(finding_column_is_empty, column = "cidade"));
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
        let none = text!(finding_no_fare, city, destination = quoted(destination));
        if served.is_empty() {
            return review(none);
        }
        return review(Text::join(" ", [none, text!(finding_other_fares, served = served.join(", "))]));
    };
    // A hold often lapses before the manager answers. Their yes stands for the same trip at the same price.
    let is_approved = case.approved_trips.contains(&Details { tarifa: Some(chosen.clone()), ..details.clone() });
    let unless_approved = |passes: bool| match (passes, is_approved) {
        (true, _) => (Verdict::Pass, Text::default()),
        (false, true) => (Verdict::Pass, text!(finding_approved_before)),
        (false, false) => (Verdict::Review, text!(finding_needs_approval)),
    };
    let (price, cap) = (chosen.valor, case.limits.viagem.fare_cap);
    let cheapest = opcoes.first().map_or(price, |it| it.valor.min(price));
    let (fare_verdict, fare_remark) = match unless_approved(price <= cheapest) {
        _ if date.is_some_and(|date| date < case.today) => (Verdict::Fail, text!(finding_date_has_passed)),
        judged => judged,
    };
    let (cap_verdict, cap_remark) = unless_approved(price <= cap);
    let money = |amount: f64| Text::decimal(format!("{amount:.2}"));
    let of_fare = text!(finding_fare, id = quoted(&chosen.id), city, price = money(price), cheapest = money(cheapest));
    let of_cap = text!(finding_fare_cap, price = money(price), cap = money(cap));
    let findings = vec![
        Finding::new("fare", "", fare_verdict, Text::join(" ", [of_fare, fare_remark]))
            .with([("fare", price), ("cheapest", cheapest)]),
        Finding::new("cap", "fare_cap", cap_verdict, Text::join(" ", [of_cap, cap_remark]))
            .with([("fare", price), ("cap", cap)]),
    ];
    Checked { findings, opcoes, ..Checked::default() }
}
