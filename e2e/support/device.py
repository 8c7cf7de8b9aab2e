"""A browser profile that stands for one tablet, and ways to wait for the app on it."""

from contextlib import ExitStack

START_TIMEOUT_MS = 120_000
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "locale": "en-GB"}
# What the page tells Python of its device: the fields of `views.platform.Device`.
STATUS = "JSON.parse(eastmark.describeDevice())"
_NEVER_INSTALLS = """if (navigator.serviceWorker)
    navigator.serviceWorker.register = () => new Promise(() => {})"""


def wait_until_ready(page):
    """Returns the page once it takes input; fails at once, with the cause, if it never will."""
    page.wait_for_selector(
        "html[data-ready], html[data-boot=failed]", state="attached", timeout=START_TIMEOUT_MS
    )
    assert page.locator("html[data-ready]").count(), page.locator("#boot-error").text_content()
    return page


def reload(page):
    page.reload()
    return wait_until_ready(page)


def status(page, name):
    return page.evaluate(STATUS)[name]


def wait_for_status(page, name, value):
    """Waits until a field of `STATUS` has the value."""
    # The modules may run after the page has loaded.
    page.wait_for_function("() => window.eastmark", timeout=START_TIMEOUT_MS)
    page.evaluate(
        """([name, value, timeout]) => new Promise((resolve, reject) => {
            const now = () => JSON.parse(eastmark.describeDevice())[name];
            const check = () => now() === value && resolve();
            addEventListener("eastmark:status", check);
            setTimeout(() => reject(new Error(`${name} is ${now()}`)), timeout);
            check();
        })""",
        [name, value, START_TIMEOUT_MS],
    )


def wait_until_offline_ready(page):
    wait_for_status(page, "offline", "ready")


class Device:
    """Its tabs share storage. `problems` gathers their errors and any outside request.

    Only an `offline` one stores the site, since that nearly doubles the work of a start.
    """

    def __init__(self, context, url, *, offline=False):
        self.context, self.url = context, url
        self.problems = []
        self._additions = ExitStack()
        self._listen("console", self._on_console)
        self._listen("weberror", lambda event: self.problems.append(str(event.error)))
        # The browser resolves no outside name, so such a request fails.
        self._listen("requestfailed", self._on_failed_request)
        if not offline:
            self.prepare(_NEVER_INSTALLS)

    @classmethod
    def new(cls, browser, url, *, offline=False, **options):
        """In a profile of its own, with Playwright's context options."""
        return cls(browser.new_context(**TABLET | options), url, offline=offline)

    def prepare(self, script):
        """Runs the script before those of every page and frame."""
        self._additions.enter_context(self.context.add_init_script(script))

    def record_requests(self):
        """A list that gains the address of each request from now on."""
        urls = []
        self._listen("request", lambda request: urls.append(request.url))
        return urls

    def new_tab(self):
        return self.context.new_page()

    def open(self, route="", *, wait=True):
        """A new tab at a route such as `#/party`."""
        page = self.new_tab()
        page.goto(self.url + route)
        return wait_until_ready(page) if wait else page

    def close(self):
        self.context.close()

    def _listen(self, event, listener):
        self.context.on(event, listener)
        self._additions.callback(self.context.remove_listener, event, listener)

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} ({message.location['url']})")

    def _on_failed_request(self, request):
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.problems.append(f"outside request: {request.url}")
