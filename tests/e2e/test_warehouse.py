"""Ponto's tables as other people's programs see them: DuckDB, polars, and a BigQuery emulator on loopback."""

import json
import re
import socket
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import duckdb
import polars as pl
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

pytestmark = pytest.mark.parametrize("revision", ["2025-11-25"])

DOCS = Path(__file__).parents[2] / "docs"
TABLES = ["agregados_mensais", "colaboradores", "dias", "colaborador_meses", "afastamentos"]
TYPES = {
    "STRING": ("VARCHAR", pl.String),
    "INT64": ("BIGINT", pl.Int64),
    "DATE": ("DATE", pl.Date),
    "BOOL": ("BOOLEAN", pl.Boolean),
}


def load(ponto):
    (ponto.folder / "data").mkdir()
    settings = f"[governance]\ntables = {TABLES}\nmax_rows = 100000\n[warehouse]\ntables = {TABLES}\n"
    (ponto.folder / "data/ponto.toml").write_text(settings)
    return ponto.run("etl", "--sites")


def test_the_parquet_files_open_with_the_manuals_types_and_the_warehouses_rows(empty):
    load(empty)
    empty.run("export", "--out", "out")
    for table, section in zip(TABLES, (DOCS / "tables.md").read_text().split("\n## ")[1:], strict=True):
        columns, path = re.findall(r"^\| `(\w+)` \| (\w+)", section, re.M), empty.folder / f"out/{table}.parquet"
        frame, relation = pl.read_parquet(path), duckdb.read_parquet(str(path))
        assert list(frame.schema.items()) == [(name, TYPES[kind][1]) for name, kind in columns]
        assert [str(kind) for kind in relation.types] == [TYPES[kind][0] for _, kind in columns]
        assert frame.height > 0 and frame.rows() == relation.fetchall()
        rows = json.loads(json.dumps(frame.rows(), default=str))
        assert rows == empty.run("query", f"SELECT * FROM rh_analytics.{table}")["rows"]


class Tokens(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        body = json.dumps({"access_token": "token", "token_type": "Bearer", "expires_in": 3600}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture
def bigquery(tmp_path):
    """The environment that leads to it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        sys.executable,
        "-B",
        Path(__file__).with_name("emulator.py"),
        "start",
        f"--rest-port={port}",
        "--grpc-port=0",
    ]
    environment = {"BQEMU_ENABLE_FORMAT_EXTENSIONS": "false", "HOME": str(tmp_path)}
    with (
        subprocess.Popen(command, cwd=tmp_path, env=environment) as emulator,
        HTTPServer(("127.0.0.1", 0), Tokens) as tokens,
    ):
        threading.Thread(target=tokens.serve_forever, daemon=True).start()
        try:
            deadline = time.monotonic() + 120
            while not is_listening(port):
                assert emulator.poll() is None and time.monotonic() < deadline, "the emulator did not start"
                time.sleep(0.2)
            pem = rsa.generate_private_key(65537, 2048).private_bytes(
                serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
            )
            key = {
                "type": "service_account",
                "client_email": "ponto@example.com",
                "private_key": pem.decode(),
                "token_uri": f"http://127.0.0.1:{tokens.server_port}/token",
            }
            yield {
                "PONTO_WAREHOUSE": "bigquery",
                "GCP_PROJECT_ID": "acme-test",
                "GCP_SERVICE_ACCOUNT_JSON": json.dumps(key),
                "PONTO_BIGQUERY_URL": f"http://127.0.0.1:{port}",
            }
        finally:
            emulator.kill()
            tokens.shutdown()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_the_emulator_takes_every_table_and_answers_as_duckdb_does(empty, bigquery):
    empty.environment.update(bigquery)
    assert load(empty)["backend"] == "bigquery"
    assert empty.run("doctor")["ok"]
    questions = re.findall(r"```sql\n(.*?)```", (DOCS / "sql.md").read_text(), re.S)
    assert len(questions) == 10

    def answers(warehouse):
        empty.environment["PONTO_WAREHOUSE"] = warehouse
        found = [empty.run("query", sql) for sql in questions]
        assert {(answer["backend"], answer["stale"]) for answer in found} == {(warehouse, False)}
        return [(answer["columns"], answer["rows"]) for answer in found]

    assert answers("bigquery") == answers("duckdb")

    # The emulator cannot replace one partition, so the change is sent with its whole table.
    before = empty.run("query", "SELECT COUNTIF(batida_incompleta) FROM rh_analytics.dias")["rows"][0][0]
    empty.run("adjustments", "approve", "1", "--reason", "Confere", "--yes")
    empty.environment["PONTO_WAREHOUSE"] = "bigquery"
    empty.run("publish", "--force")
    after = empty.run("query", "SELECT COUNTIF(batida_incompleta) FROM rh_analytics.dias")
    assert (after["rows"], after["backend"], after["stale"]) == ([[before - 1]], "bigquery", False)
