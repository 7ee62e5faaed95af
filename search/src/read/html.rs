//! HTML: what a reader of the page sees, less the site around it.

use scraper::{ElementRef, Html, Node, node::Element};

use super::{one_line, raised, table};
use crate::block::{Block, BlockKind};

const UNSEEN: [&str; 12] =
    ["head", "script", "style", "template", "noscript", "nav", "footer", "svg", "button", "del", "s", "strike"];
const INLINE: [&str; 24] = [
    "a", "abbr", "b", "cite", "code", "em", "font", "i", "ins", "kbd", "label", "mark", "o:p", "q", "small", "span",
    "strong", "sub", "sup", "time", "u", "del", "s", "strike",
];

enum Step<'a> {
    Enter(ElementRef<'a>),
    Text(&'a str),
    Break,
}

pub(super) fn blocks(source: &str) -> Vec<Block> {
    let page = Html::parse_document(source);
    let root = within(page.root_element(), &["main"]).next().unwrap_or(page.root_element());
    let (mut blocks, mut open, mut bullet) = (Vec::new(), String::new(), String::new());
    // A stack of its own, as a page may be nested deeper than the program's can go.
    let mut steps = vec![Step::Break, Step::Enter(root)];
    while let Some(step) = steps.pop() {
        match step {
            Step::Text(text) => open += text,
            // A bullet waits for its item's first paragraph.
            Step::Break if open.trim() == bullet => {}
            Step::Break => blocks.push(BlockKind::Paragraph.with(one_line(&std::mem::take(&mut open)))),
            Step::Enter(element) => match element.value().name() {
                _ if is_unseen(element.value()) => {}
                name @ ("h1" | "h2" | "h3" | "h4" | "h5" | "h6") => {
                    blocks.push(BlockKind::Heading(usize::from(name.as_bytes()[1] - b'0')).with(seen_text(element)));
                }
                "p" if element.attr("class") == Some("MsoTitle") => {
                    blocks.push(BlockKind::Heading(0).with(seen_text(element)))
                }
                "sup" => open += &seen_text(element),
                "table" if !is_layout(element) => {
                    blocks.extend(within(element, &["caption"]).map(|it| BlockKind::Paragraph.with(seen_text(it))));
                    blocks.push(table(rows_of(element)));
                }
                "li" => {
                    bullet = bullet_of(element);
                    open = format!("{bullet} ");
                    steps.extend(children(element));
                }
                _ => steps.extend(children(element)),
            },
        }
    }
    blocks
}

fn bullet_of(item: ElementRef) -> String {
    let list = item.parent().and_then(ElementRef::wrap).filter(|list| list.value().name() == "ol");
    list.map_or_else(
        || "-".to_owned(),
        |list| {
            let start = list.attr("start").and_then(|it| it.parse::<u16>().ok()).unwrap_or(1);
            format!("{}.", usize::from(start) + item.prev_siblings().filter_map(ElementRef::wrap).count())
        },
    )
}

fn own_rows(table: ElementRef<'_>) -> impl Iterator<Item = ElementRef<'_>> {
    table.child_elements().flat_map(|group| group.child_elements()).filter(|it| it.value().name() == "tr")
}

/// It holds headings, or it holds tables and has no header of its own.
fn is_layout(table: ElementRef) -> bool {
    let has_header = own_rows(table).flat_map(|row| row.child_elements()).any(|it| it.value().name() == "th");
    within(table, &["h1", "h2", "h3"]).next().is_some() || !has_header && within(table, &["table"]).nth(1).is_some()
}

/// A cell that spans rows is given in each.
fn rows_of(table: ElementRef) -> Vec<Vec<String>> {
    const MOST_SPANNED: usize = 100;
    let mut above: Vec<(String, usize)> = Vec::new();
    let rows = own_rows(table).map(|row| {
        let span = |cell: ElementRef| cell.attr("rowspan").and_then(|it| it.parse().ok()).unwrap_or(1);
        let mut cells: Vec<_> = row.child_elements().map(|it| (seen_text(it), MOST_SPANNED.min(span(it)))).collect();
        for (index, (text, span)) in above.drain(..).enumerate().filter(|(_, (_, span))| *span > 1) {
            cells.insert(index.min(cells.len()), (text, span - 1));
        }
        above = cells;
        above.iter().map(|(text, _)| text.clone()).collect()
    });
    rows.collect()
}

/// Last first, for a stack.
fn children(element: ElementRef<'_>) -> impl Iterator<Item = Step<'_>> {
    element.children().rev().flat_map(|child| match (child.value(), ElementRef::wrap(child)) {
        (Node::Text(text), _) => vec![Step::Text(text)],
        (_, Some(inner)) if INLINE.contains(&inner.value().name()) => vec![Step::Enter(inner)],
        (_, Some(inner)) => vec![Step::Break, Step::Enter(inner), Step::Break],
        _ => Vec::new(),
    })
}

fn seen_text(element: ElementRef) -> String {
    let (mut text, mut steps) = (String::new(), vec![Step::Enter(element)]);
    while let Some(step) = steps.pop() {
        match step {
            Step::Text(part) => text += part,
            Step::Break => text.push(' '),
            Step::Enter(inner) if is_unseen(inner.value()) => {}
            Step::Enter(inner) if inner.value().name() == "sup" => text += &raised(&inner.text().collect::<String>()),
            Step::Enter(inner) => steps.extend(children(inner)),
        }
    }
    one_line(&text)
}

fn is_unseen(element: &Element) -> bool {
    UNSEEN.contains(&element.name())
        || element.attr("hidden").is_some()
        || element
            .attr("style")
            .is_some_and(|style| ["display:none", "line-through"].iter().any(|it| style.replace(' ', "").contains(it)))
}

/// With the element itself, if it has one of the names.
fn within<'a>(element: ElementRef<'a>, names: &'a [&str]) -> impl Iterator<Item = ElementRef<'a>> {
    element.descendent_elements().filter(|inner| names.contains(&inner.value().name()))
}
