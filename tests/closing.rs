//! Closing a month, and what is held until it is reopened.

use serde_json::{Value, json};

use crate::harness::{CLT, DAYS_HEADER, DEFAULTS, Ponto, assert_says, attlog, column, expected_aggregates, pick};

const CLOSE: [&str; 4] = ["month", "close", "2026-06", "--yes"];
const REOPEN: [&str; 6] = ["month", "reopen", "2026-06", "--reason", "Chegou outro relógio", "--yes"];

/// All that payroll is given of June.
fn payroll(ponto: &Ponto) -> [String; 3] {
    ponto.ok(&["month", "export", "2026-06", "--out", "june.csv"]);
    ["june.csv", "june-dias.csv", "june-equipes.csv"].map(|name| ponto.read(name))
}

#[test]
fn closing_lists_what_is_unresolved_and_waits_for_a_yes() {
    let ponto = Ponto::loaded();
    ponto.load("attlog.dat", attlog("500", &["2026-06-15 09:00", "2026-07-01 09:00"]));
    let preview =
        ponto.fails(&CLOSE[..3], "not_confirmed", "Close 2026-06: 2026-06-01 to 2026-06-30. People: 4.")["result"]
            .take();
    for part in [
        "falta       João Alves",
        "incompleta  Cauã Alves Lima",
        "sem_dados   Marta Prado",
        "while it is closed: 7, 8.",
        "500        1",
    ] {
        assert_says(&preview, part);
    }
    assert_eq!(ponto.day("2", "2026-06-10")["fechado"], false);
    assert_eq!(pick(&ponto.ok(&CLOSE), &["status", "ajustes_pendentes"]), json!(["fechado", [7, 8]]));
    assert_eq!(
        (ponto.day("2", "2026-06-10")["fechado"].take(), ponto.aggregates()),
        (json!(true), expected_aggregates())
    );
}

#[test]
fn nothing_changes_a_closed_month_until_it_is_reopened() {
    let changes: [fn(&Ponto) -> Value; 6] = [
        |ponto| {
            ponto.load(
                "row.csv",
                format!("{DAYS_HEADER}2,2026-06-10,09:45,12:00,13:00,18:00\n2,2026-07-01,09:30,12:00,13:00,18:00\n"),
            )
        },
        |ponto| ponto.load("clock.csv", "Employee,Time\n1,2026-06-16 09:00\n"),
        |ponto| ponto.load("leave.csv", "colaborador_id,tipo,inicio,fim\n3,atestado,2026-06-11,2026-06-12\n"),
        |ponto| ponto.load("team.csv", "id,nome,equipe\n4,Íris Nunes,Obras\n"),
        |ponto| {
            ponto.write("hire/staff.csv", "id,nome,equipe\n5,Eva Luz,Vendas\n");
            ponto.write("hire/days.csv", format!("{DAYS_HEADER}5,2026-06-10,09:45,12:00,13:00,18:00\n"));
            ponto.ok(&["etl", "hire"])
        },
        |ponto| {
            ponto.write("data/ponto.toml", format!("{CLT}holidays = [2026-06-11]\nbank_factor = 2.0\n"));
            Value::Null
        },
    ];
    let (closed, open) = (Ponto::with_files(), Ponto::with_files());
    for ponto in [&closed, &open] {
        ponto.write("data/ponto.toml", CLT);
        ponto.ok(&["etl", "raw"]);
    }
    closed.ok(&CLOSE);
    let june = |ponto: &Ponto| {
        ponto.ok(&["query", "SELECT * FROM rh_analytics.agregados_mensais WHERE mes = '2026-06' ORDER BY equipe"])["rows"].take()
    };
    let frozen = (payroll(&closed), june(&closed));
    for change in changes {
        change(&open);
        let summary = change(&closed);
        assert!(summary.is_null() || summary["retidos"][0]["mes"] == "2026-06", "{summary}");
        assert_eq!((payroll(&closed), june(&closed)), frozen);
    }
    assert_eq!(closed.day("2", "2026-07-01"), open.day("2", "2026-07-01"));
    assert_eq!(
        pick(&closed.day("2", "2026-06-10"), &["batidas", "retido"]),
        json!([["09:10", "12:00", "13:00", "18:03"], true])
    );
    assert_eq!(closed.ok(&["exceptions", "--kind", "retido"])["total"], 5);
    assert_says(&closed.ok(&["month", "export", "2026-06"])["result"], "a change that is held");

    assert_eq!(closed.ok(&REOPEN)["total_ocorrencias"], 5);
    assert_eq!((payroll(&closed), closed.aggregates()), (payroll(&open), open.aggregates()));
    assert_ne!(june(&closed), frozen.1);
}

