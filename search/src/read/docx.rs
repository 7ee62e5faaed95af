//! Word's DOCX, with tracked changes taken as accepted.

use std::io::{Cursor, Read};

use roxmltree::{Document, Node};
use zip::ZipArchive;

use super::{
    Unreadable,
    numbering::Numbering,
    one_line, raised, table, text,
    word_xml::{attribute, named, value},
};
use crate::block::{Block, BlockKind, LABEL};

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
    let body = part("word/document.xml")?;
    let [styles, lists] =
        ["word/styles.xml", "word/numbering.xml"].map(|name| part(name).unwrap_or_else(|_| "<none/>".to_owned()));
    let [Ok(body), Ok(styles), Ok(lists)] = [&body, &styles, &lists].map(|xml| Document::parse(xml)) else {
        return Err(Unreadable::Damaged);
    };
    let styles: Vec<Node> = named(styles.root(), "style").collect();

    let (mut blocks, mut numbering) = (Vec::new(), Numbering::new(lists.root()));
    let is_outermost = |node: &Node| !node.ancestors().skip(1).any(|it| it.has_tag_name("p") || it.has_tag_name("tbl"));
    for node in body.descendants().filter(|it| it.has_tag_name("p") || it.has_tag_name("tbl")).filter(is_outermost) {
        if node.has_tag_name("tbl") {
            blocks.push(table(rows_of(node)));
        } else {
            blocks.extend(paragraph(node, &styles, &mut numbering));
        }
    }
    match blocks.iter().all(|block| block.text.is_empty()) && named(body.root(), "drawing").next().is_some() {
        true => Err(Unreadable::Scanned),
        false => Ok(blocks),
    }
}

/// A cell that is merged down is given in each of its rows, and a table inside a cell is that cell's text.
fn rows_of(table: Node) -> Vec<Vec<String>> {
    let is_own = |node: &Node| node.ancestors().find(|it| it.has_tag_name("tbl")) == Some(table);
    let mut rows: Vec<Vec<String>> = Vec::new();
    for row in named(table, "tr").filter(is_own) {
        let cells = named(row, "tc").filter(is_own).enumerate().map(|(index, cell)| {
            let goes_on = named(cell, "vMerge").any(|it| is_own(&it) && attribute(it, "val") != Some("restart"));
            let above = rows.last().and_then(|above| above.get(index)).filter(|_| goes_on);
            above.cloned().unwrap_or_else(|| text_of(cell))
        });
        rows.push(cells.collect());
    }
    rows
}

fn paragraph(node: Node, styles: &[Node], numbering: &mut Numbering) -> Option<Block> {
    let style = |id: Option<&str>| styles.iter().copied().find(|it| id.is_some() && attribute(*it, "styleId") == id);
    let own = style(value(node, "pStyle"));
    let inherited = std::iter::successors(own, |it| style(value(*it, "basedOn"))).take(LEVELS);
    let setting = |name: &str| [node].into_iter().chain(inherited.clone()).find_map(|it| value(it, name));
    // A built-in style's name is English in every language's Word; its id is not.
    let name = own.and_then(|it| value(it, "name")).unwrap_or_default().to_lowercase();
    let text = Some(text_of(node)).filter(|text| !text.is_empty() && !name.starts_with("toc"))?;

    let outline = setting("outlineLvl").and_then(|level| level.parse::<usize>().ok()?.checked_add(1));
    let styled = name.strip_prefix("heading ").and_then(|level| level.parse().ok()).or(outline);
    let depth = setting("ilvl").and_then(|level| level.parse().ok()).unwrap_or(0);
    let label = setting("numId").and_then(|list| numbering.next(list, depth));
    let is_bold = named(node, "r").filter(|run| !text_of(*run).is_empty()).all(|run| is_on(run, "b"));
    // An item of a list has a number too, so that alone makes no heading.
    let may_head = label.is_none() || is_bold || !text.contains(char::is_lowercase);
    let text = label.map(|label| format!("{label} {text}")).unwrap_or(text);
    let guessed = text::heading_level(&text, None).or((is_bold && text::is_short_label(&text)).then_some(LABEL));
    let level = styled.filter(|level| (1..LEVELS).contains(level)).or(guessed.filter(|_| may_head));
    Some((name == "title").then_some(0).or(level).map_or(BlockKind::Paragraph, BlockKind::Heading).with(text))
}

fn text_of(node: Node) -> String {
    // Text that was moved away, struck out or hidden, and the second copy of a text box.
    let is_gone = |above: Node| match above.tag_name().name() {
        "r" => ["strike", "dstrike", "vanish"].iter().any(|mark| is_on(above, mark)),
        name => ["moveFrom", "Fallback"].contains(&name),
    };
    let pieces = node.descendants().map(|it| match (it.tag_name().name(), it.text().unwrap_or_default()) {
        ("t", _) if it.ancestors().any(is_gone) => String::new(),
        ("t", text) if it.parent().and_then(|run| value(run, "vertAlign")) == Some("superscript") => raised(text),
        ("t", text) => text.to_owned(),
        ("p" | "tab" | "br" | "cr", _) => " ".to_owned(),
        ("noBreakHyphen", _) => "-".to_owned(),
        _ => String::new(),
    });
    one_line(&pieces.collect::<String>())
}

fn is_on(run: Node, mark: &str) -> bool {
    let mut marks = run.children().filter(|it| it.has_tag_name("rPr")).flat_map(|it| it.children());
    marks.any(|it| it.has_tag_name(mark) && !matches!(attribute(it, "val"), Some("0" | "false")))
}
