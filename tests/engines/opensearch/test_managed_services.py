"""No managed service runs here. A proxy gives each one's documented refusals, and a real engine does the rest."""

import hashlib
import hmac
import json
import os
import re
from urllib.parse import parse_qsl, quote, urlsplit

import pytest
import yaml

from conformance.contract import case, run, statuses
from conformance.engines.opensearch import init
from conformance.engines.opensearch.cluster import is_amazon_serverless
from conformance.engines.opensearch.definition import Definition, flattened
from conformance.engines.opensearch.signing import region_in
from conformance.engines.opensearch.trimming import analyzers_by_rule
from conformance.model.errors import ConformanceError
from tests.fault_server import Reply, forwarded, serving

TITLE = {"title": {"type": "text", "analyzer": "german"}}
CASES = [case("Häuser", lang="de", match=["Haus", "Maus"], outranks=["Boot"])]
VERDICTS = {"recall": ["pass", "fail"], "ranking": ["pass", "fail"]}
SECRET, TOKEN = "made-up-secret", "made/up+token"


def verdicts(keys):
    checks = run(keys, CASES)
    assert set(statuses(checks, "parity")) == {"pass"}
    return {kind: statuses(checks, kind) for kind in VERDICTS}


def error(status, reason):
    return Reply(status, {"error": {"type": "illegal_argument_exception", "reason": reason}, "status": status})


def created_settings(request):
    is_creation = request.command == "PUT" and request.path.count("/") == 1
    return dict(flattened(json.loads(request.body)["settings"])) if is_creation else None


def test_a_cluster_with_three_zones_gets_its_replicas_and_the_primary_is_read(defined, admin, scratch_names):
    reads = []

    def answer(request):
        if (settings := created_settings(request)) and (settings["number_of_replicas"] + 1) % 3:
            return error(400, "expected total copies needs to be a multiple of total awareness attributes [3];")
        if re.search("_msearch|_mtermvectors", request.path):
            reads.append("_primary" in request.path + request.body.decode())
        return forwarded(request, admin)

    with serving(answer) as url:
        assert verdicts(defined(TITLE, url=url)) == VERDICTS
    assert (set(reads), scratch_names()) == ({True}, [])


@pytest.fixture
def no_aws_keys(monkeypatch, tmp_path):
    """botocore can find nothing of this machine's, and asks no address."""
    pytest.importorskip("botocore")
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG"):
        monkeypatch.setenv(name, str(tmp_path / "absent"))
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")


@pytest.fixture
def aws_keys(no_aws_keys, monkeypatch):
    for name, value in {"ACCESS_KEY_ID": "MADEUP", "SECRET_ACCESS_KEY": SECRET, "SESSION_TOKEN": TOKEN}.items():
        monkeypatch.setenv(f"AWS_{name}", value)


def iam_gate(admin):
    """Checks each signature for eu-west-1 by Amazon's description, without botocore."""

    def answer(request):
        given = re.search(r"SignedHeaders=(\S+), Signature=(\w+)", request.headers.get("Authorization", ""))
        if not given:
            return Reply(403, {"Message": "User: anonymous is not authorized to perform: es:ESHttpGet"})
        address, moment = urlsplit(request.path), request.headers["X-Amz-Date"]
        query = "&".join(sorted(f"{quote(k, safe='')}={quote(v, safe='')}" for k, v in parse_qsl(address.query)))
        headers = "".join(f"{name}:{request.headers[name]}\n" for name in given[1].split(";"))
        parts = [request.command, quote(address.path), query, headers, given[1]]
        canonical = "\n".join([*parts, hashlib.sha256(request.body).hexdigest()])
        scope = [moment[:8], "eu-west-1", "es", "aws4_request"]
        text = "\n".join(["AWS4-HMAC-SHA256", moment, "/".join(scope), hashlib.sha256(canonical.encode()).hexdigest()])
        key = f"AWS4{SECRET}".encode()
        for step in (*scope, text):
            key = hmac.digest(key, step.encode(), "sha256")
        if key.hex() != given[2] or f"x-amz-security-token:{TOKEN}" not in headers:
            refused.append(request.path)
            return Reply(403, {"message": f"The signature does not match. It should have been for '{canonical}'"})
        return forwarded(request, admin)

    answer.refused = refused = []
    return answer


def test_every_request_is_signed(defined, admin, aws_keys):
    with serving(gate := iam_gate(admin)) as url:
        assert verdicts(defined(TITLE, url=url, aws_region="eu-west-1")) == VERDICTS
    assert gate.refused == []


