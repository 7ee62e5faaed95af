//! Literals, type names and casts.

use ponto_error::{Result, quoted};
use sqlparser::ast::{self, CastKind, DataType, TypedString};

use super::{Resolver, coerce::coerce, unsupported};
use crate::{
    Numeric, Type, Value,
    functions::{NO_TIMES, can_cast, duckdb_call},
    refusal,
    tree::{Expr, Role},
};

/// `sign` is "-" or empty: the smallest INT64 exists only with its sign.
pub(super) fn literal(written: &ast::Value, sign: &str) -> Result<Expr> {
    let out_of_range =
        || refusal(format!("The number {} is out of range.", quoted(&written.to_string())), "Use a smaller one.");
    let integer =
        |digits: &str, radix| i64::from_str_radix(&format!("{sign}{digits}"), radix).map_err(|_| out_of_range());
    let (ty, value) = match written {
        ast::Value::Null => (Type::Int, Value::Null),
        ast::Value::Boolean(truth) => (Type::Bool, Value::Bool(*truth)),
        ast::Value::SingleQuotedString(text) => (Type::Text, Value::Text(text.clone())),
        ast::Value::HexStringLiteral(digits) => (Type::Int, Value::Int(integer(digits, 16)?)),
        ast::Value::Number(digits, false) if digits.bytes().all(|digit| digit.is_ascii_digit()) => {
            (Type::Int, Value::Int(integer(digits, 10)?))
        }
        ast::Value::Number(digits, false) => {
            let number = format!("{sign}{digits}").parse().ok().filter(|number: &f64| number.is_finite());
            (Type::Float, Value::Float(number.ok_or_else(out_of_range)?))
        }
        other => return Err(unsupported(other, "Write a number, a 'string', TRUE, FALSE or NULL.")),
    };
    Ok(Expr::literal(ty, value))
}

/// `DATE '2026-06-01'` and `NUMERIC '1.5'`.
pub(super) fn typed_literal(written: &TypedString) -> Result<Expr> {
    let TypedString { data_type, value, uses_odbc_syntax } = written;
    let text = literal(&value.value, "")?;
    match (type_named(data_type)?, text.text().and_then(Numeric::parse), text.text().is_some() && !uses_odbc_syntax) {
        (Type::Date, _, true) => coerce(text, &Type::Date),
        (Type::Numeric, Some(number), true) => Ok(Expr::literal(Type::Numeric, Value::Numeric(number))),
        _ => Err(unsupported(written, "Write DATE '2026-06-01' or NUMERIC '1.5', or use CAST.")),
    }
}

fn type_named(name: &DataType) -> Result<Type> {
    match name.to_string().to_uppercase().as_str() {
        "INT64" | "INT" | "INTEGER" | "BIGINT" | "SMALLINT" | "TINYINT" | "BYTEINT" => Ok(Type::Int),
        "FLOAT64" => Ok(Type::Float),
        "NUMERIC" | "DECIMAL" => Ok(Type::Numeric),
        "STRING" => Ok(Type::Text),
        "BOOL" | "BOOLEAN" => Ok(Type::Bool),
        "DATE" => Ok(Type::Date),
        "DATETIME" | "TIMESTAMP" | "TIME" => Err(unsupported(name, NO_TIMES)),
        _ => Err(unsupported(name, "Use the type INT64, FLOAT64, NUMERIC, STRING, BOOL or DATE, with no size.")),
    }
}

impl<'a> Resolver<'a> {
    pub(super) fn cast(&mut self, kind: &CastKind, operand: &'a ast::Expr, to: &DataType) -> Result<Expr> {
        let (keyword, safe) = match kind {
            CastKind::Cast => ("CAST", ""),
            CastKind::SafeCast => ("SAFE_CAST", "SAFE."),
            CastKind::TryCast => return Err(refusal("GoogleSQL has no TRY_CAST.", "Use SAFE_CAST(x AS type).")),
            CastKind::DoubleColon => return Err(refusal("GoogleSQL has no :: operator.", "Use CAST(x AS type).")),
        };
        let to = type_named(to)?;
        let mut operand = self.expr(operand)?;
        // A literal such as 0.1 becomes the NUMERIC that it spells, not the one nearest its binary value.
        if operand.value() == Some(&Value::Null)
            || (operand.value().is_some() && (&operand.ty, &to) == (&Type::Float, &Type::Numeric))
        {
            operand = coerce(operand, &to)?;
        }
        if !can_cast(&operand.ty, &to) {
            let hint = "Convert a month with PARSE_DATE('%Y-%m', mes), and a number to BOOL with a comparison.";
            return Err(refusal(format!("{} cannot be cast to {to}.", operand.ty), hint));
        }
        let duckdb = duckdb_call(&format!("{safe}CAST AS {to}"), &to, "{0}");
        Ok(Expr::translated(to.clone(), format!("{keyword}({{0}} AS {to})"), duckdb, vec![operand])
            .in_role(Role::Fallible))
    }
}
