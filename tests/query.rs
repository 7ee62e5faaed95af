//! Queries on DuckDB, and its limits. What each function answers is tested in `sql/tests`.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{DAYS_HEADER, Ponto, TABLE, expected_aggregates, pick, text};

/// Over the small company's table of three rows, `3^count` rows.
pub(crate) fn crossed(count: usize) -> String {
    (0..count).map(|place| format!("{TABLE} t{place}")).collect::<Vec<_>>().join(", ")
}

/// It would run for hours, under a policy that allows it so many tables.
pub(crate) fn endless() -> String {
    let sum = (0..25).map(|place| format!("t{place}.colaboradores")).collect::<Vec<_>>().join(" + ");
    format!("SELECT MAX({sum}) FROM {}", crossed(25))
}

fn rows(ponto: &Ponto, sql: &str) -> Value {
    ponto.ok(&["query", &sql.replace("{T}", TABLE)])["rows"].take()
}

#[test]
fn an_answer_has_names_json_values_and_its_backend() {
    let sql = format!(
        "SELECT equipe, COUNT(*), MAX(mes) AS m, MIN(mes) AS M, SUM(colaboradores) / 4, LAST_DAY(PARSE_DATE('%Y-%m', MAX(mes))), \
         ANY_VALUE(STRUCT(TRUE AS ok, NULL AS nada)), ARRAY_AGG(mes ORDER BY mes) FROM {TABLE} GROUP BY 1 ORDER BY 2 DESC LIMIT 1"
    );
    let answer = pick(&Ponto::loaded().ok(&["query", &sql]), &["columns", "rows", "truncated", "backend", "stale"]);
    let columns = ["equipe", "f0_", "m", "M_1", "f1_", "f2_", "f3_", "f4_"];
    let row = json!(["Vendas", 2, "2026-07", "2026-06", 0.5, "2026-07-31", { "ok": true, "nada": null }, ["2026-06", "2026-07"]]);
    assert_eq!(answer, json!([columns, [row], false, "duckdb", false]));
}

#[test]
fn a_refusal_and_a_failure_have_their_own_codes_and_go_to_stderr() {
    let ponto = Ponto::loaded();
    ponto.fails(&["query", &format!("-- all\nSELECT * FROM {TABLE}")], "query_rejected", "Comments");
    ponto.fails(
        &["query", &format!("SELECT 1 / batidas_incompletas FROM {TABLE}")],
        "query_failed",
        "division by zero",
    );
    ponto.fails(
        &["query", &format!("SELECT ARRAY_AGG(NULLIF(mes, mes)) FROM {TABLE}")],
        "query_failed",
        "NULL element",
    );
    let output = ponto.run(&["query", &format!("DROP TABLE {TABLE}")]);
    assert!(output.stdout.is_empty() && text(&output.stderr).starts_with("error: Only a SELECT"));
    assert_eq!(ponto.aggregates(), expected_aggregates());
}

/// GoogleSQL promises no order here, and its reference engine has none to compare with.
#[test]
fn a_guard_before_a_division_holds() {
    let ponto = Ponto::loaded();
    let (n, x) = ("batidas_incompletas", "total_atraso_minutos");
    assert_eq!(
        rows(&ponto, &format!("SELECT mes FROM {{T}} WHERE ABS({n}) + 0 > 0 AND {x} / {n} > 20")),
        json!([["2026-06"]])
    );
    assert_eq!(rows(&ponto, &format!("SELECT COUNTIF({n} = 0 OR {x} / {n} > 20) FROM {{T}}")), json!([[2]]));
}

#[test]
fn functions_that_the_reference_engine_lacks() {
    let sql = "SELECT APPROX_QUANTILES(total_atraso_minutos, 2), APPROX_COUNT_DISTINCT(mes), COUNTIF(CONTAINS_SUBSTR(equipe, 'AÇÕ')), \
        MIN(PARSE_DATE('%F', mes || '-2')) FROM {T}";
    assert_eq!(rows(&Ponto::loaded(), sql), json!([[[0, 11, 30], 2, 1, "2026-06-02"]]));
}

