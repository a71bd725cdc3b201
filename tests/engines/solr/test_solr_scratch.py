"""No harm to a live server, and no verdict from a broken run."""

import json
import time

import pytest
import yaml

from conformance.config.targets import Target
from conformance.contract import case, run, statuses
from conformance.engines.solr.scratch import MARKER_FILE
from conformance.model.errors import ConformanceError, UnreachableError, is_server_fault
from conformance.plugin.scratch import LEFTOVER_SECONDS
from conformance.run.session import Session
from scripts.engines.server import free_port
from tests.engines.solr.setups import CONFIG, LOWER, TURKISH, live, load, names_on, remove, schema, store, text_field
from tests.fault_server import Reply, forwarded, serving
from tests.interruption import SIGNALS, interrupt_check

BOTH_MODES = pytest.mark.parametrize("server", ["solr", "solr-standalone"])
PLAIN = schema(text_field())
CASES = [case("ISPARTA kettle", match=["pot", "urn", "spoon"], outranks=["copper spoon"])]


@BOTH_MODES
def test_a_live_collection_is_only_read(project, base, admin, server, prefix):
    query = (
        TURKISH
        + '<filter name="synonymGraph" synonyms="lang/same.txt"/><filter name="managedSynonymGraph" managed="en"/>'
    )
    managed = {"initArgs": {"ignoreCase": False}, "managedMap": {"urn": ["kettle"]}}
    files = {
        "schema.xml": schema(text_field(query=query)),
        "lang/same.txt": "pot => kettle",
        "_schema_analysis_synonyms_en.json": json.dumps(managed),
    }
    asked = []

    def answer(request):
        asked.append((request.command, request.path.partition("?")[0], request.body))
        return forwarded(request, admin)

    with live(admin, server, f"{prefix}live", files) as name, serving(answer) as url:
        checks = run({**base, "url": url, "collection": name}, CASES)
        assert names_on(admin, server, prefix) == [name]
        assert project.run("init", f"{base['url']}/{name}/select?q=*:*").exit_code == 0
    assert statuses(checks, "recall") == ["pass", "pass", "fail"]
    assert statuses(checks, "self") == ["fail"]
    about_it = {(method, path) for method, path, body in asked if name in path or name.encode() in body}
    assert about_it == {("GET", f"/{name}/schema"), ("GET", f"/{name}/admin/file")}
    target = yaml.safe_load((project.folder / "conformance.yaml").read_text())["targets"][name]
    assert (target["url"], target["collection"]) == (base["url"], name)


@BOTH_MODES
def test_only_old_leftovers_with_their_own_marker_are_swept(defined, base, admin, server):
    start, old = base["scratch_prefix"], time.time() - LEFTOVER_SECONDS - 60
    markers = {"old": ("old", old), "young": ("young", old + 3_600), "copy": ("old", old), "unmarked": None}
    for name, marker in markers.items():
        marked = {MARKER_FILE: json.dumps({"index": start + marker[0], "created": marker[1]})} if marker else {}
        store(admin, server, start + name, {"solrconfig.xml": CONFIG, "schema.xml": PLAIN, **marked})
    load(admin, server, f"{start}old")
    # In cloud mode the cause of a failed creation comes by another way.
    with pytest.raises(ConformanceError, match=r"schema\.xml: the searched fields need the file gone\.txt"):
        run(defined(schema(text_field(index='<filter name="stop" words="gone.txt"/>'))), CASES)
    left = names_on(admin, server, start)
    for name in left:
        remove(admin, server, name)
    assert left == [f"{start}copy", f"{start}unmarked", f"{start}young"]


@pytest.mark.parametrize(("server", "number"), list(zip(["solr-standalone", "solr"], SIGNALS, strict=True)))
def test_a_signal_removes_the_scratch_space(project, defined, admin, server, prefix, number):
    project.configure(**defined(PLAIN, languages="all"))
    interrupt_check(number, once=lambda: names_on(admin, server, prefix))
    assert names_on(admin, server, prefix) == []


@pytest.mark.parametrize(
    ("step", "name"),
    [('class="solr.ICUFoldingFilterFactory"', "ICUFoldingFilterFactory"), ('name="icuFolding"', "icuFolding")],
)
def test_a_missing_class_matters_only_to_the_field_that_needs_it(project, defined, admin, server, prefix, step, name):
    text = schema(text_field(), text_field("other", f"{LOWER}<filter {step}/>"))
    assert statuses(run(defined(text), CASES), "self") == ["pass"]
    project.configure(**defined(text, field="other"))
    outcome = project.check()
    assert outcome.exit_code == 2
    assert f"{name}, which this server lacks" in outcome.output
    assert names_on(admin, server, prefix) == []


def test_a_standalone_server_needs_its_own_folder(defined, tmp_path):
    keys = defined(PLAIN)
    with pytest.raises(ConformanceError, match="does not see the files in `configsets`"):
        run(keys | {"configsets": str(tmp_path)}, CASES)
    del keys["configsets"]
    with pytest.raises(ConformanceError, match=r"standalone Solr.*set `configsets`"):
        run(keys, CASES)


def test_a_core_that_is_unloaded_meanwhile_gives_no_verdict(defined, admin, server, prefix):
    session = Session(Target.of("t", {"languages": "all", **defined(PLAIN)}))
    with session.running():
        remove(admin, server, names_on(admin, server, prefix)[0])
        with pytest.raises(ConformanceError, match="went away during the run"):
            session.check(CASES)


def test_a_wrong_address_is_named(defined, base):
    with pytest.raises(UnreachableError):
        run(defined(PLAIN, url=f"http://127.0.0.1:{free_port()}/solr"), CASES)
    with pytest.raises(ConformanceError, match="`url` ends in /solr"):
        run(defined(PLAIN, url=f"{base['url']}/products"), CASES)
    with pytest.raises(ConformanceError, match="no collection or core `products`"):
        run({**base, "collection": "products"}, CASES)


@pytest.mark.parametrize(
    ("server", "start", "reply", "message"),
    [
        ("solr", "/admin/info", Reply(401, {}), "refused the credentials"),
        ("solr", "/admin/configs", Reply(403, {}), "no right to create"),
        ("solr-standalone", "/admin/cores", Reply(403, {}), "no right to create"),
        ("solr-standalone", "/select", None, "was lost.*may be left"),
    ],
)
def test_a_fault_is_one_message_with_no_secret(defined, admin, server, prefix, start, reply, message):
    asked = []

    def answer(request):
        asked.append(request.path)
        return reply if any(start in path for path in asked) else forwarded(request, admin)

    with serving(answer) as url, pytest.raises(ConformanceError, match=message) as raised:
        run(defined(PLAIN, url=url, username="solr", password="hunter-two"), CASES)
    assert "hunter-two" not in str(raised.value)
    left = names_on(admin, server, prefix)
    for name in left:
        remove(admin, server, name)
    assert len(left) == (reply is None)


@pytest.mark.parametrize("server", ["solr"])
@pytest.mark.parametrize(
    ("reason", "is_fault"), [("KeeperErrorCode = ConnectionLoss", True), ("Unknown fieldType 'absent'", False)]
)
def test_a_failing_server_is_told_from_a_refused_schema(defined, admin, reason, is_fault):
    def answer(request):
        return Reply(500, {"error": {"msg": reason}}) if b"action=CREATE" in request.body else forwarded(request, admin)

    with serving(answer) as url, pytest.raises(ConformanceError, match=reason) as raised:
        run(defined(PLAIN, url=url), CASES)
    assert (is_server_fault(raised.value), "refuses" in str(raised.value)) == (is_fault, not is_fault)
