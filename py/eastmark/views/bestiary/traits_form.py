"""The form for a monster's defences and habits."""

import htpy as h

from eastmark.campaign.commands.bestiary import save_traits
from eastmark.language.phrases import _
from eastmark.rules.base.field_types import Label
from eastmark.views.bestiary.form_parts import form_sheet, group, tag_boxes
from eastmark.views.bestiary.in_play import in_play
from eastmark.views.controls import dialog, do
from eastmark.views.fields import check_field, number_field
from eastmark.views.screen import Screen

_ELEMENTS = ("fire", "cold", "lightning", "acid")
_AILMENTS = ("poison", "paralysis", "petrify", "sleep", "charm", "fear", "disease", "gas", "death")
HARMS = (*_AILMENTS, *_ELEMENTS)
_IMMUNITIES = (*HARMS, "critical", "mage_spell", "polymorph", "mind_reading", "destruction")
_TAGS = ("large", "giant", "goblinoid", "fiend", "infravision", "fights_friends")


@dialog
def edit_traits(screen: Screen, kind: Label) -> h.Node:
    monster = screen.game.monster_kind(kind)

    def number(label: str, field: str) -> h.Element:
        return number_field(label, f"monster.{field}", getattr(monster, field))

    return form_sheet(
        _("{name}: defences and habits", name=monster.name),
        do(save_traits, monster=monster),
        in_play(screen, kind),
        group(
            _("Defences"),
            number(_("Weapon bonus needed"), "needs_plus"),
            number(_("Immune to spells up to level"), "immune_to_spell_level"),
            number(_("Regenerates (hp an assault)"), "regenerates"),
            check_field(_("Takes half damage"), "monster.half_damage", monster.half_damage),
        ),
        tag_boxes(
            _("If it needs a magic weapon, also harmed by"),
            "monster.also_harmed_by",
            ("silver", *_ELEMENTS),
            monster.also_harmed_by,
        ),
        tag_boxes(_("Immune to"), "monster.immune", _IMMUNITIES, monster.immune),
        tag_boxes(_("Nature"), "monster.tags", _TAGS, monster.tags),
        group(
            _("Habits"),
            number(_("Surprises (chance in 6)"), "surprises_in_6"),
            number(_("In a forest"), "surprises_in_forest"),
            number(_("Foes it can attack at once"), "most_targets"),
            check_field(_("Acts last"), "monster.acts_last", monster.acts_last),
        ),
        group(
            _("Morale, where it differs"),
            number(_("With a leader"), "morale_led"),
            number(_("Leader fallen"), "morale_leader_fallen"),
            number(_("After fire or acid"), "morale_burnt"),
            number(_("Cornered"), "morale_cornered"),
        ),
    )
