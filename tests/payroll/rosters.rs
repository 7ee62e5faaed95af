//! The `escalas` file, as rows and as the grids that shops keep.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::json;

use super::{SETTINGS, company, refuses, run, work_june};
use crate::harness::{Ponto, assert_says, column, counts, pick};

/// From Monday 29 June to Sunday 5 July.
const WEEK: &str = "F,abre,abre,F,fecha,fecha,fecha";
const PLANNED: &str = "F a a F f f f";

/// Bia Lima's week, as the letters of her schedules. With the default one, it is "p p p p p F F".
fn planned(ponto: &Ponto) -> String {
    let covers = ["etl", "punch.csv", "--covers", "2026-06-29..2026-07-05"];
    ponto.write("punch.csv", "colaborador_id,data,entrada,saida\n7,2026-06-26,08:00,17:00\n");
    ponto.ok(&covers);
    let letter = |day: &serde_json::Value| match day["explicacao"][0].as_str().map(|line| &line[14..16]) {
        Some("07") => "a",
        Some("13") => "f",
        Some(_) => "p",
        None => "F",
    };
    Vec::from_iter(ponto.days("7", "2026-06-29", "2026-07-05").as_array().unwrap().iter().map(letter)).join(" ")
}

#[test]
fn each_shape_of_a_roster_gives_the_same_week() {
    let dates = ["2026-06-29", "2026-06-30", "2026-07-01", "2026-07-02", "2026-07-03", "2026-07-04", "2026-07-05"];
    let rows = |who: &str| {
        dates.iter().zip(WEEK.split(',')).map(|(date, name)| format!("{who},{date},{name}\n")).collect::<String>()
    };
    let month = |length: u32| Vec::from_iter((1..=length).map(|day| day.to_string())).join(",");
    let files = [
        format!("colaborador_id,data,jornada\n{}", rows("7").replace(",F", ",folga")),
        format!("Funcionário,Dia,Turno\n{}", rows("BIA LIMA")),
        format!("colaborador_id,{}\n7,{WEEK}\n", dates.join(",")),
        format!(
            "Matrícula;Nome;Setor;29/06/2026;30/06/2026;01/07/2026;02/07/2026;03/07/2026;04/07/2026;05/07/2026\r\n7;Bia;Loja;{}\r\n",
            WEEK.replace(',', ";")
        ),
        format!("Name,6/29/26,6/30/26,7/1/26,7/2/26,7/3/26,7/4/26,7/5/26\nBia L.,{}\n", WEEK.replace('F', "OFF")),
        format!(
            "Escala 2026\n,Seg 29/06,Ter 30/06,Qua 01/07,Qui 02/07,Sex 03/07,Sáb 04/07,Dom 05/07\nBia Lima,{}\n",
            WEEK.to_uppercase()
        ),
        format!("Vendedor,29-jun,30-jun,01-jul,02-jul,03-jul,04-jul,05-jul\n7.0,{}\n", WEEK.replace(',', " , ")),
        format!(",Junho/2026,,Julho/2026,,,,\nid,29,30,1,2,3,4,5\n7,{WEEK}\n"),
        // Only its weekdays say that it starts in June.
        format!(
            "Escala de julho de 2026\nGerente: Marco\nNome,29,30,1,2,3,4,5\n,S,T,Q,Q,S,S,D\nBia Lima,{WEEK}\nTotal,0,1,1,0,1,1,1\nF = folga\n"
        ),
        format!("06/2026\nid,nome,22,23,24,25,26,27,28\n7,Bia,,,,,,F,F\n\nid,nome,29,30,1,2,3,4,5\n7,Bia,{WEEK}\n"),
        // A form with 31 columns, and the same header for each month.
        format!("jun/26\nid,{0}\n7,{1}F,abre,\njul/26\nid,{0}\n7,{2}\n", month(31), ",".repeat(28), &WEEK[7..]),
        format!("Escala julho/2026 (29/06 a 05/07)\nid,29,30,1,2,3,4,5\n7,{WEEK}\n"),
        format!("Escala de junho e julho\nAtualizada em 28/05/2026\nid,29,30,1,2,3,4,5\n7,{WEEK}\n"),
        // Its first column only counts the rows.
        format!("Nº,Setor,Vendedora,{}\n1,Caixa,Bia Lima,{WEEK}\n", dates.join(",")),
        // She is listed at two counters.
        format!("id,{}\n7,F,abre,abre,,,,\n7,,,,F,fecha,fecha,fecha\n", dates.join(",")),
    ];
    for file in files {
        let mut ponto = company("");
        ponto.environment.push(("PONTO_TODAY", "2026-07-20".to_owned()));
        ponto.write("escala.csv", &file);
        let summary = ponto.ok(&["etl", "--strict", "escala.csv"]);
        assert_eq!((&summary["files"][0]["kind"], planned(&ponto).as_str()), (&json!("escalas"), PLANNED), "{file}");
    }
}

