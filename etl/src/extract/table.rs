//! One way to read a file's start as a table: a line of headings, or none, and the first rows under it.

use std::{ops::Range, sync::OnceLock};

use super::{
    headings::{heading_key, mentions},
    look::Look,
    records::{Dialect, SEPARATORS},
};

/// Titles and blank lines may stand above the header, up to this line.
pub(super) const LAST_HEADER_LINE: u32 = 50;
/// The column that Ponto adds to a file of rows that were set aside.
pub(crate) const REASON: &str = "set_aside_reason";
const SAMPLE_ROWS: usize = 40;

#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) dialect: Dialect,
    pub(super) line: u32,
    /// Where the header starts and ends in the text.
    pub(super) span: Range<usize>,
    /// Its first line, without the end.
    pub(super) text: Vec<u8>,
    /// Each is empty, in a file that has none.
    pub(crate) headings: Vec<String>,
    pub(super) keys: Vec<String>,
    pub(super) samples: Vec<Vec<String>>,
    /// For each column, of its samples that are not blank.
    looks: Vec<OnceLock<Vec<Look>>>,
}

impl Table {
    /// With each line that could be a header, and each separator. `is_promising` is asked of the headings' keys.
    pub(super) fn headed(head: &[u8], line_end: u8, is_promising: impl Fn(&[String]) -> bool) -> Vec<Self> {
        let (mut tables, mut start, mut above) = (Vec::new(), 0, &head[..0]);
        for (text, line) in head.split_inclusive(|byte| *byte == line_end).zip(1..=LAST_HEADER_LINE) {
            for dialect in SEPARATORS.map(|separator| Dialect { separator, line_end }) {
                let Some((cells, length)) = dialect.cells(&head[start..]) else { continue };
                // A heading is words: this spares the search of every row of data.
                let is_words = |cell: &[u8]| cell.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
                if cells.iter().filter(|cell| is_words(cell)).count() < 2 {
                    continue;
                }
                let headings = under_their_groups(
                    as_strings(&cells),
                    dialect.cells(above).map(|it| as_strings(&it.0)).unwrap_or_default(),
                );
                if is_promising(&Vec::from_iter(headings.iter().map(|heading| heading_key(heading)))) {
                    let text = dialect.line(&head[start..]).0;
                    let samples = samples(&head[start + length..], dialect, text);
                    let (headings, span) = (aligned(headings, &samples), start..start + length);
                    tables.push(Self { line, span, text: text.to_vec(), ..Self::new(dialect, headings, samples) });
                }
            }
            (start, above) = (start + text.len(), text);
        }
        tables
    }

    /// With each separator that splits most of its rows alike.
    pub(super) fn headless(head: &[u8], line_end: u8) -> impl Iterator<Item = Self> {
        SEPARATORS.into_iter().filter_map(move |separator| {
            let dialect = Dialect { separator, line_end };
            let samples = samples(head, dialect, &[]);
            let width = usual_width(&samples);
            (width > 1).then(|| Self::new(dialect, vec![String::new(); width], samples))
        })
    }

    pub(super) fn new(dialect: Dialect, headings: Vec<String>, samples: Vec<Vec<String>>) -> Self {
        let (keys, looks) = headings.iter().map(|heading| (heading_key(heading), OnceLock::new())).unzip();
        Self { dialect, line: 1, span: 0..0, text: Vec::new(), headings, keys, samples, looks }
    }

    pub(crate) fn has_headings(&self) -> bool {
        !self.span.is_empty()
    }

    /// Whether its header is more like a row of data.
    pub(super) fn has_values_for_headings(&self) -> bool {
        self.headings.iter().any(|it| ![Look::Blank, Look::NoPunch, Look::Text].contains(&Look::of(it)))
    }

    /// Whether Ponto wrote it, of rows that were set aside.
    pub(crate) fn has_reasons(&self) -> bool {
        self.headings.last().is_some_and(|heading| heading == REASON)
    }

    /// Without the column of reasons.
    pub(crate) fn width(&self) -> usize {
        self.headings.len() - usize::from(self.has_reasons())
    }

    /// What it shares with the next export of the same system.
    pub(crate) fn own_keys(&self) -> &[String] {
        &self.keys[..self.width()]
    }

    pub(crate) fn samples_of(&self, index: usize) -> impl Iterator<Item = &str> {
        self.samples.iter().filter_map(move |row| row.get(index)).map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn looks(&self, index: usize) -> &[Look] {
        self.looks[index].get_or_init(|| self.samples_of(index).map(Look::of).filter(|it| *it != Look::Blank).collect())
    }

    /// Whether any of a column's samples looks so.
    pub(super) fn has(&self, index: usize, looks: &[Look]) -> bool {
        self.looks(index).iter().any(|look| looks.contains(look))
    }

    pub(super) fn is_mostly(&self, index: usize, looks: &[Look]) -> bool {
        let all = self.looks(index).iter().filter(|look| **look != Look::NoPunch);
        2 * all.clone().filter(|look| looks.contains(look)).count() > all.count()
    }
}

pub(super) fn as_strings(cells: &[impl AsRef<[u8]>]) -> Vec<String> {
    cells.iter().map(|cell| String::from_utf8_lossy(cell.as_ref()).trim().to_owned()).collect()
}

fn samples(text: &[u8], dialect: Dialect, header: &[u8]) -> Vec<Vec<String>> {
    let lines = text.split_inclusive(|byte| *byte == dialect.line_end).filter(|line| dialect.line(line).0 != header);
    let rows = lines.filter_map(|line| dialect.cells(line)).map(|(cells, _)| as_strings(&cells));
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).take(SAMPLE_ROWS).collect()
}

pub(super) fn usual_width(rows: &[Vec<String>]) -> usize {
    let widths = || rows.iter().map(Vec::len);
    widths().max_by_key(|width| (widths().filter(|other| other == width).count(), *width)).unwrap_or(0)
}

/// A line above the header may say which of its columns are the schedule's: "Previsto" over the first "Entrada" and "Saída".
fn under_their_groups(mut headings: Vec<String>, groups: Vec<String>) -> Vec<String> {
    let mut group = "";
    for (heading, above) in headings.iter_mut().zip(&groups).skip(1) {
        group = if above.is_empty() { group } else { above };
        if groups[0].is_empty() && !group.is_empty() && mentions(&heading_key(group), "$planned") {
            *heading = format!("{group} {heading}");
        }
    }
    headings
}

/// Some clocks line their headings up with spare tabs, which their rows lack.
fn aligned(headings: Vec<String>, samples: &[Vec<String>]) -> Vec<String> {
    let used = |cells: &[String]| cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let mut named: Vec<String> = headings.iter().filter(|heading| !heading.is_empty()).cloned().collect();
    let Some(spare) = headings[..used(&headings)].iter().position(String::is_empty).filter(|at| *at > 0) else {
        return headings;
    };
    let lacks_them =
        |row: &&Vec<String>| used(row) == named.len() && (row.len() < used(&headings) || !row[spare].is_empty());
    if 2 * samples.iter().filter(lacks_them).count() <= samples.len()
        || samples.iter().any(|row| used(row) > named.len())
    {
        return headings;
    }
    named.resize(named.len().max(usual_width(samples)), String::new());
    named
}
