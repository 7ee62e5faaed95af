//! An audit entry, as results show one.

use std::collections::HashMap;

use chrono::{DateTime, Local, Utc};
use ponto_error::quoted;
use ponto_sql::{Entry, Event};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize, JsonSchema)]
pub(super) struct Record {
    /// Its place in its chain. Queries have a chain of their own.
    numero: i64,
    /// In UTC.
    pub(super) quando: String,
    tipo: String,
    /// A person's id, or null for the local operator.
    quem: Option<String>,
    quem_nome: String,
    /// cli, mcp, chat, web or config.
    via: String,
    /// The id of the person whom it is about.
    colaborador_id: Option<String>,
    /// How a write was confirmed: elicitation, outside, client, card, terminal or yes_flag.
    confirmacao: Option<String>,
    /// What it was, in a line.
    resumo: String,
    /// What it was, with antes and depois for a change.
    detalhe: Value,
    hash: String,
}

/// Someone whom the reader does not see is shown by id alone.
fn name(names: &HashMap<&str, &str>, id: Option<&str>) -> String {
    id.map_or("operator".to_owned(), |id| names.get(id).map_or(format!("id {id}"), |name| (*name).to_owned()))
}

impl Record {
    pub(super) fn new(Entry { number, at, event, hash }: Entry, names: &HashMap<&str, &str>) -> Self {
        let Event { kind, actor, via, subject, confirmation, detail } = event;
        let detalhe = serde_json::from_str(&detail).unwrap_or(Value::String(detail));
        let about = subject.as_deref().map(|id| format!("{}, ", name(names, Some(id)))).unwrap_or_default();
        Self {
            resumo: about + &summary(&detalhe),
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

    pub(super) fn cells(&self, names: &HashMap<&str, &str>) -> Vec<String> {
        let when = self.quando.parse::<DateTime<Utc>>().map(|at| at.with_timezone(&Local).format("%F %T").to_string());
        let confirmer =
            self.detalhe.get("confirmado_por").map(|by| format!(", by {}", name(names, by["quem"].as_str())));
        let confirmation = self.confirmacao.iter().cloned().chain(confirmer).collect();
        let (who, what) = (self.quem_nome.clone(), self.resumo.clone());
        vec![when.unwrap_or(self.quando.clone()), self.tipo.clone(), who, self.via.clone(), confirmation, what]
    }
}

/// An entry's detail in one line.
fn summary(detail: &Value) -> String {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let punches = |day: &Value| day["batidas"].as_array().into_iter().flatten().map(text).collect::<Vec<_>>().join(" ");
    let reason = detail["justificativa"].as_str().or(detail["motivo"].as_str()).filter(|reason| !reason.is_empty());
    let reason = reason.map(|reason| format!(", {}", quoted(reason))).unwrap_or_default();
    if let Some(sql) = detail["sql"].as_str() {
        let outcome = detail["error"]["code"].as_str().map_or(format!("rows {}", detail["rows"]), str::to_owned);
        format!("{outcome}: {}", quoted(sql.trim()))
    } else if let Some(id) = detail.get("ajuste_id") {
        let moved = format!("{} → {}", punches(&detail["antes"]), punches(&detail["depois"]));
        let change = detail["abono"].as_str().map_or(moved, |hours| format!("excuse {hours}"));
        format!("{}, request {id}: {change}{reason}", text(&detail["data"]))
    } else if let Some(id) = detail.get("solicitacao_id") {
        let step = detail["decisao"].as_str().unwrap_or("opened");
        let passed: String = detail["excecoes"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|it| format!(", exception to {}", text(it)))
            .collect();
        format!("{} request {id}: {step}{passed}{reason}", text(&detail["tipo"]))
    } else if let Some(month) = detail.get("mes") {
        format!("{}: {} to {}{reason}", text(month), text(&detail["data_inicio"]), text(&detail["data_fim"]))
    } else if let Some(name) = detail["documento"].as_str() {
        format!("{} {name}", if detail["depois"].is_null() { "removed" } else { "loaded" })
    } else if let Some(event) = detail["acesso"].as_str() {
        detail.get("token_id").map_or(event.to_owned(), |id| format!("{event}, token {id}"))
    } else if let Some(date) = detail.get("conflito") {
        format!("{}: a corrected day was changed", text(date))
    } else if detail["antes"].get("cadastro").is_some() {
        "staff row, leave or balance changed".to_owned()
    } else if detail["antes"].get("terms").is_some() {
        rules_summary(detail)
    } else {
        format!("loaded {}, set aside {}", detail["loaded"], detail["set_aside"])
    }
}

fn rules_summary(detail: &Value) -> String {
    let (before, after) = (&detail["versao"]["antes"], &detail["versao"]["depois"]);
    let cause = if before == after { "changed".to_owned() } else { format!("went from version {before} to {after}") };
    let teams = detail["equipes"].as_array().map_or(&[][..], Vec::as_slice);
    let moved = |figure: &str| -> i64 {
        let side = |row: &Value, side: &str| row[side][figure].as_i64().unwrap_or(0);
        teams.iter().map(|row| side(row, "depois") - side(row, "antes")).sum()
    };
    let moves = detail.get("total_movidos").map(|months| {
        let [overtime, late, incomplete] = ["total_hora_extra_minutos", "total_atraso_minutos", "batidas_incompletas"].map(moved);
        format!("; people's months that moved: {months} (hora_extra {overtime:+}, atraso {late:+}, incompletas {incomplete:+})")
    });
    format!("the rules {cause}, and every open day was measured again{}", moves.unwrap_or_default())
}
