"""Functions that the page calls by name."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])


class Registry:
    """Use an instance as a decorator. A module is imported when first called on, not at start."""

    def __init__(self, package: str) -> None:
        self._prefix = package + "."
        self._functions: dict[str, Callable[..., Any]] = {}

    def __call__(self, function: F) -> F:
        self._functions[self.name_of(function)] = function
        return function

    def name_of(self, function: Callable[..., Any]) -> str:
        return f"{function.__module__.removeprefix(self._prefix)}.{function.__name__}"

    def __iter__(self) -> Iterator[str]:
        """The names in the modules imported so far."""
        return iter(self._functions)

    def __getitem__(self, name: str) -> Callable[..., Any]:
        if name not in self._functions:
            import_module(self._prefix + name.rpartition(".")[0])
        return self._functions[name]
