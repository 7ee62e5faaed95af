//! Who may do what. Cauã reports to João, who reports to Marta, as Íris does. Helena is HR, and manages nobody.

use serde_json::{Value, json};

use crate::harness::{DAYS_HEADER, Ponto, TABLE, assert_says, column, pick, text};

fn company() -> Ponto {
    let ponto = Ponto::loaded();
    ponto.load("hr.csv", "id,nome,equipe,email\n5,Helena Reis,RH,helena@example.com\n");
    ponto.write("data/ponto.toml", "[roles]\nhr = [\"Helena@example.com\"]\n");
    ponto
}

/// Himself, a colleague, his manager, the manager above, HR, and the operator.
const CALLERS: [&[&str]; 6] =
    [&["--as", "caua"], &["--as", "iris"], &["--as", "joao"], &["--as", "marta"], &["--as", "helena"], &[]];

/// For each caller: Y if the call gives Cauã's data, - if it succeeds without it, and F if it is forbidden.
fn table() -> Vec<(&'static str, Value, &'static str)> {
    let decision = json!({ "ajuste_id": 7, "justificativa": "Confere" });
    let request =
        json!({ "nome_colaborador": "3", "data": "2026-06-10", "desconsiderar": "00:30", "motivo": "Engano" });
    vec![
        ("analytics_rh", json!({ "consulta_sql": format!("SELECT COUNT(*) FROM {TABLE}") }), "FF----"),
        ("consultar_batidas", json!({ "nome_colaborador": "3" }), "YFYYYY"),
        ("listar_ocorrencias", json!({}), "Y-YYYY"),
        ("consultar_saldos", json!({ "nome_colaborador": "3" }), "YFYYYY"),
        ("listar_ajustes_pendentes", json!({}), "Y-YYYY"),
        ("solicitar_ajuste", request, "YFYYYY"),
        ("aprovar_ajuste", decision.clone(), "FFYYYY"),
        ("rejeitar_ajuste", decision.clone(), "FFYYYY"),
        ("retirar_ajuste", decision, "YFFFYY"),
        ("consultar_auditoria", json!({}), "Y-YYYY"),
        ("consultar_politica", json!({ "pergunta": "crachá" }), "------"),
        ("listar_documentos", json!({}), "------"),
        ("ler_documento", json!({ "documento": "regras" }), "------"),
        ("buscar_colaborador", json!({ "consulta": "3" }), "YYYYYY"),
        ("verificar_solicitacao", json!({ "tipo": "remoto", "colaborador": "3" }), "YFYYYY"),
        ("abrir_solicitacao", json!({ "tipo": "beneficio", "colaborador": "3", "motivo": "Plano" }), "YFYYYY"),
        ("listar_solicitacoes", json!({}), "Y-YYYY"),
        ("decidir_solicitacao", json!({ "solicitacao_id": 1, "decisao": "aprovar", "justificativa": "ok" }), "FFYYYY"),
        ("rascunhar_email", json!({ "solicitacao_id": 1 }), "YFYYYY"),
        ("listar_cargas", json!({}), "FFFF--"),
        ("desfazer_carga", json!({ "carga_id": 1, "justificativa": "Engano" }), "FFFFYY"),
    ]
}

#[test]
fn each_tool_against_each_role() {
    let ponto = company();
    ponto.request("3", "2026-06-10", "--field entrada --time 08:55");
    ponto.write("regras.md", "Use o crachá.");
    ponto.ok(&["policy", "add", "regras.md"]);
    ponto.ok(&["requests", "open", "remoto", "3", "--yes"]);
    let listed = column(&json!(ponto.serve(&[]).tools()), "name");
    assert_eq!(listed, table().iter().map(|row| row.0).collect::<Value>(), "every tool needs a row");

    // Writes are only stored for confirmation, so each caller meets the same queue.
    let mut servers = CALLERS.map(|caller| ponto.serve(caller));
    for (tool, arguments, expected) in table() {
        let verdicts = servers.iter_mut().map(|server| {
            let answer = server.call(tool, arguments.clone());
            match (answer["error"]["code"].as_str(), answer.to_string().contains("Cauã")) {
                (None, true) => 'Y',
                (None, false) => '-',
                (Some("forbidden"), false) => 'F',
                _ => panic!("{tool}: {answer}"),
            }
        });
        assert_eq!(verdicts.collect::<String>(), expected, "{tool}");
    }
}

