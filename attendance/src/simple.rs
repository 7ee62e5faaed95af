//! The `simple` rule set: lateness at the entry, overtime at the exit, and plain sums.

use crate::{Figures, Slot, schedule::Shift, spells::common, workday::Workday};

/// Punches on a day off are measured against the usual times too.
pub(crate) fn measure(day: &Workday, shift: &Shift, plain: Figures) -> Figures {
    let variation = |slot| day.minute_of(slot).map_or(0, |minute| day.variation(shift, minute, slot));
    // Overtime is counted in full, so it must not also pay off what is owed.
    let owed = plain.scheduled - day.clock.length(&common(&day.spells, &[shift.span()]));
    Figures {
        late: Some(variation(Slot::Entrada)).filter(|late| *late > day.terms.lateness_tolerance.into()).unwrap_or(0),
        overtime: variation(Slot::Saida).max(0),
        owed: if day.has_a_loose_punch { 0 } else { owed.max(0) },
        incomplete: day.is_incomplete(shift).into(),
        ..plain
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DEFAULT_SCHEDULE, Person, PersonKey, Posting, Punch, Time, schedule::EXEMPT};

    const WEDNESDAY: &str = "2026-06-10";

    /// Punches are written as a `batidas` row ("09:00,,13:00,18:00") or, unmarked, with spaces between them.
    /// The answer is late, overtime, worked, scheduled, owed and incomplete.
    fn figures(schedule: &str, date: &str, punches: &str) -> [i32; 6] {
        let mut last = Time(0);
        let cells = punches.split([',', ' ']).enumerate().filter(|(_, cell)| !cell.is_empty());
        let punches: Vec<Punch> = cells
            .map(|(place, cell)| {
                let seconds =
                    cell.split(':').zip([3600, 60, 1]).map(|(part, unit)| part.parse::<i32>().unwrap() * unit);
                last = Time(seconds.sum()).following(last);
                Punch::new(last, punches.contains(',').then(|| Slot::ALL[place]))
            })
            .collect();
        let posting = Posting { schedule: schedule.to_owned(), ..Posting::default() };
        let person = Person::new(PersonKey(1), String::new(), posting, Default::default());
        let day = Workday::new(&person, date.parse().unwrap(), &punches, &[], Default::default()).figures();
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
            ("09:00 12:00", [0, 0, 180, 480, 300, 1]),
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
