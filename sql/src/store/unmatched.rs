//! Punches that wait for their person.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use ponto_attendance::{Period, collection::TagKey};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Reader, Result};

/// A date on which a tag has punches that are nobody's.
#[derive(Clone, Copy)]
pub struct Waiting {
    pub tag: TagKey,
    pub date: NaiveDate,
    pub punches: u32,
    /// The id of the latest file that has them.
    pub file: u32,
}

/// The punches of one badge or name that matches nobody, or several people.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct UnmatchedBadge {
    pub cracha: String,
    pub batidas: u32,
    pub primeira: NaiveDate,
    pub ultima: NaiveDate,
}

impl Reader<'_> {
    pub fn waiting(&self, within: Option<&Period>) -> Result<Vec<Waiting>> {
        let (files, mut all) = (self.files()?, Vec::new());
        self.each_waiting(within, |tag, day| {
            let (date, punches) = (day.date, (day.row.len() + day.readings.len()) as u32);
            all.extend(day.last_file().map(|place| Waiting { tag, date, punches, file: files.at(place).id }));
        })?;
        Ok(all)
    }

    /// Most punches first.
    pub fn unmatched_badges(&self, waiting: &[Waiting]) -> Result<Vec<UnmatchedBadge>> {
        let tags = if waiting.is_empty() { Vec::new() } else { self.tags()? };
        let mut badges: BTreeMap<String, UnmatchedBadge> = BTreeMap::new();
        for of_tag in waiting.chunk_by(|a, b| a.tag == b.tag) {
            let (cracha, date) = (tags[of_tag[0].tag as usize].label(), of_tag[0].date);
            let badge = badges.entry(cracha.clone()).or_insert(UnmatchedBadge {
                cracha,
                batidas: 0,
                primeira: date,
                ultima: date,
            });
            for Waiting { date, punches, .. } in of_tag {
                (badge.batidas, badge.primeira, badge.ultima) =
                    (badge.batidas + punches, badge.primeira.min(*date), badge.ultima.max(*date));
            }
        }
        let mut badges: Vec<UnmatchedBadge> = badges.into_values().collect();
        badges.sort_by_key(|badge| std::cmp::Reverse(badge.batidas));
        Ok(badges)
    }
}
