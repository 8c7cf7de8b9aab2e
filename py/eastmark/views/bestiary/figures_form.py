"""The form for a monster's figures and attacks."""

from dataclasses import replace

import htpy as h

from eastmark.campaign.commands.bestiary import save_figures
from eastmark.language.phrases import _, listed, pgettext, phrase
from eastmark.rules.base.field_types import Label
from eastmark.rules.catalogues.classes import classes
from eastmark.rules.catalogues.monsters import Attack, MonsterKind
from eastmark.rules.catalogues.tags import tag_name
from eastmark.rules.monsters.routines import ARMED, AttackRow, rows_of
from eastmark.views.bestiary import labels
from eastmark.views.bestiary.form_parts import form_sheet, group, with_current
from eastmark.views.bestiary.in_play import in_play
from eastmark.views.controls import dialog, do
from eastmark.views.fields import (
    check_field,
    choice_field,
    number_field,
    select_field,
    text_area,
    text_field,
)
from eastmark.views.screen import Screen
from eastmark.views.wording import capitalised

SPARE_ROWS = 2
_BLANK = MonsterKind(
    "", "", 7, "1", (Attack(phrase("bite"), "1d6"),), movement_m={"walk": 12}, xp=10
)
_SORTS = (
    ("", phrase("Natural")),
    (ARMED, phrase("Weapon")),
    (f"{ARMED},long", phrase("Long weapon")),
    (f"{ARMED},missile", phrase("Missile weapon")),
    ("missile", phrase("Missile")),
    ("fire", phrase("Fire")),
    ("cold", phrase("Cold")),
    ("acid", phrase("Acid")),
    ("no_roll", phrase("No attack roll")),
)


@dialog
def edit_figures(screen: Screen, kind: Label = "", copy: bool = False) -> h.Node:
    monster = screen.game.monster_kind(kind) if kind else _BLANK
    title = monster.name
    if copy:
        title = _("A copy of {name}", name=monster.name)
        monster = _copy_of(monster)
    return form_sheet(
        title or _("New monster"),
        do(save_figures, monster=monster, go="#/bestiary/{}"),
        in_play(screen, monster.id),
        figure_fields(monster),
        not monster.id
        and h.p(".muted")[
            _("Save it, and then add specials, a breath, spells, defences and leaders.")
        ],
    )


def _copy_of(kind: MonsterKind) -> MonsterKind:
    """A copy's text is the user's own, so what the form has no field for is translated now."""
    return replace(
        kind,
        id="",
        name=_("{name} (copy)", name=str(kind.name)[:53]),
        attacks=tuple(replace(attack, name=str(attack.name)) for attack in kind.attacks),
        specials=tuple(replace(s, name=str(s.name), text=str(s.text)) for s in kind.specials),
        bonuses=tuple(replace(bonus, label=str(bonus.label)) for bonus in kind.bonuses),
        variants=tuple(replace(variant, name=str(variant.name)) for variant in kind.variants),
    )


def figure_fields(kind: MonsterKind) -> h.Node:
    """Fields for the arguments of `from_form`."""
    categories = with_current(labels.categories(), kind.category, labels.tag_label(kind.category))
    save_classes = ((klass.id, klass.name) for klass in classes().values())
    rows = [*rows_of(kind.attacks), *[AttackRow()] * SPARE_ROWS]
    return [
        h.div(".row.end")[
            text_field(_("Name"), "monster.name", kind.name, required=True),
            select_field(_("Kind"), "monster.category", categories, kind.category),
        ],
        h.div(".row.end")[
            number_field(_("Armour class"), "monster.armor_class", kind.armor_class, negative=True),
            text_field(_("Hit dice"), "monster.hit_dice", kind.hit_dice),
            text_field(
                _("Dice for hit points"),
                "monster.hp_dice",
                kind.hp_dice or "",
                placeholder=_("d8s"),
            ),
            number_field(_("Morale"), "monster.morale", kind.morale),
            number_field(_("XP"), "monster.xp", kind.xp),
        ],
        h.div(".row.end")[
            select_field(_("Saves as"), "monster.save_class", save_classes, kind.save_class),
            number_field(_("Of level"), "monster.save_level", kind.save_level),
            number_field(_("Gold in the lair"), "monster.treasure_lair_gp", kind.treasure_lair_gp),
            number_field(
                _("Gold carried"), "monster.treasure_carried_gp", kind.treasure_carried_gp
            ),
        ],
        h.fieldset[
            h.legend[_("Attacks")],
            (_attack_row(*row) for row in enumerate(rows)),
            _tied_specials(kind),
        ],
        group(
            _("Metres an assault"),
            (
                number_field(capitalised(str(name)), f"speeds.{gait}", kind.movement_m.get(gait))
                for gait, name in labels.GAITS.items()
            ),
            check_field(
                _("These speeds are per turn (× 3)"), "monster.speed_is_range", kind.speed_is_range
            ),
        ),
        group(
            _("Alignment"),
            (
                check_field(
                    labels.tag_label(side), "monster.alignment", side in kind.alignment, value=side
                )
                for side in ("lawful", "neutral", "chaotic")
            ),
        ),
        text_area(_("Description"), "monster.description", kind.description),
        text_area(_("Notes"), "monster.notes", kind.notes),
    ]


def _tied_specials(kind: MonsterKind) -> h.Node:
    return [
        h.small(".muted")[
            _(
                "{special} comes with “{attack}”. "
                "It follows a new name, and stops if you remove that attack.",
                special=capitalised(str(special.name)),
                attack=attack,
            )
        ]
        for special in kind.specials
        if (attack := next((a.name for a in kind.attacks if special.comes_with(a.id)), ""))
    ]


def _attack_row(index: int, row: AttackRow) -> h.Element:
    name = f"attacks.{index}"
    sorts = with_current(_SORTS, row.sort, listed(map(tag_name, row.sort.split(",")), ""))
    label = _("Attack {number}", number=index + 1)
    joints = (
        ("and", pgettext("between attacks", "and")),
        ("or", pgettext("between attacks", "or")),
    )
    question = _("Attack {number}: as well, or instead", number=index + 1)
    return h.div(".row.end.bestiary-attack", role="group", aria_label=label)[
        index > 0 and choice_field(question, f"{name}.joint", joints, row.joint),
        text_field(label, f"{name}.name", row.name),
        number_field(pgettext("number of attacks", "Times"), f"{name}.number", row.number),
        text_field(_("Damage"), f"{name}.damage", row.damage or ""),
        number_field(
            pgettext("bonus to damage", "Plus"), f"{name}.bonus", row.bonus, negative=True
        ),
        select_field(pgettext("kind of attack", "Sort"), f"{name}.sort", sorts, row.sort),
    ]
