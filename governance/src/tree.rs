//! A query after its names and types are resolved. It holds nothing that the gate does not know.

use crate::{Table, Type, Value};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Query {
    Select(Box<Select>),
    Set { operator: &'static str, branches: Vec<Query>, columns: Vec<(Option<String>, Type)> },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Select {
    pub(crate) distinct: bool,
    pub(crate) items: Vec<Item>,
    pub(crate) from: Option<Source>,
    /// WHERE to ORDER BY, in order, each with its keyword.
    pub(crate) clauses: Vec<(&'static str, Expr)>,
    pub(crate) limit: Option<i64>,
    pub(crate) offset: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub(crate) name: Option<String>,
    pub(crate) expr: Expr,
}

/// Tables and subqueries are numbered across the whole query, so a column never depends on a scope or an alias.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    Table { relation: usize, table: &'static Table },
    Derived { relation: usize, query: Query },
    Join { operator: &'static str, left: Box<Source>, right: Box<Source>, on: Option<Expr> },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Expr {
    pub(crate) ty: Type,
    pub(crate) kind: ExprKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExprKind {
    Literal(Value),
    /// `name` is the catalogue's, or one that Ponto gave to a subquery's column.
    Column {
        relation: usize,
        name: String,
    },
    /// An item of the SELECT list, mentioned in a later clause.
    Output(usize),
    Query(Box<Select>),
    Call(Call),
}

/// A function, an operator or a piece of syntax, as each engine spells it. `{0}` stands for the first argument.
/// The spellings are Ponto's own text: what a user wrote is only ever an argument.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Call {
    pub(crate) role: Role,
    pub(crate) bigquery: String,
    pub(crate) duckdb: String,
    pub(crate) args: Vec<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Plain,
    /// A scalar function that some values make fail.
    Fallible,
    /// A call whose value the gate has worked out, and added as its last argument.
    Constant,
    Aggregate,
    Window,
}

/// The name of a subquery's column.
pub(crate) fn column_name(index: usize) -> String {
    format!("c{}", index + 1)
}

/// `{0}, {1}, …`, or with another separator.
pub(crate) fn slots(indexes: std::ops::Range<usize>, separator: &str) -> String {
    indexes.map(|index| format!("{{{index}}}")).collect::<Vec<_>>().join(separator)
}

impl Expr {
    pub(crate) fn literal(ty: Type, value: Value) -> Self {
        Self { ty, kind: ExprKind::Literal(value) }
    }

    pub(crate) fn translated(
        ty: Type,
        bigquery: impl Into<String>,
        duckdb: impl Into<String>,
        args: Vec<Self>,
    ) -> Self {
        let call = Call { role: Role::Plain, bigquery: bigquery.into(), duckdb: duckdb.into(), args };
        Self { ty, kind: ExprKind::Call(call) }
    }

    /// Syntax that reads and behaves the same on both engines.
    pub(crate) fn shared(ty: Type, spelling: impl Into<String>, args: Vec<Self>) -> Self {
        let spelling = spelling.into();
        Self::translated(ty, spelling.clone(), spelling, args)
    }

    /// A keyword and a list with commas; or nothing at all, if the list is empty.
    pub(crate) fn list(keyword: &str, items: Vec<Self>) -> Self {
        let keyword = if items.is_empty() { "" } else { keyword };
        Self::shared(Type::Syntax, format!("{keyword}{}", slots(0..items.len(), ", ")), items)
    }

    pub(crate) fn in_role(mut self, role: Role) -> Self {
        if let ExprKind::Call(call) = &mut self.kind {
            call.role = role;
        }
        self
    }

    pub(crate) fn value(&self) -> Option<&Value> {
        if let ExprKind::Literal(value) = &self.kind { Some(value) } else { None }
    }

    /// Unlike a literal, it takes no other type and stands for no column's place.
    pub(crate) fn constant(&self) -> Option<&Value> {
        match &self.kind {
            ExprKind::Call(Call { role: Role::Constant, args, .. }) => args.last()?.value(),
            _ => self.value(),
        }
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Some(Value::Text(text)) = self.value() { Some(text) } else { None }
    }

    pub(crate) fn integer(&self) -> Option<i64> {
        if let Some(Value::Int(number)) = self.value() { Some(*number) } else { None }
    }

    /// Whether it holds a call in this role, outside its subqueries. `outputs` is the SELECT list that it may
    /// mention; an item that is not given may be one that fails.
    pub(crate) fn holds(&self, role: Role, outputs: &[Item]) -> bool {
        match &self.kind {
            ExprKind::Call(call) => call.role == role || call.args.iter().any(|arg| arg.holds(role, outputs)),
            ExprKind::Output(index) => {
                outputs.get(*index).map_or(role == Role::Fallible, |item| item.expr.holds(role, &[]))
            }
            ExprKind::Literal(_) | ExprKind::Column { .. } | ExprKind::Query(_) => false,
        }
    }

    /// Every column that it reads, in its subqueries too.
    pub(crate) fn columns(&self) -> Vec<&Self> {
        match &self.kind {
            ExprKind::Column { .. } => vec![self],
            ExprKind::Call(call) => call.args.iter().flat_map(Self::columns).collect(),
            ExprKind::Query(query) => query.expressions().into_iter().flat_map(Self::columns).collect(),
            ExprKind::Literal(_) | ExprKind::Output(_) => Vec::new(),
        }
    }
}

impl Query {
    pub(crate) fn columns(&self) -> Vec<(Option<String>, Type)> {
        match self {
            Self::Select(select) => select.items.iter().map(|item| (item.name.clone(), item.expr.ty.clone())).collect(),
            Self::Set { columns, .. } => columns.clone(),
        }
    }

    fn expressions(&self) -> Vec<&Expr> {
        match self {
            Self::Set { branches, .. } => branches.iter().flat_map(Self::expressions).collect(),
            Self::Select(select) => select.expressions(),
        }
    }
}

impl Select {
    fn expressions(&self) -> Vec<&Expr> {
        let items = self.items.iter().map(|item| &item.expr);
        let clauses = self.clauses.iter().map(|(_, clause)| clause);
        items.chain(clauses).chain(self.from.iter().flat_map(Source::expressions)).collect()
    }
}

impl Source {
    fn expressions(&self) -> Vec<&Expr> {
        match self {
            Self::Table { .. } => Vec::new(),
            Self::Derived { query, .. } => query.expressions(),
            Self::Join { left, right, on, .. } => {
                left.expressions().into_iter().chain(right.expressions()).chain(on).collect()
            }
        }
    }
}
