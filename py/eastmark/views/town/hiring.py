"""The applicants at the inn, and making one an offer."""

import htpy as h

from eastmark.campaign.commands import town
from eastmark.language.phrases import _, listed, ngettext, phrase
from eastmark.rules.base.field_types import Count
from eastmark.rules.base.results import sum_of
from eastmark.rules.base.time import DAY
from eastmark.rules.characters.retainers import can_hire
from eastmark.rules.creatures.figures import armor_class
from eastmark.rules.magic.library import spells_of
from eastmark.rules.records.character import ATTRIBUTES, Character
from eastmark.rules.records.town import Applicant
from eastmark.rules.town import hiring
from eastmark.views.controls import bound, dialog, do, set_ui, show
from eastmark.views.fields import number_field, select_field, text_field
from eastmark.views.numbers import money, plain, signed
from eastmark.views.party.editing import SHORT_ATTRIBUTES
from eastmark.views.party.parts import level_and_class
from eastmark.views.results import headline, itemised
from eastmark.views.screen import Screen
from eastmark.views.steady import on_enter
from eastmark.views.town.bills import prices_button
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, chip, footer, icon, ours, sheet, stat, warning

_EMPLOYER = Slot[str]("dialog.hiring.employer", "")
_OFFER = Slot[int]("dialog.hiring.offer", 0)
_OFFERS = {
    -2: phrase("Miserly −2"),
    -1: phrase("Poor −1"),
    0: phrase("Fair"),
    1: phrase("Good +1"),
    2: phrase("Lavish +2"),
}
_ANSWERS = ("town.hired", "town.hired_eagerly", "town.refuses", "town.scorns")


def applicants(screen: Screen) -> h.Node:
    waiting = hiring.waiting(screen.game)
    return h.section[
        h.h3[_("For hire")],
        _answer(screen),
        (_row(screen, each) for each in waiting)
        if waiting
        else h.p(".muted")[_("Ask around to see who wants work today.")],
        h.div(".row.map-actions")[
            button(_("Ask around"), do(town.ask_around), symbol="lucide:user-plus"),
            prices_button("inn"),
        ],
    ]


def _answer(screen: Screen) -> h.Node:
    """The hiring roll, with its workings, where the offer was made."""
    log, notice = screen.session.log, screen.notice
    if not (log and notice and notice.kind == "result" and log[-1].events[0].key in _ANSWERS):
        return None
    entry = log[-1]
    return h.div(".party-result.shows-result", id=f"town-answer-{entry.number}")[headline(entry)]


def _row(screen: Screen, applicant: Applicant) -> h.Element:
    who = applicant.sheet
    wage = _("{price} a day", price=money(hiring.asking_wage(screen.game, who)))
    return h.button(".town-row", show(offer, applicant=who.id), type="button")[
        icon(who.klass.icon),
        h.span[h.b[who.name], " ", h.small[level_and_class(who)]],
        " ",
        h.span(".town-price")[wage, bool(applicant.refused) and [" ", h.small[_("Has refused")]]],
    ]


@dialog
def offer(screen: Screen, applicant: Count) -> h.Node:
    game = screen.game
    found = hiring.applicant_by_id(game, applicant)
    employers = sorted(
        filter(can_hire, game.party),
        key=lambda each: (each.away, -sum_of(hiring.hiring_modifiers(game, each, 0))),
    )
    employer = next((c for c in employers if str(c.id) == screen.ui[_EMPLOYER]), None)
    return sheet(
        found.sheet.name,
        _figures(screen, found),
        _terms(screen, found, employer or employers[0], employers)
        if employers
        else warning(_("Only a living player’s character can hire. Add one under Party.")),
        wide=True,
    )


def _figures(screen: Screen, applicant: Applicant) -> h.Node:
    who, table = applicant.sheet, screen.table
    days = applicant.leaves - screen.game.clock // DAY - 1
    stays = ngettext("Stays {number} more day", "Stays {number} more days", days)
    gear = listed((item.lot_in(table.rules.armor_table) for item in who.items), "")
    spells = listed(spell.name for spell in spells_of(screen.game, who.magic.prepared))
    return [
        h.p[h.b[level_and_class(who)], " · ", stays if days else _("Leaves tonight")],
        h.div(".town-figures")[
            stat(_("Hit points"), who.max_hp),
            stat(_("AC"), plain(armor_class(table, who))),
            (stat(SHORT_ATTRIBUTES[key], who.scores[key]) for key in ATTRIBUTES),
        ],
        h.small(".muted")[
            gear and _("Carries: {gear}.", gear=gear),
            spells and [" ", _("Has prepared: {spells}.", spells=spells)],
        ],
    ]


def _terms(
    screen: Screen, applicant: Applicant, employer: Character, employers: list[Character]
) -> h.Element:
    game, who = screen.game, applicant.sheet
    chosen = screen.ui[_OFFER] if screen.ui[_OFFER] in _OFFERS else 0
    wage = hiring.asking_wage(game, who) * hiring.WAGE_PERCENT[chosen] // 100
    modifiers = [each for each in hiring.hiring_modifiers(game, employer, chosen) if each[1]]
    listens = hiring.will_listen(applicant, employer, chosen)
    options = [
        (c.id, _("{who} (Charisma {modifier})", who=c.name, modifier=signed(c.modifier("cha"))))
        for c in employers
    ]
    roll = _("2d6, {modifiers}.", modifiers=itemised(modifiers)) if modifiers else _("2d6.")
    make = do(town.make_offer, offer=chosen, applicant=who.id, employer=employer)
    take = do(town.take_on, applicant=who.id, employer=employer)
    forget = do(town.forget_scorn, employer=employer, stay=True)
    return h.form(".stack", make)[
        h.div(".row", role="group", aria_label=_("The offer"))[
            (chip(name, set_ui(_OFFER.to(key)), key == chosen) for key, name in _OFFERS.items())
        ],
        h.div(".row.end")[
            select_field(_("Employer"), "", options, employer.id, bound(_EMPLOYER)),
            # A new offer brings a new field, with the wage that goes with it.
            text_field(_("Wage a day"), "wage", money(wage), id=f"town-wage-{chosen}"),
            number_field(_("Treasure, % of a share"), "share", who.retainer_share),
        ],
        h.p(".muted")[
            h.b[roll],
            " ",
            _("9 or more accepts, 6–8 is rolled again, and 2 or less is scorn."),
            ours(),
        ],
        not listens
        and warning(
            _(
                "{who} has refused {employer}, and will hear only a better offer.",
                who=who.name,
                employer=employer.name,
            )
        ),
        employer.id in game.town.scorned
        and h.div[button(_("Forget the scorn"), forget, kind="quiet")],
        on_enter(make),
        footer(
            button(_("Hire without a roll"), take, kind="quiet", submit=True),
            button(_("Make the offer"), kind="primary", submit=True, disabled=not listens),
        ),
    ]
