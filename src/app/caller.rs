//! Who is asking, and through what.

use ponto_attendance::find_person;
use ponto_error::{Code, Result};
use ponto_governance::Access;
use ponto_sql::Reader;
use serde::{Deserialize, Serialize};

use super::App;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Caller {
    /// Nobody, for the local operator.
    pub(crate) person: Option<String>,
    pub(crate) via: Via,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Via {
    Cli,
    Mcp,
    /// Ponto's own assistant.
    Chat,
    Web,
}

impl Caller {
    pub(crate) fn through(&self, via: Via) -> Self {
        Self { person: self.person.clone(), via }
    }

    /// With the id of the person whom the name was found to mean.
    pub(super) fn pinned(&self, access: &Access) -> Self {
        Self { person: access.caller.map(|me| me.id.clone()), via: self.via }
    }
}

impl App {
    /// Pins a name to its id, so that a later hire cannot make a running server someone else's. With no data yet, the name
    /// is looked up at each use.
    pub(crate) fn caller(&self, person: Option<String>, via: Via) -> Result<Caller> {
        let pin = |typed: String| match self
            .read(|reader| Ok(find_person(&self.people(reader)?.iter().collect::<Vec<_>>(), &typed)?.id.clone()))
        {
            Err(error) if error.code == Code::NoData => Ok(typed),
            found => found,
        };
        Ok(Caller { person: person.map(pin).transpose()?, via })
    }

    /// Roles are read with the data, so a change of manager holds from the next call.
    pub(super) fn read_as<T>(&self, caller: &Caller, read: impl FnOnce(&Reader, &Access) -> Result<T>) -> Result<T> {
        self.read(|reader| read(reader, &self.access(reader, &self.people(reader)?, caller)?))
    }

    pub(super) fn access<'a>(
        &self,
        reader: &Reader,
        people: &'a [ponto_attendance::Person],
        caller: &Caller,
    ) -> Result<Access<'a>> {
        Access::new(people, caller.person.as_deref(), &self.settings.hr, self.today(reader)?)
    }

    /// The operator passes with no need to read the staff, or even to have a store.
    pub(crate) fn check_is_hr(&self, caller: &Caller) -> Result<()> {
        caller.person.as_ref().map_or(Ok(()), |_| self.read_as(caller, |_, access| access.check_is_hr()))
    }
}
