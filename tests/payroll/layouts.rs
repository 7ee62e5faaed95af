//! Events in a payroll system's own layout.

use super::{SETTINGS, company, latin, refuses, run, work_june};
use crate::harness::Ponto;

const SKIPPED: &str = "dias_uteis = false, dias_repouso = false";

/// Bia Lima (7) has two hours at 50% and half an hour at 100%, and Bia Nunes (8) an absence.
fn june(layouts: &str) -> Ponto {
    let ponto = company(layouts);
    work_june(&ponto, "7,2026-06-09,08:00,12:00,13:00,19:30\n8,2026-06-10,,,,\n");
    ponto
}

#[test]
fn dominio_has_its_48_digits() {
    let codes = "hora_extra_50 = 150, hora_extra_100 = \"150\", falta = 8792, dsr_perdido = 8794";
    let ponto =
        june(&format!("[layouts.dominio]\ncompany = 3\ncodes = {{ {codes}, {SKIPPED} }}\npeople = {{ 8 = 1008 }}\n"));
    assert!(run(&ponto, "month export 2026-06 --layout Domínio")["notices"][0].to_string().contains("never tried"));
    assert_eq!(
        latin(&ponto, "data/exports/eventos-2026-06-dominio.txt"),
        "100000000007202606000000150110000002500000000003\r\n\
         100000001008202606000008792110000001000000000003\r\n\
         100000001008202606000008794110000001000000000003\r\n"
    );
}

#[test]
fn a_layout_has_a_separator_or_widths_and_hours_in_any_of_three_ways() {
    let ponto = june("");
    ponto.mend("people set 7 nome==Bia;Łima");
    let codes = format!(
        "codes = {{ hora_extra_50 = \"HE\", hora_extra_100 = \"HE\", falta = \"F\", dsr_perdido = false, {SKIPPED} }}"
    );
    for (keys, expected) in [
        (
            r#"separator = ";", header = ["Código", "Valor"], fields = ["{code}", "{quantity}"]"#,
            "Código;Valor|HE;2,50|F;1,00",
        ),
        (r#"separator = ",", hours = "hh,mm", fields = ["{person}", "{quantity}"]"#, "7,\"2,30\"|8,\"1,00\""),
        (r#"separator = ";", hours = "minutes", fields = ["{name}", "{quantity}"]"#, "\"'=Bia;Lima\";150|Bia Nunes;1"),
        (
            r#"decimal_mark = ".", fields = ["{name:<5}", "{code:>3}", "{quantity:6}", "{month}/{year}"]"#,
            "=Bia; HE002.5006/2026|Bia N  F001.0006/2026",
        ),
        (
            r#"company = 1, sites = { Manaus = 2 }, fields = ["{company} {cnpj} {cpf} {quantity}"]"#,
            "2 11222333000262 52998224725 2,50|2 11222333000262 11144477735 1,00",
        ),
    ] {
        ponto.write("data/ponto.toml", format!("{SETTINGS}[layouts]\nfolha = {{ {keys}, {codes} }}\n"));
        run(&ponto, "month export 2026-06 --layout folha --out folha.txt");
        assert_eq!(latin(&ponto, "folha.txt"), expected.replace('|', "\r\n") + "\r\n", "{keys}");
    }
}

#[test]
fn an_event_with_no_code_or_a_value_that_does_not_fit_writes_nothing() {
    let ponto = june("");
    let all = format!("codes = {{ hora_extra_50 = 1, hora_extra_100 = 2, falta = 3, dsr_perdido = 4, {SKIPPED} }}");
    for (keys, says) in [
        (
            "company = 3\ncodes = { hora_extra_50 = 150, dias_uteis = false }".into(),
            "hora_extra_100, falta, dsr_perdido, dias_repouso",
        ),
        (all.clone(), "there is no company"),
        (format!("{all}\ncompany = 3\npeople = {{ 7 = \"A7\" }}"), "person is \"A7\", and its field takes only digits"),
        (format!("{all}\nfields = [\"{{quantity:2}}\"]"), "quantity is \"200\", and its field has 2 places"),
        (
            "codes = { hora_estra_50 = 1 }".into(),
            "in layouts.dominio, codes has \"hora_estra_50\", which is no event's name",
        ),
        ("fields = [\"{valor}\"]".into(), "the field \"{valor}\" must have in its braces one of"),
        ("sites = { recife = 2 }".into(), "the site \"recife\" is not one of"),
    ] {
        ponto.write("data/ponto.toml", format!("{SETTINGS}[layouts.dominio]\n{keys}\n"));
        refuses(&ponto, "month export 2026-06 --layout dominio", "invalid_config", says);
    }
    ponto.write("data/ponto.toml", SETTINGS);
    refuses(&ponto, "month export 2026-06 --layout totvs", "not_found", "There are: dominio");
    refuses(&ponto, "--as 1 month export 2026-06 --layout dominio", "forbidden", "");
    assert!(!ponto.path("data/exports").exists());
}
