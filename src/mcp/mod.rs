//! The MCP server.

mod arguments;
mod confirm;
mod descriptions;
mod hub;
mod prompts;
mod publisher;
mod resources;
mod tools;
mod waiting;

use clap::ValueEnum;
use ponto_error::{Code, Error, Result, quoted};
use ponto_sql::Key;
use rmcp::{
    ErrorData, RoleServer, ServerHandler, ServiceExt,
    model::{
        CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, GetPromptRequestParams,
        GetPromptResponse, Implementation, ListPromptsResult, ListResourcesResult, ListToolsResult,
        PaginatedRequestParams, ReadResourceRequestParams, ReadResourceResponse, ServerCapabilities, ServerConfig,
    },
    service::{RequestContext, ServerInitializeError},
};
use serde_json::{Value, json};

use self::{confirm::Step, tools::TOOLS};
pub(crate) use self::{
    confirm::{Confirm, EFFECT, FIELD},
    hub::{Called, Hub},
    waiting::Waiting,
};
use crate::{
    app::{Answer, App, Caller},
    settings::Settings,
};

/// On standard input and output.
pub(crate) fn serve(app: App, caller: Caller, confirm: Confirm) -> Result<()> {
    Hub::run(app, async |hub| match hub.server(caller, confirm).serve(rmcp::transport::stdio()).await {
        Ok(running) => running.waiting().await.map(drop).map_err(Error::internal),
        Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
        Err(cause) => Err(Error::new(
            Code::InvalidArgument,
            format!("The client did not start an MCP session: {}.", quoted(&cause.to_string())),
            "Point an MCP client at this command; `ponto mcp config` prints how.",
        )),
    })
}

/// What a client's configuration file needs. Paths are absolute, as a client starts the server in a folder of its own.
pub(crate) fn client_config(settings: &Settings, caller: &Caller, confirm: Confirm) -> Result<Value> {
    let command = std::env::current_exe().map_err(Error::io("find", "this program".as_ref()))?;
    let data = std::path::absolute(&settings.data).map_err(Error::io("find", &settings.data))?;
    let mut args = vec!["--data".to_owned(), data.display().to_string(), "mcp".to_owned()];
    let mode =
        confirm.to_possible_value().filter(|_| confirm != Confirm::default()).map(|mode| mode.get_name().to_owned());
    let flags = [
        ("--today", settings.today.map(|today| today.to_string())),
        ("--as", caller.person.clone()),
        ("--confirm", mode),
    ];
    args.extend(flags.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten());
    if let Some(Ok((_, Key::Json(_)))) = settings.warehouse.bigquery {
        eprintln!(
            "warning: GCP_SERVICE_ACCOUNT_JSON is not printed. Add it under \"env\", or the server will use DuckDB."
        );
    }
    let mut entry = json!({ "command": command.display().to_string(), "args": args });
    for (name, value) in settings.portable_environment() {
        entry["env"][name] = json!(value);
    }
    Ok(json!({ "mcpServers": { "ponto": entry } }))
}

/// One client's session.
pub(crate) struct Server {
    hub: Hub,
    caller: Caller,
    confirm: Confirm,
}

impl Server {
    async fn with_app<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.hub.with_app(&self.caller, work).await
    }

    async fn call(
        &self,
        mut request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse> {
        let arguments = request.arguments.take().unwrap_or_default();
        let answer = match self.hub.call(&self.caller, &request.name, arguments, context.ct.clone()).await? {
            Called::Read(answer) => answer,
            Called::Write(action) => match self.write(action, request, &context).await? {
                Step::Finished(written) => json!(written),
                Step::Ask(question) => return Ok(CallToolResponse::InputRequired(question)),
            },
        };
        Ok(tool_result(answer, false))
    }
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_prompts().enable_resources().enable_tools().build())
            .with_server_info(Implementation::new("ponto", env!("CARGO_PKG_VERSION")))
            .with_instructions(descriptions::instructions(&self.hub.app, &self.caller))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let loaded = self.with_app(|app, caller| app.contents(caller)).await;
        let app = self.hub.app.latest();
        Ok(ListToolsResult::with_all_items(TOOLS.iter().map(|tool| tool.listed(&app, &loaded)).collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        hub::tool(&request.name).map_err(protocol_error)?;
        // A failure is a result too, so that the model reads it; a protocol error it may never see.
        Ok(self.call(request, context).await.unwrap_or_else(|error| tool_result(json!(Answer::from(error)), true)))
    }

    async fn list_resources(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListResourcesResult, ErrorData> {
        self.with_app(|app, _| resources::list(app))
            .await
            .map(ListResourcesResult::with_all_items)
            .map_err(protocol_error)
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<ReadResourceResponse, ErrorData> {
        self.with_app(move |app, _| resources::read(app, &request.uri)).await.map(Into::into).map_err(protocol_error)
    }

    async fn list_prompts(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListPromptsResult, ErrorData> {
        Ok(ListPromptsResult::with_all_items(prompts::list()))
    }

    async fn get_prompt(
        &self,
        request: GetPromptRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<GetPromptResponse, ErrorData> {
        prompts::get(&request).map(Into::into).map_err(protocol_error)
    }
}

/// Only a tool's result has room for a failure.
fn protocol_error(error: Error) -> ErrorData {
    match error.code {
        Code::NotFound | Code::NoData => ErrorData::resource_not_found(error.to_string(), None),
        Code::InvalidArgument => ErrorData::invalid_params(error.to_string(), None),
        _ => ErrorData::internal_error(error.to_string(), None),
    }
}

fn tool_result(answer: Value, is_error: bool) -> CallToolResponse {
    let text = vec![ContentBlock::text(answer["result"].as_str().unwrap_or_default())];
    let mut result = if is_error { CallToolResult::error(text) } else { CallToolResult::success(text) };
    result.structured_content = Some(answer);
    result.into()
}
