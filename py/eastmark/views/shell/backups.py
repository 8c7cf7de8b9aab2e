"""Exporting, and the ways out of a save that cannot be read."""

import time

from eastmark.campaign.formats import CampaignFile, readable
from eastmark.campaign.keeper import Unreadable
from eastmark.campaign.stored_log import StoredLog
from eastmark.rules.errors import RuleError
from eastmark.rules.text import slug
from eastmark.views.controls import action
from eastmark.views.screen import Notice, Screen


def download_json(screen: Screen, title: str, text: str) -> None:
    download(screen, title, text, "json", "application/json")


def download(screen: Screen, title: str, text: str, ending: str, media_type: str) -> None:
    day = time.strftime("%Y-%m-%d", time.localtime(screen.keeper.now))
    name = f"eastmark-{slug(title).replace('_', '-') or 'campaign'}-{day}.{ending}"
    screen.platform.download(name, text, media_type)
    screen.notice = Notice(f"Downloading {name}.")


@action
def export(screen: Screen) -> None:
    download_json(screen, screen.game.name, readable(screen.keeper.export()))


@action
def put_off_backup(screen: Screen) -> None:
    screen.keeper.put_off_reminder()


@action
def download_unreadable(screen: Screen) -> None:
    unreadable = _unreadable(screen)
    download_json(screen, f"{unreadable.name} as stored", unreadable.shelf.get("save") or "")


@action
def download_last_good(screen: Screen) -> None:
    file = _last_good(screen)
    download_json(screen, f"{file.campaign.name} last good", readable(file))


@action
def recover(screen: Screen) -> None:
    file = _last_good(screen)
    screen.keeper.add(file.campaign, file.log, "Recovered")
    screen.keeper.unreadable = None
    screen.forget_campaign()
    screen.notice = Notice("Playing on from the last good copy. The other save is still there.")


@action
def set_aside(screen: Screen) -> None:
    screen.keeper.unreadable = None


def _unreadable(screen: Screen) -> Unreadable:
    if screen.keeper.unreadable is None:
        raise RuleError("that save is no longer here")
    return screen.keeper.unreadable


def _last_good(screen: Screen) -> CampaignFile:
    unreadable = _unreadable(screen)
    if unreadable.last_good is None:
        raise RuleError("there is no good copy of it")
    return CampaignFile(unreadable.last_good, StoredLog(unreadable.shelf).read_whole())