#[test]
fn an_answer_is_cut_at_the_row_limit() {
    let ponto = Ponto::loaded();
    for (limit, count, truncated) in
        [("", 200, true), ("LIMIT 5000", 200, true), ("LIMIT 200", 200, false), ("LIMIT 300 OFFSET 200", 43, false)]
    {
        let answer = ponto.ok(&["query", &format!("SELECT t0.mes FROM {} {limit}", crossed(5))]);
        assert_eq!(
            (answer["rows"].as_array().unwrap().len(), &answer["truncated"]),
            (count, &json!(truncated)),
            "{limit}"
        );
    }
}

#[test]
fn a_query_is_stopped_at_the_time_limit() {
    let ponto = Ponto::loaded();
    ponto.write("data/ponto.toml", "[governance]\ntimeout_seconds = 1\nmax_table_references = 25\n");
    ponto.fails(&["query", &endless()], "query_failed", "time limit of 1 s");
}

#[test]
fn an_answer_has_a_limit_on_its_size() {
    let ponto = Ponto::loaded();
    let long = format!("SELECT REPLACE(LPAD(t0.mes, 1000, 'a'), 'a', LPAD('b', 30, 'b')) AS s FROM {}", crossed(5));
    let wide = |columns: usize| format!("SELECT {} FROM ({long})", vec!["s"; columns].join(", "));
    assert_eq!(ponto.ok(&["query", &wide(1)])["rows"].as_array().unwrap().len(), 200);
    ponto.fails(&["query", &wide(2)], "query_failed", "over the limit of 8388608 bytes");
    ponto.fails(&["query", &wide(100)], "query_failed", "limit of");
}

#[test]
fn no_function_makes_a_huge_value() {
    let ponto = Ponto::loaded();
    let wide = "LPAD(t0.mes, 1000, 'a')";
    let doubled =
        (0..25).fold(format!("SELECT mes AS s FROM {TABLE}"), |inner, _| format!("SELECT s || s AS s FROM ({inner})"));
    for sql in [
        format!("SELECT REPLACE(REPLACE({wide}, 'a', {wide}), 'a', {wide}) FROM {}", crossed(1)),
        format!("SELECT SAFE.REGEXP_REPLACE({wide}, '', {wide}) FROM {}", crossed(1)),
        format!("SELECT STRING_AGG({wide}) FROM {}", crossed(5)),
        format!("SELECT ARRAY_AGG({wide}) FROM {}", crossed(5)),
        doubled,
    ] {
        ponto.fails(&["query", &sql], "query_failed", "over 32768 bytes");
    }
}

#[test]
fn users_text_stays_text() {
    let ponto = Ponto::loaded();
    let team = "x'); DROP TABLE days; -- \\";
    ponto.load("people.csv", format!("id,nome,equipe\n9,Rui,{team}\n"));
    ponto.load("days.csv", format!("{DAYS_HEADER}9,2026-06-10,09:00,12:00,13:00,18:00\n"));
    assert_eq!(rows(&ponto, r"SELECT equipe FROM {T} WHERE equipe = 'x\'); DROP TABLE days; -- \\'"), json!([[team]]));
    let output = ponto.run(&["query", &format!(r"SELECT '\x1b[2J\n' FROM {TABLE}")]);
    assert!(output.status.success() && !output.stdout.contains(&0x1b));
}

#[test]
fn a_deleted_damaged_or_old_duckdb_file_is_rebuilt_from_sqlite() {
    let ponto = Ponto::loaded();
    let path = ponto.path("data/warehouse.duckdb");
    let good = fs::read(&path).unwrap();
    let flipped: Vec<u8> =
        good.iter().enumerate().map(|(place, byte)| if place > 13_000 { !byte } else { *byte }).collect();
    for damaged in [&good[..good.len() / 2], b"", b"not a database", &flipped] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(ponto.aggregates(), expected_aggregates());
    }
    fs::remove_file(&path).unwrap();
    assert_eq!(ponto.aggregates(), expected_aggregates());

    ponto.load("later.csv", format!("{DAYS_HEADER}4,2026-07-01,09:00,12:00,13:00,18:01\n"));
    fs::write(&path, good).unwrap();
    assert_eq!(ponto.aggregates()[2][3], 1);
}
