//! Finding a person from what someone typed.

use ponto_error::{Code, Error, Result, quoted};

use crate::Person;

const MOST_LISTED: usize = 20;
const MOST_SUGGESTED: usize = 3;

/// Text without case, accents or repeated spaces, for comparing.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    // Word by word, as the library drops a line break that follows an accent.
    for plain in text.split_whitespace().map(|word| deunicode::deunicode_with_tofu_cow(word, "[?]")) {
        plain.split_whitespace().for_each(|word| folded.extend([if folded.is_empty() { "" } else { " " }, word]));
    }
    folded.make_ascii_lowercase();
    folded
}

/// The one person whom `wanted` names: by id, e-mail or part of a name. The most exact kind of match wins.
pub fn find_person<'a>(people: &[&'a Person], wanted: &str) -> Result<&'a Person> {
    let wanted = wanted.trim();
    if let Some(person) = people.iter().find(|person| person.id == wanted) {
        return Ok(person);
    }
    let text = fold(wanted);
    if text.is_empty() {
        return Err(Error::new(Code::InvalidArgument, "No person was named.", "Give a name, an e-mail or an id."));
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
                let message = format!("{} matches {} people: {}.", quoted(wanted), found.len(), list(&found));
                return Err(Error::new(Code::AmbiguousPerson, message, "Repeat with the id of the one that is meant."));
            }
        }
    }
    let hint = match near_spellings(people, wanted)[..] {
        [] => "Give part of a name, an e-mail or an id.".to_owned(),
        ref near => format!("Did you mean {}?", list(near)),
    };
    Err(Error::new(Code::NotFound, format!("Nobody matches {}.", quoted(wanted)), hint))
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

fn list(people: &[&Person]) -> String {
    let describe = |person: &&Person| format!("{} (id {}, {})", person.latest().name, person.id, person.latest().team);
    let mut listed: Vec<String> = people.iter().take(MOST_LISTED).map(describe).collect();
    if people.len() > MOST_LISTED {
        listed.push(format!("and {} more", people.len() - MOST_LISTED));
    }
    listed.join("; ")
}
