//! When the model, or its server, does not behave; and the limits.

use serde_json::{Value, json};

use super::{
    Chat,
    endpoint::{KEY, calls, pieces, refuses, says, streams},
    with_model,
};
use crate::harness::{assert_says, column, text};

#[test]
fn a_short_retry_after_is_waited_for_and_a_long_one_goes_to_the_next_model() {
    let busy = |wait: &str| refuses(429, &format!("Retry-After: {wait}"), "Slow down");
    let (ponto, endpoint) = with_model([busy("1"), busy("Wed, 21 Oct 2015 07:28:00 GMT"), says("Hi.")]);
    let output = ponto.run(&["chat", "Hello"]);
    assert_eq!(text(&output.stderr), "(big is busy. Waiting 1 s.)\n(big is busy. Waiting 0 s.)\n");
    endpoint.then([busy("61"), calls("listar_documentos", json!({})), says("Hi.")]);
    assert_eq!(ponto.ok(&["chat", "Hello"])["model"], "small");
    assert_eq!(column(&endpoint.requests().into(), "model"), json!(["big", "big", "big", "big", "small", "small"]));

    endpoint.then([String::new(), busy("3600")]);
    ponto.fails(&["chat", "Hello"], "model_unavailable", "\"Slow down\", and asks for a wait of 3600 s");
}

#[test]
fn a_refused_key_is_not_tried_again_or_shown() {
    let (ponto, endpoint) = with_model([refuses(401, "", &format!("Bad key {KEY}"))]);
    let answer = ponto.fails(&["chat", "Hello"], "model_unavailable", "Check OPENAI_API_KEY");
    assert_eq!((answer.to_string().contains(KEY), endpoint.requests().len()), (false, 1));
}

#[test]
fn a_reply_that_is_cut_runs_nothing_and_never_enters_the_history() {
    let (whole, half) = (r#"{"ajuste_id":7,"justificativa":"Ok"}"#, r#"{"ajuste_id":7,"justif"#);
    let broken = |tail: &str| streams([json!({ "content": "It is" })], None) + tail;
    let cut = [
        (streams(pieces("aprovar_ajuste", half), Some("length")), "cut off at its length limit"),
        (streams(pieces("aprovar_ajuste", whole), None), "the stream ended before the reply did"),
        (broken("data: {\"choi\n\n"), "not JSON"),
        (broken("data: {\"error\":{\"message\":\"Out of memory\"}}\n\n"), "Out of memory"),
        (streams([json!({ "content": "a".repeat(200_001) })], Some("stop")), "went past 200000 bytes"),
        (streams([], Some("stop")), "was empty"),
    ];
    let (ponto, endpoint) = with_model(cut.iter().map(|(reply, _)| reply.clone()).chain([says("Hi.")]));
    let mut chat = Chat::start(&ponto);
    cut.iter().for_each(|(_, says)| assert_says(&chat.ask("Approve 7")["error"]["message"], says));
    assert_eq!(chat.ask("Hello")["result"], "Hi.");
    assert_eq!(endpoint.messages(), json!([{ "role": "user", "content": "Hello" }]));
    assert_eq!(ponto.ok(&["confirm"])["acoes"], json!([]));
}

#[test]
fn a_malformed_call_is_explained_to_the_model_twice_and_then_to_the_user() {
    let bad = || streams(pieces("consultar_batidas", "{nome: Marta"), Some("tool_calls"));
    let (ponto, endpoint) = with_model([bad(), calls("apagar_tudo", json!({})), bad()]);
    ponto.fails(&["chat", "Marta"], "model_failed", "keeps making malformed tool calls");
    let messages = endpoint.messages();
    assert_eq!(messages[1]["tool_calls"][0]["function"]["arguments"], "{}");
    assert_says(&messages[2]["content"], "not a JSON object");
    assert_says(&messages[4]["content"], "There is no tool \"apagar_tudo\"");
}

#[test]
fn a_full_context_drops_whole_old_turns_until_there_are_none() {
    let full = || {
        refuses(400, "", "request (9000 tokens) exceeds the available context size (8192 tokens), try increasing it")
    };
    let (ponto, endpoint) =
        with_model([calls("listar_documentos", json!({})), says("A."), says("B."), full(), says("C.")]);
    let mut chat = Chat::start(&ponto);
    assert_eq!(["1", "2", "3"].map(|question| chat.ask(question)["result"].take()), ["A.", "B.", "C."]);
    assert_eq!(column(&endpoint.messages(), "content"), json!(["2", "B.", "3"]));
    endpoint.then([full(), full(), full()]);
    assert_says(&chat.ask("4")["error"]["message"], "is too long for big");
    assert_eq!(column(&endpoint.messages(), "content"), json!(["4"]));
}

#[test]
fn steps_and_calls_are_limited_across_processes() {
    let (ponto, endpoint) = with_model((0..9).map(|_| calls("listar_documentos", json!({}))));
    ponto.write("data/ponto.toml", "[agent]\nmax_steps = 2\ncalls_per_hour = 3\ncalls_per_day = 4");
    ponto.fails(&["chat", "Go"], "model_failed", "took 2 steps");
    ponto.fails(&["chat", "Go"], "limit_reached", "3 model calls for an hour");
    ponto.fails(&["--as", "2", "chat", "Go"], "limit_reached", "4 model calls for a day");
    assert_eq!(endpoint.requests().len(), 4);

    let log = rusqlite::Connection::open(ponto.path("data/queries.sqlite")).unwrap();
    log.execute("UPDATE model_calls SET at = at - 86400", []).unwrap();
    ponto.fails(&["chat", "Go"], "model_failed", "took 2 steps");
}

#[test]
fn a_server_that_stays_silent_is_given_up_on() {
    let (mut ponto, _) = with_model([]);
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    ponto.environment.push(("OPENAI_BASE_URL", format!("http://me:hunter2@{}/v1", silent.local_addr().unwrap())));
    ponto.write("data/ponto.toml", "[agent]\ntimeout_seconds = 1");
    let answer: Value = ponto.fails(&["chat", "Hello"], "model_unavailable", "timed out");
    assert!(!answer.to_string().contains("hunter2"));
}
