//! The `simple` rule set: from one day's punches to its figures.

use std::ops::AddAssign;

use schemars::JsonSchema;
use serde::Serialize;
use smallvec::SmallVec;

use crate::{Punch, Slot, schedule::Shift};

/// Lateness up to this many minutes counts for nothing; past it, all of it counts.
const LATENESS_TOLERANCE: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Situation {
    Trabalhado,
    Falta,
    Folga,
    Feriado,
    Afastado,
    SemDados,
}

impl Situation {
    pub fn name(self) -> &'static str {
        match self {
            Self::Trabalhado => "trabalhado",
            Self::Falta => "falta",
            Self::Folga => "folga",
            Self::Feriado => "feriado",
            Self::Afastado => "afastado",
            Self::SemDados => "sem_dados",
        }
    }
}

/// What a day, or a sum of days, comes to in minutes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub late: i32,
    pub overtime: i32,
    pub worked: i32,
    pub scheduled: i32,
    pub owed: i32,
    /// Days on which a scheduled punch is missing.
    pub incomplete: i32,
}

impl AddAssign for Figures {
    fn add_assign(&mut self, other: Self) {
        self.late += other.late;
        self.overtime += other.overtime;
        self.worked += other.worked;
        self.scheduled += other.scheduled;
        self.owed += other.owed;
        self.incomplete += other.incomplete;
    }
}

/// The figures of a day that has punches. With no shift there is nothing to be late for: only time worked counts.
pub(crate) fn measure(shift: Option<&Shift>, punches: &[Punch]) -> Figures {
    let slots = slots(shift, punches);
    let marks = || punches.iter().map(|punch| punch.time.minutes()).zip(slots.iter().copied());
    let spells = || {
        let whole_pairs = marks().zip(marks().skip(1)).filter(|(from, to)| from.1.starts_work() && !to.1.starts_work());
        whole_pairs.map(|(from, to)| (from.0, to.0))
    };
    let worked = spells().map(|(from, to)| to - from).sum();
    let Some(shift) = shift else { return Figures { worked, ..Figures::default() } };

    let (start, end) = (shift.minute_of(Slot::Entrada), shift.minute_of(Slot::Saida));
    let minute_of = |wanted| marks().find(|(_, slot)| *slot == wanted).map(|(minute, _)| minute);
    // Only a later file, under a correction that it no longer fits, leaves marked punches out of order.
    let is_out_of_order = !punches.is_sorted_by_key(|punch| punch.slot);
    let incomplete = is_out_of_order || slots.len() % 2 == 1 || Slot::ALL.iter().any(|slot| !slots.contains(slot));
    // Overtime is counted in full, so it must not also pay off what is owed.
    let worked_in_shift: i32 = spells().map(|(from, to)| (to.min(end) - from.max(start)).max(0)).sum();
    let scheduled = shift.due_minutes();
    Figures {
        late: minute_of(Slot::Entrada)
            .map(|entry| entry - start)
            .filter(|late| *late > LATENESS_TOLERANCE)
            .unwrap_or(0),
        overtime: minute_of(Slot::Saida).map_or(0, |exit| (exit - end).max(0)),
        worked,
        scheduled,
        owed: if incomplete { 0 } else { (scheduled - worked_in_shift).max(0) },
        incomplete: incomplete.into(),
    }
}

