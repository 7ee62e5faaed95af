//! The tools about policies and people.

use std::num::NonZeroUsize;

use ponto_error::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Call, Reads, given};
use crate::app::{Answer, Directory, Found, Library, Text};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::mcp) struct ConsultPolicy {
    /// One question, in Portuguese or English. Name its subject plainly.
    pergunta: String,
}

impl Reads for ConsultPolicy {
    type Fields = Found;

    fn read(self, call: Call) -> Result<Answer<Found>> {
        call.app.search_policies(&self.pergunta, &|_, _, _| {})
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::mcp) struct ListDocuments {}

impl Reads for ListDocuments {
    type Fields = Library;

    fn read(self, call: Call) -> Result<Answer<Library>> {
        call.app.documents()
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::mcp) struct ReadDocument {
    /// Its file's name, or part of that or of its title.
    documento: String,
    /// Only this section and those below it: its number or its heading.
    secao: Option<String>,
    /// Which page of a long answer, from 1.
    pagina: Option<NonZeroUsize>,
}

impl Reads for ReadDocument {
    type Fields = Text;

    fn read(self, call: Call) -> Result<Answer<Text>> {
        call.app.read_document(&self.documento, given(self.secao).as_deref(), self.pagina.or(Some(NonZeroUsize::MIN)))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::mcp) struct FindPeople {
    /// An id, an e-mail, or words of a name, a team or a title. By default, everyone.
    consulta: Option<String>,
    /// Which page of 25 people, from 1.
    pagina: Option<NonZeroUsize>,
}

impl Reads for FindPeople {
    type Fields = Directory;

    fn read(self, call: Call) -> Result<Answer<Directory>> {
        call.app.directory(call.caller, self.consulta.as_deref(), self.pagina.unwrap_or(NonZeroUsize::MIN))
    }
}
