"""An own monster's specials, modifiers and leaders, and the forms that change them."""

from collections.abc import Callable, Sequence

import htpy as h

from eastmark.campaign.commands import bestiary as commands
from eastmark.language.phrases import _, pgettext
from eastmark.rules.base.field_types import Count, Label
from eastmark.rules.catalogues.bonus import Bonus
from eastmark.rules.catalogues.monsters import MonsterKind, Special, Variant
from eastmark.rules.monsters.in_play import uses_of
from eastmark.views.bestiary import labels
from eastmark.views.bestiary.form_parts import form_sheet, group, part_at, removal, with_current
from eastmark.views.bestiary.in_play import in_play
from eastmark.views.bestiary.special_form import edit_special
from eastmark.views.bestiary.spells_form import edit_spells
from eastmark.views.bestiary.trait_words import bonus_text
from eastmark.views.bestiary.traits_form import edit_traits
from eastmark.views.controls import dialog, do, show
from eastmark.views.fields import check_field, number_field, select_field, text_field
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, card, icon_button, tag
from eastmark.views.wording import capitalised


def parts(kind: MonsterKind) -> h.Element:
    def add(
        label: str, form: Callable[..., h.Node], existing: Sequence[object], **start: bool
    ) -> h.Element:
        return button(
            label, show(form, kind=kind.id, index=len(existing), **start), symbol="lucide:plus"
        )

    rows = [
        *(
            _row(kind, at, s.name, edit_special, _missing_attack(kind, s))
            for at, s in enumerate(kind.specials)
        ),
        *(
            _row(kind, at, bonus.label or bonus_text(bonus), edit_bonus)
            for at, bonus in enumerate(kind.bonuses)
        ),
        *(_row(kind, at, v.name, edit_variant) for at, v in enumerate(kind.variants)),
    ]
    return card(
        _("Specials, spells and leaders"),
        bool(rows) and h.ul(".list")[rows],
        h.div(".row")[
            add(_("Add a special"), edit_special, kind.specials),
            add(_("Add a breath"), edit_special, kind.specials, breath=True),
            add(_("Add a modifier"), edit_bonus, kind.bonuses),
            add(_("Add a leader"), edit_variant, kind.variants),
            button(
                _("Its spells"), show(edit_spells, kind=kind.id), symbol="game-icons:spell-book"
            ),
            button(
                _("Defences and habits"), show(edit_traits, kind=kind.id), symbol="lucide:shield"
            ),
        ],
    )


def _row(
    kind: MonsterKind, index: int, name: str, form: Callable[..., h.Node], note: h.Node = None
) -> h.Element:
    """Remove is in the form, which can say first what will go with it."""
    return h.li[
        h.span[capitalised(str(name)), note],
        icon_button(
            _("Edit {name}", name=name), "lucide:pencil", show(form, kind=kind.id, index=index)
        ),
    ]


def _missing_attack(kind: MonsterKind, special: Special) -> h.Node:
    tied = bool(special.attack) and special.comes_with(special.attack)
    if tied and not any(special.comes_with(attack.id) for attack in kind.attacks):
        text = _("Never happens: there is no attack “{attack}”", attack=special.attack)
        return [" ", tag(text, "warning")]
    return None


@dialog
def edit_bonus(screen: Screen, kind: Label, index: Count) -> h.Node:
    monster = screen.game.monster_kind(kind)
    bonus = part_at(monster.bonuses, index, Bonus("attack", 1))

    def circumstances(none: str, tag: str) -> list[tuple[str, str]]:
        options = [("", none), *labels.CIRCUMSTANCES.items()]
        return with_current(options, tag, labels.circumstance(tag))

    return form_sheet(
        bonus.label or _("Modifier"),
        do(commands.save_bonus, kind=kind, index=index, bonus=bonus),
        in_play(screen, kind),
        text_field(_("Name"), "bonus.label", bonus.label),
        h.div(".row.end")[
            number_field(_("Modifier"), "bonus.value", bonus.value, negative=True),
            select_field(
                pgettext("what a modifier changes", "To"),
                "bonus.to",
                labels.FIGURES.items(),
                bonus.to,
            ),
            select_field(
                _("When"), "bonus.when", circumstances(_("always"), bonus.when), bonus.when
            ),
            select_field(
                _("Except"), "bonus.unless", circumstances(_("never"), bonus.unless), bonus.unless
            ),
        ],
        remove=removal(monster, "bonuses", index),
    )


@dialog
def edit_variant(screen: Screen, kind: Label, index: Count) -> h.Node:
    monster = screen.game.monster_kind(kind)
    variant = part_at(monster.variants, index, Variant(_("leader"), leader=True))
    remove = removal(monster, "variants", index)
    caster_level = variant.caster_level or None
    in_use = bool(remove and uses_of(screen.game, kind, variant.id))
    return form_sheet(
        capitalised(str(variant.name)),
        do(
            commands.save_variant,
            kind=kind,
            index=index,
            variant=variant,
            caster_level=caster_level,
        ),
        in_use and in_play(screen, kind, variant.id),
        in_use
        and h.p(".muted")[
            _("Remove turns each one in play into an ordinary {name}.", name=monster.name)
        ],
        text_field(pgettext("of a leader", "Title"), "variant.name", variant.name, required=True),
        check_field(_("Leads its group, for morale"), "variant.leader", variant.leader),
        group(
            _("Blank where it is like the others"),
            text_field(_("Hit dice"), "variant.hit_dice", variant.hit_dice or ""),
            text_field(_("Dice for hit points"), "variant.hp_dice", variant.hp_dice or ""),
            number_field(_("XP"), "variant.xp", variant.xp),
            bool(monster.spell_list or monster.spells or caster_level)
            and number_field(_("Caster level"), "caster_level", caster_level),
            number_field(
                _("Gold in the lair"), "variant.treasure_lair_gp", variant.treasure_lair_gp
            ),
        ),
        h.div(".row.end")[
            number_field(_("Minimum hit points"), "variant.least_hp", variant.least_hp),
            number_field(
                _("Multiplies treasure by"), "variant.treasure_factor", variant.treasure_factor
            ),
        ],
        remove=remove,
    )
