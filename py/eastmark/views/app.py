"""The app without a browser: events in, the HTML of each region out."""

import logging
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import unquote

from eastmark.campaign.arguments import bind
from eastmark.campaign.keeper import Keeper
from eastmark.campaign.session import Call
from eastmark.rules.errors import RuleError
from eastmark.views.controls import action
from eastmark.views.platform import Platform
from eastmark.views.screen import Notice, OpenDialog, Screen
from eastmark.views.shell.frame import regions
from eastmark.views.shell.panels import PANELS
from eastmark.views.wording import capitalised, summary

logger = logging.getLogger(__name__)


class App:
    def __init__(self, keeper: Keeper, platform: Platform) -> None:
        self.screen = Screen(keeper, platform)
        self._follow_up: Mapping[str, Any] | None = None

    def open(self, address: str) -> None:
        """Show the route of an address's fragment, such as "#/map/robleda"."""
        steps = tuple(unquote(step) for step in address.lstrip("#").split("/") if step)
        panel = steps[0].lower() if steps else ""
        route = (panel, *steps[1:]) if panel in PANELS else ("encounter",)
        self.screen.route = route
        self.screen.close_dialog()
        self.screen.ui.pop("search", None)
        self.screen.notice = None

    def type(self, key: str, value: object) -> None:
        self.screen.ui[key] = value

    def use(self, control: Mapping[str, Any], fields: Mapping[str, Any]) -> bool:
        """Carry out a control from `views.controls`. Returns whether it was accepted."""
        self.screen.notice = None
        arguments = {**control.get("args", {}), **fields}
        return self.guarded(lambda: self._use(control, arguments))

    def guarded(self, work: Callable[[], None]) -> bool:
        """Do something and save. An error becomes a message, and the app goes on."""
        try:
            work()
        except RuleError as error:
            self.screen.notice = Notice(capitalised(str(error)) + ".", "error")
            return False
        except Exception as error:
            logger.exception("unexpected error")
            text = f"That did not work, and nothing was changed ({type(error).__name__}: {error})."
            self.screen.notice = Notice(text, "error")
            return False
        finally:
            self.screen.keeper.save()
        return True

    def render(self) -> dict[str, str]:
        return regions(self.screen)

    def _use(self, control: Mapping[str, Any], arguments: dict[str, Any]) -> None:
        screen, session = self.screen, self.screen.session
        latest = session.log[-1] if session.log else None
        answering = session.prompt is not None
        if "do" in control:
            session.run(Call(control["do"], arguments))
            self._follow_up = control
        elif "act" in control:
            function = action[control["act"]]
            function(screen, **bind(function, screen.game, arguments))
        elif "show" in control:
            screen.close_dialog()
            screen.dialog = OpenDialog(control["show"], arguments)
        elif "close" in control:
            self._dismiss()
        else:
            self._apply(control)
        if session.prompt is None and ("do" in control or answering):
            done = bool(session.log) and session.log[-1] is not latest
            if self._follow_up and (done or not answering):
                self._finish(self._follow_up)
            self._follow_up = None
            if done and not screen.notice:
                screen.notice = Notice(summary(session.log[-1].events), "result")

    def _dismiss(self) -> None:
        """Close whatever is on top."""
        screen = self.screen
        if screen.session.prompt:
            screen.session.prompt = None
        elif screen.dialog:
            screen.close_dialog()
        else:
            screen.ui.pop("search", None)

    def _finish(self, control: Mapping[str, Any]) -> None:
        if not control.get("stay"):
            self.screen.close_dialog()
        self._apply(control)

    def _apply(self, control: Mapping[str, Any]) -> None:
        if route := control.get("go", "").replace("{}", str(self.screen.session.result)):
            self.open(route)
            self.screen.platform.navigate(route)
        self.screen.ui.update(control.get("ui", {}))
