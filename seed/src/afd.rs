//! The company's punches as its clock would export them: an AFD in the layout of Portaria 671.

use std::{
    cmp::Reverse,
    collections::BinaryHeap,
    io::{self, Write},
};

use chrono::{NaiveDateTime, NaiveTime, TimeDelta};
use crc::{CRC_16_KERMIT, Crc};

use crate::{
    Company, days,
    employee::{Employee, Team},
    untidy,
};

const CHECKSUM: Crc<u16> = Crc::<u16>::new(&CRC_16_KERMIT);

fn record(out: &mut impl Write, text: &str) -> io::Result<()> {
    write!(out, "{text}{:04X}\r\n", CHECKSUM.checksum(text.as_bytes()))
}

/// A clock writes in order of time, so a day's punches are held until it ends. The shop has a clock of its own.
pub(crate) fn write(company: &Company, is_the_shops: bool, out: &mut impl Write) -> io::Result<()> {
    let (number, offset) = if is_the_shops { (2, "-0400") } else { (1, "-0300") };
    let stamp = |moment: NaiveDateTime| format!("{}T{}{offset}", moment.date(), moment.time());
    let (from, to) = (company.from, company.to);
    let exported = to.and_time(NaiveTime::MIN) + TimeDelta::hours(32);
    let (employer, maker) =
        (format!("1{:014}{:14}{:150}", 0, "", "Empresa Sintetica"), format!("1{:014}{:30}", 0, "Ponto"));
    record(out, &format!("0000000001{employer}{number:017}{from}{}{}003{maker}", exported.date(), stamp(exported)))?;

    let people: Vec<Employee> = company.people().filter(|person| (person.team == Team::Loja) == is_the_shops).collect();
    let (mut pending, mut count) = (BinaryHeap::new(), 0);
    for date in from.iter_days().take_while(|date| *date <= to) {
        let midnight = date.and_time(NaiveTime::MIN);
        for (index, person) in people.iter().enumerate() {
            let times = days::on(person, company, date).into_iter().flat_map(|day| untidy::taps(&day, person, company));
            pending.extend(times.map(|time| Reverse((midnight + TimeDelta::seconds(time.0.into()), index))));
        }
        while let Some(&Reverse((moment, index))) = pending.peek().filter(|next| next.0.0.date() <= date || date == to)
        {
            pending.pop();
            count += 1;
            record(out, &format!("{count:09}3{}0{}", stamp(moment), people[index].cpf()))?;
        }
    }
    write!(out, "999999999{:09}{count:09}{:036}9\r\n", 0, 0)?;
    out.flush()
}
