//! The server, spoken to line by line. The official client drives it in `e2e/`.

use serde_json::{Value, json};

use crate::{
    harness::{DAYS_HEADER, Ponto, TABLE, assert_says, expected_aggregates},
    query::endless,
};

fn everything() -> Value {
    json!({ "consulta_sql": format!("SELECT * FROM {TABLE} ORDER BY 1, 2") })
}

#[test]
fn a_tool_gives_the_same_object_as_its_command() {
    let ponto = Ponto::loaded();
    let mut server = ponto.serve(&[]);
    let sql = format!("SELECT MAX(mes) FROM {TABLE}");
    assert_eq!(server.call("analytics_rh", json!({ "consulta_sql": sql })), ponto.ok(&["query", &sql]));
    assert_eq!(server.call("listar_ajustes_pendentes", json!({})), ponto.ok(&["adjustments", "list"]));
    assert_eq!(
        server.call(
            "consultar_batidas",
            json!({ "nome_colaborador": "caua", "data_inicio": "2026-06-01", "data_fim": "" })
        ),
        ponto.ok(&["punches", "caua", "--from", "2026-06-01"])
    );
    assert_eq!(
        server.call("consultar_batidas", json!({ "nome_colaborador": "Alves" })),
        ponto.fails(&["punches", "Alves"], "ambiguous_person", "")
    );
}

#[test]
fn bad_arguments_are_results_that_the_model_can_read() {
    let ponto = Ponto::loaded();
    let mut server = ponto.serve(&[]);
    for (arguments, says) in [
        (json!({}), "missing field `nome_colaborador`"),
        (json!({ "nome_colaborador": "caua", "inicio": "2026-06-01" }), "`data_inicio`"),
        (json!({ "nome_colaborador": "caua", "data_fim": "30/06/2026" }), "data_fim \"30/06/2026\" is not a date"),
    ] {
        let answer = server.call("consultar_batidas", arguments);
        assert_eq!(answer["error"]["code"], "invalid_argument");
        assert_says(&answer["result"], says);
    }
    assert_says(&server.request("tools/call", json!({ "name": "apagar_tudo" }))["error"]["message"], "analytics_rh");
}

#[test]
fn with_no_data_it_says_how_to_load_some_and_then_follows_every_load() {
    let ponto = Ponto::with_files();
    ponto.write("data/ponto.toml", "[governance]\nmax_rows = 77\n");
    let mut server = ponto.serve(&[]);
    assert_says(&server.greeting["instructions"], "etl");
    for tool in server.tools() {
        assert_says(&tool["description"], "`ponto etl`");
    }
    assert_eq!(server.call("analytics_rh", everything())["error"]["code"], "no_data");

    ponto.ok(&["etl", "raw"]);
    assert_eq!(server.call("analytics_rh", everything())["rows"], expected_aggregates());
    for part in ["total_atraso_minutos INT64", "[\"Operações\",\"Vendas\"]", "2026-06 to 2026-07", "77 rows"] {
        assert_says(&server.tools()[0]["description"], part);
    }
    // Both servers hold the warehouse open while the load replaces it.
    let mut second = ponto.serve(&[]);
    second.call("analytics_rh", everything());
    ponto.load("later.csv", format!("{DAYS_HEADER}4,2026-07-01,09:00,12:00,13:00,18:01\n"));
    for server in [&mut server, &mut second] {
        let answer = server.call("analytics_rh", everything());
        assert_eq!((&answer["rows"][2][3], &answer["stale"]), (&json!(1), &json!(false)));
    }
}

/// Were it not stopped, the next query would wait for it for an hour.
#[test]
fn cancelling_a_call_stops_its_query() {
    let ponto = Ponto::loaded();
    ponto.write("data/ponto.toml", "[governance]\ntimeout_seconds = 3600\nmax_table_references = 25\n");
    let mut server = ponto.serve(&[]);
    server.send(json!({ "id": "long", "method": "tools/call", "params": { "name": "analytics_rh", "arguments": { "consulta_sql": endless() } } }));
    assert_eq!(server.call("listar_ajustes_pendentes", json!({}))["total"], 2);
    std::thread::sleep(std::time::Duration::from_millis(300));
    server.send(json!({ "method": "notifications/cancelled", "params": { "requestId": "long" } }));
    assert_eq!(server.call("analytics_rh", everything())["rows"], expected_aggregates());
}

#[test]
fn the_config_snippet_has_absolute_paths_and_a_closed_input_ends_the_server() {
    let ponto = Ponto::loaded();
    let entry = ponto.ok(&["mcp", "config"])["mcpServers"]["ponto"].take();
    let canonical = |path: &str| std::fs::canonicalize(path).unwrap();
    assert_eq!(canonical(entry["command"].as_str().unwrap()), canonical(env!("CARGO_BIN_EXE_ponto")));
    assert_eq!(entry["args"], json!(["--data", ponto.path("data").canonicalize().unwrap(), "mcp"]));
    let output = ponto.run(&["mcp"]);
    assert!(output.status.success() && output.stdout.is_empty());
}
