//! Queries on BigQuery.

use std::{thread, time::Duration};

use serde_json::{Value, json};

use super::{COUNT, published, service::Fault};
use crate::harness::{TABLE, assert_says, pick};

#[test]
fn a_query_is_dry_run_capped_polled_and_paged() {
    let (service, ponto) = published("auto");
    service.state().rows = (1..=5).map(|n| json!({ "f": [{ "v": n.to_string() }] })).collect();
    service.state().unfinished = 2;
    let answer = ponto.ok(&["query", "select   colaboradores n from `acme.rh_analytics.agregados_mensais` minha"]);
    assert_eq!(
        pick(&answer, &["rows", "truncated", "backend", "stale"]),
        json!([[[1], [2], [3], [4], [5]], false, "bigquery", false])
    );

    let requests = service.take_requests();
    let sql = "SELECT t1.colaboradores AS `n` FROM `acme.rh_analytics.agregados_mensais` AS t1 LIMIT 201";
    assert_eq!(
        requests[2].json(),
        json!({ "configuration": { "dryRun": true, "query": { "query": sql, "useLegacySql": false } } })
    );
    assert_eq!(
        pick(&requests[3].json(), &["query", "useLegacySql", "maximumBytesBilled", "jobTimeoutMs"]),
        json!([sql, false, "104857600", "11000"])
    );
    let polls: Vec<_> = requests[4..]
        .iter()
        .map(|poll| poll.target.split_once("/queries/").unwrap().1.split("&timeoutMs").next().unwrap())
        .collect();
    let job = "job_1?location=southamerica-east1";
    assert_eq!(polls, [job, job, &format!("{job}&pageToken=2"), &format!("{job}&pageToken=4")]);

    ponto.write("data/ponto.toml", "[governance]\nmax_rows = 3\n");
    assert_eq!(pick(&ponto.ok(&COUNT), &["rows", "truncated"]), json!([[[1], [2], [3]], true]));
    assert_eq!(service.take_names().iter().filter(|name| **name == "jobs.getQueryResults").count(), 1);
    service.state().rows.clear();
    assert_eq!(pick(&ponto.ok(&COUNT), &["columns", "rows"]), json!([["n"], []]));
}

#[test]
fn both_engines_give_the_same_json() {
    let (service, mut ponto) = published("bigquery");
    let sql = format!(
        "SELECT -9007199254740993 AS i, 1e10 AS f, IEEE_DIVIDE(0, 0) AS nan, NUMERIC '21.5' AS n, TRUE AS b, '007' AS s, \
         DATE '2026-06-01' AS d, NULL AS x, [1, 2] AS a, [STRUCT(0.5 AS meio)] AS r FROM {TABLE} LIMIT 1"
    );
    let scalars = [
        ("i", "INTEGER"),
        ("f", "FLOAT"),
        ("nan", "FLOAT"),
        ("n", "NUMERIC"),
        ("b", "BOOLEAN"),
        ("s", "STRING"),
        ("d", "DATE"),
        ("x", "INTEGER"),
    ];
    let repeated = [
        json!({ "name": "a", "type": "INTEGER", "mode": "REPEATED" }),
        json!({ "name": "r", "type": "RECORD", "mode": "REPEATED", "fields": [{ "name": "meio", "type": "FLOAT" }] }),
    ];
    service.state().fields =
        scalars.iter().map(|(name, ty)| json!({ "name": name, "type": ty })).chain(repeated).collect();
    let cells = json!(["-9007199254740993", "1.0E10", "NaN", "21.5", "true", "007", "2026-06-01", null, [{ "v": "1" }, { "v": "2" }], [{ "v": { "f": [{ "v": "0.5" }] } }]]);
    service.state().rows =
        vec![json!({ "f": cells.as_array().unwrap().iter().map(|cell| json!({ "v": cell })).collect::<Value>() })];

    let remote = ponto.ok(&["query", &sql]);
    ponto.environment.push(("PONTO_WAREHOUSE", "duckdb".into()));
    let local = ponto.ok(&["query", &sql]);
    assert_eq!((&remote["backend"], &local["backend"]), (&json!("bigquery"), &json!("duckdb")));
    assert_eq!(pick(&remote, &["columns", "rows"]), pick(&local, &["columns", "rows"]));
}

