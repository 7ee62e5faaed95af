//! CAST between the scalar types.

use chrono::NaiveDate;
use ponto_text::{quoted, text};

use super::{
    format::general,
    scalar::{Args, Outcome, Scalar, helper, mistyped},
};
use crate::{
    Numeric, Type,
    Value::{self, Bool, Date, Float, Int, Text},
};

pub(super) static FUNCTIONS: &[Scalar] = &[
    helper("CAST AS STRING", |a| a.0.first().and_then(to_text).map(Text).ok_or_else(mistyped)),
    helper("CAST AS INT64", |a| cast(a, "int64", to_int)),
    helper("CAST AS FLOAT64", |a| cast(a, "double", to_float)),
    helper("CAST AS NUMERIC", |a| cast(a, "NUMERIC", to_numeric)),
    helper("CAST AS BOOL", |a| cast(a, "bool", to_bool)),
    helper("CAST AS DATE", |a| {
        cast(a, "date", |value| if let Text(text) = value { parse_date(text).map(Date) } else { Some(value.clone()) })
    }),
];

pub(crate) fn can_cast(from: &Type, to: &Type) -> bool {
    let through_text = from.is_scalar() && (*from == Type::Text || *to == Type::Text);
    let truth_as_number = matches!((from, to), (Type::Int, Type::Bool) | (Type::Bool, Type::Int));
    from == to || through_text || truth_as_number || (from.is_number() && to.is_number())
}

fn cast(args: Args, to: &str, convert: fn(&Value) -> Option<Value>) -> Outcome {
    let value = args.0.first().ok_or_else(mistyped)?;
    convert(value)
        .ok_or_else(|| text!(function_bad_cast, to, value = quoted(&to_text(value).unwrap_or_default())).into())
}

pub(super) fn to_text(value: &Value) -> Option<String> {
    Some(match value {
        Bool(truth) => truth.to_string(),
        Int(number) => number.to_string(),
        Float(0.0) => "0".to_owned(),
        Float(number) => Some(general(*number, 15))
            .filter(|short| short.parse() == Ok(*number))
            .unwrap_or_else(|| general(*number, 17)),
        Value::Numeric(number) => number.to_string(),
        Text(text) => text.clone(),
        Date(date) => date.to_string(),
        Value::Null | Value::Array(_) | Value::Struct(_) => return None,
    })
}

fn parse_int(text: &str) -> Option<i64> {
    let text = text.trim_ascii().to_ascii_lowercase();
    match text.split_once("0x") {
        Some((sign @ ("" | "-" | "+"), digits)) if !digits.starts_with(['-', '+']) => {
            i64::from_str_radix(&format!("{sign}{digits}"), 16).ok()
        }
        _ => text.parse().ok(),
    }
}

fn to_int(value: &Value) -> Option<Value> {
    const BEYOND: f64 = -(i64::MIN as f64);
    let number = match value {
        Bool(truth) => i64::from(*truth),
        Int(number) => *number,
        Float(number) => (-BEYOND..BEYOND).contains(number).then(|| number.round() as i64)?,
        Value::Numeric(number) => number.to_int()?,
        Text(text) => parse_int(text)?,
        _ => return None,
    };
    Some(Int(number))
}

fn to_float(value: &Value) -> Option<Value> {
    Some(Float(match value {
        Int(number) => *number as f64,
        Float(number) => *number,
        Value::Numeric(number) => number.to_f64(),
        Text(text) => text.trim_ascii().parse().ok().or_else(|| Some(parse_int(text)? as f64))?,
        _ => return None,
    }))
}

fn to_numeric(value: &Value) -> Option<Value> {
    Some(Value::Numeric(match value {
        Int(number) => Numeric::from_int(*number),
        // Enough places that the only rounding which matters is the one to nine.
        Float(number) => Numeric::parse(&format!("{number:.40}"))?,
        Value::Numeric(number) => *number,
        Text(text) => Numeric::parse(text)?,
        _ => return None,
    }))
}

fn to_bool(value: &Value) -> Option<Value> {
    Some(Bool(match value {
        Bool(truth) => *truth,
        Int(number) => *number != 0,
        Text(text) => text.to_ascii_lowercase().parse().ok()?,
        _ => return None,
    }))
}

/// `YYYY-[M]M-[D]D`, and nothing else.
pub(crate) fn parse_date(text: &str) -> Option<NaiveDate> {
    let mut parts = text.split('-');
    let mut number = |lengths: std::ops::RangeInclusive<usize>| -> Option<u32> {
        parts.next().filter(|part| lengths.contains(&part.len()) && !part.starts_with('+'))?.parse().ok()
    };
    let date = NaiveDate::from_ymd_opt(number(4..=4).filter(|year| *year > 0)? as i32, number(1..=2)?, number(1..=2)?);
    date.filter(|_| parts.next().is_none())
}
