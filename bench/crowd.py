"""The benchmarks of a server that many use at once, over HTTP. Memory is read as Linux gives it."""

import csv
import http.client
import json
import random
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import quantiles
from typing import Any

import polars as pl
from loads import CLT, generate
from programs import TABLE, Ponto, Row, check, serving

CLIENTS = 50
CALLS = 100_000
SLOW = "SELECT MAX({}) FROM {}".format(
    " + ".join(f"t{place}.colaboradores" for place in range(8)), ", ".join(f"{TABLE} t{place}" for place in range(8))
)


class Client:
    """One MCP session, on a connection that it keeps."""

    def __init__(self, url: str, token: str) -> None:
        self.connection = http.client.HTTPConnection(url.removeprefix("http://"))
        accepted = "application/json, text/event-stream"
        self.headers = {"Authorization": f"Bearer {token}", "Accept": accepted, "Content-Type": "application/json"}
        self.last_id, self.last_used = 0, 0.0
        client = {"name": "bench", "version": "1"}
        self.request("initialize", {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client})
        self.post({"method": "notifications/initialized"})

    def post(self, message: dict[str, Any]) -> bytes:
        # The server closes a connection that has been idle.
        if time.monotonic() - self.last_used > 5:
            self.connection.close()
        self.connection.request("POST", "/mcp", json.dumps({"jsonrpc": "2.0", **message}).encode(), self.headers)
        response = self.connection.getresponse()
        self.headers.setdefault("Mcp-Session-Id", response.headers.get("Mcp-Session-Id", ""))
        body, self.last_used = response.read(), time.monotonic()
        return body

    def request(self, method: str, params: dict[str, Any]) -> Any:
        self.last_id += 1
        events = self.post({"id": self.last_id, "method": method, "params": params})
        return json.loads(events[events.index(b"data: {") + 6 :].partition(b"\n")[0])["result"]

    def call(self, tool: str, **arguments: Any) -> Any:
        result = self.request("tools/call", {"name": tool, "arguments": arguments})
        check(not result["isError"], f"{tool} answered {result['content']}")
        return result["structuredContent"]

    def month(self, person: str, last: str = "2026-06-30") -> float:
        return seconds(
            lambda: self.call("consultar_batidas", nome_colaborador=person, data_inicio="2026-06-01", data_fim=last)
        )

    def approve(self, person: str) -> float:
        change = {"data": "2026-11-10", "campo": "saida", "valor_proposto": "23:59", "motivo": "Benchmark"}
        request = self.call("solicitar_ajuste", nome_colaborador=person, **change)["ajuste_id"]
        return seconds(lambda: self.call("aprovar_ajuste", ajuste_id=request, justificativa="Benchmark"))


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def mib(server: int) -> float:
    """With its workers. A page that several share counts once."""
    total = 0
    with suppress(OSError):
        children = " ".join(it.read_text() for it in Path(f"/proc/{server}/task").glob("*/children"))
        for process in [str(server), *children.split()]:
            total += int(Path(f"/proc/{process}/smaps_rollup").read_text().split("\nPss:")[1].split()[0])
    return total / 1024


def while_running(work: Callable[[], object], *others: Callable[[], float]) -> list[list[float]]:
    """Repeats each of the others, on a thread of its own, until `work` ends; and gives what each gave."""
    ended = threading.Event()

    def repeat(other: Callable[[], float]) -> list[float]:
        return [other() for _ in iter(ended.is_set, True)]

    with ThreadPoolExecutor(len(others)) as pool:
        running = [pool.submit(repeat, other) for other in others]
        try:
            work()
        finally:
            ended.set()
        return [it.result() for it in running]


def after(pause: float, work: Callable[[], float]) -> Callable[[], float]:
    """The pause is its mean."""

    def both() -> float:
        time.sleep(random.uniform(0, 2 * pause))
        return work()

    return both


def p95_ms(times: list[float]) -> float:
    return 1000 * quantiles(times, n=20)[-1]


