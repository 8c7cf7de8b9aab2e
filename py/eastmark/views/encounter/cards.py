"""The combatants' cards. Tap one to act with it, then an enemy's to attack."""

import htpy as h

from eastmark.campaign.commands.actions import attack, use_special
from eastmark.rules.characters.character import Character
from eastmark.rules.combat.attack import attacks_left
from eastmark.rules.combat.figures import armor_class, fights_for, kind_of
from eastmark.rules.combat.harm import can_harm
from eastmark.rules.combat.odds import odds
from eastmark.rules.combat.strikes import Strike
from eastmark.rules.combat.turns import can_act, has_finished
from eastmark.rules.creature import Creature
from eastmark.rules.monsters.kinds import Category
from eastmark.rules.rolling import Side
from eastmark.rules.sea.ship import Ship
from eastmark.rules.table import Table
from eastmark.views.controls import Control, do, set_ui, show
from eastmark.views.encounter.conditions import states_of
from eastmark.views.encounter.selection import CLEARED, Selection, select
from eastmark.views.numbers import plain
from eastmark.views.widgets import gauge, icon, link_button

_ICONS: dict[Category, str] = {
    "animal": "game-icons:paw-print",
    "humanoid": "game-icons:goblin-head",
    "undead": "game-icons:shambling-zombie",
    "construct": "game-icons:rock-golem",
    "magical": "game-icons:spectre",
    "monster": "game-icons:wyvern",
    "ship": "game-icons:drakkar",
}


def side_column(table: Table, side: Side, selection: Selection | None) -> h.Node:
    band = [creature for creature in table.game.combatants() if creature.side == side]
    strikes = selection.strikes(table) if selection else []
    standing = sum(creature.standing for creature in band)
    return h.section(class_=f"fight-side {side}", aria_label=side.title())[
        h.h2[side.title(), bool(band) and h.small[f"{standing} of {len(band)} standing"]],
        h.ul[(_card(table, creature, selection, strikes) for creature in band)],
        side == "party" and not band and link_button("Make a character", "#/party"),
    ]


def _card(
    table: Table, creature: Creature, selection: Selection | None, strikes: list[Strike]
) -> h.Node:
    fight = table.fight
    sheet = show("encounter.creature.creature_sheet", creature=creature)
    able = can_act(fight, creature)
    control, verdict, state = select(creature) if able else sheet, None, ""
    if selection and selection.actor is creature:
        control, state = set_ui(CLEARED), "chosen"
    elif selection and _is_target(table, selection, creature, strikes):
        control, verdict = _as_target(table, selection, creature, strikes)
        state = "target"
    elif able and creature.id in fight.ready:
        state, verdict = "ready", h.span(".fighter-turn")["to act"]
    elif able and has_finished(fight, creature):
        verdict = h.span(".fighter-turn")["done"]
    now, most = points_of(creature)
    unit = "hull" if isinstance(creature, Ship) else "hit"
    return h.li(
        id=f"fighter-{creature.id}", class_=f"fighter {state}{'' if creature.standing else ' down'}"
    )[
        h.button(
            control, class_="fighter-main", type="button", aria_pressed=state == "chosen" and "true"
        )[
            icon(symbol_of(table, creature)),
            h.span(".fighter-text")[h.b[creature.name], " ", h.small[_details(table, creature)]],
            " ",
            verdict,
        ],
        h.button(
            sheet,
            class_="fighter-hp",
            type="button",
            aria_label=f"{now}/{most} {unit} points of {creature.name}",
        )[h.span[h.b[plain(now)], f"/{most}"], gauge(now, most)],
    ]


def points_of(creature: Creature) -> tuple[int, int]:
    if isinstance(creature, Ship):
        return creature.hull, creature.max_hull
    return creature.hp, creature.max_hp


def symbol_of(table: Table, creature: Creature) -> str:
    if creature.dead:
        return "game-icons:death-skull"
    if isinstance(creature, Character):
        return creature.klass.icon
    return _ICONS[kind_of(table, creature).category]


def _details(table: Table, creature: Creature) -> h.Node:
    states = ", ".join(states_of(table, creature))
    armor = creature.standing and f"AC {plain(armor_class(table, creature))}"
    return [armor, armor and states and " · ", states and h.em[states]]


def _is_target(
    table: Table, selection: Selection, creature: Creature, strikes: list[Strike]
) -> bool:
    if creature.dead or creature.condition("fled") or not (strikes or selection.special):
        return False
    return selection.anyone or fights_for(creature) != fights_for(selection.actor)


def _as_target(
    table: Table, selection: Selection, target: Creature, strikes: list[Strike]
) -> tuple[Control, h.Node]:
    actor = selection.actor
    if selection.special:
        control = do(use_special, ui=CLEARED, monster=actor, name=selection.special, target=target)
        return control, h.span(".fighter-odds")[h.small[selection.special]]
    more = attacks_left(table, actor) > len(strikes) and not target.condition("fleeing")
    control = do(
        attack,
        ui={key: {"actor": actor.id} for key in CLEARED} if more else CLEARED,
        attacker=actor,
        target=target,
        strike=strikes[0].key if strikes[0].key == selection.strike else "",
        situation=selection.situation,
    )
    chance = odds(table, actor, target, strikes[0], selection.situation)
    percent = chance.percent(table.rules)
    needed = "always" if percent == 100 else f"{21 - percent // 5}+" if percent else "never"
    remark = f"{percent}%"
    if chance.problem:
        needed, remark = "", chance.problem
    elif not can_harm(table, target, strikes[0].tags, strikes[0].plus):
        remark = "no effect"
    return control, h.span(".fighter-odds")[
        h.b(class_=needed.isalpha() and "word")[needed], " ", h.small[remark]
    ]
