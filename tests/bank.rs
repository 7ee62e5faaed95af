//! The hour bank.

use serde_json::{Value, json};

use crate::harness::{CLT, DAYS_HEADER, DEFAULTS, Ponto, assert_says, counts, pick};

/// Days with no row are no part of these sums.
fn company(settings: &str) -> Ponto {
    let every_day = "days = [\"mon\", \"tue\", \"wed\", \"thu\", \"fri\", \"sat\", \"sun\"]";
    Ponto::with_rui(&format!(
        "{CLT}{settings}\n[schedules.padrao]\n{every_day}\ntimes = [\"08:00\", \"12:00\", \"13:00\", \"17:00\"]\n"
    ))
}

fn bank(ponto: &Ponto, date: &str) -> Value {
    ponto.ok(&["balances", "rui", "--date", date])["banco_de_horas"].take()
}

fn last_month(bank: &Value, fields: &str) -> Value {
    let month = bank["meses"].as_array().unwrap().last().unwrap();
    fields.split(' ').map(|field| month[format!("{field}_minutos")].clone()).collect()
}

#[test]
fn use_takes_the_oldest_credit_and_what_is_left_of_it_expires() {
    let ponto = company("");
    ponto.rows(&[
        "2026-01-10,08:00,12:00,13:00,19:00",
        "2026-03-10,08:00,12:00,13:00,18:00",
        "2026-04-05,08:00,12:00,13:00,15:30",
    ]);
    let expiries = json!([{ "data": "2026-07-10", "minutos": 30 }, { "data": "2026-09-10", "minutos": 60 }]);
    assert_eq!(pick(&bank(&ponto, "2026-07-09"), &["saldo_minutos", "vencimentos"]), json!([90, expiries]));
    assert_eq!(last_month(&bank(&ponto, "2026-07-10"), "saldo_inicial vencido saldo_final"), json!([90, 30, 60]));
    let answer = ponto.serve(&[]).call("consultar_saldos", json!({ "nome_colaborador": "Rui", "data": "2026-07-10" }));
    assert_says(&answer["result"], "60 minutes (1:00) in the hour bank");
    assert_eq!(bank(&ponto, "2028-01-01")["saldo_minutos"], 0);
}

#[test]
fn what_the_cap_keeps_out_is_paid_in_clock_minutes() {
    let ponto = company("bank_factor = 1.2\nbank_cap = 2400");
    ponto.load("saldos.csv", "colaborador_id,data,saldo_minutos\n1,2026-06-01,2340\n");
    ponto.rows(&["2026-06-10,08:00,12:00,13:00,18:40"]);
    assert_eq!(
        last_month(&bank(&ponto, "2026-06-30"), "abertura credito saldo_final a_pagar"),
        json!([2340, 60, 2400, 50])
    );
}

#[test]
fn a_factor_loses_nothing_to_each_days_rounding() {
    let ponto = company("bank_factor = 1.2");
    ponto.rows(&(1..=10).map(|day| format!("2026-06-{day:02},08:00,12:00,13:00,17:07")).collect::<Vec<_>>());
    assert_eq!(bank(&ponto, "2026-06-30")["saldo_minutos"], 84);
}

#[test]
fn an_opening_balance_stands_for_all_before_it_and_may_be_a_debt_or_in_parts() {
    let ponto = company("");
    ponto.rows(&["2026-05-20,08:00,12:00,13:00,19:00", "2026-06-10,08:00,12:00,13:00,18:00"]);
    ponto.load("saldos.csv", "Matrícula;Data;Saldo\n1;31/05/2026;-0:45\n");
    assert_eq!(
        pick(&bank(&ponto, "2026-06-30"), &["saldo_minutos", "vencimentos"]),
        json!([15, [{ "data": "2026-12-10", "minutos": 15 }]])
    );

    let parts = "colaborador_id,data,saldo,vencimento\n1,2026-07-01,36:00,2026-10-01\n1,2026-07-01,1h30,2026-07-15\n1,2026-07-01,12,\n1,2026-07-01,2:00,2026-07-15\n";
    let summary = ponto.load("saldos.csv", parts);
    assert_eq!(counts(&summary), json!([4, 2, 0, 2]));
    assert_says(&summary["result"], "line 4: saldo \"12\" is not hours and minutes");
    assert_eq!(
        last_month(&bank(&ponto, "2026-07-31"), "saldo_inicial abertura vencido saldo_final"),
        json!([15, 2235, 90, 2160])
    );
}

