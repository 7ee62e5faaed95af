//! One row of a file of punches, whatever its kind.

use std::borrow::Cow;

use chrono::{Days, NaiveDate};
use ponto_attendance::{
    Entry, Reading, Slot, Time,
    collection::{Tag, TagKind},
};
use ponto_text::{Result, Text, fail, text};

use super::{
    Dates, Fault,
    afd::{Afd, AfdLine, Landmark},
    cells, moments,
};
use crate::extract::{DateOrder, FileKind, Input, Row, WHO};

pub(super) struct Punch<'a> {
    /// What the file calls the person.
    pub(super) tag: Cow<'a, str>,
    pub(super) date: NaiveDate,
    pub(super) entry: Entry,
    /// Its checksum is of no known kind.
    pub(super) is_unchecked: bool,
}

pub(super) enum Line<'a> {
    Punch(Punch<'a>),
    /// With the day that it is about, if only its times are wrong.
    Bad(Fault, Option<Punch<'a>>),
    Landmark(Landmark),
}

enum Layout {
    /// The columns of the person, the date and each slot.
    Days(Option<usize>, Option<usize>, [Option<usize>; 4]),
    Afd(Afd),
    /// Those that name the person.
    Table(Vec<Option<usize>>),
}

pub(crate) struct PunchReader<'a> {
    pub(super) input: &'a Input,
    pub(crate) dates: Dates<'a>,
    pub(super) tag_kind: TagKind,
    has_a_zone: bool,
    layout: Layout,
}

impl<'a> PunchReader<'a> {
    pub(super) fn new(input: &'a Input, order: Option<DateOrder>, has_a_zone: bool) -> Result<Self> {
        let index = |column| input.header.index_of(column);
        let (layout, tag_kind) = match input.header.kind {
            FileKind::Batidas => (
                Layout::Days(index("colaborador_id"), index("data"), Slot::ALL.map(|slot| index(slot.name()))),
                TagKind::Id,
            ),
            FileKind::Afd => (Layout::Afd(Afd::survey(input)?), TagKind::Badge),
            _ => {
                let kind = if input.header.mapping.is_by_badge() { TagKind::Badge } else { TagKind::Names };
                (Layout::Table(WHO.into_iter().map(index).filter(Option::is_some).collect()), kind)
            }
        };
        Ok(Self { input, dates: Dates::new(input, order), tag_kind, has_a_zone, layout })
    }

    pub(super) fn clock(&self) -> Option<String> {
        if let Layout::Afd(afd) = &self.layout { afd.clock.clone() } else { None }
    }

    #[inline]
    pub(super) fn read<'r>(&self, row: Row<'r>) -> Line<'r> {
        let read = match &self.layout {
            Layout::Days(person, date, slots) => return self.day(row, row.cell_at(*person), row.cell_at(*date), slots),
            Layout::Afd(afd) => match afd.read(row) {
                AfdLine::Landmark(landmark) => return Line::Landmark(landmark),
                AfdLine::Punch(punch) => {
                    punch.map(|(who, date, it, is_unchecked)| (who.into(), date, it, is_unchecked)).map_err(Fault::from)
                }
            },
            Layout::Table(who) => {
                moments::reading(row, self.input, &self.dates).map(|(date, it)| (names(row, who), date, it, false))
            }
        };
        match read {
            Err(fault) => Line::Bad(fault, None),
            Ok((_, _, Reading { utc_offset: Some(0), .. }, _)) if !self.has_a_zone => Line::Bad(
                fail!(InvalidFile, file_needs_timezone, path = &self.input.path, line = row.line).into(),
                None,
            ),
            Ok((tag, ..)) if tag.is_empty() => Line::Bad(text!(row_names_nobody).into(), None),
            Ok((tag, date, reading, is_unchecked)) => {
                let (date, reading) = on_its_own_date(date, reading);
                Line::Punch(Punch { tag, date, entry: Entry::Reading(reading), is_unchecked })
            }
        }
    }

    #[inline]
    fn day<'r>(&self, row: Row<'r>, person: &'r str, date: &str, slots: &[Option<usize>; 4]) -> Line<'r> {
        let (tag, date) = match (cells::id(person), self.dates.read(row, "data", date)) {
            (_, Err(fault)) => return Line::Bad(fault, None),
            (_, Ok(None)) => return Line::Bad(cells::empty("data").into(), None),
            ("", _) => return Line::Bad(cells::empty("colaborador_id").into(), None),
            (id, Ok(Some(date))) => (id.into(), date),
        };
        match times(slots.map(|index| row.cell_at(index))) {
            Ok(times) => Line::Punch(Punch { tag, date, entry: Entry::Row(times), is_unchecked: false }),
            Err(reason) => {
                Line::Bad(reason.into(), Some(Punch { tag, date, entry: Entry::Unreadable, is_unchecked: false }))
            }
        }
    }

    /// Why a row was set aside. `whose` is asked of one that has nothing wrong with it.
    pub(crate) fn reason(&self, row: Row, whose: impl FnOnce(Tag, NaiveDate) -> Text) -> Text {
        match self.read(row) {
            Line::Punch(Punch { tag, date, .. }) => whose(Tag { kind: self.tag_kind, text: tag.into_owned() }, date),
            Line::Bad(fault, _) => fault.reason(self.input, row).unwrap_or_else(|error| error.message),
            Line::Landmark(_) => text!(row_afd_unknown_record),
        }
    }
}

/// A time earlier than the one before it is on the next day.
#[inline]
fn times(written: [&str; 4]) -> Result<[Option<Time>; 4], Text> {
    let mut times = [None; 4];
    let (mut first, mut last) = (None, Time(0));
    for ((time, cell), slot) in times.iter_mut().zip(written).zip(Slot::ALL) {
        let Some(on_the_clock) = cells::time(cell, slot.name())? else { continue };
        if on_the_clock == Time(0) && first.is_some() && last.on_the_clock() == Time(0) {
            return Err(text!(row_two_midnights));
        }
        last = on_the_clock.following(last);
        if last.0 - first.get_or_insert(last).0 > Time::DAY {
            return Err(text!(row_times_out_of_order, column = slot.name(), time = last));
        }
        *time = Some(last);
    }
    Ok(times)
}

/// The cells that name the person, with a tab between them.
fn names<'a>(row: Row<'a>, columns: &[Option<usize>]) -> Cow<'a, str> {
    let mut cells =
        columns.iter().map(|index| row.cell_at(*index)).filter(|cell| !cells::is_blank(cell)).map(cells::id);
    let first = cells.next().unwrap_or_default().into();
    cells.fold(first, |names, cell| format!("{names}\t{cell}").into())
}

/// 24:00 is the next date's midnight.
fn on_its_own_date(date: NaiveDate, reading: Reading) -> (NaiveDate, Reading) {
    match reading.time.0 {
        Time::DAY => (
            date + Days::new(1),
            Reading { time: Time(0), end: reading.end.map(|end| Time(end.0 - Time::DAY)), ..reading },
        ),
        _ => (date, reading),
    }
}
