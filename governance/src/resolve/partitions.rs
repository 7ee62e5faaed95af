//! Tells BigQuery which months a WHERE can keep, so that it reads and bills no others.

use ponto_attendance::Month;

use crate::{
    PARTITION_COLUMN, Type, Value,
    tree::{Call, Expr, ExprKind, Source, slots},
};

/// The added terms hold on every row on which the filter does, so the answer is the same.
pub(super) fn narrow(filter: Expr, from: Option<&Source>) -> Expr {
    let (mut relations, mut bounds) = (Vec::new(), Vec::new());
    from.into_iter().for_each(|from| add_monthly_tables(from, &mut relations));
    add_bounds(&filter, &relations, &mut bounds);
    if bounds.is_empty() {
        return filter;
    }
    let terms: Vec<Expr> = [filter].into_iter().chain(bounds).collect();
    Expr::translated(Type::Bool, format!("({})", slots(0..terms.len(), " AND ")), "{0}", terms)
}

fn add_monthly_tables(source: &Source, relations: &mut Vec<usize>) {
    match source {
        Source::Table { relation, table } if table.is_monthly => relations.push(*relation),
        Source::Join { left, right, .. } => [left, right].iter().for_each(|side| add_monthly_tables(side, relations)),
        _ => {}
    }
}

fn add_bounds(condition: &Expr, relations: &[usize], bounds: &mut Vec<Expr>) {
    let ExprKind::Call(Call { bigquery: spelling, args, .. }) = &condition.kind else { return };
    if *spelling == format!("({})", slots(0..args.len(), " AND ")) {
        return args.iter().for_each(|term| add_bounds(term, relations, bounds));
    }
    let [Expr { kind: ExprKind::Column { relation, name }, .. }, values @ ..] = &args[..] else { return };
    // A payroll period may start in the month before its own.
    let earlier = match name.as_str() {
        "data" | "mes" if relations.contains(relation) => 0,
        "periodo" if relations.contains(relation) => 1,
        _ => return,
    };
    let Some(months) = values.iter().map(month_of).collect::<Option<Vec<_>>>() else { return };
    let (first, last) = (months.iter().min().map(|month| month.0 - earlier), months.iter().max().map(|month| month.0));
    let (first, last) = match spelling.as_str() {
        "({0} >= {1})" | "({0} > {1})" => (first, None),
        "({0} <= {1})" | "({0} < {1})" => (None, last),
        "({0} = {1})" | "({0} BETWEEN {1} AND {2})" => (first, last),
        list if list.starts_with("({0} IN (") => (first, last),
        _ => return,
    };
    let kind = ExprKind::Column { relation: *relation, name: PARTITION_COLUMN.to_owned() };
    let column = Expr { ty: Type::Int, kind };
    for (operator, month) in [(">=", first), ("<=", last)] {
        bounds.extend(
            month.map(|month| Expr::shared(Type::Bool, format!("({{0}} {operator} {month})"), vec![column.clone()])),
        );
    }
}

/// Texts are compared as texts, so only one in the table's own form will do.
fn month_of(value: &Expr) -> Option<Month> {
    match value.constant()? {
        Value::Date(date) => Some(Month::of(*date)),
        Value::Text(text) => text.parse().ok().filter(|month: &Month| text.len() == 7 && month.to_string() == *text),
        _ => None,
    }
}
