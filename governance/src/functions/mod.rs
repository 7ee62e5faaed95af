//! The functions that a query may call.
//!
//! DuckDB's scalar functions differ from GoogleSQL's in many small ways: errors, NULLs, rounding, counting from 0. So
//! each scalar function is written here once, with GoogleSQL's meaning, and DuckDB calls it through [`Evaluator`].

mod aggregates;
mod arithmetic;
mod casts;
mod date_formats;
mod dates;
mod format;
mod helpers;
mod patterns;
mod reference;
mod scalar;
mod signature;
mod text;

pub(crate) use aggregates::{Aggregate, Modifier, Over, Spelling};
pub(crate) use casts::{can_cast, parse_date};
pub use reference::{function_names, function_reference};
pub(crate) use reference::{unknown_function, usage};
pub use scalar::{Evaluator, MAX_TEXT_BYTES};
pub(crate) use scalar::{Scalar, duckdb_call};
pub(crate) use signature::{Gives, Signature, Takes};

static FAMILIES: [(&str, &[Scalar]); 6] = [
    ("Numbers", arithmetic::FUNCTIONS),
    ("Text", text::FUNCTIONS),
    ("Text", format::FUNCTIONS),
    ("Patterns", patterns::FUNCTIONS),
    ("Dates", dates::FUNCTIONS),
    ("Dates", date_formats::FUNCTIONS),
];

fn scalars() -> impl Iterator<Item = &'static Scalar> {
    FAMILIES.iter().flat_map(|(_, functions)| functions.iter()).chain(casts::FUNCTIONS).chain(helpers::FUNCTIONS)
}

pub(crate) fn scalar(name: &str) -> Option<&'static Scalar> {
    scalars().find(|scalar| scalar.name == name)
}

pub(crate) fn aggregate(name: &str) -> Option<&'static Aggregate> {
    aggregates::FUNCTIONS.iter().find(|aggregate| aggregate.name == name)
}
