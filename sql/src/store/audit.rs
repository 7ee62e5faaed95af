//! The audit trail: append-only, and chained by hashes.

use chrono::{DateTime, SecondsFormat, TimeDelta, Utc};
use ponto_text::{Text, text};
use rusqlite::{Row, params};
use sha2::{Digest, Sha256};

use super::{Reader, Result, Writer};

/// What happened, as the audit trail stores it.
#[derive(Clone, Debug)]
pub struct AuditRow {
    pub kind: String,
    /// A person's id; nothing for the local operator.
    pub actor: Option<String>,
    pub via: String,
    /// The id of the person whom it is about.
    pub subject: Option<String>,
    pub confirmation: Option<String>,
    /// JSON.
    pub detail: String,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub number: i64,
    /// RFC 3339 in UTC, to the microsecond, so that it sorts as text.
    pub at: String,
    pub event: AuditRow,
    pub hash: String,
}

pub struct AuditFilter<'a> {
    pub during: std::ops::Range<DateTime<Utc>>,
    pub kind: Option<&'a str>,
    /// As the actor or as the subject.
    pub person: Option<&'a str>,
}

/// What following a chain from its start found.
#[derive(Default)]
pub struct Chain {
    /// How many entries hold, before any fault.
    pub entries: i64,
    /// The hash of the last of them.
    pub head: Option<String>,
    pub fault: Option<Text>,
}

fn timestamp(moment: DateTime<Utc>) -> String {
    moment.to_rfc3339_opts(SecondsFormat::Micros, true)
}

fn hash(previous: Option<&str>, number: i64, at: &str, event: &AuditRow) -> String {
    let AuditRow { kind, actor, via, subject, confirmation, detail } = event;
    let fields = (previous, number, at, kind, actor, via, subject, confirmation, detail);
    hex::encode(Sha256::digest(serde_json::to_vec(&fields).unwrap_or_default()))
}

fn entry(row: &Row) -> rusqlite::Result<Entry> {
    let event = AuditRow {
        kind: row.get(2)?,
        actor: row.get(3)?,
        via: row.get(4)?,
        subject: row.get(5)?,
        confirmation: row.get(6)?,
        detail: row.get(7)?,
    };
    Ok(Entry { number: row.get(0)?, at: row.get(1)?, event, hash: row.get(8)? })
}

impl Reader<'_> {
    /// The newest `most` entries that pass the filter and `keep`.
    pub fn audit_entries(
        &self,
        filter: &AuditFilter,
        most: usize,
        keep: impl Fn(&AuditRow) -> bool,
    ) -> Result<Vec<Entry>> {
        let mut select = self.connection.prepare_cached(include_str!("../../queries/audit_entries.sql"))?;
        let entries = select.query_map(
            params![timestamp(filter.during.start), timestamp(filter.during.end), filter.kind, filter.person],
            entry,
        )?;
        Ok(entries
            .filter(|entry| entry.as_ref().map_or(true, |entry| keep(&entry.event)))
            .take(most)
            .collect::<Result<_, _>>()?)
    }

    /// `on_hash` is given the hash of each entry that holds.
    pub fn follow_audit_chain(&self, mut on_hash: impl FnMut(&str)) -> Result<Chain> {
        let mut chain = Chain::default();
        let missing = |chain: &Chain| text!(store_entry_missing, number = chain.entries + 1);
        for entry in self.connection.prepare("SELECT * FROM audit ORDER BY number")?.query_map([], entry)? {
            let Entry { number, at, event, hash: stored } = entry?;
            if number != chain.entries + 1 {
                return Ok(Chain { fault: Some(missing(&chain)), ..chain });
            }
            if stored != hash(chain.head.as_deref(), number, &at, &event) {
                return Ok(Chain { fault: Some(text!(store_entry_edited, number)), ..chain });
            }
            on_hash(&stored);
            chain = Chain { entries: number, head: Some(stored), fault: None };
        }
        Ok(Chain { fault: (self.last_audit_number()? != chain.entries).then(|| missing(&chain)), ..chain })
    }

    pub fn last_audit_number(&self) -> Result<i64> {
        self.value("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'audit'", [])
    }

    /// Only inside a transaction that holds the write lock.
    pub(super) fn append_to_audit(&self, events: &[AuditRow]) -> Result<()> {
        let mut previous: Option<String> =
            self.value("SELECT (SELECT hash FROM audit ORDER BY number DESC LIMIT 1)", [])?;
        let mut insert = self.connection.prepare_cached("INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
        let mut last_moment = DateTime::UNIX_EPOCH;
        for (event, number) in events.iter().zip(self.last_audit_number()? + 1..) {
            // The trail is paged by time, so no two may share a microsecond.
            last_moment = Utc::now().max(last_moment + TimeDelta::microseconds(1));
            let (AuditRow { kind, actor, via, subject, confirmation, detail }, at) = (event, timestamp(last_moment));
            let own = previous.insert(hash(previous.as_deref(), number, &at, event));
            insert.execute(params![number, at, kind, actor, via, subject, confirmation, detail, *own])?;
        }
        Ok(())
    }
}

impl Writer<'_> {
    pub fn audit(&self, events: &[AuditRow]) -> Result<()> {
        self.append_to_audit(events)
    }
}
