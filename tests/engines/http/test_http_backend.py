"""What applications do that an engine's own API does not: late indexing, error pages, logins and their own ids."""

import json
import random
import subprocess
import sys
import time

import pytest

from tests.engines.http.notes_app import Notes, page
from tests.fault_server import Reply

WINE = {"document": "trockener Rotwein", "match": ["Rotwein", "Wein"], "no_match": ["Bier"]}
VERDICTS = {"Rotwein": "pass", "Wein": "fail", "Bier": "pass"}
LOGIN = page('<form><input type="hidden" name="next" value="/search"><input type="password"></form>')


@pytest.fixture
def app():
    with Notes().running() as app:
        yield app


def verdicts(run):
    return {check["query"]: check["status"] for check in run.checks() if check["check"] in {"recall", "precision"}}


def check(project, keys, cases=(WINE,), *arguments):
    project.configure(list(cases), "de", **keys)
    return project.check(*arguments)


def test_only_the_documents_that_were_added_are_removed(app, project):
    app.add("7", "Rotwein vom Fass")
    assert verdicts(check(project, app.keys())) == VERDICTS
    assert app.documents == {"7": "Rotwein vom Fass"}


def test_a_documents_link_on_a_page_stands_for_its_id(app, project):
    assert verdicts(check(project, app.keys(search=app.as_page()))) == VERDICTS


def test_documents_that_are_indexed_late_and_out_of_order_are_waited_for(app, project):
    delays = random.Random(1)
    app.delay = lambda name: delays.random() * 0.04
    words = [f"Wort{letter}{letter}" for letter in "abcdefghijklmnopqrst"]
    run = check(project, app.keys(), [{"document": word, "match": [word]} for word in words])
    assert verdicts(run) == dict.fromkeys(words, "pass")


def test_other_cases_documents_do_not_crowd_a_case_out_of_the_top_ten(app, project):
    run = check(project, app.keys(), [{"document": f"Wein Nummer{n}", "match": ["Wein"]} for n in range(30)])
    assert run.statuses(check="recall") == ["pass"] * 30


def test_another_cases_hit_does_not_keep_a_search_from_its_looser_query(app, project):
    exact = app.find
    app.find = lambda query: exact(query) or [n for n, text in app.documents.items() if query.lower() in text.lower()]
    cases = [{"document": "Wein", "match": ["Wein"]}, {"document": "Rotwein", "match": ["Wein"]}]
    assert check(project, app.keys(), cases).statuses(check="recall") == ["pass", "pass"]


@pytest.mark.parametrize("paging", [{"url": "/api?q={query}&page={page}"}, {"url": "/api?q={query}", "next": "next"}])
def test_a_hit_behind_the_applications_own_documents_needs_paging_and_is_no_miss_without(paging, app, project):
    for number in range(25):
        app.add(str(number), "Rotwein")
    assert verdicts(check(project, app.keys()))["Rotwein"] == "unsupported"
    search = {"ids": "hits[].id", **paging, "url": app.url + paging["url"]}
    assert verdicts(check(project, app.keys(search=search))) == VERDICTS


def test_paging_that_the_application_ignores_is_an_error(app, project):
    run = check(project, app.keys(search={"url": app.url + "/api?q={query}&p={page}", "ids": "hits[].id"}))
    assert (run.exit_code, app.documents) == (2, {})
    assert "lists 10 of 25 hits on all its pages" in run.output


@pytest.mark.parametrize(
    ("is_page", "reply"),
    [
        (True, LOGIN),
        (True, page("<h1>Sorry</h1><p>We are down for maintenance.</p>")),
        (True, Reply(302, b"", (("Location", "/login"),))),
        (False, LOGIN),
        (False, Reply(200, {"error": "index not ready", "hits": []})),
        (False, Reply(200, {"ok": False, "hits": []})),
        (False, Reply(200, {"message": "Please log in"})),
        (False, Reply(403, {"hits": []})),
        (False, Reply(500, b"oops")),
    ],
)
@pytest.mark.parametrize("from_word", ["", "Bier"])
def test_an_error_page_or_a_login_form_is_never_no_hits(is_page, reply, from_word, app, project):
    def interfere(request):
        has_begun = any(from_word in earlier.query for earlier in app.requests)
        return reply if request.command == "GET" and has_begun else None

    app.interfere = interfere
    run = check(project, app.keys(wait=0.05, **({"search": app.as_page()} if is_page else {})))
    assert (run.exit_code, verdicts(run), app.documents) == (2, {}, {})


@pytest.mark.parametrize("reply", [Reply(500, b"syntax error"), page("<h1>Sorry</h1><p>That went wrong.</p>")])
def test_a_search_that_fails_for_one_text_rejects_that_text(reply, app, project):
    app.interfere = lambda request: reply if "+" in request.query else None
    run = check(project, app.keys(search=app.as_page()), [{"document": "C++ lernen", "match": ["C++", "lernen"]}])
    assert {check["query"]: check["cause"] for check in run.checks(check="recall")} == {
        "C++": "query-rejected",
        "lernen": None,
    }


