//! Both stores: SQLite, which is the truth, and the warehouses, which are made from it. Internal to Ponto.

mod aggregates;
mod store;
mod warehouse;

pub use aggregates::Aggregates;
pub use store::{
    AuditFilter, AuditRow, Chain, Entry, KnownFile, Passage, People, PersonMonths, QueryLog, Reader, RequestStep,
    Store, StoreError, StoredDocument, StoredPassage, StoredRules, Sums, Token, Unmatched, UnmatchedBadge, Writer,
    backup_folder,
};
pub use warehouse::{BigQuery, DuckDb, Key, Published, Rows, Target};
