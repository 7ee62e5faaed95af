//! Load: records the files as one load, and has the store bring all else level with them.

mod change;
mod mended;
mod of_punches;
mod of_records;
mod records;
mod remarks;
mod report;
mod roster_limits;
mod staff_rows;

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
    sync::Arc,
};

pub use change::{Amendment, Conflict, Effects, Held, amend, undo};
use chrono::NaiveDate;
use ponto_attendance::{Period, Rules, collection::Statement};
use ponto_sql::{Account, FileInForce, Files, NewFile, RowCounts, Signature, Writer};
use ponto_text::{Result, Text, Voice, fail, text};
pub use report::{Counts, DateRange, FileReport, Report};
pub use roster_limits::{RosterBreach, Rostered, breaches};

use self::change::Change;
use crate::{
    extract::{DateOrder, Input, Inputs},
    set_aside::SetAside,
    transform::{Dates, Scans},
};

/// How far a load is, as a part of the whole, once its punches have been read and once they have been stored.
const READ: f64 = 0.35;
const STORED: f64 = 0.55;

pub struct Options<'a> {
    pub rules: &'a Arc<Rules>,
    pub today: NaiveDate,
    pub date_order: Option<DateOrder>,
    pub signature: &'a Signature,
    /// Of its files of punches.
    pub statement: &'a Statement,
    pub account: Account,
    /// With none, as in a dry run, bad rows are only counted.
    pub set_aside_folder: Option<&'a Path>,
    /// How many of each file's the report has.
    pub bad_rows_listed: usize,
    /// Only for the reasons in the files of rows that are set aside.
    pub voice: &'a Voice,
    /// Told what part is done.
    pub on_progress: &'a dyn Fn(f64),
}

/// A load's files of punches, read but not stored. Reading needs no store, so no other write waits for it.
pub struct ReadPunches<'a> {
    /// For each of the scanned files, its index among the inputs.
    indexes: Vec<usize>,
    scans: Scans<'a>,
}

impl Inputs {
    /// The indexes of the files of punches, or of the others, that must be read. One that was loaded before is read again only if
    /// it had bad rows: what one of them lacked may be here by now.
    fn unread(&self, known: &Files, has_punches: bool) -> Vec<usize> {
        let mut contents = HashSet::new();
        let is_unread =
            |input: &Input| known.with_content(&input.text.sha256).is_none_or(|file| file.counts.set_aside > 0);
        let wanted = self
            .files
            .iter()
            .enumerate()
            .filter(|(_, it)| it.header.kind.has_punches() == has_punches && is_unread(it));
        wanted.filter(|(_, input)| contents.insert(&input.text.sha256)).map(|(index, _)| index).collect()
    }

    /// `known` are the files that the store had a moment ago.
    pub fn read_punches(
        &self,
        known: &Files,
        rules: &Rules,
        order: Option<DateOrder>,
        on_progress: &dyn Fn(f64),
    ) -> Result<ReadPunches<'_>> {
        let indexes = self.unread(known, true);
        let inputs: Vec<&Input> = indexes.iter().map(|index| &self.files[*index]).collect();
        let (total, done) = (inputs.iter().map(|input| input.text.bytes).sum::<u64>().max(1), std::cell::Cell::new(0));
        let scans = Scans::of(&inputs, order, rules, &|bytes| {
            done.update(|done| total.min(done + bytes));
            on_progress(READ * done.get() as f64 / total as f64);
        })?;
        Ok(ReadPunches { indexes, scans })
    }
}

/// A load that is under way.
struct Load<'a> {
    inputs: &'a Inputs,
    options: &'a Options<'a>,
    change: Change,
    /// By input, for each that has been read.
    read: BTreeMap<usize, ReadFile<'a>>,
}

struct ReadFile<'a> {
    id: u32,
    /// Its content is new, or has given more rows than before.
    is_new: bool,
    counts: Counts,
    kept: u32,
    set_aside: SetAside<'a>,
    remarks: Vec<Text>,
}

impl<'a> Load<'a> {
    /// As the store had it before this load.
    fn known(&self, input: &Input) -> Option<&FileInForce> {
        self.change.before.collection.files.with_content(&input.text.sha256)
    }

