//! One core's rows, shared out by tag.

use chrono::Datelike;
use foldhash::HashMap;
use ponto_attendance::{
    Month,
    collection::{Tag, TagKind},
};
use ponto_sql::{PackedEntry, StagedRow};

use super::lines::Punch;

/// A tag's bytes, or the number of a longer one; then its kind, and its length.
type Key = [u8; 16];
const LONGEST_IN_A_KEY: usize = 14;
const LONG: u8 = u8::MAX;

#[derive(Default)]
pub(super) struct Staging {
    rows: HashMap<u128, Vec<StagedRow>>,
    long_tags: HashMap<Box<str>, u32>,
    /// A clock's rows come in no order of person, so each goes to memory that no cache has. In a loop that does nothing else, the
    /// processor waits for many of those at once.
    pending: Vec<(u128, StagedRow)>,
}

impl Staging {
    #[inline]
    pub(super) fn add(&mut self, kind: TagKind, Punch { tag, date, entry, more, .. }: &Punch, file: usize, line: u32) {
        let mut key: Key = [0; 16];
        if tag.len() <= LONGEST_IN_A_KEY {
            key[..tag.len()].copy_from_slice(tag.as_bytes());
            key[15] = tag.len() as u8;
        } else {
            let next = self.long_tags.len() as u32;
            let number = self
                .long_tags
                .get(&**tag)
                .copied()
                .unwrap_or_else(|| *self.long_tags.entry((**tag).into()).or_insert(next));
            key[..4].copy_from_slice(&number.to_le_bytes());
            key[15] = LONG;
        }
        key[14] = kind as u8;
        let (month, file, key) = (Month::of(*date).0 as u16, file as u32, u128::from_le_bytes(key));
        let row = |entry| (key, StagedRow { line, file, month, entry: PackedEntry::new(date.day(), entry) });
        self.pending.push(row(entry));
        more.iter().for_each(|entry| self.pending.push(row(entry)));
    }

    /// After each block.
    pub(super) fn share_out(&mut self) {
        for run in self.pending.chunk_by(|a, b| a.0 == b.0) {
            let rows = self.rows.entry(run[0].0).or_insert_with(|| Vec::with_capacity(16));
            rows.extend(run.iter().map(|(_, row)| *row));
        }
        self.pending.clear();
    }

    pub(super) fn into_tags(self) -> impl Iterator<Item = (Tag, Vec<StagedRow>)> {
        let long_tags: HashMap<u32, Box<str>> =
            self.long_tags.into_iter().map(|(text, number)| (number, text)).collect();
        self.rows.into_iter().map(move |(key, rows)| {
            let (number, key) = (key as u32, key.to_le_bytes());
            let text = match key[15] {
                LONG => long_tags.get(&number).map(|text| text.to_string()).unwrap_or_default(),
                length => String::from_utf8_lossy(&key[..length.into()]).into_owned(),
            };
            (Tag { kind: TagKind::ALL[usize::from(key[14])], text }, rows)
        })
    }
}
