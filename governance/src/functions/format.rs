//! FORMAT, which is C's printf with a few differences.

use ponto_text::{Result, fail, quoted, text};

use super::scalar::{Args, Fault, Outcome, Scalar, function, make_room, mistyped};
use crate::{
    Type,
    Value::{self, Float, Int, Text},
    numeric::Rounding,
    refusal,
    tree::Expr,
};

/// The greatest width or precision, here and in LPAD and RPAD.
pub(super) const MAX_WIDTH: usize = 1000;

pub(super) static FUNCTIONS: &[Scalar] = &[function("FORMAT", "STRING, [scalar...] -> STRING", format).checked(check)];

/// `%[flags][width][.precision]letter`
struct Specifier<'a> {
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    letter: char,
}

enum Piece<'a> {
    Plain(&'a str),
    Value(Specifier<'a>),
}

fn pieces(mut rest: &str) -> Result<Vec<Piece<'_>>, ponto_text::Text> {
    let mut pieces = Vec::new();
    while let Some((plain, after)) = rest.split_once('%') {
        pieces.push(Piece::Plain(plain));
        if let Some(after) = after.strip_prefix('%') {
            pieces.push(Piece::Plain("%"));
            rest = after;
            continue;
        }
        let (flags, after) = after.split_at(after.find(|c| !"-+ 0'".contains(c)).unwrap_or(after.len()));
        let (sizes, after) =
            after.split_at(after.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(after.len()));
        let letter = after.chars().next().filter(|letter| "dioxXfFeEgGs".contains(*letter));
        let shown: String = after.chars().take(1).collect();
        let letter = letter
            .ok_or_else(|| text!(function_format_specifier, specifier = quoted(&format!("%{flags}{sizes}{shown}"))))?;
        let size = |digits: &str| {
            let size = if digits.is_empty() { Some(0) } else { digits.parse().ok() };
            size.filter(|size| *size <= MAX_WIDTH).ok_or_else(|| text!(function_format_width, most = MAX_WIDTH))
        };
        let (width, precision) =
            sizes.split_once('.').map_or((sizes, None), |(width, precision)| (width, Some(precision)));
        pieces.push(Piece::Value(Specifier {
            flags,
            width: size(width)?,
            precision: precision.map(size).transpose()?,
            letter,
        }));
        rest = &after[1..];
    }
    pieces.push(Piece::Plain(rest));
    Ok(pieces)
}

fn check(args: &[Expr]) -> Result<()> {
    let hint = || text!(gate_format_letters);
    let template = args[0].text().ok_or_else(|| fail!(QueryRejected, gate_format_not_literal))?;
    let pieces = pieces(template).map_err(|cause| refusal(text!(gate_format_invalid, cause), hint()))?;
    let specifiers: Vec<_> =
        pieces.iter().filter_map(|piece| if let Piece::Value(it) = piece { Some(it) } else { None }).collect();
    if specifiers.len() != args.len() - 1 {
        return Err(refusal(text!(gate_format_count, places = specifiers.len(), values = args.len() - 1), hint()));
    }
    let misfit = specifiers.iter().zip(&args[1..]).find(|(specifier, arg)| {
        let letters = match arg.ty {
            _ if arg.value() == Some(&Value::Null) => return false,
            Type::Int if specifier.flags.contains('\'') => "di",
            Type::Int => "dioxX",
            Type::Float => "fFeEgG",
            Type::Numeric => "fF",
            Type::Text => "s",
            _ => "",
        };
        !letters.contains(specifier.letter)
    });
    misfit.map_or(Ok(()), |(it, arg)| {
        Err(refusal(text!(gate_format_type, flags = it.flags, letter = it.letter, ty = &arg.ty), hint()))
    })
}

fn format(args: Args) -> Outcome {
    let (mut out, mut values) = (String::new(), args.0.iter().skip(1));
    for piece in pieces(args.text(0)?)? {
        match piece {
            Piece::Plain(text) => out.push_str(text),
            Piece::Value(specifier) => out.push_str(&specifier.write(values.next().ok_or_else(mistyped)?)?),
        }
        make_room(out.len())?;
    }
    Ok(Text(out))
}