    /// Stores a file that has been read, unless the store has as much of it.
    fn begin_file(
        &self,
        writer: &Writer,
        input: &'a Input,
        kept: u32,
        new: NewFile,
        dates: &Dates,
    ) -> Result<ReadFile<'a>> {
        let known = self.known(input).filter(|known| known.counts.kept >= kept);
        let new = NewFile {
            sha256: Some(&input.text.sha256),
            kind: input.header.kind.name(),
            layout: input.layout(dates.shown_order()),
            ..new
        };
        Ok(ReadFile {
            id: known.map_or_else(|| writer.add_file(new), |known| Ok(known.id))?,
            is_new: known.is_none(),
            counts: Counts::default(),
            kept: known.map_or(kept, |known| known.counts.kept),
            set_aside: SetAside::new(
                input,
                self.options.set_aside_folder,
                self.options.voice,
                self.options.bad_rows_listed,
            ),
            remarks: dates.remark().into_iter().collect(),
        })
    }

    /// The id of an input's file: of the same content, if it was not read itself.
    fn file_of(&self, input: &Input) -> Option<u32> {
        let is_alike = |(index, _): &(&usize, &ReadFile)| self.inputs.files[**index].text.sha256 == input.text.sha256;
        self.read.iter().find(is_alike).map(|(_, read)| read.id).or(self.known(input).map(|known| known.id))
    }

    /// Files that were all loaded before make no load, unless something new is said of them. Gives its id, if it made one.
    fn record(&self, writer: &mut Writer) -> Result<Option<i64>> {
        let Statement { source, covers } = self.options.statement;
        let is_said = |it: &FileInForce| {
            source.as_ref().is_none_or(|source| it.statement.source.as_ref() == Some(source))
                && covers.as_ref().is_none_or(|covers| it.statement.covers.as_ref() == Some(covers))
        };
        let mut of_punches = self.inputs.files.iter().filter(|input| input.header.kind.has_punches());
        if self.read.values().all(|read| !read.is_new) && of_punches.all(|input| self.known(input).is_some_and(is_said))
        {
            return Ok(None);
        }
        let load = writer.add_load(self.options.signature, self.options.statement)?;
        for input in &self.inputs.files {
            writer.add_to_load(load, self.file_of(input).unwrap_or_default(), &input.path.display().to_string())?;
        }
        Ok(Some(load))
    }

    /// Adds each file to the report, and keeps its counts.
    fn report(&mut self, writer: &mut Writer, report: &mut Report) -> Result<()> {
        let (mut loaded_before, mut stored_counts) = (0, BTreeMap::new());
        let files = Arc::clone(writer.files()?);
        for (index, input) in self.inputs.files.iter().enumerate() {
            let (known, mut read) = (self.known(input).map(|known| known.counts), self.read.remove(&index));
            let file = files.with_content(&input.text.sha256);
            let counts = match &read {
                Some(read) => known.map_or(read.counts, |known| read_again(read.counts, known, input)),
                None => {
                    let stored =
                        file.and_then(|file| stored_counts.get(&file.id)).copied().or(known).unwrap_or_default();
                    let RowCounts { rows, set_aside, not_punches, .. } = stored;
                    Counts { read: rows, loaded: 0, unchanged: rows - set_aside - not_punches, set_aside, not_punches }
                }
            };
            loaded_before += u32::from((known.is_some() || read.is_none()) && counts.loaded == 0);
            let placement = file.and_then(|file| file.placement.as_ref());
            if let Some(read) = &mut read {
                let Counts { read: rows, set_aside, not_punches, .. } = counts;
                stored_counts.insert(read.id, RowCounts { rows, set_aside, not_punches, kept: read.kept });
                read.remarks
                    .extend(placement.filter(|it| it.is_partial).map(|it| text!(file_is_partial, source = &it.source)));
                report.notices.extend(read.remarks.drain(..).map(|remark| input.notice(remark)));
            }
            report.carga_id = report.carga_id.max(file.map(|file| file.load));
            report.add(FileReport {
                path: input.path.display().to_string(),
                kind: input.header.kind,
                sha256: input.text.sha256.clone(),
                encoding: (!input.is_sheet).then(|| input.text.encoding.name()),
                counts,
                fonte: placement.map(|it| it.source.clone()),
                cobre: placement.map(|it| DateRange::all_of(&it.covered)).unwrap_or_default(),
                set_aside_file: read.as_mut().map(|read| read.set_aside.finish()).transpose()?.flatten(),
                set_aside_rows: None,
                first_set_aside: read.map(|read| read.set_aside.first).unwrap_or_default(),
            });
        }
        report.notices.extend((loaded_before > 0).then(|| text!(file_loaded_before, count = loaded_before)));
        Ok(stored_counts.into_iter().try_for_each(|(file, counts)| writer.set_counts(file, counts))?)
    }

    /// With the staff's own bad rows, which are the likely cause.
    fn lack_of_people(&self, input: &Input) -> ponto_text::Error {
        let rows = self.read.iter().flat_map(|(index, read)| read.set_aside.first.iter().map(move |row| (index, row)));
        let rows = rows.map(|(index, row)| {
            text!(file_bad_row, path = &self.inputs.files[*index].path, line = row.line, reason = &row.reason)
        });
        fail!(InvalidFile, file_needs_people, path = &input.path)
            .reworded(|message| Text::lines([message, Text::lines(rows)]))
    }
}

