//! Reads the values that models send.

use ponto_service::{parse_date, timesheets::Dates};
use ponto_text::{Result, SerdeFault, Text, fail, quoted, text};
use rmcp::model::JsonObject;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

pub(super) const MAX_TEXT_CHARS: usize = 1000;
/// The gate has its own limit.
pub(super) const SQL_ARGUMENT: &str = "consulta_sql";

/// At any depth.
pub(crate) fn check_lengths(arguments: &JsonObject) -> Result<()> {
    fn check(argument: &str, value: &Value) -> Result<()> {
        match value {
            Value::String(text) if argument != SQL_ARGUMENT && text.chars().nth(MAX_TEXT_CHARS).is_some() => {
                Err(fail!(InvalidArgument, server_text_too_long, argument = quoted(argument), most = MAX_TEXT_CHARS))
            }
            Value::Array(values) => values.iter().try_for_each(|value| check(argument, value)),
            Value::Object(fields) => check_lengths(fields),
            _ => Ok(()),
        }
    }
    arguments.iter().try_for_each(|(argument, value)| check(argument, value))
}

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
