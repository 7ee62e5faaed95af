//! ZKTeco's file, tables of punches, and badges that match nobody.

use serde_json::{Value, json};

use crate::harness::{CLT, Ponto, assert_says, attlog, column, counts, pick};

const MONDAY: &str = "2026-06-15";

fn badges(summary: &Value) -> Value {
    summary["crachas_desconhecidos"].as_array().unwrap().iter().map(|it| pick(it, &["cracha", "batidas"])).collect()
}

#[test]
fn an_attlogs_junk_is_set_aside_and_its_states_are_ignored() {
    let ponto = Ponto::with_rui("");
    let reset: String = (0..300)
        .map(|second| format!("   77\t2000-01-01 00:{:02}:{:02}\t1\t0\t1\t0\n", second / 60, second % 60))
        .collect();
    let junk = "ZZZZZZZZZZ\t2047-02-30 19:13:30\t1\t90\t90\t1515870810\n\0\0\u{1}\r\u{2}\t\0\t\"\t\t\t\n   77\t2026-02-30 08:00:00\t1\t0\t1\t0\n";
    let summary =
        ponto.load("1_attlog.dat", format!("{junk}{reset}{}", attlog("77", &["2026-06-15 18:00 09:00 13:00 12:00"])));
    assert_eq!(counts(&summary), json!([307, 4, 0, 303]));
    assert_says(&summary["result"], "line 4: data 2000-01-01 is over a year from the rest");
    assert_eq!((ponto.aggregates(), badges(&summary)), (json!([["A", "2026-06", 0, 0, 0, 1]]), json!([])));
}

#[test]
fn overlapping_exports_add_nothing_twice_and_two_clocks_add_up() {
    let ponto = Ponto::with_rui("");
    ponto.clock(&["2026-06-15 09:00 18:30"]);
    assert_eq!(counts(&ponto.clock(&["2026-06-15 09:00 18:30", "2026-06-16 09:00"])), json!([3, 1, 2, 0]));
    ponto.load("canteen.txt", "0000000013150620261200012345678900\n0000000023150620261300012345678900\n");
    assert_eq!(ponto.minutes(MONDAY, "trabalhado hora_extra"), json!([510, 30]));
    // The same day once more, as a row and as intervals.
    ponto.rows(&["2026-06-15,09:00,12:00,13:00,18:30"]);
    ponto.load("odoo.csv", "Employee,Check In,Check Out\nRui,2026-06-15 09:00:10,2026-06-15 12:00:20\n");
    assert_eq!(ponto.day("1", MONDAY)["batidas"], json!(["09:00", "12:00", "13:00", "18:30"]));
}

#[test]
fn unknown_badges_are_counted_and_load_once_the_person_is_added() {
    let ponto = Ponto::with_rui("");
    let file = attlog("77", &["2026-06-15 09:00"])
        + &attlog("500", &["2026-06-15 09:20 12:00 13:00 18:00", "2026-06-17 09:00"])
        + &attlog("1", &["2026-06-15 09:00"]);
    ponto.write("attlog.dat", &file);
    assert_eq!(badges(&ponto.ok(&["etl", "--dry-run", "attlog.dat"])), json!([["500", 5], ["1", 1]]));
    for _ in 0..2 {
        let summary = ponto.ok(&["etl", "attlog.dat"]);
        assert_eq!((badges(&summary), &summary["set_aside"]), (json!([["500", 5], ["1", 1]]), &json!(6)));
        assert_says(&summary["result"], "500        5  2026-06-15  2026-06-17");
    }
    let summary = ponto.load("eva.csv", "id,nome,equipe,cracha\n2,Eva,B,0500\n");
    assert_eq!((badges(&summary), &summary["matched"]), (json!([["1", 1]]), &json!(5)));
    assert_eq!(
        column(&ponto.days("2", MONDAY, "2026-06-18"), "situacao"),
        json!(["trabalhado", "falta", "trabalhado", "sem_dados"])
    );
    assert_eq!(ponto.aggregates()[1], json!(["B", "2026-06", 20, 0, 1, 1]));
    assert_eq!(counts(&ponto.ok(&["etl", "attlog.dat"])), json!([7, 0, 6, 1]));
}

