"""Requests, through the official client, which checks each result against its tool's output schema."""

import email
import email.policy

import pytest

pytestmark = pytest.mark.anyio


async def test_a_request_is_checked_opened_drafted_approved_and_listed(ponto):
    leave = {"tipo": "ferias", "data_inicio": "2026-10-05", "data_fim": "2026-10-07"}
    options = ("--today", "2026-09-12", "--confirm", "client", "--as")
    async with ponto.client(*options, "8") as client:
        checked = await client.call_tool("verificar_solicitacao", leave)
        opened = await client.call_tool("abrir_solicitacao", {**leave, "motivo": "Viagem à praia\nBcc: x@example.com"})
        draft = await client.call_tool("rascunhar_email", {"solicitacao_id": 1})
    async with ponto.client(*options, "3") as client:
        decision = {"solicitacao_id": 1, "decisao": "aprovar", "justificativa": "Bom descanso"}
        approved = await client.call_tool("decidir_solicitacao", decision)
        listed = await client.call_tool("listar_solicitacoes")
        balances = await client.call_tool("consultar_saldos", {"nome_colaborador": "8"})
    assert checked.structured_content["compliant"]
    assert [it.structured_content["status"] for it in (opened, approved)] == ["pendente", "aprovado"]
    assert [step["quem"] for step in listed.structured_content["solicitacoes"][0]["historico"]] == ["8", "3"]
    assert balances.structured_content["ferias"]["disponivel"] == 16

    message = email.message_from_string(draft.structured_content["eml"], policy=email.policy.default)
    assert (message["To"].addresses[0].addr_spec, message["Bcc"]) == (draft.structured_content["para"], None)
    assert "Viagem à praia Bcc: x@example.com" in message.get_content()
