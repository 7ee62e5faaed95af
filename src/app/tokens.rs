//! Tokens, and signing in. A token stands for one person, with whatever role that person has when it is used.

use chrono::{DateTime, Local, Utc};
use ponto_error::{Code, Error, Result};
use ponto_sql::{Event, Token, Writer};
use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Answer, App, Caller, Kind, Via, audit::event, people::Who, table::table};

#[derive(Serialize)]
pub(crate) struct Issued {
    token_id: i64,
    colaborador: Who,
    token: String,
}

#[derive(Serialize)]
pub(crate) struct Tokens {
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

/// 244 random bits, from the system's generator.
pub(crate) fn secret() -> String {
    [(); 2].map(|()| uuid::Uuid::new_v4().simple().to_string()).concat()
}

pub(crate) fn digest(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

fn audit(writer: &Writer, caller: &Caller, what: &str, id: i64, person: &str) -> Result<()> {
    let detail = json!({ "acesso": what, "token_id": id });
    Ok(writer.audit(&Event { subject: Some(person.to_owned()), ..event(Kind::Acesso, caller, &detail) })?)
}

impl App {
    pub(crate) fn issue_token(&self, caller: &Caller, wanted: &str) -> Result<Answer<Issued>> {
        let colaborador = self.read_as(caller, |reader, access| {
            access.check_is_hr()?;
            Ok(Who::on(access.find(wanted)?, self.today(reader)?))
        })?;
        let token = format!("ponto_{}", secret());
        let token_id = self.write(|writer| {
            let id = writer.add_token(&digest(&token), &colaborador.id, Utc::now())?;
            audit(writer, caller, "issued", id, &colaborador.id).map(|()| id)
        })?;
        let result = format!("Token {token_id}, for {colaborador}. It is shown only now:\n\n{token}");
        Ok(Answer { result, fields: Issued { token_id, colaborador, token } })
    }

    pub(crate) fn tokens(&self, caller: &Caller) -> Result<Answer<Tokens>> {
        self.read_as(caller, |reader, access| {
            access.check_is_hr()?;
            let tokens = reader.tokens()?;
            let time = |at: DateTime<Utc>| at.with_timezone(&Local).format("%F %R").to_string();
            let row = |it: &Token| {
                let name = access.find(&it.person).map(|person| person.latest().name.clone()).unwrap_or_default();
                vec![
                    it.id.to_string(),
                    name,
                    it.person.clone(),
                    time(it.issued),
                    it.revoked.map(time).unwrap_or_default(),
                ]
            };
            let result = match tokens.is_empty() {
                true => "No token has been issued.".to_owned(),
                false => table(&["token", "colaborador", "id", "emitido_em", "revogado_em"], tokens.iter().map(row)),
            };
            Ok(Answer { result, fields: Tokens { tokens: tokens.into_iter().map(Listed::from).collect() } })
        })
    }

    pub(crate) fn revoke_token(&self, caller: &Caller, id: i64) -> Result<Answer<Listed>> {
        self.check_is_hr(caller)?;
        self.write(|writer| {
            let token = writer.revoke_token(id, Utc::now())?.ok_or_else(|| {
                Error::new(Code::NotFound, format!("No token {id} is in force."), "See `ponto token list`.")
            })?;
            audit(writer, caller, "revoked", id, &token.person)?;
            Ok(Answer {
                result: format!("Revoked token {id}. A running server refuses it from now on."),
                fields: token.into(),
            })
        })
    }

    /// Even revoked ones.
    pub(crate) fn has_tokens(&self) -> Result<bool> {
        self.read_if_stored(|reader| Ok(!reader.tokens()?.is_empty()))
    }

    /// The id of the token in force that has this digest, and whom it stands for.
    pub(crate) fn token_holder(&self, digest: &str, via: Via) -> Result<Option<(i64, Caller)>> {
        let token = self.read_if_stored(|reader| Ok(reader.valid_token(digest)?))?;
        Ok(token.map(|token| (token.id, Caller { person: Some(token.person), via })))
    }

    /// With no token, it was by APP_PASSWORD.
    pub(crate) fn log_sign_in(&self, caller: &Caller, token_id: Option<i64>) -> Result<()> {
        let detail = match token_id {
            Some(id) => json!({ "acesso": "signed in", "token_id": id }),
            None => json!({ "acesso": "signed in with APP_PASSWORD" }),
        };
        self.log(Kind::Acesso, caller, &detail)
    }
}