#[test]
fn a_badge_goes_to_whoever_held_it_on_the_day() {
    let ponto = Ponto::new();
    let staff = "id,nome,equipe,cracha,admissao,demissao\n1,Rui,A,7,,2026-06-15\n3,Ana,A,8,,\n4,Ana,A,8,,\n";
    ponto.load("staff.csv", staff);
    let summary = ponto.load(
        "attlog.dat",
        attlog("7", &["2026-06-15 09:00", "2026-06-22 09:30"]) + &attlog("8", &["2026-06-15 09:00"]),
    );
    assert_says(&summary["result"], "\"7\" is of id 1, but not on 2026-06-22");
    assert_says(&summary["result"], "\"8\" matches several people: ids 3, 4");
    ponto.load("staff.csv", staff.replace("4,Ana,A,8", "4,Ana,A,9") + "2,Eva,A,7,2026-06-22,\n");
    let punches = [("1", MONDAY), ("1", "2026-06-22"), ("2", "2026-06-22"), ("3", MONDAY)]
        .map(|(who, date)| ponto.day(who, date)["batidas"].take());
    assert_eq!(json!(punches), json!([["09:00"], [], ["09:30"], ["09:00"]]));
}

#[test]
fn a_table_that_ponto_does_not_know_needs_only_a_mapping() {
    let ponto = Ponto::with_rui("");
    ponto.write("gate.csv", "Cartão;Quando;Portaria\n77;15/06/2026 12:00;1\n77;15/06/2026 15h00;2\n");
    ponto.fails(&["etl", "gate.csv"], "invalid_file", "[mappings]");
    ponto.write("data/ponto.toml", "[company]\ntimezone = \"America/Sao_Paulo\"\n[mappings.gate]\nbadge = \"cartao\"\ntime = \"Quando\"\nutc = true\n");
    assert_says(
        &ponto.ok(&["etl", "gate.csv"])["result"],
        "read by the mapping gate, from the columns \"Cartão\", \"Quando\"",
    );
    assert_eq!(ponto.day("1", MONDAY)["batidas"], json!(["09:00", "12:00"]));
}

#[test]
fn an_ambiguous_export_names_the_setting_which_can_be_its_mappings_own() {
    let ponto = Ponto::with_rui("");
    ponto.write("c.csv", "User,Email,Start Date,Start Time,End Date,End Time\nRui,other@example.com,06/05/2026,11:00 PM,06/06/2026,12:30:10 AM\n");
    ponto.fails(&["etl", "c.csv"], "invalid_file", "date_order");
    ponto.write(
        "data/ponto.toml",
        "[files]\ndate_order = \"day-first\"\n[mappings.clockify]\ndate_order = \"month-first\"\n",
    );
    ponto.ok(&["etl", "--strict", "c.csv"]);
    assert_eq!(ponto.minutes("2026-06-05", "trabalhado"), json!([90]));
}

#[test]
fn intervals_stay_pairs_and_touching_ones_merge() {
    let ponto = Ponto::with_rui("");
    let rows = [
        "15,09:00,09:20,0:20",
        "15,09:20,09:40,0:20",
        "15,09:30,10:00,0:30",
        "15,14:00,14:00,0:00",
        "16,12:00,13:00,1:00",
        "16,17:00,,",
        "17,23:00,01:00,2:00",
        "18,09:00,10:00,25:00",
    ];
    let file: String = rows.iter().map(|row| format!("2026-06-{row},Rui,,someone else\n")).collect();
    let summary = ponto.load("kimai.csv", format!("Date,From,To,Duration,User,E-mail,User\n{file}"));
    assert_says(&summary["result"], "line 9: It is over 24 hours long");
    let days = ponto.days("1", MONDAY, "2026-06-17");
    assert_eq!(column(&days, "batidas"), json!([["09:00", "10:00"], ["12:00", "13:00", "17:00"], ["23:00", "01:00"]]));
    assert_eq!(column(&days, "trabalhado_minutos"), json!([60, 60, 120]));
}

