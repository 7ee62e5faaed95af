"""The tools that only read. The client itself checks each result against the tool's output schema."""

import jsonschema
import pytest

pytestmark = pytest.mark.anyio

MOST_OVERTIME = """
    SELECT equipe, SUM(total_hora_extra_minutos) AS minutos FROM `rh_analytics.agregados_mensais`
    GROUP BY equipe ORDER BY minutos DESC LIMIT 1
"""


async def test_every_tool_has_schemas_and_all_four_annotations(ponto):
    async with ponto.client() as client:
        assert client.protocol_version == ponto.revision
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
    assert {"analytics_rh", "consultar_batidas", "listar_ajustes_pendentes"} <= tools.keys()
    for tool in tools.values():
        jsonschema.Draft202012Validator.check_schema(tool.input_schema)
        jsonschema.Draft202012Validator.check_schema(tool.output_schema)
        hints = tool.annotations
        assert None not in (hints.read_only_hint, hints.destructive_hint, hints.idempotent_hint, hints.open_world_hint)
    assert '["Comercial","Engenharia","Produto"]' in tools["analytics_rh"].description


async def test_which_team_worked_the_most_overtime(ponto):
    async with ponto.client() as client:
        result = await client.call_tool("analytics_rh", {"consulta_sql": MOST_OVERTIME})
    assert not result.is_error
    assert result.structured_content["rows"][0][0] == "Engenharia"
    assert result.structured_content == ponto.run("query", MOST_OVERTIME)
    assert "Engenharia" in result.content[0].text


async def test_a_pending_correction_leads_to_its_incomplete_day(ponto):
    async with ponto.client() as client:
        request = (await client.call_tool("listar_ajustes_pendentes")).structured_content["ajustes"][0]
        period = {"data_inicio": request["data"], "data_fim": request["data"]}
        result = await client.call_tool(
            "consultar_batidas", {"nome_colaborador": request["colaborador"]["nome"], **period}
        )
    [day] = result.structured_content["dias"]
    assert (day["batida_incompleta"], len(day["batidas"])) == (True, 3)


async def test_a_refusal_is_a_result_that_fits_the_output_schema(ponto):
    async with ponto.client() as client:
        [schema] = [tool.output_schema for tool in (await client.list_tools()).tools if tool.name == "analytics_rh"]
        result = await client.call_tool("analytics_rh", {"consulta_sql": MOST_OVERTIME + ";"})
    assert result.is_error
    assert result.structured_content["error"]["code"] == "query_rejected"
    jsonschema.validate(result.structured_content, schema)
    for misfit in [{"rows": []}, {"result": "", "rows": "none"}, {"result": "", "error": "no object"}]:
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(misfit, schema)


async def test_with_no_data_the_server_says_how_to_load_some(empty):
    async with empty.client() as client:
        result = await client.call_tool("listar_ajustes_pendentes")
    assert result.is_error
    assert "etl" in result.structured_content["error"]["hint"]
