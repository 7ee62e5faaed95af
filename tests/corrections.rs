//! Requesting and deciding corrections.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::harness::{ADJUSTMENTS, DAYS, DAYS_HEADER, Ponto, assert_says, expected_aggregates, pick};

const STATE: [&str; 4] = ["batidas", "batidas_originais", "ajustes", "conflito"];

#[test]
fn an_approval_corrects_the_day_and_the_month_and_outlives_every_load() {
    let ponto = Ponto::loaded();
    let mut other_process = ponto.serve(&[]);
    let mut june = || {
        other_process
            .call("analytics_rh", json!({ "consulta_sql": "SELECT * FROM rh_analytics.agregados_mensais ORDER BY 1" }))
            ["rows"][0]
            .take()
    };
    assert_eq!(june(), expected_aggregates()[0]);

    let expected = "\
Approved request 7 for Cauã Alves Lima (id 3, Operações) on 2026-06-15: set entrada to 09:20.

minutes  batidas                  situacao    atraso  hora_extra  trabalhado  devido
────────────────────────────────────────────────────────────────────────────────────
before   --:-- 12:03 13:14 18:00  incompleta       0           0         286       0
after    09:20 12:03 13:14 18:00  trabalhado      20           0         449      31

Reason for the request: \"Esqueci, desculpe.\"
Reason for the decision: \"Confere\"
";
    assert_says(&ponto.approve(7)["result"], expected);
    for _ in 0..2 {
        let day = ponto.day("3", "2026-06-15");
        assert_eq!(
            pick(&day, &STATE),
            json!([["09:20", "12:03", "13:14", "18:00"], ["12:03", "13:14", "18:00"], [7], false])
        );
        assert_eq!((june(), ponto.pending()), (json!(["Operações", "2026-06", 31, 393, 0, 2]), json!([8])));
        // The same files, and new exports that still hold the old day and the request as pending.
        ponto.ok(&["etl", "raw"]);
        ponto.load("days.csv", format!("{DAYS}\n"));
        ponto.load("requests.csv", ADJUSTMENTS.replace("09:20", "09:00"));
    }
}

#[test]
fn a_rejection_changes_no_figure_and_stays() {
    let ponto = Ponto::loaded();
    let rejected = ponto.ok(&["adjustments", "reject", "8", "--reason", "Sem prova", "--yes"]);
    assert_eq!((&rejected["status"], &rejected["antes"]), (&json!("rejeitado"), &rejected["depois"]));
    ponto.load("requests.csv", format!("{ADJUSTMENTS}\n"));
    assert_eq!((ponto.pending(), ponto.aggregates()), (json!([7]), expected_aggregates()));
}

#[test]
fn a_request_adds_replaces_or_disregards_a_punch_once_approved() {
    let ponto = Ponto::loaded();
    for (date, change, punches, figures) in [
        (
            "2026-06-11",
            "--field entrada --time 9:00",
            json!(["09:00", "12:00", "13:00", "18:00"]),
            json!([0, 0, false]),
        ),
        (
            "2026-06-11",
            "--field saida --time 00:15",
            json!(["09:00", "12:00", "13:00", "00:15"]),
            json!([0, 375, false]),
        ),
        ("2026-06-11", "--disregard 00:15", json!(["09:00", "12:00", "13:00"]), json!([0, 0, true])),
        ("2026-06-12", "--field entrada --time 09:30", json!(["09:30"]), json!([30, 0, true])),
        ("2026-06-12", "--disregard 09:30", json!([]), json!([0, 0, false])),
    ] {
        let before = ponto.day("2", date);
        let id = ponto.request("joao", date, change);
        assert!(id > 900_000_000 && ponto.day("2", date) == before);
        ponto.approve(id);
        let day = ponto.day("2", date);
        assert_eq!(
            (&day["batidas"], pick(&day, &["atraso_minutos", "hora_extra_minutos", "batida_incompleta"])),
            (&punches, figures),
            "{change}"
        );
        assert_eq!(day["batidas_originais"], before["batidas_originais"]);
    }
    assert_eq!(ponto.day("2", "2026-06-12")["situacao"], "falta");
}

