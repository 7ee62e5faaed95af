//! Who needs attention.

use serde_json::{Value, json};

use crate::harness::{CLT, DAYS_HEADER, Ponto, assert_says};

fn rows(answer: &Value) -> Value {
    let row = |it: &Value| json!([it["tipo"], it["colaborador"]["id"], it["dias"], it["minutos"]]);
    answer["ocorrencias"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn who_was_late_most_in_june_is_one_call() {
    let ponto = Ponto::loaded();
    let arguments = json!({ "tipo": "atraso", "data_inicio": "2026-06-01", "data_fim": "2026-06-30" });
    let answer = ponto.serve(&[]).call("listar_ocorrencias", arguments);
    assert_eq!(rows(&answer), json!([["atraso", "4", 1, 30], ["atraso", "2", 1, 11]]));
    assert_eq!(answer, ponto.ok(&["exceptions", "--kind", "atraso", "--from", "2026-06-01", "--to", "2026-06-30"]));
    assert_says(&answer["result"], "atraso  Íris Nunes    4  Vendas        1       30  06-12");
}

#[test]
fn each_kind_is_listed_with_its_days_and_minutes() {
    let ponto = Ponto::with_rui(CLT);
    ponto.rows(&[
        "2026-06-15,08:40,12:00,12:40,23:00",
        "2026-06-16,08:00,12:00,13:00,",
        "2026-06-18,08:00,12:00,15:30,17:00",
    ]);
    let expected = json!([
        ["falta", "1", 1, 480],
        ["incompleta", "1", 1, 0],
        ["suspeita", "1", 1, 150],
        ["atraso", "1", 1, 20],
        ["acima_do_limite", "1", 1, 249],
        ["descanso_faltante", "1", 1, 120],
        ["intervalo_faltante", "1", 1, 20],
    ]);
    assert_eq!(rows(&ponto.ok(&["exceptions", "--to", "2026-06-30"])), expected);
    assert_eq!(rows(&ponto.ok(&["exceptions", "--kind", "devido"])), json!([["devido", "1", 2, 170]]));
    assert_eq!(
        rows(&ponto.ok(&["exceptions", "--kind", "sem_dados", "--to", "2026-06-22"])),
        json!([["sem_dados", "1", 2, 0]])
    );
}

#[test]
fn a_schedule_is_flagged_from_the_date_on_which_it_is_over_the_weekly_limit() {
    let schedule = "[schedules.padrao]\ntimes = [\"08:00\", \"12:00\", \"13:00\", \"17:00\"]\nexcept = [{ day = \"sat\", times = [\"08:00\", \"12:00\"] }]\n";
    let ponto = Ponto::with_rui(&format!("{CLT}{schedule}"));
    ponto.rows(&["2026-12-14,08:00,12:00,13:00,17:00", "2026-12-17,08:00,12:00,13:00,17:00"]);
    let flagged = ponto.ok(&["exceptions", "--kind", "limite_semanal"])["ocorrencias"][0].take();
    assert_eq!((&flagged["minutos"], &flagged["datas"]), (&json!(120), &json!(["2026-12-16", "2026-12-17"])));
}

#[test]
fn a_team_has_the_days_spent_in_it() {
    let ponto = Ponto::loaded();
    ponto.load("move.csv", "id,nome,equipe,vigencia\n2,João Alves,Vendas,2026-06-12\n");
    let late = |team| rows(&ponto.ok(&["exceptions", "--kind", "atraso", "--team", team]));
    assert_eq!([late("operacoes"), late("VENDAS")], [json!([["atraso", "2", 1, 11]]), json!([["atraso", "4", 1, 30]])]);
    ponto.fails(&["exceptions", "--team", "Obras"], "not_found", "The teams are: Operações, Vendas.");
}

#[test]
fn pages_leave_nobody_out() {
    let ponto = Ponto::new();
    ponto.load(
        "staff.csv",
        (1..=60).fold("id,nome,equipe\n".to_owned(), |file, id| format!("{file}{id},Pessoa {id},A\n")),
    );
    ponto.load(
        "days.csv",
        (1..=60).fold(DAYS_HEADER.to_owned(), |file, id| {
            format!("{file}{id},2026-06-15,10:{:02},12:00,13:00,18:00\n", id - 1)
        }),
    );
    let [first, second, third] = ["1", "2", "3"].map(|page| ponto.ok(&["exceptions", "--page", page]));
    let listed: Vec<Value> = [&first, &second].iter().flat_map(|page| rows(page).as_array().unwrap().clone()).collect();
    assert_eq!(listed, (1..=60).rev().map(|id| json!(["atraso", id.to_string(), 1, 59 + id])).collect::<Vec<_>>());
    assert_eq!(json!([first["truncated"], second["truncated"], second["total"]]), json!([true, false, 60]));
    assert_says(&third["result"], "the last is 2");
}

#[test]
fn seven_days_in_a_row_are_found_across_months_and_work_during_leave_is_listed() {
    let ponto = Ponto::with_rui(CLT);
    let dates = "2026-06-25".parse::<chrono::NaiveDate>().unwrap().iter_days().take(7);
    ponto.rows(&dates.map(|date| format!("{date},08:00,12:00,13:00,17:00")).collect::<Vec<_>>());
    ponto.ok(&["month", "close", "2026-06", "--yes"]);
    ponto.load("leave.csv", "colaborador_id,tipo,inicio,fim\n1,ferias,2026-07-01,2026-07-30\n");
    let july = ponto.ok(&["exceptions", "--from", "2026-07-01", "--to", "2026-07-31"]);
    assert_eq!(rows(&july), json!([["trabalho_no_afastamento", "1", 1, 480], ["descanso_semanal", "1", 1, 0]]));
}
