"""The game itself: no browser, storage or HTML."""
