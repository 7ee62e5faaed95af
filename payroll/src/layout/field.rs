//! One field of a layout's line: its own text, and values in braces, as in `{year}{month}` or `{person:10}`.

use ponto_text::{SerdeFault, Text, quoted, text};
use serde::Deserialize;

use crate::writing::in_latin_letters;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Person,
    Name,
    Cpf,
    Pis,
    Company,
    Cnpj,
    Year,
    Month,
    Code,
    Event,
    Quantity,
}

/// In the order of the variants.
const PARTS: [(Part, &str); 11] = [
    (Part::Person, "person"),
    (Part::Name, "name"),
    (Part::Cpf, "cpf"),
    (Part::Pis, "pis"),
    (Part::Company, "company"),
    (Part::Cnpj, "cnpj"),
    (Part::Year, "year"),
    (Part::Month, "month"),
    (Part::Code, "code"),
    (Part::Event, "event"),
    (Part::Quantity, "quantity"),
];

#[derive(Clone, Copy)]
enum Padding {
    Zeros,
    SpacesAfter,
    SpacesBefore,
}

enum Piece {
    Text(String),
    Value(Part, Option<(Padding, usize)>),
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Field(Vec<Piece>);

impl TryFrom<String> for Field {
    type Error = SerdeFault;

    fn try_from(written: String) -> Result<Self, SerdeFault> {
        let fault =
            || text!(layout_bad_field, field = quoted(&written), known = Text::join(", ", PARTS.map(|(_, name)| name)));
        let (mut pieces, mut rest) = (Vec::new(), written.as_str());
        while let Some((before, opened)) = rest.split_once('{') {
            let (inside, after) = opened.split_once('}').ok_or_else(fault)?;
            pieces.extend([Piece::Text(in_latin_letters(before)), value(inside).ok_or_else(fault)?]);
            rest = after;
        }
        pieces.push(Piece::Text(in_latin_letters(rest)));
        Ok(Self(pieces))
    }
}

fn value(inside: &str) -> Option<Piece> {
    let (name, width) = inside.split_once(':').map_or((inside, None), |(name, width)| (name, Some(width)));
    let (part, _) = PARTS.into_iter().find(|(_, known)| *known == name)?;
    let Some(width) = width else { return Some(Piece::Value(part, None)) };
    let padding = match width.chars().next()? {
        '<' => Padding::SpacesAfter,
        '>' => Padding::SpacesBefore,
        _ => Padding::Zeros,
    };
    Some(Piece::Value(part, Some((padding, width.trim_start_matches(['<', '>']).parse::<u8>().ok()?.into()))))
}

impl Field {
    pub(super) fn has(&self, wanted: Part) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Value(part, _) if *part == wanted))
    }

    /// Only a name is cut to fit: any other value would then be someone else's, or another amount.
    pub(super) fn fill(&self, value_of: impl Fn(Part) -> Option<String>) -> Result<String, Text> {
        let mut filled = String::new();
        for piece in &self.0 {
            let (part, width) = match piece {
                Piece::Text(text) => {
                    filled.push_str(text);
                    continue;
                }
                Piece::Value(part, width) => (*part, *width),
            };
            let name = PARTS[part as usize].1;
            let value = value_of(part).ok_or_else(|| text!(layout_value_is_missing, name))?;
            let is_a_number =
                [Part::Quantity, Part::Cnpj].contains(&part) || value.bytes().all(|byte| byte.is_ascii_digit());
            filled += &match width {
                None => value,
                Some((_, width)) if value.chars().count() > width && part != Part::Name => {
                    return Err(text!(layout_value_is_too_long, name, value = quoted(&value), width));
                }
                Some((Padding::Zeros, _)) if !is_a_number => {
                    return Err(text!(layout_value_is_no_number, name, value = quoted(&value)));
                }
                Some((Padding::Zeros, width)) => format!("{value:0>width$}"),
                Some((Padding::SpacesAfter, width)) => format!("{value:<width$.width$}"),
                Some((Padding::SpacesBefore, width)) => format!("{value:>width$.width$}"),
            };
        }
        Ok(filled)
    }
}
