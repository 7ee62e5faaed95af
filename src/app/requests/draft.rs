//! An e-mail to the manager about a request. Ponto writes it, and never sends it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use mail_builder::{MessageBuilder, headers::raw::Raw};
use ponto_attendance::{
    Person, Posting,
    requests::{RequestKind, RequestStatus},
};
use ponto_error::{Error, Result};
use ponto_governance::role_holder;
use schemars::JsonSchema;
use serde::Serialize;

use super::{find_request, in_words};
use crate::{
    app::{Answer, App, Caller, audit::word},
    report,
};

#[derive(Serialize, JsonSchema)]
pub(crate) struct Draft {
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
fn mailbox(posting: &Posting) -> Option<(String, String)> {
    let is_plain =
        |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "._%+-'".contains(c));
    let is_address =
        |text: &&String| text.split_once('@').is_some_and(|(user, domain)| is_plain(user) && is_plain(domain));
    posting.email.as_ref().filter(is_address).map(|address| (posting.name.clone(), address.clone()))
}

impl App {
    pub(crate) fn draft(&self, caller: &Caller, id: i64) -> Result<Answer<Draft>> {
        self.read_as(caller, |reader, access| {
            let ((person, request), today) = (find_request(id, reader, access)?, self.today(reader)?);
            let (own, people) = (person.on(today), self.people(reader)?);
            let is_other = |it: &&Person| it.key != person.key;
            let manager = match request.details.tipo {
                // A ticket may be about the manager, who is not to see it.
                RequestKind::Chamado => {
                    self.settings.hr.iter().find_map(|listed| role_holder(&people, listed).ok()?.filter(is_other))
                }
                _ => people.iter().filter(is_other).find(|it| Some(&it.id) == own.manager_id.as_ref()),
            };
            let manager = manager.map(|it| it.on(today));
            let is_pending = request.status == RequestStatus::Pendente;
            let judgement =
                is_pending.then(|| self.judge(person, &request.details, Some(&request), reader)).transpose()?;
            let paragraphs = [
                Some(manager.map_or("Hello,".to_owned(), |manager| format!("Hello {},", manager.name))),
                Some(format!(
                    "My request {id} in Ponto is for {}. Its status is {}.",
                    in_words(&request.details),
                    word(request.status)
                )),
                Some(request.reason).filter(|reason| !reason.is_empty()),
                judgement.map(|judgement| format!("Ponto's checks:\n\n{judgement}")),
                Some(own.name.clone()),
            ];
            let corpo = paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n") + "\n";
            let (assunto, to) =
                (format!("Request {id}: {} for {}", word(request.details.tipo), own.name), manager.and_then(mailbox));

            // Mail programs open a file with this header as a draft.
            let mut message =
                MessageBuilder::new().header("X-Unsent", Raw::new("1")).subject(&assunto[..]).text_body(&corpo[..]);
            message = mailbox(own).into_iter().fold(message, MessageBuilder::from);
            message = to.clone().into_iter().fold(message, MessageBuilder::to);
            let eml = message.write_to_string().map_err(Error::internal)?;
            let para = to.map(|(_, address)| address);
            let recipient = para.as_deref().unwrap_or("(no address is on record)");
            let result =
                format!("To: {recipient}\nSubject: {assunto}\n\n{corpo}\nThis is a draft. Ponto sends nothing.");
            Ok(Answer { result, fields: Draft { para, assunto, corpo, eml, path: None } })
        })
    }

    pub(crate) fn save_draft(&self, caller: &Caller, id: i64, out: Option<PathBuf>) -> Result<Answer<Draft>> {
        let Answer { result, fields } = self.draft(caller, id)?;
        let path = report::destination(self.or_exports(out), &format!("solicitacao-{id}.eml"))?;
        let folder = fs::create_dir_all(path.parent().unwrap_or(Path::new("")));
        folder.and_then(|()| fs::write(&path, &fields.eml)).map_err(Error::io("write", &path))?;
        Ok(Answer {
            result: format!("{result} It is in {}.", path.display()),
            fields: Draft { path: Some(path), ..fields },
        })
    }
}
