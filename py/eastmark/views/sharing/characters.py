"""The characters in a link's preview: who is new, and how the others would be merged."""

from collections.abc import Iterator
from dataclasses import replace

import htpy as h

from eastmark.campaign.arrivals import counterparts
from eastmark.campaign.merging.gear import with_ids
from eastmark.campaign.merging.incoming import Reunion
from eastmark.campaign.merging.party import is_related, take_their_spells
from eastmark.campaign.merging.values import Conflict, Judge
from eastmark.campaign.parcels import Parcel
from eastmark.language.phrases import _, agreeing, ngettext
from eastmark.rules.base.schema import copy_of
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.equipment.magic_items import as_players_know
from eastmark.rules.equipment.stashes import all_coins
from eastmark.rules.records.character import ATTRIBUTES, Character
from eastmark.rules.records.game import Game
from eastmark.views.fields import choice_field
from eastmark.views.party.editing import SHORT_ATTRIBUTES
from eastmark.views.screen import Screen
from eastmark.views.sharing.changes import changes, figure_words, topic_name, value_words
from eastmark.views.sharing.gear_changes import item_words
from eastmark.views.widgets import warning


def characters_in(screen: Screen, parcel: Parcel) -> h.Node:
    if not parcel.characters:
        return None
    # Taking in the spells changes both, and nothing may change yet.
    game, parcel = replace(screen.game, spells=[*screen.game.spells]), copy_of(parcel)
    here = counterparts(game, parcel)
    take_their_spells(game, parcel, here)
    return [_character(screen, game, parcel, each, here.get(each.id)) for each in parcel.characters]


def _character(
    screen: Screen, game: Game, parcel: Parcel, arrival: Character, here: Character | None
) -> h.Node:
    name = f"choices.{arrival.id}"
    options = [("update", _("Merge")), ("replace", _("Replace mine"))] if here else []
    # A player has one sheet.
    options += (
        [] if here and game.for_a_player else [("copy", _("Add a copy") if here else _("Add"))]
    )
    options += [("skip", _("Leave out"))] if parcel.characters[1:] else []
    body: h.Node
    summary: h.Node = h.small(".muted")[_summary(arrival)]
    if not here:
        label = _("New to this campaign")
        body = [_glance(arrival), len(options) > 1 and choice_field(label, name, options, "copy")]
    else:
        label = _("Already here: {name}, {summary}", name=here.name, summary=_summary(here))
        reunion = Reunion(game, parcel, arrival, here)
        merge = h.div(".sharing-merge")[_merge(screen, reunion, game, arrival)]
        replaced = h.div(".sharing-replaced")[
            _afterwards(arrival),
            warning(_("Their sheet takes the place of yours, and what only yours has is lost.")),
        ]
        # A namesake of another class is likelier a stranger.
        if (
            here.class_id == arrival.class_id
            or is_related(game, parcel, arrival, here)
            or game.for_a_player
        ):
            choice = choice_field(label, name, options, "update")
            body = [merge, replaced, h.details[h.summary[_("Other choices")], choice]]
            # Their figures would be taken for those of the merged sheet.
            summary = None
        else:
            body = [_glance(arrival), choice_field(label, name, options, "copy"), merge, replaced]
    return h.section(".sharing-entry", aria_label=arrival.name)[
        h.h3[arrival.name, " ", summary], body
    ]


def _glance(character: Character) -> h.Node:
    return [
        h.p[" · ".join(f"{SHORT_ATTRIBUTES[key]} {character.scores[key]}" for key in ATTRIBUTES)],
        h.p(".muted")[
            ngettext(
                "{number} item; {money}",
                "{number} items; {money}",
                len(character.items),
                money=str(all_coins(character)),
            )
        ],
    ]


def _summary(character: Character) -> str:
    return _(
        "{class_name} {level}, {hp} of {most} hp, {xp} XP",
        class_name=agreeing(character.klass.name, character.name),
        level=character.level,
        hp=character.hp,
        most=character.max_hp,
        xp=character.xp,
    )


