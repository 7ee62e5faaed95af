//! What the espelho must say, as a web page and as PDFs.

use serde_json::json;

use super::{company, latin, refuses, run, work_june};
use crate::harness::Ponto;

fn night_worker() -> Ponto {
    let ponto =
        company("[schedules.noite]\ntimes = [\"22:00\", \"02:00\", \"03:00\", \"06:00\"]\nbreak_punched = false\n");
    ponto.load("escala.csv", "colaborador_id,data,jornada\n7,2026-06-12,noite\n");
    ponto.load("leave.csv", "colaborador_id,tipo,inicio,fim\n7,Licença-maternidade,2026-06-29,2026-10-26\n");
    work_june(&ponto, "7,2026-06-12,22:00,,,06:40\n7,2026-06-29,,,,\n7,2026-06-30,,,,\n");
    ponto.approve(ponto.request("7", "2026-06-12", "--field saida --time 06:00"));
    ponto
}

#[test]
fn both_forms_have_all_that_the_regulation_lists() {
    let ponto = night_worker();
    let [html, pdf] = ["html", "pdf"].map(|form| {
        run(&ponto, &format!("--today 2026-07-03 timesheet 7 --month 2026-06 --out page.{form}"));
        if form == "html" { ponto.read("page.html") } else { latin(&ponto, "page.pdf") }
    });
    let plain = [
        "Bia Lima",
        "529.982.247-25",
        "02/02/2026",
        "Caixa",
        "01/06/2026 a 30/06/2026",
        "02:00p",
        "06:00*",
        "06:40",
        "160:00",
    ];
    for said in plain {
        assert!(html.contains(said) && pdf.contains(said), "{said}");
    }
    let schedules =
        "(1)\u{a0}padrao:\u{a0}08:00-12:00\u{a0}13:00-17:00; (2)\u{a0}noite:\u{a0}22:00-02:00\u{a0}03:00-06:00";
    for said in [
        "Acme Ltda. · CNPJ 11.222.333/0002-62",
        "Emitido em 03/07/2026",
        schedules,
        "<del>06:40</del>",
        "licença-maternidade",
    ] {
        assert!(html.contains(said), "{said}");
    }
}

#[test]
fn each_person_has_a_pdf_of_their_own_and_only_they_and_hr_see_their_cpf() {
    let ponto = night_worker();
    ponto.load("twins.csv", "id,nome,estabelecimento\n../x,Eva Um,manaus\n..:x,Eva Dois,manaus\n");
    let files = run(&ponto, "timesheet --pdf --site manaus --month 2026-06 --out pages")["files"].take();
    assert_eq!(files, json!(["7", "8", "___x", "___x_"].map(|id| format!("pages/espelho-2026-06-{id}.pdf"))));
    assert!(!latin(&ponto, "pages/espelho-2026-06-8.pdf").contains("Lima"));
    for (caller, sees_it) in [("1", false), ("7", true)] {
        run(&ponto, &format!("--as {caller} timesheet 7 --month 2026-06 --out page.html"));
        assert_eq!(ponto.read("page.html").contains("529.982"), sees_it);
    }
    refuses(&ponto, "timesheet --pdf --out page.html", "invalid_argument", "does not end in .pdf");
}
