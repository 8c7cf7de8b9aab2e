"""The offer to play a character who came by link."""

import htpy as h

from eastmark.campaign.formats import LongText
from eastmark.campaign.links import ROUTE, unpack
from eastmark.campaign.own_character import code_for, game_for, played_here
from eastmark.campaign.parcels import Parcel
from eastmark.language.phrases import _
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count
from eastmark.rules.records.character import Character
from eastmark.views.controls import act, action
from eastmark.views.own_sheet.switching import arrive_at, turn_to
from eastmark.views.screen import OpenDialog, Screen
from eastmark.views.widgets import button


def first_choice(screen: Screen) -> bool:
    """Whoever opens a character's link where nothing is being narrated is likely its player."""
    game = screen.game
    return not (game.party or game.fight or game.prepared or game.dungeons.adventures)


def play_button(code: str, parcel: Parcel, first: bool = False) -> h.Node:
    """It is the `first` choice where no campaign is in play, and otherwise a quiet one."""
    alone = len(parcel.characters) == 1

    def offer(character: Character) -> h.Node:
        return button(
            _("Play this character") if alone else _("Play {who}", who=character.name),
            act(play, code=code, who=character.id),
            kind="quiet" if not first else "primary" if alone else "",
            symbol=character.klass.icon,
        )

    if not parcel.characters:
        return None
    if not first:
        buttons = h.div(".row")[map(offer, parcel.characters)]
        return buttons if alone else h.details[h.summary[_("Play one of them")], buttons]
    return h.div(".own-offer")[
        map(offer, parcel.characters),
        h.p(".muted")[_("For a player: your own sheet and dice, kept on this device.")],
    ]


@action
def play(screen: Screen, code: LongText, who: Count) -> None:
    """One who is played here already is brought up to date."""
    parcel = unpack(code)
    character = next((c for c in parcel.characters if c.id == who), None)
    if character is None:
        raise RuleError("that character is not in the link")
    if shelf := played_here(screen.keeper.storage, parcel).get(who):
        turn_to(screen, shelf.id)
        link = ROUTE + code_for(parcel, character)
        screen.dialog = OpenDialog("own_sheet.arriving.news", {"link": link})
    else:
        screen.keeper.add(game_for(parcel, character))
        arrive_at(screen)
