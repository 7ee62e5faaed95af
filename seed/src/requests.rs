//! What requests are checked against: leave and its balances, past trips and fares.

use std::{io, path::Path};

use chrono::Datelike;

use crate::{Company, employee::CITIES, table, untidy::sick_note};

pub(crate) fn write(company: &Company, folder: &Path, has_leave_in_days: bool) -> io::Result<()> {
    let in_days = if has_leave_in_days { ",dias_ferias" } else { "" };
    let mut balances = table(folder, "saldos_ferias.csv", &format!("colaborador_id,data,horas_ferias{in_days}"))?;
    let mut trips = table(folder, "afastamentos.csv", "colaborador_id,tipo,inicio,fim,pais")?;
    let in_year = |day: &str| format!("{}-{day}", company.to.year());
    for person in company.people() {
        let first = company.from.to_string();
        // The days come with an anniversary, so whoever has had none has none.
        let days = if (company.from - person.hired(company.from)).num_days() < 365 { 0 } else { 30 };
        let opening =
            |date: &str, hours| (person.id, date.to_owned(), hours, Vec::from_iter(has_leave_in_days.then_some(days)));
        balances.serialize(opening(&first, person.leave_hours))?;
        if let Some(days) = sick_note(&person, company).filter(|_| !company.format.is_csv()) {
            trips.serialize((person.id, "atestado", days.start(), days.end(), ""))?;
        }
        // People 6 and 8 start September with too little for three days, and with enough for three but not for six.
        match person.id {
            4 => trips.serialize((4, "exterior", in_year("03-02"), in_year("03-13"), "PT"))?,
            6 if first != in_year("09-01") => balances.serialize(opening(&in_year("09-01"), 13))?,
            8 if first != in_year("09-01") => balances.serialize(opening(&in_year("09-01"), 40))?,
            _ => {}
        }
    }
    let mut fares = table(folder, "tarifas.csv", "id,origem,destino,valor,companhia")?;
    let routes = CITIES
        .iter()
        .flat_map(|from| CITIES.iter().chain(&["Manaus"]).filter(move |to| from != *to).map(move |to| (from, to)));
    for ((from, to), route) in routes.zip(0..) {
        let price = if *to == "Manaus" { 750 } else { 320 } + 10 * (route / 4) + 35 * (route % 4 % 3);
        fares.serialize((format!("T{}", 2 * route + 1), from, to, price, "Aérea Sabiá"))?;
        fares.serialize((format!("T{}", 2 * route + 2), from, to, price + 160, "Voe Tucano"))?;
    }
    [balances, trips, fares].iter_mut().try_for_each(csv::Writer::flush)
}
