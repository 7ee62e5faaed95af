//! Schedules, the `clt` rules, and changing either.

use serde_json::json;

use crate::harness::{CLT, DAYS_HEADER, Ponto, assert_says, column, expected_aggregates, pick};

const TWELVE_BY_36: &str =
    "cycle = { on = 1, off = 1, from = \"2026-06-01\" }\ntimes = [\"19:00\", \"00:00\", \"01:00\", \"07:00\"]\n";

fn company(config: &str, rows: &[impl AsRef<str>]) -> Ponto {
    let ponto = Ponto::with_rui(config);
    ponto.rows(rows);
    ponto
}

/// Puts each row on a Wednesday of its own, so that none is the eve of another.
#[track_caller]
fn assert_days<const N: usize>(config: &str, fields: &str, cases: &[(&str, [i32; N])]) {
    let wednesdays = || "2026-06-03".parse::<chrono::NaiveDate>().unwrap().iter_weeks().zip(cases);
    let ponto = company(config, &wednesdays().map(|(date, (times, _))| format!("{date},{times}")).collect::<Vec<_>>());
    for (date, (times, expected)) in wednesdays() {
        assert_eq!(ponto.minutes(&date.to_string(), fields), json!(expected[..]), "{times}");
    }
}

#[test]
fn past_either_tolerance_every_variation_counts() {
    let cases = [
        ("07:55,12:00,13:00,17:05", [0, 0, 0]),
        ("07:55,12:00,13:00,17:10", [15, 0, 0]),
        ("07:52,12:00,13:00,17:00", [8, 0, 0]),
        ("08:00,12:00,13:00,17:06", [6, 0, 0]),
        ("08:05:59,12:00,13:00,17:00", [0, 0, 0]),
        ("08:06,12:00,13:00,17:00", [0, 6, 6]),
        ("08:05,12:00,13:00,16:54", [0, 11, 5]),
        ("07:57,12:00,13:00,17:06", [9, 0, 0]),
        ("08:04,12:00,13:00,17:30", [30, 4, 4]),
        ("08:20,12:00,13:00,17:20", [20, 20, 20]),
        ("08:04,11:56,13:04,17:00", [0, 12, 4]),
        ("08:00,12:00,13:00,20:00", [180, 0, 0]),
        ("08:30,12:00,,17:00", [0, 0, 0]),
    ];
    assert_days(CLT, "hora_extra devido atraso", &cases);
}

#[test]
fn the_break_that_is_due_goes_by_the_time_worked() {
    let cases = [
        ("08:00,12:00,13:00,19:00", [600, 120, 0]),
        ("08:00,12:00,12:40,17:00", [500, 20, 20]),
        ("08:00,10:00,10:05,12:05", [240, 5, 0]),
        ("08:00,10:00,10:05,12:06", [241, 6, 10]),
        ("08:00,12:00,12:15,14:15", [360, 45, 0]),
        ("08:00,12:00,12:15,14:16", [361, 45, 45]),
    ];
    assert_days(CLT, "trabalhado hora_extra intervalo_faltante", &cases);
}

#[test]
fn night_runs_past_five_when_most_of_the_shift_was_at_night() {
    let cases = [
        ("22:00,01:00,02:00,05:00", [360, 360]),
        ("14:00,18:00,19:00,23:00", [480, 60]),
        ("22:00,02:00,03:00,07:00", [480, 480]),
        ("04:00,08:00,09:00,13:00", [480, 60]),
    ];
    assert_days(CLT, "trabalhado noturno", &cases);
}

#[test]
fn a_holiday_or_rest_day_is_all_overtime_at_its_own_rate() {
    let dates = ["2026-05-01", "2026-05-03", "2026-06-04"];
    let rows = dates.map(|date| format!("{date},08:00,12:00,13:00,17:00"));
    let config = format!("{CLT}timezone = \"America/Sao_Paulo\"\nholidays = [\"2026-06-04\"]\n");
    let ponto = company(&config, &[&rows[..], &["2026-04-30,21:00,,,22:00".to_owned()]].concat());
    for date in dates {
        assert_eq!(ponto.minutes(date, "hora_extra hora_extra_feriado previsto"), json!([480, 480, 0]), "{date}");
    }
    assert_eq!(ponto.minutes("2026-04-30", "hora_extra_feriado"), json!([0]));
}

#[test]
fn rest_is_measured_from_the_day_before_even_across_months_and_loads() {
    let day = |date: &str, exit: &str| format!("2026-{date},08:00,12:00,13:00,{exit}");
    let ponto =
        company(CLT, &[day("06-08", "21:00"), day("06-09", "23:00"), day("06-10", "17:00"), day("07-01", "17:00")]);
    let short = |date| ponto.minutes(date, "descanso_faltante")[0].take();
    assert_eq!([short("2026-06-09"), short("2026-06-10"), short("2026-07-01")], [0, 120, 0]);
    ponto.load("late.csv", format!("{DAYS_HEADER}1,{}\n", day("06-30", "23:30")));
    assert_eq!(short("2026-07-01"), 150);
    ponto.approve(ponto.request("1", "2026-06-30", "--field saida --time 22:00"));
    assert_eq!(short("2026-07-01"), 60);
    let at_once = company(CLT, &[day("06-30", "23:30"), day("07-01", "17:00")]);
    assert_eq!(at_once.minutes("2026-07-01", "descanso_faltante"), json!([150]));
}

