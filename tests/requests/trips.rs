//! Trips: a fare is held, and then booked.

use serde_json::json;

use super::{check, company, decide, faults, line, open, refuses, synthetic};
use crate::harness::{assert_says, column};

#[test]
fn a_fare_of_320_is_held_confirmed_and_booked_once() {
    let ponto = synthetic();
    let mut server = ponto.serve(&["--as", "9"]);
    let trip = json!({ "tipo": "viagem", "destino": "rio de janeiro", "data_inicio": "2026-10-01" });
    let options = server.call("verificar_solicitacao", trip.clone())["opcoes"].take();
    assert_eq!((column(&options, "valor"), &options[0]["origem"]), (json!([320.0, 480.0]), &json!("São Paulo")));
    let confirm = || ponto.ok(&["confirm", "--as", "9", "--yes"])["acoes"][0].take();
    let status = || ponto.ok(&["requests", "list"])["solicitacoes"][0]["status"].take();

    server.call("abrir_solicitacao", trip.clone());
    let until: chrono::DateTime<chrono::Utc> = confirm()["reserva_ate"].as_str().unwrap().parse().unwrap();
    assert!((20..=30).contains(&(until - chrono::Utc::now()).num_minutes()));
    let book = json!({ "solicitacao_id": 1, "decisao": "reservar", "justificativa": "Confere" });
    assert_eq!(
        (server.call("decidir_solicitacao", book.clone())["status"].take(), status()),
        (json!("aguardando_confirmacao"), json!("aprovado"))
    );
    assert_says(&confirm()["result"], "It buys nothing.");
    assert_eq!(status(), "reservado");
    assert_eq!(server.call("decidir_solicitacao", book)["error"]["code"], "already_decided");
    assert_says(&server.call("abrir_solicitacao", trip)["result"], "Request 1 already asks for this");
}

#[test]
fn a_fare_of_750_waits_for_the_manager() {
    let ponto = synthetic();
    let opened = open(&ponto, "viagem --as 9 --destination Manaus --from 2026-10-01");
    assert_eq!((&opened["status"], &opened["tarifa"]["valor"]), (&json!("pendente"), &json!(750.0)));
    assert_eq!(faults(&opened["verificacao"]), "cap review");
    refuses(&ponto, "1 book --as 9", "invalid_argument", "waits for the manager");
    refuses(&ponto, "1 approve --as 9", "forbidden", "their own");
    decide(&ponto, "1 approve --as 3");
    assert_eq!(decide(&ponto, "1 book --as 9")["status"], "reservado");
}

#[test]
fn an_expired_hold_cannot_be_booked_and_an_approval_stands_only_at_its_price() {
    let ponto = company("[requests.viagem]\nhold_minutes = 0");
    let trip = "viagem 3 --destination Recife --from 2026-10-01";
    assert_eq!(faults(&check(&ponto, trip)), "fare review");
    ponto.load("city.csv", "id,nome,equipe,cidade\n3,Cauã Alves Lima,Operações,Belém\n");
    ponto.fails(&line(&format!("open {trip} --yes")), "invalid_argument", "no fare to hold");
    let header = "id,origem,destino,valor,data\n";
    ponto.load("fares.csv", format!("{header}a,belem,Recife,900,\nb,Belém,Recife,700,2026-10-01\nc,Belém,Recife,100,2026-10-02\nd,Natal,Recife,50,\n"));
    assert_eq!(column(&check(&ponto, trip)["opcoes"], "id"), json!(["b", "a"]));
    assert_eq!(faults(&check(&ponto, &format!("{trip} --fare a"))), "fare review, cap review");
    ponto.fails(&line(&format!("check {trip} --fare d")), "not_found", "not one of this trip's fares");

    open(&ponto, trip);
    decide(&ponto, "1 approve");
    refuses(&ponto, "1 book", "hold_expired", "Open the trip again");
    assert_eq!(open(&ponto, trip)["status"], "aprovado");
    ponto.load("fares.csv", format!("{header}b,Belém,Recife,701,2026-10-01\n"));
    assert_eq!(open(&ponto, trip)["status"], "pendente");
}
