//! Serde's errors are English strings. These carry a [`Text`] through one, and say its own in the reader's language.

use std::fmt;

use crate::text::Text;

/// No message of serde's, and no packed text, has it.
const MARK: char = '\u{1f}';

/// The error of a `TryFrom` or a `Deserialize` of Ponto's own. [`of_serde`] finds its text again.
#[derive(Debug)]
pub struct SerdeFault(pub Text);

impl From<Text> for SerdeFault {
    fn from(text: Text) -> Self {
        Self(text)
    }
}

impl fmt::Display for SerdeFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{MARK}{}{MARK}", self.0.pack())
    }
}

impl std::error::Error for SerdeFault {}

/// The text of a [`SerdeFault`] that a library has made part of its own message.
pub fn carried_text(message: &str) -> Option<Text> {
    serde_json::from_str(message.split(MARK).nth(1)?).ok()
}

/// What serde, or the TOML parser, says of a value. It has no full stop.
pub fn of_serde(message: &str) -> Text {
    const LONGEST: usize = 600;
    let message = message.trim().trim_end_matches('.');
    let (message, key) =
        message.rsplit_once("\nin `").map_or((message, None), |(fault, key)| (fault.trim(), key.strip_suffix('`')));
    let fault = match carried_text(message) {
        Some(own) => own,
        None => {
            let english: String = message.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect();
            let kind = english.split([' ', ':']).take(2).collect::<Vec<_>>().join("_");
            let mut names = english.split('`').skip(1).step_by(2);
            let (name, known) = (names.next().map(str::to_owned), Text::join(", ", names));
            crate::text!(serde_fault, kind, name, known, english)
        }
    };
    key.map_or(fault.clone(), |key| crate::text!(serde_fault_in, fault, key))
}
