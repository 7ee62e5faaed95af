//! Excusing part of a day (abono).

use serde_json::json;

use crate::harness::{CLT, Ponto, assert_says, pick};

const HOURS: &str = "[schedules.padrao]\ntimes = [\"08:00\", \"12:00\", \"13:00\", \"17:00\"]\n";
const FIELDS: [&str; 6] =
    ["situacao", "batida_incompleta", "atraso_minutos", "devido_minutos", "abonado_minutos", "hora_extra_minutos"];

#[test]
fn excused_hours_are_neither_late_nor_owed_and_never_overtime() {
    for rules in ["", CLT] {
        let ponto = Ponto::with_rui(&format!("{rules}{HOURS}"));
        ponto.clock(&[
            "2026-06-15 10:00 12:00 13:00 17:00",
            "2026-06-16 10:30 12:00 13:00 17:00",
            "2026-06-17 13:00 17:00",
            "2026-06-22 08:00 12:00 13:00 15:00",
        ]);
        for (day, hours, expected) in [
            (15, "07:00-11:00", json!(["trabalhado", false, 0, 0, 120, 0])),
            (16, "08:00-10:00", json!(["trabalhado", false, 30, 30, 120, 0])),
            (17, "08:00-12:00", json!(["trabalhado", false, 0, 0, 240, 0])),
            (18, "08:00-10:00", json!(["falta", false, 0, 360, 120, 0])),
            (18, "09:00-14:00", json!(["falta", false, 0, 180, 300, 0])),
            (19, "00:00-23:59", json!(["afastado", false, 0, 0, 480, 0])),
            (22, "15:00-17:00", json!(["trabalhado", false, 0, 0, 120, 0])),
            (22, "none", json!(["trabalhado", false, 0, 120, 0, 0])),
        ] {
            let date = format!("2026-06-{day}");
            ponto.approve(ponto.request("1", &date, &format!("--excuse {hours}")));
            assert_eq!(pick(&ponto.day("1", &date), &FIELDS), expected, "{rules} {day} {hours}");
        }
        assert_eq!(ponto.aggregates(), json!([["A", "2026-06", 30, 0, 0, 1]]));
        assert_says(&ponto.ok(&["audit"])["result"], "excuse 15:00-17:00");
    }
}

#[test]
fn a_night_is_excused_past_midnight_over_mcp() {
    let ponto = Ponto::with_rui(&format!("{CLT}[schedules.padrao]\ntimes = [\"22:00\", \"06:00\"]\n"));
    ponto.clock(&["2026-06-15 22:02", "2026-06-16 03:00"]);
    let arguments =
        json!({ "nome_colaborador": "Rui", "data": "2026-06-15", "abono": "03:00-06:00", "motivo": "Passou mal" });
    let request = ponto.serve(&["--confirm", "client"]).call("solicitar_ajuste", arguments);
    assert_eq!((&request["abono"], ponto.minutes("2026-06-15", "devido")), (&json!("03:00-06:00"), json!([139])));
    ponto.approve(&request["ajuste_id"]);
    assert_eq!(ponto.minutes("2026-06-15", "devido abonado"), json!([0, 180]));
}

#[test]
fn an_excuse_must_cover_some_scheduled_time() {
    let ponto = Ponto::loaded();
    for (date, hours, code, says) in [
        ("2026-06-13", "09:00-12:00", "invalid_argument", "No work is scheduled"),
        ("2026-06-11", "19:00-20:00", "invalid_argument", "No work is scheduled"),
        ("2026-06-11", "11:00-10:00", "invalid_argument", "end before they start"),
        ("2026-06-11", "2h", "invalid_argument", "HH:MM-HH:MM"),
        ("2026-06-11", "none", "not_found", "no excuse to withdraw"),
    ] {
        ponto.fails(
            &["adjustments", "request", "2", "--date", date, "--excuse", hours, "--reason", "Médico", "--yes"],
            code,
            says,
        );
    }
}
