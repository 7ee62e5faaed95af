//! A load, in the audit trail.

use std::path::Path;

use ponto_attendance::{Leave, Opening, Person, StaffRow};
use ponto_etl::Report;
use ponto_sql::Writer;
use ponto_text::Result;
use serde::Serialize;
use serde_json::{Value, json};

use crate::events::{Author, BeforeAndAfter, Conflicted, EventKind};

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

/// One entry for the load, and one about each person whose row, or corrected day, it changed.
pub(super) fn record(
    writer: &mut Writer,
    author: &Author,
    report: &Report,
    backup: Option<&Path>,
    revision_before: String,
) -> Result<()> {
    let figures = BeforeAndAfter {
        antes: Revision { revision: revision_before },
        depois: Revision { revision: writer.new_revision()? },
    };
    author.record(writer, EventKind::Carga, None, &FilesLoaded { report, backup, figures })?;
    for (before, after) in &report.changed_people {
        author.record(
            writer,
            EventKind::Carga,
            Some(&after.id),
            &BeforeAndAfter { antes: history(before), depois: history(after) },
        )?;
    }
    for conflict in &report.conflicts {
        author.record(
            writer,
            EventKind::Carga,
            Some(&conflict.colaborador_id),
            &Conflicted { conflito: conflict.data },
        )?;
    }
    Ok(())
}

/// What decides a person's figures and roles. Documents' numbers stay out of the audit trail.
fn history(person: &Person) -> Value {
    let row = |it: &StaffRow| {
        json!({
            "vigencia": it.since, "nome": it.name, "equipe": it.team, "cargo": it.title, "gestor_id": it.manager_id,
            "email": it.email, "jornada": it.schedule, "admissao": it.hired, "demissao": it.left,
            "contrato": it.contract, "minutos_semanais": it.weekly_minutes, "cidade": it.city,
        })
    };
    let leave = |it: &Leave| json!({ "tipo": it.kind.name(), "inicio": it.days.start(), "fim": it.days.end() });
    let opening = |it: &Opening| json!({ "data": it.date, "saldo_minutos": it.minutes, "vencimento": it.expires });
    json!({
        "cadastro": person.staff_rows().iter().map(row).collect::<Value>(),
        "afastamentos": person.leaves.iter().map(leave).collect::<Value>(),
        "saldos": person.openings.iter().map(opening).collect::<Value>(),
    })
}
