//! What each table holds.

use serde_json::{Value, json};

use super::{ALL_TABLES, rows, with_tables};
use crate::{
    export::csv,
    harness::{CLT, DAYS_HEADER, Ponto, assert_says, expected_aggregates, full_days},
};

#[test]
fn until_a_table_is_switched_on_nothing_is_built_and_the_refusal_names_the_setting() {
    let ponto = Ponto::loaded();
    let count = ["query", "SELECT COUNT(*) FROM rh_analytics.colaboradores"];
    ponto.fails(&count, "query_rejected", "add \"rh_analytics.colaboradores\" to `tables` under [governance]");
    assert!(!ponto.path("data/warehouse.tables").exists());

    ponto.write("data/ponto.toml", "[governance]\ntables = [\"colaboradores\"]\n");
    assert_eq!(ponto.ok(&count)["rows"], json!([[4]]));
    ponto.fails(
        &["query", "SELECT 1 FROM rh_analytics.colaboradores JOIN rh_analytics.dias USING (nome)"],
        "query_rejected",
        "[governance]",
    );
    ponto.write("data/ponto.toml", "[company]\n");
    rows(&ponto, "SELECT COUNT(*) FROM @agregados_mensais");
    assert!(!ponto.path("data/warehouse.tables").exists());
    ponto.write("data/ponto.toml", "[warehouse]\ntables = [\"salarios\"]\n");
    ponto.fails(&count, "invalid_config", "no table salarios");
}

#[test]
fn the_tables_join_and_add_up_to_the_aggregates() {
    let ponto = with_tables();
    let sums = "SUM(atraso_minutos), SUM(hora_extra_minutos)";
    let of_days = format!(
        "{sums}, COUNTIF(batida_incompleta), COUNT(DISTINCT colaborador_id) FROM @dias WHERE situacao = 'trabalhado'"
    );
    let of_months =
        format!("{sums}, SUM(batidas_incompletas), COUNT(*) FROM @colaborador_meses WHERE dias_trabalhados > 0");
    for figures in [of_days, of_months] {
        assert_eq!(
            rows(&ponto, &format!("SELECT equipe, mes, {figures} GROUP BY 1, 2 ORDER BY 1, 2")),
            expected_aggregates()
        );
    }
    let by_manager = "SELECT g.nome, SUM(d.hora_extra_minutos) FROM @dias d JOIN @colaboradores c USING (colaborador_id) \
        JOIN @colaboradores g ON g.colaborador_id = c.gestor_id GROUP BY 1 ORDER BY 1";
    assert_eq!(rows(&ponto, by_manager), json!([["João Alves", 390], ["Marta Prado", 48]]));
    ponto.fails(&["query", "SELECT mes_numero FROM rh_analytics.dias"], "query_rejected", "mes_numero");
}

/// Ana was hired long ago, Bia in June, Caio leaves, Davi has no date of hiring and so is absent until he first punches, and Eva never punches.
fn comings_and_goings() -> Ponto {
    let mut ponto = Ponto::new();
    ponto.environment.push(("PONTO_TODAY", "2026-07-10".to_owned()));
    ponto.write("data/ponto.toml", format!("{CLT}period_starts = 21\n{ALL_TABLES}"));
    let staff = "id,nome,equipe,admissao,demissao,vigencia\n1,Ana,A,2010-01-04,,\n1,Ana Lima,B,2010-01-04,,2026-06-15\n\
        2,Bia,A,2026-06-10,,\n3,Caio,A,2020-01-06,2026-06-19,\n4,=Davi,A,,,\n5,Eva,A,,,\n";
    ponto.load("staff.csv", staff);
    let days = [
        (1, "2026-06-01", "2026-07-03"),
        (2, "2026-06-10", "2026-07-03"),
        (3, "2026-06-01", "2026-06-19"),
        (4, "2026-06-08", "2026-07-03"),
    ];
    let days = days
        .map(|(id, from, to)| {
            full_days([id], from, to).replace(DAYS_HEADER, "").replace("09:00", "08:00").replace("18:00", "17:00")
        })
        .concat();
    ponto.load("days.csv", format!("{DAYS_HEADER}{days}"));
    ponto.load(
        "late.csv",
        format!("{DAYS_HEADER}1,2026-06-12,08:00,12:00,13:00,18:00\n1,2026-06-22,08:00,12:00,13:00,17:30\n"),
    );
    ponto.load(
        "leave.csv",
        "colaborador_id,tipo,inicio,fim\n2,ferias,2026-07-13,2026-07-24\n2,ferias,2026-07-13,2026-07-24\n",
    );
    ponto
}

