//! Which dates a change of the rules can touch.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde_json::Value;

use crate::time::Period;

/// Every date that a file or a setting can have, with room for arithmetic on its ends.
pub const ALL_DATES: Period =
    NaiveDate::from_ymd_opt(1, 1, 1).expect("a date")..=NaiveDate::from_ymd_opt(9999, 12, 31).expect("a date");

/// From the first to the last. Both rules are as JSON, which is how a store keeps them. Nothing, if they are the same.
pub fn touched_dates(before: &Value, after: &Value) -> Option<Period> {
    let (Value::Object(old), Value::Object(new)) = (before, after) else {
        return (before != after).then_some(ALL_DATES);
    };
    let date = |text: &str| text.parse().ok().filter(|date| ALL_DATES.contains(date));
    let mut touched = Vec::new();
    for key in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
        match (key.as_str(), &before[key], &after[key]) {
            ("holidays" | "not_holidays" | "special_days", Value::Array(old), Value::Array(new)) => {
                let differing = old.iter().chain(new).filter(|day| old.contains(day) != new.contains(day));
                let dates = differing.map(|day| day.get("date").unwrap_or(day).as_str().and_then(date));
                touched.extend(dates.map(|date| date.map_or(ALL_DATES, |date| date..=date)));
            }
            ("changes", then @ Value::Object(old), now @ Value::Object(new)) => {
                let differing = old.keys().chain(new.keys()).filter(|from| then[from] != now[from]);
                touched.extend(differing.map(|from| date(from).map_or(ALL_DATES, |from| from..=*ALL_DATES.end())));
            }
            (_, old, new) => touched.extend(touched_dates(old, new)),
        }
    }
    let span = touched.into_iter().reduce(|a, b| *a.start().min(b.start())..=*a.end().max(b.end()));
    // Lists that differ only in their order, where the first of two for a date wins.
    span.or_else(|| (before != after).then_some(ALL_DATES))
}
