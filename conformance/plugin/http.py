"""JSON over HTTP for every server: timeouts, bounded retries, TLS, credentials, and messages with no secret."""

import ipaddress
import json
import ssl
from base64 import b64encode
from collections.abc import Callable, Container, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any

import httpx

from conformance.model.errors import ConformanceError, Location, ServerFaultError, UnreachableError
from conformance.process.signals import is_done_within, pause, require_time, start_thread

FIRST_CONTACT_SECONDS = 1.8
REQUEST_SECONDS = 120
TIMEOUT = httpx.Timeout(REQUEST_SECONDS, connect=10)
BUSY = frozenset({429, 503})
RETRY_PAUSES = (0.1, 0.4, 1.5, 3.0, 5.0, 10.0, 10.0)
_GATEWAY_FAULTS = frozenset({502, 504})
_LONGEST_PAUSE = 10
_LONGEST_REASON = 600


class HttpError(ConformanceError):
    """The server answered with an error status. `body` is its JSON, or else its text."""

    def __init__(self, message: str, location: Location | None = None, status: int = 0, body: Any = None) -> None:
        super().__init__(message, location)
        self.status = status
        self.body = body


class HttpFaultError(HttpError, ServerFaultError):
    """Any status but 400, which alone finds fault with what was sent."""


class Signer(httpx.Auth):
    """Signs each request as it is sent. It adds to `secrets` what no message may show."""

    def __init__(self) -> None:
        self.secrets: set[str] = set()


