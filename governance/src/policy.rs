//! The whitelist and the limits in force.

use std::num::{NonZeroU32, NonZeroU64};

use ponto_text::{Error, Result, Text, fail, of_serde, text};
use serde::Deserialize;

use crate::Table;

/// Deeper than this, a query could exhaust an engine's stack.
const HIGHEST_NESTING: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Employee,
    Manager,
    Hr,
}

/// Each field is explained in `policy.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Policy {
    tables: Vec<String>,
    pub(crate) analytics: Vec<Role>,
    pub max_sql_bytes: NonZeroU32,
    pub max_nesting: NonZeroU32,
    pub max_table_references: NonZeroU32,
    pub max_rows: NonZeroU32,
    pub max_result_bytes: NonZeroU32,
    pub timeout_seconds: NonZeroU32,
    pub max_bytes_billed: NonZeroU64,
}

impl Policy {
    /// The compiled-in policy, with the user's `[governance]` table laid over it.
    pub fn new(overrides: toml::Table) -> Result<Self> {
        let invalid = |fault: Text| fail!(InvalidConfig, gate_invalid_policy, fault);
        let mut settings: toml::Table = include_str!("../policy.toml").parse().map_err(Error::internal)?;
        settings.extend(overrides);
        let policy: Self = settings
            .try_into()
            .map_err(|cause: toml::de::Error| invalid(of_serde(&cause.to_string())).caused_by(cause))?;
        if let Some(unknown) = policy.tables.iter().find(|name| Table::named(name).is_none()) {
            return Err(invalid(text!(gate_policy_unknown_table, table = unknown)));
        }
        if policy.max_nesting.get() > HIGHEST_NESTING {
            return Err(invalid(text!(gate_policy_nesting, most = HIGHEST_NESTING)));
        }
        Ok(policy)
    }

    pub fn tables(&self) -> impl Iterator<Item = &'static Table> {
        Table::all().into_iter().filter(|table| self.tables.iter().any(|name| Table::named(name) == Some(table)))
    }
}