#[test]
fn a_correction_for_a_closed_month_waits() {
    let ponto = Ponto::loaded();
    ponto.ok(&CLOSE);
    let request = ponto.ok(&[
        "adjustments",
        "request",
        "2",
        "--date",
        "2026-06-11",
        "--field",
        "entrada",
        "--time",
        "09:00",
        "--reason",
        "Erro",
        "--yes",
    ]);
    assert_says(&request["result"], "2026-06 is closed, so it is held");
    ponto.fails(
        &["adjustments", "approve", "7", "--reason", "ok", "--yes"],
        "month_closed",
        "ponto month reopen 2026-06",
    );
    ponto.ok(&["adjustments", "reject", "8", "--reason", "Não", "--yes"]);

    assert_eq!((ponto.pending(), ponto.aggregates()), (json!([7, request["ajuste_id"]]), expected_aggregates()));

    ponto.ok(&REOPEN);
    ponto.approve(&request["ajuste_id"]);
    assert_eq!(ponto.aggregates()[0][2], 0);
}

#[test]
fn a_payroll_period_may_run_from_the_21st_and_changing_that_leaves_no_day_out() {
    let ponto = Ponto::with_rui("[company]\nperiod_starts = 21\n");
    let dates = ["05-20", "05-21", "06-20", "06-21"];
    ponto.rows(&dates.map(|date| format!("2026-{date},09:00,12:00,13:00,18:10")));
    assert_eq!(pick(&ponto.ok(&CLOSE), &["data_inicio", "data_fim"]), json!(["2026-05-21", "2026-06-20"]));
    ponto.rows(&dates.map(|date| format!("2026-{date},09:00,12:00,13:00,18:01")));
    assert_eq!(dates.map(|date| ponto.day("1", &format!("2026-{date}"))["hora_extra_minutos"].take()), [1, 10, 10, 1]);
    assert_eq!(ponto.aggregates(), json!([["A", "2026-05", 0, 11, 0, 1], ["A", "2026-06", 0, 11, 0, 1]]));

    ponto.write("data/ponto.toml", DEFAULTS);
    let period = |month| pick(&ponto.ok(&["month", "export", month]), &["data_inicio", "data_fim"]);
    assert_eq!(
        json!(["2026-05", "2026-06", "2026-07"].map(period)),
        json!([["2026-05-01", "2026-05-20"], ["2026-05-21", "2026-06-20"], ["2026-06-21", "2026-07-31"]])
    );
    ponto.ok(&REOPEN);
    assert_eq!(ponto.aggregates(), json!([["A", "2026-05", 0, 2, 0, 1], ["A", "2026-06", 0, 2, 0, 1]]));
}

