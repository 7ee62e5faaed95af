//! The inspector's file.

use crc::{CRC_16_KERMIT, Crc};
use serde_json::json;

use super::{SETTINGS, company, latin, refuses, run, work_june};
use crate::harness::{CLT, Ponto, assert_says};

/// Of Portaria 671, with Ana's punches at these times of 12 June.
fn afd(times: &[&str]) -> String {
    let sealed = |line: String| format!("{line}{:04X}\r\n", Crc::<u16>::new(&CRC_16_KERMIT).checksum(line.as_bytes()));
    let employer = format!("111222333000181{:14}{:150}", "", "Acme Ltda.");
    let header =
        format!("0000000001{employer}000040000100001232026-06-112026-06-142026-06-15T08:00:00-0300003{:45}", "1");
    let punches =
        times.iter().zip(1..).map(|(time, number)| sealed(format!("{number:09}32026-06-12T{time}-0300012345678909")));
    [sealed(header)].into_iter().chain(punches).collect()
}

/// Without the moment of writing, and the signature's line.
fn records(ponto: &Ponto, name: &str) -> Vec<String> {
    let text = latin(ponto, &format!("data/exports/{name}.txt"));
    let text = text.strip_suffix(&format!("\r\n{:100}\r\n", "ASSINATURA_DIGITAL_EM_ARQUIVO_P7S")).unwrap();
    let moment = regex::Regex::new(r"\|20\d\d-\d\d-\d\dT\d\d:\d\d:00-0[34]00\|002").unwrap();
    moment.replace(text, "|NOW|002").split("\r\n").map(str::to_owned).collect()
}

#[test]
fn a_repeat_an_added_punch_an_absence_the_bank_and_a_rest_day() {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", SETTINGS);
    ponto.load("staff.csv", "id,nome,cpf\n1,Ana Souza,123.456.789-09\n");
    ponto.write("afd.txt", afd(&["08:00:00", "08:00:40", "12:00:00", "17:30:00"]));
    run(&ponto, "etl afd.txt --covers 2026-06-11..2026-06-14");
    refuses(&ponto, "month aej 2026-06", "check_failed", "Ana Souza (id 1) has a punch with no pair on 06-12");
    let request = ["adjustments", "request", "1", "--date", "2026-06-12", "--field", "volta_almoco", "--time", "13:00"];
    ponto.approve(&ponto.ok(&[&request[..], &["--reason", "Esqueceu de| bater", "--yes"]].concat())["ajuste_id"]);
    let expected = [
        "01|1|11222333000181|||Acme Ltda.|2026-06-11|2026-06-14|NOW|002",
        "02|1|1|00004000010000123",
        "03|1|12345678909|Ana Souza",
        "04|padrao|480|0800|1200|1300|1700",
        "05|1|2026-06-12T08:00:00-0300|1|E|1|O|padrao|",
        "05|1|2026-06-12T08:00:00-0300|1|D|1|O||Batida repetida",
        "05|1|2026-06-12T12:00:00-0300|1|S|1|O||",
        "05|1|2026-06-12T13:00:00-0300||E|2|I||Esqueceu de bater",
        "05|1|2026-06-12T17:30:00-0300|1|S|2|O||",
        "07|1|2|2026-06-11||",
        "07|1|3|2026-06-12|30|1",
        "07|1|1|2026-06-14||",
        "08|Ponto|0.1.0|1|11222333000181|Acme Ltda.|ti@example.com",
        "99|1|1|1|1|5|0|3|1",
    ];
    assert_says(&run(&ponto, "month aej 2026-06")["result"], "It is only of 2026-06-11 to 2026-06-14");
    assert_eq!(records(&ponto, "aej-2026-06"), expected);

    // A closed month says the same, whatever its schedule has become.
    run(&ponto, "month close 2026-06 --yes");
    ponto.write("data/ponto.toml", format!("{SETTINGS}[schedules.padrao]\ntimes = [\"09:00\", \"15:00\"]\n"));
    run(&ponto, "month aej 2026-06");
    assert_eq!(records(&ponto, "aej-2026-06"), expected);
}

#[test]
fn a_night_has_its_pairs_past_midnight_its_preassigned_break_and_its_sites_clock() {
    let ponto =
        company("[schedules.noite]\ntimes = [\"22:00\", \"02:00\", \"03:00\", \"06:00\"]\nbreak_punched = false\n");
    ponto.load("night.csv", "id,nome,jornada\n7,Conceição | Łima,noite\n");
    ponto.load("days.csv", "colaborador_id,data,entrada,saida\n7,2026-06-30,21:58,06:40\n");
    ponto.approve(ponto.request("7", "2026-06-30", "--field saida --time 06:00"));
    run(&ponto, "month aej 2026-06 --site manaus");
    assert_eq!(
        records(&ponto, "aej-2026-06-manaus")[..8],
        [
            "01|1|11222333000262|||Acme Ltda.|2026-06-30|2026-06-30|NOW|002",
            "03|1|52998224725|Conceição  Lima",
            "04|noite|480|2200|0200|0300|0600",
            "05|1|2026-06-30T21:58:00-0400||E|1|T|noite|",
            "05|1|2026-07-01T02:00:00-0400||S|1|P||",
            "05|1|2026-07-01T03:00:00-0400||E|2|P||",
            "05|1|2026-07-01T06:00:00-0400||S|2|I||Esqueci",
            "05|1|2026-07-01T06:40:00-0400||D|2|T||Esqueci",
        ]
    );
}

#[test]
fn a_break_of_unknown_time_passes_for_no_punch_of_a_clock() {
    let ponto = company("");
    ponto.load("kimai.csv", "Date,From,To,Duration,Name\n2026-06-15,08:00,17:00,8:00,Ana Souza\n");
    run(&ponto, "month aej 2026-06");
    assert_eq!(
        records(&ponto, "aej-2026-06-matriz")[4],
        "05|1|2026-06-15T12:00:00-0300||S|1|T||Intervalo informado só pela duração"
    );
}

#[test]
fn each_site_has_a_file_with_the_days_that_were_worked_there() {
    let ponto = company("");
    work_june(&ponto, "");
    ponto.mend("people set 8 estabelecimento=matriz --from 2026-06-29");
    refuses(&ponto, "month aej 2026-06 --out one.txt", "invalid_argument", "There are 2 establishments");
    assert_eq!(run(&ponto, "month aej 2026-06")["notices"], json!([]));
    let trailers = || ["aej-2026-06-manaus", "aej-2026-06-matriz"].map(|name| records(&ponto, name).pop().unwrap());
    assert_eq!(trailers(), ["99|1|0|2|1|168|0|8|1", "99|1|0|2|1|96|0|4|1"]);
    let all = trailers();
    run(&ponto, "month aej 2026-06 --site manaus");
    assert_eq!(trailers(), all);
}

#[test]
fn all_that_must_be_mended_is_listed_and_nothing_is_written() {
    let ponto = Ponto::loaded();
    ponto.write("data/ponto.toml", CLT);
    let listed =
        refuses(&ponto, "month aej 2026-06", "check_failed", "[company] in ponto.toml needs a name and a cnpj");
    for says in [
        "João Alves (id 2) has no CPF",
        "Íris Nunes (id 4) has a punch with no pair on 06-12",
        "(id 3) has a punch with no pair",
    ] {
        assert_says(&listed["result"], says);
    }
    refuses(&ponto, "--as 2 month aej 2026-06", "forbidden", "");
    assert!(!ponto.path("data/exports").exists());
}
