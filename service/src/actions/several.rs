//! Carrying out an action that is made of others. Each is checked against the store as those before it have left it.

use ponto_sql::Writer;
use ponto_text::{Error, Result, Text, fail, text};
use serde_json::{Value, json};

use super::action::Action;
use crate::{
    answer::code_of,
    approvals::for_team,
    caller::Caller,
    events::EventKind,
    folder::View,
    plan::{Outcome, Plan, own_words},
    settings::Settings,
};

const MOST: usize = 500;

/// There is at least one, and all have been applied.
struct Several {
    plans: Vec<Box<dyn Plan>>,
    reason: String,
}

/// Plans any action, and applies it.
pub(super) fn carry_out(
    settings: &Settings,
    writer: &mut Writer,
    caller: &Caller,
    action: &Action,
) -> Result<Box<dyn Plan>> {
    let mut one = |action: &Action| {
        let mut plan = View::open(settings, writer, caller, |view| action.plan(view))?;
        plan.apply(writer).map(|()| plan)
    };
    let actions = match action {
        Action::Several(actions) => actions,
        Action::RequestForTeam { team, asked } => {
            let each = View::open(settings, writer, caller, |view| for_team(view, team, asked))?;
            return carry_out(
                settings,
                writer,
                caller,
                &Action::Several(each.into_iter().map(Action::Request).collect()),
            );
        }
        _ => return one(action),
    };
    if !(1..=MOST).contains(&actions.len()) {
        return Err(fail!(InvalidArgument, several_too_many, most = MOST));
    }
    let (mut plans, mut reasons) = (Vec::new(), Vec::new());
    for action in actions {
        let (which, reason) = match action {
            Action::Request(asked) => (Text::join(", ", [Text::from(&asked.person), asked.date.into()]), &asked.reason),
            Action::Decide { id, reason, .. } | Action::Withdraw { id, reason } => {
                (text!(workflow_request, id = *id), reason)
            }
            _ => return Err(fail!(InvalidArgument, several_too_many, most = MOST)),
        };
        plans.push(one(action).map_err(|error| error.reworded(|fault| text!(several_failed, which, fault)))?);
        reasons.push(own_words(reason));
    }
    reasons.dedup();
    Ok(Box::new(Several { plans, reason: reasons.join(", ") }))
}

impl Plan for Several {
    fn effect(&self) -> Value {
        json!({ "itens": self.plans.iter().map(|plan| plan.effect()).collect::<Value>(), "total": self.plans.len() })
    }

    fn describe(&self, is_done: bool) -> Text {
        Text::paragraphs([
            text!(several_heading, is_done, count = self.plans.len(), kind = code_of(self.event_kind())),
            Text::lines(self.plans.iter().map(|plan| plan.line())),
            text!(closing_reason, reason = &self.reason),
        ])
    }

    fn parts(&self) -> &[Box<dyn Plan>] {
        &self.plans
    }

    fn apply(&mut self, _: &mut Writer) -> Result<()> {
        Err(Error::internal("its parts are applied as they are planned"))
    }

    fn event_kind(&self) -> EventKind {
        self.plans[0].event_kind()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.plans[0].outcome()
    }
}
