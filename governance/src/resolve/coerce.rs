//! GoogleSQL's implicit conversions. BigQuery makes them itself; for DuckDB, whose own differ, each is written out.

use ponto_text::{Error, Result, Text, fail, quoted, text};

use crate::{
    Numeric, Type, Value,
    functions::{duckdb_call, parse_date},
    tree::{Expr, Query},
};

/// How far `expr` is from the type: 0 if it has it, nothing if it cannot take it. Of several signatures the nearest wins.
/// `beside_numeric` says that a NUMERIC is among the other operands, as then a literal such as 1.5 is one too.
pub(super) fn distance(expr: &Expr, to: &Type, beside_numeric: bool) -> Option<u32> {
    match (&expr.ty, to, expr.value()) {
        (from, ..) if from == to => Some(0),
        (_, Type::Syntax, _) => None,
        (.., Some(Value::Null)) | (Type::Text, Type::Date, Some(_)) | (Type::Int, Type::Float, _) => Some(1),
        (Type::Float, Type::Numeric, Some(_)) if beside_numeric => Some(1),
        (Type::Int, Type::Numeric, _) => Some(2),
        (Type::Numeric, Type::Float, _) => Some(3),
        _ => None,
    }
}

/// Converts to a type at some [`distance`].
pub(super) fn coerce(expr: Expr, to: &Type) -> Result<Expr> {
    let invalid = |text: &str| fail!(QueryRejected, gate_invalid_date, written = quoted(text), to);
    let value = match (expr.value(), to) {
        _ if expr.ty == *to => return Ok(expr),
        (Some(Value::Null), _) => Value::Null,
        (Some(Value::Text(text)), Type::Date) => Value::Date(parse_date(text).ok_or_else(|| invalid(text))?),
        (Some(Value::Float(number)), Type::Numeric) => Value::Numeric(
            Numeric::parse(&format!("{number:e}"))
                .ok_or_else(|| fail!(QueryRejected, gate_numeric_too_large, number = format!("{number:e}")))?,
        ),
        _ if expr.ty == Type::Int && to.is_number() => {
            return Ok(Expr::translated(to.clone(), "{0}", format!("CAST({{0}} AS {})", to.duckdb()), vec![expr]));
        }
        _ => {
            return Ok(Expr::translated(
                to.clone(),
                "{0}",
                duckdb_call(&format!("CAST AS {to}"), to, "{0}"),
                vec![expr],
            ));
        }
    };
    Ok(Expr::literal(to.clone(), value))
}

/// Converts to a type that the construct demands.
pub(super) fn expect(expr: Expr, to: &Type, construct: impl Into<Text>) -> Result<Expr> {
    match distance(&expr, to, true) {
        Some(_) => coerce(expr, to),
        None => Err(fail!(QueryRejected, gate_wrong_type, construct = construct.into(), to, found = &expr.ty)),
    }
}

/// Converts all to the one type that each can take, as the branches of a CASE or the sides of a comparison must.
pub(super) fn unify(exprs: Vec<Expr>, construct: impl Into<Text>) -> Result<(Type, Vec<Expr>)> {
    let ty = supertype(&exprs, construct)?;
    let exprs = exprs.into_iter().map(|expr| coerce(expr, &ty)).collect::<Result<_>>()?;
    Ok((ty, exprs))
}

fn supertype(exprs: &[Expr], construct: impl Into<Text>) -> Result<Type> {
    let mut types: Vec<&Type> = Vec::new();
    for expr in exprs.iter().filter(|expr| expr.value() != Some(&Value::Null)) {
        if !types.contains(&&expr.ty) {
            types.push(&expr.ty);
        }
    }
    // A NUMERIC comes first: it stays one beside integers and literals, and gives way only to a FLOAT64 expression.
    types.sort_by_key(|ty| **ty != Type::Numeric);
    match types.iter().find(|ty| exprs.iter().all(|expr| distance(expr, ty, true).is_some())) {
        Some(ty) => Ok((*ty).clone()),
        None if types.is_empty() => Ok(Type::Int),
        None => Err(mismatch(&types, construct.into())),
    }
}

fn mismatch(types: &[&Type], construct: Text) -> Error {
    let has_date = types.contains(&&Type::Date);
    let names = types.iter().copied().map(Text::from);
    let types = names.reduce(|earlier, next| text!(gate_type_with_type, earlier, next));
    fail!(QueryRejected, gate_mixed_types, construct, types, has_date)
}

/// The columns of a set operation: the first branch's names, and the types that every branch can take.
pub(super) fn unify_branches(branches: &mut [Query], operator: &str) -> Result<Vec<(Option<String>, Type)>> {
    let mut columns = branches.first().map(Query::columns).unwrap_or_default();
    if branches.iter().any(|branch| branch.columns().len() != columns.len()) {
        return Err(fail!(QueryRejected, gate_uneven_branches, operator));
    }
    for (index, (_, ty)) in columns.iter_mut().enumerate() {
        let column = |branch: &Query| match branch {
            Query::Select(select) => select.items[index].expr.clone(),
            Query::Set { columns, .. } => Expr::shared(columns[index].1.clone(), "", Vec::new()),
        };
        *ty = supertype(&branches.iter().map(column).collect::<Vec<_>>(), operator)?;
        if operator != "UNION ALL" {
            require_scalar(ty, operator)?;
        }
        // DuckDB widens numbers across branches as GoogleSQL does; only literals need telling.
        for branch in branches.iter_mut() {
            if let Query::Select(select) = branch
                && select.items[index].expr.value().is_some()
            {
                select.items[index].expr = coerce(select.items[index].expr.clone(), ty)?;
            }
        }
    }
    Ok(columns)
}

pub(super) fn require_scalar(ty: &Type, construct: impl Into<Text>) -> Result<()> {
    match ty.is_scalar() {
        true => Ok(()),
        false => Err(fail!(QueryRejected, gate_not_a_scalar, construct = construct.into(), ty)),
    }
}

pub(super) fn array_of(element: &Type) -> Result<Type> {
    match element {
        Type::Array(_) => Err(fail!(QueryRejected, gate_nested_array)),
        _ => Ok(Type::Array(Box::new(element.clone()))),
    }
}
