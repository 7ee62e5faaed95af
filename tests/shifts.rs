//! Which shift a punch belongs to, and the faults that users of other systems have reported. Each holds under both rule sets.

use serde_json::json;

use crate::harness::{CLT, DEFAULTS, Ponto, assert_says, attlog, column, counts, pick};

const DAY: &str = "[schedules.padrao]\ntimes = [\"08:00\", \"12:00\", \"13:00\", \"17:00\"]\n";
const NIGHT: &str = "[schedules.padrao]\ntimes = [\"22:00\", \"06:00\"]\n";

fn under_both(config: &str, test: impl Fn(&Ponto)) {
    ["simple", "clt"]
        .iter()
        .for_each(|rules| test(&Ponto::with_rui(&format!("[company]\nrules = \"{rules}\"\n{config}"))));
}

#[test]
fn a_night_belongs_to_the_month_in_which_it_starts_whichever_file_comes_first() {
    for files in [["2026-06-30 22:00", "2026-07-01 06:30"], ["2026-07-01 06:30", "2026-06-30 22:00"]] {
        under_both(&format!("reduced_night_hour = false\n{NIGHT}"), |ponto| {
            files.iter().for_each(|file| drop(ponto.clock(&[file])));
            assert_eq!(ponto.aggregates(), json!([["A", "2026-06", 0, 30, 0, 1]]));
            assert_eq!(ponto.day("1", "2026-07-01")["situacao"], "sem_dados");
        });
    }
}

#[test]
fn a_change_of_schedule_moves_punches_between_shifts_and_months() {
    let ponto = Ponto::with_rui("");
    ponto.clock(&["2026-06-30 22:00", "2026-07-01 06:00"]);
    let as_day_work = ponto.aggregates();
    assert_eq!(as_day_work.as_array().unwrap().len(), 2);
    ponto.write("data/ponto.toml", NIGHT);
    assert_eq!(ponto.aggregates(), json!([["A", "2026-06", 0, 0, 0, 1]]));
    ponto.write("data/ponto.toml", DEFAULTS);
    assert_eq!(ponto.aggregates(), as_day_work);
}

#[test]
fn a_day_past_the_last_punch_has_no_data_and_a_saturday_is_off() {
    under_both(DAY, |ponto| {
        ponto.clock(&["2026-06-05 08:00 12:00 13:00 17:00", "2026-06-10 08:00 12:00 13:00 17:00"]);
        assert_eq!(
            ["2026-06-06", "2026-06-09", "2026-06-11"].map(|date| ponto.day("1", date)["situacao"].take()),
            ["folga", "falta", "sem_dados"]
        );
    });
}

#[test]
fn five_mornings_and_five_nights_with_no_punch_are_ten_absences() {
    let config =
        "[schedules.manha]\ntimes = [\"06:00\", \"14:00\"]\n[schedules.noite]\ntimes = [\"22:00\", \"06:00\"]\n";
    under_both(config, |ponto| {
        ponto.load("eva.csv", "id,nome,equipe,jornada,vigencia\n2,Eva,A,manha,\n2,Eva,A,noite,2026-06-22\n");
        ponto.clock(&["2026-06-15 09:00 18:00", "2026-06-26 09:00 18:00"]);
        ponto.mend("sources assign fonte-1 Eva");
        assert_eq!(ponto.ok(&["punches", "2", "--from", "2026-06-01", "--to", "2026-06-30"])["totais"]["faltas"], 10);
    });
}

#[test]
fn a_branch_whose_clock_has_not_been_collected_has_no_absences() {
    let ponto = Ponto::with_rui("");
    ponto.load("eva.csv", "id,nome,equipe,cracha\n2,Eva,B,88\n");
    ponto.clock(&["2026-06-15 09:00", "2026-06-19 09:00"]);
    ponto.load("branch.dat", attlog("88", &["2026-06-15 09:00"]));
    assert_eq!(["1", "2"].map(|who| ponto.day(who, "2026-06-17")["situacao"].take()), ["falta", "sem_dados"]);
}

#[test]
fn a_repeated_punch_is_kept_and_disregarded() {
    under_both(DAY, |ponto| {
        let day = ["2026-06-15 08:00:01 08:00:03 12:00"];
        assert_eq!(
            [counts(&ponto.clock(&day)), counts(&ponto.clock(&day))],
            [json!([3, 3, 0, 0]), json!([3, 0, 3, 0])]
        );
        let fields = ["batidas_originais", "batidas", "trabalhado_minutos"];
        assert_eq!(
            pick(&ponto.day("1", "2026-06-15"), &fields),
            json!([["08:00", "08:00", "12:00"], ["08:00", "12:00"], 240])
        );
        // It goes by the last one kept, not the last one seen.
        ponto.clock(&["2026-06-16 08:00:00 08:02:59 08:03:00"]);
        assert_eq!(ponto.day("1", "2026-06-16")["batidas"], json!(["08:00", "08:03"]));
    });
}

