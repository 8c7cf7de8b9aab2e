"""The command line: `eastmark build` and `eastmark serve`."""

import argparse
import contextlib
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from eastmark.site import SiteError
from eastmark.site.build import build
from eastmark.site.server import open_server


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        if options.command == "build":
            build(options.out)
            print(f"Built East Mark in {options.out}")
        else:
            _serve(options.host, options.port)
    except (SiteError, OSError) as error:
        sys.exit(f"eastmark: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="eastmark", description="Build or serve East Mark.")
    commands = parser.add_subparsers(dest="command", required=True)
    builder = commands.add_parser("build", help="write the site into a folder for any static host")
    builder.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="a new or empty folder, or one that holds an earlier build",
    )
    server = commands.add_parser("serve", help="build the site and serve it")
    server.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    server.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    return parser


def _serve(host: str, port: int) -> None:
    with (
        contextlib.suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory(prefix="eastmark-") as folder,
        open_server(Path(folder), host, port) as server,
    ):
        build(Path(folder))
        print(f"East Mark is at http://{host}:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()
