//! The tools. Each is declared once, in its subject's file: its name, arguments, description and use case.

mod analytics;
mod arguments;
mod audit;
mod corrections;
mod loads;
mod policies;
mod requests;
mod schemas;
mod summary;
mod timesheets;
mod tool;

pub(super) use analytics::SQL_TOOL;
pub(crate) use arguments::check_lengths;
use ponto_text::{Result, Text, fail, quoted};
pub(crate) use tool::parse;

use self::tool::Tool;
pub(super) use self::{
    analytics::schema,
    tool::{Call, Work, for_a_model},
};

pub(super) static TOOLS: &[Tool] = &[
    Tool::reading::<analytics::Analytics>(),
    Tool::reading::<timesheets::ConsultPunches>(),
    Tool::reading::<timesheets::ListExceptions>(),
    Tool::reading::<timesheets::ConsultBalances>(),
    Tool::reading::<corrections::ListPending>(),
    Tool::writing::<corrections::AskCorrection>(),
    Tool::writing::<corrections::Decide<{ corrections::APPROVE }>>(),
    Tool::writing::<corrections::Decide<{ corrections::REJECT }>>(),
    Tool::writing::<corrections::Decide<{ corrections::WITHDRAW }>>(),
    Tool::reading::<audit::ConsultAudit>(),
    Tool::reading::<policies::ConsultPolicy>(),
    Tool::reading::<policies::ListDocuments>(),
    Tool::reading::<policies::ReadDocument>(),
    Tool::reading::<policies::FindPeople>(),
    Tool::reading::<requests::Ask>(),
    Tool::writing::<requests::Ask>(),
    Tool::reading::<requests::ListRequests>(),
    Tool::writing::<requests::DecideRequest>(),
    Tool::reading::<requests::DraftEmail>(),
    Tool::reading::<loads::ListLoads>(),
    Tool::writing::<loads::UndoLoad>(),
];

pub(super) fn find(name: &str) -> Result<&'static Tool> {
    let tools = || Text::join(", ", TOOLS.iter().map(|tool| tool.name));
    let found = TOOLS.iter().find(|tool| tool.name == name);
    found.ok_or_else(|| fail!(InvalidArgument, mcp_no_such_tool, name = quoted(name), tools = tools()))
}
