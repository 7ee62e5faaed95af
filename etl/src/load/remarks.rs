//! What is amiss only once a file stands beside all else that the store has.

use std::collections::HashMap;

use ponto_attendance::{Leave, Person};
use ponto_text::{Text, text};

use crate::naming::naming;

/// A file may have approved leave again, with other dates. The days of both then count.
pub(super) fn about_overlaps(people: &[Person], rows: &[(String, Leave)]) -> Option<Text> {
    let on_record: HashMap<&str, &[Leave]> = people.iter().map(|it| (it.id.as_str(), &it.leaves[..])).collect();
    let overlaps = |(id, leave): &&(String, Leave)| {
        let mut all = on_record.get(id.as_str()).copied().unwrap_or_default().iter();
        all.any(|other| other.kind == leave.kind && other.days != leave.days && other.meets(leave))
    };
    let mut ids: Vec<String> = rows.iter().filter(overlaps).map(|(id, _)| id.clone()).collect();
    ids.dedup();
    naming(ids, |names| text!(file_overlapping_leave, names))
}

/// What confuses roles.
pub(super) fn about_the_staff(people: &[Person]) -> impl Iterator<Item = Text> {
    let people: Vec<&Person> = people.iter().filter(|person| !person.is_withdrawn).collect();
    let circles = naming(in_circles(&people), |names| text!(file_manager_circles, names));
    circles.into_iter().chain(naming(shared_emails(&people), |names| text!(file_shared_emails, names)))
}

/// The ids of those whose chain of managers comes back to them.
fn in_circles(people: &[&Person]) -> Vec<String> {
    const DEEPEST: usize = 50;
    let managers: HashMap<&str, &str> =
        people.iter().filter_map(|it| Some((it.id.as_str(), it.latest().manager_id.as_deref()?))).collect();
    // The head of a company is often listed as their own manager, which gives them nothing.
    let above = |id: &&str| managers.get(id).copied().filter(|manager| manager != id);
    let is_in_one = |id: &&str| std::iter::successors(above(id), above).take(DEEPEST).any(|manager| manager == *id);
    people.iter().map(|person| person.id.as_str()).filter(is_in_one).map(str::to_owned).collect()
}

fn shared_emails(people: &[&Person]) -> Vec<String> {
    let mut emails: Vec<String> =
        people.iter().filter_map(|person| Some(person.latest().email.as_ref()?.to_lowercase())).collect();
    emails.sort_unstable();
    emails.chunk_by(|a, b| a == b).filter(|same| same.len() > 1).map(|same| same[0].clone()).collect()
}
