//! Mangled files, thousands of lines at a time. `make fuzz` runs many more rounds.

use fastrand::Rng;

use crate::{
    file_cases::case,
    harness::{Ponto, attlog, text},
};

const SETTINGS: &str = "[company]\nrules = 'clt'\ntimezone = 'America/New_York'\n[files]\ndate_order = 'day-first'\n\
    [schedules.noite]\ncycle = { on = 1, off = 1, from = 2026-06-01 }\ntimes = ['19:00', '00:00', '01:00', '07:00']\n\
    [mappings.spans]\nperson = 'who'\nstart = 'from'\nend = 'to'\n";
const STAFF: &str = "id,nome,equipe,cracha,pis,jornada\n1,Rui,A,77,12345678900,\n2,Eva,A,78,12345678901,noite\n";
const PIECES: [&str; 36] = [
    "0",
    "1",
    "2",
    "3",
    "5",
    "9",
    "00",
    "24",
    "60",
    "999999999",
    "2147483648",
    "-",
    "+",
    ":",
    "/",
    ".",
    ",",
    ";",
    "\t",
    " ",
    "\"",
    "\r",
    "h",
    "T",
    "Z",
    "pm",
    "d ",
    "1d ",
    "e9",
    "é",
    "€",
    "😀",
    "\u{feff}",
    "\u{a0}",
    "−",
    "",
];

/// Each is a header, and lines that load.
fn samples() -> [String; 15] {
    [
        "colaborador_id,data,entrada,saida_almoco,volta_almoco,saida\n1,2026-06-10,09:00,12:00,13:00,18:00\n\
        2,11/06/2026,7:00 PM,24:00,1h,07:00:30.5\n1,15 de junho de 2026,8h05,,,1d 01:00\n2,46190,,,01:00,07:00\n1,20260612,9:00,,,"
            .into(),
        attlog("77", &["2026-06-10 09:00 12:00 18:00", "2026-11-01 01:30"]) + &attlog("78", &["2026-06-11 19:00 00:10 07:00"]),
        "0000000013100620260900012345678900\n0000000023110620261900012345678901\n\
        00000000332026-06-10T18:00:00-03000123456789000000\n9999999990000000000000000030000000000000000009"
            .into(),
        "who,from,to\n1,2026-06-10 09:00,2026-06-10 12:00\nEva,2026-03-07T19:00:00-03:00,2026-03-08T10:00:00Z\n\
        77,10/06/2026 1:00 PM,10/06/2026 23:59:59"
            .into(),
        "Nome;Data;Ent. 1;Saí. 1;Ent. 2;Saí. 2;Ent. 3;Saí. 3\nRui;Qua, 10/06/2026;09:00 (C);12:00*;13:00;18:00;22:00;1d 01:00\n\
        Eva;11/06/2026 - quinta-feira;19:00;19:01;00:00;;;07:00\n1 - Rui;12/06/2026;Folga;;00:00;00:00;;"
            .into(),
        "Employee ID;First Name;Date;Punches\n77;Rui;2026-06-10;9:00 AM, 12:00 PM - 13h05\n2(Eva);;2026-06-11;19:00 24:00 07:00".into(),
        "Date,From,To,Duration,Name\n2026-06-10,09:00,17:00,6:00,Rui\n2026-06-10,12:00,13:00,-3600,Rui\n2026-06-11,24:00,07:00,5.5,Eva".into(),
        "Crachá,Timestamp\n77,1781524800\n78,1781524800123".into(),
        "03|1|12345678900|Rui\n05|1|2026-06-10T09:00:00-0300|1|E|1|O||\n05|1|2026-06-10T12:00:00-0300||S|1|I||Porque\n03|2|12345678901|Eva\n99|1".into(),
        "000000002210062026090001234567890000000000000000001E01O\n000000003211062026190001234567890100000000000000001S01IPorque\n0000000049".into(),
        "id,colaborador_id,data,campo,valor_proposto,status\n7,1,2026-06-10,saida,18:30,pendente\n8,2,11/06/2026,entrada,7h,".into(),
        "colaborador_id,tipo,inicio,fim,pais\n1,ferias,2026-06-15,2026-06-19,\n2,exterior,01/07/2026,20/07/2026,PT".into(),
        "colaborador_id,data,saldo,vencimento\n1,2026-06-01,12:30,2026-09-01\n2,2026-06-01,-1d 2h05,".into(),
        "colaborador_id,data,horas_ferias\n1,2026-06-01,13.5\n2,2026-06-01,40:00".into(),
        "id,nome,equipe,cpf,admissao,demissao,vigencia,horas_semanais\n1,Rui,B,123.456.789-09,2020-01-31,,2026-06-11,40\n\
        2,Eva,B,1234567891,01/02/2020,2026-06-11,,37:30"
            .into(),
    ]
}

