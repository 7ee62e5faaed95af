//! Reads the values of flags.

use std::net::SocketAddr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use schemars::{JsonSchema, schema_for};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(super) fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    text.replace("localhost", "127.0.0.1").parse().map_err(|_| "give an address and a port, such as 0.0.0.0:8080")
}

pub(super) fn parse_origin(text: &str) -> Result<reqwest::Url, &'static str> {
    let url =
        reqwest::Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()) && url.path() == "/");
    url.ok_or("give a URL with no path, such as https://ponto.example.com")
}

/// One of the names that the tools give its values, which help and completions then list.
pub(super) fn named<T: JsonSchema + DeserializeOwned + Clone + Send + Sync + 'static>()
-> impl TypedValueParser<Value = T> {
    let schema = schema_for!(T).to_value();
    let names = schema["enum"].as_array().into_iter().flatten().filter_map(Value::as_str).map(str::to_owned);
    PossibleValuesParser::new(names).try_map(|name| serde_json::from_value(name.into()))
}
