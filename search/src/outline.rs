//! Blocks into passages: one for each section, or several for a long one.

use ponto_sql::Passage;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    block::{Block, BlockKind},
    headings,
    section_number::number_of,
};

/// Only a table, or one sentence, makes a passage longer.
const PASSAGE_BYTES: usize = 1600;

/// With the document's title.
pub(crate) fn passages(name: &str, mut blocks: Vec<Block>) -> (String, Vec<Passage>) {
    blocks.iter_mut().for_each(|block| block.text = tidy(&block.text));
    blocks.retain(|block| !block.text.is_empty());
    let title = match has_title(&blocks) {
        true => blocks.remove(0).text,
        false => name.rsplit_once('.').map_or(name, |(stem, _)| stem).replace(['-', '_'], " "),
    };

    let (mut passages, mut above) = (Vec::<Passage>::new(), Vec::<(usize, String)>::new());
    let mut is_open = false;
    for Block { kind, text, page } in headings::settle(blocks) {
        if let BlockKind::Heading(level) = kind {
            above.retain(|(its, _)| *its < level);
            above.push((level, text));
            is_open = false;
            continue;
        }
        let is_whole = kind == BlockKind::Table || text.len() <= PASSAGE_BYTES;
        let pieces = if is_whole { vec![text.as_str()] } else { sentences(&text).collect() };
        for (index, piece) in pieces.into_iter().enumerate() {
            // A table stays with the words that lead up to it.
            let fits = |open: &&mut Passage| kind == BlockKind::Table || open.text.len() + piece.len() <= PASSAGE_BYTES;
            match passages.last_mut().filter(|_| is_open).filter(fits) {
                Some(open) => open.text.extend([if index == 0 { "\n\n" } else { "" }, piece]),
                None => {
                    let headings = above.iter().map(|(_, heading)| heading.clone()).collect();
                    passages.push(Passage { headings, page, text: piece.to_owned() });
                }
            }
            is_open = true;
        }
    }
    passages.iter_mut().for_each(|passage| passage.text.truncate(passage.text.trim_end().len()));
    (title, passages)
}

/// A first heading with no number is the title, unless it heads text as others like it do.
fn has_title(blocks: &[Block]) -> bool {
    let [Block { kind: BlockKind::Heading(top), text, .. }, rest @ ..] = blocks else { return false };
    let has_peer = rest.iter().any(|block| matches!(block.kind, BlockKind::Heading(level) if level <= *top));
    let is_bare = rest.first().is_some_and(|next| matches!(next.kind, BlockKind::Heading(level) if level <= *top));
    number_of(text).is_none() && (!has_peer || is_bare)
}

/// They join up to the text again. A line break alone ends none, as plain text is wrapped.
pub(crate) fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let unwrapped = text.replace('\n', " ");
    let bounds: Vec<_> = unwrapped.split_sentence_bound_indices().map(|(start, it)| start..start + it.len()).collect();
    bounds.into_iter().map(|range| &text[range])
}

/// Composed, and with nothing that is unseen or would drive a terminal.
pub(crate) fn tidy(text: &str) -> String {
    let is_seen = |c: &char| (!c.is_control() || "\n\t".contains(*c)) && !"\u{ad}\u{200b}\u{feff}".contains(*c);
    text.nfc().filter(is_seen).collect::<String>().trim().to_owned()
}
