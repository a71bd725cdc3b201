"""No harm to a live server, and no verdict from a broken run."""

import time

import pytest

from conformance.config.targets import Target
from conformance.contract import case, run, statuses
from conformance.model.errors import ConformanceError, UnreachableError
from conformance.plugin.scratch import LEFTOVER_SECONDS, MARKER
from conformance.run.session import Session
from scripts.engines.server import free_port
from tests.fault_server import forwarded, serving
from tests.interruption import SIGNALS, interrupt_check

CASES = [case("copper kettle", match=["pot", "spoon"])]


def test_a_live_index_is_only_read(base, admin, prefix):
    live = f"{prefix}live"
    settings = {"synonyms": {"pot": ["kettle"]}, "searchableAttributes": ["title"], "distinctAttribute": "title"}
    admin.write("PATCH", f"/indexes/{live}/settings", settings)
    before = admin.get(f"/tasks?indexUids={live}").json()
    assert statuses(run({**base, "index": live}, CASES), "recall") == ["pass", "fail"]
    assert admin.get(f"/tasks?indexUids={live}").json() == before
    assert admin.indexes(prefix) == [live]


def test_only_old_leftovers_with_their_own_marker_are_swept(base, admin):
    start, old = base["scratch_prefix"], int(time.time()) - LEFTOVER_SECONDS - 60
    keys = {
        "old": f"{MARKER}_1_{old}_{start}old",
        "young": f"{MARKER}_1_{old + 3_600}_{start}young",
        "copy": f"{MARKER}_1_{old}_{start}old",
        "unmarked": "id",
    }
    for name, key in keys.items():
        admin.write("POST", "/indexes", {"uid": start + name, "primaryKey": key})
    run(base, CASES)
    assert admin.indexes(start) == [f"{start}copy", f"{start}unmarked", f"{start}young"]


@pytest.mark.parametrize("number", SIGNALS)
def test_a_signal_removes_the_scratch_index(project, base, admin, prefix, number):
    project.configure(**base)
    interrupt_check(number, once=lambda: admin.indexes(prefix))
    assert admin.indexes(prefix) == []


def test_an_index_that_is_deleted_meanwhile_gives_no_verdict(base, admin, prefix):
    session = Session(Target.of("t", {"languages": "all", **base}))
    with session.running():
        admin.write("DELETE", f"/indexes/{admin.indexes(prefix)[0]}")
        with pytest.raises(ConformanceError, match="was deleted during the run"):
            session.check(CASES)
    assert admin.indexes(prefix) == []


def test_a_server_that_is_down_is_unreachable(base):
    with pytest.raises(UnreachableError):
        run({**base, "url": f"http://127.0.0.1:{free_port()}"}, CASES)


def test_a_server_that_dies_names_what_is_left(base, admin, prefix):
    asked = []

    def answer(request):
        asked.append(request.path)
        return None if "/multi-search" in asked else forwarded(request, admin)

    with serving(answer) as url, pytest.raises(ConformanceError, match=f"was lost.*may be left \\({prefix}"):
        run({**base, "url": url}, CASES)


def test_keys_without_the_right_are_named_and_never_shown(project, base, admin):
    rights = {"actions": ["version", "search"], "indexes": ["*"], "expiresAt": None}
    searcher = admin.post("/keys", json=rights).json()["key"]
    for key, message in {"wrong-secret": "GET /version", searcher: "POST /indexes", None: "needs a key"}.items():
        project.configure(**{name: value for name, value in {**base, "api_key": key}.items() if value})
        outcome = project.check()
        assert (outcome.exit_code, message in outcome.output) == (2, True), outcome.output
        assert not key or key not in outcome.output + str(outcome.result)
    admin.delete(f"/keys/{searcher}")


@pytest.mark.parametrize(
    ("settings", "more", "message"),
    [
        ({"stopwords": []}, {}, "settings.json: unknown setting `stopwords`; did you mean `stopWords`"),
        ({"stopWords": "the"}, {}, "settings.json: Meilisearch 1.5.1 refuses the settings: .*stopWords"),
        ({"prefixSearch": "disabled"}, {}, "refuses the settings: .*prefixSearch"),
        ({"searchableAttributes": ["title"]}, {"field": "titel"}, "did you mean `title`"),
        ({"pagination": {"maxTotalHit": 5}}, {}, "refuses the settings: .*maxTotalHit"),
        ({"pagination": {"maxTotalHits": 0}}, {}, "no search finds anything"),
        ([], {}, "one JSON object"),
    ],
)
def test_bad_settings_are_named(defined, admin, prefix, settings, more, message):
    with pytest.raises(ConformanceError, match=message):
        run(defined(settings, **more), CASES)
    assert admin.indexes(prefix) == []


def test_settings_that_are_only_judged_do_not_stay_in_effect(defined):
    settings = {"displayedAttributes": ["other"], "pagination": {"maxTotalHits": 1}, "distinctAttribute": "text"}
    assert statuses(run(defined(settings), [case("fork", match=["fork"])]), "recall") == ["pass"]
