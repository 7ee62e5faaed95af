//! How a staff file's rows for one person join those that the store has.

use chrono::NaiveDate;
use ponto_attendance::Posting;

use crate::transform::PersonRow;

/// Calls a macro with each field of a posting, but its dates of start and end, and that field's column.
macro_rules! for_each_field {
    ($each:ident) => {
        $each!(name "nome", team "equipe", title "cargo", manager_id "gestor_id", email "email", cpf "cpf", pis "pis");
        $each!(badge "cracha", schedule "jornada", hired "admissao");
        $each!(contract "contrato", weekly_minutes "horas_semanais", city "cidade");
    };
}

struct Merge<'a> {
    /// As they were before the file.
    held: &'a [Posting],
    /// The file's, in order, each with the date that it holds from.
    rows: &'a [Posting],
    is_undated: bool,
    has_column: &'a dyn Fn(&str) -> bool,
}

/// A person's postings with the file's rows for them taken in, and whether each row changed anything. `rows` are in order.
/// `has_column` tells a column that the file lacks, which says nothing, from an empty cell, which clears.
pub(super) fn merge(
    held: &[Posting],
    rows: &[&PersonRow],
    today: NaiveDate,
    has_column: impl Fn(&str) -> bool,
) -> (Vec<Posting>, Vec<bool>) {
    let (mut rows, mut postings) = (rows.iter().map(|row| row.posting.clone()).collect::<Vec<_>>(), held.to_vec());
    for place in 1..rows.len() {
        rows[place].left = rows[place].left.or(end_of_employment(&rows[place - 1], &rows[place]));
    }
    let is_undated = rows.iter().all(|row| row.since.is_none());
    if Merge::new(held, &rows, is_undated, &has_column).is_whole_history() {
        postings.retain(|posting| rows.iter().any(|row| row.since == posting.since));
    } else if rows.iter().all(|row| row.since.is_none_or(|since| since > today)) {
        for row in rows.iter_mut().filter(|row| row.since.is_none()) {
            move_rehire(&mut postings, row);
            row.since = date_for(row, &postings, today);
        }
    }
    let (merge, mut is_changed) = (Merge::new(held, &rows, is_undated, &has_column), postings != held);
    let changed = rows.iter().map(|row| {
        let before = postings.clone();
        merge.take_in(&mut postings, row.clone());
        std::mem::take(&mut is_changed) || postings != before
    });
    let changed = changed.collect();
    (postings, changed)
}

fn in_force(postings: &[Posting], date: Option<NaiveDate>) -> Option<&Posting> {
    postings.iter().rfind(|posting| posting.since <= date).or(postings.first())
}

/// A row with no date is about the posting in force now, unless it hires again someone who had left.
fn date_for(row: &Posting, postings: &[Posting], today: NaiveDate) -> Option<NaiveDate> {
    let in_force = in_force(postings, Some(today))?;
    if is_rehire(in_force, row) { row.hired.max(in_force.since) } else { in_force.since }
}

fn is_rehire(old: &Posting, new: &Posting) -> bool {
    old.left.is_some() && new.hired > old.left
}

/// A new employment starts on its admissao, so correcting that moves its row.
fn move_rehire(postings: &mut [Posting], row: &Posting) {
    if let [.., before, last] = postings
        && last.since == last.hired
        && is_rehire(before, last)
        && is_rehire(before, row)
        && !is_rehire(last, row)
        && row.hired > before.since
    {
        last.since = row.hired;
    }
}

/// An earlier row's demissao, if a row starts before it. An empty cell there says only that they had not left yet.
fn end_of_employment(earlier: &Posting, row: &Posting) -> Option<NaiveDate> {
    earlier.left.filter(|left| row.since <= Some(*left) && !is_rehire(earlier, row))
}

impl<'a> Merge<'a> {
    fn new(held: &'a [Posting], rows: &'a [Posting], is_undated: bool, has_column: &'a dyn Fn(&str) -> bool) -> Self {
        Self { held, rows, is_undated, has_column }
    }

