//! Functions on strings. Lengths and positions count characters, from 1.

use ponto_text::{Result, fail, text};
use unicode_normalization::UnicodeNormalization;

use super::{
    format::MAX_WIDTH,
    scalar::{Args, Fault, Outcome, Scalar, function, make_room, mistyped},
};
use crate::{
    Value::{self, Array, Bool, Int, Text},
    tree::Expr,
};

const ONE: &str = "STRING -> STRING";
const MEASURE: &str = "STRING -> INT64";
const TEST: &str = "STRING, STRING -> BOOL";
const STRIP: &str = "STRING, [STRING] -> STRING";
const PAD: &str = "STRING, INT64, [STRING] -> STRING";
const FORMS: &[&str] = &["NFC", "NFKC", "NFD", "NFKD"];
const WORD_BREAKS: &str = " \t\n\x0b\x0c\r[](){}/|\\<>!?@\"^#$&~_,.:;*%+-";

pub(super) static FUNCTIONS: &[Scalar] = &[
    function("||", "text, text -> STRING", concat).spelled("({0} || {1})"),
    function("CONCAT", "text... -> STRING", concat),
    function("LENGTH", MEASURE, length),
    function("CHAR_LENGTH", MEASURE, length),
    function("CHARACTER_LENGTH", MEASURE, length),
    function("BYTE_LENGTH", MEASURE, |a| Ok(Int(a.text(0)?.len() as i64))),
    function("OCTET_LENGTH", MEASURE, |a| Ok(Int(a.text(0)?.len() as i64))),
    function("LOWER", ONE, |a| Ok(Text(a.text(0)?.to_lowercase()))),
    function("UPPER", ONE, |a| Ok(Text(a.text(0)?.to_uppercase()))),
    function("INITCAP", STRIP, initial_capitals),
    function("REVERSE", ONE, |a| Ok(Text(a.text(0)?.chars().rev().collect()))),
    function("TRIM", STRIP, |a| Ok(Text(a.text(0)?.trim_start_matches(strips(a)).trim_end_matches(strips(a)).into()))),
    function("LTRIM", STRIP, |a| Ok(Text(a.text(0)?.trim_start_matches(strips(a)).into()))),
    function("RTRIM", STRIP, |a| Ok(Text(a.text(0)?.trim_end_matches(strips(a)).into()))),
    function("LPAD", PAD, |a| pad(a).map(|(text, padding)| Text(padding + &text))).checked(check_width),
    function("RPAD", PAD, |a| pad(a).map(|(text, padding)| Text(text + &padding))).checked(check_width),
    function("LEFT", "STRING, INT64 -> STRING", |a| Ok(Text(a.text(0)?.chars().take(size(a, 1)?).collect()))),
    function("RIGHT", "STRING, INT64 -> STRING", |a| {
        Ok(Text(a.text(0)?.chars().skip(a.text(0)?.chars().count().saturating_sub(size(a, 1)?)).collect()))
    }),
    function("SUBSTR", "STRING, INT64, [INT64] -> STRING", substring),
    function("SUBSTRING", "STRING, INT64, [INT64] -> STRING", substring),
    function("STRPOS", "STRING, STRING -> INT64", position),
    function("INSTR", "STRING, STRING, [INT64], [INT64] -> INT64", position),
    function("STARTS_WITH", TEST, |a| Ok(Bool(a.text(0)?.starts_with(a.text(1)?)))),
    function("ENDS_WITH", TEST, |a| Ok(Bool(a.text(0)?.ends_with(a.text(1)?)))),
    function("CONTAINS_SUBSTR", TEST, |a| Ok(Bool(folded(a.text(0)?, "NFKC").contains(&folded(a.text(1)?, "NFKC")))))
        .checked(|args| args[1].text().map(drop).ok_or_else(|| fail!(QueryRejected, gate_search_not_literal))),
    function("REPLACE", "STRING, STRING, STRING -> STRING", replace),
    function("TRANSLATE", "STRING, STRING, STRING -> STRING", translate),
    function("NORMALIZE", "STRING, [form] -> STRING", |a| Ok(Text(normalized(a.text(0)?, a.text(1).unwrap_or("NFC")))))
        .with_keywords(FORMS),
    function("NORMALIZE_AND_CASEFOLD", "STRING, [form] -> STRING", |a| {
        Ok(Text(folded(a.text(0)?, a.text(1).unwrap_or("NFC"))))
    })
    .with_keywords(FORMS),
    function("SPLIT", "STRING, [STRING] -> ARRAY<STRING>", split),
    function("ARRAY_TO_STRING", "ARRAY<STRING>, STRING, [STRING] -> STRING", join),
    function("ASCII", MEASURE, |a| match a.text(0)?.chars().next().unwrap_or('\0') {
        first if first.is_ascii() => Ok(Int(first as i64)),
        _ => Err(text!(function_not_ascii).into()),
    }),
    function("UNICODE", MEASURE, |a| Ok(Int(a.text(0)?.chars().next().map_or(0, |first| first as i64)))),
    function("CHR", "INT64 -> STRING", |a| {
        let character = u32::try_from(a.int(0)?).ok().and_then(char::from_u32);
        character.map(|character| Text(character.into())).ok_or(text!(function_invalid_codepoint).into())
    }),
];

fn length(args: Args) -> Outcome {
    Ok(Int(args.text(0)?.chars().count() as i64))
}

