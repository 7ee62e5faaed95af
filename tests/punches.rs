//! A person's days, and finding the person.

use serde_json::{Value, json};

use crate::harness::{DAYS_HEADER, Ponto, pick, text};

fn situations(ponto: &Ponto, person: &str, from: &str, to: &str) -> Value {
    let answer = ponto.ok(&["punches", person, "--from", from, "--to", to]);
    answer["dias"].as_array().unwrap().iter().map(|day| day["situacao"].clone()).collect()
}

#[test]
fn a_day_has_every_field_and_may_cross_midnight() {
    let expected = json!({
        "data": "2026-06-10", "batidas": ["09:00", "12:00", "13:00", "00:30"], "situacao": "trabalhado", "tipo_afastamento": null,
        "batida_incompleta": false, "atraso_minutos": 0, "hora_extra_minutos": 390, "hora_extra_feriado_minutos": 0,
        "trabalhado_minutos": 870, "previsto_minutos": 480, "devido_minutos": 0, "noturno_minutos": 0,
        "intervalo_faltante_minutos": 0, "descanso_faltante_minutos": 0, "acima_do_limite_minutos": 0, "abonado_minutos": 0,
        "explicacao": [
            "trabalhado 870: 09:00-12:00, 13:00-00:30", "previsto 480: 09:00-12:00, 13:00-18:00", "hora_extra 390: 00:30 is 390 past 18:00",
        ],
        "batidas_originais": ["09:00", "12:00", "13:00", "00:30"], "ajustes": [], "conflito": false, "fechado": false, "retido": false,
    });
    assert_eq!(Ponto::loaded().day("caua", "2026-06-10"), expected);
}

#[test]
fn the_text_is_an_aligned_table_with_totals() {
    let ponto = Ponto::loaded();
    let output = ponto.run(&["punches", "caua", "--from", "2026-06-12", "--to", "2026-06-15"]);
    let expected = "\
Cauã Alves Lima (id 3, Operações), 2026-06-12 to 2026-06-15. Figures are minutes.

data            batidas                  situacao    atraso  hora_extra  trabalhado  devido
───────────────────────────────────────────────────────────────────────────────────────────
2026-06-12 Fri                           falta                                          480
2026-06-13 Sat                           folga
2026-06-14 Sun                           folga
2026-06-15 Mon  --:-- 12:03 13:14 18:00  incompleta                             286
total                                                     0           0         286     480

Days worked: 1. Incomplete: 1. Absences: 1.

2026-06-12
  previsto 480: 09:00-12:00, 13:00-18:00
  devido 480: no punch on a scheduled day

2026-06-15
  trabalhado 286: 13:14-18:00
  previsto 480: 09:00-12:00, 13:00-18:00
  incompleta: no entrada; only whole pairs count, and nothing is owed until it is corrected
";
    assert_eq!((text(&output.stdout), text(&output.stderr)), (expected.to_owned(), String::new()));
}

#[test]
fn an_absence_is_told_from_a_day_off_a_holiday_and_a_day_with_no_data() {
    let ponto = Ponto::new();
    ponto.load(
        "people.csv",
        "id,nome,equipe,demissao,jornada\n1,Rui,A,,\n2,Eva,A,2026-04-29,\n3,Gil,A,,\n4,Lia,A,,\n5,Ana,A,,isento\n",
    );
    let row = |id, date| format!("{id},2026-{date},09:00,12:00,13:00,18:00\n");
    ponto.load("first.csv", [DAYS_HEADER.to_owned(), row(1, "04-29"), row(2, "04-29"), row(1, "05-04")].concat());
    ponto.load("other-site.csv", [DAYS_HEADER.to_owned(), row(3, "05-05")].concat());
    let week = |person| situations(&ponto, person, "2026-04-29", "2026-05-06");
    assert_eq!(
        week("Rui"),
        json!(["trabalhado", "falta", "feriado", "folga", "folga", "trabalhado", "sem_dados", "sem_dados"])
    );
    assert_eq!(ponto.situations("Lia", "2026-04-29", "2026-05-06"), "??...???", "she has never punched");
    assert_eq!((&week("Eva")[1], &week("Ana")[1]), (&json!("sem_dados"), &json!("folga")));
}

#[test]
fn a_person_is_an_id_an_email_or_part_of_a_name() {
    let ponto = Ponto::loaded();
    ponto.load("more.csv", "id,nome,equipe\nA-17,João Alves Filho,Vendas\n");
    for (typed, id) in [
        ("3", "3"),
        ("caua", "3"),
        ("CAUÃ  lima", "3"),
        ("iris", "4"),
        ("Marta@Example.com", "1"),
        ("joao alves", "2"),
        ("a-17", "A-17"),
    ] {
        assert_eq!(ponto.ok(&["punches", typed])["colaborador"]["id"], id, "{typed}");
    }
    let all = "João Alves (id 2, Operações); Cauã Alves Lima (id 3, Operações); João Alves Filho (id A-17, Vendas)";
    ponto.fails(&["punches", "Alves"], "ambiguous_person", all);
    ponto.fails(&["punches", "Martha"], "not_found", "Did you mean Marta Prado");
    ponto.fails(&["punches", "%"], "not_found", "Nobody matches");
    ponto.fails(&["punches", " "], "invalid_argument", "No person");
}

#[test]
fn the_period_defaults_to_the_latest_data_and_is_bounded() {
    let ponto = Ponto::loaded();
    let period = |args: &[&str]| pick(&ponto.ok(&[&["punches", "4"], args].concat()), &["data_inicio", "data_fim"]);
    assert_eq!(period(&["--today", "2027-01-01"]), json!(["2026-06-10", "2026-07-01"]));
    assert_eq!(period(&["--today", "2026-06-20"]), json!(["2026-06-10", "2026-06-20"]));
    assert_eq!(period(&["--to", "2026-07-31"]), json!(["2026-07-01", "2026-07-31"]));
    assert_eq!(period(&["--from", "0001-01-01", "--to", "9999-12-31"]), json!(["2026-06-10", "2026-07-01"]));
    ponto.fails(&["punches", "4", "--from", "2026-07-01", "--to", "2026-06-01"], "invalid_argument", "after its end");
    ponto.fails(
        &["punches", "4", "--from", "2030-01-01", "--to", "2035-01-01"],
        "invalid_argument",
        "longer than 366 days",
    );
}

#[test]
fn an_absence_shows_in_daily_exports_but_not_across_a_gap_in_the_data() {
    let ponto = Ponto::new();
    ponto.load("people.csv", "id,nome,equipe\n1,Rui,A\n2,Eva,A\n3,Gil,B\n");
    for (date, people) in [("01", "12"), ("02", "1"), ("03", "3"), ("04", "12"), ("05", "1")] {
        let rows: String = people.chars().map(|id| format!("{id},2026-06-{date},09:00,12:00,13:00,18:00\n")).collect();
        ponto.load("day.csv", format!("{DAYS_HEADER}{rows}"));
    }
    assert_eq!(
        situations(&ponto, "Eva", "2026-06-01", "2026-06-05"),
        json!(["trabalhado", "falta", "sem_dados", "trabalhado", "falta"])
    );

    ponto.load(
        "slip.csv",
        format!("{DAYS_HEADER}2,2026-07-01,09:00,12:00,13:00,18:00\n1,2025-07-02,09:00,12:00,13:00,18:00\n"),
    );
    assert_eq!(situations(&ponto, "Eva", "2026-01-05", "2026-01-05"), json!(["sem_dados"]));
}
