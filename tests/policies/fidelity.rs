//! What is quoted is what a reader of the document sees: no more, no less, and under the right heading.

use serde_json::{Value, json};

use super::formats::{FONT, docx, paragraph, pdf, read};
use crate::harness::{Ponto, assert_says, pick};

fn sections(name: &str, bytes: impl AsRef<[u8]>) -> Value {
    read(name, bytes.as_ref())["passages"].as_array().unwrap().iter().map(|it| pick(it, &["section", "text"])).collect()
}

/// The same lines, typed with no styles.
fn typed(lines: &[&str]) -> [(&'static str, Vec<u8>); 3] {
    [
        ("a.txt", lines.join("\n\n").into()),
        ("a.docx", docx(&lines.iter().map(|line| paragraph("", line)).collect::<String>())),
        ("a.pdf", pdf(&[&lines.iter().map(|line| (11, *line)).collect::<Vec<_>>(), &[(11, "Fim.")]], FONT, "")),
    ]
}

#[test]
fn a_typed_list_and_a_line_in_capitals_stay_in_their_section() {
    let lines = [
        "1. Objetivo",
        "Reembolsar.",
        "2. Documentos",
        "1. Nota fiscal",
        "2. Recibo",
        "Entregue ao RH.",
        "SEM RASURAS",
    ];
    for (name, bytes) in typed(&[&lines[..], &["ANEXO", "Formulário."]].concat()) {
        let found = sections(name, bytes);
        assert_eq!(found[1], json!(["2. Documentos", lines[3..].join("\n\n")]), "{name}: {found}");
    }
}

#[test]
fn an_article_is_a_section_and_a_heading_with_no_text_is_kept() {
    let lines =
        ["Art. 1º (Revogado)", "Art. 2º As férias são de 30 dias.", "Art. 58 da CLT à parte.", "Art. 3º Há abono."];
    for (name, bytes) in typed(&lines) {
        let ponto = Ponto::new();
        ponto.write(name, bytes);
        ponto.ok(&["policy", "add", name]);
        let text = |section| ponto.ok(&["policy", "read", name, "--section", section])["passages"][0]["text"].take();
        assert_eq!([text("Art. 1º"), text("2")], [json!(lines[0]), json!(lines[1..3].join("\n\n"))], "{name}");
    }
    let expected = json!([["Sem VPN não há acesso", "Sem VPN não há acesso"], ["Senhas", "Troque."]]);
    assert_eq!(sections("a.md", "# TI\n## Sem VPN não há acesso\n## Senhas\nTroque."), expected);
}

#[test]
fn automatic_numbers_are_quoted() {
    let word = [("Artigo", "São dois:"), ("Inciso", "um;"), ("Inciso", "outro."), ("Artigo", "Só."), ("Inciso", "Fim")];
    assert_eq!(
        sections("a.docx", docx(&word.map(|(style, text)| paragraph(style, text)).concat())),
        json!([["Art. 1º", "Art. 1º São dois:\n\nI - um;\n\nII - outro."], ["Art. 2º", "Art. 2º Só.\n\nI - Fim"]])
    );
    let page = "<ol start=3><li><p>Peça.<ul><li>cedo</ul><li>Espere.</ol>";
    assert_eq!(sections("a.html", page)[0][1], "3. Peça.\n\n- cedo\n\n4. Espere.");
}

#[test]
fn struck_text_is_left_out_and_a_notes_mark_is_no_digit() {
    let run = |mark: &str, text: &str| format!("<r><rPr>{mark}</rPr><t>{text}</t></r>");
    let runs = [
        run("", "Até R$ "),
        run("<strike/>", "400"),
        run("<vanish/>", "900"),
        run(r#"<strike val="0"/>"#, "500"),
        run(r#"<vertAlign val="superscript"/>"#, "1"),
        run("", "."),
    ];
    let raised = "Até R$ 500) Tj /F 7 Tf 4 Ts (1) Tj /F 11 Tf 0 Ts (.";
    for (name, bytes) in [
        ("a.html", "Até R$ <del>400</del><s>900</s>500<sup><a>1</a></sup>.".into()),
        ("a.docx", docx(&format!("<p>{}</p>", runs.concat()))),
        ("a.pdf", pdf(&[&[(11, raised)]], FONT, "")),
    ] {
        assert_eq!(sections(name, bytes)[0][1].as_str().unwrap().lines().next(), Some("Até R$ 500¹."), "{name}");
    }
}

#[test]
fn a_merged_cell_is_in_each_of_its_rows_and_an_inner_table_is_there_once() {
    let cell = |merge: &str, text: &str| format!("<tc><tcPr>{merge}</tcPr>{}</tc>", paragraph("", text));
    let inner = format!("<tc><tbl><tr>{}{}</tr></tbl></tc>", cell("", "b"), cell("", "c"));
    let (first, second) = (cell(r#"<vMerge val="restart"/>"#, "SP") + &cell("", "a"), cell("<vMerge/>", "") + &inner);
    for (name, bytes) in [
        ("a.html", "<table><tr><th rowspan=2>SP<td>a<tr><td><table><tr><td>b<td>c</table></table>".into()),
        ("a.docx", docx(&format!("<tbl><tr>{first}</tr><tr>{second}</tr></tbl>"))),
    ] {
        assert_eq!(sections(name, bytes)[0][1], "SP | a\nSP | b c", "{name}");
    }
}

#[test]
fn a_pdf_loses_only_its_margins_and_contents_and_names_its_pages_with_no_text() {
    let page = |first, last| [(11, "Acme, 2026"), (11, first), (11, "Vale para todos."), (11, last)];
    let (one, two) = (page("Faixa 10: R$ 100.", "Prazos ........ 2"), page("Faixa 20: R$ 250.", "Fim."));
    let ponto = Ponto::new();
    ponto.write("a.pdf", pdf(&[&one, &[], &two], FONT, ""));
    let added = ponto.ok(&["policy", "add", "a.pdf"]);
    assert_eq!(added["documents"][0]["pages_without_text"], json!([2]));
    assert_says(&added["result"], "a.pdf has no text on page 2. If that is a scan");
    assert_eq!(
        ponto.ok(&["policy", "read", "a"])["passages"][0]["text"],
        "Faixa 10: R$ 100.\n\nVale para todos.\n\nFaixa 20: R$ 250.\n\nVale para todos.\n\nFim."
    );
    ponto.fails(&["policy", "remove", "pdf"], "invalid_argument", "To remove a.pdf, give that.");
}
