//! The people directory. Every colleague may know who does what; documents' numbers are for HR and their holder.

use std::num::NonZeroUsize;

use chrono::NaiveDate;
use ponto_attendance::{Person, fold, near_spellings};
use ponto_text::{Result, Text, cells, quoted, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::who::Who;
use crate::{
    answer::{Answer, Page},
    folder::View,
};

const PAGE: usize = 25;

#[derive(Serialize, JsonSchema)]
pub struct Directory {
    /// In order of name.
    colaboradores: Vec<Entry>,
    total: usize,
    /// There is another page.
    truncated: bool,
    /// Near spellings, when nobody matches.
    sugestoes: Vec<Who>,
}

#[derive(Serialize, JsonSchema)]
struct Entry {
    #[serde(flatten)]
    who: Who,
    email: Option<String>,
    estabelecimento: Option<String>,
    gestor: Option<Who>,
    /// Those who report to them directly.
    subordinados: Vec<Who>,
    /// The policy documents that have their name or e-mail.
    documentos: Vec<String>,
    /// Someone who has left is listed only to those who may see their data.
    demissao: Option<NaiveDate>,
    /// Only for HR and for the person.
    #[serde(skip_serializing_if = "Option::is_none")]
    cpf: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pis: Option<String>,
}

pub fn directory(view: &View, query: Option<&str>, page: NonZeroUsize) -> Result<Answer<Directory>> {
    let (query, access, today) = (query.unwrap_or_default(), &view.access, view.today);
    let is_colleague = access.caller.is_none_or(|me| me.is_employed(today));
    let is_listed = |it: &&Person| access.person(it.key).is_some() || is_colleague && it.is_employed(today);
    let listed: Vec<&Person> = view.everyone.iter().filter(is_listed).collect();
    let mut found = matching(&listed, query, today);
    found.sort_by_cached_key(|person| fold(&person.latest().name));
    let near = if found.is_empty() { near_spellings(&listed, query) } else { Vec::new() };
    let page = Page::new(page, PAGE, found.len());
    let fields = Directory {
        colaboradores: page.of(found).map(|person| entry(person, &listed, view)).collect::<Result<_>>()?,
        total: page.total,
        truncated: page.has_next(),
        sugestoes: near.into_iter().map(|person| Who::on(person, today)).collect(),
    };
    Ok(Answer { result: describe(&fields, query, page), fields })
}

/// An id or an e-mail is one person. Otherwise each word must be in the name, team or title.
fn matching<'a>(people: &[&'a Person], query: &str, today: NaiveDate) -> Vec<&'a Person> {
    let typed = fold(query);
    let email = |it: &Person| fold(it.on(today).email.as_deref().unwrap_or_default());
    let exact = people.iter().filter(|it| !typed.is_empty() && (fold(&it.id) == typed || email(it) == typed));
    let has_words = |it: &&&Person| {
        let row = it.on(today);
        let said = fold(&format!("{} {} {}", it.latest().name, row.team, row.title.as_deref().unwrap_or_default()));
        typed.split(' ').all(|word| said.contains(word)) || email(it).starts_with(&typed)
    };
    let exact: Vec<&Person> = exact.copied().collect();
    if exact.is_empty() { people.iter().filter(has_words).copied().collect() } else { exact }
}

fn entry(person: &Person, listed: &[&Person], &View { ref access, reader, today, .. }: &View) -> Result<Entry> {
    let (row, who) = (person.on(today), |it: &&Person| Who::on(it, today));
    let others = || listed.iter().filter(|it| it.key != person.key);
    let reports = others().filter(|it| it.is_employed(today) && it.on(today).manager_id.as_ref() == Some(&person.id));
    let sees_numbers = access.sees_numbers_of(person);
    let name = &person.latest().name;
    let ends = name.split_once(' ').zip(name.rsplit_once(' ')).map(|((first, _), (_, last))| format!("{first} {last}"));
    let mentions: Vec<&str> =
        [Some(name), ends.as_ref(), row.email.as_ref()].into_iter().flatten().map(String::as_str).collect();
    Ok(Entry {
        who: who(&person),
        email: row.email.clone(),
        estabelecimento: row.site.clone(),
        gestor: others().find(|it| Some(&it.id) == row.manager_id.as_ref()).map(who),
        subordinados: reports.map(who).collect(),
        documentos: ponto_search::documents_with(reader, &mentions)?,
        demissao: row.left.filter(|_| access.person(person.key).is_some()),
        cpf: row.cpf.clone().filter(|_| sees_numbers),
        pis: row.pis.clone().filter(|_| sees_numbers),
    })
}

fn describe(Directory { colaboradores, total, sugestoes, .. }: &Directory, query: &str, page: Page) -> Text {
    match total {
        0 if sugestoes.is_empty() => return text!(people_none, query = quoted(query)),
        0 => return text!(people_none_but_near, query = quoted(query), near = Text::join("; ", sugestoes)),
        _ => {}
    }
    let row = |Entry { who, email, gestor, demissao, .. }: &Entry| {
        let name = demissao.map_or(Text::from(&who.nome), |date| text!(people_until, name = &who.nome, date));
        cells![&who.id, name, &who.equipe, who.cargo.as_ref(), email.as_ref(), gestor.as_ref().map(|it| &it.nome)]
    };
    let mut parts =
        vec![Text::table(["id", "nome", "equipe", "cargo", "email", "gestor"], colaboradores.iter().map(row))];
    if let (1, [only]) = (total, &colaboradores[..]) {
        if !only.subordinados.is_empty() {
            parts.push(text!(people_reports, reports = Text::join("; ", &only.subordinados)));
        }
        if !only.documentos.is_empty() {
            parts.push(text!(people_mentioned_in, documents = only.documentos.join(", ")));
        }
    }
    page.around(Text::paragraphs(parts), "people")
}
