//! The audit trail.

use serde_json::{Value, json};

use crate::harness::{Ponto, TABLE, assert_says, column, pick};

/// A load, a request, an approval and a rejection; then three queries.
fn busy() -> Ponto {
    let ponto = Ponto::loaded();
    ponto.ok(&["etl", "raw"]);
    ponto.request("4", "2026-07-01", "--disregard 18:45");
    ponto.ok(&["--as", "joao", "adjustments", "approve", "7", "--reason", "Vi chegar", "--yes"]);
    ponto.ok(&["adjustments", "reject", "8", "--reason", "Sem prova", "--yes"]);
    ponto.ok(&["--as", "joao", "query", &format!("SELECT mes FROM {TABLE}")]);
    ponto.serve(&[]).call("analytics_rh", json!({ "consulta_sql": "DROP TABLE x" }));
    ponto.fails(&["--as", "iris", "query", "SELECT 1"], "forbidden", "");
    ponto
}

fn kinds(ponto: &Ponto, args: &[&str]) -> Value {
    column(&ponto.ok(&[&["audit"], args].concat())["registros"], "tipo")
}

#[test]
fn loads_decisions_and_queries_are_recorded_with_who_how_before_and_after() {
    let ponto = busy();
    let entries = ponto.ok(&["audit"])["registros"].take();
    let outline: Value = entries
        .as_array()
        .unwrap()
        .iter()
        .map(|it| pick(it, &["tipo", "quem", "via", "colaborador_id", "confirmacao"]))
        .collect();
    let expected = json!([
        ["consulta", "4", "cli", null, null],
        ["consulta", null, "mcp", null, null],
        ["consulta", "2", "cli", null, null],
        ["rejeicao", null, "cli", "4", "yes_flag"],
        ["aprovacao", "2", "cli", "3", "yes_flag"],
        ["solicitacao", null, "cli", "4", "yes_flag"],
        ["carga", null, "cli", null, null],
    ]);
    assert_eq!(outline, expected);
    let details = column(&entries, "detalhe");
    assert_eq!(
        (&details[1]["sql"], &details[1]["error"]["code"], &details[2]["rows"]),
        (&json!("DROP TABLE x"), &json!("query_rejected"), &json!(1))
    );
    let approval = &details[4];
    assert_eq!(
        (&approval["antes"]["batidas"][0], &approval["depois"]["batidas"][0]),
        (&json!("12:03"), &json!("09:20"))
    );
    assert_eq!((&approval["justificativa"], &details[6]["loaded"]), (&json!("Vi chegar"), &json!(13)));
    assert_ne!(details[6]["antes"], details[6]["depois"]);
    assert_eq!(ponto.serve(&[]).call("consultar_auditoria", json!({})), ponto.ok(&["audit"]));
}

#[test]
fn it_is_filtered_by_person_kind_date_and_role() {
    let ponto = busy();
    assert_eq!(kinds(&ponto, &["--person", "joao alves"]), json!(["consulta", "aprovacao"]));
    assert_eq!(kinds(&ponto, &["--person", "iris", "--kind", "rejeicao"]), json!(["rejeicao"]));
    assert_eq!(kinds(&ponto, &["--as", "iris"]), json!(["consulta", "rejeicao", "solicitacao"]));
    assert_eq!(kinds(&ponto, &["--as", "marta"]), json!(["rejeicao", "aprovacao", "solicitacao"]));

    let when = ponto.ok(&["audit", "--kind", "carga"])["registros"][0]["quando"].take();
    let day = when.as_str().unwrap().parse::<chrono::DateTime<chrono::Utc>>().unwrap().date_naive();
    let mut in_utc = ponto;
    in_utc.environment.push(("TZ", "UTC".into()));
    let loads = |from: chrono::NaiveDate, to: chrono::NaiveDate| {
        kinds(&in_utc, &["--kind", "carga", "--from", &from.to_string(), "--to", &to.to_string()])
    };
    let (before, after) = (day.pred_opt().unwrap(), day.succ_opt().unwrap());
    assert_eq!([loads(day, day), loads(before, before), loads(after, after)], [json!(["carga"]), json!([]), json!([])]);
}

