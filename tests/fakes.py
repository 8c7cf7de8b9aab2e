"""Stand-ins for the browser."""


class FakeStorage:
    def __init__(self):
        self.items = {}

    def get(self, key):
        return self.items.get(key)

    def set(self, key, value):
        self.items[key] = value


class FakePlatform:
    def __init__(self):
        self.routes = []
        self.waiting = []
        self.downloads = {}
        self.printed = 0

    def navigate(self, route):
        self.routes.append(route)

    def later(self, work):
        self.waiting.append(work)

    def download(self, file_name, text, media_type):
        self.downloads[file_name] = text

    def print_page(self):
        self.printed += 1
