//! Holiday leave, with its balance in hours.

use serde_json::{Value, json};

use super::{check, company, decide, faults, finding, line, open, refuses, synthetic};
use crate::harness::{DAYS_HEADER, Ponto, column, pick};

fn balance(ponto: &Ponto, person: &str, date: &str) -> Value {
    pick(&ponto.ok(&["balances", person, "--date", date])["ferias"], &["saldo", "aprovado", "pendente", "disponivel"])
}

#[test]
fn thirteen_hours_and_nine_days_of_notice_fail_twice() {
    let answer = check(&synthetic(), "ferias 6 --from 2026-09-21 --to 2026-09-23");
    assert_eq!(faults(&answer), "balance fail, notice fail");
    let fields = ["numbers", "most_days", "earliest_start", "citation"];
    assert_eq!(
        ["balance", "notice"].map(|name| pick(&finding(&answer, name), &fields)),
        [
            json!([{ "needed_hours": 24, "available_hours": 13 }, 1, null, "ferias.docx, 2. Aquisição do saldo"]),
            json!([{ "notice_days": 9, "required_days": 10, "working_days": 3 }, 2, "2026-09-22", "ferias.docx, 4. Antecedência do pedido"]),
        ]
    );
}

#[test]
fn two_requests_that_fit_apart_cannot_both_be_approved() {
    let ponto = synthetic();
    let [first, second] = ["ferias 8 --from 2026-10-05 --to 2026-10-07", "ferias 8 --from 2026-10-19 --to 2026-10-21"];
    assert_eq!([first, second].map(|it| faults(&check(&ponto, it))), ["", ""]);
    open(&ponto, first);
    assert_eq!(faults(&open(&ponto, second)["verificacao"]), "balance fail");

    // Both previews pass. The second is checked again inside its transaction.
    let mut server = ponto.serve(&["--as", "3", "--confirm", "outside"]);
    for id in [2, 1] {
        let held = server
            .call("decidir_solicitacao", json!({ "solicitacao_id": id, "decisao": "aprovar", "justificativa": "ok" }));
        assert_eq!(held["status"], "aguardando_confirmacao");
    }
    let confirmed: Value = serde_json::from_slice(&ponto.run(&["--json", "confirm", "--yes"]).stdout).unwrap();
    assert_eq!(
        (&confirmed["acoes"][0]["status"], &confirmed["acoes"][1]["error"]["code"]),
        (&json!("aprovado"), &json!("check_failed"))
    );
    refuses(&ponto, "1 approve", "check_failed", "24 hours are needed, and 16 are available");
    assert_eq!(balance(&ponto, "8", "2026-09-12"), json!([40.0, 24.0, 24.0, -8.0]));
}

#[test]
fn only_working_days_count_and_notice_goes_by_them() {
    let ponto = company("[schedules.meio]\ndays = [\"mon\", \"sat\"]\ntimes = [\"08:00\", \"12:30\"]");
    ponto.load("staff.csv", "id,nome,equipe,jornada\n2,João Alves,Operações,meio\n1,Marta Prado,Operações,isento\n");
    // 12 October is a holiday.
    for (person, last, hours, notice) in [
        (3, "13", 16.0, 3),
        (3, "14", 24.0, 10),
        (3, "16", 40.0, 10),
        (3, "19", 48.0, 20),
        (3, "23", 80.0, 20),
        (3, "26", 88.0, 30),
        (1, "14", 24.0, 10),
        (2, "19", 13.5, 10),
    ] {
        let answer = check(&ponto, &format!("ferias {person} --from 2026-10-09 --to 2026-10-{last}"));
        assert_eq!(finding(&answer, "balance")["numbers"]["needed_hours"].as_f64(), Some(hours));
        assert_eq!(finding(&answer, "notice")["numbers"]["required_days"], notice);
    }
    assert_eq!(faults(&check(&ponto, "ferias 3 --from 2026-10-10 --to 2026-10-12")), "balance fail");
    assert_eq!(faults(&check(&ponto, "ferias 1 --from 2026-10-05 --to 2026-10-05")), "balance review");
}

#[test]
fn hours_accrue_up_to_the_cap_and_only_some_carry_over() {
    let ponto = company("[requests.ferias]\ncap_hours = 75\ncarry_over_hours = 10");
    let saldo = ["2026-09-30", "2026-10-01", "2026-11-01", "2026-12-31", "2027-01-01"]
        .map(|date| balance(&ponto, "3", date)[0].take());
    assert_eq!(json!(saldo), json!([40.0, 54.0, 68.0, 75.0, 24.0]));
    let january = check(&ponto, "ferias 3 --from 2027-01-04 --to 2027-01-07");
    assert_eq!(finding(&january, "balance")["numbers"], json!({ "needed_hours": 32, "available_hours": 24 }));
    assert_eq!(faults(&check(&ponto, "ferias 3 --from 2026-12-14 --to 2026-12-17")), "");
}

