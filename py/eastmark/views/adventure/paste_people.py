"""The people whom a pasted module names, each offered as a card."""

import htpy as h

from eastmark.language.phrases import _
from eastmark.readers.draft import Draft
from eastmark.rules.base.field_types import Name
from eastmark.rules.records.person import Person
from eastmark.views.adventure.pasted import LEFT_OUT
from eastmark.views.controls import act, action
from eastmark.views.fields import check_field
from eastmark.views.screen import Screen
from eastmark.views.widgets import card


def offered_people(screen: Screen, draft: Draft) -> h.Node:
    boxes = [
        check_field(
            person.name,
            "on",
            person.name not in screen.ui[LEFT_OUT],
            act(want_card, name=person.name),
            hint=_about(person),
        )
        for person in draft.people
    ]
    return bool(boxes) and card(
        _("People"), h.p(".muted")[_("Each one ticked gets a card.")], h.div[boxes]
    )


def _about(person: Person) -> str:
    facts = (
        person.role,
        person.room and _("Room {key}", key=person.room),
        person.kind and _("with stats"),
    )
    return " · ".join(filter(None, facts))


@action
def want_card(screen: Screen, name: Name, on: bool) -> None:
    others = [other for other in screen.ui[LEFT_OUT] if other != name]
    screen.ui[LEFT_OUT] = others if on else [*others, name]
