"""A server on loopback for the faults that a real engine will not produce on demand."""

import json
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple


class Reply(NamedTuple):
    status: int = 200
    body: Any = None
    headers: tuple = ()
    missing_bytes: int = 0
    seconds_a_byte: float = 0


@contextmanager
def serving(answer, tls=None):
    """Yields its address. `answer(request)` gives a `Reply`, or None to hang up."""

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if reply := answer(self):
                content = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
                self.send_response(reply.status)
                for name, value in (*reply.headers, ("Content-Length", len(content) + reply.missing_bytes)):
                    self.send_header(name, str(value))
                self.end_headers()
                with suppress(ConnectionError):
                    for piece in [bytes([byte]) for byte in content] if reply.seconds_a_byte else [content]:
                        self.wfile.write(piece)
                        time.sleep(reply.seconds_a_byte)

        do_GET = do_PUT = do_POST = do_PATCH = do_DELETE = respond

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http{'s' if tls else ''}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def forwarded(request, client):
    """The real server's reply, through an `httpx.Client` for it."""
    headers = {"Content-Type": request.headers.get("Content-Type", "application/json")}
    reply = client.request(request.command, request.path, content=request.body, headers=headers)
    return Reply(reply.status_code, reply.content)
