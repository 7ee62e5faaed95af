//! Sites and agreements in the settings and the staff, and a month that is closed site by site.

use serde_json::json;

use super::{SETTINGS, STAFF, company, events, refuses, run, work_june};
use crate::{
    export::csv,
    harness::{CLT, DAYS_HEADER, Ponto, assert_says, column, counts},
};

const LATE_DAYS: &str = "1,2026-06-14,08:00,,,10:00\n7,2026-06-09,08:00,12:00,13:00,20:00\n";

#[test]
fn a_setting_that_cannot_be_right_names_its_place_and_changes_nothing() {
    let ponto = company("");
    work_june(&ponto, LATE_DAYS);
    let before = (events(&ponto, "2026-06"), run(&ponto, "audit")["registros"].take());
    for (from, to, says) in [
        (
            "11222333000262",
            "11222333000263",
            "in sites.manaus, cnpj is \"11222333000263\", whose check digits are wrong",
        ),
        ("0001-81", "0001-8", "in [company], cnpj is \"11.222.333/0001-8\", but must have 14"),
        ("11222333000262", "00000000000000", "check digits"),
        ("\"AM\"", "\"Amazonas\"", "in sites.manaus, \"Amazonas\" is not one of Brazil's states"),
        ("= \"comercio\"", "= \"comerco\"", "in sites.manaus, the agreement \"comerco\" is not one of comercio"),
        (
            "{ rate = 100 }",
            "{ up_to = 60, rate = 70 }, { rate = 100 }",
            "in agreements.comercio, overtime_bands are out of order",
        ),
        ("{ rate = 100 }", "{ up_to = 240, rate = 100 }", "only the last band has none"),
        (
            "bank_months = 0",
            "changes = [{ from = 2026-07-01, bank_month = 0 }]",
            "in agreements.comercio.changes, unknown field",
        ),
        ("[sites.matriz]", "[sites.matriz]\nbank_months = 0", "A rule goes in an agreement"),
        ("[sites.matriz]", "[sites.matriz]\n[sites.Matriz]", "differs from another only in case"),
        (
            "[sites.matriz]",
            "[sites.matriz]\nspecial_days = [{ date = 2026-06-05, schedule = \"x\" }]",
            "in sites.matriz, special_days",
        ),
        ("[sites.matriz]", "[sites.sede]", "has no \"matriz\" under [sites]"),
        (
            "[schedules.abre]",
            "[schedules.r]\ncycle = { from = 2026-06-01, pattern = [\"t9\"] }\n[schedules.abre]",
            "in schedules.r, pattern",
        ),
        (
            "[schedules.abre]",
            "[schedules.r]\ncycle = { from = 2026-06-01, pattern = [\"r\"] }\n[schedules.abre]",
            "a schedule that has times",
        ),
        (
            "[schedules.abre]",
            "[schedules.r]\ncycle = { from = 2026-06-01, pattern = [\"Folga\"] }\n[schedules.abre]",
            "some work in it",
        ),
        ("[schedules.abre]", "[schedules.r]\n[schedules.abre]", "the schedule r takes either times"),
        ("[schedules.abre]", "[schedules.abre]\nflexible = \"month\"", "flexible is true, false or \"week\""),
    ] {
        ponto.write("data/ponto.toml", SETTINGS.replacen(from, to, 1));
        refuses(&ponto, "month export 2026-06", "invalid_config", says);
    }
    ponto.write("data/ponto.toml", CLT);
    refuses(&ponto, "people", "invalid_config", "has no \"matriz\" under [sites]");
    // A CNPJ with letters, as they have been since July 2026.
    ponto.write("data/ponto.toml", SETTINGS.replace("11222333000262", "12.abc.345/01de-35"));
    assert_eq!((events(&ponto, "2026-06"), run(&ponto, "audit")["registros"].take()), before);
    refuses(&ponto, "month close 2026-06 --site recife --yes", "not_found", "\"recife\" is not one of manaus, matriz");
}

