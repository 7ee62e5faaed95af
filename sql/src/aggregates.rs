//! The rows that go from SQLite to a warehouse.

use ponto_governance::Value;
use sha2::{Digest, Sha256};

/// All of `agregados_mensais`, in order of team and month, with the catalogue's columns.
#[derive(Clone, Debug, Default)]
pub struct Aggregates {
    pub rows: Vec<Vec<Value>>,
}

impl Aggregates {
    /// In order, and each once.
    pub fn teams(&self) -> Vec<String> {
        let of_each_team = self.rows.chunk_by(|a, b| a.first() == b.first());
        let name = |rows: &[Vec<Value>]| match rows[0].first() {
            Some(Value::Text(team)) => Some(team.clone()),
            _ => None,
        };
        of_each_team.filter_map(name).collect()
    }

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
