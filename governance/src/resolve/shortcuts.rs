//! Calls that need not go through [`Evaluator`], which takes a row at a time and so is slow on a table of days.

use crate::{
    Evaluator, Type, Value,
    tree::{Expr, ExprKind, Role},
};

/// `name` is as [`Evaluator::named`] takes it.
pub(super) fn shortcut(name: &str, ty: &Type, bigquery: &str, args: &[Expr]) -> Option<Expr> {
    if let Some(value) = worked_out(name, ty, args) {
        // BigQuery would read a number in GROUP BY as a column's place, so it is sent only a date.
        let (place, is_a_date) = (format!("{{{}}}", args.len()), matches!(value, Value::Date(_)));
        let all = args.iter().cloned().chain([Expr::literal(ty.clone(), value)]).collect();
        return Some(
            Expr::translated(ty.clone(), if is_a_date { &place } else { bigquery }, &place, all)
                .in_role(Role::Constant),
        );
    }
    Some(Expr::translated(ty.clone(), bigquery, in_duckdb(name, args)?, args.to_vec()))
}

/// Only about dates: an engine skips the months that a filter leaves out only if it knows them beforehand.
fn worked_out(name: &str, ty: &Type, args: &[Expr]) -> Option<Value> {
    let is_about_dates = *ty == Type::Date || args.iter().any(|arg| arg.ty == Type::Date);
    let values: Vec<Value> = args.iter().map(|arg| arg.constant().cloned()).collect::<Option<_>>()?;
    Evaluator::named(name).filter(|_| is_about_dates)?.evaluate(&values).ok()
}

/// Where DuckDB's own function means the same, and cannot fail.
fn in_duckdb(name: &str, args: &[Expr]) -> Option<&'static str> {
    let part = args.iter().find(|arg| arg.ty == Type::Syntax).and_then(Expr::text);
    Some(match (name, part) {
        ("EXTRACT", Some("DAYOFWEEK")) => "(dayofweek({1}) + 1)",
        ("EXTRACT", Some("DAY")) => "day({1})",
        ("EXTRACT", Some("MONTH")) => "month({1})",
        ("EXTRACT", Some("QUARTER")) => "quarter({1})",
        ("EXTRACT", Some("YEAR")) => "year({1})",
        ("EXTRACT", Some("ISOWEEK")) => "weekofyear({1})",
        ("DATE_DIFF", Some("DAY")) => "({0} - {1})",
        ("UNIX_DATE", _) => "({0} - DATE '1970-01-01')",
        ("/", _) if is_a_whole_divisor(&args[1]) => "({0} / {1})",
        _ => return None,
    })
}

/// Such as the 60 that makes minutes hours.
fn is_a_whole_divisor(divisor: &Expr) -> bool {
    match &divisor.kind {
        _ if divisor.ty != Type::Float => false,
        ExprKind::Literal(Value::Float(number)) => *number >= 1.0,
        ExprKind::Call(widened) if widened.bigquery == "{0}" => widened.args[0].integer().is_some_and(|it| it >= 1),
        _ => false,
    }
}
