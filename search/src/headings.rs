//! Second thoughts on what is a heading, which take more than one block to see.

use std::sync::LazyLock;

use regex::Regex;

use crate::{
    block::{Block, BlockKind, UNMARKED},
    section_number::number_of,
};

/// Below every other heading.
const ARTICLE: usize = usize::MAX;

/// After this, every heading has text or other headings under it, so no word of the document is lost.
pub(crate) fn settle(blocks: Vec<Block>) -> Vec<Block> {
    let mut blocks: Vec<Block> = blocks.into_iter().flat_map(with_articles).collect();
    unmark_lists(&mut blocks);
    let mut settled: Vec<Block> = Vec::new();
    for mut block in blocks.into_iter().rev() {
        let heads_nothing =
            |level| settled.last().is_none_or(|next| matches!(next.kind, BlockKind::Heading(its) if its <= level));
        match block.kind {
            BlockKind::Heading(level)
                if heads_nothing(level) && level >= UNMARKED && number_of(&block.text).is_none() =>
            {
                block.kind = BlockKind::Paragraph;
            }
            BlockKind::Heading(level) if heads_nothing(level) => {
                settled.push(Block { page: block.page, ..BlockKind::Paragraph.with(&block.text) });
            }
            _ => {}
        }
        settled.push(block);
    }
    settled.reverse();
    settled
}

/// "Art. 5º" of a line that opens an article, but not of one that goes on with "Art. 58 da CLT".
pub(crate) fn article(line: &str) -> Option<&str> {
    static OPENING: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new(r"^\**(Art(?:\.|igo|icle) [0-9]{1,3}[º°]?)[.*]*\s+[^\p{Ll}\s]").ok());
    Some(OPENING.as_ref()?.captures(line)?.get(1)?.as_str())
}

/// An article is a section, though its number is only the start of a paragraph.
fn with_articles(block: Block) -> Vec<Block> {
    match block.kind {
        BlockKind::Heading(UNMARKED..) if article(&block.text).is_some() => {
            vec![Block { kind: BlockKind::Heading(ARTICLE), ..block }]
        }
        BlockKind::Paragraph => {
            let lines: Vec<&str> = block.text.lines().collect();
            let parts = lines.chunk_by(|_, next| article(next).is_none()).flat_map(|part| {
                let heading = article(part[0]).map(|label| BlockKind::Heading(ARTICLE).with(label));
                heading.into_iter().chain([BlockKind::Paragraph.with(part.join("\n"))])
            });
            parts.map(|part| Block { page: block.page, ..part }).collect()
        }
        _ => vec![block],
    }
}

/// Lines that count 1, 2, 3 with nothing between them are a list, though each looks like a heading.
fn unmark_lists(blocks: &mut [Block]) {
    let item_number = |block: &Block| match block.kind {
        BlockKind::Heading(UNMARKED..ARTICLE) | BlockKind::Paragraph => {
            number_of(block.text.lines().last()?)?.parse::<u32>().ok()
        }
        _ => None,
    };
    for run in blocks.chunk_by_mut(|a, b| item_number(a).zip(item_number(b)).is_some_and(|(a, b)| a + 1 == b)) {
        if run.len() > 1 && number_of(run[0].text.lines().next().unwrap_or_default()) == Some("1") {
            run.iter_mut().for_each(|item| item.kind = BlockKind::Paragraph);
        }
    }
}
