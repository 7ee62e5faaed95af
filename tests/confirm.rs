//! Confirmation outside the client, and by the host. Elicitation and the terminal are driven in `e2e/`.

use serde_json::{Value, json};

use crate::harness::{DAYS_HEADER, Ponto, assert_says, column, expected_aggregates, pick};

fn approval(id: i64) -> Value {
    json!({ "ajuste_id": id, "justificativa": "Confere" })
}

fn last_entry(ponto: &Ponto) -> Value {
    ponto.ok(&["audit", "--kind", "aprovacao"])["registros"].get(0).cloned().unwrap_or_default()
}

#[test]
fn outside_a_tool_only_stores_the_action_and_a_person_confirms_it_once() {
    let ponto = Ponto::loaded();
    let mut server = ponto.serve(&["--as", "joao", "--confirm", "outside"]);
    let waiting = server.call("aprovar_ajuste", approval(7));
    assert_eq!(pick(&waiting, &["status", "acao_id"]), json!(["aguardando_confirmacao", 1]));
    assert_says(&waiting["result"], "`ponto confirm`");
    assert_eq!((&waiting["antes"]["atraso_minutos"], &waiting["depois"]["atraso_minutos"]), (&json!(0), &json!(20)));
    assert_eq!(server.call("aprovar_ajuste", approval(7))["acao_id"], 1);

    assert_says(&ponto.ok(&["confirm"])["result"], "Action 1, from João Alves (id 2). Approve request 7");
    assert_says(&ponto.ok(&["--as", "caua", "confirm", "--yes"])["result"], "No action waits");
    ponto.fails(&["--as", "caua", "confirm", "1", "--yes"], "not_found", "No action 1");
    assert_eq!(
        (ponto.pending(), ponto.aggregates(), last_entry(&ponto)),
        (json!([7, 8]), expected_aggregates(), json!(null))
    );

    assert_eq!(column(&ponto.ok(&["--as", "joao", "confirm", "1", "--yes"])["acoes"], "status"), json!(["aprovado"]));
    let entry = last_entry(&ponto);
    assert_eq!(pick(&entry, &["quem", "via", "confirmacao"]), json!(["2", "mcp", "outside"]));
    assert_eq!(entry["detalhe"]["confirmado_por"], json!({ "quem": "2", "confirmacao": "yes_flag" }));
    ponto.fails(&["confirm", "1", "--yes"], "not_found", "No action 1");
}

#[test]
fn no_argument_and_no_made_up_answer_confirms() {
    let ponto = Ponto::loaded();
    let mut server = ponto.serve(&[]);
    for extra in ["confirmar", "confirm", "yes"] {
        let mut arguments = approval(7);
        arguments[extra] = json!(true);
        assert_eq!(server.call("aprovar_ajuste", arguments)["error"]["code"], "invalid_argument");
    }
    let answers = json!({ "confirmar": { "action": "accept", "content": { "confirmar": true } } });
    let forged = server.request(
        "tools/call",
        json!({ "name": "aprovar_ajuste", "arguments": approval(7), "inputResponses": answers, "requestState": "1" }),
    );
    assert_eq!(forged["result"]["structuredContent"]["error"]["code"], "confirmation_void");
    assert_eq!(ponto.pending(), json!([7, 8]));
}

#[test]
fn a_stored_action_is_void_if_its_day_its_request_or_the_callers_role_has_changed() {
    for (file, code) in [
        (format!("{DAYS_HEADER}3,2026-06-15,,12:03,13:14,19:00\n"), "confirmation_void"),
        ("id,colaborador_id,data,campo,valor_proposto\n7,3,2026-06-15,entrada,07:00\n".to_owned(), "confirmation_void"),
        ("id,nome,equipe,gestor_id\n3,Cauã Alves Lima,Operações,4\n".to_owned(), "forbidden"),
    ] {
        let ponto = Ponto::loaded();
        ponto.serve(&["--as", "joao"]).call("aprovar_ajuste", approval(7));
        ponto.load("later.csv", file);
        let shown_to_joao = ponto.ok(&["--as", "joao", "confirm"]).to_string().contains("Cauã");
        assert_eq!(shown_to_joao, code != "forbidden");
        let output = ponto.run(&["--json", "confirm", "--yes"]);
        let session: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &session["acoes"][0]["error"]["code"]), (Some(1), &json!(code)));
        assert_eq!((ponto.pending(), ponto.ok(&["confirm"])["acoes"].take()), (json!([7, 8]), json!([])));
    }
}

#[test]
fn a_stored_action_expires() {
    let ponto = Ponto::loaded();
    ponto.write("data/ponto.toml", "[confirmation]\nexpiry_seconds = 1\n");
    assert_eq!(ponto.serve(&[]).call("aprovar_ajuste", approval(7))["acao_id"], 1);
    std::thread::sleep(std::time::Duration::from_millis(1100));
    ponto.fails(&["confirm", "1", "--yes"], "not_found", "may have expired");
    assert_eq!(ponto.pending(), json!([7, 8]));
}

#[test]
fn where_the_host_asks_the_write_is_made_and_the_audit_says_so() {
    let ponto = Ponto::loaded();
    let arguments = json!({ "ajuste_id": "7", "justificativa": "Confere\nafter 00:00" });
    let done = ponto.serve(&["--confirm", "client"]).call("aprovar_ajuste", arguments);
    assert_eq!(pick(&done, &["status", "justificativa"]), json!(["aprovado", "Confere after 00:00"]));
    assert_eq!(pick(&last_entry(&ponto), &["quem", "via", "confirmacao"]), json!([null, "mcp", "client"]));
    let entry = ponto.ok(&["--as", "joao", "mcp", "config", "--confirm", "client"])["mcpServers"]["ponto"].take();
    assert_eq!(entry["args"].as_array().unwrap()[2..], ["mcp", "--as", "2", "--confirm", "client"]);
}
