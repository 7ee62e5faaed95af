//! Holiday leave under the labour code.

use serde_json::json;

use super::{check, company, decide, faults, finding, open};
use crate::harness::{CLT, DAYS_HEADER, Ponto, assert_says, counts, pick, weekdays};

fn hired(date: &str) -> Ponto {
    let ponto = company(CLT);
    ponto.load("hired.csv", format!("id,nome,equipe,admissao\n3,Cauã Alves Lima,Operações,{date}\n"));
    ponto
}

fn asking(ponto: &Ponto, first: &str, last: &str) -> String {
    faults(&check(ponto, &format!("ferias 3 --from {first} --to {last}")))
}

#[test]
fn thirty_calendar_days_come_after_each_twelve_months() {
    let ponto = hired("2025-11-10");
    let early = check(&ponto, "ferias 3 --from 2026-11-09 --to 2026-12-08");
    assert_eq!(
        pick(&finding(&early, "balance"), &["numbers", "earliest_start", "citation"]),
        json!([{ "needed_days": 30, "available_days": 0 }, "2026-11-10", "setting company.rules"])
    );
    assert_eq!(asking(&ponto, "2026-11-10", "2026-12-09"), "");
    assert_eq!(asking(&ponto, "2026-11-10", "2026-12-14"), "balance fail");
    assert_eq!(asking(&company(CLT), "2026-11-10", "2026-12-09"), "balance review, parts review");
}

#[test]
fn there_are_up_to_three_parts_one_of_fourteen_and_none_under_five() {
    let ponto = hired("2020-03-01");
    for (last, expected) in
        [("10-22", "parts fail"), ("10-23", ""), ("11-12", ""), ("11-13", "parts fail"), ("11-17", "")]
    {
        assert_eq!(asking(&ponto, "2026-10-19", &format!("2026-{last}")), expected, "{last}");
    }
    ponto.load(
        "away.csv",
        "colaborador_id,tipo,inicio,fim\n3,ferias,2026-05-04,2026-05-13\n3,ferias,2026-01-05,2026-02-03\n",
    );
    // After 10 days: 6 leave 14, and 7 leave no part that long.
    assert_eq!(
        [asking(&ponto, "2026-10-19", "2026-10-24"), asking(&ponto, "2026-10-19", "2026-10-25")],
        ["", "parts fail"]
    );
    open(&ponto, "ferias 3 --from 2026-10-19 --to 2026-10-23");
    decide(&ponto, "1 approve");
    assert_eq!(
        [asking(&ponto, "2026-12-01", "2026-12-10"), asking(&ponto, "2026-12-01", "2026-12-15")],
        ["parts fail", ""]
    );
    assert_eq!(
        ponto.ok(&["balances", "3"])["ferias"],
        json!({ "unidade": "dias", "saldo": 20.0, "aprovado": 5.0, "pendente": 0.0, "disponivel": 15.0 })
    );
}

#[test]
fn an_opening_balance_in_days_brings_earlier_years() {
    let ponto = hired("2020-03-01");
    ponto.load("days.csv", "colaborador_id,data,dias_ferias\n3,2026-09-02,46\n");
    assert_eq!(
        [asking(&ponto, "2026-10-19", "2026-12-03"), asking(&ponto, "2026-10-19", "2026-12-08")],
        ["", "balance fail"]
    );
    assert_eq!(asking(&ponto, "2026-10-19", "2026-11-01"), "parts fail");
}

#[test]
fn it_never_starts_in_the_two_days_before_a_holiday_or_the_weekly_rest() {
    let ponto = hired("2020-03-01");
    let starts = |day: u32| finding(&check(&ponto, &format!("ferias 3 --from 2026-11-{day} --to 2026-12-10")), "start");
    // Sunday 15th and Friday 20th are holidays.
    let allowed = |days: std::ops::Range<u32>| days.filter(|day| starts(*day)["status"] == "pass").collect::<Vec<_>>();
    assert_eq!(allowed(16..30), [16, 17, 23, 24, 25, 26]);
    assert_eq!(starts(18)["earliest_start"], "2026-11-23");
    let shop =
        "[schedules.padrao]\ndays = [\"wed\", \"thu\", \"fri\", \"sat\", \"sun\"]\ntimes = [\"10:00\", \"16:00\"]";
    ponto.write("data/ponto.toml", format!("{CLT}{shop}"));
    // Their rest day is Tuesday, the last of their days off.
    assert_eq!(allowed(23..30), [25, 26, 27, 28]);
}

