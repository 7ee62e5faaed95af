//! A remark that lists people.

use ponto_text::{Text, text};

/// A remark that lists the first of these, if there are any.
pub(crate) fn naming(names: Vec<String>, remark: impl FnOnce(Text) -> Text) -> Option<Text> {
    const NAMED: usize = 20;
    let first = Text::join(", ", names.iter().take(NAMED));
    match names.len() {
        0 => None,
        1..=NAMED => Some(remark(first)),
        all => Some(remark(text!(file_names_and_more, names = first, more = all - NAMED))),
    }
}
