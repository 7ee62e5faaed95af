//! What a name means where it stands.

use ponto_text::{Error, Result, Text, fail, text};
use sqlparser::ast::{Ident, NamedWindowDefinition};

use super::{Resolver, unsupported};
use crate::{
    Type, nearest, refusal,
    tree::{Expr, ExprKind, Item, Role},
};

const RESERVED: &str = "ALL AND ANY ARRAY AS ASC ASSERT_ROWS_MODIFIED AT BETWEEN BY CASE CAST COLLATE CONTAINS CREATE CROSS \
    CUBE CURRENT DEFAULT DEFINE DESC DISTINCT ELSE END ENUM ESCAPE EXCEPT EXCLUDE EXISTS EXTRACT FALSE FETCH FOLLOWING FOR \
    FROM FULL GROUP GROUPING GROUPS HASH HAVING IF IGNORE IN INNER INTERSECT INTERVAL INTO IS JOIN LATERAL LEFT LIKE LIMIT \
    LOOKUP MERGE NATURAL NEW NO NOT NULL NULLS OF ON OR ORDER OUTER OVER PARTITION PRECEDING PROTO QUALIFY RANGE RECURSIVE \
    RESPECT RIGHT ROLLUP ROWS SELECT SET SOME STRUCT TABLESAMPLE THEN TO TREAT TRUE UNBOUNDED UNION UNNEST USING WHEN WHERE \
    WINDOW WITH WITHIN";

/// The names that a FROM clause brings.
#[derive(Clone, Default)]
pub(super) struct Scope {
    /// What `*` stands for.
    pub(super) columns: Vec<Item>,
    /// Each table and subquery, with its alias if it has one.
    pub(super) ranges: Vec<(Option<String>, Vec<Item>)>,
}

/// One SELECT, while it is being resolved.
#[derive(Default)]
pub(super) struct Frame<'a> {
    pub(super) scope: Scope,
    /// The SELECT list, in the clauses that see its aliases.
    pub(super) outputs: Vec<Item>,
    /// The WINDOW clause, with whether each window has been used.
    pub(super) windows: Vec<(&'a NamedWindowDefinition, bool)>,
}

pub(super) fn same_name(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}

pub(super) fn is_named(item: &Item, name: &str) -> bool {
    item.name.as_deref().is_some_and(|own| same_name(own, name))
}

/// A name that the query gives to a column, a table or a field.
pub(super) fn alias(name: &Ident) -> Result<String> {
    match name.quote_style {
        None if RESERVED.split(' ').any(|word| word.eq_ignore_ascii_case(&name.value)) => {
            Err(fail!(QueryRejected, gate_reserved_word, name = name.to_string()))
        }
        None | Some('`') => Ok(name.value.clone()),
        Some(_) => Err(unsupported(&format!("AS {name}"), text!(gate_quoted_alias))),
    }
}

/// The index of the one item with this name.
pub(super) fn find(items: &[Item], name: &str) -> Result<Option<usize>> {
    let mut indexes = (0..items.len()).filter(|index| is_named(&items[*index], name));
    let first = indexes.next();
    match first {
        Some(first) if indexes.any(|other| items[other].expr != items[first].expr) => {
            Err(fail!(QueryRejected, gate_ambiguous_name, name))
        }
        _ => Ok(first),
    }
}

pub(super) fn unknown_name(name: &str, known: &[Item]) -> Error {
    let mut names: Vec<&str> = known.iter().filter_map(|item| item.name.as_deref()).collect();
    let guess = nearest(name, names.iter().copied()).map(|near| text!(gate_did_you_mean, near));
    names.sort_unstable();
    names.dedup();
    let columns = if names.is_empty() { text!(gate_columns_none) } else { Text::join(", ", names) };
    let hint = Text::join(" ", guess.into_iter().chain([text!(gate_columns_here, columns)]));
    refusal(text!(gate_unknown_column, name), hint)
}

/// How a later clause mentions an item of the SELECT list.
pub(super) fn output(items: &[Item], index: usize) -> Expr {
    match &items[index].expr {
        column @ Expr { kind: ExprKind::Column { .. }, .. } => column.clone(),
        other => Expr { ty: other.ty.clone(), kind: ExprKind::Output(index) },
    }
}

