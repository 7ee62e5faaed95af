//! Signing in, and what is refused before any route runs.

use std::process::Command;

use serde_json::json;

use super::{Site, token};
use crate::harness::{Ponto, assert_says, column, pick};

const INITIALIZE: &str = r#"{"jsonrpc":"2.0","id":1,"method":"initialize",
    "params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}"#;
const ACCEPT: &str = "Accept: application/json, text/event-stream";

fn with_password() -> Ponto {
    let mut ponto = Ponto::loaded();
    ponto.environment.push(("APP_PASSWORD", "s3nha".to_owned()));
    ponto
}

#[test]
fn it_is_open_only_on_loopback_and_only_until_a_token_is_first_issued() {
    let ponto = Ponto::loaded();
    ponto.fails(&["serve", "--listen", "0.0.0.0:0"], "invalid_config", "Set APP_PASSWORD");
    ponto.fails(&["serve", "--url", "https://ponto.example.com"], "invalid_config", "Set APP_PASSWORD");
    let site = Site::start(&ponto, &[]);
    assert_eq!(
        [site.get("", "/api/me").status, site.send("POST /mcp", &[ACCEPT], INITIALIZE).status, site.login("").status],
        [200, 401, 401]
    );
    token(&ponto, "3");
    ponto.ok(&["token", "revoke", "1"]);
    assert_eq!(site.get("", "/api/me").status, 401);
    ponto.fails(&["serve", "--listen", &site.address], "io_failed", "Cannot listen");
}

#[test]
fn the_password_signs_the_operator_in_and_the_audit_says_so() {
    let ponto = with_password();
    let site = Site::start(&ponto, &[]);
    assert_eq!((site.login("wrong").status, site.get("Cookie: ponto_session=made-up", "/api/me").status), (401, 401));
    let cookie = site.sign_in("s3nha");
    assert_eq!(pick(&site.get(&cookie, "/api/me").json(200)["contents"], &["me", "is_hr"]), json!([null, true]));
    let entry = &ponto.ok(&["audit", "--kind", "acesso"])["registros"][0];
    assert_eq!(pick(entry, &["quem", "via", "resumo"]), json!([null, "web", "signed in with APP_PASSWORD"]));
    site.post(&cookie, "/logout", json!({}));
    assert_eq!(site.get(&cookie, "/api/me").status, 401);
}

#[test]
fn repeated_failures_hold_up_the_password_but_not_a_token() {
    let ponto = with_password();
    let (site, token) = (Site::start(&ponto, &[]), token(&ponto, "3"));
    assert_eq!([(); 5].map(|()| site.login("guess").status), [401; 5]);
    let refusal = (0..4).map(|_| site.login("guess")).find(|reply| reply.status == 429).unwrap();
    assert!((1..=60).contains(&refusal.header("retry-after").parse().unwrap()));
    site.sign_in(&token);
}

