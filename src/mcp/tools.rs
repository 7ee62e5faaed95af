//! The tools: each one's arguments, and the use case behind it.

use std::sync::Arc;

use chrono::NaiveDate;
use ponto_error::{Code, Error, Result};
use rmcp::model::{JsonObject, ToolAnnotations};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::descriptions;
use crate::{
    app::{Answer, App, Contents, Failure, Punches, QueryRows, Queue},
    settings::parse_date,
};

pub(super) static TOOLS: &[Tool] = &[Tool::of::<Analytics>(), Tool::of::<ConsultPunches>(), Tool::of::<ListPending>()];

pub(super) struct Call<'a> {
    pub(super) app: &'a App,
    pub(super) cancel: &'a CancellationToken,
}

/// A tool is the type of its arguments. The comments on their fields are what a model reads.
trait Arguments: DeserializeOwned + JsonSchema {
    const NAME: &str;
    const TITLE: &str;
    const DESCRIBE: fn(&App, Option<&Contents>) -> String;
    type Fields: Serialize + JsonSchema;

    fn run(self, call: Call) -> Result<Answer<Self::Fields>>;
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Analytics {
    /// One GoogleSQL SELECT, with no WITH, comment or semicolon.
    consulta_sql: String,
}

impl Arguments for Analytics {
    const NAME: &str = "analytics_rh";
    const TITLE: &str = "Monthly figures by team, in SQL";
    const DESCRIBE: fn(&App, Option<&Contents>) -> String = descriptions::analytics;
    type Fields = QueryRows;

    fn run(self, call: Call) -> Result<Answer<QueryRows>> {
        call.app.query(&self.consulta_sql, call.cancel)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ConsultPunches {
    /// Part of a name, an e-mail or an id. Case and accents do not matter.
    nome_colaborador: String,
    /// The first day, as YYYY-MM-DD. By default, 30 days before the last.
    data_inicio: Option<String>,
    /// The last day, as YYYY-MM-DD. By default, the last day with data.
    data_fim: Option<String>,
}

impl Arguments for ConsultPunches {
    const NAME: &str = "consultar_batidas";
    const TITLE: &str = "A person's punches";
    const DESCRIBE: fn(&App, Option<&Contents>) -> String = descriptions::punches;
    type Fields = Punches;

    fn run(self, call: Call) -> Result<Answer<Punches>> {
        call.app.punches(
            &self.nome_colaborador,
            date(self.data_inicio, "data_inicio")?,
            date(self.data_fim, "data_fim")?,
        )
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ListPending {
    /// For the next page: the last id of the page before.
    apos_id: Option<i64>,
}

impl Arguments for ListPending {
    const NAME: &str = "listar_ajustes_pendentes";
    const TITLE: &str = "Pending corrections";
    const DESCRIBE: fn(&App, Option<&Contents>) -> String = descriptions::pending;
    type Fields = Queue;

    fn run(self, call: Call) -> Result<Answer<Queue>> {
        call.app.pending_adjustments(self.apos_id)
    }
}

/// Models send an empty text for an argument that they mean to leave out.
fn date(text: Option<String>, argument: &str) -> Result<Option<NaiveDate>> {
    let date = text.filter(|text| !text.trim().is_empty()).map(|text| parse_date(&text)).transpose();
    date.map_err(|cause| Error::new(Code::InvalidArgument, format!("{argument} {cause}."), "Write it like 2026-06-30."))
}

/// An [`Arguments`] type, with the type taken out.
pub(super) struct Tool {
    pub(super) name: &'static str,
    title: &'static str,
    describe: fn(&App, Option<&Contents>) -> String,
    schemas: fn() -> (JsonObject, JsonObject),
    pub(super) run: fn(Call, JsonObject) -> Result<Value>,
}

impl Tool {
    const fn of<T: Arguments>() -> Self {
        Self {
            name: T::NAME,
            title: T::TITLE,
            describe: T::DESCRIBE,
            schemas: || (schema::<T>(SchemaSettings::draft2020_12()), output_schema::<T::Fields>()),
            run: |call, arguments| {
                let arguments: T = serde_json::from_value(Value::Object(arguments)).map_err(|cause| {
                    let cause: String = cause.to_string().chars().take(300).collect();
                    Error::new(
                        Code::InvalidArgument,
                        format!("The arguments are not valid: {cause}."),
                        "Follow the tool's input schema.",
                    )
                })?;
                serde_json::to_value(arguments.run(call)?).map_err(Error::internal)
            },
        }
    }

    pub(super) fn listed(&self, app: &App, loaded: &Result<Contents>) -> rmcp::model::Tool {
        let mut description = (self.describe)(app, loaded.as_ref().ok());
        description.extend(loaded.as_ref().err().map(|error| format!("\n\n{error}")));
        let (input, output) = (self.schemas)();
        let annotations = ToolAnnotations::new().read_only(true).destructive(false).idempotent(true).open_world(false);
        rmcp::model::Tool::new(self.name, description, input)
            .with_title(self.title)
            .with_raw_output_schema(Arc::new(output))
            .with_annotations(annotations)
    }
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