#[test]
fn what_was_promised_before_an_anniversary_still_holds_after_it() {
    let mut ponto = hired("2020-11-01");
    open(&ponto, "ferias 3 --from 2026-11-23 --to 2026-12-22");
    decide(&ponto, "1 approve");
    let available = |ponto: &Ponto| ponto.ok(&["balances", "3"])["ferias"]["disponivel"].take();
    assert_eq!(available(&ponto), 30.0);
    ponto.environment = vec![("PONTO_TODAY", "2027-01-10".to_owned())];
    assert_eq!((available(&ponto), asking(&ponto, "2027-03-01", "2027-03-30")), (json!(30.0), String::new()));

    let ponto = hired("2025-11-01");
    open(&ponto, "ferias 3 --from 2026-11-23 --to 2026-12-22");
    assert_eq!(available(&ponto), 0.0);
}

#[test]
fn the_parts_before_an_opening_balance_still_count() {
    let ponto = hired("2020-03-01");
    ponto.load(
        "away.csv",
        "colaborador_id,tipo,inicio,fim\n3,ferias,2026-05-04,2026-05-08\n3,ferias,2026-06-08,2026-06-12\n",
    );
    ponto.load("days.csv", "colaborador_id,data,dias_ferias\n3,2026-09-01,20\n");
    assert_eq!(
        [asking(&ponto, "2026-10-19", "2026-11-01"), asking(&ponto, "2026-10-19", "2026-11-07")],
        ["parts fail", ""]
    );
}

#[test]
fn a_balance_in_the_unit_that_the_rules_do_not_count_is_set_aside() {
    let ponto = hired("2020-03-01");
    let summary = ponto.load("hours.csv", "colaborador_id,data,horas_ferias\n3,2026-09-01,16\n");
    assert_eq!(counts(&summary), json!([1, 0, 0, 1]));
    assert_says(&summary["result"], "line 2: It is in hours, and the clt rules count leave in days");
    ponto.load("both.csv", "colaborador_id,data,horas_ferias,dias_ferias\n3,2026-09-01,128,16\n");
    assert_eq!(ponto.ok(&["balances", "3"])["ferias"]["disponivel"], 16.0);

    let simple = company("").load("days.csv", "colaborador_id,data,dias_ferias\n3,2026-09-01,16\n");
    assert_says(&simple["result"], "line 2: It is in days, and the simple rules count leave in hours");
}

#[test]
fn hours_that_were_loaded_before_these_rules_do_not_turn_into_thirty_days() {
    let ponto = company("");
    ponto.load("hired.csv", "id,nome,equipe,admissao\n3,Cauã Alves Lima,Operações,2020-03-01\n");
    ponto.write("data/ponto.toml", CLT);
    assert_eq!(asking(&ponto, "2026-10-19", "2026-11-17"), "balance review, parts review");
}

#[test]
fn parental_leave_is_not_refused_to_a_new_hire() {
    let ponto = hired("2026-06-01");
    let asked = check(&ponto, "parental 3 --from 2026-08-03 --to 2026-11-30");
    assert_eq!(faults(&asked), "tenure review, contract review");
    assert_says(&finding(&asked, "tenure")["detail"], "statutory");
    assert_eq!(faults(&check(&ponto, "remoto 3 --from 2026-08-03")), "tenure fail, contract review");
}