#[test]
fn each_mistake_has_its_own_error_and_writes_nothing() {
    let ponto = Ponto::loaded();
    ponto.load("requests.csv", "id,colaborador_id,data,campo,valor_proposto\n20,3,2026-06-15,entrada,12:30\n");
    ponto.load("night.csv", format!("{DAYS_HEADER}4,2026-06-30,22:00,02:00,03:00,06:00\n"));
    let before = ponto.aggregates();
    let decide = |id, reason| vec!["adjustments", "approve", id, "--reason", reason, "--yes"];
    let request = |date, change: &'static str| {
        ["adjustments", "request", "4", "--date", date, "--reason", "Esqueci", "--yes"]
            .into_iter()
            .chain(change.split(' '))
            .collect()
    };
    for (args, code, says) in [
        (decide("7", " \t\u{200b}"), "reason_required", "blank"),
        (decide("9", "ok"), "already_decided", "Request 9 is already decided: aprovado"),
        (decide("99", "ok"), "not_found", "no request 99"),
        (decide("20", "ok"), "out_of_order", "--:-- 12:03 13:14 18:00"),
        (decide("7", "ok")[..5].to_vec(), "not_confirmed", "add --yes"),
        (request("2026-06-12", "--field saida --time 08:00"), "out_of_order", "set saida to 08:00"),
        (request("2026-06-12", "--disregard 18:00"), "not_found", "no punch at 18:00"),
        (request("2026-06-12", "--field saida --time 18:30"), "invalid_argument", "Request 8 already asks"),
        (request("2026-07-01", "--field entrada --time 05:00"), "out_of_order", "overlap the shift of 2026-06-30"),
        (request("2026-06-30", "--field saida --time 08:30"), "out_of_order", "overlap the shift of 2026-07-01"),
        (request("2016-06-12", "--field saida --time 18:30"), "invalid_argument", "over a year before"),
        (request("2099-06-12", "--field saida --time 18:30"), "invalid_argument", "in the future"),
    ] {
        ponto.fails(&args, code, says);
    }
    assert_eq!((ponto.pending(), ponto.aggregates()), (json!([7, 8, 20]), before));
    ponto.ok(&["adjustments", "reject", "20", "--reason", "Fora de ordem", "--yes"]);
}

#[test]
fn a_later_file_that_changes_a_corrected_day_is_a_conflict_until_someone_decides() {
    let ponto = Ponto::loaded();
    ponto.approve(7);
    let agreeing = ponto.load("synced.csv", format!("{DAYS_HEADER}3,2026-06-15,09:20,12:03,13:14,18:00\n"));
    assert_eq!((&agreeing["conflitos"], &ponto.day("3", "2026-06-15")["conflito"]), (&json!([]), &json!(false)));

    let summary = ponto.load("later.csv", format!("{DAYS_HEADER}3,2026-06-15,09:45,12:03,13:14,19:00\n"));
    assert_eq!(summary["conflitos"], json!([{ "colaborador_id": "3", "data": "2026-06-15" }]));
    assert_says(&summary["result"], "Conflict: 2026-06-15 of person 3");
    let expected = json!([["09:20", "12:03", "13:14", "19:00"], ["09:45", "12:03", "13:14", "19:00"], [7], true]);
    assert_eq!(pick(&ponto.day("3", "2026-06-15"), &STATE), expected);
    assert_says(&ponto.ok(&["punches", "3"])["result"], "Conflict: a later file changed it to 09:45 12:03 13:14 19:00");

    ponto.approve(ponto.request("3", "2026-06-15", "--field entrada --time 09:45"));
    assert_eq!(pick(&ponto.day("3", "2026-06-15"), &["atraso_minutos", "conflito"]), json!([45, false]));
}

#[test]
fn a_day_that_a_later_file_puts_out_of_order_is_incomplete_and_owes_nothing() {
    let ponto = Ponto::loaded();
    ponto.approve(7);
    let seconds = ponto.load("seconds.csv", format!("{DAYS_HEADER}3,2026-06-15,,12:03:20,13:14:05,18:00:59\n"));
    assert_eq!(seconds["conflitos"], json!([]));
    ponto.load("later.csv", format!("{DAYS_HEADER}3,2026-06-15,06:00,08:00,08:30,09:00\n"));
    assert_eq!(
        pick(&ponto.day("3", "2026-06-15"), &["conflito", "batida_incompleta", "devido_minutos"]),
        json!([true, true, 0])
    );
    assert_says(
        &ponto.ok(&["audit", "--person", "3", "--kind", "carga"])["result"],
        "2026-06-15: a corrected day was changed",
    );
}

#[test]
fn a_file_may_change_a_pending_request_and_says_so_but_never_a_decided_one() {
    let ponto = Ponto::loaded();
    ponto.approve(7);
    let rows =
        "7,3,2026-06-15,entrada,09:20,rejeitado\n8,4,2026-06-12,saida,19:00,\n9,2,2026-06-11,entrada,09:00,pendente\n";
    let summary = ponto.load("later.csv", format!("id,colaborador_id,data,campo,valor_proposto,status\n{rows}"));
    assert_says(&summary["result"], "no change to a punch: 8.");
    assert_says(&summary["result"], "decided otherwise, and stay so: 7.");
    let queue = ponto.ok(&["adjustments", "list"]);
    assert_eq!(
        (&queue["total"], pick(&queue["ajustes"][0], &["valor_proposto", "motivo"])),
        (&json!(1), json!(["19:00", "Relógio parado"]))
    );
}