#[test]
fn a_persons_days_run_from_their_hiring_or_first_data_to_their_leaving_or_the_last_collected_date() {
    let ponto = comings_and_goings();
    assert_eq!(
        rows(
            &ponto,
            "SELECT nome, MIN(data), MAX(data), COUNT(*) FROM @dias GROUP BY colaborador_id, nome ORDER BY colaborador_id"
        ),
        json!([
            ["Ana Lima", "2026-06-01", "2026-07-03", 33],
            ["Bia", "2026-06-10", "2026-07-03", 24],
            ["Caio", "2026-06-01", "2026-06-19", 19],
            ["=Davi", "2026-06-01", "2026-07-03", 33],
        ])
    );
    assert_eq!(
        rows(&ponto, "SELECT periodo, MIN(data), MAX(data) FROM @dias GROUP BY 1 ORDER BY 1"),
        json!([["2026-06", "2026-06-01", "2026-06-20"], ["2026-07", "2026-06-21", "2026-07-03"]])
    );
    assert_eq!(
        rows(
            &ponto,
            "SELECT equipe, mes, hora_extra_minutos, banco_saldo_minutos FROM @colaborador_meses WHERE colaborador_id = '1' ORDER BY 2, 1"
        ),
        json!([["A", "2026-06", 60, null], ["B", "2026-06", 30, 90], ["B", "2026-07", 0, 90]])
    );
    assert_eq!(
        rows(&ponto, "SELECT * FROM @afastamentos"),
        json!([["2", "Bia", "A", "ferias", "2026-07-13", "2026-07-24", null]])
    );
    let team = "SELECT equipe FROM rh_analytics.colaboradores WHERE colaborador_id = '1'";
    let on = |today| ponto.ok(&["--today", today, "query", team])["rows"][0][0].take();
    assert_eq!([on("2026-06-14"), on("2026-06-15")], ["A", "B"]);
}

#[test]
fn a_closed_periods_days_stay_as_they_were_paid() {
    let ponto = comings_and_goings();
    let overtime = "SELECT fechado, SUM(hora_extra_minutos) FROM @dias GROUP BY 1 ORDER BY 1";
    assert_eq!(rows(&ponto, overtime), json!([[false, 90]]));
    ponto.ok(&["month", "close", "2026-06", "--yes"]);
    ponto.load("later.csv", format!("{DAYS_HEADER}1,2026-06-12,08:00,12:00,13:00,19:00\n"));
    assert_eq!(rows(&ponto, overtime), json!([[false, 30], [true, 60]]));
    ponto.ok(&["month", "reopen", "2026-06", "--reason", "Late", "--yes"]);
    assert_eq!(rows(&ponto, overtime), json!([[false, 150]]));
}

#[test]
fn a_closed_period_keeps_its_rows_whatever_the_staff_says_later() {
    let ponto = comings_and_goings();
    ponto.ok(&["month", "close", "2026-06", "--yes"]);
    let closed = "SELECT colaborador_id, COUNT(*) FROM @dias WHERE fechado GROUP BY 1 ORDER BY 1";
    let before = rows(&ponto, closed);
    ponto.ok(&["people", "set", "6", "nome=Fábio", "equipe=A", "admissao=2026-06-01", "--yes"]);
    ponto.ok(&["people", "set", "2", "demissao=2026-06-11", "--yes"]);
    assert_eq!(rows(&ponto, closed), before);
}

#[test]
fn someone_hired_again_is_still_a_leaver_of_the_month_in_which_they_left() {
    let ponto = comings_and_goings();
    ponto.load("back.csv", "id,nome,equipe,admissao,demissao,vigencia\n3,Caio,A,2026-07-01,,2026-07-01\n");
    let moves = "SELECT mes, admissoes, demissoes FROM @colaborador_meses WHERE colaborador_id = '3' ORDER BY 1";
    assert_eq!(rows(&ponto, moves), json!([["2026-06", 0, 1], ["2026-07", 1, 0]]));
}

