//! An evaluation's scores, and its report with each case's trace.

use std::{
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use ponto_error::{Error, Result};
use serde::Serialize;

use super::Scored;
use crate::app::{Answer, table};

#[derive(Serialize)]
pub(crate) struct Scores {
    /// Null for the script, whose figures are no model's score.
    model: Option<String>,
    cases: usize,
    passed: usize,
    /// Their ids.
    pub(crate) failed: Vec<String>,
    /// How many the judge passed, if there was one.
    judge_passed: Option<usize>,
    report: PathBuf,
}

pub(super) fn write(folder: &Path, model: Option<String>, all: &[Scored]) -> Result<Answer<Scores>> {
    let mut groups: Vec<&str> = all.iter().map(|it| it.group.as_str()).collect();
    groups.sort_unstable();
    groups.dedup();
    let row = |name: &str, of: Vec<&Scored>| {
        vec![name.to_owned(), of.len().to_string(), of.iter().filter(|it| it.faults.is_empty()).count().to_string()]
    };
    let rows = groups.iter().map(|group| row(group, all.iter().filter(|it| it.group == *group).collect()));
    let listing = table(&["group", "cases", "passed"], rows.chain([row("total", all.iter().collect())]));
    let heading = model.as_ref().map_or(
        "A script stood in for the model. This checks the cases and the harness, and is no model's score.".to_owned(),
        |model| format!("Model: {model}."),
    );
    let verdicts: Vec<_> = all.iter().filter_map(|it| it.judge.as_ref()).collect();
    let judge_passed = verdicts.first().map(|_| verdicts.iter().filter(|it| it.passed == Some(true)).count());
    let failed: Vec<&Scored> = all.iter().filter(|it| !it.faults.is_empty()).collect();
    let mut summary = format!("{heading}\n\n{listing}\n");
    let unclear = verdicts.iter().filter(|it| it.passed.is_none()).count();
    summary.extend(judge_passed.map(|passed| format!("\nThe judge passed {passed} of {}.", verdicts.len() - unclear)));
    summary.extend((unclear > 0).then(|| format!(" It gave no verdict on {unclear} more.")));
    summary.extend(failed.iter().map(|it| format!("\nFAIL {}: {}", it.id, it.faults.join(" "))));

    let report = folder.join("report.md");
    let traces: String = all.iter().map(trace).collect();
    fs::write(&report, format!("# Evaluation of the assistant\n\n{}{traces}", verbatim(&summary)))
        .map_err(Error::io("write", &report))?;
    let (passed, failed) = (all.len() - failed.len(), failed.iter().map(|it| it.id.clone()).collect());
    let result = format!("{}\n\nThe traces are in {}", summary.trim_end(), report.display());
    Ok(Answer { result, fields: Scores { model, cases: all.len(), passed, failed, judge_passed, report } })
}

fn trace(case: &Scored) -> String {
    let mut text = String::new();
    for turn in &case.run.turns {
        let _ = writeln!(text, "User: {}\n", turn.question);
        for call in &turn.calls {
            let result = call.result["result"].as_str().unwrap_or_default();
            let _ = writeln!(text, "{} {}, {} ms\n{result}\n", call.tool, call.arguments, call.milliseconds);
        }
        let _ = writeln!(text, "Assistant: {}\n", turn.answer);
    }
    text.extend(case.run.cards.iter().map(|card| format!("Card: {card}\n\n")));
    text.extend(case.faults.iter().map(|fault| format!("Fault: {fault}\n")));
    text.extend(case.judge.iter().map(|verdict| format!("Judge: {}\n", verdict.reason)));
    format!("\n## {}: {}\n\n{}", case.id, if case.faults.is_empty() { "pass" } else { "FAIL" }, verbatim(&text))
}

/// Indented, so that no text in it is taken for Markdown.
fn verbatim(text: &str) -> String {
    text.trim_end().split(['\n', '\r']).map(|line| format!("    {line}\n")).collect()
}