/// An argument that counts characters.
fn size(args: Args, index: usize) -> Result<usize, Fault> {
    usize::try_from(args.int(index)?).map_err(|_| text!(function_negative_length).into())
}

fn joined(pieces: &[&str], separator: &str) -> Outcome {
    make_room(pieces.iter().map(|piece| piece.len() + separator.len()).sum::<usize>().saturating_sub(separator.len()))?;
    Ok(Text(pieces.join(separator)))
}

fn concat(args: Args) -> Outcome {
    joined(&(0..args.0.len()).map(|index| args.text(index)).collect::<Result<Vec<_>, _>>()?, "")
}

/// A NULL element is left out, unless a text is given for it.
fn join(args: Args) -> Outcome {
    let Some(Array(elements)) = args.0.first() else { return Err(mistyped()) };
    let pieces = elements
        .iter()
        .filter_map(|element| if let Text(text) = element { Some(&text[..]) } else { args.text(2).ok() });
    joined(&pieces.collect::<Vec<_>>(), args.text(1)?)
}

fn replace(args: Args) -> Outcome {
    match (args.text(0)?, args.text(1)?) {
        (text, "") => Ok(Text(text.to_owned())),
        (text, old) => joined(&text.split(old).collect::<Vec<_>>(), args.text(2)?),
    }
}

fn split(args: Args) -> Outcome {
    let pieces: Vec<Value> = match (args.text(0)?, args.text(1).unwrap_or(",")) {
        ("", _) => vec![Text(String::new())],
        (text, "") => text.chars().map(|character| Text(character.into())).collect(),
        (text, separator) => text.split(separator).map(|piece| Text(piece.to_owned())).collect(),
    };
    Ok(Array(pieces))
}

fn strips(args: Args) -> impl Fn(char) -> bool {
    move |character| args.text(1).map_or(character.is_whitespace(), |stripped| stripped.contains(character))
}

fn initial_capitals(args: Args) -> Outcome {
    let breaks = args.text(1).unwrap_or(WORD_BREAKS);
    let mut starts_word = true;
    let recase = |character: char| {
        let was_start = std::mem::replace(&mut starts_word, breaks.contains(character));
        let recased: Vec<char> =
            if was_start { character.to_uppercase().collect() } else { character.to_lowercase().collect() };
        if let ([one], false) = (&recased[..], starts_word) { *one } else { character }
    };
    Ok(Text(args.text(0)?.chars().map(recase).collect()))
}

fn check_width(args: &[Expr]) -> Result<()> {
    match args[1].integer() {
        Some(width) if width <= MAX_WIDTH as i64 => Ok(()),
        _ => Err(fail!(QueryRejected, gate_pad_width, most = MAX_WIDTH)),
    }
}

/// The text, cut to the width, and what fills the rest.
fn pad(args: Args) -> Result<(String, String), Fault> {
    let (width, pattern) = (size(args, 1)?, args.text(2).unwrap_or(" "));
    if pattern.is_empty() {
        return Err(text!(function_empty_padding).into());
    }
    let text: String = args.text(0)?.chars().take(width).collect();
    let padding = pattern.chars().cycle().take(width - text.chars().count()).collect();
    Ok((text, padding))
}

fn substring(args: Args) -> Outcome {
    let text = args.text(0)?;
    let skipped = match args.int(1)? {
        from_end @ ..0 => text.chars().count().saturating_sub(from_end.unsigned_abs() as usize),
        position => (position as usize).saturating_sub(1),
    };
    let taken = if args.0.len() > 2 { size(args, 2)? } else { usize::MAX };
    Ok(Text(text.chars().skip(skipped).take(taken).collect()))
}

/// Matches may overlap. A negative start counts from the end, and searches backwards.
fn position(args: Args) -> Outcome {
    let (text, wanted) = (args.text(0)?, args.text(1)?);
    let (start, occurrence) = (args.int(2).unwrap_or(1), args.int(3).unwrap_or(1));
    if start == 0 || occurrence < 1 {
        return Err(text!(function_instr_position).into());
    }
    let offsets = text.char_indices().map(|(offset, _)| offset).chain([text.len()]);
    let mut found: Vec<i64> =
        offsets.zip(1..).filter(|(offset, _)| text[*offset..].starts_with(wanted)).map(|(_, at)| at).collect();
    if start > 0 {
        found.retain(|at| *at >= start);
    } else {
        let last = text.chars().count() as i64 + 1 + start + i64::from(wanted.is_empty());
        found.retain(|at| *at <= last);
        found.reverse();
    }
    Ok(Int(found.get(occurrence as usize - 1).copied().unwrap_or(0)))
}

fn translate(args: Args) -> Outcome {
    let mut swaps = std::collections::HashMap::new();
    let mut targets = args.text(2)?.chars();
    for source in args.text(1)?.chars() {
        if swaps.insert(source, targets.next()).is_some() {
            return Err(text!(function_translate_duplicate, character = format!("{source:?}")).into());
        }
    }
    Ok(Text(args.text(0)?.chars().filter_map(|character| *swaps.get(&character).unwrap_or(&Some(character))).collect()))
}

fn normalized(text: &str, form: &str) -> String {
    match form {
        "NFD" => text.nfd().collect(),
        "NFKC" => text.nfkc().collect(),
        "NFKD" => text.nfkd().collect(),
        _ => text.nfc().collect(),
    }
}

/// Upper case and then lower, a character at a time, is Unicode's case folding: ß becomes ss.
fn folded(text: &str, form: &str) -> String {
    normalized(text, form).chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}
