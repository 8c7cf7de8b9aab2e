"""What the pages of the Rules panel share."""

import htpy as h


def terms(*entries: tuple[str, h.Node]) -> h.Element:
    """Short rules, each under its name."""
    return h.dl(".terms")[(h.div[h.dt[name], " ", h.dd[text]] for name, text in entries)]
