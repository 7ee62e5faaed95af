//! A question, answered with the policies' own words.

use ponto_error::{Code, Error, Result};
use ponto_search::Model;
use ponto_sql::Reader;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Quotation, quote_all};
use crate::app::{Answer, App, OnProgress};

const MAX_QUESTION_CHARS: usize = 1000;

#[derive(Serialize, JsonSchema)]
pub(crate) struct Found {
    /// False, if no policy seems to cover the question.
    pub(super) found: bool,
    pub(super) mode: Mode,
    /// How well the best passage fits, from 0 to 1.
    score: f64,
    /// Best first.
    pub(super) passages: Vec<Quotation>,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mode {
    Keyword,
    Hybrid,
}

impl App {
    /// A model that cannot be used leaves the search by keyword, and the answer says why.
    pub(crate) fn search_policies(&self, question: &str, on_progress: OnProgress) -> Result<Answer<Found>> {
        if question.trim().is_empty() || question.chars().count() > MAX_QUESTION_CHARS {
            let message = format!("The question is blank, or over {MAX_QUESTION_CHARS} characters.");
            return Err(Error::new(Code::InvalidArgument, message, "Ask one thing, in a sentence."));
        }
        let mut store = self.library()?;
        let is_empty = store.read(|reader| Ok(reader.passage_count()? == 0))?;
        let model = if is_empty { Ok(None) } else { self.ready_model(&mut store, on_progress) };
        let fields =
            store.read(|reader| self.find(reader, model.as_ref().ok().and_then(Option::as_deref), question))?;
        let mut result = match (fields.found, fields.mode) {
            _ if is_empty => self.no_documents().to_string(),
            (true, _) => format!("Quoted from the policies, best first:\n\n{}", quote_all(&fields.passages)),
            (false, Mode::Hybrid) => "No policy covers this, as far as the search can tell. Ask HR.".to_owned(),
            (false, Mode::Keyword) => {
                "No policy covers this, as far as a search by keyword can tell. Try other words, or ask HR.".to_owned()
            }
        };
        result.extend(model.err().map(|error| format!("\n\nThis search was by keyword alone. {error}")));
        Ok(Answer { result, fields })
    }

    pub(super) fn find(&self, reader: &Reader, model: Option<&Model>, question: &str) -> Result<Found> {
        let ranking = ponto_search::search(reader, model, question)?;
        let threshold = self.settings.search.min_score.filter(|_| model.is_some()).unwrap_or(ranking.threshold);
        let found = ranking.score >= threshold && !ranking.passages.is_empty();
        Ok(Found {
            found,
            mode: model.map_or(Mode::Keyword, |_| Mode::Hybrid),
            score: (ranking.score * 1000.0).round() / 1000.0,
            passages: ranking.passages.into_iter().filter(|_| found).map(Quotation::from).collect(),
        })
    }
}