#[test]
fn a_long_trail_comes_in_pages_and_two_servers_keep_one_chain() {
    let ponto = Ponto::loaded();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut server = ponto.serve(&[]);
                (0..30).for_each(|_| drop(server.call("analytics_rh", json!({ "consulta_sql": "SELECT 1" }))));
            });
        }
    });
    let first = ponto.ok(&["audit"]);
    let rest = ponto.ok(&["audit", "--before", first["registros"][49]["quando"].as_str().unwrap()]);
    assert_eq!((&first["truncated"], &rest["truncated"]), (&json!(true), &json!(false)));
    assert_eq!(column(&rest["registros"], "numero"), json!([10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1]));
    assert_eq!(column(&ponto.ok(&["audit", "verify"])["chains"], "entries"), json!([1, 60]));
}

#[test]
fn verify_finds_an_edited_removed_or_reordered_entry_in_either_chain() {
    let ponto = busy();
    let verified = ponto.ok(&["audit", "verify"]);
    for (place, file) in ["data/ponto.sqlite", "data/queries.sqlite"].into_iter().enumerate() {
        let (intact, chain) = (std::fs::read(ponto.path(file)).unwrap(), &verified["chains"][place]);
        let (head, last) = (chain["head"].as_str().unwrap(), &chain["entries"]);
        let cut = format!("DELETE FROM audit WHERE number = {last}");
        for (tampering, says) in [
            ("UPDATE audit SET actor = '1' WHERE number = 2".to_owned(), "entry 2 was edited".to_owned()),
            ("UPDATE audit SET detail = '{}' WHERE number = 1".to_owned(), "entry 1 was edited".to_owned()),
            ("DELETE FROM audit WHERE number = 2".to_owned(), "entry 2 is missing".to_owned()),
            ("UPDATE audit SET number = -number WHERE number < 3; UPDATE audit SET number = number + 3 WHERE number < 0".to_owned(), "entry 1 was edited or moved".to_owned()),
            (cut.clone(), format!("entry {last} is missing")),
            // Only the head that was kept elsewhere shows this one.
            (format!("{cut}; UPDATE sqlite_sequence SET seq = seq - 1"), "no chain holds".to_owned()),
        ] {
            let database = rusqlite::Connection::open(ponto.path(file)).unwrap();
            assert!(database.execute_batch(&tampering).unwrap_err().to_string().contains("append-only"));
            database.execute_batch(&format!("DROP TRIGGER audit_is_never_edited; DROP TRIGGER audit_is_never_cut; {tampering}")).unwrap();
            drop(database);
            let output = ponto.run(&["audit", "verify", "--head", head]);
            assert_eq!(output.status.code(), Some(1), "{tampering}");
            assert_says(&json!(crate::harness::text(&output.stdout)), &says);
            ponto.write(file, &intact);
        }
        ponto.ok(&["audit", "verify", "--head", head]);
    }
}

/// Were it to wait, it would fail after a minute with the store locked.
#[test]
fn a_query_is_answered_and_logged_while_a_load_holds_the_store() {
    let ponto = Ponto::loaded();
    let load = ponto.sqlite();
    load.execute_batch("BEGIN IMMEDIATE; DELETE FROM agregados_mensais").unwrap();
    assert_eq!(ponto.aggregates(), crate::harness::expected_aggregates());
    assert_eq!(kinds(&ponto, &[]), json!(["consulta", "carga"]));
}

#[test]
fn a_query_that_cannot_be_logged_is_not_answered() {
    let (ponto, sql) = (Ponto::loaded(), format!("SELECT 1 FROM {TABLE}"));
    let hint =
        || ponto.fails(&["query", &sql], "store_failed", "queries.sqlite, cannot be used")["error"]["hint"].take();
    ponto.ok(&["query", &sql]);
    let log = rusqlite::Connection::open(ponto.path("data/queries.sqlite")).unwrap();
    log.execute_batch("PRAGMA user_version = 99").unwrap();
    drop(log);
    assert_eq!(hint(), "Upgrade Ponto.", "only a damaged log is to be given up");
    ponto.write("data/queries.sqlite", "damaged ".repeat(100));
    assert_eq!(hint(), "Move it away to start a new one.");
    assert!(crate::harness::text(&ponto.run(&["doctor"]).stdout).contains("FAULT  queries"));
}
