//! Which of a day's punches each one is, where no file says.

use smallvec::SmallVec;

use crate::{Punch, Slot, schedule::Shift};

pub(crate) type Slots = SmallVec<[Slot; 4]>;

/// As the file marks them. Otherwise an even number pair in order, and an odd number go by the nearest scheduled times.
pub(crate) fn slots(shift: Option<&Shift>, punches: &[Punch]) -> Slots {
    let marked: Option<Slots> = punches.iter().map(|punch| punch.slot).collect();
    let odd = || shift.filter(|_| punches.len() % 2 == 1).and_then(|shift| nearest(shift, punches));
    marked.or_else(odd).unwrap_or_else(|| in_order(punches))
}

/// The reading with the least total distance from the schedule, of those that lack the fewest punches. Of five or more, an
/// odd one out is left with no pair, and its distance is not counted.
pub(crate) fn nearest(shift: &Shift, punches: &[Punch]) -> Option<Slots> {
    let count = punches.len();
    let due: Slots = Slot::ALL.into_iter().filter(|slot| shift.has(*slot) || count == 3).collect();
    let readings: Vec<(Slots, Option<usize>)> = if count <= due.len() {
        let choices = (0..1u8 << due.len()).rev().filter(|bits| bits.count_ones() as usize == count);
        let chosen = |bits: u8| due.iter().rev().zip(0..due.len()).rev().filter(move |(_, bit)| bits >> bit & 1 == 1);
        choices.map(|bits| (chosen(bits).map(|(slot, _)| *slot).collect(), None)).collect()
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
    let keeps_intervals = |(slots, _): &(Slots, _)| {
        let is_pair =
            |place: usize| slots[place].starts_work() && slots.get(place + 1).is_none_or(|it| !it.starts_work());
        punches.iter().enumerate().all(|(place, punch)| !punch.opens || is_pair(place))
    };
    let distance = |(slots, loose): &(Slots, Option<usize>)| -> i32 {
        let paired = (0..count).filter(|place| Some(*place) != *loose);
        paired.map(|place| shift.variation(punches[place].time.minutes(), slots[place]).abs()).sum()
    };
    readings.into_iter().filter(keeps_intervals).min_by_key(distance).map(|(slots, _)| slots)
}

fn in_order(punches: &[Punch]) -> Slots {
    let mut is_at_work = false;
    let each = punches.iter().enumerate().map(|(place, punch)| {
        is_at_work = punch.opens || !is_at_work;
        slot(is_at_work, place == 0, place + 1 == punches.len())
    });
    each.collect()
}

fn slot(starts_work: bool, is_first: bool, is_last: bool) -> Slot {
    match starts_work {
        true if is_first => Slot::Entrada,
        true => Slot::VoltaAlmoco,
        false if is_last => Slot::Saida,
        false => Slot::SaidaAlmoco,
    }
}
