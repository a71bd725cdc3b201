"""No harm to a live cluster, and no verdict from a broken run."""

import json
import secrets
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from conformance.config.targets import Target
from conformance.contract import case, run, statuses
from conformance.engines.opensearch import cluster
from conformance.model.errors import ConformanceError
from conformance.plugin import http
from conformance.plugin.scratch import LEFTOVER_SECONDS, MARKER
from conformance.run.session import Session
from tests.fault_server import Reply, forwarded, serving
from tests.interruption import heed_ctrl_c

TITLE = {"title": {"type": "text", "analyzer": "german"}}
CASES = [case("Häuser", lang="de", match=["Haus", "Maus"], outranks=["Boot"])]


def session_on(keys):
    return Session(Target.of("t", {"languages": ["de"], **keys}))


@pytest.mark.parametrize("server", ["opensearch-3", "elasticsearch"])
def test_a_live_index_is_only_read(base, admin, prefix, scratch_names):
    live, alias = f"{prefix}live", f"{prefix}alias"
    admin.put(f"/{live}", json={"mappings": {"properties": TITLE}, "aliases": {alias: {}}}).raise_for_status()
    before = admin.get(f"/{live}").json()
    session = session_on({**base, "index": alias})
    with session.running():
        assert statuses(session.check(CASES), "recall") == ["pass", "fail"]
        (scratch,) = admin.get(f"/{scratch_names()[0]}").json().values()
        assert list(admin.get(f"/{alias}").json()) == list(admin.get(f"/{prefix}*").json()) == [live]
    settings = scratch["settings"]["index"]
    assert (settings["hidden"], settings["number_of_shards"], settings["number_of_replicas"]) == ("true", "1", "0")
    assert admin.get(f"/{live}").json() == before
    assert admin.get(f"/{live}/_stats").json()["_all"]["total"]["indexing"]["index_total"] == 0
    assert scratch_names() == []


@pytest.mark.parametrize("server", ["opensearch-3", "elasticsearch"])
@pytest.mark.parametrize("kind", ["legacy", "composable", "component"])
def test_no_index_is_made_that_a_template_would_alias(base, admin, prefix, made, kind):
    patterns, aliased = {"index_patterns": [f"{prefix}x", f"{prefix}s*"]}, {"aliases": {f"{prefix}alias": {}}}
    if kind == "component":
        made(f"/_component_template/{prefix}c", {"template": aliased})
    body = {"legacy": aliased, "composable": {"template": aliased}, "component": {"composed_of": [f"{prefix}c"]}}[kind]
    made(f"/{'_template' if kind == 'legacy' else '_index_template'}/{prefix}t", patterns | body)
    methods = set()
    with (
        serving(lambda request: methods.add(request.command) or forwarded(request, admin)) as url,
        pytest.raises(ConformanceError, match=f"`{prefix}t` would give a scratch index the alias"),
    ):
        run({**base, "url": url, "analyzer": "german"}, CASES)
    assert methods == {"GET"}


@pytest.mark.parametrize(
    ("template", "named"),
    [
        ({"settings": {"analysis.analyzer.default_search.type": "keyword"}}, "default_search"),
        ({"settings": {"default_pipeline": "theirs"}}, "default_pipeline"),
        ({"settings": {"search.default_pipeline": "theirs"}}, "search.default_pipeline"),
        (
            {
                "mappings": {
                    "properties": {"title": {"type": "text", "search_analyzer": "keyword", "analyzer": "simple"}}
                }
            },
            "title",
        ),
    ],
)
def test_what_a_template_adds_is_refused(defined, prefix, made, scratch_names, template, named):
    made(f"/_index_template/{prefix}t", {"index_patterns": [f"{prefix}*"], "template": template})
    with pytest.raises(ConformanceError, match=f"{named}.*scratch_prefix"):
        run(defined(TITLE), CASES)
    assert scratch_names() == []