impl Scope {
    pub(super) fn range(&self, name: &str) -> Option<&[Item]> {
        let is_it = |alias: &Option<String>| alias.as_deref().is_some_and(|alias| same_name(alias, name));
        self.ranges.iter().find(|(alias, _)| is_it(alias)).map(|(_, columns)| &columns[..])
    }

    /// The column as the query knows it, if it is one of this scope's and not of an outer query's.
    pub(super) fn own(&self, column: &Expr) -> Option<&Item> {
        self.ranges.iter().flat_map(|(_, columns)| columns).find(|item| item.expr == *column)
    }
}

impl Resolver<'_> {
    pub(super) fn outputs(&self) -> &[Item] {
        self.frames.last().map_or(&[], |frame| &frame.outputs)
    }

    pub(super) fn reads_own_column(&self, expr: &Expr) -> bool {
        let scope = self.frames.last().map(|frame| &frame.scope);
        scope.is_some_and(|scope| expr.columns().into_iter().any(|column| scope.own(column).is_some()))
    }

    /// A column, an alias or a struct's field: `mes`, `a.mes`, `pior.mes`.
    pub(super) fn path(&self, path: &[Ident]) -> Result<Expr> {
        let (start, fields) = self.path_start(path)?;
        fields.iter().try_fold(start, |parent, name| field(parent, &name.value))
    }

    fn path_start<'p>(&self, path: &'p [Ident]) -> Result<(Expr, &'p [Ident])> {
        let [first, rest @ ..] = path else { return Err(Error::internal("an empty name")) };
        let name = first.value.as_str();
        for (level, frame) in self.frames.iter().rev().enumerate() {
            let range = frame.scope.range(name);
            if let (Some(columns), [column, fields @ ..]) = (range, rest) {
                let index = find(columns, &column.value)?.ok_or_else(|| unknown_name(&column.value, columns))?;
                return Ok((columns[index].expr.clone(), fields));
            }
            if let Some(index) = find(&frame.outputs, name)? {
                let found = output(&frame.outputs, index);
                if level > 0 && matches!(found.kind, ExprKind::Output(_)) {
                    return Err(fail!(QueryRejected, gate_outer_alias, name));
                }
                return Ok((found, rest));
            }
            if range.is_some() {
                return Err(fail!(QueryRejected, gate_table_as_column, name));
            }
            if let Some(index) = find(&frame.scope.columns, name)? {
                return Ok((frame.scope.columns[index].expr.clone(), rest));
            }
        }
        if !rest.is_empty() {
            return Err(fail!(QueryRejected, gate_unknown_prefix, name));
        }
        let known = self.frames.iter().flat_map(|frame| frame.outputs.iter().chain(&frame.scope.columns));
        Err(unknown_name(name, &known.cloned().collect::<Vec<_>>()))
    }

    /// Refuses aggregates or window functions where they cannot stand.
    pub(super) fn exclude(&self, roles: &[Role], expr: &Expr, clause: impl Into<Text>) -> Result<()> {
        match roles.iter().find(|role| expr.holds(**role, self.outputs())) {
            None => Ok(()),
            Some(Role::Window) => Err(fail!(QueryRejected, gate_misplaced_window, clause = clause.into())),
            Some(_) => Err(fail!(QueryRejected, gate_misplaced_aggregate, clause = clause.into())),
        }
    }
}

pub(super) fn field(parent: Expr, name: &str) -> Result<Expr> {
    let fields = if let Type::Struct(fields) = &parent.ty { &fields[..] } else { &[] };
    let Some((index, field)) = fields.iter().enumerate().find(|(_, field)| same_name(&field.name, name)) else {
        return Err(fail!(QueryRejected, gate_no_such_field, ty = &parent.ty, name));
    };
    let (bigquery, duckdb) = (format!("({{0}}).`{}`", field.name), format!("struct_extract({{0}}, 'f{index}')"));
    Ok(Expr::translated(field.ty.clone(), bigquery, duckdb, vec![parent]))
}
