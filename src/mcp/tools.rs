//! The list of tools, and how each is shown to a client.

use std::sync::Arc;

use ponto_error::{Code, Error, Result};
use rmcp::model::{JsonObject, ToolAnnotations};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{
    arguments::{
        Analytics, AskCorrection, Call, ConsultAudit, ConsultBalances, ConsultPunches, Decide, ListExceptions,
        ListPending, Reads, Writes,
        policies::{ConsultPolicy, FindPeople, ListDocuments, ReadDocument},
        requests::{Ask, DecideRequest, DraftEmail, ListRequests},
    },
    descriptions,
};
use crate::app::{Action, Answer, App, Contents, Failure, Written};

pub(super) static TOOLS: &[Tool] = &[
    Tool::reading::<Analytics>("analytics_rh", "Monthly figures by team, in SQL", descriptions::analytics),
    Tool::reading::<ConsultPunches>("consultar_batidas", "A person's punches", descriptions::punches),
    Tool::reading::<ListExceptions>(
        "listar_ocorrencias",
        "Absences, lateness and other exceptions",
        descriptions::exceptions,
    ),
    Tool::reading::<ConsultBalances>("consultar_saldos", "A person's hour bank and leave", descriptions::balances),
    Tool::reading::<ListPending>("listar_ajustes_pendentes", "Pending corrections", descriptions::pending),
    Tool::writing::<AskCorrection>("solicitar_ajuste", "Request a correction", descriptions::request),
    Tool::writing::<Decide<true>>("aprovar_ajuste", "Approve a correction", descriptions::approve),
    Tool::writing::<Decide<false>>("rejeitar_ajuste", "Reject a correction", descriptions::reject),
    Tool::reading::<ConsultAudit>("consultar_auditoria", "The audit trail", descriptions::audit),
    Tool::reading::<ConsultPolicy>("consultar_politica", "Search the policies", descriptions::policy),
    Tool::reading::<ListDocuments>("listar_documentos", "The policy documents", descriptions::documents),
    Tool::reading::<ReadDocument>("ler_documento", "Read a policy", descriptions::document),
    Tool::reading::<FindPeople>("buscar_colaborador", "The people directory", descriptions::people),
    Tool::reading::<Ask>("verificar_solicitacao", "Check a request against the rules", descriptions::check_request),
    Tool::writing::<Ask>("abrir_solicitacao", "Open a request", descriptions::open_request),
    Tool::reading::<ListRequests>("listar_solicitacoes", "Requests and their history", descriptions::requests),
    Tool::writing::<DecideRequest>(
        "decidir_solicitacao",
        "Decide, withdraw or book a request",
        descriptions::decide_request,
    ),
    Tool::reading::<DraftEmail>("rascunhar_email", "Draft an e-mail about a request", descriptions::draft),
];

type Describe = fn(&App, Option<&Contents>) -> String;

pub(super) struct Tool {
    pub(super) name: &'static str,
    title: &'static str,
    describe: Describe,
    schemas: fn() -> (JsonObject, JsonObject),
    pub(super) work: Work,
}

/// A tool that writes can only say what it wants done. The server has that confirmed.
#[derive(Clone, Copy)]
pub(super) enum Work {
    Read(fn(Call, JsonObject) -> Result<Value>),
    Write(fn(JsonObject) -> Result<Action>),
}

impl Tool {
    const fn reading<T: Reads>(name: &'static str, title: &'static str, describe: Describe) -> Self {
        let work = Work::Read(|call, arguments| Ok(json!(parse::<T>(arguments)?.read(call)?)));
        Self { name, title, describe, schemas: schemas::<T, T::Fields>, work }
    }

    const fn writing<T: Writes>(name: &'static str, title: &'static str, describe: Describe) -> Self {
        let work = Work::Write(|arguments| parse::<T>(arguments)?.action());
        Self { name, title, describe, schemas: schemas::<T, Written<T::Effect>>, work }
    }

    pub(super) fn listed(&self, app: &App, loaded: &Result<Contents>) -> rmcp::model::Tool {
        let mut description = (self.describe)(app, loaded.as_ref().ok());
        description.extend(loaded.as_ref().err().map(|error| format!("\n\n{error}")));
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
    serde_json::from_value(Value::Object(arguments)).map_err(|cause| {
        let cause: String = cause.to_string().chars().take(300).collect();
        Error::new(
            Code::InvalidArgument,
            format!("The arguments are not valid: {cause}."),
            "Follow the tool's input schema.",
        )
    })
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
