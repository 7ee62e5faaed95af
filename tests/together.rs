//! Several processes on one data folder.

use std::thread;

use serde_json::json;

use crate::harness::{DAYS_HEADER, Ponto};

const REQUESTS: u32 = 20;

/// Rui has no exit on twenty days of June, and a request for each.
fn with_requests() -> Ponto {
    let ponto = Ponto::with_rui("");
    ponto.rows(&(1..=REQUESTS).map(|day| format!("2026-06-{day:02},09:00,12:00,13:00,")).collect::<Vec<_>>());
    let requests: String = (1..=REQUESTS).map(|day| format!("{day},1,2026-06-{day:02},saida,18:01\n")).collect();
    ponto.load("requests.csv", format!("id,colaborador_id,data,campo,valor_proposto\n{requests}"));
    ponto
}

#[test]
fn two_servers_loads_and_backups_lose_nothing_and_repeat_nothing() {
    let ponto = &with_requests();
    let query = json!({ "consulta_sql": "SELECT SUM(total_hora_extra_minutos) + SUM(batidas_incompletas) FROM rh_analytics.agregados_mensais" });
    let approve_all = || {
        let mut server = ponto.serve(&["--confirm", "client"]);
        let is_approved = |id: &u32| {
            let answer = server.call("aprovar_ajuste", json!({ "ajuste_id": id, "justificativa": "Seen" }));
            assert!(answer["status"] == "aprovado" || answer["error"]["code"] == "already_decided", "{answer}");
            // Each approval turns an incomplete day into a minute of overtime, so only half of one would change the sum.
            assert_eq!(server.call("analytics_rh", query.clone())["rows"], json!([[REQUESTS]]));
            answer["status"] == "aprovado"
        };
        (1..=REQUESTS).filter(is_approved).count()
    };
    let approved = thread::scope(|scope| {
        let servers = [scope.spawn(approve_all), scope.spawn(approve_all)];
        for day in 21..=25 {
            ponto.load("day.csv", format!("{DAYS_HEADER}1,2026-06-{day},09:20,12:00,13:00,18:00\n"));
            ponto.ok(&["backup", "--out", &format!("copy-{day}")]);
        }
        servers.map(|server| server.join().unwrap())
    });

    assert_eq!(approved[0] + approved[1], REQUESTS as usize);
    assert_eq!(ponto.aggregates(), json!([["A", "2026-06", 100, REQUESTS, 0, 1]]));
    let chains = &ponto.ok(&["audit", "verify"])["chains"];
    assert_eq!(json!([chains[0]["entries"], chains[1]["entries"]]), json!([3 + 5 + REQUESTS, 2 * REQUESTS + 1]));
    for day in 21..=25 {
        let copy = Ponto::new();
        std::fs::rename(ponto.path(&format!("copy-{day}")), copy.path("data")).unwrap();
        copy.ok(&["audit", "verify"]);
        let (month, pending) = (copy.aggregates()[0].take(), copy.pending().as_array().unwrap().len() as u32);
        assert_eq!(month, json!(["A", "2026-06", 20 * (day - 20), REQUESTS - pending, pending, 1]));
    }
}

#[test]
fn a_server_follows_a_store_that_is_changed_overwritten_or_replaced_under_it() {
    let ponto = Ponto::with_rui("");
    ponto.ok(&["backup", "--out", "copy"]);
    let mut server = ponto.serve(&[]);
    let mut name = || server.call("buscar_colaborador", json!({}))["colaboradores"][0]["nome"].take();
    assert_eq!(name(), "Rui");
    ponto.load("rui.csv", "id,nome,equipe\n1,Rui Paz,A\n");
    assert_eq!(name(), "Rui Paz");
    std::fs::copy(ponto.path("copy/ponto.sqlite"), ponto.path("data/ponto.sqlite")).unwrap();
    assert_eq!(name(), "Rui");
    std::fs::remove_dir_all(ponto.path("data")).unwrap();
    ponto.load("eva.csv", "id,nome,equipe\n1,Eva,A\n");
    assert_eq!(name(), "Eva");
    ponto.ok(&["doctor"]);
}
