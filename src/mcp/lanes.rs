//! How much work runs at once. Each kind has a lane of its own, and one caller can fill only a part of it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use ponto_service::Caller;
use ponto_text::{Error, Result, fail};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

#[derive(Clone, Copy)]
pub(crate) enum Lane {
    Queries,
    Reads,
    /// They may wait for the store's lock.
    Writes,
    /// Who is calling is not yet known.
    Door,
}

impl Lane {
    /// In all, for one caller, and how many of one caller's may be running or waiting.
    const fn limits(self) -> (usize, usize, usize) {
        match self {
            Self::Queries => (4, 1, 128),
            Self::Reads | Self::Writes => (16, 4, 128),
            Self::Door => (4, 4, usize::MAX),
        }
    }
}

pub(super) struct Lanes([Places; 4]);

struct Places {
    all: Arc<Semaphore>,
    /// Of those who have work in the lane, by person.
    shares: Mutex<HashMap<Option<String>, Arc<Semaphore>>>,
}

impl Default for Lanes {
    fn default() -> Self {
        let places = |lane: Lane| Places { all: Arc::new(Semaphore::new(lane.limits().0)), shares: Mutex::default() };
        Self([Lane::Queries, Lane::Reads, Lane::Writes, Lane::Door].map(places))
    }
}

impl Lanes {
    /// A caller first waits behind their own work, so nobody else is ever behind more of it than their share.
    pub(super) async fn turn(&self, lane: Lane, caller: &Caller) -> Result<[OwnedSemaphorePermit; 2]> {
        let (Places { all, shares }, (_, each, most)) = (&self.0[lane as usize], lane.limits());
        let share = {
            let mut shares = shares.lock().unwrap_or_else(PoisonError::into_inner);
            // Each call that runs or waits holds its share once.
            shares.retain(|_, share| Arc::strong_count(share) > 1);
            let share = shares.entry(caller.person.clone()).or_insert_with(|| Arc::new(Semaphore::new(each)));
            if Arc::strong_count(share) > most {
                return Err(fail!(LimitReached, server_too_many_calls, most));
            }
            Arc::clone(share)
        };
        let own = share.acquire_owned().await.map_err(Error::internal)?;
        Ok([own, Arc::clone(all).acquire_owned().await.map_err(Error::internal)?])
    }
}
