//! Who may see whom, and decide what.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use ponto_attendance::{Person, PersonKey, find_person, fold};
use ponto_error::{Code, Error, Result, quoted};
use serde::Deserialize;

use crate::Policy;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Employee,
    Manager,
    Hr,
}

/// What one caller may do, on one day.
pub struct Access<'a> {
    /// Nobody, for the local operator, who holds the files anyway.
    pub caller: Option<&'a Person>,
    role: Role,
    /// In order of key.
    visible: Vec<&'a Person>,
}

fn forbidden(message: impl Into<String>, hint: &str) -> Error {
    Error::new(Code::Forbidden, message, hint)
}

impl<'a> Access<'a> {
    /// `people` are in order of key, and `hr` names some of them. Someone who has left keeps only their own data.
    pub fn new(people: &'a [Person], caller: Option<&str>, hr: &[String], today: NaiveDate) -> Result<Self> {
        let everyone: Vec<&Person> = people.iter().collect();
        let hr = hr.iter().map(|entry| role_holder(people, entry)).collect::<Result<Vec<_>>>()?;
        let Some(caller) = caller else { return Ok(Self { caller: None, role: Role::Hr, visible: everyone }) };
        let me = find_person(&everyone, caller).map_err(|_| {
            forbidden("The caller is not one person of this company.", "Start Ponto again with --as and an id.")
        })?;
        let has_left = me.on(today).left.is_some_and(|left| left < today);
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

    pub fn visible(&self) -> &[&'a Person] {
        &self.visible
    }

    pub fn person(&self, key: PersonKey) -> Option<&'a Person> {
        self.visible.binary_search_by_key(&key, |person| person.key).ok().map(|place| self.visible[place])
    }

    /// Looks only among those whom the caller sees, so no list or suggestion names anyone else.
    pub fn find(&self, wanted: &str) -> Result<&'a Person> {
        find_person(&self.visible, wanted).map_err(|error| self.conceal(error, &quoted(wanted)))
    }

    /// To a caller who does not see everything, what does not exist and what is another's are one and the same failure.
    pub fn conceal(&self, error: Error, what: &str) -> Error {
        match error.code == Code::NotFound && !self.sees_everyone() {
            true => forbidden(format!("Nothing that you may see matches {what}."), &error.hint),
            false => error,
        }
    }

    /// The request is one that the caller sees.
    pub fn check_may_decide(&self, about: PersonKey, requester: Option<PersonKey>) -> Result<()> {
        match self.caller.is_some_and(|me| about == me.key || requester == Some(me.key)) {
            true => Err(forbidden("Nobody decides their own request.", "Ask a manager above you, or HR.")),
            false => Ok(()),
        }
    }

    pub fn check_may_query(&self, policy: &Policy) -> Result<()> {
        match self.caller.is_none() || policy.analytics.contains(&self.role) {
            true => Ok(()),
            false => {
                Err(forbidden("Your role may not use analytics.", "Look at one person's punches instead, or ask HR."))
            }
        }
    }

    pub fn check_is_hr(&self) -> Result<()> {
        match self.sees_everyone() {
            true => Ok(()),
            false => Err(forbidden("Only HR and the local operator may do this.", "Ask HR.")),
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
        [person] => format!("Write their id, {}, or their e-mail.", quoted(&person.id)),
        _ => "Write the person's id or e-mail, exactly as the staff file has it.".to_owned(),
    };
    let message =
        format!("Under [roles] in ponto.toml, {} is nobody's id or e-mail, and a name gives no role.", quoted(entry));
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
