//! Which of a day's punches each one is, where no file says.

use smallvec::SmallVec;

use crate::{
    company::Shift,
    time::{Punch, Slot, Time},
};

pub(crate) type Slots = SmallVec<[Slot; 4]>;

/// As the file marks them. Otherwise an even number pair in order; an odd number, and those beside a correction, go by the
/// nearest scheduled times.
pub(crate) fn slots(shift: Option<&Shift>, punches: &[Punch]) -> Slots {
    if let Some(marked) = punches.iter().map(|punch| punch.slot).collect() {
        return marked;
    }
    let is_in_doubt = punches.len() % 2 == 1 || punches.iter().any(|punch| punch.slot.is_some());
    shift.filter(|_| is_in_doubt).and_then(|shift| nearest(shift, punches)).unwrap_or_else(|| in_order(punches))
}

/// Each way to choose so many, in their order. Those that choose the earliest come first.
pub(crate) fn choices<T: Copy>(all: &[T], count: usize) -> impl Iterator<Item = SmallVec<[T; 4]>> {
    let is_chosen = |bits: u8, index: usize| bits >> (all.len() - 1 - index) & 1 == 1;
    let ways = (0..1u8 << all.len()).rev().filter(move |bits| bits.count_ones() as usize == count);
    ways.map(move |bits| (0..all.len()).filter(|index| is_chosen(bits, *index)).map(|index| all[index]).collect())
}

/// How far punches are from the times of their slots. With flexible hours, the time between them says most.
pub(crate) fn distance(shift: &Shift, marks: impl Iterator<Item = (Time, Slot)> + Clone) -> (i32, i32) {
    let variations = marks.map(|(time, slot)| shift.variation(time.minutes(), slot));
    let steps = variations.clone().zip(variations.clone().skip(1)).map(|(earlier, later)| (later - earlier).abs());
    (if shift.is_flexible { steps.sum() } else { 0 }, variations.map(i32::abs).sum())
}

/// The reading with the least distance from the schedule, of those that lack the fewest punches. Of five or more, an odd one
/// out is left with no pair, and its distance is not counted.
pub(crate) fn nearest(shift: &Shift, punches: &[Punch]) -> Option<Slots> {
    let count = punches.len();
    let has_a_break = count == 3 || punches.iter().any(|punch| punch.slot.is_some_and(|slot| !shift.has(slot)));
    let due: Slots = Slot::ALL.into_iter().filter(|slot| shift.has(*slot) || has_a_break).collect();
    let readings: Vec<(Slots, Option<usize>)> = if count <= due.len() {
        choices(&due, count).map(|slots| (slots, None)).collect()
    } else if count % 2 == 1 {
        let with_loose = |loose: usize| {
            let mut slots: Slots = (0..count - 1).map(|it| slot(it % 2 == 0, it == 0, it == count - 2)).collect();
            slots.insert(loose, slot(loose + 1 < count, loose == 0, true));
            (slots, Some(loose))
        };
        (0..count).step_by(2).map(with_loose).collect()
    } else {
        return None;
    };
    let keeps_what_is_known = |(slots, _): &(Slots, _)| {
        let is_pair =
            |index: usize| slots[index].starts_work() && slots.get(index + 1).is_none_or(|it| !it.starts_work());
        let fits = |(index, punch): (usize, &Punch)| {
            (!punch.opens || is_pair(index)) && punch.slot.is_none_or(|slot| slot == slots[index])
        };
        punches.iter().enumerate().all(fits)
    };
    let from_schedule = |(slots, loose): &(Slots, Option<usize>)| {
        let paired = (0..count).filter(|index| Some(*index) != *loose);
        distance(shift, paired.map(|index| (punches[index].time, slots[index])))
    };
    readings.into_iter().filter(keeps_what_is_known).min_by_key(from_schedule).map(|(slots, _)| slots)
}

fn in_order(punches: &[Punch]) -> Slots {
    let (mut is_at_work, mut slots) = (false, Slots::new());
    for (index, punch) in punches.iter().enumerate() {
        is_at_work = punch.opens || !is_at_work;
        slots.push(slot(is_at_work, index == 0, index + 1 == punches.len()));
    }
    slots
}

fn slot(starts_work: bool, is_first: bool, is_last: bool) -> Slot {
    match starts_work {
        true if is_first => Slot::Entrada,
        true => Slot::VoltaAlmoco,
        false if is_last => Slot::Saida,
        false => Slot::SaidaAlmoco,
    }
}
