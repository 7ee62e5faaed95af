//! Doing what was confirmed.

use ponto_attendance::{Adjustment, Month, requests::RequestStatus};
use ponto_sql::Writer;
use ponto_text::{Result, Voice, fail};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::{action::Action, proposal::Confirmed, several::carry_out};
use crate::{
    admin::TokenPlan,
    analytics::chosen,
    answer::{Answer, OnProgress},
    caller::Caller,
    events::Author,
    folder::{DataFolder, View},
    live::Service,
    plan::{Outcome, Plan},
    settings::Settings,
};

/// The result of a write that has a status.
#[derive(Serialize, JsonSchema)]
pub struct Written<Effect = Value> {
    pub(super) status: Outcome,
    /// The number under which `ponto confirm` lists it, while it waits.
    pub(super) acao_id: Option<i64>,
    #[serde(flatten)]
    pub(super) effect: Effect,
}

pub struct Done {
    pub answer: Answer<Value>,
    /// The warehouse is now behind.
    pub needs_publishing: bool,
}

/// The write, its day, its month and its audit entry, in one transaction.
pub fn commit(
    service: &Service,
    Confirmed { action, author, shown }: Confirmed,
    on_progress: OnProgress,
) -> Result<Done> {
    let folder = &service.folder;
    if shown.as_ref().is_some_and(|shown| shown.has_expired()) {
        return Err(fail!(ConfirmationVoid, action_expired));
    }
    if let Action::Files(files) = &action {
        folder.check_is_hr(&author.caller)?;
        if let Some(shown) = &shown
            && shown.version != Some(folder.version()?)
            && as_seen(&files.preview(service, &author.caller, on_progress)?.fields) != as_seen(&shown.effect)
        {
            return Err(fail!(ConfirmationVoid, action_has_changed));
        }
        return Ok(Done { answer: files.apply(service, &author, on_progress)?, needs_publishing: false });
    }
    // It needs no settings. A server goes on when they have a fault, so that must not keep a token in force.
    if let (Action::RevokeToken { id }, None, None) = (&action, &author.caller.person, &shown) {
        let revoke = |writer: &mut Writer| {
            let mut plan = TokenPlan::to_revoke(writer, *id)?;
            plan.apply(writer).and_then(|()| record(&folder.settings, writer, &plan, &author))
        };
        return folder.with_store(|store| store.write(revoke));
    }
    // A refusal is given again below, where it uses a stored action up.
    let ahead = action.is_planned_ahead().then(|| plan_ahead(folder, &author.caller, &action).ok()).flatten().flatten();
    // The outer result is the transaction's. A stored action that turns out void is still used up.
    folder.write(|writer| {
        if let Some(number) = shown.as_ref().and_then(|shown| shown.number)
            && !writer.remove_pending_action(number)?
        {
            return Err(fail!(ConfirmationVoid, action_already_answered));
        }
        let is_as_shown = |plan: &dyn Plan| shown.iter().all(|it| as_seen(&it.effect) == as_seen(&plan.effect()));
        let void = || fail!(ConfirmationVoid, action_has_changed);
        let mut done = Err(void());
        if action.needs_rehearsal() {
            writer.keep_if(|writer| {
                done = carry_out(&folder.settings, writer, &author.caller, &action);
                Ok(done.as_ref().is_ok_and(|plan| is_as_shown(&**plan)))
            })?;
        } else if let Some(Ahead { plan, month, state }) = ahead
            && writer.state_through(month)? == state
        {
            done = Ok(plan);
        } else {
            done = View::open(&folder.settings, writer, &author.caller, |view| action.plan(view));
        }
        let mut plan = match done {
            Ok(plan) if is_as_shown(&*plan) => plan,
            Ok(_) => return Ok(Err(void())),
            Err(refusal) => return Ok(Err(refusal)),
        };
        if !action.needs_rehearsal() {
            plan.apply(writer)?;
        }
        record(&folder.settings, writer, &*plan, &author).map(Ok)
    })?
}

struct Ahead {
    plan: Box<dyn Plan>,
    /// The plan holds while the store, up to this month, is in this state.
    month: Month,
    state: String,
}

/// With no lock held. It starts again, a few times, if another write has overtaken it.
fn plan_ahead(folder: &DataFolder, caller: &Caller, action: &Action) -> Result<Option<Ahead>> {
    for _ in 0..3 {
        let planned = folder.view(caller, |view| {
            let mut plan = action.plan(view)?;
            let Some(month) = plan.work_ahead(view.reader)? else { return Ok(None) };
            Ok(Some(Ahead { plan, month, state: view.reader.state_through(month)? }))
        })?;
        match planned {
            Some(Ahead { month, state, .. }) if folder.read(|reader| Ok(reader.state_through(month)?))? != state => {}
            planned => return Ok(planned),
        }
    }
    Ok(None)
}

/// An action may have waited in the store since an earlier version, which kept its effect in words, and had fewer fields. A new
/// correction's id is whichever is next. A request that only waits changes nothing that a closing pays.
fn as_seen(effect: &Value) -> Value {
    fn drop_nulls(value: &mut Value) {
        match value {
            Value::Array(values) => values.iter_mut().for_each(drop_nulls),
            Value::Object(fields) => {
                let is_new =
                    fields.get("ajuste_id").and_then(Value::as_i64).is_some_and(|id| Adjustment::OWN_IDS.contains(&id));
                fields.retain(|name, value| !(value.is_null() || is_new && name == "ajuste_id"));
                fields.values_mut().for_each(drop_nulls);
            }
            _ => {}
        }
    }
    let mut seen = Voice::default().json(effect);
    drop_nulls(&mut seen);
    if let Some(fields) = seen.as_object_mut() {
        fields.retain(|name, _| !["ajustes_pendentes", "solicitacoes_pendentes"].contains(&name.as_str()));
    }
    seen
}

fn record(settings: &Settings, writer: &Writer, plan: &dyn Plan, author: &Author) -> Result<Done> {
    for it in plan.parts().iter().map(|part| &**part).chain(plan.parts().is_empty().then_some(plan)) {
        author.record(writer, it.event_kind(), it.subject().filter(|_| !it.is_confidential()), &it.audited())?;
        author.record_all(writer, it.event_kind(), it.audited_for_people())?;
    }
    let fields = plan
        .outcome()
        .map_or_else(|| plan.effect(), |status| json!(Written { status, acao_id: None, effect: plan.effect() }));
    // Only the table of days shows that a month is closed.
    let closes_days = matches!(plan.outcome(), Some(Outcome::Fechado)) && !chosen(settings).is_empty();
    let needs_publishing = closes_days
        || matches!(
            plan.outcome(),
            Some(
                Outcome::Request(RequestStatus::Aprovado | RequestStatus::Retirado)
                    | Outcome::Reaberto
                    | Outcome::Gravado
                    | Outcome::Desfeita
            )
        );
    Ok(Done { answer: Answer { result: plan.describe(true), fields }, needs_publishing })
}
