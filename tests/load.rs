//! What a load keeps, supersedes, sets aside and refuses.

use std::{collections::BTreeMap, fs};

use serde_json::json;

use crate::harness::{DAYS, DAYS_HEADER, Ponto, assert_says, counts, expected_aggregates, pick};

#[test]
fn a_load_gives_the_figures_and_a_second_one_changes_nothing() {
    let ponto = Ponto::with_files();
    assert_eq!(counts(&ponto.ok(&["etl", "raw"])), json!([13, 13, 0, 0]));
    assert_eq!(ponto.aggregates(), expected_aggregates());

    let warehouse = fs::metadata(ponto.path("data/warehouse.duckdb")).unwrap().modified().unwrap();
    assert_eq!(counts(&ponto.ok(&["etl", "raw"])), json!([13, 0, 13, 0]));
    assert_eq!(counts(&ponto.load("overlap.csv", format!("{DAYS}\n"))), json!([6, 0, 6, 0]));
    assert_eq!(ponto.aggregates(), expected_aggregates());
    assert_eq!(fs::metadata(ponto.path("data/warehouse.duckdb")).unwrap().modified().unwrap(), warehouse);
}

#[test]
fn a_later_row_supersedes_a_day_and_the_earlier_ones_are_kept() {
    let ponto = Ponto::loaded();
    let later = format!(
        "{DAYS_HEADER}2,2026-06-11,09:40,12:00,13:00,18:00\n2,2026-06-11,09:00,12:00,13:00,18:00\n9,2026-06-11,,,,\n"
    );
    assert_says(&ponto.load("later.csv", later)["result"], "supersede an earlier one");
    // Neither the first file nor this one, which is read again for its bad row, brings an old version back.
    assert_eq!(counts(&ponto.ok(&["etl", "later.csv", "raw"])), json!([16, 0, 15, 1]));
    assert_eq!(ponto.day("2", "2026-06-11")["batidas"], json!(["09:00", "12:00", "13:00", "18:00"]));
    assert_eq!(ponto.aggregates()[0][2], 0);

    ponto.mend("loads undo 2");
    assert_eq!(ponto.day("2", "2026-06-11")["batidas"][0], "09:11");
}

#[test]
fn a_row_with_no_punches_empties_its_day() {
    let ponto = Ponto::loaded();
    ponto.load("later.csv", format!("{DAYS_HEADER}4,2026-07-01,,,,\n"));
    assert_eq!(pick(&ponto.day("4", "2026-07-01"), &["situacao", "batida_incompleta"]), json!(["falta", false]));
    assert_eq!(ponto.aggregates().as_array().unwrap().len(), 2);
}

const BAD_ROWS: &str = "\
2,2026-02-30,09:00,12:00,13:00,18:00

2,2026-06-16,25:00,12:00,13:00,18:00
=1+1,2026-06-16,09:00,12:00,13:00,18:00
2,2026-06-17,\"09:00,12:00,13:00,18:00
2,2026-06-18,18:00,13:00,12:00,09:00
2,2026-06-19,09:00,12:00,13:00,18:00,19:00
5,2026-06-22,09:00,12:00,13:00,19:00
2,2026-06-23,09:00,12:00,13:00,18:10
2,2026-06-24,09:00";

#[test]
fn a_bad_row_is_set_aside_with_its_line_and_reason_and_the_rest_load() {
    let ponto = Ponto::loaded();
    let summary = ponto.load("more.csv", format!("{DAYS_HEADER}{BAD_ROWS}"));
    assert_eq!(counts(&summary), json!([9, 1, 0, 8]));
    assert_eq!(ponto.day("2", "2026-06-23")["hora_extra_minutos"], 10);

    let path = summary["files"][0]["set_aside_file"].as_str().unwrap();
    assert_says(&summary["result"], path);
    let rows: Vec<[String; 7]> =
        csv::Reader::from_path(ponto.path(path)).unwrap().deserialize().map(Result::unwrap).collect();
    let expected = [
        (2, "\"2026-02-30\" is not a date"),
        (4, "\"25:00\" is not a time"),
        (5, "\"=1+1\" is in no colaboradores file"),
        (6, "quote is not closed"),
        (7, "out of order"),
        (8, "7 cells and the header has 6"),
        (9, "\"5\" is in no colaboradores file"),
        (11, "ends in the middle"),
    ];
    assert_eq!(rows.len(), expected.len());
    for ([.., reason], (line, says)) in rows.iter().zip(expected) {
        assert!(reason.starts_with(&format!("Line {line}: ")) && reason.contains(says), "{reason}");
    }
    assert_eq!(rows[2][..6], ["'=1+1", "2026-06-16", "09:00", "12:00", "13:00", "18:00"]);
    assert_eq!(rows[5][..2], ["2,2026-06-19,09:00,12:00,13:00,18:00,19:00", ""]);
}