#[test]
fn errors_suggestions_and_descriptions_tell_nothing_of_other_people() {
    let ponto = company();
    let refusal = |args: &[&str], typed: &str| {
        ponto.fails(&[&["--as", "iris"], args].concat(), "forbidden", "").to_string().replace(typed, "")
    };
    let nobody = refusal(&["punches", "Zacarias"], "Zacarias");
    for typed in ["Alves", "Martha", "joao@example.com", "3"] {
        assert_eq!(refusal(&["punches", typed], typed), nobody);
        assert_eq!(refusal(&["audit", "--person", typed], typed), nobody);
    }
    let decide = |id| refusal(&["adjustments", "approve", id, "--reason", "ok", "--yes"], id);
    assert!(decide("7") == decide("99") && decide("9") == decide("99"));

    assert_eq!(ponto.ok(&["--as", "iris", "adjustments", "list"])["total"], 1);
    assert_eq!(ponto.ok(&["--as", "caua", "punches", "Alves"])["colaborador"]["id"], "3");
    assert!(!json!(ponto.serve(&["--as", "iris"]).tools()).to_string().contains("Operações"));
}

#[test]
fn nobody_decides_a_request_about_themselves_or_one_that_they_made() {
    let ponto = company();
    for (maker, about) in [("helena", "helena"), ("marta", "marta"), ("joao", "caua")] {
        let request = [
            "--as",
            maker,
            "adjustments",
            "request",
            about,
            "--date",
            "2026-06-16",
            "--field",
            "saida",
            "--time",
            "22:00",
        ];
        let id = ponto.ok(&[&request[..], &["--reason", "Plantão", "--yes"]].concat())["ajuste_id"].to_string();
        for verdict in ["approve", "reject"] {
            ponto.fails(
                &["--as", maker, "adjustments", verdict, &id, "--reason", "ok", "--yes"],
                "forbidden",
                "their own",
            );
        }
    }
    ponto.ok(&["--as", "marta", "adjustments", "approve", "900000003", "--reason", "ok", "--yes"]);
}

#[test]
fn loading_publishing_and_verifying_are_for_hr() {
    let ponto = company();
    for command in [&["etl", "raw"][..], &["publish"], &["audit", "verify"]] {
        ponto.fails(&[&["--as", "marta"], command].concat(), "forbidden", "Only HR");
        ponto.ok(&[&["--as", "helena"], command].concat());
    }
    assert_eq!(ponto.run(&["--as", "marta", "doctor"]).status.code(), Some(1));
    assert_says(&ponto.ok(&["--as", "helena", "doctor"])["result"], "HR is: Helena Reis.");
}

#[test]
fn who_may_use_analytics_is_a_setting() {
    let ponto = company();
    ponto.write("data/ponto.toml", "[governance]\nanalytics = [\"employee\"]\n");
    let sql = format!("SELECT 1 FROM {TABLE}");
    ponto.ok(&["--as", "caua", "query", &sql]);
    ponto.fails(&["--as", "marta", "query", &sql], "forbidden", "analytics");
}

#[test]
fn a_role_follows_the_staff_file_and_an_unknown_caller_has_none() {
    let ponto = company();
    let mut joao = ponto.serve(&["--as", "joao"]);
    let mut sees = |id| joao.call("consultar_batidas", json!({ "nome_colaborador": id })).get("error").is_none();
    assert_eq!([sees("3"), sees("1")], [true, false]);
    ponto.load("circle.csv", "id,nome,equipe,gestor_id\n1,Marta Prado,Operações,3\n6,Joao,Vendas,\n");
    assert_eq!([sees("3"), sees("1"), sees("6")], [true, true, false]);
    ponto.load("left.csv", "id,nome,equipe,demissao\n2,João Alves,Operações,2026-06-30\n");
    assert_eq!([sees("2"), sees("3")], [true, false]);

    ponto.fails(&["--as", "Zacarias", "adjustments", "list"], "not_found", "Nobody matches");
    ponto.fails(&["--as", "", "adjustments", "list"], "invalid_argument", "No person");
    let early = Ponto::with_files();
    let mut stranger = early.serve(&["--as", "Alves"]);
    early.ok(&["etl", "raw"]);
    let answer = stranger.call("listar_ajustes_pendentes", json!({}));
    assert!(answer["error"]["code"] == "forbidden" && !answer.to_string().contains("João"));
}

