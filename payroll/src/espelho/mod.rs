//! The timesheet that people sign (espelho de ponto), with what Portaria 671 lists in art. 84. It is one A4 page a person.

mod canvas;
mod html;
mod page;
mod pdf;

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use chrono::NaiveDate;
use ponto_attendance::Person;
use ponto_text::{Result, fail, text};

use self::page::Page;
use crate::{
    files::{destination, ends_in, fit_for_a_name, write_whole},
    statement::{PayPeriod, Statement, Writer, Written},
    writing::say,
};

pub struct Espelho<'a> {
    out: PathBuf,
    is_pdf: bool,
    period: &'a PayPeriod,
    issued: NaiveDate,
    /// The one person whom it was asked for.
    only: Option<&'a Person>,
    may_see_cpf: &'a dyn Fn(&Person) -> bool,
    /// Each with its person's id.
    pages: Vec<(String, Page)>,
}

impl<'a> Espelho<'a> {
    /// `out` is a folder, or one file for all the pages. In a folder, each person has a PDF of their own.
    pub fn new(
        (out, is_pdf): (&Path, bool),
        period: &'a PayPeriod,
        issued: NaiveDate,
        only: Option<&'a Person>,
        may_see_cpf: &'a dyn Fn(&Person) -> bool,
    ) -> Self {
        Self {
            out: out.to_owned(),
            is_pdf: is_pdf || ends_in(out, "pdf"),
            period,
            issued,
            only,
            may_see_cpf,
            pages: Vec::new(),
        }
    }

    fn path(&self, whose: Option<&str>) -> Result<PathBuf> {
        let name = whose.map_or_else(|| self.period.name(), |whose| format!("{}-{whose}", self.period.month));
        destination(self.out.clone(), &format!("espelho-{name}.{}", if self.is_pdf { "pdf" } else { "html" }))
    }
}

impl Writer for Espelho<'_> {
    fn add(&mut self, statement: &Statement) -> Result<()> {
        let page = Page::of(statement, self.period, self.issued, (self.may_see_cpf)(statement.person));
        self.pages.push((statement.person.id.clone(), page));
        Ok(())
    }

    fn finish(self) -> Result<Written> {
        if self.pages.is_empty() {
            return Err(fail!(NoData, period_has_no_day_of_theirs, month = self.period.month));
        }
        let title = format!("{} {}", say(text!(espelho_title)), say(self.period.month));
        let path = self.path(self.only.map(|person| fit_for_a_name(&person.id)).as_deref())?;
        if !self.is_pdf || path == self.out {
            let pages = Vec::from_iter(self.pages.iter().map(|(_, page)| page));
            let bytes =
                if self.is_pdf { pdf::document(&title, &pages) } else { html::document(&title, &pages).into_bytes() };
            return write_whole(&path, &bytes).map(|()| vec![path].into());
        }
        let (mut files, mut names) = (Vec::new(), HashSet::new());
        for (id, page) in &self.pages {
            // Two ids may differ only in what a file's name cannot have, and nobody may be sent another's page.
            let mut name = fit_for_a_name(id);
            while !names.insert(name.clone()) {
                name.push('_');
            }
            write_whole(files.push_mut(self.path(Some(&name))?), &pdf::document(&title, &[page]))?;
        }
        Ok(files.into())
    }
}
