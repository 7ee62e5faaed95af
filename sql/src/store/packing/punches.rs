//! A shift's punches, and a correction's change, as the first migration describes them.

use ponto_attendance::{Change, Punch, Punches, Slot, Span, Time};

const OPENS_AN_INTERVAL: i32 = 5;
const MINUTES_A_DAY: i32 = 24 * 60;
const SPANS: i64 = (MINUTES_A_DAY * MINUTES_A_DAY) as i64;

pub(super) fn three_bytes(number: i32) -> [u8; 3] {
    let [_, low_three @ ..] = number.to_be_bytes();
    low_three
}

pub(in crate::store) fn from_three_bytes([high, middle, low]: [u8; 3]) -> i32 {
    i32::from_be_bytes([high, middle, low, 0]) >> 8
}

fn pack_punch(punch: Punch) -> i32 {
    punch.time.0 * 8 + punch.slot.map_or(if punch.opens { OPENS_AN_INTERVAL } else { 0 }, |slot| slot as i32 + 1)
}

fn unpack_punch(number: i32) -> Punch {
    let slot = (number as usize & 7).checked_sub(1).and_then(|index| Slot::ALL.get(index).copied());
    Punch { time: Time(number >> 3), slot, opens: number & 7 == OPENS_AN_INTERVAL }
}

pub(in crate::store) fn pack_punches(punches: &[Punch]) -> Vec<u8> {
    punches.iter().flat_map(|punch| three_bytes(pack_punch(*punch))).collect()
}

pub(in crate::store) fn unpack_punches(packed: &[u8]) -> Punches {
    packed.as_chunks().0.iter().map(|bytes| unpack_punch(from_three_bytes(*bytes))).collect()
}

fn pack_span(Span(from, to): Span) -> i64 {
    i64::from(from.minutes() * MINUTES_A_DAY + to.minutes())
}

fn unpack_span(number: i64) -> Span {
    Span(Time::at(0, number as i32 / MINUTES_A_DAY), Time::at(0, number as i32 % MINUTES_A_DAY))
}

/// A filled day shares the last kind with withdrawn excuses, which have no number: it has its hours, and above them its break.
pub(in crate::store) fn pack_change(change: Change) -> i64 {
    match change {
        Change::Add(punch) => i64::from(pack_punch(punch)) * 4,
        Change::Disregard(punch) => i64::from(pack_punch(punch)) * 4 + 1,
        Change::Excuse(Some(hours)) => pack_span(hours) * 4 + 2,
        Change::Excuse(None) => 3,
        Change::Fill(hours, rest) => {
            (1 + pack_span(hours) + SPANS * rest.map_or(0, |rest| 1 + pack_span(rest))) * 4 + 3
        }
    }
}

pub(in crate::store) fn unpack_change(packed: i64) -> Change {
    let number = packed >> 2;
    match packed & 3 {
        0 => Change::Add(unpack_punch(number as i32)),
        1 => Change::Disregard(unpack_punch(number as i32)),
        2 => Change::Excuse(Some(unpack_span(number))),
        _ if number == 0 => Change::Excuse(None),
        _ => {
            let (hours, rest) = ((number - 1) % SPANS, (number - 1) / SPANS);
            Change::Fill(unpack_span(hours), (rest > 0).then(|| unpack_span(rest - 1)))
        }
    }
}
