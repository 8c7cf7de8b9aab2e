"""The form for a monster's special. It shows only the fields that its moment and effect use."""

from dataclasses import replace
from typing import get_args

import htpy as h

from eastmark.campaign.commands.bestiary import Shape, save_special
from eastmark.language.phrases import Phrase, _, pgettext, phrase
from eastmark.language.terms import term
from eastmark.rules.base.field_types import Count, Label
from eastmark.rules.base.time import ASSAULTS_IN
from eastmark.rules.catalogues.conditions import condition_kinds
from eastmark.rules.catalogues.monsters import MonsterKind, Special, Trigger
from eastmark.rules.catalogues.powers import Area, Effect, EffectKind
from eastmark.rules.catalogues.tables import SAVES
from eastmark.rules.catalogues.tags import Element
from eastmark.views.bestiary.form_parts import form_sheet, part_at, removal, tag_boxes, with_current
from eastmark.views.bestiary.in_play import in_play
from eastmark.views.bestiary.labels import TRIGGERS, tag_label
from eastmark.views.bestiary.special_words import book_specials
from eastmark.views.bestiary.traits_form import HARMS
from eastmark.views.controls import bound, dialog, do
from eastmark.views.fields import check_field, number_field, select_field, text_field
from eastmark.views.screen import Screen
from eastmark.views.ui_state import Slot

_EFFECTS: dict[EffectKind, Phrase] = {
    "condition": phrase("A condition"),
    "damage": phrase("Damage"),
    "death": phrase("Death"),
    "drain_strength": phrase("Drains Strength"),
    "drain_level": phrase("Drains a level"),
    "possess": phrase("Possession by spirits"),
    "summon": phrase("Summons as a lich"),
    "reminder": phrase("Only a reminder"),
}
_SHAPES: dict[Shape, Phrase] = {
    "cone": phrase("A cone"),
    "line": phrase("A line"),
    "cube": phrase("A cloud"),
    "sphere": phrase("A ball"),
}
_TIMED: tuple[EffectKind, ...] = ("condition", "drain_strength", "possess")
_BLANK = Special(name="", trigger="hit", effects=(Effect("condition"),))
_BREATH = Special(
    name="",
    trigger="action_all",
    effects=(Effect("damage", element="fire", save_halves=True),),
    area=Area("cone", 18),
    save="breath",
    uses_a_day=3,
)

_TRIGGER = Slot[Trigger]("dialog.trigger", _BLANK.trigger)
_EFFECT = Slot[EffectKind]("dialog.effect", _BLANK.effect.does)


@dialog
def edit_special(screen: Screen, kind: Label, index: Count, breath: bool = False) -> h.Node:
    monster = screen.game.monster_kind(kind)
    new = replace(_BREATH, name=pgettext("special", "Breath")) if breath else _BLANK
    saved = part_at(monster.specials, index, new)
    special = _with_trigger(saved, screen.ui.get(_TRIGGER, saved.trigger))
    does = screen.ui.get(_EFFECT, saved.effect.does)
    effect = saved.effect if does == saved.effect.does else Effect(does)
    effects = with_current(_EFFECTS.items(), saved.effect.does, _("As it is"))
    saves = [("", pgettext("saving throw", "None")), *SAVES.items()]
    area = special.area
    return form_sheet(
        saved.name or _("New special"),
        do(
            save_special,
            kind=kind,
            index=index,
            # Its first effect travels apart, since it may be unfinished until the form is filled.
            special=replace(special, effects=(Effect(), *special.effects[1:])),
            effect=effect,
            shape=area and area.shape,
            size=area and area.metres,
        ),
        in_play(screen, kind),
        h.div(".row.end")[
            text_field(_("Name"), "special.name", special.name, required=True),
            select_field(
                _("When"), "special.trigger", TRIGGERS.items(), special.trigger, bound(_TRIGGER)
            ),
            _tied_attack(monster, special),
        ],
        # A part keeps its place when empty, so that what is typed below it is not drawn anew.
        h.div(".bestiary-part")[_reach(special)],
        h.div(".row.end")[
            select_field(_("Effect"), "effect.does", effects, does, bound(_EFFECT)),
            _effect_fields(special, effect),
        ],
        h.div(".row.end")[
            select_field(_("Saving throw"), "special.save", saves, special.save),
            number_field(
                _("Bonus to save"), "special.save_bonus", special.save_bonus, negative=True
            ),
            number_field(
                _("Uses a day"), "special.uses_a_day", special.uses_a_day, placeholder=_("no limit")
            ),
            does == "damage"
            and check_field(_("A save halves"), "effect.save_halves", effect.save_halves),
        ],
        text_field(_("In your words"), "special.text", special.text),
        _limits(special),
        remove=removal(monster, "specials", index),
    )


