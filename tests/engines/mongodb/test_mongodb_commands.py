"""`init`, `measure`, `diff` and `fix` on a collection with several fields."""

import gzip
import json
import re
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from bson import ObjectId, json_util

from conformance import ConformanceError, CorpusOptions, Query, RepositoryFile, Target
from conformance.engines.mongodb import live
from conformance.engines.mongodb.backend import MongoDbBackend
from conformance.engines.mongodb.definition import read_text_index
from tests.fix.patching import apply_printed

AS_TYPED = {"$text": {"$search": "{query}"}}
HOUSES = [{"document": "alte Häuser", "match": ["Häusern", "Hauses"]}, {"document": "Straße", "match": ["strasse"]}]
ARTICLES = [
    {"title": "Alte Häuser", "body": "Die Straße führt zum Fluß", "status": "live", "lang": "de"},
    {"title": "Rotwein", "body": "trockener Wein aus Müllheim", "status": "live", "lang": "german"},
    {"title": "Entwurf", "body": "Weinkeller", "status": "draft", "lang": "de"},
]
SHELL_OUTPUT = """[
  { v: 2, key: { _id: 1 }, name: '_id_' },
  {
    v: 2,
    key: { _fts: 'text', _ftsx: 1 },
    name: 'search',
    weights: { body: 1, title: 5 },
    default_language: 'english',
    language_override: 'language',
    textIndexVersion: 3
  }
]
"""


@pytest.fixture
def articles(database):
    collection = database.db.articles
    collection.create_index([("title", "text"), ("body", "text")], weights={"title": 5}, name="search")
    collection.insert_many(map(dict, ARTICLES))
    return collection


def dump(collection):
    metadata = {"indexes": list(collection.list_indexes()), "collectionName": collection.name}
    return json_util.dumps(metadata, json_options=json_util.CANONICAL_JSON_OPTIONS).encode()


def run_in_shell(database, script):
    """Runs the two calls of a printed script, as mongosh would."""
    name, dropped = re.match(r'db\.getCollection\("(\w+)"\)\.dropIndex\("(\w+)"\);', script).groups()
    key, options = json.loads(f"[{script.partition('createIndex(')[2].rpartition(');')[0]}]")
    database.db[name].drop_index(dropped)
    database.db[name].create_index(list(key.items()), **options)


