"""Pasting monsters: the text, then what was read from it and where it can go."""

from typing import Annotated

import htpy as h

from eastmark.campaign.commands.bestiary import Pasted, fight_pasted, keep_pasted, prepare_pasted
from eastmark.language.phrases import _, ngettext, phrase
from eastmark.readers.stat_blocks import LONGEST_PASTE, read_paste
from eastmark.readers.stat_blocks.monster import Reading
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LARGEST_NUMBER, Between, Count
from eastmark.views.bestiary.preview import READINGS, preview
from eastmark.views.controls import act, action, do, set_ui
from eastmark.views.fields import text_area
from eastmark.views.screen import Screen
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, card, chip, link_button, page_head, warning
from eastmark.views.wording import refusal

PAGE = 6
_TEXT = Slot[str]("bestiary.text", "")
_PROBLEMS = Slot[tuple[str, ...]]("bestiary.problems", ())
_PREVIEWING = Slot[bool]("bestiary.previewing", False)
_FIRST = Slot[Count]("bestiary.first", 0)
# The reader knows English and Spanish labels. Any other translation keeps the English blocks.
_EXAMPLES = {
    phrase("This game’s blocks"): phrase(
        "Bell Gnawer\nArmor Class: 5 Hit Dice: 3+1 Movement: 12 meters Attack: 1 bite "
        "Damage: 1d6 + poison Saving Throw: W3 Morale: 7 XP Value: 80"
    ),
    phrase("Old-School Essentials"): phrase(
        "Reed Stalker: AC 6 [13], HD 2* (9hp), Att 2 × claw (1d4), THAC0 18 [+1], "
        "MV 120' (40'), SV D12 W13 P14 B15 S16 (2), ML 8, AL Chaotic, XP 25"
    ),
    phrase("A module’s room key"): phrase(
        '3 Soot Imps (AC 7; MV 9"; HD 1+1; hp 6, 4, 7; #AT 1; D 2-5; XP 15)'
    ),
}


def paste_page(screen: Screen) -> h.Node:
    readings = screen.ui[READINGS] if screen.ui[_PREVIEWING] else []
    back = link_button(_("All monsters"), "#/bestiary", kind="quiet", symbol="lucide:arrow-left")
    problems = [warning(problem, role="alert") for problem in screen.ui[_PROBLEMS]]
    if not readings:
        lead = _(
            "One stat block or many, in English or Spanish, as they come out of a PDF or a blog."
        )
        return [
            page_head(_("Paste monsters"), back, lead=lead),
            problems,
            _form(screen),
            _examples(),
        ]
    change = set_ui(_PREVIEWING.to(False) | _PROBLEMS.to(()))
    return [
        page_head(
            _("Paste monsters"),
            button(_("Change the text"), change, kind="quiet", symbol="lucide:pencil"),
            back,
            lead=_totals(readings),
        ),
        problems,
        _armor_switch(readings),
        _previews(screen, readings),
        _destinations(readings),
    ]


def _totals(readings: list[Reading]) -> str:
    marks = sum(len(r.marks) + sum(f.needs_checking for f in r.findings) for r in readings)
    if not marks:
        return ngettext("Read {number} monster.", "Read {number} monsters.", len(readings))
    return ngettext(
        "Read {number} monster, with {things} to check.",
        "Read {number} monsters, with {things} to check.",
        len(readings),
        things=ngettext("{number} thing", "{number} things", marks),
    )


def _form(screen: Screen) -> h.Element:
    return h.form(".stack.bestiary-paste", act(read), data_keeps_text=True)[
        text_area(_("Stat blocks"), "text", screen.ui[_TEXT], spellcheck="false"),
        h.div(".row")[
            button(_("Read them"), kind="primary", symbol="lucide:scan-text", submit=True)
        ],
    ]


def _examples() -> h.Element:
    return h.div(".grid")[
        (
            card(title, h.p(".prose.muted", translate="no")[text], h.div[_try(title, str(text))])
            for title, text in _EXAMPLES.items()
        )
    ]


def _try(title: str, text: str) -> h.Element:
    return button(
        _("Try it"), act(read, text=text), aria_label=_("Try it: {example}", example=title)
    )


@action
def read(screen: Screen, text: Annotated[str, Between(0, LARGEST_NUMBER)]) -> None:
    """The reader has its own limit, and its own words for it."""
    try:
        readings, reasons = read_paste(text)
        problems = tuple(_("One block was left out: {reason}.", reason=why) for why in reasons)
    except RuleError as error:
        readings, problems = [], (refusal(error),)
    screen.ui[READINGS] = readings
    screen.ui[_PREVIEWING] = True
    screen.ui[_PROBLEMS] = problems
    screen.ui[_FIRST] = 0
    if len(text) <= LONGEST_PASTE:
        screen.ui[_TEXT] = text


def _armor_switch(readings: list[Reading]) -> h.Node:
    ways = {reading.ascending for reading in readings if reading.bare_armor is not None}
    if not ways:
        return None
    label = _("Where one armour class is given, it is")
    return h.div(".row", role="group", aria_label=label)[
        h.span(".muted")[label],
        chip(_("Descending (low is good)"), act(read_armor, ascending=False), ways == {False}),
        chip(_("Ascending"), act(read_armor, ascending=True), ways == {True}),
    ]


@action
def read_armor(screen: Screen, ascending: bool) -> None:
    for reading in screen.ui[READINGS]:
        reading.read_armor(ascending)


def _previews(screen: Screen, readings: list[Reading]) -> h.Node:
    first = min(screen.ui[_FIRST], (len(readings) - 1) // PAGE * PAGE)
    last = min(first + PAGE, len(readings))
    return [
        h.div(".bestiary-previews")[
            (preview(screen.game, readings[at], at) for at in range(first, last))
        ],
        len(readings) > PAGE
        and h.div(".row")[
            button(_("Previous"), set_ui(_FIRST.to(first - PAGE)), disabled=not first),
            h.span[
                _("{first} to {last} of {total}", first=first + 1, last=last, total=len(readings))
            ],
            button(_("Next"), set_ui(_FIRST.to(last)), disabled=last == len(readings)),
        ],
    ]


def _destinations(readings: list[Reading]) -> h.Element:
    monsters = [Pasted(r.entry(), r.number, r.hit_points) for r in readings]
    done = _PREVIEWING.to(False) | _PROBLEMS.to(()) | _TEXT.to("")
    return h.div(".row.bestiary-destinations")[
        button(
            _("Add to the bestiary"),
            do(keep_pasted, monsters=monsters, ui=done, go="#/bestiary/{}"),
            symbol="game-icons:dragon-head",
        ),
        button(
            _("Prepare for later"),
            do(prepare_pasted, monsters=monsters, ui=done, go="#/encounter"),
            symbol="lucide:bookmark",
        ),
        button(
            _("Straight into the fight"),
            do(fight_pasted, monsters=monsters, ui=done, go="#/encounter"),
            kind="primary",
            symbol="game-icons:crossed-swords",
        ),
    ]
