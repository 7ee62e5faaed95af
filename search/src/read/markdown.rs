//! Markdown. The text is the source's own, so a quotation is word for word.

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::block::{Block, BlockKind};

pub(super) fn blocks(source: &str) -> Vec<Block> {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let (mut blocks, mut done) = (Vec::<Block>::new(), 0);
    for (event, range) in Parser::new_ext(source, options).into_offset_iter() {
        let heading = blocks.last_mut().filter(|block| matches!(block.kind, BlockKind::Heading(_)));
        match (event, heading) {
            (Event::Start(tag), _) if range.start >= done => {
                done = range.end;
                let text = source[range].trim_end();
                match tag {
                    Tag::Heading { level, .. } => blocks.push(BlockKind::Heading(level as usize).with("")),
                    Tag::Table(_) => blocks.push(BlockKind::Table.with(text)),
                    Tag::HtmlBlock => blocks.extend(super::html::blocks(text)),
                    Tag::MetadataBlock(_) => blocks.push(BlockKind::Paragraph.with("")),
                    _ => blocks.push(BlockKind::Paragraph.with(text)),
                }
            }
            (Event::Text(text) | Event::Code(text), Some(heading)) => heading.text += &text,
            (Event::SoftBreak, Some(heading)) => heading.text.push(' '),
            _ => {}
        }
    }
    blocks
}
