//! Resolves names and types. Each of sqlparser's nodes is taken apart field by field, with no `..` over a clause, so a
//! construct is either translated here or refused; a newer parser with a new clause does not compile until it is.

mod aggregate;
mod call;
mod coerce;
mod composite;
mod condition;
mod expression;
mod from;
mod grouping;
mod literal;
mod partitions;
mod scope;
mod select;
mod shortcuts;
mod window;

use std::fmt::Display;

use ponto_text::{Error, Result, Text, fail, quoted, text};
use sqlparser::ast::{self, LimitClause, SetExpr, SetOperator, SetQuantifier};

use self::scope::Frame;
use crate::{
    Gate, Table, Today,
    parse::with_refusal,
    refusal,
    tree::{Expr, Query, Select},
};

/// With the tables that it reads.
pub(crate) fn resolve(query: &ast::Query, gate: &Gate, today: Today) -> Result<(Select, Vec<&'static Table>)> {
    let (frames, tables) = (Vec::new(), Vec::new());
    let mut resolver = Resolver { gate, today, frames, tables, relations: 0, expressions: 0, depth: 0 };
    let select = resolver.single_select(query)?;
    if resolver.tables.is_empty() {
        return Err(fail!(QueryRejected, gate_no_table, tables = gate.table_names()));
    }
    Ok((select, Table::all().into_iter().filter(|table| resolver.tables.contains(table)).collect()))
}

struct Resolver<'a> {
    gate: &'a Gate,
    today: Today,
    /// One for each SELECT that the resolver is inside, the innermost last.
    frames: Vec<Frame<'a>>,
    /// One for each reference.
    tables: Vec<&'static Table>,
    /// How many of each it has met so far.
    relations: usize,
    expressions: usize,
    /// How many expressions it is inside.
    depth: usize,
}

fn unsupported(construct: &impl Display, hint: Text) -> Error {
    refusal(text!(gate_unsupported, written = quoted(&construct.to_string())), hint)
}

/// Refuses the first of these clauses that is present.
fn forbid<const N: usize>(clauses: [(bool, Text); N]) -> Result<()> {
    match clauses.into_iter().find(|(is_present, _)| *is_present) {
        Some((_, clause)) => Err(fail!(QueryRejected, gate_forbidden_clause, clause)),
        None => Ok(()),
    }
}

impl<'a> Resolver<'a> {
    /// A query as one SELECT, with a set operation moved into its FROM.
    fn single_select(&mut self, query: &'a ast::Query) -> Result<Select> {
        match self.query(query)? {
            Query::Select(select) => Ok(*select),
            set => self.select_all_from(set, None),
        }
    }

    fn query(&mut self, query: &'a ast::Query) -> Result<Query> {
        let ast::Query {
            with,
            body,
            order_by,
            limit_clause,
            fetch,
            locks,
            for_clause,
            settings,
            format_clause,
            pipe_operators,
        } = query;
        if with.is_some() {
            return Err(with_refusal());
        }
        if let Some(fetch) = fetch {
            return Err(unsupported(fetch, text!(gate_use_limit)));
        }
        forbid([
            (!locks.is_empty() || for_clause.is_some(), "FOR".into()),
            (settings.is_some(), "SETTINGS".into()),
            (format_clause.is_some(), "FORMAT".into()),
            (!pipe_operators.is_empty(), text!(gate_clause_pipe)),
        ])?;
        let mut select = match &**body {
            SetExpr::Select(select) => self.select(select, order_by.as_ref())?,
            other if order_by.is_none() && limit_clause.is_none() => return self.body(other),
            other => {
                let inner = self.body(other)?;
                self.select_all_from(inner, order_by.as_ref())?
            }
        };
        match limit_clause {
            None => {}
            Some(LimitClause::LimitOffset { limit: Some(limit), offset, limit_by }) if limit_by.is_empty() => {
                select.limit = Some(self.count(limit, "LIMIT")?);
                select.offset = offset.as_ref().map_or(Ok(0), |offset| self.count(&offset.value, "OFFSET"))?;
            }
            Some(other) => return Err(unsupported(other, text!(gate_write_limit))),
        }
        Ok(Query::Select(Box::new(select)))
    }

    fn body(&mut self, body: &'a SetExpr) -> Result<Query> {
        match body {
            SetExpr::Select(select) => Ok(Query::Select(Box::new(self.select(select, None)?))),
            SetExpr::Query(query) => self.query(query),
            SetExpr::SetOperation { op, set_quantifier, .. } => {
                self.set_operation(body, set_operator(op, set_quantifier)?)
            }
            other => Err(unsupported(other, text!(gate_only_select_here))),
        }
    }

    fn set_operation(&mut self, body: &'a SetExpr, operator: &'static str) -> Result<Query> {
        let mut branches = Vec::new();
        let mut pending = vec![body];
        while let Some(next) = pending.pop() {
            if let SetExpr::SetOperation { left, op, set_quantifier, right } = next {
                if set_operator(op, set_quantifier)? != operator {
                    return Err(fail!(QueryRejected, gate_mixed_set_operations));
                }
                pending.extend([&**right, &**left]);
                continue;
            }
            let tables_before = self.tables.len();
            branches.push(self.body(next)?);
            if self.tables.len() == tables_before {
                return Err(fail!(
                    QueryRejected,
                    gate_branch_without_table,
                    operator,
                    tables = self.gate.table_names()
                ));
            }
        }
        let columns = coerce::unify_branches(&mut branches, operator)?;
        Ok(Query::Set { operator, branches, columns })
    }

    /// A whole number that must be written out, as after LIMIT.
    fn count(&mut self, written: &'a ast::Expr, construct: &str) -> Result<i64> {
        count(&self.expr(written)?, construct, 0)
    }
}

fn count(expr: &Expr, construct: impl Into<Text>, least: i64) -> Result<i64> {
    expr.integer()
        .filter(|count| *count >= least)
        .ok_or_else(|| fail!(QueryRejected, gate_not_a_count, construct = construct.into(), least))
}

fn set_operator(operator: &SetOperator, quantifier: &SetQuantifier) -> Result<&'static str> {
    match (operator, quantifier) {
        (SetOperator::Union, SetQuantifier::All) => Ok("UNION ALL"),
        (SetOperator::Union, SetQuantifier::Distinct) => Ok("UNION DISTINCT"),
        (SetOperator::Intersect, SetQuantifier::Distinct) => Ok("INTERSECT DISTINCT"),
        (SetOperator::Except, SetQuantifier::Distinct) => Ok("EXCEPT DISTINCT"),
        _ => Err(unsupported(&format!("{operator} {quantifier}").trim_end(), text!(gate_write_set_operator))),
    }
}