#[test]
fn measuring_again_adds_nothing_and_one_correction_leaves_another_alone() {
    under_both(DAY, |ponto| {
        ponto.clock(&["2026-06-15 08:00 12:00 13:00", "2026-06-17 12:00 13:00 17:00"]);
        let monday = ponto.request("1", "2026-06-15", "--field saida --time 17:30");
        ponto.approve(monday);
        ponto.approve(ponto.request("1", "2026-06-17", "--field entrada --time 08:00"));
        for round in 1..=3 {
            ponto.write(
                "data/ponto.toml",
                format!("{}[schedules.other{round}]\ntimes = [\"01:00\", \"02:00\"]\n", ponto.read("data/ponto.toml")),
            );
            assert_eq!(ponto.aggregates(), json!([["A", "2026-06", 0, 30, 0, 1]]));
        }
        assert_eq!(ponto.day("1", "2026-06-15")["ajustes"], json!([monday]));
    });
}

#[test]
fn a_shorter_schedule_and_a_new_team_each_hold_from_their_date() {
    under_both(&format!("{DAY}[schedules.seis]\ntimes = [\"08:00\", \"12:00\", \"13:00\", \"15:00\"]\n"), |ponto| {
        let exits =
            [("05-20", "17:20"), ("06-10", "18:00"), ("06-15", "17:00"), ("06-16", "17:00"), ("06-22", "17:30")];
        ponto.clock(
            &exits.map(|(day, exit)| format!("2026-{day} 08:00 12:00 13:00 {exit}")).each_ref().map(String::as_str),
        );
        ponto.load("move.csv", "id,nome,equipe,vigencia\n1,Rui,B,2026-06-16\n");
        assert_eq!(
            ponto.aggregates(),
            json!([["A", "2026-05", 0, 20, 0, 1], ["A", "2026-06", 0, 60, 0, 1], ["B", "2026-06", 0, 30, 0, 1]])
        );
        ponto.load("hours.csv", "id,nome,equipe,jornada,vigencia\n1,Rui,B,seis,2026-06-16\n");
        assert_eq!(column(&ponto.days("1", "2026-06-15", "2026-06-16"), "hora_extra_minutos"), json!([0, 120]));
    });
}

#[test]
fn someone_who_left_is_in_their_last_month_with_no_later_absence() {
    under_both(DAY, |ponto| {
        ponto.load("staff.csv", "id,nome,equipe,cracha,demissao\n1,Rui,A,77,2026-06-15\n2,Eva,A,88,\n");
        ponto.load(
            "attlog.dat",
            attlog("77", &["2026-06-15 08:00 12:00 13:00 17:00"]) + &attlog("88", &["2026-07-10 08:00"]),
        );
        let people = |month| ponto.ok(&["month", "export", month])["colaboradores"].take();
        assert_eq!([people("2026-06"), people("2026-07")], [2, 1]);
        assert_eq!(ponto.ok(&["exceptions", "--person", "1", "--from", "2026-06-01"])["total"], 0);
    });
}

#[test]
fn three_entries_of_twenty_minutes_are_one_hour() {
    under_both(DAY, |ponto| {
        let rows: String = (15..=17).map(|day| format!("2026-06-{day},09:00,09:20,Rui\n")).collect();
        ponto.load("kimai.csv", format!("Date,From,To,User\n{rows}"));
        ponto.ok(&["month", "export", "2026-06", "--out", "june.csv"]);
        let row = crate::export::csv(ponto, "june.csv").remove(0);
        assert_eq!([&row["trabalhado_minutos"], &row["trabalhado_horas"]], ["60", "1.00"]);
    });
}

#[test]
fn a_night_worked_on_a_day_off_stays_whole_and_can_be_corrected() {
    under_both(DAY, |ponto| {
        ponto.clock(&["2026-06-06 22:00", "2026-06-07 04:00 14:00 16:00", "2026-06-13 22:00"]);
        ponto.clock(&["2026-06-14 01:30 02:30 06:00", "2026-06-20 22:00", "2026-06-27 22:00"]);
        ponto.approve(ponto.request("1", "2026-06-20", "--time 04:00"));
        ponto.approve(ponto.request("1", "2026-06-27", "--field saida --time 04:00"));
        let worked = ["06", "07", "13", "20", "27"].map(|day| ponto.minutes(&format!("2026-06-{day}"), "trabalhado"));
        assert_eq!(json!(worked), json!([[360], [120], [420], [360], [360]]));
    });
}

#[test]
fn intervals_seconds_apart_are_one_and_an_edited_one_replaces_its_earlier_self() {
    let ponto =
        Ponto::with_rui(&format!("{CLT}[mappings.own]\nperson = \"w\"\ndate = \"d\"\nstart = \"s\"\nend = \"e\"\n"));
    let file =
        |rows: &[&str]| rows.iter().fold("w,d,s,e\n".to_owned(), |file, row| format!("{file}1,2026-06-15,{row}\n"));
    ponto.load("a.csv", file(&["08:03:00,10:00:50", "10:01:05,12:00:00", "13:00:00,17:00:00"]));
    assert_eq!(ponto.minutes("2026-06-15", "atraso devido"), json!([0, 0]));
    assert_says(&ponto.load("b.csv", file(&["13:00:00,16:00:00"]))["result"], "and so replace it: 1");
    assert_eq!(ponto.minutes("2026-06-15", "trabalhado"), json!([417]));
}
