//! Who may see whom, and decide what.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use ponto_attendance::{Person, PersonKey, find_person, fold};
use ponto_text::{Code, Error, Result, Text, fail, quoted, text};

use crate::policy::{Policy, Role};

/// What one caller may do, on one day.
pub struct Access<'a> {
    /// Nobody, for the local operator, who holds the files anyway.
    pub caller: Option<&'a Person>,
    role: Role,
    /// In order of key.
    visible: Vec<&'a Person>,
}

impl<'a> Access<'a> {
    /// `people` are in order of key, and `hr` names some of them. Someone who has left keeps only their own data.
    pub fn new(people: &'a [Person], caller: Option<&str>, hr: &[String], today: NaiveDate) -> Result<Self> {
        let everyone: Vec<&Person> = people.iter().collect();
        let hr = hr.iter().map(|entry| role_holder(people, entry)).collect::<Result<Vec<_>>>()?;
        let Some(caller) = caller else { return Ok(Self { caller: None, role: Role::Hr, visible: everyone }) };
        let me = find_person(&everyone, caller).map_err(|_| fail!(Forbidden, access_unknown_caller))?;
        let has_left = me.is_withdrawn || me.on(today).left.is_some_and(|left| left < today);
        if !has_left && hr.iter().flatten().any(|person| person.key == me.key) {
            return Ok(Self { caller: Some(me), role: Role::Hr, visible: everyone });
        }
        let below = if has_left { HashSet::from([me.key]) } else { chain_of_command(people, me, today) };
        let role = if below.len() > 1 { Role::Manager } else { Role::Employee };
        Ok(Self {
            caller: Some(me),
            role,
            visible: everyone.into_iter().filter(|person| below.contains(&person.key)).collect(),
        })
    }

    pub fn sees_everyone(&self) -> bool {
        self.role == Role::Hr
    }

    /// A CPF or a PIS is only for HR, and for its own person.
    pub fn sees_numbers_of(&self, person: &Person) -> bool {
        self.sees_everyone() || self.caller.is_some_and(|me| me.key == person.key)
    }

    pub fn visible(&self) -> &[&'a Person] {
        &self.visible
    }

    pub fn person(&self, key: PersonKey) -> Option<&'a Person> {
        self.visible.binary_search_by_key(&key, |person| person.key).ok().map(|index| self.visible[index])
    }

    /// Looks only among those whom the caller sees, so no list or suggestion names anyone else.
    pub fn find(&self, wanted: &str) -> Result<&'a Person> {
        find_person(&self.visible, wanted).map_err(|error| self.conceal(error, quoted(wanted).into()))
    }

    /// To a caller who does not see everything, what does not exist and what is another's are one and the same failure.
    pub fn conceal(&self, error: Error, what: Text) -> Error {
        match error.code == Code::NotFound && !self.sees_everyone() {
            true => Error::new(Code::Forbidden, text!(access_nothing_matches, what), error.hint),
            false => error,
        }
    }

    /// The request is one that the caller sees.
    pub fn check_may_decide(&self, about: PersonKey, requester: Option<PersonKey>) -> Result<()> {
        match self.caller.is_some_and(|me| about == me.key || requester == Some(me.key)) {
            true => Err(fail!(Forbidden, access_own_request)),
            false => Ok(()),
        }
    }

    pub fn check_may_query(&self, policy: &Policy) -> Result<()> {
        match self.caller.is_none() || policy.analytics.contains(&self.role) {
            true => Ok(()),
            false => Err(fail!(Forbidden, access_no_analytics)),
        }
    }

    pub fn check_is_hr(&self) -> Result<()> {
        match self.sees_everyone() {
            true => Ok(()),
            false => Err(fail!(Forbidden, access_only_hr)),
        }
    }
}

/// Whom an entry of `[roles]` means: only an exact id, or an e-mail that one person has. An id or an e-mail that is nobody's
/// yet gives no role. A name is an error, as a later hire could come to match it.
pub fn role_holder<'a>(people: &'a [Person], entry: &str) -> Result<Option<&'a Person>> {
    let entry = entry.trim();
    if let Some(person) = people.iter().find(|person| person.id == entry) {
        return Ok(Some(person));
    }
    if entry.contains(|c: char| c == '@' || c.is_ascii_digit()) {
        let has_it = |person: &&Person| person.latest().email.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(entry));
        let mut holders = people.iter().filter(has_it);
        return Ok(holders.next().filter(|_| holders.next().is_none()));
    }
    let namesakes = people.iter().filter(|person| fold(&person.latest().name) == fold(entry));
    let hint = match namesakes.collect::<Vec<_>>()[..] {
        [person] => text!(access_write_their_id, id = quoted(&person.id)),
        _ => text!(access_write_an_id),
    };
    let message = text!(access_name_gives_no_role, entry = quoted(entry));
    Err(Error::new(Code::InvalidConfig, message, hint))
}

/// The person and all who report to them, at any depth. A circle of managers ends the walk.
fn chain_of_command(people: &[Person], top: &Person, today: NaiveDate) -> HashSet<PersonKey> {
    let mut reports: HashMap<&str, Vec<&Person>> = HashMap::new();
    for person in people {
        if let Some(manager) = &person.on(today).manager_id {
            reports.entry(manager).or_default().push(person);
        }
    }
    let (mut found, mut pending) = (HashSet::new(), vec![top]);
    while let Some(person) = pending.pop() {
        if found.insert(person.key) {
            pending.extend(reports.get(person.id.as_str()).into_iter().flatten());
        }
    }
    found
}
