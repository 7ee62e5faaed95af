//! AFD, in its three layouts and as real clocks write it. Rui's CPF is 123.456.789-09, and his PIS 123.45678.90-0.

use crc::{CRC_16_KERMIT, Crc};
use serde_json::{Value, json};

use crate::harness::{Ponto, assert_says, column, pick};

const KERMIT_671: &str = "00000000132026-06-01T08:02:00-0300012345678909CDBA";
const MODBUS_671: &str = "00000000132026-06-01T08:02:00-0300012345678909A3D8";

/// With its checksum, over the ISO-8859-1 that a clock writes.
pub(crate) fn checked(record: &str) -> String {
    format!("{record}{:04X}", Crc::<u16>::new(&CRC_16_KERMIT).checksum(&latin(record)))
}

fn latin(text: &str) -> Vec<u8> {
    text.chars().map(|c| u8::try_from(c).unwrap()).collect()
}

fn punch(time: &str, who: &str) -> String {
    checked(&format!("00000000932026-06-01T{time}{who}"))
}

/// Read, loaded, set aside and other.
fn accounts(summary: &Value) -> Value {
    pick(summary, &["read", "loaded", "set_aside", "not_punches"])
}

#[test]
fn each_vector_loads_with_its_checksum_checked() {
    let type_7 = "\
        00000000172026-06-01T08:02:00-03000123456789092026-06-01T08:02:00-0300010844158632b916b3225d33e1d68357c82cc9f55c2be79fd2c2dad9ba272b682d0\r\n\
        00000000272026-06-01T12:00:00-03000123456789092026-06-01T12:00:00-0300010055a02a8e502c558604cdb69b5ff803ca2049967da8a58e8c53cd739dc7d594e";
    for (file, punches) in [
        (KERMIT_671, json!(["08:02"])),
        (MODBUS_671, json!(["08:02"])),
        (&KERMIT_671.replace("CDBA", "cdba"), json!(["08:02"])),
        ("0000000013010620260802012345678900F6BA", json!(["08:02"])),
        ("00000000130106202608020123456789004D98", json!(["08:02"])),
        ("0000000013010620260802012345678900", json!(["08:02"])),
        (type_7, json!(["08:02", "12:00"])),
    ] {
        let ponto = Ponto::with_rui("");
        let summary = ponto.load("clock", format!("{file}\r\n"));
        assert_eq!((&summary["notices"], &summary["files"][0]["kind"]), (&json!([]), &json!("afd")), "{file}");
        assert_eq!(ponto.day("1", "2026-06-01")["batidas"], punches, "{file}");
    }
}

#[test]
fn a_line_that_fails_its_files_checksum_is_set_aside_and_a_file_that_fits_neither_loads_with_a_warning() {
    let ponto = Ponto::with_rui("");
    let good = ["12:00", "13:00"].map(|time| punch(&format!("{time}:00-0300"), "012345678909")).join("\n");
    let summary = ponto.load(
        "a.txt",
        format!("{good}\n{}\n{MODBUS_671}\n{}", KERMIT_671.replace("08:02", "07:02"), &KERMIT_671[..40]),
    );
    assert_eq!(accounts(&summary), json!([5, 2, 3, 0]));
    assert_says(&summary["result"], "a.txt, line 3: Its checksum is wrong");
    assert_says(&summary["result"], "a.txt, line 5: A punch has 34, 38, 50 or 137 characters, and this has 40");

    assert_says(
        &ponto.load("b.txt", KERMIT_671.replace("CDBA", "0000"))["result"],
        "Punches that were not checked: 1.",
    );
    assert_eq!(ponto.day("1", "2026-06-01")["batidas"], json!(["08:02", "12:00", "13:00"]));
}

#[test]
fn every_line_of_a_whole_file_is_accounted_for_however_it_was_saved() {
    let employer = format!("112ABC34501DE35{:14}{:150}", "", "Pão de Açúcar & \"Irmãos\", S.A.");
    let lines = [
        checked(&format!(
            "0000000001{employer}{:017}2026-06-012026-06-302026-07-01T08:00:00-03000041{:014}{:30}",
            4, 0, ""
        )),
        "00000000122026-05-31T10:00:00-030012345678909   112ABC34501DE35  Pão".to_owned(),
        checked(&format!("00000000252026-05-31T10:05:00-0300I012345678909{:52}{:4}12345678909", "João", "")),
        checked("00000000342026-05-31T10:06:00-03002026-05-31T10:07:00-030012345678909"),
        "00000000462026-05-31T10:08:00-030002".to_owned(),
        punch("12:00:00-0300", "12345678909 "),
        KERMIT_671.to_owned(),
        format!("999999999{:09}{:09}{:09}{:09}{:09}{:09}9", 1, 2, 1, 1, 1, 0),
        format!("{:100}", "ASSINATURA_DIGITAL_EM_ARQUIVO_P7S"),
    ];
    let file = lines.join("\r\n") + "\r\n";
    for saved in [
        latin(&file),
        file.clone().into_bytes(),
        format!("\u{feff}{}", file.replace("\r\n", "\n")).into_bytes(),
        format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        latin(&file.replace("ASSINATURA_DIGITAL_EM_ARQUIVO_P7S", "MIIGZQYJKoZIhvcNAQcCoIIG+/==")),
    ] {
        let ponto = Ponto::with_rui("");
        ponto.write("in/AFD00004000070004403", saved);
        ponto.write("in/AFD00004000070004403.p7s", [0x30, 0x82, 0, 1]);
        let summary = ponto.ok(&["etl", "--strict", "in"]);
        assert_eq!((accounts(&summary), summary["notices"].as_array().unwrap().len()), (json!([9, 2, 0, 7]), 1));
        assert_eq!(ponto.day("1", "2026-06-01")["batidas"], json!(["08:02", "12:00"]));
        assert_eq!(pick(&ponto.ok(&["etl", "in"]), &["read", "unchanged", "not_punches"]), json!([9, 2, 7]));
    }
    let ponto = Ponto::with_rui("");
    assert_says(&ponto.load("cut.txt", lines[..6].join("\n"))["result"], "a header but no trailer");
    assert_says(&ponto.load("less.txt", file.replace(KERMIT_671, ""))["result"], "counts 2 punches, and it has 1");
}

