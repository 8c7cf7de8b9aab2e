"""Choosing whom a spell falls on, whether it is cast or comes from an item."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import htpy as h

from eastmark.language.phrases import _, agreeing, listed, ngettext, pgettext
from eastmark.rules.catalogues.spells import Spell
from eastmark.rules.combat.reach import is_within
from eastmark.rules.creatures.distances import distance_between
from eastmark.rules.creatures.group_effects import share_missiles
from eastmark.rules.creatures.power_use import affects
from eastmark.rules.magic.targets import can_fill_an_area, likely_targets
from eastmark.rules.records.creature import Creature
from eastmark.views.controls import Control, set_ui
from eastmark.views.fields import check_field
from eastmark.views.screen import Screen
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, footer

_EVERYONE = Slot[bool]("dialog.everyone", False)
_AIMED = Slot[list[int]]("dialog.aimed", [])


@dataclass(frozen=True)
class Aim:
    """`control(targets=...)` carries it out, and `verb` is on the button that does."""

    caster: Creature
    spell: Spell
    level: int
    verb: str
    control: Callable[..., Control]


def aiming(screen: Screen, aim: Aim, buttons: list[h.Element]) -> h.Node:
    spell = aim.spell
    likely = likely_targets(screen.table, aim.caster, spell)
    likely_ids = {creature.id for creature in likely}
    others = [c for c in screen.game.combatants() if c.id not in likely_ids and not c.dead]
    everyone = screen.ui[_EVERYONE]
    more = spell.target != "self" and bool(others) and not everyone
    if more:
        label = _("Other targets") if likely else _("Choose targets")
        buttons.append(button(label, set_ui(_EVERYONE.to(True)), kind="quiet"))
    shown = likely + others if everyone else likely
    if not shown:
        main = button(aim.verb, aim.control(targets=[]), kind="primary")
        return [spell.text and h.p(".prose")[spell.text], footer(buttons, main)]
    # Nobody has hundreds of spells by heart.
    text = spell.borrowed and h.p(".prose")[spell.text]
    return [text, _targets(screen, aim, likely, shown, buttons, more)]


def _targets(
    screen: Screen,
    aim: Aim,
    likely: list[Creature],
    shown: list[Creature],
    buttons: list[h.Element],
    more: bool,
) -> h.Node:
    spell, untargeted = aim.spell, aim.control(targets=[])
    most = spell.targets_at(aim.level)
    if most != 1 and most and spell.effect.does == "missiles":
        return _aim_missiles(screen, aim, shown, most, buttons)
    if most != 1:
        in_range = [c.id for c in likely if is_within(screen.table, spell, aim.caster, c)]
        return _tick_targets(screen, aim, shown, set(in_range[:most]), buttons)
    on_area = can_fill_an_area(spell)
    if on_area:
        buttons.append(button(_("Cast on the area"), untargeted, kind="primary"))
    elif not more:
        buttons.append(button(_("Someone not listed"), untargeted, kind="quiet"))
    tiles = (_target(screen, aim, c, aim.control(targets=[c])) for c in shown)
    return [
        h.p[
            _("Cast it on the area, or tap a creature to blind.")
            if on_area
            else _("Tap the target.")
        ],
        h.div(".spells-targets")[tiles],
        footer(buttons),
    ]


def _state(screen: Screen, aim: Aim, creature: Creature) -> str:
    notes = [_("{hp} of {most} hp", hp=creature.hp, most=creature.max_hp)]
    notes += [agreeing(condition.label, creature.name) for condition in creature.conditions[:2]]
    if not is_within(screen.table, aim.spell, aim.caster, creature):
        metres = distance_between(screen.table, aim.caster, creature)
        notes.append(_("out of range at {metres} m", metres=metres))
    raisable = creature.dead and aim.spell.does("raise")
    if not (raisable or affects(screen.table, aim.spell, creature, aim.caster)):
        notes.append(_("unaffected"))
    return listed(notes, "")


def _target(
    screen: Screen, aim: Aim, creature: Creature, control: Control, missiles: int | None = None
) -> h.Node:
    """One that counts `missiles` is tapped in a run, so its name must not change with the count."""
    state = _state(screen, aim, creature)
    counting: dict[str, h.Attribute] = {
        "data-repeats": True,
        "aria-label": f"{creature.name} {state}",
        "aria-description": _("Missiles: {number}", number=missiles),
    }
    return h.button(".spells-tile", control, {} if missiles is None else counting, type="button")[
        h.span[h.b[creature.name], " ", h.small[state]],
        bool(missiles) and h.span(".spells-count")[f" ×{missiles}"],
    ]


def _aim_missiles(
    screen: Screen, aim: Aim, shown: list[Creature], most: int, buttons: list[h.Element]
) -> h.Node:
    """Each tap aims one. The counts shown include the spare ones, which go round again."""
    present = {creature.id for creature in shown}
    aimed = [target for target in screen.ui[_AIMED] if target in present]
    shares = Counter(share_missiles(aimed, most))
    tiles = (
        _target(screen, aim, c, set_ui(_AIMED.to([*aimed, c.id][-most:])), shares[c.id])
        for c in shown
    )
    return [
        h.p[
            ngettext(
                "Tap one target for {number} missile.",
                "Tap one target for all {number} missiles, or several to share them out.",
                most,
            )
        ],
        h.div(".spells-targets")[tiles],
        footer(
            buttons,
            bool(aimed)
            and button(
                pgettext("the chosen targets", "Clear"), set_ui(_AIMED.to([])), kind="quiet"
            ),
            button(aim.verb, aim.control(targets=aimed), kind="primary", disabled=not aimed),
        ),
    ]


def _tick_targets(
    screen: Screen, aim: Aim, shown: list[Creature], ticked: set[int], buttons: list[h.Element]
) -> h.Node:
    boxes = (
        check_field(c.name, "targets", c.id in ticked, value=c.id, hint=_state(screen, aim, c))
        for c in shown
    )
    most = aim.spell.targets_at(aim.level)
    return h.form(".stack", aim.control())[
        h.p[
            ngettext("Tick up to {number}.", "Tick up to {number}.", most)
            if most
            else _("Untick any who are out of its reach.")
        ],
        h.div(".spells-targets")[boxes],
        footer(buttons, button(aim.verb, kind="primary", submit=True)),
    ]
