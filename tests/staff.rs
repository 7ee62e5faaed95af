//! Staff files, and what a later one changes.

use serde_json::json;

use crate::harness::{DAYS_HEADER, PEOPLE, Ponto, assert_says, column, counts, expected_aggregates};

#[test]
fn a_day_belongs_to_the_team_in_force_on_it() {
    let ponto = Ponto::new();
    ponto.load("people.csv", "id,nome,equipe\n1,Rui Paz,A\n");
    let days = [("05-20", "18:15"), ("06-10", "19:00"), ("06-22", "18:30")]
        .map(|(day, exit)| format!("1,2026-{day},09:00,12:00,13:00,{exit}\n"));
    ponto.load("days.csv", format!("{DAYS_HEADER}{}", days.concat()));
    ponto.load("move.csv", "id,nome,equipe,vigencia\n1,Rui Paz,B,2026-06-16\n");
    assert_eq!(
        ponto.aggregates(),
        json!([["A", "2026-05", 0, 15, 0, 1], ["A", "2026-06", 0, 60, 0, 1], ["B", "2026-06", 0, 30, 0, 1]])
    );
}

#[test]
fn a_change_with_no_date_holds_for_the_past_too_and_says_so() {
    let ponto = Ponto::loaded();
    assert_says(
        &ponto.load("people.csv", PEOPLE.replace("Nunes,Vendas", "Nunes,Operações"))["result"],
        "moves past months too",
    );
    assert_eq!(ponto.aggregates()[0], json!(["Operações", "2026-06", 41, 393, 2, 3]));
    ponto.load("exempt.csv", "id,nome,equipe,jornada\n3,Cauã Alves Lima,Operações,Isento\n");
    assert_eq!(ponto.aggregates()[0], json!(["Operações", "2026-06", 41, 3, 1, 3]));
}

#[test]
fn a_column_that_a_later_file_lacks_keeps_its_values_and_an_empty_cell_clears() {
    let ponto = Ponto::loaded();
    assert_eq!(
        counts(&ponto.load("few.csv", "id,nome,equipe\n4,Íris Nunes,Vendas\n3,Cauã Lima,OPERACOES\n")),
        json!([2, 1, 1, 0])
    );
    assert_eq!(ponto.ok(&["punches", "caua@example.com"])["colaborador"]["nome"], "Cauã Lima");
    assert_eq!(ponto.aggregates(), expected_aggregates());
    ponto.load("cleared.csv", "id,nome,equipe,email\n3,Cauã Lima,Operações,\n");
    ponto.fails(&["punches", "caua@example.com"], "not_found", "");
}

#[test]
fn an_undated_change_holds_now_and_a_whole_history_replaces_the_old_one() {
    let ponto = Ponto::loaded();
    ponto.load("move.csv", "id,nome,equipe,vigencia\n4,Íris Nunes,RH,2026-06-01\n");
    ponto.load("left.csv", "id,nome,equipe,demissao\n4,Íris Paz,RH,2026-06-20\n");
    let after = ponto.ok(&["punches", "Íris Paz", "--from", "2026-06-22", "--to", "2026-06-22"]);
    assert_eq!((&after["colaborador"]["equipe"], &after["dias"][0]["situacao"]), (&json!("RH"), &json!("sem_dados")));

    ponto.load("history.csv", "id,nome,equipe,vigencia,demissao\n4,Íris Paz,RH,2026-07-01,\n4,Íris Paz,Vendas,,\n");
    let rows = ponto.aggregates();
    assert_eq!(
        (&rows[1], &rows[2]),
        (&json!(["RH", "2026-07", 0, 45, 0, 1]), &json!(["Vendas", "2026-06", 30, 0, 1, 1]))
    );
}

