//! Calls of aggregate and window functions, with their modifiers.

use ponto_text::{Result, fail, text};
use sqlparser::ast::{
    self, DuplicateTreatment, FunctionArg, FunctionArgExpr, FunctionArgumentClause, FunctionArgumentList,
    FunctionArguments, HavingBound, HavingBoundKind, NullTreatment, OrderByExpr,
};

use super::{
    Resolver,
    call::{check_form, fit, positional},
    coerce::{require_scalar, unify},
    count, unsupported,
    window::{Window, sort_key},
};
use crate::{
    Type, Value,
    functions::{self, Aggregate, Modifier, Over},
    refusal,
    tree::{Expr, ExprKind, Role, slots},
};

/// APPROX_QUANTILES is answered by listing each fraction.
const MAX_QUANTILES: i64 = 1000;

/// What stands between a call's parentheses.
#[derive(Default)]
struct Inside<'a> {
    args: Vec<&'a ast::Expr>,
    is_star: bool,
    distinct: bool,
    nulls: Option<NullTreatment>,
    order: &'a [OrderByExpr],
    limit: Option<&'a ast::Expr>,
}

/// Takes a call apart. `ANY_VALUE(x HAVING MAX y)` comes back as the `MAX_BY(x, y)` that it is.
fn inside<'a>(aggregate: &'static Aggregate, function: &'a ast::Function) -> Result<(&'static Aggregate, Inside<'a>)> {
    check_form(function)?;
    let misused = || unsupported(function, text!(gate_usage, usage = aggregate.usage()));
    let (FunctionArguments::List(list), None) = (&function.args, function.null_treatment) else {
        return Err(misused());
    };
    let FunctionArgumentList { duplicate_treatment, args, clauses } = list;
    let is_star = aggregate.name == "COUNT" && args[..] == [FunctionArg::Unnamed(FunctionArgExpr::Wildcard)];
    let args = if is_star { Vec::new() } else { args.iter().map(positional).collect::<Result<_>>()? };
    let distinct = *duplicate_treatment == Some(DuplicateTreatment::Distinct);
    let (mut meant, mut inside) = (aggregate, Inside { args, is_star, distinct, ..Inside::default() });
    for clause in clauses {
        match clause {
            FunctionArgumentClause::IgnoreOrRespectNulls(nulls) => inside.nulls = Some(*nulls),
            FunctionArgumentClause::OrderBy(order) => inside.order = order,
            FunctionArgumentClause::Limit(limit) => inside.limit = Some(limit),
            FunctionArgumentClause::Having(HavingBound(bound, by)) if aggregate.name == "ANY_VALUE" => {
                let name = if *bound == HavingBoundKind::Max { "MAX_BY" } else { "MIN_BY" };
                meant = functions::aggregate(name).ok_or_else(misused)?;
                inside.args.push(by);
            }
            _ => return Err(misused()),
        }
    }
    let used = [
        (inside.distinct, Modifier::Distinct),
        (inside.nulls.is_some(), Modifier::Nulls),
        (!inside.order.is_empty() || inside.limit.is_some(), Modifier::Order),
    ];
    if used.iter().any(|(is_used, modifier)| *is_used && !meant.modifiers.contains(modifier)) || (is_star && distinct) {
        return Err(misused());
    }
    Ok((meant, inside))
}

impl<'a> Resolver<'a> {
    pub(super) fn aggregate(&mut self, aggregate: &'static Aggregate, function: &'a ast::Function) -> Result<Expr> {
        let (aggregate, inside) = inside(aggregate, function)?;
        let name = aggregate.name;
        let window = function.over.as_ref().map(|over| self.window(over)).transpose()?;
        check_window(aggregate, &inside, window.as_ref())?;

        let args: Vec<Expr> = inside.args.iter().map(|arg| self.expr(arg)).collect::<Result<_>>()?;
        check_constants(name, &args)?;
        let (ty, mut args) = match inside.is_star {
            true => (Type::Int, vec![Expr::shared(Type::Syntax, "*", Vec::new())]),
            false => fit(name, aggregate.signatures(), with_default_unified(name, args)?, || aggregate.usage())?,
        };
        if inside.distinct {
            require_scalar(&args[0].ty, "DISTINCT")?;
        }
        let order = self.aggregate_order(&inside, &args)?;
        let limit = inside.limit.map(|limit| count(&self.expr(limit)?, text!(gate_this_limit), 1)).transpose()?;
        let over = window.as_ref().map_or(Ok(Expr::list("", Vec::new())), |window| self.over(window))?;

        let call = functions::Spelling {
            args: &args,
            distinct: inside.distinct,
            ignores_nulls: inside.nulls == Some(NullTreatment::IgnoreNulls),
            limit,
        };
        let duckdb = aggregate.duckdb(&call);
        let bigquery = format!(
            "{name}({}{}{}{{{}}}{}){{{}}}",
            if inside.distinct { "DISTINCT " } else { "" },
            slots(0..args.len(), ", "),
            if call.ignores_nulls { " IGNORE NULLS" } else { "" },
            args.len(),
            limit.map(|limit| format!(" LIMIT {limit}")).unwrap_or_default(),
            args.len() + 1,
        );
        if inside.nulls == Some(NullTreatment::RespectNulls) && name.starts_with("PERCENTILE") {
            return Err(fail!(QueryRejected, gate_respect_nulls, name));
        }
        args.extend([order, over]);
        let resolved = Expr::translated(ty, bigquery, duckdb, args);
        if window.is_some() {
            self.exclude(&[Role::Window], &resolved, text!(gate_in_another_window))?;
            return Ok(resolved.in_role(Role::Window));
        }
        self.exclude(&[Role::Aggregate, Role::Window], &resolved, text!(gate_in_another_aggregate))?;
        // DuckDB would give such an aggregate to the outer query; GoogleSQL keeps it in the inner one.
        if self.frames.len() > 1 && !self.reads_own_column(&resolved) && reads_column_directly(&resolved) {
            return Err(fail!(QueryRejected, gate_outer_aggregate, name));
        }
        Ok(resolved.in_role(Role::Aggregate))
    }

