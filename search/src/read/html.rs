//! HTML: what a reader of the page sees, less the site around it.

use scraper::{ElementRef, Html, Node, node::Element};

use super::{Block, Kind, one_line, table};

const UNSEEN: [&str; 9] = ["head", "script", "style", "template", "noscript", "nav", "footer", "svg", "button"];
const INLINE: [&str; 20] = [
    "a", "abbr", "b", "cite", "code", "em", "font", "i", "ins", "kbd", "label", "mark", "o:p", "q", "small", "span",
    "strong", "sup", "time", "u",
];

enum Step<'a> {
    Enter(ElementRef<'a>),
    Text(&'a str),
    Break,
}

pub(super) fn blocks(source: &str) -> Vec<Block> {
    let page = Html::parse_document(source);
    let root = within(page.root_element(), &["main"]).next().unwrap_or(page.root_element());
    let (mut blocks, mut open) = (Vec::new(), String::new());
    // A stack of its own, as a page may be nested deeper than the program's can go.
    let mut steps = vec![Step::Break, Step::Enter(root)];
    while let Some(step) = steps.pop() {
        match step {
            Step::Text(text) => open += text,
            // A bullet waits for its item's first paragraph.
            Step::Break if open.trim() == "-" => {}
            Step::Break => blocks.push(Kind::Paragraph.with(one_line(&std::mem::take(&mut open)))),
            Step::Enter(element) => match element.value().name() {
                _ if is_unseen(element.value()) => {}
                name @ ("h1" | "h2" | "h3" | "h4" | "h5" | "h6") => {
                    blocks.push(Kind::Heading(usize::from(name.as_bytes()[1] - b'0')).with(seen_text(element)));
                }
                // One that holds headings or tables only lays the page out.
                "table" if within(element, &["table", "h1", "h2", "h3"]).nth(1).is_none() => {
                    let cells = |row: ElementRef| row.child_elements().map(seen_text).collect();
                    blocks.extend(within(element, &["caption"]).map(|it| Kind::Paragraph.with(seen_text(it))));
                    blocks.push(table(within(element, &["tr"]).map(cells)));
                }
                name => {
                    open += if name == "li" { "- " } else { "" };
                    steps.extend(children(element));
                }
            },
        }
    }
    blocks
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
            Step::Enter(inner) => steps.extend(children(inner)),
        }
    }
    one_line(&text)
}

fn is_unseen(element: &Element) -> bool {
    UNSEEN.contains(&element.name())
        || element.attr("hidden").is_some()
        || element.attr("style").is_some_and(|style| style.replace(' ', "").contains("display:none"))
}

/// With the element itself, if it has one of the names.
fn within<'a>(element: ElementRef<'a>, names: &'a [&str]) -> impl Iterator<Item = ElementRef<'a>> {
    element.descendent_elements().filter(|inner| names.contains(&inner.value().name()))
}
