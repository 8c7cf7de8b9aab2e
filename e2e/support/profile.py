"""Browser profiles that are wiped and lent to one test after another.

Most of a start is compiling Python, waking it and importing the app. So a profile keeps a tab in
which Python runs, and the tabs that it opens share its process. There the site as built finds
Python compiled, and its copy from `on_lent_python` takes the running interpreter itself.
"""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

from e2e.support.device import TABLET, Device

_WAKE_PYTHON = """async (interpreter) => {
    window.eastmarkBoot = { fail: reportError, showProgress() {} };
    window.eastmarkLanguage = { say: String };
    window.python = await (await import(interpreter)).loadPyodide();
}"""
# Python keeps some 10 MB of each page that it has served.
_LOANS_OF_ONE_PYTHON = 40


def on_lent_python(site, folder):
    """A copy of the site. Each load has a new page and app, but modules stay imported."""
    shutil.copytree(site, folder)
    [interpreter], [runtime] = folder.glob("app-*/js/interpreter.js"), folder.glob("runtime-*")
    interpreter.rename(interpreter.with_name("own-interpreter.js"))
    stand_in = Path(__file__).with_name("lent-python.js").read_text(encoding="utf-8")
    interpreter.write_text(stand_in.replace("/runtime/", f"/{runtime.name}/"), encoding="utf-8")
    return folder


class Profiles:
    """Those of one browser. `url` serves `site`, which is from `on_lent_python`."""

    def __init__(self, browser, url, site):
        self._browser, self._url = browser, url
        [interpreter] = site.glob("app-*/js/own-interpreter.js")
        self._interpreter = url + interpreter.relative_to(site).as_posix()
        self._profiles = []

    def lend(self, url, *, offline=False, viewport=None, reduced_motion=None, **options):
        """A device, taking Playwright's context options. Closing it gives the profile back."""
        free = (one for one in self._profiles if one.options == options and not one.is_lent)
        profile = next(free, None)
        if not profile:
            profile = _Profile(self._browser, options)
            self._profiles.append(profile)
        profile.prepare_loan(self._url, self._interpreter)
        return _BorrowedDevice(profile, url, viewport, reduced_motion, offline=offline)


class _Profile:
    def __init__(self, browser, options):
        self.context = browser.new_context(**TABLET | options)
        self.options, self.is_lent = options, False
        self._holder, self._loans = None, 0

    @property
    def tabs(self):
        return [page for page in self.context.pages if page is not self._holder]

    def prepare_loan(self, url, interpreter):
        if self._loans % _LOANS_OF_ONE_PYTHON == 0:
            if self._holder:
                self._holder.close()
            self._holder = self.context.new_page()
            self._holder.goto(f"{url}licences.txt")
            self._holder.evaluate(_WAKE_PYTHON, interpreter)
        self._loans += 1
        self.is_lent = True

    def new_tab(self):
        with self._holder.expect_popup() as opened:
            self._holder.evaluate("void open()")
        return opened.value

    def take_back(self, url):
        for page in self.tabs:
            page.close()
        self.context.unroute_all(behavior="ignoreErrors")
        self.context.set_offline(False)
        origin = "{0.scheme}://{0.netloc}".format(urlsplit(url))
        session = self.context.new_cdp_session(self._holder)
        session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        session.detach()
        self.is_lent = False


class _BorrowedDevice(Device):
    def __init__(self, profile, url, viewport, reduced_motion, *, offline):
        self._profile, self._viewport, self._reduced_motion = profile, viewport, reduced_motion
        super().__init__(profile.context, url, offline=offline)

    def new_tab(self):
        """A second tab gets a process and a Python of its own, as a user's would."""
        page = super().new_tab() if self._profile.tabs else self._profile.new_tab()
        if self._viewport:
            page.set_viewport_size(self._viewport)
        if self._reduced_motion:
            page.emulate_media(reduced_motion=self._reduced_motion)
        return page

    def close(self):
        """A profile that crashed cannot be wiped, and is never lent again."""
        self._profile.take_back(self.url)
        self._additions.close()
