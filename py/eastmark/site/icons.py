"""The sprite of every Iconify icon that the sources name."""

import json
import re

from eastmark.site import SiteError
from eastmark.site.downloads import node_modules
from eastmark.site.sources import Files

_SETS = ("game-icons", "lucide")


def sprite(sources: Files) -> str:
    """A `<symbol id="SET-NAME">` for each `SET:NAME` written in the sources."""
    symbols = "".join(symbol for prefix in _SETS for symbol in _symbols(prefix, sources))
    return f'<svg id="sprite" aria-hidden="true">{symbols}</svg>'


def _symbols(prefix: str, sources: Files) -> list[str]:
    icon_set = json.loads((node_modules() / "@iconify-json" / prefix / "icons.json").read_bytes())
    mention = re.compile(rf"{prefix}:([a-z0-9][a-z0-9-]*)".encode())
    named_in = {
        name.decode(): path for path, source in sources.items() for name in mention.findall(source)
    }
    symbols = []
    for name, path in sorted(named_in.items()):
        original = icon_set.get("aliases", {}).get(name, {}).get("parent", name)
        if original not in icon_set["icons"]:
            raise SiteError(f"{path} names the icon {prefix}:{name}, which does not exist.")
        icon = icon_set["icons"][original]
        width, height = (icon.get(side, icon_set[side]) for side in ("width", "height"))
        symbols.append(
            f'<symbol id="{prefix}-{name}" viewBox="0 0 {width} {height}">{icon["body"]}</symbol>'
        )
    return symbols
