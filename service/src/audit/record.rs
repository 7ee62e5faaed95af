//! An audit entry, as results show one.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use ponto_sql::{AuditRow, Entry};
use ponto_text::{DateForm, Text, cells, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::summary::Event;
use crate::events::Cause;

#[derive(Serialize, JsonSchema)]
pub(super) struct Record {
    /// Its place in its chain. Queries have a chain of their own.
    numero: i64,
    /// In UTC.
    pub(super) quando: String,
    tipo: String,
    /// A person's id, or null for the local operator.
    quem: Option<String>,
    quem_nome: Text,
    /// cli, mcp, chat, web or config.
    via: String,
    /// The id of the person whom it is about.
    colaborador_id: Option<String>,
    /// How a write was confirmed: elicitation, outside, client, card, terminal or yes_flag.
    confirmacao: Option<String>,
    /// What it was, in a line.
    resumo: Text,
    /// What it was, with antes and depois for a change.
    detalhe: Value,
    hash: String,
}

/// Whoever ran `ponto confirm`.
#[derive(Deserialize)]
struct Confirmer {
    quem: Option<String>,
}

/// Someone who is no longer on any staff list is shown by id alone.
fn name(names: &HashMap<&str, &str>, id: Option<&str>) -> Text {
    match id {
        None => text!(audit_operator),
        Some(id) => names.get(id).map_or_else(|| text!(audit_by_id, id), |name| Text::from(*name)),
    }
}

impl Record {
    pub(super) fn new(Entry { number, at, event, hash }: Entry, names: &HashMap<&str, &str>) -> Self {
        let AuditRow { kind, actor, via, subject, confirmation, detail } = event;
        let detalhe = serde_json::from_str(&detail).unwrap_or(Value::String(detail));
        let about = subject.as_deref().map(|id| name(names, Some(id)));
        let mut line = Event::deserialize(&detalhe).ok().map(Text::from);
        if let Ok(cause) = Cause::deserialize(&detalhe) {
            line = line.map(|line| cause.around(line));
        }
        Self {
            resumo: Text::join(", ", [about, line]),
            quem_nome: name(names, actor.as_deref()),
            numero: number,
            quando: at,
            tipo: kind,
            quem: actor,
            via,
            colaborador_id: subject,
            confirmacao: confirmation,
            detalhe,
            hash,
        }
    }

    pub(super) fn cells(&self, names: &HashMap<&str, &str>) -> Vec<Text> {
        let when = self
            .quando
            .parse::<DateTime<Utc>>()
            .map_or_else(|_| Text::from(&self.quando), |at| Text::moment(at, DateForm::WithSeconds));
        let confirmer = Confirmer::deserialize(&self.detalhe["confirmado_por"]).ok();
        let confirmation = [
            self.confirmacao.as_ref().map(|how| text!(audit_confirmation, how)),
            confirmer.map(|by| text!(audit_confirmed_by, name = name(names, by.quem.as_deref()))),
        ];
        cells![when, &self.tipo, &self.quem_nome, &self.via, Text::join(", ", confirmation), &self.resumo]
    }
}
