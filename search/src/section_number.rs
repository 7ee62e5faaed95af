//! The number that a heading starts with.

use std::sync::LazyLock;

use regex::Regex;

/// "3.1" of "3.1 Prazos", and "5" of "Art. 5º".
pub fn number_of(heading: &str) -> Option<&str> {
    split_number(heading).map(|(number, _)| number)
}

pub fn without_number(heading: &str) -> &str {
    split_number(heading).map_or(heading, |(_, rest)| rest)
}

/// A bare number before a small letter is a quantity, as in "30 dias de férias".
fn split_number(heading: &str) -> Option<(&str, &str)> {
    static NUMBERED: LazyLock<Option<Regex>> = LazyLock::new(|| {
        let word = r"(?:§|(?i:art\.?|artigo|article|cl[aá]usula|clause|se[cç][aã]o|section|cap[ií]tulo|chapter)\s)";
        let number = r"[0-9]{1,3}(?:\.[0-9]{1,2})*";
        Regex::new(&format!(r"^\s*{word}?\s*({number})[.):ºª°]*(?:\s+[-–—]?\s*|$)([^\p{{Ll}}\s].*|)$")).ok()
    });
    NUMBERED.as_ref()?.captures(heading).map(|found| found.extract().1.into())
}
