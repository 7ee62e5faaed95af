//! The tokens that sign people in. Only their hashes are here.

use chrono::{DateTime, Utc};
use rusqlite::{Row, params};

use super::{Reader, Result, Writer};

pub struct Token {
    pub id: i64,
    /// A person's id.
    pub person: String,
    pub issued: DateTime<Utc>,
    pub revoked: Option<DateTime<Utc>>,
}

fn token(row: &Row) -> rusqlite::Result<Token> {
    Ok(Token {
        id: row.get("id")?,
        person: row.get("person")?,
        issued: row.get("issued")?,
        revoked: row.get("revoked")?,
    })
}

impl Reader<'_> {
    pub fn tokens(&self) -> Result<Vec<Token>> {
        self.rows("SELECT * FROM tokens ORDER BY id", [], token)
    }

    pub fn valid_token(&self, sha256: &str) -> Result<Option<Token>> {
        Ok(self.rows("SELECT * FROM tokens WHERE sha256 = ? AND revoked IS NULL", [sha256], token)?.pop())
    }
}

impl Writer<'_> {
    pub fn add_token(&self, sha256: &str, person: &str, now: DateTime<Utc>) -> Result<i64> {
        self.value(
            "INSERT INTO tokens (sha256, person, issued) VALUES (?, ?, ?) RETURNING id",
            params![sha256, person, now],
        )
    }

    /// Nothing, if there is no such token or it was revoked before.
    pub fn revoke_token(&self, id: i64, now: DateTime<Utc>) -> Result<Option<Token>> {
        let sql = "UPDATE tokens SET revoked = ? WHERE id = ? AND revoked IS NULL RETURNING *";
        Ok(self.rows(sql, params![now, id], token)?.pop())
    }
}
