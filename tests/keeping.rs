//! What users have stored stays theirs: through a backup, and through every later version.

use std::{
    fs::{self, File, Permissions},
    io::Write,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use crate::harness::{CLT, DAYS_HEADER, DEFAULTS, Ponto, TABLE, assert_says, attlog, text};

/// Between them they read every table.
const READINGS: [&str; 12] = [
    "punches 2 --from 2026-06-08 --to 2026-06-12",
    "punches 3 --from 2026-06-15 --to 2026-06-16",
    "punches 4 --from 2026-07-01 --to 2026-07-03",
    "balances 3",
    "adjustments list",
    "requests list",
    "requests check viagem 4 --destination Recife --from 2026-09-01 --to 2026-09-02",
    "people iris",
    "policy search almoços",
    "token list",
    "audit",
    "audit verify",
];

/// Something of each kind that a store keeps.
fn lived_in() -> Ponto {
    let mut ponto = Ponto::with_files();
    ponto.environment.push(("PONTO_TODAY", "2026-07-31".to_owned()));
    ponto.write("data/ponto.toml", format!("{CLT}[sites.natal]\n[confirmation]\nexpiry_seconds = 4000000000\n"));
    ponto.write(
        "raw/staff.csv",
        "id,nome,equipe,cracha,cidade,vigencia,site\n4,Íris Nunes,Loja,77,Natal,2026-07-02,natal\n",
    );
    ponto.write("raw/roster.csv", "colaborador_id,data,jornada\n4,2026-07-03,folga\n");
    ponto.write("raw/leave.csv", "colaborador_id,tipo,inicio,fim\n3,atestado,2026-06-16,2026-06-16\n");
    ponto.write("raw/bank.csv", "colaborador_id,data,saldo\n3,2026-06-01,12:30\n");
    ponto.write("raw/owed.csv", "colaborador_id,data,dias_ferias\n3,2026-06-01,20\n");
    ponto.write("raw/fares.csv", "id,origem,destino,valor\nA1,Natal,Recife,320\n");
    ponto.write(
        "raw/attlog.dat",
        attlog("77", &["2026-07-02 08:00 12:00 13:00 17:30"]) + &attlog("99", &["2026-07-02 08:00"]),
    );
    ponto.write("meals.md", "# Refeições\n\n## 1. Almoço\n\nO almoço dura uma hora.\n");
    ponto.ok(&["etl", "raw"]);
    ponto.load("later.csv", format!("{DAYS_HEADER}2,2026-06-10,08:30,12:00,13:00,17:00\n"));
    ponto.approve(7);
    ponto.approve(ponto.request("2", "2026-06-11", "--excuse 08:00-09:00"));
    for command in [
        "policy add meals.md",
        "month close 2026-06 --yes",
        "requests open ferias 3 --from 2026-10-05 --to 2026-10-19 --yes",
        "token issue marta",
    ] {
        ponto.ok(&command.split(' ').collect::<Vec<_>>());
    }
    let mut server = ponto.serve(&["--confirm", "outside"]);
    server.call("rejeitar_ajuste", json!({ "ajuste_id": 8, "justificativa": "Sem prova" }));
    server.close();
    ponto.ok(&["query", &format!("SELECT COUNT(*) FROM {TABLE}")]);
    ponto
}

/// Without their wording, which may change.
fn answers(ponto: &Ponto) -> Value {
    let answer = |command: &str| {
        let mut answer = ponto.ok(&["--today", "2026-07-31"].into_iter().chain(command.split(' ')).collect::<Vec<_>>());
        answer.as_object_mut().unwrap().shift_remove("result");
        answer
    };
    let mut all: Value = READINGS.iter().map(|command| (*command, answer(command))).collect();
    all["audit"]["registros"].as_array_mut().unwrap().retain(|entry| entry["tipo"] != "regras");
    all["aggregates"] = ponto.aggregates();
    all
}

/// A later version may add fields.
#[track_caller]
fn assert_has(found: &Value, kept: &Value, place: &str) {
    match (found, kept) {
        (_, Value::Object(fields)) => {
            fields.iter().for_each(|(name, it)| assert_has(&found[name], it, &format!("{place}.{name}")))
        }
        (Value::Array(found), Value::Array(kept)) if found.len() == kept.len() => {
            found.iter().zip(kept).for_each(|(found, kept)| assert_has(found, kept, place))
        }
        _ => assert_eq!(found, kept, "{place}"),
    }
}

/// It gives the same answers, and what was under way goes on.
fn assert_whole(ponto: &Ponto, kept: &Value) {
    let found = answers(ponto);
    READINGS.iter().chain(&["aggregates"]).for_each(|name| assert_has(&found[name], &kept[name], name));
    assert_eq!(ponto.ok(&["etl", "raw/batidas.csv"])["loaded"], 0);
    assert_eq!(ponto.load("new.csv", "id,nome,equipe,cracha\n5,Rui,Loja,99\n")["matched"], 1);
    ponto.ok(&["confirm", "--yes"]);
    assert_eq!(ponto.pending(), json!([]));
    ponto.ok(&["month", "reopen", "2026-06", "--reason", "Revisão", "--yes"]);
    let june = |months: &Value| months.as_array().unwrap().iter().find(|row| row[1] == "2026-06").cloned();
    assert_eq!(june(&ponto.aggregates()).unwrap(), june(kept.get("reopened").unwrap_or(&kept["aggregates"])).unwrap());
    ponto.ok(&["audit", "verify"]);
    ponto.ok(&["doctor"]);
}

#[test]
fn a_backup_made_beside_a_server_is_a_whole_data_folder() {
    let ponto = lived_in();
    ponto.write("data/uploads/1/staff.csv", "kept");
    let mut server = ponto.serve(&[]);
    server.call("analytics_rh", json!({ "consulta_sql": format!("SELECT mes FROM {TABLE}") }));
    let (backup, restored) = (ponto.ok(&["backup"]), Ponto::with_files());
    fs::rename(ponto.path(backup["path"].as_str().unwrap()), restored.path("data")).unwrap();
    assert_whole(&restored, &answers(&ponto));
    assert_eq!(restored.read("data/uploads/1/staff.csv"), "kept");
    let mode: String = restored.sqlite().query_one("PRAGMA journal_mode", [], |row| row.get(0)).unwrap();
    assert_eq!(mode, "wal");
}

#[test]
fn a_backup_overwrites_nothing_and_is_hrs_to_make() {
    let ponto = Ponto::with_files();
    ponto.fails(&["backup"], "no_data", "etl");
    ponto.ok(&["etl", "raw"]);
    for out in ["data", "raw", "raw/batidas.csv"] {
        ponto.fails(&["backup", "--out", out], "invalid_argument", "overwrites nothing");
    }
    ponto.fails(&["backup", "--out", "data/uploads/copy"], "invalid_argument", "inside");
    ponto.fails(&["--as", "marta", "backup"], "forbidden", "HR");
    assert!(!ponto.path("data/backups").exists());
}

#[test]
fn lost_settings_change_no_figure() {
    let ponto = lived_in();
    let (before, settings) = (answers(&ponto), ponto.read("data/ponto.toml"));
    fs::remove_file(ponto.path("data/ponto.toml")).unwrap();
    for command in
        [&["punches", "2"][..], &["etl", "raw"], &["init"], &["backup"], &["query", &format!("SELECT 1 FROM {TABLE}")]]
    {
        ponto.fails(command, "invalid_config", "ponto.toml is gone");
    }
    for blank in ["", "\u{feff}\r\n", "# Lost in a merge\n"] {
        ponto.write("data/ponto.toml", blank);
        ponto.fails(&["punches", "2"], "invalid_config", "ponto.toml is empty");
    }
    ponto.write("data/ponto.toml", settings);
    assert_eq!(answers(&ponto)["audit verify"]["chains"][0], before["audit verify"]["chains"][0]);
    assert_eq!(ponto.aggregates(), before["aggregates"]);
    ponto.write("data/ponto.toml", format!("{DEFAULTS}[sites.natal]\n"));
    assert_ne!(ponto.aggregates(), before["aggregates"]);
}

#[test]
fn settings_that_move_no_figure_are_missed_too() {
    let ponto = Ponto::loaded();
    ponto.write("data/ponto.toml", "");
    ponto.ok(&["punches", "2"]);
    ponto.write("data/ponto.toml", "[company]\nperiod_starts = 21\n");
    ponto.ok(&["punches", "2"]);
    ponto.write("data/ponto.toml", "");
    ponto.fails(&["month", "close", "2026-06", "--yes"], "invalid_config", "ponto.toml is empty");
}

#[test]
fn a_damaged_store_is_never_backed_up_nor_passed_as_restored() {
    let ponto = Ponto::new();
    ponto.ok(&["etl", "--format", "afd", "--employees", "20"]);
    let sound = fs::read(ponto.path("data/ponto.sqlite")).unwrap();
    let sql = "SELECT parts FROM punches WHERE length(parts) > 300 LIMIT 1 OFFSET 20";
    let punches: Vec<u8> = ponto.sqlite().query_one(sql, [], |row| row.get(0)).unwrap();
    let start = sound.windows(punches.len()).position(|bytes| bytes == punches).unwrap();
    let (mut page_lost, mut bit_changed) = (sound.clone(), sound);
    page_lost[start / 4096 * 4096..][..4096].fill(0);
    // SQLite itself sees nothing wrong with this one.
    bit_changed[start + 100] ^= 1;
    for (damaged, says) in [(page_lost, "malformed"), (bit_changed, "the record of month 2026-05")] {
        ponto.write("data/ponto.sqlite", damaged);
        ponto.fails(&["backup", "--out", "copy"], "store_failed", "No backup was made");
        assert!(!ponto.path("copy").exists());
        ponto.fails(&["audit", "verify"], "store_failed", says);
        assert!(!ponto.run(&["doctor"]).status.success());
    }
    ponto.fails(&["month", "export", "2026-05"], "store_failed", "fails its checksum");
}

#[test]
fn a_changed_total_or_closed_bank_is_named_and_is_never_passed_on() {
    let (totals, query) = ("the totals of month 2026-06 for the team \"Operações\"", format!("SELECT 1 FROM {TABLE}"));
    let load = ["etl", "more.csv"];
    for (damage, says, reading) in [
        (
            "UPDATE closed_banks SET ending = ending + 128",
            "closed_banks, the record of month 2026-06",
            &["month", "export", "2026-06"][..],
        ),
        (
            "UPDATE agregados_mensais SET total_atraso_minutos = 9 WHERE equipe = 'Operações'",
            totals,
            &["query", &query],
        ),
        ("UPDATE person_months SET overtime = overtime + 128 WHERE team = 'Operações'", totals, &load),
    ] {
        let ponto = lived_in();
        ponto.write("more.csv", format!("{DAYS_HEADER}4,2026-06-22,09:00,12:00,13:00,18:00\n"));
        ponto.sqlite().execute_batch(damage).unwrap();
        fs::remove_file(ponto.path("data/warehouse.duckdb")).unwrap();
        ponto.fails(reading, "store_failed", says);
        assert!(text(&ponto.run(&["doctor"]).stdout).contains(says), "{damage}");
    }
}

#[test]
fn a_backup_that_cannot_be_written_to_is_read_and_verified() {
    let ponto = lived_in();
    ponto.ok(&["backup", "--out", "100% safe?"]);
    let copy = ponto.path("100% safe?");
    let files = || fs::read_dir(&copy).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>();
    let (before, set) = (files(), |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap());
    before.iter().for_each(|file| set(file, 0o400));
    set(&copy, 0o500);
    let on_the_copy = |args: &[&str]| ponto.ok(&[&["--data", "100% safe?"], args].concat());
    assert_eq!(on_the_copy(&["audit", "verify"])["chains"], ponto.ok(&["audit", "verify"])["chains"]);
    assert_eq!(on_the_copy(&["punches", "2"]), ponto.ok(&["punches", "2"]));
    on_the_copy(&["month", "export", "2026-06", "--out", "june"]);
    ponto.fails(&["--data", "100% safe?", "token", "issue", "2"], "store_failed", "permissions");
    assert_eq!(files(), before);
    set(&copy, 0o700);
}

#[test]
fn neither_a_damaged_log_nor_a_typo_in_the_settings_blocks_a_backup() {
    let ponto = lived_in();
    let (settings, days) = (ponto.read("data/ponto.toml"), ponto.ok(&["punches", "2"]));
    ponto.write("data/queries.sqlite", "not a database ".repeat(100));
    for (out, typo) in [("a", "[company\n"), ("b", "[company]\nrules = \"cltt\"\n")] {
        ponto.write("data/ponto.toml", typo);
        assert_says(&ponto.ok(&["backup", "--out", out])["notices"][0], "queries.damaged");
        assert_eq!(ponto.read(&format!("{out}/ponto.toml")), typo);
        assert_eq!(ponto.read(&format!("{out}/queries.damaged")), ponto.read("data/queries.sqlite"));
        ponto.write(&format!("{out}/ponto.toml"), &settings);
        assert_eq!(ponto.ok(&["--data", out, "punches", "2"]), days);
        ponto.ok(&["--data", out, "audit", "verify"]);
    }
}

fn format_of(ponto: &Ponto) -> u32 {
    ponto.sqlite().query_one("PRAGMA user_version", [], |row| row.get(0)).unwrap()
}

fn fixture(format: u32, ending: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/stores/format-{format}.{ending}"))
}

#[test]
fn a_store_of_every_format_so_far_opens_whole() {
    for format in 1..=format_of(&Ponto::loaded()) {
        let ponto = Ponto::with_files();
        let archive = File::open(fixture(format, "zip")).expect("each format needs a fixture: see CONTRIBUTING.md");
        zip::ZipArchive::new(archive).unwrap().extract(ponto.path("data")).unwrap();
        let mut kept: Value = serde_json::from_slice(&fs::read(fixture(format, "json")).unwrap()).unwrap();
        ponto.ok(&["audit", "verify", "--head", kept["audit verify"]["chains"][0]["head"].as_str().unwrap()]);
        if format == 1 {
            bring_to_todays_rules(&mut kept);
        }
        assert_whole(&ponto, &kept);
    }
}

/// All that differs from version 1 of the rules. June is closed, and stays as it is to the letter.
fn bring_to_todays_rules(kept: &mut Value) {
    for day in kept["punches 4 --from 2026-07-01 --to 2026-07-03"]["dias"].as_array_mut().unwrap() {
        day.as_object_mut().unwrap().shift_remove("explicacao");
    }
    // July's absence is no longer debited too.
    let bank = &mut kept["balances 3"]["banco_de_horas"];
    bank["saldo_minutos"] = json!(-4651);
    bank["meses"][1]["saldo_final_minutos"] = json!(-4651);
    bank["meses"][1]["debito_minutos"] = json!(0);
    // Once reopened, June gains a seventh of 150 minutes at night, and loses the 3 of a late lunch.
    kept["reopened"] = json!([["Operações", "2026-06", 181, 573 + 21 - 3, 0, 2]]);
    // The upgrade's own entry.
    kept["audit verify"]["chains"][0] = json!({ "entries": 13, "fault": null });
}

#[test]
#[ignore = "run once for a new format; it overwrites nothing"]
fn make_a_fixture_of_this_format() {
    let ponto = lived_in();
    ponto.ok(&["backup", "--out", "copy"]);
    let mut archive = zip::ZipWriter::new(File::create_new(fixture(format_of(&ponto), "zip")).unwrap());
    for name in ["ponto.sqlite", "queries.sqlite", "ponto.toml"] {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(&fs::read(ponto.path("copy").join(name)).unwrap()).unwrap();
    }
    archive.finish().unwrap();
    let answers = answers(&ponto);
    let lines: Vec<String> =
        answers.as_object().unwrap().iter().map(|(name, it)| format!("{}: {it}", json!(name))).collect();
    fs::write(fixture(format_of(&ponto), "json"), format!("{{\n{}\n}}\n", lines.join(",\n"))).unwrap();
}
