//! Who may take a request on, exceptions, tickets and e-mail drafts.

use serde_json::json;

use super::{company, decide, line, open, refuses};
use crate::harness::{DAYS_HEADER, assert_says, column, pick};

#[test]
fn passing_a_failed_check_takes_an_explicit_exception_by_hr_which_is_audited() {
    let ponto = company("");
    open(&ponto, "ferias --as 3 --from 2026-09-14 --to 2026-09-14");
    refuses(&ponto, "1 approve --as 4", "check_failed", "2 days of notice");
    refuses(&ponto, "1 approve --as 2 --exception", "forbidden", "Only HR");
    refuses(&ponto, "1 reject --exception", "invalid_argument", "Only an approval");
    assert_says(&decide(&ponto, "1 approve --as 4 --exception")["result"], "EXCEPTION to: notice.");
    let entry = ponto.ok(&["audit", "--as", "3", "--kind", "aprovacao"])["registros"][0].take();
    assert_eq!((&entry["quem"], &entry["detalhe"]["excecoes"]), (&json!("4"), &json!(["notice"])));
    refuses(&ponto, "1 reject", "already_decided", "is aprovado");

    let lenient = company("[requests]\nexceptions_by = \"manager\"");
    open(&lenient, "ferias --as 3 --from 2026-09-14 --to 2026-09-14");
    assert_eq!(decide(&lenient, "1 approve --as 2 --exception")["status"], "aprovado");
}

#[test]
fn notice_runs_from_the_day_of_asking_and_leave_that_has_begun_is_hrs_to_withdraw() {
    let ponto = company("");
    open(&ponto, "ferias --as 3 --from 2026-09-15 --to 2026-09-16");
    assert_eq!(decide(&ponto, "1 approve --as 2 --today 2026-09-14")["excecoes"], json!([]));
    refuses(&ponto, "1 withdraw --as 3 --today 2026-09-15", "forbidden", "Only HR");
    ponto.load("days.csv", format!("{DAYS_HEADER}3,2026-09-14,09:00,12:00,13:00,18:00\n"));
    ponto.ok(&["month", "close", "2026-09", "--yes", "--today", "2026-10-01"]);
    refuses(&ponto, "1 withdraw --as 4 --today 2026-10-01", "month_closed", "2026-09");
    ponto.ok(&["month", "reopen", "2026-09", "--reason", "Erro", "--yes"]);
    assert_eq!(decide(&ponto, "1 withdraw --as 4 --today 2026-10-01")["status"], "retirado");
}

#[test]
fn nothing_is_written_unconfirmed_twice_or_for_someone_out_of_reach() {
    let ponto = company("");
    ponto.fails(&line("open remoto 3"), "not_confirmed", "Open a request for Cauã");
    ponto.fails(&line("open remoto 2 --as 3 --yes"), "forbidden", "");
    ponto.fails(&line("open beneficio 3 --yes"), "reason_required", "blank");
    assert_eq!(open(&ponto, "remoto 3 --as 2")["solicitacao_id"], 1);
    ponto.fails(&line("open remoto 3 --yes"), "invalid_argument", "Request 1 already asks");
    refuses(&ponto, "1 approve --as 2", "forbidden", "their own");
    assert_eq!(decide(&ponto, "1 reject --as 1")["status"], "rejeitado");
}

#[test]
fn a_ticket_has_a_history_and_is_between_its_author_and_hr() {
    let ponto = company("");
    assert_eq!(open(&ponto, "chamado --as 3 --category Benefícios --reason Segredo")["status"], "aberto");
    for args in [line("list --as 2"), vec!["audit", "--as", "2"]] {
        assert!(!ponto.ok(&args).to_string().contains("Segredo"));
    }
    ponto.fails(&line("draft 1 --as 2"), "forbidden", "");
    refuses(&ponto, "1 comment --as 2", "forbidden", "Nothing that you may see");
    refuses(&ponto, "1 resolve --as 3", "forbidden", "Only HR");
    refuses(&ponto, "1 approve --as 4", "invalid_argument", "assumir, resolver");
    ["1 take --as 4", "1 comment --as 3", "1 resolve --as 4"].iter().for_each(|step| drop(decide(&ponto, step)));

    let ticket = ponto.ok(&line("list --as 3 --kind chamado --status resolvido"))["solicitacoes"][0].take();
    assert_eq!(pick(&ticket, &["categoria", "motivo"]), json!(["beneficios", "Segredo"]));
    assert_eq!(column(&ticket["historico"], "status"), json!(["aberto", "em_andamento", "em_andamento", "resolvido"]));
    assert_eq!(column(&ticket["historico"], "quem"), json!(["3", "4", "3", "4"]));
}

#[test]
fn a_draft_goes_to_the_manager_and_no_text_adds_a_header() {
    let ponto = company("");
    ponto.ok(&["requests", "open", "remoto", "3", "--reason", "Oi\r\nBcc: x@example.com\r\n\r\nfim", "--yes"]);
    let headers = || {
        ponto.ok(&line("draft 1 --out out/draft.eml"));
        let eml = ponto.read("out/draft.eml");
        let lines = eml.split_once("\r\n\r\n").unwrap().0.lines().filter(|line| !line.starts_with([' ', '\t']));
        (lines.map(|line| line.split(':').next().unwrap()).collect::<Vec<_>>().join(" "), eml)
    };
    let usual = "X-Unsent Subject From To Message-ID Date MIME-Version Content-Type Content-Transfer-Encoding";
    assert!(headers().0 == usual && headers().1.contains("<joao@example.com>"));
    let staff = "id,nome,equipe,email\n3,\"A\nBcc: x@example.com\",O,caua@example.com\n2,J,O,\"j@example.com>\nCc: <x@example.com\"\n";
    ponto.load("staff.csv", staff);
    assert_eq!(headers().0, usual.replace(" To", ""));
}

#[test]
fn a_tickets_draft_is_to_hr_and_a_draft_replaces_no_other_file() {
    let ponto = company("");
    open(&ponto, "chamado 3 --category outro --reason Gestor");
    assert_eq!(ponto.ok(&["requests", "draft", "1"])["para"], "iris@example.com");
    ponto.fails(&["requests", "draft", "1", "--out", "raw/staff.csv"], "invalid_argument", "does not end in .eml");
}
