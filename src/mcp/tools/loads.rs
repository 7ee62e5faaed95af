//! The tools about loads.

use std::num::NonZeroUsize;

use ponto_service::{
    Answer,
    actions::Action,
    loads::{LoadFilter, Loads, Mending, MendingEffect, loads},
    people::Contents,
    settings::Settings,
};
use ponto_text::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    arguments::{given, number_or_its_text},
    tool::{CONFIRMED, Call, Reads, Writes},
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ListLoads {
    /// Only this load, with all its files.
    carga_id: Option<i64>,
    /// Only those that have this person's punches: part of a name, an e-mail or an id.
    nome_colaborador: Option<String>,
    /// Which page of 20 loads, from 1.
    pagina: Option<NonZeroUsize>,
}

impl Reads for ListLoads {
    const NAME: &str = "listar_cargas";
    const TITLE: &str = "Loads";
    const LIST: Option<&str> = Some("cargas");
    const IS_FOR: fn(&Contents) -> bool = |caller| caller.is_hr;
    type Fields = Loads;

    fn describe(_: &Settings, _: Option<&Contents>) -> String {
        "Lists the loads, newest first: who loaded which files and when, each file's source and the dates that it covers, \
    and whether it was undone. A change that HR made with no file is a load too."
            .to_owned()
    }

    fn read(self, call: Call) -> Result<Answer<Loads>> {
        let (person, page) = (given(self.nome_colaborador), self.pagina.unwrap_or(NonZeroUsize::MIN));
        call.view(|view| loads(view, LoadFilter { id: self.carga_id, person, page }))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct UndoLoad {
    /// As listar_cargas gives it.
    #[serde(deserialize_with = "number_or_its_text")]
    carga_id: i64,
    /// To undo only one of its files: that file's name.
    arquivo: Option<String>,
    /// Why, in the user's words. It is kept in the audit trail.
    justificativa: String,
}

impl Writes for UndoLoad {
    const NAME: &str = "desfazer_carga";
    const TITLE: &str = "Undo a load";
    const IS_FOR: fn(&Contents) -> bool = |caller| caller.is_hr;
    type Effect = MendingEffect;

    fn describe(_: &Settings, _: Option<&Contents>) -> String {
        format!(
            "Undoes a load, and leaves what the other loads alone would have given. Closed months keep their figures, and \
        corrections are kept. {CONFIRMED}"
        )
    }

    fn action(self) -> Result<Action> {
        let mending = Mending::Undo { load: self.carga_id, file: given(self.arquivo) };
        Ok(Action::Mend { mending, reason: Some(self.justificativa) })
    }
}
