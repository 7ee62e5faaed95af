//! The gate's verdicts. `{T}` in a query stands for the whitelisted table.

mod generated;
mod refusals;

use chrono::NaiveDate;
use ponto_governance::{CheckedQuery, Gate, Policy, Today};
use ponto_text::{Code, Result};
use serde::Deserialize;

fn check_under(policy: &str, sql: &str) -> Result<CheckedQuery> {
    let policy = Policy::new(policy.parse().expect("TOML"))?;
    let gate = Gate { policy, project: Some("demo-project".to_owned()), dataset: "rh_analytics".to_owned() };
    let today = Today::Fixed(NaiveDate::from_ymd_opt(2026, 4, 15).expect("a date"));
    gate.check(&sql.replace("{T}", "rh_analytics.agregados_mensais"), today)
}

const FIVE_TABLES: &str =
    "tables = ['agregados_mensais', 'colaboradores', 'dias', 'colaborador_meses', 'afastamentos']";

fn check(sql: &str) -> Result<CheckedQuery> {
    check_under("", sql)
}

/// A rendering has more parentheses and longer names than the query that it came from.
fn assert_reads_back(query: &CheckedQuery) {
    let again = check_under("max_nesting = 100\nmax_sql_bytes = 1000000", query.bigquery_sql());
    assert_eq!(again.as_ref().map_err(ToString::to_string), Ok(query));
}

#[derive(Deserialize)]
struct Case {
    id: String,
    sql: String,
    expect: String,
}

fn cases() -> Vec<Case> {
    include_str!("../cases/gate.jsonl").lines().map(|line| serde_json::from_str(line).expect("a case")).collect()
}

#[test]
fn every_case_gets_its_verdict() {
    let all = ["", FIVE_TABLES].into_iter().flat_map(|policy| cases().into_iter().map(move |case| (policy, case)));
    let wrong = all.filter_map(|(policy, case)| match (check_under(policy, &case.sql), case.expect.as_str()) {
        (Ok(_), "accept") => None,
        (Err(error), "reject") if error.code == Code::QueryRejected && !error.hint.is_empty() => None,
        (verdict, _) => Some(format!("{}: {:?}", case.id, verdict.map(|_| "accepted"))),
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
    assert_eq!(cases().len(), 219);
}

#[test]
fn every_accepted_case_reads_back_as_the_same_query() {
    for case in cases().iter().filter(|case| case.expect == "accept") {
        assert_reads_back(&check(&case.sql).unwrap());
    }
}

#[test]
fn the_rendering_names_the_real_table_and_none_of_the_callers_aliases() {
    let gate = Gate {
        policy: Policy::new(toml::Table::new()).unwrap(),
        project: Some("acme".into()),
        dataset: "ponto".into(),
    };
    let sql =
        "select `x y`.mes as t1 from rh_analytics.agregados_mensais `x y` where equipe = \"d'água\\\\\" order by t1";
    let query = gate.check(sql, Today::At(chrono::Utc::now())).unwrap();
    assert_eq!(
        query.bigquery_sql(),
        r"SELECT t_1.mes AS `t1` FROM `acme.ponto.agregados_mensais` AS t_1 WHERE (t_1.equipe = 'd\'água\\') ORDER BY t_1.mes LIMIT 201"
    );
    assert!(
        !query.duckdb_sql().contains("x y") && query.duckdb_sql().contains(r"'d''água\'"),
        "{}",
        query.duckdb_sql()
    );
}

#[test]
fn bigquery_is_told_the_months_that_a_filter_can_keep() {
    // March 2026 is month 24314.
    for (filter, bounds) in [
        ("d.mes = '2026-03'", ">= 24314, <= 24314"),
        ("d.periodo = '2026-03' AND d.nome > 'A'", ">= 24313, <= 24314"),
        ("d.data >= DATE_SUB(CURRENT_DATE(), INTERVAL 1 MONTH)", ">= 24314"),
        ("d.data BETWEEN '2026-03-31' AND '2026-04-01'", ">= 24314, <= 24315"),
        ("d.mes IN ('2026-05', '2026-03')", ">= 24314, <= 24316"),
        ("d.mes < FORMAT_DATE('%Y-%m', CURRENT_DATE())", "<= 24315"),
        ("d.mes = '2026-03' OR d.nome = 'A'", ""),
        ("d.mes NOT IN ('2026-03')", ""),
        ("d.data NOT BETWEEN '2026-03-31' AND '2026-04-01'", ""),
        ("d.mes <= '2026-3'", ""),
        ("d.mes IN ('2026-03', a.mes)", ""),
        ("a.mes = '2026-03'", ""),
    ] {
        let sql = format!("SELECT 1 FROM {{T}} a LEFT JOIN rh_analytics.dias d USING (equipe) WHERE {filter}");
        let query = check_under(FIVE_TABLES, &sql).unwrap();
        let found = query.bigquery_sql().split("t2.mes_numero ").skip(1).map(|rest| &rest[..8]);
        assert_eq!(found.collect::<Vec<_>>().join(", "), bounds, "{filter}");
    }
}

#[test]
fn current_date_is_the_date_in_the_zone_that_it_names() {
    let gate = Gate { policy: Policy::new(toml::Table::new()).unwrap(), project: None, dataset: "rh_analytics".into() };
    let sql = "SELECT CURRENT_DATE, CURRENT_DATE('America/Sao_Paulo') FROM rh_analytics.agregados_mensais";
    let query = gate.check(sql, Today::At("2026-07-01T01:30:00Z".parse().unwrap())).unwrap();
    assert!(query.bigquery_sql().starts_with("SELECT DATE '2026-07-01' AS `f0_`, DATE '2026-06-30' AS `f1_`"));
}

#[test]
fn the_users_config_overrides_the_policy_and_is_checked() {
    let query = check_under("max_rows = 5\ntimeout_seconds = 2", "SELECT mes FROM {T} LIMIT 1000").unwrap();
    assert_eq!((query.max_rows(), query.time_limit().as_secs(), query.max_bytes_billed()), (5, 2, 100 << 20));
    assert!(query.duckdb_sql().ends_with("LIMIT 6"));
    assert_eq!(check_under("tables = []", "SELECT mes FROM {T}").unwrap_err().code, Code::QueryRejected);
    for policy in
        ["max_row = 5", "max_rows = 0", "max_rows = 'many'", "tables = ['rh_analytics.salarios']", "max_nesting = 101"]
    {
        assert_eq!(check_under(policy, "SELECT mes FROM {T}").unwrap_err().code, Code::InvalidConfig, "{policy}");
    }
}
