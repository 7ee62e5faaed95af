//! Finding a document.

use ponto_attendance::fold;
use ponto_sql::{Reader, Store, StoredDocument};
use ponto_text::{Result, Text, fail, quoted, text};

use crate::folder::DataFolder;

pub(super) fn open_library(folder: &DataFolder) -> Result<Store> {
    let mut store = Store::open(folder.path())?.ok_or_else(|| fail!(NoData, policy_none_loaded))?;
    ponto_search::stem_again(&mut store).map(|()| store)
}

/// By its file's name or its title, or else by part of one.
pub(super) fn find_document(reader: &Reader, wanted: &str) -> Result<StoredDocument> {
    let (mut all, typed) = (reader.documents()?, fold(wanted));
    let closeness = |it: &StoredDocument| {
        let (name, title) = (fold(&it.name), fold(&it.title));
        let is_whole = name == typed || title == typed || name.rsplit_once('.').is_some_and(|(stem, _)| stem == typed);
        [it.name == wanted, is_whole, !typed.is_empty() && (name.contains(&typed) || title.contains(&typed))]
    };
    let best = all.iter().map(closeness).max().filter(|best| best.contains(&true));
    all.retain(|it| best.is_none_or(|best| closeness(it) == best));
    let names = some_of(all.iter().map(|it| it.name.as_str()));
    match best {
        Some(_) if all.len() == 1 => Ok(all.remove(0)),
        Some(_) => Err(fail!(InvalidArgument, policy_several_match, wanted = quoted(wanted), names)),
        None => Err(fail!(NotFound, policy_none_matches, wanted = quoted(wanted), names)),
    }
}

pub(super) fn some_of<T: Into<Text>>(names: impl Iterator<Item = T>) -> Text {
    const NAMED: usize = 30;
    let mut names: Vec<Text> = names.map(Into::into).collect();
    match names.len() {
        0 => return text!(policy_list_is_empty),
        1..=NAMED => {}
        count => drop(names.splice(NAMED.., [text!(policy_list_goes_on, more = count - NAMED)])),
    }
    Text::join("; ", names)
}
