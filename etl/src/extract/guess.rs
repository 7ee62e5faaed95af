//! What Ponto says of a table that it cannot read: its columns, a guess at them, and that guess as a mapping.

use std::path::Path;

use ponto_attendance::fold;
use ponto_text::{Error, Text, quoted, text};
use serde_json::{Value, json};

use super::{
    DateOrder, FileKind,
    columns::{indexes_of, looks_of},
    header::Header,
    look::Look,
    mapping::WHO,
    table::{Table, usual_width},
};
use crate::notation::marked_time;

const SAMPLES_SHOWN: usize = 3;
const COLUMNS_SHOWN: usize = 60;

/// `found` is the nearest that the mappings came. Nothing, for a text that is no table.
pub(super) fn best_guess(head: &[u8], line_end: u8, found: Option<Header>) -> Option<Header> {
    let kind = found.as_ref().filter(|it| !it.kind.has_punches()).map(|it| it.kind);
    let table = found.map(|it| it.table).or_else(|| likeliest_table(head, line_end))?;
    let as_punches = Header::draft("cartao_de_ponto", &table).and_then(with_punches);
    match kind {
        None | Some(FileKind::Colaboradores) if as_punches.is_some() => as_punches,
        kind => Header::draft(kind.unwrap_or(FileKind::Colaboradores).name(), &table).map(with_required),
    }
}

fn likeliest_table(head: &[u8], line_end: u8) -> Option<Table> {
    let is_a_header = |it: &Table| {
        let named = it.headings.iter().filter(|heading| !heading.is_empty()).count();
        !it.has_values_for_headings() && usual_width(&it.samples) == it.headings.len() && 2 * named > it.headings.len()
    };
    let tables = Table::headed(head, line_end, |_| true).into_iter().filter(is_a_header);
    tables.chain(Table::headless(head, line_end)).min_by_key(|table| std::cmp::Reverse(table.width()))
}

/// Gives a key the first unused column that mostly looks so.
fn fill(guess: &mut Header, key: &'static str, looks: &[Look]) -> bool {
    if guess.index_of(key).is_none() {
        let counts_the_rows = |index: &usize| {
            let numbers = Vec::from_iter(guess.table.samples_of(*index).map(|cell| cell.parse::<i128>().unwrap_or(0)));
            key == "badge" && numbers.len() > 1 && numbers.windows(2).all(|two| two[0].saturating_add(1) == two[1])
        };
        let is_whole = |index: &usize| {
            !looks.contains(&Look::Number) || guess.table.samples_of(*index).all(|it| !it.contains(['.', ',']))
        };
        let found = guess
            .unused()
            .filter(|index| guess.table.is_mostly(*index, looks))
            .filter(is_whole)
            .min_by_key(counts_the_rows);
        guess.columns.extend(found.map(|index| (key, index)));
    }
    guess.index_of(key).is_some()
}

fn with_punches(mut guess: Header) -> Option<Header> {
    let mut times = guess.indexes_of(&["punches"]);
    times.extend(guess.unused().filter(|index| guess.may_have_punches(*index)));
    times.sort_unstable();
    // By the clock, if the first row has them all: a break's columns may stand after the day's end.
    let time = |index: &usize| marked_time(guess.table.samples.first()?.get(*index)?);
    if let Some(first) = times.first().and_then(time).filter(|_| times.iter().all(|index| time(index).is_some())) {
        times.sort_by_key(|index| time(index).map(|time| time.following(first)));
    }
    let keys = match times[..] {
        [] => return None,
        [only] if !guess.table.has(only, &[Look::SeveralTimes]) => vec!["time"],
        [_, _] => vec!["start", "end"],
        _ => vec!["punches"; times.len()],
    };
    let has_own_dates = guess.table.has(times[0], &[Look::Moment]);
    guess.columns.retain(|(key, _)| *key != "punches");
    guess.columns.extend(keys.into_iter().zip(times));
    let has_dates = has_own_dates || fill(&mut guess, "date", &[Look::Date]);
    let has_people = !guess.indexes_of(&WHO).is_empty()
        || fill(&mut guess, "person", &[Look::Text])
        || fill(&mut guess, "badge", &[Look::Number]);
    (has_dates && has_people).then_some(guess)
}

