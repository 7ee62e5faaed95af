//! Scoring the search on questions whose answers are known.

use std::{fs, path::Path, time::Instant};

use ponto_attendance::fold;
use ponto_error::{Code, Error, Result, quoted};
use ponto_search::Model;
use ponto_sql::Reader;
use serde::{Deserialize, Serialize};

use super::{Quotation, find_document, searching::Mode};
use crate::app::{Answer, App, OnProgress, audit::word, table::table};

const MAX_FILE_BYTES: u64 = 5 << 20;
const FORM: &str = "Save it as CSV with the columns question, document and section, and optionally set. \
    Leave document empty where no policy answers.";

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
pub(crate) struct Evaluation {
    scores: Vec<Score>,
}

/// Each share is null where there is no such question. A refusal counts as a miss.
#[derive(Serialize)]
struct Score {
    set: String,
    mode: Mode,
    answerable: usize,
    unanswerable: usize,
    top3: Option<f64>,
    mrr: Option<f64>,
    answerable_refused: Option<f64>,
    unanswerable_refused: Option<f64>,
    median_ms: f64,
    /// The questions whose section is not in the top three, or that should have been refused.
    misses: Vec<String>,
}

impl App {
    /// By keyword, and hybrid too if there is a model. With no file, on the synthetic company's questions.
    pub(crate) fn evaluate_search(&self, file: Option<&Path>, on_progress: OnProgress) -> Result<Answer<Evaluation>> {
        let mut store = self.library()?;
        let (name, text) = match file {
            Some(path) => (path.display().to_string(), read_text(path)?),
            None => ("The synthetic company's question file".to_owned(), ponto_seed::QUESTIONS.to_owned()),
        };
        let mut questions = store.read(|reader| questions_in(&name, &text, reader))?;
        questions.sort_by(|a, b| a.set.cmp(&b.set));
        let model = self.ready_model(&mut store, on_progress)?;
        let mut scores = Vec::new();
        for set in questions.chunk_by(|a, b| a.set == b.set) {
            for model in [None].into_iter().chain(model.as_deref().map(Some)) {
                scores.push(store.read(|reader| self.score(reader, model, set, on_progress))?);
            }
        }
        let percent = |share: Option<f64>| share.map(|it| format!("{:.0}%", 100.0 * it)).unwrap_or_default();
        let row = |it: &Score| {
            vec![
                it.set.clone(),
                word(it.mode),
                it.answerable.to_string(),
                percent(it.top3),
                it.mrr.map(|mrr| format!("{mrr:.2}")).unwrap_or_default(),
                percent(it.answerable_refused),
                it.unanswerable.to_string(),
                percent(it.unanswerable_refused),
                format!("{:.1}", it.median_ms),
            ]
        };
        let headings = ["set", "mode", "answerable", "top 3", "MRR", "refused", "unanswerable", "refused", "median ms"];
        let result = format!("{}\n\n--json lists the misses.", table(&headings, scores.iter().map(row)));
        Ok(Answer { result, fields: Evaluation { scores } })
    }

