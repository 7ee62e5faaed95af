//! Other systems' tables: whose a row is, cards that are mended, mappings, what is remembered, and rows that are set aside.

use serde_json::{Value, json};

use crate::{
    file_cases::case,
    harness::{DEFAULTS, Ponto, assert_says, column, counts},
};

const MONDAY: &str = "2026-06-15";
const CARD: &str = "Nome;Data;Ent. 1;Saí. 1;Ent. 2;Saí. 2;Ent. 3;Saí. 3\n";

fn worked(ponto: &Ponto, person: &str, last: &str) -> Value {
    column(&ponto.days(person, MONDAY, last), "trabalhado_minutos")
}

#[test]
fn a_number_that_could_be_two_peoples_goes_by_the_name_or_to_nobody() {
    let table = |heading: &str, who: &str| format!("{heading},Date,Time\n{who},{MONDAY},09:00\n");
    for (heading, who, owner, says) in [
        ("Employee ID,First Name", "2,Ana", Some("1"), ""),
        ("Employee ID,First Name", "2,BETO R", Some("2"), ""),
        ("Employee ID,First Name,Last Name", "99,Ana,Lima", Some("1"), ""),
        ("Employee ID,First Name", "7,Bebeto", Some("2"), ""),
        ("colaborador_id", "2", Some("2"), ""),
        ("Crachá", "2", Some("1"), ""),
        ("Employee ID", "2", None, "one person's id and another's cracha (ids 1, 2)"),
        ("Employee ID,First Name", "1,Beto", None, "the number of id 1, and someone else's name"),
    ] {
        let ponto = Ponto::new();
        ponto.load("staff.csv", case("biotime-staff.csv"));
        assert_says(&ponto.load("punch.csv", table(heading, who))["result"], says);
        let has_it = |id: &&str| ponto.day(id, MONDAY)["batidas"] == json!(["09:00"]);
        assert_eq!(Vec::from_iter(["1", "2"].into_iter().filter(has_it)), Vec::from_iter(owner), "{who}");
    }
}

#[test]
fn a_later_card_replaces_a_day_and_one_cards_rows_add_up() {
    let ponto = Ponto::with_rui("");
    let rows = "Rui;15/06/2026;09:00;12:00;13:00;18:00;22:00;01:00\nRui;16/06/2026;09:00;12:00\n\
        Rui;16/06/2026;13:00;15:00;15:00;18:00;;\nRui;17/06/2026;FOLGA;;;;;\nRui;18/06/2026;Falta;;;;;\n";
    assert_eq!(counts(&ponto.load("card.csv", format!("{CARD}{rows}"))), json!([5, 5, 0, 0]));
    assert_eq!(worked(&ponto, "1", "2026-06-16"), json!([660, 480]));
    assert_eq!(ponto.situations("1", MONDAY, "2026-06-18"), "TT?F");

    let mended = ponto.load(
        "mended.csv",
        format!("{CARD}{}", rows.replace("09:00;12:00;13:00;18:00;22:00;01:00", "09:30;11:30;;;;")),
    );
    assert_eq!((counts(&mended), worked(&ponto, "1", "2026-06-16")), (json!([5, 1, 4, 0]), json!([120, 480])));
    ponto.undo(&mended);
    assert_eq!(worked(&ponto, "1", "2026-06-16"), json!([660, 480]));
}

#[test]
fn a_break_in_a_stated_length_follows_the_latest_export() {
    let ponto = Ponto::with_rui("");
    for (end, length, minutes) in
        [("17:00", "6:00", 360), ("17:00", "7,5", 450), ("18:00", "28800", 480), ("18:00", "8:59", 540)]
    {
        ponto.load("kimai.csv", format!("Date;From;To;Duration;Name\n{MONDAY};09:00;{end};{length};Rui\n"));
        assert_eq!(worked(&ponto, "1", MONDAY), json!([minutes]), "{length}");
    }
}

#[test]
fn a_table_that_cannot_be_told_comes_back_as_fields_and_a_mapping_that_is_then_remembered() {
    let ponto = Ponto::new();
    ponto.write("people.csv", "Reg. Interno;Quem;Setor\n1;Rui Paz;Loja\n2;Eva Luz;Loja\n");
    let answer = ponto.fails(&["etl", "people.csv"], "invalid_file", "paste it");
    let table = &answer["error"]["table"];
    assert_eq!(
        table["columns"][1],
        json!({ "position": 2, "heading": "Quem", "samples": ["Rui Paz", "Eva Luz"], "guess": "nome" })
    );
    assert_says(&answer["result"], table["mapping"].as_str().unwrap());
    ponto.write("data/ponto.toml", table["mapping"].as_str().unwrap());
    assert_eq!(counts(&ponto.ok(&["etl", "people.csv"])), json!([2, 2, 0, 0]));

    ponto.write("data/ponto.toml", DEFAULTS);
    let later = ponto.load("later.csv", "Reg. Interno,Quem,Setor\n3,Lia Reis,Loja\n");
    assert_says(&later["result"], "as an earlier file like it was");
    assert_eq!(ponto.ok(&["people", "Lia"])["colaboradores"][0]["id"], "3");
}

