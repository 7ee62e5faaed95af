//! Clock numbers that match nobody: listing them, giving them to someone, and dismissing them.

use std::{
    collections::{BTreeMap, HashSet},
    num::NonZeroUsize,
};

use chrono::NaiveDate;
use ponto_attendance::{
    Person, StaffRow,
    collection::{BadgeDecision, DateSet, Staff, TagKey},
};
use ponto_etl::Amendment;
use ponto_sql::{Decision, Facts, UnmatchedBadge};
use ponto_text::{Result, Text, cells, fail, quoted, text};
use serde::Serialize;

use super::checked::{Checked, Step};
use crate::{
    answer::{Answer, Page},
    folder::View,
    people::Who,
};

const PAGE: usize = 50;
const END_OF_TIME: NaiveDate = NaiveDate::from_ymd_opt(9999, 1, 1).expect("valid");

#[derive(Serialize)]
pub struct Badges {
    /// Most punches first.
    crachas_desconhecidos: Vec<Listed>,
    total: usize,
    truncated: bool,
    /// How many are the ids of people who have no badge.
    iguais_a_ids: usize,
}

#[derive(Serialize)]
struct Listed {
    #[serde(flatten)]
    badge: UnmatchedBadge,
    /// Why its last punch is nobody's.
    motivo: Text,
}

pub fn badges(View { reader, access, everyone, .. }: &View, page: NonZeroUsize) -> Result<Answer<Badges>> {
    access.check_is_hr()?;
    let (all, tags, staff) = (reader.unmatched_badges(&reader.waiting(None)?)?, reader.tags()?, Staff::new(everyone));
    let iguais_a_ids = with_such_an_id(everyone, &all).len();
    let (page, mut listed) = (Page::new(page, PAGE, all.len()), Vec::new());
    for badge in page.of(all) {
        let tag = tags.iter().rfind(|tag| tag.label() == badge.cracha);
        listed.push(Listed { motivo: tag.map(|tag| staff.why_nobodys(tag, badge.ultima)).into(), badge });
    }
    let rows = listed
        .iter()
        .map(|Listed { badge: it, motivo }| cells![&it.cracha, it.batidas, it.primeira, it.ultima, motivo]);
    let listing = Text::paragraphs([
        Text::table(["cracha", "batidas", "primeira", "ultima", "motivo"], rows),
        text!(terminal_badges_next),
    ]);
    let result = if page.total == 0 { text!(badges_none) } else { page.around(listing, "rows") };
    Ok(Answer {
        result,
        fields: Badges { crachas_desconhecidos: listed, total: page.total, truncated: page.has_next(), iguais_a_ids },
    })
}

/// The punches that wait are settled for good. With no last date, a person also gets the later ones, until the staff gives the badge
/// to someone.
pub(super) fn decide(
    view: &View,
    badge: &str,
    wanted: Option<&str>,
    from: Option<NaiveDate>,
    to: Option<NaiveDate>,
) -> Result<Checked> {
    let (reader, person) = (view.reader, wanted.map(|wanted| view.access.find(wanted)).transpose()?);
    let (tags, mut waiting) =
        (reader.tags()?, reader.waiting(Some(&(from.unwrap_or(NaiveDate::MIN)..=to.unwrap_or(END_OF_TIME))))?);
    let is_meant: Vec<bool> = tags.iter().map(|tag| tag.is_called(badge)).collect();
    waiting.retain(|it| is_meant[it.tag as usize]);
    if waiting.is_empty() {
        return Err(fail!(NotFound, terminal_badge_has_none, badge = quoted(badge)));
    }
    let all: u32 = waiting.iter().map(|it| it.punches).sum();
    if let Some(person) = person {
        waiting.retain(|it| person.is_employed(it.date));
        if waiting.is_empty() {
            return Err(fail!(
                InvalidArgument,
                badge_outside_employment,
                badge = quoted(badge),
                who = &Who::on(person, view.today)
            ));
        }
    }

    let mut dates: BTreeMap<TagKey, DateSet> = BTreeMap::new();
    waiting.iter().for_each(|it| dates.entry(it.tag).or_default().add(it.date..=it.date));
    let (id, mut decisions) = (person.map(|person| person.id.clone()), Vec::new());
    for (&tag, dates) in &dates {
        let decision = |dates, yields| Decision::Badge(BadgeDecision { tag, dates, person: id.clone(), yields });
        decisions.extend(dates.periods().iter().map(|dates| decision(dates.clone(), false)));
        decisions.extend(
            dates.span().filter(|_| id.is_some()).map(|all| decision(*all.start()..=to.unwrap_or(END_OF_TIME), true)),
        );
    }
    let all_dates = waiting.iter().map(|it| it.date);
    let (first, last, count) =
        (all_dates.clone().min(), all_dates.max(), waiting.iter().map(|it| it.punches).sum::<u32>());
    let (label, who) = (tags[waiting[0].tag as usize].label(), person.map(|person| Who::on(person, view.today)));
    let heading = |is_done| match &who {
        None => text!(badge_to_dismiss, is_done, badge = &label, count, first, last),
        Some(who) => Text::join(
            " ",
            [
                Some(text!(badge_to_assign, is_done, badge = &label, count, first, last, who)),
                to.is_none().then(|| text!(badge_goes_on)),
                (count < all).then(|| text!(badge_some_stay, count = all - count)),
            ],
        ),
    };
    let (kind, about) =
        id.as_ref().map_or(("cracha_descartado", label.clone()), |id| ("cracha", format!("{id}: {label}")));
    Ok(Checked {
        headings: [false, true].map(heading),
        subject: id,
        step: Step::Amend(Amendment { kind, about, facts: None, decisions }),
    })
}

/// Those with no badge whose id is one of these, whatever zeros lead it.
fn with_such_an_id<'a>(people: &'a [Person], waiting: &[UnmatchedBadge]) -> Vec<&'a Person> {
    let numbers: HashSet<&str> = waiting.iter().map(|it| it.cracha.trim_start_matches('0')).collect();
    let has_no_badge = |person: &&Person| !person.is_withdrawn && person.staff_rows().all(|row| row.badge.is_none());
    people.iter().filter(has_no_badge).filter(|person| numbers.contains(person.id.trim_start_matches('0'))).collect()
}

/// Many clocks are set up with each person's id for their number.
pub(super) fn use_ids(View { reader, everyone, today, .. }: &View) -> Result<Checked> {
    let people = with_such_an_id(everyone, &reader.unmatched_badges(&reader.waiting(None)?)?);
    if people.is_empty() {
        return Err(fail!(InvalidArgument, configuration_unchanged));
    }
    let rows_of = |person: &Person| {
        let with_a_badge =
            |row: &StaffRow| (person.id.clone(), StaffRow { badge: Some(person.id.clone()), ..row.clone() });
        person.staff_rows().map(with_a_badge).collect::<Vec<_>>()
    };
    let (columns, rows) = (vec!["cracha".to_owned()], people.iter().flat_map(|person| rows_of(person)).collect());
    let facts = Facts::Staff { today: *today, columns, rows, vague_hires: Default::default() };
    let amendment =
        Amendment { kind: "cadastro", about: "cracha = id".to_owned(), facts: Some(facts), decisions: Vec::new() };
    let headings = [false, true].map(|is_done| text!(badges_to_be_ids, is_done, count = people.len()));
    Ok(Checked { step: Step::Amend(amendment), headings, subject: None })
}
