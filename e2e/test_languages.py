"""The language belongs to the device, from the title page on."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.support.device import reload, wait_until_offline_ready, wait_until_ready
from e2e.support.touch import follow, tap

SPANISH = "**/languages/es.json"
# Every text that the page showed, at each frame before the app took input.
WATCH_PAINT = """
window.painted = new Set();
requestAnimationFrame(function look() {
    painted.add(document.body?.innerText ?? "");
    if (!("ready" in document.documentElement.dataset)) requestAnimationFrame(look);
});
"""


def painted(page):
    return "\n".join(page.evaluate("[...painted]"))


def expect_language(page, tag, panels):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.get_by_role("navigation", name=panels, exact=True)).to_be_visible()


def choose(page, language):
    page.locator(".choices label", has_text=language).tap()


def translations(requests):
    return [url.rpartition("/")[2] for url in requests if "/languages/" in url]


@pytest.mark.own_python
def test_a_spanish_browser_has_spanish_from_the_first_paint(new_device):
    device = new_device(locale="es-MX")
    device.prepare(WATCH_PAINT)
    requests = device.record_requests()
    page = device.open()
    assert "La ayuda del Narrador" in painted(page)
    assert not re.search("East Mark|Starting|Narrator", painted(page))
    expect_language(page, "es", "Paneles")
    assert page.title() == "Encuentro · Marca del Este"
    assert "sin conexión" in page.locator("meta[name=description]").get_attribute("content")
    manifest = page.evaluate(
        "fetch(document.querySelector('[rel=manifest]').href).then(r => r.text())"
    )
    assert json.loads(manifest)["name"] == "Marca del Este"
    assert translations(requests) == ["es.json"]
    assert page.evaluate("localStorage.getItem('eastmark:language')") is None


@pytest.mark.own_python
def test_an_english_browser_fetches_no_translation_to_start(device):
    requests = device.record_requests()
    expect_language(device.open(), "en-GB", "Panels")
    assert translations(requests) == []


@pytest.mark.parametrize(
    ("languages", "stored", "tag"),
    [
        (["ca", "es-ES", "en"], "", "es"),
        (["en-US", "es"], "", "en-GB"),
        (["fr"], "", "en-GB"),
        (["es"], "en", "en-GB"),
        (["ES"], "constructor", "es"),
    ],
)
@pytest.mark.own_python
def test_the_devices_choice_comes_first_and_then_the_browsers_order(device, languages, stored, tag):
    device.prepare(
        f"Object.defineProperty(navigator, 'languages', {{value: {languages}}});"
        f"if (location.host) localStorage.setItem('eastmark:language', '{stored}')"
    )
    device.context.route("**/*.pack", lambda route: None)
    assert device.open(wait=False).locator("html").get_attribute("lang") == tag


@pytest.mark.own_python
def test_the_failure_screen_is_in_spanish(new_device):
    device = new_device(locale="es-ES")
    device.context.route("**/eastmark.pack", lambda route: route.fulfill(status=404))
    page = device.open(wait=False)
    expect(
        page.get_by_role("heading", name="Marca del Este no ha podido iniciarse")
    ).to_be_visible()
    expect(page.get_by_role("button", name="Reintentar")).to_be_visible()
    expect(page.locator(".boot-unserved code").first).to_have_text("make serve")
    page.close()
    device.problems.clear()


@pytest.mark.own_python
def test_without_its_translation_the_app_starts_in_english_and_says_so(new_device):
    device = new_device(locale="es-ES")
    device.context.route(SPANISH, lambda route: route.fulfill(body="<p>Sign in to this network"))
    page = device.open("#/settings/display")
    expect_language(page, "en-GB", "Panels")
    expect(page.locator("#notice")).to_contain_text("Español could not be fetched")
    choose(page, "Español")
    expect(page.get_by_role("radio", name="English")).to_be_checked()
    device.context.unroute_all()
    choose(page, "Español")
    expect_language(page, "es", "Paneles")
    expect(page.locator("#notice")).to_be_empty()


@pytest.mark.offline
def test_settings_switches_every_tab_at_once_offline(device, host):
    page = device.open("#/settings")
    wait_until_offline_ready(page)
    other = device.open("#/map")
    expect(other.locator("map-view text", has_text="Dragon Sea")).to_be_attached()
    host.stop()
    page.bring_to_front()
    page.get_by_role("link", name="English · Español").tap()
    choose(page, "Español")
    expect_language(page, "es", "Paneles")
    assert page.title() == "Ajustes · Marca del Este"
    expect_language(other, "es", "Paneles")
    expect(other.locator("map-view text", has_text="Mar del Dragón")).to_be_attached()
    expect_language(reload(page), "es", "Paneles")
    choose(page, "English")
    expect_language(other, "en-GB", "Panels")


@pytest.mark.own_python
def test_the_last_screen_is_not_painted_in_another_language(device):
    page = device.open("#/settings/display")
    kept = "caches.match('last-screen').then((screen) => Boolean(screen))"
    while not page.evaluate(kept):
        page.wait_for_timeout(100)
    page.evaluate("localStorage.setItem('eastmark:language', 'es')")
    page.add_init_script(WATCH_PAINT)
    page.reload()
    assert "Settings" not in painted(wait_until_ready(page))
    assert "Iniciando" in painted(page)


def test_a_fight_and_a_room_are_played_in_spanish(new_device):
    page = new_device(locale="es-ES").open()
    told = page.get_by_role("region", name="Resultados")
    tap(page, "Probar el grupo de ejemplo", "Dados")
    for real_dice in page.locator("dialog[open]").get_by_role("checkbox").all():
        real_dice.check()
    tap(page, "Cerrar", "Tirar iniciativa", 6, 1, "Aldara CA", "Goblin 3 CA", 19, 8)
    expect(told).to_contain_text(re.compile("Aldara.*Goblin 3", re.IGNORECASE))
    expect(told).to_contain_text("muere")
    tap(page, "Terminar", "Aplicar y terminar")

    follow(page, "Aventura")
    tap(page, "Probar la aventura de ejemplo")
    room = page.get_by_role("region", name="La sala")
    expect(room).to_contain_text("1. La puerta de la colina")
    tap(page, "Escuchar", 1, 1, 1, 1)
    expect(told).to_contain_text("No oyen nada")
    tap(page, "Ir 2.", 6)
    expect(room.get_by_role("heading").first).to_contain_text("2. ")
    assert not re.search(r"\b(the|and|of|is|with)\b", page.locator("#app").inner_text())
