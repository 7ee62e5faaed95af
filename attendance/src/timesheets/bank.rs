//! The hour bank (CLT art. 59): overtime is credited, time owed is debited, and old credits expire.

use std::collections::VecDeque;

use chrono::{Months, NaiveDate};

use crate::{
    measure::{Day, Situation},
    people::Opening,
};

/// The bank counts hundredths of a minute, so that a factor loses nothing to each day's rounding.
const SCALE: i64 = 100;

/// What a run of days did to the bank, in minutes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Movements {
    pub start: i32,
    /// By how much opening balances moved it.
    pub reset: i32,
    pub credited: i32,
    /// With what was paid out on leaving.
    pub debited: i32,
    pub expired: i32,
    /// In clock minutes: overtime that the cap kept out, and what was left on leaving.
    pub to_pay: i32,
    pub end: i32,
}

#[derive(Default)]
pub struct Bank {
    /// Oldest first: when each credit expires, and what is left of it.
    credits: VecDeque<(NaiveDate, i64)>,
    debt: i64,
}

fn minutes(scaled: i64) -> i32 {
    ((scaled.abs() + SCALE / 2) / SCALE * scaled.signum()) as i32
}

impl Bank {
    /// Goes through the next days, which leave none out. Nothing, if there was no bank on any of them.
    pub fn run(&mut self, openings: &[Opening], days: &[Day]) -> Option<Movements> {
        let (start, mut reset, mut debited, mut expired, mut to_pay) = (self.balance(), 0, 0, 0, 0);
        for day in days {
            let expiry = day.bank.map_or(NaiveDate::MAX, |terms| day.date + Months::new(terms.months.into()));
            let mut parts: Vec<_> = openings.iter().filter(|opening| opening.date == day.date).collect();
            if !parts.is_empty() {
                reset -= std::mem::take(self).balance();
                parts.sort_by_key(|part| (part.minutes < 0, part.expires.unwrap_or(expiry)));
                parts.iter().for_each(|part| self.add(i64::from(part.minutes) * SCALE, part.expires.unwrap_or(expiry)));
                reset += self.balance();
            }
            expired +=
                self.credits.iter().filter(|(expires, _)| *expires <= day.date).map(|(_, left)| left).sum::<i64>();
            self.credits.retain(|(expires, _)| *expires > day.date);

            let Some(terms) = day.bank else { continue };
            let owed = if day.situation == Situation::Falta && !terms.takes_absences { 0 } else { day.figures.owed };
            self.add(-i64::from(owed) * SCALE, expiry);
            debited += i64::from(owed) * SCALE;
            // Work on a holiday is paid at its own rate.
            let earned = i64::from(day.figures.overtime - day.figures.holiday_overtime) * i64::from(terms.factor);
            let room = terms.cap.map_or(earned, |cap| (i64::from(cap) * SCALE - self.balance()).clamp(0, earned));
            self.add(room, expiry);
            let paid_out = if terms.pays_out { self.balance().max(0) } else { 0 };
            self.add(-paid_out, expiry);
            debited += paid_out;
            to_pay += (earned - room + paid_out) * SCALE / i64::from(terms.factor);
        }
        let [start, reset, debited, expired, to_pay, end] =
            [start, reset, debited, expired, to_pay, self.balance()].map(minutes);
        // What is left, so that the rounded figures add up.
        let credited = end - start - reset + debited + expired;
        days.iter().any(|day| day.bank.is_some()).then_some(Movements {
            start,
            reset,
            credited,
            debited,
            expired,
            to_pay,
            end,
        })
    }

    /// The minutes that expire on each date unless they are used first, soonest first.
    pub fn expiries(&self) -> Vec<(NaiveDate, i32)> {
        let mut credits = Vec::from(self.credits.clone());
        credits.sort_unstable();
        let (mut sum, by_date) = (0, credits.chunk_by(|a, b| a.0 == b.0));
        let rounded = by_date.map(|same| {
            let before = minutes(sum);
            sum += same.iter().map(|(_, left)| left).sum::<i64>();
            (same[0].0, minutes(sum) - before)
        });
        rounded.filter(|(_, minutes)| *minutes > 0).collect()
    }

    fn balance(&self) -> i64 {
        self.credits.iter().map(|(_, left)| left).sum::<i64>() - self.debt
    }

    /// A credit first pays off any debt, and a debit takes the oldest credits first.
    fn add(&mut self, amount: i64, expires: NaiveDate) {
        match amount {
            1.. => self.credits.push_back((expires, amount)),
            _ => self.debt -= amount,
        }
        while let Some((_, oldest)) = self.credits.front_mut().filter(|_| self.debt > 0) {
            let used = self.debt.min(*oldest);
            (self.debt, *oldest) = (self.debt - used, *oldest - used);
            self.credits.pop_front_if(|(_, left)| *left == 0);
        }
    }
}
