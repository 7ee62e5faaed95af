//! Tokens, and signing in. A token stands for one person, with whatever role that person has when it is used.

use chrono::{DateTime, Utc};
use ponto_governance::Access;
use ponto_sql::{Reader, Token, Writer};
use ponto_text::{DateForm, Result, Text, cells, fail, text};
use serde::Serialize;
use serde_json::{Value, json};

use super::secrets::{digest, secret};
use crate::{
    answer::Answer,
    caller::{Caller, Via},
    events::{AccessChanged, AccessEvent, EventKind},
    folder::{DataFolder, View},
    people::Who,
    plan::Plan,
};

#[derive(Serialize)]
pub struct Tokens {
    tokens: Vec<Listed>,
}

#[derive(Serialize)]
pub(crate) struct Listed {
    token_id: i64,
    colaborador_id: String,
    emitido_em: DateTime<Utc>,
    revogado_em: Option<DateTime<Utc>>,
}

impl From<Token> for Listed {
    fn from(Token { id, person, issued, revoked }: Token) -> Self {
        Self { token_id: id, colaborador_id: person, emitido_em: issued, revogado_em: revoked }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum TokenPlan {
    /// It has no id and no token until it is done.
    Issue {
        token_id: Option<i64>,
        colaborador: Who,
        token: Option<String>,
    },
    Revoke(Listed),
}

impl TokenPlan {
    pub(crate) fn to_issue(view: &View, wanted: &str) -> Result<Self> {
        view.access.check_is_hr()?;
        Ok(Self::Issue { token_id: None, colaborador: Who::on(view.access.find(wanted)?, view.today), token: None })
    }

    /// For HR or the operator.
    pub(crate) fn to_revoke(reader: &Reader, id: i64) -> Result<Self> {
        let token = reader.tokens()?.into_iter().find(|token| token.id == id && token.revoked.is_none());
        Ok(Self::Revoke(token.ok_or_else(|| fail!(NotFound, token_not_in_force, id))?.into()))
    }
}

impl Plan for TokenPlan {
    fn effect(&self) -> Value {
        json!(self)
    }

    fn event_kind(&self) -> EventKind {
        EventKind::Acesso
    }

    fn subject(&self) -> Option<&str> {
        match self {
            Self::Issue { colaborador, .. } => Some(&colaborador.id),
            Self::Revoke(token) => Some(&token.colaborador_id),
        }
    }

    /// Never the token itself.
    fn audited(&self) -> Value {
        json!(match self {
            Self::Issue { token_id, .. } => AccessChanged { acesso: AccessEvent::Issued, token_id: *token_id },
            Self::Revoke(token) => AccessChanged { acesso: AccessEvent::Revoked, token_id: Some(token.token_id) },
        })
    }

    fn describe(&self, is_done: bool) -> Text {
        match self {
            Self::Issue { token_id: Some(id), colaborador: who, token } => {
                Text::paragraphs([text!(token_issued, id = *id, who), token.as_ref().into()])
            }
            Self::Issue { colaborador: who, .. } => text!(token_to_issue, who),
            Self::Revoke(token) if is_done => text!(token_revoked, id = token.token_id),
            Self::Revoke(token) => text!(token_to_revoke, id = token.token_id),
        }
    }

    fn apply(&mut self, writer: &mut Writer) -> Result<()> {
        match self {
            Self::Issue { token_id, colaborador, token } => {
                let token = token.insert(format!("ponto_{}", secret()));
                *token_id = Some(writer.add_token(&digest(token), &colaborador.id, Utc::now())?);
            }
            Self::Revoke(token) => {
                token.revogado_em = writer.revoke_token(token.token_id, Utc::now())?.and_then(|it| it.revoked)
            }
        }
        Ok(())
    }
}

pub fn tokens(View { reader, access, .. }: &View) -> Result<Answer<Tokens>> {
    access.check_is_hr()?;
    let (tokens, time) = (reader.tokens()?, |at| Text::moment(at, DateForm::WithMinutes));
    let row = |it: &Token| {
        let name = access.find(&it.person).ok().map(|person| &person.latest().name);
        cells![it.id, name, &it.person, time(it.issued), it.revoked.map(time)]
    };
    let listing = Text::table(["token", "colaborador", "id", "emitido_em", "revogado_em"], tokens.iter().map(row));
    let result = if tokens.is_empty() { text!(token_none) } else { listing };
    Ok(Answer { result, fields: Tokens { tokens: tokens.into_iter().map(Listed::from).collect() } })
}

/// Even revoked ones.
pub fn has_tokens(folder: &DataFolder) -> Result<bool> {
    folder.read_if_stored(|reader| Ok(!reader.tokens()?.is_empty()))
}

/// The id of the token in force that has this digest, and whom it stands for.
pub fn token_holder(folder: &DataFolder, digest: &str, via: Via) -> Result<Option<(i64, Caller)>> {
    let token = folder.read_if_stored(|reader| Ok(reader.valid_token(digest)?))?;
    Ok(token.map(|token| (token.id, Caller { person: Some(token.person), via })))
}

/// With no token, it was by APP_PASSWORD.
pub fn log_sign_in(folder: &DataFolder, caller: &Caller, token_id: Option<i64>) -> Result<()> {
    let acesso = if token_id.is_some() { AccessEvent::SignedIn } else { AccessEvent::SignedInWithPassword };
    folder.log(caller, EventKind::Acesso, &AccessChanged { acesso, token_id })
}

/// A change to who can sign in, or to who is HR.
pub enum AccessChange {
    Issue(String),
    Revoke(i64),
    Hr(Vec<String>),
}

/// Whether there would be tokens, and nobody in HR would have one in force.
pub fn would_lock_hr_out(view: &View, change: &AccessChange) -> Result<bool> {
    let is_kept = |it: &Token| it.revoked.is_none() && !matches!(change, AccessChange::Revoke(id) if *id == it.id);
    let (tokens, mut hr) = (view.reader.tokens()?, &view.settings.hr);
    let mut holders: Vec<&String> = tokens.iter().filter(|it| is_kept(it)).map(|it| &it.person).collect();
    match change {
        AccessChange::Issue(next) => holders.push(&view.access.find(next)?.id),
        AccessChange::Hr(_) if tokens.is_empty() => return Ok(false),
        AccessChange::Hr(new) => hr = new,
        AccessChange::Revoke(_) => {}
    }
    let is_hr = |id: &&String| Access::new(view.everyone, Some(id), hr, view.today).is_ok_and(|it| it.sees_everyone());
    Ok(!holders.iter().any(is_hr))
}
