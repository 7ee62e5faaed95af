//! Plain text, whose headings are told by their look.

use crate::{
    block::{Block, BlockKind, UNMARKED},
    section_number::number_of,
};

pub(super) fn blocks(source: &str) -> Vec<Block> {
    let lines: Vec<&str> = source.lines().map(str::trim_end).collect();
    let is_rule = |line: &str| line.len() >= 3 && line.chars().all(|c| "=-_*".contains(c));
    let mut blocks = Vec::new();
    for mut paragraph in lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()) {
        // A heading may have a line above it too.
        if matches!(paragraph, [above, _, below, ..] if is_rule(above) && is_rule(below)) {
            paragraph = &paragraph[1..];
        }
        let (first, next) = (paragraph[0], paragraph.get(1).copied());
        let level = match next {
            Some(rule) if is_rule(rule) && !first.contains('|') => Some(UNMARKED + usize::from(!rule.starts_with('='))),
            // A title need not be in capitals.
            None if blocks.is_empty() && is_short_label(first) && number_of(first).is_none() => Some(0),
            _ => heading_level(first, next),
        };
        if let Some(level) = level {
            blocks.push(BlockKind::Heading(level).with(first.trim()));
            paragraph = &paragraph[1 + usize::from(next.is_some_and(is_rule))..];
        }
        // With no blank lines in a file, a heading follows the end of a sentence.
        let mut start = 0;
        for (index, pair) in paragraph.windows(2).enumerate() {
            let level = heading_level(pair[1], paragraph.get(index + 2).copied());
            if let Some(level) = level.filter(|_| pair[0].ends_with('.')) {
                blocks.extend([body(&paragraph[start..=index]), BlockKind::Heading(level).with(pair[1].trim())]);
                start = index + 2;
            }
        }
        blocks.push(body(&paragraph[start..]));
    }
    blocks
}

fn body(lines: &[&str]) -> Block {
    let is_table = lines.len() > 1
        && lines.iter().all(|line| line.trim().contains(['|', '\t', '+']) || line.trim().contains("   "));
    if is_table { BlockKind::Table } else { BlockKind::Paragraph }.with(lines.join("\n"))
}

/// Of a line that is numbered or in capitals, and is neither a sentence nor an item of a list.
pub(super) fn heading_level(line: &str, next: Option<&str>) -> Option<usize> {
    let depth = |line: &str| number_of(line).map(|number| number.split('.').count());
    let goes_on = next.is_some_and(|next| {
        next.trim_start().starts_with(char::is_lowercase) || depth(next).is_some_and(|its| Some(its) == depth(line))
    });
    let is_capitals = line.chars().filter(|c| c.is_uppercase()).count() > 3 && !line.contains(char::is_lowercase);
    let level = depth(line).or(is_capitals.then_some(0))?;
    (is_short_label(line) && !goes_on).then_some(UNMARKED + level)
}

pub(super) fn is_short_label(line: &str) -> bool {
    line.chars().count() <= 80
        && line.contains(char::is_alphabetic)
        && !line.contains('|')
        && !line.trim_end().ends_with(['.', ',', ';', ':'])
}
