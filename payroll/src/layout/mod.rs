//! A period's events, as one payroll system imports them.

mod field;
mod setting;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use ponto_attendance::{Event, events};
use ponto_text::{Error, Result, Text, as_spreadsheet_text, fail, quoted, text};
pub use setting::Layout;

use self::{
    field::{Field, Part},
    setting::Hours,
};
use crate::{
    files::{destination, ends_in, fit_for_a_name, write_whole},
    statement::{PayPeriod, Statement, Writer, Written},
    writing::{in_latin_letters, latin_bytes},
};

pub struct LayoutFile<'a> {
    layout: &'a Layout,
    period: &'a PayPeriod,
    path: PathBuf,
    text: String,
    /// They are all told at once, so that one edit of the settings mends them.
    uncoded: BTreeSet<Event>,
}

impl<'a> LayoutFile<'a> {
    /// `out` is a folder, or a .txt or .csv file.
    pub fn create(out: &Path, layout: &'a Layout, period: &'a PayPeriod) -> Result<Self> {
        let is_csv = ends_in(out, "csv") || (layout.separator.is_some() && !ends_in(out, "txt"));
        let name = format!(
            "eventos-{}-{}.{}",
            period.name(),
            fit_for_a_name(&layout.name),
            if is_csv { "csv" } else { "txt" }
        );
        let mut file = Self {
            layout,
            period,
            path: destination(out.to_owned(), &name)?,
            text: String::new(),
            uncoded: BTreeSet::new(),
        };
        if !layout.header.is_empty() {
            file.add_line(layout.header.iter().map(|heading| in_latin_letters(heading)).collect());
        }
        Ok(file)
    }

    fn add_line(&mut self, mut fields: Vec<String>) {
        let separator = self.layout.separator.map(String::from).unwrap_or_default();
        for field in
            fields.iter_mut().filter(|it| !separator.is_empty() && (it.contains(&separator) || it.contains('"')))
        {
            *field = format!("\"{}\"", field.replace('"', "\"\""));
        }
        self.text.extend([&fields.join(&separator), "\r\n"]);
    }

    fn quantity(&self, event: Event, amount: f64) -> String {
        let hundredths = match (event.is_in_minutes(), self.layout.hours) {
            (_, Hours::Minutes) if amount.fract() == 0.0 => return amount.to_string(),
            (false, _) | (_, Hours::Minutes) => amount * 100.0,
            (true, Hours::Decimal) => (amount / 0.6).round(),
            (true, Hours::WithMinutes) => (amount / 60.0).floor() * 100.0 + amount % 60.0,
        } as i64;
        format!("{}{}{:02}", hundredths / 100, self.layout.decimal_mark, hundredths % 100)
    }

    fn field(&self, field: &Field, statement: &Statement, (code, event, amount): (&str, Event, f64)) -> Result<String> {
        let (Self { layout, period, .. }, Statement { person, site, .. }) = (self, statement);
        let (row, month) = (person.on(*period.days.end()), period.month.to_string());
        // A separated file may be opened as a spreadsheet.
        let words = |text: &str| if layout.separator.is_some() { as_spreadsheet_text(text) } else { text.to_owned() };
        let value = |part: Part| match part {
            Part::Person => Some(words(layout.people.get(&person.id).map_or(&person.id, |code| &code.0))),
            Part::Name => Some(words(&person.latest().name)),
            Part::Cpf => row.cpf.as_deref().map(words),
            Part::Pis => row.pis.as_deref().map(words),
            Part::Company => {
                site.as_ref().and_then(|it| layout.sites.get(it)).or(layout.company.as_ref()).map(|it| it.0.clone())
            }
            Part::Cnpj => person.rules.employer(site.as_deref()).cnpj.clone(),
            Part::Year => Some(month[..4].to_owned()),
            Part::Month => Some(month[5..].to_owned()),
            Part::Code => Some(code.to_owned()),
            Part::Event => Some(event.to_string()),
            Part::Quantity => Some(self.quantity(event, amount)),
        };
        field.fill(|part| value(part).map(|text| in_latin_letters(&text))).map_err(|fault| -> Error {
            fail!(InvalidConfig, layout_cannot_be_filled, layout = &layout.name, id = quoted(&person.id), fault)
        })
    }
}

impl Writer for LayoutFile<'_> {
    /// Events with one code and one unit are one line, and are rounded once.
    fn add(&mut self, statement: &Statement) -> Result<()> {
        let (layout, mut lines) = (self.layout, BTreeMap::<_, (Event, f64)>::new());
        for (event, amount) in events(&statement.days, statement.bank) {
            match layout.codes.get(&event) {
                Some(Some(code)) => {
                    lines.entry((code.as_str(), event.is_in_minutes())).or_insert((event, 0.0)).1 += amount
                }
                Some(None) => {}
                None => drop(self.uncoded.insert(event)),
            }
        }
        let mut lines = Vec::from_iter(lines.into_iter().map(|((code, _), (event, amount))| (code, event, amount)));
        lines.sort_by_key(|(_, event, _)| *event);
        for line in lines {
            let fields = layout.fields.iter().map(|field| self.field(field, statement, line)).collect::<Result<_>>()?;
            self.add_line(fields);
        }
        Ok(())
    }

    fn finish(self) -> Result<Written> {
        if let Some(first) = self.uncoded.first() {
            let events = Text::join(", ", self.uncoded.iter().map(ToString::to_string));
            return Err(fail!(
                InvalidConfig,
                layout_lacks_codes,
                layout = &self.layout.name,
                events,
                first = first.to_string()
            ));
        }
        write_whole(&self.path, &latin_bytes(&self.text))?;
        let notices =
            Vec::from_iter(self.layout.is_shipped.then(|| text!(layout_is_untried, layout = &self.layout.name)));
        Ok(Written { files: vec![self.path], notices })
    }
}
