//! Mending what was loaded: undoing a load, or saying something with no file. Only trying it shows what it moves.

use std::sync::Arc;

use chrono::NaiveDate;
use ponto_attendance::{LeaveKind, Period, Rules};
use ponto_etl::{Effects, RosterBreach, breaches};
use ponto_sql::{Signature, Writer};
use ponto_text::{Result, Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    amendments, badges,
    checked::{Checked, Step},
    moves::Moves,
    record::{about_people, signature},
    rosters::{self, RosterCell},
    sources,
    summary::consequences,
    undo,
};
use crate::{
    changes::{self, ChangedRow, changed_rows},
    events::{Cause, EventKind},
    folder::{View, check_names},
    plan::{Outcome, Plan, checked_reason, own_words},
};

/// One that waits for `ponto confirm` is stored, so these names are part of the store's format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mending {
    /// With a file's name, only that file; and from every load that has it.
    Undo {
        load: i64,
        file: Option<String>,
    },
    AddLeave {
        person: String,
        kind: LeaveKind,
        dates: Period,
        country: Option<String>,
        sold: u8,
    },
    /// The leave that has the date.
    RemoveLeave {
        person: String,
        kind: Option<LeaveKind>,
        date: NaiveDate,
    },
    /// Each field is a column of the staff file, with its value.
    /// As [`Self::SetPerson`], but it never changes someone who is there.
    AddPerson {
        id: String,
        fields: Vec<(String, String)>,
    },
    SetPerson {
        person: String,
        fields: Vec<(String, String)>,
    },
    /// With no person, its punches are dismissed.
    DecideBadge {
        badge: String,
        person: Option<String>,
        from: Option<NaiveDate>,
        to: Option<NaiveDate>,
    },
    Cover {
        source: String,
        dates: Period,
        is_covered: bool,
    },
    AssignSource {
        source: String,
        person: String,
        from: Option<NaiveDate>,
    },
    /// Everyone with no badge whose id is a badge that waits gets it.
    UseIdsAsBadges,
    SetRoster(Vec<RosterCell>),
}

#[derive(Default, Serialize, JsonSchema)]
pub struct MendingEffect {
    /// The load that is undone; or the one that a change makes, by which it can be undone.
    carga_id: i64,
    desfeita: bool,
    /// What kind of change it is, and whom or what it is about.
    alteracao: String,
    sobre: String,
    justificativa: Option<String>,
    #[serde(flatten)]
    moves: Moves,
    /// The rows of the monthly figures that change.
    changes: Vec<ChangedRow>,
    /// The ids of those who are then on no staff list.
    removidos: Vec<String>,
    #[serde(flatten)]
    effects: Effects,
    /// Only for a roster: where it passes a limit of the week.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    limites_da_escala: Option<Vec<RosterBreach>>,
}

pub(crate) struct MendingPlan {
    checked: Checked,
    rules: Arc<Rules>,
    signature: Signature,
    effect: MendingEffect,
}

impl MendingPlan {
    pub(crate) fn new(view: &View, mending: &Mending, reason: Option<&str>) -> Result<Self> {
        let reason = reason.map(checked_reason).transpose()?;
        view.access.check_is_hr()?;
        let checked = match mending {
            Mending::Undo { load, file } => undo::check(view, *load, file.as_deref()),
            Mending::AddLeave { person, kind, dates, country, sold } => {
                amendments::add_leave(view, person, *kind, dates, (country.as_deref(), *sold))
            }
            Mending::RemoveLeave { person, kind, date } => amendments::remove_leave(view, person, *kind, *date),
            Mending::AddPerson { id, fields } => amendments::add_person(view, id, fields),
            Mending::SetPerson { person, fields } => amendments::set_person(view, person, fields),
            Mending::DecideBadge { badge, person, from, to } => {
                badges::decide(view, badge, person.as_deref(), *from, *to)
            }
            Mending::Cover { source, dates, is_covered } => sources::cover(view, source, dates, *is_covered),
            Mending::AssignSource { source, person, from } => sources::assign(view, source, person, *from),
            Mending::UseIdsAsBadges => badges::use_ids(view),
            Mending::SetRoster(cells) => rosters::set(view, cells),
        }?;
        let signature = signature(&view.caller, reason.as_deref());
        Ok(Self { checked, rules: Arc::clone(&view.rules), signature, effect: MendingEffect::default() })
    }
}

