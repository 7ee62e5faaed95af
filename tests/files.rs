//! Files as people save and type them give the same figures as clean ones.

use serde_json::json;

use crate::harness::{DAYS, PEOPLE, Ponto, assert_says, counts, expected_aggregates};

#[track_caller]
fn assert_reads_the_same(people: impl AsRef<[u8]>, days: impl AsRef<[u8]>) {
    let ponto = Ponto::new();
    ponto.write("raw/a.csv", &days);
    ponto.write("raw/b.CSV", people);
    let days = String::from_utf8_lossy(days.as_ref());
    assert_eq!(counts(&ponto.ok(&["etl", "--strict", "raw"])), json!([10, 10, 0, 0]), "{days}");
    assert_eq!(ponto.aggregates(), expected_aggregates(), "{days}");
    assert_eq!(ponto.ok(&["punches", "3"])["colaborador"]["nome"], "Cauã Alves Lima", "{days}");
}

fn each_line(file: &str, change: impl Fn(&str) -> String) -> String {
    file.lines().map(|line| change(line) + "\n").collect()
}

/// Changes the cells of the given columns, below the header.
fn each_cell(columns: std::ops::Range<usize>, change: impl Fn(&str) -> String) -> String {
    let (header, rows) = DAYS.split_once('\n').unwrap();
    let cell = |(place, cell): (usize, &str)| {
        if columns.contains(&place) && !cell.is_empty() { change(cell) } else { cell.to_owned() }
    };
    format!("{header}\n{}", each_line(rows, |row| row.split(',').enumerate().map(cell).collect::<Vec<_>>().join(",")))
}

#[test]
fn layouts() {
    let layouts: [fn(&str) -> String; 12] = [
        |file| file.replace(',', ";"),
        |file| file.replace(',', "\t"),
        |file| format!("sep=;\r\n{}", file.replace(',', ";").replace('\n', "\r\n")),
        |file| file.replace('\n', "\r"),
        |file| file.trim_end().to_owned(),
        |file| format!("Relatório de ponto,,\nEmitido em 01/08/2026\n\n{file},,,,,\n\n"),
        |file| file.replace('\n', "\n \n"),
        |file| file.replace(',', " , "),
        |file| each_line(file, |line| format!("\"{}\"", line.replace(',', "\",\""))),
        |file| each_line(file, |line| format!(",{line},,")),
        |file| each_line(file, |line| format!("{line},tela de 5\" quebrada")),
        |file| format!("{file}{}", file.split_inclusive('\n').next().unwrap()),
    ];
    for layout in layouts {
        assert_reads_the_same(layout(PEOPLE), layout(DAYS));
    }
}

#[test]
fn encodings() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |file| format!("\u{feff}{file}").into_bytes(),
        |file| file.chars().map(|c| u8::try_from(c).unwrap()).collect(),
        |file| format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |file| file.replace('ã', "a\u{303}").replacen('õ', "o\u{303}", 2).into_bytes(),
    ];
    for encode in encodings {
        assert_reads_the_same(encode(PEOPLE), encode(DAYS));
    }
}

#[test]
fn headings_and_team_names() {
    let (people, days) = (PEOPLE.split_once('\n').unwrap().1, DAYS.split_once('\n').unwrap().1);
    assert_reads_the_same(
        format!("Matrícula,Nome Completo,EQUIPE,Cargo,ID do Gestor,E-mail\n{people}"),
        format!("ID do Colaborador,Data,Entrada,Saída para o Almoço,Volta do almoço,Saída\n{days}"),
    );
    assert_reads_the_same(
        format!("ID,Name,Team,Job Title,Manager ID,Email\n{people}"),
        format!("Employee ID,Date,Clock In,Lunch Out,Lunch In,Clock Out\n{days}"),
    );
    assert_reads_the_same(PEOPLE.replacen("Lima,Operações", "Lima,operacoes. ", 1), DAYS);
}

#[test]
fn dates_times_and_ids() {
    for format in
        ["%d/%m/%Y", "%-m/%-d/%y", "%d.%m.%Y", "%Y/%m/%d", "%Y%m%d", "%d-%b-%Y", "%F 00:00:00", "%FT00:00:00.000Z"]
    {
        assert_reads_the_same(
            PEOPLE,
            each_cell(1..2, |date| date.parse::<chrono::NaiveDate>().unwrap().format(format).to_string()),
        );
    }
    for format in ["%-H:%M", "%H:%M:59", "%-Hh%M", "%-I:%M %p", "%H:%M:00.000"] {
        assert_reads_the_same(
            PEOPLE,
            each_cell(2..6, |time| time.parse::<chrono::NaiveTime>().unwrap().format(format).to_string()),
        );
    }
    assert_reads_the_same(PEOPLE, DAYS.replace("2026-06-10", "46183"));
    assert_reads_the_same(PEOPLE, each_cell(0..1, |id| format!("{id}.0")));
    assert_reads_the_same(PEOPLE, DAYS.replace(",,", ",--:--,").replace(",\n", ",NULL\n"));
    assert_reads_the_same(PEOPLE, DAYS.replace(",\n", "\n"));
}

#[test]
fn an_ambiguous_date_is_read_only_by_the_setting() {
    let ponto = Ponto::loaded();
    ponto.write("days.csv", "colaborador_id,data,entrada,saida\n1,05/06/2026,09:00,18:00\n");
    ponto.fails(&["etl", "days.csv"], "invalid_file", "\"05/06/2026\" (line 2)");
    ponto.write("data/ponto.toml", "[files]\ndate_order = \"month-first\"\n");
    assert_says(&ponto.ok(&["etl", "days.csv"])["result"], "without saida_almoco and volta_almoco");
    assert_eq!(ponto.day("1", "2026-05-06")["trabalhado_minutos"], 540);
}
