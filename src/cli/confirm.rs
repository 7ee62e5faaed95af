//! Asking the person at the terminal.

use std::io::{self, IsTerminal};

use ponto_error::{Code, Error, Result};
use serde::Serialize;

use crate::app::{Action, Answer, App, Caller, Consent, Failure, Proposal, Written, not_confirmed};

#[derive(Serialize)]
pub(super) struct Session {
    pub(super) ok: bool,
    acoes: Vec<Handled>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Handled {
    Done(Answer<Written>),
    Failed(Answer<Failure>),
    Listed { acao_id: Option<i64>, result: String },
}

/// How the person said yes; nothing if they said no. It is an error if there is nobody to ask.
fn ask(proposal: &Proposal, yes: bool) -> Result<Option<Consent>> {
    if yes {
        return Ok(Some(Consent::YesFlag));
    }
    let nobody = || not_confirmed("Run it on a terminal, or add --yes.");
    if !io::stdin().is_terminal() {
        return Err(Error { message: format!("{}\n\n{}", proposal.preview, nobody().message), ..nobody() });
    }
    Ok(says_yes(&proposal.preview).ok_or_else(nobody)?.then_some(Consent::Terminal))
}

/// Nothing, if the input has ended.
pub(super) fn says_yes(preview: &str) -> Option<bool> {
    eprint!("{preview}\n\nConfirm? [y/N] ");
    let answer = io::stdin().lines().next()?.ok()?;
    eprintln!();
    Some(["y", "yes", "s", "sim"].contains(&answer.trim().to_lowercase().as_str()))
}

pub(super) fn write(app: &App, caller: &Caller, action: Action, yes: bool) -> Result<Answer<Written>> {
    let proposal = app.propose(caller, action)?;
    let consent = ask(&proposal, yes)?.ok_or_else(|| not_confirmed("Answer y to go ahead."))?;
    let mut written = app.commit(proposal.confirmed(consent, caller))?;
    if written.fields.changed_figures() {
        app.publish_after_write(&mut written.result)?;
    }
    Ok(written)
}

/// `ponto confirm`: goes through the waiting actions, or those of them that are named. With nobody to ask, it lists them.
pub(super) fn confirm(app: &App, caller: &Caller, numbers: &[i64], yes: bool) -> Result<Answer<Session>> {
    let mut held = app.held(caller)?;
    if let Some(unknown) = numbers.iter().find(|number| held.iter().all(|proposal| proposal.number != Some(**number))) {
        let message = format!("No action {unknown} waits for you: it may have expired, or been confirmed.");
        return Err(Error::new(Code::NotFound, message, "Run `ponto confirm` to see those that do."));
    }
    held.retain(|proposal| numbers.is_empty() || proposal.number.is_some_and(|number| numbers.contains(&number)));

    let mut acoes = Vec::new();
    for mut proposal in held {
        let acao_id = proposal.number;
        let label = format!("Action {}", acao_id.unwrap_or_default());
        proposal.preview = format!("{label}, from {}. {}", proposal.proposer, proposal.preview);
        acoes.push(match ask(&proposal, yes) {
            Err(nobody) => {
                Handled::Listed { acao_id, result: format!("{}\n\nIt waits. {}", proposal.preview, nobody.hint) }
            }
            Ok(None) => app
                .drop_held(proposal)
                .map(|()| Handled::Listed { acao_id, result: format!("{label} was dropped.") })?,
            Ok(Some(consent)) => match app.commit(proposal.confirmed(consent, caller)) {
                Ok(written) => Handled::Done(written),
                Err(error) => Handled::Failed(Error { message: format!("{label}: {}", error.message), ..error }.into()),
            },
        });
    }
    let texts = acoes.iter().map(|handled| match handled {
        Handled::Done(Answer { result, .. })
        | Handled::Failed(Answer { result, .. })
        | Handled::Listed { result, .. } => result.as_str(),
    });
    let mut result =
        if acoes.is_empty() { "No action waits for you.".to_owned() } else { texts.collect::<Vec<_>>().join("\n\n") };
    if acoes.iter().any(|handled| matches!(handled, Handled::Done(written) if written.fields.changed_figures())) {
        app.publish_after_write(&mut result)?;
    }
    Ok(Answer {
        result,
        fields: Session { ok: !acoes.iter().any(|handled| matches!(handled, Handled::Failed(_))), acoes },
    })
}
