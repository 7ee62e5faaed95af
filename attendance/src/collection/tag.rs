//! What a file calls a person. A punch keeps it for good, and whose the punch is follows from the staff.

/// The store's own number for a tag, from 0.
pub type TagKey = u32;

/// The numbers are part of the store's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum TagKind {
    /// A `colaborador_id`, and nothing else.
    Id = 0,
    /// A number on a clock, never an id or a name.
    Badge = 1,
    /// Whatever a table has, with a tab between its columns.
    Names = 2,
    /// The id of the person whom format 1 of the store gave the punch to, on any date. It did not keep the badge.
    Settled = 3,
    /// As `Names`, from a table whose first column is known to be of ids.
    IdFirst = 4,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tag {
    pub kind: TagKind,
    pub text: String,
}

impl TagKind {
    pub const ALL: [Self; 5] = [Self::Id, Self::Badge, Self::Names, Self::Settled, Self::IdFirst];
}

impl Tag {
    /// As a list shows it.
    pub fn label(&self) -> String {
        self.text.replace('\t', " / ")
    }

    /// Whether someone who types this means it. One clock writes 500, and another 000000000500.
    pub fn is_called(&self, typed: &str) -> bool {
        let (label, typed) = (self.label(), typed.trim());
        label.eq_ignore_ascii_case(typed)
            || number(&label).is_some_and(|own| !own.is_empty() && Some(own) == number(typed))
    }
}

/// Its digits from the first that is not zero, if it is only digits and punctuation.
pub fn number(text: &str) -> Option<String> {
    let is_number = text.bytes().all(|byte| byte.is_ascii_digit() || b".-/ ".contains(&byte));
    is_number.then(|| text.chars().filter(char::is_ascii_digit).skip_while(|digit| *digit == '0').collect())
}

/// A bit for each key, the lowest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TagSet(pub Vec<u8>);

impl TagSet {
    pub fn insert(&mut self, tag: TagKey) {
        let byte = tag as usize / 8;
        self.0.resize(self.0.len().max(byte + 1), 0);
        self.0[byte] |= 1 << (tag % 8);
    }

    pub fn contains(&self, tag: TagKey) -> bool {
        self.0.get(tag as usize / 8).is_some_and(|byte| byte >> (tag % 8) & 1 == 1)
    }

    pub fn iter(&self) -> impl Iterator<Item = TagKey> {
        let used = self.0.iter().zip(0..).filter(|(byte, _)| **byte != 0);
        used.flat_map(|(byte, index)| (0..8).filter(move |bit| byte >> bit & 1 == 1).map(move |bit| index * 8 + bit))
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(own, its)| own & its != 0)
    }
}

impl FromIterator<TagKey> for TagSet {
    fn from_iter<I: IntoIterator<Item = TagKey>>(tags: I) -> Self {
        let mut set = Self::default();
        tags.into_iter().for_each(|tag| set.insert(tag));
        set
    }
}
