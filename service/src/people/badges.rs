//! Badges that match nobody.

use ponto_sql::UnmatchedBadge;
use ponto_text::{Text, cells, text};

const SHOWN: usize = 20;

/// A paragraph, which is empty if there are none.
pub(crate) fn unknown_badges(badges: &[UnmatchedBadge]) -> Text {
    if badges.is_empty() {
        return Text::default();
    }
    let rows = badges.iter().take(SHOWN).map(|it| cells![&it.cracha, it.batidas, it.primeira, it.ultima]);
    let mut lines = vec![text!(people_unknown_badges), Text::table(["cracha", "batidas", "primeira", "ultima"], rows)];
    if badges.len() > SHOWN {
        lines.push(text!(people_more_badges, more = badges.len() - SHOWN));
    }
    Text::lines(lines)
}
