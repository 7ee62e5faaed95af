//! Changing ponto.toml from the page.

use serde_json::{Value, json};

use super::{Reply, Site};
use crate::harness::{CLT, Ponto, assert_says, column};

fn propose(site: &Site, edits: &[(&str, Value)]) -> Reply {
    let edit = |(path, value): &(&str, Value)| json!({ "path": Vec::from_iter(path.split('.')), "value": value });
    site.post("", "/api/write", json!({ "configure": { "edits": Vec::from_iter(edits.iter().map(edit)) } }))
}

fn written(ponto: &Ponto) -> String {
    std::fs::read_to_string(ponto.path("data/ponto.toml")).unwrap()
}

#[test]
fn a_file_as_init_or_a_windows_editor_saves_it_keeps_its_comments() {
    let ponto = Ponto::new();
    ponto.ok(&["init"]);
    let template = written(&ponto);
    for original in [template.clone(), format!("\u{feff}{}", template.replace('\n', "\r\n"))] {
        ponto.write("data/ponto.toml", &original);
        let site = Site::start(&ponto, &[]);
        let edits = [
            ("company.name", json!("Açaí \"2\"\n[roles]")),
            ("company.changes", json!([{ "from": "2027-03-01", "lateness_tolerance": 5 }])),
            ("schedules.meio período", json!({})),
            ("schedules.meio período.times", json!(["08:00", "12:00"])),
        ];
        site.answer("", &propose(&site, &edits).json(200), true).json(200);
        let now = site.post("", "/api/read", json!({ "settings": {} })).json(200);
        assert_eq!([&now["company"]["name"], &now["company"]["changes"]], [&edits[0].1, &edits[1].1]);
        assert_eq!(now["schedules"], json!({ "meio período": { "times": ["08:00", "12:00"] } }));
        let comments =
            |text: &str| Vec::from_iter(text.lines().skip(1).filter(|it| it.starts_with('#')).map(str::to_owned));
        assert_eq!(comments(&written(&ponto)), comments(&template));
    }
}

#[test]
fn a_change_that_cannot_be_right_or_is_not_hrs_to_make_changes_nothing() {
    let settings = format!("{CLT}[schedules.dia]\ntimes = [\"08:00\", \"12:00\"]\n");
    let ponto = Ponto::with_rui(&settings);
    ponto.ok(&["people", "set", "rui", "jornada=dia", "--yes"]);
    let site = Site::start(&ponto, &[]);
    for (path, value, said) in [
        ("warehouse.tables", json!(["dias"]), "cannot be changed here"),
        ("company.period_starts", json!(40), "period_starts"),
        ("company.colour", json!("red"), "colour"),
        ("company.rules", json!("clt"), "change nothing"),
        ("schedules.dia", Value::Null, "people are or were on"),
        ("roles.hr", json!(["Rui"]), "a name gives no role"),
    ] {
        assert_says(&propose(&site, &[(path, value)]).json(400)["error"]["message"], said);
    }
    let card = propose(&site, &[("company.bank_months", json!(3))]).json(200);
    let by_hand = settings.replace("[company]\n", "[company]\nbank_months = 12\n");
    ponto.write("data/ponto.toml", &by_hand);
    assert_eq!(site.answer("", &card, true).json(400)["error"]["code"], "confirmation_void");
    assert_eq!(written(&ponto), by_hand);
}

#[test]
fn the_figures_after_a_change_are_those_of_its_preview() {
    let ponto = Ponto::loaded();
    let site = Site::start(&ponto, &[]);
    let card = propose(&site, &[("company.rules", json!("clt"))]).json(200);
    let overtime = || ponto.ok(&["query", "SELECT SUM(total_hora_extra_minutos) FROM rh_analytics.agregados_mensais"]);
    let before = overtime()["rows"][0][0].as_i64().unwrap();
    site.answer("", &card, true).json(200);
    let moved = |month: &Value| ["depois", "antes"].map(|side| month[side]["hora_extra_minutos"].as_i64().unwrap());
    let shown: i64 = card["effect"]["meses"].as_array().unwrap().iter().map(moved).map(|[new, old]| new - old).sum();
    assert_ne!(shown, 0);
    assert_eq!(overtime()["rows"][0][0], before + shown);
    assert_eq!(column(&ponto.ok(&["audit", "--kind", "regras"])["registros"], "confirmacao"), json!(["card", "card"]));
}

#[test]
fn the_page_never_takes_away_hrs_last_way_in() {
    let ponto = Ponto::loaded();
    ponto.write("data/ponto.toml", "[roles]\nhr = [\"1\"]\n");
    let (marta, site) = (super::token(&ponto, "1"), Site::start(&ponto, &[]));
    let (marta, hr) =
        (site.sign_in(&marta), |ids| json!({ "configure": { "edits": [{ "path": ["roles", "hr"], "value": ids }] } }));
    let revocation = json!({ "revoke_token": { "id": 1 } });
    for write in [hr(json!(null)), hr(json!(["2"])), revocation.clone()] {
        assert!(site.post(&marta, "/api/write", write).body.contains("Nobody in HR could sign in"));
    }
    super::token(&ponto, "2");
    site.post(&marta, "/api/write", hr(json!(["2"]))).json(200);
    super::token(&ponto, "1");
    site.post(&marta, "/api/write", revocation).json(200);
}