def crowded(
    ponto: Ponto, server: tuple[str, int], tokens: dict[str, str], days: list[Path], people: Iterator[str]
) -> Iterator[Row]:
    (url, process), (_, of_hr), (_, of_analyst), *others = server, *tokens.items()
    hr, analyst, readers = Client(url, of_hr), Client(url, of_analyst), [(Client(url, it), who) for who, it in others]
    reads = [after(1, partial(client.month, who)) for client, who in readers]
    idle = p95_ms([after(0.02, partial(client.month, who))() for client, who in readers * 6][len(readers) :])

    def slow() -> float:
        result = analyst.request("tools/call", {"name": "analytics_rh", "arguments": {"consulta_sql": SLOW}})
        check("time limit" in str(result["content"]), f"the slow query gave {result['content']}")
        return 0

    def load() -> None:
        for day in days:
            ponto.run("etl", day)

    approve, memory = after(0.5, lambda: hr.approve(next(people))), after(0.2, lambda: mib(process))
    _, waits, sizes, *times = while_running(load, slow, approve, memory, *reads)
    busy = p95_ms([it for each in times for it in each[:-1]])
    work = f"{CLIENTS} clients, with slow queries and loads: a read's 95th percentile"
    yield Row(work, f"{busy:.1f} ms: {busy / idle:.1f} times an idle server's", "5 times", busy < 5 * idle)
    yield Row("The longest approval among them", f"{max(waits):.2f} s", "2 s", max(waits) < 2)
    yield Row("That server, with its workers", f"{max(sizes):.0f} MiB", "500 MiB", max(sizes) < 500)

    def calls(client: Client, count: int) -> None:
        for number in range(count // 2):
            if number % 10:
                client.month(str(1 + number % 200), "2026-06-01")
            else:
                client.call("analytics_rh", consulta_sql=f"SELECT COUNT(*) + {number} FROM {TABLE}")

    sizes = []
    for count in CALLS // 10, CALLS:
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(calls, [hr, analyst], [count] * 2))
        sizes.append(mib(process))
    yield Row(
        f"It, before and after {CALLS:,} calls",
        "{:.0f} and {:.0f} MiB".format(*sizes),
        "No growth",
        sizes[1] < 1.1 * sizes[0],
    )


def beside_large_work(ponto: Ponto, hr: Client, year: Path, people: Iterator[str]) -> Iterator[Row]:
    commands: list[list[str | Path]] = [
        ["etl", "--dry-run", year],
        ["etl", year],
        ["month", "close", "2026-06", "--yes"],
    ]

    def write() -> float:
        return seconds(lambda: hr.approve(next(people)))

    waits = [max(while_running(partial(ponto.run, *command), after(0.05, write))[0]) for command in commands]
    result = "{:.2f}, {:.2f} and {:.2f} s".format(*waits)
    yield Row("The longest approval beside a year's dry run, its load, and a close", result, "2 s", max(waits) < 2)
    settings = ponto.data / "ponto.toml"
    settings.write_text(settings.read_text().replace(CLT, f"{CLT}holidays = [2027-02-09]\n"))
    yield Row("The first read after a holiday is added to next month", f"{hr.month('1'):.2f} s")


def with_a_long_history(ponto: Ponto, staff: list[dict[str, str]], token: str) -> Row:
    path = ponto.data / "history.csv"
    rows = [(it["id"], it["nome"], f"Cargo {n}", f"2026-{n:02}-01") for it in staff for n in range(1, 13)]
    with path.open("w", encoding="utf-8") as file:
        csv.writer(file).writerows([("id", "nome", "cargo", "vigencia"), *rows])
    ponto.run("etl", path)
    with serving(ponto) as (url, process), ThreadPoolExecutor(20) as pool:
        took = seconds(lambda: list(pool.map(lambda it: Client(url, token).month(it["id"]), staff[:20])))
        peak = int(Path(f"/proc/{process}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    return Row("20 first reads at once, with 12 dated rows a person", f"{took:.2f} s, {peak:.0f} MiB")


def measure(ponto: Ponto, folder: Path, count: int) -> Iterator[Row]:
    with (folder / "year" / "colaboradores.csv").open(encoding="utf-8") as file:
        staff = list(csv.DictReader(file))
    ids = [person["id"] for person in staff]
    shutil.rmtree(ponto.data, ignore_errors=True)
    ponto.data.mkdir()
    (ponto.data / "ponto.toml").write_text(f"{CLT}[roles]\nhr = {json.dumps(ids[:2])}\n")
    ponto.environment["PONTO_TODAY"] = "2027-03-31"
    ponto.run("etl", folder / "year")
    tokens = {it: json.loads(ponto.run("token", "issue", it).output)["token"] for it in ids[:CLIENTS]}
    later = generate(ponto, folder / "later", count, ["--from", "2026-12-21", "--to", "2027-01-29"])
    by_date = pl.read_csv(later / "batidas.csv", infer_schema=False).partition_by("data", as_dict=True)
    for (date,), rows in by_date.items():
        rows.write_csv(later / f"day-{date}.csv")
    earlier = generate(ponto, folder / "earlier", count, ["--from", "2025-01-01", "--to", "2025-12-31"])
    people = iter(ids[CLIENTS:])
    with serving(ponto) as server:
        yield from crowded(ponto, server, tokens, sorted(later.glob("day-*")), people)
        yield from beside_large_work(ponto, Client(server[0], tokens[ids[0]]), earlier / "batidas.csv", people)
    yield with_a_long_history(ponto, staff, tokens[ids[0]])
    del ponto.environment["PONTO_TODAY"]
