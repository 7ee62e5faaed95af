//! Which of the clocks' punches were meant, and which only repeat another.

use crate::time::{Direction, SHORTEST_STAY};

/// A punch or an interval, in seconds from the midnight of the first imported date.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub(crate) time: i32,
    pub(crate) end: Option<i32>,
    pub(crate) direction: Option<Direction>,
    /// In seconds: for how long a later punch only repeats it.
    pub(crate) echo: i32,
    pub(crate) is_repeat: bool,
}

/// Puts them in order, makes one of those that several files have, and marks the repeats.
pub(crate) fn mark_repeats(moments: &mut Vec<Moment>) {
    // At one instant, leaving comes before coming back.
    moments.sort_unstable_by_key(|it| (it.time, it.end, it.direction.is_none(), it.direction == Some(Direction::In)));
    moments.dedup_by(|next, kept| {
        (next.time, next.end) == (kept.time, kept.end) && next.direction.is_none_or(|it| Some(it) == kept.direction)
    });
    let (mut kept, mut echoes_until) = (Vec::with_capacity(moments.len()), i32::MIN);
    for index in 0..moments.len() {
        let moment = moments[index];
        if moment.end.is_some() {
            continue;
        }
        let is_echo = moment.time < echoes_until;
        if is_echo && !is_a_turn(moments, &kept, index) {
            moments[index].is_repeat = true;
            continue;
        }
        echoes_until = moment.time + moment.echo;
        match kept.last().copied().filter(|last| is_echo && moment.time - moments[*last].time < SHORTEST_STAY) {
            // Out and in at once, as between two tasks: the stay goes on.
            Some(out) if moment.direction == Some(Direction::In) => {
                kept.pop();
                (moments[out].is_repeat, moments[index].is_repeat) = (true, true);
            }
            Some(_) => moments[index].is_repeat = true,
            None => kept.push(index),
        }
    }
}

/// Whether the marks around a punch show it to be a real change between in and out. A wrong button, pressed before or
/// after the right one, breaks their turns.
fn is_a_turn(moments: &[Moment], kept: &[usize], index: usize) -> bool {
    let Moment { time, direction: Some(own), echo, .. } = moments[index] else { return false };
    let mut earlier = kept.iter().rev().map(|index| moments[*index].direction);
    let mut later = moments[index..].iter().skip_while(|it| it.direction == Some(own) && it.time < time + echo);
    let (last, before_last) = (earlier.next().flatten(), earlier.next().unwrap_or(Some(Direction::Out)));
    let next = later.next().map_or(Some(Direction::In), |it| it.direction);
    before_last == Some(own) && last.is_some_and(|last| last != own) && next == last
}
