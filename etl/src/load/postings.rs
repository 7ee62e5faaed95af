//! How a staff file's rows for one person join those that the store has.

use chrono::NaiveDate;
use ponto_attendance::Posting;

use crate::transform::PersonRow;

/// A person's postings with the file's rows for them taken in, and whether each row changed anything. `rows` are in order.
/// `has_column` tells a column that the file lacks, which says nothing, from an empty cell, which clears.
pub(super) fn merge(
    held: &[Posting],
    rows: &[&PersonRow],
    today: NaiveDate,
    has_column: impl Fn(&str) -> bool,
) -> (Vec<Posting>, Vec<bool>) {
    let mut rows: Vec<Posting> = rows.iter().map(|row| row.posting.clone()).collect();
    let is_undated = rows.iter().all(|row| row.since.is_none());
    if is_undated {
        rows.iter_mut().for_each(|row| row.since = date_for(row, held, today));
    }
    let is_in_file = |posting: &Posting| rows.iter().any(|row| row.since == posting.since);
    // Several rows that go back to the start are a whole history: that is how a mistyped vigencia is taken back.
    let is_whole_history = rows.iter().any(|row| row.since != rows[0].since) && held.first().is_some_and(is_in_file);
    let mut postings = held.to_vec();
    postings.retain(|posting| !is_whole_history || is_in_file(posting));
    let mut dropped_some = postings.len() < held.len();

    let changed = rows.iter().map(|row| {
        let before = postings.clone();
        take_in(&mut postings, row.clone(), &Source { is_undated, has_column: &has_column, is_in_file: &is_in_file });
        std::mem::take(&mut dropped_some) || postings != before
    });
    let changed = changed.collect();
    (postings, changed)
}

/// What is known of the file that a row is from.
struct Source<'a> {
    is_undated: bool,
    has_column: &'a dyn Fn(&str) -> bool,
    /// A posting for whose date the file has a row takes nothing from another row.
    is_in_file: &'a dyn Fn(&Posting) -> bool,
}

/// A row with no date is about the posting in force now, unless it hires again someone who had left.
fn date_for(row: &Posting, held: &[Posting], today: NaiveDate) -> Option<NaiveDate> {
    let in_force = held.iter().rfind(|posting| posting.since <= Some(today)).or(held.first())?;
    if is_rehire(in_force, row) { row.hired.max(in_force.since) } else { in_force.since }
}

fn is_rehire(old: &Posting, new: &Posting) -> bool {
    old.left.is_some() && new.hired > old.left
}

fn take_in(postings: &mut Vec<Posting>, mut new: Posting, source: &Source) {
    let place = postings.partition_point(|posting| posting.since < new.since);
    let replaces = postings.get(place).is_some_and(|posting| posting.since == new.since);
    let Some(old) = postings.get(if replaces { place } else { place.saturating_sub(1) }).cloned() else {
        return postings.push(new);
    };
    let (earlier, rest) = postings.split_at_mut(place);
    // A row from before the first tells how things were until then, and changes nothing later.
    let later = if replaces || place > 0 { &mut rest[usize::from(replaces)..] } else { &mut [] };
    if !(source.has_column)("demissao") && !is_rehire(&old, &new) {
        new.left = old.left;
    }
    share_employment(&old, &new, earlier, later, source);
    // A change carries on to the later postings that only repeated the old value.
    macro_rules! carry_on {
        ($($field:ident $column:literal),*) => {$(
            if !(source.has_column)($column) {
                new.$field.clone_from(&old.$field);
            }
            for later in later.iter_mut().take_while(|later| later.$field == old.$field && !(source.is_in_file)(later)) {
                later.$field.clone_from(&new.$field);
            }
        )*};
    }
    carry_on!(name "nome", team "equipe", title "cargo", manager_id "gestor_id", email "email", cpf "cpf", pis "pis");
    carry_on!(badge "cracha", schedule "jornada", hired "admissao");
    carry_on!(contract "contrato", weekly_minutes "horas_semanais", city "cidade");
    postings.splice(place..place + usize::from(replaces), [new]);
}

/// An admissao and a demissao are facts of a whole employment, and not only of the dates of one row.
fn share_employment(old: &Posting, new: &Posting, earlier: &mut [Posting], later: &mut [Posting], source: &Source) {
    let is_same_employment = |other: &&mut Posting| other.hired == old.hired && !(source.is_in_file)(other);
    // A past row with no demissao says only that they had not left yet.
    let is_about_now = source.is_undated || (new.since == old.since && later.is_empty());
    let has_new_end = new.left != old.left && (new.left.is_some() || is_about_now);
    if has_new_end || is_rehire(old, new) {
        later.iter_mut().take_while(is_same_employment).for_each(|posting| posting.left = new.left);
    }
    if is_rehire(old, new) {
        return;
    }
    // A row that had ended before this one began, while this one had no end, is of an earlier employment.
    let has_ended = |other: &Posting| other.left.is_some() && other.left != old.left && other.left < old.since;
    for posting in earlier.iter_mut().rev().take_while(|other| is_same_employment(other) && !has_ended(other)) {
        if has_new_end {
            posting.left = new.left;
        }
        if new.hired.is_some() && new.hired < new.since {
            posting.hired = new.hired;
        }
    }
}