#[test]
fn a_token_is_stored_hashed_and_revoking_it_ends_its_sessions() {
    let ponto = Ponto::loaded();
    let (site, [own, other]) = (Site::start(&ponto, &[]), ["caua", "iris"].map(|name| token(&ponto, name)));
    let stored: String =
        ponto.sqlite().query_row("SELECT group_concat(sha256) FROM tokens", [], |row| row.get(0)).unwrap();
    assert!(
        ![stored, ponto.ok(&["token", "list"]).to_string(), ponto.ok(&["audit"]).to_string()]
            .concat()
            .contains(&own[6..])
    );
    ponto.fails(&["--as", "2", "token", "issue", "2"], "forbidden", "Only HR");

    let (cookie, bearer) = (site.sign_in(&own), format!("Authorization: Bearer {own}"));
    let greeting = site.send("POST /mcp", &[ACCEPT, &bearer], INITIALIZE);
    assert_says(&json!(greeting.body), "Cauã Alves Lima");
    let session = format!("Mcp-Session-Id: {}", greeting.header("mcp-session-id"));
    let ping = |who: &str| {
        site.send("POST /mcp", &[ACCEPT, who, &session], r#"{"jsonrpc":"2.0","id":2,"method":"ping"}"#).status
    };
    assert_eq!([ping(&bearer), ping(&format!("Authorization: Bearer {other}")), ping(&cookie)], [200, 404, 401]);

    ponto.ok(&["token", "revoke", "1"]);
    assert_eq!([ping(&bearer), site.get(&cookie, "/api/me").status, site.login(&own).status], [401; 3]);
    ponto.fails(&["token", "revoke", "1"], "not_found", "No token 1 is in force");
    assert_eq!(column(&ponto.ok(&["token", "list"])["tokens"], "colaborador_id"), json!(["3", "4"]));
}

#[test]
fn a_token_does_not_outlive_its_synthetic_company() {
    let ponto = Ponto::new();
    ponto.ok(&["etl", "--employees", "5"]);
    let token = token(&ponto, "3");
    ponto.ok(&["etl", "--employees", "5", "--seed", "7"]);
    assert_eq!(Site::start(&ponto, &[]).login(&token).status, 401);
    assert!(ponto.ok(&["token", "list"])["tokens"][0]["revogado_em"].is_string());
}

#[test]
fn other_hosts_other_origins_forms_and_large_bodies_are_refused() {
    let ponto = with_password();
    let site = Site::start(&ponto, &["--url", "https://ponto.example.com"]);
    assert_says(&json!(site.login("s3nha").header("set-cookie")), "httponly; samesite=strict; max-age=43200; secure");
    let (cookie, own) = (site.sign_in("s3nha"), format!("Origin: http://{}", site.address));
    let call =
        |header: &str| site.send("POST /api/tools/listar_documentos", &[&cookie, "X-Ponto: 1", header], "{}").status;
    assert_eq!([&own[..], "Origin: https://ponto.example.com", "Host: ponto.example.com"].map(call), [200; 3]);
    let foreign = [
        "Host: evil.example",
        "Host: localhost.evil.example",
        "Origin: http://127.0.0.1:1",
        "Origin: null",
        "Origin: https://ponto.example.com.evil.example",
    ];
    assert_eq!(foreign.map(call), [403; 5]);
    assert_eq!(site.send("POST /api/tools/listar_documentos", &[&cookie], "{}").status, 403);
    let bearer = format!("Authorization: Bearer {}", token(&ponto, "1"));
    assert_eq!(
        ["POST /login", "POST /mcp"].map(|route| site.send(route, &[ACCEPT, &bearer, foreign[2]], INITIALIZE).status),
        [403; 2]
    );

    let large = json!({ "pergunta": "a".repeat(1 << 20) }).to_string();
    let headers = [&cookie[..], &bearer, ACCEPT, "X-Ponto: 1"];
    assert_eq!(
        ["POST /api/tools/consultar_politica", "POST /mcp"].map(|route| site.send(route, &headers, &large).status),
        [413; 2]
    );
    let huge =
        [&cookie[..], "X-Ponto: 1", "Content-Type: multipart/form-data; boundary=b", "Content-Length: 300000000"];
    assert_says(&site.send("POST /api/uploads/data", &huge, "").json(413)["result"], "over 256 MB");
}

#[test]
fn health_and_the_page_are_open_and_a_signal_stops_it_cleanly() {
    let ponto = with_password();
    let mut site = Site::start(&ponto, &[]);
    assert_eq!(site.send("GET /health", &["Host: balancer"], "").json(200), json!({ "status": "ok" }));
    assert_says(&json!(site.get("", "/").header("content-security-policy")), "default-src 'none'; script-src 'self';");
    assert_eq!(["/main.js", "/../ponto.sqlite", "/api/nothing"].map(|path| site.get("", path).status), [200, 404, 404]);
    assert!(Command::new("sh").args(["-c", &format!("kill -TERM {}", site.child.id())]).status().unwrap().success());
    assert!(site.child.wait().unwrap().success());
}

/// Only root can be another user, so for anyone else this tries their own connection alone.
#[cfg(target_os = "linux")]
#[test]
fn with_no_sign_in_it_is_open_only_to_the_user_who_runs_it() {
    use std::os::unix::process::CommandExt;

    let ponto = Ponto::loaded();
    let site = Site::start(&ponto, &[]);
    let status_for = |user: u32| {
        let script =
            r"exec 3<>/dev/tcp/${0/://}; printf 'GET /api/me HTTP/1.0\r\nHost: localhost\r\n\r\n' >&3; cat <&3";
        let output = Command::new("bash").args(["-c", script, &site.address]).current_dir("/").uid(user).output();
        crate::harness::text(&output.unwrap().stdout[9..12])
    };
    let me = rustix::process::geteuid();
    assert_eq!(status_for(me.as_raw()), "200");
    if me.is_root() {
        assert_eq!(status_for(65534), "401");
    }
}
