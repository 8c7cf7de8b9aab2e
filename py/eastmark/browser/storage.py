"""localStorage."""

from js import window


class LocalStorage:
    def get(self, key: str) -> str | None:
        value = window.localStorage.getItem(key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        window.localStorage.setItem(key, value)
