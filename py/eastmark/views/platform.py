"""What the views need of the browser."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol

Offline = Literal["ready", "installing", "insecure", "failed"]


@dataclass
class Device:
    """`address` is the app's own, with no fragment. `persistent` storage is not cleared unasked."""

    address: str
    offline: Offline = "installing"
    update_ready: bool = False
    persistent: bool = False
    installed: bool = False
    can_share: bool = False


class Platform(Protocol):
    device: Device

    def navigate(self, route: str) -> None:
        """Put a route such as "#/party" in the address bar and the history."""

    def later(self, work: Callable[[], None]) -> None:
        """Let the page paint and take taps, then do `work` and draw again."""

    def download(self, file_name: str, text: str, media_type: str) -> None: ...

    def print_page(self) -> None: ...

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        """Put text on the clipboard; `done` learns whether that worked."""

    def share(self, title: str, link: str) -> None:
        """Open the system's share sheet."""

    def install(self, package: str, done: Callable[[bool], None]) -> None:
        """Make a package that is fetched on demand importable."""

    def set_theme(self, theme: str) -> None: ...

    def apply_update(self) -> None: ...
