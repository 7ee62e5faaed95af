"""The official client over streamable HTTP, with a token."""

import contextlib

import httpx2
import pytest
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client
from mcp.types import ElicitResult

pytestmark = pytest.mark.anyio


@contextlib.asynccontextmanager
async def connected(ponto, url, token, statuses):
    async def yes(_context, _form):
        return ElicitResult(action="accept", content={"confirmar": True})

    async def record(response):
        statuses.append(response.status_code)

    options = {"headers": {"Authorization": f"Bearer {token}"}, "event_hooks": {"response": [record]}}
    async with httpx2.AsyncClient(trust_env=False, timeout=60, **options) as http:
        transport = streamable_http_client(f"{url}/mcp", http_client=http)
        mode = "legacy" if ponto.revision == "2025-11-25" else "auto"
        async with Client(transport, mode=mode, elicitation_callback=yes) as client:
            yield client


async def test_a_token_has_its_persons_role_until_it_is_revoked(ponto):
    token, statuses = ponto.run("token", "issue", "1")["token"], []
    with ponto.serving() as url:
        async with connected(ponto, url, token, statuses) as client:
            assert client.protocol_version == ponto.revision
            other_team = await client.call_tool("consultar_batidas", {"nome_colaborador": "8"})
            assert other_team.structured_content["error"]["code"] == "forbidden"
            approved = await client.call_tool("aprovar_ajuste", {"ajuste_id": 1, "justificativa": "Confere"})
            assert approved.structured_content["status"] == "aprovado"
            assert 401 not in statuses

            ponto.run("token", "revoke", "1")
            with pytest.raises(MCPError):
                await client.call_tool("listar_ajustes_pendentes")
            assert statuses[-1] == 401
    [entry] = ponto.run("audit", "--kind", "aprovacao")["registros"]
    assert (entry["quem"], entry["via"], entry["confirmacao"]) == ("1", "mcp", "elicitation")


async def test_a_server_may_leave_every_write_for_the_approvals_screen(ponto):
    token = ponto.run("token", "issue", "1")["token"]
    with ponto.serving("--confirm", "outside") as url:
        async with connected(ponto, url, token, []) as client:
            result = await client.call_tool("aprovar_ajuste", {"ajuste_id": 1, "justificativa": "Confere"})
    assert (result.structured_content["status"], len(ponto.run("confirm")["acoes"])) == ("aguardando_confirmacao", 1)
