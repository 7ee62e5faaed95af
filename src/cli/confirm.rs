//! Asking the person at the terminal.

use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

use clap::Args;
use ponto_service::{
    Answer, Failure,
    actions::{self, Action, Consent, Proposal, not_confirmed},
};
use ponto_text::{Result, Text, Voice, fail, text};
use serde::Serialize;
use serde_json::{Value, json};

use super::terminal::Terminal;

#[derive(Args)]
pub(super) struct WriteOptions {
    #[arg(long, value_name = "TEXT")]
    pub(super) reason: String,
    #[arg(long)]
    pub(super) yes: bool,
}

#[derive(Serialize)]
struct Reviewed {
    ok: bool,
    acoes: Vec<Answer<Value>>,
}

/// How the person said yes; nothing if they said no. It is an error if there is nobody to ask.
fn ask(proposal: &Proposal, yes: bool, voice: &Voice) -> Result<Option<Consent>> {
    if yes {
        return Ok(Some(Consent::YesFlag));
    }
    let nobody = || not_confirmed(text!(terminal_nobody_to_ask));
    if !io::stdin().is_terminal() {
        return Err(nobody().reworded(|message| Text::paragraphs([proposal.preview.clone(), message])));
    }
    Ok(says_yes(proposal.preview.clone(), voice).ok_or_else(nobody)?.then_some(Consent::Terminal))
}

/// Nothing, if the input has ended.
pub(super) fn says_yes(preview: Text, voice: &Voice) -> Option<bool> {
    eprint!("{} ", voice.say(&Text::paragraphs([preview, text!(terminal_confirm)])));
    let answer = io::stdin().lines().next()?.ok()?;
    eprintln!();
    Some(["y", "yes", "s", "sim"].contains(&answer.trim().to_lowercase().as_str()))
}

pub(super) fn write(terminal: &Terminal, action: Action, yes: bool) -> Result<ExitCode> {
    let Terminal { service, caller, out } = terminal;
    if yes && action.needs_rehearsal() {
        return terminal.commit(action.agreed(caller));
    }
    let proposal = actions::propose(service, caller, action, &|_, _, _| {})?;
    let consent = ask(&proposal, yes, &out.voice)?.ok_or_else(|| not_confirmed(text!(terminal_answer_yes)))?;
    terminal.commit(proposal.confirmed(consent, caller))
}

/// `ponto confirm`: goes through the waiting actions, or those of them that are named. With nobody to ask, it lists them.
pub(super) fn confirm(Terminal { service, caller, out }: &Terminal, numbers: &[i64], yes: bool) -> Result<ExitCode> {
    let mut held = actions::held(&service.folder, caller)?;
    if let Some(&number) = numbers.iter().find(|number| held.iter().all(|proposal| proposal.number != Some(**number))) {
        return Err(fail!(NotFound, terminal_no_such_action, number));
    }
    held.retain(|proposal| numbers.is_empty() || proposal.number.is_some_and(|number| numbers.contains(&number)));

    let (mut fields, mut needs_publishing) = (Reviewed { ok: true, acoes: Vec::new() }, false);
    for mut proposal in held {
        let number = proposal.number;
        let not_done = |result| Answer { result, fields: json!({ "acao_id": number }) };
        proposal.preview = text!(terminal_action, number, proposer = &proposal.proposer, preview = &proposal.preview);
        fields.acoes.push(match ask(&proposal, yes, &out.voice) {
            Err(nobody) => {
                not_done(Text::paragraphs([proposal.preview, text!(terminal_action_waits, hint = nobody.hint)]))
            }
            Ok(None) => actions::drop_held(&service.folder, proposal)
                .map(|()| not_done(text!(terminal_action_dropped, number)))?,
            Ok(Some(consent)) => match actions::commit(service, proposal.confirmed(consent, caller), &|_, _, _| {}) {
                Ok(done) => {
                    needs_publishing |= done.needs_publishing;
                    done.answer
                }
                Err(error) => {
                    fields.ok = false;
                    Answer::<Failure>::from(error.reworded(|fault| text!(terminal_action_failed, number, fault)))
                        .untyped()
                }
            },
        });
    }
    let results = fields.acoes.iter().map(|handled| &handled.result);
    let mut result = if fields.acoes.is_empty() { text!(terminal_no_action) } else { Text::paragraphs(results) };
    if needs_publishing {
        service.warehouses.publish_after_write(&service.folder, &mut result)?;
    }
    out.verdict(Answer { result, fields }, |it| it.ok)
}