def test_a_passing_error_changes_no_verdict(app, project):
    failed = []

    def interfere(request):
        if request.query == "Rotwein" and not failed:
            failed.append(request)
            return Reply(200, {"ok": False, "hits": []})
        return None

    app.interfere = interfere
    assert verdicts(check(project, app.keys())) == VERDICTS
    assert failed


@pytest.mark.parametrize(
    ("reply", "keys"), [(Reply(200, {"hits": None}), {}), (Reply(200, {}), {}), (Reply(404), {"no_hits_status": 404})]
)
def test_an_applications_own_way_to_say_no_hits_is_understood(reply, keys, app, project):
    app.interfere = lambda request: reply if request.command == "GET" and not app.find(request.query) else None
    run = check(project, app.keys(search=app.keys()["search"] | keys))
    assert verdicts(run) == VERDICTS
    assert "query-rejected" not in {check["cause"] for check in run.checks()}


def test_an_application_may_give_the_ids(app, project):
    app.add("1", "theirs")
    add = {"url": f"{app.url}/notes", "json": {"title": "{text}"}, "id": "note.id"}
    assert verdicts(check(project, app.keys(add=add))) == VERDICTS
    assert app.documents == {"1": "theirs"}


def test_an_id_that_is_read_from_the_wrong_place_removes_nothing(app, project):
    app.add("1", "theirs")
    run = check(
        project, app.keys(add={"url": f"{app.url}/notes", "json": {"title": "{text}"}, "id": "author"}, wait=0.05)
    )
    assert (run.exit_code, app.documents["1"], len(app.documents)) == (2, "theirs", 3)
    assert "were not removed" in run.output


def test_a_form_that_leads_back_is_a_refusal_and_removes_nothing(app, project):
    def as_form(request):
        if request.command != "POST":
            return None
        if b"R2D2" in request.body:
            return Reply(303, b"", (("Location", "/projects/1"),))
        app.add(name := str(100 + len(app.requests)), json.loads(request.body)["title"])
        return Reply(303, b"", (("Location", f"/notes/{name}"),))

    app.add("1", "theirs")
    app.interfere = as_form
    add = {"url": f"{app.url}/notes", "json": {"title": "{text}"}, "id": "header:Location"}
    run = check(project, app.keys(add=add), [WINE, {"document": "R2D2", "match": ["R2D2"]}])
    assert (verdicts(run), app.documents) == (VERDICTS | {"R2D2": "fail"}, {"1": "theirs"})


def test_a_remove_that_does_nothing_leaves_one_document_and_says_so(app, project):
    app.interfere = lambda request: Reply(200, {}) if request.command == "DELETE" else None
    run = check(project, app.keys(wait=0.05))
    assert (run.exit_code, len(app.documents)) == (2, 1)
    assert f"has not removed {next(iter(app.documents))} (DELETE /notes/" in run.output


def test_a_refused_document_is_a_finding_of_its_own(app, project):
    app.interfere = lambda request: Reply(422, {"error": "no digits"}) if b"R2D2" in request.body else None
    run = check(project, app.keys(), [WINE, {"document": "R2D2", "match": ["R2D2"]}])
    assert verdicts(run) == VERDICTS | {"R2D2": "fail"}
    assert run.checks(query="R2D2", check="recall")[0]["cause"] == "document-rejected"


def test_text_stays_text_in_a_url_and_in_json(app, project):
    texts = ["a&page=2#b", "{id} {lang}", '"} \\', "50% ../x"]
    check(project, app.keys(), [{"document": text, "match": [text]} for text in texts])
    assert {*texts} <= {request.query for request in app.requests}
    assert {*texts} <= {json.loads(request.body)["title"] for request in app.requests if request.body}


def test_each_field_is_an_input(app, project):
    app.interfere = lambda request: setattr(request, "body", request.body.replace(b'"body": "Ro', b'"body": "'))
    add = app.keys()["add"] | {"json": {"title": "{title}", "body": "{body}"}}
    cases = [{"document": {name: "Rotwein"}, "match": ["Rotwein"]} for name in ("title", "body")]
    assert check(project, app.keys(add=add, fields=["title", "body"]), cases).statuses(check="recall") == [
        "pass",
        "fail",
    ]


def test_a_field_is_tested_though_the_application_requires_another(app, project):
    app.interfere = lambda request: Reply(422, {"title": "required"}) if b'"title": ""' in request.body else None
    add = app.keys()["add"] | {"json": {"title": "{title}", "body": "{body}"}}
    cases = [{"document": {"body": "Rotwein"}, "match": ["Rotwein"]}]
    assert verdicts(check(project, app.keys(add=add, fields=["title", "body"]), cases)) == {"Rotwein": "pass"}


