"""What Light and Darkness do to a fight's surroundings, for as long as they last."""

from eastmark.rules.combat.fight import Fight, Setting
from eastmark.rules.table import Table

_LIGHTING: tuple[Setting, ...] = ("daylight", "darkness")


def relight(table: Table) -> None:
    """Call it when such a spell may have begun or ended."""
    if not (fight := table.game.fight):
        return
    spells = {c.kind for bearer in table.game.combatants() for c in bearer.conditions}
    was_dark = "darkness" in fight.settings
    fight.settings, fight.natural_light = natural_settings(fight), None
    natural = [setting for setting in fight.settings if setting in _LIGHTING]
    if "magic_darkness" in spells or ("magic_light" in spells and "darkness" in natural):
        fight.natural_light = natural
        fight.settings = [setting for setting in fight.settings if setting not in _LIGHTING]
        if "magic_darkness" in spells:
            fight.settings.append("darkness")
    if was_dark != ("darkness" in fight.settings):
        table.report("magic.lights" if was_dark else "magic.darkens")


def natural_settings(fight: Fight) -> list[Setting]:
    """The surroundings as they would be with no spell at work."""
    if fight.natural_light is None:
        return [*fight.settings]
    return [setting for setting in fight.settings if setting not in _LIGHTING] + fight.natural_light


def set_setting(fight: Fight, setting: Setting, on: bool) -> None:
    """The Narrator's word on the light outranks any spell."""
    dropped = _LIGHTING if on and setting in _LIGHTING else (setting,)
    fight.settings = [other for other in fight.settings if other not in dropped] + [setting] * on
    if setting in _LIGHTING:
        fight.natural_light = None
