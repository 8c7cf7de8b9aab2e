"""What the views need of the browser."""

from collections.abc import Callable
from typing import Protocol


class Platform(Protocol):
    def navigate(self, route: str) -> None:
        """Put a route such as "#/party" in the address bar and the history."""

    def later(self, work: Callable[[], None]) -> None:
        """Let the page paint and take taps, then do `work` and draw again."""

    def download(self, file_name: str, text: str, media_type: str) -> None: ...

    def print_page(self) -> None: ...
