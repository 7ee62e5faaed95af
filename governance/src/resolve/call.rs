//! Function calls: finds the function in the lists, and the signature that its arguments fit.

use std::fmt::Display;

use chrono_tz::Tz;
use ponto_text::{Error, Result, Text, fail, text};
use sqlparser::ast::{self, FunctionArg, FunctionArgExpr, FunctionArguments};

use super::{
    Resolver,
    coerce::{array_of, coerce, distance, require_scalar, unify},
    condition::{case, coalesce, null_if},
    forbid, unsupported,
};
use crate::{
    Today, Type, Value,
    functions::{self, Scalar, Signature, Takes, duckdb_call},
    refusal,
    tree::{Expr, Role, slots},
};

/// A date part or the like. The function's own check compares it with a list before it can be printed.
pub(super) fn keyword(written: &impl Display) -> Expr {
    Expr::literal(Type::Syntax, Value::Text(written.to_string().to_uppercase()))
}

pub(super) fn positional(arg: &FunctionArg) -> Result<&ast::Expr> {
    match arg {
        FunctionArg::Unnamed(FunctionArgExpr::Expr(expr)) => Ok(expr),
        other => Err(unsupported(other, text!(gate_plain_arguments))),
    }
}

/// The arguments of a call that has no DISTINCT, ORDER BY, OVER or the like.
pub(super) fn plain_arguments<'a>(function: &'a ast::Function, name: &str) -> Result<Vec<&'a ast::Expr>> {
    check_form(function)?;
    let is_plain = function.over.is_none() && function.null_treatment.is_none();
    match &function.args {
        FunctionArguments::None if is_plain && name == "CURRENT_DATE" => Ok(Vec::new()),
        FunctionArguments::List(list) if is_plain && list.duplicate_treatment.is_none() && list.clauses.is_empty() => {
            list.args.iter().map(positional).collect()
        }
        _ => Err(unsupported(function, text!(gate_not_an_aggregate, name))),
    }
}

/// Refuses the parts of a call that GoogleSQL does not have.
pub(super) fn check_form(function: &ast::Function) -> Result<()> {
    let ast::Function {
        name: _,
        uses_odbc_syntax,
        parameters,
        args: _,
        within_group,
        filter,
        null_treatment: _,
        over: _,
    } = function;
    if !within_group.is_empty() {
        return Err(fail!(QueryRejected, gate_within_group));
    }
    forbid([(
        *uses_odbc_syntax || filter.is_some() || *parameters != FunctionArguments::None,
        text!(gate_clause_call_form),
    )])
}

impl<'a> Resolver<'a> {
    pub(super) fn function(&mut self, function: &'a ast::Function) -> Result<Expr> {
        let written = function.name.to_string().to_uppercase();
        let (name, safe) = written.strip_prefix("SAFE.").map_or((written.as_str(), false), |name| (name, true));
        if let Some(scalar) = functions::scalar(name).filter(|scalar| scalar.is_callable()) {
            let args = self.scalar_arguments(scalar, plain_arguments(function, name)?)?;
            return call(scalar, args, safe);
        }
        if !functions::function_names().contains(&name) {
            return Err(functions::unknown_function(name));
        }
        if safe {
            return Err(fail!(QueryRejected, gate_misplaced_safe, name));
        }
        if let Some(aggregate) = functions::aggregate(name) {
            return self.aggregate(aggregate, function);
        }
        if let ("ARRAY", FunctionArguments::Subquery(query), None) = (name, &function.args, &function.over) {
            check_form(function)?;
            let rows = self.single_column(query)?;
            return Ok(Expr::shared(array_of(&rows.ty)?, "ARRAY{0}", vec![rows]));
        }
        let args = plain_arguments(function, name)?.into_iter().map(|arg| self.expr(arg)).collect::<Result<_>>()?;
        self.generic(name, args)
    }

    /// The functions that take any type, and so have no list of signatures.
    fn generic(&self, name: &str, mut args: Vec<Expr>) -> Result<Expr> {
        let of_array = args.first().map(|first| first.ty.clone()).filter(|ty| matches!(ty, Type::Array(_)));
        match (name, args.len(), of_array) {
            ("IF", 3, _) => case(None, vec![args.remove(0)], args),
            ("IFNULL", 2, _) | ("COALESCE", 1.., _) => coalesce(args),
            ("NULLIF", 2, _) => null_if(args),
            ("GREATEST" | "LEAST", 1.., _) => {
                let (ty, args) = unify(args, name)?;
                require_scalar(&ty, name)?;
                let list = slots(0..args.len(), ", ");
                Ok(Expr::translated(ty.clone(), format!("{name}({list})"), duckdb_call(name, &ty, &list), args))
            }
            ("ARRAY_LENGTH", 1, Some(_)) => Ok(Expr::translated(Type::Int, "ARRAY_LENGTH({0})", "len({0})", args)),
            ("ARRAY_REVERSE", 1, Some(ty)) => Ok(Expr::translated(
                ty,
                "ARRAY_REVERSE({0})",
                "(CASE WHEN {0} IS NOT NULL THEN list_reverse({0}) END)",
                args,
            )),
            ("CURRENT_DATE", 0 | 1, _) => self.current_date(args.first()),
            _ => Err(no_signature(name, &args, functions::usage(name))),
        }
    }

