//! The manual's ten questions, against payroll's files and against what the test put there.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};
use serde_json::{Value, json};

use super::{ALL_TABLES, plain, rows};
use crate::{
    docs::page,
    export::csv,
    harness::{DAYS_HEADER, Ponto},
};

type Row = BTreeMap<String, String>;

/// From 1.
fn question(number: usize) -> String {
    page("docs/sql.md").split("```sql\n").nth(number).unwrap().split_once("\n```").unwrap().0.to_owned()
}

/// The synthetic company with sites, whose today is 2026-07-31, and three more people with stories of their own.
fn company(settings: &str) -> Ponto {
    let ponto = Ponto::new();
    ponto.ok(&["seed", "--sites", "--out", "demo"]);
    ponto.write("data/ponto.toml", format!("[company]\n{settings}{ALL_TABLES}"));
    let staff = "id,nome,equipe,admissao,demissao,estabelecimento\n901,Nova,Extra,2026-07-06,,matriz\n\
        902,Saiu,Extra,2025-01-06,2026-06-30,matriz\n903,Deve,Extra,2026-07-01,,matriz\n";
    ponto.write("demo/mais.csv", staff);
    let days = (6..14).map(|day| format!("901,2026-07-{day:02},08:00,12:00,13:00,17:00\n"));
    ponto.write("demo/mais-dias.csv", DAYS_HEADER.to_owned() + &days.collect::<String>());
    ponto.write("demo/mais-saldos.csv", "colaborador_id,data,saldo_minutos\n903,2026-07-01,-601\n");
    let leave =
        "903,atestado,2026-07-02,2026-07-05\n903,ferias,2026-08-09,2026-08-20\n901,ferias,2026-08-10,2026-08-20\n";
    ponto.write("demo/mais-afastamentos.csv", format!("colaborador_id,tipo,inicio,fim\n{leave}"));
    ponto.ok(&["etl", "demo"]);
    ponto
}

/// Payroll's sheets of people, days and teams.
fn sheets(ponto: &Ponto, month: &str) -> [Vec<Row>; 3] {
    ponto.ok(&["month", "export", month, "--out", "month.csv"]);
    ["month.csv", "month-dias.csv", "month-equipes.csv"].map(|name| csv(ponto, name))
}

fn number(row: &Row, column: &str) -> i64 {
    row[column].parse().unwrap_or(0)
}

fn sums<'a>(
    rows: impl IntoIterator<Item = &'a Row>,
    key: impl Fn(&Row) -> String,
    column: &str,
) -> BTreeMap<String, i64> {
    let mut sums = BTreeMap::new();
    rows.into_iter().for_each(|row| *sums.entry(key(row)).or_default() += number(row, column));
    sums
}

/// One of an answer's columns by another, of the rows that are wanted.
fn by(answer: &Value, (key, value): (usize, usize), is_wanted: impl Fn(&Value) -> bool) -> BTreeMap<String, i64> {
    let wanted = answer.as_array().unwrap().iter().filter(|row| is_wanted(row));
    let found: BTreeMap<_, _> = wanted.map(|row| (plain(&row[key]), row[value].as_i64().unwrap())).collect();
    assert!(found.values().any(|value| *value != 0), "{answer}");
    found
}