fn rounds() -> u64 {
    std::env::var("FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

fn mangled(line: &str, rng: &mut Rng) -> String {
    let mut letters: Vec<char> = line.chars().collect();
    for _ in 0..rng.usize(..4) {
        let (at, digit) = (rng.usize(..=letters.len()), rng.digit(10).to_string());
        let piece = if rng.bool() { &digit } else { PIECES[rng.usize(..PIECES.len())] };
        // Mostly of the same length, which a file of fixed widths needs.
        let replaced = if rng.u8(..4) == 0 { rng.usize(..3) } else { piece.len() };
        letters.splice(at..letters.len().min(at + replaced), piece.chars());
    }
    letters.into_iter().chain(['\n']).collect()
}

#[test]
fn a_mangled_file_never_breaks_a_load_or_what_reads_it() {
    for seed in 0..rounds() {
        let (ponto, mut rng) = (Ponto::new(), Rng::with_seed(seed));
        ponto.write("data/ponto.toml", SETTINGS);
        ponto.load("staff.csv", STAFF);
        for sample in samples() {
            let lines: Vec<&str> = sample.lines().collect();
            // A staff row or a leave measures every month again.
            let count = if sample.contains("equipe") || sample.contains("inicio") { 200 } else { 2000 };
            let rest: String = (0..count).map(|_| mangled(lines[rng.usize(1..lines.len())], &mut rng)).collect();
            ponto.write("file.txt", format!("{sample}\n{rest}"));
            let output = ponto.run(&["--json", "etl", "file.txt"]);
            assert!(
                output.status.success(),
                "seed {seed}, {}: {}{}",
                lines[0],
                text(&output.stdout),
                text(&output.stderr)
            );
        }
        for command in [
            "exceptions --from 2026-01-01 --to 2026-12-31",
            "balances 1",
            "balances 2",
            "adjustments list",
            "month export 2026-06",
        ] {
            let output = ponto.run(&command.split(' ').collect::<Vec<_>>());
            assert!(output.status.success(), "seed {seed}, {command}: {}", text(&output.stderr));
        }
    }
}

#[test]
fn a_mangled_header_or_workbook_is_read_or_refused() {
    let names = [
        "staff.xls",
        "staff.ods",
        "staff-html.xls",
        "001_GLog.txt",
        "card-three-pairs.csv",
        "no-header.csv",
        "afdt.txt",
    ];
    let ponto = Ponto::with_rui("[mappings.gate]\nbadge = 2\ntime = 3\n");
    for seed in 0..3 * rounds() {
        let mut rng = Rng::with_seed(seed);
        for name in names {
            let mut bytes = case(name);
            for _ in 0..rng.usize(1..8) {
                let (at, from) = (rng.usize(..bytes.len()), rng.usize(..bytes.len()));
                bytes[at] = if rng.bool() { bytes[from] } else { rng.u8(..) };
            }
            ponto.write(name, bytes);
            let output = ponto.run(&["--json", "etl", "--dry-run", name]);
            let is_refused = text(&output.stdout).contains("invalid_file");
            assert!(output.status.success() || is_refused, "seed {seed}, {name}: {}", text(&output.stderr));
        }
    }
}