    fn current_date(&self, zone: Option<&Expr>) -> Result<Expr> {
        let zone = zone.map_or(Some(Tz::UTC), |zone| zone.text()?.parse().ok());
        let zone = zone.ok_or_else(|| fail!(QueryRejected, gate_unknown_time_zone))?;
        let date = match self.today {
            Today::Fixed(date) => date,
            Today::At(now) => now.with_timezone(&zone).date_naive(),
        };
        Ok(Expr::literal(Type::Date, Value::Date(date)))
    }

    fn scalar_arguments(&mut self, scalar: &Scalar, written: Vec<&'a ast::Expr>) -> Result<Vec<Expr>> {
        let signature = scalar.signatures().next();
        // Other dialects put the part first.
        if let [first, .., last] = &written[..]
            && ["DATE_TRUNC", "DATE_DIFF"].contains(&scalar.name)
            && scalar.has_keyword(first.to_string().trim_matches('\''))
            && !scalar.has_keyword(&last.to_string())
        {
            return Err(fail!(QueryRejected, gate_date_part_last, name = scalar.name, usage = scalar.usage()));
        }
        let mut args = Vec::new();
        for arg in written {
            let takes = signature.as_ref().and_then(|signature| signature.parameter(args.len()));
            match arg {
                ast::Expr::Interval(ast::Interval {
                    value,
                    leading_field: Some(part),
                    leading_precision: None,
                    last_field: None,
                    fractional_seconds_precision: None,
                }) if scalar.takes_interval() => {
                    let amount = self.expr(value)?;
                    let spelled = amount.text().and_then(|text| text.parse().ok());
                    args.extend([
                        spelled.map_or(amount, |count| Expr::literal(Type::Int, Value::Int(count))),
                        keyword(part),
                    ]);
                }
                _ if takes == Some(&Takes::Exactly(Type::Syntax)) && !scalar.takes_interval() => {
                    args.push(keyword(arg))
                }
                _ => args.push(self.expr(arg)?),
            }
        }
        Ok(args)
    }
}

/// A call of an operator, or of a function that has syntax of its own.
pub(super) fn apply(name: &str, args: Vec<Expr>) -> Result<Expr> {
    call(functions::scalar(name).ok_or_else(|| Error::internal(format!("no function {name}")))?, args, false)
}

fn call(scalar: &Scalar, args: Vec<Expr>, safe: bool) -> Result<Expr> {
    let name = format!("{}{}", if safe { "SAFE." } else { "" }, scalar.name);
    let (ty, args) = fit(scalar.name, scalar.signatures(), args, || scalar.usage())?;
    scalar.check(&args)?;
    let list = slots(0..args.len(), ", ");
    let bigquery = scalar.bigquery(&list, safe);
    if let Some(faster) = super::shortcuts::shortcut(&name, &ty, &bigquery, &args) {
        return Ok(faster);
    }
    let duckdb = duckdb_call(&name, &ty, &list);
    Ok(Expr::translated(ty, bigquery, duckdb, args).in_role(Role::Fallible))
}

/// Converts the arguments to the nearest signature, and gives the type of its result.
pub(super) fn fit(
    name: &str,
    signatures: impl Iterator<Item = Signature>,
    args: Vec<Expr>,
    usage: impl Fn() -> String,
) -> Result<(Type, Vec<Expr>)> {
    let beside_numeric = args.iter().any(|arg| arg.ty == Type::Numeric);
    let distance_of = |signature: &Signature| -> Option<u32> {
        let each = args.iter().enumerate().map(|(index, arg)| match signature.parameter(index)? {
            Takes::Exactly(ty) => distance(arg, ty, beside_numeric),
            Takes::Scalar | Takes::AsText => arg.ty.is_scalar().then_some(0),
            Takes::Any => Some(0),
        });
        each.sum::<Option<u32>>().filter(|_| args.len() >= signature.required)
    };
    let nearest =
        signatures.filter_map(|signature| Some((distance_of(&signature)?, signature))).min_by_key(|(far, _)| *far);
    let Some((_, signature)) = nearest else { return Err(no_signature(name, &args, usage())) };
    let convert = |(index, arg)| match signature.parameter(index) {
        Some(Takes::Exactly(ty)) => coerce(arg, ty),
        Some(Takes::AsText) => coerce(arg, &Type::Text),
        _ => Ok(arg),
    };
    let args: Vec<Expr> = args.into_iter().enumerate().map(convert).collect::<Result<_>>()?;
    let first = args.first().map_or(Type::Int, |first| first.ty.clone());
    let ty = match signature.gives {
        functions::Gives::Exactly(ty) => ty,
        functions::Gives::Same => first,
        functions::Gives::ArrayOfSame => array_of(&first)?,
        functions::Gives::Nothing => {
            return Err(fail!(QueryRejected, gate_numeric_overload, name));
        }
    };
    Ok((ty, args))
}

fn no_signature(name: &str, args: &[Expr], usage: String) -> Error {
    let types = Text::join(", ", args.iter().take(10).map(|arg| &arg.ty));
    let advice = match args.iter().any(|arg| arg.ty == Type::Text) {
        true if name == "+" => text!(gate_use_concat),
        true if usage.contains("DATE") => text!(gate_use_parse_date),
        _ => Text::default(),
    };
    refusal(text!(gate_no_signature, name, types), Text::join(" ", [text!(gate_usage, usage), advice]))
}