impl Specifier<'_> {
    fn write(&self, value: &Value) -> Result<String, Fault> {
        let places = self.precision.unwrap_or(6);
        let (is_negative, digits, may_zero_fill) = match value {
            Text(text) => return Ok(self.aligned(text.chars().take(self.precision.unwrap_or(usize::MAX)).collect())),
            Int(number) => (*number < 0, self.whole(number.unsigned_abs()), self.precision.is_none()),
            Float(number) => (*number < 0.0, self.real(number.abs(), places), number.is_finite()),
            Value::Numeric(number) => {
                let rounded = number
                    .round(places as i64, Rounding::HalfAway)
                    .ok_or(text!(function_numeric_overflow))?
                    .to_string();
                let unsigned = rounded.trim_start_matches('-');
                let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
                (number.0 < 0, format!("{whole}.{fraction:0<places$}").trim_end_matches('.').to_owned(), true)
            }
            _ => return Err(mistyped()),
        };
        let digits = if self.letter.is_ascii_uppercase() { digits.to_uppercase() } else { digits };
        let digits = if self.flags.contains('\'') { grouped(&digits) } else { digits };
        let sign =
            if is_negative { "-" } else { ["+", " "].into_iter().find(|sign| self.flags.contains(sign)).unwrap_or("") };
        let zero_fills = may_zero_fill && self.flags.contains('0') && !self.flags.contains('-');
        let filled = if zero_fills { self.width.saturating_sub(sign.len()) } else { 0 };
        Ok(self.aligned(format!("{sign}{digits:0>filled$}")))
    }

    fn whole(&self, number: u64) -> String {
        let least = self.precision.unwrap_or(1);
        match self.letter {
            _ if number == 0 && least == 0 => String::new(),
            'o' => format!("{number:0least$o}"),
            'x' | 'X' => format!("{number:0least$x}"),
            _ => format!("{number:0least$}"),
        }
    }

    fn real(&self, number: f64, places: usize) -> String {
        match self.letter {
            'e' | 'E' if number.is_finite() => {
                let (digits, exponent) = scientific(number, places);
                format!("{digits}e{exponent:+03}")
            }
            'f' | 'F' if number.is_finite() => format!("{number:.places$}"),
            _ => general(number, places.max(1)),
        }
    }

    fn aligned(&self, text: String) -> String {
        let width = self.width;
        if self.flags.contains('-') { format!("{text:<width$}") } else { format!("{text:>width$}") }
    }
}

fn scientific(number: f64, places: usize) -> (String, i32) {
    let written = format!("{number:.places$e}");
    let (digits, exponent) = written.split_once('e').unwrap_or((&written, "0"));
    (digits.to_owned(), exponent.parse().unwrap_or(0))
}

/// printf's `%g`.
pub(super) fn general(number: f64, significant: usize) -> String {
    if !number.is_finite() {
        return number.to_string().to_lowercase();
    }
    let trimmed = |digits: &str| {
        if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { digits }.to_owned()
    };
    match scientific(number, significant - 1) {
        (_, exponent) if (-4..significant as i32).contains(&exponent) => {
            trimmed(&format!("{number:.*}", (significant as i32 - 1 - exponent) as usize))
        }
        (digits, exponent) => format!("{}e{exponent:+03}", trimmed(&digits)),
    }
}

/// Commas between the thousands.
fn grouped(digits: &str) -> String {
    let whole = digits.find(|c: char| !c.is_ascii_digit()).unwrap_or(digits.len());
    let comma_before = |index: usize| (index > 0 && index < whole && (whole - index).is_multiple_of(3)).then_some(',');
    digits.char_indices().flat_map(|(index, digit)| comma_before(index).into_iter().chain([digit])).collect()
}
