//! Comparisons, logic and conditionals: the forms that may take NULL or skip an operand, so DuckDB evaluates them itself.

use ponto_text::{Result, Text, fail, text};
use sqlparser::ast::{self, BinaryOperator, CaseWhen, InTarget};

use super::{
    Resolver,
    coerce::{expect, require_scalar, unify},
};
use crate::{
    Type, Value,
    functions::duckdb_call,
    refusal,
    tree::{Expr, Role, slots},
};

/// Operands of one type that can be compared.
fn comparable(operands: Vec<Expr>, construct: impl Into<Text>) -> Result<(Type, Vec<Expr>)> {
    let construct: Text = construct.into();
    let (ty, operands) = unify(operands, &construct)?;
    require_scalar(&ty, construct)?;
    Ok((ty, operands))
}

/// In DuckDB a NaN equals itself and is greater than any number; in GoogleSQL it is neither.
fn duckdb_comparison(operator: &str, ty: &Type, left: &str, right: &str) -> String {
    match ty {
        Type::Float => duckdb_call(operator, &Type::Bool, &format!("{left}, {right}")),
        _ => format!("({left} {operator} {right})"),
    }
}

/// A NaN is in no set, not even one that holds a NaN.
fn duckdb_membership(ty: &Type, plain: &str) -> String {
    if *ty == Type::Float { format!("({plain} AND isnan({{0}}) IS NOT TRUE)") } else { plain.to_owned() }
}

pub(super) fn compare(operator: &str, left: Expr, right: Expr) -> Result<Expr> {
    if [&left, &right].iter().any(|side| side.value() == Some(&Value::Null)) {
        return Err(fail!(QueryRejected, gate_compared_with_null, operator));
    }
    let (ty, sides) = comparable(vec![left, right], operator)?;
    let duckdb = duckdb_comparison(operator, &ty, "{0}", "{1}");
    Ok(Expr::translated(Type::Bool, format!("({{0}} {operator} {{1}})"), duckdb, sides))
}

pub(super) fn negate_if(negated: bool, condition: Expr) -> Expr {
    if negated { Expr::shared(Type::Bool, "(NOT {0})", vec![condition]) } else { condition }
}

/// AND or OR. `n > 0 AND x / n > 1` must not divide by zero, and DuckDB keeps that order only inside a CASE.
pub(super) fn connect(operator: &str, mut terms: Vec<Expr>) -> Expr {
    if terms.len() == 1 {
        return terms.remove(0);
    }
    let plain = format!("({})", slots(0..terms.len(), &format!(" {operator} ")));
    let can_fail = |term: &Expr| term.holds(Role::Fallible, &[]);
    if !terms[1..].iter().any(can_fail) {
        return Expr::shared(Type::Bool, plain, terms);
    }
    let decisive = if operator == "AND" { "FALSE" } else { "TRUE" };
    // The terms that cannot fail are also left outside the CASE, where the planner can join on them.
    let outside: String = (0..terms.len())
        .filter(|index| !can_fail(&terms[*index]))
        .map(|index| format!("{{{index}}} {operator} "))
        .collect();
    let in_order: String =
        (0..terms.len() - 1).map(|index| format!("WHEN {{{index}}} IS {decisive} THEN {decisive} ")).collect();
    let duckdb = format!("({outside}CASE {in_order}ELSE {plain} END)");
    Expr::translated(Type::Bool, plain, duckdb, terms)
}

pub(super) fn coalesce(choices: Vec<Expr>) -> Result<Expr> {
    let (ty, choices) = unify(choices, "COALESCE")?;
    Ok(Expr::shared(ty, format!("COALESCE({})", slots(0..choices.len(), ", ")), choices))
}

pub(super) fn null_if(operands: Vec<Expr>) -> Result<Expr> {
    let (ty, operands) = comparable(operands, "NULLIF")?;
    let duckdb = format!("(CASE WHEN {} THEN NULL ELSE {{0}} END)", duckdb_comparison("=", &ty, "{0}", "{1}"));
    Ok(Expr::translated(ty, "NULLIF({0}, {1})", duckdb, operands))
}

/// `results` has one more than there are `tests`: the last is the ELSE.
pub(super) fn case(operand: Option<Expr>, tests: Vec<Expr>, results: Vec<Expr>) -> Result<Expr> {
    let (count, has_operand) = (tests.len(), operand.is_some());
    let mut args = match operand {
        Some(operand) => comparable([operand].into_iter().chain(tests).collect(), "CASE")?.1,
        None => {
            tests.into_iter().map(|test| expect(test, &Type::Bool, text!(gate_a_condition))).collect::<Result<_>>()?
        }
    };
    let (first_test, first_result) = (usize::from(has_operand), args.len());
    let (ty, results) = unify(results, text!(gate_case_results))?;
    args.extend(results);
    let spell = |operand: &str, test: &dyn Fn(String) -> String| {
        let arm = |arm| format!("WHEN {} THEN {{{}}} ", test(format!("{{{}}}", first_test + arm)), first_result + arm);
        format!("CASE {operand}{}ELSE {{{}}} END", (0..count).map(arm).collect::<String>(), args.len() - 1)
    };
    let plain = spell(if has_operand { "{0} " } else { "" }, &|test| test);
    let duckdb = match has_operand && args[0].ty == Type::Float {
        true => spell("", &|test| duckdb_comparison("=", &Type::Float, "{0}", &test)),
        false => plain.clone(),
    };
    Ok(Expr::translated(ty, plain, duckdb, args))
}

