//! GROUP BY, and which columns a grouped or DISTINCT query may still read.

use ponto_text::{Result, Text, fail, text};
use sqlparser::ast::{self, GroupByExpr};

use super::{
    Resolver,
    coerce::require_scalar,
    scope::{find, output},
    select::index_of,
    unsupported,
};
use crate::{
    Type, Value,
    tree::{Expr, ExprKind, Item, Role},
};

/// A CUBE of n keys makes 2ⁿ groupings.
const MAX_CUBE_KEYS: usize = 8;

pub(super) struct Grouping {
    keys: Vec<Expr>,
    /// Absent where aggregates alone make one group of all rows.
    pub(super) clause: Option<Expr>,
    has_subtotals: bool,
}

impl Grouping {
    /// Over no rows, GoogleSQL's ROLLUP gives no total either; DuckDB's gives one.
    pub(super) fn having(&self, written: Option<Expr>) -> Option<Expr> {
        if !self.has_subtotals {
            return written;
        }
        let condition = written.unwrap_or(Expr::literal(Type::Bool, Value::Bool(true)));
        Some(Expr::translated(Type::Bool, "{0}", "(count(*) > 0 AND {0})", vec![condition]))
    }
}

impl<'a> Resolver<'a> {
    /// Nothing, for a query that neither groups nor aggregates.
    pub(super) fn grouping(&mut self, group_by: &'a GroupByExpr, items: &[Item]) -> Result<Option<Grouping>> {
        let aggregates = items.iter().any(|item| item.expr.holds(Role::Aggregate, &[]));
        let keys = match group_by {
            GroupByExpr::All(modifiers) if modifiers.is_empty() => {
                let is_key = |expr: &Expr| {
                    !expr.holds(Role::Aggregate, &[]) && !expr.holds(Role::Window, &[]) && self.reads_own_column(expr)
                };
                let indexes = (0..items.len()).filter(|index| is_key(&items[*index].expr));
                indexes.map(|index| self.checked_key(output(items, index), items)).collect::<Result<_>>()?
            }
            GroupByExpr::Expressions(written, modifiers) if modifiers.is_empty() => match &written[..] {
                [] => {
                    return Ok(aggregates.then_some(Grouping { keys: Vec::new(), clause: None, has_subtotals: false }));
                }
                [ast::Expr::Tuple(keys)] if keys.is_empty() => Vec::new(),
                [ast::Expr::Cube(sets)] if sets.len() > MAX_CUBE_KEYS => {
                    return Err(fail!(QueryRejected, gate_cube_too_large, most = MAX_CUBE_KEYS));
                }
                [ast::Expr::Rollup(sets)] => return self.grouping_sets("ROLLUP", sets, items).map(Some),
                [ast::Expr::Cube(sets)] => return self.grouping_sets("CUBE", sets, items).map(Some),
                [ast::Expr::GroupingSets(sets)] => return self.grouping_sets("GROUPING SETS", sets, items).map(Some),
                keys => self.keys(keys, items)?,
            },
            other => return Err(unsupported(other, text!(gate_write_rollup))),
        };
        let clause = match keys.is_empty() {
            true => (!aggregates).then(|| Expr::shared(Type::Syntax, "()", Vec::new())),
            false => Some(Expr::list("", keys.clone())),
        };
        Ok(Some(Grouping { keys, clause, has_subtotals: false }))
    }

    fn grouping_sets(&mut self, keyword: &str, sets: &'a [Vec<ast::Expr>], items: &[Item]) -> Result<Grouping> {
        let written = sets.iter().flatten();
        let sets: Vec<Vec<Expr>> = sets.iter().map(|set| self.keys(set, items)).collect::<Result<_>>()?;
        let keys = sets.concat();
        // GoogleSQL computes such an item again from the grouped columns, so it is not NULL where DuckDB's would be.
        for (written, key) in written.zip(&keys) {
            if let (ExprKind::Output(index), false) =
                (&key.kind, matches!(written, ast::Expr::Identifier(_) | ast::Expr::Value(_)))
                && self.hidden_column(&items[*index].expr, &keys).is_none()
            {
                return Err(unsupported(written, text!(gate_group_by_alias, keyword)));
            }
        }
        let in_parentheses = |set| Expr::shared(Type::Syntax, "({0})", vec![Expr::list("", set)]);
        let sets = Expr::list("", sets.into_iter().map(in_parentheses).collect());
        Ok(Grouping {
            keys,
            clause: Some(Expr::shared(Type::Syntax, format!("{keyword} ({{0}})"), vec![sets])),
            has_subtotals: true,
        })
    }

