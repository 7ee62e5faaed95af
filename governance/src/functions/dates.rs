//! Date arithmetic. A week starts on Sunday, unless the part names another day.

use chrono::{Datelike, Days, Months, NaiveDate, TimeDelta, Weekday};

use ponto_text::{quoted, text};

use super::{
    parse_date,
    scalar::{Args, Fault, Outcome, Scalar, function},
};
use crate::Value::{Date, Int, Text};

/// Every part, in an order that lets each function's list be a slice of it.
const PARTS: &[&str] = &[
    "DAYOFWEEK",
    "DAYOFYEAR",
    "DAY",
    "WEEK",
    "MONTH",
    "QUARTER",
    "YEAR",
    "ISOWEEK",
    "ISOYEAR",
    "WEEK(SUNDAY)",
    "WEEK(MONDAY)",
    "WEEK(TUESDAY)",
    "WEEK(WEDNESDAY)",
    "WEEK(THURSDAY)",
    "WEEK(FRIDAY)",
    "WEEK(SATURDAY)",
];
const PERIODS: &[&str] = PARTS.split_at(2).1;
const UNITS: &[&str] = PERIODS.split_at(5).0;
const LONGER_THAN_A_DAY: &[&str] = PERIODS.split_at(1).1;
const EPOCH: NaiveDate = chrono::DateTime::UNIX_EPOCH.naive_utc().date();

pub(super) static FUNCTIONS: &[Scalar] = &[
    function("DATE", "INT64, INT64, INT64 -> DATE | DATE -> DATE | STRING -> DATE", make_date),
    function("DATE_ADD", "DATE, INT64, part -> DATE", |a| add(a.date(0)?, a.int(1)?, a.text(2)?))
        .spelled("DATE_ADD({0}, INTERVAL {1} {2})")
        .with_keywords(UNITS),
    function("DATE_SUB", "DATE, INT64, part -> DATE", |a| add(a.date(0)?, a.int(1)?.saturating_neg(), a.text(2)?))
        .spelled("DATE_SUB({0}, INTERVAL {1} {2})")
        .with_keywords(UNITS),
    function("DATE_DIFF", "DATE, DATE, part -> INT64", difference).with_keywords(PERIODS),
    function("DATE_TRUNC", "DATE, part -> DATE", |a| in_range(start_of(a.date(0)?, a.text(1)?))).with_keywords(PERIODS),
    function("LAST_DAY", "DATE, [part] -> DATE", last_day).with_keywords(LONGER_THAN_A_DAY),
    function("EXTRACT", "part, DATE -> INT64", |a| Ok(Int(extract(a.text(0)?, a.date(1)?))))
        .spelled("(EXTRACT({0} FROM {1}))")
        .with_keywords(PARTS),
    function("UNIX_DATE", "DATE -> INT64", |a| Ok(Int((a.date(0)? - EPOCH).num_days()))),
    function("DATE_FROM_UNIX_DATE", "INT64 -> DATE", |a| add_days(EPOCH, a.int(0)?)),
];

fn out_of_range() -> Fault {
    text!(function_date_out_of_range).into()
}

pub(super) fn in_range(date: Option<NaiveDate>) -> Outcome {
    date.filter(|date| (1..=9999).contains(&date.year())).map(Date).ok_or_else(out_of_range)
}

fn make_date(args: Args) -> Outcome {
    match args.0 {
        [Int(year), Int(month), Int(day)] => {
            let date = || {
                NaiveDate::from_ymd_opt((*year).try_into().ok()?, (*month).try_into().ok()?, (*day).try_into().ok()?)
            };
            in_range(date())
        }
        // GoogleSQL reads the text as a timestamp, so a time may follow the date.
        [Text(text)] => {
            let (date, time) = text.split_once([' ', 'T']).unwrap_or((text, "0:0:0"));
            let date = parse_date(date).filter(|_| chrono::NaiveTime::parse_from_str(time, "%H:%M:%S%.f").is_ok());
            date.map(Date).ok_or_else(|| text!(function_invalid_date, written = quoted(text)).into())
        }
        _ => args.date(0).map(Date),
    }
}