#[test]
fn a_change_of_manager_is_audited_and_what_confuses_roles_is_remarked_on() {
    let ponto = Ponto::loaded();
    let summary =
        ponto.load("later.csv", "id,nome,equipe,gestor_id,email\n1,Marta Prado,Operações,3,Iris@example.com\n");
    assert_says(&summary["result"], "their managers' data: 1, 2, 3.");
    assert_says(&summary["result"], "name nobody: iris@example.com.");
    let change = ponto.ok(&["audit", "--person", "1"])["registros"][0]["detalhe"].take();
    assert_eq!(
        (&change["antes"]["cadastro"][0]["gestor_id"], &change["depois"]["cadastro"][0]["gestor_id"]),
        (&json!(null), &json!("3"))
    );
}

const DATED: &str = "id,nome,equipe,cargo,gestor_id,vigencia
1,Marta,A,Gerente,,2026-01-01
1,Marta,A,Diretora,,2026-06-01
1,Marta,A,Presidente,,2099-01-01
2,Rui,A,Analista,1,2026-01-01
2,Rui,A,Coordenador,1,2026-06-01
3,Eva,B,Gerente,,2026-01-01
";

/// Rui has a punch in each month from February to July.
fn with_dated_rows() -> Ponto {
    let ponto = Ponto::new();
    ponto.load("staff.csv", DATED);
    let days: String = (2..=7).map(|month| format!("2,2026-0{month}-10,09:00,12:00,13:00,18:00\n")).collect();
    ponto.load("days.csv", format!("{DAYS_HEADER}{days}"));
    ponto
}

fn sees_rui(ponto: &Ponto, manager: &str, today: &str) -> bool {
    ponto.run(&["--today", today, "--as", manager, "punches", "2"]).status.success()
}

/// Rui's team in each of those months.
fn teams(ponto: &Ponto) -> String {
    let rows = ponto.ok(&["query", "SELECT STRING_AGG(equipe, '' ORDER BY mes) FROM rh_analytics.agregados_mensais"]);
    rows["rows"][0][0].as_str().unwrap().to_owned()
}

#[test]
fn an_undated_demissao_ends_the_access_of_a_manager_with_dated_rows() {
    let ponto = with_dated_rows();
    ponto.mend("sources assign fonte-1 Marta");
    ponto.load("left.csv", "id,nome,equipe,demissao\n1,Marta,A,2026-05-15\n");
    let access = || ["2026-05-15", "2026-05-18", "2026-08-01", "2099-06-01"].map(|today| sees_rui(&ponto, "1", today));
    assert_eq!(access(), [true, false, false, false]);
    assert_eq!(
        column(&ponto.days("1", "2026-05-15", "2026-05-18"), "situacao"),
        json!(["falta", "sem_dados", "sem_dados", "sem_dados"])
    );

    ponto.load("past.csv", "id,nome,equipe,demissao,vigencia\n1,Marta,C,,2026-03-01\n");
    assert_eq!(access()[2..], [false, false], "a past row with no demissao brings nobody back");
    ponto.load("mistake.csv", "id,nome,equipe,demissao\n1,Marta,C,\n");
    assert_eq!(access(), [true; 4]);
}

#[test]
fn an_undated_row_gives_a_new_manager_and_team_from_the_row_in_force() {
    let ponto = with_dated_rows();
    ponto.load("moved.csv", "id,nome,equipe,gestor_id\n2,Rui,B,3\n");
    assert_eq!(["1", "3"].map(|manager| sees_rui(&ponto, manager, "2026-08-01")), [false, true]);
    assert_eq!(teams(&ponto), "AAAABB");
}

#[test]
fn a_dated_change_carries_on_past_a_later_row_that_changed_something_else() {
    let ponto = with_dated_rows();
    ponto.load("july.csv", "id,nome,equipe,vigencia\n2,Rui,C,2026-07-01\n");
    ponto.load("march.csv", "id,nome,equipe,vigencia\n2,Rui,B,2026-03-01\n");
    assert_eq!(teams(&ponto), "ABBBBC");
    ponto.load("before.csv", "id,nome,equipe,vigencia\n2,Rui,Z,2025-01-01\n");
    assert_eq!(teams(&ponto), "ABBBBC");
}

