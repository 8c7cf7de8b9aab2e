"""The Bestiary panel."""

import htpy as h

from eastmark.views.screen import Screen


def render(screen: Screen) -> h.Node:
    # Imported here, so that a fight can show a stat block without the forms or the reader.
    if screen.entry.lower() == "paste":
        from eastmark.views.bestiary.paste import paste_page

        return paste_page(screen)
    from eastmark.views.bestiary.index import index_page

    return index_page(screen)
