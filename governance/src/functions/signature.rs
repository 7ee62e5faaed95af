//! Signatures, written as the manual shows them: `STRING, INT64, [INT64] -> STRING`, with ` | ` between overloads.

use crate::Type;

#[derive(PartialEq)]
pub(crate) enum Takes {
    Exactly(Type),
    /// `scalar`: any type but an array or a struct.
    Scalar,
    /// `text`: any scalar, converted to STRING.
    AsText,
    /// `any`
    Any,
}

pub(crate) enum Gives {
    Exactly(Type),
    /// `same`: the type of the first argument.
    Same,
    ArrayOfSame,
    /// `refused`: GoogleSQL has this overload and Ponto does not, so no other may be taken in its place.
    Nothing,
}

pub(crate) struct Signature {
    parameters: Vec<Takes>,
    /// The last parameter, written with `...`, may repeat.
    repeats: bool,
    pub(crate) required: usize,
    pub(crate) gives: Gives,
}

/// Each overload as its parameters and its result, in words.
pub(super) fn overloads(signatures: &'static str) -> impl Iterator<Item = (Vec<&'static str>, &'static str)> {
    let overloads = signatures.split(" | ").filter_map(|overload| overload.split_once("-> "));
    overloads.map(|(takes, gives)| (takes.split([',', ' ']).filter(|word| !word.is_empty()).collect(), gives))
}

fn type_named(word: &str) -> Type {
    match word {
        "ARRAY<STRING>" => Type::Array(Box::new(Type::Text)),
        _ => Type::SCALARS.into_iter().find(|ty| ty.to_string() == word).unwrap_or(Type::Syntax),
    }
}

impl Signature {
    pub(super) fn all(signatures: &'static str) -> impl Iterator<Item = Self> {
        overloads(signatures).map(|(takes, gives)| Self {
            parameters: takes.iter().map(|word| Self::takes(word.trim_matches(['[', ']', '.']))).collect(),
            repeats: takes.last().is_some_and(|word| word.contains("...")),
            required: takes.iter().filter(|word| !word.starts_with('[')).count(),
            gives: match gives {
                "same" => Gives::Same,
                "ARRAY<same>" => Gives::ArrayOfSame,
                "refused" => Gives::Nothing,
                word => Gives::Exactly(type_named(word)),
            },
        })
    }

    fn takes(word: &str) -> Takes {
        match word {
            "scalar" => Takes::Scalar,
            "text" => Takes::AsText,
            "any" => Takes::Any,
            _ => Takes::Exactly(type_named(word)),
        }
    }

    pub(crate) fn parameter(&self, index: usize) -> Option<&Takes> {
        self.parameters.get(index).or(self.parameters.last().filter(|_| self.repeats))
    }
}
