//! The tables of people's own data: which leave the machine, and a month at a time.

use serde_json::{Value, json};

use super::{
    connected,
    service::{Fault, Service},
};
use crate::{
    analytics::ALL_TABLES,
    harness::{DAYS_HEADER, Ponto, assert_says, pick},
};

const JUNE: &str = "dias$24317";
const JULY: &str = "dias$24318";

fn company(service: &Service, sent: &str) -> Ponto {
    let ponto = connected(service, "auto");
    ponto.write("data/ponto.toml", format!("[warehouse]\ntables = [{sent}]\n{ALL_TABLES}"));
    ponto.ok(&["etl", "raw"]);
    ponto
}

/// Where each load since the last call went, and whether it replaced or added; but for the aggregates.
fn loads(service: &Service) -> Value {
    let uploads = service.take_requests().into_iter().filter(|request| request.name == "upload");
    let loads = uploads.map(|upload| upload.json()["configuration"]["load"].take());
    let told =
        loads.map(|load| json!([load["destinationTable"]["tableId"], load["writeDisposition"].as_str().unwrap()[6..]]));
    told.filter(|load| load[0] != "agregados_mensais").collect()
}

fn answer(ponto: &Ponto, table: &str) -> Value {
    ponto.ok(&["query", &format!("SELECT COUNT(*) AS n FROM rh_analytics.{table}")])
}

#[test]
fn a_table_that_is_not_named_never_leaves_and_is_answered_locally() {
    let service = Service::start();
    let ponto = company(&service, "");
    assert_eq!(loads(&service), json!([]));
    let local = answer(&ponto, "colaboradores");
    assert_eq!((pick(&local, &["rows", "backend"]), service.take_names()), (json!([[[4]], "duckdb"]), vec![]));
    assert_says(&local["fallback_reason"], "rh_analytics.colaboradores is not sent to BigQuery");
    assert_eq!(answer(&ponto, "agregados_mensais")["backend"], "bigquery");
}

#[test]
fn a_managers_query_never_reaches_the_table_that_has_everyone() {
    let service = Service::start();
    let mut ponto = company(&service, "'colaboradores'");
    service.take_requests();
    ponto.environment.push(("PONTO_WAREHOUSE", "bigquery".to_owned()));
    let own = ponto.ok(&["--as", "2", "query", "SELECT COUNT(*) FROM rh_analytics.colaboradores"]);
    assert_eq!((pick(&own, &["rows", "scope"]), service.take_names()), (json!([[[2]], "own"]), vec![]));
}

#[test]
fn only_the_months_that_changed_are_sent_again() {
    let service = Service::start();
    let ponto = company(&service, "'rh_analytics.dias', 'afastamentos'");
    let whole = json!([["dias", "TRUNCATE"], ["dias", "APPEND"]]);
    assert_eq!(loads(&service), json!([whole[0], whole[1], ["afastamentos", "TRUNCATE"]]));
    let later = ponto.load("later.csv", format!("{DAYS_HEADER}4,2026-07-02,09:00,12:00,13:00,18:01\n"));
    assert_eq!(loads(&service), json!([[JULY, "TRUNCATE"]]));
    ponto.approve(7);
    assert_eq!(loads(&service), json!([[JUNE, "TRUNCATE"]]));
    ponto.ok(&["publish"]);
    assert_eq!(loads(&service), json!([]));

    // The change is taken back while nobody knows whether its month arrived.
    service.fail(
        "jobs.get",
        [Fault::Body(200, r#"{"status":{"state":"DONE"}}"#.into()), Fault::Error(403, "accessDenied")],
    );
    let again = ponto.load("again.csv", format!("{DAYS_HEADER}4,2026-07-02,09:00,12:00,13:00,18:02\n"));
    assert_eq!((&again["backend"], loads(&service)), (&json!("duckdb"), json!([[JULY, "TRUNCATE"]])));
    assert_says(&answer(&ponto, "dias")["fallback_reason"], "behind the store");
    ponto.undo(&again);
    assert_eq!(loads(&service), whole);

    // A month that is gone has no file to replace it with.
    let august = ponto.load("august.csv", format!("{DAYS_HEADER}4,2026-08-03,09:00,12:00,13:00,18:00\n"));
    service.take_requests();
    ponto.undo(&august);
    assert_eq!(loads(&service), whole);
    ponto.undo(&later);
    assert_eq!(loads(&service), json!([[JULY, "TRUNCATE"]]));
}
