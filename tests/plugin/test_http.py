import socket
import ssl
import subprocess
import threading
import time
from base64 import b64encode

import pytest

from conformance.model.errors import ConformanceError, UnreachableError, is_server_fault
from conformance.plugin import http
from conformance.plugin.http import Connection, HttpError
from conformance.process import signals
from tests.fault_server import Reply, serving


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(http, "RETRY_PAUSES", (0, 0, 0))


def failure(url, **keys):
    with pytest.raises(ConformanceError) as raised:
        Connection(url, **keys).request("GET", "/")
    return raised.value


def test_a_closed_port_is_unreachable():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        error = failure(f"http://anna:hunter2@127.0.0.1:{unheard.getsockname()[1]}")
    assert isinstance(error, UnreachableError)
    assert "hunter2" not in str(error)


def test_a_look_up_that_hangs_is_unreachable(monkeypatch):
    release = threading.Event()

    def hang(*_):
        release.wait()
        raise socket.gaierror

    monkeypatch.setattr(http, "FIRST_CONTACT_SECONDS", 0.05)
    monkeypatch.setattr(socket, "getaddrinfo", hang)
    assert isinstance(failure("http://search.localhost"), UnreachableError)
    release.set()


def test_a_server_that_goes_away_later_is_not_excused():
    with serving(lambda _: Reply(body={})) as url:
        connection = Connection(url)
        connection.request("GET", "/")
    with pytest.raises(ConformanceError, match="was lost") as raised:
        connection.request("GET", "/")
    assert not isinstance(raised.value, UnreachableError)


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (None, "was lost"),
        (Reply(body={"a": 1}, missing_bytes=5), "was lost"),
        (Reply(body=b'{"a": '), "cut short"),
        (Reply(body=b"<html>"), "not whole JSON"),
        (Reply(302, headers=[("Location", "/login")]), "redirects"),
        (Reply(401), "needs credentials"),
    ],
)
def test_a_bad_reply_is_named_and_not_excused(reply, message):
    with serving(lambda _: reply) as url:
        error = failure(url)
    assert message in str(error)
    assert not isinstance(error, UnreachableError)


def test_retries_are_for_a_busy_server_and_bounded():
    statuses = [429, 503, 200, 500, 429, 429, 429, 429, 200]
    with serving(lambda _: Reply(statuses.pop(0), "body")) as url:
        assert Connection(url).request("GET", "/") == "body"
        errors = [failure(url), failure(url)]
    assert [error.status for error in errors if isinstance(error, HttpError)] == [500, 429]
    assert statuses == [200]


def test_a_reply_that_drips_meets_the_deadline(monkeypatch):
    monkeypatch.setattr(http, "REQUEST_SECONDS", 0.2)
    dripping = Reply(body="x" * 200, seconds_a_byte=0.02)
    replies = [dripping, Reply(body="quick"), dripping]
    with serving(lambda _: replies.pop(0)) as url:
        assert "did not answer in time" in str(failure(url))
        connection = Connection(url)
        assert connection.request("GET", "/") == "quick"
        with pytest.raises(ConformanceError, match="did not answer in time"):
            connection.request("GET", "/")


def test_a_gateway_error_repeats_only_what_can_be_done_twice():
    statuses = [502, 504, 200, 504, 200]
    with serving(lambda _: Reply(statuses.pop(0), "body")) as url:
        assert Connection(url).request("PUT", "/") == "body"
        with pytest.raises(HttpError, match="HTTP 504"):
            Connection(url).request("POST", "/")


@pytest.mark.parametrize("reply", [Reply(400), Reply(403), Reply(500), Reply(503), Reply(body=b"{"), None])
def test_only_a_bad_request_is_not_the_servers_fault(reply):
    with serving(lambda _: reply) as url:
        assert is_server_fault(failure(url)) == (reply != Reply(400))


@pytest.mark.parametrize("in_url", [True, False])
def test_credentials_are_sent_and_never_shown(in_url):
    seen = []

    def echo(request):
        seen.append(request.headers["Authorization"])
        return Reply(500, f"p@ss {seen[0]}")

    with serving(echo) as url:
        given = {} if in_url else {"username": "anna", "password": "p@ss"}
        error = failure(url.replace("://", "://anna:p%40ss@") if in_url else url, **given)
    token = b64encode(b"anna:p@ss").decode()
    assert seen == [f"Basic {token}"]
    assert "HTTP 500: *** Basic ***" in str(error)


@pytest.mark.parametrize("url", ["localhost:9200", "ftp://x.localhost", "http://", "http://anna:12/hunter2@localhost"])
def test_a_bad_address_is_refused_unshown(url):
    with pytest.raises(ConformanceError, match="`url` must be") as raised:
        Connection(url)
    assert "hunter2" not in str(raised.value)


def test_loopback_is_not_sent_through_a_proxy(monkeypatch):
    with serving(lambda _: Reply(body="proxy")) as proxy, serving(lambda _: Reply(body="engine")) as url:
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert Connection(url).request("GET", "/") == "engine"
        assert Connection("http://search.invalid").request("GET", "/") == "proxy"


def test_a_certificate_is_verified(tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "ca.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with serving(lambda _: Reply(body="secure"), tls) as url:
        untrusted = failure(url)
        assert Connection(url, ca_file=certificate).request("GET", "/") == "secure"
        assert "PEM" in str(failure(url, ca_file=key))
    assert "`ca_file`" in str(untrusted)
    assert not isinstance(untrusted, UnreachableError)


def test_a_write_finishes_though_the_signal_comes_while_its_thread_starts(monkeypatch):
    began, done, start = threading.Event(), [], threading.Thread.start

    def write():
        began.set()
        time.sleep(0.1)
        done.append(True)

    def interrupted_start(thread):
        start(thread)
        began.wait()
        raise KeyboardInterrupt

    monkeypatch.setattr(threading.Thread, "start", interrupted_start)
    with pytest.raises(KeyboardInterrupt):
        signals.uninterrupted(write)
    assert done
