//! How a staff file's rows for one person join those that the store has.

use chrono::NaiveDate;
use ponto_attendance::StaffRow;

/// Calls a macro with each field of a staff row, but its dates of start and end, and that field's column.
macro_rules! for_each_field {
    ($each:ident) => {
        $each!(name "nome", team "equipe", title "cargo", manager_id "gestor_id", email "email", cpf "cpf", pis "pis");
        $each!(badge "cracha", schedule "jornada", hired "admissao");
        $each!(contract "contrato", weekly_minutes "horas_semanais", city "cidade");
        $each!(site "estabelecimento", agreement "acordo");
    };
}

struct Merge<'a> {
    /// As they were before the file.
    held: &'a [StaffRow],
    /// The file's, in order, each with the date that it holds from.
    rows: &'a [StaffRow],
    is_undated: bool,
    has_column: &'a dyn Fn(&str) -> bool,
}

/// A person's history with the file's rows for them taken in, and whether each row changed anything. `rows` are in order.
/// `has_column` tells a column that the file lacks, which says nothing, from an empty cell, which clears.
pub(super) fn merge(
    held: &[StaffRow],
    rows: &[&StaffRow],
    today: NaiveDate,
    has_column: impl Fn(&str) -> bool,
) -> (Vec<StaffRow>, Vec<bool>) {
    if let ([], [only]) = (held, rows) {
        return (vec![(*only).clone()], vec![true]);
    }
    let (mut rows, mut history) = (rows.iter().copied().cloned().collect::<Vec<_>>(), held.to_vec());
    for index in 1..rows.len() {
        rows[index].left = rows[index].left.or(end_of_employment(&rows[index - 1], &rows[index]));
    }
    let is_undated = rows.iter().all(|row| row.since.is_none());
    if Merge::new(held, &rows, is_undated, &has_column).is_whole_history() {
        history.retain(|stored| rows.iter().any(|row| row.since == stored.since));
    } else if rows.iter().all(|row| row.since.is_none_or(|since| since > today)) {
        for row in rows.iter_mut().filter(|row| row.since.is_none()) {
            move_rehire(&mut history, row);
            row.since = date_for(row, &history, today);
        }
    }
    let (merge, mut is_changed) = (Merge::new(held, &rows, is_undated, &has_column), history != held);
    let changed = rows.iter().map(|row| {
        let before = history.clone();
        merge.take_in(&mut history, row.clone());
        std::mem::take(&mut is_changed) || history != before
    });
    let changed = changed.collect();
    (history, changed)
}

fn in_force(history: &[StaffRow], date: Option<NaiveDate>) -> Option<&StaffRow> {
    history.iter().rfind(|stored| stored.since <= date).or(history.first())
}

/// A row with no date is about the stored row in force now, unless it hires again someone who had left.
fn date_for(row: &StaffRow, history: &[StaffRow], today: NaiveDate) -> Option<NaiveDate> {
    let in_force = in_force(history, Some(today))?;
    if is_rehire(in_force, row) { row.hired.max(in_force.since) } else { in_force.since }
}

fn is_rehire(old: &StaffRow, new: &StaffRow) -> bool {
    old.left.is_some() && new.hired > old.left
}

/// A new employment starts on its admissao, so correcting that moves its row.
fn move_rehire(history: &mut [StaffRow], row: &StaffRow) {
    if let [.., before, last] = history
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
fn end_of_employment(earlier: &StaffRow, row: &StaffRow) -> Option<NaiveDate> {
    earlier.left.filter(|left| row.since <= Some(*left) && !is_rehire(earlier, row))
}

impl<'a> Merge<'a> {
    fn new(held: &'a [StaffRow], rows: &'a [StaffRow], is_undated: bool, has_column: &'a dyn Fn(&str) -> bool) -> Self {
        Self { held, rows, is_undated, has_column }
    }

    fn is_in_file(&self, stored: &StaffRow) -> bool {
        self.rows.iter().any(|row| row.since == stored.since)
    }

    /// Several rows that go back to the start are how a mistyped vigencia is taken back: its row is left out, or has another
    /// date. A file that brings some other change is no whole history, and removes nothing.
    fn is_whole_history(&self) -> bool {
        let is_new = |row: &&StaffRow| self.held.iter().all(|stored| stored.since != row.since);
        let is_retyped =
            |row: &StaffRow| self.held.iter().any(|stored| !self.is_in_file(stored) && self.says_the_same(row, stored));
        self.rows.iter().any(|row| row.since != self.rows[0].since)
            && self.held.first().is_some_and(|first| self.is_in_file(first))
            && self.rows.iter().filter(is_new).all(is_retyped)
    }

    fn says_the_same(&self, row: &StaffRow, stored: &StaffRow) -> bool {
        let mut is_same = true;
        macro_rules! compare {
            ($($field:ident $column:literal),*) => {
                $(is_same &= !(self.has_column)($column) || row.$field == stored.$field;)*
            };
        }
        for_each_field!(compare);
        is_same
    }

    fn take_in(&self, history: &mut Vec<StaffRow>, mut new: StaffRow) {
        let index = history.partition_point(|stored| stored.since < new.since);
        let replaces = history.get(index).is_some_and(|stored| stored.since == new.since);
        let Some(old) = in_force(history, new.since).cloned() else { return history.push(new) };
        let (earlier, rest) = history.split_at_mut(index);
        // A row from before the first tells how things were until then, and changes nothing later.
        let later = if replaces || index > 0 { &mut rest[usize::from(replaces)..] } else { &mut [] };
        // Only a row about now can take a demissao back.
        let is_about_now = self.is_undated || (replaces && later.is_empty());
        if !(self.has_column)("demissao") {
            new.left = old.left.filter(|_| !is_rehire(&old, &new));
        } else if !is_about_now {
            new.left = new.left.or(end_of_employment(&old, &new));
        }
        self.share_employment(&old, &new, earlier, later);

        // A change carries on to the later rows that only repeated the old value, up to the file's next row.
        let next = self.rows.iter().filter_map(|row| row.since).find(|since| Some(*since) > new.since);
        let reached = later.partition_point(|stored| next.is_none_or(|next| stored.since < Some(next)));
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
        history.splice(index..index + usize::from(replaces), [new]);
    }

    /// An admissao and a demissao are facts of a whole employment, and not only of the dates of one row.
    fn share_employment(&self, old: &StaffRow, new: &StaffRow, earlier: &mut [StaffRow], later: &mut [StaffRow]) {
        let is_same_employment = |other: &&mut StaffRow| other.hired == old.hired && !self.is_in_file(other);
        if new.left != old.left {
            later.iter_mut().take_while(is_same_employment).for_each(|stored| stored.left = new.left);
        }
        let is_back_at_work = new.left.is_none() && new.since != old.since && old.left.is_some();
        if is_rehire(old, new) || is_back_at_work {
            return;
        }
        let is_earlier_employment =
            |other: &StaffRow| other.left.is_some() && other.left != old.left && other.left < old.since;
        for stored in
            earlier.iter_mut().rev().take_while(|other| is_same_employment(other) && !is_earlier_employment(other))
        {
            if new.left != old.left {
                stored.left = new.left;
            }
            if new.hired.is_some() && new.hired < new.since {
                stored.hired = new.hired;
            }
        }
    }
}
