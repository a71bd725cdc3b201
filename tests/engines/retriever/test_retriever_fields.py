import pytest

from conformance.contract import BackendContract, case, ranking, run, statuses

KEYS = {"backend": "retriever", "build": f"{__name__}:build", "fields": ["title", "body", "note"]}


def build(documents):
    assert all(list(document)[:2] == ["title", "body"] for document in documents)

    def search(query):
        scores = [
            sum(
                weight * document[name].lower().split().count(word)
                for name, weight in (("title", 2), ("body", 1))
                for word in query.split()
            )
            for document in documents
        ]
        return sorted(((at, score) for at, score in enumerate(scores) if score), key=lambda hit: -hit[1])

    return search


@pytest.mark.parametrize("shows_terms", [False, True])
def test_the_contract_for_whole_documents(tmp_path, shows_terms):
    contract = type("Contract", (BackendContract,), {"shows_terms": shows_terms, "has_inputs": True})()
    analyzers = dict.fromkeys(["index_analyzer", "query_analyzer"] if shows_terms else [], "shlex:split")
    contract.test_whole_documents(KEYS | {"fields": ["title", "body"]} | analyzers, tmp_path)


def test_each_text_goes_to_its_key():
    assert ranking(KEYS, [{"body": "kettle"}, {"note": "kettle"}, {"title": "kettle"}], "kettle") == [2, 0]


def test_a_plain_text_goes_to_the_first_field():
    assert statuses(run(KEYS, [case("copper kettle", match=["kettle"])]), "recall") == ["pass"]
