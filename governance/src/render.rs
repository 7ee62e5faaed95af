//! Prints a resolved query for one engine.
//!
//! Tables and subquery columns get names of Ponto's own. So a user's text reaches DuckDB only in string literals, and
//! BigQuery only in those and in the names of the result's columns and of struct fields.

use std::fmt::Write;

use ponto_text::{Result, SerdeFault, fail, text};

use crate::{
    DATASET, Field, Gate, MAX_TEXT_BYTES, Type, Value,
    tree::{Expr, ExprKind, Item, Query, Select, Source, column_name},
};

/// BigQuery's own limit. A translation may repeat an argument, so a short query can grow past it.
const MAX_RENDERED_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Engine {
    BigQuery,
    DuckDb,
}

pub(crate) fn render(select: &Select, columns: &[Field], gate: &Gate, engine: Engine) -> Result<String> {
    // In BigQuery's later clauses a column's alias hides a table's, so the two must differ.
    let mut relation_prefix = "t".to_owned();
    let is_taken = |prefix: &str, name: &str| name.strip_prefix(prefix).is_some_and(|rest| rest.parse::<u32>().is_ok());
    while columns.iter().any(|column| is_taken(&relation_prefix, &column.name.to_lowercase())) {
        relation_prefix.push('_');
    }
    let mut printer = Printer { sql: String::new(), gate, engine, relation_prefix, result: columns };
    printer.select(select, true)?;
    Ok(printer.sql)
}

struct Printer<'a> {
    sql: String,
    gate: &'a Gate,
    engine: Engine,
    relation_prefix: String,
    result: &'a [Field],
}

/// The SELECT list that an expression may mention.
#[derive(Clone, Copy)]
struct Outputs<'a> {
    items: &'a [Item],
    is_result: bool,
}

impl Printer<'_> {
    fn put(&mut self, text: impl std::fmt::Display) {
        // Writing to a String cannot fail.
        let _ = write!(self.sql, "{text}");
    }

    fn query(&mut self, query: &Query) -> Result<()> {
        self.put("(");
        match query {
            Query::Select(select) => self.select(select, false)?,
            Query::Set { operator, branches, .. } => {
                for (index, branch) in branches.iter().enumerate() {
                    if index > 0 {
                        self.put(format_args!(" {operator} "));
                    }
                    self.query(branch)?;
                }
            }
        }
        self.put(")");
        Ok(())
    }

    fn select(&mut self, select: &Select, is_result: bool) -> Result<()> {
        let outputs = Outputs { items: &select.items, is_result };
        self.put(if select.distinct { "SELECT DISTINCT " } else { "SELECT " });
        for (index, item) in select.items.iter().enumerate() {
            self.put(if index > 0 { ", " } else { "" });
            if is_result && self.engine == Engine::DuckDb && !item.expr.ty.is_scalar() {
                // Strings are bounded where they are made; this bounds the arrays and structs that leave DuckDB.
                let guard = format!(
                    "CASE WHEN strlen(CAST({{0}} AS VARCHAR)) > {MAX_TEXT_BYTES} THEN error({{1}}) ELSE {{0}} END"
                );
                let fault = SerdeFault(text!(function_value_too_long, most = MAX_TEXT_BYTES)).to_string();
                self.fill(&guard, &[item.expr.clone(), Expr::literal(Type::Text, Value::Text(fault))], outputs)?;
            } else {
                self.expr(&item.expr, outputs)?;
            }
            self.put(" AS ");
            self.output_name(index, outputs);
        }
        if let Some(source) = &select.from {
            self.put(" FROM ");
            self.source(source, outputs)?;
        }
        for (keyword, clause) in &select.clauses {
            self.put(format_args!(" {keyword} "));
            self.expr(clause, outputs)?;
        }
        if let Some(limit) = select.limit {
            self.put(format_args!(" LIMIT {limit}"));
        }
        if select.offset > 0 {
            self.put(format_args!(" OFFSET {}", select.offset));
        }
        Ok(())
    }

    fn output_name(&mut self, index: usize, outputs: Outputs) {
        match self.result.get(index).filter(|_| outputs.is_result && self.engine == Engine::BigQuery) {
            Some(column) => self.put(format_args!("`{}`", column.name)),
            None => self.put(column_name(index)),
        }
    }

    fn source(&mut self, source: &Source, outputs: Outputs) -> Result<()> {
        let Gate { project, dataset, .. } = self.gate;
        let relation = match source {
            Source::Table { relation, table } => {
                match (self.engine, project) {
                    (Engine::BigQuery, Some(project)) => self.put(format_args!("`{project}.{dataset}.{}`", table.name)),
                    (Engine::BigQuery, None) => self.put(format_args!("`{dataset}.{}`", table.name)),
                    (Engine::DuckDb, _) if table.is_personal() => self.put(format_args!("temp.{}", table.name)),
                    (Engine::DuckDb, _) => self.put(format_args!("{DATASET}.{}", table.name)),
                }
                relation
            }
            Source::Derived { relation, query } => self.query(query).map(|()| relation)?,
            Source::Join { operator, left, right, on } => {
                let (open, close) = if matches!(**right, Source::Join { .. }) { ("(", ")") } else { ("", "") };
                self.source(left, outputs)?;
                self.put(format_args!(" {operator} {open}"));
                self.source(right, outputs)?;
                self.put(close);
                return on.iter().try_for_each(|on| self.fill(" ON {0}", std::slice::from_ref(on), outputs));
            }
        };
        self.put(format!(" AS {}{relation}", self.relation_prefix));
        Ok(())
    }

    fn expr(&mut self, expr: &Expr, outputs: Outputs) -> Result<()> {
        if self.sql.len() > MAX_RENDERED_BYTES {
            return Err(fail!(QueryRejected, gate_too_complex_to_translate));
        }
        match (&expr.kind, self.engine) {
            (ExprKind::Literal(value), Engine::BigQuery) => self.put(bigquery_literal(value, &expr.ty)),
            (ExprKind::Literal(value), Engine::DuckDb) => self.put(duckdb_literal(value, &expr.ty)),
            (ExprKind::Column { relation, name }, _) => self.put(format!("{}{relation}.{name}", self.relation_prefix)),
            // BigQuery knows a grouped expression only by its alias; DuckDB knows an alias only in some clauses.
            (ExprKind::Output(index), Engine::BigQuery) => self.output_name(*index, outputs),
            (ExprKind::Output(index), Engine::DuckDb) => self.expr(&outputs.items[*index].expr, outputs)?,
            (ExprKind::Query(select), _) => {
                self.put("(");
                self.select(select, false)?;
                self.put(")");
            }
            (ExprKind::Call(call), Engine::BigQuery) => self.fill(&call.bigquery, &call.args, outputs)?,
            (ExprKind::Call(call), Engine::DuckDb) => self.fill(&call.duckdb, &call.args, outputs)?,
        }
        Ok(())
    }

    fn fill(&mut self, spelling: &str, args: &[Expr], outputs: Outputs) -> Result<()> {
        // Text and argument numbers take turns.
        for (turn, piece) in spelling.split(['{', '}']).enumerate() {
            match piece.parse::<usize>().ok().filter(|_| turn % 2 == 1) {
                Some(index) => self.expr(&args[index], outputs)?,
                None => self.put(piece),
            }
        }
        Ok(())
    }
}

