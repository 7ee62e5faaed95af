//! Scoring the search on questions whose answers are known.

use std::{fs, path::Path, time::Instant};

use ponto_attendance::fold;
use ponto_search::Model;
use ponto_sql::Reader;
use ponto_text::{Code, Error, Result, Text, cells, fail, quoted, text};
use serde::{Deserialize, Serialize};

use super::{
    library::{find_document, open_library},
    model::SearchModel,
    quotation::{Quotation, is_named},
    searching::{Mode, find},
};
use crate::{
    answer::{Answer, OnProgress, code_of},
    folder::DataFolder,
};

const MAX_FILE_BYTES: u64 = 5 << 20;

#[derive(Deserialize)]
struct Question {
    question: String,
    #[serde(default)]
    document: String,
    #[serde(default)]
    section: String,
    #[serde(default)]
    set: String,
}

#[derive(Serialize)]
pub struct Evaluation {
    scores: Vec<Score>,
}

/// Each share is null where there is no such question.
#[derive(Serialize)]
struct Score {
    set: String,
    mode: Mode,
    answerable: usize,
    unanswerable: usize,
    /// Among those that are shown, whether as found or as nearest.
    top3: Option<f64>,
    mrr: Option<f64>,
    /// Of the answerable: found, with the right section first.
    found_right: Option<f64>,
    /// These two are of those that are not found.
    answerable_refused: Option<f64>,
    unanswerable_refused: Option<f64>,
    median_ms: f64,
    /// The questions whose section is not in the top three, or that should not have been found.
    misses: Vec<String>,
}

/// By keyword, and hybrid too if there is a model. With no file, on the synthetic company's questions.
pub fn evaluate_search(
    folder: &DataFolder,
    search: &SearchModel,
    file: Option<&Path>,
    on_progress: OnProgress,
) -> Result<Answer<Evaluation>> {
    let mut store = open_library(folder)?;
    let (name, text) = match file {
        Some(path) => (Text::from(path), read_text(path)?),
        None => (text!(scoring_own_questions), ponto_seed::QUESTIONS.to_owned()),
    };
    let mut questions = store.read(|reader| questions_in(&name, &text, reader))?;
    questions.sort_by(|a, b| a.set.cmp(&b.set));
    let model = search.ready(&mut store, on_progress)?;
    let mut scores = Vec::new();
    for set in questions.chunk_by(|a, b| a.set == b.set) {
        for model in [None].into_iter().chain(model.as_deref().map(Some)) {
            scores.push(store.read(|reader| score(reader, search, model, set, on_progress))?);
        }
    }
    Ok(Answer {
        result: Text::paragraphs([listing(&scores), text!(terminal_json_lists_misses)]),
        fields: Evaluation { scores },
    })
}

fn listing(scores: &[Score]) -> Text {
    let percent = |share: Option<f64>| share.map(|it| format!("{:.0}%", 100.0 * it));
    let row = |it: &Score| {
        cells![
            &it.set,
            code_of(it.mode),
            it.answerable,
            percent(it.top3),
            it.mrr.map(|mrr| Text::decimal(format!("{mrr:.2}"))),
            percent(it.found_right),
            it.unanswerable,
            percent(it.unanswerable_refused.map(|share| 1.0 - share)),
            Text::decimal(format!("{:.1}", it.median_ms)),
        ]
    };
    let headings = ["set", "mode", "answerable", "top3", "mrr", "right", "unanswerable", "found", "median"];
    Text::table(headings.map(|column| text!(scoring_heading, column)), scores.iter().map(row))
}

