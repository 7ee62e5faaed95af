//! Operators and functions on numbers.

use std::cmp::Ordering;

use ponto_text::{fail, text};

use super::{
    dates::add_days,
    scalar::{Args, Fault, Outcome, Scalar, function, mistyped},
};
use crate::{
    Value::{self, Bool, Date, Float, Int},
    numeric::{Numeric, Rounding},
};

const ONE_NUMBER: &str = "INT64 -> INT64 | NUMERIC -> NUMERIC | FLOAT64 -> FLOAT64";
const TWO_NUMBERS: &str = "INT64, INT64 -> INT64 | NUMERIC, NUMERIC -> NUMERIC | FLOAT64, FLOAT64 -> FLOAT64";
const SUM: &str = "INT64, INT64 -> INT64 | NUMERIC, NUMERIC -> NUMERIC | FLOAT64, FLOAT64 -> FLOAT64 | \
    DATE, INT64 -> DATE | INT64, DATE -> DATE";
const DIFFERENCE: &str =
    "INT64, INT64 -> INT64 | NUMERIC, NUMERIC -> NUMERIC | FLOAT64, FLOAT64 -> FLOAT64 | DATE, INT64 -> DATE";
const QUOTIENT: &str = "FLOAT64, FLOAT64 -> FLOAT64 | NUMERIC, NUMERIC -> NUMERIC";
const EXACT_QUOTIENT: &str = "INT64, INT64 -> INT64 | NUMERIC, NUMERIC -> NUMERIC";
const TO_WHOLE: &str = "FLOAT64 -> FLOAT64 | NUMERIC -> NUMERIC";
const ONE_REAL: &str = "FLOAT64 -> FLOAT64 | NUMERIC -> refused";
const TWO_REALS: &str = "FLOAT64, FLOAT64 -> FLOAT64 | NUMERIC, NUMERIC -> refused";
const BITS: &str = "INT64, INT64 -> INT64";

