//! FROM: the whitelist, subqueries and joins.

use ponto_text::{Result, fail, quoted, text};
use sqlparser::ast::{self, JoinConstraint, JoinOperator, ObjectName, TableAlias, TableFactor, TableWithJoins};

use super::{
    Resolver,
    condition::{coalesce, compare, connect},
    forbid,
    scope::{Frame, Scope, alias, find, unknown_name},
    unsupported,
};
use crate::{
    DATASET, Table, Type, refusal,
    tree::{Expr, ExprKind, Item, Query, Role, Source, column_name},
};

type Sourced = (Source, Scope);

impl<'a> Resolver<'a> {
    pub(super) fn from(&mut self, list: &'a [TableWithJoins]) -> Result<Option<Sourced>> {
        let mut joined: Option<Sourced> = None;
        for TableWithJoins { relation, joins } in list {
            let after_comma = joined.is_some();
            let first = self.relation(relation)?;
            let mut left = match joined {
                Some(earlier) => self.join("CROSS JOIN", earlier, first, &JoinConstraint::None)?,
                None => first,
            };
            for join in joins {
                let (operator, constraint) = join_operator(join)?;
                if after_comma && ["RIGHT JOIN", "FULL JOIN"].contains(&operator) {
                    return Err(fail!(QueryRejected, gate_join_after_comma, operator));
                }
                let right = self.relation(&join.relation)?;
                left = self.join(operator, left, right, constraint)?;
            }
            joined = Some(left);
        }
        Ok(joined)
    }

    fn relation(&mut self, factor: &'a TableFactor) -> Result<Sourced> {
        let only_tables = text!(gate_read_only_tables, tables = self.gate.table_names());
        match factor {
            TableFactor::Table {
                name,
                alias,
                args: None,
                with_hints,
                version,
                with_ordinality: false,
                partitions,
                json_path: None,
                sample,
                index_directives,
                inheritance: None,
            } => {
                let table = self.table(name)?;
                forbid([
                    (version.is_some(), "FOR SYSTEM_TIME".into()),
                    (sample.is_some(), "TABLESAMPLE".into()),
                    (
                        !with_hints.is_empty() || !partitions.is_empty() || !index_directives.is_empty(),
                        text!(gate_clause_table_hint),
                    ),
                ])?;
                let columns = table.columns.iter().map(|c| (Some(c.name.to_owned()), c.name.to_owned(), c.ty.clone()));
                let (relation, scope) = self.range(table_alias(alias)?.or(Some(table.name.to_owned())), columns);
                Ok((Source::Table { relation, table }, scope))
            }
            TableFactor::Derived { lateral, subquery, alias, sample } => {
                forbid([(*lateral, "LATERAL".into()), (sample.is_some(), "TABLESAMPLE".into())])?;
                let query = self.query(subquery)?;
                Ok(self.derived(query, table_alias(alias)?))
            }
            TableFactor::NestedJoin { table_with_joins, alias: None } => {
                self.from(std::slice::from_ref(table_with_joins))?.ok_or_else(|| unsupported(factor, only_tables))
            }
            TableFactor::UNNEST { .. } => Err(refusal(text!(gate_unnest), only_tables)),
            TableFactor::Pivot { .. } => Err(fail!(QueryRejected, gate_pivot)),
            TableFactor::Unpivot { .. } => Err(fail!(QueryRejected, gate_unpivot)),
            _ => Err(unsupported(factor, only_tables)),
        }
    }

