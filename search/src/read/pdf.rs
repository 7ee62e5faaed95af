//! PDF, which has only letters and their places: headings are told by size, and tables by gaps.

use std::collections::{HashMap, HashSet};

use pdf_extract::{Document, MediaBox, Object, OutputDev, OutputError, Transform};
use unicode_normalization::UnicodeNormalization;

use super::{Unreadable, one_line, raised, text};
use crate::{
    block::{Block, BlockKind},
    headings::article,
    section_number::number_of,
};

const CELL_GAP: &str = " | ";

struct Line {
    text: String,
    page: u32,
    y: f64,
    size: f64,
}

#[derive(Default)]
struct Lines {
    lines: Vec<Line>,
    page: u32,
    /// Where the last letter ended.
    end: f64,
}

pub(super) fn blocks(bytes: &[u8]) -> Result<Vec<Block>, Unreadable> {
    let Lines { lines, page: pages, .. } = lines_of(bytes)?;
    let mut lines = Some(without_margins(lines)).filter(|lines| !lines.is_empty()).ok_or(Unreadable::Scanned)?;
    let written: HashSet<u32> = lines.iter().map(|line| line.page).collect();
    let blank = (1..=pages).filter(|page| !written.contains(page));
    lines.retain(|line| !is_of_contents(&line.text));
    Ok(assemble(lines)
        .into_iter()
        .chain(blank.map(|page| Block { page: Some(page), ..BlockKind::Blank.with("") }))
        .collect())
}

fn lines_of(bytes: &[u8]) -> Result<Lines, Unreadable> {
    let mut document = Document::load_mem(bytes).map_err(|_| Unreadable::Damaged)?;
    // One that opens with no password is decrypted as it loads.
    if document.is_encrypted() {
        return Err(Unreadable::Encrypted);
    }
    spell_out_widths(&mut document);
    let mut found = Lines::default();
    if pdf_extract::output_doc(&document, &mut found).is_err() || found.page == 0 {
        return Err(Unreadable::Damaged);
    }
    found.lines.iter_mut().for_each(|line| line.text = one_line(&line.text));
    Ok(found)
}

/// A font may give one width for a range of letters. The library misreads that, and words would come apart.
fn spell_out_widths(document: &mut Document) {
    let spelled_out = |font: &Object| {
        let mut rest = &font.as_dict().ok()?.get_deref(b"W", document).ok()?.as_array().ok()?[..];
        let mut widths = Vec::new();
        while let [first, second, after @ ..] = rest {
            let range = first.as_i64().ok().zip(second.as_i64().ok()).zip(after.first());
            let each =
                range.map(|((first, last), width)| (first..=last).take(1 << 16).map(|_| width.clone()).collect());
            widths.extend([first.clone(), each.map_or_else(|| second.clone(), Object::Array)]);
            rest = &after[usize::from(range.is_some())..];
        }
        Some(widths)
    };
    let fonts: Vec<_> = document.objects.iter().filter_map(|(id, it)| Some((*id, spelled_out(it)?))).collect();
    for (id, widths) in fonts {
        document.get_dictionary_mut(id).into_iter().for_each(|font| font.set("W", widths.clone()));
    }
}

impl OutputDev for Lines {
    fn begin_page(&mut self, page: u32, _: &MediaBox, _: Option<(f64, f64, f64, f64)>) -> Result<(), OutputError> {
        self.page = page;
        Ok(())
    }

    fn output_character(
        &mut self,
        at: &Transform,
        width: f64,
        _: f64,
        size: f64,
        letter: &str,
    ) -> Result<(), OutputError> {
        let (x, y, size) = (at.m31, at.m32, size * (at.m11 * at.m22 - at.m12 * at.m21).abs().sqrt());
        // Ligatures, such as the one for "fi", are spelled out.
        let is_ligature = letter.starts_with(|c| ('\u{fb00}'..='\u{fb06}').contains(&c));
        let text: String = if is_ligature { letter.nfkc().collect() } else { letter.to_owned() };
        match self.lines.last_mut().filter(|line| line.page == self.page && (line.y - y).abs() < line.size * 0.6) {
            Some(line) => {
                // What follows a bullet or a number is no cell.
                let is_cell = x - self.end > size * 1.2 && line.text.contains(char::is_alphabetic);
                line.text += if is_cell {
                    CELL_GAP
                } else if x - self.end > size * 0.15 {
                    " "
                } else {
                    ""
                };
                line.text += &if size < line.size * 0.9 && y > line.y + size * 0.2 { raised(&text) } else { text };
            }
            None if text.trim().is_empty() => {}
            None => self.lines.push(Line { text, page: self.page, y, size }),
        }
        self.end = x + width * size;
        Ok(())
    }

