"""Both games, a lesson and a table in Firefox and in WebKit.

This needs more than Chromium, so it runs only when named: `.ci/browsers`, then
`python3 tests/run.py -n0 tests/browser/check_other_browsers.py`. Screenshots are left in tmp_path.
"""

from random import Random

import pytest

from swissgames import garibaldi, labyrinth, lessons
from swissgames.garibaldi.moves import Play
from tests.support.browser import webdriver
from tests.support.browser.labyrinth import turns_needed
from tests.support.browser.library import newest

BROWSERS = [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ("firefox", "webkit")]
# If the page leaves during the deletion, WebKit may never finish it, and no later page can open the database.
FORGET = """new Promise((resolve) => {
  localStorage.clear();
  sessionStorage.clear();
  indexedDB.deleteDatabase("swissgames").onsuccess = () => resolve();
})"""


@pytest.fixture(scope="module", params=BROWSERS)
def started(request):
    with getattr(webdriver, request.param)() as browser:
        yield browser


@pytest.fixture
def window(started, tmp_path):
    yield started
    started.screenshot(tmp_path / "end.png")
    problems = started.problems()
    started.evaluate(FORGET)
    started.driver.get("about:blank")
    assert not problems


def at_ply(window, ply):
    window.find(f'[data-game][data-ply="{ply}"]')


def next_decision(window, seat, after):
    """The game that the browser keeps, once it is past ply `after`, drawn, and over or waiting for `seat`."""

    def saved():
        game = newest(window)
        position = game and game.host.position
        if not position or len(position.history) <= after or position.to_move not in ((), (seat,)):
            return None
        drawn = f'[data-game][data-ply="{len(position.history)}"]'
        return window.all(f"{drawn}:is([data-over], :has([data-legal], [data-move]))") and position

    window.find("[data-game]")  # by then the page has opened its database
    return window.until(saved, f"{seat}'s turn")


def click_in_labyrinth(window, position, move):
    tile, _at, place = str(move).rpartition("@")
    for _ in range(turns_needed(position, move) if tile else 0):
        window.click("[data-spare] .lab-tile")
    window.click(f'[data-{"arrow" if tile else "square"}="{place}"][data-legal]')


def click_in_garibaldi(window, move):
    if isinstance(move, Play):
        window.click(f'[data-card="{move.half}"][data-legal]')
        if move.path:
            window.click(f'[data-space="{move.path[-1]}"][data-legal]')
            if "Which way to" not in window.find(".gar-prompt").text:
                return
    window.click(f'[data-move="{move}"]')


def test_labyrinth_is_played_to_its_end_against_a_bot(window, dashboard_url, tmp_path):
    window.open(dashboard_url + "?game=labyrinth&seed=7&seats=human,easy&cards_each=2")
    position, rng = next_decision(window, "red", -1), Random(1)
    assert window.is_in_sight(".lab-board")
    assert window.is_in_sight(".lab-card[data-card]")
    window.screenshot(tmp_path / "start.png")
    while position.to_move:
        click_in_labyrinth(window, position, labyrinth.bots.medium(position.view("red"), rng))
        position = next_decision(window, "red", len(position.history))
    assert " is home" in window.find(".sg-status").text


def test_garibaldi_is_played_to_its_end_against_a_bot(window, dashboard_url, tmp_path):
    window.open(dashboard_url + "?game=garibaldi&seed=7&seats=human,easy&map=teaching")
    position, rng = next_decision(window, "garibaldi", -1), Random(1)
    assert window.is_in_sight(".gar-board")
    assert window.is_in_sight(".gar-cards")
    window.screenshot(tmp_path / "start.png")
    # The patrols' moves are still animated, but quickly.
    window.run("document.querySelector('.sg').style.setProperty('--sg-pace', 0.05)")
    while position.to_move:
        click_in_garibaldi(window, garibaldi.bots.easy(position.view("garibaldi"), rng))
        window.find(f'[data-game]:not([data-ply="{len(position.history)}"])')
        window.find(".gar-hand[data-acting], [data-game][data-over]")
        position = next_decision(window, "garibaldi", len(position.history))
    assert window.is_in_sight("[data-over] .sg-status")


def test_a_lesson_tells_a_wrong_answer_from_the_right_one(window, dashboard_url):
    window.open(dashboard_url + "?page=learn")
    window.click("[data-lesson='labyrinth/walking']")
    window.click("[data-square=b1][data-legal]")
    window.until(lambda: "You stopped too soon" in window.find(".lesson-feedback").text, "the reason")
    window.click("[data-action=again]")
    (square,) = lessons.find("labyrinth/walking").steps[0].goal.solution
    window.click(f"[data-square={square}][data-legal]")
    window.find(".lesson[data-step='0'][data-state=right]")


def test_two_windows_take_turns_at_a_table(window, dashboard_url):
    window.open(dashboard_url + "?game=labyrinth&seed=7&seats=human,remote")
    link = window.find("a[data-seat-link]").get_attribute("href")
    window.watch()  # the dashboard has sent us on to the table's page
    for ply, target in enumerate(("arrow", "square"), start=1):
        window.click(f"[data-{target}][data-legal]")
        at_ply(window, ply)
    with window.second_window(link):
        for ply, target in enumerate(("arrow", "square"), start=3):
            window.click(f"[data-{target}][data-legal]")
            at_ply(window, ply)
    at_ply(window, 4)
    window.find("[data-arrow][data-legal]")