    fn keys(&mut self, written: &'a [ast::Expr], items: &[Item]) -> Result<Vec<Expr>> {
        written.iter().map(|key| self.key(key, items).and_then(|key| self.checked_key(key, items))).collect()
    }

    /// A bare name is an alias before it is a column; inside an expression it is only ever a column.
    fn key(&mut self, written: &'a ast::Expr, items: &[Item]) -> Result<Expr> {
        match written {
            ast::Expr::Nested(inner) => return self.key(inner, items),
            ast::Expr::Identifier(name) => {
                if let Some(index) = find(items, &name.value)? {
                    return Ok(output(items, index));
                }
            }
            ast::Expr::Rollup(_) | ast::Expr::Cube(_) | ast::Expr::GroupingSets(_) => {
                return Err(fail!(QueryRejected, gate_rollup_not_alone));
            }
            _ => {}
        }
        let key = self.expr(written)?;
        match (key.integer(), key.value(), items.iter().position(|item| item.expr == key)) {
            (Some(position), ..) => Ok(output(items, index_of(position, items, "GROUP BY")?)),
            (_, Some(_), _) => Err(fail!(QueryRejected, gate_group_by_literal)),
            (.., Some(index)) => Ok(output(items, index)),
            _ => Ok(key),
        }
    }

    fn checked_key(&self, key: Expr, items: &[Item]) -> Result<Expr> {
        require_scalar(&key.ty, "GROUP BY")?;
        let meant = if let ExprKind::Output(index) = key.kind { &items[index].expr } else { &key };
        self.exclude(&[Role::Aggregate, Role::Window], meant, "GROUP BY")?;
        Ok(key)
    }

    /// BigQuery matches a grouped expression only against a whole item of the SELECT list; DuckDB would match more.
    pub(super) fn check_grouping(&self, grouping: Option<&Grouping>, later: &[(&str, Expr)]) -> Result<()> {
        let items = self.outputs();
        let Some(Grouping { keys, .. }) = grouping else {
            return match later
                .iter()
                .find(|(keyword, clause)| *keyword == "HAVING" || clause.holds(Role::Aggregate, items))
            {
                Some((keyword, _)) => Err(fail!(QueryRejected, gate_needs_group_by, keyword = *keyword)),
                None => Ok(()),
            };
        };
        let is_key = |item: &Item| {
            keys.iter().any(|key| matches!(key.kind, ExprKind::Output(index) if items[index].expr == item.expr))
        };
        let items = items.iter().filter(|item| !is_key(item)).map(|item| (text!(gate_select_list), &item.expr));
        for (clause, expr) in items.chain(later.iter().map(|(keyword, clause)| (Text::from(*keyword), clause))) {
            if let Some(column) = self.hidden_column(expr, keys) {
                return Err(fail!(QueryRejected, gate_ungrouped_column, clause, column));
            }
        }
        Ok(())
    }

    pub(super) fn check_distinct_order(&self, later: &[(&str, Expr)]) -> Result<()> {
        let selected: Vec<Expr> = self.outputs().iter().map(|item| item.expr.clone()).collect();
        let reads_more = |order: &Expr| {
            self.hidden_column(order, &selected).is_some()
                || order.holds(Role::Aggregate, &[])
                || order.holds(Role::Window, &[])
        };
        if later.iter().any(|(keyword, clause)| *keyword == "ORDER BY" && reads_more(clause)) {
            return Err(fail!(QueryRejected, gate_distinct_order));
        }
        Ok(())
    }

    /// A column of this SELECT that is read outside any aggregate, and is not among `visible`.
    fn hidden_column(&self, expr: &Expr, visible: &[Expr]) -> Option<Text> {
        match &expr.kind {
            // GROUPING counts as an aggregate, but asks about a key.
            ExprKind::Call(call) if call.role == Role::Aggregate && !call.bigquery.starts_with("GROUPING(") => None,
            ExprKind::Call(call) => call.args.iter().find_map(|arg| self.hidden_column(arg, visible)),
            _ => {
                let scope = &self.frames.last()?.scope;
                let hidden = expr.columns().into_iter().filter(|column| !visible.contains(column));
                hidden
                    .filter_map(|column| scope.own(column))
                    .map(|item| item.name.as_ref().map_or_else(|| text!(gate_unnamed_column), Text::from))
                    .next()
            }
        }
    }
}
