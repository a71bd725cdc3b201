import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from conformance import Record, Target
from conformance.config.case_files import load_cases
from conformance.contract import BackendContract, case, ranking, run, statuses
from conformance.engines.mongodb import index
from conformance.engines.mongodb.backend import MongoDbBackend
from conformance.model.errors import Location

AS_TYPED = {"$text": {"$search": "{query}"}}
OWN = Location(Path("cases.yaml"), 1)


def plain_hit(collection, document, text):
    collection.replace_one({"_id": 1}, document, upsert=True)
    return bool(collection.find_one({"$text": text}))


class TestMongoDb(BackendContract):
    has_inputs = True
    modes = ("phrase",)
    sample_size = 60

    @pytest.fixture
    def keys(self, database):
        return database.keys(default_language="none")

    @pytest.fixture
    def lopsided_keys(self, keys):
        return {**keys, "document": {"text": "{text}", "language": "turkish"}}

    @pytest.fixture
    def keys_with_inputs(self, keys):
        return {**keys, "weights": {"title": 5, "author.name": 2, "Body text": 1}}

    @pytest.fixture
    def plain_search(self, database):
        database.db.plain.create_index([("t", "text")], default_language="none")

        def search(document, query, lang):
            quoted = " ".join(f'"{word}"' for word in query.replace('"', " ").split())
            return plain_hit(database.db.plain, {"t": document}, {"$search": quoted})

        return search

    def test_verdicts_equal_a_plain_search(self, keys, tmp_path, plain_search):
        """The contract's plain search needs every word."""
        super().test_verdicts_equal_a_plain_search({**keys, "quote_words": True}, tmp_path, plain_search)


def test_a_thousand_seeded_verdicts_equal_a_plain_search(database):
    """The cases count as the user's own, whose queries are sent whole."""
    names = {"de": "german", "en": "english", "fr": "french", "ru": "russian", "tr": "turkish"}
    builtin = [one for one in load_cases(["builtin"], Path()) if one.mode == "all" and one.locale == one.lang]
    cases = [replace(one, location=OWN, outranks=()) for one in random.Random(25).sample(builtin, 450)]
    languages = {
        lang: {
            "document": {"t": "{text}", "language": names.get(lang, "none")},
            "query": {"$text": {"$search": "{query}", "$language": names.get(lang, "none")}},
        }
        for lang in {one.lang for one in cases}
    }
    checks = [c for c in run(database.keys(languages=languages), cases) if c.check in {"recall", "precision"}]
    database.db.plain.create_index([("t", "text")])
    verdicts, plain = [], []
    for check in checks:
        name = names.get(check.lang, "none")
        hit = plain_hit(
            database.db.plain, {"t": check.document, "language": name}, {"$search": check.query, "$language": name}
        )
        verdicts.append((check.case, check.query, check.status))
        plain.append((check.case, check.query, "pass" if hit == (check.check == "recall") else "fail"))
    assert verdicts == plain
    assert len(plain) >= 1_000
    assert sum(status == "fail" for *_, status in plain) > 200


@pytest.mark.parametrize(
    "keys",
    [
        {"default_language": "german"},
        {
            "weights": {"$**": 1},
            "prefix_keys": ["shop"],
            "partial_filter": {"shown": True},
            "document": {"text": "{text}", "shop": 7, "shown": True, "language": "tr"},
        },
    ],
)
def test_the_quick_way_to_read_keys_gives_those_of_a_walk_through_the_index(database, keys):
    documents = [one.document for one in random.Random(1).sample(load_cases(["builtin"], Path()), 150)]
    records = [Record({"text": text}, "de") for text in [*documents, "x" + "東" * 100, "y" * 300, "..."]]
    backend = MongoDbBackend(Target.of("t", database.keys(languages="de", **keys)))
    scratch = backend.new_index("matching")
    scratch.add(dict(enumerate([*records, Record({"text": "hidden", "shown": "false"}, "de")])))
    collection = scratch.collection("de")
    _, specification = collection.list_indexes()
    quick, walked = sorted(index.keys_by_document(collection, specification)), sorted(index.keys_by_term(collection))
    backend.close()
    assert quick == walked
    assert len(quick) > 400
    assert any(number == len(records) for number, _ in quick) == ("partial_filter" not in keys)


def test_a_server_without_the_quick_way_gives_the_same_checks(database, monkeypatch):
    cases = [case("Kupferne Kessel", lang="de", match=["kessel", "Löffel"])]
    quick = run(database.keys(default_language="german"), cases)
    unknown = [{"$project": {"keys": {"$noSuchExpression": 1}}}]
    monkeypatch.setattr(index, "keys_by_document", lambda collection, _: collection.aggregate(unknown))
    assert run(database.keys(default_language="german"), cases) == quick


@pytest.mark.parametrize(
    ("keys", "document"),
    [
        ({}, "x" + "東" * 100),
        ({"query": {"$text": {"$search": "{query}", "$caseSensitive": True, "$diacriticSensitive": True}}}, "Café"),
        ({"weights": {"$**": 1}, "document": {"text": "{text}", "status": "published"}}, "copper kettle"),
    ],
    ids=["a term that the index shortens", "a sensitive query", "indexed fixed values"],
)
def test_sides_that_agree_are_no_false_alarm(database, keys, document):
    assert {check.status for check in run(database.keys(**keys), [case(document, match=[document])])} == {"pass"}


