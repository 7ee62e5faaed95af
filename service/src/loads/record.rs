//! A load, in the audit trail.

use std::path::Path;

use chrono::Utc;
use ponto_attendance::{Leave, Opening, Person, StaffRow, Time};
use ponto_etl::{Effects, Report};
use ponto_sql::{Signature, Writer};
use ponto_text::Result;
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    answer::code_of,
    caller::Caller,
    events::{Author, BeforeAndAfter, Cause, ChangedDay, Conflicted, DaysChanged, EventKind},
};

#[derive(Serialize)]
struct FilesLoaded<'a> {
    #[serde(flatten)]
    report: &'a Report,
    backup: Option<&'a Path>,
    #[serde(flatten)]
    figures: BeforeAndAfter<Revision>,
}

#[derive(Serialize)]
struct Revision {
    revision: String,
}

#[derive(Serialize)]
struct Caused<'a, T> {
    #[serde(flatten)]
    cause: &'a Cause,
    #[serde(flatten)]
    what: T,
}

pub(super) fn signature(caller: &Caller, reason: Option<&str>) -> Signature {
    let via = Some(code_of(caller.via));
    Signature { at: Some(Utc::now()), actor: caller.person.clone(), via, reason: reason.map(str::to_owned) }
}

/// One entry for the load, and those about people.
pub(super) fn record(
    writer: &mut Writer,
    author: &Author,
    report: &Report,
    backup: Option<&Path>,
    revision_before: String,
) -> Result<()> {
    let figures = BeforeAndAfter {
        antes: Revision { revision: revision_before },
        depois: Revision { revision: writer.revision()? },
    };
    author.record(writer, EventKind::Carga, None, &FilesLoaded { report, backup, figures })?;
    let cause = Cause { carga_id: report.carga_id, desfeita: false, justificativa: None };
    author.record_all(writer, EventKind::Carga, about_people(&report.effects, &cause))
}

/// An entry's detail for each person whose records or days changed, and for each corrected day that did, with the person's id.
pub(super) fn about_people<'a>(effects: &'a Effects, cause: &Cause) -> Vec<(&'a str, Value)> {
    let mut entries = Vec::new();
    for (before, after) in &effects.changed_people {
        let what = BeforeAndAfter { antes: history(before), depois: after.as_ref().map_or(Value::Null, history) };
        entries.push((before.id.as_str(), json!(Caused { cause, what })));
    }
    let shown = |times: &[Time]| times.iter().map(ToString::to_string).collect();
    for person in effects.people.iter().filter(|person| person.total_changed_days > 0) {
        let days = person.changed_days.iter().map(|it| ChangedDay {
            data: it.date,
            antes: shown(&it.before),
            depois: shown(&it.after),
        });
        let what = DaysChanged { dias: days.collect(), total_dias: person.total_changed_days };
        entries.push((&person.id, json!(Caused { cause, what })));
    }
    for conflict in &effects.conflicts {
        entries.push((&conflict.colaborador_id, json!(Caused { cause, what: Conflicted { conflito: conflict.data } })));
    }
    entries
}

/// What decides a person's figures and roles. Documents' numbers stay out of the audit trail.
fn history(person: &Person) -> Value {
    let row = |it: &StaffRow| {
        json!({
            "vigencia": it.since, "nome": it.name, "equipe": it.team, "cargo": it.title, "gestor_id": it.manager_id,
            "email": it.email, "jornada": it.schedule, "admissao": it.hired, "demissao": it.left,
            "contrato": it.contract, "minutos_semanais": it.weekly_minutes, "cidade": it.city, "cracha": it.badge,
        })
    };
    let leave = |it: &Leave| json!({ "tipo": it.kind.name(), "inicio": it.days.start(), "fim": it.days.end() });
    let opening = |it: &Opening| json!({ "data": it.date, "saldo_minutos": it.minutes, "vencimento": it.expires });
    json!({
        "cadastro": person.staff_rows().map(row).collect::<Value>(),
        "afastamentos": person.leaves.iter().map(leave).collect::<Value>(),
        "saldos": person.openings.iter().map(opening).collect::<Value>(),
    })
}
