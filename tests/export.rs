//! Payroll's files, timesheets, and a new data folder's.

use std::collections::BTreeMap;

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::harness::{CLT, Ponto, assert_says, counts, expected_aggregates};

const HOSTILE: &str = "=HYPERLINK(\"<script>x</script>\")";

/// Each row's cells, by heading.
pub(crate) fn csv(ponto: &Ponto, name: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_path(ponto.path(name)).unwrap().deserialize().map(Result::unwrap).collect()
}

fn sheet(ponto: &Ponto, name: &str) -> Vec<BTreeMap<String, Data>> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(ponto.path("data/exports/ponto-2026-06.xlsx")).unwrap();
    assert!(workbook.worksheet_formula(name).unwrap().used_cells().next().is_none());
    let cells = workbook.worksheet_range(name).unwrap();
    cells.rows().skip(1).map(|row| cells.headers().unwrap().into_iter().zip(row.iter().cloned()).collect()).collect()
}

#[test]
fn the_sheets_agree_with_each_other_with_the_csv_files_and_with_the_warehouse() {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", CLT);
    ponto.ok(&["etl", "--format", "afd", "--employees", "12"]);
    ponto.ok(&["month", "export", "2026-06"]);
    let file = |ending| csv(&ponto, &format!("data/exports/ponto-2026-06{ending}.csv"));
    let (people, days, teams) = (file(""), file("-dias"), file("-equipes"));
    assert_eq!((people.len(), days.len()), (14, 14 * 30));
    let sum = |rows: &[BTreeMap<String, String>], key: &str, wanted: &str, column: &str| -> i64 {
        rows.iter().filter(|row| row[key] == wanted).map(|row| row[column].parse::<i64>().unwrap()).sum()
    };

    let june: Vec<Value> =
        ponto.aggregates().as_array().unwrap().iter().filter(|row| row[1] == "2026-06").cloned().collect();
    assert_eq!((june.len(), teams.len()), (4, 4));
    for row in june {
        let team = row[0].as_str().unwrap();
        let from_people =
            ["atraso_minutos", "hora_extra_minutos", "batidas_incompletas"].map(|it| sum(&people, "equipe", team, it));
        let from_teams = ["total_atraso_minutos", "total_hora_extra_minutos", "batidas_incompletas", "colaboradores"]
            .map(|it| sum(&teams, "equipe", team, it));
        assert_eq!(
            (json!(from_people), json!(from_teams)),
            (json!([row[2], row[3], row[4]]), json!([row[2], row[3], row[4], row[5]]))
        );
    }
    for person in &people {
        let id = &person["colaborador_id"];
        for column in days[0].keys().filter(|column| column.ends_with("_minutos")) {
            assert_eq!(person[column], sum(&days, "colaborador_id", id, column).to_string(), "{id} {column}");
        }
        let balance =
            ponto.ok(&["balances", id, "--date", "2026-06-30"])["banco_de_horas"]["saldo_minutos"].to_string();
        assert_eq!(person["banco_saldo_final_minutos"], balance);
    }
    for (name, rows) in [("colaboradores", people), ("dias", days), ("equipes", teams), ("eventos", file("-eventos"))] {
        let cells = sheet(&ponto, name);
        assert_eq!(cells.len(), rows.len());
        for (cell, text) in cells.iter().zip(&rows).flat_map(|(cells, row)| cells.values().zip(row.values())) {
            match cell {
                Data::Float(number) => assert_eq!(*number, text.parse::<f64>().unwrap()),
                Data::DateTime(date) => assert_eq!(format!("2026-06-{:02}", date.to_ymd_hms_milli().2), *text),
                other => assert_eq!(other.to_string(), *text),
            }
        }
    }
}

