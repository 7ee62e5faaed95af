//! One SELECT: its list, and its clauses in the order in which they see names.

use ponto_text::{Result, fail, text};
use sqlparser::ast::{
    self, AccessExpr, Distinct, OrderBy, OrderByExpr, OrderByKind, SelectFlavor, SelectItem,
    SelectItemQualifiedWildcardKind, WildcardAdditionalOptions,
};

use super::{
    Resolver,
    coerce::require_scalar,
    forbid,
    scope::{Frame, alias, find, is_named, output, unknown_name},
    unsupported,
    window::sort_key,
};
use crate::tree::{Expr, Item, Query, Role, Select};

/// With the limit on a value's size, this bounds the size of a row.
const MAX_COLUMNS: usize = 100;

impl<'a> Resolver<'a> {
    pub(super) fn select(&mut self, select: &'a ast::Select, order_by: Option<&'a OrderBy>) -> Result<Select> {
        let ast::Select {
            select_token: _,
            optimizer_hints,
            distinct,
            select_modifiers,
            top,
            top_before_distinct: _,
            projection,
            exclude,
            into,
            from,
            lateral_views,
            prewhere,
            selection,
            connect_by,
            group_by,
            cluster_by,
            distribute_by,
            sort_by,
            having,
            named_window,
            qualify,
            window_before_qualify: _,
            value_table_mode,
            flavor,
        } = select;
        if let Some(on @ Distinct::On(_)) = distinct {
            return Err(unsupported(on, text!(gate_use_qualify)));
        }
        if let Some(mode) = value_table_mode {
            return Err(unsupported(mode, text!(gate_write_select_struct)));
        }
        forbid([
            (*flavor != SelectFlavor::Standard, text!(gate_clause_from_first)),
            (top.is_some(), "TOP".into()),
            (into.is_some(), "SELECT INTO".into()),
            (!optimizer_hints.is_empty() || select_modifiers.is_some(), text!(gate_clause_hint)),
            (exclude.is_some(), "EXCLUDE".into()),
            (!lateral_views.is_empty(), "LATERAL VIEW".into()),
            (prewhere.is_some(), "PREWHERE".into()),
            (!connect_by.is_empty(), "CONNECT BY".into()),
            (!cluster_by.is_empty() || !distribute_by.is_empty() || !sort_by.is_empty(), text!(gate_clause_cluster_by)),
        ])?;

        let (from, scope) = self.from(from)?.unzip();
        let windows = named_window.iter().map(|window| (window, false)).collect();
        self.frames.push(Frame { scope: scope.unwrap_or_default(), outputs: Vec::new(), windows });

        let filter = selection.as_ref().map(|filter| self.condition(filter, "WHERE")).transpose()?;
        filter.iter().try_for_each(|filter| self.exclude(&[Role::Aggregate, Role::Window], filter, "WHERE"))?;
        let items = self.items(projection)?;
        let grouping = self.grouping(group_by, &items)?;

        self.show_outputs(&items);
        let having = having.as_ref().map(|having| self.condition(having, "HAVING")).transpose()?;
        having.iter().try_for_each(|having| self.exclude(&[Role::Window], having, "HAVING"))?;
        let having = grouping.as_ref().map_or(having.clone(), |grouping| grouping.having(having));
        let qualify = qualify.as_ref().map(|qualify| self.condition(qualify, "QUALIFY")).transpose()?;
        let distinct = *distinct == Some(Distinct::Distinct);
        let order = self.order_by(order_by, grouping.is_some() && !distinct)?;

        let later = [("HAVING", having), ("QUALIFY", qualify), ("ORDER BY", order)];
        let later: Vec<_> = later.into_iter().filter_map(|(keyword, clause)| Some((keyword, clause?))).collect();
        self.check_grouping(grouping.as_ref(), &later)?;
        self.check_windows(&later)?;
        if distinct {
            items.iter().try_for_each(|item| require_scalar(&item.expr.ty, "SELECT DISTINCT"))?;
            self.check_distinct_order(&later)?;
        }
        self.frames.pop();

        let filter = filter.map(|filter| super::partitions::narrow(filter, from.as_ref()));
        let earlier = [("WHERE", filter), ("GROUP BY", grouping.and_then(|grouping| grouping.clause))];
        let clauses: Vec<_> =
            earlier.into_iter().filter_map(|(keyword, clause)| Some((keyword, clause?))).chain(later).collect();
        if let (None, Some((keyword, _))) = (&from, clauses.iter().find(|(keyword, _)| *keyword != "ORDER BY")) {
            return Err(fail!(QueryRejected, gate_clause_without_from, keyword = *keyword));
        }
        Ok(Select { distinct, items, from, clauses, limit: None, offset: 0 })
    }

    /// `SELECT * FROM (inner) ORDER BY …`: what a set operation or a query in parentheses becomes, to be sorted or cut.
    pub(super) fn select_all_from(&mut self, inner: Query, order_by: Option<&'a OrderBy>) -> Result<Select> {
        let (source, scope) = self.derived(inner, None);
        let items = scope.columns.clone();
        self.frames.push(Frame { scope, outputs: items.clone(), windows: Vec::new() });
        let order = self.order_by(order_by, false)?;
        order.iter().try_for_each(|order| {
            self.exclude(&[Role::Aggregate, Role::Window], order, text!(gate_in_this_order_by))
        })?;
        self.frames.pop();
        let clauses = order.map(|order| ("ORDER BY", order)).into_iter().collect();
        Ok(Select { items, from: Some(source), clauses, ..Select::default() })
    }