/// The data ends on Friday 30 October.
#[test]
fn a_week_that_is_settled_after_the_last_collected_date_leaves_nobody_out_of_its_month() {
    let ponto = Ponto::new();
    let weekly = "[schedules.livre]\ntimes = [\"09:00\", \"12:00\", \"13:00\", \"18:00\"]\nflexible = \"week\"\n";
    ponto.write("data/ponto.toml", format!("{CLT}{weekly}{ALL_TABLES}"));
    ponto.load("staff.csv", "id,nome,equipe,jornada\n1,Ana,A,livre\n2,Bia,A,\n");
    let days = full_days([1, 2], "2026-10-26", "2026-10-30");
    ponto.load("days.csv", days.replace("1,2026-10-27,09:00", "1,2026-10-27,09:54"));
    let november = "SELECT nome, devido_minutos, banco_saldo_minutos IS NOT NULL FROM @colaborador_meses \
        WHERE mes = (SELECT MAX(mes) FROM @colaborador_meses) ORDER BY 1";
    assert_eq!(rows(&ponto, november), json!([["Ana", 54, true], ["Bia", 0, true]]));
}

#[test]
fn a_company_with_no_punch_yet_has_empty_tables() {
    let ponto = Ponto::with_rui(ALL_TABLES);
    assert_eq!(rows(&ponto, "SELECT COUNT(*), MAX(data) FROM @dias"), json!([[0, null]]));
    assert_eq!(rows(&ponto, "SELECT COUNT(*) FROM @afastamentos"), json!([[0]]));
    assert_eq!(ponto.ok(&["export", "--out", "out"])["files"].as_array().unwrap().len(), 5);
}

#[test]
fn an_export_has_the_chosen_tables_and_no_formula() {
    let ponto = comings_and_goings();
    ponto.ok(&["export", "--out", "out", "--format", "csv"]);
    let people = csv(&ponto, "out/colaboradores.csv");
    assert_eq!([&people[3]["nome"], &people[2]["demissao"], &people[2]["cargo"]], ["'=Davi", "2026-06-19", ""]);
    assert_eq!(csv(&ponto, "out/dias.csv").len(), 109);

    ponto.ok(&["export", "--out", "out", "--format", "csv"]);
    let small = with_tables();
    small.fails(
        &["export", "--out", "raw", "--format", "csv"],
        "invalid_argument",
        "colaboradores.csv is there already",
    );
    assert_eq!(std::fs::read_dir(small.path("raw")).unwrap().count(), 3);

    let plain = Ponto::loaded().ok(&["export"]);
    assert_eq!(plain["files"], json!(["data/exports/agregados_mensais.parquet"]));
    assert_says(&plain["result"], "[governance]");
}

/// The shortcuts for a large table, against the same sums made the long way.
#[test]
fn dates_and_hours_come_out_alike_on_many_rows() {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", ALL_TABLES);
    ponto.ok(&["etl", "--employees", "130"]);
    let parts = [
        ("DAYOFWEEK", "%w", 1),
        ("DAY", "%d", 0),
        ("MONTH", "%m", 0),
        ("QUARTER", "%Q", 0),
        ("YEAR", "%Y", 0),
        ("ISOWEEK", "%V", 0),
    ];
    let differs = parts.map(|(part, form, more)| {
        format!("EXTRACT({part} FROM data) <> CAST(FORMAT_DATE('{form}', data) AS INT64) + {more}")
    });
    let sql = format!(
        "SELECT COUNT(*) > 10000, COUNTIF({}), COUNTIF(DATE_FROM_UNIX_DATE(UNIX_DATE(data)) <> data), \
        ABS(SUM(trabalhado_minutos / 60) * 60 - SUM(trabalhado_minutos)) < 1e-6, \
        ABS(AVG(trabalhado_minutos / 60) * 60 - AVG(trabalhado_minutos)) < 1e-9 FROM @dias",
        differs.join(" OR ")
    );
    assert_eq!(rows(&ponto, &sql), Value::from_iter([json!([true, 0, 0, true, true])]));
}
