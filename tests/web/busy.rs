//! A server whose store is busy, or whose settings go wrong.

use std::{io::BufRead, thread};

use serde_json::json;

use super::Site;
use crate::harness::{DAYS_HEADER, Ponto, assert_says, column};

fn ended_june() -> Ponto {
    let mut ponto = Ponto::loaded();
    ponto.environment.push(("PONTO_TODAY", "2026-07-31".to_owned()));
    ponto
}

#[test]
fn no_preview_needs_the_stores_lock() {
    let ponto = ended_june();
    ponto.write("more.csv", format!("{DAYS_HEADER}2,2026-06-12,09:30,12:00,13:00,18:00\n"));
    let (site, other) = (Site::start(&ponto, &[]), ponto.sqlite());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(ponto.ok(&["etl", "--dry-run", "more.csv"])["loaded"], 1);
    for write in [
        json!({ "close": { "month": "2026-06" } }),
        json!({ "mend": { "mending": { "SetPerson": { "person": "3", "fields": [["equipe", "B"]] } } } }),
        json!({ "configure": { "edits": [{ "path": ["company", "rules"], "value": "clt" }] } }),
    ] {
        assert!(site.post("", "/api/write", write).json(200)["token"].is_string());
    }
}

#[test]
fn a_card_outlives_a_store_that_cannot_take_its_write() {
    let ponto = ended_june();
    let site = Site::start(&ponto, &[]);
    let card = site.post("", "/api/tools/aprovar_ajuste", json!({ "ajuste_id": 7, "justificativa": "ok" })).json(200);
    let refusing = "CREATE TRIGGER busy BEFORE INSERT ON audit BEGIN SELECT RAISE(FAIL, 'busy'); END";
    ponto.sqlite().execute_batch(refusing).unwrap();
    assert_eq!(site.answer("", &card, true).json(500)["error"]["code"], "store_failed");
    assert_eq!(ponto.pending(), json!([7, 8]));
    ponto.sqlite().execute_batch("DROP TRIGGER busy").unwrap();
    assert_eq!(site.answer("", &card, true).json(200)["status"], "aprovado");
}

#[test]
fn a_request_that_only_waits_leaves_a_closings_preview_good_and_an_approval_does_not() {
    let ponto = ended_june();
    let site = Site::start(&ponto, &[]);
    let preview = || site.post("", "/api/write", json!({ "close": { "month": "2026-06" } })).json(200);
    let card = preview();
    ponto.approve(8);
    assert_eq!(site.answer("", &card, true).json(400)["error"]["code"], "confirmation_void");
    let (card, id) = (preview(), ponto.request("2", "2026-06-10", "--field saida --time 19:00"));
    let closed = site.answer("", &card, true).json(200);
    assert!(closed["status"] == "fechado" && closed["ajustes_pendentes"].as_array().unwrap().contains(&json!(id)));
}

#[test]
fn an_approval_that_races_a_closing_is_either_paid_or_refused() {
    for _ in 0..4 {
        let (ponto, approval) = (ended_june(), ["adjustments", "approve", "8", "--reason", "ok", "--yes"]);
        let other = ponto.sqlite();
        // Both get ready while the lock is held, so the closing's days are worked out before the approval is written.
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        let is_approved = thread::scope(|scope| {
            let approving = scope.spawn(|| ponto.run(&approval).status.success());
            // An approval that gets in first voids the closing's preview, and it is then run again.
            scope
                .spawn(|| assert!((0..2).any(|_| ponto.run(&["month", "close", "2026-06", "--yes"]).status.success())));
            ponto.ok(&["month", "export", "2026-06"]);
            other.execute_batch("ROLLBACK").unwrap();
            approving.join().unwrap()
        });
        assert_eq!(ponto.day("4", "2026-06-12")["batida_incompleta"], !is_approved);
        assert_eq!(ponto.ok(&["month", "export", "2026-06"])["dias_retidos"], 0);
    }
}

#[test]
fn a_server_keeps_its_last_good_settings_and_says_so() {
    let (ponto, good) =
        (ended_june(), "[company]\nlateness_tolerance = 20\n[schedules.loja]\ntimes = [\"09:00\", \"18:00\"]\n");
    ponto.write("data/ponto.toml", good);
    ponto.load("staff.csv", "id,nome,equipe,jornada\n1,Marta Prado,Operações,loja\n");
    let mut site = Site::start(&ponto, &[]);
    let day = json!({ "nome_colaborador": "2", "data_inicio": "2026-06-11", "data_fim": "2026-06-11" });
    let late = |site: &Site| {
        column(&site.post("", "/api/tools/consultar_batidas", day.clone()).json(200)["dias"], "atraso_minutos")
    };
    for (faulty, says) in [
        (good.replace("= 20", "= = 20"), "line 2"),
        (good.replace("lateness_", "latenes_"), "latenes_tolerance"),
        (good.replace("loja", "lojas"), "loja"),
        (format!("{good}[roles]\nhr = [\"Marta Prado\"]\n"), "Marta Prado"),
        (String::new(), "is empty"),
    ] {
        ponto.write("data/ponto.toml", faulty);
        assert_eq!(site.get("", "/health").json(200)["status"], "degraded");
        assert_eq!(late(&site), json!([0]));
        assert_says(&site.get("", "/api/me").json(200)["settings_fault"], says);
        let logged = (&mut site.log).lines().map(Result::unwrap).find(|line| line.contains("last good settings"));
        assert_says(&json!(logged), says);
    }
    let card = site.post("", "/api/tools/aprovar_ajuste", json!({ "ajuste_id": 7, "justificativa": "ok" })).json(200);
    site.answer("", &card, true).json(200);
    ponto.write("data/ponto.toml", good.replace("= 20", "= 5"));
    assert_eq!(site.get("", "/health").json(200), json!({ "status": "ok" }));
    assert_eq!(late(&site), json!([11]));
}

#[test]
fn a_token_is_revoked_whatever_fault_the_settings_have() {
    for faulty in ["[company", "[company]\nnmae = \"x\"\n"] {
        let ponto = Ponto::loaded();
        let (token, site) = (super::token(&ponto, "1"), Site::start(&ponto, &[]));
        let marta = site.sign_in(&token);
        ponto.write("data/ponto.toml", faulty);
        site.get(&marta, "/api/me").json(200);
        ponto.ok(&["token", "revoke", "1"]);
        site.get(&marta, "/api/me").json(401);
    }
}
