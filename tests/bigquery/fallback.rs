//! The modes, what happens without BigQuery, and `doctor`.

use std::{
    fs,
    time::{Duration, SystemTime},
};

use serde_json::{Value, json};

use super::{
    COUNT, connected, published,
    service::{Fault, PRIVATE_KEY, Service, TOKEN},
};
use crate::harness::{Ponto, assert_says, pick, text};

#[track_caller]
fn assert_falls_back(ponto: &Ponto, says: &str) {
    let answer = ponto.ok(&COUNT);
    assert_eq!(pick(&answer, &["rows", "backend", "stale"]), json!([[[3]], "duckdb", false]));
    assert_says(&answer["fallback_reason"], says);
    assert_says(&json!(answer["result"].as_str().unwrap().lines().last()), says);
}

/// In what is printed, and in any file of the data folder.
#[track_caller]
fn assert_keeps_secrets(ponto: &Ponto) {
    let outputs = [&COUNT[..], &["publish"], &["doctor"], &["mcp", "config"]]
        .map(|args| ponto.command(args).env("RUST_LOG", "trace").output().unwrap());
    let printed = outputs.into_iter().flat_map(|output| [output.stdout, output.stderr]);
    let stored = fs::read_dir(ponto.path("data")).unwrap().filter_map(|entry| fs::read(entry.unwrap().path()).ok());
    for seen in printed.chain(stored).map(|bytes| text(&bytes)) {
        // A signed request starts like every JSON Web Token.
        for secret in [TOKEN, PRIVATE_KEY.lines().nth(2).unwrap(), "=eyJ", "panicked"] {
            assert!(!seen.contains(secret), "{seen}");
        }
    }
}

