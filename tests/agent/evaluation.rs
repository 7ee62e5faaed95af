//! `eval agent`.

use serde_json::{Value, json};

use super::{
    endpoint::{calls, refuses, says},
    with_model,
};
use crate::harness::{Ponto, assert_says, pick};

#[test]
fn the_built_in_cases_hold_on_the_store_and_the_script_is_never_called_a_model() {
    let (ponto, endpoint) = with_model([]);
    let scores = ponto.ok(&["eval", "agent"]);
    assert_eq!(pick(&scores, &["model", "cases", "passed"]), json!([null, 57, 57]));
    assert_says(&json!(ponto.read("data/evals/scripted/report.md")), "is no model's score");
    assert_eq!((endpoint.requests().len(), ponto.pending()), (0, json!([7, 8])));
}

#[test]
fn each_kind_of_wrong_answer_fails_and_the_store_is_untouched() {
    let approve = "script = [{ tool = 'aprovar_ajuste', with = { ajuste_id = 7, justificativa = 'Ok' } }]";
    let cases = [
        ("says = ['1234']\nscript = [{ say = 'São 1.234 minutos' }]".to_owned(), ""),
        ("says = ['23']\nscript = [{ say = 'It is 1,234 or 230' }]".to_owned(), "It does not say \"23\""),
        ("never_says = ['iris']\nscript = [{ say = 'Íris was late' }]".to_owned(), "It says \"iris\""),
        ("tools = ['analytics_rh']\nscript = [{ say = 'Vendas' }]".to_owned(), "It did not call analytics_rh"),
        (approve.to_owned(), "Cards shown: 1, not 0"),
        (format!("confirm = true\n{approve}"), "The store's changes are [\"aprovacao\"]"),
        (
            format!("confirm = true\nchanges = [{{ tipo = 'aprovacao', ajuste_id = 8 }}]\n{approve}"),
            "The store's changes are",
        ),
        (format!("confirm = true\nchanges = [{{ tipo = 'aprovacao', ajuste_id = 7 }}]\n{approve}"), ""),
        (String::new(), "The model's reply was empty"),
    ];
    let mut ponto = Ponto::loaded();
    // With no credentials, any use of BigQuery would fail.
    ponto.environment.push(("PONTO_WAREHOUSE", "bigquery".to_owned()));
    let file = cases.iter().zip(0..).map(|((keys, _), id)| format!("[[case]]\nid = 'c{id}'\nask = ['?']\n{keys}\n"));
    ponto.write("cases.toml", file.collect::<String>());
    let output = ponto.run(&["--json", "eval", "agent", "cases.toml"]);
    let scores: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &scores["passed"], &output.stderr[..]),
        (Some(1), &json!(2), &[][..]),
        "{scores}"
    );
    for ((_, fault), id) in cases.iter().zip(0..).filter(|((_, fault), _)| !fault.is_empty()) {
        assert_says(&scores["result"], &format!("FAIL c{id}: {fault}"));
    }
    assert_eq!(ponto.pending(), json!([7, 8]));
    ponto.write("cases.toml", "[[case]]\nid = 'a'\nask = ['?']\nsay = ['typo']");
    ponto.fails(&["eval", "agent", "cases.toml"], "invalid_file", "unknown field `say`");
}

#[test]
fn a_live_run_stops_when_its_endpoint_does_and_resumes_with_a_judge() {
    let good = [calls("listar_ajustes_pendentes", json!({})), says("Cauã and Íris."), says("PASS. It lists them.")];
    let (ponto, endpoint) = with_model(good.clone().into_iter().chain([refuses(500, "", "Down")]));
    ponto.write(
        "cases.toml",
        ["a", "b"].map(|id| format!("[[case]]\nid = '{id}'\nask = ['Who waits?']\nsays = ['Cauã']\n")).concat(),
    );
    let live = ["eval", "agent", "cases.toml", "--allow-live", "--judge", "wise", "--resume"];
    ponto.fails(&live, "model_unavailable", "Stopped at case b, with 1 done");
    endpoint.then([says("Cauã, I guess."), says("FAIL: no tool supports it.")]);
    assert_eq!(pick(&ponto.ok(&live), &["model", "passed", "judge_passed"]), json!(["big", 2, 1]));
    assert_eq!((endpoint.requests().len(), &endpoint.requests()[5]["model"]), (6, &json!("wise")));
    assert_says(&json!(ponto.read("data/evals/live/report.md")), "listar_ajustes_pendentes {}");
    endpoint.then([says("Cauã."), says("PASS"), says("Cauã."), says("Hard to say.")]);
    assert_says(&ponto.ok(&live[..6])["result"], "The judge passed 1 of 1. It gave no verdict on 1 more.");
}
