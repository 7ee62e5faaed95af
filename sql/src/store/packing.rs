//! The compact forms that the schema describes.

use chrono::Datelike;
use ponto_attendance::{
    Change, Direction, Figures, Imported, Month, Origin, Period, Punch, Punches, Reading, Slot, Span, Time,
};

pub(super) fn pack_origin(origin: Origin) -> i64 {
    i64::from(origin.file) << 32 | i64::from(origin.line)
}

fn unpack_origin(packed: i64) -> Origin {
    Origin { file: (packed >> 32) as u32, line: packed as u32 }
}

const OPENS_AN_INTERVAL: i32 = 5;
/// What stands for the end of a reading that is no interval.
const NO_END: [(i32, Option<Direction>); 3] = [(-1, None), (-2, Some(Direction::In)), (-3, Some(Direction::Out))];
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
    let slot = (number as usize & 7).checked_sub(1).and_then(|index| Slot::ALL.get(index).copied());
    Punch { time: Time(number >> 3), slot, opens: number & 7 == OPENS_AN_INTERVAL }
}

pub(super) fn pack_punches(punches: &[Punch]) -> Vec<u8> {
    punches.iter().flat_map(|punch| three_bytes(pack_punch(*punch))).collect()
}

pub(super) fn unpack_punches(packed: &[u8]) -> Punches {
    packed.as_chunks().0.iter().map(|bytes| unpack_punch(from_three_bytes(*bytes))).collect()
}

pub(super) fn pack_reading(Reading { time, end, utc_offset, direction, file }: Reading) -> [u8; READING_BYTES + 3] {
    let no_end = NO_END.into_iter().find(|it| it.1 == direction).map_or(-1, |it| it.0);
    let [[t0, t1, t2], [e0, e1, e2], [f0, f1, f2]] =
        [time.0, end.map_or(no_end, |end| end.0), file as i32].map(three_bytes);
    let [o0, o1] = utc_offset.unwrap_or(i16::MIN).to_be_bytes();
    [t0, t1, t2, e0, e1, e2, o0, o1, f0, f1, f2]
}

pub(super) fn unpack_readings(packed: &[u8]) -> Vec<Reading> {
    let reading = |&[t0, t1, t2, e0, e1, e2, o0, o1, f0, f1, f2]: &[u8; READING_BYTES + 3]| Reading {
        time: Time(from_three_bytes([t0, t1, t2])),
        end: Some(Time(from_three_bytes([e0, e1, e2]))).filter(|end| end.0 >= 0),
        utc_offset: Some(i16::from_be_bytes([o0, o1])).filter(|offset| *offset != i16::MIN),
        direction: NO_END.into_iter().find(|it| it.0 == from_three_bytes([e0, e1, e2])).and_then(|it| it.1),
        file: from_three_bytes([f0, f1, f2]) as u32,
    };
    packed.as_chunks().0.iter().map(reading).collect()
}

pub(super) fn pack_days<'a>(days: impl Iterator<Item = &'a Imported>) -> Vec<u8> {
    let mut packed = Vec::with_capacity(1024);
    for Imported { date, origin, row, readings } in days {
        packed.push(date.day() as u8);
        packed.extend(pack_origin(*origin).to_be_bytes());
        packed.push(row.len() as u8);
        packed.extend((readings.len() as u32).to_be_bytes());
        row.iter().for_each(|punch| packed.extend(three_bytes(pack_punch(*punch))));
        readings.iter().for_each(|reading| packed.extend(pack_reading(*reading)));
    }
    packed
}

/// Adds those that are `wanted` to `days`. Nothing, if the bytes are damaged.
pub(super) fn unpack_days(mut packed: &[u8], month: Month, wanted: &Period, days: &mut Vec<Imported>) -> Option<()> {
    while let Some(day) = packed.split_off_first() {
        let (&[origin @ .., punches], rest) = packed.split_first_chunk::<9>()?;
        let (readings, rest) = rest.split_first_chunk()?;
        let (punches, rest) = rest.split_at_checked(3 * usize::from(punches))?;
        let (readings, rest) = rest.split_at_checked((READING_BYTES + 3) * u32::from_be_bytes(*readings) as usize)?;
        let (date, origin) = (month.day((*day).into())?, unpack_origin(i64::from_be_bytes(origin)));
        if wanted.contains(&date) {
            days.push(Imported { date, origin, row: unpack_punches(punches), readings: unpack_readings(readings) });
        }
        packed = rest;
    }
    Some(())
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
pub(super) fn pack_figures(mut figures: Figures) -> Vec<u8> {
    let pairs = figures.each().map(|minutes| (*minutes as u16).to_be_bytes());
    let kept = pairs.iter().rposition(|pair| *pair != [0, 0]).map_or(0, |last| last + 1);
    pairs[..kept].concat()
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
