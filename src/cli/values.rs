//! Reads the values of flags. A fault is a [`SerdeFault`], so that [`super::usage::refusal`] can say it in the reader's language.

use std::net::SocketAddr;

use chrono::NaiveDate;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ponto_attendance::{Month, Period, Time};
use ponto_text::{Language, SerdeFault, text};
use schemars::{JsonSchema, schema_for};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(super) fn parse_date(text: &str) -> Result<NaiveDate, SerdeFault> {
    ponto_service::parse_date(text).map_err(SerdeFault)
}

/// `FROM..TO`, or one date.
pub(super) fn parse_dates(text: &str) -> Result<Period, SerdeFault> {
    let (from, to) = text.split_once("..").unwrap_or((text, text));
    Some(parse_date(from)?..=parse_date(to)?)
        .filter(|dates| !dates.is_empty())
        .ok_or_else(|| SerdeFault(text!(usage_dates_reversed)))
}

/// `COLUMN=VALUE`.
pub(super) fn parse_field(text: &str) -> Result<(String, String), SerdeFault> {
    let (column, value) = text.split_once('=').ok_or_else(|| SerdeFault(text!(usage_not_a_field)))?;
    Ok((column.trim().to_owned(), value.to_owned()))
}

pub(super) fn parse_month(text: &str) -> Result<Month, SerdeFault> {
    text.parse().map_err(SerdeFault)
}

pub(super) fn parse_time(text: &str) -> Result<Time, SerdeFault> {
    text.parse().map_err(SerdeFault)
}

pub(super) fn parse_address(text: &str) -> Result<SocketAddr, SerdeFault> {
    text.replace("localhost", "127.0.0.1").parse().map_err(|_| SerdeFault(text!(usage_not_an_address)))
}

pub(super) fn parse_origin(text: &str) -> Result<reqwest::Url, SerdeFault> {
    let url =
        reqwest::Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()) && url.path() == "/");
    url.ok_or_else(|| SerdeFault(text!(usage_not_an_origin)))
}

/// The size of a synthetic company. Clap's own check of a range speaks only English.
pub(super) fn head_count() -> impl TypedValueParser<Value = u32> {
    const MOST: u32 = 1_000_000;
    clap::value_parser!(i64).try_map(|count| match u32::try_from(count) {
        Ok(count @ 1..=MOST) => Ok(count),
        _ => Err(SerdeFault(text!(usage_count_out_of_range, count, most = MOST))),
    })
}

pub(super) fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(["en", "pt"]).map(|tag| Language::of_tag(&tag).unwrap_or_default())
}

/// One of the names that the tools give its values, which help and completions then list.
pub(super) fn named<T: JsonSchema + DeserializeOwned + Clone + Send + Sync + 'static>()
-> impl TypedValueParser<Value = T> {
    let schema = schema_for!(T).to_value();
    let names = schema["enum"].as_array().into_iter().flatten().filter_map(Value::as_str).map(str::to_owned);
    PossibleValuesParser::new(names).try_map(|name| serde_json::from_value(name.into()))
}
