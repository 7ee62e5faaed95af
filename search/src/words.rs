//! Text as the terms that the index holds, and a question as the terms to look for.
//!
//! A term is a stem, with a digit for its language: the English "car" is not the stem of "caro". A passage is stemmed in its own
//! language, and a question's words in both, as names and borrowed words are the same in either.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::LazyLock,
};

use ponto_attendance::fold;
use rust_stemmers::{Algorithm, Stemmer};

/// Left out even of phrases, so that "bater o ponto" is "bater ponto".
const LITTLE: [&str; 16] =
    ["a", "o", "as", "os", "de", "do", "da", "dos", "das", "em", "no", "na", "an", "the", "of", "s"];
/// People leave accents out, so all are dropped, and the ones that the stemmer needs are put back. Plurals that it does
/// not know go too.
const ENDINGS: [(&str, &str); 14] = [
    ("coes", "ção"),
    ("cao", "ção"),
    ("oes", "ão"),
    ("ao", "ão"),
    ("encias", "ência"),
    ("encia", "ência"),
    ("ancias", "ância"),
    ("ancia", "ância"),
    ("aveis", "ável"),
    ("avel", "ável"),
    ("iveis", "ível"),
    ("ivel", "ível"),
    ("ens", "em"),
    ("ais", "al"),
];
const LONGEST_PHRASE: usize = 4;
/// What a word from the glossary counts for, beside the question's own.
const SYNONYM: f64 = 0.9;

#[derive(Clone, Copy)]
pub(crate) enum Language {
    Portuguese,
    English,
}

impl Language {
    pub(crate) const BOTH: [Self; 2] = [Self::Portuguese, Self::English];

    pub(crate) fn of(text: &str) -> Self {
        if Self::Portuguese.may_be_of(&words(text)) { Self::Portuguese } else { Self::English }
    }

    /// A few words may not show which they are in.
    fn may_be_of(self, words: &[String]) -> bool {
        let counts = STOPWORDS.each_ref().map(|list| words.iter().filter(|it| list.contains(it.as_str())).count());
        counts.iter().all(|count| *count <= counts[self as usize])
    }

    /// With spaces between them.
    pub(crate) fn terms(self, text: &str) -> String {
        words(text)
            .iter()
            .filter(|word| !LITTLE.contains(&word.as_str()))
            .map(|word| self.term(word))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn term(self, word: &str) -> String {
        FAMILIES
            .get(word)
            .map_or_else(|| format!("{}{}", self.stem(word), self as usize + 1), |first| format!("{first}0"))
    }

    fn stem(self, word: &str) -> String {
        match self {
            Self::English => Stemmer::create(Algorithm::English).stem(word).into_owned(),
            Self::Portuguese => {
                let respelled = ENDINGS.iter().find_map(|(typed, proper)| {
                    Some(word.strip_suffix(typed).filter(|start| start.len() > 2)?.to_owned() + proper)
                });
                fold(&Stemmer::create(Algorithm::Portuguese).stem(respelled.as_deref().unwrap_or(word)))
            }
        }
    }
}

/// Only letters and digits, so nothing of a question can be FTS syntax.
pub(crate) fn words(text: &str) -> Vec<String> {
    fold(text).split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Each word, with the first of its family.
static FAMILIES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../families.txt").lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(|line| line.split(' ').map(move |word| (word, line.split(' ').next().unwrap_or(word)))).collect()
});

/// In the order of [`Language::BOTH`].
static STOPWORDS: LazyLock<[HashSet<&str>; 2]> = LazyLock::new(|| {
    let (portuguese, english) = include_str!("../stopwords.txt").split_once("\n\n").unwrap_or_default();
    [portuguese, english]
        .map(|list| list.lines().filter(|it| !it.starts_with('#')).flat_map(str::split_whitespace).collect())
});

/// One word of a question, and all that may stand for it.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Concept {
    /// Runs of terms, each with what it counts for.
    pub(crate) phrases: BTreeMap<String, f64>,
    /// Those of them that name the subject which the word is, or is part of. An everyday word has none.
    pub(crate) subject: BTreeSet<String>,
}

impl Concept {
    fn take_in(&mut self, other: &Self) {
        self.phrases.extend(other.phrases.clone());
        self.subject.extend(other.subject.clone());
    }
}

static GLOSSARY: LazyLock<HashMap<String, Concept>> = LazyLock::new(|| {
    let (mut glossary, mut is_subject) = (HashMap::<String, Concept>::new(), false);
    for line in include_str!("../glossary.txt").lines() {
        is_subject = if line.starts_with('[') { line == "[subjects]" } else { is_subject };
        let Some(sides) = line.split_once('|') else { continue };
        let sides = Language::BOTH.into_iter().zip(<[&str; 2]>::from(sides));
        let phrases = sides.flat_map(|(language, side)| side.split(',').map(move |it| (language.terms(it), SYNONYM)));
        let phrases: BTreeMap<String, f64> = phrases.collect();
        let concept = Concept { subject: phrases.keys().filter(|_| is_subject).cloned().collect(), phrases };
        concept.phrases.keys().for_each(|phrase| glossary.entry(phrase.clone()).or_default().take_in(&concept));
    }
    glossary
});

pub(crate) fn concepts(question: &str) -> Vec<Concept> {
    let mut words = words(question);
    let is_possible = Language::BOTH.map(|language| language.may_be_of(&words));
    words.retain(|word| !LITTLE.contains(&word.as_str()));
    let mut concepts = vec![Concept::default(); words.len()];
    let terms = Language::BOTH.map(|language| words.iter().map(|word| language.term(word)).collect::<Vec<_>>());
    let as_meant = || terms.iter().zip(is_possible).filter(|(_, is)| *is).map(|(terms, _)| terms);
    for (terms, length) in as_meant().flat_map(|terms| (1..=LONGEST_PHRASE).map(move |length| (terms, length))) {
        for (start, known) in
            terms.windows(length).enumerate().filter_map(|(at, run)| Some((at, GLOSSARY.get(&run.join(" "))?)))
        {
            concepts[start..start + length].iter_mut().for_each(|concept| concept.take_in(known));
        }
    }
    let is_telling = |index: &usize| !STOPWORDS.iter().any(|list| list.contains(words[*index].as_str()));
    // A subject of two words may come in either order, with others between that say nothing: "an advance on my salary".
    for pair in Vec::from_iter((0..words.len()).filter(is_telling)).windows(2) {
        let orders = as_meant()
            .flat_map(|terms| [[0, 1], [1, 0]].map(|[a, b]| format!("{} {}", terms[pair[a]], terms[pair[b]])));
        for known in orders.filter_map(|phrase| GLOSSARY.get(&phrase)).filter(|known| !known.subject.is_empty()) {
            pair.iter().for_each(|index| concepts[*index].take_in(known));
        }
    }
    let mut telling = Vec::new();
    for (index, mut concept) in concepts.into_iter().enumerate() {
        concept.phrases.extend(terms.iter().map(|terms| (terms[index].clone(), 1.0)));
        if is_telling(&index) && !telling.contains(&concept) {
            telling.push(concept);
        }
    }
    telling
}