#[test]
fn nine_questions_have_payrolls_answers() {
    let ponto = company("");
    let answer = |number| rows(&ponto, &question(number));
    let [may, june, july] = ["2026-05", "2026-06", "2026-07"].map(|month| sheets(&ponto, month));
    let (days, column) =
        (|| [&may, &june, &july].into_iter().flat_map(|month| &month[1]), |name| move |row: &Row| row[name].clone());

    let mut most: Vec<_> =
        june[0].iter().map(|it| (-number(it, "hora_extra_minutos"), &it["nome"], &it["colaborador_id"])).collect();
    most.sort();
    assert_eq!(answer(1), most[..10].iter().map(|(minutes, name, id)| json!([id, name, -minutes])).collect::<Value>());

    let weekday = |row: &Row| row["data"].parse::<NaiveDate>().unwrap().weekday().number_from_sunday().to_string();
    let mondays = days().filter(|row| weekday(row) == "2");
    assert_eq!(by(&answer(2), (0, 2), |row| row[1].is_null()), sums(days(), weekday, "hora_extra_minutos"));
    assert_eq!(
        by(&answer(2), (1, 3), |row| !row[1].is_null()),
        sums(mondays, |row| row["data"][..7].to_owned(), "atraso_minutos")
    );

    let (absences, worked) =
        ["faltas", "dias_trabalhados"].map(|name| sums(&june[0], column("estabelecimento"), name)).into();
    assert_eq!(by(&answer(3), (0, 2), |row| row[1] == "2026-06"), absences);
    let rate =
        answer(3).as_array().unwrap().iter().find(|row| row[0] == "matriz" && row[1] == "2026-06").unwrap()[3].as_f64();
    let exact = 100.0 * absences["matriz"] as f64 / (absences["matriz"] + worked["matriz"]) as f64;
    assert!((rate.unwrap() - exact).abs() <= 0.005);

    let mut sick = BTreeMap::new();
    for day in days().filter(|day| ["atestado", "inss"].contains(&day["tipo_afastamento"].as_str())) {
        *sick.entry(day["estabelecimento"].clone()).or_default() += 1;
    }
    assert_eq!(by(&answer(4), (0, 1), |_| true), sick);

    let with_a_bank = july[0].iter().filter(|row| !row["banco_saldo_final_minutos"].is_empty());
    assert_eq!(by(&answer(5), (0, 1), |_| true), sums(with_a_bank, column("equipe"), "banco_saldo_final_minutos"));
    let of_extra = |answer: Value, place| {
        Value::from_iter(answer.as_array().unwrap().iter().filter(|row| row[place] == "Extra").cloned())
    };
    assert_eq!(pick_last(&of_extra(answer(5), 0)[0], 2), json!([1, "Deve"]));

    let nights = june[1].iter().filter(|day| number(day, "noturno_minutos") > 0);
    assert_eq!(by(&answer(6), (0, 1), |_| true), sums(nights, column("equipe"), "noturno_minutos"));

    assert!(answer(7).as_array().unwrap().contains(&json!(["901", "Nova", "2026-07-12", 2])), "{}", answer(7));
    assert_eq!(of_extra(answer(8), 1), json!([["Deve", "Extra", "ferias", "2026-08-09", "2026-08-20"]]));

    // Two of the synthetic company leave in June too.
    let staff = ponto.ok(&["people"])["total"].as_f64().unwrap() - 3.0;
    let turnover = |moves: f64, at_the_start: f64| (moves / 2.0 / at_the_start * 10_000.0).round() / 100.0;
    assert_eq!(
        answer(9),
        json!([
            ["2026-05", 0, 0, 0.0],
            ["2026-06", 0, 3, turnover(3.0, staff + 1.0)],
            ["2026-07", 2, 0, turnover(2.0, staff - 2.0)]
        ])
    );
}

fn pick_last(row: &Value, count: usize) -> Value {
    row.as_array().unwrap().iter().rev().take(count).rev().cloned().collect()
}

#[test]
fn a_period_from_the_21st_has_the_workbooks_figures() {
    let ponto = company("period_starts = 21\n");
    let [people, _, teams] = sheets(&ponto, "2026-06");
    let overtime = sums(&teams, |team| team["equipe"].clone(), "total_hora_extra_minutos");
    let mut answered = by(&rows(&ponto, &question(10)), (0, 1), |_| true);
    answered.retain(|team, minutes| *minutes > 0 || overtime.contains_key(team));
    assert_eq!(answered, overtime);
    for figure in ponto_attendance::FIGURES {
        let sql = format!("SELECT SUM({}) FROM @dias WHERE periodo = '2026-06'", figure.name);
        assert_eq!(
            rows(&ponto, &sql)[0][0],
            people.iter().map(|row| number(row, figure.name)).sum::<i64>(),
            "{}",
            figure.name
        );
    }
}

#[test]
fn each_is_a_case_of_the_assistants_evaluation() {
    let cases = page("src/agent/evaluation/cases.toml");
    (1..=10).for_each(|number| assert!(cases.contains(&question(number)), "{number}"));
}