def _with_trigger(special: Special, trigger: Trigger) -> Special:
    """A new moment drops what the form stops showing."""
    if trigger == special.trigger:
        return special
    moved = replace(special, trigger=trigger)
    return replace(
        moved,
        attack=special.attack if moved.comes_with(special.attack) else "",
        area=special.area if trigger == "action_all" else None,
        range_m=special.range_m if moved.is_action else None,
    )


def _tied_attack(monster: MonsterKind, special: Special) -> h.Node:
    if special.trigger not in ("hit", "both_hit"):
        return None
    attacks = [("", pgettext("attack", "Any")), *((a.id, a.name) for a in monster.attacks)]
    attacks = with_current(attacks, special.attack, special.attack)
    return select_field(_("With attack"), "special.attack", attacks, special.attack)


def _reach(special: Special) -> h.Node:
    area = special.area
    if not (special.is_action or area or special.range_m):
        return None
    shapes = [("", pgettext("area", "None")), *_SHAPES.items()]
    return h.div(".row.end")[
        bool(area or special.trigger == "action_all")
        and [
            select_field(_("Area"), "shape", shapes, area.shape if area else ""),
            number_field(_("Its size in metres"), "size", area.metres if area else None),
        ],
        number_field(_("Range in metres"), "special.range_m", special.range_m),
    ]


def _effect_fields(special: Special, effect: Effect) -> h.Node:
    conditions = [("", pgettext("condition", "None")), *_conditions(effect.condition)]
    elements = [("", pgettext("damage", "Plain")), *((e, tag_label(e)) for e in get_args(Element))]
    units = [(unit, term(f"unit.{unit}")) for unit in ASSAULTS_IN]
    return [
        effect.does == "condition"
        and select_field(_("Condition"), "effect.condition", conditions, effect.condition),
        effect.does == "damage"
        and [
            text_field(_("Damage dice"), "effect.dice", effect.dice or ""),
            select_field(_("Element"), "effect.element", elements, effect.element),
            check_field(
                _("As much as its hit points"), "effect.by_hit_points", effect.by_hit_points
            ),
        ],
        effect.does == "possess"
        and special.is_action
        and text_field(_("Spirits"), "effect.dice", effect.dice or "1"),
        effect.does in _TIMED
        and [
            text_field(
                _("Duration"), "effect.duration", effect.duration or "", placeholder=_("6, or 2d6")
            ),
            select_field(_("Counted in"), "effect.unit", units, effect.unit),
        ],
    ]


def _conditions(current: str | None) -> list[tuple[str, str]]:
    """Those that a Narrator can lay on anyone, and those that the book's monsters lay."""
    inflicted = {current, *(special.effect.condition for special in book_specials())}
    kinds = (kind for kind in condition_kinds().values() if kind.offered or kind.id in inflicted)
    return [(kind.id, kind.name) for kind in kinds]


def _limits(special: Special) -> h.Element:
    return h.details[
        h.summary[_("Immunities and limits")],
        h.div(".stack")[
            tag_boxes(_("For immunities it counts as"), "special.tags", HARMS, special.tags),
            h.div(".row.end")[
                number_field(_("Victims from level"), "lowest", special.victim_levels[0]),
                number_field(_("Up to level"), "highest", special.victim_levels[1]),
                number_field(_("How many it takes"), "special.group_of", special.group_of),
            ],
            check_field(_("Each victim faces it once a fight"), "special.once", special.once),
        ],
    ]