def test_each_form_of_the_file_gives_the_same_index(project, articles):
    forms = {
        "a.metadata.json": dump(articles),
        "a.metadata.json.gz": gzip.compress(dump(articles)),
        "listed.json": json_util.dumps(list(articles.list_indexes())).encode(),
        "shell.txt": SHELL_OUTPUT.encode(),
        "reordered.txt": SHELL_OUTPUT.replace("_fts: 'text', _ftsx: 1", "_ftsx: '1', _fts: 'text'").encode(),
    }
    first, *others = (read_text_index(project.write(name, content)) for name, content in forms.items())
    assert (first.weights, others) == ({"body": 1, "title": 5}, [first] * 4)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"indexes": [', "is not JSON"),
        ('{"indexes": [{"key": {"_id": 1}}]}', "has no text index"),
        ('[{"key": {"_fts": "text"}, "weights": {"a": 1}, "hidden": true}]', "is hidden"),
        ('[{"key": {"_fts": "text"}}]', "has no `weights`"),
        ('[{"key": {"_fts": "text"}, "weights": {"a": "heavy"}}]', "not as MongoDB lists one"),
        ('[{"v": {"$numberInt": "two"}}]', "not Extended JSON"),
        (SHELL_OUTPUT.replace("v: 2,\n", "partialFilterExpression: { at: ISODate('2024') },\n"), "EJSON.stringify"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(project, content, message):
    with pytest.raises(ConformanceError, match=message):
        read_text_index(project.write("a.metadata.json", content))


def test_init_from_a_database_gives_targets_that_run(project, database, articles):
    keys = [("shop", 1), ("name", "text"), ("price", -1)]
    database.db.goods.create_index(keys, default_language="none", partialFilterExpression={"stock": {"$gt": 0}})
    database.db.goods.insert_many([{"name": "Honig", "language": "de"}, {"name": "bal", "language": "turkish"}])
    database.db.plain.insert_one({"a": 1})
    outcome = project.run("init", database.dsn)
    written = Path("conformance.yaml").read_text()
    assert "loopback" not in written + outcome.output
    targets = yaml.safe_load(written)["targets"]
    assert {name: list(keys["languages"]) for name, keys in targets.items()} == {
        "articles": ["en"],
        "goods": ["de", "tr"],
    }
    checked = project.check("--select=inflection/*")
    assert checked.exit_code == 1, checked.output
    assert {check["target"] for check in checked.checks(cause="sides-differ")} == {"goods"}


def test_init_from_a_dumps_folder_reads_the_file_at_every_run(project, articles):
    project.write("dump/shop/articles.metadata.json", dump(articles))
    project.write("dump/shop/users.metadata.json", '{"indexes": [{"key": {"_id": 1}, "name": "_id_"}]}')
    assert project.run("init", "dump").exit_code == 0
    assert list(yaml.safe_load(Path("conformance.yaml").read_text())["targets"]) == ["articles"]
    assert project.check("--select=ability/*", "--update-baseline").exit_code == 0
    project.write("dump/shop/articles.metadata.json", dump(articles).replace(b'"title"', b'"headline"'))
    assert project.check("--select=ability/*").exit_code == 1


@pytest.mark.parametrize(
    ("name", "code", "what"),
    [
        ("a.js", "const mongoose = require('mongoose');\nschema.index({ title: 'text' });", "text index"),
        ("a.py", "db.posts.create_index([('title', pymongo.TEXT)])", "text index"),
        ("a.py", "from mongoengine import *\nmeta = {'indexes': [{'fields': ['$title']}]}", "text index"),
        ("A.java", "import org.springframework.data.mongodb.core.index.*;\n@TextIndexed String title;", "text index"),
        ("a.ts", "Post.find({ $text: { $search: words } })", "`$text` query"),
        ("a.py", "import mongoengine\nPost.objects.search_text(words)", "`$text` query"),
        ("a.js", "posts.aggregate([{ $search: { text: { query, path: 'title' } } }])", "Atlas Search"),
        ("a.php", "$text = trim($search);", None),
        ("a.js", "import mongoose from 'mongoose';\nschema.index({ slug: 1 });\nconst kind = { type: 'text' };", None),
    ],
)
def test_a_search_in_code_is_named_with_advice(name, code, what):
    finding = MongoDbBackend.finding_in(RepositoryFile(Path(name), code.encode()))
    assert (what in finding.what and finding.advice) if what else finding is None


def test_measure_finds_the_same_losses_in_a_collection_and_in_its_export(project, configure, articles):
    configure(lang="de", collection="articles")
    project.write("conformance.yaml", "cases: [builtin@3]\n" + Path("conformance.yaml").read_text())
    project.write("a.jsonl", "".join(json.dumps(article | {"lang": "de"}) + "\n" for article in ARTICLES))
    from_file, from_table = (project.run_with_result("measure", source) for source in ("a.jsonl", "--table=articles"))
    lost = [
        {word["word"] for row in outcome.result["corpus"] for word in row["lost_words"]}
        for outcome in (from_file, from_table)
    ]
    assert lost[0] == lost[1] >= {"Straße"}


def test_logged_searches_run_on_the_live_index(project, configure, articles):
    document = {"body": "{text}", "status": "live"}
    configure(lang="de", collection="articles", document=document, query={"status": "live", **AS_TYPED})
    project.write("conformance.yaml", "cases: [builtin@3]\n" + Path("conformance.yaml").read_text())
    project.write("searches.txt", "Rotwein\nstrasse\nWeinkeller\n")
    outcome = project.run("measure", "--table=articles", "--queries=searches.txt")
    output = " ".join(outcome.output.split())
    assert "strasse" in output
    assert "accent-not-folded" in output
    assert 'the query lets in: {"status": "live"}' in output
    configure(lang="de", collection="articles", document=document)
    guessed = project.run("measure", "--table=articles", "--text-column=body", "--queries=searches.txt")
    assert "needs only one of them" in " ".join(guessed.output.split())
    assert articles.count_documents({}) == len(ARTICLES)


@pytest.mark.parametrize("most_ids", [live.MOST_IDS_READ, 2])
def test_a_live_collection_gives_its_own_ids_and_counts(database, monkeypatch, most_ids):
    monkeypatch.setattr(live, "MOST_IDS_READ", most_ids)
    ids = [7, "seven", ObjectId()]
    database.db.notes.create_index([("text", "text")])
    database.db.notes.insert_many({"_id": one, "text": ["kettle", "pot"], "language": "english"} for one in ids)
    backend = MongoDbBackend(Target.of("t", database.keys(languages="en", collection="notes")))
    notes = backend.live_index("notes", CorpusOptions())
    [hits] = notes.search([Query("kettles", "en")], 2)
    assert (hits.count, len(hits.scores), len(notes.sample(2, 0))) == (3, 2, 2)
    found = notes.documents([*map(str, ids), "8"])
    assert sorted(found) == sorted(notes.sample(9, 0)) == sorted((str(one), "kettle\npot", "en", ()) for one in ids)
    backend.close()


def test_diff_sees_a_change_of_the_dump(project, configure, articles):
    configure(HOUSES, "de", indexes="articles.metadata.json")
    project.write("articles.metadata.json", dump(articles).replace(b"english", b"german"))
    for command in ("init -q", "add .", "-c user.name=t -c user.email=t@example.org commit -qm old"):
        subprocess.run(["git", *command.split()], check=True)
    project.write("articles.metadata.json", dump(articles))
    outcome = project.run("diff", "git:HEAD")
    assert "reindex needed; 2 cases broke" in outcome.output


@pytest.mark.parametrize("source", [{"collection": "articles"}, {"indexes": "articles.metadata.json"}])
def test_the_printed_patch_rebuilds_the_real_index(project, configure, database, articles, source):
    project.write("articles.metadata.json", dump(articles))
    configure(HOUSES, "de", **source)
    before = Path("conformance.yaml").read_text()
    outcome = project.run("fix", "--only=own-language", "--accept=own-language", "--out=fixed")
    assert project.check().exit_code == 1
    parts = apply_printed(outcome.output, project.folder, lambda script: run_in_shell(database, script))
    project.write("articles.metadata.json", dump(articles))
    assert ([part.syntax for part in parts], Path("conformance.yaml").read_text()) == (["js"], before)
    assert project.check().exit_code == 0
    assert articles.count_documents({"$text": {"$search": "strasse"}}) == 1
    assert articles.index_information()["search"]["weights"] == {"body": 1, "title": 5}


@pytest.mark.parametrize("query", [{}, {"query": AS_TYPED}], ids=["guessed", "own"])
def test_languages_that_share_an_index_get_their_own_on_both_sides(project, configure, query):
    configure(HOUSES, "de", languages=["de", "en"], weights={"title": 1}, **query)
    outcome = project.run("fix", "--only=own-language", "--accept=own-language", "--out=fixed")
    apply_printed(outcome.output, project.folder)
    assert "default_language" not in Path("conformance.yaml").read_text()
    assert set(project.check().statuses()) == {"pass"}
    assert project.run("explain", "ponies", "pony", "--lang=en").exit_code == 0


def test_a_refused_language_moves_the_override_and_the_others_keep_theirs(project, configure):
    german = {"query": {"$text": {"$search": "{query}", "$language": "de"}}}
    configure(languages={"ja": None, "de": german}, document={"text": "{text}", "language": "{lang}"})
    apply_printed(project.run("explain", "東京", "東京", "--lang=ja").output, project.folder)
    assert "language_override: text_language" in Path("conformance.yaml").read_text()
    assert project.run("explain", "東京", "東京", "--lang=ja").exit_code == 0
    assert project.run("explain", "Häusern", "Haus", "--lang=de").exit_code == 0


def test_fix_takes_a_refused_language_in_without_being_asked(project, configure):
    configure(languages=["ja", "pl"], document={"text": "{text}", "language": "{lang}"})
    project.write("conformance.yaml", "cases: [builtin@3]\n" + Path("conformance.yaml").read_text())
    outcome = project.run("fix", "--select=length/*", "--only=language-override", "--out=fixed")
    assert "language_override: text_language" in outcome.output


def test_a_lost_ranking_gets_a_weight(project, configure, database, articles):
    configure(collection="articles")
    command = ["explain", "bees", "bees", "--lang=en", "--input=body", "--rival-field=title=bees"]
    apply_printed(project.run(*command).output, project.folder, lambda script: run_in_shell(database, script))
    assert articles.index_information()["search"]["weights"] == {"body": 10, "title": 5}
    assert project.run(*command).exit_code == 0


@pytest.mark.parametrize(
    ("condition", "value"),
    [
        ({"$ne": True}, {}),
        ({"$nin": ["removed", "draft"]}, {}),
        (None, {}),
        (None, {"state": None}),
        ({"$exists": False}, {}),
        ({"$lte": {"$date": "2030-01-01T00:00:00Z"}}, {"state": {"$date": "2024-01-01T00:00:00Z"}}),
        ({"$gt": 0}, {"state": 3}),
    ],
)
def test_dropping_a_condition_is_red_though_the_document_may_lack_its_field(project, configure, condition, value):
    search, document = {"$text": {"$search": "{query}"}}, {"text": "{text}", **value}
    configure(lang="th", document=document, query=search | {"state": condition})
    assert project.check("--update-baseline").exit_code == 0
    configure(lang="th", document=document, query=search)
    outcome = project.check("--select", "ability/*")
    assert (outcome.exit_code, outcome.statuses(case="ability/th/filters-by")) == (1, ["fail"])


def test_the_patch_rebuilds_the_index_of_a_collection_that_has_a_collation(project, configure, database):
    collection = database.db.create_collection("notes", collation={"locale": "de"})
    collection.create_index([("text", "text")], collation={"locale": "simple"})
    configure(HOUSES, "de", collection="notes")
    outcome = project.run("fix", "--only=own-language", "--accept=own-language", "--out=fixed")
    apply_printed(outcome.output, project.folder, lambda script: run_in_shell(database, script))
    assert project.check().exit_code == 0


def test_a_live_sample_takes_the_targets_text_field_and_every_language(database):
    database.db.chat.insert_many({"msg": "kettle", "lang": lang} for lang in ("de", "en"))
    query = {"lang": "{locale}", "$text": {"$search": "{query}"}}
    keys = database.keys(languages="all", document={"msg": "{text}", "lang": "{lang}"}, query=query)
    with closing(MongoDbBackend(Target.of("t", keys))) as backend:
        assert sorted(backend.sample("chat", CorpusOptions(), 9, 0)) == [(True, "kettle", "de"), (True, "kettle", "en")]
