//! The local files follow the store, a month at a time.

use std::{collections::BTreeMap, fs, time::SystemTime};

use fastrand::Rng;
use serde_json::{Value, json};

use super::{ALL_TABLES, plain, rows, with_tables};
use crate::{
    harness::{DAYS_HEADER, Ponto},
    undo_property::{company, file, load},
};

/// When each was written, by its name without its digest.
fn files(ponto: &Ponto) -> BTreeMap<String, SystemTime> {
    let entries = fs::read_dir(ponto.path("data/warehouse.tables")).unwrap().map(Result::unwrap);
    let named = entries.map(|it| (it.file_name().into_string().unwrap(), it.metadata().unwrap().modified().unwrap()));
    let named: Vec<_> = named.filter(|(name, _)| name.ends_with(".parquet")).collect();
    let all: BTreeMap<_, _> =
        named.iter().map(|(name, at)| (name.rsplit_once('-').unwrap().0.to_owned(), *at)).collect();
    assert_eq!(all.len(), named.len(), "an old file is left");
    all
}

#[test]
fn only_the_months_that_change_are_written_again() {
    let ponto = with_tables();
    let written_by = |change: &dyn Fn() -> Value| {
        let before = files(&ponto);
        change();
        let written = files(&ponto).into_iter().filter(|(name, at)| before.get(name) != Some(at));
        written.map(|(name, _)| name).collect::<Vec<_>>()
    };
    let later = format!("{DAYS_HEADER}4,2026-07-02,09:00,12:00,13:00,18:01\n");
    assert_eq!(written_by(&|| ponto.load("later.csv", &later)), ["colaborador_meses-2026-07", "dias-2026-07"]);
    assert_eq!(written_by(&|| ponto.approve(7)), ["colaborador_meses-2026-06", "dias-2026-06"]);
    assert_eq!(written_by(&|| ponto.mend("people set 2 cargo=Chefe")), ["colaboradores"]);
    assert_eq!(written_by(&|| ponto.ok(&["publish"])), [""; 0]);
}

#[test]
fn a_deleted_or_damaged_file_is_made_again_even_under_a_server() {
    let ponto = with_tables();
    let (mut server, sql) = (ponto.serve(&[]), "SELECT SUM(hora_extra_minutos) FROM rh_analytics.dias");
    let flip = |bytes: Vec<u8>| bytes.iter().map(|byte| if *byte == 45 { 46 } else { *byte }).collect();
    for damage in [flip, |_| Vec::new()] as [fn(Vec<u8>) -> Vec<u8>; 2] {
        assert_eq!(server.call("analytics_rh", json!({ "consulta_sql": sql }))["rows"], json!([[438]]));
        for path in fs::read_dir(ponto.path("data/warehouse.tables")).unwrap().map(|entry| entry.unwrap().path()) {
            if path.extension().is_some_and(|ending| ending == "parquet") {
                fs::write(&path, damage(fs::read(&path).unwrap())).unwrap();
            }
        }
    }
    assert_eq!(rows(&ponto, sql), json!([[438]]));
    fs::remove_dir_all(ponto.path("data/warehouse.tables")).unwrap();
    assert_eq!(server.call("analytics_rh", json!({ "consulta_sql": sql }))["rows"], json!([[438]]));
}

#[test]
fn the_data_folder_may_have_any_name() {
    let ponto = Ponto::with_files();
    let folder = "d'água [1] mes=7 *";
    ponto.write(&format!("{folder}/ponto.toml"), ALL_TABLES);
    ponto.ok(&["--data", folder, "etl", "raw"]);
    let months = ponto.ok(&["--data", folder, "query", "SELECT DISTINCT mes FROM rh_analytics.dias ORDER BY 1"]);
    assert_eq!(months["rows"], json!([["2026-06"], ["2026-07"]]));
}

/// An export is worked out afresh each time.
#[test]
fn after_any_change_the_files_hold_what_the_store_now_gives() {
    for seed in 0..std::env::var("FUZZ_ROUNDS").map_or(6, |rounds| rounds.parse().unwrap()) {
        let (mut rng, mut ponto, mut loads) = (Rng::with_seed(seed), company(seed), Vec::new());
        ponto.environment.push(("PONTO_WAREHOUSE", "duckdb".to_owned()));
        let settings = ponto.read("data/ponto.toml").replace("bank_months = 1", &format!("bank_months = {}", seed % 3));
        ponto.write("data/ponto.toml", format!("{settings}{ALL_TABLES}"));
        let mut server = ponto.serve(&[]);
        for step in 0..18 {
            let (person, date) = (rng.u8(1..5), format!("2026-0{}-{:02}", rng.u8(6..8), rng.u8(1..29)));
            // Any of these may be refused, which changes nothing.
            let command = match rng.u8(..14) {
                0 => format!("month close 2026-0{}", rng.u8(5..7)),
                1 => format!("month reopen 2026-0{} --reason Late", rng.u8(5..7)),
                2 => format!("adjustments approve {person} --reason Seen"),
                3 => format!("people set {person} demissao={date}"),
                4 => format!("people set {person} nome=Q{step}"),
                5 => format!("leave add {person} --kind atestado --from {date}"),
                6 if !loads.is_empty() => {
                    format!("loads undo {} --reason Wrong", loads.remove(rng.usize(..loads.len())))
                }
                _ => {
                    loads.push(load(&ponto, step, &[file(&mut rng) + &"\n".repeat(step)])["carga_id"].take());
                    "publish".to_owned()
                }
            };
            ponto.run(&Vec::from_iter(command.split(' ').chain((command != "publish").then_some("--yes"))));
            ponto.ok(&["export", "--format", "csv", "--out", "fresh"]);
            for table in ["colaboradores", "dias", "colaborador_meses", "afastamentos"] {
                let answer = server
                    .call("analytics_rh", json!({ "consulta_sql": format!("SELECT * FROM rh_analytics.{table}") }));
                let line = |row: &Value| row.as_array().unwrap().iter().map(plain).collect::<Vec<_>>().join(",");
                let held: Vec<String> = answer["rows"].as_array().unwrap().iter().map(line).collect();
                let fresh = ponto.read(&format!("fresh/{table}.csv"));
                assert_eq!(held, Vec::from_iter(fresh.lines().skip(1)), "{table}, seed {seed}, step {step}: {command}");
            }
            let sums = |table| {
                let sql = format!("SELECT equipe, mes, SUM({table} GROUP BY 1, 2 HAVING MAX(x) > 0 ORDER BY 1, 2");
                json!({ "consulta_sql": sql })
            };
            let [by_day, by_team] = [
                "x) FROM (SELECT *, hora_extra_minutos + atraso_minutos AS x FROM rh_analytics.dias)",
                "x) FROM (SELECT *, total_hora_extra_minutos + total_atraso_minutos AS x FROM rh_analytics.agregados_mensais)",
            ]
            .map(|table| server.call("analytics_rh", sums(table))["rows"].take());
            assert!(by_day.is_array() && by_day == by_team, "seed {seed}, step {step}: {by_day} and {by_team}");
        }
    }
}
