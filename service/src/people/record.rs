//! All that is on record of one person, for HR.

use chrono::{DateTime, NaiveDate, Utc};
use ponto_attendance::{Half, LeaveKind, StaffRow};
use ponto_governance::role_holder;
use ponto_text::Result;
use serde::Serialize;

use super::who::Who;
use crate::folder::View;

#[derive(Serialize)]
pub struct Record {
    colaborador: Who,
    /// In order of date. The first has none.
    cadastro: Vec<Row>,
    /// The place of the one that is in force today.
    em_vigor: usize,
    afastamentos: Vec<Away>,
    /// Those that are in force.
    tokens: Vec<SignIn>,
    /// Their entries in `[roles] hr`.
    no_rh: Vec<String>,
}

/// Its fields are the staff file's columns.
#[derive(Serialize)]
struct Row {
    vigencia: Option<NaiveDate>,
    nome: String,
    equipe: String,
    cargo: Option<String>,
    gestor_id: Option<String>,
    gestor: Option<String>,
    email: Option<String>,
    cpf: Option<String>,
    pis: Option<String>,
    cracha: Option<String>,
    jornada: String,
    admissao: Option<NaiveDate>,
    demissao: Option<NaiveDate>,
    contrato: Option<String>,
    estabelecimento: Option<String>,
    acordo: Option<String>,
}

#[derive(Serialize)]
struct Away {
    tipo: LeaveKind,
    inicio: NaiveDate,
    fim: NaiveDate,
    meio_periodo: Option<Half>,
    /// It was approved as a request, and goes only if that is withdrawn.
    solicitado: bool,
}

#[derive(Serialize)]
struct SignIn {
    token_id: i64,
    emitido_em: DateTime<Utc>,
}

pub fn record(view: &View, wanted: &str) -> Result<Record> {
    view.access.check_is_hr()?;
    let person = view.access.find(wanted)?;
    let row = |it: StaffRow| Row {
        vigencia: it.since,
        nome: it.name,
        equipe: it.team,
        cargo: it.title,
        gestor: it.manager_id.as_deref().map(|id| view.name_of(id)),
        gestor_id: it.manager_id,
        email: it.email,
        cpf: it.cpf,
        pis: it.pis,
        cracha: it.badge,
        jornada: it.schedule,
        admissao: it.hired,
        demissao: it.left,
        contrato: it.contract,
        estabelecimento: it.site,
        acordo: it.agreement,
    };
    let loaded = view.reader.loaded_leaves(person.key)?;
    let away = person.leaves.iter().rev().map(|it| Away {
        tipo: it.kind,
        inicio: *it.days.start(),
        fim: *it.days.end(),
        meio_periodo: it.half,
        solicitado: !loaded.contains(it),
    });
    let tokens = view.reader.tokens()?.into_iter().filter(|it| it.person == person.id && it.revoked.is_none());
    let is_them =
        |entry: &&String| role_holder(view.everyone, entry).is_ok_and(|it| it.is_some_and(|it| it.key == person.key));
    Ok(Record {
        colaborador: Who::on(person, view.today),
        cadastro: person.staff_rows().cloned().map(row).collect(),
        em_vigor: person.staff_rows().position(|it| it == person.on(view.today)).unwrap_or(0),
        afastamentos: away.collect(),
        tokens: tokens.map(|it| SignIn { token_id: it.id, emitido_em: it.issued }).collect(),
        no_rh: view.settings.hr.iter().filter(is_them).cloned().collect(),
    })
}
