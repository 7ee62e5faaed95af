//! What particular providers ask of a request, and how they say no.

use serde_json::{Value, json};

use super::{
    Chat,
    endpoint::{refuses, says, streams},
    with_model,
};
use crate::harness::{column, pick, text};

fn refuses_with(status: u16, body: Value) -> String {
    format!("HTTP/1.1 {status} No\r\nConnection: close\r\n\r\n{body}")
}

#[test]
fn only_the_default_model_is_told_not_to_reason_and_a_setting_adds_or_removes_fields() {
    let (mut ponto, endpoint) = with_model([]);
    let mut sent = |models: &str, fields: &str, replies: Vec<String>| {
        let before = endpoint.requests().len();
        endpoint.then(replies);
        ponto.environment.extend([("PONTO_MODEL", models.to_owned()), ("PONTO_MODEL_FIELDS", fields.to_owned())]);
        ponto.ok(&["chat", "Hello"]);
        let requests = endpoint.requests().split_off(before);
        requests.iter().map(|it| pick(it, &["model", "reasoning_effort", "seed", "stream", "big"])).collect::<Value>()
    };
    assert_eq!(sent("", "", vec![says("Hi.")]), json!([["gpt-6-luna", "none", null, true, null]]));
    assert_eq!(
        sent("", r#"{"reasoning_effort": null}"#, vec![says("Hi.")]),
        json!([["gpt-6-luna", null, null, true, null]])
    );
    let fields = r#"{"seed": 1, "stream": false, "big": {"seed": 2}}"#;
    assert_eq!(
        sent("gpt-6-luna, big", fields, vec![refuses(404, "", "Gone"), says("Hi.")]),
        json!([["gpt-6-luna", "none", 1, true, null], ["big", null, 2, true, null]])
    );
    ponto.environment.push(("PONTO_MODEL_FIELDS", "seed=1".to_owned()));
    ponto.fails(&["chat", "Hello"], "invalid_config", "PONTO_MODEL_FIELDS");
}

#[test]
fn a_models_reasoning_and_signature_go_back_with_its_message() {
    let signature = json!({ "google": { "thought_signature": "Ej4K" } });
    let function = json!({ "name": "listar_documentos", "arguments": "{}" });
    let deltas = [
        json!({ "reasoning_content": "Look " }),
        json!({ "reasoning_content": "it up." }),
        json!({ "tool_calls": [{ "id": "a", "function": function, "extra_content": signature }, { "id": "b", "function": function }] }),
    ];
    let (ponto, endpoint) = with_model([streams(deltas, Some("stop")), says("None."), says("Bye.")]);
    let mut chat = Chat::start(&ponto);
    assert_eq!(["Policies?", "Thanks"].map(|question| chat.ask(question)["result"].take()), ["None.", "Bye."]);
    let messages = endpoint.messages();
    assert_eq!(messages[1]["reasoning_content"], "Look it up.");
    assert_eq!(messages[1]["tool_calls"][0]["extra_content"], signature);
    assert_eq!(messages[1]["tool_calls"][1].get("extra_content"), None);
    assert_eq!(messages[4], json!({ "role": "assistant", "content": "None." }));
}

#[test]
fn an_error_in_an_array_is_read_like_any_other() {
    let wrapped = || refuses_with(400, json!([{ "error": { "code": 400, "message": "No such model" } }]));
    let (ponto, _endpoint) = with_model([wrapped(), wrapped()]);
    ponto.fails(&["chat", "Hello"], "model_unavailable", "400 Bad Request, \"No such model\"");
}

#[test]
fn a_413_that_is_a_rate_limit_goes_to_the_next_model_with_the_whole_conversation() {
    let limited =
        json!({ "error": { "message": "Request too large on tokens per minute", "code": "rate_limit_exceeded" } });
    let (ponto, endpoint) = with_model([says("A."), refuses_with(413, limited), says("B.")]);
    let mut chat = Chat::start(&ponto);
    assert_eq!(["1", "2"].map(|question| chat.ask(question)["model"].take()), ["big", "small"]);
    assert_eq!(column(&endpoint.messages(), "content"), json!(["1", "A.", "2"]));
}

#[test]
fn a_503_that_names_no_wait_is_tried_again_after_a_pause() {
    let overloaded = || refuses(503, "", "Overloaded");
    let (ponto, endpoint) = with_model([overloaded(), overloaded(), overloaded(), says("Hi.")]);
    let notices = text(&ponto.run(&["chat", "Hello"]).stderr);
    assert!(notices.starts_with("(big is busy. Waiting 1 s.)\n(big is busy. Waiting 2 s.)\n"), "{notices}");
    assert_eq!(column(&endpoint.requests().into(), "model"), json!(["big", "big", "big", "small"]));
}