#[test]
fn a_workbook_has_real_dates_for_its_days_and_merged_cells() {
    let (ponto, mut workbook, day) = (company(""), Workbook::new(), Format::new().set_num_format("dd"));
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "Escala da loja").unwrap().write(2, 0, "Nome").unwrap().write(3, 0, "Bia Lima").unwrap();
    for (name, column) in WEEK.split(',').zip(1..) {
        let date = ExcelDateTime::from_serial_datetime(46201 + column).unwrap();
        sheet.write_with_format(2, column, &date, &day).unwrap().write(3, column, name).unwrap();
    }
    sheet.merge_range(3, 5, 3, 7, "fecha", &Format::new()).unwrap();
    workbook.save(ponto.path("escala.xlsx")).unwrap();
    ponto.ok(&["etl", "--strict", "escala.xlsx"]);
    assert_eq!(planned(&ponto), PLANNED);
}

#[test]
fn a_grid_in_doubt_loads_nothing_and_says_why() {
    let ponto = company("");
    for (file, says) in [
        (format!("id,29,30,1,2,3,4,5\n7,{WEEK}\n"), "no line above it names their month"),
        (format!("Julho 2026\nid,29,30,1,2,3,4,5\n7,{WEEK}\n"), "could start in either of two months"),
        ("Julho 2026\nid,1,2,3,4,5\n,seg,ter,qua,qui,sex\n7,F,F,F,F,F\n".into(), "do not fit the month"),
        (
            "Julho 2026\nid,1,2,3,4,5\n8,F,F,F,F,F\n7,F,abre,fexa,F,F\n".into(),
            "line 4, names no schedule for the id 7 on 2026-07-03: \"fexa\"",
        ),
        ("Impressa em 28/06/2026\nid,1,2,3,4,5\n7,F,F,F,F,F\n".into(), "no line above it names their month"),
        ("Julho 2026\nid,1,2,3,3,4,5,6\n7,F,F,F,F,F,F,F\n".into(), "the day \"3\" does not follow"),
        ("Julho 2026\nid,1,2,3,4,5\nTotal,3,3,3,3,3\n".into(), "no row under them is anybody's"),
        ("7,ferias,2026-07-01,2026-07-03\n".into(), "no header that Ponto knows"),
        ("colaborador_id,data,jornada\n7,2026-07-01,F\n7,2026-07-02,08-17\n".into(), "line 3, names no schedule"),
    ] {
        ponto.write("escala.csv", file);
        refuses(&ponto, "etl escala.csv", "invalid_file", says);
    }
    assert_eq!(planned(&ponto), "p p p p p F F");
}

#[test]
fn a_row_that_is_nobodys_or_two_peoples_is_set_aside() {
    let grid = "Julho 2026\nNome,1,2,3,4,5\nBia,F,F,F,F,F\nCaio,F,F,F,F,F\nAna,F,Férias,F,F,F\nAna Souza,abre,,,,\nBia Lima,F,F,F,F,F,F\n";
    let summary = company("").load("escala.csv", grid);
    assert_eq!(counts(&summary), json!([5, 1, 0, 4]));
    for says in [
        "could be the ids 7, 8",
        "\"Caio\" is nobody's",
        "Line 5 gives the id \"1\" another",
        "It has 7 cells",
        "with leave in it",
    ] {
        assert_says(&summary["result"], says);
    }
}

