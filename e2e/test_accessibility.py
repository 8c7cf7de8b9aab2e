"""Every panel and dialog, for every reader, at every width."""

import pkgutil
from functools import cache, partial
from importlib import import_module

import pytest

import eastmark.views
from e2e.support.axe import WORDING_RULES, violations
from e2e.support.campaign import plain_name, worst_name
from e2e.support.tour import LEGS, Tour
from e2e.support.visitor import Visitor, inspect, touch
from eastmark.site.translations import po_files
from eastmark.views.controls import dialog
from eastmark.views.shell.panels import PANELS
from tests.english_words import english_on
from tests.markup import parsed

# axe-core is slow, so each theme gets one of the two layouts.
THEMES = {390: "dark", 1024: "light"}
OPEN_DIALOG = "document.querySelector('#dialog[open] > *')?.dataset.view"
rehearsed = cache(Tour)


def together(language):
    """One worker takes all the legs of a tour, since each can go on from the one before."""
    return pytest.param(language, marks=[pytest.mark.xdist_group(language)])


@pytest.fixture(scope="module")
def visitor(request, profiles, common_host):
    """English has the worst names and a tablet. A translation has short names and a phone."""
    english = request.param == "en"
    named, width = (worst_name, 1024) if english else (plain_name, 390)
    motion = "reduce" if english else "no-preference"
    new_device = partial(profiles.lend, common_host.url, reduced_motion=motion)
    visitor = Visitor(rehearsed(named), new_device, width, request.param)
    yield visitor
    visitor.leave()


@pytest.mark.xdist_group("en")
def test_the_tour_has_every_panel_and_dialog():
    tour = rehearsed(worst_name)
    for module in pkgutil.walk_packages(eastmark.views.__path__, "eastmark.views."):
        import_module(module.name)
    assert set(dialog) - tour.dialogs == set()
    assert {f"#/{panel}" for panel in PANELS} - {stop.name for stop in tour.stops} == set()


def test_the_inspector_sees_faults(app):
    app.evaluate(
        """() => {
            const faulty = document.createElement("div");
            faulty.innerHTML = `<button>x</button><span data-on="{}">y</span>
                <pre>${"wide ".repeat(99)}</pre>`;
            faulty.firstChild.style.outline = "none";
            document.getElementById("panel").append(faulty);
        }"""
    )
    found = {fault.split(":")[0] for fault in inspect(app, "layout") + inspect(app, "use")}
    assert found >= {
        "small target",
        "scrolls sideways",
        "text of pre spills from div > pre",
        "no focus ring",
        "out of the keyboard's reach",
    }


def test_axe_sees_faint_text_among_text_that_it_has_passed(new_device):
    app = new_device(bypass_csp=True).open()
    add = "(html) => document.querySelector('#panel h2').insertAdjacentHTML('afterend', html)"
    app.evaluate(add, '<p style="color: #000; padding: 8px">Plain</p>' * 4)
    assert violations(app) == []
    app.evaluate(add, '<p style="color: #ddd; padding: 8px">Faint</p>')
    assert [fault.split(":")[0] for fault in violations(app)] == ["color-contrast"]


def test_the_finger_is_stopped_by_a_hidden_or_covered_control(new_device):
    app = new_device(bypass_csp=True).open()
    app.evaluate(
        """() => document.getElementById("panel").insertAdjacentHTML("afterbegin", `
            <button id="a" hidden>a</button>
            <p style="position: relative"><button id="b">b</button>
                <i style="position: absolute; inset: 0"></i></p>
            <p style="height: 9px; overflow: hidden"><br><br><button id="c">c</button></p>
            <details><summary>d</summary><button id="d" onclick="this.remove()">d</button></details>
        `)"""
    )
    faults = [touch(app, f"#{name}") for name in "abcd"]
    assert faults[:2] == ["hidden", "covered by i"]
    assert faults[2].startswith("covered by")
    assert faults[3] is None and not app.locator("#d").count()


@pytest.mark.long
@pytest.mark.parametrize("leg", LEGS)
@pytest.mark.parametrize("visitor", [*map(together, ["en", *po_files()])], indirect=True)
def test_every_screen_can_be_read_and_used(visitor, leg):
    language = visitor.language
    for page, stop in visitor.walk(leg):
        if page.evaluate("Boolean(document.querySelector('#app s'))"):
            visitor.note(stop.name, ["a name became markup"])
        if language != "en":
            shown = parsed(page.inner_html("#app"))
            visitor.note(stop.name, english_on(shown, language, visitor.tour.typed))
        if stop.dialog:
            assert page.evaluate(OPEN_DIALOG) == stop.dialog, stop.name
        for width in visitor.each_width():
            found = inspect(page, "layout")
            if width in THEMES and language == "en":
                page.emulate_media(color_scheme=THEMES[width])
                found += violations(page) + inspect(page, "use")
            elif width == visitor.width:
                found += violations(page, WORDING_RULES)
            visitor.note(f"{stop.name}, {width} px", found)
    assert not visitor.faults, visitor.report
