//! What must hold of any day. The days are random, and the same on every run.

use chrono::Days;
use fastrand::Rng;
use ponto_attendance::{Day, Figures, Time};
use ponto_text::Text;

use crate::{
    employee::{Employee, WEDNESDAY, rules, staff_row},
    minute_by_minute::{Answer, Schedule},
};

const CLT: &str = "rules = 'clt'";
const SIMPLE: &str = "rules = 'simple'";
const NO_TOLERANCE: &str = "rules = 'clt'\npunch_tolerance = 0\ndaily_tolerance = 0";
const DAYS_FOR_EACH_SCHEDULE: usize = 300;

const fn fixed(times: [i32; 4]) -> Schedule {
    Schedule { times, is_flexible: false, is_12x36: false }
}

const OFFICE: [i32; 4] = [8 * 60, 12 * 60, 13 * 60, 17 * 60];
const SCHEDULES: [Schedule; 9] = [
    fixed(OFFICE),
    Schedule { is_flexible: true, ..fixed(OFFICE) },
    fixed([9 * 60, 12 * 60, 12 * 60 + 15, 15 * 60 + 15]),
    fixed([8 * 60, 12 * 60, 13 * 60, 17 * 60 + 48]),
    fixed([13 * 60, 17 * 60, 18 * 60, 22 * 60]),
    fixed([22 * 60, 26 * 60, 27 * 60, 29 * 60 + 20]),
    fixed([22 * 60, 26 * 60, 27 * 60, 31 * 60]),
    fixed([23 * 60, 26 * 60, 26 * 60 + 15, 29 * 60 + 15]),
    Schedule { is_12x36: true, ..fixed([19 * 60, 24 * 60, 25 * 60, 31 * 60]) },
];

fn on_schedule(terms: &str, schedule: &Schedule) -> Employee {
    let times = schedule.times.map(|minute| Time::at(0, minute).to_string()).join(" ");
    let cycle =
        if schedule.is_12x36 { format!("cycle = {{ on = 1, off = 1, from = '{WEDNESDAY}' }}") } else { String::new() };
    Employee::new(rules(terms, Some(&format!("{times}; flexible = {}; {cycle}", schedule.is_flexible))), staff_row())
}

fn day(employee: &Employee, punches: &[i32]) -> Day {
    let mut employee = employee.clone();
    punches.iter().for_each(|minute| employee.record(WEDNESDAY, Time::at(0, *minute), None));
    employee.day(WEDNESDAY)
}

/// Near the schedule or far from it, with no break, one or two.
fn untidy_punches(rng: &mut Rng, schedule: &Schedule) -> Vec<i32> {
    let [start, leaves, returns, end] = schedule.times;
    let spread = rng.choice([4, 8, 30, 90]).unwrap();
    let (entry, exit) = (start + rng.i32(-spread..=spread), end + rng.i32(-spread..=spread));
    let meal = leaves + rng.i32(-40..=40);
    let back = meal + (returns - leaves + rng.i32(-spread..=spread)).clamp(5, 90);
    let punches = match rng.u8(..10) {
        0 => vec![entry, exit],
        1 => vec![entry, entry + 15, entry + 15 + rng.i32(5..20), meal, back, exit],
        _ => vec![entry, meal, back, exit],
    };
    if punches.is_sorted_by(|a, b| a + 5 <= *b) { punches } else { untidy_punches(rng, schedule) }
}

fn for_many_days(terms: &str, mut check: impl FnMut(&mut Rng, &Schedule, &Employee, Vec<i32>)) {
    let mut rng = Rng::with_seed(12);
    for schedule in &SCHEDULES {
        let employee = on_schedule(terms, schedule);
        for _ in 0..DAYS_FOR_EACH_SCHEDULE {
            let punches = untidy_punches(&mut rng, schedule);
            check(&mut rng, schedule, &employee, punches);
        }
    }
}

#[test]
fn a_day_agrees_with_a_count_of_its_minutes() {
    for_many_days(CLT, |_, schedule, employee, punches| {
        let Day { figures: Figures { worked, overtime, owed, late, night, missing_break, .. }, explanation, .. } =
            day(employee, &punches);
        let found = Answer { worked, overtime, owed, late, night, missing_break };
        assert_eq!(found, schedule.answer(&punches), "{explanation:#?}");
    });
}

#[test]
fn time_worked_is_the_sum_of_the_pairs() {
    for terms in [CLT, SIMPLE] {
        for_many_days(terms, |_, _, employee, punches| {
            let sum: i32 = punches.chunks(2).map(|pair| pair[1] - pair[0]).sum();
            assert_eq!(day(employee, &punches).figures.worked, sum, "{punches:?}");
        });
    }
}

