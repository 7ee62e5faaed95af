//! A punch keeps its badge, and is whoever's the staff rows say on its date.

use serde_json::{Value, json};

use crate::harness::{CLT, DAYS_HEADER, Ponto, assert_says, attlog, column, pick};

const STAFF: &str = "id,nome,equipe,cracha,admissao,demissao\n";

fn waiting(ponto: &Ponto) -> Value {
    let listed = ponto.ok(&["badges", "list"])["crachas_desconhecidos"].take();
    listed.as_array().unwrap().iter().map(|it| pick(it, &["cracha", "batidas"])).collect()
}

fn punches(ponto: &Ponto, person: &str) -> Value {
    column(&ponto.days(person, "2026-06-15", "2026-06-16"), "batidas")
}

#[test]
fn badges_that_were_mixed_up_change_hands_with_their_punches() {
    let ponto = Ponto::new();
    ponto.load("staff.csv", format!("{STAFF}1,Rui,A,7,,\n2,Eva,B,8,,\n"));
    ponto.load("attlog.dat", attlog("7", &["2026-06-15 09:30"]) + &attlog("8", &["2026-06-15 09:00"]));
    let mended = ponto.load("staff.csv", format!("{STAFF}1,Rui,A,8,,\n2,Eva,B,7,,\n"));
    assert_eq!(ponto.aggregates(), json!([["A", "2026-06", 0, 0, 1, 1], ["B", "2026-06", 30, 0, 1, 1]]));
    assert_eq!(mended["dias_alterados"], 2);
    assert_says(&ponto.ok(&["audit", "--person", "Eva"])["result"], "load 3: 2026-06-15: 09:00 → 09:30");
}

#[test]
fn a_replaced_badge_keeps_its_dates_only_with_a_vigencia() {
    let ponto = Ponto::with_rui("");
    ponto.clock(&["2026-06-15 09:00", "2026-06-16 09:05"]);
    let undated = ponto.load("new.csv", "id,nome,equipe,cracha\n1,Rui,A,88\n");
    assert_says(&undated["result"], "now match nobody: 2. If that is because a badge was replaced");
    assert_eq!(ponto.situations("1", "2026-06-15", "2026-06-16"), "??");
    ponto.undo(&undated);
    ponto.mend("people set Rui cracha=88 --from 2026-06-16");
    assert_eq!((punches(&ponto, "1"), waiting(&ponto)), (json!([["09:00"], []]), json!([["77", 1]])));
}

#[test]
fn a_mended_copy_of_a_file_leaves_nothing_waiting_for_a_later_hire() {
    for others in [String::new(), attlog("77", &["2026-06-16 09:00"])] {
        let ponto = Ponto::with_rui("");
        let file = |badge| attlog(badge, &["2026-06-15 09:00 18:00"]) + &others;
        ponto.load("attlog.dat", file("770"));
        let mended = ponto.load("attlog.dat", file("77"));
        assert_says(&mended["result"], "those copies were dismissed: 770.");
        assert_eq!(ponto.load("eva.csv", "id,nome,equipe,cracha\n2,Eva,B,770\n")["matched"], 0);
        assert_eq!((&punches(&ponto, "1")[0], punches(&ponto, "2")), (&json!(["09:00", "18:00"]), json!([[], []])));
        ponto.undo(&mended);
        assert_eq!(punches(&ponto, "2")[0], json!(["09:00", "18:00"]));
    }
}

#[test]
fn another_clocks_punches_at_the_same_times_dismiss_nothing() {
    let ponto = Ponto::with_rui("");
    ponto.load("gate.dat", attlog("500", &["2026-06-15 09:00 18:00"]));
    ponto.load("shop.dat", attlog("77", &["2026-06-15 09:00 18:00"]));
    assert_eq!(waiting(&ponto), json!([["500", 2]]));
}

#[test]
fn no_punch_goes_to_someone_before_their_hiring_or_after_their_leaving() {
    let ponto = Ponto::new();
    ponto.load("staff.csv", format!("{STAFF}1,Rui,A,7,,2026-06-15\n2,Eva,B,8,2026-06-16,\n"));
    let days = ["2026-06-15 09:00", "2026-06-16 09:00"];
    ponto.load("attlog.dat", attlog("7", &days) + &attlog("8", &days));
    let rows = ponto.load("rows.csv", format!("{DAYS_HEADER}1,2026-06-17,09:00,,,\n2,2026-06-12,09:00,,,\n"));
    assert_says(&rows["result"], "line 2: \"1\" is of id 1, but not on 2026-06-17");
    assert_eq!([punches(&ponto, "1"), punches(&ponto, "2")], [json!([["09:00"], []]), json!([[], ["09:00"]])]);
    assert_eq!(waiting(&ponto), json!([["1", 1], ["2", 1], ["7", 1], ["8", 1]]));
    assert_eq!(ponto.mend("people set Eva admissao=2026-06-01")["matched"], 2);
}

#[test]
fn a_last_night_keeps_its_exit_when_the_badge_passes_on_that_morning() {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", format!("{CLT}[schedules.noite]\ntimes = [\"22:00\", \"06:00\"]\n"));
    ponto.load(
        "staff.csv",
        "id,nome,equipe,cracha,jornada,admissao,demissao\n1,Rui,A,7,noite,,2026-06-15\n2,Eva,A,7,,2026-06-16,\n",
    );
    ponto.load("attlog.dat", attlog("7", &["2026-06-15 22:00", "2026-06-16 06:10 07:55 17:00"]));
    assert_eq!(
        [punches(&ponto, "1"), punches(&ponto, "2")],
        [json!([["22:00", "06:10"], []]), json!([[], ["07:55", "17:00"]])]
    );
}

#[test]
fn an_unknown_badge_is_assigned_or_dismissed() {
    let ponto = Ponto::with_rui("");
    ponto.load("attlog.dat", attlog("0500", &["2026-06-15 09:00 18:00"]) + &attlog("600", &["2026-06-15 10:00"]));
    assert_says(&ponto.ok(&["badges", "list"])["result"], "is nobody's cracha");
    ponto.fails(&["badges", "assign", "500", "Rui"], "not_confirmed", "Give the punches of 0500 (2, from");
    ponto.mend("badges assign 500 Rui");
    ponto.mend("badges dismiss 600");
    assert_eq!(waiting(&ponto), json!([]));

    ponto.load("later.dat", attlog("0500", &["2026-06-16 09:10"]) + &attlog("600", &["2026-06-16 10:10"]));
    assert_eq!((punches(&ponto, "1"), waiting(&ponto)), (json!([["09:00", "18:00"], ["09:10"]]), json!([["600", 1]])));
    ponto.load("hired.csv", "id,nome,equipe,cracha\n2,Eva,B,500\n3,Lia,B,600\n");
    let now = ["1", "2", "3"].map(|person| punches(&ponto, person));
    assert_eq!(now, [json!([["09:00", "18:00"], []]), json!([[], ["09:10"]]), json!([[], ["10:10"]])]);
    ponto.fails(&["badges", "dismiss", "77", "--yes"], "not_found", "people set");
    ponto.fails(&["--as", "Eva", "badges", "list"], "forbidden", "");
}
