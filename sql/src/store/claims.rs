//! Tags, and whose each one is.

use std::{collections::HashMap, sync::Arc};

use ponto_attendance::{
    Person, PersonKey,
    collection::{BadgeDecision, Claim, Holders, Staff, Tag, TagKey, TagKind},
};
use rusqlite::params;

use super::{Reader, Result, Writer, cached, damaged, files::Decision, shared::Shared};

static HOLDERS: Shared<Holders> = Shared::new("claims_edition");

impl Reader<'_> {
    /// A tag's key is its index.
    pub fn tags(&self) -> Result<Vec<Tag>> {
        self.rows("SELECT kind, text FROM tags ORDER BY key", [], |row| {
            Ok(Tag { kind: *TagKind::ALL.get(row.get::<_, u8>(0)? as usize).ok_or_else(damaged)?, text: row.get(1)? })
        })
    }

    pub fn holders(&self) -> Result<&Arc<Holders>> {
        let claim = |row: &rusqlite::Row| {
            Ok(Claim {
                tag: row.get(0)?,
                minutes: row.get(1)?..row.get(2)?,
                person: row.get::<_, Option<_>>(3)?.map(PersonKey),
            })
        };
        let read = || self.rows("SELECT * FROM claims ORDER BY tag, since", [], claim).map(Holders::new);
        cached(&self.holders, || HOLDERS.get(self, |_| true, read))
    }
}

impl Writer<'_> {
    /// The key of each, with those that are new added; and whether there were any.
    pub fn add_tags<'t>(&self, wanted: impl Iterator<Item = &'t Tag>) -> Result<(Vec<TagKey>, bool)> {
        let known: HashMap<Tag, TagKey> = self.tags()?.into_iter().zip(0..).collect();
        let (mut insert, mut next) =
            (self.connection.prepare_cached("INSERT INTO tags VALUES (?, ?, ?)")?, known.len() as TagKey);
        let key = |tag: &Tag| {
            if let Some(key) = known.get(tag) {
                return Ok(*key);
            }
            insert.execute(params![next, tag.kind as u8, tag.text])?;
            next += 1;
            Ok(next - 1)
        };
        let keys = wanted.map(key).collect::<Result<_>>()?;
        Ok((keys, next as usize > known.len()))
    }

    /// Works out again whose each tag is, after a change to the staff, the rules, the tags or HR's decisions.
    pub fn find_holders(&mut self, people: &[Person]) -> Result<()> {
        let (staff, held, files) = (Staff::new(people), self.holders()?, self.files()?);
        let mut decisions: HashMap<TagKey, Vec<&BadgeDecision>> = HashMap::new();
        for decision in files.in_force.iter().flat_map(|file| &file.decisions) {
            if let Decision::Badge(decision) = decision {
                decisions.entry(decision.tag).or_default().push(decision);
            }
        }
        let (mut insert, mut is_changed) =
            (self.connection.prepare_cached("INSERT INTO claims VALUES (?, ?, ?, ?)")?, false);
        for (tag, key) in self.tags()?.iter().zip(0..) {
            let claims = staff.claims(key, tag, decisions.get(&key).map_or(&[], Vec::as_slice));
            if claims == held.of_tag(key) {
                continue;
            }
            if !held.of_tag(key).is_empty() {
                self.execute("DELETE FROM claims WHERE tag = ?", [key])?;
            }
            for Claim { person, minutes, .. } in claims {
                insert.execute(params![key, minutes.start, minutes.end, person.map(|key| key.0)])?;
            }
            is_changed = true;
        }
        drop(insert);
        if is_changed { HOLDERS.outdate(self) } else { Ok(()) }
    }
}
