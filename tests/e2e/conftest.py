"""Starts the real binary, named by PONTO, for the official MCP client."""

import json
import os
import subprocess

import pytest
from mcp import Client, StdioServerParameters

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
            check=True,
        )
        return json.loads(done.stdout)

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