#[test]
fn a_clocks_day_takes_corrections_as_a_row_does_and_any_number_of_punches() {
    let ponto = Ponto::with_rui("");
    let days = [
        "15 12:03 13:14 18:00",
        "16 09:40 12:00 13:00 18:00",
        "17 09:00 12:00",
        "18 09:00 12:00 13:00 18:00 23:10",
        "19 09:00 10:00 12:00 13:00 18:00",
    ];
    ponto.clock(&days.map(|day| format!("2026-06-{day}")).each_ref().map(String::as_str));
    for (day, change, punches, is_incomplete) in [
        (15, "--field entrada --time 09:00", "09:00 12:03 13:14 18:00", false),
        (16, "--field entrada --time 09:00", "09:00 12:00 13:00 18:00", false),
        (16, "--time 15:00", "09:00 12:00 13:00 15:00 18:00", true),
        (16, "--field volta_almoco --time 16:00", "09:00 12:00 13:00 15:00 16:00 18:00", false),
        (16, "--field saida --time 00:30", "09:00 12:00 13:00 15:00 16:00 00:30", false),
        (17, "--field saida --time 18:00", "09:00 12:00 18:00", true),
        (17, "--field volta_almoco --time 13:00", "09:00 12:00 13:00 18:00", false),
        (18, "--disregard 23:10", "09:00 12:00 13:00 18:00", false),
        (19, "--time 10:30", "09:00 10:00 10:30 12:00 13:00 18:00", false),
    ] {
        let after = ponto.approve(ponto.request("1", &format!("2026-06-{day}"), change))["depois"].take();
        assert_eq!(
            pick(&after, &["batidas", "batida_incompleta"]),
            json!([punches.split(' ').collect::<Vec<_>>(), is_incomplete]),
            "{day} {change}"
        );
    }
    // Another clock had the punch after all; and on another day, one that nobody knew of.
    let summary = ponto.clock(&["2026-06-15 09:00", "2026-06-18 20:00"]);
    assert_eq!(column(&summary["conflitos"], "data"), json!(["2026-06-18"]));
    assert_eq!(ponto.day("1", MONDAY)["batidas"], json!(["09:00", "12:03", "13:14", "18:00"]));
}

#[test]
fn a_table_that_marks_direction_keeps_a_stay_that_goes_on_and_a_short_break() {
    for header in ["Employee,Time,Log Type", "Matrícula;Data e hora;Sentido"] {
        let (ponto, is_english) = (Ponto::with_rui(""), header.contains(','));
        let times = ["09:00", "10:00", "10:00", "11:00", "11:02", "12:00"];
        let marks = if is_english { [",IN", ",OUT"] } else { [";Entrada", ";Saída"] };
        let rows = times
            .iter()
            .zip(marks.iter().cycle())
            .map(|(time, mark)| format!("1{}{MONDAY} {time}{mark}\n", &mark[..1]));
        ponto.load("marks.csv", format!("{header}\n{}", rows.collect::<String>()));
        assert_eq!(ponto.day("1", MONDAY)["batidas"], json!(["09:00", "11:00", "11:02", "12:00"]), "{header}");
    }
}

#[test]
fn a_preview_says_in_words_when_a_punch_is_replaced() {
    let ponto = Ponto::with_rui(CLT);
    ponto.clock(&["2026-06-15 08:01 12:46 17:48", "2026-06-16 08:40 12:00 13:00 17:00"]);
    let added = ponto.approve(ponto.request("1", MONDAY, "--field volta_almoco --time 13:46"));
    assert_eq!(pick(&added["depois"], &["trabalhado_minutos", "batida_incompleta"]), json!([527, false]));
    assert!(!added.to_string().contains("replaces"));
    let id = ponto.request("1", "2026-06-16", "--field entrada --time 08:00").to_string();
    ponto.fails(&["adjustments", "approve", &id, "--reason", "ok"], "not_confirmed", "It replaces the punch at 08:40");
    assert_eq!(ponto.approve(id)["substitui"], "08:40");

    ponto.clock(&["2026-06-17 08:20 12:00 13:00"]);
    let odd = ponto.approve(ponto.request("1", "2026-06-17", "--field entrada --time 08:00"));
    assert_says(&odd["result"], "leaves the day suspeita");
}
