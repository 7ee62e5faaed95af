//! Reads all of a load's files of punches at once, a block to a core, and shares their rows out by tag.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Mutex, PoisonError, mpsc},
};

use chrono::NaiveDate;
use ponto_attendance::{Entry, Month, Rules, Time, collection::Tag};
use ponto_sql::{StagedRow, Tally};
use ponto_text::{Error, Result, Text, text};

use super::{
    afd::check_order,
    lines::{Landmark, Line},
    punches::PunchReader,
    staging::Staging,
    strays::stray_months,
    survey::{Survey, survey},
};
use crate::extract::{Block, Blocks, DateOrder, FileKind, Input};

/// So long a day is more often a 12-hour clock's 6:00 for 18:00.
const OVERLONG: Time = Time::at(18, 0);

pub(crate) struct Scans<'a> {
    /// In order. Each tag's rows are in the store's order, and name their file by its index in `files`.
    pub(crate) tags: Vec<(Tag, Vec<StagedRow>)>,
    pub(crate) files: Vec<FileScan<'a>>,
}

pub(crate) struct FileScan<'a> {
    pub(crate) reader: PunchReader<'a>,
    /// The rows that are set aside whoever is on the staff.
    pub(crate) bad_lines: Vec<u32>,
    /// Those of them that are a card's, by tag and date.
    pub(crate) bad_days: BTreeSet<(String, NaiveDate)>,
    pub(crate) stray_months: Vec<Month>,
    pub(crate) not_punches: u32,
    pub(crate) notices: Vec<Text>,
    pub(crate) survey: Survey,
}

/// What one block has, besides its rows.
#[derive(Default)]
struct BlockScan {
    /// Its file's index, and its first line.
    place: (usize, u32),
    bad_lines: Vec<u32>,
    bad_days: Vec<(String, NaiveDate)>,
    rows_by_month: BTreeMap<Month, u32>,
    /// Each with its line, and how many of the block's punch lines came before it.
    landmarks: Vec<(u32, u32, Landmark)>,
    punch_lines: u32,
    unchecked: u32,
    overlong: Tally,
    days_off: Tally,
}

/// What one core has read.
#[derive(Default)]
struct Share {
    rows: Staging,
    blocks: Vec<BlockScan>,
    /// With its block's place.
    failure: Option<((usize, u32), Error)>,
}

impl Share {
    fn read(&mut self, file: usize, reader: &PunchReader, block: &Block) -> Result<()> {
        let mut scan = BlockScan { place: (file, block.first_line), ..BlockScan::default() };
        let mut run = (Month(0), 0);
        block.each_row(|row, malformed| {
            if malformed.is_some() {
                scan.bad_lines.push(row.line);
                return Ok(());
            }
            match reader.read(row) {
                Line::Landmark(landmark) => {
                    scan.landmarks.push((row.line, scan.punch_lines, landmark));
                    return Ok(());
                }
                Line::Bad(fault, day) => {
                    fault.reason(reader.input, row)?;
                    scan.bad_lines.push(row.line);
                    if let Some(day) = day {
                        *scan.rows_by_month.entry(Month::of(day.date)).or_default() += 1;
                        self.rows.add(reader.tag_kind, &day, file, row.line);
                        let is_a_card = reader.input.header.kind == FileKind::Marcacoes;
                        scan.bad_days.extend(is_a_card.then(|| (day.tag.into_owned(), day.date)));
                    }
                }
                Line::Punch(punch) => {
                    if Month::of(punch.date) != run.0 {
                        *scan.rows_by_month.entry(run.0).or_default() += run.1;
                        run = (Month::of(punch.date), 0);
                    }
                    run.1 += 1;
                    scan.unchecked += u32::from(punch.is_unchecked);
                    if is_overlong(&punch.entry) {
                        scan.overlong.add(row.line);
                    }
                    if matches!(punch.entry, Entry::DayOff) {
                        scan.days_off.add(row.line);
                    }
                    self.rows.add(reader.tag_kind, &punch, file, row.line);
                }
            }
            scan.punch_lines += 1;
            Ok(())
        })?;
        *scan.rows_by_month.entry(run.0).or_default() += run.1;
        self.rows.share_out();
        self.blocks.push(scan);
        Ok(())
    }
}

fn is_overlong(entry: &Entry) -> bool {
    let (Entry::Row(times) | Entry::Card(times)) = entry else { return false };
    let mut times = times.iter().flatten();
    times.next().zip(times.last()).is_some_and(|(first, last)| last.0 - first.0 > OVERLONG.0)
}

/// The blocks of all the files, in turn. A file is open only while it is being read.
struct Queue<'a> {
    inputs: &'a [&'a Input],
    open: Option<Blocks<'a>>,
    /// The file after the one that is open.
    next: usize,
}

