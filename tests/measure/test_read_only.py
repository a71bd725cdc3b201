"""`measure` on a deployed search, which is only asked."""

import json
import random
import secrets
import unicodedata
from itertools import pairwise

import httpx
import pytest

from scripts.engines import SERVERS
from tests.availability import EXHAUSTIVE
from tests.engines.http.notes_app import Notes, lower_case_words, page
from tests.engines.solr.setups import LOWER, live, schema, text_field
from tests.fault_server import Reply

STEMMED = [("xquad-tr", "Turkish"), ("xquad-de", "German")]
FAST = {"rate": 10_000}
ONLY_SPELLINGS = {"corpus/*/compound-part": "slow", "corpus/*/dictionary-form": "slow", "corpus/*/digraphs": "rare"}


def made_up_documents(count=120):
    """Every document has the same common words, which fill any top ten, and three rare ones."""
    letters = random.Random(5)

    def word(vowels):
        return "".join(letters.choice("bdfgklmnprt") + letters.choice(vowels) for _ in range(4)).title()

    return {f"n{n}": f"Bücher Häuser Bücher Garten {word('aeiou')} {word('aeiou')} {word('äöü')}" for n in range(count)}


DOCUMENTS = made_up_documents()


def folded_words(text):
    return lower_case_words(unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode())


def measure(project, app, *arguments, documents=DOCUMENTS, **keys):
    project.configure(lang="de", **app.read_only(**{**FAST, "ignore": ONLY_SPELLINGS, **keys}))
    lines = (json.dumps({"id": name, "text": text, "lang": "de"}) for name, text in documents.items())
    project.write("corpus.jsonl", "\n".join(lines))
    sample = [] if "--queries" in arguments else ["--sample", 60]
    return project.run_with_result("measure", "corpus.jsonl", *sample, *arguments)


def losses(run):
    return {row["retyping"]: row["loss"] for row in run.result["corpus"]}


def said(run):
    return " ".join(run.output.split())


def test_it_says_what_is_lost_with_examples_to_try(project):
    with Notes(DOCUMENTS).running() as app:
        run = measure(project, app, "--max-loss", "5%", "--out", "lost.yaml", "--html", "report.html")
    assert losses(run) == {"as-written": 0, "lower-case": 0, "upper-case": 0, "unaccented": 1, "nfd": 1}
    assert run.exit_code == 1
    sentence = "lose 100% of words typed without umlauts (60 of 60 tried)"
    assert f"Your German documents {sentence}" in said(run)
    assert sentence in (project.folder / "report.html").read_text()
    lost = next(row for row in run.result["corpus"] if row["retyping"] == "unaccented")["lost_words"][0]
    assert f'"{lost["typed"]}" does not find {lost["document"]}' in said(run)
    assert (app.find(lost["typed"]), app.find(lost["word"]), lost["cause"]) == (
        [],
        [lost["document"]],
        "accent-not-folded",
    )
    assert lost["typed"] in (project.folder / "lost.yaml").read_text()


@pytest.mark.parametrize("page_size", [1, 3, 10])
def test_a_top_k_is_no_loss(page_size, project):
    with Notes(DOCUMENTS, folded_words, page_size).running() as app:
        run = measure(project, app, "--max-loss", "5%")
    assert (run.exit_code, set(losses(run).values())) == (0, {0})


def test_a_variant_behind_a_full_list_is_neither_lost_nor_a_pass(project):
    with Notes(DOCUMENTS, folded_words).running() as app:
        exact = app.find
        app.find = lambda query: list(DOCUMENTS)[:10] + exact(query) if query.isupper() else exact(query)
        run = measure(project, app, "--max-loss", "5%")
    row = next(row for row in run.result["corpus"] if row["retyping"] == "upper-case")
    assert (run.exit_code, row["lost"], row["high"] > 0.9) == (2, 0, True)
    assert "words of upper-case in de gave a full list of other hits" in said(run)


@pytest.mark.parametrize(("terms", "exit_code", "loss"), [(lower_case_words, 1, 1), (folded_words, 0, 0)])
def test_common_words_are_lost_or_found_where_a_variant_has_no_rare_ones(terms, exit_code, loss, project):
    documents = {name: text.rpartition(" ")[0] for name, text in DOCUMENTS.items()}
    with Notes(documents, terms).running() as app:
        run = measure(project, app, "--max-loss", "5%", documents=documents)
    row = next(row for row in run.result["corpus"] if row["retyping"] == "unaccented")
    assert (run.exit_code, row["loss"], row["sampled"] > 5) == (exit_code, loss, True)


