"""Starts the real binary, named by PONTO, for the official MCP client."""

import contextlib
import json
import os
import pty
import subprocess
import threading

import pytest
from mcp import Client, StdioServerParameters
from model import Model

REVISIONS = ["2025-11-25", "2026-07-28"]


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=REVISIONS)
def revision(request):
    return request.param


class Ponto:
    def __init__(self, folder, revision, environment=None):
        self.environment = environment or {}
        self.folder = folder
        self.revision = revision

    def run(self, *args):
        done = subprocess.run(
            [os.environ["PONTO"], "--json", *args],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    def at_terminal(self, typed, *args):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, typed.encode())
        command = [os.environ["PONTO"], *args]
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, stdin=terminal, capture_output=True, text=True, timeout=60
        )
        os.close(keyboard)
        os.close(terminal)
        return done

    @contextlib.contextmanager
    def serving(self, *args):
        """Gives the server's address, and checks that it then stops cleanly."""
        command = [os.environ["PONTO"], "serve", "--listen", "127.0.0.1:0", *args]
        with subprocess.Popen(
            command, cwd=self.folder, env=self.environment, stderr=subprocess.PIPE, text=True
        ) as server:
            try:
                yield server.stderr.readline().split()[-1]
            finally:
                server.terminate()
        assert server.returncode == 0

    def client(self, *args, **options):
        """Started as `ponto mcp config` says, from another folder, as a host would."""
        entry = self.run("mcp", "config")["mcpServers"]["ponto"]
        # With no home, so that a model of the user's own is not found.
        environment = {"HOME": "", **entry.get("env", {})}
        server = StdioServerParameters(
            command=entry["command"], args=[*entry["args"], *args], env=environment, cwd=self.folder.parent
        )
        return Client(server, mode="legacy" if self.revision == "2025-11-25" else "auto", **options)


@pytest.fixture
def empty(tmp_path, revision):
    return Ponto(tmp_path, revision)


@pytest.fixture
def ponto(empty):
    empty.run("etl")
    return empty


@pytest.fixture
def model(empty):
    with Model() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        empty.environment.update(server.environment)
        yield server
        server.shutdown()
