//! The MCP server, on standard input and output.

mod arguments;
mod confirm;
mod descriptions;
mod prompts;
mod publisher;
mod resources;
mod tools;

use std::{sync::Arc, thread};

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

pub(crate) use self::confirm::Confirm;
use self::{
    arguments::Call,
    confirm::{Asked, Step},
    publisher::Publisher,
    tools::{TOOLS, Tool, Work},
};
use crate::{
    app::{Answer, App, Caller},
    settings::Settings,
};

pub(crate) fn serve(app: App, caller: Caller, confirm: Confirm) -> Result<()> {
    // It holds a runtime of its own, which must not be dropped inside the server's.
    let app = Arc::new(app);
    thread::scope(|scope| {
        let (publisher, publish) = Publisher::new(&app);
        scope.spawn(publish);
        let served = speak(Server {
            app: Arc::clone(&app),
            caller,
            confirm,
            asked: Asked::default(),
            publisher: publisher.clone(),
        });
        publisher.stop();
        served
    })
}

fn speak(server: Server) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::internal)?;
    let served = runtime.block_on(async {
        match server.serve(rmcp::transport::stdio()).await {
            Ok(running) => running.waiting().await.map(drop).map_err(Error::internal),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(cause) => Err(Error::new(
                Code::InvalidArgument,
                format!("The client did not start an MCP session: {}.", quoted(&cause.to_string())),
                "Point an MCP client at this command; `ponto mcp config` prints how.",
            )),
        }
    });
    // A read of standard input cannot be cancelled, and would keep the process alive.
    runtime.shutdown_background();
    served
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

struct Server {
    app: Arc<App>,
    caller: Caller,
    confirm: Confirm,
    asked: Asked,
    publisher: Publisher,
}

impl Server {
    /// The use cases block, so they run off the thread that speaks the protocol.
    async fn with_app<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (app, caller) = (Arc::clone(&self.app), self.caller.clone());
        tokio::task::spawn_blocking(move || work(&app, &caller)).await.map_err(Error::internal)?
    }

    async fn call(
        &self,
        tool: &Tool,
        mut request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse> {
        let arguments = request.arguments.take().unwrap_or_default();
        let answer = match tool.work {
            Work::Read(read) => {
                self.with_app(move |app, caller| read(Call { app, caller, cancel: &context.ct }, arguments)).await?
            }
            Work::Write(action) => match self.write(action(arguments)?, request, &context).await? {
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
            .with_instructions(descriptions::instructions(&self.app, &self.caller))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let loaded = self.with_app(|app, caller| app.contents(caller)).await;
        Ok(ListToolsResult::with_all_items(TOOLS.iter().map(|tool| tool.listed(&self.app, &loaded)).collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let tool = TOOLS.iter().find(|tool| tool.name == request.name).ok_or_else(|| {
            let known = TOOLS.iter().map(|tool| tool.name).collect::<Vec<_>>().join(", ");
            ErrorData::invalid_params(
                format!("There is no tool {}. The tools are: {known}.", quoted(&request.name)),
                None,
            )
        })?;
        // A failure is a result too, so that the model reads it; a protocol error it may never see.
        Ok(self
            .call(tool, request, context)
            .await
            .unwrap_or_else(|error| tool_result(json!(Answer::from(error)), true)))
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
