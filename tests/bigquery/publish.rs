//! Publishing by load job.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde_json::{Value, json};

use super::{
    COUNT, connected, published,
    service::{Fault, Service},
};
use crate::harness::{DAYS_HEADER, assert_says, expected_aggregates, pick};

fn later_day() -> String {
    format!("{DAYS_HEADER}4,2026-07-01,09:00,12:00,13:00,18:01\n")
}

#[test]
fn a_load_signs_in_creates_the_dataset_and_replaces_the_table_by_one_job() {
    let service = Service::start();
    service.state().unfinished = 2;
    let mut ponto = connected(&service, "auto");
    ponto.write("data/ponto.toml", "[warehouse]\ndataset = \"ponto\"\nlocation = \"US\"\n");
    ponto.environment.push(("PONTO_BIGQUERY_LOCATION", "southamerica-east1".into()));
    assert_eq!(
        pick(&ponto.ok(&["etl", "raw"]), &["backend", "stale", "fallback_reason"]),
        json!(["bigquery", false, null])
    );

    let requests = service.take_requests();
    let names: Vec<_> = requests.iter().map(|request| request.name).collect();
    assert_eq!(
        names,
        [
            "token",
            "tables.get",
            "datasets.get",
            "datasets.insert",
            "upload",
            "jobs.get",
            "jobs.get",
            "jobs.get",
            "tables.patch"
        ]
    );

    let (grant, assertion) = requests[0].body.split_once("&assertion=").unwrap();
    let claims = assertion.split('.').nth(1).unwrap().replace("%3D", "");
    let claims: Value = serde_json::from_slice(&BASE64_URL_SAFE_NO_PAD.decode(claims).unwrap()).unwrap();
    assert!(grant.ends_with("jwt-bearer"));
    assert_eq!(
        pick(&claims, &["iss", "scope"]),
        json!(["ponto@example.com", "https://www.googleapis.com/auth/bigquery"])
    );

    assert_eq!(
        requests[3].json(),
        json!({ "datasetReference": { "projectId": "acme", "datasetId": "ponto" }, "location": "southamerica-east1" })
    );
    let job = requests[4].json();
    let load = &job["configuration"]["load"];
    assert!(requests[4].target.ends_with("?uploadType=multipart"));
    assert_eq!(pick(load, &["sourceFormat", "writeDisposition"]), json!(["NEWLINE_DELIMITED_JSON", "WRITE_TRUNCATE"]));
    assert_eq!(
        load["destinationTable"],
        json!({ "projectId": "acme", "datasetId": "ponto", "tableId": "agregados_mensais" })
    );
    assert!(
        requests[5]
            .target
            .ends_with(&format!("{}?location=southamerica-east1", job["jobReference"]["jobId"].as_str().unwrap()))
    );

    let fields = load["schema"]["fields"].as_array().unwrap();
    assert_eq!(
        fields.iter().map(|field| field["type"].as_str().unwrap()).collect::<Vec<_>>(),
        ["STRING", "STRING", "INT64", "INT64", "INT64", "INT64"]
    );
    let columns: Vec<&str> = fields.iter().map(|field| field["name"].as_str().unwrap()).collect();
    assert_eq!(
        service.state().loaded_rows.iter().map(|row| pick(row, &columns)).collect::<Value>(),
        expected_aggregates()
    );

    ponto.ok(&COUNT);
    let query = service.take_requests().pop().unwrap().json();
    assert_says(&query["query"], "FROM `acme.ponto.agregados_mensais`");
    assert_eq!(query["location"], "southamerica-east1");
}

#[test]
fn an_unchanged_table_is_not_published_again_but_a_changed_expired_or_deleted_one_is() {
    let (service, ponto) = published("auto");
    let uploads = || service.take_names().iter().filter(|name| **name == "upload").count();
    ponto.ok(&["etl", "raw"]);
    ponto.ok(&["publish"]);
    assert_eq!(uploads(), 0);

    ponto.load("later.csv", later_day());
    assert_eq!((uploads(), service.state().loaded_rows[2]["total_hora_extra_minutos"].clone()), (1, json!(1)));
    service.state().table.as_mut().unwrap()["expirationTime"] = json!("1000");
    ponto.ok(&["etl", "raw"]);
    assert_eq!(uploads(), 1);
    service.state().table = None;
    assert_says(&ponto.ok(&COUNT)["fallback_reason"], "expired");
    ponto.ok(&["publish"]);
    assert_eq!((uploads(), ponto.ok(&COUNT)["backend"].take()), (1, json!("bigquery")));
}

#[test]
fn another_store_neither_reads_nor_overwrites_the_table_without_force() {
    let (service, owner) = published("bigquery");
    let demo = connected(&service, "auto");
    assert_says(&demo.ok(&["etl", "--employees", "3"])["fallback_reason"], "another store");
    assert_eq!(demo.ok(&COUNT)["backend"], "duckdb");
    demo.fails(&["publish"], "warehouse_unavailable", "publish --force");
    assert!(service.take_names().iter().all(|name| ["token", "tables.get"].contains(name)));

    assert_eq!(demo.ok(&["publish", "--force"])["backend"], "bigquery");
    assert_eq!(service.state().loaded_rows.len(), 9);
    owner.fails(&COUNT, "warehouse_unavailable", "another store");

    service.state().table.as_mut().unwrap()["labels"] = json!({});
    demo.fails(&["publish"], "warehouse_unavailable", "that Ponto did not make");
}

