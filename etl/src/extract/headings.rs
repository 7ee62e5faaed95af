//! What headings mean, whatever their case, spacing or numbering.

use std::sync::LazyLock;

use ponto_attendance::fold;
use toml::{Table, Value};

pub(super) const BUILT_IN_TEXT: &str = include_str!("../../mappings.toml");
/// A fault in it leaves no table known, which no test would miss.
pub(super) static BUILT_IN: LazyLock<Table> = LazyLock::new(|| BUILT_IN_TEXT.parse().unwrap_or_default());

/// A heading without its case, accents, punctuation or little words: "Saída para o almoço" is `saidaalmoco`.
pub(crate) fn heading_key(heading: &str) -> String {
    let folded = fold(heading).replace('#', " no");
    let words = folded.split(|c: char| !c.is_ascii_alphanumeric());
    let key: String = words.clone().filter(|word| !["de", "do", "da", "del", "para", "o"].contains(word)).collect();
    if key.is_empty() { words.collect() } else { key }
}

/// The keys of a heading, or of each of the shared ones that `$name` stands for.
pub(super) fn keys_of(heading: &str) -> Vec<String> {
    let shared = heading.strip_prefix('$').and_then(|name| BUILT_IN.get("words")?.get(name)?.as_array());
    match shared {
        Some(headings) => headings.iter().filter_map(Value::as_str).flat_map(keys_of).collect(),
        None => vec![heading_key(heading)],
    }
}

/// Whether a heading's key holds one of the shared words of that name.
pub(super) fn mentions(key: &str, words: &str) -> bool {
    keys_of(words).iter().any(|word| key.contains(word))
}

/// A heading's key and its number, apart: "2ª Entrada", "Entrada 2" and "Entrada tarde" are each an `entrada`.
pub(super) fn unnumbered(heading: &str) -> (String, Option<u32>) {
    static QUALIFIERS: LazyLock<Vec<String>> = LazyLock::new(|| keys_of("$qualifier"));
    let folded = fold(heading);
    let number = folded.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
    let words = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(|word| {
        let letters = word.trim_matches(|c: char| c.is_ascii_digit());
        let is_ordinal = letters != word && ["a", "o", "st", "nd", "rd", "th"].contains(&letters);
        (!is_ordinal && !QUALIFIERS.iter().any(|it| it == letters)).then_some(letters)
    });
    (heading_key(&words.collect::<Vec<_>>().join(" ")), number)
}
