//! What a tool declares, and how it is shown to a client.

use std::sync::Arc;

use ponto_service::{
    Answer, Caller, Service, View,
    actions::{Action, Written},
    people::Contents,
    settings::Settings,
};
use ponto_text::{Error, Front, Language, Result, Voice, fail, of_serde};
use rmcp::model::{JsonObject, ToolAnnotations};
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::{schemas, summary};

/// The end of each write's description.
pub(super) const CONFIRMED: &str =
    "A person confirms it first. If status is aguardando_confirmacao, nothing is done yet: relay the result.";

pub(in crate::mcp) struct Call<'a> {
    pub(in crate::mcp) service: &'a Service,
    pub(in crate::mcp) caller: &'a Caller,
    pub(in crate::mcp) voice: &'a Voice,
    pub(in crate::mcp) cancel: &'a CancellationToken,
    pub(in crate::mcp) is_summary: bool,
}

impl Call<'_> {
    pub(super) fn view<T>(&self, read: impl FnOnce(&View) -> Result<T>) -> Result<T> {
        self.service.folder.view(self.caller, read)
    }
}

/// For the struct of a tool's arguments. The comments on its fields are what a model reads.
pub(super) trait Reads: DeserializeOwned + JsonSchema {
    const NAME: &str;
    const TITLE: &str;
    /// The field that makes its result long, if one does. The argument `resumo` leaves it out.
    const LIST: Option<&str> = None;
    /// Whether the caller's role can use it. It is offered to no one else.
    const IS_FOR: fn(&Contents) -> bool = |_| true;
    type Fields: Serialize + JsonSchema;

    /// Made from what is loaded and from the limits in force, so that a model's first try is right. Always in English.
    fn describe(settings: &Settings, loaded: Option<&Contents>) -> String;

    fn read(self, call: Call) -> Result<Answer<Self::Fields>>;
}

/// As [`Reads`], for a tool that writes.
pub(super) trait Writes: DeserializeOwned + JsonSchema {
    const NAME: &str;
    const TITLE: &str;
    const IS_FOR: fn(&Contents) -> bool = |_| true;
    type Effect: JsonSchema;

    fn describe(settings: &Settings, loaded: Option<&Contents>) -> String;

    fn action(self) -> Result<Action>;
}

pub(in crate::mcp) struct Tool {
    pub(in crate::mcp) name: &'static str,
    title: &'static str,
    describe: fn(&Settings, Option<&Contents>) -> String,
    schemas: fn() -> (JsonObject, JsonObject),
    list: Option<&'static str>,
    pub(in crate::mcp) is_for: fn(&Contents) -> bool,
    pub(in crate::mcp) work: Work,
}

/// A tool that writes can only say what it wants done. The server has that confirmed.
#[derive(Clone, Copy)]
pub(in crate::mcp) enum Work {
    Read(fn(Call, JsonObject) -> Result<Value>),
    Write(fn(JsonObject) -> Result<Action>),
}

impl Tool {
    pub(super) const fn reading<T: Reads>() -> Self {
        let work = Work::Read(|call, mut arguments| {
            let (voice, is_summary) = (call.voice, summary::is_asked_for(&mut arguments)? && T::LIST.is_some());
            let answer = json!(parse::<T>(arguments)?.read(Call { is_summary, ..call })?);
            Ok(match T::LIST.filter(|_| is_summary) {
                Some(list) => summary::of(answer, list, voice),
                None => answer,
            })
        });
        let schemas = || (schemas::of_arguments::<T>(), schemas::of_answer::<T::Fields>());
        Self { name: T::NAME, title: T::TITLE, describe: T::describe, schemas, list: T::LIST, is_for: T::IS_FOR, work }
    }

    pub(super) const fn writing<T: Writes>() -> Self {
        let work = Work::Write(|arguments| parse::<T>(arguments)?.action());
        let schemas = || (schemas::of_arguments::<T>(), schemas::of_answer::<Written<T::Effect>>());
        Self { name: T::NAME, title: T::TITLE, describe: T::describe, schemas, list: None, is_for: T::IS_FOR, work }
    }

    pub(in crate::mcp) fn listed(&self, settings: &Settings, loaded: &Result<Contents>) -> rmcp::model::Tool {
        let mut description = (self.describe)(settings, loaded.as_ref().ok());
        let (mut input, output) = (self.schemas)();
        if let Some(list) = self.list {
            summary::offer(&mut input, list);
            description += summary::RECOMMENDED;
        }
        description.extend(loaded.as_ref().err().map(|error| format!("\n\n{}", for_a_model(error, settings))));
        // No write can be taken back, so a host that asks before destructive calls should ask before each. Repeating one
        // is refused.
        let writes = matches!(self.work, Work::Write(_));
        let annotations =
            ToolAnnotations::new().read_only(!writes).destructive(writes).idempotent(true).open_world(false);
        rmcp::model::Tool::new(self.name, description, input)
            .with_title(self.title)
            .with_raw_output_schema(Arc::new(output))
            .with_annotations(annotations)
    }
}

pub(crate) fn parse<T: DeserializeOwned>(arguments: JsonObject) -> Result<T> {
    serde_json::from_value(Value::Object(arguments))
        .map_err(|cause| fail!(InvalidArgument, mcp_invalid_arguments, fault = of_serde(&cause.to_string())))
}

/// A failure as part of a description.
pub(in crate::mcp) fn for_a_model(error: &Error, settings: &Settings) -> String {
    Voice { language: Language::English, ..settings.voice(Front::Agent) }.say(&error.text())
}
