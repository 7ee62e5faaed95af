//! The hour bank (CLT art. 59): overtime is credited, time owed is debited, and old credits expire.

use std::collections::VecDeque;

use chrono::{Months, NaiveDate};

use crate::{measure::Day, people::Opening};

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

#[derive(Clone, Debug, Default)]
pub struct Bank {
    /// Oldest first: when each credit expires, and what is left of it.
    credits: VecDeque<(NaiveDate, i64)>,
    /// The credits' sum; or, below zero, a debt.
    balance: i64,
    /// No credit expires before this. Nothing, with no credit.
    first_expiry: Option<NaiveDate>,
}

fn minutes(scaled: i64) -> i32 {
    ((scaled.abs() + SCALE / 2) / SCALE * scaled.signum()) as i32
}

impl Bank {
    /// From what [`Self::parts`] gave.
    pub fn of(credits: impl IntoIterator<Item = (NaiveDate, i64)>, debt: i64) -> Self {
        let mut bank = Self { balance: -debt, ..Self::default() };
        credits.into_iter().for_each(|(expires, amount)| bank.credit(amount, expires));
        bank
    }

    /// Its credits with their expiry, and its debt.
    pub fn parts(&self) -> (impl Iterator<Item = (NaiveDate, i64)>, i64) {
        (self.credits.iter().copied(), (-self.balance).max(0))
    }

    /// Goes through the next days, which leave none out. Nothing, if there was no bank on any of them.
    pub fn run(&mut self, openings: &[Opening], days: &[Day]) -> Option<Movements> {
        let (start, mut reset, mut debited, mut expired, mut to_pay) = (self.balance, 0, 0, 0, 0);
        for day in days {
            let expiry = || day.bank.map_or(NaiveDate::MAX, |terms| day.date + Months::new(terms.months.into()));
            if openings.iter().any(|opening| opening.date == day.date) {
                let mut parts: Vec<_> = openings.iter().filter(|opening| opening.date == day.date).collect();
                reset -= std::mem::take(self).balance;
                parts.sort_by_key(|part| (part.minutes < 0, part.expires.unwrap_or_else(expiry)));
                for part in parts {
                    match i64::from(part.minutes) * SCALE {
                        amount @ 1.. => self.credit(amount, part.expires.unwrap_or_else(expiry)),
                        amount => self.debit(-amount),
                    }
                }
                reset += self.balance;
            }
            expired += self.expire(day.date);

            let Some(terms) = day.bank else { continue };
            let owed = day.owed_to_the_bank();
            self.debit(i64::from(owed) * SCALE);
            debited += i64::from(owed) * SCALE;
            // Work on a holiday is paid at its own rate.
            let earned = i64::from(day.figures.overtime - day.figures.holiday_overtime) * i64::from(terms.factor);
            let room = terms.cap.map_or(earned, |cap| (i64::from(cap) * SCALE - self.balance).clamp(0, earned));
            if room > 0 {
                self.credit(room, expiry());
            }
            let paid_out = if terms.pays_out { self.balance.max(0) } else { 0 };
            self.debit(paid_out);
            debited += paid_out;
            to_pay += (earned - room + paid_out) * SCALE / i64::from(terms.factor);
        }
        let [start, reset, debited, expired, to_pay, end] =
            [start, reset, debited, expired, to_pay, self.balance].map(minutes);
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

    /// It first pays off any debt.
    fn credit(&mut self, amount: i64, expires: NaiveDate) {
        self.balance += amount;
        if self.balance > 0 {
            self.credits.push_back((expires, amount.min(self.balance)));
            self.first_expiry = Some(self.first_expiry.map_or(expires, |first| first.min(expires)));
        }
    }

    /// It takes the oldest credits first.
    fn debit(&mut self, mut amount: i64) {
        self.balance -= amount;
        while let Some((_, oldest)) = self.credits.front_mut().filter(|_| amount > 0) {
            let used = amount.min(*oldest);
            (amount, *oldest) = (amount - used, *oldest - used);
            self.credits.pop_front_if(|(_, left)| *left == 0);
        }
    }

    /// Gives how much expired.
    fn expire(&mut self, date: NaiveDate) -> i64 {
        if self.first_expiry.is_none_or(|first| date < first) {
            return 0;
        }
        let before = self.balance;
        self.first_expiry = None;
        self.credits.retain(|&(expires, left)| {
            if expires > date {
                self.first_expiry = Some(self.first_expiry.map_or(expires, |first| first.min(expires)));
            } else {
                self.balance -= left;
            }
            expires > date
        });
        before - self.balance
    }
}