/// Which punch each one is: as the file marks them, or else by their order and their distance from the schedule.
fn slots(shift: Option<&Shift>, punches: &[Punch]) -> SmallVec<[Slot; 4]> {
    if let Some(marked) = punches.iter().map(|punch| punch.slot).collect() {
        return marked;
    }
    let count = punches.len();
    let in_turn = |place: usize, of: usize| match place {
        0 => Slot::Entrada,
        _ if place + 1 == of => Slot::Saida,
        _ if place % 2 == 1 => Slot::SaidaAlmoco,
        _ => Slot::VoltaAlmoco,
    };
    let Some(shift) = shift.filter(|_| count % 2 == 1) else {
        return (0..count).map(|place| in_turn(place, count.next_multiple_of(2))).collect();
    };
    let leaving_out = |missing: usize| -> SmallVec<[Slot; 4]> {
        (0..=count).filter(|place| *place != missing).map(|place| in_turn(place, count + 1)).collect()
    };
    let candidates: Vec<_> = match count {
        1 => Slot::ALL.iter().map(|slot| SmallVec::from_slice(&[*slot])).collect(),
        _ => (0..=count).map(leaving_out).collect(),
    };
    let distance = |slots: &SmallVec<[Slot; 4]>| -> i32 {
        punches.iter().zip(slots).map(|(punch, slot)| (punch.time.minutes() - shift.minute_of(*slot)).abs()).sum()
    };
    candidates.into_iter().min_by_key(distance).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Schedule, Time};

    const WEDNESDAY: &str = "2026-06-10";

    /// Punches are written as a `batidas` row ("09:00,,13:00,18:00") or, unmarked, with spaces between them.
    /// The answer is late, overtime, worked, scheduled, owed and incomplete.
    fn figures(schedule: Schedule, date: &str, punches: &str) -> [i32; 6] {
        let mut last = Time(0);
        let cells = punches.split([',', ' ']).enumerate().filter(|(_, cell)| !cell.is_empty());
        let punches: Vec<Punch> = cells
            .map(|(place, cell)| {
                let seconds =
                    cell.split(':').zip([3600, 60, 1]).map(|(part, unit)| part.parse::<u32>().unwrap() * unit);
                last = Time(seconds.sum()).following(last);
                Punch { time: last, slot: punches.contains(',').then(|| Slot::ALL[place]) }
            })
            .collect();
        let day = measure(schedule.shift(date.parse().unwrap()).as_ref(), &punches);
        [day.late, day.overtime, day.worked, day.scheduled, day.owed, day.incomplete]
    }

    #[test]
    fn a_working_day_has_its_figures() {
        for (punches, expected) in [
            ("09:00,12:00,13:00,18:00", [0, 0, 480, 480, 0, 0]),
            ("09:10,12:00,13:00,18:00", [0, 0, 470, 480, 10, 0]),
            ("09:10:59,12:00,13:00,18:00:59", [0, 0, 470, 480, 10, 0]),
            ("09:11,12:00,13:00,18:00", [11, 0, 469, 480, 11, 0]),
            ("08:30,12:00,13:00,17:00", [0, 0, 450, 480, 60, 0]),
            ("09:00,12:00,13:00,18:03", [0, 3, 483, 480, 0, 0]),
            ("09:00,12:00,13:00,00:30", [0, 390, 870, 480, 0, 0]),
            ("09:20,12:00,13:00,18:20", [20, 20, 480, 480, 20, 0]),
            ("09:00,12:30,13:30,18:00", [0, 0, 480, 480, 0, 0]),
            (",12:03,13:14,18:40", [0, 40, 326, 480, 0, 1]),
            ("09:30,12:00,13:00,", [30, 0, 150, 480, 0, 1]),
            ("09:00,,13:00,18:00", [0, 0, 300, 480, 0, 1]),
            ("09:00,,,18:00", [0, 0, 540, 480, 0, 1]),
        ] {
            assert_eq!(figures(Schedule::Standard, WEDNESDAY, punches), expected, "{punches}");
        }
    }

    #[test]
    fn unmarked_punches_pair_in_order_or_match_the_nearest_times() {
        for (punches, expected) in [
            ("09:15 12:00 13:00 18:05", [15, 5, 470, 480, 15, 0]),
            ("09:00 10:00 10:30 12:00 13:00 19:00", [0, 60, 510, 480, 30, 0]),
            ("12:03 13:14 18:00", [0, 0, 286, 480, 0, 1]),
            ("09:00 12:00 18:00", [0, 0, 180, 480, 0, 1]),
            ("09:00 12:00 13:00 15:00 18:30", [0, 30, 390, 480, 0, 1]),
            ("18:20", [0, 20, 0, 480, 0, 1]),
            ("12:55", [0, 0, 0, 480, 0, 1]),
        ] {
            assert_eq!(figures(Schedule::Standard, WEDNESDAY, punches), expected, "{punches}");
        }
    }

    #[test]
    fn weekends_and_holidays_are_measured_against_the_usual_times_but_owe_nothing() {
        for date in ["2026-06-13", "2026-05-01"] {
            assert_eq!(figures(Schedule::Standard, date, "09:30,12:00,13:00,18:10"), [30, 10, 460, 0, 0, 0]);
        }
    }

    #[test]
    fn someone_exempt_is_never_late_or_incomplete() {
        assert_eq!(figures(Schedule::Exempt, WEDNESDAY, "11:00,,,20:00"), [0, 0, 540, 0, 0, 0]);
    }
}
