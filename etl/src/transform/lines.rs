//! What a line of a file of punches comes to.

use std::borrow::Cow;

use chrono::NaiveDate;
use ponto_attendance::{Entry, Reading};

use super::Fault;

pub(super) struct Punch<'a> {
    /// What the file calls the person.
    pub(super) tag: Cow<'a, str>,
    pub(super) date: NaiveDate,
    pub(super) entry: Entry,
    /// Of a line that says more than one entry can.
    pub(super) more: Vec<Entry>,
    /// Its checksum is of no known kind.
    pub(super) is_unchecked: bool,
}

pub(super) enum Line<'a> {
    Punch(Punch<'a>),
    /// With the day that it is about, if only its times are wrong.
    Bad(Fault, Option<Punch<'a>>),
    Landmark(Landmark),
}

/// A line that is no punch, as far as it matters in the order of the file.
#[derive(Clone, Copy)]
pub(super) enum Landmark {
    Header,
    /// With how many punches it counts.
    Trailer(Option<i32>),
    /// Past a trailer, it is a signature.
    Unknown,
    Other,
}

impl<'a> Punch<'a> {
    #[inline]
    pub(super) fn new(tag: impl Into<Cow<'a, str>>, date: NaiveDate, entry: Entry) -> Self {
        Self { tag: tag.into(), date, entry, more: Vec::new(), is_unchecked: false }
    }

    #[inline]
    pub(super) fn at(tag: impl Into<Cow<'a, str>>, (date, reading): (NaiveDate, Reading)) -> Self {
        Self::new(tag, date, Entry::Reading(reading))
    }
}

impl<'a, E: Into<Fault>> From<Result<Punch<'a>, E>> for Line<'a> {
    #[inline]
    fn from(read: Result<Punch<'a>, E>) -> Self {
        read.map_or_else(|fault| Self::Bad(fault.into(), None), Self::Punch)
    }
}
