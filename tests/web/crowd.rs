//! One caller cannot stall the others.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    sync::mpsc,
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use super::{Site, token};
use crate::{
    harness::{Ponto, TABLE, assert_says, text},
    query::endless,
};

/// A query would outlast the test, unless it is stopped.
fn patient() -> Ponto {
    let ponto = Ponto::loaded();
    ponto.write("data/ponto.toml", "[governance]\ntimeout_seconds = 3600\nmax_table_references = 25\n");
    ponto
}

fn sql(text: &str) -> Value {
    json!({ "consulta_sql": text })
}

/// Their ids.
fn workers(site: &Site) -> Vec<String> {
    let threads = fs::read_dir(format!("/proc/{}/task", site.child.id())).unwrap().flatten();
    let lists = threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    lists.flat_map(|list| list.split_whitespace().map(str::to_owned).collect::<Vec<_>>()).collect()
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let is_late = |_: &u32| !holds() && (thread::sleep(Duration::from_millis(20)), true).1;
    assert!((0..6000).take_while(is_late).count() < 6000);
}

#[test]
fn hundreds_of_slow_queries_from_one_caller_delay_nobody_and_stop_when_the_caller_leaves() {
    let ponto = patient();
    let (marta, joao) = (token(&ponto, "marta"), token(&ponto, "joao"));
    let site = Site::start(&ponto, &[]);
    let (marta, joao) = (site.sign_in(&marta), site.sign_in(&joao));
    let slow = |_| site.open("POST /api/tools/analytics_rh", &[&marta, "X-Ponto: 1"], &sql(&endless()).to_string());
    let (calls, (sender, answers)) = ((0..200).map(slow).collect::<Vec<_>>(), mpsc::channel());
    for call in &calls {
        let (mut call, sender, mut answer) = (call.try_clone().unwrap(), sender.clone(), Vec::new());
        thread::spawn(move || call.read_to_end(&mut answer).map(|_| sender.send(text(&answer))));
    }
    assert!(answers.iter().take(200 - 128).all(|it| it.contains(" 429 ") && it.contains("128 calls under way")));
    eventually(|| workers(&site).len() == 1);
    let hers = workers(&site).remove(0);

    let quick = sql(&format!("SELECT COUNT(*) FROM {TABLE}"));
    assert_eq!(site.post(&joao, "/api/tools/analytics_rh", quick.clone()).json(200)["rows"], json!([[1]]));
    site.post(&marta, "/api/tools/consultar_batidas", json!({ "nome_colaborador": "3" })).json(200);
    assert!(workers(&site).contains(&hers));

    calls.iter().for_each(|call| drop(call.shutdown(std::net::Shutdown::Both)));
    eventually(|| !workers(&site).contains(&hers));
    assert_eq!(site.post(&marta, "/api/tools/analytics_rh", quick).json(200)["rows"], json!([[3]]));
}

#[test]
fn a_query_stops_when_its_mcp_client_goes_or_its_server_is_killed() {
    let ponto = patient();
    let (bearer, mut site) = (format!("Authorization: Bearer {}", token(&ponto, "marta")), Site::start(&ponto, &[]));
    let message = |id: Option<u8>, method: &str, params: Value| {
        let mut message = json!({ "jsonrpc": "2.0", "method": method, "params": params });
        id.inspect(|id| message["id"] = json!(id));
        message.to_string()
    };
    let mut headers = vec![bearer.as_str(), "Accept: application/json, text/event-stream"];
    let client =
        json!({ "protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": { "name": "a", "version": "1" } });
    let greeting = site.send("POST /mcp", &headers, &message(Some(1), "initialize", client));
    let session = format!("Mcp-Session-Id: {}", greeting.header("mcp-session-id"));
    headers.push(&session);
    site.send("POST /mcp", &headers, &message(None, "notifications/initialized", json!({})));
    let call = json!({ "name": "analytics_rh", "arguments": sql(&endless()) });

    let left = site.open("POST /mcp", &headers, &message(Some(2), "tools/call", call.clone()));
    eventually(|| workers(&site).len() == 1);
    drop(left);
    eventually(|| workers(&site).is_empty());

    let _stays = site.open("POST /mcp", &headers, &message(Some(3), "tools/call", call));
    eventually(|| workers(&site).len() == 1);
    let state = format!("/proc/{}/stat", workers(&site)[0]);
    site.child.kill().unwrap();
    eventually(|| !fs::read_to_string(&state).is_ok_and(|state| !state.contains(") Z ")));
}

#[test]
fn requests_that_are_left_half_sent_keep_nobody_out_and_time_out() {
    let ponto = Ponto::loaded();
    let (marta, site) = (token(&ponto, "marta"), Site::start(&ponto, &[]));
    rlimit::prlimit(site.child.id() as i32, rlimit::Resource::NOFILE, Some((1024, 1024)), None).unwrap();
    rlimit::increase_nofile_limit(4096).unwrap();
    let half_sent = |number: usize| {
        let mut stream = TcpStream::connect(&site.address).unwrap();
        let form = "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 9\r\n\r\npass";
        let _ = write!(stream, "POST /login HTTP/1.1\r\nHost: {}\r\n{}", site.address, [form, ""][number % 2]);
        stream
    };
    let mut silent: Vec<TcpStream> = (0..1040).map(half_sent).collect();
    assert_eq!(site.get("", "/health").json(200), json!({ "status": "ok" }));
    site.post(&site.sign_in(&marta), "/api/tools/consultar_batidas", json!({ "nome_colaborador": "3" })).json(200);
    // The newest, which nobody has displaced: one in its body, and one in its head.
    for stream in &mut silent[1038..] {
        stream.set_read_timeout(Some(Duration::from_secs(300))).unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
}

#[test]
fn every_text_argument_has_a_stated_length_that_holds() {
    let (ponto, long) = (Ponto::loaded(), "a ".repeat(450_000));
    let (mut server, site, mut checked) = (ponto.serve(&[]), Site::start(&ponto, &[]), 0);
    for tool in server.tools().iter().filter(|tool| tool["name"] != "analytics_rh") {
        for (name, schema) in tool["inputSchema"]["properties"].as_object().unwrap() {
            if schema["type"] == "string" && schema["enum"].is_null() && schema["format"].is_null() {
                assert!(schema["maxLength"].as_u64().is_some_and(|most| most <= 1000), "{name}");
                let refusal = server.call(tool["name"].as_str().unwrap(), json!({ name: long[..1001] }));
                assert_says(&refusal["result"], "is over 1000 characters");
                checked += 1;
            }
        }
    }
    assert!(checked > 40, "{checked}");
    for (path, body) in [
        ("/api/tools/buscar_colaborador", json!({ "consulta": long })),
        ("/api/read", json!({ "grid": { "month": "2026-06", "group": { "team": long }, "page": 1 } })),
        ("/api/write", json!({ "issue_token": { "person": long } })),
    ] {
        assert_says(&site.post("", path, body).json(400)["result"], "is over 1000 characters");
    }
}