fn bigquery_literal(value: &Value, ty: &Type) -> String {
    match value {
        Value::Bool(truth) => truth.to_string().to_uppercase(),
        // The parentheses keep a minus from meeting another and starting a comment.
        Value::Int(number) if *number < 0 => format!("({number})"),
        Value::Int(number) => number.to_string(),
        Value::Float(number) if number.is_sign_negative() => format!("({number:?})"),
        Value::Float(number) => format!("{number:?}"),
        Value::Numeric(number) => format!("NUMERIC '{number}'"),
        Value::Date(date) => format!("DATE '{date}'"),
        Value::Text(keyword) if *ty == Type::Syntax => keyword.clone(),
        Value::Text(text) => {
            let escaped = text.chars().map(|c| match c {
                '\\' | '\'' => format!("\\{c}"),
                _ if c.is_control() => format!("\\u{:04x}", u32::from(c)),
                _ => c.to_string(),
            });
            format!("'{}'", escaped.collect::<String>())
        }
        Value::Null | Value::Array(_) | Value::Struct(_) => "NULL".to_owned(),
    }
}

/// Always with a type: left to itself, DuckDB reads 0.1 as a decimal and 100000 as 32 bits.
fn duckdb_literal(value: &Value, ty: &Type) -> String {
    let text = match value {
        Value::Bool(truth) => truth.to_string(),
        Value::Int(number) => format!("'{number}'"),
        Value::Float(number) => format!("'{number:?}'"),
        Value::Numeric(number) => format!("'{number}'"),
        Value::Date(date) => format!("'{date}'"),
        Value::Text(text) => format!("concat('{}')", text.replace('\'', "''").replace('\0', "', chr(0), '")),
        Value::Null | Value::Array(_) | Value::Struct(_) => "NULL".to_owned(),
    };
    format!("CAST({text} AS {})", ty.duckdb())
}
