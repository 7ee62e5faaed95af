//! The cards that have been shown. Each keeps its outcome, so that an answer which is sent again is told the truth.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use chrono::{DateTime, TimeDelta, Utc};
use ponto_service::{Caller, actions::Proposal, admin::secret};
use ponto_text::{Result, fail};
use serde_json::Value;
use tokio::sync::oneshot;

use super::upload::Upload;

/// After a card expires. A sign-in lasts no longer.
const REMEMBERED_FOR: TimeDelta = TimeDelta::hours(12);

/// What a card waits to do.
pub(super) enum Pending {
    /// With the files that it is about, if they came from a browser.
    Write(Box<Proposal>, Option<Upload>),
    /// The assistant's call, which goes on by itself.
    Question(oneshot::Sender<bool>),
}

pub(super) enum Stage {
    Waits(Pending),
    /// The write's result, or why there was none.
    Over(Result<Value>),
}

/// It is locked for as long as its write takes.
pub(super) type Card = Arc<tokio::sync::Mutex<Stage>>;

#[derive(Default)]
pub(super) struct Cards(Mutex<HashMap<String, Shown>>);

/// With its owner, and when it expires.
type Shown = (Caller, DateTime<Utc>, Card);

impl Cards {
    /// Gives its token.
    pub(super) fn put(&self, owner: &Caller, expires: DateTime<Utc>, pending: Pending) -> String {
        let (token, mut all) = (secret(), self.0.lock().unwrap_or_else(PoisonError::into_inner));
        all.retain(|_, (_, expires, card)| {
            expire(*expires, card);
            *expires + REMEMBERED_FOR > Utc::now()
        });
        all.insert(token.clone(), (owner.clone(), expires, Arc::new(Stage::Waits(pending).into())));
        token
    }

    /// Only for its owner.
    pub(super) fn get(&self, caller: &Caller, token: &str) -> Result<Card> {
        let all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = all.get(token).filter(|(owner, ..)| owner == caller);
        let (_, expires, card) = found.ok_or_else(|| fail!(ConfirmationVoid, web_card_unknown))?;
        expire(*expires, card);
        Ok(Arc::clone(card))
    }
}

/// Its files go with it.
fn expire(expires: DateTime<Utc>, card: &Card) {
    if expires <= Utc::now()
        && let Ok(mut stage) = card.try_lock()
        && matches!(*stage, Stage::Waits(_))
    {
        *stage = Stage::Over(Err(fail!(ConfirmationVoid, action_expired)));
    }
}