    fn end_page(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn begin_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
}

/// Drops headers and footers: a page's outermost lines, where most pages have the same but for the page's number.
fn without_margins(lines: Vec<Line>) -> Vec<Line> {
    const MOST_LINES: usize = 3;
    let mut pages: HashMap<_, HashSet<u32>> = HashMap::new();
    lines.iter().for_each(|line| looks(line).for_each(|look| pages.entry(look).or_default().extend([line.page])));
    let most = (lines.last().map_or(0, |line| line.page) as usize / 2).max(1);
    let repeats = |line: &&&Line| looks(line).any(|look| pages[&look].len() > most);
    let mut margins = HashSet::new();
    for page in lines.chunk_by(|a, b| a.page == b.page) {
        let mut upward: Vec<&Line> = page.iter().collect();
        upward.sort_by(|a, b| a.y.total_cmp(&b.y));
        let footer = upward.iter().take(MOST_LINES).take_while(repeats);
        let header = upward.iter().rev().take(MOST_LINES).take_while(repeats);
        margins.extend(footer.chain(header).map(|line| (line.page, line.y.to_bits())));
    }
    lines.into_iter().filter(|line| !margins.contains(&(line.page, line.y.to_bits()))).collect()
}

/// A line's height and text: as it is, and with each of its numbers in turn counted from the page's.
fn looks(line: &Line) -> impl Iterator<Item = (i64, String)> {
    let runs: Vec<&[u8]> = line.text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
    let ends = runs.into_iter().scan(0, |end, run| Some((std::mem::replace(end, *end + run.len()), *end)));
    let paged = ends.filter_map(|(start, end)| {
        let offset = i64::from(line.text[start..end].parse::<u16>().ok()?) - i64::from(line.page);
        Some(format!("{}#{offset}{}", &line.text[..start], &line.text[end..]))
    });
    [line.text.clone()].into_iter().chain(paged.take(8)).map(|text| (line.y.round() as i64, text))
}

/// Dots that lead to a page's number.
fn is_of_contents(line: &str) -> bool {
    let before = line.trim_end_matches(|c: char| c.is_ascii_digit());
    before.len() < line.len() && before.replace([' ', '|'], "").ends_with(".....")
}

fn assemble(lines: Vec<Line>) -> Vec<Block> {
    let points = |line: &Line| line.size.round() as usize;
    let mut letters: HashMap<usize, usize> = HashMap::new();
    lines.iter().for_each(|line| *letters.entry(points(line)).or_default() += line.text.len());
    let body = letters.into_iter().max_by_key(|(size, count)| (*count, *size)).map_or(0, |(size, _)| size);
    let follows =
        |above: &Line, below: &Line| above.page == below.page && (0.0..below.size * 1.7).contains(&(above.y - below.y));

    let mut blocks: Vec<Block> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let above = index.checked_sub(1).map(|above| &lines[above]);
        let is_close = above.is_some_and(|above| {
            follows(above, line) || above.page < line.page && line.text.starts_with(char::is_lowercase)
        });
        let ends_sentence = above.is_none_or(|above| above.text.ends_with('.'));
        let next = lines.get(index + 1).filter(|next| follows(line, next)).map(|next| next.text.as_str());
        let kind = match text::heading_level(&line.text, next) {
            _ if points(line) > body && line.text.len() < 200 => {
                BlockKind::Heading(99_usize.saturating_sub(points(line)))
            }
            Some(level) if !is_close || ends_sentence => BlockKind::Heading(level),
            _ if line.text.contains(CELL_GAP) => BlockKind::Table,
            _ => BlockKind::Paragraph,
        };
        match blocks.last_mut() {
            // A cell of two lines is part of its table.
            Some(last)
                if last.kind == BlockKind::Table
                    && (kind == BlockKind::Table || kind == BlockKind::Paragraph && is_close) =>
            {
                last.text += &format!("\n{}", line.text);
            }
            Some(last) if last.kind == kind && is_close => {
                let starts_item = number_of(&line.text).or(article(&line.text)).is_some();
                last.text.extend([if starts_item { "\n" } else { " " }, &line.text]);
            }
            _ => blocks.push(Block { kind, text: line.text.clone(), page: Some(line.page) }),
        }
    }
    blocks
}
