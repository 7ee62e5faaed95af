//! An e-mail to the manager about a request. Ponto writes it, and never sends it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use mail_builder::{MessageBuilder, headers::raw::Raw};
use ponto_attendance::{
    Person, StaffRow,
    requests::{RequestKind, RequestStatus},
};
use ponto_governance::role_holder;
use ponto_payroll::destination;
use ponto_text::{Error, Result, Text, Voice, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    checking::{in_words, judge},
    requests::find_request,
};
use crate::{
    answer::{Answer, code_of},
    folder::View,
};

#[derive(Serialize, JsonSchema)]
pub struct Draft {
    /// The manager's address, or for a ticket HR's, if the staff file has one.
    para: Option<String>,
    assunto: String,
    corpo: String,
    /// The whole of an .eml file.
    eml: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    path: Option<PathBuf>,
}

/// A cell that holds anything but one plain address gives none.
fn mailbox(row: &StaffRow) -> Option<(String, String)> {
    let is_plain =
        |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "._%+-'".contains(c));
    let is_address =
        |text: &&String| text.split_once('@').is_some_and(|(user, domain)| is_plain(user) && is_plain(domain));
    row.email.as_ref().filter(is_address).map(|address| (row.name.clone(), address.clone()))
}

/// A ticket may be about the manager, who is not to see it.
fn recipient<'a>(view: &View<'a>, person: &Person, kind: RequestKind) -> Option<&'a Person> {
    let is_other = |it: &&Person| it.key != person.key;
    match kind {
        RequestKind::Chamado => {
            view.settings.hr.iter().find_map(|entry| role_holder(view.everyone, entry).ok()?.filter(is_other))
        }
        _ => view.everyone.iter().filter(is_other).find(|it| Some(&it.id) == person.on(view.today).manager_id.as_ref()),
    }
}

/// In the language of whoever will send it.
pub fn draft(view: &View, id: i64, voice: &Voice) -> Result<Answer<Draft>> {
    let (person, request) = find_request(view, id)?;
    let (own, kind) = (person.on(view.today), request.details.tipo);
    let recipient = recipient(view, person, kind).map(|it| it.on(view.today));
    let mut paragraphs = vec![
        recipient.map_or_else(|| text!(draft_greeting), |to| text!(draft_greeting_by_name, name = &to.name)),
        text!(draft_request, id, what = in_words(&request.details), status = code_of(request.status)),
        Text::from(&request.reason),
    ];
    if request.status == RequestStatus::Pendente {
        paragraphs.extend([text!(draft_checks), judge(view, person, &request.details, Some(&request))?.describe()]);
    }
    paragraphs.push(Text::from(&own.name));
    let corpo = voice.say(&Text::paragraphs(paragraphs)) + "\n";
    let (assunto, to) =
        (voice.say(&text!(draft_subject, id, kind = code_of(kind), name = &own.name)), recipient.and_then(mailbox));

    // Mail programs open a file with this header as a draft.
    let mut message =
        MessageBuilder::new().header("X-Unsent", Raw::new("1")).subject(&assunto[..]).text_body(&corpo[..]);
    message = mailbox(own).into_iter().fold(message, MessageBuilder::from);
    message = to.clone().into_iter().fold(message, MessageBuilder::to);
    let (eml, para) = (message.write_to_string().map_err(Error::internal)?, to.map(|(_, address)| address));
    let address = para.as_ref().map_or_else(|| text!(draft_no_address), Text::from);
    let result = text!(draft_shown, address, subject = &assunto, body = corpo.trim_end());
    Ok(Answer { result, fields: Draft { para, assunto, corpo, eml, path: None } })
}

pub fn save_draft(view: &View, id: i64, out: Option<PathBuf>, voice: &Voice) -> Result<Answer<Draft>> {
    let Answer { result, fields } = draft(view, id, voice)?;
    let path = destination(view.settings.or_exports(out), &format!("solicitacao-{id}.eml"))?;
    let folder = fs::create_dir_all(path.parent().unwrap_or(Path::new("")));
    folder.and_then(|()| fs::write(&path, &fields.eml)).map_err(Error::io("write", &path))?;
    Ok(Answer {
        result: Text::join(" ", [result, text!(draft_saved, path = &path)]),
        fields: Draft { path: Some(path), ..fields },
    })
}
