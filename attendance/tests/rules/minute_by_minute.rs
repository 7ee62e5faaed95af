//! A working day under `clt`, worked out a second way: by counting minutes one at a time, straight from docs/rules.md.

use std::ops::Range;

pub(crate) struct Schedule {
    /// Minutes from midnight.
    pub(crate) times: [i32; 4],
    pub(crate) is_flexible: bool,
    pub(crate) is_12x36: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) worked: i32,
    pub(crate) overtime: i32,
    pub(crate) owed: i32,
    pub(crate) late: i32,
    pub(crate) night: i32,
    pub(crate) missing_break: i32,
}

fn minutes_of(punches: &[i32]) -> Vec<i32> {
    punches.chunks(2).flat_map(|pair| pair[0]..pair[1]).collect()
}

fn count(minutes: &[i32], is_counted: impl Fn(i32) -> bool) -> i32 {
    minutes.iter().filter(|minute| is_counted(**minute)).count() as i32
}

impl Schedule {
    fn length(&self) -> i32 {
        minutes_of(&self.times).len() as i32
    }

    fn hours(&self) -> Range<i32> {
        if self.is_flexible { i32::MIN..i32::MAX } else { self.times[0]..self.times[3] }
    }

    /// Those of the minutes that are at night.
    fn night(&self, work: &[i32]) -> Vec<i32> {
        let is_dark = |minute: i32| !(5 * 60..22 * 60).contains(&minute.rem_euclid(24 * 60));
        let runs_on = !self.is_12x36 && 2 * count(work, is_dark) > self.length().min(work.len() as i32);
        let last_dark = work.iter().copied().rfind(|minute| is_dark(*minute)).filter(|_| runs_on);
        work.iter().copied().filter(|minute| is_dark(*minute) || last_dark.is_some_and(|last| *minute > last)).collect()
    }

    fn legal(&self, work: &[i32], hours: Range<i32>) -> i32 {
        let is_within = |minute| hours.contains(&minute);
        count(work, is_within) + (f64::from(count(&self.night(work), is_within)) / 7.0).round() as i32
    }

    fn is_within_tolerance(&self, punches: &[i32]) -> bool {
        let breaks = |times: &[i32]| times[times.len() - 1] - times[0] - minutes_of(times).len() as i32;
        let (entry, exit) = (punches[0] - self.times[0], punches[punches.len() - 1] - self.times[3]);
        let variations = [entry, exit, breaks(punches) - breaks(&self.times)].map(i32::abs);
        !self.is_flexible && variations.iter().all(|it| *it <= 5) && variations.iter().sum::<i32>() <= 10
    }

    /// `punches` are an even number, in order.
    pub(crate) fn answer(&self, punches: &[i32]) -> Answer {
        let (real, scheduled, all) = (minutes_of(punches), minutes_of(&self.times), i32::MIN..i32::MAX);
        let work = if self.is_within_tolerance(punches) { &scheduled } else { &real };
        let normal = self.legal(&scheduled, all.clone()).min(if self.is_12x36 { 720 } else { self.length().max(480) });
        let (mut whole, inside) = (self.legal(work, all), self.legal(work, self.hours()));
        let mut overtime = whole - inside + (inside - normal).max(0);
        let mut owed = (normal - inside).min(self.length() - count(work, |it| self.hours().contains(&it))).max(0);
        if self.is_flexible && overtime.max(owed) <= 10 {
            (overtime, owed, whole) = (0, 0, whole.min(normal));
        }
        let before_entry = if self.is_flexible { 0 } else { count(&scheduled, |minute| minute < punches[0]) };
        let due = match whole {
            ..=240 => 0,
            241..=360 => 15,
            _ => 60,
        };
        let lacking = due - (punches[punches.len() - 1] - punches[0] - real.len() as i32);
        Answer {
            worked: real.len() as i32,
            overtime,
            owed,
            late: before_entry.min(owed),
            night: self.night(&real).len() as i32,
            missing_break: if lacking > 5 { lacking } else { 0 },
        }
    }
}