    /// The whitelist. Table names, unlike all others, depend on letter case.
    fn table(&mut self, name: &ObjectName) -> Result<&'static Table> {
        let gate = self.gate;
        let plain = |part: &ast::ObjectNamePart| {
            part.as_ident()
                .filter(|ident| matches!(ident.quote_style, None | Some('`')))
                .map(|ident| ident.value.clone())
        };
        let parts: Vec<String> = name.0.iter().map(plain).collect::<Option<_>>().unwrap_or_default();
        let in_project = match &parts[..] {
            [project, rest @ ..] if rest.len() == 2 && gate.project.as_ref() == Some(project) => rest,
            all => all,
        };
        let table = match in_project {
            [dataset, table] if dataset == DATASET || *dataset == gate.dataset => {
                gate.policy.tables().find(|allowed| allowed.name == table)
            }
            _ => None,
        };
        let table = table.ok_or_else(|| {
            let is_switched_off = |table: &&Table| gate.policy.tables().all(|allowed| allowed != *table);
            let hint = match gate.table_names() {
                names if let Some(table) = parts.last().and_then(|it| Table::named(it)).filter(is_switched_off) => {
                    text!(gate_table_switched_off, table = table.full_name(), is_only = names.is_empty(), names)
                }
                names if names.is_empty() => text!(gate_no_table_allowed),
                names => {
                    text!(gate_table_spelling, names)
                }
            };
            refusal(text!(gate_table_not_allowed, table = quoted(&name.to_string().replace('`', ""))), hint)
        })?;
        self.tables.push(table);
        let most = gate.policy.max_table_references;
        if self.tables.len() > most.get() as usize {
            return Err(fail!(QueryRejected, gate_too_many_tables, most = most.get()));
        }
        Ok(table)
    }

    pub(super) fn derived(&mut self, query: Query, alias: Option<String>) -> Sourced {
        let columns = query.columns().into_iter().enumerate().map(|(index, (name, ty))| (name, column_name(index), ty));
        let (relation, scope) = self.range(alias, columns);
        (Source::Derived { relation, query }, scope)
    }

    /// Numbers a new relation. Each column comes with its name in the query, its name in the rendering, and its type.
    fn range(
        &mut self,
        alias: Option<String>,
        columns: impl Iterator<Item = (Option<String>, String, Type)>,
    ) -> (usize, Scope) {
        self.relations += 1;
        let relation = self.relations;
        let item = |(known_as, name, ty)| Item {
            name: known_as,
            expr: Expr { ty, kind: ExprKind::Column { relation, name } },
        };
        let columns: Vec<Item> = columns.map(item).collect();
        (relation, Scope { columns: columns.clone(), ranges: vec![(alias, columns)] })
    }

    fn join(
        &mut self,
        operator: &'static str,
        left: Sourced,
        right: Sourced,
        constraint: &'a JoinConstraint,
    ) -> Result<Sourced> {
        let ((left, mut scope), (right, mut right_scope)) = (left, right);
        let mut aliases = right_scope.ranges.iter().filter_map(|(alias, _)| alias.as_deref());
        if let Some(twice) = aliases.find(|alias| scope.range(alias).is_some()) {
            return Err(fail!(QueryRejected, gate_table_alias_twice, alias = twice));
        }
        let using = match constraint {
            JoinConstraint::Using(names) => Some(using(operator, names, &mut scope.columns, &mut right_scope.columns)?),
            _ => None,
        };
        scope.columns.append(&mut right_scope.columns);
        scope.ranges.append(&mut right_scope.ranges);
        let on = match (constraint, operator == "CROSS JOIN") {
            (JoinConstraint::None, true) => None,
            (JoinConstraint::Using(_), false) => using,
            (JoinConstraint::On(condition), false) => {
                self.frames.push(Frame { scope: scope.clone(), ..Frame::default() });
                let condition = self.condition(condition, "ON")?;
                self.exclude(&[Role::Aggregate, Role::Window], &condition, "ON")?;
                self.frames.pop();
                Some(condition)
            }
            _ => {
                return Err(fail!(QueryRejected, gate_join_condition));
            }
        };
        Ok((Source::Join { operator, left: Box::new(left), right: Box::new(right), on }, scope))
    }
}

/// The condition that USING stands for. Each pair of columns becomes one, ahead of the left side's others.
fn using(operator: &str, names: &[ObjectName], left: &mut Vec<Item>, right: &mut Vec<Item>) -> Result<Expr> {
    let (mut merged, mut equalities) = (Vec::new(), Vec::new());
    for name in names {
        let name = name.to_string().replace('`', "");
        let take = |side: &mut Vec<Item>| match find(side, &name)? {
            Some(index) => Ok(side.remove(index).expr),
            None => Err(unknown_name(&name, side)),
        };
        let (from_left, from_right) = (take(left)?, take(right)?);
        equalities.push(compare("=", from_left.clone(), from_right.clone())?);
        let expr = match operator {
            "FULL JOIN" => coalesce(vec![from_left, from_right])?,
            "RIGHT JOIN" => from_right,
            _ => from_left,
        };
        merged.push(Item { name: Some(name), expr });
    }
    left.splice(0..0, merged);
    Ok(connect("AND", equalities))
}

fn join_operator(join: &ast::Join) -> Result<(&'static str, &JoinConstraint)> {
    let ast::Join { relation: _, global, join_operator } = join;
    match (join_operator, global) {
        (JoinOperator::Join(on) | JoinOperator::Inner(on), false) => Ok(("JOIN", on)),
        (JoinOperator::Left(on) | JoinOperator::LeftOuter(on), false) => Ok(("LEFT JOIN", on)),
        (JoinOperator::Right(on) | JoinOperator::RightOuter(on), false) => Ok(("RIGHT JOIN", on)),
        (JoinOperator::FullOuter(on), false) => Ok(("FULL JOIN", on)),
        (JoinOperator::CrossJoin(on), false) => Ok(("CROSS JOIN", on)),
        _ => Err(unsupported(join, text!(gate_use_known_join))),
    }
}

fn table_alias(written: &Option<TableAlias>) -> Result<Option<String>> {
    match written {
        None => Ok(None),
        Some(TableAlias { explicit: _, name, columns, at: None }) if columns.is_empty() => alias(name).map(Some),
        Some(other) => Err(unsupported(other, text!(gate_name_columns_inside))),
    }
}
