//! One row of a file of punches, whatever its kind.

use std::{borrow::Cow, collections::BTreeSet};

use chrono::NaiveDate;
use ponto_attendance::{
    Entry, Reading, Slot,
    collection::{Shape, Tag, TagKind},
};
use ponto_text::{Result, Text, fail, text};

use super::{
    Dates,
    aej::{self, Aej},
    afd::Afd,
    afdt, cards, cells,
    lines::{Landmark, Line, Punch},
    moments,
};
use crate::{
    extract::{DateOrder, FileKind, Input, Row, heading_key},
    notation::is_blank,
};

enum Layout {
    /// The columns of the person, the date and each slot.
    Days(Vec<usize>, Option<usize>, [Option<usize>; 4]),
    Afd(Afd),
    Afdt,
    Aej(Aej),
    /// Those that name the person, and those of a card's punches.
    Table(Vec<usize>, Vec<usize>),
}

pub(crate) struct PunchReader<'a> {
    pub(super) input: &'a Input,
    pub(crate) dates: Dates<'a>,
    pub(super) tag_kind: TagKind,
    has_a_zone: bool,
    may_be_void: bool,
    layout: Layout,
}

impl<'a> PunchReader<'a> {
    pub(super) fn new(input: &'a Input, order: Option<DateOrder>, has_a_zone: bool) -> Result<Self> {
        let (header, index) = (&input.header, |column| input.header.index_of(column));
        let (layout, tag_kind) = match header.kind {
            FileKind::Batidas => {
                let (who, slots) =
                    (header.indexes_of(&["colaborador_id", "nome"]), Slot::ALL.map(|it| index(it.name())));
                // Another system's number is checked against the name beside it.
                let is_checked = who.len() > 1 && heading_key(header.heading("colaborador_id")) != "colaboradorid";
                (Layout::Days(who, index("data"), slots), if is_checked { TagKind::Names } else { TagKind::Id })
            }
            FileKind::Afd => (Layout::Afd(Afd::survey(input)?), TagKind::Badge),
            FileKind::Afdt => (Layout::Afdt, TagKind::Badge),
            FileKind::Aej => (Layout::Aej(Aej::survey(input)?), TagKind::Names),
            _ => {
                let kind = index("id").map(|_| TagKind::IdFirst).or(index("badge").map(|_| TagKind::Badge));
                let layout =
                    Layout::Table(header.indexes_of(&["id", "person", "badge"]), header.indexes_of(&["punches"]));
                (layout, kind.unwrap_or(TagKind::Names))
            }
        };
        Ok(Self {
            input,
            dates: Dates::new(input, order),
            tag_kind,
            has_a_zone,
            may_be_void: index("outcome").or(index("direction")).is_some(),
            layout,
        })
    }

    /// What the file says of itself, beside its punches.
    pub(crate) fn stated_shape(&self) -> Shape {
        let Layout::Afd(afd) = &self.layout else { return Shape::default() };
        Shape { clock: afd.clock(), recorder: afd.recorder, ..Shape::default() }
    }

