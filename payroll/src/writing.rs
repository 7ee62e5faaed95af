//! How Brazil's documents write text and numbers.

use ponto_text::{Language, Text, Voice};

/// They are signed by staff, or read by an inspector, so they are always in Portuguese.
pub(crate) fn say(text: impl Into<Text>) -> String {
    Voice { language: Language::Portuguese, ..Voice::default() }.say(&text.into())
}

/// "-1:05".
pub fn hours_and_minutes(minutes: i32) -> String {
    format!("{}{}:{:02}", if minutes < 0 { "-" } else { "" }, minutes.abs() / 60, minutes.abs() % 60)
}

/// On one line, and with the nearest letters of ISO-8859-1 for those that it lacks.
pub(crate) fn in_latin_letters(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\0'..='\u{ff}' => line.push(letter),
            _ => line.push_str(deunicode::deunicode_char(letter).unwrap_or("?")),
        }
    }
    line.replace(char::is_control, " ")
}

/// Of a text that is [`in_latin_letters`].
pub(crate) fn latin_bytes(text: &str) -> Vec<u8> {
    text.chars().map(|letter| letter as u8).collect()
}

/// A number with the punctuation of a pattern such as `###.###.###-##`, if it fits it.
pub(crate) fn punctuated(number: &str, pattern: &str) -> String {
    let mut rest = number.chars();
    match rest.clone().count() == pattern.matches('#').count() {
        true => pattern.chars().filter_map(|place| if place == '#' { rest.next() } else { Some(place) }).collect(),
        false => number.to_owned(),
    }
}