#[test]
fn the_field_may_hold_a_pis_a_cpf_in_any_of_its_forms_or_a_badge() {
    let ponto = Ponto::with_rui("");
    // A spreadsheet has dropped the zeros of Eva's CPF.
    ponto.load("eva.csv", "id,nome,equipe,cpf\n2,Eva,A,11144477\n");
    let fields = [
        "012345678900",
        "912345678909",
        "812345678904",
        "000000000077",
        "900011144477",
        "800011144472",
        "000000000001",
    ];
    let lines: String =
        fields.iter().zip(10..).map(|(who, hour)| format!("000000001301062026{hour}00{who}\n")).collect();
    let summary = ponto.load("old.txt", lines);
    assert_eq!(ponto.day("1", "2026-06-01")["batidas"], json!(["10:00", "11:00", "12:00", "13:00"]));
    assert_eq!(ponto.day("2", "2026-06-01")["batidas"], json!(["14:00", "15:00"]));
    // A number on a clock is never taken for an id.
    assert_eq!(column(&summary["crachas_desconhecidos"], "cracha"), json!(["000000000001"]));
}

#[test]
fn a_punch_with_another_offset_is_the_same_instant_on_the_persons_own_clock() {
    let file = [KERMIT_671.to_owned(), punch("11:02:00+0000", "012345678909"), punch("11:00:00-0400", "012345678909")]
        .join("\n");
    let ponto = Ponto::with_rui("");
    ponto.write("clock.txt", file);
    ponto.fails(&["etl", "clock.txt"], "invalid_file", "Set timezone under [company]");
    let config = "[company]\ntimezone = \"America/Sao_Paulo\"\n";
    ponto.write("data/ponto.toml", config);
    ponto.ok(&["etl", "clock.txt"]);
    assert_eq!(ponto.day("1", "2026-06-01")["batidas_originais"], json!(["08:02", "12:00"]));
    ponto.write(
        "data/ponto.toml",
        format!("{config}[schedules.padrao]\ntimes = [\"07:00\", \"11:00\"]\ntimezone = \"America/Manaus\"\n"),
    );
    assert_eq!(ponto.day("1", "2026-06-01")["batidas"], json!(["07:02", "11:00"]));
}

#[test]
fn the_synthetic_company_has_the_same_people_on_its_clock_and_a_night_team() {
    let (rows, clock, options) = (Ponto::new(), Ponto::new(), ["--employees", "20"]);
    rows.ok(&[&["etl"][..], &options].concat());
    clock.ok(&[&["seed", "--out", "raw"][..], &options].concat());
    clock.ok(&[&["seed", "--out", "raw", "--format", "afd"][..], &options].concat());
    assert_eq!(
        pick(&clock.ok(&["etl", "--strict", "raw"]), &["not_punches", "notices"]),
        json!([2, ["Policies added: 10. Ask one with `ponto policy search`."]])
    );
    let file = clock.read("raw/afd.txt");
    assert_eq!(
        [file.lines().next(), file.lines().nth(1), file.lines().last()].map(|line| line.unwrap().len()),
        [302, 50, 64]
    );

    let teams = |ponto: &Ponto| ponto.aggregates().as_array().unwrap().len();
    assert_eq!([teams(&rows), teams(&clock)], [9, 12]);
    // Person 7 only lunches at other hours and taps twice, and neither moves a figure.
    let quarter = |ponto: &Ponto| ponto.ok(&["punches", "7", "--from", "2026-05-01", "--to", "2026-07-31"]);
    let figures = ["atraso_minutos", "hora_extra_minutos", "faltas", "batidas_incompletas"];
    assert_eq!(pick(&quarter(&clock)["totais"], &figures), pick(&quarter(&rows)["totais"], &figures));
    assert_ne!(column(&quarter(&clock)["dias"], "batidas"), column(&quarter(&rows)["dias"], "batidas"));
    let totals = clock.ok(&["punches", "9000001", "--from", "2026-07-01", "--to", "2026-08-31"])["totais"].take();
    assert_eq!(totals["previsto_minutos"], 16 * 660);
    // The last night's exits are on 1 August, and show nobody to be absent on it.
    assert_eq!(clock.day("9000002", "2026-08-01")["situacao"], "sem_dados");
}