#[test]
fn in_an_outage_duckdb_answers_and_later_queries_do_not_try_again_for_a_minute() {
    let refusal = Fault::Body(400, r#"{"error": "invalid_grant", "error_description": "Bad {request}"}"#.into());
    for (method, fault, says) in [
        ("token", refusal, "the credentials were refused (invalid_grant)"),
        ("tables.get", Fault::Error(403, "accessDenied"), "403 Forbidden: Refused Bearer [token]"),
        ("jobs.insert", Fault::Drop, "cannot be reached"),
        ("jobs.query", Fault::Error(503, "backendError"), "503 Service Unavailable"),
        ("jobs.query", Fault::Error(400, "jobBackendError"), "(jobBackendError)"),
        ("jobs.insert", Fault::Error(400, "jobInternalError"), "(jobInternalError)"),
        ("jobs.query", Fault::Error(400, "jobRateLimitExceeded"), "(jobRateLimitExceeded)"),
    ] {
        let (service, ponto) = published("auto");
        service.fail(method, vec![fault; 99]);
        assert_falls_back(&ponto, says);
        service.take_requests();
        assert_falls_back(&ponto, says);
        assert_eq!(service.take_names(), [""; 0]);
        if method != "jobs.insert" {
            assert_keeps_secrets(&ponto);
        }

        ponto.ok(&COUNT);
        service.fail(method, []);
        let memory = fs::File::options().write(true).open(ponto.path("data/.bigquery-outage")).unwrap();
        memory.set_modified(SystemTime::now() - Duration::from_secs(61)).unwrap();
        assert_eq!(ponto.ok(&COUNT)["rows"], json!([[42]]));
    }
}

#[test]
fn a_hang_at_any_step_is_given_up() {
    std::thread::scope(|scope| {
        for method in ["token", "tables.get", "jobs.query", "jobs.getQueryResults"] {
            scope.spawn(move || {
                let (service, ponto) = published("auto");
                service.state().unfinished = 1;
                service.fail(method, [Fault::Hang]);
                assert_falls_back(&ponto, "timed out after 4 s");
            });
        }
    });
}

#[test]
fn credentials_that_are_missing_or_broken_leave_auto_working_and_are_named() {
    let service = Service::start();
    let key = service.key().to_string();
    let with = |field: &str, value: &str| {
        let mut key = service.key();
        key[field] = json!(value);
        key.to_string()
    };
    let (file, inline) = ("GOOGLE_APPLICATION_CREDENTIALS", "GCP_SERVICE_ACCOUNT_JSON");
    for (name, value, says) in [
        (file, String::new(), "GCP_PROJECT_ID is set, but no key"),
        ("GCP_PROJECT_ID", String::new(), "a key is set, but not GCP_PROJECT_ID"),
        ("GCP_PROJECT_ID", key.clone(), "is not a project's id"),
        (file, "absent.json".into(), "key file absent.json in GOOGLE_APPLICATION_CREDENTIALS cannot be read"),
        (file, key.clone(), "put the key itself in GCP_SERVICE_ACCOUNT_JSON"),
        (inline, key[..key.len() / 2].into(), "is cut off"),
        (inline, json!(key).to_string(), "has no private_key"),
        (inline, with("private_key", &PRIVATE_KEY[..600]), "private_key is cut off"),
        (inline, with("token_uri", "http://bad address/"), "token_uri that is not a URL"),
    ] {
        let mut ponto = connected(&service, "auto");
        ponto.environment.push((name, value));
        assert_says(&ponto.ok(&["etl", "raw"])["result"], says);
        assert_falls_back(&ponto, says);
        assert_keeps_secrets(&ponto);
        ponto.environment.push(("PONTO_WAREHOUSE", "bigquery".into()));
        ponto.fails(&COUNT, "warehouse_unavailable", says);
    }
    assert_falls_back(&Ponto::loaded(), "No BigQuery credentials are set.");
    assert_eq!(service.take_names(), [""; 0]);
}

#[test]
fn duckdb_and_off_send_nothing_whatever_credentials_are_set() {
    let service = Service::start();
    let local = connected(&service, "DuckDB");
    local.ok(&["etl", "raw"]);
    assert_eq!(pick(&local.ok(&COUNT), &["backend", "fallback_reason"]), json!(["duckdb", null]));

    let off = connected(&service, "off");
    assert_says(&off.ok(&["etl", "raw"])["result"], "Backend: off.");
    let mut server = off.serve(&[]);
    assert_eq!(
        server.call("analytics_rh", json!({ "consulta_sql": COUNT[1] }))["error"]["code"],
        "warehouse_unavailable"
    );
    assert_eq!(server.call("listar_ajustes_pendentes", json!({}))["total"], 2);
    assert!(!off.path("data/warehouse.duckdb").exists() && service.take_names().is_empty());
    connected(&service, "postgres").fails(&COUNT, "invalid_config", "auto, bigquery, duckdb and off");
}

#[test]
fn the_config_snippet_passes_on_the_warehouse() {
    let (_, ponto) = published("auto");
    let environment = ponto.ok(&["mcp", "config"])["mcpServers"]["ponto"]["env"].take();
    let expected = json!(["acme", ponto.path("key.json").canonicalize().unwrap()]);
    assert_eq!(pick(&environment, &["GCP_PROJECT_ID", "GOOGLE_APPLICATION_CREDENTIALS"]), expected);
}

#[test]
fn doctor_names_each_fault_with_its_next_step() {
    // Each failed check, with its hint.
    let faults = |ponto: &Ponto| {
        let output = ponto.run(&["doctor", "--json"]);
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["ok"], output.status.success());
        let failed = report["checks"].as_array().unwrap().iter().filter(|check| check["ok"] == false);
        json!(
            failed.map(|check| format!("{}: {}", check["check"].as_str().unwrap(), check["hint"])).collect::<String>()
        )
    };
    assert_says(&faults(&Ponto::new()), "sqlite: \"Run `ponto etl`");
    assert_eq!(faults(&Ponto::loaded()), "");

    let (service, ponto) = published("auto");
    assert_says(&ponto.ok(&["doctor"])["result"], "expires on 2100-01-01");
    assert!(!service.take_names().contains(&"jobs.query"));
    service.fail("jobs.insert", [Fault::Error(403, "accessDenied")]);
    assert_says(&faults(&ponto), "bigquery: \"Check GCP_PROJECT_ID, and give");
    service.state().table = None;
    ponto.write("data/warehouse.duckdb", "damaged");
    assert_says(
        &faults(&ponto),
        "duckdb: \"Run `ponto publish`; the next local query rebuilds it too.\"bigquery: \"Run `ponto publish`",
    );
    ponto.ok(&["publish"]);
    assert_eq!(faults(&ponto), "");

    ponto.write("key.json", "{");
    assert_says(&faults(&ponto), "credentials: \"Download a new");
    let mut store = fs::read(ponto.path("data/ponto.sqlite")).unwrap();
    let end = store.len();
    store[end - 16384..].fill(0xff);
    ponto.write("data/ponto.sqlite", store);
    assert_says(&faults(&ponto), "sqlite: \"Move the whole data folder");
    ponto.write("data/ponto.toml", "[warehouse]\ndataset = \"a`b\"");
    assert_says(&faults(&ponto), "config: ");
}

#[test]
fn a_managers_query_never_reaches_the_whole_companys_table() {
    for mode in ["auto", "bigquery"] {
        let (service, ponto) = published(mode);
        let answer = ponto.ok(&[&["--as", "joao"], &COUNT[..]].concat());
        assert_eq!(pick(&answer, &["rows", "backend", "scope"]), json!([[[1]], "duckdb", "own"]));
        assert!(service.take_requests().is_empty());
    }
}

#[test]
fn a_running_server_follows_a_change_of_warehouse() {
    let (_service, mut ponto) = published("auto");
    ponto.environment.retain(|(name, _)| *name != "PONTO_WAREHOUSE");
    let mut server = ponto.serve(&[]);
    for mode in ["bigquery", "duckdb", "bigquery"] {
        ponto.write("data/ponto.toml", format!("[warehouse]\nmode = \"{mode}\"\n"));
        assert_eq!(server.call("analytics_rh", json!({ "consulta_sql": COUNT[1] }))["backend"], mode);
    }
    server.close();
}
