//! The SQL gate, and who may see what. Internal to Ponto.
//!
//! A query is read in three stages. `parse` turns text into sqlparser's tree. `resolve` copies what it knows from that
//! tree into a small typed one, and refuses all else. `render` prints the typed tree for each engine. The caller's text
//! goes no further than the first stage.

mod access;
mod catalogue;
mod check;
mod functions;
mod gate;
mod numeric;
mod parse;
mod policy;
mod render;
mod resolve;
mod tree;
mod value;

pub use access::{Access, role_holder};
pub use catalogue::{AGGREGATES, Column, DATASET, DAYS, LEAVES, PARTITION_COLUMN, PEOPLE, PERSON_MONTHS, Table};
pub use check::CheckedQuery;
pub use functions::{Evaluator, MAX_TEXT_BYTES, function_names, function_reference};
pub use gate::{Gate, Today};
pub use numeric::Numeric;
pub use policy::Policy;
use ponto_text::{Code, Error, Text};
pub use value::{Field, Type, Value};

/// For a hint that varies, or that several refusals share.
fn refusal(message: Text, hint: Text) -> Error {
    Error::new(Code::QueryRejected, message, hint)
}

/// The known name that `typed` most likely meant.
fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(64).collect::<String>().to_lowercase();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let holds_it = typed.len() >= 4 && name.contains(&typed);
        strsim::normalized_damerau_levenshtein(&typed, &name) + if holds_it { 0.5 } else { 0.0 }
    };
    let scored = known.into_iter().map(|name| (likeness(name), name)).filter(|(score, _)| *score >= 0.6);
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}