    fn aggregate_order(&mut self, inside: &Inside<'a>, args: &[Expr]) -> Result<Expr> {
        let key = |written: &'a OrderByExpr| match self.expr(&written.expr)? {
            key if key.value().is_some() || (inside.distinct && key != args[0]) => {
                Err(fail!(QueryRejected, gate_aggregate_order))
            }
            key => sort_key(key, written, !inside.distinct),
        };
        Ok(Expr::list(" ORDER BY ", inside.order.iter().map(key).collect::<Result<_>>()?))
    }
}

fn reads_column_directly(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Call(call) => call.args.iter().any(reads_column_directly),
        other => matches!(other, ExprKind::Column { .. }),
    }
}

/// The value and the default of LAG and LEAD take one type.
fn with_default_unified(name: &str, mut args: Vec<Expr>) -> Result<Vec<Expr>> {
    if let ("LAG" | "LEAD", 3) = (name, args.len()) {
        let offset = args.remove(1);
        args = unify(args, name)?.1;
        args.insert(1, offset);
    }
    Ok(args)
}

fn check_window(aggregate: &Aggregate, inside: &Inside, window: Option<&Window>) -> Result<()> {
    let name = aggregate.name;
    let (ordered, framed) = window.map_or((false, false), |window| (window.is_ordered(), window.is_framed()));
    let fault = match (aggregate.over, window) {
        (Over::Optional | Over::Never, None) => return Ok(()),
        (_, None) => text!(gate_needs_over, name),
        (Over::Never, _) => text!(gate_takes_no_over, name),
        _ if !inside.order.is_empty() || inside.limit.is_some() => {
            text!(gate_order_with_over, name)
        }
        (Over::Optional, _) if inside.nulls.is_some() => text!(gate_nulls_with_over, name),
        (Over::Optional, _) if inside.distinct && (ordered || framed) => {
            text!(gate_distinct_with_over, name)
        }
        (Over::Sorted | Over::SortedAndFramed, _) if !ordered => text!(gate_needs_window_order, name),
        (Over::Numbering | Over::Sorted, _) if framed => text!(gate_takes_no_frame, name),
        (Over::Whole, _) if ordered || framed => text!(gate_takes_only_partition, name),
        _ => return Ok(()),
    };
    Err(refusal(fault, text!(gate_usage, usage = aggregate.usage())))
}

/// The arguments that GoogleSQL wants written out, and on which DuckDB would be more lenient.
fn check_constants(name: &str, args: &[Expr]) -> Result<()> {
    let invalid = |message| Err(refusal(message, text!(gate_write_value_itself)));
    match (name, args) {
        ("NTILE", [buckets]) => count(buckets, name, 1).map(drop),
        ("NTH_VALUE", [_, position]) => count(position, text!(gate_nth_value_position), 1).map(drop),
        ("LAG" | "LEAD", [_, _, default]) if !default.columns().is_empty() => {
            Err(fail!(QueryRejected, gate_default_not_constant, name))
        }
        ("LAG" | "LEAD", [_, offset, ..]) => count(offset, text!(gate_lag_offset), 0).map(drop),
        ("STRING_AGG", [_, separator]) if separator.text().is_none() => invalid(text!(gate_second_is_string, name)),
        ("APPROX_QUANTILES", [_, parts])
            if !parts.integer().is_some_and(|parts| (1..=MAX_QUANTILES).contains(&parts)) =>
        {
            invalid(text!(gate_second_is_count, name, most = MAX_QUANTILES))
        }
        ("PERCENTILE_CONT" | "PERCENTILE_DISC", [_, fraction]) => match fraction.value() {
            Some(Value::Int(0 | 1) | Value::Float(0.0..=1.0)) => Ok(()),
            _ => invalid(text!(gate_second_is_fraction, name)),
        },
        _ => Ok(()),
    }
}
