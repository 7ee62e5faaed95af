//! Literals, type names and casts.

use ponto_text::{Result, fail, quoted, text};
use sqlparser::ast::{self, CastKind, DataType, TypedString};

use super::{Resolver, coerce::coerce, unsupported};
use crate::{
    Numeric, Type, Value,
    functions::{can_cast, duckdb_call},
    tree::{Expr, Role},
};

/// `sign` is "-" or empty: the smallest INT64 exists only with its sign.
pub(super) fn literal(written: &ast::Value, sign: &str) -> Result<Expr> {
    let out_of_range = || fail!(QueryRejected, gate_number_out_of_range, number = quoted(&written.to_string()));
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
        other => return Err(unsupported(other, text!(gate_write_literal))),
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
        _ => Err(unsupported(written, text!(gate_write_typed_literal))),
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
        "DATETIME" | "TIMESTAMP" | "TIME" => Err(unsupported(name, text!(gate_no_times))),
        _ => Err(unsupported(name, text!(gate_use_known_type))),
    }
}

impl<'a> Resolver<'a> {
    pub(super) fn cast(&mut self, kind: &CastKind, operand: &'a ast::Expr, to: &DataType) -> Result<Expr> {
        let (keyword, safe) = match kind {
            CastKind::Cast => ("CAST", ""),
            CastKind::SafeCast => ("SAFE_CAST", "SAFE."),
            CastKind::TryCast => return Err(fail!(QueryRejected, gate_try_cast)),
            CastKind::DoubleColon => return Err(fail!(QueryRejected, gate_double_colon)),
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
            return Err(fail!(QueryRejected, gate_impossible_cast, from = &operand.ty, to = &to));
        }
        let duckdb = duckdb_call(&format!("{safe}CAST AS {to}"), &to, "{0}");
        Ok(Expr::translated(to.clone(), format!("{keyword}({{0}} AS {to})"), duckdb, vec![operand])
            .in_role(Role::Fallible))
    }
}
