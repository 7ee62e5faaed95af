//! The files of `etl/tests/cases`, against their answers.

use std::{fs, path::PathBuf};

use serde_json::{Value, json};

use crate::harness::{DEFAULTS, Ponto, assert_says, column, pick};

const FIRST_DAY: &str = "2026-06-15";

pub(crate) fn case(name: &str) -> Vec<u8> {
    fs::read(folder().join(name)).unwrap()
}

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("etl/tests/cases")
}

fn check(name: &str, answer: &Value) {
    let (ponto, text) = (Ponto::new(), |key: &str| answer[key].as_str());
    ponto.write("data/ponto.toml", text("settings").unwrap_or(DEFAULTS));
    let has_punches = answer.get("worked").or(answer.get("punches")).is_some();
    if has_punches {
        ponto.load("staff.csv", case(text("staff").unwrap_or("staff.csv")));
    }
    ponto.write(name, case(name));
    let says = text("says").unwrap_or_default();
    if answer["refused"] == true {
        let error = ponto.fails(&["etl", name], "invalid_file", says)["error"].take();
        ponto.write("data/ponto.toml", error["table"]["mapping"].as_str().unwrap());
        if !has_punches {
            return;
        }
    }
    let summary = ponto.ok(&["etl", name]);
    assert_says(&summary["result"], if answer["refused"] == true { "read by the mapping" } else { says });
    let mut found = json!({ "counts": pick(&summary, &["read", "loaded", "set_aside", "not_punches"]) });
    if has_punches {
        let last = 14 + answer["worked"].as_array().map_or(1, Vec::len);
        let days = ponto.days("1", FIRST_DAY, &format!("2026-06-{last}"));
        let punches: Vec<String> = serde_json::from_value(days[0]["batidas"].clone()).unwrap();
        (found["worked"], found["punches"]) = (column(&days, "trabalhado_minutos"), json!(punches.join(" ")));
    } else if answer.get("person").is_some() {
        let people = ponto.ok(&["people", "Ana"])["colaboradores"].take();
        found["person"] = pick(&people[0], &["id", "nome", "equipe"]);
    }
    for (key, expected) in answer.as_object().unwrap() {
        let is_given = ["settings", "staff", "says", "refused"].contains(&key.as_str());
        assert!(is_given || found[key] == *expected, "{key} is {}: {}", found[key], summary["result"]);
    }
}

#[test]
fn each_file_gives_its_answer() {
    let answers: Value = toml::from_str(&String::from_utf8(case("answers.toml")).unwrap()).unwrap();
    let names = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let is_wrong = |name: &String| std::panic::catch_unwind(|| check(name, &answers[name])).is_err();
    let wrong: Vec<String> = names.filter(|name| name != "answers.toml").filter(is_wrong).collect();
    assert_eq!(wrong, [""; 0]);
}
