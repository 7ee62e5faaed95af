//! The people directory.

use serde_json::{Value, json};

use crate::harness::{Ponto, assert_says, column};

fn ids(ponto: &Ponto, args: &[&str]) -> Value {
    column(&ponto.ok(&[&["people"], args].concat())["colaboradores"], "id")
}

#[test]
fn people_are_found_by_name_email_id_team_or_title() {
    let ponto = Ponto::loaded();
    for (query, expected) in [
        ("ALVES", json!(["3", "2"])),
        ("IRIS@example.com", json!(["4"])),
        ("1", json!(["1"])),
        ("operacoes", json!(["3", "2", "1"])),
        ("analista vendas", json!(["4"])),
        ("example", json!([])),
    ] {
        assert_eq!(ids(&ponto, &[query]), expected, "{query}");
    }
    assert_eq!(column(&ponto.ok(&["people", "Martha Pardo"])["sugestoes"], "nome"), json!(["Marta Prado"]));
}

#[test]
fn an_entry_has_the_manager_the_reports_and_the_documents_that_name_the_person() {
    let ponto = Ponto::loaded();
    ponto.write("docs/a.md", "Fale com JOAO ALVES.");
    ponto.write("docs/b.md", "Write to the desk at joao@example.com, or to Cauã Lima.");
    ponto.write("docs/c.md", "João Alvez e Joana Alves.");
    ponto.ok(&["policy", "add", "docs"]);
    let joao = ponto.serve(&[]).call("buscar_colaborador", json!({ "consulta": "joao" }))["colaboradores"][0].take();
    assert_eq!((&joao["gestor"]["nome"], column(&joao["subordinados"], "id")), (&json!("Marta Prado"), json!(["3"])));
    assert_eq!(joao["documentos"], json!(["a.md", "b.md"]));
    assert_says(&ponto.ok(&["people", "caua"])["result"], "Mentioned in: b.md.");
}

#[test]
fn cpf_and_pis_are_for_hr_and_their_holder_and_cannot_be_searched_for() {
    let ponto = Ponto::loaded();
    ponto.load("cpf.csv", "id,nome,equipe,cpf,pis\n3,Cauã Alves Lima,Operações,12345678909,12345678900\n");
    for (caller, sees) in
        [(&["--as", "iris"][..], false), (&["--as", "joao"], false), (&["--as", "caua"], true), (&[], true)]
    {
        let answer = ponto.ok(&[caller, &["people"]].concat());
        assert_eq!((&answer["total"], answer.to_string().contains("123456789")), (&json!(4), sees), "{caller:?}");
    }
    assert_eq!(ids(&ponto, &["12345678909", "--as", "iris"]), json!([]));
}

#[test]
fn someone_who_has_left_is_no_colleague() {
    let ponto = Ponto::loaded();
    ponto.load("left.csv", "id,nome,equipe,demissao\n3,Cauã Alves Lima,Operações,2026-06-30\n");
    let seen_by = |caller| ids(&ponto, &["alves", "--today", "2026-07-01", "--as", caller]);
    assert_eq!(json!(["iris", "joao", "caua"].map(seen_by)), json!([["2"], ["3", "2"], ["3"]]));
}

#[test]
fn a_long_list_comes_in_pages() {
    let ponto = Ponto::new();
    ponto.load(
        "staff.csv",
        (0..30).fold("id,nome,equipe\n".to_owned(), |file, id| format!("{file}{id},Pessoa {id:02},A\n")),
    );
    assert_eq!(ponto.ok(&["people"])["truncated"], true);
    assert_eq!(ids(&ponto, &["--page", "2"]), json!(["25", "26", "27", "28", "29"]));
}