#[test]
fn an_absence_is_charged_once_work_on_a_rest_day_is_not_banked_and_simple_has_no_bank() {
    let ponto = Ponto::with_rui(CLT);
    ponto.rows(&["2026-06-04,08:00,12:00,13:00,17:30", "2026-06-07,08:00,12:00,13:00,17:00"]);
    let june = || last_month(&bank(&ponto, "2026-06-30"), "credito debito saldo_final");
    assert_eq!((june(), ponto.day("1", "2026-06-05")["situacao"].take()), (json!([30, 0, 30]), json!("falta")));
    ponto.load("off.csv", "colaborador_id,tipo,inicio,fim\n1,Folga do banco,2026-06-05,2026-06-05\n");
    assert_eq!((june(), ponto.day("1", "2026-06-05")["situacao"].take()), (json!([30, 480, -450]), json!("afastado")));
    for config in [DEFAULTS.to_owned(), format!("{CLT}bank_months = 0")] {
        ponto.write("data/ponto.toml", config);
        assert_eq!(bank(&ponto, "2026-06-30"), Value::Null);
    }
}

#[test]
fn a_balance_or_a_factor_that_comes_after_the_close_is_reported() {
    let ponto = Ponto::with_rui(CLT);
    ponto.rows(&["2026-06-30,08:00,12:00,13:00,18:00"]);
    ponto.ok(&["--today", "2026-07-01", "month", "close", "2026-06", "--yes"]);
    let late = ponto.load("saldos.csv", "colaborador_id,data,saldo\n1,2026-06-01,2:00\n");
    assert_says(&late["result"], "closed months keep their hour bank");
    ponto.write("data/ponto.toml", format!("{CLT}bank_factor = 1.5"));
    assert_eq!(ponto.ok(&["exceptions", "--kind", "retido"])["ocorrencias"][0]["datas"], json!(["2026-06-30"]));
}

#[test]
fn payroll_is_told_to_pay_a_leavers_bank_once() {
    let ponto = Ponto::with_rui(CLT);
    ponto.load("saldos.csv", "colaborador_id,data,saldo_minutos\n1,2026-06-01,1200\n");
    ponto.rows(&["2026-06-19,08:00,12:00,13:00,17:00"]);
    ponto.load("left.csv", "id,nome,equipe,demissao\n1,Rui,A,2026-06-19\n");
    ponto.ok(&["month", "close", "2026-06", "--yes"]);
    ponto.ok(&["month", "export", "2026-06", "--out", "june.csv"]);
    let row = crate::export::csv(&ponto, "june.csv").remove(0);
    assert_eq!([&row["banco_a_pagar_minutos"], &row["banco_saldo_final_minutos"]], ["1200", "0"]);
    assert_eq!(
        last_month(&bank(&ponto, "2026-07-31"), "saldo_inicial abertura a_pagar saldo_final"),
        json!([0, 0, 0, 0])
    );
    // What was paid does not come back, even if the demissao was a mistake.
    ponto.load("back.csv", "id,nome,equipe,demissao\n1,Rui,A,\n");
    assert_eq!(bank(&ponto, "2026-07-31")["saldo_minutos"], 0);
}

#[test]
fn a_demissao_that_is_loaded_after_the_close_is_paid_in_the_next_period() {
    let ponto = Ponto::with_rui(CLT);
    ponto.load("eva.csv", "id,nome,equipe\n2,Eva,A\n");
    ponto.rows(&["2026-06-30,08:00,12:00,13:00,18:00"]);
    ponto.load("july.csv", format!("{DAYS_HEADER}2,2026-07-01,08:00,12:00,13:00,17:00\n"));
    ponto.ok(&["month", "close", "2026-06", "--yes"]);
    ponto.load("left.csv", "id,nome,equipe,demissao\n1,Rui,A,2026-06-30\n");
    ponto.ok(&["month", "export", "2026-07", "--out", "july.csv"]);
    let row = crate::export::csv(&ponto, "july.csv").remove(1);
    assert_eq!(
        [&row["banco_saldo_inicial_minutos"], &row["banco_a_pagar_minutos"], &row["banco_saldo_final_minutos"]],
        ["60", "60", "0"]
    );
}
