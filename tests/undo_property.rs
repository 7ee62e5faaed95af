//! A seeded property: whatever was loaded, undoing a load leaves what a store that never had it would hold.

use chrono::{NaiveDate, TimeDelta};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::harness::{CLT, DAYS_HEADER, Ponto};

/// The last two come only with later staff files.
const PEOPLE: u32 = 6;
const STAFF: &str = "id,nome,equipe,cracha,jornada\n1,P1,A,11,\n2,P2,A,12,\n3,P3,B,13,\n4,P4,B,14,noite\n";
const NIGHT: &str = "[schedules.noite]\ntimes = [\"22:00\", \"02:00\", \"03:00\", \"06:00\"]\n";

/// Across two ends of a month.
fn date(day: i64) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 5, 25).unwrap() + TimeDelta::days(day)
}

fn rows(header: &str, count: u32, mut row: impl FnMut() -> String) -> String {
    (0..count).fold(header.to_owned(), |file, _| file + &row() + "\n")
}

fn maybe(rng: &mut Rng, value: impl ToString) -> String {
    if rng.u8(..3) == 0 { value.to_string() } else { String::new() }
}

/// Some people's days in some stretch, with few enough times that files often repeat each other.
fn punches(rng: &mut Rng, header: &str, write: impl Fn(u32, NaiveDate, [String; 4]) -> String) -> String {
    let (first, mut file) = (rng.i64(0..35), header.to_owned());
    let people: Vec<u32> = (1..=PEOPLE).filter(|_| rng.bool()).collect();
    for (day, who) in (first..first + rng.i64(1..12)).flat_map(|day| people.iter().map(move |who| (day, *who))) {
        let hours = if rng.u8(..8) == 0 { [1, 2, 3, 6] } else { [8, 12, 13, 17] };
        // Each person has minutes of their own, so that no file passes for a mended copy of another.
        let times = hours.map(|hour| format!("{hour:02}:{:02}", who + 20 * u32::from(rng.u8(..4) == 0)));
        file.extend((rng.u8(..6) > 0).then(|| write(who, date(day), times)));
    }
    file + &write(1, date(first), ["08:01", "12:01", "13:01", "17:01"].map(str::to_owned))
}

pub(crate) fn file(rng: &mut Rng) -> String {
    let (mut own, count) = (rng.fork(), rng.u32(1..4));
    let mut who_and_when = || (own.u32(1..=PEOPLE), date(own.i64(0..9) * 5));
    match rng.u8(..14) {
        0 | 1 => rows("id,nome,equipe,cracha,jornada,vigencia\n", count, || {
            let ((id, since), team) = (who_and_when(), rng.choice(["A", "B", "C"]).unwrap());
            format!(
                "{id},P{id},{team},{},{},{}",
                10 + if rng.bool() { id } else { rng.u32(1..=PEOPLE) },
                maybe(rng, "noite"),
                maybe(rng, since)
            )
        }),
        2 => rows("id,nome,equipe,admissao,demissao\n", count, || {
            let (id, day) = who_and_when();
            format!("{id},P{id},A,{},{}", maybe(rng, day), maybe(rng, day + TimeDelta::days(12)))
        }),
        3 => rows("colaborador_id,tipo,inicio,fim\n", count, || {
            let ((id, first), kind) = (who_and_when(), rng.choice(["ferias", "atestado", "folga_banco"]).unwrap());
            format!("{id},{kind},{first},{}", first + TimeDelta::days(rng.i64(0..6)))
        }),
        4 => rows("colaborador_id,data,saldo_minutos\n", count, || {
            let (id, day) = who_and_when();
            format!("{id},{day},{}", rng.i32(-3..9) * 60)
        }),
        5 => rows("colaborador_id,data,dias_ferias\n", count, || {
            let (id, day) = who_and_when();
            format!("{id},{day},{}", rng.u8(..30))
        }),
        6 => rows("id,origem,destino,valor\n", count, || format!("{},Recife,Natal,{}", rng.u8(..3), rng.u32(100..900))),
        7 => rows("id,colaborador_id,data,campo,valor_proposto,status\n", count, || {
            let id = rng.u32(1..=PEOPLE);
            format!("{id},{id},{},saida,18:{:02},{}", date(id.into()), rng.u8(..60), maybe(rng, "aprovado"))
        }),
        8 | 9 => punches(rng, DAYS_HEADER, |who, date, times| format!("{who},{date},{}\n", times.join(","))),
        10 | 11 => punches(rng, "", |who, date, times| {
            times.map(|time| format!("{}\t{date} {time}:00\t1\t0\n", 10 + who)).concat()
        }),
        12 => punches(rng, "", |who, date, times| {
            times
                .map(|time| format!("0000000013{}{}{:012}\n", date.format("%d%m%Y"), time.replace(':', ""), 10 + who))
                .concat()
        }),
        _ => punches(rng, "Employee,Check In,Check Out\n", |who, date, [a, b, c, d]| {
            format!("P{who},{date} {a},{date} {b}\nP{who},{date} {c},{date} {d}\n")
        }),
    }
}

