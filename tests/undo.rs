//! Listing loads, and undoing one.

use serde_json::json;

use crate::{
    export::csv,
    harness::{DAYS, DAYS_HEADER, PEOPLE, Ponto, assert_says, column, counts, expected_aggregates, pick},
};

const LATE_EXIT: &str = "2,2026-06-11,09:11,12:00,13:00,20:00\n";

#[test]
fn a_wrong_file_is_previewed_undone_audited_and_can_be_loaded_again() {
    let ponto = Ponto::loaded();
    let wrong = ponto.load("wrong.csv", format!("{DAYS_HEADER}{LATE_EXIT}"));
    assert_says(&wrong["result"], "loads undo 2 --reason");
    let with_it = ponto.aggregates();
    ponto.fails(&["loads", "undo", "2", "--reason", "Outro mês"], "not_confirmed", "123 → 3");
    ponto.fails(&["loads", "undo", "2", "--reason", " ", "--yes"], "reason_required", "");
    ponto.fails(&["--as", "2", "loads", "undo", "2", "--reason", "x", "--yes"], "forbidden", "");
    assert_eq!(ponto.aggregates(), with_it);

    assert_eq!(pick(&ponto.undo(&wrong), &["status", "carga_id", "dias_alterados"]), json!(["desfeita", 2, 1]));
    assert_eq!(ponto.aggregates(), expected_aggregates());
    let listed = ponto.ok(&["loads", "list"])["cargas"].take();
    assert_eq!((column(&listed, "status"), &listed[1]["total_arquivos"]), (json!(["desfeita", "em_vigor"]), &json!(3)));
    assert_says(&ponto.ok(&["loads", "show", "2"])["result"], "by operator: wrong.csv. Reason: \"Engano\"");
    ponto.fails(&["loads", "undo", "2", "--reason", "x", "--yes"], "already_decided", "load them again");
    ponto.fails(&["loads", "show", "9"], "not_found", "");

    // His manager sees what changed his day, and who did it.
    let trail = ponto.ok(&["--as", "1", "audit", "--person", "2"]);
    assert_says(
        &trail["registros"][0]["resumo"],
        "undoing load 2: 2026-06-11: 09:11 12:00 13:00 20:00 → 09:11 12:00 13:00 18:00",
    );
    assert_says(
        &trail["registros"][1]["resumo"],
        "load 2: 2026-06-11: 09:11 12:00 13:00 18:00 → 09:11 12:00 13:00 20:00",
    );
    assert_eq!(column(&trail["registros"], "confirmacao"), json!(["yes_flag", null]));

    let again = ponto.ok(&["etl", "wrong.csv"]);
    assert_eq!((counts(&again), &again["carga_id"], ponto.aggregates()), (json!([1, 1, 0, 0]), &json!(3), with_it));
    assert_eq!(column(&ponto.ok(&["loads", "list", "--person", "Íris"])["cargas"], "carga_id"), json!([1]));
    ponto.ok(&["audit", "verify"]);
}

#[test]
fn a_row_that_two_loads_brought_survives_either() {
    for undone in [2, 3] {
        let ponto = Ponto::loaded();
        ponto.load("a.csv", format!("{DAYS_HEADER}{LATE_EXIT}"));
        let with_it = ponto.aggregates();
        ponto.load("b.csv", format!("{DAYS_HEADER}\n{LATE_EXIT}"));
        ponto.mend(&format!("loads undo {undone}"));
        assert_eq!(ponto.aggregates(), with_it);
    }
}

#[test]
fn a_file_that_stayed_in_a_folder_is_undone_by_its_name_in_every_load() {
    let ponto = Ponto::with_files();
    ponto.write("raw/wrong.csv", format!("{DAYS_HEADER}{LATE_EXIT}"));
    ponto.ok(&["etl", "raw"]);
    assert_eq!(ponto.ok(&["etl", "raw"])["carga_id"], 1, "the same files again are no new load");
    ponto.write("raw/leave.csv", "colaborador_id,tipo,inicio,fim\n1,ferias,2026-08-03,2026-08-07\n");
    ponto.ok(&["etl", "raw"]);
    ponto.fails(&["loads", "undo", "1", "--reason", "x"], "not_confirmed", "other loads (2) have them too");
    ponto.fails(&["loads", "undo", "1", "--file", "other.csv", "--reason", "x"], "not_found", "raw/wrong.csv");
    ponto.mend("loads undo 1 --file wrong.csv");
    assert_eq!(ponto.aggregates(), expected_aggregates());
    assert_eq!(
        column(&ponto.ok(&["loads", "list"])["cargas"], "status"),
        json!(["desfeita_em_parte", "desfeita_em_parte"])
    );
}