impl Plan for MendingPlan {
    fn effect(&self) -> Value {
        json!(self.effect)
    }

    fn sentence(&self) -> Option<Text> {
        Some(self.checked.headings[0].clone())
    }

    fn event_kind(&self) -> EventKind {
        EventKind::Carga
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(if self.effect.desfeita { Outcome::Desfeita } else { Outcome::Gravado })
    }

    fn subject(&self) -> Option<&str> {
        self.checked.subject.as_deref()
    }

    /// Whoever sees its subject sees it, so it names nobody else.
    fn audited(&self) -> Value {
        let MendingEffect { carga_id, desfeita, alteracao, sobre, justificativa, .. } = &self.effect;
        match self.checked.subject {
            None => self.effect(),
            Some(_) => json!({
                "carga_id": carga_id, "desfeita": desfeita, "alteracao": alteracao, "sobre": sobre, "justificativa": justificativa,
            }),
        }
    }

    fn audited_for_people(&self) -> Vec<(&str, Value)> {
        let MendingEffect { carga_id, desfeita, justificativa, effects, .. } = &self.effect;
        about_people(
            effects,
            &Cause { carga_id: Some(*carga_id), desfeita: *desfeita, justificativa: justificativa.clone() },
        )
    }

    fn describe(&self, is_done: bool) -> Text {
        const NAMED: usize = 20;
        let MendingEffect { carga_id: id, desfeita, justificativa, moves, changes, removidos, effects, .. } =
            &self.effect;
        let ids = removidos.iter().take(NAMED).map(Text::from).chain(removidos.get(NAMED).map(|_| "…".into()));
        let removed = (!removidos.is_empty())
            .then(|| text!(mending_removes, count = removidos.len(), ids = Text::join(", ", ids)));
        Text::paragraphs([
            self.checked.headings[usize::from(is_done)].clone(),
            // A move to another team changes the teams' figures, and nobody's own.
            if moves.is_empty() && !changes.is_empty() { changes::describe(changes) } else { moves.describe() },
            Text::lines([removed.into(), consequences(effects)]),
            Text::lines([
                justificativa.as_deref().map(|reason| text!(closing_reason, reason = own_words(reason))),
                (is_done && !desfeita).then(|| text!(load_has_id, id = *id, is_new = true)),
            ]),
        ])
    }

    fn apply(&mut self, writer: &mut Writer) -> Result<()> {
        let (before, Self { checked, rules, signature, .. }) = (writer.aggregates()?, &*self);
        let ((carga_id, effects), alteracao, sobre) = match &checked.step {
            Step::Undo { load, files, paths } => {
                ((*load, ponto_etl::undo(writer, files, signature, rules)?), "desfazer", paths)
            }
            Step::Amend(it) => (ponto_etl::amend(writer, it, signature, rules)?, it.kind, &it.about),
        };
        // An earlier row may come back, with a schedule that has since been removed.
        let people = writer.people(rules)?;
        check_names(&people, rules, &serde_json::Value::Null)?;
        let gone = effects.changed_people.iter().filter(|(_, after)| after.is_none());
        self.effect = MendingEffect {
            carga_id,
            desfeita: matches!(checked.step, Step::Undo { .. }),
            alteracao: alteracao.to_owned(),
            sobre: sobre.clone(),
            justificativa: signature.reason.clone(),
            moves: Moves::of(&effects.people),
            changes: changed_rows(&before, &writer.aggregates()?),
            removidos: gone.map(|(person, _)| person.id.clone()).collect(),
            effects,
            limites_da_escala: rosters::dates_in(&checked.step).map(|rostered| breaches(&people, &rostered)),
        };
        Ok(())
    }
}
