//! Each request is checked against all else that the person has on those days.

use super::{check, company, decide, faults, finding, open, refuses};
use crate::harness::{Ponto, assert_says};

/// Recife is within the cap, and Manaus over it.
fn traveller(settings: &str) -> Ponto {
    let ponto = company(settings);
    ponto.load("city.csv", "id,nome,equipe,cidade\n3,Cauã Alves Lima,Operações,Belém\n");
    ponto.load("fares.csv", "id,origem,destino,valor\na,Belém,Recife,300\nb,Belém,Natal,300\nc,Belém,Manaus,900\n");
    ponto
}

#[track_caller]
fn assert_clashes(ponto: &Ponto, words: &str, names: &str) {
    let overlap = finding(&check(ponto, words), "overlap");
    assert_eq!(overlap["status"], "fail", "{words}");
    assert_says(&overlap["detail"], names);
}

#[test]
fn a_trip_or_work_abroad_during_leave_names_it_whether_it_is_from_a_file_or_a_request() {
    let ponto = traveller("");
    ponto.load(
        "leave.csv",
        "colaborador_id,tipo,inicio,fim\n3,licenca,2026-10-05,2026-10-09\n3,exterior,2026-10-19,2026-10-20\n",
    );
    open(&ponto, "ferias 3 --from 2026-11-16 --to 2026-11-17");
    for (from, to, names) in [
        ("2026-10-09", "2026-10-10", "licenca from 2026-10-05"),
        ("2026-10-18", "2026-10-19", "abroad, or have asked to, from 2026-10-19"),
        ("2026-11-10", "2026-11-20", "ferias from 2026-11-16"),
    ] {
        for kind in ["viagem 3 --destination Recife", "exterior 3"] {
            assert_clashes(&ponto, &format!("{kind} --from {from} --to {to}"), names);
        }
    }
    assert_eq!(faults(&check(&ponto, "viagem 3 --destination Recife --from 2026-10-10")), "");
    assert_eq!(open(&ponto, "viagem 3 --destination Recife --from 2026-10-06")["status"], "pendente");
    refuses(&ponto, "2 approve", "check_failed", "licenca");
}

#[test]
fn a_booked_trip_takes_its_days_until_it_is_withdrawn() {
    let ponto = traveller("");
    open(&ponto, "viagem 3 --destination Recife --from 2026-11-16 --to 2026-11-18");
    decide(&ponto, "1 book");
    let others =
        ["ferias 3", "exterior 3", "parental 3", "viagem 3 --destination Natal", "viagem 3 --destination recife"]
            .map(|kind| format!("{kind} --from 2026-11-18 --to 2026-11-19"));
    others.iter().for_each(|words| {
        assert_clashes(&ponto, words, "trip to \"Recife\" from 2026-11-16 to 2026-11-18, in request 1")
    });
    decide(&ponto, "1 withdraw");
    assert!(others.iter().all(|words| !faults(&check(&ponto, words)).contains("overlap")));
}

#[test]
fn an_approval_does_not_outlive_the_withdrawal_of_any_request_for_its_trip() {
    for withdrawn in [1, 2] {
        let (ponto, trip) =
            (traveller("[requests.viagem]\nhold_minutes = 0"), "viagem 3 --destination Manaus --from 2026-10-01");
        open(&ponto, trip);
        decide(&ponto, "1 approve --as 2");
        assert_eq!(open(&ponto, trip)["status"], "aprovado");
        decide(&ponto, &format!("{withdrawn} withdraw --as 2"));
        assert_eq!(faults(&check(&ponto, trip)), "cap review");
        assert_eq!(open(&ponto, trip)["status"], "pendente");
        decide(&ponto, "3 approve --as 2");
        assert_eq!(open(&ponto, trip)["status"], "aprovado");
    }
}

#[test]
fn a_trip_is_not_booked_over_what_came_while_its_fare_was_held() {
    for (change, says) in [
        ("leave add 3 --kind ferias --from 2026-10-05 --to 2026-10-09", "2026-10-05"),
        ("people set 3 demissao=2026-09-30", "2026-10-06"),
    ] {
        let ponto = traveller("");
        open(&ponto, "viagem 3 --destination Recife --from 2026-10-06");
        ponto.mend(change);
        refuses(&ponto, "1 book", "check_failed", says);
        decide(&ponto, "1 withdraw");
        open(&ponto, "viagem 3 --destination Recife --from 2026-10-06");
        decide(&ponto, "2 approve --exception");
        assert_eq!(decide(&ponto, "2 book")["status"], "reservado");
    }
}