#[test]
fn a_site_or_an_agreement_holds_from_its_date_and_an_unknown_one_sets_its_row_aside() {
    let ponto = company("");
    work_june(&ponto, "1,2026-06-09,08:00,12:00,13:00,18:00\n1,2026-06-23,08:00,12:00,13:00,17:30\n");
    let moves = "id,nome,vigencia,estabelecimento,acordo\n1,Ana Souza,2026-06-15,Manaus,\n7,Bia Lima,,Recife,\n8,Bia Nunes,,,x\n";
    let summary = ponto.load("moves.csv", moves);
    assert_eq!(counts(&summary), json!([3, 1, 0, 2]));
    assert_says(&summary["result"], "estabelecimento \"Recife\" is not one of manaus, matriz");
    assert_eq!(events(&ponto, "2026-06"), ["1 manaus hora_extra_50 30", "1 manaus banco_pago 60"]);
    let days = csv(&ponto, "out/month-dias.csv");
    assert_eq!([&days[13]["estabelecimento"], &days[14]["estabelecimento"]], ["matriz", "manaus"]);
    ponto.undo(&summary);
    assert_eq!(events(&ponto, "2026-06"), [""; 0]);
}

#[test]
fn the_staffs_sites_wait_until_the_settings_define_them() {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", CLT);
    assert_says(&ponto.load("staff.csv", STAFF)["result"], "the column estabelecimento is kept");
    work_june(&ponto, "7,2026-06-09,08:00,12:00,13:00,18:00\n");
    assert_eq!(events(&ponto, "2026-06"), [""; 0]);
    ponto.write("data/ponto.toml", SETTINGS);
    assert_eq!(events(&ponto, "2026-06"), ["7 manaus hora_extra_50 60"]);
}

#[test]
fn a_month_that_was_closed_before_there_were_sites_holds_nothing_for_them() {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", CLT);
    ponto.load("staff.csv", STAFF);
    work_june(&ponto, "");
    run(&ponto, "month close 2026-06 --yes");
    ponto.write("data/ponto.toml", SETTINGS);
    let export = run(&ponto, "month export 2026-06 --site manaus");
    assert_eq!(
        [&export["colaboradores"], &export["dias_retidos"], &export["fechado"]],
        [&json!(2), &json!(0), &json!(true)]
    );
}

#[test]
fn one_site_is_closed_while_the_other_still_changes() {
    let ponto = company("");
    work_june(&ponto, LATE_DAYS);
    let state =
        || run(&ponto, "month list")["meses"][0].as_object().unwrap().values().skip(3).cloned().collect::<Vec<_>>();
    assert_eq!(run(&ponto, "month close 2026-06 --site Manaus --yes")["colaboradores"], 2);
    assert_eq!(state(), [json!(false), json!(["manaus"])]);
    refuses(&ponto, "month close 2026-06 --site manaus --yes", "month_closed", "2026-06 at manaus is already closed");
    refuses(&ponto, "month reopen 2026-06 --site matriz --reason Engano --yes", "invalid_argument", "is not closed");

    let late = ponto
        .load("late.csv", format!("{DAYS_HEADER}1,2026-06-14,08:00,,,11:00\n7,2026-06-09,08:00,12:00,13:00,18:00\n"));
    assert_eq!(late["retidos"], json!([{ "mes": "2026-06", "dias": 1 }]));
    let paid = ["7 manaus hora_extra_50 120", "7 manaus hora_extra_100 60"];
    assert_eq!(events(&ponto, "2026-06"), [&["1 matriz hora_extra_100 180"][..], &paid].concat());
    assert_eq!(events(&ponto, "2026-06 --site manaus"), paid);
    let is_closed = |words: &str| run(&ponto, &format!("month export 2026-06{words}"))["fechado"].take();
    assert_eq!(["", " --site manaus", " --site matriz"].map(is_closed), [false, true, false]);
    assert!(ponto.path("data/exports/ponto-2026-06-manaus.xlsx").exists());
    ponto.approve(ponto.request("1", "2026-06-10", "--field saida --time 17:03"));
    let id = ponto.request("8", "2026-06-10", "--field saida --time 17:03");
    refuses(&ponto, &format!("adjustments approve {id} --reason Confere --yes"), "month_closed", "2026-06");

    // The last site closes the month, and one can be reopened alone.
    run(&ponto, "month close 2026-06 --site matriz --yes");
    assert_eq!(state(), [json!(true), json!(["manaus", "matriz"])]);
    let reopened = run(&ponto, "month reopen 2026-06 --site manaus --reason Engano --yes");
    assert_eq!(column(&reopened["ocorrencias"], "datas"), json!([["2026-06-09"]]));
    assert_eq!(
        (state(), events(&ponto, "2026-06 --site manaus")),
        (vec![json!(false), json!(["matriz"])], vec!["7 manaus hora_extra_50 60".into()])
    );
    assert_eq!(ponto.aggregates(), json!([["Escritório", "2026-06", 0, 180, 0, 1], ["Loja", "2026-06", 0, 60, 0, 2]]));
    run(&ponto, "month reopen 2026-06 --site matriz --reason Engano --yes");
    assert_eq!(state(), [json!(false), json!([])]);
}