def test_a_dead_searchs_error_shows_no_secret(project, monkeypatch):
    monkeypatch.setenv("APP_TOKEN", "hunter2hunter2")
    with Notes(DOCUMENTS).running() as app:
        echo = Reply(500, f"{'x' * 185} Bearer hunter2hunter2".encode())
        app.interfere = lambda request: echo if "猫" in request.query else None
        project.configure(
            **app.read_only(headers={"Authorization": "Bearer ${APP_TOKEN}"}, languages=["de", "zh"], **FAST)
        )
        project.write("corpus.csv", f"id,text,lang\nn0,{DOCUMENTS['n0'][-8:]},de\nc,猫,zh\n")
        run = project.run_with_result("measure", "corpus.csv")
    assert "Your Chinese documents cannot be found at all" in said(run)
    assert "hunter" not in run.output + json.dumps(run.result)


def test_it_sends_nothing_but_searches_one_at_a_time_and_no_faster_than_the_rate(project):
    with Notes(DOCUMENTS).running() as app:
        busy = iter([False, False, False, True])
        app.interfere = lambda request: Reply(429, {}, (("Retry-After", "0"),)) if next(busy, False) else None
        paged = {"url": app.url + "/api?q={query}&page={page}", "ids": "hits[].id", "pages": 2}
        run = measure(project, app, rate=50, max_searches=60, search=paged)
    assert {(request.command, request.path.partition("?")[0], request.body) for request in app.requests} == {
        ("GET", "/api", b"")
    }
    times = [request.time for request in app.requests]
    assert (run.exit_code, len(times)) == (0, 60)
    # A request may arrive late, and so nearer to the next one, but never many in a row.
    assert all(later - earlier > 9 / 50 / 2 for earlier, later in pairwise(times[::10]))
    assert times[-1] - times[1] > 55 / 50
    assert "60 searches, one at a time, and at most 50 a second" in said(run)


def test_a_gate_cannot_pass_on_too_few_searches(project):
    with Notes(DOCUMENTS, folded_words).running() as app:
        run = measure(project, app, "--max-searches", 50, "--max-loss", "5%")
    assert (run.exit_code, len(app.requests)) == (2, 50)
    assert "50 searches are too few" in said(run)


def test_documents_that_are_not_live_are_no_loss_and_many_keep_the_gate_from_passing(project):
    with Notes(dict(list(DOCUMENTS.items())[:90]), folded_words).running() as app:
        run = measure(project, app)
        assert (run.exit_code, set(losses(run).values())) == (0, {0})
        assert "They were taken not to be in the index" in said(run)
        assert measure(project, app, "--max-loss", "5%").exit_code == 2


def test_words_that_miss_as_they_are_written_are_lost(project):
    with Notes(DOCUMENTS, lambda text: {word for word in lower_case_words(text) if word.isascii()}).running() as app:
        run = measure(project, app, "--max-loss", "5%")
    assert (run.exit_code, losses(run)["unaccented"]) == (1, 1)
    assert 0.2 < losses(run)["as-written"] < 0.5


def test_stop_words_are_no_loss(project):
    stop_words = ["während", "zwischen", "über", "würde", "können"]
    documents = {name: f"{text} {word}" for (name, text), word in zip(DOCUMENTS.items(), stop_words, strict=False)}
    with Notes(documents, lambda text: folded_words(text) - folded_words(" ".join(stop_words))).running() as app:
        assert set(losses(measure(project, app, documents=documents)).values()) == {0}


def test_popular_documents_in_place_of_no_hits_are_no_hits(project):
    with Notes(DOCUMENTS).running() as app:
        exact = app.find
        app.find = lambda query: exact(query) or list(DOCUMENTS)[:10]
        assert losses(measure(project, app))["unaccented"] == 1


@pytest.mark.parametrize(
    ("find", "message"),
    [
        (lambda query: list(DOCUMENTS), "whatever is typed"),
        (lambda query: [], "found anything"),
        (lambda query: [] if query[0] in "qzx" else [f"sku-{len(query)}"], "no hit is a document of the corpus"),
    ],
)
def test_a_search_that_says_nothing_about_the_corpus_is_an_error(find, message, project):
    with Notes(DOCUMENTS).running() as app:
        app.find = find
        run = measure(project, app)
    assert (run.exit_code, run.result["corpus"]) == (2, [])
    assert message in said(run)


@pytest.mark.parametrize("reply", [page('<input type="password">'), page("<h1>x</h1><p>No notes.</p>")])
def test_a_search_that_stops_working_is_an_error_and_no_loss(reply, project):
    with Notes(DOCUMENTS, folded_words).running() as app:
        app.interfere = lambda request: reply if len(app.requests) > 100 else None
        run = measure(project, app, search=app.as_page())
    assert (run.exit_code, run.result["corpus"]) == (2, [])


def test_the_corpus_needs_its_ids(project):
    with Notes(DOCUMENTS).running() as app:
        project.configure(lang="de", **app.read_only())
        project.write("corpus.csv", "text,lang\nBücher,de\n")
        run = project.run("measure", "corpus.csv")
    assert (run.exit_code, app.requests) == (2, [])
    assert "--id-column" in run.output


