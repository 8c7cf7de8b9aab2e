"""A purse or the treasury's coins. Where a character may be None, None is the treasury."""

from typing import Any

import htpy as h

from eastmark.campaign.commands import money
from eastmark.rules.characters.character import Character
from eastmark.rules.equipment.money import Purse, coins
from eastmark.rules.equipment.trade import owner
from eastmark.views.controls import dialog, do, show
from eastmark.views.fields import number_field, select_field
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, icon, sheet


def coin_row(purse: Purse) -> h.Element:
    return h.span(".gear-coins")[
        (
            h.span(class_=f"gear-coin {coin}" if number else "gear-coin none")[
                h.strong[f"{number:,}"], f" {coin} "
            ]
            for coin, number in vars(purse).items()
        )
    ]


def purse_button(character: Character) -> h.Element:
    return h.button(show(purse_sheet, character=character), class_="gear-purse", type="button")[
        icon("lucide:wallet"), h.span(".visually-hidden")["Purse: "], coin_row(character.purse)
    ]


@dialog
def purse_sheet(screen: Screen, character: Character) -> h.Node:
    return sheet(f"{character.name}’s purse", purse_forms(screen, character))


def purse_forms(screen: Screen, character: Character | None) -> h.Node:
    purse = owner(screen.game, character).purse
    takers: list[tuple[str | int, str]] = [("", "The treasury")] if character else []
    takers += [(other.id, other.name) for other in screen.game.party if other is not character]
    metals = [(coin.id, coin.name.title()) for coin in coins().values()]
    whose: dict[str, Any] = {"character": character}
    return [
        h.div(".gear-total")[
            coin_row(purse), h.small(".muted")[f"Worth {Purse.worth(purse.value_cp)} in all"]
        ],
        h.form(do(money.gain, stay=True, **whose), class_="stack")[
            h.div(".gear-coin-fields")[
                (number_field(name, f"coins.{coin}") for coin, name in metals)
            ],
            h.div(".row")[
                button("Add coins", submit=True, kind="primary", symbol="lucide:plus"),
                button("Spend", do(money.spend, stay=True, **whose), submit=True),
                button("Set to this", do(money.recount, stay=True, **whose), submit=True),
            ],
            bool(takers)
            and h.div(".row.end.gear-deal")[
                select_field("Or give them to", "taker", takers),
                button("Give", do(money.give, stay=True, **whose), submit=True),
            ],
        ],
        h.form(do(money.exchange, stay=True, **whose), class_="gear-exchange")[
            number_field("Change", "number", placeholder="all"),
            select_field("Of", "source", metals, "sp"),
            select_field("For", "target", metals, "gp"),
            button("Exchange", submit=True),
        ],
    ]
