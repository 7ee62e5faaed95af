//! The operator's log.

use crate::harness::{Ponto, TABLE, text};

fn log(ponto: &Ponto, args: &[&str]) -> String {
    text(&ponto.run(&[&["--json"], args].concat()).stderr)
}

#[test]
fn a_load_a_publish_and_each_request_have_a_line_with_their_time() {
    let mut ponto = Ponto::with_files();
    let loaded = log(&ponto, &["-v", "etl", "raw"]);
    let lines: Vec<&str> = loaded.lines().collect();
    assert_eq!(lines.len(), 3, "{loaded}");
    for (line, says) in lines.iter().zip(["load files=3 read=13", "publish backend=\"duckdb\"", "name=\"etl\""]) {
        assert!(line.contains(says) && line.contains(" ms="), "{line}");
    }
    assert_eq!(log(&ponto, &["exceptions"]), "");
    ponto.environment.push(("RUST_LOG", "warn".to_owned()));
    assert_eq!(log(&ponto, &["exceptions"]), "");
    assert!(log(&ponto, &["punches", "Zebedeu"]).contains("code=\"not_found\""));
}

#[test]
fn it_has_no_name_reason_or_token_at_any_level() {
    let mut ponto = Ponto::loaded();
    ponto.environment.push(("RUST_LOG", "trace".to_owned()));
    let [unparsed, unrunnable] =
        ["SELECT 1 x 'Alves'", &format!("SELECT CAST('Alves' AS INT64) FROM {TABLE}")].map(str::to_owned);
    let commands = [
        &["punches", "Alves"][..],
        &["--as", "João Alves", "adjustments", "approve", "7", "--reason", "Alves", "--yes"],
        &["query", &unparsed],
        &["query", &unrunnable],
        &["etl", "Alves.csv"],
    ];
    for logged in commands.map(|args| log(&ponto, args)) {
        assert!(logged.contains("request") && !logged.contains("Alves"), "{logged}");
    }
    let issued = ponto.run(&["--json", "token", "issue", "2"]);
    let token = serde_json::from_slice::<serde_json::Value>(&issued.stdout).unwrap()["token"].take();
    assert!(!text(&issued.stderr).contains(token.as_str().unwrap()));
}

#[test]
fn a_failure_keeps_its_causes() {
    let ponto = Ponto::loaded();
    ponto.write("file", "");
    let logged = log(&ponto, &["-v", "month", "export", "2026-06", "--out", "file/ponto.csv", "--lang", "pt"]);
    assert!(logged.contains("code=\"io_failed\"") && logged.contains("os error"), "{logged}");
}
