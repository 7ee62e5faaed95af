//! Prompts for the usual jobs.

use ponto_attendance::Month;
use ponto_text::{Result, fail, quoted};
use rmcp::model::{GetPromptRequestParams, GetPromptResult, Prompt, PromptArgument, PromptMessage, Role};

const REVIEW: &str = "revisar_fila";
const CLOSE: &str = "fechar_mes";

pub(super) fn list() -> Vec<Prompt> {
    let month = PromptArgument::new("mes").with_description("As YYYY-MM. By default, the last month with data.");
    vec![
        Prompt::new(REVIEW, Some("Go through the corrections that wait for my decision"), None)
            .with_title("Review my queue"),
        Prompt::new(
            CLOSE,
            Some("Find what must be settled before a month is closed"),
            Some(vec![month.with_required(false)]),
        )
        .with_title("Close the month"),
    ]
}

pub(super) fn get(request: &GetPromptRequestParams) -> Result<GetPromptResult> {
    let text = match request.name.as_str() {
        REVIEW => "Help me review my queue. List it with listar_ajustes_pendentes. For each request, look at its day with \
            consultar_batidas, and at what the policy says with consultar_politica. Tell me who asks for what and why, what \
            would change, and what you recommend, citing the section. Approve or reject only those that I tell you to, with my reason."
            .to_owned(),
        CLOSE => {
            let typed = request.arguments.as_ref().and_then(|it| it.get("mes")?.as_str()).filter(|it| !it.trim().is_empty());
            let month = typed.map(str::parse::<Month>).transpose().map_err(|fault| fail!(InvalidArgument, mcp_invalid_month, fault))?;
            format!(
                "Help me close {}. With listar_ocorrencias, list its conflito, falta, incompleta and sem_dados rows, and with \
                listar_ajustes_pendentes its pending requests. Group them by team, and say what would settle each. Make a \
                correction only when I give you the time: never invent a punch. No tool closes a month, so end by reminding me \
                to run `ponto month close` and then `ponto month export`.",
                month.map_or("the last month with data".to_owned(), |month| month.to_string())
            )
        }
        other => return Err(fail!(InvalidArgument, mcp_no_such_prompt, name = quoted(other))),
    };
    Ok(GetPromptResult::new(vec![PromptMessage::new_text(Role::User, text)]))
}
