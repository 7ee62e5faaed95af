//! The rows that go from SQLite to a warehouse.

use ponto_governance::Value;
use sha2::{Digest, Sha256};

/// All of `agregados_mensais`, in order of team and month, with the catalogue's columns.
#[derive(Clone, Debug, Default)]
pub struct Aggregates {
    pub rows: Vec<Vec<Value>>,
}

impl Aggregates {
    /// The same for the same rows, wherever they were read from.
    pub fn revision(&self) -> String {
        let mut digest = Sha256::new();
        for cell in self.rows.iter().flatten() {
            match cell {
                Value::Text(text) => digest.update(format!("{}:{text},", text.len())),
                Value::Int(number) => digest.update(format!("{number},")),
                _ => digest.update(","),
            }
        }
        hex::encode(&digest.finalize()[..16])
    }
}
