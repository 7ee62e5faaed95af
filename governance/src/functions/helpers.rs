//! What translations call where DuckDB's own operator or aggregate would answer otherwise. No query names these.

use std::cmp::Ordering;

use ponto_text::text;

use super::scalar::{Args, Fault, Outcome, Scalar, helper, mistyped};
use crate::Value::{self, Array, Bool, Float, Int};

pub(super) static FUNCTIONS: &[Scalar] = &[
    helper("=", |a| Ok(Bool(a.float(0)? == a.float(1)?))),
    helper("<>", |a| Ok(Bool(a.float(0)? != a.float(1)?))),
    helper("<", |a| Ok(Bool(a.float(0)? < a.float(1)?))),
    helper("<=", |a| Ok(Bool(a.float(0)? <= a.float(1)?))),
    helper(">", |a| Ok(Bool(a.float(0)? > a.float(1)?))),
    helper(">=", |a| Ok(Bool(a.float(0)? >= a.float(1)?))),
    helper("SORT KEY", |a| Ok(Int(sort_key(a.float(0)?)))),
    helper("GREATEST", |a| Ok(extreme(a, Ordering::Greater))),
    helper("LEAST", |a| Ok(extreme(a, Ordering::Less))),
    helper("OFFSET", |a| position(a, 0)),
    helper("ORDINAL", |a| position(a, 1)),
    helper("SUM OF LIST", |a| exact_sum(a).map(|(sum, lost, _)| Float(sum + lost))),
    helper("AVG OF LIST", mean),
    helper("PERCENTILE POSITION", |a| Ok(Int(percentile_position(a.float(0)?, a.int(1)? as f64)))),
];

/// An integer that sorts as GoogleSQL sorts the float: NaN first, and both zeros alike.
fn sort_key(number: f64) -> i64 {
    let magnitude = number.abs().to_bits() as i64;
    match number {
        _ if number.is_nan() => i64::MIN,
        ..0.0 => -magnitude,
        _ => magnitude,
    }
}

/// A NaN among the arguments wins.
fn extreme(args: Args, wanted: Ordering) -> Value {
    let is_nan = |value: &Value| value.compare(value).is_none();
    let better = |best, next| if is_nan(next) || Value::compare(next, best) == Some(wanted) { next } else { best };
    args.0.iter().reduce(better).cloned().unwrap_or(Value::Null)
}

/// DuckDB's position, from 1, of an index counted from `first` in an array of the given length.
fn position(args: Args, first: i64) -> Outcome {
    let (index, length) = (args.int(0)?, args.int(1)?);
    match (first..length + first).contains(&index) {
        true => Ok(Int(index - first + 1)),
        false => Err(text!(function_index_out_of_bounds, index).into()),
    }
}

/// A list's sum, what rounding lost from it (Neumaier's method), and its length. A plain sum ends a few bits off, which
/// shows once ROUND meets a half.
fn exact_sum(args: Args) -> Result<(f64, f64, f64), Fault> {
    let Some(Array(terms)) = args.0.first() else { return Err(mistyped()) };
    let (mut sum, mut lost, mut are_finite) = (0.0_f64, 0.0, true);
    for index in 0..terms.len() {
        let term = Args(terms).float(index)?;
        let (larger, smaller) = if sum.abs() >= term.abs() { (sum, term) } else { (term, sum) };
        sum += term;
        lost += (larger - sum) + smaller;
        are_finite &= term.is_finite();
    }
    match (sum.is_finite(), are_finite) {
        (false, true) => Err(text!(function_float_overflow).into()),
        (is_finite, _) => Ok((sum, if is_finite { lost } else { 0.0 }, terms.len() as f64)),
    }
}

fn mean(args: Args) -> Outcome {
    let (sum, lost, count) = exact_sum(args)?;
    let rough = sum / count;
    Ok(Float(if sum.is_finite() { rough + ((-rough).mul_add(count, sum) + lost) / count } else { sum }))
}

/// The first position, from 1, that reaches the fraction's exact binary value: 0.1 lies just over a tenth.
fn percentile_position(fraction: f64, count: f64) -> i64 {
    let rounded = fraction * count;
    let is_just_over = rounded.fract() == 0.0 && fraction.mul_add(count, -rounded) > 0.0;
    (rounded.ceil() as i64 + i64::from(is_just_over)).max(1)
}
