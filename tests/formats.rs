//! Seeded properties: a punch means the same in every format, in any order, any number of times, and counts once.

use std::collections::BTreeSet;

use chrono::{NaiveDate, NaiveDateTime, TimeDelta};
use fastrand::Rng;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::{Value, json};

use crate::{
    afd::checked,
    harness::{CLT, DAYS_HEADER, Ponto, pick},
};

const STAFF: &str = "id,nome,equipe,jornada,cracha,cpf,email\n1,João Sá,A,,71,111.444.777-35,p1@example.com\n2,Eva Luz,B,noite,72,1234567890,p2@example.com\n";
const NIGHT: &str = "[schedules.noite]\ncycle = { on = 2, off = 1, from = 2026-06-01 }\ntimes = [\"19:00\", \"00:00\", \"01:00\", \"07:00\"]\n";
const NAMES: [&str; 2] = ["João Sá", "Eva Luz"];
const CPFS: [&str; 2] = ["11144477735", "01234567890"];

/// A person's place in the staff, and a moment.
type Punch = (usize, NaiveDateTime);

fn company() -> Ponto {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", format!("{CLT}timezone = \"America/Sao_Paulo\"\n{NIGHT}"));
    ponto.write("raw/staff.csv", STAFF);
    ponto
}

fn start() -> NaiveDateTime {
    NaiveDate::from_ymd_opt(2026, 6, 26).unwrap().into()
}

/// Ten days across a month's end, of four punches each, days off among them.
fn shifts(rng: &mut Rng) -> Vec<[Punch; 4]> {
    let days = (0..10).flat_map(|day| [(0, day, [8, 12, 13, 17]), (1, day, [19, 24, 25, 31])]);
    let punch = |rng: &mut Rng, day, hour: i64| {
        start() + TimeDelta::days(day) + TimeDelta::minutes(hour * 60 + rng.i64(-25..25))
    };
    days.map(|(who, day, hours)| hours.map(|hour| (who, punch(rng, day, hour)))).collect()
}

/// Every figure of every day, and the monthly ones.
fn outcome(ponto: &Ponto) -> Value {
    json!([
        ponto.days("1", "2026-06-20", "2026-07-12"),
        ponto.days("2", "2026-06-20", "2026-07-12"),
        ponto.aggregates()
    ])
}

fn lines<T>(header: &str, items: impl IntoIterator<Item = T>, line: impl Fn(T) -> String) -> String {
    items.into_iter().fold(header.to_owned(), |file, item| file + &line(item) + "\n")
}

fn clock_files(punches: &[Punch]) -> [String; 6] {
    let each = |header, line: fn(usize, NaiveDateTime) -> String| lines(header, punches, |(who, at)| line(*who, *at));
    [
        each("", |who, at| format!("0000000013{}9{}", at.format("%d%m%Y%H%M"), CPFS[who])),
        each("", |who, at| checked(&format!("0000000013{}{:012}", at.format("%d%m%Y%H%M"), 71 + who))),
        each("", |who, at| checked(&format!("0000000013{}-03000{}", at.format("%FT%T"), CPFS[who]))),
        each("", |who, at| {
            format!(
                "0000000017{0}+00000{1}{0}-0300010{2:064}",
                (at + TimeDelta::hours(3)).format("%FT%T"),
                CPFS[who],
                0
            )
        }),
        each("", |who, at| format!("{:5}\t{at}\t1\t0\t1\t0", 71 + who)),
        each("ID,Employee,Employee Name,Log Type,Time\n", |who, at| {
            format!("CKIN,{},{},,{at}.250000", who + 1, NAMES[who])
        }),
    ]
}

fn tables(shifts: &[[Punch; 4]]) -> [String; 6] {
    let pairs = || shifts.iter().flat_map(|[a, b, c, d]| [(a.0, a.1, b.1), (c.0, c.1, d.1)]);
    let (punches, american) = (shifts.as_flattened(), "%m/%d/%Y,%I:%M:%S %p");
    [
        lines(DAYS_HEADER, shifts, |day| {
            format!("{},{},{}", day[0].0 + 1, day[0].1.date(), day.map(|it| it.1.format("%H:%M").to_string()).join(","))
        }),
        lines("Mitarbeiter,Einchecken,Auschecken\n", pairs(), |(who, from, to)| format!("{},{from},{to}", NAMES[who])),
        lines("Project,User,Email,Start Date,Start Time,End Date,End Time\n", pairs(), |(who, from, to)| {
            format!("Site,Someone,P{}@example.com,{},{}", who + 1, from.format(american), to.format(american))
        }),
        lines("Date,From,To,Duration,User,E-mail\n", pairs(), |(who, from, to)| {
            format!(
                "{},{},{},{},",
                from.format("%d.%m.%Y,%H:%M"),
                to.format("%H:%M"),
                (to - from).num_seconds(),
                NAMES[who]
            )
        }),
        lines("Crachá,Data,Horário\n", punches, |(who, at)| format!("{},{}", 71 + who, at.format("%d/%m/%Y,%-Hh%M"))),
        lines("CPF,Nome,Setor,Data/Hora\n", punches, |(who, at)| {
            format!("{},,X,{}", CPFS[*who].trim_start_matches('0'), at.format("%d/%m/%Y %-H:%M"))
        }),
    ]
}

