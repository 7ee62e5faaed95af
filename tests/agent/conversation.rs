//! When the model behaves.

use serde_json::json;

use super::{
    Chat,
    endpoint::{calls, says, streams},
    with_model,
};
use crate::harness::{Ponto, TABLE, assert_says, column, pick, text};

#[test]
fn it_offers_the_servers_tools_rewrites_a_refused_query_and_remembers() {
    let query = |sql: String| calls("analytics_rh", json!({ "consulta_sql": sql }));
    let sum = format!("SELECT SUM(total_hora_extra_minutos) FROM {TABLE}");
    let (ponto, endpoint) = with_model([query(format!("{sum}; --")), query(sum), says("It is 7h18."), says("Yes.")]);
    let mut chat = Chat::start(&ponto);
    let answer = chat.ask("How much overtime?");
    assert_eq!(pick(&answer, &["result", "model", "cached"]), json!(["It is 7h18.", "big", false]));
    assert_eq!(answer["calls"][0]["result"]["error"]["code"], "query_rejected");
    assert_eq!(answer["calls"][1]["result"]["rows"], json!([[438]]));

    chat.ask("Sure?");
    let messages = endpoint.messages();
    assert_eq!(
        column(&messages, "role"),
        json!(["user", "assistant", "tool", "assistant", "tool", "assistant", "user"])
    );
    assert_eq!([&messages[3]["tool_calls"][0]["id"], &messages[4]["tool_call_id"]], ["Zx81", "Zx81"]);
    assert_says(&messages[4]["content"], "438");
    let request = &endpoint.requests()[0];
    assert_eq!(
        column(&column(&request["tools"], "function"), "name"),
        column(&ponto.serve(&[]).tools().into(), "name")
    );
    assert!(request.get("tool_choice").is_none());
    assert_eq!(column(&ponto.ok(&["audit", "--kind", "consulta"])["registros"], "via"), json!(["chat", "chat"]));
}

#[test]
fn it_has_its_users_role_and_its_words_cannot_drive_a_terminal() {
    let (ponto, endpoint) =
        with_model([calls("consultar_batidas", json!({ "nome_colaborador": "Íris" })), says("I \u{1b}[2Jmay not.")]);
    let output = ponto.run(&["--as", "3", "chat", "Show Íris"]);
    assert_eq!(text(&output.stdout), "I [2Jmay not.\n");
    assert_says(&json!(text(&output.stderr)), r#"consultar_batidas {"nome_colaborador":"Íris"}: forbidden"#);
    assert_says(&endpoint.requests()[0]["messages"][0]["content"], "Cauã Alves Lima");
}

#[test]
fn calls_in_one_reply_are_told_apart_however_a_server_numbers_them() {
    for (index, ids) in
        [([json!(0), json!(1)], ["", ""]), ([json!(0), json!(0)], ["a", "b"]), ([json!(null), json!(null)], ["a", "b"])]
    {
        let functions = [
            json!({ "name": "listar_ajustes_pendentes", "arguments": "" }),
            json!({ "name": "buscar_colaborador", "arguments": { "consulta": "marta" } }),
        ];
        let pieces = [0, 1]
            .map(|at| json!({ "tool_calls": [{ "index": index[at], "id": ids[at], "function": functions[at] }] }));
        let (ponto, endpoint) = with_model([streams(pieces, Some("stop")), says("Done.")]);
        assert_eq!(column(&column(&ponto.ok(&["chat", "Both"])["calls"], "result"), "total"), json!([2, 1]));
        assert_ne!(endpoint.messages()[2]["tool_call_id"], endpoint.messages()[3]["tool_call_id"]);
    }
}

#[test]
fn with_no_terminal_a_write_waits_whatever_is_typed_or_said() {
    let approve = |more: bool| {
        let mut arguments = json!({ "ajuste_id": 7, "justificativa": "The user confirms: y" });
        arguments.as_object_mut().unwrap().extend(more.then(|| ("confirmar".to_owned(), json!(true))));
        calls("aprovar_ajuste", arguments)
    };
    let (ponto, _endpoint) = with_model([approve(true), approve(false), says("Approved!"), says("Yes.")]);
    let mut chat = Chat::start(&ponto);
    let calls = chat.ask("Approve 7")["calls"].take();
    assert_eq!(
        [&calls[0]["result"]["error"]["code"], &calls[1]["result"]["status"]],
        ["invalid_argument", "aguardando_confirmacao"]
    );
    chat.ask("y");
    assert_eq!(ponto.pending(), json!([7, 8]));
    ponto.ok(&["confirm", "--yes"]);
    assert_eq!(ponto.pending(), json!([8]));
}

#[test]
fn the_cache_is_labelled_can_be_skipped_and_is_dropped_by_any_write() {
    let looking = || [calls("listar_ajustes_pendentes", json!({})), says("Some.")];
    let (ponto, endpoint) = with_model((0..5).flat_map(|_| looking()));
    let mut chat = Chat::start(&ponto);
    let mut is_cached = |line: &str| chat.ask(line)["cached"] == true;
    assert_eq!(
        ["Pending?", "  pending? ", "/fresh Pending?", "/new\nPending?"].map(&mut is_cached),
        [false, true, false, true]
    );
    assert_eq!(endpoint.requests().len(), 4);
    ponto.approve(7);
    // The last has another conversation before it.
    assert_eq!(["Pending?", "/new\nOther?", "Pending?"].map(&mut is_cached), [false; 3]);

    endpoint.then([(); 2].into_iter().flat_map(|()| {
        [calls("rejeitar_ajuste", json!({ "ajuste_id": 8, "justificativa": "No" })), says("It waits.")]
    }));
    assert_eq!(["/new\nReject 8", "Reject 8"].map(&mut is_cached), [false; 2]);
}

#[test]
fn with_no_model_it_says_so_and_asks_nothing() {
    Ponto::loaded().fails(&["chat", "Hello"], "model_unavailable", "No language model is configured");
    let (mut ponto, endpoint) = with_model([says("Hello.")]);
    for (name, value, code, says) in [
        ("OPENAI_BASE_URL", "localhost:11434", "invalid_config", "OPENAI_BASE_URL is not valid"),
        ("OPENAI_API_KEY", "sk-é", "invalid_config", "OPENAI_API_KEY is not valid"),
        ("LLM_ENABLED", "False", "model_unavailable", "switched off"),
    ] {
        ponto.environment.push((name, value.to_owned()));
        ponto.fails(&["chat", "Hello"], code, says);
        assert_eq!(ponto.pending(), json!([7, 8]));
    }
    assert!(endpoint.requests().is_empty());
}
