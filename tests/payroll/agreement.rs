//! Whatever a company's rules and punches are, all that Ponto hands over agrees. `FUZZ_ROUNDS=100` tries more companies.

use std::collections::BTreeMap;

use chrono::{Days, NaiveDate, NaiveDateTime};
use fastrand::Rng;
use serde_json::Value;

use super::{latin, run};
use crate::{export::csv, harness::Ponto};

const PEOPLE: u64 = 12;
/// Each with its keys, and the hours at which it starts, takes its break and ends.
const SCHEDULES: [(&str, &str, [i64; 3]); 7] = [
    ("dia", "", [8, 12, 17]),
    ("tarde", "", [14, 18, 23]),
    ("noite", "", [22, 26, 31]),
    ("direto", "break_punched = false", [19, 23, 28]),
    ("livre", "flexible = true", [9, 12, 18]),
    ("semana", "flexible = \"week\"", [9, 12, 18]),
    ("plantao", "cycle = { on = 1, off = 1, from = 2026-06-01 }", [19, 24, 31]),
];

type Row = BTreeMap<String, String>;

struct Company {
    /// Both stores get these.
    files: Vec<(&'static str, String)>,
    punches: String,
}

fn settings(rng: &mut Rng) -> String {
    let mut text =
        "[company]\nname = \"Acme\"\ncnpj = \"11222333000181\"\ntimezone = \"America/Sao_Paulo\"\nrules = \"clt\"\n\
        holidays = [2026-06-04]\nspecial_days = [{ date = 2026-06-05, schedule = \"folga\" }]\n\
        [sites.a]\n[sites.b]\ntimezone = \"America/Manaus\"\nstate = \"RO\"\n"
            .to_owned();
    for name in ["x", "y", "z"] {
        let bank =
            rng.choice(["bank_months = 0", "bank_cap = 300", "bank_absences = true", "bank_months = 1"]).unwrap();
        let (up_to, reduces) = (rng.u32(1..150), rng.u8(..4) > 0);
        text += &format!("[agreements.{name}]\n{bank}\nreduced_night_hour = {reduces}\n");
        text += &format!("overtime_bands = [{{ up_to = {up_to}, rate = 50 }}, {{ rate = 75 }}]\n");
    }
    for (name, keys, [start, meal, end]) in SCHEDULES {
        text += &format!(
            "[schedules.{name}]\n{keys}\ntimes = {:?}\n",
            [start, meal, meal + 1, end].map(|it| format!("{:02}:00", it % 24))
        );
    }
    text
}

fn company(rng: &mut Rng) -> Company {
    let june = |day: u64| NaiveDate::from_ymd_opt(2026, 5, 31).unwrap() + Days::new(day);
    let [mut staff, mut roster, mut leave, mut bank, mut punches] = [
        "id,nome,equipe,cpf,jornada,estabelecimento,acordo,demissao\n",
        "colaborador_id,data,jornada\n",
        "colaborador_id,tipo,inicio,fim\n",
        "colaborador_id,data,saldo_minutos,vencimento\n",
        "colaborador_id,timestamp\n",
    ]
    .map(str::to_owned);
    for id in 1..=PEOPLE {
        let (name, _, [start, meal, end]) = SCHEDULES[id as usize % SCHEDULES.len()];
        let (last, site, agreement) =
            (if id == 1 { rng.u64(8..25) } else { 30 }, ["a", "b"][rng.usize(..2)], rng.char('x'..='z'));
        let left = if last < 30 { june(last).to_string() } else { String::new() };
        staff += &format!(
            "{id},Pessoa {},E{},{id:011},{name},{site},{agreement},{left}\n",
            char::from(64 + id as u8),
            id % 3
        );
        bank += &format!("{id},2026-06-01,{},{}\n", rng.u32(..200), june(rng.u64(2..60)));
        let (kind, from) = (rng.choice(["ferias", "atestado", "folga_banco", "inss"]).unwrap(), rng.u64(1..30));
        leave += &format!("{id},{kind},{},{}\n", june(from), june(from + rng.u64(..3)));
        for day in 1..=last {
            if rng.u8(..8) == 0 {
                roster += &format!("{id},{},{}\n", june(day), rng.choice([name, "folga"]).unwrap());
            }
            let is_usual = if name == "plantao" { day % 2 == 1 } else { (day - 1) % 7 < 5 };
            if rng.u8(..10) >= if is_usual { 9 } else { 2 } {
                continue;
            }
            let spread = rng.choice([3, 20, 100]).unwrap();
            let (lunch, mut off) = (rng.i64(-20..20), |hour: i64| hour * 60 + rng.i64(-spread..=spread));
            let mut minutes = vec![off(start), off(end)];
            minutes.extend(
                [meal * 60 + lunch, meal * 60 + lunch + rng.i64(25..80)].into_iter().filter(|_| name != "direto"),
            );
            minutes.extend((rng.u8(..10) == 0).then_some(minutes[0] + 1));
            for minute in minutes {
                punches += &format!("{id},{}\n", NaiveDateTime::from(june(day)) + chrono::TimeDelta::minutes(minute));
            }
        }
    }
    let files = [
        ("data/ponto.toml", settings(rng)),
        ("in/staff.csv", staff),
        ("in/roster.csv", roster),
        ("in/leave.csv", leave),
        ("in/bank.csv", bank),
    ];
    Company { files: files.into(), punches }
}

fn store(company: &Company) -> Ponto {
    let ponto = Ponto::new();
    company.files.iter().for_each(|(name, text)| ponto.write(name, text));
    run(&ponto, "etl --strict in");
    ponto
}

/// People, days and events.
fn tables(ponto: &Ponto) -> [Vec<Row>; 3] {
    run(ponto, "month export 2026-06 --out out/m.csv");
    ["", "-dias", "-eventos"].map(|ending| csv(ponto, &format!("out/m{ending}.csv")))
}

fn number(row: &Row, column: &str) -> i64 {
    if row[column].is_empty() { 0 } else { row[column].parse().unwrap() }
}

fn every_minute_is_in_one_event_or_in_the_bank(person: &Row, days: &[&Row], events: &[&Row]) {
    let event = |start: &str| -> i64 {
        events.iter().filter(|it| it["evento"].starts_with(start)).map(|it| number(it, "quantidade")).sum()
    };
    let figure = |name: &str| number(person, &format!("{name}_minutos"));
    let absences = days.iter().filter(|day| day["situacao"] == "falta" && event("falta") > 0);
    let (count, absent) = absences.fold((0, 0), |(count, sum), day| (count + 1, sum + number(day, "devido_minutos")));
    assert_eq!(event("falta"), count);
    // A leaver's balance is a debit too, and is among what is to pay.
    let paid_out = figure("banco_debito") - (figure("devido") - absent - event("horas_devidas"));
    assert!(paid_out == 0 || (paid_out > 0 && person["colaborador_id"] == "1"), "{paid_out}");
    assert_eq!(
        figure("hora_extra"),
        event("hora_extra") + figure("banco_credito") + figure("banco_a_pagar") - paid_out
    );
    assert_eq!(event("banco_pago"), figure("banco_a_pagar") + figure("banco_vencido"));
    assert_eq!(event("hora_extra_100") + event("hora_extra_noturna_100"), figure("hora_extra_feriado"));
    assert_eq!(
        [event("intervalo"), event("interjornada")],
        [figure("intervalo_faltante"), figure("descanso_faltante")]
    );
    // Each day's night overtime is rounded, and a tolerated day counts the schedule's night.
    let night = event("adicional_noturno") + event("hora_extra_noturna") - figure("noturno_reduzido");
    assert!(night.abs() <= number(person, "dias_trabalhados"), "{night}");
}

fn the_espelho_agrees(person: &Row, espelho: &str) {
    let page = espelho.split("<article>").find(|page| page.contains(&person["nome"])).unwrap();
    let cells = page.split("<tfoot>").nth(1).unwrap().split("\"number\">").skip(1).take(6);
    let minutes =
        |cell: &str| cell.split(['<', ':']).take(2).fold(0, |sum, part| sum * 60 + part.parse::<i64>().unwrap());
    let columns = ["previsto", "trabalhado", "atraso", "devido", "hora_extra", "noturno"];
    assert_eq!(Vec::from_iter(cells.map(minutes)), columns.map(|name| number(person, &format!("{name}_minutos"))));
}

fn the_aej_agrees(person: &Row, aej: &str) {
    let records: Vec<Vec<&str>> = aej.lines().map(|line| line.split('|').collect()).collect();
    let id = records.iter().find(|it| it[0] == "03" && it[3] == person["nome"]).unwrap()[1];
    let (mut worked, mut absences, mut bank) = (0, 0, 0);
    for record in records.iter().filter(|it| it.get(1) == Some(&id)) {
        let minute = |moment| chrono::DateTime::parse_from_str(moment, "%FT%T%z").unwrap().timestamp() / 60;
        match record[..] {
            ["05", _, moment, _, "E", ..] => worked -= minute(moment),
            ["05", _, moment, _, "S", ..] => worked += minute(moment),
            ["07", _, "2", ..] => absences += 1,
            ["07", _, "3", _, minutes, way] => {
                bank += minutes.parse::<i64>().unwrap() * if way == "1" { 1 } else { -1 }
            }
            _ => {}
        }
    }
    let moved = number(person, "banco_saldo_final_minutos") - number(person, "banco_abertura_minutos");
    assert_eq!([worked, absences, bank], [number(person, "trabalhado_minutos"), number(person, "faltas"), moved]);
}

fn check(seed: u64) {
    let company = company(&mut Rng::with_seed(seed));
    let ponto = store(&company);
    ponto.write("punches.csv", &company.punches);
    run(&ponto, "etl --strict punches.csv --covers 2026-06-01..2026-06-30");
    let open @ [people, days, events] = &tables(&ponto);
    run(&ponto, "timesheet --month 2026-06 --out out/espelho.html");
    run(&ponto, "month aej 2026-06 --out aej");
    assert_eq!(people.len(), PEOPLE as usize);
    for person in people {
        println!("seed {seed}, {person:?}");
        let [days, events] =
            [days, events].map(|rows| Vec::from_iter(rows.iter().filter(|it| it["nome"] == person["nome"])));
        every_minute_is_in_one_event_or_in_the_bank(person, &days, &events);
        the_espelho_agrees(person, &ponto.read("out/espelho.html"));
        the_aej_agrees(person, &latin(&ponto, &format!("aej/aej-2026-06-{}.txt", person["estabelecimento"])));
    }
    for team in ponto.aggregates().as_array().unwrap().iter().filter(|row| row[1] == "2026-06") {
        let sum = |column| people.iter().filter(|it| team[0] == it["equipe"]).map(|it| number(it, column)).sum::<i64>();
        let sums = ["atraso_minutos", "hora_extra_minutos", "batidas_incompletas"].map(sum).map(Value::from);
        assert_eq!(team.as_array().unwrap()[2..5], sums);
    }

    // Its AEJ, in a store that has nothing else of the month, gives the same days; and closing changes none.
    let other = store(&company);
    other.ok(&["etl", "--strict", ponto.path("aej").to_str().unwrap()]);
    run(&ponto, "month close 2026-06 --yes");
    for (found, changed) in [(tables(&other), "batidas_originais"), (tables(&ponto), "fechado")] {
        for (found, expected) in found.iter().zip(open).rev() {
            let bare = |row: &Row| Row::from_iter(row.clone().into_iter().filter(|(column, _)| column != changed));
            found
                .iter()
                .zip(expected)
                .for_each(|(found, expected)| assert_eq!(bare(found), bare(expected), "seed {seed}"));
            assert_eq!(found.len(), expected.len());
        }
    }
}

#[test]
fn the_events_the_workbook_the_espelho_the_aej_and_the_warehouse_agree() {
    (0..std::env::var("FUZZ_ROUNDS").map_or(6, |seeds| seeds.parse().unwrap())).for_each(check);
}