#[test]
fn a_name_stays_text_in_the_workbook_the_csv_files_and_the_page() {
    let ponto = Ponto::loaded();
    ponto.load("staff.csv", format!("id,nome,equipe,cpf\n../x,\"{}\",@A,1234567890\n", HOSTILE.replace('"', "\"\"")));
    ponto.ok(&["month", "export", "2026-06"]);
    let (cells, row) =
        (sheet(&ponto, "colaboradores").remove(0), csv(&ponto, "data/exports/ponto-2026-06.csv").remove(0));
    assert_eq!(
        [&cells["nome"], &cells["cpf"]],
        [&Data::String(HOSTILE.to_owned()), &Data::String("01234567890".to_owned())]
    );
    assert_eq!([&row["nome"], &row["equipe"]], [&format!("'{HOSTILE}"), "'@A"]);

    assert_eq!(
        ponto.ok(&["timesheet", "../x", "--month", "2026-06"])["files"],
        json!(["data/exports/espelho-2026-06-___x.html"])
    );
    let page = ponto.read("data/exports/espelho-2026-06-___x.html");
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));
}

#[test]
fn a_timesheet_shows_original_and_corrected_punches_totals_and_a_line_to_sign() {
    let ponto = Ponto::loaded();
    ponto.write("data/ponto.toml", "[company]\nname = \"Acme & Filhos\"\n");
    ponto.approve(7);
    ponto.approve(ponto.request("3", "2026-06-10", "--field saida --time 19:30"));
    ponto.ok(&["--as", "caua", "timesheet", "caua", "--month", "2026-06", "--out", "page.html"]);
    let page = json!(ponto.read("page.html"));
    for part in [
        "Acme &amp; Filhos",
        "01/06/2026 a 30/06/2026",
        "Período em aberto",
        "<td>09:00 12:00 13:00 <del>00:30</del> </td><td>09:00 12:00 13:00 <ins>19:30*</ins> </td>",
        "15/06: incluída a marcação 09:20. <q>Esqueci, desculpe.</q>",
        // Scheduled, worked and late.
        "<td class=\"number\">120:00</td><td class=\"number\">16:59</td><td class=\"number\">0:20</td>",
        "<div class=\"signatures\"><p>Cauã Alves Lima</p>",
    ] {
        assert_says(&page, part);
    }
    ponto.fails(&["--as", "caua", "timesheet", "4"], "forbidden", "");
    ponto.fails(&["timesheet", "--out", "data/ponto.sqlite"], "invalid_argument", "does not end in .html");
    assert_eq!(
        ponto.ok(&["timesheet", "--month", "2026-06", "--out", "new"])["files"],
        json!(["new/espelho-2026-06.html"])
    );
    assert_eq!(ponto.ok(&["--as", "joao", "timesheet", "--month", "2026-06"])["colaboradores"], 2);
    assert_eq!(ponto.read("data/exports/espelho-2026-06.html").matches("<article>").count(), 2);
}

#[test]
fn an_export_is_never_loaded_as_a_staff_file() {
    let ponto = Ponto::loaded();
    ponto.ok(&["month", "export", "2026-06", "--out", "inbox"]);
    for path in [
        "inbox",
        "inbox/ponto-2026-06.xlsx",
        "inbox/ponto-2026-06.csv",
        "inbox/ponto-2026-06-dias.csv",
        "inbox/ponto-2026-06-eventos.csv",
    ] {
        ponto.fails(&["etl", path], "invalid_file", "one of Ponto's own exports");
    }
}

#[test]
fn init_writes_templates_that_load_and_settings_that_all_work_and_overwrites_nothing() {
    let ponto = Ponto::with_files();
    assert_eq!(ponto.ok(&["init"])["files"].as_array().unwrap().len(), 9);
    let summary = ponto.ok(&["etl", "--strict", "raw", "data/templates"]);
    assert_eq!(
        (counts(&summary), &summary["notices"], ponto.aggregates()),
        (json!([13, 13, 0, 0]), &json!([]), expected_aggregates())
    );

    let switched_on: String = ponto
        .read("data/ponto.toml")
        .lines()
        .skip(2)
        .map(|line| line.strip_prefix("# ").unwrap_or(line).to_owned() + "\n")
        .collect();
    ponto.write("data/ponto.toml", &switched_on);
    assert_eq!(ponto.aggregates(), expected_aggregates());
    let abroad =
        ["requests", "check", "exterior", "3", "--from", "2026-10-05", "--to", "2026-10-06", "--country", "JP"];
    assert_eq!(ponto.ok(&abroad)["compliant"], false);
    assert_eq!((ponto.ok(&["init"])["files"].take(), ponto.read("data/ponto.toml")), (json!([]), switched_on));
}
