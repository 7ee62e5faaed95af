//! One person's leave or staff row, changed with no file.

use serde_json::json;

use crate::harness::{Ponto, assert_says, column, full_days};

#[test]
fn leave_is_added_and_removed_whether_or_not_a_file_brought_it() {
    let ponto = Ponto::with_rui("");
    ponto.load("days.csv", full_days([1], "2026-06-15", "2026-06-15") + "1,2026-06-19,09:00,12:00,13:00,18:00\n");
    let wrong = ponto.load("leave.csv", "colaborador_id,tipo,inicio,fim\n1,ferias,2026-06-16,2026-06-17\n");
    let week = || ponto.situations("1", "2026-06-15", "2026-06-19");
    ponto.fails(&["leave", "remove", "Rui", "--from", "2026-06-17"], "not_confirmed", "1 → 3");
    let removed = ponto.mend("leave remove Rui --from 2026-06-17");
    ponto.mend("leave add Rui --kind atestado --from 2026-06-18");
    assert_eq!(week(), "TFFAT");
    assert_says(
        &ponto.ok(&["audit", "--person", "1"])["result"],
        "load 5: afastamento 1: atestado 2026-06-18..2026-06-18, \"Engano\"",
    );
    ponto.undo(&removed);
    assert_eq!(week(), "TAAAT");
    ponto.undo(&wrong);
    assert_eq!(week(), "TFFAT");

    ponto.fails(
        &["leave", "remove", "Rui", "--from", "2026-06-16", "--yes"],
        "not_found",
        "from 2026-06-18 to 2026-06-18",
    );
    let add = |from, to| ["leave", "add", "Rui", "--kind", "atestado", "--from", from, "--to", to, "--yes"];
    ponto.fails(&add("2026-06-18", "2026-06-18"), "invalid_argument", "already have");
    ponto.fails(&add("2026-06-18", "2026-06-17"), "invalid_argument", "");
}

#[test]
fn a_staff_row_is_set_with_or_without_a_date() {
    let ponto = Ponto::loaded();
    let moved = ponto.mend("people set Íris equipe=operacoes --from 2026-07-01");
    assert_eq!(column(&moved["changes"], "equipe"), json!(["Operações", "Vendas"]));
    ponto.mend("people set 9 nome=Eva equipe=Vendas cpf=111.444.777-35 gestor_id=4");
    assert_eq!(ponto.ok(&["people", "Eva"])["colaboradores"][0]["gestor"]["id"], "4");
    let trail = ponto.ok(&["audit"]).to_string().replace('.', "");
    assert!(!trail.contains("111444777"), "a document's number is in the audit trail");

    for (field, says) in [
        ("time=A", "The columns are: nome, equipe"),
        ("jornada=noite", "is not one of"),
        ("admissao=05/06/2026", "not a date"),
    ] {
        ponto.fails(&["people", "set", "Eva", field, "--yes"], "invalid_argument", says);
    }
    ponto.fails(&["people", "set", "10", "equipe=A", "--yes"], "not_found", "");
    ponto.fails(&["--as", "2", "people", "set", "3", "equipe=A", "--yes"], "forbidden", "");
}

#[test]
fn a_typed_change_says_nothing_of_the_other_columns() {
    let ponto = Ponto::with_rui("");
    let wrong = ponto.load("wrong.csv", "id,nome,equipe\n1,Rúi,B\n");
    ponto.mend("people set 1 cargo=Gerente");
    ponto.undo(&wrong);
    let rui = ponto.ok(&["people", "1"])["colaboradores"][0].take();
    assert_eq!([&rui["nome"], &rui["equipe"], &rui["cargo"]], ["Rui", "A", "Gerente"]);
}

#[test]
fn rows_about_someone_unknown_wait_for_them_unless_they_are_from_before_the_hiring() {
    let ponto = Ponto::with_rui("[company]\nrules = \"clt\"\n");
    assert_eq!(
        ponto.load("bank.csv", "colaborador_id,data,saldo\n2,2026-06-01,10:00\n3,2026-06-01,20:00\n")["set_aside"],
        2
    );
    let hired = ponto.load("hired.csv", "id,nome,equipe,admissao\n2,Eva,A,2026-05-04\n3,Lia,A,2026-07-01\n");
    assert_says(&hired["result"], "which now counts. Ids: 2.");
    let bank =
        |person| ponto.ok(&["balances", person, "--date", "2026-07-02"])["banco_de_horas"]["saldo_minutos"].take();
    assert_eq!([bank("2"), bank("3")], [600, 0]);
}

#[test]
fn a_badge_is_not_given_to_one_person_while_another_holds_it() {
    let ponto = Ponto::with_rui("");
    ponto.load("eva.csv", "id,nome,equipe\n2,Eva,A\n");
    ponto.fails(&["people", "set", "2", "cracha=0077", "--yes"], "invalid_argument", "is that of Rui");
    ponto.mend("people set 1 cracha=78 vigencia=2026-06-15");
    ponto.mend("people set 2 cracha=77 vigencia=2026-06-15");
}

#[test]
fn a_move_to_another_team_shows_the_teams_figures() {
    let said = Ponto::loaded().mend("people set 4 equipe=Loja")["result"].take();
    assert!(said.as_str().is_some_and(|said| said.contains("Vendas") && said.contains("30 → 0")), "{said}");
}