/// Cauã is absent on so many weekdays of his first year, which ends on 2026-08-31.
fn absent(days: usize) -> Ponto {
    let (ponto, dates) = (hired("2025-09-01"), weekdays("2026-06-01", "2026-08-31"));
    let row = |(number, date)| format!("3,{date},{}\n", if number < days { ",,," } else { "08:00,12:00,13:00,17:00" });
    ponto.load("days.csv", DAYS_HEADER.to_owned() + &dates.iter().enumerate().map(row).collect::<String>());
    ponto
}

#[test]
fn absences_cut_the_years_days() {
    for (absences, days) in [(5, 30), (6, 24), (14, 24), (15, 18), (23, 18), (24, 12), (32, 12), (33, 0)] {
        assert_eq!(absent(absences).ok(&["balances", "3"])["ferias"]["saldo"], f64::from(days), "{absences}");
    }
    let ponto = absent(24);
    let answer = check(&ponto, "ferias 3 --from 2026-10-19 --to 2026-10-31");
    assert_says(&finding(&answer, "balance")["detail"], "has 24 absences, and so earns 12 days");
    // Twelve days have no part of fourteen, so they are taken whole.
    assert_eq!(
        [asking(&ponto, "2026-10-19", "2026-10-30"), asking(&ponto, "2026-10-19", "2026-10-24")],
        ["", "parts fail"]
    );
    // An absence that is excused is none (art. 131).
    ponto.mend("leave add 3 --kind atestado --from 2026-06-01");
    assert_eq!(ponto.ok(&["balances", "3"])["ferias"]["saldo"], 18.0);
    ponto.mend("leave add 3 --kind inss --from 2025-10-01 --to 2026-04-30");
    assert_eq!(asking(&ponto, "2026-10-19", "2026-11-05"), "balance review");
}

#[test]
fn a_third_may_be_sold_and_is_their_right_if_asked_for_in_time() {
    let selling = |ponto: &Ponto, last: &str, days: u8| {
        faults(&check(ponto, &format!("ferias 3 --from 2026-10-19 --to 2026-{last} --sell {days}")))
    };
    // The year ends on 27 September, and today is the 12th.
    let ponto = hired("2025-09-28");
    assert_eq!([selling(&ponto, "11-07", 10), selling(&ponto, "11-06", 11)], ["", "sale fail"]);
    assert_eq!(
        [selling(&ponto, "11-08", 10), selling(&ponto, "10-28", 10)],
        ["balance fail, parts fail", "parts fail"]
    );
    assert_eq!(selling(&hired("2025-09-27"), "11-07", 10), "sale review");
    assert_eq!([selling(&absent(6), "11-03", 8), selling(&absent(6), "11-02", 9)], ["sale review", "sale fail"]);
    assert_eq!(selling(&company(""), "10-20", 1), "sale fail");

    open(&ponto, "ferias 3 --from 2026-10-19 --to 2026-11-07 --sell 10");
    decide(&ponto, "1 approve");
    assert_eq!(ponto.ok(&["balances", "3", "--date", "2026-11-30"])["ferias"]["saldo"], 0.0);
    ponto.load("days.csv", format!("{DAYS_HEADER}3,2026-10-16,08:00,12:00,13:00,17:00\n"));
    ponto.ok(&["month", "export", "2026-10", "--out", "m.csv"]);
    assert!(ponto.read("m-eventos.csv").contains(",ferias,13,dias\n3,Cauã Alves Lima,,abono_pecuniario,10,dias"));
}

