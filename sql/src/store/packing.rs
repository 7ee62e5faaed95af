//! The compact forms that the schema describes.

use ponto_attendance::{Change, Figures, Origin, Punch, Punches, Slot, Time};
use smallvec::SmallVec;

pub(super) type Packed = SmallVec<[u8; 20]>;

pub(super) fn pack_origin(origin: Origin) -> i64 {
    i64::from(origin.file) << 32 | i64::from(origin.line)
}

pub(super) fn unpack_origin(packed: i64) -> Origin {
    Origin { file: (packed >> 32) as u32, line: packed as u32 }
}

fn pack_punch(punch: Punch) -> u32 {
    punch.time.0 * 8 + punch.slot.map_or(0, |slot| slot as u32 + 1)
}

fn unpack_punch(number: u32) -> Punch {
    Punch {
        time: Time(number / 8),
        slot: (number as usize % 8).checked_sub(1).and_then(|place| Slot::ALL.get(place).copied()),
    }
}

pub(super) fn pack_punches(punches: &[Punch]) -> Packed {
    let mut packed = Packed::from_elem(0, 3 * punches.len());
    for (bytes, punch) in packed.as_chunks_mut().0.iter_mut().zip(punches) {
        let [_, low_three @ ..] = pack_punch(*punch).to_be_bytes();
        *bytes = low_three;
    }
    packed
}

pub(super) fn unpack_punches(packed: &[u8]) -> Punches {
    packed
        .as_chunks()
        .0
        .iter()
        .map(|&[high, middle, low]| unpack_punch(u32::from_be_bytes([0, high, middle, low])))
        .collect()
}

pub(super) fn pack_change(change: Change) -> u32 {
    pack_punch(change.punch()) * 2 + u32::from(matches!(change, Change::Disregard(_)))
}

pub(super) fn unpack_change(number: u32) -> Change {
    if number % 2 == 1 { Change::Disregard(unpack_punch(number / 2)) } else { Change::Add(unpack_punch(number / 2)) }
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