def test_a_signal_during_an_add_leaves_no_document_whose_id_the_application_gives(app, project):
    def interfere(request):
        if b"Rotwein" in request.body:
            command.terminate()
            time.sleep(0.2)

    app.interfere = interfere
    project.configure(
        [WINE], "de", **app.keys(add={"url": f"{app.url}/notes", "json": {"t": "{text}"}, "id": "note.id"})
    )
    with subprocess.Popen([sys.executable, "-m", "conformance", "check"], stderr=subprocess.PIPE) as command:
        assert b"interrupted" in command.stderr.read()
    time.sleep(0.3)
    assert app.documents == {}


@pytest.mark.parametrize("value", ["Bearer ${TOKEN}", "session=hunter2hunter2; theme=dark"])
def test_no_report_shows_a_headers_secret(value, app, project, monkeypatch):
    monkeypatch.setenv("TOKEN", "hunter2hunter2")
    app.interfere = lambda request: Reply(500, f"cannot use {request.headers['Cookie']}".encode())
    run = check(project, app.keys(headers={"Cookie": value}))
    assert app.requests[0].headers["Cookie"].count("hunter2") == 2
    assert "cannot use" in run.output
    assert "hunter2" not in run.output + json.dumps(run.result)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"remove": {"url": "http://127.0.0.1/notes"}}, "`remove` must hold {id}"),
        ({"remove": None}, "give both `add` and `remove`"),
        ({"add": {"url": "http://127.0.0.1/{id}"}}, "`add` must hold {text}"),
        ({"search": {"url": "http://127.0.0.1/?q=x", "ids": "a"}}, "`search` must hold {query}"),
        ({"search": {"url": "http://{query}/", "ids": "a"}}, "no text can choose the server"),
        ({"search": {"url": "http://127.0.0.1/{query}", "ids": "a[["}}, "`ids` must be a JMESPath"),
        ({"search": {"url": "http://127.0.0.1/{query}", "ids": "css:a >"}}, "`ids` must be a JMESPath"),
        ({"search": {"url": "http://127.0.0.1/{query}", "id": "a"}}, "did you mean `ids`"),
        ({"search": {"url": "http://127.0.0.1/{query}", "ids": "a", "method": "DELETE"}}, "only reads"),
        ({"search": "http://127.0.0.1/{query}"}, "`search` must hold `key: value` entries"),
    ],
)
def test_a_wrong_key_is_named_with_its_line_before_anything_is_sent(keys, message, app, project):
    run = check(project, app.keys(**keys))
    assert (run.exit_code, app.requests) == (2, [])
    assert message in " ".join(run.output.split())
    assert "conformance.yaml:" in run.output


def test_ids_that_miss_the_hits_are_named_at_once(app, project):
    run = check(project, app.keys(search=app.keys()["search"] | {"ids": "results[].id"}, wait=60))
    assert (run.exit_code, app.documents) == (2, {})
    assert "`ids` does not give it" in run.output


def test_a_whole_corpus_is_added_searched_and_removed(app, project):
    project.configure([WINE], "de", **app.keys())
    project.write("corpus.csv", "id,text,lang\na,Grüner Tee,de\nb,Roter Wein,de\n")
    project.write("log.csv", "query,count\ngruner,1\nwein,3\n")
    run = project.run_with_result("measure", "corpus.csv", "--queries", "log.csv")
    assert {search["query"]: search["verdict"] for search in run.result["searches"]} == {
        "gruner": "lost",
        "wein": "found",
    }
    assert app.documents == {}


def test_the_gate_leaves_out_a_read_only_target_unless_it_was_protected(app, project):
    project.write("cases.yaml", {"trap": "mine", "lang": "de", "cases": [{"id": "wine", **WINE}]})

    def configure(**targets):
        served = {name: keys | {"languages": ["de"]} for name, keys in targets.items()}
        project.write("conformance.yaml", {"cases": ["cases.yaml"], "targets": served})

    configure(api=app.keys(), local={"backend": "sqlite"}, live=app.read_only())
    assert project.check("--update-baseline").exit_code == 0
    run = project.check()
    assert (run.exit_code, [target["name"] for target in run.result["targets"]]) == (0, ["api", "local"])
    assert "takes a read-only target: live" in run.output
    assert project.check("--target", "live").exit_code == 2
    compared = project.run_with_result("diff", "conformance.yaml")
    assert (compared.exit_code, [diff["target"] for diff in compared.result["diff"]]) == (0, ["api", "local"])
    configure(api=app.read_only(), local={"backend": "sqlite"})
    assert project.check().exit_code == 2


def test_init_says_how_to_test_the_address_of_a_search_and_sends_nothing(app, project):
    run = project.run("init", f"{app.url}/index.php?search=Wein")
    assert (run.exit_code, app.requests) == (2, [])
    assert "backend: http" in run.output