class Connection:
    """One server. `authorization` is a whole header value, such as `Bearer KEY`.

    `reason` picks the explanation out of an error's body. Only a failure to open the first connection is an
    `UnreachableError`: a server that goes away later, or whose certificate is not trusted, is never excused.
    """

    def __init__(
        self,
        url: str,
        *,
        username: str | None = None,
        password: str | None = None,
        authorization: str | None = None,
        signer: Signer | None = None,
        ca_file: Path | None = None,
        reason: Callable[[Any], str] = str,
    ) -> None:
        address = _parsed(url)
        username, password = username or address.username, password or address.password
        if not authorization and (username or password):
            authorization = "Basic " + b64encode(f"{username}:{password}".encode()).decode()
        if authorization and not (authorization.isascii() and authorization.isprintable()):
            raise ConformanceError("the API key holds a line break or another character that HTTP cannot send")
        self.url = str(address.copy_with(userinfo=b"", query=None, fragment=None)).rstrip("/")
        self._secrets = [secret for secret in ((authorization or "").partition(" ")[2], password) if secret]
        self._signer = signer
        self._reason = reason
        self._reached = False
        self._client = httpx.Client(
            base_url=self.url,
            headers={"Authorization": authorization} if authorization else {},
            auth=signer,
            timeout=TIMEOUT,
            verify=_trust(ca_file) if address.scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            trust_env=not _is_loopback(address.host),  # A proxy's loopback is not ours.
        )

    def request(
        self,
        method: str,
        path: str,
        body: Any = None,
        *,
        params: Mapping[str, Any] | None = None,
        content_type: str = "application/json",
        none_on: Container[int] = (),
        raw: bool = False,
    ) -> Any:
        """The reply's JSON, or its bytes if `raw`; None if it has no content or its status is in `none_on`.

        A body of `bytes` is sent as it is.
        """
        content = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {} if content is None else {"Content-Type": content_type}
        reply = self.reply(method, path, content, headers, params=params)
        if reply.status_code in none_on or reply.status_code == httpx.codes.NO_CONTENT:
            return None
        if not reply.is_success:
            raise self._refusal(f"{method} {path}", reply)
        try:
            return reply.content if raw else json.loads(reply.content)
        except (ValueError, RecursionError):
            raise ServerFaultError(
                f"the reply of {self.url} to {method} {path} is not whole JSON: "
                "it was cut short, or `url` is not the engine's address"
            ) from None

    def reply(
        self,
        method: str,
        path: str,
        content: bytes | None,
        headers: Mapping[str, str],
        before_sending: Callable[[], None] | None = None,
        *,
        params: Mapping[str, Any] | None = None,
    ) -> httpx.Response:
        """Gives the reply whatever its status. While the server is busy, the request is sent again."""
        request = self._client.build_request(method, path, content=content, params=params, headers=headers)
        # Behind a gateway's error the request may have been carried out, so it must be one that can be done twice.
        passing = BUSY if method in {"POST", "PATCH"} else BUSY | _GATEWAY_FAULTS
        pauses = iter(RETRY_PAUSES)
        while True:
            if before_sending:
                before_sending()
            reply = self._send(request)
            if reply.status_code not in passing or (seconds := next(pauses, None)) is None:
                return reply
            asked = reply.headers.get("Retry-After", "")
            pause(min(float(asked), _LONGEST_PAUSE) if asked.isdecimal() else seconds)

    def close(self) -> None:
        self._client.close()

    def _send(self, request: httpx.Request) -> httpx.Response:
        try:
            return self._within_deadline(request)
        except httpx.HTTPError as error:
            detail = self._without_secrets(str(error) or type(error).__name__)
            if not self._reached:
                raise UnreachableError(f"cannot connect to {self.url}: {detail}") from None
            if "CERTIFICATE_VERIFY_FAILED" in detail:
                message = f"the certificate of {self.url} is not trusted ({detail}); name its authority in `ca_file`"
            elif isinstance(error, httpx.TimeoutException):
                message = f"{self.url} did not answer in time: a whole reply may take {REQUEST_SECONDS:g} seconds"
            else:
                message = f"the connection to {self.url} was lost before a whole reply came: {detail}"
            raise ServerFaultError(message) from None

    def _within_deadline(self, request: httpx.Request) -> httpx.Response:
        """In a thread, since no socket timeout covers the name look-up, several addresses or a reply that drips."""
        require_time()
        outcome: Future[httpx.Response] = Future()

        def trace(event: str, _details: object) -> None:
            if event.endswith("connect_tcp.complete"):
                self._reached = True

        request.extensions["trace"] = trace
        start_thread(lambda: self._client.send(request), outcome)
        if not (self._reached or is_done_within(FIRST_CONTACT_SECONDS, outcome) or self._reached):
            raise httpx.ConnectTimeout("no connection opened within two seconds")
        if not is_done_within(REQUEST_SECONDS, outcome):
            raise httpx.ReadTimeout("the deadline has passed")
        return outcome.result()

    def _refusal(self, asked: str, reply: httpx.Response) -> HttpError:
        status = reply.status_code
        try:
            body = json.loads(reply.content)
        except (ValueError, RecursionError):
            body = reply.text
        if status == httpx.codes.UNAUTHORIZED and not self._signer:
            fault = "refused the credentials" if self._secrets else "needs credentials"
            message = f"{self.url} {fault} (HTTP 401); check `username` and `password`, or `api_key`"
        elif reply.is_redirect:
            message = f"{self.url} redirects elsewhere (HTTP {status}); give the final address as `url`"
        else:
            reason = " ".join(self._without_secrets(self._reason(body)).split())[:_LONGEST_REASON]
            message = f"{self.url} answered {asked} with HTTP {status}: {reason}"
        kind = HttpError if status == httpx.codes.BAD_REQUEST else HttpFaultError
        return kind(message, status=status, body=body)

    def _without_secrets(self, text: str) -> str:
        for secret in (*self._secrets, *(self._signer.secrets if self._signer else ())):
            text = text.replace(secret, "***")
        return text


def _parsed(url: str) -> httpx.URL:
    try:
        address = httpx.URL(url.strip())
    except httpx.InvalidURL:
        address = httpx.URL()
    # An `@` past the host is the end of a password with a raw `/`, `?` or `#`, so none of the address is shown.
    if address.scheme not in {"http", "https"} or not address.host or "@" in str(address.copy_with(userinfo=b"")):
        raise ConformanceError(
            "`url` must be an address such as http://localhost:9200; "
            "give a password with special characters as `password`"
        )
    return address


def _trust(ca_file: Path | None) -> ssl.SSLContext:
    if ca_file is None:
        return httpx.create_ssl_context()
    try:
        context = ssl.create_default_context(cafile=ca_file)
    except OSError as error:
        raise ConformanceError("`ca_file` must hold certificates in PEM form", Location(ca_file)) from error
    # Python 3.13 turned this on, and it refuses the authorities that some servers generate.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
