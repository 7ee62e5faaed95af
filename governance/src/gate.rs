//! What a query is checked against.

use chrono::{DateTime, NaiveDate, Utc};

use crate::{Policy, Table};

pub struct Gate {
    pub policy: Policy,
    /// The only project that may prefix a table's name.
    pub project: Option<String>,
    /// Where BigQuery keeps the tables.
    pub dataset: String,
}

/// What CURRENT_DATE is. The gate puts the date itself in the query, so that both engines agree on it.
#[derive(Clone, Copy, Debug)]
pub enum Today {
    Fixed(NaiveDate),
    At(DateTime<Utc>),
}

impl Gate {
    pub(crate) fn table_names(&self) -> String {
        self.policy.tables().map(Table::full_name).collect::<Vec<_>>().join(", ")
    }
}