impl<'a> Queue<'a> {
    fn take(&mut self) -> Option<(usize, Result<Block<'a>>)> {
        loop {
            if let Some(block) = self.open.as_mut().and_then(Iterator::next) {
                return Some((self.next - 1, block));
            }
            let blocks = self.inputs.get(self.next)?.blocks();
            self.next += 1;
            match blocks {
                Ok(blocks) => self.open = Some(blocks),
                Err(error) => return Some((self.next - 1, Err(error))),
            }
        }
    }
}

impl<'a> Scans<'a> {
    /// `on_progress` is told of each stretch of the files that is done, in bytes.
    pub(crate) fn of(
        inputs: &[&'a Input],
        order: Option<DateOrder>,
        rules: &Rules,
        on_progress: &dyn Fn(u64),
    ) -> Result<Self> {
        let readers = inputs.iter().map(|input| PunchReader::new(input, order, rules.has_a_zone()));
        let readers = readers.collect::<Result<Vec<_>>>()?;
        let mut shares: Vec<Share> = (0..rayon::current_num_threads()).map(|_| Share::default()).collect();
        let (queue, (done, progress)) = (Mutex::new(Queue { inputs, open: None, next: 0 }), mpsc::channel());
        let locked = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        rayon::in_place_scope(|scope| {
            for share in &mut shares {
                let (done, readers) = (done.clone(), &readers);
                scope.spawn(move |_| {
                    while let Some((file, block)) = { locked().take() } {
                        let (line, bytes) = block.as_ref().map_or((u32::MAX, 0), |it| (it.first_line, it.bytes()));
                        if let Err(error) = block.and_then(|block| share.read(file, &readers[file], &block)) {
                            share.failure = Some(((file, line), error));
                            *locked() = Queue { inputs: &[], open: None, next: 0 };
                        }
                        let _ = done.send(bytes);
                    }
                });
            }
            drop(done);
            progress.iter().for_each(on_progress);
        });
        if let Some((_, error)) = shares.iter_mut().filter_map(|share| share.failure.take()).min_by_key(|it| it.0) {
            return Err(error);
        }

        let mut blocks: Vec<BlockScan> =
            shares.iter_mut().flat_map(|share| std::mem::take(&mut share.blocks)).collect();
        blocks.sort_by_key(|block| block.place);
        let of_files = blocks.chunk_by(|a, b| a.place.0 == b.place.0);
        let mut files: Vec<FileScan> =
            readers.into_iter().zip(of_files).map(|(reader, blocks)| FileScan::of(reader, blocks)).collect();
        let (tags, surveys) =
            survey(by_tag(shares), &Vec::from_iter(files.iter().map(|it| &it.stray_months[..])), rules);
        for (file, mut survey) in files.iter_mut().zip(surveys) {
            file.bad_lines.append(&mut survey.stray_lines);
            file.bad_lines.sort_unstable();
            file.bad_lines.dedup();
            file.survey = survey;
        }
        Ok(Self { tags, files })
    }
}

/// Each tag, with the rows that each core read.
fn by_tag(shares: Vec<Share>) -> Vec<(Tag, Vec<Vec<StagedRow>>)> {
    let mut all: BTreeMap<Tag, Vec<Vec<StagedRow>>> = BTreeMap::new();
    for (tag, rows) in shares.into_iter().flat_map(|share| share.rows.into_tags()) {
        all.entry(tag).or_default().push(rows);
    }
    all.into_iter().collect()
}

impl<'a> FileScan<'a> {
    /// `blocks` are in order.
    fn of(reader: PunchReader<'a>, blocks: &[BlockScan]) -> Self {
        let (mut rows_by_month, mut landmarks, mut punch_lines) = (BTreeMap::new(), Vec::new(), 0);
        let (mut unchecked, mut overlong, mut days_off) = (0, Tally::default(), Tally::default());
        for block in blocks {
            for (month, rows) in block.rows_by_month.iter().filter(|(_, rows)| **rows > 0) {
                *rows_by_month.entry(*month).or_default() += rows;
            }
            landmarks.extend(block.landmarks.iter().map(|&(line, before, it)| (line, punch_lines + before, it)));
            (punch_lines, unchecked) = (punch_lines + block.punch_lines, unchecked + block.unchecked);
            overlong.merge(block.overlong);
            days_off.merge(block.days_off);
        }
        let (mut bad_lines, mut notices) = check_order(&landmarks);
        let not_punches = (landmarks.len() - bad_lines.len()) as u32;
        bad_lines.extend(blocks.iter().flat_map(|block| &block.bad_lines));
        notices.extend(overlong.first_line.map(|line| text!(file_overlong_days, count = overlong.count, line)));
        notices.extend(days_off.first_line.map(|line| text!(file_days_off, count = days_off.count, line)));
        notices.extend((unchecked > 0).then(|| text!(file_afd_unchecked, count = unchecked)));
        let stray_months = stray_months(&rows_by_month, reader.input.header.kind != FileKind::Batidas);
        let bad_days = blocks.iter().flat_map(|block| block.bad_days.iter().cloned()).collect();
        Self { reader, bad_lines, bad_days, stray_months, not_punches, notices, survey: Survey::default() }
    }
}