#[test]
fn twelve_by_thirty_six_has_its_rota_and_no_holiday_rate_or_night_extension() {
    let rows = ["2026-06-01", "2026-09-07"].map(|date| format!("{date},19:00,00:00,01:00,07:00"));
    let fields = "trabalhado atraso hora_extra hora_extra_feriado noturno";
    let ponto = company(&format!("{CLT}[schedules.padrao]\n{TWELVE_BY_36}"), &rows);
    for date in ["2026-06-01", "2026-09-07"] {
        assert_eq!(ponto.minutes(date, fields), json!([660, 0, 0, 0, 360]));
    }
    let shifts = |from, to| {
        ponto.ok(&["punches", "1", "--from", from, "--to", to])["totais"]["previsto_minutos"].as_i64().unwrap() / 660
    };
    assert_eq!([shifts("2026-06-01", "2026-06-30"), shifts("2026-07-01", "2026-07-31")], [15, 16]);
    assert_eq!(
        column(&ponto.ok(&["punches", "1", "--from", "2026-08-01", "--to", "2026-08-02"])["dias"], "situacao"),
        json!(["folga", "falta"])
    );

    ponto.write(
        "data/ponto.toml",
        format!("{CLT}[schedules.padrao]\n{TWELVE_BY_36}holiday_rate = true\nnight_extension = true\n"),
    );
    assert_eq!(ponto.minutes("2026-09-07", fields), json!([660, 0, 660, 660, 480]));
}

#[test]
fn a_schedule_may_have_no_break_an_unpunched_one_or_other_times_on_some_days() {
    let config = "[schedules.padrao]\ndays = [\"mon\"]\ntimes = [\"08:00\", \"12:00\", \"13:00\", \"17:00\"]\nbreak_punched = false\n\
        except = [{ day = \"sat\", times = [\"08:00\", \"12:00\"] }]\n";
    for rules in ["", CLT] {
        let ponto = company(
            &format!("{rules}{config}"),
            &["2026-06-01,08:00,,,17:30", "2026-06-06,08:15,,,12:00", "2026-06-08,08:00,12:00,,17:00"],
        );
        let fields = "trabalhado previsto atraso hora_extra intervalo_faltante";
        assert_eq!(
            [ponto.minutes("2026-06-01", fields), ponto.minutes("2026-06-06", fields)],
            [json!([510, 480, 0, 30, 0]), json!([225, 240, 15, 0, 0])]
        );
        assert_eq!(pick(&ponto.ok(&["punches", "1"])["totais"], &["batidas_incompletas", "faltas"]), json!([1, 0]));
    }
}

#[test]
fn a_schedule_and_a_setting_each_change_from_a_date() {
    let config = format!(
        "{CLT}[[company.changes]]\nfrom = \"2026-06-18\"\npunch_tolerance = 0\n[schedules.Seis]\ntimes = [\"08:00\", \"12:00\", \"13:00\", \"15:00\"]\n"
    );
    let exits = [("15", "17:00"), ("16", "17:00"), ("17", "15:03"), ("18", "15:03")];
    let ponto = company(&config, &exits.map(|(day, exit)| format!("2026-06-{day},08:00,12:00,13:00,{exit}")));
    ponto.load("change.csv", "id,nome,equipe,jornada,vigencia\n1,Rui,A,seis,2026-06-16\n");
    assert_eq!(column(&ponto.ok(&["punches", "1"])["dias"], "hora_extra_minutos"), json!([0, 120, 0, 3]));

    ponto.write("data/ponto.toml", CLT);
    ponto.fails(&["punches", "1"], "invalid_config", "no longer has the schedule \"Seis\"");
}

#[test]
fn changing_the_rules_measures_every_day_again_once_for_every_process() {
    let ponto = Ponto::loaded();
    let mut server = ponto.serve(&[]);
    let mut late = || {
        server.call(
            "analytics_rh",
            json!({ "consulta_sql": "SELECT SUM(total_atraso_minutos) FROM rh_analytics.agregados_mensais" }),
        )["rows"]
            .take()
    };
    assert_eq!(late(), json!([[41]]));
    ponto.write("data/ponto.toml", "[company]\nlateness_tolerance = 5\n");
    assert_eq!((ponto.aggregates()[0][2].take(), late(), late()), (json!(21), json!([[51]]), json!([[51]])));
    let trail = ponto.ok(&["audit", "--kind", "regras"]);
    assert_eq!(column(&trail["registros"], "via"), json!(["config"]));
    assert_says(&trail["result"], "the rules changed");
    ponto.write("data/ponto.toml", "");
    assert_eq!(ponto.aggregates(), expected_aggregates());
}

