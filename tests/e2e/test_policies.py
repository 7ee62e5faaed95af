"""Policy search with the real model, which `make test-e2e` has pulled into the cache that MODEL_CACHE names."""

import os
from pathlib import Path

import pytest
from conftest import Ponto

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("policies")


@pytest.fixture
def hybrid(folder, revision):
    ponto = Ponto(folder, revision, {"XDG_CACHE_HOME": os.environ["MODEL_CACHE"]})
    ponto.run("etl")
    return ponto


async def test_a_question_in_english_finds_a_portuguese_policy_and_one_on_pets_finds_none(hybrid):
    questions = ["What is the lateness tolerance?", "My newborn is premature", "Is there pet insurance?"]
    async with hybrid.client() as client:
        results = [await client.call_tool("consultar_politica", {"pergunta": question}) for question in questions]
    lateness, newborn, pets = [result.structured_content for result in results]
    assert (lateness["mode"], lateness["passages"][0]["section"]) == ("hybrid", "4. Tolerância de atraso")
    assert "tolerância de 10 minutos" in results[0].content[0].text
    first = (newborn["passages"] + newborn["nearest"])[0]
    assert (first["document"], first["number"]) == ("licenca-parental.md", "3.1")
    assert (pets["found"], pets["passages"], len(pets["nearest"])) == (False, [], 3)


def test_the_manuals_hybrid_figures_are_the_real_ones(folder):
    ponto = Ponto(folder, None, {"XDG_CACHE_HOME": os.environ["MODEL_CACHE"]})
    ponto.run("etl")
    manual = (Path(__file__).parents[2] / "docs/policies.md").read_text()
    scores = [it for it in ponto.run("eval", "search")["scores"] if it["mode"] == "hybrid" and "report" in it["set"]]
    assert len(scores) == 2
    for score in scores:
        [row] = [line for line in manual.splitlines() if line.startswith(f"| `{score['set']}` | hybrid |")]
        shares = [float(cell.strip(" %")) / 100 for cell in row.split("|")[3:6]]
        found = [score["top3"], 1 - score["unanswerable_refused"], score["found_right"]]
        # Another processor rounds otherwise, which may move one question of 75.
        assert found == pytest.approx(shares, abs=0.02)


async def test_documents_prompts_and_people(ponto):
    async with ponto.client() as client:
        resources = {it.name: it.uri for it in (await client.list_resources()).resources}
        travel = await client.read_resource(resources["travel.pdf"])
        prompt = await client.get_prompt("fechar_mes", {"mes": "2026-06"})
        listed = await client.call_tool("listar_documentos")
        section = await client.call_tool("ler_documento", {"documento": "ferias", "secao": "4"})
        people = await client.call_tool("buscar_colaborador", {"consulta": "gerente de produto"})
        late = await client.call_tool("listar_ocorrencias", {"tipo": "atraso"})
        balances = await client.call_tool("consultar_saldos", {"nome_colaborador": "7"})
    assert "cap of R$ 600" in travel.contents[0].text
    assert "2026-06" in prompt.messages[0].content.text
    assert len(listed.structured_content["documents"]) == 10
    assert "Até 5 dias úteis | 10 dias corridos" in section.structured_content["passages"][0]["text"]
    assert people.structured_content["colaboradores"][0]["documentos"] == ["chamados-de-rh.html"]
    assert int(late.structured_content["ocorrencias"][0]["colaborador"]["id"]) % 25 == 7
    assert balances.structured_content["colaborador"]["id"] == "7"
