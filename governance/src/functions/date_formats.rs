//! FORMAT_DATE and PARSE_DATE.

use chrono::{Datelike, Month, NaiveDate};
use ponto_text::{Result, quoted, text};

use super::{
    dates::in_range,
    scalar::{Args, Outcome, Scalar, function},
};
use crate::{Value::Text, refusal, tree::Expr};

const WRITTEN: &str = "%Y %E4Y %y %C %G %g %Q %m %B %b %h %U %V %W %j %d %e %A %a %u %w %F %D %x %n %t %%";
const READ: &str = "%Y %E4Y %y %Q %m %B %b %h %d %e %F %D %%";

pub(super) static FUNCTIONS: &[Scalar] = &[
    function("FORMAT_DATE", "STRING, DATE -> STRING", write).checked(|args| check(args, "FORMAT_DATE", WRITTEN)),
    function("PARSE_DATE", "STRING, STRING -> DATE", parse).checked(|args| check(args, "PARSE_DATE", READ)),
];

/// Each element with its `%`, and each other character.
fn pieces(mut format: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let chars = if format.starts_with("%E4Y") { 4 } else { 1 + usize::from(format.starts_with('%')) };
        let piece;
        (piece, format) = format.split_at(format.chars().take(chars).map(char::len_utf8).sum());
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

fn check(args: &[Expr], name: &str, known: &str) -> Result<()> {
    let hint = || text!(gate_date_format_elements, known);
    let format = args[0].text().ok_or_else(|| refusal(text!(gate_date_format_not_literal, name), hint()))?;
    match pieces(format).find(|piece| piece.starts_with('%') && !known.split(' ').any(|element| element == *piece)) {
        Some(element) => Err(refusal(text!(gate_date_format_element, name, element), hint())),
        None => Ok(()),
    }
}

fn write(args: Args) -> Outcome {
    let date = args.date(1)?;
    let written = pieces(args.text(0)?).map(|piece| match piece {
        "%Y" => date.year().to_string(),
        "%E4Y" => format!("{:04}", date.year()),
        "%Q" => date.quarter().to_string(),
        element if element.starts_with('%') => date.format(element).to_string(),
        plain => plain.to_owned(),
    });
    Ok(Text(written.collect()))
}

fn parse(args: Args) -> Outcome {
    let (format, text) = (args.text(0)?, args.text(1)?);
    let date = read(format, text).and_then(|date| in_range(Some(date)).ok());
    date.ok_or_else(|| text!(function_unparsed_date, written = quoted(text), format = quoted(format)).into())
}

/// What the format leaves out comes from 1970-01-01. A space in it stands for any number of them.
fn read(format: &str, text: &str) -> Option<NaiveDate> {
    let spelled_out = pieces(format).flat_map(|piece| match piece {
        "%F" => pieces("%Y-%m-%d"),
        "%D" => pieces("%m/%d/%y"),
        other => pieces(other),
    });
    let mut pieces = spelled_out.peekable();
    let (mut year, mut month, mut day) = (1970, 1, 1);
    let mut rest = text.trim_ascii_start();
    while let Some(piece) = pieces.next() {
        match piece {
            "%Y" => {
                year = number(&mut rest, if pieces.peek().is_some_and(|next| next.starts_with('%')) { 4 } else { 5 })?
            }
            "%E4Y" => {
                year = rest
                    .get(..4)
                    .filter(|digits| digits.bytes().all(|digit| digit.is_ascii_digit()))
                    .and(number(&mut rest, 4))?
            }
            "%y" => year = number(&mut rest, 2).map(|short| short + if short < 69 { 2000 } else { 1900 })?,
            "%Q" => (month, day) = (number(&mut rest, 1).filter(|quarter| (1..=4).contains(quarter))? * 3 - 2, 1),
            "%m" => month = number(&mut rest, 2)?,
            "%B" | "%b" | "%h" => month = month_name(&mut rest)?,
            "%d" => day = number(&mut rest, 2)?,
            "%e" => {
                rest = rest.strip_prefix(' ').unwrap_or(rest);
                day = number(&mut rest, 2)?;
            }
            "%%" => rest = rest.strip_prefix('%')?,
            space if space.trim_ascii().is_empty() => rest = rest.trim_ascii_start(),
            plain => rest = rest.strip_prefix(plain)?,
        }
    }
    NaiveDate::from_ymd_opt(year as i32, month, day).filter(|_| rest.trim_ascii().is_empty())
}

fn number(rest: &mut &str, most_digits: usize) -> Option<u32> {
    let digits;
    (digits, *rest) = rest.split_at(rest.bytes().take(most_digits).take_while(u8::is_ascii_digit).count());
    digits.parse().ok()
}

/// In English, whole or by its first three letters.
fn month_name(rest: &mut &str) -> Option<u32> {
    let month: Month = rest.get(..3)?.parse().ok()?;
    let is_whole = rest.get(..month.name().len()).is_some_and(|word| word.eq_ignore_ascii_case(month.name()));
    *rest = &rest[if is_whole { month.name().len() } else { 3 }..];
    Some(month.number_from_month())
}
