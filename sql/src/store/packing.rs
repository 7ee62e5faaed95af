//! The compact forms that the schema describes.

use ponto_attendance::{Change, Figures, Origin, Punch, Punches, Reading, Slot, Span, Time};
use smallvec::SmallVec;

pub(super) type Packed = SmallVec<[u8; 20]>;

pub(super) fn pack_origin(origin: Origin) -> i64 {
    i64::from(origin.file) << 32 | i64::from(origin.line)
}

pub(super) fn unpack_origin(packed: i64) -> Origin {
    Origin { file: (packed >> 32) as u32, line: packed as u32 }
}

const OPENS_AN_INTERVAL: i32 = 5;
const MINUTES_A_DAY: i32 = 24 * 60;
/// How many of a packed reading's bytes come before its file.
pub(super) const READING_BYTES: usize = 8;

fn three_bytes(number: i32) -> [u8; 3] {
    let [_, low_three @ ..] = number.to_be_bytes();
    low_three
}

fn from_three_bytes([high, middle, low]: [u8; 3]) -> i32 {
    i32::from_be_bytes([high, middle, low, 0]) >> 8
}

fn pack_punch(punch: Punch) -> i32 {
    punch.time.0 * 8 + punch.slot.map_or(if punch.opens { OPENS_AN_INTERVAL } else { 0 }, |slot| slot as i32 + 1)
}

fn unpack_punch(number: i32) -> Punch {
    let slot = (number as usize & 7).checked_sub(1).and_then(|place| Slot::ALL.get(place).copied());
    Punch { time: Time(number >> 3), slot, opens: number & 7 == OPENS_AN_INTERVAL }
}

pub(super) fn pack_punches(punches: &[Punch]) -> Packed {
    let mut packed = Packed::from_elem(0, 3 * punches.len());
    packed
        .as_chunks_mut()
        .0
        .iter_mut()
        .zip(punches)
        .for_each(|(bytes, punch)| *bytes = three_bytes(pack_punch(*punch)));
    packed
}

pub(super) fn unpack_punches(packed: &[u8]) -> Punches {
    packed.as_chunks().0.iter().map(|bytes| unpack_punch(from_three_bytes(*bytes))).collect()
}

pub(super) fn pack_readings(readings: &[Reading]) -> Vec<u8> {
    let mut packed = Vec::with_capacity((READING_BYTES + 3) * readings.len());
    for Reading { time, end, utc_offset, file } in readings {
        packed.extend(three_bytes(time.0));
        packed.extend(three_bytes(end.map_or(-1, |end| end.0)));
        packed.extend(utc_offset.unwrap_or(i16::MIN).to_be_bytes());
        packed.extend(three_bytes(*file as i32));
    }
    packed
}

pub(super) fn unpack_readings(packed: &[u8]) -> Vec<Reading> {
    let reading = |&[t0, t1, t2, e0, e1, e2, o0, o1, f0, f1, f2]: &[u8; READING_BYTES + 3]| Reading {
        time: Time(from_three_bytes([t0, t1, t2])),
        end: Some(Time(from_three_bytes([e0, e1, e2]))).filter(|end| end.0 >= 0),
        utc_offset: Some(i16::from_be_bytes([o0, o1])).filter(|offset| *offset != i16::MIN),
        file: from_three_bytes([f0, f1, f2]) as u32,
    };
    packed.as_chunks().0.iter().map(reading).collect()
}

pub(super) fn pack_change(change: Change) -> i32 {
    match change {
        Change::Add(punch) => pack_punch(punch) * 4,
        Change::Disregard(punch) => pack_punch(punch) * 4 + 1,
        Change::Excuse(Some(Span(from, to))) => (from.minutes() * MINUTES_A_DAY + to.minutes()) * 4 + 2,
        Change::Excuse(None) => 3,
    }
}

pub(super) fn unpack_change(packed: i32) -> Change {
    let number = packed >> 2;
    match packed & 3 {
        0 => Change::Add(unpack_punch(number)),
        1 => Change::Disregard(unpack_punch(number)),
        2 => Change::Excuse(Some(Span(Time::at(0, number / MINUTES_A_DAY), Time::at(0, number % MINUTES_A_DAY)))),
        _ => Change::Excuse(None),
    }
}

/// A day spans a few dates at most, so each of its figures fits. Zeros at the end are left out.
pub(super) fn pack_figures(mut figures: Figures) -> Packed {
    let pairs = figures.each().map(|minutes| (*minutes as u16).to_be_bytes());
    let kept = pairs.iter().rposition(|pair| *pair != [0, 0]).map_or(0, |last| last + 1);
    Packed::from_slice(pairs[..kept].as_flattened())
}

pub(super) fn unpack_figures(packed: &[u8]) -> Figures {
    let mut figures = Figures::default();
    figures
        .each()
        .into_iter()
        .zip(packed.as_chunks().0)
        .for_each(|(figure, bytes)| *figure = u16::from_be_bytes(*bytes).into());
    figures
}
