//! Eligibility, and what findings cite.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{check, company, faults, finding, line, synthetic};
use crate::harness::assert_says;

#[test]
fn tenure_contract_and_hours_decide_and_give_the_date_from_which_they_qualify() {
    let ponto = company("");
    let staff = "id,nome,equipe,admissao,Tipo de contrato,horas_semanais,vigencia,demissao\n\
        5,A,X,2026-03-31,Indeterminado,,,\n6,B,X,2020-01-01,temporário,,,\n7,C,X,2020-01-01,indeterminado,\"22,5\",,\n\
        8,D,X,2026-01-01,estágio,20,,\n8,D,X,2026-01-01,indeterminado,40,2026-11-01,\n9,E,X,2020-01-01,indeterminado,,,2026-08-31\n";
    ponto.load("more.csv", staff);
    for (words, expected, from) in [
        ("parental 5", "tenure fail", json!("2026-09-30")),
        ("parental 5 --from 2026-09-30", "", json!("2026-09-30")),
        ("remoto 5", "", json!("2026-06-30")),
        ("beneficio 6", "contract fail", Value::Null),
        ("parental 7", "", json!("2020-07-01")),
        ("remoto 7", "weekly_hours fail", Value::Null),
        ("beneficio 8", "contract fail, weekly_hours fail", json!("2026-11-01")),
        ("remoto 9", "employment fail", Value::Null),
        ("remoto 3", "tenure review, contract review", Value::Null),
    ] {
        let answer = check(&ponto, words);
        assert_eq!((faults(&answer), &answer["elegivel_em"]), (expected.to_owned(), &from), "{words}");
    }
}

#[test]
fn every_citation_of_the_synthetic_company_is_a_real_section_that_has_its_numbers() {
    let (ponto, mut cited) = (synthetic(), BTreeSet::new());
    let dates = "--from 2026-10-05 --to 2026-10-09";
    let kinds = [
        &format!("ferias 4 {dates}")[..],
        &format!("exterior 4 {dates}"),
        &format!("parental 10 {dates}"),
        "remoto 11",
        "beneficio 11",
        "viagem 9 --destination Manaus",
        "chamado 9 --category folha",
    ];
    for words in kinds {
        for finding in check(&ponto, words)["findings"].as_array().unwrap() {
            let (document, section) =
                finding["citation"].as_str().unwrap().split_once(", ").unwrap_or_else(|| panic!("{finding}"));
            let text = ponto.ok(&["policy", "read", document, "--section", section])["passages"][0]["text"].take();
            let limits = finding["numbers"]
                .as_object()
                .unwrap()
                .iter()
                .filter(|(name, _)| name.starts_with("required") || *name == "limit_days");
            limits.for_each(|(_, limit)| assert_says(&text, &format!(" {limit} ")));
            cited.insert((words, finding["check"].to_string()));
        }
    }
    assert_eq!(cited.len(), ponto_seed::REQUEST_SETTINGS.matches("\ncite.").count());
}

#[test]
fn only_a_section_that_is_loaded_is_cited() {
    let ponto = company("[requests.remoto]\ncite.tenure = \"casa.md#Quem pode\"\ncite.contract = \"casa.md §9\"");
    let citations =
        || json!(["tenure", "contract"].map(|name| finding(&check(&ponto, "remoto 3"), name)["citation"].take()));
    assert_eq!(citations(), json!(["setting requests.remoto.tenure_months", "setting requests.remoto.contracts"]));
    ponto.write("casa.md", "# Casa\n\n## 2. Quem pode\n\nSó depois de 24 meses.\n");
    ponto.ok(&["policy", "add", "casa.md"]);
    assert_eq!(citations(), json!(["casa.md, 2. Quem pode", "setting requests.remoto.contracts"]));
}

#[test]
fn a_wrong_limit_is_named() {
    let ponto = company("");
    for (config, says) in [
        ("[requests.ferias]\nmonthly = 1", "monthly"),
        ("[requests.ferias]\nmonthly_hours = -1", "hours are from 0"),
        ("[requests.ferias]\nblackouts = [[\"23/11\", \"30/11\"]]", "a blackout is"),
        ("[requests.ferias]\ncite.saldo = \"a.md §1\"", "saldo is not one of: balance"),
        ("[requests.ferias]\ncite.balance = \"a.md\"", "not in the form"),
        ("[requests.exterior]\ncountries = [\"Europe\"]", "not a country"),
    ] {
        ponto.write("data/ponto.toml", config);
        ponto.fails(&line("check remoto 3"), "invalid_config", says);
    }
}