#[test]
fn leave_that_is_soon_to_be_paid_double_is_an_exception_until_it_is_booked_in_time() {
    let ponto = hired("2024-12-01");
    let at_risk = |date: &str| {
        let rows =
            ponto.ok(&["exceptions", "--kind", "ferias_a_vencer", "--from", date, "--to", date])["ocorrencias"].take();
        json!(Vec::from_iter(rows.as_array().unwrap().iter().map(|row| pick(row, &["dias", "datas"]))))
    };
    assert_eq!([at_risk("2026-08-31"), at_risk("2026-09-01")], [json!([]), json!([[30, ["2026-11-30"]]])]);
    // Days that are taken after the twelve months are paid double all the same (art. 137).
    ponto.load("away.csv", "colaborador_id,tipo,inicio,fim,dias_abono\n3,ferias,2026-11-16,2026-12-05,10\n");
    assert_eq!(at_risk("2026-09-12"), json!([[5, ["2026-11-30"]]]));
    assert_eq!([at_risk("2026-12-03"), at_risk("2026-12-05")], [json!([[2, ["2026-11-30"]]]), json!([])]);
    let late = check(&hired("2024-12-01"), "ferias 3 --from 2026-11-23 --to 2026-12-22");
    assert_says(&finding(&late, "balance")["detail"], "and so are paid double: 22");
    // A balance of more than one year's days has some that are overdue.
    ponto.load("balance.csv", "colaborador_id,data,dias_ferias\n2,2026-06-01,40\n");
    ponto.mend("people set 2 admissao=2020-03-10");
    assert_eq!(at_risk("2026-06-15"), json!([[10, ["2026-03-09"]]]));
}

#[test]
fn only_an_employees_leave_falls_due_double() {
    let ponto = hired("2024-12-01");
    for (contract, rows) in [("Estágio", 0), ("Estagiário(a)", 0), ("PJ", 0), ("CLT interno", 1), ("aprendiz", 1)] {
        ponto.load("contract.csv", format!("id,nome,contrato\n3,Cauã Alves Lima,{contract}\n"));
        let listed =
            ponto.ok(&["exceptions", "--kind", "ferias_a_vencer", "--from", "2026-09-01", "--to", "2026-09-01"]);
        assert_eq!(listed["total"], rows, "{contract}");
    }
}

#[test]
fn leave_that_a_file_has_again_with_other_dates_is_sold_once() {
    let ponto = hired("2025-01-10");
    open(&ponto, "ferias 3 --from 2026-10-19 --to 2026-11-01 --sell 10");
    decide(&ponto, "1 approve --exception");
    let loaded =
        ponto.load("away.csv", "colaborador_id,tipo,inicio,fim,dias_abono\n3,ferias,2026-10-20,2026-11-02,10\n");
    assert_says(&loaded["result"], "overlaps other leave with different dates");
    assert_eq!(ponto.ok(&["balances", "3", "--date", "2026-11-30"])["ferias"]["saldo"], 5.0);
    ponto.load("days.csv", format!("{DAYS_HEADER}3,2026-10-16,08:00,12:00,13:00,17:00\n"));
    ponto.ok(&["month", "export", "2026-10", "--out", "m.csv"]);
    assert!(ponto.read("m-eventos.csv").contains(",abono_pecuniario,10,dias"));
    assert_says(&decide(&ponto, "1 withdraw")["result"], "from 2026-10-20 to 2026-11-02 were also loaded");
}

#[test]
fn a_close_names_the_leave_that_waits_and_payroll_gets_parental_leave_by_its_kind() {
    let ponto = hired("2020-01-10");
    ponto.load("days.csv", format!("{DAYS_HEADER}3,2026-08-03,08:00,12:00,13:00,17:00\n"));
    open(&ponto, "parental 3 --from 2026-08-27 --to 2026-09-15 --category Paternidade");
    open(&ponto, "exterior 3 --from 2026-08-10 --to 2026-08-12");
    open(&ponto, "ferias 3 --from 2026-11-03 --to 2026-11-20");
    let closed = ponto.ok(&["month", "close", "2026-08", "--yes"]);
    assert_eq!(closed["solicitacoes_pendentes"], json!([1]));
    assert_says(&closed["result"], "Pending requests for leave, which cannot be approved while it is closed: 1.");
    ponto.ok(&["month", "reopen", "2026-08", "--reason", "Leave", "--yes"]);
    decide(&ponto, "1 approve");
    ponto.ok(&["month", "export", "2026-08", "--out", "m.csv"]);
    assert!(ponto.read("m-eventos.csv").contains(",paternidade,5,dias"));
}
