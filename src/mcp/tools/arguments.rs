//! Reads the values that models send.

use ponto_service::{parse_date, timesheets::Dates};
use ponto_text::{Result, SerdeFault, Text, fail, text};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

pub(super) fn required<T>(text: &str, argument: &str, parse: fn(&str) -> Result<T, Text>) -> Result<T> {
    parse(text).map_err(|fault| fail!(InvalidArgument, mcp_invalid_argument, argument, fault))
}

pub(super) fn dates(from: Option<String>, to: Option<String>) -> Result<Dates> {
    Ok(Dates { from: optional(from, "data_inicio", parse_date)?, to: optional(to, "data_fim", parse_date)? })
}

/// Models send an empty text for an argument that they mean to leave out.
pub(super) fn given(text: Option<String>) -> Option<String> {
    text.filter(|text| !text.trim().is_empty())
}

pub(super) fn optional<T>(
    text: Option<String>,
    argument: &str,
    parse: fn(&str) -> Result<T, Text>,
) -> Result<Option<T>> {
    given(text).map(|text| required(&text, argument, parse)).transpose()
}

/// hr-agent-mcp takes "1" for 1, and agents written for it may send that.
pub(super) fn number_or_its_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
    let value = Value::deserialize(deserializer)?;
    let number = value.as_i64().or_else(|| value.as_str()?.trim().parse().ok());
    number.ok_or_else(|| serde::de::Error::custom(SerdeFault(text!(mcp_id_is_no_number))))
}

#[derive(Deserialize, schemars::JsonSchema)]
pub(super) struct Id(#[serde(deserialize_with = "number_or_its_text")] pub(super) i64);
