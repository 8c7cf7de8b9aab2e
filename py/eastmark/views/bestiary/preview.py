"""One pasted monster as it was read, with its marks, and the form that corrects it."""

import re

import htpy as h

from eastmark.campaign.commands.bestiary import Rows, Speeds, from_form
from eastmark.campaign.typed_numbers import read_number
from eastmark.language.phrases import _, pgettext
from eastmark.readers.stat_blocks.correcting import corrected, for_the_form
from eastmark.readers.stat_blocks.doubts import FIELD_NAMES, Mark
from eastmark.readers.stat_blocks.monster import Reading
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Typed
from eastmark.rules.base.rolling import RandomRoller
from eastmark.rules.base.schema import inside, reader
from eastmark.rules.base.text import whole_number
from eastmark.rules.catalogues.monsters import MonsterKind
from eastmark.rules.records.creature import MostHitPoints
from eastmark.rules.records.fight import MOST_MONSTERS, HowMany
from eastmark.rules.records.game import Game
from eastmark.rules.table import Table
from eastmark.views.bestiary import words
from eastmark.views.bestiary.figures_form import figure_fields
from eastmark.views.bestiary.form_parts import form_sheet
from eastmark.views.bestiary.preview_findings import findings_list
from eastmark.views.bestiary.stat_block import line
from eastmark.views.controls import act, action, dialog, show
from eastmark.views.fields import number_field, text_field
from eastmark.views.numbers import plain
from eastmark.views.screen import Screen
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, card, icon_button, tag
from eastmark.views.wording import capitalised

READINGS = Slot[list[Reading]]("bestiary.readings", [])


def preview(game: Game, reading: Reading, index: int) -> h.Element:
    kind = reading.kind
    correct = show(correct_form, index=index)
    lines = (
        line(FIELD_NAMES[name], [text, _mark(reading.marks.get(name))])
        for name, text in _figures(reading).items()
        if name not in ("name", "number", "spells") or name in reading.marks
    )
    return card(
        f"{reading.number} × {kind.name}" if reading.number > 1 else kind.name,
        findings_list(
            game, reading, lambda at, taken: act(choose, index=index, findings=at, taken=taken)
        ),
        h.dl(".bestiary-lines")[lines],
        kind.notes and h.p(".bestiary-notes.prose")[kind.notes],
        tools=[
            button(
                pgettext("verb", "Correct"),
                correct,
                symbol="lucide:pencil",
                aria_label=_("Correct {name}", name=kind.name),
            ),
            icon_button(
                _("Leave out {name}", name=kind.name), "lucide:x", act(leave_out, index=index)
            ),
        ],
    )


def _figures(reading: Reading) -> dict[str, str]:
    kind = reading.kind
    return {
        "name": kind.name,
        "number": str(reading.number),
        "armor_class": _armor_text(reading),
        "hit_dice": words.hit_dice(kind),
        "hit_points": _hit_points_text(reading),
        "attacks": words.attacks(kind),
        "spells": "",
        "movement": words.movement(kind),
        "save": words.saves_as(kind),
        "morale": str(kind.morale),
        "alignment": capitalised(words.alignment(kind)),
        "treasure": words.treasure(kind),
        "xp": plain(kind.xp),
    }


def _armor_text(reading: Reading) -> str:
    armor = reading.kind.armor_class
    if reading.bare_armor is not None and reading.ascending:
        return _("{armor} (ascending {written})", armor=armor, written=reading.bare_armor)
    return plain(armor)


def _hit_points_text(reading: Reading) -> str:
    if not reading.hit_points:
        return _("Rolled")
    if len(reading.hit_points) < reading.number:
        return _("{points}, the rest rolled", points=_listed_points(reading))
    return _listed_points(reading)


def _listed_points(reading: Reading) -> str:
    return ", ".join(map(str, reading.hit_points))


def _mark(mark: Mark | None) -> h.Node:
    if mark is None:
        return None
    if mark.missing:
        return [" ", tag(_("missing, so assumed"), "warning")]
    return [
        " ",
        tag(pgettext("a doubtful figure", "check"), "warning"),
        h.small[f"{capitalised(str(mark.reason))}."],
    ]


def _reading(screen: Screen, index: int) -> Reading:
    if index >= len(screen.ui[READINGS]):
        raise RuleError("that monster is no longer in the preview")
    return screen.ui[READINGS][index]


@action
def leave_out(screen: Screen, index: Count) -> None:
    _reading(screen, index)
    del screen.ui[READINGS][index]


@action
def choose(screen: Screen, index: Count, findings: list[Count], taken: bool) -> None:
    reading = _reading(screen, index)
    for at, finding in enumerate(reading.findings):
        if at in findings and taken:
            reading.take(finding)
        elif at in findings:
            finding.taken = False


@dialog
def correct_form(screen: Screen, index: Count) -> h.Node:
    reading = _reading(screen, index)
    marks = [
        h.li[h.strong[_("{field}:", field=FIELD_NAMES[name])], f" {mark.reason}."]
        for name, mark in reading.marks.items()
    ]
    return form_sheet(
        _("Correct {name}", name=reading.kind.name),
        act(correct, index=index, monster=for_the_form(reading)),
        bool(marks) and h.ul(".bestiary-marks")[marks],
        h.div(".row.end")[
            number_field(_("How many"), "number", reading.number, dice=True),
            text_field(
                _("Listed hit points"), "points", _listed_points(reading), placeholder=_("rolled")
            ),
        ],
        figure_fields(for_the_form(reading)),
    )


@action
def correct(
    screen: Screen,
    index: Count,
    number: str,
    points: str,
    monster: MonsterKind,
    speeds: Speeds,
    attacks: Rows,
) -> None:
    old = _reading(screen, index)
    kind = from_form(monster, speeds, attacks)
    count = _how_many(screen, number)
    screen.ui[READINGS][index] = corrected(old, kind, count, _hit_points(points))
    screen.close_dialog()


def _how_many(screen: Screen, text: str) -> int:
    """The preview is no part of the campaign yet, so the app rolls any dice, off the log."""
    table = Table(screen.game, RandomRoller())
    try:
        return int(
            reader(HowMany)(read_number(table, text, (Between(1, MOST_MONSTERS), Typed.DICE)))
        )
    except RuleError as error:
        raise inside("number", error) from None


def _hit_points(text: str) -> tuple[int, ...]:
    read = reader(MostHitPoints)
    try:
        return tuple(read(whole_number(part)) for part in re.findall(r"[^\s,;]+", text))
    except RuleError as error:
        raise RuleError("listed hit points: {reason}", reason=error.reason) from None
