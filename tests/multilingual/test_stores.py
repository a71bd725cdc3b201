"""What is kept, what is refused, and what is left alone."""

import json
import sqlite3
from contextlib import closing

import pytest

from conformance import ConformanceError
from conformance.multilingual import Index, InputError, opensearch_bodies, opensearch_store, sqlite_store
from conformance.multilingual.store import FORMAT_VERSION, Manifest
from conformance.reference import analyzer, library_versions


def ids(index, query, **more):
    return [hit.id for hit in index.search(query, **more)]


def english(*texts):
    return [{"_id": number, "text": text, "lang": "en"} for number, text in enumerate(texts)]


def test_an_index_is_reopened_with_its_own_languages_only(opened, place):
    opened(en=["red foxes"], tr=[]).close()
    with pytest.raises(ConformanceError, match="serves en, tr, not en, fr"):
        Index(["en", "fr"], **place, reindex=True)
    with Index(["TR", "en"], **place) as index:
        assert ids(index, "fox") == ["en0"]


def test_a_newer_format_is_refused(opened, place):
    opened(en=[]).store.set_manifest(Manifest(format=FORMAT_VERSION + 1, languages=["en"], analyzers={}))
    with pytest.raises(ConformanceError, match=r"has format 2, .* upgrade"):
        Index(["en"], **place, reindex=True)


def test_other_analyzers_terms_are_refused_until_they_are_made_anew(place, monkeypatch):
    for store in (sqlite_store, opensearch_store):
        monkeypatch.setattr(store, "_BATCH", 2)
    with monkeypatch.context() as earlier:
        earlier.setitem(library_versions(), "PyStemmer", "0.1")
        for writer in (sqlite_store, opensearch_bodies):
            earlier.setattr(writer, "analyzer", lambda _: analyzer("und"))
        old = Index(["en"], **place)
        old.add({**document, "shop": "a"} for document in english(*["red foxes"] * 5))
        assert ids(old, "fox") == []
    with pytest.raises(ConformanceError, match=r"PyStemmer 0.1 \(now .*reindex=True"):
        Index(["en"], **place)
    Index(["en"], **place, reindex=True).close()
    with old, Index(["en"], **place) as index:
        assert ids(index, "fox", where={"shop": "a"}) == [0, 1, 2, 3, 4]
        with pytest.raises(ConformanceError, match="was written with PyStemmer"):
            old.add(english("grey owls"))


def test_a_batch_that_is_interrupted_is_undone(opened, monkeypatch):
    index = opened(en=[])
    index.add(english("red fox"))
    monkeypatch.setattr(opensearch_store, "_BULK_BYTES", 1)
    analyse = analyzer("en").index

    def interrupting(text):
        if text == "stop":
            raise KeyboardInterrupt
        return analyse(text)

    monkeypatch.setattr(analyzer("en"), "index", interrupting)
    with pytest.raises(KeyboardInterrupt):
        index.add(english("grey owl", "brown hen", "stop"))
    assert (ids(index, "fox"), ids(index, "owl hen"), index.count()) == ([0], [], 1)


def test_another_file_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database, though long enough to be taken for one.")
    with closing(sqlite3.connect(tmp_path / "shop.db")) as database:
        database.execute("CREATE TABLE manifest (json)")
    for name, message in [("notes.txt", "not a database"), ("shop.db", "left alone")]:
        before = (tmp_path / name).read_bytes()
        with pytest.raises(ConformanceError, match=f"{name}.* {message}"):
            Index(["en"], tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


def test_another_index_or_alias_is_left_alone(server, on_server):
    name = on_server["name"]
    server.put(f"/{name}", json={"aliases": {f"{name}-alias": {}}}).raise_for_status()
    before = server.get(f"/{name}").json()
    for taken in (name, f"{name}-alias"):
        with pytest.raises(ConformanceError, match="left alone"):
            Index(["en"], url=on_server["url"], name=taken, reindex=True)
    for pattern in (f"{name}*", f"{name},x", f"{name}/_doc", ".."):
        with pytest.raises(InputError, match="no name for one index"):
            Index(["en"], url=on_server["url"], name=pattern)
    assert server.get(f"/{name}").json() == before


def test_a_batch_that_the_server_refuses_is_undone(server, on_server):
    name = on_server["name"]
    with Index(["en"], **on_server) as index:
        index.add(english("red fox"))
        refusing = {"processors": [{"fail": {"if": "ctx.key == '2'", "message": "no hens"}}]}
        server.put(f"/_ingest/pipeline/{name}", json=refusing).raise_for_status()
        try:
            server.put(f"/{name}/_settings", json={"default_pipeline": name}).raise_for_status()
            with pytest.raises(ConformanceError, match="refused `_id` '2': no hens"):
                index.add(english("grey owl", "white swan", "brown hen"))
            assert (ids(index, "fox"), ids(index, "owl swan")) == ([0], [])
        finally:
            server.delete(f"/{name}")
            server.delete(f"/_ingest/pipeline/{name}")
        with pytest.raises(ConformanceError, match="no such index"):
            index.add(english("grey owl"))
        assert server.head(f"/{name}").status_code == 404


def test_shards_share_their_statistics_and_the_printed_bodies_are_the_real_ones(server, on_server):
    name = on_server["name"]
    with Index(["en", "de"], **on_server, shards=3) as index:
        index.add(english(*["red fox"] * 7, *["grey owl in a tree"] * 9))
        hits = index.explain("fox").rankings["en"]
        assert (len(hits), len({hit.score for hit in hits})) == (7, 1)
        body = json.loads(json.dumps(index.query("fox")["en"]))
        by_shard = server.post(f"/{name}/_search", json=body).json()["hits"]["hits"]
        assert len(by_shard) == 7
        assert len({hit["sort"][0] for hit in by_shard}) > 1
        mapping = index.mapping()
        longest = " ".join(f"w{number}" for number in range(249))
        assert ids(index, f"{longest} fox", mode="prefix") == []
    server.delete(f"/{name}")
    server.put(f"/{name}", json=mapping).raise_for_status()
    with Index(["en", "de"], **on_server) as index:
        assert index.count() == 0


@pytest.mark.parametrize("arguments", [{"name": "a"}, {"shards": 2}, {"languages": []}, {"languages": "all"}])
def test_an_index_that_is_half_described_is_refused(arguments):
    with pytest.raises(InputError):
        Index(**{"languages": ["en"], **arguments})


def test_a_wrong_argument_or_a_closed_index_is_our_own_error(opened):
    index = opened(en=["tea"])
    for wrong in ({"locale": 5}, {"limit": True}):
        with pytest.raises(ValueError, match=f"`{next(iter(wrong))}` must be"):
            index.search("tea", **wrong)
    index.close()
    with pytest.raises(ConformanceError, match="closed"):
        index.search("tea")