pub(super) fn add_days(date: NaiveDate, days: i64) -> Outcome {
    in_range(TimeDelta::try_days(days).and_then(|days| date.checked_add_signed(days)))
}

fn months_in(part: &str) -> Option<u32> {
    match part {
        "MONTH" => Some(1),
        "QUARTER" => Some(3),
        "YEAR" => Some(12),
        _ => None,
    }
}

fn first_weekday(part: &str) -> Option<Weekday> {
    match part {
        "WEEK" => Some(Weekday::Sun),
        "ISOWEEK" => Some(Weekday::Mon),
        _ => part.strip_prefix("WEEK(")?.strip_suffix(')')?.parse().ok(),
    }
}

/// A day past the end of the new month becomes its last.
fn add(date: NaiveDate, amount: i64, part: &str) -> Outcome {
    let Some(months) = months_in(part) else {
        return add_days(date, amount.saturating_mul(if part == "WEEK" { 7 } else { 1 }));
    };
    let months = u32::try_from(amount.unsigned_abs().saturating_mul(months.into())).map_err(|_| out_of_range())?;
    in_range(if amount < 0 {
        date.checked_sub_months(Months::new(months))
    } else {
        date.checked_add_months(Months::new(months))
    })
}

fn start_of(date: NaiveDate, part: &str) -> Option<NaiveDate> {
    match (months_in(part), first_weekday(part)) {
        (Some(months), _) => NaiveDate::from_ymd_opt(date.year(), date.month0() / months * months + 1, 1),
        (_, Some(first)) => date.checked_sub_days(Days::new(date.weekday().days_since(first).into())),
        _ if part == "ISOYEAR" => NaiveDate::from_isoywd_opt(date.iso_week().year(), 1, Weekday::Mon),
        _ => Some(date),
    }
}

fn last_day(args: Args) -> Outcome {
    let (date, part) = (args.date(0)?, args.text(1).unwrap_or("MONTH"));
    let next_start = start_of(date, part).and_then(|start| match months_in(part) {
        Some(months) => start.checked_add_months(Months::new(months)),
        None if part == "ISOYEAR" => NaiveDate::from_isoywd_opt(date.iso_week().year() + 1, 1, Weekday::Mon),
        None => start.checked_add_days(Days::new(7)),
    });
    in_range(next_start.and_then(|start| start.pred_opt()))
}

/// How many of the part's boundaries lie between the dates.
fn difference(args: Args) -> Outcome {
    let part = args.text(2)?;
    let count = |date: NaiveDate| match (months_in(part), first_weekday(part)) {
        (Some(months), _) => (date.year() * 12 + date.month0() as i32) / months as i32,
        (_, Some(first)) => (date.num_days_from_ce() - date.weekday().days_since(first) as i32).div_euclid(7),
        _ if part == "ISOYEAR" => date.iso_week().year(),
        _ => date.num_days_from_ce(),
    };
    Ok(Int((count(args.date(0)?) - count(args.date(1)?)).into()))
}

fn extract(part: &str, date: NaiveDate) -> i64 {
    match (part, first_weekday(part)) {
        ("YEAR", _) => date.year().into(),
        ("ISOYEAR", _) => date.iso_week().year().into(),
        ("QUARTER", _) => date.quarter().into(),
        ("MONTH", _) => date.month().into(),
        ("ISOWEEK", _) => date.iso_week().week().into(),
        // The days before the year's first such weekday are week 0.
        (_, Some(first)) => ((date.ordinal0() + 7 - date.weekday().days_since(first)) / 7).into(),
        ("DAYOFYEAR", _) => date.ordinal().into(),
        ("DAYOFWEEK", _) => date.weekday().number_from_sunday().into(),
        _ => date.day().into(),
    }
}
