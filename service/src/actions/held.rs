//! Proposals that wait in the store for `ponto confirm`.

use chrono::Utc;
use ponto_sql::Reader;
use ponto_text::{DateForm, Error, Result, Text, text};
use serde_json::{Value, json};

use super::{commit::Written, proposal::Proposal};
use crate::{
    answer::Answer,
    caller::Caller,
    folder::{DataFolder, View},
    plan::Outcome,
};

/// Stores the proposal, and nothing else, and gives it its number. Asking twice leaves one.
pub fn hold(folder: &DataFolder, proposal: &mut Proposal) -> Result<Answer<Value>> {
    let (acao_id, expires) = folder.write(|writer| {
        let is_same = |held: &Proposal| {
            (&held.caller, &held.action, &held.effect) == (&proposal.caller, &proposal.action, &proposal.effect)
        };
        Ok(match stored(writer)?.into_iter().find(is_same) {
            Some(held) => (held.number, held.expires),
            None => (
                Some(writer.add_pending_action(&json!(proposal).to_string(), proposal.expires, Utc::now())?),
                proposal.expires,
            ),
        })
    })?;
    proposal.number = acao_id;
    let waits = text!(action_waits, time = Text::moment(expires, DateForm::TimeAlone));
    Ok(Answer {
        result: Text::paragraphs([waits, proposal.preview.clone()]),
        fields: json!(Written { status: Outcome::AguardandoConfirmacao, acao_id, effect: &proposal.effect }),
    })
}

/// Those that wait for this caller: their own, or all of them for the operator.
pub fn held(folder: &DataFolder, caller: &Caller) -> Result<Vec<Proposal>> {
    folder.view(caller, |View { reader, access, .. }| {
        // A preview is not shown again to someone who has since lost sight of its person.
        let sees = |id: &String| access.visible().iter().any(|person| person.id == *id);
        let still_sees =
            |held: &Proposal| access.sees_everyone() || !held.subjects.is_empty() && held.subjects.iter().all(sees);
        let is_theirs = |held: &Proposal| {
            access.caller.is_none_or(|me| held.caller.person.as_ref() == Some(&me.id) && still_sees(held))
        };
        Ok(stored(reader)?.into_iter().filter(is_theirs).collect())
    })
}

pub fn drop_held(folder: &DataFolder, proposal: Proposal) -> Result<()> {
    let Some(number) = proposal.number else { return Ok(()) };
    folder.write(|writer| Ok(writer.remove_pending_action(number).map(drop)?))
}

fn stored(reader: &Reader) -> Result<Vec<Proposal>> {
    let mut all = Vec::new();
    for (number, json) in reader.pending_actions()? {
        let mut proposal: Proposal = serde_json::from_str(&json).map_err(Error::internal)?;
        proposal.number = Some(number);
        all.push(proposal);
    }
    all.retain(|proposal| !proposal.has_expired());
    Ok(all)
}
