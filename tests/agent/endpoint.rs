//! A stand-in for an OpenAI-compatible endpoint on loopback. It sends what a test lines up, and records every request.

use std::{
    collections::VecDeque,
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};

use crate::harness::Ponto;

pub(crate) const KEY: &str = "sk-very-secret";

pub(crate) struct Endpoint {
    replies: Arc<Mutex<VecDeque<String>>>,
    requests: Arc<Mutex<Vec<Value>>>,
}

impl Endpoint {
    pub(crate) fn serving(ponto: &mut Ponto, replies: impl IntoIterator<Item = String>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/v1/", listener.local_addr().unwrap());
        ponto.environment.extend([
            ("OPENAI_BASE_URL", url),
            ("OPENAI_API_KEY", KEY.into()),
            ("PONTO_MODEL", "big, small".into()),
        ]);
        let endpoint = Self { replies: Arc::new(Mutex::new(replies.into_iter().collect())), requests: Arc::default() };
        let (replies, requests) = (Arc::clone(&endpoint.replies), Arc::clone(&endpoint.requests));
        thread::spawn(move || {
            for stream in listener.incoming() {
                let mut stream = BufReader::new(stream.unwrap());
                let head: Vec<String> =
                    (&mut stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
                assert_eq!(head[0], "POST /v1/chat/completions HTTP/1.1");
                assert!(head.contains(&format!("authorization: Bearer {KEY}")));
                let length =
                    head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap().parse().unwrap();
                requests.lock().unwrap().push(serde_json::from_reader((&mut stream).take(length)).unwrap());
                let reply =
                    replies.lock().unwrap().pop_front().unwrap_or_else(|| refuses(500, "", "nothing is lined up"));
                let _ = stream.get_mut().write_all(reply.as_bytes());
            }
        });
        endpoint
    }

    pub(crate) fn then(&self, replies: impl IntoIterator<Item = String>) {
        self.replies.lock().unwrap().extend(replies);
    }

    pub(crate) fn requests(&self) -> Vec<Value> {
        self.requests.lock().unwrap().clone()
    }

    /// Of the last request, after the system's.
    pub(crate) fn messages(&self) -> Value {
        self.requests().last().unwrap()["messages"].as_array().unwrap()[1..].into()
    }
}

/// As llama.cpp streams: a first piece whose content is null, and a last one with no choices.
pub(crate) fn streams(deltas: impl IntoIterator<Item = Value>, finish: Option<&str>) -> String {
    let first = json!({ "role": "assistant", "content": null });
    let pieces = [first]
        .into_iter()
        .chain(deltas)
        .map(|delta| json!({ "choices": [{ "delta": delta, "finish_reason": null }] }));
    let end = finish.map(|why| {
        [json!({ "choices": [{ "delta": {}, "finish_reason": why }] }), json!({ "usage": { "total_tokens": 9 } })]
    });
    let body: String = pieces.chain(end.into_iter().flatten()).map(|chunk| format!("data: {chunk}\n\n")).collect();
    let done = finish.map_or("", |_| "data: [DONE]\n\n");
    format!("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Type: text/event-stream\r\n\r\n{body}{done}")
}

pub(crate) fn says(text: &str) -> String {
    streams(text.split_inclusive(' ').map(|word| json!({ "content": word })), Some("stop"))
}

/// Only the first piece has the id, which has no prefix, and the name.
pub(crate) fn pieces(tool: &str, arguments: &str) -> Vec<Value> {
    let first = json!({ "content": "", "tool_calls": [{ "index": 0, "id": "Zx81", "type": "function", "function": { "name": tool } }] });
    let rest = arguments
        .split_inclusive(':')
        .map(|part| json!({ "tool_calls": [{ "index": 0, "function": { "arguments": part } }] }));
    [first].into_iter().chain(rest).collect()
}

pub(crate) fn calls(tool: &str, arguments: Value) -> String {
    streams(pieces(tool, &arguments.to_string()), Some("tool_calls"))
}

/// Its `code` is a number, as llama.cpp's is.
pub(crate) fn refuses(status: u16, header: &str, message: &str) -> String {
    let body = json!({ "error": { "code": status, "message": message, "type": "some_error" } });
    let header = if header.is_empty() { String::new() } else { format!("{header}\r\n") };
    format!("HTTP/1.1 {status} No\r\nConnection: close\r\n{header}\r\n{body}")
}
