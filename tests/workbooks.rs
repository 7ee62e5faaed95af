//! Workbooks give the same figures as CSV files.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};
use serde_json::json;

use crate::harness::{DAYS, PEOPLE, Ponto, assert_says, counts, expected_aggregates};

/// Fills a sheet as Excel does when someone types these cells: numbers, dates and times become its own. The table starts
/// at B4, under a title.
fn typed(workbook: &mut Workbook, name: &str, csv: &str) {
    let sheet: &mut Worksheet = workbook.add_worksheet().set_name(name).unwrap();
    sheet.write(0, 0, "Relatório de ponto, \"junho\"").unwrap();
    for (row, line) in (3..).zip(csv.lines()) {
        for (column, cell) in (1..).zip(line.split(',')).filter(|(_, cell)| !cell.is_empty()) {
            let format = Format::new().set_num_format(if cell.contains(':') { "hh:mm" } else { "dd/mm/yyyy" });
            match (cell.parse::<f64>(), ExcelDateTime::parse_from_str(cell)) {
                (Ok(number), _) => sheet.write(row, column, number),
                (_, Ok(moment)) => sheet.write_with_format(row, column, &moment, &format),
                _ => sheet.write(row, column, cell),
            }
            .unwrap();
        }
    }
}

fn saved(fill: impl FnOnce(&mut Workbook)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(&mut workbook);
    workbook.save_to_buffer().unwrap()
}

#[test]
fn each_visible_sheet_that_is_recognised_loads_whatever_the_files_name() {
    let ponto = Ponto::new();
    let file = saved(|workbook| {
        typed(workbook, "Batidas", DAYS);
        typed(workbook, "Leia-me", "Preencha até o dia 5");
        typed(workbook, "Equipe", &PEOPLE.replace("Cauã Alves", "Cauã\r \"Alves\""));
        typed(workbook, "Rascunho", &DAYS.replace("18:03", "23:00"));
        workbook.worksheet_from_name("Rascunho").unwrap().set_hidden(true);
        workbook.add_worksheet();
    });
    let summary = ponto.load("junho.dat", &file);
    assert_eq!((counts(&summary), ponto.aggregates()), (json!([10, 10, 0, 0]), expected_aggregates()));
    assert_says(&summary["result"], "junho.dat [Leia-me] has no header that Ponto knows");
    assert_eq!(ponto.ok(&["punches", "3"])["colaborador"]["nome"], "Cauã \"Alves\" Lima");

    ponto.write("folder/copy.xlsx", file);
    ponto.write("folder/~$copy.xlsx", "Excel's lock");
    assert_eq!(counts(&ponto.ok(&["etl", "folder"])), json!([10, 0, 10, 0]));
}

#[test]
fn a_time_is_read_to_its_minute_and_a_bad_row_has_its_own_number() {
    let ponto = Ponto::loaded();
    let file = saved(|workbook| {
        typed(
            workbook,
            "Ponto",
            "colaborador_id,data,entrada,saida_almoco,volta_almoco,saida\n1,2026-06-05,,12:00,13:00\n\n9,2026-06-05",
        );
        let (sheet, time) = (workbook.worksheet_from_index(0).unwrap(), Format::new().set_num_format("[h]:mm"));
        // 09:11 as a formula may leave it, a hair short; and 24:30.
        sheet.write_with_format(4, 3, 551.0 / 1440.0 - 1e-9, &time).unwrap();
        sheet.write_with_format(4, 6, 1470.0 / 1440.0, &time).unwrap();
        sheet.write(4, 16_383, "a stray note").unwrap();
    });
    let summary = ponto.load("ponto.xlsx", file);
    assert_eq!(ponto.day("1", "2026-06-05")["batidas"], json!(["09:11", "12:00", "13:00", "00:30"]));
    assert_says(&summary["result"], "ponto.xlsx [Ponto], line 7: colaborador_id \"9\"");
}

#[test]
fn a_workbook_that_cannot_be_used_says_why() {
    let ponto = Ponto::loaded();
    let whole = saved(|workbook| typed(workbook, "Batidas", DAYS));
    for (file, says) in [
        (
            saved(|workbook| typed(workbook, "Junho", "colaborador_id,data,entrada")),
            "bad.xlsx [Junho] looks like a batidas file",
        ),
        (saved(|workbook| typed(workbook, "Compras", "produto,preco")), "bad.xlsx [Compras] has no header"),
        (whole[..whole.len() / 2].to_vec(), "cannot be read as a workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0".to_vec(), "a damaged .xls, or a workbook with a password"),
    ] {
        ponto.write("bad.xlsx", file);
        ponto.fails(&["etl", "bad.xlsx"], "invalid_file", says);
    }
}
