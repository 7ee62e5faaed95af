//! From one day's punches to its figures: what both rule sets share, and the `simple` one.

use chrono::NaiveDate;
use smallvec::SmallVec;

use crate::{Figures, Punch, Rules, Slot, Terms, clt, rules::RuleSet, schedule::Shift};

/// From one minute on the clock to a later one, counted from the date's midnight.
pub(crate) type Spell = (i32, i32);

/// A day's punches, read against its shift.
pub(crate) struct Workday<'a> {
    rules: &'a Rules,
    date: NaiveDate,
    pub(crate) terms: &'a Terms,
    /// Each punch's minute and slot.
    pub(crate) marks: SmallVec<[(i32, Slot); 4]>,
    /// The time worked: the whole pairs, less a break that is not punched.
    pub(crate) spells: SmallVec<[Spell; 2]>,
    /// Only a later file, under a correction that it no longer fits, leaves marked punches out of order.
    is_out_of_order: bool,
}

/// The figures of a day that has punches. With no shift there is nothing to be late for: only time worked counts.
/// `eve` is the punches of the day before.
pub(crate) fn measure(
    rules: &Rules,
    date: NaiveDate,
    shift: Option<&Shift>,
    punches: &[Punch],
    eve: &[Punch],
) -> Figures {
    let day = Workday::new(rules, date, shift, punches);
    match (shift, day.terms.rules) {
        (None, _) => Figures { worked: day.worked(), ..Figures::default() },
        (Some(shift), RuleSet::Simple) => simple(&day, shift),
        (Some(shift), RuleSet::Clt) => clt::measure(&day, shift, eve.last().map(|punch| punch.time.minutes())),
    }
}

/// Punches on a day off are measured against the usual times too.
fn simple(day: &Workday, shift: &Shift) -> Figures {
    let [start, .., end] = shift.hours.0;
    let (incomplete, scheduled) = (day.lacks_a_punch(shift), day.scheduled(shift));
    let late = day
        .minute_of(Slot::Entrada)
        .map(|entry| entry - start)
        .filter(|late| *late > day.terms.lateness_tolerance.into());
    Figures {
        late: late.unwrap_or(0),
        overtime: day.minute_of(Slot::Saida).map_or(0, |exit| (exit - end).max(0)),
        worked: day.worked(),
        scheduled,
        // Overtime is counted in full, so it must not also pay off what is owed.
        owed: if incomplete { 0 } else { (scheduled - day.overlap(&day.spells, &[(start, end)])).max(0) },
        incomplete: incomplete.into(),
        ..Figures::default()
    }
}

impl<'a> Workday<'a> {
    fn new(rules: &'a Rules, date: NaiveDate, shift: Option<&Shift>, punches: &[Punch]) -> Self {
        let marks: SmallVec<[_; 4]> =
            punches.iter().map(|punch| punch.time.minutes()).zip(slots(shift, punches)).collect();
        let whole_pairs = marks.windows(2).filter(|pair| pair[0].1.starts_work() && !pair[1].1.starts_work());
        let mut spells: SmallVec<[Spell; 2]> = whole_pairs.map(|pair| (pair[0].0, pair[1].0)).collect();
        if let (Some(shift), &[(from, to)], 2) =
            (shift.filter(|shift| !shift.break_is_punched), &spells[..], marks.len())
        {
            let [_, leaves, returns, _] = shift.hours.0;
            spells =
                [(from, to.min(leaves)), (from.max(returns), to)].into_iter().filter(|(from, to)| from < to).collect();
        }
        let is_out_of_order = !punches.is_sorted_by_key(|punch| punch.slot);
        Self { rules, date, terms: rules.terms_on(date), marks, spells, is_out_of_order }
    }

    pub(crate) fn minute_of(&self, wanted: Slot) -> Option<i32> {
        self.marks.iter().find(|(_, slot)| *slot == wanted).map(|(minute, _)| *minute)
    }

    pub(crate) fn elapsed(&self, spell: Spell) -> i32 {
        self.rules.elapsed(self.date, spell)
    }

    /// The minutes that lie in both.
    pub(crate) fn overlap(&self, these: &[Spell], those: &[Spell]) -> i32 {
        these
            .iter()
            .flat_map(|this| those.iter().map(|that| self.elapsed((this.0.max(that.0), this.1.min(that.1)))))
            .sum()
    }

    pub(crate) fn worked(&self) -> i32 {
        self.spells.iter().map(|spell| self.elapsed(*spell)).sum()
    }

    pub(crate) fn scheduled(&self, shift: &Shift) -> i32 {
        scheduled(self.rules, self.date, shift)
    }

    /// Whether some punch is in no pair of in and out.
    pub(crate) fn has_a_loose_punch(&self) -> bool {
        let is_pair = |two: &[(i32, Slot)]| matches!(two, [from, to] if from.1.starts_work() && !to.1.starts_work());
        self.is_out_of_order || !self.marks.chunks(2).all(is_pair)
    }

    pub(crate) fn lacks_a_punch(&self, shift: &Shift) -> bool {
        let is_due = |slot: &Slot| shift.break_is_punched || matches!(slot, Slot::Entrada | Slot::Saida);
        self.has_a_loose_punch() || Slot::ALL.into_iter().filter(is_due).any(|slot| self.minute_of(slot).is_none())
    }
}

pub(crate) fn scheduled(rules: &Rules, date: NaiveDate, shift: &Shift) -> i32 {
    if shift.is_due { shift.spells().into_iter().map(|spell| rules.elapsed(date, spell)).sum() } else { 0 }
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
        punches
            .iter()
            .zip(slots)
            .map(|(punch, slot)| (punch.time.minutes() - shift.hours.0[*slot as usize]).abs())
            .sum()
    };
    candidates.into_iter().min_by_key(distance).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DEFAULT_SCHEDULE, EXEMPT, Time};

    const WEDNESDAY: &str = "2026-06-10";

    /// Punches are written as a `batidas` row ("09:00,,13:00,18:00") or, unmarked, with spaces between them.
    /// The answer is late, overtime, worked, scheduled, owed and incomplete.
    fn figures(schedule: &str, date: &str, punches: &str) -> [i32; 6] {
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
        let (rules, date) = (Rules::default(), date.parse().unwrap());
        let day = measure(&rules, date, rules.shift(schedule, date).as_ref(), &punches, &[]);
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
            assert_eq!(figures(DEFAULT_SCHEDULE, WEDNESDAY, punches), expected, "{punches}");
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
            assert_eq!(figures(DEFAULT_SCHEDULE, WEDNESDAY, punches), expected, "{punches}");
        }
    }

    #[test]
    fn weekends_and_holidays_are_measured_against_the_usual_times_but_owe_nothing() {
        for date in ["2026-06-13", "2026-05-01"] {
            assert_eq!(figures(DEFAULT_SCHEDULE, date, "09:30,12:00,13:00,18:10"), [30, 10, 460, 0, 0, 0]);
        }
    }

    #[test]
    fn someone_exempt_is_never_late_or_incomplete() {
        assert_eq!(figures(EXEMPT, WEDNESDAY, "11:00,,,20:00"), [0, 0, 540, 0, 0, 0]);
    }
}
