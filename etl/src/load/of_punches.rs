//! A load's files of punches.

use chrono::NaiveDate;
use ponto_attendance::{
    Month,
    collection::{Coverage, DateSet, Shape, Staff, Tag, TagKey, TagSet},
};
use ponto_sql::{Decision, FileIntake, NewFile, StagedRow, Writer};
use ponto_text::{Result, Text, text};

use super::{Counts, Load, READ, ReadPunches, STORED, mended::Copy};
use crate::{
    naming::naming,
    transform::{FileScan, Scans},
};

pub(super) struct Staged<'a> {
    /// Each with its index among the inputs.
    files: Vec<(usize, FileScan<'a>)>,
    /// In order of tag.
    rows: Vec<(TagKey, Vec<StagedRow>)>,
    /// There are new tags, or dismissed ones.
    pub(super) moves_claims: bool,
}

impl<'a> Load<'a> {
    /// Stores what is known of each file, but not yet its punches.
    pub(super) fn stage_punches(
        &mut self,
        writer: &Writer,
        ReadPunches { indexes, scans }: ReadPunches<'a>,
    ) -> Result<Staged<'a>> {
        let Scans { tags, files } = scans;
        let (keys, mut moves_claims) =
            if tags.is_empty() { Default::default() } else { writer.add_tags(tags.iter().map(|it| &it.0))? };
        let mut rows: Vec<(TagKey, Vec<StagedRow>)> =
            keys.iter().copied().zip(tags.into_iter().map(|it| it.1)).collect();
        rows.sort_by_key(|(key, _)| *key);
        for ((&index, scan), number) in indexes.iter().zip(&files).zip(0..) {
            let (input, survey) = (&self.inputs.files[index], &scan.survey);
            let tags: TagSet = survey.tags.iter().map(|tag| keys[*tag as usize]).collect();
            let dates: DateSet = survey.dates.keys().map(|date| *date..=*date).collect();
            let Coverage { mut covered, strays, mut silent, usual_people } =
                Coverage::of(&survey.local_dates, survey.tags.len() as u32);
            survey.unfinished_date().into_iter().for_each(|date| covered.remove(&(date..=date)));
            let last_morning =
                survey.last_morning.iter().map(|(tag, reading)| (keys[*tag as usize], *reading)).collect();
            let shape = Shape { covered, usual_people, last_morning, ..scan.reader.stated_shape() };

            let copy = Copy { index: number, path: &input.path, tags: &tags, dates: &dates, rows: survey.rows };
            let mended =
                if self.known(input).is_none() { copy.mends(writer, &self.change.waiting, &rows)? } else { Vec::new() };
            let mut mended_tags: Vec<TagKey> = mended.iter().map(|decision| decision.tag).collect();
            let decisions: Vec<Decision> = mended.into_iter().map(Decision::Badge).collect();
            let new = NewFile { punches: Some((&shape, &tags, &dates)), decisions: &decisions, ..NewFile::default() };
            let mut file = self.begin_file(writer, input, survey.rows, new, &scan.reader.dates)?;
            file.remarks.extend(scan.notices.iter().cloned());
            if self.options.statement.covers.is_none() {
                file.remarks.extend(about_strays(scan, &shape, strays));
                silent.retain(|date| !self.options.rules.is_holiday_anywhere(*date));
                file.remarks
                    .extend(silent.first().map(|date| text!(file_silent_dates, count = silent.len(), date = *date)));
            }
            if !mended_tags.is_empty() {
                mended_tags.sort_unstable();
                mended_tags.dedup();
                let all = writer.tags()?;
                let labels = mended_tags.iter().map(|tag| all[*tag as usize].label()).collect();
                file.remarks.extend(naming(labels, |names| text!(file_mends_badges, names)));
                moves_claims = true;
            }
            self.read.insert(index, file);
        }
        Ok(Staged { files: indexes.into_iter().zip(files).collect(), rows, moves_claims })
    }

    /// Once the load has been recorded, and it is known whose each tag is.
    pub(super) fn put_punches(&mut self, writer: &Writer, Staged { files, rows, .. }: Staged) -> Result<()> {
        let (ids, on_progress) =
            (Vec::from_iter(files.iter().map(|(index, _)| self.read[index].id)), self.options.on_progress);
        let months = files.iter().flat_map(|(_, scan)| scan.survey.dates.keys()).map(|date| Month::of(*date)).collect();
        let intakes = writer.add_punches(&rows, (&ids, &months), |done| on_progress(READ + (STORED - READ) * done))?;
        rayon::spawn(|| drop(rows));
        let people = writer.people(self.options.rules)?;
        let staff = std::cell::LazyCell::new(|| Staff::new(&people));
        for ((index, scan), intake) in files.into_iter().zip(intakes) {
            let Some(file) = self.read.get_mut(&index) else { continue };
            let FileIntake { new, known, replacing_rows, replacing_intervals, waiting } = intake;
            let mut lines = [&scan.bad_lines[..], &waiting].concat();
            lines.sort_unstable();
            let (set_aside, not_punches) = (lines.len() as u32, scan.not_punches);
            let (loaded, unchanged) = if file.is_new { (new, known) } else { (0, new + known) };
            file.counts =
                Counts { read: new + known + set_aside + not_punches, loaded, unchanged, set_aside, not_punches };
            if file.is_new {
                let (rows, intervals) = (replacing_rows, replacing_intervals);
                file.remarks.extend(rows.first_line.map(|line| text!(file_superseding_rows, count = rows.count, line)));
                file.remarks.extend(
                    intervals.first_line.map(|line| text!(file_edited_intervals, count = intervals.count, line)),
                );
            }
            let whose = |tag: Tag, date: NaiveDate| match scan.stray_months.contains(&Month::of(date)) {
                true => text!(row_stray_date, date),
                false => staff.why_nobodys(&tag, date),
            };
            file.set_aside.collect(
                &lines,
                |row| scan.reader.reason(row, whose),
                |row| scan.reader.is_needed(row, &scan.bad_days),
            )?;
        }
        Ok(())
    }
}

/// The few exits of a last night are no slip.
fn about_strays(scan: &FileScan, shape: &Shape, mut strays: Vec<NaiveDate>) -> Option<Text> {
    let follows_the_rest = |date: &mut NaiveDate| date.pred_opt().is_some_and(|before| shape.covered.contains(before));
    strays.pop_if(|date| {
        !shape.last_morning.is_empty() && scan.survey.dates.keys().next_back() == Some(date) && follows_the_rest(date)
    });
    let (line, date) = strays.iter().filter_map(|date| Some((scan.survey.dates.get(date)?.first_line, *date))).min()?;
    Some(text!(file_stray_dates, count = strays.len(), date, line))
}