@pytest.mark.parametrize("server", ["opensearch-2"])
@pytest.mark.parametrize("kind", ["_template", "_index_template"])
def test_a_template_for_every_name_does_not_reach_a_scratch_index(defined, admin, prefix, made, scratch_names, kind):
    """It would reach another test's visible index, so every other index on this server is hidden."""
    gifts = {
        "aliases": {f"{prefix}alias": {}},
        "settings": {"analysis.analyzer.default_search.type": "keyword", "default_pipeline": f"{prefix}absent"},
    }
    body = gifts if kind == "_template" else {"template": gifts, "priority": secrets.randbelow(2**30)}
    made(f"/{kind}/{prefix}t", {"index_patterns": ["*"], **body})
    admin.put(f"/{prefix}visible").raise_for_status()
    with session_on(defined(TITLE)).running() as session:
        assert statuses(session.check([case("Häuser", lang="de", match=["Haus"])]), "recall") == ["pass"]
        assert list(admin.get(f"/_alias/{prefix}alias?expand_wildcards=all").json()) == [f"{prefix}visible"]
        assert "default_pipeline" not in admin.get(f"/{scratch_names()[0]}/_settings").text


def test_a_pipeline_shapes_the_text_and_sends_it_nowhere(defined, admin, prefix, made):
    processors = [
        {"gsub": {"field": "raw", "pattern": "ß", "replacement": "ss", "target_field": "title"}},
        {"set": {"field": "_index", "value": f"{prefix}live"}},
        {"fail": {"if": "ctx.raw == 'forbidden'", "message": "not this one"}},
    ]
    made(f"/_ingest/pipeline/{prefix}p", {"processors": processors})
    keys = defined(
        {"title": {"type": "text"}}, {"default_pipeline": f"{prefix}p"}, field="title", document={"raw": "{text}"}
    )
    with pytest.raises(ConformanceError, match=f"to another index, {prefix}live.*waive.*_index"):
        run(keys, [case("Straße")])
    keys["waive"] = {"_index": "it has the same definition"}
    parity, itself, *rejected = run(keys, [case("Straße"), case("forbidden", "other")])
    assert (parity.index_terms, itself.status) == ({"title": ["strasse"]}, "fail")
    assert {check.cause for check in rejected} == {"document-rejected"}
    assert admin.get(f"/{prefix}live").status_code == 404


@pytest.mark.parametrize("before", ["_mapping?filter_path", "_bulk", "_msearch"])
def test_a_scratch_index_that_someone_deletes_gives_no_verdict(defined, admin, scratch_names, before):
    def answer(request):
        if before in request.path:
            admin.delete("/" + request.path.split("/")[1])
        return forwarded(request, admin)

    with serving(answer) as url, pytest.raises(ConformanceError, match="scratch index"):
        run(defined(TITLE, url=url), CASES)
    assert scratch_names() == []


def test_only_marked_leftovers_older_than_a_day_are_removed(base, admin, scratch_names):
    old, young, copy, foreign = (base["scratch_prefix"] + name for name in ("old", "young", "copy", "foreign"))
    for name, marked_as, age in ((old, old, 60), (young, young, -60), (copy, old, 60), (foreign, None, 0)):
        marker = {MARKER: {"index": marked_as, "created": time.time() - LEFTOVER_SECONDS - age}} if marked_as else {}
        admin.put(f"/{name}", json={"settings": {"hidden": True}, "mappings": {"_meta": marker}}).raise_for_status()
    with session_on({**base, "analyzer": "german"}).running():
        pass
    assert scratch_names() == [copy, foreign, young]


def test_two_runs_at_once_agree(defined, scratch_names):
    keys, both_running = defined(TITLE), threading.Barrier(2, timeout=120)

    def checks(_):
        with session_on(keys).running() as session:
            both_running.wait()
            return session.check(CASES)

    with ThreadPoolExecutor(2) as threads:
        first, second = threads.map(checks, range(2))
    assert first == second
    assert (statuses(first, "ranking"), scratch_names()) == (["pass", "fail"], [])


@pytest.mark.parametrize(
    ("number", "during"), [(signal.SIGTERM, "PUT"), (signal.SIGTERM, "POST"), (signal.SIGINT, "POST")]
)
def test_a_signal_in_the_middle_of_a_write_leaves_nothing(project, defined, admin, scratch_names, number, during):
    landed = threading.Event()

    def answer(request):
        if request.command != during or landed.is_set():
            return forwarded(request, admin)
        process.send_signal(number)
        time.sleep(0.3)  # A clean-up that does not wait for this write runs now.
        reply = forwarded(request, admin)
        landed.set()
        return reply

    with serving(answer) as url:
        project.configure([{"document": "kiosk"}], **defined(TITLE, url=url))
        process = subprocess.Popen(
            [sys.executable, "-m", "conformance", "check"], preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
        )
        assert process.wait(120) != 0
        assert landed.wait(60)
    assert scratch_names() == []


