"""Reversing a hit, a miss, a save or any other roll of the latest result."""

import htpy as h

from eastmark.campaign.log import LogEntry
from eastmark.language.phrases import _
from eastmark.rules.base.field_types import Count
from eastmark.rules.base.results import Event, Roll
from eastmark.views.controls import act, action, dialog, show
from eastmark.views.results import workings
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, sheet
from eastmark.views.wording import sentence


def overrule_button(screen: Screen) -> h.Node:
    session = screen.session
    verdicts = _verdicts(session.log[-1]) if session.can_overrule else []
    if len(verdicts) > 1:
        return button(_("Overrule…"), show(pick_roll), kind="quiet", symbol="lucide:gavel")
    return [
        button(_reversal(event, roll), act(overrule, **place), kind="quiet", symbol="lucide:gavel")
        for event, roll, place in verdicts
    ]


def _verdicts(entry: LogEntry) -> list[tuple[Event, Roll, dict[str, int]]]:
    """Each roll that passed or failed, with its place in the entry."""
    return [
        (event, roll, {"event": event_index, "roll": roll_index})
        for event_index, event in enumerate(entry.events)
        for roll_index, roll in enumerate(event.rolls)
        if roll.target is not None
    ]


def _reversal(event: Event, roll: Roll) -> str:
    if event.key.startswith("attack.") and roll is event.rolls[0]:
        return _("Make it a miss") if roll.passed else _("Make it a hit")
    if event.key.startswith("wandering."):
        return _("Call off the encounter") if roll.passed else _("Make it an encounter")
    return _("Make it fail") if roll.passed else _("Make it succeed")


@dialog
def pick_roll(screen: Screen) -> h.Node:
    return sheet(
        _("Overrule a roll"),
        h.p(".muted")[_("What follows from it is played again. The other dice stand.")],
        h.ul(".list.verdicts")[
            (
                h.li[
                    h.div[h.b[sentence(event)], h.small[workings(roll)]],
                    button(_reversal(event, roll), act(overrule, **place)),
                ]
                for event, roll, place in _verdicts(screen.session.log[-1])
            )
        ],
    )


@action
def overrule(screen: Screen, event: Count, roll: Count) -> None:
    screen.close_dialog()
    screen.session.overrule(event, roll)
