import os
import re
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from eastmark.site.build import build
from eastmark.site.command import main
from eastmark.site.sources import SHELL, read_folder


def test_serve_prints_a_loopback_address_and_stops_on_an_interrupt():
    with subprocess.Popen(
        [sys.executable, "-m", "eastmark", "serve", "--port", "0"],
        env=os.environ | {"PYTHONPATH": str(SHELL / "py")},
        stdout=subprocess.PIPE,
        text=True,
        # A test run in the background would otherwise pass on its deafness to interrupts.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            port = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1]
            connection = HTTPConnection("127.0.0.1", int(port))
            connection.request("GET", "/")
            runtime = re.search(r"runtime-\w+", connection.getresponse().read().decode())[0]
            connection.request("HEAD", f"/{runtime}/pyodide/pyodide.asm.wasm")
            assert connection.getresponse().getheader("Content-Type") == "application/wasm"
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemExit, match="--port"):
        main(["serve", "--port", str(taken.getsockname()[1])])


def test_missing_node_is_explained(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"Install Node\.js"):
        main(["build", "--out", str(tmp_path / "site")])
    assert not (tmp_path / "site").exists()


def test_a_file_in_place_of_the_folder_is_explained(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(SystemExit, match="Not a directory"):
        main(["build", "--out", str(tmp_path / "notes")])


def test_the_installed_wheel_builds_the_same_site_as_the_checkout(tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
    subprocess.run([*pip, "--target", tmp_path / "installed", SHELL], check=True)
    subprocess.run(
        [sys.executable, tmp_path / "installed" / "bin" / "eastmark", "build", "--out", "a"],
        env=os.environ | {"PYTHONPATH": str(tmp_path / "installed")},
        cwd=tmp_path,
        check=True,
    )
    build(tmp_path / "b")
    assert read_folder(tmp_path / "a") == read_folder(tmp_path / "b")