def _afterwards(character: Character) -> h.Node:
    return h.p(".muted")[_("Afterwards: {summary}", summary=_summary(character))]


def _merge(screen: Screen, reunion: Reunion, game: Game, arrival: Character) -> h.Node:
    """Each list is made with every conflict going the other way, so it holds only what is sure."""
    if reunion.is_old_news:
        return h.p[_("Nothing new: your sheet already has everything in this link.")]
    judge = Judge(usual="theirs")
    merge = reunion.merged(judge)
    mine_first = reunion.merged(Judge(usual="mine")) if judge.conflicts else merge
    sent = replace(reunion.theirs, items=[with_ids(i, merge.ids) for i in reunion.theirs.items])
    # A curse that holds is told apart from what the Narrator changed.
    held = {item.id for item in judge.stuck}
    sent.items = [item for item in sent.items if item.id not in held]
    sent.items += [item for item in merge.result.items if item.id in held]
    theirs = changes(screen, game, reunion.mine, mine_first.result)
    mine = changes(screen, game, as_players_know(sent), as_players_know(merge.result))
    if not (theirs or mine or judge.conflicts or judge.stuck):
        return h.p[_("It is the same as your sheet.")]
    return [
        _summary(merge.result) == _summary(mine_first.result) and _afterwards(merge.result),
        not reunion.base
        and h.p(".muted")[
            _("This link does not tell who changed what, so whatever either sheet has is kept.")
        ],
        h.div(".sharing-changes")[
            _list(_("Their changes"), theirs), _list(_("Your changes, which stay"), mine)
        ],
        [warning(text) for text in _warnings(reunion, judge, merge.result)],
        bool(judge.conflicts) and h.h4[_("Which is right?")],
        [_question(screen, game, merge.result, arrival, conflict) for conflict in judge.conflicts],
    ]


def _warnings(reunion: Reunion, judge: Judge, merged: Character) -> Iterator[str]:
    for item in judge.stuck:
        yield _("{item}: they took it off, but it is cursed and stays on.", item=item.label)
    if judge.gone_twice:
        yield _(
            "Gone from both sheets: {items}. If that was paid for twice, or sold and also given "
            "away, put it right after.",
            items=[item.label for item in judge.gone_twice],
        )
    if reunion.base and any(conflict.topic == "hp" for conflict in judge.conflicts):
        yield _(
            "Both wounds together would kill {who}, so only one is counted. If they are different "
            "wounds, mark the other after.",
            who=merged.name,
        )
    elif merged.hp <= 0 < min(reunion.mine.hp, reunion.theirs.hp):
        yield _(
            "Both wounds together knock {who} out. If they are the same wound, heal it after.",
            who=merged.name,
        )
    if judge.short:
        yield _(
            "Between you, you spent {money} more than there was. The purse is left empty.",
            money=Purse.worth(judge.short).label,
        )


def _list(title: str, lines: list[str]) -> h.Node:
    return bool(lines) and h.div[h.h4[title], h.ul(aria_label=title)[(h.li[x] for x in lines)]]


def _question(
    screen: Screen, game: Game, merged: Character, arrival: Character, conflict: Conflict
) -> h.Node:
    topic, part, mine, theirs = conflict
    if topic == "items":
        label = (mine or theirs).label
        words = item_words(game, merged, mine, theirs), item_words(game, merged, theirs, mine)
    elif topic == "overrides":
        label = topic_name(topic)
        words = figure_words(screen, merged, part, mine), figure_words(screen, merged, part, theirs)
    else:
        noted = (item.label for item in merged.items if topic == "notes" and str(item.id) == part)
        label = next(noted, topic_name(topic, part))
        words = value_words(game, topic, mine), value_words(game, topic, theirs)
    options = [
        ("mine", _("Mine: {value}", value=words[0])),
        ("theirs", _("Theirs: {value}", value=words[1])),
    ]
    options += [("both", _("Keep both"))] if topic == "notes" else []
    return choice_field(label, f"answers.{arrival.id}.{conflict.key}", options, options[-1][0])
