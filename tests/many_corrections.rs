//! Corrections that are made or decided together, whole days, withdrawing, and HR's own.

use serde_json::{Value, json};

use crate::harness::{Ponto, assert_says, column, pick};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').chain(["--reason", "Confere", "--yes"]).collect()
}

fn entries(ponto: &Ponto, kind: &str) -> Value {
    ponto.ok(&["audit", "--kind", kind])["registros"].take()
}

#[test]
fn several_are_all_written_or_none_and_each_has_its_entry() {
    let ponto = Ponto::loaded();
    let before = ponto.aggregates();
    ponto.fails(&words("adjustments approve 7 77 8"), "not_found", "Nothing was written, because of");
    ponto.fails(&words("adjustments approve 7 7"), "already_decided", "Nothing was written");
    ponto.fails(&words("--as 3 adjustments approve 7 8"), "forbidden", "");
    assert_eq!((ponto.pending(), ponto.aggregates(), entries(&ponto, "aprovacao")), (json!([7, 8]), before, json!([])));

    assert_eq!(column(&ponto.ok(&words("adjustments approve 7 8"))["itens"], "ajuste_id"), json!([7, 8]));
    assert_eq!(column(&entries(&ponto, "aprovacao"), "colaborador_id"), json!(["4", "3"]));
    let one_by_one = Ponto::loaded();
    let _ = ["7", "8"].map(|id| one_by_one.ok(&words(&format!("adjustments approve {id}"))));
    assert_eq!(ponto.aggregates(), one_by_one.aggregates());
}

#[test]
fn an_agents_batch_is_one_confirmation_and_is_void_once_any_of_it_changes() {
    let ponto = Ponto::loaded();
    let both = json!({ "ajuste_ids": [7, "8"], "justificativa": "Confere" });
    let _ = ponto.serve(&["--as", "1"]).call("rejeitar_ajuste", both);
    assert_eq!(ponto.ok(&["confirm"])["acoes"].as_array().unwrap().len(), 1);
    ponto.ok(&words("adjustments approve 8"));
    assert!(!ponto.run(&["confirm", "--yes"]).status.success());
    assert_eq!(ponto.pending(), json!([7]));
}

#[test]
fn a_missed_day_is_one_correction_even_across_midnight() {
    let night = "[schedules.padrao]\ntimes = [\"22:00\", \"02:00\", \"03:00\", \"06:00\"]\n";
    let ponto = Ponto::with_rui(night);
    let fill = |rest: &str| ponto.ok(&words(&format!("adjustments request rui --approve --date {rest}")));
    let _ = ["2026-06-10 --whole-day", "2026-06-13 --whole-day 23:30 01:00"].map(fill);
    let day = |date| ponto.ok(&["punches", "rui", "--from", date, "--to", date])["dias"][0].take();
    let figures = |date| pick(&day(date), &["batidas", "trabalhado_minutos"]);
    assert_eq!(figures("2026-06-10"), json!([["22:00", "02:00", "03:00", "06:00"], 420]));
    assert_eq!(figures("2026-06-13"), json!([["23:30", "01:00"], 90]));
    for (rest, said) in [
        ("2026-06-10 --whole-day", "Only a day with no punch"),
        ("2026-06-14 --whole-day", "No work is scheduled"),
        ("2026-06-15 --whole-day 08:00 12:00 13:00", "two times, or four"),
    ] {
        ponto.fails(&words(&format!("adjustments request rui --date {rest}")), "invalid_argument", said);
    }
}

#[test]
fn no_punch_is_added_in_the_future_or_outside_employment() {
    let ponto = Ponto::with_rui("[company]\ntimezone = \"UTC\"\n[schedules.padrao]\ntimes = [\"22:00\", \"06:00\"]\n");
    let ask = |date: &str| format!("adjustments request rui --date {date} --whole-day 23:50 07:00");
    ponto.fails(&words(&ask(&chrono::Utc::now().date_naive().to_string())), "invalid_argument", "future");
    ponto.fails(&words(&ask("2099-01-05")), "invalid_argument", "");
    ponto.ok(&["people", "set", "rui", "demissao=2026-06-10", "--yes"]);
    ponto.fails(&words(&ask("2026-06-11")), "invalid_argument", "after their last day");
}

#[test]
fn a_teams_excuse_is_for_those_whom_the_caller_sees() {
    let ponto = Ponto::loaded();
    let team = ponto.ok(&["people", "3"])["colaboradores"][0]["equipe"].as_str().unwrap().to_owned();
    let line = format!("adjustments request --team {team} --date 2026-06-10 --excuse 09:00-12:00");
    let asked = ponto.ok(&words(&format!("--as 3 {line}")));
    assert_eq!(asked["itens"].as_array().unwrap().iter().map(|it| &it["colaborador"]["id"]).collect::<Vec<_>>(), ["3"]);
    assert!(ponto.ok(&words(&line.replace("06-10", "06-11")))["total"].as_u64() > Some(1));
    ponto.fails(&words(&line.replace("06-10", "06-13")), "not_found", "Nobody in");
}

#[test]
fn a_request_is_withdrawn_by_its_person_and_by_no_manager() {
    let ponto = Ponto::loaded();
    ponto.fails(&words("--as 2 adjustments withdraw 7"), "forbidden", "Reject it instead");
    ponto.ok(&words("--as 3 adjustments withdraw 7"));
    ponto.fails(&words("adjustments approve 7"), "already_decided", "");
    assert_eq!(ponto.pending(), json!([8]));
}

#[test]
fn hr_corrects_anothers_day_alone_unless_a_setting_asks_for_two() {
    let ponto = Ponto::loaded();
    ponto.write("data/ponto.toml", "[roles]\nhr = [\"4\"]\n");
    let excuse = |caller, person, day| {
        format!("--as {caller} adjustments request {person} --date 2026-06-{day} --excuse 09:00-10:00 --approve")
    };
    assert_says(&ponto.ok(&words(&excuse(4, 3, 10)))["result"], "Corrected a day");
    assert_eq!(pick(&entries(&ponto, "aprovacao")[0], &["quem", "colaborador_id"]), json!(["4", "3"]));
    ponto.fails(&words(&excuse(4, 4, 11)), "forbidden", "");
    ponto.fails(&words(&excuse(2, 3, 11)), "forbidden", "");
    ponto.write("data/ponto.toml", "[roles]\nhr = [\"4\"]\nsecond_approver = true\n");
    ponto.fails(&words(&excuse(4, 3, 11)), "forbidden", "");
    assert_eq!(ponto.pending(), json!([7, 8]));
}