#[test]
fn a_mapping_by_position_reads_a_file_with_or_without_headings_and_takes_no_other() {
    let ponto = Ponto::with_rui("[mappings.gate]\nbadge = 2\ntime = 3\n");
    ponto.load("bare.csv", "Rui,077,15/06/2026 09:00\nRui,077,15/06/2026 12:00\n");
    ponto.load("headed.csv", "Wer;Karte;Wann\nRui;77;15/06/2026 13:00\n");
    ponto.load("known.csv", "Nome,Porta,Data e hora\nRui,4,15/06/2026 18:00\n");
    ponto.clock(&["2026-06-16 09:00 10:00"]);
    assert_eq!(worked(&ponto, "1", "2026-06-16"), json!([480, 60]));
}

#[test]
fn the_order_of_day_and_month_is_remembered_until_sources_disagree() {
    let ponto = Ponto::with_rui("");
    let load = |date: &str, source: &[&str]| {
        ponto.write("export.csv", format!("User,Start Date,Start Time,End Time\nRui,{date},09:00,10:00\n"));
        ponto.run(&[&["etl", "export.csv"], source].concat()).status.success()
    };
    assert!(!load("06/05/2026", &[]));
    assert!(load("06/15/2026", &["--source", "us"]) && load("06/05/2026", &[]));
    assert!(
        load("16/06/2026", &["--source", "br"]) && !load("08/06/2026", &[]) && load("08/06/2026", &["--source", "br"])
    );
    assert_eq!(["2026-06-05", "2026-06-08"].map(|date| ponto.minutes(date, "trabalhado")), [json!([60]), json!([60])]);
}

#[test]
fn rows_that_were_set_aside_are_mended_in_their_own_file_and_load() {
    let aej =
        "03|1|12345678909|Rui\n05|1|2026-06-15T09:00:00-0300|1|E|1|O||\n05|1|2026-06-15T1x:00:00-0300|1|S|1|O||\n";
    for (file, (wrong, right), minutes) in [
        (format!("Junho\n{CARD}Rui;15/06/2026;09:00;1x:00;-;-;;\nRui;16/06/2026;09:00;10:00;;;;\n"), ("1x", "12"), 180),
        (
            "Date,From,To,Duration,Name\n2026-06-15,09:00,12:00,3:00,Rui\n2026-06-15,1x:00,11:00,-1:00,Rui\n".into(),
            ("1x", "10"),
            120,
        ),
        ("77\t2026-06-15 09:00:00\t1\n77\t2026-06-15 1x:00:00\t1\n".into(), ("1x", "12"), 180),
        ("0000000013150620260900012345678900\n0000000023150620263200012345678900\n".into(), ("3200", "1200"), 180),
        (format!("{CARD}Rui;15/06/2026;14:00;1x:00;;;;\nRui;15/06/2026;09:00;12:00;;;;\n"), ("1x", "15"), 240),
        (aej.into(), ("1x", "12"), 180),
    ] {
        let ponto = Ponto::with_rui("");
        ponto.write("in/file.txt", &file);
        let path = ponto.path("in/file.txt").display().to_string();
        let kept = ponto.read(ponto.ok(&["etl", &path])["files"][0]["set_aside_file"].as_str().unwrap());
        assert!(kept.contains("Line ") && !kept.contains("file.txt") && !kept.contains(",-1"), "{kept}");
        let summary = ponto.load("mended.txt", kept.replace(wrong, right));
        assert_eq!(
            (&summary["set_aside"], worked(&ponto, "1", MONDAY)),
            (&json!(0), json!([minutes])),
            "{kept}{summary}"
        );
        assert!(!summary["result"].to_string().contains("set_aside_reason"));
    }
}

#[test]
fn a_stray_byte_garbles_no_name() {
    let (ponto, header) = (Ponto::new(), "id,nome,equipe\n".as_bytes());
    let (good, stray) = ("1,João Sá,Operações\n".as_bytes(), &b"2,Jos\xe9 Paz,A\n"[..]);
    ponto.write("first.csv", [header, stray, good].concat());
    ponto.fails(&["etl", "first.csv"], "invalid_file", "its first accent is in windows-1252, and line 3 is in UTF-8");
    let summary = ponto.load("last.csv", [header, good, stray].concat());
    assert_eq!((counts(&summary), &summary["files"][0]["encoding"]), (json!([2, 1, 0, 1]), &json!("UTF-8")));
    assert_eq!(ponto.ok(&["people", "joao"])["colaboradores"][0]["nome"], "João Sá");
    assert_says(&ponto.load("old.csv", [header, stray].concat())["result"], "windows-1252");
}

#[test]
fn a_vague_hiring_date_keeps_the_known_one_and_a_vague_leaving_sets_the_row_aside() {
    let (ponto, header) = (Ponto::new(), "id,nome,admissao,demissao\n");
    ponto.load("staff.csv", format!("{header}1,Rui,2026-06-16,\n"));
    let summary = ponto.load("later.csv", format!("{header}1,Rui Paz,Jun/2026,\n2,Eva,,Jun/2026\n"));
    assert_eq!(counts(&summary), json!([2, 1, 0, 1]));
    assert_says(
        &ponto.load("day.csv", format!("{CARD}Rui Paz;15/06/2026;09:00;10:00;;;;\n"))["result"],
        "but not on 2026-06-15",
    );
}
