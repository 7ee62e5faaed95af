//! What earlier tables showed of those that have the same headings, which are the same system's exports.

use std::collections::BTreeMap;

use ponto_sql::{Files, Layout};
use toml::{Table, Value};

use super::{DateOrder, Input, Mapping, mapping::Origin};

#[derive(Default)]
pub struct Memory {
    pub(super) mappings: Vec<Mapping>,
    /// Nothing, where they disagree.
    orders: BTreeMap<Vec<String>, Option<bool>>,
}

impl Memory {
    /// With a `source`, other sources' files count for nothing.
    pub fn of(files: &Files, source: Option<&str>) -> Self {
        let of_source = files.in_force.iter().filter(|file| {
            source.zip(file.placement.as_ref()).is_none_or(|(source, placement)| placement.source == source)
        });
        let (mut orders, mut latest) = (BTreeMap::new(), BTreeMap::new());
        for Layout { headings, mapping, is_day_first } in of_source.filter_map(|file| file.layout.as_ref()) {
            latest.extend(mapping.as_ref().map(|mapping| (headings, mapping)));
            if is_day_first.is_some() {
                orders.entry(headings.clone()).or_insert(*is_day_first).take_if(|it| Some(*it) != *is_day_first);
            }
        }
        let read = |(headings, text): (&Vec<String>, &String)| {
            let Value::Table(all) = text.parse::<Table>().ok()?.remove("mappings")? else { return None };
            Some(Mapping { origin: Origin::Remembered(headings.clone()), ..Mapping::of_company(all).ok()?.pop()? })
        };
        Self { mappings: latest.into_iter().filter_map(read).collect(), orders }
    }

    pub(super) fn order_of(&self, headings: &[String]) -> Option<DateOrder> {
        self.orders
            .get(headings)?
            .map(|is_day_first| if is_day_first { DateOrder::DayFirst } else { DateOrder::MonthFirst })
    }
}

impl Input {
    /// What is worth remembering of it. `shown` is the order that its own dates showed.
    pub(crate) fn layout(&self, shown: Option<DateOrder>) -> Option<Layout> {
        let shown = shown.or(self.stated_order);
        let Mapping { origin, name, .. } = &self.header.mapping;
        let mapping = (*origin != Origin::BuiltIn).then(|| self.header.as_toml(name));
        let (headings, is_day_first) =
            (self.header.table.own_keys().to_vec(), shown.map(|it| it == DateOrder::DayFirst));
        (mapping.is_some() || shown.is_some()).then_some(Layout { headings, mapping, is_day_first })
    }
}
