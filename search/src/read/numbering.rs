//! The numbers that Word shows before headings and items. It works them out, and does not store them.

use std::collections::HashMap;

use roxmltree::Node;

use super::word_xml::{attribute, named, value};

const LEVELS: usize = 9;

pub(super) struct Numbering<'a, 'xml> {
    lists: HashMap<&'a str, Node<'a, 'xml>>,
    patterns: HashMap<&'a str, Node<'a, 'xml>>,
    counts: HashMap<(bool, &'a str), [u32; LEVELS]>,
}

impl<'a, 'xml> Numbering<'a, 'xml> {
    pub(super) fn new(part: Node<'a, 'xml>) -> Self {
        let by = |name, id| named(part, name).filter_map(|it| Some((attribute(it, id)?, it))).collect();
        Self { lists: by("num", "numId"), patterns: by("abstractNum", "abstractNumId"), counts: HashMap::new() }
    }

    /// Counts one more item, and gives its label: "2.1", "Art. 5º", "b)", or "-" for a bullet.
    pub(super) fn next(&mut self, list_id: &str, level: usize) -> Option<String> {
        let (&list_id, &list) = self.lists.get_key_value(list_id)?;
        let pattern_id = value(list, "abstractNumId")?;
        let levels: Vec<Node> = named(*self.patterns.get(pattern_id)?, "lvl").take(LEVELS).collect();
        if value(*levels.get(level)?, "numFmt") == Some("bullet") {
            return Some("-".to_owned());
        }
        // Lists of one pattern count on from each other, unless one says where it starts.
        let restart = value(list, "startOverride");
        let key = (restart.is_some(), restart.map_or(pattern_id, |_| list_id));
        let counts = self.counts.entry(key).or_default();
        counts[level] += 1;
        counts[level + 1..].fill(0);
        let mut label = value(levels[level], "lvlText")?.to_owned();
        for (index, (its, count)) in levels.iter().zip(counts).enumerate() {
            let start = restart.filter(|_| index == 0).or(value(*its, "start")).and_then(|it| it.parse::<u16>().ok());
            let number = u32::from(start.unwrap_or(1)) + count.saturating_sub(1);
            label = label.replace(&format!("%{}", index + 1), &written(number, value(*its, "numFmt")));
        }
        Some(label)
    }
}

fn written(number: u32, format: Option<&str>) -> String {
    const ONES: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    const TENS: [&str; 10] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"];
    let format = format.unwrap_or_default();
    let capitals = match number {
        1..=26 if format.ends_with("Letter") => char::from(b'@' + number as u8).to_string(),
        1..=99 if format.ends_with("Roman") => [TENS[number as usize / 10], ONES[number as usize % 10]].concat(),
        _ if format == "ordinal" => format!("{number}º"),
        _ => number.to_string(),
    };
    if format.starts_with("lower") { capitals.to_lowercase() } else { capitals }
}
