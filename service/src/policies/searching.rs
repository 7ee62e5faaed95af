//! A question, answered with the policies' own words.

use ponto_search::{Model, NEAREST};
use ponto_sql::Reader;
use ponto_text::{Result, Text, fail, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    library::open_library,
    model::SearchModel,
    quotation::{Quotation, quote_all},
};
use crate::{
    answer::{Answer, OnProgress},
    folder::DataFolder,
};

const MAX_QUESTION_CHARS: usize = 1000;

#[derive(Serialize, JsonSchema)]
pub struct Found {
    /// Strong evidence that the first passage answers.
    pub(super) found: bool,
    pub(super) mode: Mode,
    /// That evidence, from 0 to 1.
    score: f64,
    /// If found. Best first.
    pub(super) passages: Vec<Quotation>,
    /// If not found: the sections that come nearest, which may or may not answer.
    pub(super) nearest: Vec<Quotation>,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mode {
    Keyword,
    Hybrid,
}

/// A model that cannot be used leaves the search by keyword, and the answer says why.
pub fn search_policies(
    folder: &DataFolder,
    search: &SearchModel,
    question: &str,
    on_progress: OnProgress,
) -> Result<Answer<Found>> {
    if question.trim().is_empty() || question.chars().count() > MAX_QUESTION_CHARS {
        return Err(fail!(InvalidArgument, policy_bad_question, most = MAX_QUESTION_CHARS));
    }
    let mut store = open_library(folder)?;
    let is_empty = store.read(|reader| Ok(reader.passage_count()? == 0))?;
    let model = if is_empty { Ok(None) } else { search.ready(&mut store, on_progress) };
    let fields = store.read(|reader| find(reader, search, model.as_ref().ok().and_then(Option::as_deref), question))?;
    let answer = match fields.found {
        _ if is_empty => fail!(NoData, policy_none_loaded).text(),
        true => Text::paragraphs([text!(policy_found), quote_all(&fields.passages)]),
        false => {
            let unsure = text!(policy_not_sure, has_nearest = !fields.nearest.is_empty());
            Text::paragraphs([unsure, quote_all(&fields.nearest), text!(policy_ask_hr)])
        }
    };
    let fallback = model.err().map(|error| text!(policy_searched_by_keyword, fault = error.text()));
    Ok(Answer { result: Text::paragraphs([answer, fallback.into()]), fields })
}

pub(super) fn find(reader: &Reader, search: &SearchModel, model: Option<&Model>, question: &str) -> Result<Found> {
    let ranking = ponto_search::search(reader, model, question)?;
    let threshold = search.settings.min_score.filter(|_| model.is_some()).unwrap_or(ranking.threshold);
    let found = ranking.score >= threshold && !ranking.passages.is_empty();
    let shown = ranking.passages.into_iter().take(if found { ranking.near } else { NEAREST }).map(Quotation::from);
    let (passages, nearest) = shown.partition(|_| found);
    Ok(Found {
        found,
        mode: model.map_or(Mode::Keyword, |_| Mode::Hybrid),
        score: (ranking.score * 1000.0).round() / 1000.0,
        passages,
        nearest,
    })
}