#[test]
fn a_row_loads_once_its_person_is_added() {
    let ponto = Ponto::loaded();
    let first = ponto.load("more.csv", format!("{DAYS_HEADER}5,2026-06-22,09:00,12:00,13:00,19:00\n"));
    ponto.load("hired.csv", "id,nome,equipe\n5,Rui Paz,Vendas\n");
    assert_eq!(counts(&ponto.ok(&["etl", "more.csv"])), json!([1, 1, 0, 0]));
    assert_eq!(ponto.aggregates()[1], json!(["Vendas", "2026-06", 30, 60, 1, 2]));
    assert!(!ponto.path(first["files"][0]["set_aside_file"].as_str().unwrap()).exists());
}

#[test]
fn a_load_that_fails_leaves_both_stores_as_they_were() {
    let ponto = Ponto::loaded();
    let stores = || ["data/ponto.sqlite", "data/warehouse.duckdb"].map(|name| fs::read(ponto.path(name)).unwrap());
    let before = stores();
    ponto.write("good.csv", format!("{DAYS_HEADER}2,2026-08-03,09:00,12:00,13:00,20:00\n"));
    let long_line = format!("{DAYS_HEADER}2,2026-06-16,{}\n", "9".repeat(100_000));
    for (content, says) in [
        (format!("{DAYS_HEADER}{BAD_ROWS}").as_bytes(), "bad.csv, line 4: entrada \"25:00\""),
        (b"id,colaborador_id,data,entrada\n1,2,2026-06-16,09:00\n", "has no column saida"),
        (b"id,equipe,cargo\n5,A,Analista\n", "has no column nome"),
        (b"colaborador_id,data,entrada,Entrada,saida\n", "entrada twice"),
        (b"produto,preco\ncafe,10\n", "no header that Ponto knows"),
        (b"", "is empty"),
        (b"PK\x03\x04\x14\x00\x00\x00", "cannot be read as a workbook"),
        (b"colaborador_id,data,entrada,saida\n2,05/06/2026,09:00,18:00\n", "date_order"),
        (long_line.as_bytes(), "(line 2) of over 64 KiB"),
    ] {
        ponto.write("bad.csv", content);
        ponto.fails(&["etl", "--strict", "good.csv", "bad.csv"], "invalid_file", says);
    }
    ponto.fails(&["etl", "good.csv", "absent.csv"], "io_failed", "absent.csv");
    ponto.fails(&["etl", "data"], "invalid_file", "holds no CSV, workbook or clock file");
    ponto.fails(&["--data", "new", "etl", "good.csv"], "invalid_file", "Load a colaboradores file");
    ponto.write("people.csv", "id,nome,equipe\n2,,A\n");
    ponto.fails(&["--data", "new", "etl", "people.csv", "good.csv"], "invalid_file", "line 2: nome is empty");
    assert!(stores() == before);
}

#[test]
fn staff_and_requests_that_make_no_sense_are_set_aside() {
    let ponto = Ponto::loaded();
    let people = "id,nome,equipe,jornada,admissao,demissao\n5,Rui,A,,,\n5,Eva,A,,,\n6,,A,,,\n7,Lia,A,noite,,\n8,Gil,A,,2026-02-01,2026-01-01\n";
    let requests = "id,colaborador_id,data,campo,valor_proposto,status\n\
        7,2,2026-06-10,saida,18:00,\nx,2,2026-06-10,saida,18:00,\n20,2,2026-06-10,almoco,12:00,\n\
        900000001,2,2026-06-10,saida,18:00,\n21,2,2026-06-10,saida,18:00,talvez\n";
    for (file, reasons) in [
        (people, &["already on line 2", "nome is empty", "jornada \"noite\"", "is before admissao"][..]),
        (
            requests,
            &["another request", "not a whole number", "campo \"almoco\"", "kept for requests", "status \"talvez\""],
        ),
    ] {
        let summary = ponto.load("file.csv", file);
        assert_eq!(summary["set_aside"], reasons.len());
        for (place, says) in reasons.iter().enumerate() {
            assert_says(&summary["files"][0]["first_set_aside"][place]["reason"], says);
        }
    }
}

#[test]
fn the_queue_holds_the_pending_requests_and_follows_later_files() {
    let ponto = Ponto::loaded();
    let queue = ponto.ok(&["adjustments", "list"]);
    assert_eq!(pick(&queue, &["total", "truncated"]), json!([2, false]));
    let first = pick(&queue["ajustes"][0], &["id", "data", "campo", "valor_proposto", "motivo"]);
    assert_eq!(first, json!([7, "2026-06-15", "entrada", "09:20", "Esqueci, desculpe."]));
    assert_eq!(queue["ajustes"][0]["colaborador"]["nome"], "Cauã Alves Lima");

    let more: String = (100..350).map(|id| format!("{id},2,2026-06-10,saida,18:00,\n")).collect();
    ponto.load(
        "later.csv",
        format!("id,colaborador_id,data,campo,valor_proposto,status\n7,3,2026-06-15,entrada,09:20,aprovado\n{more}"),
    );
    assert_eq!(ponto.aggregates(), expected_aggregates());
    let queue = ponto.ok(&["adjustments", "list"]);
    assert_eq!(
        (pick(&queue, &["total", "truncated"]), &queue["ajustes"][199]["id"]),
        (json!([251, true]), &json!(298))
    );
    assert_eq!(ponto.ok(&["adjustments", "list", "--after", "298"])["ajustes"].as_array().unwrap().len(), 51);
}

