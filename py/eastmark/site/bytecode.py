"""Python sources turned into the archives of bytecode that the browser loads."""

import gzip
import io
import json
import tempfile
import zipfile
from pathlib import Path

from eastmark.site.cache import cache_home, cached_folder, fingerprint
from eastmark.site.downloads import node_modules, run_script
from eastmark.site.sources import Files, read_folder, write_folder
from eastmark.site.startup.precompiled import FILE as PRECOMPILED

_COMPILER = Path(__file__).with_name("compile.mjs")
_PRECOMPILER = Path(__file__).with_name("precompile.mjs")
_LEAN = Path(__file__).with_name("lean.py")


def compiled(files: Files, library: Path) -> Files:
    """The files with each .py replaced by its .pyc. Only sources not seen before are compiled.

    The compiler runs on `library`, a zip of the standard library; a compiled one starts sooner.
    """
    pyodide = node_modules() / "pyodide"
    compiler = {path.name: path.read_bytes() for path in (_COMPILER, _LEAN)}
    compiler["python"] = str(pyodide).encode()
    store = cache_home() / f"bytecode-{fingerprint(compiler)}"
    store.mkdir(exist_ok=True)
    places = {
        name: store / fingerprint({name: source})
        for name, source in files.items()
        if name.endswith(".py")
    }
    if missing := {name: files[name] for name, place in places.items() if not place.exists()}:
        with tempfile.TemporaryDirectory(dir=store) as scratch:
            write_folder(Path(scratch), missing)
            arguments = [str(pyodide), str(library)]
            run_script(_COMPILER, arguments, "compile the Python code", Path(scratch))
            for name in missing:
                Path(scratch, f"{name}c").replace(places[name])
    others = {name: content for name, content in files.items() if name not in places}
    return others | {f"{name}c": place.read_bytes() for name, place in places.items()}


def precompiled(package: Files, library: Path) -> Files:
    """What importing a compiled package would compile, as startup/precompiled.py reads it."""
    # Only a page can import `browser`.
    files = {name: package[name] for name in package if not name.startswith("eastmark/browser/")}
    paths = (name.removesuffix(".pyc") for name in sorted(files) if name.endswith(".pyc"))
    modules = [path.removesuffix("/__init__").replace("/", ".") for path in paths]

    def gather(folder: Path) -> None:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            write_folder(Path(scratch), files | {"modules.json": json.dumps(modules).encode()})
            arguments = [str(node_modules() / "pyodide"), str(library)]
            run_script(_PRECOMPILER, arguments, "import the Python code", Path(scratch))
            Path(scratch, PRECOMPILED).replace(folder / PRECOMPILED)

    recipe = {"script": _PRECOMPILER.read_bytes(), "library": str(library).encode()}
    return read_folder(cached_folder("precompiled", files | recipe, gather))


def packed(files: Files) -> bytes:
    """The files as static/js/interpreter.js and startup/sitecustomize.py read them."""
    files = dict(sorted(files.items()))
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return gzip.compress(b"".join([f"{sizes}\n".encode(), *files.values()]), 7, mtime=0)


def zipped(files: Files) -> bytes:
    """An archive without dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
