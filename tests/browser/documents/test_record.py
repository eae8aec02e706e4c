"""The record against each level, the next opponent, the streak and names, for somebody who comes back."""

import datetime
import json

from playwright.sync_api import expect

from swissgames import lessons
from tests.support.browser.devices import PHONE, STILL
from tests.support.browser.labyrinth import saved_position
from tests.support.browser.library import newest
from tests.support.browser.pages import act, assert_usable, go, visit
from tests.support.browser.servers import LOBBY
from tests.support.documents import Tab
from tests.support.finished import finished
from tests.support.outlet import upload

AWKWARD = "<img src=x> {bot}"


def export(records, days):
    """As My games writes it, but the first game lacks its outcome, as one of an earlier release does."""
    tab = Tab()
    for record in records:
        tab.send("open_record", data=upload(str(record)))
    documents = [{**each, "time": -age} for age, each in enumerate(tab.library.values())]
    del documents[0]["summary"]["outcome"]
    progress = {f"daily/{game}/{day}": [0] for game, day in days}
    text = json.dumps({"format": "swissgames-library/1", "documents": documents, "progress": progress})
    return {"name": "export.json", "mimeType": "application/json", "buffer": text.encode()}


def has_record(page, **levels):
    for level in ("novice", "easy", "medium", "hard", "expert", "master"):
        cells = page.locator(f"[data-record=labyrinth] tr[data-level={level}] td")
        expect(cells).to_have_text([str(count) for count in levels.get(level, "––")])


def test_each_deal_counts_once_and_leads_to_the_next_opponent(new_page, dashboard_url):
    page = new_page(**PHONE, **STILL, timezone_id="Pacific/Auckland")
    # There it is 1 March. The clock must run on, since documents are ordered by their last change.
    page.clock.set_system_time(datetime.datetime(2031, 2, 28, 20, tzinfo=datetime.UTC))
    page.goto(dashboard_url + "?page=games")
    win = finished("easy", won=True, name=AWKWARD)
    others = [finished("medium", won=False, name=AWKWARD), finished("novice", won=False, name="Owl")]
    days = [("labyrinth", "2031-02-28"), ("garibaldi", "2031-02-28"), ("garibaldi", "2031-02-27")]
    file = export(
        [finished("easy", True, 1, AWKWARD), win, win, *others], [*days, ("labyrinth", "2031-02-25")]
    )
    page.locator("[data-action=import] input").set_input_files(file)
    has_record(page, novice=(0, 1), easy=(2, 0), medium=(0, 1))
    expect(page.locator("[data-streak]")).to_have_text("2 days in a row Today’s puzzle is waiting.")
    assert_usable(page)
    page.get_by_label("Whose games").select_option("Owl")
    has_record(page, novice=(0, 1))
    expect(page.locator("[data-action=next-opponent]:visible")).to_have_text("Next opponent: Novice bot")

    # An end that is taken back does not count. Played again, it counts as before.
    page.locator("[data-document] [data-action=open]").first.click()
    page.wait_for_selector("[data-over]")
    act(page, "undo")
    saved_position(page, lambda position: position.to_move)
    visit(page, "?page=games", "My games")
    has_record(page, novice=(0, 1), easy=(1, 0), medium=(0, 1))
    page.go_back()
    page.wait_for_selector("[data-action=redo][aria-disabled=false]")
    act(page, "redo")
    saved_position(page, lambda position: not position.to_move)
    visit(page, "?page=games", "My games")
    page.reload()
    has_record(page, novice=(0, 1), easy=(2, 0), medium=(0, 1))

    go(page, "?")
    expect(page.locator(f"{LOBBY} [data-streak='2']")).to_be_visible()
    assert_usable(page)
    page.locator('[data-choice="labyrinth"]').get_by_text("Players and options").click()
    expect(page.get_by_label("Red: name")).to_have_value(AWKWARD)
    expect(page.get_by_label("Blue: name")).to_be_hidden()
    page.keyboard.press("Escape")
    page.get_by_text("Labyrinth, next opponent: Medium bot").click()
    expect(page.locator(".sg-status")).to_contain_text(f"{AWKWARD}: turn the spare")
    assert saved_position(page, lambda position: not position.history).size == 5
    assert newest(page).host.bots == {"blue": "medium"}
    act(page, "more", "names")
    page.get_by_label("Red: name").fill("Fox")
    page.keyboard.press("Enter")
    expect(page.locator(".sg-status")).to_contain_text("Fox: turn the spare")


def open_daily(page, day):
    go(page, f"?page=puzzles&lesson=daily/garibaldi/{day}")
    page.wait_for_selector(".lesson[data-state=open]")


def solve_daily(page, day):
    answer = lessons.find(f"daily/garibaldi/{day}").steps[0].goal.solution
    page.get_by_label("Type the places").fill(" ".join(map(str, answer)))
    page.keyboard.press("Enter")
    page.wait_for_selector(".lesson[data-state=right]")
    visit(page, "?page=puzzles", "Puzzles")


def test_only_a_puzzle_solved_on_its_day_counts_and_another_tab_follows(new_page, dashboard_url):
    page = new_page(**STILL, timezone_id="UTC")
    page.clock.set_system_time("2030-08-06T23:00Z")
    other = page.context.new_page()
    for tab in (other, page):
        tab.goto(dashboard_url)
        tab.wait_for_selector(".sg-view .lobby")
    for day in ("2030-08-05", "2030-08-07"):
        open_daily(page, day)
        solve_daily(page, day)
        expect(page.locator("[data-streak]")).to_have_count(0)

    open_daily(page, "2030-08-06")
    page.clock.set_system_time("2030-08-07T00:05Z")
    solve_daily(page, "2030-08-06")
    for tab in (page, other):
        expect(tab.locator("[data-streak]")).to_have_text("1 day so far Today’s puzzle is waiting.")
    visit(other, "?page=puzzles", "Puzzles")
    open_daily(page, "2030-08-07")
    solve_daily(page, "2030-08-07")
    expect(other.locator("[data-streak]")).to_have_text("2 days in a row Today’s puzzle is solved.")
    expect(other.get_by_role("link", name="Puzzle of the day: solved")).to_have_count(1)

    visit(page, "?page=games", "My games")
    for query, heading, level in (("?", "What shall we play?", "easy"), ("?page=games", "My games", "hard")):
        visit(other, query, heading)
        page.locator("[data-action=import] input").set_input_files(export([finished(level, won=True)], []))
        page.wait_for_selector(f"[data-level={level}][data-beaten]")
        other.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        stronger = {"easy": "medium", "hard": "expert"}[level]
        expect(other.locator(f"[data-action=next-opponent][data-level={stronger}]")).to_be_visible()
    has_record(other, easy=(1, 0), hard=(1, 0))