fn with_required(mut guess: Header) -> Header {
    for key in guess.missing() {
        let is_a_date = looks_of(key).is_some_and(|looks| looks.contains(&Look::Date));
        let usual: &[Look] = if key.ends_with("id") { &[Look::Number] } else { &[] };
        if !fill(&mut guess, key, if is_a_date { &[Look::Date] } else { looks_of(key).unwrap_or(usual) }) && key == "id"
        {
            // A list may have no number but the badge, or a document's.
            let other = guess.indexes_of(&["cracha", "email", "cpf", "pis"]).first().copied();
            guess.columns.extend(other.map(|index| (key, index)));
        }
    }
    guess
}

impl Header {
    /// As `ponto.toml` would have it. A key that it lacks is a comment.
    pub(crate) fn as_toml(&self, name: &str) -> String {
        let Table { headings, keys, .. } = &self.table;
        let is_plain = |&(_, index): &(&str, usize)| {
            let is_alone = keys.iter().filter(|key| **key == keys[index]).count() == 1;
            is_alone && !keys[index].is_empty() && !headings[index].contains(|c: char| c == '$' || c.is_control())
        };
        let is_by_heading = self.columns.iter().all(is_plain);
        let place = |index: usize| if is_by_heading { json!(headings[index]) } else { json!(index + 1) }.to_string();
        let is_bare = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let mut lines = vec![format!("[mappings.{}]", if is_bare { name.to_owned() } else { json!(name).to_string() })];
        lines.extend((self.kind != FileKind::Marcacoes).then(|| format!("kind = {}", json!(self.kind))));
        lines.extend((!is_by_heading).then(|| format!("columns = {}", self.table.width())));
        for key in self.kind.keys() {
            match &Vec::from_iter(indexes_of(&self.columns, key).map(place))[..] {
                [] => lines.extend(self.kind.required().contains(&key).then(|| format!("# {key} = \"\""))),
                [only] => lines.push(format!("{key} = {only}")),
                several => lines.push(format!("{key} = [{}]", several.join(", "))),
            }
        }
        let order = |order| if order == DateOrder::DayFirst { "day-first" } else { "month-first" };
        lines.extend(self.mapping.date_order.map(|it| format!("date_order = {}", json!(order(it)))));
        lines.extend(self.mapping.utc.then(|| "utc = true".to_owned()));
        lines.join("\n")
    }
}

/// Puts the guess before an error's own hint, and in its fields.
pub(super) fn advice(error: Error, path: &Path, guess: &Header) -> Error {
    // A name of its own, which changes no built-in mapping and is not the next file's.
    let stem = fold(&path.file_stem().unwrap_or_default().to_string_lossy());
    let words = stem.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).take(3);
    let mapping =
        guess.as_toml(&words.chain([format!("{}", guess.table.width()).as_str()]).collect::<Vec<_>>().join("_"));
    let (mut rows, mut columns) = (Vec::new(), Vec::<Value>::new());
    for (index, heading) in guess.table.headings[..guess.table.width()].iter().enumerate() {
        let mut samples: Vec<&str> = guess.table.samples_of(index).collect();
        samples.dedup();
        samples.truncate(SAMPLES_SHOWN);
        let key = guess.columns.iter().find(|(_, used)| *used == index).map(|(key, _)| *key);
        let shown = Text::join(", ", samples.iter().take(2).map(|cell| quoted(cell)));
        rows.push(vec![(index + 1).into(), heading.into(), key.unwrap_or_default().into(), shown]);
        columns.push(json!({ "position": index + 1, "heading": heading, "samples": samples, "guess": key }));
    }
    let headings = [text!(file_position), text!(file_heading), text!(file_guess), text!(file_samples)];
    let table = Text::table(headings, rows.into_iter().take(COLUMNS_SHOWN));
    let hint = Text::lines([
        text!(file_columns_found),
        table,
        text!(file_paste_mapping),
        mapping.as_str().into(),
        text!(file_or_else, hint = &error.hint),
    ]);
    let line = guess.table.has_headings().then_some(guess.table.line);
    let fields = json!({ "path": path.display().to_string(), "header_line": line, "kind": guess.kind, "columns": columns, "mapping": mapping });
    error.with_hint(hint).with_table(fields)
}
