//! Scoring the search.

use serde_json::json;

use super::library;
use crate::harness::{Ponto, pick};

const FIGURES: [&str; 6] = ["top3", "mrr", "found_right", "answerable_refused", "unanswerable_refused", "misses"];

#[test]
fn a_wrong_section_a_wrong_refusal_and_a_wrong_answer_each_cost() {
    let ponto = library();
    let rows =
        "garage,facilities.md,Parking\ntolerância,ponto,2.1\njornada,facilities.md,\nzorp,ponto.md,1\ngym,,\nlaptop\n";
    let saved = format!(
        "\u{feff}Our questions\r\n\r\nQuestion;DOCUMENT;Section\r\n{};;",
        rows.replace(',', ";").replace('\n', "\r\n")
    );
    for file in [format!("question,document,section\n{rows}"), saved] {
        ponto.write("questions.csv", file);
        let score = ponto.ok(&["eval", "search", "questions.csv"])["scores"][0].take();
        assert_eq!(pick(&score, &FIGURES), json!([0.5, 0.375, 0.25, 0.25, 0.5, ["jornada", "zorp", "laptop"]]));
    }
}

#[test]
fn a_label_that_names_nothing_is_an_error() {
    let ponto = library();
    for (file, says) in [
        ("question,document,section\ngarage,parking.md,1", "line 2: No document matches"),
        ("question,document,section\ngarage,ponto.md,7", "line 2: ponto.md has no section"),
        ("question,document\nIf I am late, what then?,ponto.md", "line 2: it has no question, or too many cells"),
        ("question,document\n", "no questions"),
        ("a,b\n1,2", "no header"),
    ] {
        ponto.write("questions.csv", file);
        ponto.fails(&["eval", "search", "questions.csv"], "invalid_file", says);
    }
}

#[test]
fn the_manuals_keyword_figures_are_the_real_ones() {
    let (ponto, manual) = (Ponto::new(), include_str!("../../docs/policies.md"));
    ponto.ok(&["etl", "--employees", "3"]);
    let scores = ponto.ok(&["eval", "search"])["scores"].take();
    assert_eq!(scores.as_array().unwrap().len(), 4);
    for score in scores.as_array().unwrap().iter().filter(|it| it["set"].as_str().unwrap().ends_with("report")) {
        let [top3, right, refused] = [0, 2, 4].map(|place| 100.0 * score[FIGURES[place]].as_f64().unwrap());
        let (set, found) = (score["set"].as_str().unwrap(), 100.0 - refused);
        let row = format!("| `{set}` | keyword | {top3:.0}% | {found:.0}% | {right:.0}% |");
        assert!(manual.contains(&row), "docs/policies.md should have {row}");
    }
}