#[test]
fn only_hr_closes_a_month_that_has_ended_and_both_steps_are_audited() {
    let ponto = Ponto::loaded();
    ponto.write("data/ponto.toml", "[roles]\nhr = [\"4\"]\n");
    let with = |flags: &[&'static str], command: &[&'static str]| [flags, command].concat();
    ponto.fails(&with(&["--as", "marta"], &CLOSE), "forbidden", "Only HR");
    ponto.fails(&["--as", "marta", "month", "export", "2026-06"], "forbidden", "Only HR");
    ponto.fails(&with(&["--today", "2026-06-29"], &CLOSE), "invalid_argument", "runs until 2026-06-30");
    ponto.fails(&["month", "close", "2025-06", "--yes"], "no_data", "The data runs from 2026-06-10");
    ponto.fails(&REOPEN, "invalid_argument", "is not closed");
    ponto.ok(&with(&["--as", "iris"], &CLOSE));
    ponto.fails(&CLOSE, "month_closed", "already closed");
    ponto.fails(&["month", "reopen", "2026-06", "--reason", " ", "--yes"], "reason_required", "blank");
    ponto.fails(&with(&["--as", "marta"], &REOPEN), "forbidden", "Only HR");
    ponto.ok(&REOPEN);

    let trail = ponto.ok(&["audit"]);
    let newest = json!(trail["registros"].as_array().unwrap()[..2]);
    assert_eq!(
        (column(&newest, "tipo"), column(&newest, "quem")),
        (json!(["reabertura", "fechamento"]), json!([null, "4"]))
    );
    assert_says(&trail["result"], "2026-06: 2026-06-01 to 2026-06-30, \"Chegou outro relógio\"");
    assert_eq!(ponto.ok(&["audit", "verify"])["ok"], true);
}

#[test]
fn a_change_before_a_closed_month_reaches_the_bank_after_it() {
    let ponto = Ponto::with_rui(CLT);
    ponto.rows(&[
        "2026-05-29,08:00,12:00,13:00,18:00",
        "2026-06-01,08:00,12:00,13:00,17:30",
        "2026-07-01,08:00,12:00,13:00,17:00",
    ]);
    ponto.ok(&CLOSE);
    let frozen = payroll(&ponto);
    ponto.approve(ponto.request("1", "2026-05-29", "--field saida --time 18:15"));
    let months = || {
        let months = ponto.ok(&["balances", "1", "--date", "2026-07-31"])["banco_de_horas"]["meses"].take();
        ["saldo_inicial_minutos", "abertura_minutos", "saldo_final_minutos"].map(|field| column(&months, field))
    };
    assert_eq!((json!(months()), payroll(&ponto)), (json!([[0, 60, 90], [0, 0, 15], [75, 90, 105]]), frozen));
    ponto.ok(&REOPEN);
    assert_eq!(json!(months()), json!([[0, 75, 105], [0, 0, 0], [75, 105, 105]]));
}

#[test]
fn a_month_is_not_closed_until_its_last_day_and_its_last_night_shift_have_ended() {
    let close_on = |today| [&["--today", today], &CLOSE[..]].concat();
    let night = "[schedules.noite]\ntimes = [\"22:00\", \"06:00\"]\n";
    let ponto = Ponto::with_rui(night);
    ponto.rows(&["2026-06-29,09:00,12:00,13:00,18:00"]);
    ponto.fails(&close_on("2026-06-30"), "invalid_argument", "runs until 2026-06-30 is over");
    ponto.ok(&close_on("2026-07-01"));
    ponto.ok(&REOPEN);
    ponto.load("eva.csv", "id,nome,equipe,jornada\n2,Eva,A,noite\n");
    ponto.fails(&close_on("2026-07-01"), "invalid_argument", "2026-07-01 at 06:00, when its last night shift ends");
    ponto.ok(&close_on("2026-07-02"));
}

#[test]
fn by_the_real_clock_the_month_under_way_is_not_closed() {
    let (ponto, today) =
        (Ponto::with_rui("[company]\ntimezone = \"UTC\"\n"), chrono::Utc::now() + chrono::TimeDelta::hours(1));
    ponto.rows(&[today.format("%F,09:00,12:00,13:00,18:00").to_string()]);
    ponto.fails(&["month", "close", &today.format("%Y-%m").to_string(), "--yes"], "invalid_argument", "is over");
}