#[test]
fn a_closed_month_keeps_its_rates_its_kinds_of_leave_and_its_sites() {
    let ponto = company("");
    work_june(&ponto, "7,2026-06-09,08:00,12:00,13:00,20:00\n7,2026-06-10,,,,\n8,2026-06-11,,,,\n");
    ponto.load("leave.csv", "colaborador_id,tipo,inicio,fim\n8,Atestado médico,2026-06-11,2026-06-11\n");
    run(&ponto, "month close 2026-06 --site manaus --yes");
    let paid = events(&ponto, "2026-06 --site manaus");
    assert_eq!(paid[2..], ["7 manaus falta 1", "7 manaus dsr_perdido 1", "8 manaus atestado 1"]);

    ponto.write(
        "data/ponto.toml",
        SETTINGS.replace("rate = 50", "rate = 60").replace("bank_months", "dsr_lost_per_week = 2\nbank_months"),
    );
    ponto.load("inss.csv", "colaborador_id,tipo,inicio,fim\n8,Auxílio-doença,2026-06-11,2026-06-11\n");
    let held = run(&ponto, "exceptions --kind retido --site manaus");
    assert_eq!(column(&held["ocorrencias"], "datas"), json!([["2026-06-09"], ["2026-06-11"]]));
    ponto.mend("people set 7 estabelecimento=matriz");
    assert_eq!((events(&ponto, "2026-06 --site manaus"), events(&ponto, "2026-06 --site matriz")), (paid, vec![]));
}

#[test]
fn a_lost_rest_day_is_in_the_period_that_has_its_sunday() {
    let ponto = company("");
    work_june(&ponto, "7,2026-06-30,,,,\n");
    ponto.load("july.csv", format!("{DAYS_HEADER}7,2026-07-01,08:00,12:00,13:00,17:00\n"));
    run(&ponto, "month close 2026-06 --yes");
    let hers = |month| Vec::from_iter(events(&ponto, month).into_iter().filter(|it| it.starts_with('7')));
    assert_eq!(["2026-06", "2026-07"].map(hers), [["7 manaus falta 1"], ["7 manaus dsr_perdido 1"]]);
}