@pytest.mark.parametrize(
    ("keys", "message"), [({}, "give `aws_region`"), ({"aws_region": "us-east-1"}, r"does not match.*token:\*\*\*")]
)
def test_a_refused_signature_is_explained_without_the_token(defined, admin, aws_keys, keys, message):
    with serving(iam_gate(admin)) as url, pytest.raises(ConformanceError, match=message):
        verdicts(defined(TITLE, url=url, **keys))


def test_signing_needs_credentials(defined, no_aws_keys):
    with pytest.raises(ConformanceError, match="none were found"):
        verdicts(defined(TITLE, aws_region="eu-west-1"))


def test_init_signs_for_a_domain_that_asks_for_it(project, admin, prefix, aws_keys, monkeypatch):
    monkeypatch.setattr(init, "region_in", lambda _: "eu-west-1")
    admin.put(f"/{prefix}live", json={"mappings": {"properties": TITLE}}).raise_for_status()
    with serving(iam_gate(admin)) as url:
        assert project.run("init", f"{url}/{prefix}live").exit_code == 0
    written = yaml.safe_load((project.folder / "conformance.yaml").read_text())
    assert written["targets"][f"{prefix}live"]["aws_region"] == "eu-west-1"


@pytest.mark.parametrize(
    ("host", "region", "is_serverless"),
    [
        ("search-shop-x.eu-west-1.es.amazonaws.com", "eu-west-1", False),
        ("search-shop-x.aos.us-east-1.on.aws", "us-east-1", False),
        ("x.eu-west-1.aoss.amazonaws.com", None, True),
        ("x.eu-west-1.es.amazonaws.com.example.org", None, False),
    ],
)
def test_what_an_address_tells(host, region, is_serverless):
    assert (region_in(f"https://{host}"), is_amazon_serverless(f"https://{host}")) == (region, is_serverless)


@pytest.mark.parametrize("status", [403, 404])
def test_amazons_serverless_is_refused_before_anything_is_written(status):
    methods = []

    def answer(request):
        methods.append(request.command)
        request.version_string = lambda: "aoss-amazon"
        return Reply(status, b"")

    with serving(answer) as url, pytest.raises(ConformanceError, match=r"Serverless shows no stored.*`definition`"):
        verdicts({"backend": "opensearch", "url": url, "analyzer": "german"})
    assert methods == ["GET"]


def elastic_serverless(admin):
    allowed = re.compile(r"hidden|mapping\.total_fields\.limit|(analysis|similarity)\..*")

    def answer(request):
        if request.path == "/":
            return Reply(body={"version": {"number": "8.11.0", "build_flavor": "serverless"}})
        if re.match(r"/_cat/templates|/_template|/_cluster|.*/_mapping/field", request.path):
            return error(410, "exists but is not available when running in serverless mode")
        if refused := [key for key in created_settings(request) or () if not allowed.fullmatch(key)]:
            return error(400, f"Settings {refused} are not available when running in serverless mode")
        reply = forwarded(request, admin)
        return reply._replace(body=reply.body.replace(b'"uuid"', b'"unshown"'))

    return answer


def test_elastics_serverless_gives_the_same_verdicts(defined, admin, scratch_names):
    with serving(elastic_serverless(admin)) as url:
        assert verdicts(defined(TITLE, url=url)) == VERDICTS
    assert scratch_names() == []


def test_on_elastics_serverless_a_template_with_an_alias_is_still_seen(defined, admin, prefix):
    path = f"/_index_template/{prefix}"
    admin.put(path, json={"index_patterns": [f"{prefix}*"], "template": {"aliases": {"live": {}}}}).raise_for_status()
    try:
        with serving(elastic_serverless(admin)) as url, pytest.raises(ConformanceError, match="the alias `live`"):
            verdicts(defined(TITLE, url=url))
    finally:
        admin.delete(path)


def test_a_cluster_that_hides_its_templates_is_not_written_to(defined, admin):
    def answer(request):
        assert request.command == "GET"
        return error(410, "gone") if "_cat/templates" in request.path else forwarded(request, admin)

    with serving(answer) as url, pytest.raises(ConformanceError, match="does not show its index templates"):
        verdicts(defined(TITLE, url=url))


def test_where_the_engine_does_not_tell_a_default_yields_to_a_named_analyzer():
    fields = TITLE | {"plain": {"type": "text"}}
    found = analyzers_by_rule(Definition({"analysis": {"analyzer": {"default_search": {}}}}, {"properties": fields}))
    assert {path: list(own.values()) for path, own in found.items()} == {
        "title": ["german"] * 3,
        "plain": ["default", "default_search", "default_search"],
    }