pub(super) static FUNCTIONS: &[Scalar] = &[
    function("+", SUM, add).spelled("({0} + {1})"),
    function("-", DIFFERENCE, subtract).spelled("({0} - {1})"),
    function("*", TWO_NUMBERS, multiply).spelled("({0} * {1})"),
    function("/", QUOTIENT, divide).spelled("({0} / {1})"),
    function("NEGATE", ONE_NUMBER, negate).spelled("(- {0})"),
    function("&", BITS, |a| Ok(Int(a.int(0)? & a.int(1)?))).spelled("({0} & {1})"),
    function("|", BITS, |a| Ok(Int(a.int(0)? | a.int(1)?))).spelled("({0} | {1})"),
    function("^", BITS, |a| Ok(Int(a.int(0)? ^ a.int(1)?))).spelled("({0} ^ {1})"),
    function("~", "INT64 -> INT64", |a| Ok(Int(!a.int(0)?))).spelled("(~ {0})"),
    function("SAFE_ADD", TWO_NUMBERS, |a| Ok(add(a).unwrap_or(Value::Null))),
    function("SAFE_SUBTRACT", TWO_NUMBERS, |a| Ok(subtract(a).unwrap_or(Value::Null))),
    function("SAFE_MULTIPLY", TWO_NUMBERS, |a| Ok(multiply(a).unwrap_or(Value::Null))),
    function("SAFE_DIVIDE", QUOTIENT, |a| Ok(divide(a).unwrap_or(Value::Null))),
    function("SAFE_NEGATE", ONE_NUMBER, |a| Ok(negate(a).unwrap_or(Value::Null))),
    function("IEEE_DIVIDE", "FLOAT64, FLOAT64 -> FLOAT64", |a| Ok(Float(a.float(0)? / a.float(1)?))),
    function("DIV", EXACT_QUOTIENT, whole_quotient),
    function("MOD", EXACT_QUOTIENT, remainder),
    function("ABS", ONE_NUMBER, |a| if sign(a)? == Some(Ordering::Less) { negate(a) } else { Ok(a.0[0].clone()) }),
    function("SIGN", ONE_NUMBER, signum),
    function("ROUND", "FLOAT64, [INT64] -> FLOAT64 | NUMERIC, [INT64], [STRING] -> NUMERIC", |a| {
        round(
            a,
            if a.text(2).is_ok_and(|mode| mode == "ROUND_HALF_EVEN") { Rounding::HalfEven } else { Rounding::HalfAway },
        )
    })
    .checked(|args| match args.get(2).map(|mode| mode.text()) {
        None | Some(Some("ROUND_HALF_EVEN" | "ROUND_HALF_AWAY_FROM_ZERO")) => Ok(()),
        Some(_) => Err(fail!(QueryRejected, gate_rounding_mode)),
    }),
    function("TRUNC", "FLOAT64, [INT64] -> FLOAT64 | NUMERIC, [INT64] -> NUMERIC", |a| round(a, Rounding::TowardZero)),
    function("CEIL", TO_WHOLE, |a| round(a, Rounding::Up)),
    function("CEILING", TO_WHOLE, |a| round(a, Rounding::Up)),
    function("FLOOR", TO_WHOLE, |a| round(a, Rounding::Down)),
    function("SQRT", ONE_REAL, |a| match a.float(0)? {
        negative @ ..0.0 => Err(text!(function_negative_root, negative).into()),
        number => Ok(Float(number.sqrt())),
    }),
    function("POW", TWO_REALS, |a| real("POW", a, a.float(0)?.powf(a.float(1)?))),
    function("POWER", TWO_REALS, |a| real("POW", a, a.float(0)?.powf(a.float(1)?))),
    function("EXP", ONE_REAL, |a| real("EXP", a, a.float(0)?.exp())),
    function("LN", ONE_REAL, |a| real("LN", a, a.float(0)?.ln())),
    function("LOG10", ONE_REAL, |a| real("LOG10", a, a.float(0)?.log10())),
    function("LOG", "FLOAT64, [FLOAT64] -> FLOAT64 | NUMERIC, [NUMERIC] -> refused", |a| {
        real("LOG", a, a.float(0)?.ln() / a.float(1).map_or(1.0, |base| if base == 0.0 { f64::NAN } else { base.ln() }))
    }),
    function("IS_INF", "FLOAT64 -> BOOL", |a| Ok(Bool(a.float(0)?.is_infinite()))),
    function("IS_NAN", "FLOAT64 -> BOOL", |a| Ok(Bool(a.float(0)?.is_nan()))),
];

fn int(result: Option<i64>) -> Outcome {
    result.map(Int).ok_or(text!(function_int_overflow).into())
}

fn numeric(result: Option<Numeric>) -> Outcome {
    result.map(Value::Numeric).ok_or(text!(function_numeric_overflow).into())
}

/// Finite numbers must give a finite result.
fn real(name: &str, args: Args, result: f64) -> Outcome {
    let inputs = || args.0.iter().filter_map(|arg| if let Float(number) = arg { Some(number) } else { None });
    if result.is_finite() || !inputs().all(|number| number.is_finite()) {
        return Ok(Float(result));
    }
    let inputs = inputs().map(|number| format!("{number:?}")).collect::<Vec<_>>().join(", ");
    Err(text!(function_float_error, name, inputs).into())
}

fn add(args: Args) -> Outcome {
    match args.0 {
        [Int(a), Int(b)] => int(a.checked_add(*b)),
        [Float(a), Float(b)] => real("ADD", args, a + b),
        [Value::Numeric(a), Value::Numeric(b)] => numeric(a.plus(*b)),
        [Date(date), Int(days)] | [Int(days), Date(date)] => add_days(*date, *days),
        _ => Err(mistyped()),
    }
}

fn subtract(args: Args) -> Outcome {
    match args.0 {
        [Int(a), Int(b)] => int(a.checked_sub(*b)),
        [Float(a), Float(b)] => real("SUBTRACT", args, a - b),
        [Value::Numeric(a), Value::Numeric(b)] => numeric(a.plus(Numeric(-b.0))),
        [Date(date), Int(days)] => add_days(*date, days.saturating_neg()),
        _ => Err(mistyped()),
    }
}

fn multiply(args: Args) -> Outcome {
    match args.0 {
        [Int(a), Int(b)] => int(a.checked_mul(*b)),
        [Float(a), Float(b)] => real("MULTIPLY", args, a * b),
        [Value::Numeric(a), Value::Numeric(b)] => numeric(a.times(*b)),
        _ => Err(mistyped()),
    }
}