#[test]
fn weekly_hours_reach_the_warehouse_and_the_bank_in_the_month_of_their_sunday() {
    let ponto =
        company("[schedules.padrao]\ntimes = [\"08:00\", \"12:00\", \"13:00\", \"17:00\"]\nflexible = \"week\"\n");
    work_june(&ponto, "");
    let late = ponto.load("late.csv", format!("{DAYS_HEADER}1,2026-06-29,08:00,12:00,13:00,19:00\n"));
    let bank = || run(&ponto, "balances 1 --date 2026-07-05")["banco_de_horas"]["saldo_minutos"].take();
    assert_eq!((&ponto.aggregates()[1], bank()), (&json!(["Escritório", "2026-07", 0, 120, 0, 1]), json!(120)));
    ponto.undo(&late);
    assert_eq!((&ponto.aggregates()[1][0], bank()), (&json!("Loja"), json!(0)));
}

#[test]
fn leave_is_read_by_its_usual_names() {
    let ponto = company("");
    let names = [
        ("Licença-maternidade", "maternidade"),
        ("LICENCA PATERNIDADE", "paternidade"),
        ("Afastamento pelo INSS", "inss"),
        ("Suspensão disciplinar", "suspensao"),
        ("Licença não remunerada", "licenca_nao_remunerada"),
        ("Licença sem vencimentos", "licenca_nao_remunerada"),
        ("Folga do banco de horas", "folga_banco"),
        ("Licença médica", "atestado"),
        ("Licença", "licenca"),
        ("Férias", "ferias"),
    ];
    let dates = crate::harness::weekdays("2026-06-01", "2026-06-12");
    let rows = names.iter().zip(&dates).map(|((name, _), date)| format!("7,{name},{date},{date}\n"));
    let summary = ponto.load(
        "leave.csv",
        format!("colaborador_id,tipo,inicio,fim\n{}8,Afastamento,2026-06-01,2026-06-01\n", rows.collect::<String>()),
    );
    assert_eq!(counts(&summary), json!([11, 10, 0, 1]));
    let found = Vec::from_iter(dates.iter().map(|date| ponto.day("7", &date.to_string())["tipo_afastamento"].take()));
    assert_eq!(found, names.map(|(_, kind)| kind));
}

#[test]
fn someone_who_moves_to_a_closed_site_is_still_paid() {
    let ponto = company("");
    work_june(&ponto, LATE_DAYS);
    run(&ponto, "month close 2026-06 --site manaus --yes");
    ponto.mend("people set 1 estabelecimento=manaus --from 2026-06-29");
    assert_says(&run(&ponto, "month export 2026-06 --site manaus")["result"], "whose figures may still change: 1");
    assert_eq!(run(&ponto, "month close 2026-06 --site manaus --yes")["colaboradores"], 1);
    assert_eq!(events(&ponto, "2026-06")[0], "1 manaus hora_extra_100 120");
    assert_eq!(run(&ponto, "month list")["meses"][0]["fechado"], true);
}

#[test]
fn no_late_change_reaches_any_file_of_a_closed_month_and_each_is_held() {
    let ponto = company("");
    work_june(&ponto, "8,2026-06-29,,,,\n8,2026-06-30,,,,\n");
    ponto.mend("leave add 8 --kind ferias --from 2026-06-29 --to 2026-07-18");
    run(&ponto, "month close 2026-06 --yes");
    let files = || {
        let aej = run(&ponto, "month aej 2026-06 --site manaus --out aej.txt");
        let records = super::latin(&ponto, "aej.txt").lines().skip(1).map(str::to_owned).collect::<Vec<_>>();
        ((events(&ponto, "2026-06"), ponto.read("out/month-dias.csv"), records), aej["dias_retidos"].as_u64().unwrap())
    };
    let (paid, mut held) = files();
    for change in [
        "leave add 7 --kind atestado --from 2026-06-09",
        "leave add 8 --kind ferias --from 2026-06-29 --to 2026-07-18 --sell 10",
        "leave add 8 --kind maternidade --from 2026-06-27 --to 2026-10-20",
        "people set 7 estabelecimento=matriz --from 2026-06-22",
    ] {
        ponto.mend(change);
        let (found, now_held) = files();
        assert!(found == paid && now_held > std::mem::replace(&mut held, now_held), "{change}");
    }
}