    fn is_in_file(&self, posting: &Posting) -> bool {
        self.rows.iter().any(|row| row.since == posting.since)
    }

    /// Several rows that go back to the start are how a mistyped vigencia is taken back: its row is left out, or has another
    /// date. A file that brings some other change is no whole history, and removes nothing.
    fn is_whole_history(&self) -> bool {
        let is_new = |row: &&Posting| self.held.iter().all(|posting| posting.since != row.since);
        let is_retyped = |row: &Posting| {
            self.held.iter().any(|posting| !self.is_in_file(posting) && self.says_the_same(row, posting))
        };
        self.rows.iter().any(|row| row.since != self.rows[0].since)
            && self.held.first().is_some_and(|first| self.is_in_file(first))
            && self.rows.iter().filter(is_new).all(is_retyped)
    }

    fn says_the_same(&self, row: &Posting, posting: &Posting) -> bool {
        let mut is_same = true;
        macro_rules! compare {
            ($($field:ident $column:literal),*) => {
                $(is_same &= !(self.has_column)($column) || row.$field == posting.$field;)*
            };
        }
        for_each_field!(compare);
        is_same
    }

    fn take_in(&self, postings: &mut Vec<Posting>, mut new: Posting) {
        let place = postings.partition_point(|posting| posting.since < new.since);
        let replaces = postings.get(place).is_some_and(|posting| posting.since == new.since);
        let Some(old) = in_force(postings, new.since).cloned() else { return postings.push(new) };
        let (earlier, rest) = postings.split_at_mut(place);
        // A row from before the first tells how things were until then, and changes nothing later.
        let later = if replaces || place > 0 { &mut rest[usize::from(replaces)..] } else { &mut [] };
        // Only a row about now can take a demissao back.
        let is_about_now = self.is_undated || (replaces && later.is_empty());
        if !(self.has_column)("demissao") {
            new.left = old.left.filter(|_| !is_rehire(&old, &new));
        } else if !is_about_now {
            new.left = new.left.or(end_of_employment(&old, &new));
        }
        self.share_employment(&old, &new, earlier, later);

        // A change carries on to the later postings that only repeated the old value, up to the file's next row.
        let next = self.rows.iter().filter_map(|row| row.since).find(|since| Some(*since) > new.since);
        let reached = later.partition_point(|posting| next.is_none_or(|next| posting.since < Some(next)));
        let was = in_force(self.held, new.since).unwrap_or(&old);
        macro_rules! carry_on {
            ($($field:ident $column:literal),*) => {$(
                if (self.has_column)($column) {
                    let repeating = later[..reached].iter_mut().take_while(|later| later.$field == was.$field);
                    repeating.for_each(|later| later.$field.clone_from(&new.$field));
                } else {
                    new.$field.clone_from(&old.$field);
                }
            )*};
        }
        for_each_field!(carry_on);
        postings.splice(place..place + usize::from(replaces), [new]);
    }

    /// An admissao and a demissao are facts of a whole employment, and not only of the dates of one row.
    fn share_employment(&self, old: &Posting, new: &Posting, earlier: &mut [Posting], later: &mut [Posting]) {
        let is_same_employment = |other: &&mut Posting| other.hired == old.hired && !self.is_in_file(other);
        if new.left != old.left {
            later.iter_mut().take_while(is_same_employment).for_each(|posting| posting.left = new.left);
        }
        let is_back_at_work = new.left.is_none() && new.since != old.since && old.left.is_some();
        if is_rehire(old, new) || is_back_at_work {
            return;
        }
        let is_earlier_employment =
            |other: &Posting| other.left.is_some() && other.left != old.left && other.left < old.since;
        for posting in
            earlier.iter_mut().rev().take_while(|other| is_same_employment(other) && !is_earlier_employment(other))
        {
            if new.left != old.left {
                posting.left = new.left;
            }
            if new.hired.is_some() && new.hired < new.since {
                posting.hired = new.hired;
            }
        }
    }
}
