"""Runs and times the programs under test."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TABLE = "rh_analytics.agregados_mensais"


@dataclass
class Run:
    seconds: float
    peak_mib: float
    output: bytes

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.peak_mib:,.0f} MiB"


@dataclass
class Row:
    work: str
    result: str
    target: str = ""
    is_met: bool = True


def check(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(f"The benchmark is void: {fault}.")


def run(command: list[str | Path], environment: dict[str, str] | None = None) -> Run:
    # What the last program left unwritten is not this one's to pay for.
    os.sync()
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    check(status == 0, f"{command} failed with {output!r}")
    return Run(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), output)


class Ponto:
    """On one data folder, and on DuckDB whatever credentials are set."""

    def __init__(self, binary: Path, data: Path, cache: Path) -> None:
        self.data = data
        self.command: list[str | Path] = [binary, "--data", data]
        self.environment = {"PONTO_WAREHOUSE": "duckdb", "XDG_CACHE_HOME": str(cache)}

    def run(self, *arguments: str | Path) -> Run:
        return run([*self.command, "--json", *arguments], self.environment)

    def aggregates(self) -> list[list[Any]]:
        rows: list[list[Any]] = json.loads(self.run("query", f"SELECT * FROM {TABLE}").output)["rows"]
        return sorted(rows)


@contextmanager
def serving(ponto: Ponto) -> Iterator[tuple[str, int]]:
    """Gives a server's address, and its process."""
    command = [*ponto.command, "serve", "--listen", "127.0.0.1:0", "--confirm", "client"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=ponto.environment, text=True) as server:
        assert server.stderr
        try:
            yield server.stderr.readline().split()[-1], server.pid
        finally:
            server.terminate()


class Session:
    """The least that an MCP client can be, so that a time is the server's."""

    def __init__(self, ponto: Ponto) -> None:
        command = [*ponto.command, "mcp", "--confirm", "client"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=ponto.environment)
        self.last_id = 0
        client = {"name": "bench", "version": "1"}
        self.request("initialize", {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client})
        self.send({"method": "notifications/initialized"})

    def send(self, message: dict[str, Any]) -> None:
        assert self.process.stdin
        self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self.process.stdin.flush()

    def request(self, method: str, params: dict[str, Any]) -> Any:
        assert self.process.stdout
        self.last_id += 1
        self.send({"id": self.last_id, "method": method, "params": params})
        return json.loads(self.process.stdout.readline())["result"]

    def call(self, tool: str, **arguments: Any) -> Any:
        result = self.request("tools/call", {"name": tool, "arguments": arguments})
        check(not result["isError"], f"{tool} answered {result['content']}")
        return result["structuredContent"]

    def close(self) -> None:
        self.process.communicate()