/// Of a file that was loaded before, only rows that were then set aside can load. A clock's were counted when their person came.
fn read_again(now: Counts, then: RowCounts, input: &Input) -> Counts {
    let is_from_a_clock = !crate::FileKind::OWN.contains(&input.header.kind);
    let good = now.loaded + now.unchanged;
    let loaded = if is_from_a_clock { now.loaded } else { good }.min(then.set_aside.saturating_sub(now.set_aside));
    Counts { loaded, unchanged: good - loaded, ..now }
}

/// Dates that have not come cannot have been collected. `last_data` is past today only where the clock's date is not the real one.
pub fn check_is_past(dates: &Period, today: NaiveDate, last_data: Option<NaiveDate>) -> Result<()> {
    match *dates.end() > today && last_data <= Some(today) {
        true => Err(fail!(InvalidArgument, source_dates_to_come, date = *dates.end(), today)),
        false => Ok(()),
    }
}

/// On an error, the caller's transaction must not be kept.
pub fn load<'a>(
    writer: &mut Writer,
    inputs: &'a Inputs,
    punches: ReadPunches<'a>,
    options: &'a Options,
) -> Result<Report> {
    let mut load = Load { inputs, options, change: Change::begin(writer, options.rules)?, read: BTreeMap::new() };
    let known = Arc::clone(&load.change.before.collection.files);
    let first_with_punches = inputs.files.iter().find(|input| input.header.kind.has_punches());
    if first_with_punches.is_none() && *options.statement != Statement::default() {
        return Err(fail!(InvalidArgument, terminal_statement_needs_punches));
    }
    // A file may have been undone since.
    let punches = match inputs.unread(&known, true).iter().all(|index| punches.indexes.contains(index)) {
        true => punches,
        false => inputs.read_punches(&known, options.rules, options.date_order, options.on_progress)?,
    };

    let last_date = punches.scans.files.iter().filter_map(|file| file.survey.dates.keys().next_back().copied()).max();
    options.statement.covers.iter().try_for_each(|dates| check_is_past(dates, options.today, last_date))?;

    let records = load.read_records(writer, &inputs.unread(&known, false))?;
    let has_people = records.as_ref().map_or(!load.change.before.people.is_empty(), |it| it.has_people());
    if let Some(input) = first_with_punches.filter(|_| !has_people) {
        return Err(load.lack_of_people(input));
    }
    let staged = load.stage_punches(writer, punches)?;
    let id = load.record(writer)?;
    if let Some(records) = &records {
        load.put_records(writer, records)?;
    }
    if records.is_some() || staged.moves_claims {
        writer.find_holders(&writer.people(options.rules)?)?;
    }
    load.put_punches(writer, staged)?;

    let measuring = |done| (options.on_progress)(STORED + (1.0 - STORED) * done);
    let effects = load.change.finish(writer, options.account, measuring)?;
    let mut report = Report { notices: inputs.notices.clone(), is_new: id.is_some(), effects, ..Report::default() };
    load.report(writer, &mut report)?;
    if let Some(records) = records.filter(|records| !records.rostered.is_empty()) {
        report.roster_breaches = roster_limits::breaches(&writer.people(options.rules)?, &records.rostered);
    }
    report.carga_id = id.or(report.carga_id);
    Ok(report)
}