#[test]
fn a_role_is_given_by_exact_id_or_email_and_a_name_is_an_error() {
    let ponto = company();
    ponto.load("more.csv", "id,nome,equipe,email\n16,Mariana Souza,RH,mariana@example.com\n");
    let is_hr = |entry: &str, who: &str| {
        ponto.write("data/ponto.toml", format!("[roles]\nhr = [{entry:?}]\n"));
        ponto.run(&["--as", who, "punches", "3"]).status.success()
    };
    assert_eq!(
        ["16", "MARIANA@example.com", "6", "ana@example.com", "Ana Souza"].map(|it| is_hr(it, "16")),
        [true, true, false, false, false]
    );
    for caller in [&["--as", "16"][..], &[]] {
        ponto.fails(&[caller, &["punches", "3"]].concat(), "invalid_config", "Write the person's id or e-mail");
    }
    assert!(!is_hr("Mariana Souza", "16"));
    ponto.fails(&["punches", "3"], "invalid_config", "Write their id, \"16\"");

    ponto.load("twin.csv", "id,nome,equipe,email\n17,Eva Luz,RH,mariana@example.com\n");
    assert!(!is_hr("mariana@example.com", "16") && !is_hr("mariana@example.com", "17"));
    assert_says(&json!(text(&ponto.run(&["doctor"]).stdout)), "not the e-mail of one person alone");
}

#[test]
fn a_running_server_follows_every_setting_from_the_next_call() {
    let ponto = company();
    let mut helena = ponto.serve(&["--as", "helena"]);
    let mut ask = || helena.call("analytics_rh", json!({ "consulta_sql": format!("SELECT mes FROM {TABLE}") }));
    assert_eq!(ask()["truncated"], false);
    ponto.write("data/ponto.toml", "[roles]\nhr = [\"5\"]\n[governance]\nmax_rows = 1\n");
    assert_eq!(ask()["truncated"], true);
    // A file with a fault leaves the last good settings in force, and never the defaults or earlier ones.
    for settings in ["[roles]\nhr = []\n", "[roles", ""] {
        ponto.write("data/ponto.toml", settings);
        assert_eq!(ask()["error"]["code"], "forbidden", "{settings}");
    }
    ponto.write("data/ponto.toml", "[roles]\nhr = [\"5\"]\n");
    assert_eq!(ask()["rows"].as_array().unwrap().len(), 3);
}

#[test]
fn a_managers_sql_has_only_themselves_and_their_people() {
    let ponto = company();
    ponto.load("peer.csv", "id,nome,equipe,gestor_id\n6,Eva Luz,Operações,1\n");
    ponto.load("days.csv", format!("{DAYS_HEADER}6,2026-06-10,09:50,12:00,13:00,19:00\n"));
    let ask = |who: &str, sql: &str| {
        pick(&ponto.ok(&["--as", who, "query", &sql.replace("TABLE", TABLE)]), &["scope", "rows"])
    };
    let all = "SELECT * FROM TABLE ORDER BY equipe, mes";
    assert_eq!(ask("joao", all), json!(["own", [["Operações", "2026-06", 11, 393, 1, 2]]]));
    assert_eq!(
        [ask("marta", all), ask("helena", all)],
        [json!(["own", ponto.aggregates()]), json!(["company", ponto.aggregates()])]
    );
    let sly = "SELECT (SELECT COUNT(*) FROM TABLE WHERE equipe = 'Vendas'), 1 / (b.total_atraso_minutos - 30) < 0 FROM TABLE a, TABLE b";
    assert_eq!(ask("joao", sly)[1], json!([[0, true]]));
    assert!(!json!(ponto.serve(&["--as", "joao"]).tools()).to_string().contains("Vendas"));
}
