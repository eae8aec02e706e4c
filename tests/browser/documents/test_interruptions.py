"""On every screen, what somebody has made is unchanged and at the same place after each interruption."""

import contextlib
import time
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from swissgames_widgets.core.screen import Screen
from tests.support.browser import traffic
from tests.support.browser.devices import STILL
from tests.support.browser.labyrinth import at_ply
from tests.support.browser.library import documents
from tests.support.browser.pages import act, go, join
from tests.support.browser.servers import PATIENCE, Server, serve_command, wait_until
from tests.support.browser.site import GIVEN_SITE
from tests.support.contract.scenarios import SCENARIOS
from tests.support.documents import Tab, lasting

# What a page shows, as far as it is the same in every language.
SHOWN = """() => {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const valuesOf = (name) => all(`[data-${name}]`, (each) => each.dataset[name]).sort();
  const facts = ["screen", "ply", "step", "state", "pane", "document", "on", "art", "stock", "code", "pupil"];
  return {
    address: location.href,
    fields: all("main :is(textarea, input, select)", (each) => each.value),
    ...Object.fromEntries(facts.map((name) => [name, valuesOf(name)])),
  };
}"""
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
LANGUAGE = ".dash-header select"


class Site:
    """All that the dashboard's test knows of where its pages come from."""

    def __init__(self, folder):
        self._folder, self._server = folder, Server(serve_command(), folder)
        self.url = self._server.url

    def restart(self):
        self._server.kill()
        self._server = Server(serve_command(port=self._server.port), self._folder)

    def stop(self):
        self._server.stop()


@pytest.fixture
def site(tmp_path):
    with contextlib.ExitStack() as stack:
        site = Site(tmp_path)
        stack.callback(site.stop)
        yield site


@pytest.fixture
def site_or_given(dashboard_url, request):
    """A static site has nothing to restart."""
    if GIVEN_SITE:
        return SimpleNamespace(url=dashboard_url, restart=lambda: None)
    return request.getfixturevalue("site")


def shown(page):
    return page.evaluate(SHOWN)


def look(page):
    traffic.come_to_rest(page)
    page.evaluate(TWO_FRAMES)  # the panel beside a board follows a move a frame later
    return {**shown(page), "scene": lasting(page.evaluate("traffic.model.get('_scene').page"))}


def finds(page, wanted, when, read=look):
    """An analysis or a bot's move comes a moment after the page."""
    deadline = time.monotonic() + PATIENCE / 4
    while (found := read(page)) != wanted and time.monotonic() < deadline:
        page.wait_for_timeout(50)
    assert found == wanted, when


def speak(page, lang):
    page.select_option(LANGUAGE, lang)
    expect(page.locator(f"{LANGUAGE} [selected]")).to_have_attribute("value", lang)


def contents(page):
    """Of the library, once it has the page's last change."""
    last = page.evaluate("traffic.saved?.packed")
    wait_until(lambda: not last or any(each["packed"] == last for each in documents(page)), "it is saved")
    return {each["id"]: (each["packed"], each.get("name")) for each in documents(page) if each["isMade"]}


def class_at(page):
    """The class of the screen that Python opens for the page's address."""
    with patch.object(Screen, "open", autospec=True, side_effect=Screen.open) as opened:
        Tab({each["id"]: each for each in documents(page)}).go("?" + page.url.partition("?")[2])
    return type(opened.call_args.args[0]).__name__


def interrupt_in_place(page, wanted, name):
    page.go_back()
    traffic.come_to_rest(page)
    page.go_forward()
    finds(page, wanted, f"{name}, after Back and Forward")
    page.click(".dash-home")
    page.locator(".lobby").wait_for()
    page.go_back()
    finds(page, wanted, f"{name}, after the logo and Back")
    speak(page, "de")
    finds(page, {key: wanted[key] for key in wanted.keys() - {"scene"}}, f"{name}, in German", shown)
    speak(page, "en")
    finds(page, wanted, f"{name}, in English again")


def go_back_through(page, made, when):
    """From the last step of the browser's history, where it ends again."""
    travel = "(key) => navigation.traverseTo(key).finished.then(() => {})"
    for name, (key, wanted) in [*reversed(made.items()), [*made.items()][-1]]:
        page.evaluate(travel, key)
        finds(page, wanted, f"{name}, {when}")


@pytest.mark.long
def test_every_screen_of_the_dashboard_outlives_every_interruption(site_or_given, new_page):
    site, page, made = site_or_given, new_page(**STILL), {}
    traffic.listen(page.context)
    page.goto(site.url + "?lang=fr")
    traffic.come_to_rest(page)
    speak(page, "en")  # which every reload must keep, whatever the link has said
    for make, screen, reloads in SCENARIOS:
        name = make.__name__
        make(page)
        wanted, kept = look(page), contents(page)
        assert class_at(page) == screen
        interrupt_in_place(page, wanted, name)
        if reloads:
            page.reload()
            finds(page, wanted, f"{name}, after a reload")
        assert contents(page) == kept, name
        made[name] = page.evaluate("navigation.currentEntry.key"), wanted

    page.reload()
    traffic.come_to_rest(page)
    go_back_through(page, made, "after a reload and Back")

    second = page.context.new_page()
    for number, (name, (_key, wanted)) in enumerate(made.items()):
        if number:
            go(second, wanted["address"])
        else:
            second.goto(wanted["address"])
        finds(second, wanted, f"{name}, in a second tab")
    second.goto("about:blank")

    site.restart()
    page.reload()
    traffic.come_to_rest(page)
    go_back_through(page, made, "after a restart")
    assert contents(page) == kept


@pytest.mark.long
def test_every_screen_of_a_table_and_a_class_outlives_a_language_a_reload_and_a_restart(site, new_page):
    pages = owner, seat, teacher, wall, pupil = [new_page(**STILL) for _ in range(5)]
    owner.goto(site.url + "?game=labyrinth&seed=7&seats=human,remote")
    seat.goto(owner.get_attribute("a[data-seat-link]", "href"))
    owner.locator("[data-arrow][data-legal]").first.click()
    for page in (owner, seat):
        at_ply(page.locator("[data-game]"), 1)

    teacher.goto(site.url + "?page=class")
    pupil.goto(teacher.get_attribute("[data-class-link]", "href"))
    join(pupil, "Ibex")
    act(teacher, "more")
    wall.goto(teacher.get_attribute("[data-wall-link]", "href"))
    wall.wait_for_selector("[data-code]")
    teacher.keyboard.press("Escape")
    teacher.click("[data-activity=lesson]")
    teacher.click("[data-source='labyrinth/walking']")
    pupil.click("[data-square=c1][data-legal]")
    act(pupil, "next")
    pupil.wait_for_selector(".lesson[data-step='1']")
    teacher.locator("[data-action=vote]").first.wait_for()
    teacher.wait_for_selector("[data-state=working]", state="attached")  # her page follows a moment later

    made = {page: shown(page) for page in pages}
    for page, wanted in made.items():
        speak(page, "de")
        finds(page, wanted, "in German", shown)
    site.restart()
    for page, wanted in made.items():
        page.reload()
        finds(page, wanted, "after a restart and a reload", shown)
        expect(page.locator(LANGUAGE)).to_have_value("de")
