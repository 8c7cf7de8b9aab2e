"""The user's cache of downloads and bytecode, keyed by content so that builds can share it."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from eastmark.site.sources import Files


def cache_home() -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "eastmark"
    home.mkdir(parents=True, exist_ok=True)
    return home


def fingerprint(files: Files) -> str:
    """A short name that changes whenever a file's name or content does."""
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:16]


def cached_folder(name: str, inputs: Files, fill: Callable[[Path], None]) -> Path:
    """The folder that `fill` makes from these inputs. It appears whole or not at all."""
    folder = cache_home() / f"{name}-{fingerprint(inputs)}"
    if not folder.is_dir():
        with tempfile.TemporaryDirectory(dir=cache_home()) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another build finished first
                    raise
    return folder