/// As Excel saves what it was given: numbers, dates and times become its own.
fn as_workbook(file: &str) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let (sheet, format) = (workbook.add_worksheet(), Format::new().set_num_format("dd/mm/yyyy hh:mm"));
    for (row, line) in (0..).zip(file.lines()) {
        for (column, cell) in (0..).zip(line.split([',', '\t']).map(str::trim)) {
            let is_iso = cell.bytes().all(|byte| byte.is_ascii_digit() || b"-: .".contains(&byte));
            match (cell.parse::<u64>(), ExcelDateTime::parse_from_str(cell).ok().filter(|_| is_iso)) {
                (Ok(number), _) => sheet.write(row, column, number as f64),
                (_, Some(moment)) => sheet.write_with_format(row, column, &moment, &format),
                _ => sheet.write(row, column, cell),
            }
            .unwrap();
        }
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn the_same_punches_in_each_format_saved_each_way_give_the_same_days() {
    let shifts = shifts(&mut Rng::with_seed(1));
    let loaded = |file: &[u8]| {
        let ponto = company();
        ponto.write("raw/punches.txt", file);
        ponto.ok(&["etl", "--strict", "raw/staff.csv", "raw/punches.txt"]);
        outcome(&ponto)
    };
    let files = [tables(&shifts), clock_files(shifts.as_flattened())].concat();
    let expected = loaded(files[0].as_bytes());
    let worked = |who: usize| {
        expected[who].as_array().unwrap().iter().filter(|day| day["trabalhado_minutos"].as_i64() > Some(380)).count()
    };
    assert_eq!([worked(0), worked(1)], [10, 10]);
    for file in &files {
        let brazilian = file.replace(',', ";").replace('\n', "\r\n\r\n");
        let mut saved = vec![
            file.clone().into_bytes(),
            brazilian.chars().map(|c| u8::try_from(c).unwrap()).collect(),
            format!("\u{feff}{}", file.replace(',', "\t").to_uppercase())
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
        ];
        saved.extend(file.contains([',', '\t']).then(|| as_workbook(file)));
        saved.extend(
            file.contains(',')
                .then(|| format!("\u{feff}Relatório de ponto\nEmitido em 20/07/2026\n\n{file}").into_bytes()),
        );
        for (way, bytes) in saved.iter().enumerate() {
            assert_eq!(loaded(bytes), expected, "way {way} of {}", &file[..150]);
        }
    }
}

#[test]
fn the_order_and_repetition_of_files_change_nothing() {
    for seed in 0..4 {
        let mut rng = Rng::with_seed(seed);
        let shifts = shifts(&mut rng);
        let mut punches = shifts.as_flattened().to_vec();
        // Some are missed, and some fall at any hour.
        punches.retain(|_| rng.u8(..10) > 0);
        punches.extend((0..12).map(|_| (rng.usize(..2), start() + TimeDelta::minutes(rng.i64(0..10 * 1440)))));
        punches.sort_by_key(|punch| punch.1);
        let mut files: Vec<String> = (0..6)
            .map(|format| {
                let first = rng.usize(..punches.len() - 30);
                clock_files(&punches[first..first + 30])[format].clone()
            })
            .collect();
        files.push(tables(&shifts[6..12])[1].clone());
        files.push(tables(&shifts[9..14])[0].clone());

        let at_once = company();
        files.iter().enumerate().for_each(|(place, file)| at_once.write(&format!("raw/{place}.txt"), file));
        at_once.ok(&["etl", "--strict", "raw"]);
        let piecemeal = company();
        piecemeal.ok(&["etl", "raw"]);
        // With a blank line more, a file is not known by its bytes.
        files.extend(files.clone().into_iter().take(4).map(|file| file + "\n"));
        rng.shuffle(&mut files);
        files.iter().for_each(|file| drop(piecemeal.load("next.txt", file)));
        assert_eq!(outcome(&piecemeal), outcome(&at_once), "seed {seed}");
    }
}

#[test]
fn no_minute_is_counted_twice() {
    for seed in 0..6 {
        let (ponto, mut rng) = (company(), Rng::with_seed(seed));
        let (mut rows, mut intervals, mut covered) =
            (DAYS_HEADER.to_owned(), "Employee,Check In,Check Out\n".to_owned(), [BTreeSet::new(), BTreeSet::new()]);
        let at = |minute| start() + TimeDelta::minutes(minute);
        // Person 1 has rows, which run into the next day's. Person 2 has intervals, which overlap in every way.
        for day in 0..10 {
            let (from, length) = (day * 1440 + rng.i64(0..1440), rng.i64(1..1440));
            rows += &format!("1,{},,,{}\n", at(from).format("%F,%H:%M"), at(from + length).format("%H:%M"));
            covered[0].extend(from..from + length);
        }
        for _ in 0..30 {
            let (from, length) = (rng.i64(0..10 * 1440), rng.i64(0..700));
            intervals += &format!("2,{},{}\n", at(from), at(from + length));
            covered[1].extend(from..from + length);
        }
        ponto.write("raw/rows.csv", rows);
        ponto.write("raw/intervals.csv", intervals);
        ponto.ok(&["etl", "--strict", "raw"]);
        for (who, covered) in ["1", "2"].into_iter().zip(covered) {
            let answer = ponto.ok(&["punches", who, "--from", "2026-06-20", "--to", "2026-07-12"]);
            assert_eq!(answer["totais"]["trabalhado_minutos"], covered.len(), "seed {seed}, person {who}");
            for day in answer["dias"].as_array().unwrap() {
                let fields = [
                    "trabalhado_minutos",
                    "hora_extra_minutos",
                    "previsto_minutos",
                    "devido_minutos",
                    "noturno_minutos",
                ];
                let [worked, extra, scheduled, owed, night]: [i64; 5] =
                    serde_json::from_value(pick(day, &fields)).unwrap();
                // But for the tolerance, each minute worked is scheduled or extra, and each scheduled one is worked or owed.
                // A night's minutes count for up to a seventh more.
                let unaccounted = extra - owed + scheduled - worked;
                assert!((-10..=11 + night / 7).contains(&unaccounted) && night <= worked, "seed {seed}: {day}");
            }
        }
    }
}