#[test]
fn an_id_beside_someone_elses_name_is_set_aside() {
    let summary = company("").load("escala.csv", "Julho 2026\nid,nome,1,2,3,4,5\n7,Ana,F,F,F,F,F\n8,Bibi,F,F,F,F,F\n");
    assert_eq!(counts(&summary), json!([2, 1, 0, 1]));
    assert_says(&summary["result"], "the id 7, and the name of the id 1");
}

#[test]
fn a_mended_copy_takes_its_place_and_each_can_be_undone() {
    let (ponto, grid) = (company(""), |week: &str| format!("Junho e julho de 2026\nid,29,30,1,2,3,4,5\n7,{week}\n"));
    let first = ponto.load("escala.csv", grid(WEEK));
    let second = ponto.load("escala.csv", grid("fecha,,abre,F,fecha,fecha,F"));
    assert_eq!(planned(&ponto), "f p a F f f F");
    ponto.write("data/ponto.toml", SETTINGS.replace("schedules.fecha", "schedules.noite"));
    refuses(&ponto, "people", "invalid_config", "no longer has the schedule \"fecha\"");
    ponto.write("data/ponto.toml", SETTINGS);
    ponto.undo(&second);
    assert_eq!(planned(&ponto), PLANNED);
    ponto.undo(&first);
    assert_eq!(planned(&ponto), "p p p p p F F");
}

#[test]
fn the_weeks_limits_are_checked_before_anyone_has_worked_it() {
    let ponto = company("");
    ponto.write(
        "escala.csv",
        "Janeiro 2027\nid,11,12,13,14,15,16,17\n7,fecha,abre,abre,abre,abre,abre,F\n8,abre,abre,F,F,abre,abre,abre\n",
    );
    for words in ["etl --dry-run escala.csv", "etl escala.csv"] {
        let summary = run(&ponto, words);
        let found = summary["limites_da_escala"].as_array().unwrap().iter();
        assert_eq!(
            json!(Vec::from_iter(found.map(|it| pick(it, &["tipo", "colaborador_id", "data", "minutos"])))),
            json!([
                ["limite_semanal", "7", "2027-01-11", 360],
                ["descanso_semanal", "7", "2027-01-16", 0],
                ["descanso_faltante", "7", "2027-01-12", 120]
            ])
        );
        assert_says(&summary["result"], "the roster passes these limits");
    }
}

#[test]
fn a_roster_moves_the_figures_of_an_open_month_and_is_held_for_a_closed_one() {
    let ponto = company("");
    work_june(&ponto, "7,2026-06-13,07:00,11:00,12:00,16:00\n");
    let shop = || ponto.aggregates()[1][3].take();
    assert_eq!(shop(), 480);
    let roster = ponto.load("escala.csv", "colaborador_id,data,jornada\n7,2026-06-13,abre\n");
    assert_eq!(shop(), 0);
    run(&ponto, "month close 2026-06 --yes");
    assert_eq!((column(&ponto.undo(&roster)["retidos"], "dias"), shop()), (json!([1]), json!(0)));
}

#[test]
fn a_card_that_names_each_days_schedule_is_still_a_card() {
    let ponto = company("");
    let summary = ponto.load("card.csv", "Matrícula,Data,Jornada,Entrada,Saída\n7,2026-06-15,abre,08:00,12:00\n");
    assert_eq!(
        (&summary["files"][0]["kind"], ponto.day("7", "2026-06-15")["trabalhado_minutos"].take()),
        (&json!("batidas"), json!(240))
    );
}

#[test]
fn the_days_after_a_months_roster_are_not_held_against_it() {
    let grid = "Junho 2026\nid,22,23,24,25,26,27,28,29,30\n7,abre,abre,F,F,abre,abre,abre,abre,abre\n";
    let first = "Novembro 2026\nid,1,2,3,4,5,6,7\n7,abre,abre,abre,abre,abre,F,F\n";
    // Those before it are by their usual schedule.
    assert_eq!(column(&company("").load("first.csv", first)["limites_da_escala"], "data"), json!(["2026-10-26"]));
    assert_eq!(company("").load("escala.csv", grid)["limites_da_escala"], json!([]));
    // One more day is on top of their usual week.
    let extra = company("").load("extra.csv", "colaborador_id,data,jornada\n7,2026-07-04,abre\n");
    assert_eq!(column(&extra["limites_da_escala"], "minutos"), json!([240]));
}
