"""A write needs a person's yes: in the client's form on both revisions, or at a terminal."""

import anyio
import pytest
from mcp.types import ElicitResult, ErrorData

pytestmark = pytest.mark.anyio

APPROVAL = {"ajuste_id": 1, "justificativa": "Confere"}
YES = ElicitResult(action="accept", content={"confirmar": True})

stateless_only = pytest.mark.parametrize("revision", ["2026-07-28"])
any_revision = pytest.mark.parametrize("revision", ["2025-11-25"])


def is_pending(ponto, number=1):
    return number in [request["id"] for request in ponto.run("adjustments", "list")["ajustes"]]


def confirmations(ponto):
    return [entry["confirmacao"] for entry in ponto.run("audit", "--kind", "aprovacao")["registros"]]


def code(result):
    assert result.is_error
    return result.structured_content["error"]["code"]


def answering(answer, shown=None):
    async def callback(_context, form):
        if shown is not None:
            shown.append(form)
        return answer

    return callback


async def test_accepting_writes_what_the_form_showed(ponto):
    request, shown = ponto.run("adjustments", "list")["ajustes"][0], []
    async with ponto.client(elicitation_callback=answering(YES, shown)) as client:
        result = await client.call_tool("aprovar_ajuste", APPROVAL)
        again = await client.call_tool("aprovar_ajuste", APPROVAL)
    [form], written = shown, result.structured_content
    for part in request["colaborador"]["nome"], request["data"], "--:--", str(written["depois"]["trabalhado_minutos"]):
        assert part in form.message
    assert form.requested_schema["required"] == ["confirmar"]
    assert "default" not in form.requested_schema["properties"]["confirmar"]
    assert (written["status"], written["depois"]["batida_incompleta"]) == ("aprovado", False)
    assert (code(again), confirmations(ponto)) == ("already_decided", ["elicitation"])


async def test_requesting_and_rejecting_ask_too(ponto):
    shown = []
    asked = {
        "nome_colaborador": "7",
        "data": "2026-06-26",
        "campo": "entrada",
        "valor_proposto": "09:00",
        "motivo": "Ok",
    }
    async with ponto.client(elicitation_callback=answering(YES, shown)) as client:
        made = (await client.call_tool("solicitar_ajuste", asked)).structured_content
        assert is_pending(ponto, made["ajuste_id"])
        await client.call_tool("rejeitar_ajuste", {"ajuste_id": made["ajuste_id"], "justificativa": "Sem prova"})
        trail = (await client.call_tool("consultar_auditoria", {"nome_colaborador": "7"})).structured_content
    assert (len(shown), [entry["tipo"] for entry in trail["registros"]]) == (2, ["rejeicao", "solicitacao"])


@pytest.mark.parametrize(
    "answer",
    [
        ElicitResult(action="decline"),
        ElicitResult(action="cancel"),
        ElicitResult(action="decline", content={"confirmar": True}),
        ElicitResult(action="accept"),
        ElicitResult(action="accept", content={}),
        ElicitResult(action="accept", content={"confirmar": False}),
        ElicitResult(action="accept", content={"confirmar": "true"}),
    ],
    ids=["decline", "cancel", "filled-decline", "no-form", "empty-form", "false", "text"],
)
async def test_anything_but_a_yes_changes_nothing(ponto, answer):
    async with ponto.client(elicitation_callback=answering(answer)) as client:
        result = await client.call_tool("aprovar_ajuste", APPROVAL)
    assert (code(result), is_pending(ponto), ponto.run("confirm")["acoes"]) == ("not_confirmed", True, [])


async def test_a_client_with_no_elicitation_gets_outside(ponto):
    async with ponto.client() as client:
        result = await client.call_tool("aprovar_ajuste", APPROVAL)
    assert (result.structured_content["status"], is_pending(ponto)) == ("aguardando_confirmacao", True)
    ponto.run("confirm", "--yes")
    assert (is_pending(ponto), confirmations(ponto)) == (False, ["outside"])


async def test_outside_never_asks_the_client(ponto):
    shown = []
    async with ponto.client("--confirm", "outside", elicitation_callback=answering(YES, shown)) as client:
        result = await client.call_tool("aprovar_ajuste", APPROVAL)
    assert (result.structured_content["status"], shown) == ("aguardando_confirmacao", [])


async def test_a_yes_is_void_if_the_day_changed_while_the_form_was_open(ponto):
    request = ponto.run("adjustments", "list")["ajustes"][0]

    async def meddle(_context, _form):
        day = [request["colaborador"]["id"], "--date", request["data"], "--field", "saida", "--time", "21:00"]
        other = ponto.run("adjustments", "request", *day, "--reason", "Ok", "--yes")["ajuste_id"]
        ponto.run("adjustments", "approve", str(other), "--reason", "Ok", "--yes")
        return YES

    async with ponto.client(elicitation_callback=meddle) as client:
        result = await client.call_tool("aprovar_ajuste", APPROVAL)
    assert (code(result), is_pending(ponto)) == ("confirmation_void", True)


async def test_a_yes_that_comes_too_late_is_void(ponto):
    (ponto.folder / "data/ponto.toml").write_text("[confirmation]\nexpiry_seconds = 1\n")

    async def dawdle(_context, _form):
        await anyio.sleep(1.2)
        return YES

    async with ponto.client(elicitation_callback=dawdle) as client:
        result = await client.call_tool("aprovar_ajuste", APPROVAL)
    assert (code(result), is_pending(ponto)) == ("confirmation_void", True)


