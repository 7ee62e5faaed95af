//! What a staff file must be read against: the teams, managers, badges and e-mails of everyone else.

use std::collections::{BTreeSet, HashMap, HashSet};

use ponto_attendance::Person;

use crate::transform::{PersonRow, team_key};

/// A team keeps the spelling that it has in the store for as long as anyone outside this file is in it.
pub(super) fn keep_team_names(rows: &mut [PersonRow], held: &[Person]) {
    let in_file: HashSet<String> = rows.iter().map(|row| row.id.clone()).collect();
    let others = held.iter().filter(|person| !in_file.contains(&person.id));
    let spellings: HashMap<String, &String> =
        others.map(|person| (team_key(&person.latest().team), &person.latest().team)).collect();
    for PersonRow { staff_row, .. } in rows {
        if let Some(spelling) = spellings.get(&team_key(&staff_row.team)) {
            staff_row.team.clone_from(spelling);
        }
    }
}

/// The ids of those whose chain of managers comes back to them.
pub(super) fn in_circles(people: &[Person]) -> Vec<String> {
    const DEEPEST: usize = 50;
    let managers: HashMap<&str, &str> =
        people.iter().filter_map(|it| Some((it.id.as_str(), it.latest().manager_id.as_deref()?))).collect();
    // The head of a company is often listed as their own manager, which gives them nothing.
    let above = |id: &&str| managers.get(id).copied().filter(|manager| manager != id);
    let is_in_one = |id: &&str| std::iter::successors(above(id), above).take(DEEPEST).any(|manager| manager == *id);
    people.iter().map(|person| person.id.as_str()).filter(is_in_one).map(str::to_owned).collect()
}

/// The badges that these changes took from one person's past, and that another now has.
pub(super) fn passed_badges(changes: &[(Person, Person)], people: &[Person]) -> Vec<String> {
    let badges = |person: &Person| person.staff_rows().into_iter().filter_map(|it| it.badge).collect::<BTreeSet<_>>();
    let mut lost: BTreeSet<String> =
        changes.iter().flat_map(|(before, after)| &badges(before) - &badges(after)).collect();
    people.iter().filter_map(|person| lost.take(person.latest().badge.as_ref()?)).collect()
}

pub(super) fn shared_emails(people: &[Person]) -> Vec<String> {
    let mut emails: Vec<String> =
        people.iter().filter_map(|person| Some(person.latest().email.as_ref()?.to_lowercase())).collect();
    emails.sort_unstable();
    emails.chunk_by(|a, b| a == b).filter(|same| same.len() > 1).map(|same| same[0].clone()).collect()
}
