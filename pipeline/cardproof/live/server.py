"""Serves the preview from memory, on loopback. No address leads to a file."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Condition

_POLL_SECONDS = 20

Render = Callable[[str, str], str]
"""Makes the page, given its version and the query of its address."""


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.changed = Condition()
        self.version = ""
        self.render: Render = lambda version, view: ""

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def publish(self, render: Render) -> None:
        with self.changed:
            self.version, self.render = secrets.token_hex(8), render
            self.changed.notify_all()


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        server = self.server
        path, _, query = self.path.partition("?")
        # Another site can point its own name at this address, and would then read the answers.
        if self.headers.get("Host", "").partition(":")[0] not in ("127.0.0.1", "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path == "/":
            self._send("text/html", server.render(server.version, query).encode())
        elif path == "/version":
            with server.changed:
                server.changed.wait_for(lambda: server.version != query, _POLL_SECONDS)
            self._send("text/plain", server.version.encode())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, mime: str, body: bytes) -> None:
        # The tab may have been closed while it waited.
        with suppress(ConnectionError):
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", f"{mime}; charset=utf-8")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass
