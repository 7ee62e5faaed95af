//! How well each passage fits a question.
//!
//! Which is nearest is one matter, and whether it answers another: any question has a nearest passage. The numbers were tuned as
//! docs/policies.md says.

use std::collections::{BTreeSet, HashMap};

use ponto_sql::{Reader, StoredPassage};
use ponto_text::Result;

use crate::{
    Model,
    index::terms,
    words::{Concept, Language, concepts, words},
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
/// How many are shown when none is known to answer.
pub const NEAREST: usize = 3;
/// For a passage that never names one of the question's subjects: what it loses in the order, and what more in the score.
const OFF_SUBJECT: (f64, f64) = (0.04, 0.15);
/// What the score loses if no document has any of the question's words; and in proportion, for some of them.
const UNHEARD_OF: f64 = 0.35;
/// What it loses if no passage at all names one of the question's subjects, however well the rest of the question fits.
const UNKNOWN_SUBJECT: f64 = 0.2;
/// What it loses if the question is only a subject, which the passage mentions under a heading about something else.
const IN_PASSING: f64 = 0.6;
/// The part of the best passage's lead over the fifth that the score gains.
const LEAD: f64 = 0.5;

struct Tuning {
    /// The model's share of a passage's fit. The words have the rest.
    meaning: f64,
    threshold: f64,
}

const KEYWORD: Tuning = Tuning { meaning: 0.0, threshold: 0.49 };
const HYBRID: Tuning = Tuning { meaning: 0.6, threshold: 0.505 };

pub struct Ranking {
    /// Best first.
    pub passages: Vec<StoredPassage>,
    /// How many of them fit nearly as well as the best.
    pub near: usize,
    /// The evidence that the best one answers, from 0 to 1.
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
    let (mut evidence, mut whole, mut unheard) = (HashMap::<i64, Evidence>::new(), f64::MIN_POSITIVE, 0.0);
    let mut has_an_unknown_subject = false;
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
        unheard += if strengths.is_empty() { rarity } else { 0.0 };
        has_an_unknown_subject |= !concept.subject.is_empty() && !strengths.values().any(|(_, names_it)| *names_it);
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
            let mut each = vectors.chunks_exact(asked.len()).map(|vector| model.likeness(vector, &asked));
            f64::from(each.next().unwrap_or_default() + each.reduce(f32::max).unwrap_or_default()) / 2.0
        };
        for (id, meaning) in reader.measure_vectors(&model.name, likeness)? {
            evidence.entry(id).or_default().meaning = meaning;
        }
    }

    let subjects = concepts.iter().filter(|concept| !concept.subject.is_empty()).count();
    let is_off = |it: &Evidence| f64::from(it.subjects < subjects);
    let fit = |it: &Evidence| {
        tuning.meaning * it.meaning + (1.0 - tuning.meaning) * it.words / whole - OFF_SUBJECT.0 * is_off(it)
    };
    let mut fits: Vec<(f64, i64)> = evidence.iter().map(|(id, it)| (fit(it), *id)).collect();
    fits.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    fits.truncate(MOST_PASSAGES);
    let [best, fifth] = [0, MOST_PASSAGES - 1].map(|place| fits.get(place).map_or(0.0, |(fit, _)| fit.max(0.0)));
    let passages = fits.iter().map(|(_, id)| reader.passage(*id)).collect::<Result<Vec<_>, _>>()?;
    let doubts = passages.first().map(|first| {
        let is_one_subject = concepts.iter().all(|it| !it.subject.is_empty() && it.subject == concepts[0].subject);
        let is_in_passing = is_one_subject && !concepts.iter().any(|it| is_about(first, it));
        OFF_SUBJECT.1 * is_off(&evidence[&first.id]) + IN_PASSING * f64::from(is_in_passing)
    });
    let doubt =
        doubts.unwrap_or_default() + UNHEARD_OF * unheard / whole + UNKNOWN_SUBJECT * f64::from(has_an_unknown_subject);
    Ok(Ranking {
        passages,
        near: fits.iter().take_while(|(fit, _)| *fit >= best * NEAR).count(),
        score: (best + LEAD * (best - fifth) - doubt).clamp(0.0, 1.0),
        threshold: tuning.threshold,
    })
}

/// Whether its title or its headings name the subject.
fn is_about(StoredPassage { title, passage, .. }: &StoredPassage, concept: &Concept) -> bool {
    let [title, headings, _] = terms(title, passage);
    concept.subject.iter().any(|phrase| format!(" {title} {headings} ").contains(&format!(" {phrase} ")))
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