#[test]
fn rules_that_make_no_sense_are_refused() {
    let ponto = Ponto::loaded();
    for (config, says) in [
        ("[company]\nrules = \"eu\"", "unknown variant `eu`"),
        ("[company]\ntolerance = 5", "unknown field `tolerance`"),
        ("[company]\ntimezone = \"Brasilia\"", "is not a time zone"),
        ("[company]\nperiod_starts = 31", "from 1 to 28"),
        ("[company]\nbank_factor = 120", "a factor is from 1 to 10"),
        ("[mappings.a]\ntime = \"Quando\"", "needs either person or badge"),
        ("[[company.changes]]\nrules = \"clt\"", "needs a from date"),
        ("[schedules.a]\ntimes = [\"08:00\", \"12:00\", \"17:00\"]", "two times, or four"),
        ("[schedules.a]\ntimes = [\"08:00\", \"13:00\", \"12:00\", \"17:00\"]", "out of order"),
        ("[schedules.a]\ntimes = [\"8h\", \"17:00\"]", "is not a time"),
        (&format!("[schedules.a]\n{TWELVE_BY_36}days = [\"mon\"]"), "has a cycle"),
    ] {
        ponto.write("data/ponto.toml", config);
        ponto.fails(&["punches", "2"], "invalid_config", says);
    }
}

#[test]
fn overtime_past_the_cap_all_counts_and_is_flagged() {
    let cases = [("08:00,12:00,13:00,19:00", [600, 120, 0]), ("08:00,12:00,13:00,20:00", [660, 180, 60])];
    assert_days(CLT, "trabalhado hora_extra acima_do_limite", &cases);
}

#[test]
fn a_whole_pair_with_no_other_is_incomplete_and_still_measured() {
    let cases = [("08:00,12:00,,", [240, 0, 240, 0]), ("08:00,,,17:00", [540, 60, 0, 60])];
    assert_days(CLT, "trabalhado hora_extra devido intervalo_faltante", &cases);
}

#[test]
fn night_minutes_are_converted_once_for_a_period() {
    let rows: Vec<String> = (1..=21).map(|day| format!("2026-06-{day:02},22:00,01:00,02:00,05:00")).collect();
    let totals = company(CLT, &rows).ok(&["punches", "1"])["totais"].take();
    assert_eq!(pick(&totals, &["noturno_minutos", "noturno_reduzido_minutos"]), json!([7560, 8640]));
}

#[test]
fn carnival_and_corpus_christi_are_working_days_until_the_company_says_otherwise() {
    let ponto = company("", &["2026-02-02,09:00,12:00,13:00,18:00", "2026-06-30,09:00,12:00,13:00,18:00"]);
    let situations = || ["2026-02-17", "2026-04-03", "2026-06-04"].map(|date| ponto.day("1", date)["situacao"].take());
    assert_eq!(situations(), ["falta", "feriado", "falta"]);
    ponto.write("data/ponto.toml", "[company]\nholidays = [2026-02-17, \"2026-06-04\"]\n");
    assert_eq!(situations(), ["feriado"; 3]);
}

#[test]
fn each_figure_explains_itself() {
    let rows = [
        "2026-06-01,07:52,12:00,13:00,17:00",
        "2026-06-02,08:04,11:56,13:04,17:00",
        "2026-06-03,08:00,12:00,12:40,23:00",
        "2026-06-04,08:03,12:00,13:00,17:00",
    ];
    let ponto = company(CLT, &rows);
    let text = ponto.ok(&["punches", "1"])["result"].take();
    for line in [
        "hora_extra 8: 07:52-08:00 worked; 07:52 is 8 early, over the 5 allowed",
        "atraso 4: in at 08:04, for 08:00",
        "devido 12: 08:00-08:04, 11:56-12:00, 13:00-13:04 not worked; the variations come to 12, over the 10 allowed a day",
        "acima_do_limite 260: overtime is capped at 120 a day",
        "noturno 60: 22:00-23:00",
        "intervalo_faltante 20: 860 worked call for a break of 60, and 40 were taken",
        "descanso_faltante 117: 543 of rest since 23:00, of the 660 due",
        "tolerancia: variations of up to 5 a punch and 10 a day count for nothing",
    ] {
        assert_says(&text, line);
    }
}

#[test]
fn a_night_row_that_lacks_its_entry_is_still_of_that_night() {
    let ponto = company(&format!("{CLT}[schedules.padrao]\n{TWELVE_BY_36}"), &["2026-06-01,,00:00,01:00,07:00"]);
    assert_eq!(ponto.minutes("2026-06-01", "trabalhado hora_extra"), json!([360, 0]));
    ponto.approve(ponto.request("1", "2026-06-01", "--field entrada --time 19:00"));
    assert_eq!(ponto.minutes("2026-06-01", "trabalhado hora_extra"), json!([660, 0]));
}
