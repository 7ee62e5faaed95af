//! Word's DOCX, with tracked changes taken as accepted.

use std::io::{Cursor, Read};

use roxmltree::{Document, Node};
use zip::ZipArchive;

use super::{Block, Kind, Unreadable, one_line, table, text};

/// Word keeps an encrypted document in its older container.
const OLD_CONTAINER: [u8; 4] = [0xD0, 0xCF, 0x11, 0xE0];
const MAX_XML_BYTES: u64 = 64 << 20;
const LEVELS: usize = 10;

pub(super) fn blocks(bytes: &[u8]) -> Result<Vec<Block>, Unreadable> {
    if bytes.starts_with(&OLD_CONTAINER) {
        return Err(Unreadable::Encrypted);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Unreadable::Damaged)?;
    let mut part = |name: &str| {
        let mut xml = String::new();
        let file = archive.by_name(name).map_err(|_| Unreadable::Damaged)?;
        match file.take(MAX_XML_BYTES).read_to_string(&mut xml) {
            Ok(length) if length as u64 == MAX_XML_BYTES => Err(Unreadable::TooLong),
            read => read.map(|_| xml).map_err(|_| Unreadable::Damaged),
        }
    };
    let (body, styles) = (part("word/document.xml")?, part("word/styles.xml").unwrap_or_else(|_| "<none/>".to_owned()));
    let (Ok(body), Ok(styles)) = (Document::parse(&body), Document::parse(&styles)) else {
        return Err(Unreadable::Damaged);
    };
    let styles: Vec<Node> = named(styles.root(), "style").collect();

    let (mut blocks, mut counters) = (Vec::new(), [0; LEVELS]);
    let is_outermost = |node: &Node| !node.ancestors().skip(1).any(|it| it.has_tag_name("p") || it.has_tag_name("tbl"));
    for node in body.descendants().filter(|it| it.has_tag_name("p") || it.has_tag_name("tbl")).filter(is_outermost) {
        if node.has_tag_name("tbl") {
            blocks.push(table(named(node, "tr").map(|row| named(row, "tc").map(text_of).collect())));
        } else {
            blocks.extend(paragraph(node, &styles, &mut counters));
        }
    }
    match blocks.iter().all(|block| block.text.is_empty()) && named(body.root(), "drawing").next().is_some() {
        true => Err(Unreadable::Scanned),
        false => Ok(blocks),
    }
}

fn paragraph(node: Node, styles: &[Node], counters: &mut [u32; LEVELS]) -> Option<Block> {
    let style = |id: Option<&str>| styles.iter().copied().find(|it| id.is_some() && attribute(*it, "styleId") == id);
    let own = style(value(node, "pStyle"));
    let inherited = std::iter::successors(own, |it| style(value(*it, "basedOn"))).take(LEVELS);
    let setting = |name: &str| [node].into_iter().chain(inherited.clone()).find_map(|it| value(it, name));
    // A built-in style's name is English in every language's Word; its id is not.
    let name = own.and_then(|it| value(it, "name")).unwrap_or_default().to_lowercase();
    let text = Some(text_of(node)).filter(|text| !text.is_empty() && !name.starts_with("toc"))?;

    let outline = setting("outlineLvl").and_then(|level| level.parse::<usize>().ok()?.checked_add(1));
    let styled = name.strip_prefix("heading ").and_then(|level| level.parse().ok()).or(outline);
    let is_numbered = setting("numId").is_some_and(|id| id != "0");
    let is_bold = named(node, "r")
        .filter(|run| !text_of(*run).is_empty())
        .all(|run| named(run, "b").any(|bold| !matches!(attribute(bold, "val"), Some("0" | "false"))));
    Some(match styled.filter(|level| (1..LEVELS).contains(level)) {
        _ if name == "title" => Kind::Heading(0).with(text),
        // Word works these numbers out, and does not store them.
        Some(level) if is_numbered => {
            counters[level] += 1;
            counters[level + 1..].fill(0);
            let number: Vec<String> = counters[..=level].iter().filter(|it| **it > 0).map(u32::to_string).collect();
            Kind::Heading(level).with(format!("{} {text}", number.join(".")))
        }
        Some(level) => Kind::Heading(level).with(text),
        None => match text::heading_level(&text, None) {
            Some(level) => Kind::Heading(level).with(text),
            None if is_bold && text::is_short_label(&text) => Kind::Heading(usize::MAX).with(text),
            None if is_numbered => Kind::Paragraph.with(format!("- {text}")),
            None => Kind::Paragraph.with(text),
        },
    })
}

fn text_of(node: Node) -> String {
    // Text that was moved away, and the second copy of a text box.
    let is_twin = |it: &Node| it.ancestors().any(|above| ["moveFrom", "Fallback"].contains(&above.tag_name().name()));
    let pieces = node.descendants().map(|it| match it.tag_name().name() {
        "t" if !is_twin(&it) => it.text().unwrap_or_default(),
        "p" | "tab" | "br" | "cr" => " ",
        "noBreakHyphen" => "-",
        _ => "",
    });
    one_line(&pieces.collect::<String>())
}

fn named<'a, 'xml>(node: Node<'a, 'xml>, name: &str) -> impl Iterator<Item = Node<'a, 'xml>> {
    node.descendants().filter(move |it| it.has_tag_name(name))
}

fn value<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    attribute(named(node, name).next()?, "val")
}

/// In whichever namespace: Word has two.
fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|it| it.name() == name).map(|it| it.value())
}
