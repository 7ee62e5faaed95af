//! What a tool declares, and how it is shown to a client.

use std::sync::Arc;

use ponto_service::{
    Answer, Caller, Failure, Service, View,
    actions::{Action, Written},
    people::Contents,
    settings::Settings,
};
use ponto_text::{Error, Front, Language, Result, Voice, fail, of_serde};
use rmcp::model::{JsonObject, ToolAnnotations};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

/// The end of each write's description.
pub(super) const CONFIRMED: &str = "The server has a person confirm it first, and no argument can do that for them. If status comes back as \
    aguardando_confirmacao, nothing is done yet: pass the result's instruction on to the user.";

pub(in crate::mcp) struct Call<'a> {
    pub(in crate::mcp) service: &'a Service,
    pub(in crate::mcp) caller: &'a Caller,
    pub(in crate::mcp) voice: &'a Voice,
    pub(in crate::mcp) cancel: &'a CancellationToken,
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
    type Fields: Serialize + JsonSchema;

    /// Made from what is loaded and from the limits in force, so that a model's first try is right. Always in English.
    fn describe(settings: &Settings, loaded: Option<&Contents>) -> String;

    fn read(self, call: Call) -> Result<Answer<Self::Fields>>;
}

/// As [`Reads`], for a tool that writes.
pub(super) trait Writes: DeserializeOwned + JsonSchema {
    const NAME: &str;
    const TITLE: &str;
    type Effect: JsonSchema;

    fn describe(settings: &Settings, loaded: Option<&Contents>) -> String;

    fn action(self) -> Result<Action>;
}

pub(in crate::mcp) struct Tool {
    pub(in crate::mcp) name: &'static str,
    title: &'static str,
    describe: fn(&Settings, Option<&Contents>) -> String,
    schemas: fn() -> (JsonObject, JsonObject),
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
        let work = Work::Read(|call, arguments| Ok(json!(parse::<T>(arguments)?.read(call)?)));
        Self { name: T::NAME, title: T::TITLE, describe: T::describe, schemas: schemas::<T, T::Fields>, work }
    }

    pub(super) const fn writing<T: Writes>() -> Self {
        let work = Work::Write(|arguments| parse::<T>(arguments)?.action());
        Self { name: T::NAME, title: T::TITLE, describe: T::describe, schemas: schemas::<T, Written<T::Effect>>, work }
    }

    pub(in crate::mcp) fn listed(&self, settings: &Settings, loaded: &Result<Contents>) -> rmcp::model::Tool {
        let mut description = (self.describe)(settings, loaded.as_ref().ok());
        description.extend(loaded.as_ref().err().map(|error| format!("\n\n{}", for_a_model(error, settings))));
        let (input, output) = (self.schemas)();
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

fn parse<T: DeserializeOwned>(arguments: JsonObject) -> Result<T> {
    serde_json::from_value(Value::Object(arguments))
        .map_err(|cause| fail!(InvalidArgument, mcp_invalid_arguments, fault = of_serde(&cause.to_string())))
}

fn schemas<Arguments: JsonSchema, Fields: JsonSchema>() -> (JsonObject, JsonObject) {
    let mut input = schema::<Arguments>(SchemaSettings::draft2020_12());
    // Some model providers refuse an object with no such key.
    input.entry("properties").or_insert_with(|| json!({}));
    (input, output_schema::<Fields>())
}

/// With no `$ref`, which some clients do not follow.
fn schema<T: JsonSchema>(settings: SchemaSettings) -> JsonObject {
    let generator = settings.with(|settings| settings.inline_subschemas = true).into_generator();
    let mut schema = generator.into_root_schema_for::<T>().as_object().cloned().unwrap_or_default();
    schema.retain(|key, _| !["title", "description"].contains(&key.as_str()));
    schema
}

/// The answer's fields, or else `error`: some clients check a failure against the schema too.
fn output_schema<T: JsonSchema>() -> JsonObject {
    let settings = SchemaSettings::draft2020_12().for_serialize();
    let (mut answer, failure) = (schema::<Answer<T>>(settings.clone()), schema::<Answer<Failure>>(settings));
    answer["properties"]["error"] = failure["properties"]["error"].clone();
    let either =
        json!([{ "required": answer.insert("required".to_owned(), json!(["result"])) }, { "required": ["error"] }]);
    answer.insert("anyOf".to_owned(), either);
    answer
}

/// A failure as part of a description.
pub(in crate::mcp) fn for_a_model(error: &Error, settings: &Settings) -> String {
    Voice { language: Language::English, ..settings.voice(Front::Agent) }.say(&error.text())
}