@pytest.mark.parametrize(("number", "stalled"), [(signal.SIGTERM, "_bulk"), (signal.SIGHUP, "_msearch")])
def test_a_signal_does_not_wait_for_a_stalled_request(project, defined, admin, scratch_names, number, stalled):
    over = threading.Event()

    def answer(request):
        if stalled not in request.path:
            return forwarded(request, admin)
        process.send_signal(number)
        over.wait()
        return None

    with serving(answer) as url:
        project.configure([{"document": "kiosk"}], **defined(TITLE, url=url))
        process = subprocess.Popen([sys.executable, "-m", "conformance", "check"], preexec_fn=heed_ctrl_c)
        try:
            assert process.wait(60) == 128 + number
        finally:
            over.set()
    assert scratch_names() == []


def error_of(kind, status):
    return {"error": {"type": kind, "reason": f"{kind} happened"}, "status": status}


def with_items(change):
    def fault(reply):
        body = json.loads(reply.body)
        return Reply(body={key: change(items) for key, items in body.items()})

    return fault


FAULTS = {
    "wrong password": ("GET /", lambda _: Reply(401, b"hunter2 is wrong"), "refused the credentials"),
    "not an engine": ("GET /", lambda _: Reply(body=[]), "not the root of"),
    "no right to read templates": ("GET /_cat", lambda _: Reply(403, error_of("security", 403)), "index templates"),
    "no right to create": ("PUT /", lambda _: Reply(403, error_of("security", 403)), "no right to create"),
    "cut short": ("_msearch", lambda reply: reply._replace(missing_bytes=9), "before a whole reply"),
    "items missing": ("_mtermvectors", with_items(lambda items: items[1:]), "answered for"),
    "disk full": ("_bulk", with_items(lambda items: [{"index": error_of("flood", 429)} for _ in items]), "flood"),
    "shard failure": ("_msearch", with_items(lambda items: [error_of("io", 500) for _ in items]), "io happened"),
    "timed out": ("_msearch", with_items(lambda items: [i | {"timed_out": True} for i in items]), "only a part"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_one_message_and_exit_2(project, defined, admin, scratch_names, monkeypatch, fault):
    marker, broken, message = FAULTS[fault]
    monkeypatch.setattr(cluster, "RETRY_PAUSES", (0,))

    def answer(request):
        if marker not in f"{request.command} {request.path}":
            return forwarded(request, admin)
        return broken(forwarded(request, admin) if marker.startswith("_") else None)

    with serving(answer) as url:
        project.configure([{"document": "kiosk"}], **defined(TITLE, url=url, username="anna", password="hunter2"))
        outcome = project.check("--skip-unreachable")
    assert (outcome.exit_code, outcome.checks(), scratch_names()) == (2, [], [])
    assert message in outcome.output
    assert "hunter2" not in outcome.output + json.dumps(outcome.result)


def test_a_server_that_dies_in_the_run_gives_no_figure(project, defined, admin, scratch_names):
    writes = []

    def answer(request):
        writes.extend(["write"] if "_bulk" in request.path else [])
        return forwarded(request, admin) if len(writes) < 2 else None

    with serving(answer) as url:
        project.configure([{"document": "kiosk", "match": ["kiosk"]}], **defined(TITLE, url=url))
        outcome = project.check("--skip-unreachable")
    assert (outcome.exit_code, outcome.result["targets"][0]["recall_loss"]) == (2, None)
    assert scratch_names()[0] in outcome.output
    assert project.check("--skip-unreachable").exit_code == 0  # Now it is down from the start.
    assert project.check().exit_code == 2


def test_items_that_met_a_busy_node_go_again_with_the_api_key(defined, admin, monkeypatch):
    monkeypatch.setattr(cluster, "RETRY_PAUSES", http.RETRY_PAUSES[:1])
    paths, headers = [], set()

    def answer(request):
        headers.add(request.headers["Authorization"])
        reply = forwarded(request, admin)
        # Hits and profiles are asked at the same time, under different paths. Each is refused every other time.
        paths.append(request.path)
        is_busy = "_msearch" in request.path and paths.count(request.path) % 2
        return with_items(lambda items: [error_of("rejected", 429), *items[1:]])(reply) if is_busy else reply

    with serving(answer) as url:
        assert statuses(run(defined(TITLE, url=url, api_key="abc=="), CASES), "recall") == ["pass", "fail"]
    assert headers == {"ApiKey abc=="}
