//! How the rows of a staff file join what the store already says of those people.

use std::collections::{BTreeSet, HashMap, HashSet};

use ponto_attendance::{Person, Posting};

use crate::transform::{PersonRow, team_key};

/// A person's postings with the file's rows for them taken in, and whether each row changed anything.
/// `has_column` tells a column that the file lacks, which says nothing, from an empty cell, which clears.
pub(super) fn merge(
    held: &[Posting],
    rows: &[&PersonRow],
    has_column: impl Fn(&str) -> bool,
) -> (Vec<Posting>, Vec<bool>) {
    let mut postings = held.to_vec();
    let is_in_file = |posting: &Posting| rows.iter().any(|row| row.posting.since == posting.since);
    // Several rows that go back to the start are a whole history: that is how a mistyped vigencia is taken back.
    let is_whole_history =
        rows.iter().any(|row| row.posting.since != rows[0].posting.since) && held.first().is_some_and(is_in_file);
    postings.retain(|posting| !is_whole_history || is_in_file(posting));
    let mut dropped_some = postings.len() < held.len();

    let changed = rows.iter().map(|row| {
        let mut new = row.posting.clone();
        let place = postings.partition_point(|posting| posting.since < new.since);
        let replaces = postings.get(place).is_some_and(|posting| posting.since == new.since);
        let Some(old) = postings.get(if replaces { place } else { place.saturating_sub(1) }).cloned() else {
            postings.push(new);
            return true;
        };
        // A change carries on to the later postings that only repeated the old value.
        let later = if replaces { &mut postings[place + 1..] } else { &mut [] };
        macro_rules! take_in {
            ($($field:ident $column:literal),*) => {$(
                if !has_column($column) {
                    new.$field.clone_from(&old.$field);
                }
                for later in later.iter_mut().take_while(|later| later.$field == old.$field && !is_in_file(later)) {
                    later.$field.clone_from(&new.$field);
                }
            )*};
        }
        take_in!(name "nome", team "equipe", title "cargo", manager_id "gestor_id", email "email", cpf "cpf", pis "pis");
        take_in!(badge "cracha", schedule "jornada", hired "admissao", left "demissao");
        take_in!(contract "contrato", weekly_minutes "horas_semanais", city "cidade");
        let changed = std::mem::take(&mut dropped_some) || new != old;
        postings.splice(place..place + usize::from(replaces), [new]);
        changed
    });
    let changed = changed.collect();
    (postings, changed)
}

/// A team keeps the spelling that it has in the store for as long as anyone outside this file is in it.
pub(super) fn keep_team_names(rows: &mut [PersonRow], held: &[Person]) {
    let in_file: HashSet<String> = rows.iter().map(|row| row.id.clone()).collect();
    let others = held.iter().filter(|person| !in_file.contains(&person.id));
    let spellings: HashMap<String, &String> =
        others.map(|person| (team_key(&person.latest().team), &person.latest().team)).collect();
    for PersonRow { posting, .. } in rows {
        if let Some(spelling) = spellings.get(&team_key(&posting.team)) {
            posting.team.clone_from(spelling);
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
    let badges = |person: &Person| person.postings().into_iter().filter_map(|it| it.badge).collect::<BTreeSet<_>>();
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