fn score(
    reader: &Reader,
    search: &SearchModel,
    model: Option<&Model>,
    set: &[Question],
    on_progress: OnProgress,
) -> Result<Score> {
    let (mut ranks, mut refusals, mut times, mut misses) = (Vec::new(), [vec![], vec![]], Vec::new(), Vec::new());
    let mut rights = Vec::new();
    for (question, done) in set.iter().zip(0..) {
        on_progress(text!(progress_asking), done, set.len() as u64);
        let start = Instant::now();
        let answer = find(reader, search, model, &question.question)?;
        times.push(start.elapsed());
        let is_answerable = !question.document.is_empty();
        let rank = answer
            .passages
            .iter()
            .chain(&answer.nearest)
            .position(|it| question.is_answered_by(it))
            .map(|index| index + 1);
        ranks.extend(is_answerable.then_some(rank));
        rights.extend(is_answerable.then_some(f64::from(answer.found && rank == Some(1))));
        refusals[usize::from(is_answerable)].push(f64::from(!answer.found));
        let is_miss = if is_answerable { rank.is_none_or(|rank| rank > 3) } else { answer.found };
        misses.extend(is_miss.then(|| question.question.clone()));
    }
    times.sort();
    let mean = |all: &[f64]| (!all.is_empty()).then(|| all.iter().sum::<f64>() / all.len() as f64);
    let over_ranks = |worth: fn(usize) -> f64| mean(&ranks.iter().map(|it| it.map_or(0.0, worth)).collect::<Vec<_>>());
    Ok(Score {
        set: set[0].set.clone(),
        mode: model.map_or(Mode::Keyword, |_| Mode::Hybrid),
        answerable: ranks.len(),
        unanswerable: refusals[0].len(),
        top3: over_ranks(|rank| f64::from(rank <= 3)),
        mrr: over_ranks(|rank| 1.0 / rank as f64),
        found_right: mean(&rights),
        answerable_refused: mean(&refusals[1]),
        unanswerable_refused: mean(&refusals[0]),
        median_ms: times[times.len() / 2].as_secs_f64() * 1000.0,
        misses,
    })
}

impl Question {
    /// With no section, any of its document will do.
    fn is_answered_by(&self, passage: &Quotation) -> bool {
        passage.document == self.document && (self.section.is_empty() || is_named(&passage.section, &self.section))
    }
}

fn read_text(path: &Path) -> Result<String> {
    if fs::metadata(path).map_err(Error::io("open", path))?.len() > MAX_FILE_BYTES {
        return Err(fail!(InvalidFile, scoring_file_too_large, path));
    }
    Ok(ponto_search::decode_text(&fs::read(path).map_err(Error::io("read", path))?))
}

/// A label that names nothing is an error, as it could only ever be a miss.
fn questions_in(name: &Text, text: &str, reader: &Reader) -> Result<Vec<Question>> {
    let table = |separator: u8| {
        let mut builder = csv::ReaderBuilder::new();
        let builder = builder.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
        let mut rows = builder.from_reader(text.as_bytes()).into_records().flatten();
        let folded = |row: csv::StringRecord| row.iter().map(fold).collect::<csv::StringRecord>();
        let is_header =
            |row: &csv::StringRecord| ["question", "document"].iter().all(|it| row.iter().any(|cell| cell == *it));
        Some((rows.by_ref().map(folded).find(is_header)?, rows))
    };
    let (header, rows) =
        b",;\t".iter().copied().find_map(table).ok_or_else(|| fail!(InvalidFile, scoring_no_header, name))?;
    let mut questions = Vec::new();
    for mut row in rows.filter(|row| !row.as_slice().is_empty()) {
        let line = row.position().map_or(0, csv::Position::line);
        (row.len()..header.len()).for_each(|_| row.push_field(""));
        let is_whole = |it: &Question| !it.question.is_empty() && row.iter().skip(header.len()).all(str::is_empty);
        let mut question = row
            .deserialize(Some(&header))
            .ok()
            .filter(is_whole)
            .ok_or_else(|| fail!(InvalidFile, scoring_bad_row, name, line))?;
        if !question.document.is_empty() {
            let found = find_document(reader, &question.document);
            question.document = found
                .map_err(|error| {
                    Error::new(Code::InvalidFile, text!(scoring_at_line, name, line, fault = error.message), error.hint)
                })?
                .name;
            if !reader.passages_of(&question.document)?.into_iter().any(|it| question.is_answered_by(&it.into())) {
                return Err(fail!(
                    InvalidFile,
                    scoring_no_such_section,
                    name,
                    line,
                    document = question.document,
                    section = quoted(&question.section)
                ));
            }
        }
        questions.push(question);
    }
    Some(questions).filter(|all| !all.is_empty()).ok_or_else(|| fail!(InvalidFile, scoring_no_questions, name))
}
