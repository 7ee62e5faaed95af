//! Work abroad.

use chrono::{Days, NaiveDate};
use serde_json::json;

use super::{check, company, decide, faults, finding, line, open, synthetic};
use crate::harness::pick;

const DAYS: [&str; 3] = ["dias_usados", "dias_pedidos", "dias_excedentes"];

#[test]
fn twelve_days_in_march_and_six_weeks_in_portugal_are_24_over_and_exactly_30_pass() {
    let ponto = synthetic();
    let arguments = json!({ "tipo": "exterior", "colaborador": "4", "data_inicio": "2026-10-05", "data_fim": "2026-11-15", "pais": "Portugal" });
    let answer = ponto.serve(&[]).call("verificar_solicitacao", arguments);
    assert_eq!((pick(&answer, &DAYS), faults(&answer)), (json!([12, 42, 24]), "limit fail".to_owned()));
    assert_eq!(
        pick(&finding(&answer, "limit"), &["citation", "most_days", "earliest_start", "exception_by"]),
        json!(["work-abroad.md, 2. Limit on days", 18, null, "hr"])
    );
    assert_eq!(faults(&check(&ponto, "exterior 4 --from 2026-10-05 --to 2026-10-22 --country pt")), "");
    let one_more = check(&ponto, "exterior 4 --from 2026-10-05 --to 2026-10-23 --country PRT");
    assert_eq!(
        (&one_more["dias_excedentes"], &finding(&one_more, "limit")["earliest_start"]),
        (&json!(1), &json!("2027-02-12"))
    );
    assert_eq!(ponto.ok(&["requests", "list"])["total"], 0);
}

#[test]
fn countries_and_tenure_are_checked_only_where_they_are_set() {
    let stay = "exterior 3 --from 2026-10-05 --to 2026-10-09";
    let plain = check(&company(""), &format!("{stay} --country Japão"));
    assert_eq!(
        (faults(&plain), &finding(&plain, "limit")["citation"]),
        (String::new(), &json!("setting requests.exterior.max_days"))
    );

    let ponto = company("[requests.exterior]\ncountries = [\"DE\", \"espanha\"]\ntenure_months = 6");
    for (country, expected) in [
        (" --country alemanha", ""),
        (" --country Spain", ""),
        (" --country EUA", "country fail, "),
        ("", "country review, "),
    ] {
        assert_eq!(faults(&check(&ponto, &format!("{stay}{country}"))), format!("{expected}tenure review"));
    }
    ponto.fails(&line(&format!("check {stay} --country Atlantis")), "invalid_argument", "not a country");
}

#[test]
fn an_approved_future_trip_counts_in_a_window_that_starts_with_the_request() {
    let ponto = company("");
    open(&ponto, "exterior 3 --from 2027-06-01 --to 2027-06-25");
    let earlier = || pick(&check(&ponto, "exterior 3 --from 2026-10-01 --to 2026-10-10"), &DAYS);
    assert_eq!(earlier(), json!([0, 10, 0]));
    decide(&ponto, "1 approve");
    assert_eq!(earlier(), json!([25, 10, 5]));
    decide(&ponto, "1 withdraw");
    assert_eq!(earlier(), json!([0, 10, 0]));
}

#[test]
fn the_rolling_window_agrees_with_a_count_of_each_day() {
    let (ponto, mut dice) = (company(""), fastrand::Rng::with_seed(7));
    let mut stay = |longest: u64| {
        let first = dice.u64(400..1300);
        first..=first + dice.u64(0..longest)
    };
    let date = |day: &u64| (NaiveDate::from_ymd_opt(2024, 1, 1).unwrap() + Days::new(*day)).to_string();
    let trips: Vec<Vec<_>> = (0..4).map(|person| (0..2 * person).map(|_| stay(20)).collect()).collect();
    let rows = trips.iter().zip(1..).flat_map(|(own, id)| {
        own.iter().map(move |it| format!("{id},exterior,{},{}\n", date(it.start()), date(it.end())))
    });
    ponto.load("trips.csv", format!("colaborador_id,tipo,inicio,fim\n{}", rows.collect::<String>()));

    let (mut server, mut passed) = (ponto.serve(&[]), 0);
    for (own, id) in trips.iter().zip(1..).cycle().take(60) {
        let asked = stay(35);
        let is_abroad = |day: &u64| asked.contains(day) || own.iter().any(|trip| trip.contains(day));
        let windows = (asked.start() - 364..=*asked.end()).map(|first| (first..first + 365).filter(is_abroad).count());
        let over = windows.max().unwrap().saturating_sub(30);
        let arguments = json!({ "tipo": "exterior", "colaborador": format!("{id}"), "data_inicio": date(asked.start()), "data_fim": date(asked.end()) });
        let answer = server.call("verificar_solicitacao", arguments);
        let is_free = !own.iter().any(|trip| asked.clone().any(|day| trip.contains(&day)));
        assert_eq!(
            pick(&answer, &["dias_excedentes", "compliant"]),
            json!([over, over == 0 && is_free]),
            "{own:?} and {asked:?}"
        );
        passed += usize::from(over == 0);
    }
    assert!((10..50).contains(&passed));
}

#[test]
fn nobody_is_in_two_countries() {
    let ponto = company("");
    open(&ponto, "exterior 3 --from 2026-11-16 --to 2026-11-30 --country PT");
    open(&ponto, "exterior 3 --from 2026-11-30 --to 2026-12-03 --country JP");
    decide(&ponto, "1 approve");
    super::refuses(&ponto, "2 approve", "check_failed", "work abroad, or have asked to, from 2026-11-16");
}
