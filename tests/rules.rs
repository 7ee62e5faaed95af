//! Schedules, the `clt` rules, and changing either. The rules' own cases are in `attendance/tests/cases`.

use serde_json::json;

use crate::harness::{CLT, DAYS_HEADER, DEFAULTS, Ponto, assert_says, column, expected_aggregates, pick};

const TWELVE_BY_36: &str =
    "cycle = { on = 1, off = 1, from = \"2026-06-01\" }\ntimes = [\"19:00\", \"00:00\", \"01:00\", \"07:00\"]\n";

fn company(config: &str, rows: &[impl AsRef<str>]) -> Ponto {
    let ponto = Ponto::with_rui(config);
    ponto.rows(rows);
    ponto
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
    ponto.mend("sources cover fonte-1 2026-06-01..2026-09-07");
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
    assert_eq!(ponto.minutes("2026-09-07", fields), json!([660, 0, 729, 729, 480]));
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
    assert_says(
        &trail["result"],
        "the rules changed, and every open day was measured again; people's months that moved: 1",
    );
    ponto.write("data/ponto.toml", DEFAULTS);
    assert_eq!(ponto.aggregates(), expected_aggregates());
}

#[test]
fn rules_that_make_no_sense_are_refused() {
    let ponto = Ponto::loaded();
    for (config, says) in [
        ("[company]\nrules = \"eu\"", "unknown variant `eu`"),
        ("[company]\ntolerance = 5", "unknown field `tolerance`"),
        ("[company]\ntimezone = \"Brasilia\"", "is not a time zone"),
        ("[company]\nrepeat_minutes = 60", "from 0 to 15"),
        ("[company]\nrest_days = 0", "from 1 to 6"),
        ("[company]\nperiod_starts = 31", "from 1 to 28"),
        ("[company]\nbank_factor = 120", "a factor is from 1 to 10"),
        ("[mappings.a]\ntime = \"Quando\"", "needs person, badge or id"),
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
fn night_minutes_are_converted_once_for_a_period() {
    let rows: Vec<String> = (1..=21).map(|day| format!("2026-06-{day:02},22:00,01:00,02:00,05:00")).collect();
    let totals = company(CLT, &rows).ok(&["punches", "1"])["totais"].take();
    assert_eq!(pick(&totals, &["noturno_minutos", "noturno_reduzido_minutos"]), json!([7560, 8640]));
}

#[test]
fn carnival_and_corpus_christi_are_working_days_until_the_company_says_otherwise() {
    let ponto = company("", &["2026-02-02,09:00,12:00,13:00,18:00", "2026-06-30,09:00,12:00,13:00,18:00"]);
    ponto.mend("sources cover fonte-1 2026-02-02..2026-06-30");
    let situations = || ["2026-02-17", "2026-04-03", "2026-06-04"].map(|date| ponto.day("1", date)["situacao"].take());
    assert_eq!(situations(), ["falta", "feriado", "falta"]);
    ponto.write("data/ponto.toml", "[company]\nholidays = [2026-02-17, \"2026-06-04\"]\n");
    assert_eq!(situations(), ["feriado"; 3]);
}

#[test]
fn a_late_lunch_and_flexible_hours_are_no_overtime_and_each_figure_explains_itself() {
    let flexible = "[schedules.livre]\ntimes = [\"08:00\", \"12:00\", \"13:00\", \"17:00\"]\nflexible = true\n";
    let rows = ["2026-06-01,08:00,12:30,13:30,17:00", "2026-06-02,10:00,13:00,14:00,19:45"];
    let ponto = company(&format!("{CLT}{flexible}"), &rows);
    ponto.load("change.csv", "id,nome,equipe,jornada,vigencia\n1,Rui,A,livre,2026-06-02\n");
    assert_eq!(ponto.aggregates(), json!([["A", "2026-06", 0, 45, 0, 1]]));
    assert_says(&ponto.ok(&["punches", "1"])["result"], "hora_extra 45: 525 worked, less the normal day of 480");
}

#[test]
fn a_night_row_that_lacks_its_entry_is_still_of_that_night() {
    let ponto = company(&format!("{CLT}[schedules.padrao]\n{TWELVE_BY_36}"), &["2026-06-01,,00:00,01:00,07:00"]);
    assert_eq!(ponto.minutes("2026-06-01", "trabalhado hora_extra"), json!([360, 0]));
    ponto.approve(ponto.request("1", "2026-06-01", "--field entrada --time 19:00"));
    assert_eq!(ponto.minutes("2026-06-01", "trabalhado hora_extra"), json!([660, 0]));
}
