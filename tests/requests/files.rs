//! The files of leave balances and of fares, as people type them.

use serde_json::json;

use super::{check, company};
use crate::harness::{assert_says, column, counts};

#[test]
fn a_balance_may_be_decimal_hours_or_hours_and_minutes() {
    let ponto = company("");
    let file = "Matrícula;Data;Horas de férias\n1;31/08/2026;13,5\n2;31/08/2026;13:30\n4;31/08/2026;-0h30\n4;31/08/2026;1\n3;30/08/2026;muitas\n";
    let summary = ponto.load("a.csv", file);
    assert_eq!(counts(&summary), json!([5, 3, 0, 2]));
    assert_says(&summary["result"], "line 6: The balance \"muitas\" is not a number of hours");
    assert_eq!(
        json!(["1", "2", "4"].map(|id| ponto.ok(&["balances", id])["ferias"]["saldo"].take())),
        json!([27.5, 27.5, 13.5])
    );
}

#[test]
fn a_price_may_be_written_either_way() {
    let ponto = company("");
    ponto.load("city.csv", "id,nome,equipe,cidade\n3,Cauã Alves Lima,Operações,A\n");
    let prices = [
        "320",
        "R$ 320,5",
        "320.55",
        "1.250",
        "1,251",
        "R$ 1.251,90",
        "1,252.00",
        "0",
        "-5",
        "12.34.5",
        "grátis",
        "1e3",
    ];
    let rows: String = prices.iter().enumerate().map(|(id, price)| format!("{id};A;B;{price}\n")).collect();
    assert_eq!(counts(&ponto.load("fares.csv", format!("ID;Origem;Destino;Preço\n{rows}"))), json!([12, 7, 0, 5]));
    let options = column(&check(&ponto, "viagem 3 --destination B")["opcoes"], "valor");
    assert_eq!(options, json!([320.0, 320.5, 320.55, 1250.0, 1251.0, 1251.9, 1252.0]));
}