    fn show_outputs(&mut self, items: &[Item]) {
        if let Some(frame) = self.frames.last_mut() {
            frame.outputs = items.to_vec();
        }
    }

    fn items(&mut self, projection: &'a [SelectItem]) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        for item in projection {
            let scope = self.frames.last().map(|frame| &frame.scope);
            match item {
                SelectItem::UnnamedExpr(expr) => items.push(Item { name: implicit_name(expr), expr: self.expr(expr)? }),
                SelectItem::ExprWithAlias { expr, alias: name } => {
                    items.push(Item { name: Some(alias(name)?), expr: self.expr(expr)? });
                }
                SelectItem::Wildcard(options) => {
                    let columns = scope.map(|scope| scope.columns.clone()).unwrap_or_default();
                    items.extend(self.star(columns, options)?);
                }
                SelectItem::QualifiedWildcard(SelectItemQualifiedWildcardKind::ObjectName(name), options) => {
                    let columns = scope.and_then(|scope| scope.range(&name.to_string().replace('`', "")));
                    let columns = columns.ok_or_else(|| unsupported(item, text!(gate_star_needs_alias)))?;
                    items.extend(self.star(columns.to_vec(), options)?);
                }
                other => return Err(unsupported(other, text!(gate_list_each_column))),
            }
            if items.len() > MAX_COLUMNS {
                return Err(fail!(QueryRejected, gate_too_many_columns, most = MAX_COLUMNS));
            }
        }
        if items.is_empty() {
            return Err(fail!(QueryRejected, gate_no_columns));
        }
        Ok(items)
    }

    fn star(&mut self, mut columns: Vec<Item>, options: &'a WildcardAdditionalOptions) -> Result<Vec<Item>> {
        let WildcardAdditionalOptions {
            wildcard_token: _,
            opt_ilike: None,
            opt_exclude: None,
            opt_except,
            opt_replace,
            opt_rename: None,
            opt_alias: None,
        } = options
        else {
            return Err(unsupported(options, text!(gate_after_star)));
        };
        for name in
            opt_except.iter().flat_map(|except| [&except.first_element].into_iter().chain(&except.additional_elements))
        {
            if !columns.iter().any(|column| is_named(column, &name.value)) {
                return Err(unknown_name(&name.value, &columns));
            }
            columns.retain(|column| !is_named(column, &name.value));
        }
        for replacement in opt_replace.iter().flat_map(|replace| &replace.items) {
            let name = &replacement.column_name.value;
            let index = find(&columns, name)?.ok_or_else(|| unknown_name(name, &columns))?;
            columns[index].expr = self.expr(&replacement.expr)?;
        }
        Ok(columns)
    }

    /// After grouping, a key that repeats a whole item of the SELECT list is that item.
    fn order_by(&mut self, order_by: Option<&'a OrderBy>, is_grouped: bool) -> Result<Option<Expr>> {
        let keys = match order_by {
            None => return Ok(None),
            Some(OrderBy { kind: OrderByKind::Expressions(keys), interpolate: None }) => keys,
            Some(other) => return Err(unsupported(other, text!(gate_list_sort_columns))),
        };
        let key = |written: &'a OrderByExpr| {
            let key = self.expr(&written.expr)?;
            let key = match key.integer() {
                Some(position) => output(self.outputs(), index_of(position, self.outputs(), "ORDER BY")?),
                None if key.value().is_some() => {
                    return Err(fail!(QueryRejected, gate_order_by_literal));
                }
                None => {
                    let repeated = self.outputs().iter().position(|item| is_grouped && item.expr == key);
                    repeated.map_or(key, |index| output(self.outputs(), index))
                }
            };
            sort_key(key, written, true)
        };
        Ok(Some(Expr::list("", keys.iter().map(key).collect::<Result<_>>()?)))
    }
}

/// The item that `GROUP BY 2` or `ORDER BY 2` means.
pub(super) fn index_of(position: i64, items: &[Item], clause: &str) -> Result<usize> {
    usize::try_from(position)
        .ok()
        .filter(|position| (1..=items.len()).contains(position))
        .map(|position| position - 1)
        .ok_or_else(|| fail!(QueryRejected, gate_no_such_position, clause, position, columns = items.len()))
}

/// A column keeps its name, spelled as the query spells it.
pub(super) fn implicit_name(expr: &ast::Expr) -> Option<String> {
    match expr {
        ast::Expr::Identifier(name) => Some(name.value.clone()),
        ast::Expr::CompoundIdentifier(path) => path.last().map(|name| name.value.clone()),
        ast::Expr::Nested(inner) => implicit_name(inner),
        ast::Expr::CompoundFieldAccess { access_chain, .. } => match access_chain.last()? {
            AccessExpr::Dot(name) => implicit_name(name),
            AccessExpr::Subscript(_) => None,
        },
        _ => None,
    }
}
