//! The MCP server, on standard input and output.

mod descriptions;
mod tools;

use std::sync::Arc;

use ponto_error::{Code, Error, Result, quoted};
use rmcp::{
    ErrorData, RoleServer, ServerHandler, ServiceExt,
    model::{
        CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
        PaginatedRequestParams, ServerCapabilities, ServerConfig,
    },
    service::{RequestContext, ServerInitializeError},
};
use serde_json::{Value, json};

use self::tools::{Call, TOOLS};
use crate::{
    app::{Answer, App},
    settings::Settings,
};

pub(crate) fn serve(app: App) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::internal)?;
    // It holds a runtime of its own, which must not be dropped inside this one.
    let app = Arc::new(app);
    let served = runtime.block_on(async {
        match (Server { app: Arc::clone(&app) }).serve(rmcp::transport::stdio()).await {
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
pub(crate) fn client_config(settings: &Settings) -> Result<Value> {
    let command = std::env::current_exe().map_err(Error::io("find", "this program".as_ref()))?;
    let data = std::path::absolute(&settings.data).map_err(Error::io("find", &settings.data))?;
    let mut args = vec!["--data".to_owned(), data.display().to_string(), "mcp".to_owned()];
    args.extend(settings.today.iter().flat_map(|today| ["--today".to_owned(), today.to_string()]));
    let mut entry = json!({ "command": command.display().to_string(), "args": args });
    for (name, value) in settings.portable_environment() {
        entry["env"][name] = json!(value);
    }
    Ok(json!({ "mcpServers": { "ponto": entry } }))
}

struct Server {
    app: Arc<App>,
}

impl Server {
    /// The use cases block, so they run off the thread that speaks the protocol.
    async fn with_app<T: Send + 'static>(&self, work: impl FnOnce(&App) -> T + Send + 'static) -> Result<T, ErrorData> {
        let app = Arc::clone(&self.app);
        tokio::task::spawn_blocking(move || work(&app))
            .await
            .map_err(|cause| ErrorData::internal_error(cause.to_string(), None))
    }
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("ponto", env!("CARGO_PKG_VERSION")))
            .with_instructions(descriptions::instructions(&self.app))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let listed = self.with_app(|app| {
            let loaded = app.contents();
            TOOLS.iter().map(|tool| tool.listed(app, &loaded)).collect()
        });
        Ok(ListToolsResult::with_all_items(listed.await?))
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
        let arguments = request.arguments.unwrap_or_default();
        let outcome = self.with_app(move |app| (tool.run)(Call { app, cancel: &context.ct }, arguments)).await?;
        Ok(tool_result(outcome).into())
    }
}

/// A failure is a result too, so that the model reads it; a protocol error it may never see.
fn tool_result(outcome: Result<Value>) -> CallToolResult {
    let is_error = outcome.is_err();
    let answer = outcome.unwrap_or_else(|error| json!(Answer::from(error)));
    let text = vec![ContentBlock::text(answer["result"].as_str().unwrap_or_default())];
    let mut result = if is_error { CallToolResult::error(text) } else { CallToolResult::success(text) };
    result.structured_content = Some(answer);
    result
}
