//! Where settings come from, and the store's own faults.

use serde_json::json;

use crate::harness::{Ponto, TABLE, text};

#[test]
fn a_flag_wins_over_the_environment_which_wins_over_dotenv() {
    let mut ponto = Ponto::loaded();
    let today = |ponto: &Ponto, flags: &[&str]| {
        ponto.ok(&[flags, &["query", &format!("SELECT CURRENT_DATE() FROM {TABLE}")]].concat())["rows"][0][0].take()
    };
    ponto.write(".env", "\u{feff}PONTO_TODAY=2026-01-01\r\nPONTO_DATA=\r\n");
    ponto.environment.push(("PONTO_TODAY", String::new()));
    assert_eq!(today(&ponto, &[]), json!("2026-01-01"));
    ponto.environment.push(("PONTO_TODAY", "2026-02-02".into()));
    assert_eq!(today(&ponto, &[]), json!("2026-02-02"));
    assert_eq!(today(&ponto, &["--today", "2026-03-03"]), json!("2026-03-03"));

    ponto.environment.push(("PONTO_DATA", "elsewhere".into()));
    ponto.fails(&["adjustments", "list"], "no_data", "`ponto --data elsewhere etl`");
    ponto.ok(&["adjustments", "list", "--data", "data"]);
    assert!(!ponto.path("elsewhere").exists());
}

#[test]
fn a_line_of_dotenv_that_cannot_be_read_is_reported_without_its_text() {
    let ponto = Ponto::loaded();
    ponto.write(".env", "TOKEN=very secret\n");
    let output = ponto.run(&["adjustments", "list"]);
    let warning = text(&output.stderr);
    assert!(output.status.success() && warning.contains("Entry 1 of .env") && !warning.contains("secret"), "{warning}");
}

#[test]
fn the_config_refuses_what_it_does_not_know() {
    let ponto = Ponto::loaded();
    for (config, says) in [
        ("[files]\n\ndate_ordre = \"day-first\"", "line 3, is not valid: unknown field `date_ordre`"),
        ("[file]", "unknown field `file`"),
        ("[governance]\nmax_row = 5", "unknown field `max_row`"),
        ("max rows", "line 1"),
    ] {
        ponto.write("data/ponto.toml", config);
        ponto.fails(&["adjustments", "list"], "invalid_config", says);
    }
}

#[test]
fn a_project_prefix_passes_only_if_it_is_the_configured_one() {
    let mut ponto = Ponto::loaded();
    let query = ["query", "SELECT mes FROM `demo-project.rh_analytics.agregados_mensais`"];
    ponto.fails(&query, "query_rejected", "is not allowed");
    ponto.environment.push(("GCP_PROJECT_ID", "demo-project".into()));
    assert_eq!(ponto.ok(&query)["backend"], "duckdb");
}

#[test]
fn a_store_that_is_damaged_or_newer_is_left_alone() {
    let ponto = Ponto::loaded();
    ponto.sqlite().execute_batch("PRAGMA user_version = 99").unwrap();
    ponto.fails(&["etl", "raw"], "store_failed", "Upgrade Ponto");
    for content in [String::new(), "not a database ".repeat(100)] {
        ponto.write("data/ponto.sqlite", content);
        ponto.fails(&["people"], "store_failed", "Move the whole data folder away");
        ponto.fails(&["etl", "raw"], "store_failed", "Move the whole data folder away");
    }
    assert!(ponto.read("data/ponto.sqlite").starts_with("not a database"));
}