@pytest.mark.parametrize("text", ["$where", "$ne", "$text", '{"$ne": null}', '{"$oid": "x"}', "a.b", "{lang} {query}"])
def test_a_text_is_never_an_operator(database, text):
    cases = [case(f"{text} kettle", "own", match=[f"{text} kettle"]), case("spoon", "other", no_match=[text])]
    assert {check.status for check in run(database.keys(query=AS_TYPED, default_language="none"), cases)} == {"pass"}


def test_a_text_that_bson_cannot_hold_is_refused_alone(database):
    checks = run(database.keys(), [case("a\ud800", "odd", match=["b\ud800"]), case("kettle", match=["kettle"])])
    assert [c.cause for c in checks if c.check == "recall"] == ["document-rejected", None]


def test_weights_rank_nested_fields_and_lists(database):
    document = {"title": "{text}", "parts": [{"note": "{text}", "language": "none"}], "tags": ["{text}"]}
    keys = database.keys(weights={"title": 9, "parts.note": 3, "tags": 1, "parts.name": 5}, document=document)
    documents = [{name: "kiosk"} for name in ("tags", "title", "parts.note", "parts.name")]
    assert ranking(keys, documents, "kiosk") == [1, 3, 2, 0]


def test_a_field_outside_the_index_is_written_and_not_found(database):
    keys = database.keys(weights={"title": 1}, document={"title": "{text}", "notes": "{text}"})
    assert ranking(keys, [{"notes": "kettle"}, {"title": "kettle"}], "kettle") == [1]


def test_a_guessed_query_has_the_conditions_that_the_index_needs(database):
    document = {"text": "{text}", "shop": {"$oid": "0123456789abcdef01234567"}, "stock": 3}
    keys = database.keys(prefix_keys=["shop"], partial_filter={"stock": {"$gt": 0}}, document=document)
    assert statuses(run(keys, [case("kettle", match=["kettle", "spoon"])]), "recall") == ["pass", "fail"]


@pytest.mark.parametrize("lost", ["status", "shop", "added"])
def test_a_filter_that_is_dropped_turns_the_gate_red(project, configure, lost):
    fixed = {"status": "published", "shop": {"$oid": "0123456789abcdef01234567"}}
    conditions = fixed | {"added": {"$gte": {"$date": "2024-01-01T00:00:00Z"}}}
    document = {"text": "{text}", "added": {"$date": "2024-05-01T00:00:00Z"}, **fixed}
    configure(document=document, query=conditions | AS_TYPED)
    project.write("conformance.yaml", "cases: [builtin@3]\n" + Path("conformance.yaml").read_text())
    assert project.check("--select=ability/*", "--update-baseline").exit_code == 0
    del conditions[lost]
    configure(document=document, query=conditions | AS_TYPED)
    project.write("conformance.yaml", "cases: [builtin@3]\n" + Path("conformance.yaml").read_text())
    assert "ability/en/filters-by" in {c["case"] for c in project.check("--select=ability/*").checks(status="fail")}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (
            {"query": [{"$search": {"text": {"query": "{query}", "path": "t"}}}]},
            "Atlas Search has analyzers of its own",
        ),
        ({"query": {"$search": {"text": {"query": "{query}"}}}}, "the `retriever` or the `http` backend"),
        ({"query": [{"$match": AS_TYPED}, {"$out": "articles"}]}, "expected a filter, and no pipeline"),
        ({"query": {**AS_TYPED, "$where": "true"}}, "`$where` runs code on the server"),
        ({"query": {**AS_TYPED, "{query}": 1}}, "and nowhere else"),
        ({"query": {**AS_TYPED, "$expr": {"$eq": ["$t", "{query}"]}}}, "and nowhere else"),
        ({"query": {"title": {"$regex": "{query}"}}}, "such as `$regex`"),
        ({"query": {**AS_TYPED, "$out": "articles"}}, "unknown top level operator: $out"),
        ({"query": {**AS_TYPED, "shop": {"$oid": "x"}}}, "is not Extended JSON"),
        ({"query": AS_TYPED, "prefix_keys": ["shop"]}, "failed to use text index"),
        ({"query": {"$or": [AS_TYPED, {"code": 1}]}}, "cannot be searched in en"),
        ({"default_language": "polish"}, "MongoDB refuses the text index"),
        ({"weights": {"title": 0}}, "MongoDB refuses the text index"),
        ({"collection": "missing"}, "has no collection `missing` with a text index"),
        ({"document": {"title": "kettle"}}, 'must hold "{text}"'),
    ],
)
def test_a_setup_that_cannot_be_tested_is_one_error(project, configure, database, keys, message):
    configure([{"document": "kettle", "match": ["kettle"]}], **keys)
    outcome = project.check()
    assert (outcome.exit_code, database.collections()) == (2, [])
    assert message in " ".join(outcome.output.split())