#[test]
fn own_leave_blackouts_and_the_team_each_stand_in_the_way() {
    let ponto = company("[requests.ferias]\nblackouts = [[\"12-28\", \"01-03\"], [2026-11-09, 2026-11-10]]");
    let away = "colaborador_id,tipo,inicio,fim\n3,atestado,2026-10-05,2026-10-06\n2,ferias,2026-10-19,2026-10-21\n\
        4,ferias,2026-10-26,2026-10-30\n1,exterior,2026-10-26,2026-10-30\n";
    ponto.load("away.csv", away);
    for (days, name, earliest) in [
        ("2026-10-06 --to 2026-10-07", "overlap", "2026-10-07"),
        ("2026-10-16 --to 2026-10-19", "team", "2026-10-22"),
        ("2026-11-10 --to 2026-11-11", "blackout", "2026-11-11"),
        ("2026-12-31 --to 2026-12-31", "blackout", "2027-01-04"),
    ] {
        let answer = check(&ponto, &format!("ferias --as 3 --from {days}"));
        assert_eq!(
            (faults(&answer), &finding(&answer, name)["earliest_start"]),
            (format!("{name} fail"), &json!(earliest))
        );
        assert!(!answer.to_string().contains("João"));
    }
    assert_eq!(faults(&check(&ponto, "ferias 3 --from 2026-10-26 --to 2026-10-27")), "");
}

#[test]
fn approved_leave_is_no_absence_is_charged_once_and_outlives_a_load() {
    let ponto = company("");
    open(&ponto, "ferias 3 --from 2026-10-06 --to 2026-10-07");
    decide(&ponto, "1 approve --as 2");
    ponto.load(
        "days.csv",
        format!("{DAYS_HEADER}3,2026-10-05,09:00,12:00,13:00,18:00\n3,2026-10-09,09:00,12:00,13:00,18:00\n"),
    );
    ponto.ok(&["etl", "raw"]);
    let situations = || column(&ponto.days("3", "2026-10-06", "2026-10-08"), "situacao");
    assert_eq!(situations(), json!(["afastado", "afastado", "falta"]));
    assert_eq!(ponto.ok(&["balances", "3"])["afastamentos"][0]["fim"], "2026-10-07");

    ponto.load("away.csv", "colaborador_id,tipo,inicio,fim\n3,ferias,2026-10-06,2026-10-06\n");
    assert_eq!(balance(&ponto, "3", "2026-09-12"), json!([40.0, 16.0, 0.0, 24.0]));
    decide(&ponto, "1 withdraw --as 3");
    assert_eq!(
        (situations(), balance(&ponto, "3", "2026-10-31")),
        (json!(["afastado", "falta", "falta"]), json!([46.0, 0.0, 0.0, 46.0]))
    );
}

#[test]
fn a_half_day_costs_and_excuses_half_of_the_days_minutes() {
    let ponto = company("");
    ponto.load(
        "days.csv",
        format!("{DAYS_HEADER}3,2026-10-05,14:00,,,18:00\n3,2026-10-06,09:00,12:00,13:00,14:00\n3,2026-10-09,,,,\n"),
    );
    assert_eq!(ponto.aggregates()[0][2], 300);
    for (id, half) in ["05 --half manha", "06 --half tarde", "07 --half tarde", "08 --half manha", "08 --half tarde"]
        .iter()
        .enumerate()
    {
        open(&ponto, &format!("ferias 3 --from 2026-10-{half}"));
        decide(&ponto, &format!("{} approve", id + 1));
    }
    let days = ponto.days("3", "2026-10-05", "2026-10-08");
    assert_eq!(column(&days, "devido_minutos"), json!([0, 0, 240, 0]));
    assert_eq!(column(&days, "situacao"), json!(["trabalhado", "trabalhado", "falta", "afastado"]));
    assert_eq!(
        (ponto.aggregates(), balance(&ponto, "3", "2026-09-12")),
        (json!([["Operações", "2026-10", 0, 0, 0, 1]]), json!([40.0, 20.0, 0.0, 20.0]))
    );
    assert_eq!(faults(&check(&ponto, "ferias 3 --from 2026-10-05 --half manha")), "overlap fail");
}

#[test]
fn a_request_that_is_not_well_formed_says_what_is_wrong() {
    let ponto = company("");
    for (words, says) in [
        ("ferias 3 --from 2026-10-05", "needs data_fim"),
        ("ferias --from 2026-10-05 --to 2026-10-05", "No person"),
        ("ferias 3 --from 2026-10-05 --to 2026-10-04", "after its end"),
        ("ferias 3 --from 2026-10-05 --to 2027-10-06", "longer than 366"),
        ("ferias 3 --from 2026-10-05 --to 2026-10-06 --half manha", "one date"),
        ("ferias 3 --from 2026-10-05 --to 2026-10-06 --country PT", "takes no pais"),
        ("exterior 3 --from 9999-10-05 --to 9999-10-06", "1950 to 2099"),
        ("viagem 3", "needs destino"),
        ("chamado 3 --category pets", "folha, beneficios"),
    ] {
        ponto.fails(&line(&format!("check {words}")), "invalid_argument", says);
    }
}

#[test]
fn what_is_available_and_what_would_pass_are_exact() {
    let ponto = company("[requests.ferias]\ncarry_over_hours = 8\nmonthly_hours = 1");
    let balance = |days: &str| finding(&check(&ponto, &format!("ferias 3 {days}")), "balance");
    assert_eq!(balance("--from 2027-01-11 --to 2027-01-11")["numbers"]["available_hours"], 9);
    // Five working days, and the weekend after them.
    assert_eq!(balance("--from 2026-10-19 --to 2026-10-27")["most_days"], 7);
}
