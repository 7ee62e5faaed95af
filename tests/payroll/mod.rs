//! A month at a company with sites: rosters, closing by site, events, the espelho and the AEJ.

mod aej;
mod agreement;
mod espelho;
mod layouts;
mod rosters;
mod sites;

use serde_json::Value;

use crate::{
    export::csv,
    harness::{DAYS_HEADER, Ponto, weekdays},
};

const SETTINGS: &str = r#"
[company]
name = "Acme Ltda."
cnpj = "11.222.333/0001-81"
email = "ti@example.com"
timezone = "America/Sao_Paulo"
rules = "clt"

[sites.matriz]

[sites.manaus]
cnpj = "11222333000262"
timezone = "America/Manaus"
state = "AM"
agreement = "comercio"

[agreements.comercio]
bank_months = 0
overtime_bands = [{ up_to = 120, rate = 50 }, { rate = 100 }]

[schedules.abre]
times = ["07:00", "11:00", "12:00", "16:00"]

[schedules.fecha]
times = ["13:00", "17:00", "18:00", "22:00"]
"#;

const STAFF: &str = "\
id,nome,equipe,cargo,gestor_id,cpf,admissao,estabelecimento
1,Ana Souza,Escritório,Analista,,123.456.789-09,2026-01-05,Matriz
7,Bia Lima,Loja,Caixa,1,529.982.247-25,2026-02-02,MANAUS
8,Bia Nunes,Loja,Caixa,1,111.444.777-35,2026-02-02,manaus
";

/// Ana (1) is at the head office, and manages the two Bias (7 and 8) of the shop. `more` are further settings.
fn company(more: &str) -> Ponto {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", format!("{SETTINGS}{more}"));
    ponto.load("staff.csv", STAFF);
    ponto
}

/// All three keep the default hours through June, but for these rows.
fn work_june(ponto: &Ponto, rows: &str) -> Value {
    let dates = weekdays("2026-06-01", "2026-06-30");
    let usual = [1, 7, 8]
        .into_iter()
        .flat_map(|id| dates.iter().map(move |date| format!("{id},{date},08:00,12:00,13:00,17:00\n")));
    ponto.load("june.csv", format!("{DAYS_HEADER}{}{rows}", usual.collect::<String>()))
}

#[track_caller]
fn run(ponto: &Ponto, words: &str) -> Value {
    ponto.ok(&Vec::from_iter(words.split(' ')))
}

#[track_caller]
fn refuses(ponto: &Ponto, words: &str, code: &str, says: &str) -> Value {
    ponto.fails(&Vec::from_iter(words.split(' ')), code, says)
}

/// "7 manaus hora_extra_50 60" for each, without the site's counts. `words` follow `month export`.
#[track_caller]
fn events(ponto: &Ponto, words: &str) -> Vec<String> {
    run(ponto, &format!("month export {words} --out out/month.csv"));
    let rows = csv(ponto, "out/month-eventos.csv").into_iter().filter(|row| !row["evento"].starts_with("dias_"));
    rows.map(|row| ["colaborador_id", "estabelecimento", "evento", "quantidade"].map(|it| row[it].as_str()).join(" "))
        .collect()
}

/// As ISO-8859-1.
fn latin(ponto: &Ponto, name: &str) -> String {
    std::fs::read(ponto.path(name)).unwrap().into_iter().map(char::from).collect()
}