async def until_held(ponto):
    with anyio.fail_after(60):
        while not (held := ponto.run("confirm")["acoes"]):
            await anyio.sleep(0.1)
    return held


@any_revision
async def test_a_form_that_gets_no_answer_leaves_its_action_held(ponto):
    (ponto.folder / "data/ponto.toml").write_text("[confirmation]\nform_seconds = 1\n")

    async def never_shown(_context, _form):
        await until_held(ponto)
        return YES

    async def unsupported(_context, _form):
        return ErrorData(code=-32601, message="Method not found")

    for number, callback in (1, never_shown), (2, unsupported):
        async with ponto.client(elicitation_callback=callback) as client:
            result = await client.call_tool("aprovar_ajuste", {**APPROVAL, "ajuste_id": number})
        assert (result.structured_content["status"], is_pending(ponto, number)) == ("aguardando_confirmacao", True)
        ponto.run("confirm", "--yes")
    assert confirmations(ponto) == ["outside", "outside"]


@any_revision
async def test_a_call_that_the_host_gives_up_on_leaves_its_action_held(ponto):
    async def never_shown(_context, _form):
        giving_up.cancel()
        await anyio.sleep_forever()

    async with ponto.client(elicitation_callback=never_shown) as client:
        with anyio.CancelScope() as giving_up:
            await client.call_tool("aprovar_ajuste", APPROVAL)
        assert (len(await until_held(ponto)), is_pending(ponto)) == (1, True)


@stateless_only
@pytest.mark.parametrize("answer", [YES, ElicitResult(action="decline")], ids=["yes", "no"])
async def test_a_late_answer_settles_the_action_that_was_held(ponto, answer):
    (ponto.folder / "data/ponto.toml").write_text("[confirmation]\nform_seconds = 1\n")

    async def late(_context, _form):
        await until_held(ponto)
        await anyio.sleep(0.2)
        return answer

    async with ponto.client(elicitation_callback=late) as client:
        await client.call_tool("aprovar_ajuste", APPROVAL)
    assert (is_pending(ponto), ponto.run("confirm")["acoes"]) == (answer != YES, [])


async def test_a_replayed_yes_confirms_nothing_else(ponto):
    """On 2025-11-25 a yes belongs to its own call, so there is only the answer to replay, with no token."""
    async with ponto.client(elicitation_callback=answering(YES)) as client:
        await client.call_tool("aprovar_ajuste", APPROVAL)
        replayed = await client.call_tool(
            "aprovar_ajuste", {**APPROVAL, "ajuste_id": 2}, input_responses={"confirmar": YES}
        )
    assert (code(replayed), is_pending(ponto, 2)) == ("confirmation_void", True)


@stateless_only
async def test_a_token_serves_once_and_for_one_change(ponto):
    async with ponto.client(elicitation_callback=answering(YES)) as client:

        async def token():
            return (await client.session.call_tool("aprovar_ajuste", APPROVAL, allow_input_required=True)).request_state

        async def answer(state, tool="aprovar_ajuste", arguments=APPROVAL, said=YES):
            return await client.call_tool(tool, arguments, input_responses={"confirmar": said}, request_state=state)

        assert code(await answer(await token(), arguments={**APPROVAL, "ajuste_id": 2})) == "confirmation_void"
        assert (
            code(await answer(await token(), arguments={**APPROVAL, "justificativa": "Outra"})) == "confirmation_void"
        )
        assert code(await answer(await token(), tool="rejeitar_ajuste")) == "confirmation_void"
        declined = await token()
        assert code(await answer(declined, said=ElicitResult(action="decline"))) == "not_confirmed"
        assert code(await answer(declined)) == "confirmation_void"
        assert is_pending(ponto) and is_pending(ponto, 2)

        good = await token()
        assert not (await answer(good)).is_error
        assert code(await answer(good)) == "confirmation_void"
    assert confirmations(ponto) == ["elicitation"]


@any_revision
async def test_a_command_asks_on_a_terminal(ponto):
    approve = ["adjustments", "approve", "1", "--reason", "Confere"]
    refused = ponto.at_terminal("\n", *approve)
    assert (refused.returncode, "Approve request 1" in refused.stderr, is_pending(ponto)) == (1, True, True)
    assert ponto.at_terminal("y\n", *approve).returncode == 0
    assert confirmations(ponto) == ["terminal"]


@any_revision
async def test_confirm_asks_about_each_action_and_a_no_drops_it(ponto):
    async with ponto.client() as client:
        for number in 1, 2:
            await client.call_tool("aprovar_ajuste", {**APPROVAL, "ajuste_id": number})
    assert ponto.at_terminal("n\nsim\n", "confirm").returncode == 0
    assert (is_pending(ponto, 1), is_pending(ponto, 2), ponto.run("confirm")["acoes"]) == (True, False, [])


@any_revision
async def test_the_assistant_asks_on_a_terminal_with_the_servers_preview(ponto, model):
    for typed, stays_pending in ("n", True), ("y", False):
        model.will_call("aprovar_ajuste", APPROVAL, "So be it.")
        done = ponto.at_terminal(f"Approve 1\n{typed}\n/exit\n", "chat")
        assert ("Approve request 1 for Renato" in done.stderr, done.stdout) == (True, "So be it.\n")
        assert is_pending(ponto) == stays_pending
    assert confirmations(ponto) == ["elicitation"]
