//! A store from version 1 of the rules, which counted a late lunch as overtime.
//!
//! In `stores/rules-1.zip`, under `clt`, Rui (1) lunches half an hour late on 29 May and on 1 June, and stays 20 minutes on
//! 2 June. Eva (2) has 1,200 minutes in the bank, and leaves on 30 April. Rui's manager, Marta (3), has a dated row, and a
//! demissao of 15 June that came with no vigencia. April and May are closed.

use std::fs::File;

use serde_json::json;

use crate::{
    harness::{Ponto, assert_says, column, pick},
    privacy::{open_to_others, open_up},
};

fn upgraded() -> Ponto {
    let ponto = Ponto::new();
    let archive = File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stores/rules-1.zip")).unwrap();
    zip::ZipArchive::new(archive).unwrap().extract(ponto.path("data")).unwrap();
    ["data", "data/ponto.toml"].iter().for_each(|name| open_up(&ponto.path(name)));
    ponto
}

#[test]
fn open_periods_are_worked_out_again_once_and_the_audit_says_what_moved() {
    let ponto = upgraded();
    assert_eq!(
        ponto.aggregates(),
        json!([["A", "2026-04", 0, 0, 0, 1], ["A", "2026-05", 0, 30, 0, 1], ["A", "2026-06", 0, 20, 0, 1]])
    );
    let trail = ponto.ok(&["audit", "--kind", "regras"]);
    assert_says(&trail["result"], "went from version 1 to 2");
    assert_says(&trail["result"], "months that moved: 1 (hora_extra -30, atraso +0, incompletas +0)");
    let details = column(&trail["registros"], "detalhe");
    let sums = |overtime| json!({ "atraso_minutos": 0, "hora_extra_minutos": overtime, "batidas_incompletas": 0 });
    let moved = json!([{ "colaborador_id": "1", "mes": "2026-06", "antes": sums(50), "depois": sums(20) }]);
    assert_eq!(column(&details, "colaboradores"), json!([moved]));
    assert!(open_to_others(&ponto.path("data")).is_empty());
}

#[test]
fn a_closed_period_keeps_what_was_paid_until_it_is_reopened() {
    let ponto = upgraded();
    let late_lunch = || pick(&ponto.day("1", "2026-05-29"), &["hora_extra_minutos", "devido_minutos", "retido"]);
    assert_eq!(late_lunch(), json!([30, 30, false]));
    let reopened = ponto.ok(&["month", "reopen", "2026-05", "--reason", "Revisão", "--yes"]);
    assert_eq!(
        (column(&reopened["ocorrencias"], "datas"), late_lunch()),
        (json!([["2026-05-29"]]), json!([0, 0, false]))
    );
}

#[test]
fn a_late_file_is_still_held_for_a_period_of_the_older_rules() {
    let ponto = upgraded();
    assert_eq!(
        ponto.rows(&["2026-05-29,08:00,12:30,13:30,18:00"])["retidos"],
        json!([{ "mes": "2026-05", "dias": 1 }])
    );
}

#[test]
fn a_leaver_whom_a_closed_period_did_not_pay_is_paid_once_in_the_first_open_one() {
    let ponto = upgraded();
    let paid_to_eva = |month| {
        ponto.ok(&["month", "export", month, "--out", "month.csv"]);
        let row = crate::export::csv(&ponto, "month.csv").into_iter().find(|row| row["nome"] == "Eva");
        row.map(|row| {
            ["saldo_inicial", "abertura", "a_pagar", "saldo_final"]
                .map(|it| row[&format!("banco_{it}_minutos")].clone())
                .join(" ")
        })
    };
    let expected = [Some("0 1200 0 1200".to_owned()), None, Some("1200 0 1200 0".to_owned())];
    assert_eq!(["2026-04", "2026-05", "2026-06"].map(paid_to_eva), expected);
    ponto.ok(&["month", "close", "2026-06", "--yes"]);
    ponto.rows(&["2026-07-01,08:00,12:00,13:00,17:00"]);
    assert_eq!(["2026-06", "2026-07"].map(paid_to_eva), [expected[2].clone(), None]);
}

#[test]
fn a_demissao_that_had_reached_only_the_first_row_ends_a_managers_access() {
    let ponto = upgraded();
    ponto.ok(&["--today", "2026-06-15", "--as", "3", "punches", "1"]);
    ponto.fails(&["--today", "2026-06-16", "--as", "3", "punches", "1"], "forbidden", "");
}

#[test]
fn a_store_under_newer_rules_is_left_alone() {
    let ponto = Ponto::loaded();
    ponto.sqlite().execute_batch("UPDATE store SET rules_version = 99").unwrap();
    ponto.fails(&["punches", "2"], "store_failed", "Upgrade Ponto");
}

#[test]
fn its_files_become_loads_and_those_of_punches_can_be_undone() {
    let ponto = upgraded();
    let loads = ponto.ok(&["loads", "list"])["cargas"].take();
    let files = loads
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|load| load["arquivos"].as_array().unwrap().iter().map(move |file| (load, file)));
    let with_kind = |kind: &str| files.clone().find(|(_, file)| file["kind"] == kind).unwrap();
    let undo = |(load, file): (&serde_json::Value, &serde_json::Value)| {
        format!("loads undo {} --file {}", load["carga_id"], file["path"].as_str().unwrap())
    };
    let staff = undo(with_kind("colaboradores")) + " --reason Engano --yes";
    ponto.fails(&staff.split(' ').collect::<Vec<_>>(), "invalid_argument", "did not record enough");
    assert!(with_kind("batidas").0["quando"].is_string());

    // A later undo goes through the staff again, from what the old store had.
    let before = ponto.aggregates();
    ponto.undo(&ponto.mend("people set Rui equipe=B"));
    assert_eq!((ponto.aggregates(), &ponto.ok(&["people"])["total"]), (before, &json!(3)));
    assert_eq!(column(&ponto.mend(&undo(with_kind("batidas")))["retidos"], "mes"), json!(["2026-05"]));
    assert_eq!(ponto.aggregates(), json!([["A", "2026-04", 0, 0, 0, 1], ["A", "2026-05", 0, 30, 0, 1]]));
}
