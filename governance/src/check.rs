//! The only way to make a query that a warehouse accepts.

use std::{thread, time::Duration};

use ponto_text::{Error, Result, fail};

use crate::{
    Field, Gate, Table, Today,
    parse::parse,
    render::{Engine, render},
    resolve::resolve,
    tree::Select,
};

/// Parsing, resolving and dropping a tree all recurse, and the caller's stack may be small.
const STACK_BYTES: usize = 64 << 20;

/// One SELECT that passed the gate, with the limits to run it under.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckedQuery {
    bigquery: String,
    duckdb: String,
    columns: Vec<Field>,
    tables: Vec<&'static Table>,
    max_rows: usize,
    max_result_bytes: usize,
    time_limit: Duration,
    max_bytes_billed: u64,
}

impl Gate {
    pub fn check(&self, sql: &str, today: Today) -> Result<CheckedQuery> {
        thread::scope(|scope| {
            let checker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || self.stages(sql, today));
            checker.map_err(Error::internal)?.join().map_err(|_| Error::internal("the gate failed on this query"))?
        })
    }

    fn stages(&self, sql: &str, today: Today) -> Result<CheckedQuery> {
        let (mut select, tables) = resolve(&*parse(sql, &self.policy)?, self, today)?;
        // One row more than may be shown tells whether the answer was cut.
        let fetched = i64::from(self.policy.max_rows.get()) + 1;
        select.limit = Some(select.limit.map_or(fetched, |limit| limit.min(fetched)));
        let columns = result_columns(&select)?;
        Ok(CheckedQuery {
            bigquery: render(&select, &columns, self, Engine::BigQuery)?,
            duckdb: render(&select, &columns, self, Engine::DuckDb)?,
            columns,
            tables,
            max_rows: self.policy.max_rows.get() as usize,
            max_result_bytes: self.policy.max_result_bytes.get() as usize,
            time_limit: Duration::from_secs(self.policy.timeout_seconds.get().into()),
            max_bytes_billed: self.policy.max_bytes_billed.get(),
        })
    }
}

/// Names the columns as BigQuery does: `f0_` for the first with no name, and `a_1` for a second `a`.
fn result_columns(select: &Select) -> Result<Vec<Field>> {
    let mut columns: Vec<Field> = Vec::new();
    let mut unnamed = 0..;
    for item in &select.items {
        let wanted = item.name.clone().unwrap_or_else(|| format!("f{}_", unnamed.next().unwrap_or_default()));
        let is_free = |name: &String| columns.iter().all(|column| column.name.to_lowercase() != name.to_lowercase());
        let name = [wanted.clone()].into_iter().chain((1..).map(|copy| format!("{wanted}_{copy}"))).find(is_free);
        columns.push(Field { name: name.unwrap_or(wanted), ty: item.expr.ty.clone() });
    }
    match columns.iter().find(|column| column.name.contains(|c| "!\"$()*,./;?@[]^~".contains(c))) {
        Some(column) => Err(fail!(QueryRejected, gate_column_name, name = &column.name)),
        None => Ok(columns),
    }
}

impl CheckedQuery {
    pub fn bigquery_sql(&self) -> &str {
        &self.bigquery
    }

    /// It calls the functions of [`crate::Evaluator`], which the connection must have.
    pub fn duckdb_sql(&self) -> &str {
        &self.duckdb
    }

    pub fn columns(&self) -> &[Field] {
        &self.columns
    }

    /// Those that it reads, each once.
    pub fn tables(&self) -> &[&'static Table] {
        &self.tables
    }

    pub fn max_rows(&self) -> usize {
        self.max_rows
    }

    pub fn max_result_bytes(&self) -> usize {
        self.max_result_bytes
    }

    pub fn time_limit(&self) -> Duration {
        self.time_limit
    }

    pub fn max_bytes_billed(&self) -> u64 {
        self.max_bytes_billed
    }
}
