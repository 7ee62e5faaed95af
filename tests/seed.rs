//! The synthetic company.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::harness::{CLT, Ponto, TABLE, column, counts};

const FILES: [&str; 3] = ["colaboradores.csv", "batidas.csv", "ajustes.csv"];

#[test]
fn the_default_company_is_the_same_bytes_everywhere() {
    let ponto = Ponto::new();
    ponto.ok(&["seed", "--out", "raw"]);
    let others = ["afastamentos.csv", "saldos_ferias.csv", "tarifas.csv"];
    let all: String = FILES.iter().chain(&others).map(|name| ponto.read(&format!("raw/{name}"))).collect();
    assert_eq!(hex::encode(Sha256::digest(all)), "c914b2bda6d869d392c399e23ac2db856ff18614f2fc6fe21bd9faf8ba338cb2");
}

#[test]
fn adding_people_changes_nobody_else_and_another_seed_changes_everyone() {
    let ponto = Ponto::new();
    ponto.ok(&["seed", "--out", "small", "--employees", "40"]);
    ponto.ok(&["seed", "--out", "large", "--employees", "90"]);
    ponto.ok(&["seed", "--out", "other", "--employees", "40", "--seed", "7"]);
    for name in FILES {
        let [small, large, other] = ["small", "large", "other"].map(|folder| ponto.read(&format!("{folder}/{name}")));
        assert!(large.len() > small.len() && large.starts_with(&small), "{name}");
        assert_ne!(small, other);
    }
}

#[test]
fn the_default_company_is_worth_asking_about() {
    let ponto = Ponto::new();
    let summary = ponto.ok(&["etl", "--strict"]);
    assert_eq!((&summary["files"][0]["loaded"], &summary["backend"]), (&json!(60), &json!("duckdb")));
    let top = ponto
        .ok(&["query", &format!("SELECT equipe, mes, total_hora_extra_minutos FROM {TABLE} ORDER BY 3 DESC")])["rows"]
        .take();
    assert_eq!((top.as_array().unwrap().len(), &top[0][0], &top[0][1]), (9, &json!("Engenharia"), &json!("2026-06")));
    assert!(top[0][2].as_i64().unwrap() > 3 * top[1][2].as_i64().unwrap());

    let late = |id| ponto.ok(&["punches", id])["totais"]["atraso_minutos"].as_i64().unwrap();
    assert!(late("7") > 200 && late("7") > 3 * late("8"));
    let queue = ponto.ok(&["adjustments", "list"]);
    assert!(queue["total"].as_i64().unwrap() >= 5);
    for request in queue["ajustes"].as_array().unwrap() {
        let day = ponto.day(request["colaborador"]["id"].as_str().unwrap(), request["data"].as_str().unwrap());
        assert_eq!(day["batida_incompleta"], true);
    }
    let today = ponto.ok(&["query", &format!("SELECT CURRENT_DATE() FROM {TABLE} LIMIT 1")]);
    assert_eq!(today["rows"], json!([["2026-07-31"]]));
}

#[test]
fn a_different_synthetic_company_replaces_the_old_one_after_a_backup() {
    let ponto = Ponto::new();
    ponto.ok(&["etl", "--employees", "8"]);
    let before = ponto.aggregates();
    let again = ponto.ok(&["etl", "--employees", "8"]);
    assert_eq!((&again["loaded"], &again["backup"]), (&json!(0), &json!(null)));

    let other = ["etl", "--seed", "7", "--employees", "5", "--from", "2026-02-02", "--to", "2026-02-06"];
    let replaced = ponto.ok(&other);
    let fresh = Ponto::new();
    assert_eq!(counts(&replaced), counts(&fresh.ok(&other)));
    assert_eq!(ponto.aggregates(), fresh.aggregates());

    let restored = Ponto::new();
    std::fs::rename(ponto.path(replaced["backup"].as_str().unwrap()), restored.path("data")).unwrap();
    assert_eq!(restored.aggregates(), before);
}

#[test]
fn synthetic_data_and_any_other_never_mix() {
    let ponto = Ponto::loaded();
    let before = ponto.aggregates();
    ponto.ok(&["seed", "--out", "demo", "--employees", "3"]);
    for args in [&["etl"][..], &["etl", "demo"], &["etl", "demo/batidas.csv"], &["--data", "new", "etl", "demo", "raw"]]
    {
        ponto.fails(args, "mixed_data", "another --data");
    }
    assert_eq!(ponto.aggregates(), before);

    ponto.ok(&["--data", "synthetic", "etl", "demo"]);
    ponto.fails(&["--data", "synthetic", "etl", "raw"], "mixed_data", "another --data");
    ponto.fails(&["seed", "--out", "raw"], "mixed_data", "not synthetic");
    assert_eq!(ponto.read("raw/batidas.csv"), crate::harness::DAYS);
}

#[test]
fn impossible_options_are_refused() {
    let ponto = Ponto::new();
    ponto.fails(&["seed", "--out", "raw", "--from", "2026-09-01"], "invalid_argument", "after its end");
    for usage in [
        &["seed", "--out", "raw", "--employees", "0"][..],
        &["etl", "raw", "--seed", "7"],
        &["etl", "--to", "31/07/2026"],
    ] {
        assert_eq!(ponto.run(usage).status.code(), Some(2), "{usage:?}");
    }
}

#[test]
fn synthetic_loads_at_once_leave_one_whole_company() {
    let load = |ponto: &Ponto, seed| ponto.ok(&["etl", "--strict", "--employees", "20", "--seed", seed]);
    let (ponto, seeds) = (Ponto::new(), ["1", "2", "3"]);
    let shared = &ponto;
    std::thread::scope(|scope| seeds.map(|seed| drop(scope.spawn(move || load(shared, seed)))));
    let alone = seeds.map(|seed| {
        let other = Ponto::new();
        load(&other, seed);
        other.aggregates()
    });
    assert!(alone.contains(&ponto.aggregates()));
}

#[test]
fn the_clocks_company_is_as_untidy_as_a_real_one() {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", CLT);
    ponto.ok(&["etl", "--strict", "--format", "afd", "--employees", "12"]);
    let june = |person| ponto.ok(&["punches", person, "--from", "2026-06-01", "--to", "2026-06-30"]);
    let has_a_day = |person, is_so: fn(&Value) -> bool| june(person)["dias"].as_array().unwrap().iter().any(is_so);
    assert!(has_a_day("1", |day| day["batidas"][1].as_str() > Some("12:45") && day["hora_extra_minutos"] == 0));
    assert!(["1", "4", "7"].iter().any(|person| has_a_day(person, |day| day["batidas"] != day["batidas_originais"])));
    assert!(
        has_a_day("2", |day| day["batidas"][0].as_str() > Some("09:30")) && june("2")["totais"]["atraso_minutos"] == 0
    );
    let saturday = ponto.day("6", "2026-06-20");
    assert!(saturday["hora_extra_minutos"].as_i64() > Some(200) && saturday["hora_extra_feriado_minutos"] == 0);
    assert!(ponto.day("3", "2026-06-16")["abonado_minutos"].as_i64() > Some(300));
    assert_eq!(column(&ponto.days("12", "2026-06-19", "2026-06-22"), "situacao")[3], "sem_dados");
}

#[test]
fn under_clt_its_leave_is_in_days() {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", CLT);
    ponto.ok(&["etl", "--strict", "--employees", "4"]);
    assert_eq!(ponto.ok(&["balances", "4"])["ferias"]["unidade"], "dias");
}