impl<'a> Resolver<'a> {
    pub(super) fn condition(&mut self, written: &'a ast::Expr, construct: impl Into<Text>) -> Result<Expr> {
        expect(self.expr(written)?, &Type::Bool, construct)
    }

    /// An operand of a comparison. sqlparser reads `a < b < c` and `a = b IS NULL`, which GoogleSQL does not.
    pub(super) fn operand(&mut self, written: &'a ast::Expr) -> Result<Expr> {
        use BinaryOperator::{Eq, Gt, GtEq, Lt, LtEq, NotEq};
        match written {
            ast::Expr::BinaryOp { op: Eq | NotEq | Lt | LtEq | Gt | GtEq, .. }
            | ast::Expr::Between { .. }
            | ast::Expr::Like { .. }
            | ast::Expr::In { .. } => Err(fail!(QueryRejected, gate_chained_comparison)),
            _ => self.expr(written),
        }
    }

    /// A run of one operator is walked in a loop: it may be hundreds long, and that is no nesting.
    pub(super) fn logic(&mut self, whole: &'a ast::Expr, operator: &BinaryOperator) -> Result<Expr> {
        let (mut first, mut others) = (whole, Vec::new());
        while let ast::Expr::BinaryOp { left, op, right } = first
            && op == operator
        {
            others.push(&**right);
            first = left;
        }
        let name = operator.to_string();
        let terms = [first].into_iter().chain(others.into_iter().rev()).map(|term| self.condition(term, &name));
        Ok(connect(&name, terms.collect::<Result<_>>()?))
    }

    /// `IS TRUE`, `IS NOT FALSE` and the like.
    pub(super) fn truth_test(&mut self, operand: &'a ast::Expr, test: &str) -> Result<Expr> {
        let operand = expect(self.operand(operand)?, &Type::Bool, test)?;
        Ok(Expr::shared(Type::Bool, format!("({{0}} {test})"), vec![operand]))
    }

    pub(super) fn distinctness(&mut self, left: &'a ast::Expr, test: &str, right: &'a ast::Expr) -> Result<Expr> {
        let sides = comparable(vec![self.operand(left)?, self.operand(right)?], test)?.1;
        Ok(Expr::shared(Type::Bool, format!("({{0}} {test} {{1}})"), sides))
    }

    pub(super) fn between(&mut self, operands: [&'a ast::Expr; 3]) -> Result<Expr> {
        let operands = operands.into_iter().map(|operand| self.operand(operand)).collect::<Result<_>>()?;
        let (ty, operands) = comparable(operands, "BETWEEN")?;
        let (low, high) = (duckdb_comparison(">=", &ty, "{0}", "{1}"), duckdb_comparison("<=", &ty, "{0}", "{2}"));
        Ok(Expr::translated(Type::Bool, "({0} BETWEEN {1} AND {2})", format!("({low} AND {high})"), operands))
    }

    pub(super) fn membership(&mut self, member: &'a ast::Expr, set: &'a InTarget) -> Result<Expr> {
        let member = self.operand(member)?;
        match set {
            InTarget::List(list) if !list.is_empty() => {
                let all = [Ok(member)].into_iter().chain(list.iter().map(|value| self.expr(value)));
                let (ty, all) = comparable(all.collect::<Result<_>>()?, "IN")?;
                let plain = format!("({{0}} IN ({}))", slots(1..all.len(), ", "));
                Ok(Expr::translated(Type::Bool, &plain, duckdb_membership(&ty, &plain), all))
            }
            InTarget::Subquery(query) => {
                // DuckDB widens the subquery's numbers by itself.
                let set = self.single_column(query)?;
                let (ty, mut both) = comparable(vec![member, set.clone()], "IN")?;
                let duckdb = duckdb_membership(&ty, "({0} IN {1})");
                Ok(Expr::translated(Type::Bool, "({0} IN {1})", duckdb, vec![both.remove(0), set]))
            }
            InTarget::Unnest(_) => Err(refusal(text!(gate_unnest), text!(gate_list_values))),
            _ => Err(fail!(QueryRejected, gate_empty_in)),
        }
    }

    pub(super) fn case(
        &mut self,
        operand: Option<&'a ast::Expr>,
        arms: &'a [CaseWhen],
        otherwise: Option<&'a ast::Expr>,
    ) -> Result<Expr> {
        let operand = operand.map(|operand| self.expr(operand)).transpose()?;
        let (mut tests, mut results) = (Vec::new(), Vec::new());
        for CaseWhen { condition, result } in arms {
            tests.push(self.expr(condition)?);
            results.push(self.expr(result)?);
        }
        results.push(otherwise.map_or(Ok(Expr::literal(Type::Int, Value::Null)), |otherwise| self.expr(otherwise))?);
        case(operand, tests, results)
    }
}
