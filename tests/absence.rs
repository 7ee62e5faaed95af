//! A working day with no punch is an absence only if that date was collected for the person.

use serde_json::{Value, json};

use crate::{
    afd::checked,
    export::csv,
    harness::{CLT, DAYS_HEADER, Ponto, assert_says, attlog, column, full_days, pick},
};

/// Each has their id as a badge.
fn company(people: u32) -> Ponto {
    let ponto = Ponto::new();
    ponto.load(
        "staff.csv",
        (1..=people).fold("id,nome,equipe,cracha\n".to_owned(), |file, id| format!("{file}{id},P{id},A,{id}\n")),
    );
    ponto
}

/// Each person who has any, with how many days.
fn listed(ponto: &Ponto, kind: &str, from: &str, to: &str) -> Value {
    let rows = ponto.ok(&["exceptions", "--from", from, "--to", to])["ocorrencias"].take();
    let of_the_kind = rows.as_array().unwrap().iter().filter(|row| row["tipo"] == kind);
    of_the_kind.map(|row| json!([row["colaborador"]["id"], row["dias"]])).collect()
}

fn absences(ponto: &Ponto) -> Value {
    listed(ponto, "falta", "2026-01-01", "2026-12-31")
}

#[test]
fn someone_whom_the_next_file_leaves_out_is_absent_at_once() {
    let ponto = company(2);
    ponto.load("may.csv", full_days([1, 2], "2026-05-01", "2026-05-31"));
    let june = ponto.load("june.csv", full_days([1], "2026-06-01", "2026-06-30"));
    assert_eq!(absences(&ponto), json!([["2", 22]]));
    assert_eq!(
        pick(&june["files"][0], &["fonte", "cobre"]),
        json!(["fonte-1", [{ "inicio": "2026-06-01", "fim": "2026-06-30" }]])
    );
}

#[test]
fn missing_the_whole_of_the_last_weekly_export_is_five_absences() {
    let ponto = company(4);
    ponto.load("1.csv", full_days(1..=4, "2026-06-01", "2026-06-05"));
    ponto.load("2.csv", full_days(1..=3, "2026-06-08", "2026-06-12"));
    assert_eq!(ponto.situations("4", "2026-06-05", "2026-06-15"), "T..FFFFF..?");
}

/// People 1 and 2 are at one site, and 3 and 4 at another, whose June has not come.
fn two_sites() -> Ponto {
    let ponto = company(4);
    ponto.load("a-may.csv", full_days([1, 2], "2026-05-01", "2026-05-31"));
    ponto.load("b-may.csv", full_days([3, 4], "2026-05-01", "2026-05-31"));
    ponto.load("a-june.csv", full_days([1, 2], "2026-06-01", "2026-06-30"));
    ponto
}

#[test]
fn the_people_of_a_clock_that_has_not_been_loaded_have_no_data() {
    let ponto = two_sites();
    assert_eq!((absences(&ponto), ponto.situations("3", "2026-05-29", "2026-06-02")), (json!([]), "T..??".to_owned()));
    let sources = ponto.ok(&["sources"])["fontes"].take();
    let people = sources.as_array().unwrap().iter().map(|source| column(&source["colaboradores"], "id"));
    assert_eq!(people.collect::<Value>(), json!([["1", "2"], ["3", "4"]]));
    assert_eq!(sources[1]["cobre"], json!([{ "inicio": "2026-05-01", "fim": "2026-05-29" }]));
}

