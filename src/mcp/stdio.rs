//! The server on standard input and output, and how a client starts it.

use clap::ValueEnum;
use ponto_service::{Caller, Service, settings::Settings};
use ponto_sql::Key;
use ponto_text::{Error, Result, fail, quoted, text};
use rmcp::{ServiceExt, service::ServerInitializeError};
use serde_json::{Value, json};

use super::{
    hub::Hub,
    session::{Confirm, Session},
};

pub(crate) fn serve(service: Service, caller: Caller, confirm: Confirm) -> Result<()> {
    Hub::run(service, async |hub| {
        match (Session { hub, caller, confirm, voice: None }).serve(rmcp::transport::stdio()).await {
            Ok(running) => running.waiting().await.map(drop).map_err(Error::internal),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(cause) => Err(fail!(InvalidArgument, terminal_no_mcp_session, cause = quoted(&cause.to_string()))),
        }
    })
}

/// What a client's configuration file needs. Paths are absolute, as a client starts the server in a folder of its own.
pub(crate) fn client_config(settings: &Settings, caller: &Caller, confirm: Confirm) -> Result<Value> {
    let command = std::env::current_exe().map_err(Error::io("find", "ponto".as_ref()))?;
    let data = std::path::absolute(&settings.data).map_err(Error::io("find", &settings.data))?;
    let mut args = vec!["--data".to_owned(), data.display().to_string(), "mcp".to_owned()];
    let mode =
        confirm.to_possible_value().filter(|_| confirm != Confirm::default()).map(|mode| mode.get_name().to_owned());
    let flags = [
        ("--today", settings.today.map(|today| today.to_string())),
        ("--lang", settings.fixed_language().map(|language| language.tag().to_owned())),
        ("--as", caller.person.clone()),
        ("--confirm", mode),
    ];
    args.extend(flags.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten());
    if let Some(Ok((_, Key::Json(_)))) = settings.warehouse.bigquery {
        settings.warn(text!(terminal_key_not_printed));
    }
    let mut entry = json!({ "command": command.display().to_string(), "args": args });
    for (name, value) in settings.portable_environment() {
        entry["env"][name] = json!(value);
    }
    Ok(json!({ "mcpServers": { "ponto": entry } }))
}