    fn score(
        &self,
        reader: &Reader,
        model: Option<&Model>,
        set: &[Question],
        on_progress: OnProgress,
    ) -> Result<Score> {
        let (mut ranks, mut refusals, mut times, mut misses) = (Vec::new(), [vec![], vec![]], Vec::new(), Vec::new());
        for (question, done) in set.iter().zip(0..) {
            on_progress("Asking", done, set.len() as u64);
            let start = Instant::now();
            let answer = self.find(reader, model, &question.question)?;
            times.push(start.elapsed());
            let is_answerable = !question.document.is_empty();
            let rank = answer.passages.iter().position(|it| question.is_answered_by(it)).map(|place| place + 1);
            ranks.extend(is_answerable.then_some(rank));
            refusals[usize::from(is_answerable)].push(f64::from(!answer.found));
            let is_miss = if is_answerable { rank.is_none_or(|rank| rank > 3) } else { answer.found };
            misses.extend(is_miss.then(|| question.question.clone()));
        }
        times.sort();
        let mean = |all: &[f64]| (!all.is_empty()).then(|| all.iter().sum::<f64>() / all.len() as f64);
        let over_ranks =
            |worth: fn(usize) -> f64| mean(&ranks.iter().map(|it| it.map_or(0.0, worth)).collect::<Vec<_>>());
        Ok(Score {
            set: set[0].set.clone(),
            mode: model.map_or(Mode::Keyword, |_| Mode::Hybrid),
            answerable: ranks.len(),
            unanswerable: refusals[0].len(),
            top3: over_ranks(|rank| f64::from(rank <= 3)),
            mrr: over_ranks(|rank| 1.0 / rank as f64),
            answerable_refused: mean(&refusals[1]),
            unanswerable_refused: mean(&refusals[0]),
            median_ms: times[times.len() / 2].as_secs_f64() * 1000.0,
            misses,
        })
    }
}

impl Question {
    /// With no section, any of its document will do.
    fn is_answered_by(&self, passage: &Quotation) -> bool {
        passage.document == self.document
            && (self.section.is_empty() || super::is_named(&passage.section, &self.section))
    }
}

fn read_text(path: &Path) -> Result<String> {
    if fs::metadata(path).map_err(Error::io("open", path))?.len() > MAX_FILE_BYTES {
        return Err(Error::new(Code::InvalidFile, format!("{} is over 5 MB.", path.display()), "Split it."));
    }
    Ok(ponto_search::decode_text(&fs::read(path).map_err(Error::io("read", path))?))
}

/// A label that names nothing is an error, as it could only ever be a miss.
fn questions_in(name: &str, text: &str, reader: &Reader) -> Result<Vec<Question>> {
    let invalid = |fault: String, hint: &str| Error::new(Code::InvalidFile, format!("{name}{fault}"), hint);
    let table = |separator: u8| {
        let mut builder = csv::ReaderBuilder::new();
        let builder = builder.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
        let mut rows = builder.from_reader(text.as_bytes()).into_records().flatten();
        let folded = |row: csv::StringRecord| row.iter().map(fold).collect::<csv::StringRecord>();
        let is_header =
            |row: &csv::StringRecord| ["question", "document"].iter().all(|it| row.iter().any(|cell| cell == *it));
        Some((rows.by_ref().map(folded).find(is_header)?, rows))
    };
    let (header, rows) = b",;\t"
        .iter()
        .copied()
        .find_map(table)
        .ok_or_else(|| invalid(" has no header that Ponto knows.".to_owned(), FORM))?;
    let mut questions = Vec::new();
    for mut row in rows.filter(|row| !row.as_slice().is_empty()) {
        let at = format!(", line {}: ", row.position().map_or(0, csv::Position::line));
        (row.len()..header.len()).for_each(|_| row.push_field(""));
        let is_whole = |it: &Question| !it.question.is_empty() && row.iter().skip(header.len()).all(str::is_empty);
        let mut question = row.deserialize(Some(&header)).ok().filter(is_whole).ok_or_else(|| {
            invalid(
                format!("{at}it has no question, or too many cells."),
                "Put a question that holds a comma in quotes.",
            )
        })?;
        if !question.document.is_empty() {
            let found = find_document(reader, &question.document);
            question.document = found.map_err(|error| invalid(at.clone() + &error.message, &error.hint))?.name;
            if !reader.passages_of(&question.document)?.into_iter().any(|it| question.is_answered_by(&it.into())) {
                let fault = format!(
                    "{at}{} has no section {} with text of its own.",
                    question.document,
                    quoted(&question.section)
                );
                return Err(invalid(fault, "Give its number or its heading, as `ponto policy read` shows them."));
            }
        }
        questions.push(question);
    }
    Some(questions).filter(|all| !all.is_empty()).ok_or_else(|| invalid(" has no questions.".to_owned(), FORM))
}
