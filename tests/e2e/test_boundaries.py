"""What runs in a process of its own keeps within its limits, with none imposed from outside. `make fuzz` runs more."""

import json
import os
import random
import subprocess
import sys

import pytest

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to its memory"),
    pytest.mark.parametrize("revision", ["2025-11-25"]),
]

T = "rh_analytics.agregados_mensais"
SECONDS = 2
# With the program's own code, which the limit does not count.
MOST_MIB = 512 + 100
CASE = "CASE {} WHEN 1 THEN 2 WHEN 2 THEN 3 ELSE 4 END"
NUMBERS = [
    CASE,
    "COALESCE({}, 1)",
    "NULLIF({}, 7)",
    "IF({} BETWEEN 1 AND 9, 1, 0)",
    "IF({} IN (1, 2, 3), 1, 0)",
    "GREATEST({}, 2)",
    "CAST({} / 3 AS INT64)",
    "CAST(SAFE_DIVIDE({}, 2) AS INT64)",
    "MOD({}, 7)",
    "[{}, 1][OFFSET(0)]",
    "LENGTH(CAST({} AS STRING))",
]
TEXTS = [
    "REPLACE({}, 'a', 'aaaa')",
    "LPAD({}, 1000, 'a')",
    "CONCAT({}, LPAD('b', 1000, 'a'))",
    "CASE {} WHEN 'a' THEN 'b' WHEN 'b' THEN 'c' ELSE t0.mes END",
    "REGEXP_REPLACE({}, 'a', 'ab')",
    "ARRAY_TO_STRING(SPLIT({}, ''), 'aa')",
]
USES = ["{}", "MAX({})", "ARRAY_AGG({})", "COUNT(DISTINCT {})", "ARRAY_AGG({}) OVER (ORDER BY t0.mes)"]


def measured(ponto, *args):
    """Its answer, and its size. The memory and the processor time are those of it and of all that it started."""
    command = [os.environ["PONTO"], "--json", *args]
    with subprocess.Popen(command, cwd=ponto.folder, env={}, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, 1) and usage.ru_maxrss < MOST_MIB << 10, (args, usage)
    return json.loads(output), len(output), usage.ru_utime + usage.ru_stime


def outcome(ponto, sql):
    answer, size, seconds = measured(ponto, "query", sql)
    assert size < 24 << 20 and seconds < 4 * SECONDS, (sql, size, seconds)
    code = answer.get("error", {}).get("code")
    assert code in (None, "query_failed", "query_rejected"), (sql, answer)
    return code


@pytest.fixture
def hurried(ponto):
    (ponto.folder / "data/ponto.toml").write_text(f"[governance]\ntimeout_seconds = {SECONDS}\n")
    return ponto


def nested(wrappers, inner):
    for wrapper in wrappers:
        inner = wrapper.format(inner)
    return inner


@pytest.mark.parametrize("depth", [17, 30])
def test_a_query_that_is_dear_to_plan_is_held_to_the_limits(hurried, depth):
    assert outcome(hurried, f"SELECT {nested([CASE] * depth, 'colaboradores')} FROM {T}") != "query_rejected"


def test_a_query_that_has_time_is_held_to_its_memory(ponto):
    (ponto.folder / "data/ponto.toml").write_text("[governance]\ntimeout_seconds = 600\n")
    answer, _, _ = measured(ponto, "query", f"SELECT {nested([CASE] * 30, 'colaboradores')} FROM {T}")
    assert "memory limit of 512 MB" in answer["error"]["message"]


def test_no_generated_query_passes_a_limit(hurried):
    dice, outcomes = random.Random(1), []
    for _ in range(10 + 10 * int(os.environ.get("FUZZ_ROUNDS", "0"))):
        wrappers, column = dice.choice([(NUMBERS, "t0.colaboradores"), (TEXTS, "t0.equipe")])
        few = dice.sample(wrappers, dice.randint(1, 3))
        value = dice.choice(USES).format(nested(dice.choices(few, k=dice.choice([1, 3, 8, 14, 28])), column))
        tables = ", ".join(f"{T} t{place}" for place in range(dice.choice([1, 1, 2, 3, 5, 8])))
        inner = f"SELECT {value} AS v FROM {tables}"
        outcomes.append(outcome(hurried, f"SELECT {', '.join(['v'] * dice.choice([1, 1, 10, 100]))} FROM ({inner})"))
    assert {None, "query_failed"} <= set(outcomes) and outcomes.count("query_rejected") < len(outcomes) / 2, outcomes


@pytest.mark.parametrize(("name", "piece"), [("table.html", "<tr><td>1<td>2"), ("list.md", "- a\n")])
def test_a_huge_policy_is_refused_in_bounded_memory(empty, name, piece):
    (empty.folder / name).write_text("<table>\n\n" + piece * (47_000_000 // len(piece)))
    assert measured(empty, "policy", "add", name)[0]["error"]["code"] == "invalid_file"
