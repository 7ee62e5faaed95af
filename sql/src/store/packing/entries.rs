//! A tag's month of punches: a part for each file, and one for all the files that say just the same.
//!
//! A part is the number of its files, their ids, and its entries in order of day. An entry starts with a byte that is its form times
//! 32, plus the day of the month. Numbers in it are big-endian, and times count from that day's midnight.
//!
//! | Form | Then |
//! |---|---|
//! | 0, a row that could not be read | Nothing |
//! | 1, a row in whole minutes | Each slot's minute in 2 bytes, or -1 |
//! | 2, any other row | Each slot's second in 3 bytes, or -1 |
//! | 3, part of a card's row | Two pairs of seconds, each in 3 bytes or -1. With -2 first, it is a day off. |
//! | 4 to 7, a reading | Its second times 4, plus 1 for in, 2 for out or 3 for pre-assigned, in 3 bytes. If the form is odd, the offset from UTC in minutes, in 2. From form 6, an interval's end in 3. |

use std::borrow::Cow;

use ponto_attendance::{Direction, Entry, Reading, Time};
use smallvec::SmallVec;

use super::{
    punches::{from_three_bytes, three_bytes},
    put_bytes, put_number, sealed, take_bytes, take_number, unsealed,
};

/// By form.
const LENGTHS: [usize; 8] = [1, 9, 13, 13, 4, 6, 7, 9];
const DAY_OFF: i32 = -2;
const DIRECTIONS: [Option<Direction>; 4] =
    [None, Some(Direction::In), Some(Direction::Out), Some(Direction::Preassigned)];

/// An entry and its day of the month, in the room of the longest.
#[derive(Clone, Copy)]
pub struct PackedEntry([u8; 13]);

impl PackedEntry {
    #[inline]
    pub fn new(day: u32, entry: &Entry) -> Self {
        let mut bytes = [0; 13];
        let form = match entry {
            Entry::Unreadable => 0,
            Entry::Row(times) if times.iter().flatten().all(|time| time.0 % 60 == 0) => {
                let minutes = times.map(|time| time.map_or(-1, |time| (time.0 / 60) as i16).to_be_bytes());
                bytes[1..9].copy_from_slice(minutes.as_flattened());
                1
            }
            Entry::Row(times) | Entry::Card(times) => {
                bytes[1..].copy_from_slice(times.map(|time| three_bytes(time.map_or(-1, |it| it.0))).as_flattened());
                2 + u8::from(matches!(entry, Entry::Card(_)))
            }
            Entry::DayOff => {
                bytes[1..4].copy_from_slice(&three_bytes(DAY_OFF));
                3
            }
            Entry::Reading(Reading { time, end, utc_offset, direction, .. }) => {
                bytes[1..4].copy_from_slice(&three_bytes(time.0 * 4 + direction.map_or(0, |it| it as i32 + 1)));
                bytes[4..6].copy_from_slice(&utc_offset.unwrap_or(0).to_be_bytes());
                if let Some(end) = end {
                    let at = if utc_offset.is_some() { 6 } else { 4 };
                    bytes[at..at + 3].copy_from_slice(&three_bytes(end.0));
                }
                4 + u8::from(utc_offset.is_some()) + 2 * u8::from(end.is_some())
            }
        };
        bytes[0] = form << 5 | day as u8;
        Self(bytes)
    }

    #[inline]
    pub fn day(&self) -> u32 {
        u32::from(self.0[0] & 31)
    }

    #[inline]
    pub fn is_unreadable(&self) -> bool {
        self.0[0] >> 5 == 0
    }

    pub(in crate::store) fn is_of_a_card(&self) -> bool {
        self.0[0] >> 5 == 3
    }

    /// Whether it is on an earlier day, or both are lone punches and it is the earlier. Neither then says anything of the other.
    #[inline]
    pub(in crate::store) fn comes_before(&self, other: &Self) -> bool {
        let are_lone = [self, other].iter().all(|it| matches!(it.0[0] >> 5, 4 | 5));
        let time = |it: &Self| from_three_bytes([it.0[1], it.0[2], it.0[3]]) >> 2;
        self.day() < other.day() || (self.day() == other.day() && are_lone && time(self) < time(other))
    }

    #[inline]
    pub fn entry(&self) -> Entry {
        unpack(self.bytes())
    }

    pub(in crate::store) fn bytes(&self) -> &[u8] {
        &self.0[..LENGTHS[usize::from(self.0[0] >> 5)]]
    }
}

/// `bytes` are as long as their form says.
#[inline]
fn unpack(bytes: &[u8]) -> Entry {
    let two = |at: usize| i16::from_be_bytes([bytes[at], bytes[at + 1]]);
    let three = |at: usize| from_three_bytes([bytes[at], bytes[at + 1], bytes[at + 2]]);
    let time = |seconds: i32| Some(Time(seconds)).filter(|_| seconds >= 0);
    match bytes[0] >> 5 {
        1 => Entry::Row([1, 3, 5, 7].map(|at| time(60 * i32::from(two(at))))),
        2 => Entry::Row([1, 4, 7, 10].map(|at| time(three(at)))),
        3 if three(1) == DAY_OFF => Entry::DayOff,
        3 => Entry::Card([1, 4, 7, 10].map(|at| time(three(at)))),
        form @ 4.. => Entry::Reading(Reading {
            time: Time(three(1) >> 2),
            direction: DIRECTIONS[three(1) as usize & 3],
            utc_offset: if form % 2 == 1 { Some(two(4)) } else { None },
            end: if form >= 6 { Some(Time(three(bytes.len() - 3))) } else { None },
            file: 0,
        }),
        _ => Entry::Unreadable,
    }
}

pub(in crate::store) struct Part<'a> {
    pub(in crate::store) files: SmallVec<[u32; 2]>,
    pub(in crate::store) entries: Cow<'a, [u8]>,
}

pub(in crate::store) fn pack_parts(key: i64, parts: &[Part]) -> Vec<u8> {
    let mut packed = Vec::with_capacity(parts.iter().map(|part| part.entries.len() + 8).sum::<usize>() + 4);
    for part in parts {
        put_number(&mut packed, part.files.len() as u64);
        part.files.iter().for_each(|file| put_number(&mut packed, (*file).into()));
        put_bytes(&mut packed, &part.entries);
    }
    sealed(key, packed)
}

pub(in crate::store) fn unpack_parts<'a>(
    key: i64,
    packed: &'a [u8],
    mut take: impl FnMut(Part<'a>) -> Option<()>,
) -> Option<()> {
    let mut rest = unsealed(key, packed)?;
    while !rest.is_empty() {
        let mut files = SmallVec::new();
        for _ in 0..take_number(&mut rest)? {
            files.push(take_number(&mut rest)? as u32);
        }
        take(Part { files, entries: take_bytes(&mut rest)?.into() })?;
    }
    Some(())
}

/// Gives `take` those of a part's entries that are on these days of the month.
pub(in crate::store) fn each_entry(
    mut entries: &[u8],
    (first, last): (u32, u32),
    mut take: impl FnMut(u32, Entry) -> Option<()>,
) -> Option<()> {
    while let Some(&head) = entries.first().filter(|head| u32::from(*head & 31) <= last) {
        let bytes = entries.split_off(..LENGTHS[usize::from(head >> 5)])?;
        if u32::from(head & 31) >= first {
            take(u32::from(head & 31), unpack(bytes))?;
        }
    }
    Some(())
}
