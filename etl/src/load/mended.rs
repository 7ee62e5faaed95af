//! A badge that was mistyped in a file, and is mended in a later copy of it. The first copy of its punches must not wait for whoever
//! gets that number.

use std::{collections::HashMap, path::Path};

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{
    Imported, Month, Time,
    collection::{BadgeDecision, DateSet, TagKey, TagSet},
};
use ponto_sql::{FileInForce, StagedRow, Waiting, Writer};
use ponto_text::Result;

/// A file of this load, before it is stored.
pub(super) struct Copy<'a> {
    /// As its rows name it.
    pub(super) index: u32,
    pub(super) path: &'a Path,
    pub(super) tags: &'a TagSet,
    pub(super) dates: &'a DateSet,
    pub(super) rows: u32,
}

impl Copy<'_> {
    /// Another clock may have other people at the very same times.
    fn could_be_of(&self, first: &FileInForce) -> bool {
        let has_its_dates =
            first.dates.periods().iter().all(|it| self.dates.contains(*it.start()) && self.dates.contains(*it.end()));
        let has_its_name = Path::new(&first.path).file_name() == self.path.file_name();
        has_its_dates && self.rows >= first.counts.kept && (has_its_name || self.tags.meets(&first.tags))
    }

    fn times(&self, rows: &[StagedRow], date: NaiveDate) -> Vec<Time> {
        let (wanted, mut day) = ((Month::of(date).0 as u16, self.index, date.day()), Imported::default());
        let place = |row: &StagedRow| (row.month, row.file, row.entry.day());
        for row in rows[rows.partition_point(|row| place(row) < wanted)..].iter().take_while(|row| place(row) == wanted)
        {
            day.take(1, row.entry.entry());
        }
        day.times()
    }

    /// Dismisses each waiting day that this file lacks under its tag, and has for one other tag that did not have it.
    pub(super) fn mends(
        &self,
        writer: &Writer,
        waiting: &[Waiting],
        staged: &[(TagKey, Vec<StagedRow>)],
    ) -> Result<Vec<BadgeDecision>> {
        let (files, mut is_first_copy, mut decisions) = (writer.files()?, HashMap::new(), Vec::new());
        let mut candidates: Vec<&Waiting> = waiting.iter().filter(|it| self.dates.contains(it.date)).collect();
        candidates.retain(|it| {
            *is_first_copy
                .entry(it.file)
                .or_insert_with(|| files.with_id(it.file).is_some_and(|it| self.could_be_of(it)))
        });
        let rows_of =
            |tag: TagKey| staged.binary_search_by_key(&tag, |it| it.0).map_or(&[][..], |index| &staged[index].1);
        candidates.retain(|it| self.times(rows_of(it.tag), it.date).is_empty());
        candidates.sort_by_key(|it| it.date);
        let stored = |tag, date| {
            Ok::<_, ponto_text::Error>(writer.imported(tag, date)?.map(|day| day.times()).unwrap_or_default())
        };
        for of_date in candidates.chunk_by(|a, b| a.date == b.date) {
            let date = of_date[0].date;
            let mut tags_at: HashMap<Time, Vec<TagKey>> = HashMap::new();
            for (tag, rows) in staged {
                self.times(rows, date).into_iter().for_each(|time| tags_at.entry(time).or_default().push(*tag));
            }
            for &&Waiting { tag, .. } in of_date {
                let (times, mut gainers) = (stored(tag, date)?, 0);
                let has_them = |others: Vec<Time>| times.iter().all(|time| others.contains(time));
                for other in times.first().and_then(|first| tags_at.get(first)).into_iter().flatten() {
                    gainers +=
                        usize::from(has_them(self.times(rows_of(*other), date)) && !has_them(stored(*other, date)?));
                }
                if gainers == 1 {
                    decisions.push(BadgeDecision { tag, dates: date..=date, person: None, yields: false });
                }
            }
        }
        Ok(decisions)
    }
}
