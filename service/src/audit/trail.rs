//! The entries that a caller may see.

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, Local, NaiveDate, NaiveTime, Utc};
use ponto_sql::{AuditFilter, AuditRow};
use ponto_text::{Result, Text, fail, text};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::record::Record;
use crate::{
    answer::{Answer, code_of},
    caller::Caller,
    events::EventKind,
    folder::{DataFolder, View},
};

const PAGE: usize = 50;

#[derive(Default)]
pub struct Search {
    pub person: Option<String>,
    pub kind: Option<EventKind>,
    pub from: Option<NaiveDate>,
    pub to: Option<NaiveDate>,
    pub before: Option<DateTime<Utc>>,
    /// Only the changes to this date, whenever they were made.
    pub day: Option<NaiveDate>,
}

#[derive(Serialize, JsonSchema)]
pub struct Trail {
    /// Newest first.
    registros: Vec<Record>,
    /// Older ones match too.
    truncated: bool,
}

/// When a date starts where Ponto runs.
fn midnight(date: NaiveDate) -> DateTime<Utc> {
    let naive = date.and_time(NaiveTime::MIN);
    naive.and_local_timezone(Local).earliest().map_or(naive.and_utc(), |moment| moment.to_utc())
}

/// Whether an entry's detail is about the date: as a correction's day, one that a file changed, or one within a leave or a period.
fn changes(detail: &str, day: NaiveDate) -> bool {
    let (it, day): (Value, _) = (serde_json::from_str(detail).unwrap_or_default(), day.to_string());
    let changed = it["dias"].as_array().into_iter().flatten().map(|changed| &changed["data"]);
    let of_leave = it["sobre"].as_str().and_then(|about| about.rsplit(' ').next()?.split_once(".."));
    let mut spans = it["data_inicio"].as_str().zip(it["data_fim"].as_str()).into_iter().chain(of_leave);
    [&it["data"], &it["conflito"]].into_iter().chain(changed).any(|date| *date == day)
        || spans.any(|(first, last)| (first..=last).contains(&day.as_str()))
}

pub fn audit(folder: &DataFolder, caller: &Caller, search: &Search) -> Result<Answer<Trail>> {
    if search.from.zip(search.to).is_some_and(|(from, to)| from > to) {
        return Err(fail!(InvalidArgument, audit_dates_reversed));
    }
    folder.view(caller, |View { reader, access, everyone, .. }| {
        let person = search.person.as_deref().map(|wanted| access.find(wanted)).transpose()?;
        let latest = midnight(NaiveDate::from_ymd_opt(9999, 1, 1).unwrap_or_default());
        let end = search
            .to
            .and_then(|to| to.succ_opt())
            .map(midnight)
            .into_iter()
            .chain(search.before)
            .fold(latest, DateTime::min);
        let (kind, during) = (search.kind.map(code_of), search.from.map_or(DateTime::UNIX_EPOCH, midnight)..end);
        let filter = AuditFilter { during, kind: kind.as_deref(), person: person.map(|person| person.id.as_str()) };

        // Any colleague may know who decided something of theirs.
        let names: HashMap<&str, &str> =
            everyone.iter().map(|it| (it.id.as_str(), it.latest().name.as_str())).collect();
        let seen: HashSet<&str> = access.visible().iter().map(|it| it.id.as_str()).collect();
        // An entry about a person is for those who see that person. A query is its own author's.
        let may_see = |row: &AuditRow| match &row.subject {
            _ if search.day.is_some_and(|day| !changes(&row.detail, day)) => false,
            // Of a day's changes, those that a person made to others' are not wanted.
            subject if search.day.is_some() && person.is_some_and(|it| subject.as_ref() != Some(&it.id)) => false,
            _ if access.sees_everyone() => true,
            Some(subject) => seen.contains(subject.as_str()),
            None => row.kind == code_of(EventKind::Consulta) && row.actor.as_ref() == access.caller.map(|me| &me.id),
        };
        let mut entries = reader.audit_entries(&filter, PAGE + 1, may_see)?;
        entries.extend(folder.read_query_log(|log| log.audit_entries(&filter, PAGE + 1, may_see))?);
        entries.sort_by(|a, b| b.at.cmp(&a.at));
        let truncated = entries.len() > PAGE;
        let registros: Vec<Record> = entries.into_iter().take(PAGE).map(|entry| Record::new(entry, &names)).collect();

        let listing = Text::table(
            ["quando", "tipo", "quem", "via", "confirmacao", "detalhe"],
            registros.iter().map(|it| it.cells(&names)),
        );
        let result = match registros.last() {
            None => text!(audit_none),
            Some(oldest) if truncated => Text::paragraphs([listing, text!(audit_goes_on, moment = &oldest.quando)]),
            Some(_) => listing,
        };
        Ok(Answer { result, fields: Trail { registros, truncated } })
    })
}