fn negate(args: Args) -> Outcome {
    match args.0 {
        [Int(a)] => int(a.checked_neg()),
        [Float(a)] => Ok(Float(-a)),
        [Value::Numeric(a)] => Ok(Value::Numeric(Numeric(-a.0))),
        _ => Err(mistyped()),
    }
}

/// The sign of the last argument.
fn sign(args: Args) -> Result<Option<Ordering>, Fault> {
    match args.0.last() {
        Some(Int(number)) => Ok(number.partial_cmp(&0)),
        Some(Float(number)) => Ok(number.partial_cmp(&0.0)),
        Some(Value::Numeric(number)) => Ok(number.0.partial_cmp(&0)),
        _ => Err(mistyped()),
    }
}

fn signum(args: Args) -> Outcome {
    Ok(match (args.0, sign(args)?) {
        ([Int(_)], Some(sign)) => Int(sign as i64),
        ([Value::Numeric(_)], Some(sign)) => Value::Numeric(Numeric::from_int(sign as i64)),
        (_, sign) => Float(sign.map_or(f64::NAN, |sign| f64::from(sign as i8))),
    })
}

/// The arguments of a division whose divisor is not zero.
fn division<'a>(args: Args<'a>) -> Result<&'a [Value], Fault> {
    match sign(args)? {
        Some(Ordering::Equal) => Err(text!(function_division_by_zero).into()),
        _ => Ok(args.0),
    }
}

fn divide(args: Args) -> Outcome {
    match division(args)? {
        [Float(a), Float(b)] => real("DIVIDE", args, a / b),
        [Value::Numeric(a), Value::Numeric(b)] => numeric(a.over(*b)),
        _ => Err(mistyped()),
    }
}

fn whole_quotient(args: Args) -> Outcome {
    match division(args)? {
        [Int(a), Int(b)] => int(a.checked_div(*b)),
        [Value::Numeric(a), Value::Numeric(b)] => numeric(a.whole_quotient(*b)),
        _ => Err(mistyped()),
    }
}

fn remainder(args: Args) -> Outcome {
    match division(args)? {
        [Int(a), Int(b)] => Ok(Int(a.wrapping_rem(*b))),
        [Value::Numeric(a), Value::Numeric(b)] => Ok(Value::Numeric(Numeric(a.0 % b.0))),
        _ => Err(mistyped()),
    }
}

fn round(args: Args, rounding: Rounding) -> Outcome {
    let places = args.int(1).unwrap_or(0);
    match (args.0.first(), rounding) {
        (Some(Value::Numeric(number)), _) => numeric(number.round(places, rounding)),
        (_, Rounding::Up) => Ok(Float(args.float(0)?.ceil())),
        (_, Rounding::Down) => Ok(Float(args.float(0)?.floor())),
        _ => real("ROUND", args, round_float(args.float(0)?, places, rounding)),
    }
}

/// Rounds the number's exact binary value, as BigQuery's wider arithmetic does: 2.675 lies just under the half, though
/// 2.675 × 100 gives 267.5. The part that the scaling loses is recovered with a fused multiply-add.
fn round_float(number: f64, places: i64, rounding: Rounding) -> f64 {
    let power = 10_f64.powf(places.unsigned_abs().min(400) as f64);
    let scaled = if places >= 0 { number * power } else { number / power };
    if power.is_infinite() && places < 0 && number.is_finite() {
        return 0.0;
    }
    if !scaled.is_finite() || scaled.abs() >= 2_f64.powi(53) {
        return number;
    }
    let lost = if places >= 0 { number.mul_add(power, -scaled) } else { (-scaled).mul_add(power, number) };
    let overshot = lost * scaled.signum() < 0.0;
    let whole = match (rounding, scaled.fract().abs(), overshot) {
        (Rounding::TowardZero, 0.0, true) => scaled - scaled.signum(),
        (Rounding::TowardZero, ..) | (_, 0.5, true) => scaled.trunc(),
        _ => scaled.round(),
    };
    if places >= 0 { whole / power } else { whole * power }
}
