//! An hour bank: its debt, and then each credit's expiry and amount. An expiry is in days after the one before it.

use chrono::{Datelike, NaiveDate};
use ponto_attendance::Bank;

use super::{put_number, sealed, take_number, unsealed};

pub(in crate::store) fn pack_bank(key: i64, bank: &Bank) -> Vec<u8> {
    let ((credits, debt), mut packed, mut before) = (bank.parts(), Vec::with_capacity(512), 0);
    put_number(&mut packed, debt as u64);
    for (expires, amount) in credits {
        // An opening balance may outlast later credits: the step back wraps around.
        put_number(&mut packed, ((expires.num_days_from_ce() - before) as u32).into());
        put_number(&mut packed, amount as u64);
        before = expires.num_days_from_ce();
    }
    sealed(key, packed)
}

pub(in crate::store) fn unpack_bank(key: i64, packed: &[u8]) -> Option<Bank> {
    let mut rest = unsealed(key, packed)?;
    let (debt, mut credits, mut day) = (take_number(&mut rest)? as i64, Vec::new(), 0);
    while !rest.is_empty() {
        day += take_number(&mut rest)? as i32;
        credits.push((NaiveDate::from_num_days_from_ce_opt(day)?, take_number(&mut rest)? as i64));
    }
    Some(Bank::of(credits, debt))
}