#[test]
fn an_upload_whose_answer_is_lost_is_sent_again_under_the_same_id_and_found_by_its_409() {
    let service = Service::start();
    service.fail("datasets.get", [Fault::Error(404, "notFound")]);
    service.fail("datasets.insert", [Fault::Drop, Fault::Error(409, "duplicate")]);
    service.fail("upload", [Fault::Error(503, "backendError"), Fault::Drop]);
    assert_eq!(connected(&service, "bigquery").ok(&["etl", "raw"])["backend"], "bigquery");

    let requests = service.take_requests();
    let [first, second, third, fetch, _] = &requests[requests.len() - 5..] else { unreachable!() };
    assert!(first.name == "upload" && first.body == second.body && second.body == third.body);
    assert!(
        fetch.target.ends_with(&format!("{}?location=US", first.json()["jobReference"]["jobId"].as_str().unwrap()))
    );
}

#[test]
fn a_failed_publish_keeps_the_load_and_says_how_to_finish() {
    let (service, ponto) = published("bigquery");
    let failed = json!({ "status": { "state": "DONE", "errorResult": { "reason": "quotaExceeded", "message": "Too many loads" } } });
    service.fail("jobs.get", [Fault::Body(200, failed.to_string())]);
    ponto.write("later.csv", later_day());
    let failure = ponto.fails(&["etl", "later.csv"], "warehouse_unavailable", "Too many loads");
    assert_says(&failure["error"]["hint"], "`ponto publish`");
    assert_eq!(ponto.day("4", "2026-07-01")["hora_extra_minutos"], 1);
    assert!(!service.take_names().contains(&"tables.patch"));

    assert_eq!(pick(&ponto.ok(&COUNT), &["backend", "stale"]), json!(["bigquery", true]));
    ponto.ok(&["publish"]);
    assert_eq!(ponto.ok(&COUNT)["stale"], false);
}

#[test]
fn a_publish_that_is_killed_at_any_request_is_known_to_be_behind_and_the_next_finishes_it() {
    for method in ["token", "tables.get", "upload", "jobs.get", "tables.patch"] {
        let (service, ponto) = published("bigquery");
        service.fail(method, [Fault::Hang]);
        ponto.write("later.csv", later_day());
        let mut load = ponto.command(&["etl", "later.csv"]).spawn().unwrap();
        while !service.take_names().contains(&method) {
            assert!(load.try_wait().unwrap().is_none(), "it ended before {method}");
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        load.kill().and_then(|()| load.wait()).unwrap();

        assert_eq!((&ponto.ok(&COUNT)["stale"], &ponto.ok(&["audit", "verify"])["ok"]), (&json!(true), &json!(true)));
        ponto.ok(&["publish"]);
        assert_eq!(ponto.ok(&COUNT)["stale"], false, "{method}");
        assert_eq!(service.state().loaded_rows[2]["total_hora_extra_minutos"], 1, "{method}");
    }
}

#[test]
fn under_auto_a_failed_publish_leaves_duckdb_answering_until_the_next() {
    let (service, ponto) = published("auto");
    service.fail("upload", [Fault::Error(403, "accessDenied")]);
    let summary = ponto.load("later.csv", later_day());
    assert_eq!(summary["backend"], "duckdb");
    assert_says(&summary["result"], "BigQuery Job User. Then run `ponto publish`.");
    assert_eq!(ponto.aggregates()[2][3], 1);
    assert_says(&ponto.ok(&COUNT)["fallback_reason"], "behind the store");
    ponto.ok(&["publish"]);
    assert_eq!(ponto.ok(&COUNT)["backend"], "bigquery");
}

#[test]
fn a_command_publishes_its_approval_before_it_exits() {
    let (service, ponto) = published("auto");
    assert_says(&ponto.approve(7)["result"], "Backend: bigquery.");
    assert_eq!(service.state().loaded_rows[0]["batidas_incompletas"], 0);
}

#[test]
fn a_server_folds_a_burst_into_one_publish_and_until_then_the_table_is_known_to_be_behind() {
    let (service, mut ponto) = published("auto");
    // While this is held, the server's publish waits.
    let lock = std::fs::File::create(ponto.path("data/.publish.lock")).unwrap();
    lock.lock().unwrap();
    let mut server = ponto.serve(&["--confirm", "client"]);
    for id in [7, 8] {
        assert_eq!(
            server.call("aprovar_ajuste", json!({ "ajuste_id": id, "justificativa": "Confere" }))["status"],
            "aprovado"
        );
    }
    let answer = server.call(
        "analytics_rh",
        json!({ "consulta_sql": "SELECT SUM(batidas_incompletas) FROM rh_analytics.agregados_mensais" }),
    );
    assert_eq!(pick(&answer, &["rows", "backend", "stale"]), json!([[[0]], "duckdb", false]));
    ponto.environment.push(("PONTO_WAREHOUSE", "bigquery".into()));
    assert_eq!(ponto.ok(&COUNT)["stale"], true);

    drop(lock);
    let is_level = |_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        ponto.ok(&COUNT)["stale"] == false
    };
    assert!((0..300).any(is_level), "the server never published");
    let uploads = || service.take_names().iter().filter(|name| **name == "upload").count();
    assert_eq!(uploads(), 1);

    // The next is not due for a minute, but goes out when the server ends.
    let id = ponto.request("2", "2026-06-11", "--field entrada --time 09:00");
    server.call("aprovar_ajuste", json!({ "ajuste_id": id, "justificativa": "Confere" }));
    server.close();
    assert_eq!((uploads(), ponto.ok(&COUNT)["stale"].take()), (1, json!(false)));
}
