"""The player view. It only reads, and shows nothing that the players could not see at the table."""

from collections.abc import Iterator

import htpy as h

from eastmark.rules.characters.character import Character
from eastmark.rules.combat.fight import Fight
from eastmark.rules.creature import Creature
from eastmark.rules.game import Game
from eastmark.views.map.stage import players_map
from eastmark.views.numbers import clock_time, out_of
from eastmark.views.screen import Screen
from eastmark.views.widgets import card, gauge, icon, link_button, tag


def render(screen: Screen) -> h.Node:
    game, fight = screen.game, screen.game.fight
    present = game.combatants()
    party = [c for c in present if c.side == "party"]
    foes = [c for c in present if c.side != "party"]
    acting = set(fight.phase.members) if fight and fight.phase else set()
    return [
        h.header(".players-head")[
            h.h1[f"Assault {fight.assault}" if fight and fight.assault else game.name],
            h.p[clock_time(game.clock)],
            link_button("Narrator’s screen", "#/encounter", kind="quiet", symbol="lucide:log-out"),
        ],
        fight is not None
        and bool(fight.order)
        and h.ol(".players-order", aria_label="Order of play")[_order(game, fight)],
        h.div(class_="players-body fighting" if foes else "players-body")[
            bool(party) and card("The party", _roll_call(party, acting)),
            bool(foes) and card("Against them", _roll_call(foes, acting)),
            h.div(".players-map")[players_map(game)],
        ],
    ]


def _order(game: Game, fight: Fight) -> Iterator[h.Node]:
    names = {creature.id: creature.name for creature in game.combatants()}
    for step, phase in enumerate(fight.order):
        here = [names[member] for member in phase.members if member in names]
        if not here:
            continue
        sides = " and ".join("the party" if side == "party" else "the foes" for side in phase.sides)
        now = step == fight.step
        yield h.li(aria_current=now and "step")[
            now and icon("lucide:play"),
            ", ".join(here) if len(here) <= 2 else sides.capitalize(),
            len(phase.sides) > 1 and " at once",
        ]


def _roll_call(creatures: list[Creature], acting: set[int]) -> h.Node:
    return h.ul(class_="players-list many" if len(creatures) > 8 else "players-list")[
        (
            h.li(class_=[not c.standing and "down", c.id in acting and c.standing and "acting"])[
                h.strong[c.name], _sheet(c) if isinstance(c, Character) else _as_seen(c)
            ]
            for c in creatures
        )
    ]


def _sheet(character: Character) -> h.Node:
    """Players know their own hit points, but not when a poison or a charm will tell."""
    return [
        h.span[out_of(character.hp, character.max_hp)] if character.standing else tag("down"),
        gauge(character.hp, character.max_hp),
    ]


def _as_seen(creature: Creature) -> h.Node:
    if not creature.standing:
        return tag("down" if creature.hp <= 0 or creature.dead else "out of the fight")
    return tag("unhurt", "good") if creature.hp >= creature.max_hp else tag("wounded", "warning")
