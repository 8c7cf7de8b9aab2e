"""Python sources turned into the archives of bytecode that the browser loads."""

import io
import tempfile
import zipfile
from pathlib import Path

from eastmark.site.cache import cache_home, fingerprint
from eastmark.site.downloads import run
from eastmark.site.sources import Files, write_folder

_COMPILER = Path(__file__).with_name("compile.mjs")


def compiled(files: Files, pyodide: Path, *, optimise: int = 0) -> Files:
    """The files with each .py replaced by its .pyc. Only sources not seen before are compiled."""
    compiler = {"compiler": _COMPILER.read_bytes(), "python": f"{pyodide} {optimise}".encode()}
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
            command = ["node", str(_COMPILER), str(pyodide), str(optimise)]
            run(command, "compile the Python code", Path(scratch))
            for name in missing:
                Path(scratch, f"{name}c").replace(places[name])
    others = {name: content for name, content in files.items() if name not in places}
    return others | {f"{name}c": place.read_bytes() for name, place in places.items()}


def zipped(files: Files) -> bytes:
    """An archive without dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
