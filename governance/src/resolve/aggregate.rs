//! Calls of aggregate and window functions, with their modifiers.

use ponto_error::Result;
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
    tree::{Expr, Kind, Role, slots},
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
    let misused = || unsupported(function, &format!("It takes: {}.", aggregate.usage()));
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
        let limit = inside.limit.map(|limit| count(&self.expr(limit)?, "This LIMIT", 1)).transpose()?;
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
            return Err(refusal(
                format!("RESPECT NULLS is not translated for {name}."),
                "Replace the NULLs with IFNULL.",
            ));
        }
        args.extend([order, over]);
        let resolved = Expr::translated(ty, bigquery, duckdb, args);
        if window.is_some() {
            self.exclude(&[Role::Window], &resolved, "another window function")?;
            return Ok(resolved.in_role(Role::Window));
        }
        self.exclude(&[Role::Aggregate, Role::Window], &resolved, "another aggregate")?;
        // DuckDB would give such an aggregate to the outer query; GoogleSQL keeps it in the inner one.
        if self.frames.len() > 1 && !self.reads_own_column(&resolved) && reads_column_directly(&resolved) {
            return Err(refusal(
                format!("{name} reads only columns of an outer query."),
                "Aggregate them in that query.",
            ));
        }
        Ok(resolved.in_role(Role::Aggregate))
    }

    fn aggregate_order(&mut self, inside: &Inside<'a>, args: &[Expr]) -> Result<Expr> {
        let key = |written: &'a OrderByExpr| match self.expr(&written.expr)? {
            key if key.value().is_some() || (inside.distinct && key != args[0]) => Err(refusal(
                "An aggregate's ORDER BY cannot take a position, nor with DISTINCT anything but the aggregated value.",
                "Repeat the expression in ORDER BY, or remove duplicates in a subquery.",
            )),
            key => sort_key(key, written, !inside.distinct),
        };
        Ok(Expr::list(" ORDER BY ", inside.order.iter().map(key).collect::<Result<_>>()?))
    }
}

fn reads_column_directly(expr: &Expr) -> bool {
    match &expr.kind {
        Kind::Call(call) => call.args.iter().any(reads_column_directly),
        other => matches!(other, Kind::Column { .. }),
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
        (_, None) => "needs OVER (…)",
        (Over::Never, _) => "cannot take OVER",
        _ if !inside.order.is_empty() || inside.limit.is_some() => {
            "cannot take ORDER BY or LIMIT inside together with OVER; move the ORDER BY into OVER"
        }
        (Over::Optional, _) if inside.nulls.is_some() => "cannot take IGNORE NULLS together with OVER",
        (Over::Optional, _) if inside.distinct && (ordered || framed) => {
            "cannot take DISTINCT over an ordered or framed window"
        }
        (Over::Sorted | Over::SortedAndFramed, _) if !ordered => "needs ORDER BY in its window",
        (Over::Numbering | Over::Sorted, _) if framed => "cannot take a frame",
        (Over::Whole, _) if ordered || framed => "takes only PARTITION BY in its window",
        _ => return Ok(()),
    };
    Err(refusal(format!("{name} {fault}."), format!("It takes: {}.", aggregate.usage())))
}

/// The arguments that GoogleSQL wants written out, and on which DuckDB would be more lenient.
fn check_constants(name: &str, args: &[Expr]) -> Result<()> {
    let invalid =
        |what: &str| Err(refusal(format!("{name} takes {what} as its second argument."), "Write the value itself."));
    match (name, args) {
        ("NTILE", [buckets]) => count(buckets, name, 1).map(drop),
        ("NTH_VALUE", [_, position]) => count(position, "The position of NTH_VALUE", 1).map(drop),
        ("LAG" | "LEAD", [_, _, default]) if !default.columns().is_empty() => Err(refusal(
            format!("The default of {name} must be a constant."),
            format!("Write IFNULL({name}(x) OVER (…), y)."),
        )),
        ("LAG" | "LEAD", [_, offset, ..]) => count(offset, "The offset of LAG and LEAD", 0).map(drop),
        ("STRING_AGG", [_, separator]) if separator.text().is_none() => invalid("a string"),
        ("APPROX_QUANTILES", [_, parts])
            if !parts.integer().is_some_and(|parts| (1..=MAX_QUANTILES).contains(&parts)) =>
        {
            invalid(&format!("a whole number from 1 to {MAX_QUANTILES}"))
        }
        ("PERCENTILE_CONT" | "PERCENTILE_DISC", [_, fraction]) => match fraction.value() {
            Some(Value::Int(0 | 1) | Value::Float(0.0..=1.0)) => Ok(()),
            _ => invalid("a number from 0 to 1"),
        },
        _ => Ok(()),
    }
}