#[test]
fn a_dry_run_that_disagrees_with_the_gate_stops_the_query() {
    let (service, ponto) = published("auto");
    let other = json!({ "projectId": "acme", "datasetId": "rh_analytics", "tableId": "salarios" });
    for (plan, says) in [
        (json!({ "statementType": "SCRIPT" }), "is not a SELECT"),
        (json!({ "statementType": "SELECT", "referencedTables": [other] }), "a table that is not allowed"),
        (json!({ "statementType": "SELECT", "totalBytesProcessed": "104857601" }), "over the limit of 104857600"),
    ] {
        service.fail("jobs.insert", [Fault::Body(200, json!({ "statistics": { "query": plan } }).to_string())]);
        ponto.fails(&COUNT, "query_rejected", says);
        assert_eq!(service.take_names(), ["token", "tables.get", "jobs.insert"]);
    }
    ponto.fails(&["query", "SELECT * FROM rh_analytics.salarios"], "query_rejected", "not allowed");
    assert_eq!(service.take_names(), [""; 0]);
}

#[test]
fn a_failure_that_may_pass_is_retried_with_the_same_request() {
    let (service, ponto) = published("bigquery");
    let page = || Fault::Body(502, "<html><h1>Bad Gateway</h1></html>".into());
    for faults in [
        [Fault::Error(403, "rateLimitExceeded"), Fault::Body(429, String::new())],
        [Fault::Error(503, "backendError"), Fault::Error(500, "internalError")],
        [page(), Fault::Drop],
    ] {
        service.fail("token", [page()]);
        service.fail("jobs.query", faults);
        assert_eq!(ponto.ok(&COUNT)["rows"], json!([[42]]));
        let attempts: Vec<_> =
            service.take_requests().into_iter().filter(|it| it.name == "jobs.query").map(|it| it.body).collect();
        assert_eq!(attempts, [attempts[0].as_str(); 3]);
    }
    service.fail("jobs.query", vec![page(); 9]);
    let failure = ponto.fails(&COUNT, "warehouse_unavailable", "502 Bad Gateway");
    assert!(!failure.to_string().contains("<html>"));
    assert_eq!(service.take_names().len(), 3 + 5);
}

#[test]
fn a_used_up_quota_or_a_denial_is_not_retried() {
    let (service, ponto) = published("bigquery");
    for (fault, says) in [
        (Fault::Error(403, "quotaExceeded"), "A quota is used up"),
        (Fault::Error(429, "quotaExceeded"), "A quota is used up"),
        (Fault::Error(403, "accessDenied"), "BigQuery Job User"),
    ] {
        service.fail("jobs.query", [fault]);
        ponto.fails(&COUNT, "warehouse_unavailable", says);
        assert_eq!(service.take_names(), ["token", "tables.get", "jobs.insert", "jobs.query"]);
    }
}

#[test]
fn a_fault_in_the_query_is_never_tried_elsewhere() {
    let (service, ponto) = published("auto");
    for (method, reason) in [
        ("jobs.insert", "invalidQuery"),
        ("jobs.query", "bytesBilledLimitExceeded"),
        ("jobs.getQueryResults", "invalidQuery"),
    ] {
        service.state().unfinished = 1;
        service.fail(method, [Fault::Error(400, reason)]);
        ponto.fails(&COUNT, "query_failed", "Refused");
    }
    assert_eq!(ponto.ok(&COUNT)["backend"], "bigquery");
}

#[test]
fn a_job_is_cancelled_at_the_time_limit() {
    let (service, ponto) = published("auto");
    ponto.write("data/ponto.toml", "[governance]\ntimeout_seconds = 1\n");
    service.state().unfinished = u32::MAX;
    ponto.fails(&COUNT, "query_failed", "time limit of 1 s");
    assert_says(
        &json!(service.take_requests().pop().unwrap().target),
        "/jobs/job_1/cancel?location=southamerica-east1",
    );
}

#[test]
fn a_job_is_cancelled_with_its_call() {
    let (service, ponto) = published("auto");
    ponto.write("data/ponto.toml", "[governance]\ntimeout_seconds = 3600\n");
    service.state().unfinished = u32::MAX;
    let wait_for = |method| {
        let has_come = |_| {
            thread::sleep(Duration::from_millis(20));
            service.take_names().contains(&method)
        };
        assert!((0..3000).any(has_come), "{method} never came");
    };
    let mut server = ponto.serve(&[]);
    server.send(json!({ "id": "long", "method": "tools/call", "params": { "name": "analytics_rh", "arguments": { "consulta_sql": COUNT[1] } } }));
    wait_for("jobs.getQueryResults");
    server.send(json!({ "method": "notifications/cancelled", "params": { "requestId": "long" } }));
    wait_for("jobs.cancel");
}
