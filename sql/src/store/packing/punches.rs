//! A shift's punches, and a correction's change, as the first migration describes them.

use ponto_attendance::{Change, Punch, Punches, Slot, Span, Time};

const OPENS_AN_INTERVAL: i32 = 5;
const MINUTES_A_DAY: i32 = 24 * 60;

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

pub(in crate::store) fn pack_change(change: Change) -> i32 {
    match change {
        Change::Add(punch) => pack_punch(punch) * 4,
        Change::Disregard(punch) => pack_punch(punch) * 4 + 1,
        Change::Excuse(Some(Span(from, to))) => (from.minutes() * MINUTES_A_DAY + to.minutes()) * 4 + 2,
        Change::Excuse(None) => 3,
    }
}

pub(in crate::store) fn unpack_change(packed: i32) -> Change {
    let number = packed >> 2;
    match packed & 3 {
        0 => Change::Add(unpack_punch(number)),
        1 => Change::Disregard(unpack_punch(number)),
        2 => Change::Excuse(Some(Span(Time::at(0, number / MINUTES_A_DAY), Time::at(0, number % MINUTES_A_DAY)))),
        _ => Change::Excuse(None),
    }
}
