//! What a name means where it stands.

use ponto_error::{Error, Result};
use sqlparser::ast::{Ident, NamedWindowDefinition};

use super::{Resolver, composite::field, unsupported};
use crate::{
    nearest, refusal,
    tree::{Expr, Item, Kind, Role},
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
            Err(refusal(format!("{name} is a reserved word."), "Choose another alias, or put it in `backticks`."))
        }
        None | Some('`') => Ok(name.value.clone()),
        Some(_) => {
            Err(unsupported(&format!("AS {name}"), "Quotes make a string. Write an alias bare or in `backticks`."))
        }
    }
}

/// The place of the one item with this name.
pub(super) fn find(items: &[Item], name: &str) -> Result<Option<usize>> {
    let mut places = (0..items.len()).filter(|place| is_named(&items[*place], name));
    let first = places.next();
    match first {
        Some(first) if places.any(|other| items[other].expr != items[first].expr) => {
            Err(refusal(format!("The name {name} is ambiguous."), "Prefix it with its table's alias, or rename one."))
        }
        _ => Ok(first),
    }
}

pub(super) fn unknown_name(name: &str, known: &[Item]) -> Error {
    let mut names: Vec<&str> = known.iter().filter_map(|item| item.name.as_deref()).collect();
    let guess = nearest(name, names.iter().copied()).map(|near| format!("Did you mean {near}? ")).unwrap_or_default();
    names.sort_unstable();
    names.dedup();
    let hint = format!(
        "{guess}The columns here are: {}. An alias of the SELECT list is known only in GROUP BY, HAVING, QUALIFY and ORDER BY.",
        if names.is_empty() { "none".to_owned() } else { names.join(", ") }
    );
    refusal(format!("There is no column {name} here."), hint)
}

/// How a later clause mentions an item of the SELECT list.
pub(super) fn output(items: &[Item], place: usize) -> Expr {
    match &items[place].expr {
        column @ Expr { kind: Kind::Column { .. }, .. } => column.clone(),
        other => Expr { ty: other.ty.clone(), kind: Kind::Output(place) },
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
                let place = find(columns, &column.value)?.ok_or_else(|| unknown_name(&column.value, columns))?;
                return Ok((columns[place].expr.clone(), fields));
            }
            if let Some(place) = find(&frame.outputs, name)? {
                let found = output(&frame.outputs, place);
                if level > 0 && matches!(found.kind, Kind::Output(_)) {
                    let hint = "Move the outer SELECT into FROM, so that the alias becomes a column.";
                    return Err(refusal(format!("A subquery cannot use the outer alias {name}."), hint));
                }
                return Ok((found, rest));
            }
            if range.is_some() {
                return Err(refusal(format!("{name} is a table here, not a column."), format!("Write {name}.column.")));
            }
            if let Some(place) = find(&frame.scope.columns, name)? {
                return Ok((frame.scope.columns[place].expr.clone(), rest));
            }
        }
        if !rest.is_empty() {
            let hint = "Prefix a column only with an alias that FROM gives, or leave the prefix out.";
            return Err(refusal(format!("There is no table or alias {name} here."), hint));
        }
        let known = self.frames.iter().flat_map(|frame| frame.outputs.iter().chain(&frame.scope.columns));
        Err(unknown_name(name, &known.cloned().collect::<Vec<_>>()))
    }

    /// Refuses aggregates or window functions where they cannot stand.
    pub(super) fn exclude(&self, roles: &[Role], expr: &Expr, place: &str) -> Result<()> {
        match roles.iter().find(|role| expr.holds(**role, self.outputs())) {
            None => Ok(()),
            Some(Role::Window) => Err(refusal(
                format!("A window function is not allowed in {place}."),
                "Filter on it with QUALIFY, or compute it in a subquery.",
            )),
            Some(_) => Err(refusal(
                format!("An aggregate is not allowed in {place}."),
                match place {
                    "WHERE" | "ON" => {
                        "Filter groups with HAVING, or compare with a subquery: mes = (SELECT MAX(mes) FROM …)."
                    }
                    _ => {
                        "After SELECT, an alias hides a column of the same name: rename the alias. Or aggregate in a subquery."
                    }
                },
            )),
        }
    }
}
