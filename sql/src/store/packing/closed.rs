//! A person's days in a closed period.
//!
//! Each has its date, its situation, its flags, any bank's terms, its team (or nothing, for the day before's), the punches that count,
//! the imported ones, and its figures in their stored order, less the zeros at their end. Then, each if a flag says so: its kind of
//! leave, its site if that is not the day before's, and its share of the week with its days sold and its overtime by rate.
//!
//! The particulars and the explanations are apart, as few reads need them. The explanations are a line for each, and a form feed after
//! each day.

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{BankTerms, Day, Figures, LeaveKind, Overtime, Situation};
use ponto_text::Text;

use super::{
    compressed, decompressed, encoded,
    punches::{pack_punches, unpack_punches},
    put_bytes, put_number, sealed, take_bytes, take_number, unsealed,
};

/// In the order of their numbers in the store.
const SITUATIONS: [Situation; 6] = [
    Situation::Trabalhado,
    Situation::Falta,
    Situation::Folga,
    Situation::Feriado,
    Situation::Afastado,
    Situation::SemDados,
];
/// A bit beside the situation.
const KEPT_WHOLE: u8 = 0x80;
const END_OF_DAY: char = '\x0c';

pub(in crate::store) fn pack_days(key: i64, days: &[Day]) -> Vec<u8> {
    let (mut packed, mut team, mut figures) = (Vec::with_capacity(2048), "", Vec::new());
    let mut site = &None;
    for day in days {
        put_number(&mut packed, day.date.num_days_from_ce() as u64);
        packed.push(
            SITUATIONS.iter().position(|it| *it == day.situation).unwrap_or_default() as u8
                | (KEPT_WHOLE * u8::from(day.particulars.is_some())),
        );
        let has = |flag: fn(BankTerms) -> bool| day.bank.is_some_and(flag);
        let flags =
            [day.has_conflict, day.lacks_data, has(|_| true), has(|it| it.takes_absences), has(|it| it.pays_out)];
        let more @ [_, has_moved, has_more] = [
            day.leave.is_some(),
            day.site != *site,
            day.towards_week.is_some() || day.sold_days > 0 || !day.overtime.is_empty(),
        ];
        packed.push(flags.into_iter().chain(more).zip(0..).map(|(flag, bit)| u8::from(flag) << bit).sum());
        if let Some(BankTerms { months, factor, cap, .. }) = day.bank {
            let numbers = [months.into(), factor.into(), cap.map_or(0, |cap| u64::from(cap) + 1)];
            numbers.into_iter().for_each(|number| put_number(&mut packed, number));
        }
        put_bytes(&mut packed, if day.team == team { b"" } else { day.team.as_bytes() });
        team = &day.team;
        put_bytes(&mut packed, &pack_punches(&day.punches));
        put_bytes(&mut packed, &pack_punches(&day.imported));
        figures.clear();
        day.figures.clone().each().into_iter().for_each(|minutes| put_number(&mut figures, (*minutes as u32).into()));
        put_bytes(&mut packed, &figures[..figures.iter().rposition(|byte| *byte != 0).map_or(0, |last| last + 1)]);
        packed.extend(LeaveKind::ALL.iter().position(|kind| Some(*kind) == day.leave).map(|place| place as u8));
        if has_moved {
            site = &day.site;
            put_bytes(&mut packed, site.as_deref().unwrap_or_default().as_bytes());
        }
        if has_more {
            packed.extend(encoded(&(day.towards_week, day.sold_days, &day.overtime[..])));
        }
    }
    sealed(key, packed)
}

pub(in crate::store) fn unpack_days(key: i64, packed: &[u8]) -> Option<Vec<Day>> {
    let (mut rest, mut days, mut team) = (unsealed(key, packed)?, Vec::with_capacity(31), "");
    let mut site = "";
    while !rest.is_empty() {
        let date = NaiveDate::from_num_days_from_ce_opt(take_number(&mut rest)? as i32)?;
        let (first, flags) = (*rest.split_off_first()?, *rest.split_off_first()?);
        let situation = *SITUATIONS.get(usize::from(first & !KEPT_WHOLE))?;
        let [has_conflict, lacks_data, has_bank, takes_absences, pays_out, has_leave, has_moved, has_more] =
            [0, 1, 2, 3, 4, 5, 6, 7].map(|bit| flags >> bit & 1 == 1);
        let mut bank = None;
        if has_bank {
            let (months, factor) = (take_number(&mut rest)? as u8, take_number(&mut rest)? as u16);
            let cap = take_number(&mut rest)?.checked_sub(1).map(|cap| cap as u16);
            bank = Some(BankTerms { months, factor, cap, takes_absences, pays_out });
        }
        team = Some(std::str::from_utf8(take_bytes(&mut rest)?).ok()?).filter(|it| !it.is_empty()).unwrap_or(team);
        let (punches, imported) = (unpack_punches(take_bytes(&mut rest)?), unpack_punches(take_bytes(&mut rest)?));
        let (mut figures, mut numbers) = (Figures::default(), take_bytes(&mut rest)?);
        figures.each().into_iter().for_each(|minutes| *minutes = take_number(&mut numbers).unwrap_or(0) as i32);
        let leave = if has_leave { Some(*LeaveKind::ALL.get(usize::from(*rest.split_off_first()?))?) } else { None };
        if has_moved {
            site = std::str::from_utf8(take_bytes(&mut rest)?).ok()?;
        }
        let (mut towards_week, mut sold_days, mut overtime) = (None, 0, Vec::<Overtime>::new());
        if has_more {
            ((towards_week, sold_days, overtime), rest) = postcard::take_from_bytes(rest).ok()?;
        }
        days.push(Day {
            site: Some(site).filter(|site| !site.is_empty()).map(str::to_owned),
            leave,
            towards_week,
            sold_days,
            is_kept_whole: first & KEPT_WHOLE != 0,
            overtime: overtime.into(),
            situation,
            punches,
            imported,
            figures,
            bank,
            has_conflict,
            lacks_data,
            ..Day::with_no_data(date, team)
        });
    }
    Some(days)
}

pub(in crate::store) fn pack_particulars(days: &[Day]) -> Vec<u8> {
    compressed(&encoded(&Vec::from_iter(days.iter().map(|day| &day.particulars))))
}

pub(in crate::store) fn unpack_particulars(packed: &[u8], days: &mut [Day]) -> Option<()> {
    let all: Vec<_> = postcard::from_bytes(&decompressed(packed)?).ok()?;
    days.iter_mut().zip(all).for_each(|(day, particulars)| day.particulars = particulars);
    Some(())
}

pub(in crate::store) fn pack_explanations(days: &[Day]) -> Vec<u8> {
    let mut text = String::new();
    for day in days {
        day.explanation.iter().for_each(|line| text.extend([&line.pack(), "\n"]));
        text.push(END_OF_DAY);
    }
    compressed(text.as_bytes())
}

pub(in crate::store) fn unpack_explanations(packed: &[u8], days: &mut [Day]) -> Option<()> {
    for (day, lines) in days.iter_mut().zip(String::from_utf8(decompressed(packed)?).ok()?.split(END_OF_DAY)) {
        day.explanation = lines.lines().map(Text::packed).collect();
    }
    Some(())
}
