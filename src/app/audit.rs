//! Writing, reading and verifying the audit trail.

use std::collections::HashMap;

use chrono::{DateTime, Local, NaiveDate, NaiveTime, Utc};
use ponto_error::{Code, Error, Result, quoted};
use ponto_sql::{AuditFilter, Chain, Event, QueryLog, Reader, StoreError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Answer, App, Caller, audit_record::Record, table::table};

const PAGE: usize = 50;

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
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
}

#[derive(Default)]
pub(crate) struct Search {
    pub(crate) person: Option<String>,
    pub(crate) kind: Option<Kind>,
    pub(crate) from: Option<NaiveDate>,
    pub(crate) to: Option<NaiveDate>,
    pub(crate) before: Option<DateTime<Utc>>,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Trail {
    /// Newest first.
    registros: Vec<Record>,
    /// Older ones match too.
    truncated: bool,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Verified {
    pub(crate) ok: bool,
    chains: Vec<ChainResult>,
    /// The hashes given with --head that no chain holds.
    missing_heads: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct ChainResult {
    chain: &'static str,
    entries: i64,
    head: Option<String>,
    fault: Option<String>,
}

pub(super) fn word(name: impl Serialize) -> String {
    json!(name).as_str().unwrap_or_default().to_owned()
}

pub(super) fn event(kind: Kind, caller: &Caller, detail: &Value) -> Event {
    Event {
        kind: word(kind),
        actor: caller.person.clone(),
        via: word(caller.via),
        subject: None,
        confirmation: None,
        detail: detail.to_string(),
    }
}

/// Of something that nobody asked for through Ponto: it follows from an edit of ponto.toml.
pub(super) fn unattended_event(kind: Kind, detail: &Value) -> Event {
    Event {
        kind: word(kind),
        actor: None,
        via: "config".to_owned(),
        subject: None,
        confirmation: None,
        detail: detail.to_string(),
    }
}

/// When a date starts where Ponto runs.
fn midnight(date: NaiveDate) -> DateTime<Utc> {
    let naive = date.and_time(NaiveTime::MIN);
    naive.and_local_timezone(Local).earliest().map_or(naive.and_utc(), |moment| moment.to_utc())
}

impl App {
    /// Of something that changes nothing.
    pub(super) fn log(&self, kind: Kind, caller: &Caller, detail: &Value) -> Result<()> {
        self.with_query_log(|log| log.record(&event(kind, caller, detail)))
    }

    /// Reading creates no log.
    fn read_query_log<T: Default>(&self, read: impl FnOnce(&Reader) -> Result<T, StoreError>) -> Result<T> {
        if QueryLog::exists(&self.settings.data) { self.with_query_log(|log| log.read(read)) } else { Ok(T::default()) }
    }

    pub(crate) fn audit(&self, caller: &Caller, search: Search) -> Result<Answer<Trail>> {
        if search.from.zip(search.to).is_some_and(|(from, to)| from > to) {
            return Err(Error::new(
                Code::InvalidArgument,
                "The period starts after its end.",
                "Give the earlier date first.",
            ));
        }
        self.read_as(caller, |reader, access| {
            let person = search.person.as_deref().map(|wanted| access.find(wanted)).transpose()?;
            let latest = midnight(NaiveDate::from_ymd_opt(9999, 1, 1).unwrap_or_default());
            let end = search
                .to
                .and_then(|to| to.succ_opt())
                .map(midnight)
                .into_iter()
                .chain(search.before)
                .fold(latest, DateTime::min);
            let kind = search.kind.map(word);
            let during = search.from.map_or(DateTime::UNIX_EPOCH, midnight)..end;
            let filter = AuditFilter { during, kind: kind.as_deref(), person: person.map(|person| person.id.as_str()) };

            let names: HashMap<&str, &str> =
                access.visible().iter().map(|it| (it.id.as_str(), it.latest().name.as_str())).collect();
            // An entry about a person is for those who see that person. A query is its own author's.
            let may_see = |event: &Event| match &event.subject {
                _ if access.sees_everyone() => true,
                Some(subject) => names.contains_key(subject.as_str()),
                None => event.kind == word(Kind::Consulta) && event.actor.as_ref() == access.caller.map(|me| &me.id),
            };
            let mut entries = reader.audit_entries(&filter, PAGE + 1, may_see)?;
            entries.extend(self.read_query_log(|log| log.audit_entries(&filter, PAGE + 1, may_see))?);
            entries.sort_by(|a, b| b.at.cmp(&a.at));
            let truncated = entries.len() > PAGE;
            let registros: Vec<Record> =
                entries.into_iter().take(PAGE).map(|entry| Record::new(entry, &names)).collect();

            let listing = table(
                &["quando", "tipo", "quem", "via", "confirmacao", "detalhe"],
                registros.iter().map(|it| it.cells(&names)),
            );
            let result = match registros.last() {
                None => "No entry matches.".to_owned(),
                Some(oldest) if truncated => {
                    format!("{listing}\n\nThere are older ones: ask for those before {}.", oldest.quando)
                }
                Some(_) => listing,
            };
            Ok(Answer { result, fields: Trail { registros, truncated } })
        })
    }

    /// `heads` are hashes that were kept elsewhere: each must still be in a chain.
    pub(crate) fn verify_audit(&self, caller: &Caller, mut heads: Vec<String>) -> Result<Answer<Verified>> {
        self.check_is_hr(caller)?;
        if let Some(head) =
            heads.iter().find(|head| head.len() != 64 || !head.bytes().all(|digit| digit.is_ascii_hexdigit()))
        {
            let hint = "Give all 64 digits, as `ponto audit verify` printed them.";
            return Err(Error::new(Code::InvalidArgument, format!("{} is not a hash.", quoted(head)), hint));
        }
        let mut follow =
            |reader: &Reader| reader.follow_audit_chain(|hash| heads.retain(|head| !head.eq_ignore_ascii_case(hash)));
        let changes = self.read(|reader| follow(reader).map_err(Error::from))?;
        // A whole chain beside damaged punches must not pass for a sound store.
        if changes.fault.is_none() {
            self.read(|reader| Ok(reader.check_store()?))?;
        }
        let both = [("changes", changes), ("queries", self.read_query_log(follow)?)];
        let chains =
            Vec::from(both.map(|(chain, Chain { entries, head, fault })| ChainResult { chain, entries, head, fault }));

        let line = |ChainResult { chain, entries, head, fault }: &ChainResult| match (fault, head) {
            (Some(fault), _) => format!("{chain}: BROKEN, {fault}. Compare it with a backup."),
            (None, Some(head)) => format!("{chain}: intact, entries {entries}, head {head}"),
            (None, None) => format!("{chain}: no entries"),
        };
        let missing = heads.iter().map(|head| format!("BROKEN: no chain holds {head}, so one was cut or rewritten."));
        let result = chains.iter().map(line).chain(missing).collect::<Vec<_>>().join("\n");
        let ok = heads.is_empty() && chains.iter().all(|chain| chain.fault.is_none());
        Ok(Answer { result, fields: Verified { ok, chains, missing_heads: heads } })
    }
}
