//! What the files hold for each tag and month, whoever's it is.

use std::{collections::BTreeSet, ops::Range, sync::Arc};

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{
    Entry, Imported, Month, Period,
    collection::{Claim, TagKey, TagSet},
};

use super::{
    Reader, Result,
    error::Damage,
    files::Files,
    packing::{each_entry, month_key, unpack_parts},
};

/// Some tags' rows for one month, still packed.
pub(super) struct MonthOfPunches {
    pub(super) month: Month,
    pub(super) dates: Period,
    bytes: Vec<u8>,
    /// In order of tag.
    rows: Vec<(TagKey, Range<usize>)>,
}

impl MonthOfPunches {
    pub(super) fn packed(&self, tag: TagKey) -> Option<&[u8]> {
        let index = self.rows.binary_search_by_key(&tag, |(tag, _)| *tag).ok()?;
        Some(&self.bytes[self.rows[index].1.clone()])
    }

    /// Adds to `days` what the files in force have for a tag on these dates, and `is_wanted`.
    pub(super) fn unpack(
        &self,
        tag: TagKey,
        files: &Files,
        dates: &Period,
        is_wanted: impl Fn(NaiveDate, &Entry) -> bool,
        days: &mut Vec<Imported>,
    ) -> Result<(), Damage> {
        let (Some(packed), key) = (self.packed(tag), month_key(self.month, tag)) else { return Ok(()) };
        let (first, last) = self.dates.clone().into_inner();
        let within = (first.max(*dates.start()).day(), last.min(*dates.end()).day());
        let unpacked = unpack_parts(key, packed, |part| {
            let Some(place) = part.files.iter().filter_map(|id| files.place_of(*id)).max() else { return Some(()) };
            each_entry(&part.entries, within, |day, entry| {
                let date = first.with_day(day)?;
                if is_wanted(date, &entry) {
                    Imported::on(days, date).take(place, entry);
                }
                Some(())
            })
        });
        unpacked.ok_or(Damage { table: "punches", key })
    }
}

impl Reader<'_> {
    /// Gives `take` a table's row for each of these people or tags that has one. They are in order, and `select` ends with WHERE.
    pub(super) fn rows_by_key(
        &self,
        select: &str,
        month: Month,
        whose: &[u32],
        mut take: impl FnMut(u32, &rusqlite::Row) -> Result<()>,
    ) -> Result<()> {
        /// Passing over so many rows costs less than seeking the next.
        const NEAR: u32 = 8;
        let mut statement = self.connection.prepare_cached(select)?;
        for run in whose.chunk_by(|a, b| b - a <= NEAR) {
            let mut rows = statement.query([month_key(month, run[0]), month_key(month, run[run.len() - 1])])?;
            while let Some(row) = rows.next()? {
                take(row.get::<_, i64>(0)? as u32, row)?;
            }
        }
        Ok(())
    }

    /// `tags` are in order.
    pub(super) fn month_of_punches(&self, month: Month, tags: &[TagKey]) -> Result<MonthOfPunches> {
        let (mut bytes, mut rows) = (Vec::new(), Vec::new());
        self.rows_by_key("SELECT key, parts FROM punches WHERE key BETWEEN ? AND ?", month, tags, |tag, row| {
            let start = bytes.len();
            bytes.extend_from_slice(row.get_ref(1)?.as_blob().map_err(rusqlite::Error::from)?);
            rows.push((tag, start..bytes.len()));
            Ok(())
        })?;
        Ok(MonthOfPunches { month, dates: month.period(1), bytes, rows })
    }

    /// With the month before and the month after, as a shift may cross from one into the next.
    pub(super) fn punches_around(&self, month: Month, tags: &[TagKey]) -> Result<[Arc<MonthOfPunches>; 3]> {
        let of = |step| self.month_of_punches(Month(month.0 + step), tags).map(Arc::new);
        Ok([of(-1)?, of(0)?, of(1)?])
    }

    /// What the files in force have for a tag on a date.
    pub fn imported(&self, tag: TagKey, date: NaiveDate) -> Result<Option<Imported>> {
        let mut days = Vec::new();
        self.month_of_punches(Month::of(date), &[tag])?.unpack(
            tag,
            self.files()?,
            &(date..=date),
            |_, _| true,
            &mut days,
        )?;
        Ok(days.pop())
    }

    /// Gives `take` each date on which a tag has punches that are nobody's, and were not dismissed: by month, tag and date.
    pub(super) fn each_waiting(&self, within: Option<&Period>, mut take: impl FnMut(TagKey, Imported)) -> Result<()> {
        let (files, holders) = (self.files()?, self.holders()?);
        let spans = files.in_force.iter().filter_map(|file| file.dates.span());
        let Some(all) = spans.reduce(|a, b| *a.start().min(b.start())..=*a.end().max(b.end())) else { return Ok(()) };
        let within = within.map_or(all.clone(), |it| *all.start().max(it.start())..=*all.end().min(it.end()));
        let count = files.in_force.iter().map(|file| file.tags.0.len() as TagKey * 8).max().unwrap_or(0);
        let claims: Vec<&[Claim]> = (0..count).map(|tag| holders.of_tag(tag)).collect();
        let is_settled = |tag: TagKey, dates: &Period| claims[tag as usize].iter().any(|claim| claim.takes_all(dates));
        let open: TagSet = (0..count).filter(|tag| !is_settled(*tag, &within)).collect();

        let mut wanted = BTreeSet::new();
        for file in &files.in_force {
            let Some((first, last)) = file.dates.span().map(Period::into_inner) else { continue };
            let tags = TagSet(file.tags.0.iter().zip(&open.0).map(|(own, open)| own & open).collect());
            for month in Month::of(first).through(Month::of(last)) {
                let (start, end) = month.period(1).into_inner();
                let dates = start.max(first).max(*within.start())..=end.min(last).min(*within.end());
                if !dates.is_empty() && file.dates.meets(&dates) {
                    wanted.extend(tags.iter().filter(|tag| !is_settled(*tag, &dates)).map(|tag| (month, tag)));
                }
            }
        }
        for same_month in Vec::from_iter(wanted).chunk_by(|a, b| a.0 == b.0) {
            let tags: Vec<TagKey> = same_month.iter().map(|(_, tag)| *tag).collect();
            let (rows, mut days) = (self.month_of_punches(same_month[0].0, &tags)?, Vec::new());
            for tag in tags {
                let waits = |date, entry: &Entry| !claims[tag as usize].iter().any(|claim| claim.takes(date, entry));
                rows.unpack(tag, files, &within, waits, &mut days)?;
                days.drain(..).for_each(|day| take(tag, day));
            }
        }
        Ok(())
    }
}