SHOP = {
    "1": "Grüner Tee aus Japan",
    "2": "Schwarzer Tee",
    "3": "Trockener Rotwein",
    "4": "Weißer Wein",
    "5": "Süßer Saft",
}
LOG = "query,count\ntee,40\ngruner tee,20\nwein,10\nkaffee,5\nsusser,4\n"


@pytest.mark.parametrize("any_word", [False, True])
def test_a_log_gets_the_verdicts_of_a_target_that_can_index(any_word, project):
    def verdicts(run):
        return {search["query"]: (search["verdict"], search["document"]) for search in run.result["searches"]}

    project.write("log.csv", LOG)
    with Notes(SHOP, any_word=any_word).running() as app:
        read_only = measure(project, app, "--queries", "log.csv", documents=SHOP)
        assert {request.command for request in app.requests} == {"GET"}
    with Notes(any_word=any_word).running() as app:
        project.configure(lang="de", **app.keys())
        assert verdicts(read_only) == verdicts(
            project.run_with_result("measure", "corpus.jsonl", "--queries", "log.csv")
        )
    assert verdicts(read_only)["susser"] == ("lost", "5")
    assert next(s["cause"] for s in read_only.result["searches"] if s["query"] == "susser") != "unknown"


def test_a_word_that_is_found_only_with_its_quotation_mark_gets_that_cause(project):
    documents = SHOP | {"6": "Der Ort „Wacca Pilatka“ liegt am Fluss"}
    project.write("log.csv", "query,count\ntee,9\nPilatka,1\n")
    with Notes(documents, lambda text: set(text.lower().split())).running() as app:
        run = measure(project, app, "--queries", "log.csv", documents=documents)
    assert [search["cause"] for search in run.result["searches"]] == [None, "punctuation-attached"]


def test_a_logged_search_is_not_lost_to_a_top_k_or_to_a_document_that_is_not_live(project):
    project.write("log.csv", "query,count\nbücher,9\nsusser,1\n")
    with Notes(DOCUMENTS).running() as app:
        run = measure(project, app, "--queries", "log.csv", documents=DOCUMENTS | SHOP)
    assert [search["verdict"] for search in run.result["searches"]] == ["found", "absent"]
    assert '10.0% of the searches, such as "susser", may be lost too' in said(run)


def test_of_a_long_log_the_commonest_searches_are_asked_and_the_gate_cannot_pass(project):
    words = [text.split()[-1] for text in DOCUMENTS.values()]
    project.write("log.csv", "query,count\n" + "\n".join(f"{word},{n + 1}" for n, word in enumerate(words)))
    with Notes(DOCUMENTS).running() as app:
        run = measure(project, app, "--queries", "log.csv", "--max-loss", "5%", max_searches=50)
    assert (run.exit_code, len(app.requests) <= 50) == (2, True)
    assert words[-1] in {search["query"] for search in run.result["searches"]}
    assert "commonest of 120 searches were asked" in said(run)


@pytest.mark.parametrize(("folder", "stemmer"), STEMMED if EXHAUSTIVE else STEMMED[:1])
def test_it_agrees_with_measure_on_the_same_engine_and_corpus(folder, stemmer, project, engine, shared):
    corpus, url = shared / "data/retrieval" / folder / "corpus.jsonl", engine("solr-standalone")
    rows = [json.loads(line) for line in corpus.read_text("utf-8").splitlines()]
    stemming = f'{LOWER}<filter class="solr.SnowballPorterFilterFactory" language="{stemmer}"/>'
    definition, name = schema(text_field("title", stemming)), f"test{secrets.token_hex(5)}"
    scratch = {"backend": "solr", "url": url, "configsets": str(SERVERS["solr-standalone"].configsets)}
    search = {"url": f"{url}/{name}/select?defType=dismax&qf=title&mm=100%25&q={{query}}", "ids": "response.docs[].id"}
    targets = {
        "scratch": {**scratch, "schema": str(project.write("schema.xml", definition)), "field": "title"},
        "live": {"backend": "http", "search": search, **FAST},
    }
    project.write("conformance.yaml", {"targets": {key: targets[key] | {"languages": "all"} for key in targets}})
    with (
        httpx.Client(base_url=url, timeout=120) as solr,
        live(solr, "solr-standalone", name, {"schema.xml": definition}),
    ):
        solr.post(f"/{name}/update?commit=true", json=[{"id": row["_id"], "title": row["text"]} for row in rows])
        run = project.run_with_result("measure", corpus, "--sample", 100)
    assert run.exit_code == 0, run.output
    indexed, read = ({r["retyping"]: r for r in run.result["corpus"] if r["target"] == target} for target in targets)
    assert indexed.keys() == read.keys()
    assert any(0.1 < row["loss"] < 0.9 for row in read.values())
    for retyping, row in read.items():
        assert row["low"] <= indexed[retyping]["high"], retyping
        assert indexed[retyping]["low"] <= row["high"], retyping
