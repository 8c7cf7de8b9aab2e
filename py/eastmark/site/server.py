"""A static file server for trying the site and for a table's own network."""

import contextlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from eastmark.site import SiteError


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers refuse modules and WebAssembly of another type, and system tables vary.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab closed in mid-download
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keeps the terminal clear for the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # a first visit asks for dozens of files at once


def open_server(folder: Path, host: str, port: int) -> SiteServer:
    """A server for the folder, listening but not yet answering. Port 0 takes a free one."""
    try:
        return SiteServer((host, port), partial(SiteHandler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise SiteError(
            f"cannot listen on {host}:{port} ({error}). Choose another --host or --port."
        ) from error
