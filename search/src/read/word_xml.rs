//! Finds things in Word's XML.

use roxmltree::Node;

pub(super) fn named<'a, 'xml>(node: Node<'a, 'xml>, name: &str) -> impl Iterator<Item = Node<'a, 'xml>> {
    node.descendants().filter(move |it| it.has_tag_name(name))
}

pub(super) fn value<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    attribute(named(node, name).next()?, "val")
}

/// In whichever namespace: Word has two.
pub(super) fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|it| it.name() == name).map(|it| it.value())
}