pub(crate) fn company(seed: u64) -> Ponto {
    let mut ponto = Ponto::new();
    ponto.environment.extend([("PONTO_TODAY", "2026-07-20".to_owned()), ("PONTO_WAREHOUSE", "off".to_owned())]);
    ponto
        .write("data/ponto.toml", format!("{CLT}bank_months = 1\nbank_absences = {}\n{NIGHT}", seed.is_multiple_of(2)));
    ponto.load("staff.csv", STAFF);
    ponto
}

/// Each load is a folder of files.
pub(crate) fn load(ponto: &Ponto, number: usize, files: &[String]) -> Value {
    files.iter().enumerate().for_each(|(place, file)| ponto.write(&format!("{number}/{number}-{place}.txt"), file));
    ponto.ok(&["etl", &number.to_string()])
}

fn outcome(ponto: &Ponto) -> Value {
    let export = |month: &str| {
        let is_written = ponto.run(&["month", "export", month, "--out", "month.csv"]).status.success();
        is_written.then(|| ["month.csv", "month-dias.csv", "month-equipes.csv"].map(|name| ponto.read(name)))
    };
    let mut server = ponto.serve(&[]);
    let balances: Vec<Value> = (1..=PEOPLE)
        .map(|id| server.call("consultar_saldos", json!({ "nome_colaborador": format!("P{id}") })))
        .collect();
    let table = |sql: &str| ponto.sqlite().query_one(sql, [], |row| row.get::<_, Option<String>>(0)).unwrap();
    json!({
        "exports": (["2026-05", "2026-06", "2026-07"].map(export)),
        "aggregates": table("SELECT revision FROM store"),
        "fares": table("SELECT group_concat(id || ':' || cents ORDER BY id) FROM fares"),
        "balances": without_hints(&balances),
        "requests": server.call("listar_ajustes_pendentes", json!({})),
        "badges": ponto.ok(&["badges", "list"]),
    })
}

/// An unknown person's near spellings come in the order in which people were first seen.
fn without_hints(answers: &[Value]) -> Value {
    answers
        .iter()
        .map(|answer| if answer["error"].is_null() { answer.clone() } else { answer["error"]["code"].clone() })
        .collect()
}

#[test]
fn undoing_any_loads_gives_the_store_that_never_had_them() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(12, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let (mut rng, ponto, mut standing) =
            (Rng::with_seed(seed), company(seed), Vec::<(usize, Vec<String>, Value)>::new());
        for number in 0..14 {
            // The blank lines make each load's first file a new one. The rest may have come before.
            let mut files = vec![file(&mut rng) + &"\n".repeat(number)];
            files.extend(rng.bool().then(|| file(&mut rng)));
            files.extend(rng.choice(&standing).filter(|_| rng.u8(..4) == 0).map(|(_, files, _)| files[0].clone()));
            let summary = load(&ponto, number, &files);
            standing.push((number, files, summary));
            if number == 13 || rng.u8(..3) == 0 {
                ponto.undo(&standing.remove(rng.usize(..standing.len())).2);
            }
        }
        let never_had = company(seed);
        standing.iter().for_each(|(number, files, _)| drop(load(&never_had, *number, files)));
        let (undone, expected) = (outcome(&ponto), outcome(&never_had));
        for (what, expected) in expected.as_object().unwrap() {
            assert_eq!(undone[what], *expected, "{what} of seed {seed}");
        }

        // Each change measured only what it could reach. Under other settings and back, all is measured again.
        let settings = ponto.read("data/ponto.toml");
        ponto.write("data/ponto.toml", settings.replace("bank_months = 1", "bank_months = 0"));
        ponto.ok(&["people"]);
        ponto.write("data/ponto.toml", settings);
        assert_eq!(outcome(&ponto), undone, "seed {seed}");
    }
}
