//! An audit entry's detail, in a line.

use chrono::NaiveDate;
use ponto_attendance::Month;
use ponto_text::{Text, quoted, text};
use serde::{Deserialize, de::IgnoredAny};

use crate::{
    answer::code_of,
    changes::ChangedRow,
    events::{
        AccessChanged, BeforeAndAfter, Cause, ChangedDay, Conflicted, DaysChanged, DocumentChanged, Queried,
        QueryOutcome, SettingChanged,
    },
};

/// Each kind of detail that any version has stored, as far as a line tells of it. The first that fits is taken.
#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Event {
    Query(Queried),
    Correction {
        ajuste_id: i64,
        data: NaiveDate,
        abono: Option<String>,
        antes: Punches,
        depois: Punches,
        #[serde(flatten)]
        reasons: Reasons,
    },
    Request {
        solicitacao_id: i64,
        tipo: String,
        decisao: Option<String>,
        excecoes: Vec<String>,
        #[serde(flatten)]
        reasons: Reasons,
    },
    Closing {
        mes: String,
        data_inicio: NaiveDate,
        data_fim: NaiveDate,
        estabelecimento: Option<String>,
        #[serde(flatten)]
        reasons: Reasons,
    },
    Settings {
        configuracao: Vec<SettingChanged>,
    },
    Document(DocumentChanged),
    Access(AccessChanged),
    Conflict(Conflicted),
    Days(DaysChanged),
    Mending {
        alteracao: String,
        sobre: String,
    },
    Load {
        loaded: u32,
        set_aside: u32,
    },
    Staff {
        #[serde(rename = "antes")]
        _before: HasStaffRows,
    },
    Rules {
        #[serde(rename = "antes")]
        _before: HasTerms,
        versao: Option<BeforeAndAfter<u32>>,
        total_movidos: Option<usize>,
        #[serde(default)]
        equipes: Vec<ChangedRow>,
    },
}

#[derive(Deserialize)]
pub(super) struct Punches {
    batidas: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct Reasons {
    motivo: Option<String>,
    justificativa: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct HasStaffRows {
    #[serde(rename = "cadastro")]
    _rows: IgnoredAny,
}

#[derive(Deserialize)]
pub(super) struct HasTerms {
    #[serde(rename = "terms")]
    _terms: IgnoredAny,
}

impl Reasons {
    fn after(self, line: Text) -> Text {
        let reason = self.justificativa.or(self.motivo).filter(|reason| !reason.is_empty());
        Text::join(", ", [line, reason.as_deref().map(quoted).into()])
    }
}

impl Cause {
    /// The line of an entry that follows from a load.
    pub(super) fn around(self, line: Text) -> Text {
        let Some(id) = self.carga_id else { return line };
        let line = text!(audit_of_load, id, is_undone = self.desfeita, line);
        Reasons { motivo: None, justificativa: self.justificativa }.after(line)
    }
}

impl From<Event> for Text {
    fn from(event: Event) -> Self {
        match event {
            Event::Query(Queried { sql, outcome: QueryOutcome::Answered { rows, .. } }) => {
                text!(audit_query, rows, sql = quoted(sql.trim()))
            }
            Event::Query(Queried { sql, outcome: QueryOutcome::Failed { error } }) => {
                text!(audit_failed_query, code = code_of(error.code), sql = quoted(sql.trim()))
            }
            Event::Correction { ajuste_id: id, data: date, abono, antes, depois, reasons } => {
                let moved = || format!("{} → {}", antes.batidas.join(" "), depois.batidas.join(" ")).into();
                reasons.after(text!(
                    audit_correction,
                    date,
                    id,
                    change = abono.map_or_else(moved, |hours| text!(audit_excuse, hours))
                ))
            }
            Event::Request { solicitacao_id: id, tipo: kind, decisao, excecoes, reasons } => {
                let step =
                    text!(audit_request, kind, id, step = decisao.map_or_else(|| text!(audit_opened), Text::from));
                reasons.after(Text::join(
                    ", ",
                    [step].into_iter().chain(excecoes.iter().map(|check| text!(audit_exception, check))),
                ))
            }
            Event::Closing { mes, data_inicio: from, data_fim: to, estabelecimento, reasons } => {
                let month = Text::from(mes.parse::<Month>().ok());
                let month = estabelecimento.map_or(month.clone(), |site| text!(period_at_site, month, site));
                reasons.after(text!(audit_closing, month, from, to))
            }
            Event::Settings { configuracao } => Text::join("; ", &configuracao),
            Event::Document(DocumentChanged { documento: name, depois, .. }) => {
                text!(audit_document, name, is_removed = depois.is_none())
            }
            Event::Access(AccessChanged { acesso, token_id }) => Text::join(
                ", ",
                [
                    Some(text!(audit_access, event = code_of(acesso).replace(' ', "_"))),
                    token_id.map(|id| text!(audit_token, id)),
                ],
            ),
            Event::Conflict(Conflicted { conflito: date }) => text!(audit_conflict, date),
            Event::Days(DaysChanged { dias, total_dias }) => {
                const SHOWN: usize = 3;
                let times = |times: &[String]| if times.is_empty() { "—".to_owned() } else { times.join(" ") };
                let day = |it: &ChangedDay| {
                    text!(audit_day, date = it.data, before = times(&it.antes), after = times(&it.depois))
                };
                let more = (total_dias as usize)
                    .checked_sub(SHOWN)
                    .filter(|more| *more > 0)
                    .map(|more| text!(audit_more_days, more));
                Text::join("; ", dias.iter().take(SHOWN).map(day).chain(more))
            }
            Event::Mending { alteracao: change, sobre: about } => text!(audit_mending, change, about),
            Event::Load { loaded, set_aside } => text!(audit_load, loaded, set_aside),
            Event::Staff { .. } => text!(audit_staff),
            Event::Rules { versao, total_movidos, equipes, .. } => {
                let cause = match versao.filter(|version| version.antes != version.depois) {
                    Some(BeforeAndAfter { antes: before, depois: after }) => text!(audit_rules_upgraded, before, after),
                    None => text!(audit_rules_changed),
                };
                Text::join("; ", [Some(cause), total_movidos.map(|months| moved(months, &equipes))])
            }
        }
    }
}

fn moved(months: usize, teams: &[ChangedRow]) -> Text {
    let change = |column| teams.iter().map(|row| row.figure(column)).map(|[before, after]| after - before).sum::<i64>();
    let minutes = |column| {
        let minutes = i32::try_from(change(column)).unwrap_or(i32::MAX);
        Text::join("", [if minutes < 0 { "" } else { "+" }.into(), Text::minutes(minutes)])
    };
    let (overtime, late) = (minutes("total_hora_extra_minutos"), minutes("total_atraso_minutos"));
    text!(audit_rules_moved, months, overtime, late, incomplete = format!("{:+}", change("batidas_incompletas")))
}
