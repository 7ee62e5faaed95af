//! How well each passage fits a question.
//!
//! A score is a share of the question that one passage accounts for, never a place among the others. So one threshold holds
//! for few documents as for many. The numbers were tuned on the `tune` questions of docs/policies.md.

use std::collections::{BTreeSet, HashMap};

use ponto_sql::{Reader, StoredPassage};
use ponto_text::Result;

use crate::{
    Model,
    model::dot,
    words::{Language, concepts, words},
};

const MOST_PASSAGES: usize = 5;
/// One with less than this share of the best score is left out.
const NEAR: f64 = 0.6;
/// Of a word in the title, in a heading and in the text.
const WEIGHTS: [f64; 3] = [2.0, 3.0, 1.0];
/// The frequency, as BM25 has it, at which a word counts in full: about three mentions.
const FULL_FREQUENCY: f64 = 1.6;
/// Added to the number of passages, as a handful say little of how rare a word is.
const UNSEEN_PASSAGES: f64 = 20.0;

struct Tuning {
    /// The model's share of the score. The words have the rest.
    meaning: f64,
    /// Taken off a passage that never names one of the question's subjects.
    off_subject: f64,
    threshold: f64,
}

const KEYWORD: Tuning = Tuning { meaning: 0.0, off_subject: 0.25, threshold: 0.24 };
const HYBRID: Tuning = Tuning { meaning: 0.55, off_subject: 0.2, threshold: 0.3 };

pub struct Ranking {
    /// Best first.
    pub passages: Vec<StoredPassage>,
    /// That of the best, from 0 to 1.
    pub score: f64,
    /// Under it, the best passage is only the nearest.
    pub threshold: f64,
}

#[derive(Default)]
struct Evidence {
    /// The weight of the question's words that it has.
    words: f64,
    subjects: usize,
    meaning: f64,
}

pub fn search(reader: &Reader, model: Option<&Model>, question: &str) -> Result<Ranking> {
    let (tuning, concepts) = (model.map_or(KEYWORD, |_| HYBRID), concepts(question));
    let all = f64::from(reader.passage_count()?) + UNSEEN_PASSAGES;
    let (mut evidence, mut whole) = (HashMap::<i64, Evidence>::new(), f64::MIN_POSITIVE);
    for concept in &concepts {
        let mut strengths = HashMap::<i64, (f64, bool)>::new();
        for (phrase, worth) in &concept.phrases {
            for (id, frequency) in reader.passages_with(phrase, WEIGHTS)? {
                let (strength, names_subject) = strengths.entry(id).or_default();
                *strength = strength.max(worth * (frequency / FULL_FREQUENCY).min(1.0));
                *names_subject |= concept.subject.contains(phrase);
            }
        }
        let rarity = (all / (strengths.len() + 1) as f64).ln();
        whole += rarity;
        for (id, (strength, names_subject)) in strengths {
            let found = evidence.entry(id).or_default();
            found.words += rarity * strength;
            found.subjects += usize::from(names_subject);
        }
    }
    if let Some(model) = model.filter(|_| !concepts.is_empty()) {
        let asked = model.embed(&[question.to_owned()])?.concat();
        // Half is the whole passage's likeness, and half that of its nearest sentence.
        let likeness = |vectors: &[f32]| {
            let mut each = vectors.chunks_exact(asked.len()).map(|vector| dot(vector, &asked));
            f64::from(each.next().unwrap_or_default() + each.fold(0.0, f32::max)) / 2.0
        };
        for (id, meaning) in reader.measure_vectors(&model.name, likeness)? {
            evidence.entry(id).or_default().meaning = meaning;
        }
    }

    let subjects = concepts.iter().filter(|concept| !concept.subject.is_empty()).count();
    let score = |it: &Evidence| {
        tuning.meaning * it.meaning + (1.0 - tuning.meaning) * it.words / whole
            - tuning.off_subject * f64::from(it.subjects < subjects)
    };
    let mut scored: Vec<(f64, i64)> = evidence.iter().map(|(id, it)| (score(it), *id)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    let best = scored.first().map_or(0.0, |(score, _)| *score);
    let near = scored.iter().take(MOST_PASSAGES).take_while(|(score, _)| *score >= best * NEAR);
    let passages = near.map(|(_, id)| reader.passage(*id)).collect::<Result<_, _>>()?;
    Ok(Ranking { passages, score: best.max(0.0), threshold: tuning.threshold })
}

/// The documents whose text has any of these, word for word but for case and accents.
pub fn documents_with(reader: &Reader, mentions: &[&str]) -> Result<Vec<String>> {
    let spaced = |text: &str| format!(" {} ", words(text).join(" "));
    let mut documents = BTreeSet::new();
    for (mention, language) in mentions.iter().flat_map(|it| Language::BOTH.map(|language| (it, language))) {
        for (id, _) in reader.passages_with(&language.terms(mention), WEIGHTS)? {
            let StoredPassage { document, passage, .. } = reader.passage(id)?;
            let mut texts = passage.headings.iter().chain([&passage.text]);
            documents.extend(texts.any(|text| spaced(text).contains(&spaced(mention))).then_some(document));
        }
    }
    Ok(documents.into_iter().collect())
}