/// A break that moves into the night takes the place of minutes that are worth more, so it stays on its side of 22:00 and 05:00.
#[test]
fn moving_a_break_changes_no_overtime() {
    for terms in [CLT, SIMPLE] {
        let mut moved_days = 0;
        for_many_days(terms, |rng, schedule, employee, punches| {
            let [entry, leaves, returns, exit] = punches[..] else { return };
            let (from, until) = if leaves < 22 * 60 { (5 * 60, 22 * 60) } else { (22 * 60, 29 * 60) };
            let (earliest, latest) =
                (from.max(schedule.times[0]).max(entry + 5), until.min(schedule.times[3]).min(exit - 5));
            if earliest <= leaves && returns <= latest {
                let later = rng.i32(earliest - leaves..=latest - returns);
                let moved = [entry, leaves + later, returns + later, exit];
                let [before, after] = [&punches[..], &moved].map(|punches| day(employee, punches).figures);
                assert_eq!((before.overtime, before.owed), (after.overtime, after.owed), "{punches:?} {moved:?}");
                moved_days += 1;
            }
        });
        assert!(moved_days > 1000);
    }
}

/// The same day with an earlier entry, a later exit, or a shorter break.
fn longer(rng: &mut Rng, punches: &[i32]) -> Vec<i32> {
    let (mut longer, index) = (punches.to_vec(), rng.usize(..punches.len()));
    let minutes = if rng.bool() { rng.i32(1..6) } else { rng.i32(1..90) };
    longer[index] = match index % 2 {
        0 => (punches[index] - minutes).max(index.checked_sub(1).map_or(i32::MIN, |before| punches[before] + 5)),
        _ => (punches[index] + minutes).min(punches.get(index + 1).map_or(i32::MAX, |next| next - 5)),
    };
    longer
}

/// The tolerance is a step: a day that crosses it gains or loses the few minutes that it hid, and no more.
#[test]
fn working_longer_never_lowers_overtime_or_raises_what_is_owed() {
    for terms in [NO_TOLERANCE, CLT] {
        for_many_days(terms, |rng, _, employee, punches| {
            let [short, long] = [punches.clone(), longer(rng, &punches)].map(|punches| day(employee, &punches));
            let is_tolerance =
                |line: &Text| matches!(line, Text::Message { key, .. } if key.starts_with("explain_tolerated"));
            let is_tolerated = |day: &Day| day.explanation.iter().any(is_tolerance);
            // Ten minutes at night are twelve legal ones at most.
            let step = if terms == CLT && is_tolerated(&short) != is_tolerated(&long) { 12 } else { 0 };
            let (before, after) = (short.figures, long.figures);
            // The part outside the schedule is the difference of two rounded sums, so at night it may lose one minute.
            let rounding = i32::from(before.night > 0);
            let holds = after.overtime + step + rounding >= before.overtime && after.owed <= before.owed + step;
            assert!(holds, "{:#?} {:#?}", short.explanation, long.explanation);
        });
    }
}

#[test]
fn the_order_of_files_and_a_repeated_tap_change_nothing() {
    let mut rng = Rng::with_seed(12);
    let week = WEDNESDAY..=WEDNESDAY + Days::new(7);
    let counted = |employee: &Employee| {
        employee.days(week.clone()).into_iter().map(|day| (day.situation, day.punches, day.figures)).collect::<Vec<_>>()
    };
    for (terms, schedule) in [CLT, SIMPLE].into_iter().flat_map(|terms| SCHEDULES.iter().map(move |it| (terms, it))) {
        for _ in 0..20 {
            let (mut clean, mut untidy) = (on_schedule(terms, schedule), on_schedule(terms, schedule));
            for date in WEDNESDAY.iter_days().take(7).step_by(if schedule.is_12x36 { 2 } else { 1 }) {
                // Some punches are forgotten.
                for minute in
                    untidy_punches(&mut rng, schedule).into_iter().filter(|_| rng.u8(..20) > 0).collect::<Vec<_>>()
                {
                    let time = Time(60 * minute + rng.i32(0..60));
                    clean.record(date, time, None);
                    untidy.record(date, time, None);
                    (0..rng.u8(..3)).for_each(|_| untidy.record(date, Time(time.0 + rng.i32(0..180)), None));
                }
            }
            rng.shuffle(&mut untidy.readings);
            untidy.readings.iter_mut().zip(1..).for_each(|((_, reading), file)| reading.file = file);
            assert_eq!(counted(&untidy), counted(&clean));
        }
    }
}
