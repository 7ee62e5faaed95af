//! What MCP hosts need of the list of tools, and of a result's size.

use serde_json::{Value, json};

use crate::{
    analytics::ALL_TABLES,
    harness::{Ponto, assert_says, column},
};

fn synthetic(settings: &str) -> Ponto {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", settings);
    ponto.ok(&["etl"]);
    ponto
}

fn length(value: &Value) -> usize {
    value.to_string().chars().count()
}

#[test]
fn the_list_is_short_and_has_nothing_that_a_host_refuses_or_cuts() {
    for settings in ["", ALL_TABLES] {
        let ponto = Ponto::loaded();
        let teams: String = (10..90).map(|id| format!("{id},P{id},Coordenação de operações {id}\n")).collect();
        ponto.load("teams.csv", format!("id,nome,equipe\n{teams}"));
        ponto.load("days.csv", crate::harness::full_days(10..90, "2026-06-10", "2026-06-10"));
        ponto.write("data/ponto.toml", settings);
        let tools = ponto.serve(&[]).tools();
        assert!(length(&json!(tools)) < 44_000, "{}", length(&json!(tools)));
        for tool in &tools {
            assert!(tool["description"].as_str().unwrap().len() < 2000, "{tool}");
            let schemas = json!([tool["inputSchema"], tool["outputSchema"]["properties"]]).to_string();
            for refused in ["\"null\"", ",null", "\"type\":[", "\"uint", "\"int32", "\"int64", "anyOf", "oneOf", "$ref"]
            {
                assert!(!schemas.contains(refused), "{refused} in {schemas}");
            }
        }
        let sql = tools[0]["description"].as_str().unwrap().lines().next().unwrap().split_once("Example: ").unwrap().1;
        assert!(!ponto.ok(&["query", sql])["rows"][0].is_null());
        assert_says(&tools[0]["description"], "Coordenação de operações 10");
    }
}

#[test]
fn a_null_is_taken_for_an_argument_that_is_left_out() {
    let ponto = Ponto::loaded();
    let mut server = ponto.serve(&[]);
    let nulls = json!({ "tipo": null, "equipe": null, "pagina": null, "resumo": null });
    assert_eq!(server.call("listar_ocorrencias", nulls), ponto.ok(&["exceptions"]));
}

#[test]
fn a_caller_is_offered_only_what_their_role_can_use() {
    let ponto = Ponto::loaded();
    let names = |args: &[&str]| column(&ponto.serve(args).tools().into(), "name").as_array().unwrap().clone();
    let lacks =
        |person| Value::from_iter(names(&[]).into_iter().filter(|name| !names(&["--as", person]).contains(name)));
    assert_eq!(lacks("2"), json!(["listar_cargas", "desfazer_carga"]));
    assert_eq!(
        lacks("3"),
        json!(["analytics_rh", "aprovar_ajuste", "rejeitar_ajuste", "listar_cargas", "desfazer_carga"])
    );
    assert_eq!(ponto.serve(&["--as", "3"]).call("listar_cargas", json!({}))["error"]["code"], "forbidden");
}

#[test]
fn a_summary_is_under_ten_thousand_characters_and_says_how_to_get_the_rest() {
    let ponto = synthetic(ALL_TABLES);
    let mut server = ponto.serve(&[]);
    let mut summary = |tool: &str, mut arguments: Value, list: &str| {
        let whole = server.call(tool, arguments.clone());
        arguments["resumo"] = json!(true);
        let summary = server.call(tool, arguments);
        assert!(
            whole[list].is_array() && summary.get(list).is_none() && length(&summary) < 10_000,
            "{tool}: {summary}"
        );
        (whole, summary)
    };
    let (whole, month) = summary("consultar_batidas", json!({ "nome_colaborador": "7" }), "dias");
    assert_eq!((&month["result"], &month["totais"]), (&whole["result"], &whole["totais"]));
    let (_, quarter) =
        summary("consultar_batidas", json!({ "nome_colaborador": "7", "data_inicio": "2026-05-01" }), "dias");
    assert_says(&quarter["result"], "To see each day, ask for 62 days or fewer.");
    let june = ponto.ok(&["punches", "7", "--from", "2026-06-01", "--to", "2026-06-30"])["totais"].take();
    let row = quarter["result"].as_str().unwrap().lines().find(|line| line.trim().starts_with("2026-06 ")).unwrap();
    assert_eq!(row.split_whitespace().nth(1).unwrap(), june["dias_trabalhados"].to_string());

    let (_, days) =
        summary("analytics_rh", json!({ "consulta_sql": "SELECT * FROM rh_analytics.dias LIMIT 200" }), "rows");
    assert_says(&days["result"], "narrow the request, or call again without resumo");
    assert_eq!(days["truncated"], true);
    summary("ler_documento", json!({ "documento": "travel" }), "passages");
    for (tool, list) in [
        ("listar_ocorrencias", "ocorrencias"),
        ("listar_ajustes_pendentes", "ajustes"),
        ("consultar_auditoria", "registros"),
        ("buscar_colaborador", "colaboradores"),
        ("listar_solicitacoes", "solicitacoes"),
        ("listar_cargas", "cargas"),
    ] {
        summary(tool, json!({}), list);
    }
}

#[test]
fn the_entry_for_a_server_says_that_it_is_http() {
    let entry = Ponto::new().ok(&["mcp", "config", "--url", "https://ponto.example.com"])["mcpServers"]["ponto"].take();
    assert_eq!((&entry["type"], &entry["url"]), (&json!("http"), &json!("https://ponto.example.com/mcp")));
}
