//! The assistant's MCP session with Ponto's own server. It is all that its model can reach.

use std::time::Instant;

use ponto_service::{Answer, Caller};
use ponto_text::{Code, Error, Result, Voice, text};
use rmcp::{
    ClientHandler, ErrorData, RoleClient, ServiceError, ServiceExt,
    model::{
        CallToolRequestParams, ClientConfig, ElicitRequestParams, ElicitResult, ElicitationAction,
        ElicitationCapability, FormElicitationCapability, Implementation, ProtocolVersion, Tool,
    },
    service::{RequestContext, RunningService},
};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{
    audience::{Audience, Card, Event, Trace},
    reply::ToolCall,
};
use crate::mcp::{Confirm, EFFECT, FIELD, Hub, Session};

pub(super) struct Toolbox {
    session: RunningService<RoleClient, Asker>,
    tools: Vec<Tool>,
}

/// Passes the server's question to the person. The model has no part in it.
struct Asker(Audience);

impl ClientHandler for Asker {
    fn get_info(&self) -> ClientConfig {
        let mut info = ClientConfig::default();
        info.client_info = Implementation::new("ponto-chat", env!("CARGO_PKG_VERSION"));
        info.protocol_version = ProtocolVersion::V_2025_11_25;
        info.capabilities.elicitation =
            self.0.can_ask.then(|| ElicitationCapability::new().with_form(FormElicitationCapability::new()));
        info
    }

    async fn create_elicitation(
        &self,
        request: ElicitRequestParams,
        context: RequestContext<RoleClient>,
    ) -> Result<ElicitResult, ErrorData> {
        let (answer, answered) = oneshot::channel();
        if let ElicitRequestParams::FormElicitationParams { message, .. } = request {
            let effect = json!(context.meta)[EFFECT].take();
            self.0.tell(Event::Card(Card { preview: message, effect, answer }));
        } else {
            drop(answer);
        }
        Ok(match context.ct.run_until_cancelled(answered).await {
            Some(Ok(true)) => ElicitResult::new(ElicitationAction::Accept).with_content(json!({ FIELD: true })),
            _ => ElicitResult::new(ElicitationAction::Decline),
        })
    }
}

impl Toolbox {
    pub(super) async fn open(hub: &Hub, caller: &Caller, audience: &Audience) -> Result<Self> {
        let (ours, theirs) = tokio::io::duplex(1 << 16);
        let server = Session {
            hub: hub.clone(),
            caller: caller.clone(),
            confirm: Confirm::Ask,
            voice: Some(audience.voice.clone()),
        };
        tokio::spawn(async { server.serve(theirs).await.ok()?.waiting().await.ok() });
        let session = Asker(audience.clone()).serve(ours).await.map_err(Error::internal)?;
        let tools = session.list_all_tools().await.map_err(Error::internal)?;
        Ok(Self { session, tools })
    }

    pub(super) fn instructions(&self) -> String {
        self.session.peer_info().and_then(|server| server.instructions.clone()).unwrap_or_default()
    }

    /// As an OpenAI-compatible endpoint takes them.
    pub(super) fn functions(&self) -> Value {
        let function = |tool: &Tool| {
            let function =
                json!({ "name": tool.name, "description": tool.description, "parameters": tool.input_schema });
            json!({ "type": "function", "function": function })
        };
        self.tools.iter().map(function).collect()
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.tools.iter().any(|tool| tool.name == name)
    }

    pub(super) fn only_reads(&self, name: &str) -> bool {
        self.tools
            .iter()
            .any(|tool| tool.name == name && tool.annotations.as_ref().and_then(|it| it.read_only_hint) == Some(true))
    }

    /// A failure is a result too, so that the model can try again.
    pub(super) async fn call(&self, call: &ToolCall, voice: &Voice) -> Trace {
        let (started, arguments) = (Instant::now(), call.parsed());
        let invalid = |message| Error::new(Code::InvalidArgument, message, text!(assistant_correct_the_call));
        let outcome = match arguments.clone() {
            None => Err(invalid(text!(assistant_arguments_not_json))),
            Some(arguments) => {
                match self
                    .session
                    .call_tool(CallToolRequestParams::new(call.name.clone()).with_arguments(arguments))
                    .await
                {
                    Ok(answer) => Ok(answer.structured_content.unwrap_or_default()),
                    Err(ServiceError::McpError(refusal)) => Err(invalid(refusal.message.into())),
                    Err(cause) => Err(Error::internal(cause)),
                }
            }
        };
        Trace {
            tool: call.name.clone(),
            arguments: arguments.map_or_else(|| json!(call.arguments), Value::Object),
            result: outcome.unwrap_or_else(|error| voice.json(&Answer::from(error))),
            milliseconds: started.elapsed().as_millis() as u64,
        }
    }
}
