//! What the audit trail records.

use chrono::NaiveDate;
use ponto_sql::{AuditRow, Writer};
use ponto_text::{Error, Result, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{answer::code_of, caller::Caller};

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum EventKind {
    Carga,
    Solicitacao,
    Aprovacao,
    Rejeicao,
    Consulta,
    Regras,
    Fechamento,
    Reabertura,
    Documento,
    Andamento,
    Acesso,
    Ciencia,
}

/// How the person said yes.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Consent {
    /// In the MCP client's form.
    Elicitation,
    /// The operator declared that the MCP host asks.
    Client,
    /// On a card of the web page.
    Card,
    Terminal,
    YesFlag,
}

/// Who did something, and on whose word.
pub(crate) struct Author {
    pub(crate) caller: Caller,
    /// Nothing, where no preview was shown.
    pub(crate) consent: Option<Consent>,
    /// Whoever ran `ponto confirm`, if it waited for that.
    pub(crate) confirmer: Option<Caller>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Queried {
    pub(crate) sql: String,
    #[serde(flatten)]
    pub(crate) outcome: QueryOutcome,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum QueryOutcome {
    Answered { rows: usize, backend: String },
    Failed { error: Error },
}

/// Each side is a digest of the document, or nothing where there is none.
#[derive(Serialize, Deserialize)]
pub(crate) struct DocumentChanged {
    pub(crate) documento: String,
    pub(crate) antes: Option<String>,
    pub(crate) depois: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct AccessChanged {
    pub(crate) acesso: AccessEvent,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) token_id: Option<i64>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum AccessEvent {
    Issued,
    Revoked,
    #[serde(rename = "signed in")]
    SignedIn,
    #[serde(rename = "signed in with APP_PASSWORD")]
    SignedInWithPassword,
}

/// A side is null where the key is not there.
#[derive(Serialize, Deserialize)]
pub(crate) struct SettingChanged {
    pub(crate) chave: Vec<String>,
    pub(crate) antes: Value,
    pub(crate) depois: Value,
}

impl From<&SettingChanged> for Text {
    fn from(SettingChanged { chave, antes, depois }: &SettingChanged) -> Self {
        let [antes, depois] =
            [antes, depois].map(|side| if side.is_null() { "—".to_owned() } else { side.to_string() });
        format!("{}: {antes} → {depois}", chave.join(".")).into()
    }
}

/// A file changed a day that had been corrected.
#[derive(Serialize, Deserialize)]
pub(crate) struct Conflicted {
    pub(crate) conflito: NaiveDate,
}

/// The load that an entry about a person follows from. Format 1 did not say.
#[derive(Serialize, Deserialize)]
pub(crate) struct Cause {
    pub(crate) carga_id: Option<i64>,
    /// It follows from undoing that load.
    #[serde(default)]
    pub(crate) desfeita: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) justificativa: Option<String>,
}

/// A load gave other punches to dates that already had data.
#[derive(Serialize, Deserialize)]
pub(crate) struct DaysChanged {
    /// The first of them.
    pub(crate) dias: Vec<ChangedDay>,
    pub(crate) total_dias: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ChangedDay {
    pub(crate) data: NaiveDate,
    pub(crate) antes: Vec<String>,
    pub(crate) depois: Vec<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct BeforeAndAfter<T> {
    pub(crate) antes: T,
    pub(crate) depois: T,
}

impl From<&Caller> for Author {
    fn from(caller: &Caller) -> Self {
        Self { caller: caller.clone(), consent: None, confirmer: None }
    }
}

impl Author {
    /// `subject` is the id of the person whom it is about. Whoever sees that person sees the entry.
    pub(crate) fn row(&self, kind: EventKind, subject: Option<&str>, detail: &impl Serialize) -> AuditRow {
        self.row_of(kind, subject, json!(detail))
    }

    fn row_of(&self, kind: EventKind, subject: Option<&str>, mut detail: Value) -> AuditRow {
        let mut confirmation = self.consent.map(code_of);
        if let Some(confirmer) = &self.confirmer {
            detail["confirmado_por"] = json!({ "quem": confirmer.person, "confirmacao": self.consent });
            confirmation = Some("outside".to_owned());
        }
        AuditRow {
            kind: code_of(kind),
            actor: self.caller.person.clone(),
            via: code_of(self.caller.via),
            subject: subject.map(str::to_owned),
            confirmation,
            detail: detail.to_string(),
        }
    }

    pub(crate) fn record(
        &self,
        writer: &Writer,
        kind: EventKind,
        subject: Option<&str>,
        detail: &impl Serialize,
    ) -> Result<()> {
        Ok(writer.audit(&[self.row(kind, subject, detail)])?)
    }

    /// Each detail comes with its subject.
    pub(crate) fn record_all(&self, writer: &Writer, kind: EventKind, details: Vec<(&str, Value)>) -> Result<()> {
        let rows = details.into_iter().map(|(subject, detail)| self.row_of(kind, Some(subject), detail));
        Ok(writer.audit(&rows.collect::<Vec<_>>())?)
    }
}