#[test]
fn of_eight_processes_approving_at_once_exactly_one_succeeds() {
    let ponto = Ponto::loaded();
    let start = |_| {
        ponto
            .command(&["--json", "adjustments", "approve", "7", "--reason", "ok", "--yes"])
            .stdout(std::process::Stdio::piped())
            .spawn()
            .unwrap()
    };
    let outputs: Vec<_> =
        (0..8).map(start).collect::<Vec<_>>().into_iter().map(|child| child.wait_with_output().unwrap()).collect();
    let (won, lost): (Vec<_>, Vec<_>) = outputs.iter().partition(|output| output.status.success());
    assert_eq!(won.len(), 1);
    for output in lost {
        assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["error"]["code"], "already_decided");
    }
    assert_eq!(ponto.day("3", "2026-06-15")["ajustes"], json!([7]));
    assert_eq!(ponto.ok(&["audit", "--kind", "aprovacao"])["registros"].as_array().unwrap().len(), 1);
}

/// The test keeps its own account of what each day should be, and loads that into a new store as plain rows.
#[test]
fn any_order_of_loads_and_decisions_leaves_the_figures_of_a_fresh_load() {
    const SLOTS: [(&str, u32); 4] = [("entrada", 9), ("saida_almoco", 12), ("volta_almoco", 13), ("saida", 18)];
    const DATES: [&str; 3] = ["2026-06-29", "2026-06-30", "2026-07-01"];
    for seed in 0..4 {
        let (ponto, mut rng) = (Ponto::new(), fastrand::Rng::with_seed(seed));
        let mut staff = "id,nome,equipe,vigencia\n1,Rui,A,\n2,Eva,A,\n".to_owned();
        ponto.load("staff.csv", &staff);
        let mut imported: BTreeMap<(u32, &str), [String; 4]> = BTreeMap::new();
        let (mut pending, mut approved) = (Vec::new(), Vec::new());
        let counted = |imported: &BTreeMap<_, [String; 4]>, approved: &[(_, usize, String, bool)], day| {
            let mut times = imported.get(&day).cloned().unwrap_or_default();
            for (_, slot, time, adds) in approved.iter().filter(|change| change.0 == day) {
                if *adds || times[*slot] == *time {
                    times[*slot] = if *adds { time.clone() } else { String::new() };
                }
            }
            times
        };
        for step in 0..48 {
            let (day, slot) = ((rng.u32(1..=2), DATES[rng.usize(..3)]), rng.usize(..4));
            let mut time = |slot: usize| format!("{:02}:{:02}", SLOTS[slot].1, (step + rng.u32(..3) * 8) % 60);
            let (new_times, held) = ([0, 1, 2, 3].map(&mut time), counted(&imported, &approved, day)[slot].clone());
            match rng.u32(..10) {
                0..3 => {
                    let times = new_times.map(|time| if rng.u32(..4) == 0 { String::new() } else { time });
                    ponto.load(
                        "days.csv",
                        format!("Export {step}\n{DAYS_HEADER}{},{},{}\n", day.0, day.1, times.join(",")),
                    );
                    imported.insert(day, times);
                }
                3 if !staff.contains(&format!("{},Nome,B,{}", day.0, day.1)) => {
                    staff += &format!("{},Nome,B,{}\n", day.0, day.1);
                    ponto.load("staff.csv", &staff);
                }
                4 if !held.is_empty() => {
                    ponto.approve(ponto.request(
                        &day.0.to_string(),
                        day.1,
                        &format!("--field {} --disregard {held}", SLOTS[slot].0),
                    ));
                    approved.push((day, slot, held, false));
                }
                5..7 => {
                    let row = format!("{step},{},{},{},{}", day.0, day.1, SLOTS[slot].0, new_times[slot]);
                    ponto.load("requests.csv", format!("id,colaborador_id,data,campo,valor_proposto\n{row}\n"));
                    pending.push((step, (day, slot, new_times[slot].clone(), true)));
                }
                choice if !pending.is_empty() => {
                    let (id, change) = pending.remove(rng.usize(..pending.len()));
                    let verdict = if choice == 9 { "reject" } else { "approve" };
                    ponto.ok(&["adjustments", verdict, &id.to_string(), "--reason", "ok", "--yes"]);
                    approved.extend((choice != 9).then_some(change));
                }
                _ => {}
            }
        }
        let fresh = Ponto::new();
        fresh.load("staff.csv", &staff);
        let days = [1, 2].into_iter().flat_map(|person| DATES.map(|date| (person, date)));
        let rows: String =
            days.map(|day| format!("{},{},{}\n", day.0, day.1, counted(&imported, &approved, day).join(","))).collect();
        fresh.load("days.csv", format!("{DAYS_HEADER}{rows}"));
        assert!(approved.len() >= 3, "seed {seed} decides too little to show anything");
        assert_eq!(ponto.aggregates(), fresh.aggregates(), "seed {seed}");
        for person in ["1", "2"] {
            let totals = |store: &Ponto| {
                let totals = store.ok(&["punches", person, "--from", DATES[0], "--to", DATES[2]])["totais"].take();
                pick(
                    &totals,
                    &[
                        "dias_trabalhados",
                        "batidas_incompletas",
                        "atraso_minutos",
                        "hora_extra_minutos",
                        "trabalhado_minutos",
                    ],
                )
            };
            assert_eq!(totals(&ponto), totals(&fresh), "seed {seed}");
        }
    }
}