#[test]
fn someone_hired_again_keeps_their_first_employment() {
    let ponto = with_dated_rows();
    ponto.load("left.csv", "id,nome,equipe,admissao,demissao\n2,Rui,A,2026-02-05,2026-03-31\n");
    ponto.load("back.csv", "id,nome,equipe,admissao\n2,Rui,B,2026-07-01\n");
    let situations = ["02-04", "02-11", "04-15", "06-15", "07-09"]
        .map(|day| ponto.day("2", &format!("2026-{day}"))["situacao"].take());
    assert_eq!(situations, ["sem_dados", "falta", "sem_dados", "sem_dados", "falta"]);
    for (hired, expected) in [("07-10", ["sem_dados", "sem_dados"]), ("06-15", ["falta", "falta"])] {
        ponto.load("mended.csv", format!("id,nome,equipe,admissao\n2,Rui,B,2026-{hired}\n"));
        assert_eq!(["2026-06-15", "2026-07-09"].map(|date| ponto.day("2", date)["situacao"].take()), expected);
    }
}

#[test]
fn a_past_row_with_an_empty_demissao_brings_nobody_back() {
    let header = "id,nome,equipe,gestor_id,demissao,vigencia\n2,Rui,A,1,,\n";
    for files in [
        &["1,Marta,A,,2026-07-15,\n", "1,Marta,B,,,2026-03-01\n"][..],
        &["1,Marta,A,,2026-07-15,\n1,Marta,B,,,2026-03-01\n"],
    ] {
        let ponto = Ponto::new();
        files.iter().for_each(|rows| drop(ponto.load("staff.csv", format!("{header}{rows}"))));
        assert_eq!(["2026-07-15", "2026-08-05"].map(|today| sees_rui(&ponto, "1", today)), [true, false]);
    }
}

#[test]
fn a_file_erases_no_row_that_it_does_not_speak_of() {
    let ponto = with_dated_rows();
    let load = |rows: &str| ponto.load("staff.csv", format!("id,nome,equipe,vigencia\n{rows}"));
    load("2,Rui,B,2026-05-10\n2,Rui,A,2026-05-11\n");
    load("2,Rui,B,2026-03-10\n2,Rui,A,2026-03-11\n");
    assert_eq!(teams(&ponto), "ABABAA");
    load("2,Rui,Z,2026-01-01\n2,Rui,C,2026-07-01\n");
    assert_eq!(teams(&ponto), "ZBABAC");
    load("2,Rui,D,\n2,Rui,E,2099-01-01\n");
    assert_eq!(teams(&ponto), "ZBABAD");
    assert_says(&load("2,Rui,Z,2026-01-01\n2,Rui,D,2026-07-01\n")["result"], "no longer have it. Ids: 2.");
    assert_eq!(teams(&ponto), "ZZZZZD");
}

#[test]
fn a_plain_column_of_managers_may_have_ids_e_mails_or_names() {
    let ponto = Ponto::new();
    let manager = |id: &str| ponto.ok(&["people", id])["colaboradores"][0]["gestor"]["id"].take();
    let staff = "Matrícula;Nome;E-mail;Gestor\n1;Marta Prado;m@example.com;-\n2;Rui Paz;;MARTA PRADO\n3;Eva Sá;;m@example.com\n\
        4;Ana Luz;;2\n5;Ana Luz;;Eva Sa\n6;Léo Dias;;Ana Luz\n";
    assert_says(&ponto.load("staff.csv", staff)["result"], "so these have no manager. Ids: 6.");
    assert_eq!(json!(["1", "2", "3", "4", "5", "6"].map(manager)), json!([null, "1", "1", "2", "3", null]));
    ponto.load("one.csv", "id,nome,Gestor\n6,Léo Dias,Rui Paz\n");
    let flags = ponto.load("flags.csv", "id,nome,Gestor\n2,Rui Paz,Sim\n6,Léo Dias,Não\n");
    assert_says(&flags["result"], "was not used");
    assert_eq!(["2", "6"].map(manager), ["1", "2"]);
}
