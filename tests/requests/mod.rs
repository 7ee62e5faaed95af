//! Requests for leave, work abroad, trips and tickets. Today is Saturday 2026-09-12.

mod abroad;
mod calendar;
mod clt;
mod deciding;
mod eligibility;
mod files;
mod leave;
mod trips;

use serde_json::{Value, json};

use crate::harness::{CLT, PEOPLE, Ponto};

fn on_the_day(mut ponto: Ponto) -> Ponto {
    ponto.environment.push(("PONTO_TODAY", "2026-09-12".to_owned()));
    ponto
}

fn synthetic() -> Ponto {
    let ponto = on_the_day(Ponto::new());
    ponto.ok(&["etl"]);
    ponto
}

/// Cauã (3) reports to João (2), and has 40 hours unless the rules are `clt`. Íris (4) is HR.
fn company(config: &str) -> Ponto {
    let ponto = on_the_day(Ponto::new());
    ponto.write("data/ponto.toml", format!("{config}\n[roles]\nhr = [\"4\"]\n"));
    ponto.write("raw/staff.csv", PEOPLE);
    if config != CLT {
        ponto.write("raw/leave.csv", "colaborador_id,data,horas_ferias\n3,2026-09-01,40\n");
    }
    ponto.ok(&["etl", "--strict", "raw"]);
    ponto
}

/// `requests`, and then the words of a command line.
fn line(words: &str) -> Vec<&str> {
    ["requests"].into_iter().chain(words.split(' ')).collect()
}

#[track_caller]
fn check(ponto: &Ponto, words: &str) -> Value {
    ponto.ok(&line(&format!("check {words}")))
}

#[track_caller]
fn open(ponto: &Ponto, words: &str) -> Value {
    ponto.ok(&line(&format!("open {words} --yes")))
}

#[track_caller]
fn decide(ponto: &Ponto, words: &str) -> Value {
    ponto.ok(&line(&format!("decide {words} --reason ok --yes")))
}

#[track_caller]
fn refuses(ponto: &Ponto, words: &str, code: &str, says: &str) {
    ponto.fails(&line(&format!("decide {words} --reason ok --yes")), code, says);
}

#[track_caller]
fn finding(answer: &Value, check: &str) -> Value {
    answer["findings"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["check"] == check)
        .unwrap_or_else(|| panic!("{answer}"))
        .clone()
}

/// "balance fail, notice review": those that do not pass.
fn faults(answer: &Value) -> String {
    let all = answer["findings"].as_array().unwrap().iter().filter(|it| it["status"] != "pass");
    let faults: Vec<String> = all.map(|it| format!("{} {}", it["check"], it["status"]).replace('"', "")).collect();
    assert_eq!(answer["compliant"], json!(faults.is_empty()));
    faults.join(", ")
}
