"""A command is killed, or finds the disk full, at each kind of write that it makes. strace injects the faults."""

import collections
import contextlib
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from conftest import Ponto

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="strace is Linux's")

# With a question mark, as each kind of processor lacks some.
WRITES = "write,pwrite64,ftruncate,fsync,fdatasync,?mkdir,mkdirat,?rename,?renameat,renameat2,?unlink,unlinkat"
POINTS_PER_CALL = int(os.environ.get("FAULT_POINTS", "6"))
HEADER = "colaborador_id,data,entrada,saida_almoco,volta_almoco,saida\n"
FILES = {
    "first/staff.csv": "id,nome,equipe\n1,Rui Paz,Loja\n2,Ana Luz,Fábrica\n",
    "first/days.csv": HEADER + "1,2026-06-10,09:30,12:00,13:00,\n2,2026-06-10,09:00,12:00,13:00,18:30\n",
    "first/fixes.csv": "id,colaborador_id,data,campo,valor_proposto\n7,1,2026-06-10,saida,20:00\n",
    "later/staff.csv": "id,nome,equipe\n2,Ana Luz,Loja\n3,Eva Sá,Loja\n",
    "later/days.csv": HEADER + "1,2026-06-10,09:45,12:00,13:00,\n3,2026-07-01,09:00,12:00,13:00,19:00\n9,bad,,,,\n",
}
APPROVE = ["adjustments", "approve", "7", "--reason", "Seen", "--yes"]
UNDO = ["loads", "undo", "2", "--reason", "Wrong folder", "--yes"]
# What is run first, and the command that meets the fault.
JOBS = {
    "a first load": ([], ["etl", "first"]),
    "a later load": ([["etl", "first"]], ["etl", "later"]),
    "an approval": ([["etl", "first"]], APPROVE),
    "an undo": ([["etl", "first"], ["etl", "later"]], UNDO),
    "a publish": ([["etl", "first"], ["off", "etl", "later"]], ["publish"]),
}


def attempt(folder, command, *strace):
    """`off`, as the first word, switches the warehouse off."""
    warehouse, command = ("off", command[1:]) if command[0] == "off" else ("duckdb", command)
    tracer = [shutil.which("strace") or "strace", "-f", "-qq", "-o", folder / "trace", *strace] if strace else []
    program = [*tracer, os.environ["PONTO"], "--json", *command]
    return subprocess.run(program, cwd=folder, env={"PONTO_WAREHOUSE": warehouse}, capture_output=True, text=True)