#[test]
fn no_data_on_a_date_that_another_source_covers_is_listed_first_and_counted() {
    let ponto = two_sites();
    ponto.load("late.csv", format!("{DAYS_HEADER}1,2026-06-10,09:00,12:00,13:00,\n"));
    assert_eq!(listed(&ponto, "sem_dados", "2026-06-01", "2026-07-10"), json!([["3", 22], ["4", 22]]));
    let counted = || {
        ponto.ok(&["month", "export", "2026-06", "--out", "june.csv"]);
        csv(&ponto, "june.csv").iter().map(|row| row["dias_sem_dados"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(counted(), ["0", "0", "22", "22"]);
    let closed = ponto.ok(&["month", "close", "2026-06", "--yes"]);
    assert_eq!(column(&closed["ocorrencias"], "tipo"), json!(["sem_dados", "sem_dados", "incompleta"]));
    assert_eq!(counted(), ["0", "0", "22", "22"]);
}

#[test]
fn a_mistyped_month_makes_nobody_absent_and_is_remarked_on() {
    for (typed, people) in [("2026-12-16", 6), ("2026-12-01", 6), ("2026-12-07", 2), ("2026-10-16", 6)] {
        let ponto = company(people);
        let file = full_days(1..=people, "2026-11-01", "2026-11-30").replacen("1,2026-11-16", &format!("1,{typed}"), 1);
        assert_says(&ponto.load("november.csv", file)["result"], &format!("such as {typed} on line 12"));
        assert_eq!(absences(&ponto), json!([["1", 1]]), "{typed}");
        assert_eq!(ponto.situations("1", typed, typed), "T");
    }
}

#[test]
fn a_row_from_months_before_makes_nobody_absent_until_then() {
    for people in [1, 3] {
        let ponto = company(people);
        ponto.load(
            "week.csv",
            full_days(1..=people, "2026-06-08", "2026-06-12") + "1,2026-01-09,09:00,12:00,13:00,18:00\n",
        );
        assert_eq!(absences(&ponto), json!([]));
    }
}

#[test]
fn a_long_gap_in_a_file_is_no_absence_but_a_week_is() {
    let ponto = company(2);
    let weeks = [("2026-03-02", "2026-03-06"), ("2026-03-16", "2026-03-20"), ("2026-04-27", "2026-04-30")];
    ponto.load("days.csv", weeks.map(|(from, to)| full_days([1, 2], from, to)).concat());
    assert_eq!(absences(&ponto), json!([["1", 5], ["2", 5]]));
}

#[test]
fn someone_moves_to_the_source_on_which_they_last_punched() {
    let ponto = two_sites();
    ponto.load("b-july.csv", full_days([2, 3, 4], "2026-07-01", "2026-07-03"));
    ponto.load("a-july.csv", full_days([1], "2026-07-06", "2026-07-07"));
    ponto.load("b-later.csv", full_days([3, 4], "2026-07-08", "2026-07-08"));
    assert_eq!(ponto.situations("2", "2026-07-03", "2026-07-09"), "T..??F?");
}

#[test]
fn an_afd_names_its_clock() {
    let ponto = company(2);
    let afd = |clock: u32, punches: &[(u32, u32)]| {
        let header =
            checked(&format!("00000000011{:014}{:14}{:150}{clock:017}2026-06-012026-06-30", 0, "", "Ação Ltda."));
        let punch = |(who, day): &(u32, u32)| checked(&format!("00000000132026-06-{day:02}T15:00:00-0300{who:012}"));
        [header].into_iter().chain(punches.iter().map(punch)).collect::<Vec<_>>().join("\n")
    };
    ponto.load("1.txt", afd(4001, &[(1, 1), (2, 1)]));
    let other = ponto.load("2.txt", afd(4002, &[(1, 2)]));
    ponto.load("3.txt", afd(4001, &[(1, 3)]));
    assert_eq!(
        (&other["files"][0]["fonte"], ponto.situations("2", "2026-06-01", "2026-06-03")),
        (&json!("rep-4002"), "T?F".to_owned())
    );
}

#[test]
fn one_teams_sheet_or_a_mend_shows_nobody_else_to_be_absent() {
    let ponto = company(10);
    ponto.load("may.csv", full_days(1..=10, "2026-05-01", "2026-05-31"));
    let mend: String = (1..=6).map(|id| full_days([id], &format!("2026-06-{id}"), &format!("2026-06-{id}"))).collect();
    for file in [full_days(1..=4, "2026-06-08", "2026-06-30"), mend] {
        assert_says(&ponto.load("sheet.csv", file)["result"], "covers no date");
    }
    assert_eq!(absences(&ponto), json!([]));
    // Few people work on a Saturday.
    ponto.load("saturday.csv", format!("{DAYS_HEADER}1,2026-06-06,09:00,,,12:00\n"));
    assert_eq!(ponto.ok(&["sources"])["fontes"][0]["cobre"][1]["inicio"], "2026-06-06");
}

#[test]
fn a_row_that_was_set_aside_is_no_absence() {
    let ponto = company(1);
    ponto.load("days.csv", full_days([1], "2026-06-01", "2026-06-03").replace("06-02,09:00", "06-02,29:00"));
    assert_eq!(listed(&ponto, "sem_dados", "2026-06-01", "2026-06-03"), json!([["1", 1]]));
    ponto.load("mended.csv", format!("{DAYS_HEADER}1,2026-06-02,,,,\n"));
    assert_eq!(ponto.situations("1", "2026-06-01", "2026-06-03"), "TFT");
}

#[test]
fn a_last_nights_exits_do_not_cover_the_next_day_whenever_the_staff_says_so() {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", format!("{CLT}[schedules.noite]\ntimes = [\"22:00\", \"06:00\"]\n"));
    ponto.load("staff.csv", "id,nome,equipe,cracha\n1,Rui,A,1\n");
    ponto.load("attlog.dat", attlog("1", &["2026-06-15 22:00 23:30", "2026-06-16 00:30 06:00"]));
    let covered = || ponto.ok(&["sources"])["fontes"][0]["cobre"][0]["fim"].take();
    let nights = ponto.mend("people set 1 jornada=noite");
    assert_eq!((covered(), ponto.situations("1", "2026-06-15", "2026-06-16")), (json!("2026-06-15"), "T?".to_owned()));
    ponto.undo(&nights);
    assert_eq!(covered(), "2026-06-16");
}

#[test]
fn the_dates_and_the_source_can_be_stated_and_corrected() {
    let ponto = company(3);
    ponto.write("week.csv", full_days([1, 2], "2026-06-02", "2026-06-04"));
    assert_says(&ponto.ok(&["etl", "--dry-run", "week.csv"])["result"], "covered on: 2026-06-02 to 2026-06-04");
    ponto.ok(&["etl", "week.csv"]);
    let week = |person| ponto.situations(person, "2026-06-01", "2026-06-05");
    assert_eq!([week("1"), week("3")], ["?TTT?", "?????"]);

    let stated = ["etl", "week.csv", "--source", "loja", "--covers", "2026-06-01..2026-06-05"];
    let restated = ponto.ok(&stated);
    assert_eq!((week("1"), &ponto.ok(&stated)["carga_id"]), ("FTTTF".to_owned(), &json!(2)));
    let uncovered = ponto.mend("sources uncover loja 2026-06-05");
    assert_eq!(
        pick(&uncovered["meses"][0], &["antes", "depois"]).as_array().map(|it| column(&json!(it), "faltas")),
        Some(json!([4, 2]))
    );
    assert_says(&ponto.ok(&["sources"])["result"], "never absent: 1 (P3)");
    ponto.mend("sources assign loja 3");
    assert_eq!([week("1"), week("3")], ["FTTT?", "FFFF?"]);
    ponto.undo(&uncovered);
    assert_eq!(week("3"), "FFFFF");
    ponto.undo(&restated);
    assert_eq!(week("1"), "?TTT?");

    ponto.fails(&["sources", "cover", "fabrica", "2026-06-01", "--yes"], "not_found", "The sources are: fonte-1");
    ponto.fails(&["etl", "staff.csv", "--source", "loja"], "invalid_argument", "files of punches");
}

#[test]
fn one_file_with_both_sites_does_not_make_them_one_source() {
    let ponto = company(7);
    ponto.load("a.csv", full_days(1..=3, "2026-06-01", "2026-06-05"));
    ponto.load("b.csv", full_days(4..=7, "2026-06-01", "2026-06-05"));
    ponto.load("both.csv", full_days(1..=7, "2026-06-08", "2026-06-12"));
    let alone = ponto.load("a2.csv", full_days(1..=3, "2026-06-15", "2026-06-19"));
    assert_eq!((&alone["files"][0]["fonte"], absences(&ponto)), (&json!("fonte-1"), json!([])));
}

#[test]
fn a_clock_that_was_off_or_was_read_in_the_morning_makes_nobody_absent() {
    let ponto = company(6);
    let whole = |who: u32| {
        attlog(&who.to_string(), &["2026-06-01 09:00 18:00", "2026-06-02 09:00 18:00", "2026-06-04 09:00 18:00"])
    };
    let file: String =
        (1..=6).map(whole).chain((1..=5).map(|who| attlog(&who.to_string(), &["2026-06-05 09:00"]))).collect();
    assert_says(
        &ponto.load("attlog.dat", file)["result"],
        "nobody punched, as when the clock is off: 1, such as 2026-06-03",
    );
    assert_eq!(ponto.situations("6", "2026-06-01", "2026-06-05"), "TT?T?");
}

#[test]
fn a_dry_run_shows_the_absences_that_a_load_would_make() {
    let ponto = company(2);
    ponto.load("may.csv", full_days([1, 2], "2026-05-01", "2026-05-31"));
    ponto.write("june.csv", full_days([1], "2026-06-01", "2026-06-05"));
    assert_eq!(ponto.ok(&["etl", "--dry-run", "june.csv"])["meses"][0]["depois"]["faltas"], 5);
    let too_far = ["--today", "2026-06-10", "etl", "june.csv", "--covers", "2026-06-01..2026-06-30"];
    ponto.fails(&too_far, "invalid_argument", "today is 2026-06-10");
}

#[test]
fn a_row_with_the_wrong_weekday_is_no_absence() {
    let ponto = Ponto::with_rui("");
    let rows =
        ["23/06/2026", "\"Seg, 24/06/2026\"", "25/06/2026"].map(|date| format!("1,{date},09:00,12:00,13:00,18:00\n"));
    assert_eq!(ponto.load("days.csv", format!("{DAYS_HEADER}{}", rows.concat()))["set_aside"], 1);
    assert_eq!(ponto.situations("1", "2026-06-23", "2026-06-25"), "T?T");
}