#[test]
fn a_closed_month_keeps_its_figures_and_its_people_until_it_is_reopened() {
    let ponto = Ponto::loaded();
    ponto.write("hire/staff.csv", "id,nome,equipe\n5,Eva,Vendas\n");
    ponto.write("hire/days.csv", format!("{DAYS_HEADER}5,2026-06-11,09:00,12:00,13:00,19:00\n{LATE_EXIT}"));
    let wrong = ponto.ok(&["etl", "hire"]);
    let token = ponto.ok(&["token", "issue", "Eva"])["token_id"].take();
    ponto.ok(&["month", "close", "2026-06", "--yes"]);
    let paid = || {
        ponto.ok(&["month", "export", "2026-06", "--out", "june.csv"]);
        (csv(&ponto, "june.csv"), csv(&ponto, "june-dias.csv"), ponto.aggregates())
    };
    let before = paid();
    let undone = ponto.undo(&wrong);
    assert_eq!((&undone["retidos"][0]["mes"], &undone["removidos"]), (&json!("2026-06"), &json!(["5"])));
    assert!(paid() == before && ponto.day("2", "2026-06-11")["retido"] == true);
    ponto.fails(&["token", "revoke", &token.to_string()], "not_found", "");
    ponto.mend("month reopen 2026-06");
    assert_eq!(ponto.aggregates(), expected_aggregates());
    assert!(paid().0.iter().all(|row| row["nome"] != "Eva"));
}

#[test]
fn a_correction_that_stood_on_an_undone_punch_is_a_conflict_and_is_kept() {
    let ponto = Ponto::with_rui("");
    let wrong = ponto.clock(&["2026-06-15 09:00 12:00 13:00"]);
    ponto.approve(ponto.request("1", "2026-06-15", "--field saida --time 18:30"));
    assert_eq!(ponto.undo(&wrong)["conflitos"], json!([{ "colaborador_id": "1", "data": "2026-06-15" }]));
    let day = || pick(&ponto.day("1", "2026-06-15"), &["batidas", "conflito"]);
    assert_eq!(day(), json!([["18:30"], true]));
    ponto.ok(&["etl", "attlog.dat"]);
    assert_eq!(day(), json!([["09:00", "12:00", "13:00", "18:30"], false]));
}

#[test]
fn undoing_a_file_of_requests_takes_away_only_those_that_nobody_has_decided() {
    let ponto = Ponto::loaded();
    ponto.approve(7);
    ponto.mend("loads undo 1 --file ajustes.csv");
    assert_eq!((ponto.pending(), &ponto.day("3", "2026-06-15")["ajustes"]), (json!([]), &json!([7])));
    ponto.ok(&["etl", "raw"]);
    assert_eq!(ponto.pending(), json!([8]));
}

#[test]
fn the_punches_outlast_a_wrong_staff_file() {
    let ponto = Ponto::new();
    let wrong = ponto.load("other.csv", "id,nome,equipe\n2,Outro,X\n");
    ponto.load("days.csv", DAYS);
    ponto.undo(&wrong);
    assert_eq!((ponto.aggregates(), &ponto.ok(&["people"])["total"]), (json!([]), &json!(0)));
    assert_eq!(ponto.load("staff.csv", PEOPLE)["matched"], 22);
    assert_eq!(ponto.aggregates(), expected_aggregates());
}

#[test]
fn an_agent_lists_loads_and_a_person_confirms_its_undo_only_as_it_was_shown() {
    let ponto = Ponto::loaded();
    ponto.load("wrong.csv", format!("{DAYS_HEADER}{LATE_EXIT}"));
    let mut server = ponto.serve(&[]);
    assert_eq!(server.call("listar_cargas", json!({})), ponto.ok(&["loads", "list"]));
    let mut ask = || server.call("desfazer_carga", json!({ "carga_id": 2, "justificativa": "Outro mês" }));
    assert_eq!(ask()["status"], "aguardando_confirmacao");
    ponto.load("more.csv", format!("{DAYS_HEADER}2,2026-06-10,09:10,12:00,13:00,19:00\n"));
    let with_both = ponto.aggregates();
    assert!(!ponto.run(&["confirm", "--yes"]).status.success());
    assert_eq!((ponto.aggregates(), &ponto.ok(&["confirm"])["acoes"]), (with_both, &json!([])));
    ask();
    ponto.ok(&["confirm", "--yes"]);
    assert_eq!(ponto.day("2", "2026-06-11")["hora_extra_minutos"], 0);
}