def state(folder):
    """Every row of the store, less what differs between two runs of one job."""
    if not (folder / "data/ponto.sqlite").exists():
        return {}
    with contextlib.closing(sqlite3.connect(folder / "data/ponto.sqlite")) as store:
        assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        stable = {
            "audit": "number, kind, subject",
            "store": "rules, revision",
            "loads": "id",
            "adjustments": "id, person, date, change, reason, status, justification, decider, decided_at IS NULL",
            # Random marks for copies to know that they are behind. Even a load that changes nothing may add one.
            "month_editions": "min(month)",
            "load_files": "load, file, undo_reason",
        }
        tables = store.execute("SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
        rows = {name: store.execute(f"SELECT {stable.get(name, '*')} FROM {name}").fetchall() for [name] in tables}
    return rows if any(rows[name] for name in rows if name not in ("store", "month_editions")) else {}


def calls(trace):
    """How many of each kind each thread made."""
    return collections.Counter(re.findall(r"^(\d+) +(\w+)\(", trace, re.MULTILINE))


def points(trace):
    """Each kind of call, at its first and last times and at some between."""
    counts = calls(trace)
    steps = range(POINTS_PER_CALL)
    return sorted({(call, 1 + (last - 1) * step // steps[-1]) for (_, call), last in counts.items() for step in steps})


@pytest.mark.parametrize("fault", ["kill", "full disk"])
@pytest.mark.parametrize("job", JOBS)
def test_a_fault_leaves_the_old_state_or_the_new_and_the_next_run_finishes(tmp_path, job, fault):
    (setup, command), start = JOBS[job], tmp_path / "start"
    for name, content in FILES.items():
        (start / name).parent.mkdir(parents=True, exist_ok=True)
        (start / name).write_text(content)
    assert all(attempt(start, step).returncode == 0 for step in setup)
    whole = shutil.copytree(start, tmp_path / "whole")
    assert attempt(whole, command, "-e", f"trace={WRITES}").returncode == 0
    old, new, kept_the_new = state(start), state(whole), set()

    for call, number in points((whole / "trace").read_text()):
        folder, place = shutil.copytree(start, tmp_path / f"{call}-{number}"), f"at {call} number {number}"
        # A disk stays full, but the command's own output is a `write` too.
        full = f"error=ENOSPC:when={number}{'' if call == 'write' else '+'}"
        injection = f"signal=KILL:when={number}" if fault == "kill" else full
        ended = attempt(folder, command, "-e", f"trace={call}", "-e", f"inject={call}:{injection}")
        # Whichever thread closes the store last removes its log, so a run may end before the fault's turn comes.
        has_met_it = max(calls((folder / "trace").read_text()).values(), default=0) >= number
        assert ended.returncode in ([0] if not has_met_it else [-9] if fault == "kill" else [0, 1]), (place, ended)

        # On a copy, as a query mends the warehouse, and so would do the next run's job.
        copy = Ponto(shutil.copytree(folder, folder.with_suffix(".copy")), None)
        verified = json.loads(attempt(copy.folder, ["audit", "verify"]).stdout)
        found = state(copy.folder)
        assert found == new or found == old and ended.returncode != 0, (place, ended)
        assert verified["ok"] if found else verified["error"]["code"] == "no_data", place
        if found:
            rows = copy.run("query", "SELECT * FROM rh_analytics.agregados_mensais ORDER BY 1, 2")["rows"]
            assert list(map(tuple, rows)) == found["agregados_mensais"], place
        kept_the_new.add(found == new)

        is_decided = command in (APPROVE, UNDO) and found == new
        assert attempt(folder, ["publish"] if is_decided else command).returncode == 0, place
        assert attempt(folder, ["doctor"]).returncode == 0 and state(folder) == new, place
        assert not list((folder / "data").glob(".draft*")), place

    assert kept_the_new == {True, old == new}, "the faults did not fall on both sides of the commit"


@pytest.mark.parametrize("fault", ["signal=KILL:when={}", "error=ENOSPC:when={}"])
def test_a_migration_that_is_cut_short_leaves_the_old_store_and_the_next_run_finishes(tmp_path, fault):
    def dump(folder):
        with contextlib.closing(sqlite3.connect(folder / "data/ponto.sqlite")) as store:
            return store.execute("PRAGMA user_version").fetchone()[0], list(store.iterdump())

    def figures(folder):
        return attempt(folder, ["punches", "3", "--from", "2026-06-01", "--to", "2026-07-31"]).stdout

    start, command = tmp_path / "start", ["off", "people"]
    zipfile.ZipFile(Path(__file__).parent.parent / "stores/format-1.zip").extractall(start / "data")
    whole = shutil.copytree(start, tmp_path / "whole")
    assert attempt(whole, command, "-e", f"trace={WRITES}").returncode == 0
    old, formats = dump(start), set()

    for call, number in points((whole / "trace").read_text()):
        folder, place = shutil.copytree(start, tmp_path / f"{call}-{number}"), f"at {call} number {number}"
        attempt(folder, command, "-e", f"trace={call}", "-e", f"inject={call}:{fault.format(number)}")
        found = dump(shutil.copytree(folder, folder.with_suffix(".copy")))
        assert found == old or found[0] == 2, place
        formats.add(found[0])
        assert figures(folder) == figures(whole) and attempt(folder, ["audit", "verify"]).returncode == 0, place

    assert formats == {1, 2}, "the faults did not fall on both sides of the commit"


@pytest.mark.parametrize("fault", ["signal=INT", "error=ENOSPC"])
def test_an_export_that_is_cut_short_says_why_and_leaves_nothing_half_written(tmp_path, fault):
    assert attempt(tmp_path, ["etl", "--employees", "20"]).returncode == 0
    command, failures = ["month", "export", "2026-06", "--out"], 0
    assert attempt(tmp_path, [*command, "whole"], "-e", "trace=write").returncode == 0
    for _, number in points((tmp_path / "trace").read_text())[:-1]:
        # The fault lasts for some calls, as one that is tried again would pass.
        ended = attempt(tmp_path, [*command, str(number)], "-e", f"inject=write:{fault}:when={number}..{number + 1}")
        assert "panicked" not in ended.stderr and ended.returncode in (0, 1, -2), (number, ended)
        if ended.returncode == 1 and ended.stdout:
            failures += 1
            assert json.loads(ended.stdout)["error"]["code"] == "io_failed" and "space" in ended.stdout, ended
        for left in (tmp_path / str(number)).glob("*"):
            whole = tmp_path / "whole" / left.name
            assert zipfile.is_zipfile(left) if left.suffix == ".xlsx" else left.read_bytes() == whole.read_bytes()
    assert failures or fault == "signal=INT"
