//! A change of the rules works out again only the months that it can touch, and gives what a new store would.

use crate::harness::Ponto;

const START: &str = "[company]\nrules = \"clt\"\n";

fn company(settings: &str) -> Ponto {
    let ponto = Ponto::new();
    ponto.write("data/ponto.toml", settings);
    ponto.ok(&["etl", "--employees", "12", "--from", "2026-01-01", "--to", "2026-06-30"]);
    ponto
}

fn texts(ponto: &Ponto, sql: &str) -> Vec<String> {
    ponto.sqlite().prepare(sql).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn only_the_months_that_a_dated_setting_touches_are_worked_out_again() {
    let changed = company(START);
    let watch = "CREATE TABLE seen (month); \
        CREATE TRIGGER watch AFTER INSERT ON person_months BEGIN INSERT INTO seen VALUES (new.month % 100); END";
    changed.sqlite().execute_batch(watch).unwrap();
    let months = "SELECT json_array(month, person, team, late, overtime, incomplete, last_day, hex(bank)) \
        FROM person_months ORDER BY 1";
    let special = "special_days = [{ date = 2026-05-13, schedule = \"folga\" }]\n";
    // The hour bank carries a change on to the later months.
    for (more, expected) in [
        ("holidays = [2026-07-15]\n", ""),
        ("holidays = [2026-07-15, 2026-04-15]\n", "456"),
        ("holidays = [2026-07-15, 2026-04-01]\n", "3456"),
        ("", "3456"),
        ("not_holidays = [2026-05-01]\n", "456"),
        (special, "456"),
        (&format!("{special}[[company.changes]]\nfrom = 2026-06-10\nbank_factor = 1.5\n"), "6"),
        ("bank_months = 0\n", "123456"),
        ("bank_months = 0\nholidays = [2026-03-11]\n", "3"),
    ] {
        changed.write("data/ponto.toml", format!("{START}{more}"));
        changed.ok(&["people"]);
        assert_eq!(texts(&changed, "SELECT DISTINCT month || '' FROM seen ORDER BY 1").concat(), expected, "{more}");
        assert_eq!(texts(&changed, months), texts(&company(&format!("{START}{more}")), months), "{more}");
        changed.sqlite().execute_batch("DELETE FROM seen").unwrap();
    }
}