    #[inline]
    pub(super) fn read<'r>(&'r self, row: Row<'r>) -> Line<'r> {
        let line = match &self.layout {
            Layout::Days(who, date, slots) => {
                let tag = match self.tag_kind {
                    TagKind::Id => cells::id(row.cell_at(who.first().copied())).into(),
                    _ => names(row, who),
                };
                let times = slots.map(|index| row.cell_at(index));
                return self.day(row, tag, ("data", row.cell_at(*date)), |day| {
                    Ok(Punch { entry: cards::by_slot(times)?, ..day })
                });
            }
            Layout::Table(..) if self.may_be_void && moments::is_void(row) => Line::Landmark(Landmark::Other),
            Layout::Afd(afd) => afd.read(row),
            Layout::Afdt => afdt::read(row),
            Layout::Aej(aej) => aej.read(row),
            Layout::Table(who, card) if card.is_empty() => {
                moments::punch(names(row, who), row, self.input, &self.dates).into()
            }
            Layout::Table(who, card) => self.day(row, names(row, who), ("date", row.cell("date")), |day| {
                let cell =
                    |index: &usize| (row.cell_at(Some(*index)), self.input.header.table.headings[*index].as_str());
                let mut more = cards::card(&Vec::from_iter(card.iter().map(cell)))?;
                Ok(Punch { entry: more.remove(0), more, ..day })
            }),
        };
        match &line {
            Line::Punch(Punch { entry: Entry::Reading(Reading { utc_offset: Some(0), .. }), .. })
                if !self.has_a_zone =>
            {
                Line::Bad(
                    fail!(InvalidFile, file_needs_timezone, path = &self.input.path, line = row.line).into(),
                    None,
                )
            }
            Line::Punch(punch) if punch.tag.is_empty() => Line::Bad(text!(row_names_nobody).into(), None),
            _ => line,
        }
    }

    /// A row for a whole day. `with_times` is given the day as unreadable.
    #[inline]
    fn day<'r>(
        &self,
        row: Row,
        tag: Cow<'r, str>,
        (column, cell): (&str, &str),
        with_times: impl FnOnce(Punch<'r>) -> Result<Punch<'r>, Text>,
    ) -> Line<'r> {
        let date = match self.dates.read(row, column, cell) {
            Err(fault) => {
                // Whoever may have worked on it must not be taken for absent.
                let likely =
                    self.dates.despite_its_weekday(row, column, cell).ok().flatten().filter(|_| !tag.is_empty());
                return Line::Bad(fault, likely.map(|date| Punch::new(tag, date, Entry::Unreadable)));
            }
            Ok(None) => return Line::Bad(cells::empty(column).into(), None),
            Ok(_) if tag.is_empty() && self.tag_kind == TagKind::Id => {
                return Line::Bad(cells::empty("colaborador_id").into(), None);
            }
            Ok(_) if tag.is_empty() => return Line::Bad(text!(row_names_nobody).into(), None),
            Ok(Some(date)) => date,
        };
        match with_times(Punch::new(tag.clone(), date, Entry::Unreadable)) {
            Ok(punch) => Line::Punch(punch),
            Err(reason) => Line::Bad(reason.into(), Some(Punch::new(tag, date, Entry::Unreadable))),
        }
    }

    /// Whether a file of mended rows would lack something without this good one: an AEJ's people, or the rest of a card's day, which the
    /// mended row replaces. `bad_days` are the file's.
    pub(crate) fn is_needed(&self, row: Row, bad_days: &BTreeSet<(String, NaiveDate)>) -> bool {
        match &self.layout {
            Layout::Aej(_) => aej::names_a_person(row),
            Layout::Table(..) if !bad_days.is_empty() => {
                matches!(self.read(row), Line::Punch(it) if bad_days.contains(&(it.tag.to_string(), it.date)))
            }
            _ => false,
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

/// The cells that name the person, with a tab between them.
fn names<'a>(row: Row<'a>, columns: &[usize]) -> Cow<'a, str> {
    let cells = columns.iter().map(|index| row.cell_at(Some(*index))).filter(|cell| !is_blank(cell));
    let mut cells = cells.flat_map(number_and_name).filter(|part| !part.is_empty()).map(cells::id);
    let first = cells.next().unwrap_or_default().into();
    cells.fold(first, |names, cell| format!("{names}\t{cell}").into())
}

/// Reports put both in one cell: `12 - Ana Lima`, `12(Ana Lima)`.
fn number_and_name(cell: &str) -> [&str; 2] {
    let (number, rest) = cell.split_at(cell.bytes().take_while(u8::is_ascii_digit).count());
    let name = rest.strip_prefix(" - ").or(rest.trim_start().strip_prefix('(').and_then(|it| it.strip_suffix(')')));
    name.filter(|_| !number.is_empty()).map_or([cell, ""], |name| [number, name])
}
