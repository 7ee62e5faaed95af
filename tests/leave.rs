//! `afastamentos` files.

use serde_json::json;

use crate::harness::{Ponto, assert_says, column, counts, pick};

const HEADER: &str = "colaborador_id,tipo,inicio,fim,pais\n";

#[test]
fn leave_is_no_absence_but_work_abroad_is_work() {
    let ponto = Ponto::loaded();
    let week = || ponto.ok(&["punches", "2", "--from", "2026-06-18", "--to", "2026-06-24"]);
    let rows = "2,Férias,19/06/2026,22/06/2026,\n2,exterior,2026-06-23,2026-06-23,PT\n";
    assert_eq!(counts(&ponto.load("leave.csv", format!("{HEADER}{rows}"))), json!([2, 2, 0, 0]));
    assert_eq!(
        column(&week()["dias"], "situacao"),
        json!(["falta", "afastado", "afastado", "afastado", "afastado", "falta", "falta"])
    );
    assert_eq!(pick(&week()["totais"], &["faltas", "previsto_minutos", "devido_minutos"]), json!([3, 1440, 1440]));

    // A later row with the same start ends it sooner, and the first file does not undo that.
    ponto.load("shorter.csv", format!("{HEADER}2,ferias,2026-06-19,2026-06-19,\n"));
    ponto.load("leave.csv", format!("{HEADER}{rows}"));
    assert_eq!(
        column(&week()["dias"], "situacao"),
        json!(["falta", "afastado", "folga", "folga", "falta", "falta", "falta"])
    );
    assert_says(&ponto.ok(&["audit", "--person", "2"])["result"], "staff row, leave or balance changed");
}

#[test]
fn a_sick_note_excuses_what_was_not_worked_of_its_day() {
    let ponto = Ponto::loaded();
    let day =
        || pick(&ponto.day("2", "2026-06-11"), &["situacao", "atraso_minutos", "previsto_minutos", "devido_minutos"]);
    assert_eq!(day(), json!(["trabalhado", 11, 480, 11]));
    ponto.load("leave.csv", format!("{HEADER}2,atestado,2026-06-11,2026-06-11,\n"));
    assert_eq!(
        (day(), ponto.day("2", "2026-06-11")["abonado_minutos"].take()),
        (json!(["trabalhado", 0, 480, 0]), json!(11))
    );
    assert_eq!(ponto.aggregates()[0], json!(["Operações", "2026-06", 0, 393, 1, 2]));
}

#[test]
fn a_row_that_makes_no_sense_is_set_aside() {
    let rows = "2,folga,2026-06-19,2026-06-19,\n2,ferias,2026-06-19,2026-06-18,\n2,ferias,2026-06-19,,\n";
    let summary = Ponto::loaded().load("leave.csv", format!("{HEADER}{rows}"));
    for says in ["line 2: tipo \"folga\"", "line 3: fim 2026-06-18 is before", "line 4: fim is empty"] {
        assert_says(&summary["result"], says);
    }
}
