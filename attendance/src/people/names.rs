//! Finding a person from what someone typed.

use ponto_text::{Result, Text, fail, quoted, text};

use super::person::Person;
use crate::fold::fold;

const MOST_LISTED: usize = 20;
const MOST_SUGGESTED: usize = 3;

/// The one person whom `wanted` names: by id, e-mail or part of a name. The most exact kind of match wins.
pub fn find_person<'a>(people: &[&'a Person], wanted: &str) -> Result<&'a Person> {
    let wanted = wanted.trim();
    if let Some(person) = people.iter().find(|person| person.id == wanted) {
        return Ok(person);
    }
    let text = fold(wanted);
    if text.is_empty() {
        return Err(fail!(InvalidArgument, person_not_named));
    }
    let is_exact = |person: &Person, name: &str| {
        let email = person.latest().email.as_deref();
        name == text || person.folded_id == text || email.is_some_and(|email| email.eq_ignore_ascii_case(&text))
    };
    let has_part = |_: &Person, name: &str| name.contains(&text);
    let has_words = |_: &Person, name: &str| text.split(' ').all(|part| name.split(' ').any(|word| word == part));
    // "Ana" is a word of "Ana Souza" and only a piece of "Mariana", but neither is exact: both are listed.
    let is_partial = |person: &Person, name: &str| has_part(person, name) || has_words(person, name);

    for is_match in [&is_exact as &dyn Fn(&Person, &str) -> bool, &is_partial] {
        let found: Vec<&Person> = people.iter().copied().filter(|who| is_match(who, &who.folded_name)).collect();
        match found[..] {
            [] => {}
            [person] => return Ok(person),
            _ => {
                let (count, people) = (found.len(), list(&found));
                return Err(fail!(AmbiguousPerson, person_ambiguous, typed = quoted(wanted), count, people));
            }
        }
    }
    let not_found = fail!(NotFound, person_not_found, typed = quoted(wanted));
    match &near_spellings(people, wanted)[..] {
        [] => Err(not_found),
        near => Err(not_found.with_hint(text!(person_did_you_mean, people = list(near)))),
    }
}

/// Those whose names are spelled most like it, word by word.
pub fn near_spellings<'a>(people: &[&'a Person], typed: &str) -> Vec<&'a Person> {
    const LONGEST_NAME: usize = 200;
    let typed = fold(typed);
    if typed.len() > LONGEST_NAME {
        return Vec::new();
    }
    let likeness = |name: &str| {
        let best =
            |word| name.split(' ').map(|part| strsim::normalized_damerau_levenshtein(part, word)).fold(0.0, f64::max);
        typed.split(' ').map(best).sum::<f64>() / typed.split(' ').count() as f64
    };
    let mut near: Vec<_> =
        people.iter().map(|who| (likeness(&who.folded_name), *who)).filter(|near| near.0 >= 0.7).collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    near.into_iter().take(MOST_SUGGESTED).map(|(_, person)| person).collect()
}

fn list(people: &[&Person]) -> Text {
    let describe = |person: &&Person| {
        text!(person_listed, name = &person.latest().name, id = &person.id, team = &person.latest().team)
    };
    let mut listed: Vec<Text> = people.iter().take(MOST_LISTED).map(describe).collect();
    if people.len() > MOST_LISTED {
        listed.push(text!(person_and_more, count = people.len() - MOST_LISTED));
    }
    Text::join("; ", listed)
}
