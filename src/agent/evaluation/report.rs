//! An evaluation's scores, and its report with each case's trace.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ponto_service::Answer;
use ponto_text::{Error, Result, Text, Voice, cells, text};
use serde::Serialize;

use super::transcript::Scored;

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

pub(super) fn write(folder: &Path, model: Option<String>, all: &[Scored], voice: &Voice) -> Result<Answer<Scores>> {
    let mut groups: Vec<&str> = all.iter().map(|it| it.group.as_str()).collect();
    groups.sort_unstable();
    groups.dedup();
    let row =
        |name: Text, of: Vec<&Scored>| cells![name, of.len(), of.iter().filter(|it| it.faults.is_empty()).count()];
    let rows = groups.iter().map(|&group| row(group.into(), all.iter().filter(|it| it.group == group).collect()));
    let rows = rows.chain([row(text!(scores_total), all.iter().collect())]);
    let listing = Text::table([text!(scores_group), text!(scores_cases), text!(scores_passed)], rows);
    let heading = model.as_ref().map_or(text!(scores_of_a_script), |model| text!(scores_of_a_model, model));
    let verdicts: Vec<_> = all.iter().filter_map(|it| it.judge.as_ref()).collect();
    let judge_passed = verdicts.first().map(|_| verdicts.iter().filter(|it| it.passed == Some(true)).count());
    let failed: Vec<&Scored> = all.iter().filter(|it| !it.faults.is_empty()).collect();
    let unclear = verdicts.iter().filter(|it| it.passed.is_none()).count();
    let judged = judge_passed.map(|passed| text!(scores_judged, passed, judged = verdicts.len() - unclear));
    let judged = Text::join(" ", [judged, (unclear > 0).then(|| text!(scores_not_judged, count = unclear))]);
    let failures = failed.iter().map(|it| text!(scores_failure, id = &it.id, faults = it.faults.join(" ")));
    let summary = Text::paragraphs([heading, listing, Text::lines([judged].into_iter().chain(failures))]);

    let report = folder.join("report.md");
    let traces: String = all.iter().map(|case| trace(case, voice)).collect();
    let whole = format!("# {}\n\n{}{traces}", voice.say(&text!(scores_title)), verbatim(&voice.say(&summary)));
    fs::write(&report, whole).map_err(Error::io("write", &report))?;
    let (passed, failed) = (all.len() - failed.len(), failed.iter().map(|it| it.id.clone()).collect());
    let result = Text::paragraphs([summary, text!(scores_traces, path = &report)]);
    Ok(Answer { result, fields: Scores { model, cases: all.len(), passed, failed, judge_passed, report } })
}

fn trace(case: &Scored, voice: &Voice) -> String {
    let mut parts = Vec::new();
    for turn in &case.run.turns {
        parts.push(text!(trace_user, said = &turn.question));
        for call in &turn.calls {
            let result = call.result["result"].as_str().unwrap_or_default();
            parts.push(format!("{} {}, {} ms\n{result}", call.tool, call.arguments, call.milliseconds).into());
        }
        parts.push(text!(trace_assistant, said = &turn.answer));
    }
    parts.extend(case.run.cards.iter().map(|said| text!(trace_card, said)));
    let judged = case.judge.iter().map(|verdict| text!(trace_judge, said = &verdict.reason));
    parts.push(Text::lines(case.faults.iter().map(|said| text!(trace_fault, said)).chain(judged)));
    let heading = voice.say(&text!(trace_heading, id = &case.id, has_passed = case.faults.is_empty()));
    format!("\n## {heading}\n\n{}", verbatim(&voice.say(&Text::paragraphs(parts))))
}

/// Indented, so that no text in it is taken for Markdown.
fn verbatim(text: &str) -> String {
    text.trim_end().split(['\n', '\r']).map(|line| format!("    {line}\n")).collect()
}
