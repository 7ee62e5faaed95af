//! What a load did: for the user, and for the audit trail.

use std::path::PathBuf;

use ponto_attendance::{Leave, Opening, Person, Posting};
use ponto_error::Result;
use ponto_etl::{Conflict, Counts, Held, Report};
use ponto_sql::{Event, UnmatchedBadge, Writer};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Caller,
    audit::{Kind, event},
    table::table,
    warehouse::Route,
};

#[derive(Serialize, JsonSchema)]
pub(crate) struct Loaded {
    #[serde(flatten)]
    pub(super) report: Report,
    /// Absent if the warehouse is off.
    #[serde(flatten)]
    pub(super) route: Option<Route>,
    /// The copy of the synthetic company that this one replaced.
    pub(super) backup: Option<PathBuf>,
}

/// What decides a person's figures and roles. Documents' numbers stay out of the audit trail.
fn history(person: &Person) -> Value {
    let row = |it: &Posting| {
        json!({
            "vigencia": it.since, "nome": it.name, "equipe": it.team, "cargo": it.title, "gestor_id": it.manager_id,
            "email": it.email, "jornada": it.schedule, "admissao": it.hired, "demissao": it.left,
            "contrato": it.contract, "minutos_semanais": it.weekly_minutes, "cidade": it.city,
        })
    };
    let leave = |it: &Leave| json!({ "tipo": it.kind.name(), "inicio": it.days.start(), "fim": it.days.end() });
    let opening = |it: &Opening| json!({ "data": it.date, "saldo_minutos": it.minutes, "vencimento": it.expires });
    json!({
        "cadastro": person.postings().iter().map(row).collect::<Value>(),
        "afastamentos": person.leaves.iter().map(leave).collect::<Value>(),
        "saldos": person.openings.iter().map(opening).collect::<Value>(),
    })
}

/// A paragraph, or nothing if there are none.
pub(super) fn unknown_badges(badges: &[UnmatchedBadge]) -> String {
    const SHOWN: usize = 20;
    if badges.is_empty() {
        return String::new();
    }
    let row = |it: &UnmatchedBadge| {
        vec![it.cracha.clone(), it.batidas.to_string(), it.primeira.to_string(), it.ultima.to_string()]
    };
    let more = if badges.len() > SHOWN {
        format!("\nand {} more, which --json lists", badges.len() - SHOWN)
    } else {
        String::new()
    };
    format!(
        "\nUnknown badges. Their punches are kept, and load once a staff file gives each to one person:\n{}{more}\n\n",
        table(&["cracha", "batidas", "primeira", "ultima"], badges.iter().take(SHOWN).map(row))
    )
}

impl Loaded {
    /// One entry for the load, and one about each person whose row, or corrected day, it changed.
    pub(super) fn audit(&self, writer: &mut Writer, caller: &Caller, revision_before: &str) -> Result<()> {
        let mut whole = json!(self);
        whole["antes"] = json!({ "revision": revision_before });
        whole["depois"] = json!({ "revision": writer.new_revision()? });
        let people =
            self.report.changed_people.iter().map(|(before, after)| {
                (Some(&after.id), json!({ "antes": history(before), "depois": history(after) }))
            });
        let conflicts =
            self.report.conflicts.iter().map(|it| (Some(&it.colaborador_id), json!({ "conflito": it.data })));
        for (subject, detail) in [(None, whole)].into_iter().chain(people).chain(conflicts) {
            writer.audit(&Event { subject: subject.cloned(), ..event(Kind::Carga, caller, &detail) })?;
        }
        Ok(())
    }

    pub(super) fn summary(&self) -> String {
        // Only a clock's file has other records.
        let columns = if self.report.counts.not_punches > 0 { 6 } else { 5 };
        let row = |name: &str, Counts { read, loaded, unchanged, set_aside, not_punches }| {
            let counts = [read, loaded, unchanged, set_aside, not_punches].map(|count| count.to_string());
            [name.to_owned()].into_iter().chain(counts).take(columns).collect()
        };
        let files = self.report.files.iter().map(|file| row(&file.path, file.counts));
        let mut text = table(
            &["file", "read", "loaded", "unchanged", "set aside", "not punches"][..columns],
            files.chain([row("total", self.report.counts)]),
        );
        text += &format!("\n\n{}", self.report.bad_rows());
        text.extend(self.report.notices.iter().map(|notice| format!("{notice}\n")));
        let matched = self.report.matched;
        text.extend(
            (matched > 0)
                .then(|| format!("Punches that had waited for their person, and are now loaded: {matched}.\n")),
        );
        text += &unknown_badges(&self.report.unknown_badges);
        let held = |Held { mes, dias }: &Held| {
            format!(
                "Held: {mes} is closed, and keeps its figures. Days that would change: {dias}. `ponto month reopen {mes} --reason …` lets them.\n"
            )
        };
        text.extend(self.report.held.iter().map(held));
        let conflict = |Conflict { colaborador_id: id, data }: &Conflict| {
            format!(
                "Conflict: {data} of person {id} was corrected, and a file has now changed it. Check the day: its corrections apply to the new punches.\n"
            )
        };
        text.extend(self.report.conflicts.iter().map(conflict));
        text.extend(
            self.backup.iter().map(|copy| format!("The earlier synthetic company is kept in {}\n", copy.display())),
        );
        text
    }
}
