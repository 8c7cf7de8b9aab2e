"""The cards for lights and rations."""

from collections.abc import Iterator

import htpy as h

from eastmark.campaign.commands import clock as commands
from eastmark.language.phrases import _, ngettext, pgettext, phrase
from eastmark.rules.base.field_types import Count
from eastmark.rules.base.time import TURN
from eastmark.rules.clock.meals import stored_rations
from eastmark.rules.clock.supplies import (
    LIGHT_SOURCES,
    RATION,
    can_kindle,
    carried,
    light_name,
)
from eastmark.rules.creatures.lighting import shines
from eastmark.rules.records.game import Game
from eastmark.rules.records.journey import Light, LightId
from eastmark.rules.world.rations import are_uneven
from eastmark.views.controls import dialog, do, show
from eastmark.views.fields import check_field, number_field
from eastmark.views.numbers import time_span
from eastmark.views.screen import Screen
from eastmark.views.widgets import (
    button,
    card,
    footer,
    gauge,
    icon,
    icon_button,
    link_button,
    sheet,
    tag,
)

_SYMBOLS: dict[LightId, str] = {
    "torch": "game-icons:torch",
    "lamp": "game-icons:lantern-flame",
    "candle": "game-icons:candle-light",
}
LIGHT_NAMES: dict[LightId, str] = {
    "torch": phrase("Torch"),
    "lamp": phrase("Lamp"),
    "candle": phrase("Candle"),
}


def lights(game: Game) -> h.Node:
    burning = game.journey.lights
    return card(
        pgettext("torches and lamps", "Light"),
        list(_kindling_buttons(game)),
        button(_("A light from elsewhere…"), show(found_light), kind="quiet"),
        # Last, so that a light that comes or goes moves no button that uses up supplies.
        h.ul(".list")[(_light(game, *entry) for entry in enumerate(burning))]
        if burning
        else h.p(".muted")[_("Nothing is lit.")],
    )


def _light(game: Game, index: int, light: Light) -> h.Node:
    name, source = light_name(game, light), LIGHT_SOURCES[light.kind]
    facts = [_("{time} left", time=time_span(light.left))]
    if light.lit:
        facts.append(
            _("{metres} m", metres=source.radius_m)
            if shines(game, light)
            else _("not with the party")
        )
    return h.li(class_=["light", light.lit and "lit"])[
        h.div[
            icon(_SYMBOLS[light.kind]),
            h.div[
                h.b[name],
                h.small[", ".join(facts)],
                gauge(light.left, source.assaults),
            ],
        ],
        button(
            _("Put out") if light.lit else _("Relight"),
            do(commands.set_lit, light=index, lit=not light.lit),
            aria_label=_("Put out {light}", light=name)
            if light.lit
            else _("Relight {light}", light=name),
        ),
        icon_button(_("Edit {name}", name=name), "lucide:pencil", show(edit_light, light=index)),
    ]


def _kindling_buttons(game: Game) -> Iterator[h.Node]:
    for character in game.travellers():
        for kind, source in LIGHT_SOURCES.items():
            if can_kindle(game, kind, character):
                yield button(
                    _kindling_label(kind, character.name, carried(character, source.fuel)),
                    do(commands.kindle, kind=kind, bearer=character),
                    symbol=_SYMBOLS[kind],
                )


def _kindling_label(kind: LightId, who: str, fuel: int) -> str:
    match kind:
        case "torch":
            return ngettext(
                "Light {who}’s torch ({number} left)",
                "Light {who}’s torch ({number} left)",
                fuel,
                who=who,
            )
        case "lamp":
            return ngettext(
                "Light {who}’s lamp ({number} jar)",
                "Light {who}’s lamp ({number} jars)",
                fuel,
                who=who,
            )
        case "candle":
            return ngettext(
                "Light {who}’s candle ({number} left)",
                "Light {who}’s candle ({number} left)",
                fuel,
                who=who,
            )


@dialog
def found_light(screen: Screen) -> h.Node:
    return sheet(
        _("A light from elsewhere"),
        h.p[_("One that was found or borrowed. It comes out of nobody’s pack.")],
        (
            button(
                _(
                    "{light}: {metres} m for {time}",
                    light=LIGHT_NAMES[kind],
                    metres=source.radius_m,
                    time=time_span(source.assaults),
                ),
                do(commands.kindle, kind=kind),
                symbol=_SYMBOLS[kind],
            )
            for kind, source in LIGHT_SOURCES.items()
        ),
    )


@dialog
def edit_light(screen: Screen, light: Count) -> h.Node:
    found = commands.light_at(screen.table, light)
    return sheet(
        light_name(screen.game, found),
        h.form(".stack", do(commands.set_burning_time, light=light))[
            number_field(_("Turns left"), "turns", -(-found.left // TURN), dice=True),
            footer(
                button(_("Leave it behind"), do(commands.discard_light, light=light), kind="quiet"),
                button(_("Save"), kind="primary", submit=True),
            ),
        ],
    )


def rations(game: Game) -> h.Node:
    packs = [(character.name, carried(character, RATION)) for character in game.travellers()]
    stored = stored_rations(game)
    if not packs:
        return card(
            _("Rations"),
            h.p(".muted")[_("There is nobody to feed yet.")],
            link_button(_("Make a character"), "#/party"),
        )
    return card(
        _("Rations"),
        h.ul(".rations")[
            (
                h.li[
                    h.span[name],
                    " ",
                    ngettext("{number} day", "{number} days", days)
                    if days
                    else tag(pgettext("rations", "none"), "warning"),
                ]
                for name, days in packs
            )
        ],
        bool(stored)
        and h.p[
            ngettext("{number} more in the treasury.", "{number} more in the treasury.", stored)
        ],
        check_field(
            _("Eat one a day"),
            "on",
            game.journey.eats_rations,
            do(commands.set_eating),
            hint=_("At midnight, sharing with whoever has none. Untick at an inn."),
        ),
        tools=[
            are_uneven(game) and button(_("Share out"), do(commands.share_rations), kind="quiet"),
            link_button(_("Buy"), f"#/shop/{RATION}", kind="quiet"),
        ],
    )