/// Large enough for several chunks and two batches, shuffled, with days that come more than once.
#[test]
fn a_large_shuffled_file_agrees_with_a_plain_count() {
    let ponto = Ponto::new();
    ponto.load(
        "people.csv",
        (0..600).fold("id,nome,equipe\n".to_owned(), |file, id| file + &format!("p{id},Pessoa {id},E{}\n", id % 3)),
    );
    let (mut rng, mut file, mut last_rows) =
        (fastrand::Rng::with_seed(5), DAYS_HEADER.replace('\n', ",nota\n"), BTreeMap::new());
    for _ in 0..460_000 {
        let (id, month, day, late, extra) =
            (rng.u32(..600), rng.u32(1..=12), rng.u32(1..=28), rng.u32(..30), rng.u32(..60));
        let note = if rng.u32(..50) == 0 { "\"duas,\nlinhas\"" } else { "" };
        file += &format!("p{id},2026-{month:02}-{day:02},09:{late:02},12:00,13:00,18:{extra:02},{note}\n");
        last_rows.insert((id % 3, month, id, day), (if late > 10 { late } else { 0 }, extra));
    }
    file += "p1,never,,,,,\n";
    let summary = ponto.load("days.csv", &file);
    assert_eq!(
        (&summary["read"], &summary["files"][0]["first_set_aside"][0]["line"]),
        (&json!(460_001), &json!(file.lines().count()))
    );

    let mut expected: BTreeMap<(u32, u32), (u32, u32)> = BTreeMap::new();
    for ((team, month, ..), (late, extra)) in last_rows {
        let total = expected.entry((team, month)).or_default();
        *total = (total.0 + late, total.1 + extra);
    }
    let rows = expected.iter().map(|((team, month), (late, extra))| {
        json!([format!("E{team}"), format!("2026-{month:02}"), late, extra, 0, 200])
    });
    assert_eq!(ponto.aggregates(), rows.collect::<serde_json::Value>());
}

#[test]
fn likely_slips_are_set_aside_or_remarked_on() {
    let ponto = Ponto::loaded();
    let rows = "1,15/06/2026,09:00,12:00,1:00,6:00\n1,16/06/2062,09:00,12:00,13:00,18:00\n1,17/06/2026,09:00,00:00,00:00,00:00\n\
        1,18/06/2026,09:00,19:00\n1,26-06-19,09:00,12:00,13:00,18:00\n";
    let summary = ponto.load("slips.csv", format!("{DAYS_HEADER}{rows}"));
    assert_eq!(counts(&summary), json!([5, 1, 0, 4]));
    for says in [
        "over 18 hours long",
        "line 3: data 2062-06-16 is over a year",
        "line 4: Two punches",
        "line 5: It has 4 cells",
        "read day-first",
    ] {
        assert_says(&summary["result"], says);
    }
    ponto.write("joined.csv", format!("{DAYS}colaborador_id,data,saida,entrada,saida_almoco,volta_almoco\n"));
    ponto.fails(&["etl", "joined.csv"], "invalid_file", "a second header on line 8");
}

#[test]
fn a_dry_run_shows_what_would_change_and_changes_nothing() {
    let ponto = Ponto::with_files();
    assert_eq!(ponto.ok(&["etl", "--dry-run", "raw"])["changes"].as_array().unwrap().len(), 3);
    ponto.ok(&["etl", "--dry-run", "--employees", "3"]);
    assert!(!ponto.path("data").exists());

    ponto.ok(&["etl", "raw"]);
    let folder = || {
        BTreeMap::from_iter(
            fs::read_dir(ponto.path("data")).unwrap().flatten().map(|it| (it.path(), fs::read(it.path()).ok())),
        )
    };
    let before = folder();
    ponto.write("later.csv", format!("{DAYS_HEADER}2,2026-06-11,09:00,12:00,13:00,18:20\n9,2026-06-11,,,,\n"));
    let rehearsal = ponto.ok(&["etl", "--dry-run", "later.csv"]);
    let [change] = &rehearsal["changes"].as_array().unwrap()[..] else { panic!("{rehearsal}") };
    assert_eq!(
        (&change["antes"]["total_atraso_minutos"], &change["depois"]["total_atraso_minutos"]),
        (&json!(11), &json!(0))
    );
    assert_says(&rehearsal["result"], "393 → 413");
    assert_says(&rehearsal["result"], "later.csv, line 3");
    ponto.fails(&["etl", "--dry-run", "--strict", "later.csv"], "invalid_file", "line 3");
    assert!(folder() == before);
    assert_eq!(counts(&ponto.ok(&["etl", "later.csv"])), counts(&rehearsal));
}
