"""My games, and the browser's storage under it."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from swissgames import Record, labyrinth
from tests.support.browser.devices import PHONE, STILL
from tests.support.browser.labyrinth import at_ply, saved_position
from tests.support.browser.library import documents
from tests.support.browser.pages import act, assert_usable, go, visit
from tests.support.browser.servers import GAME, wait_until
from tests.support.documents import unpacked

SAMPLES = Path(__file__).parents[2] / "samples"
FROZEN = SAMPLES / "library-1.json"
AWKWARD = "<img src=x onerror=alert(1)> & {name}"
FULL = """window.isFull = true;
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...given) {
  if (window.isFull) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, given);
};"""
BLOCKED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
STALLED = """() => {
  const get = () => (window.isSaving = {});
  IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ get }) });
}"""


def rows(page):
    return page.locator("[data-document]:not([data-deleted])")


def my_games(page):
    visit(page, "?page=games", "My games")


def bring(page, path, said):
    page.locator("[data-action=import] input").set_input_files(path)
    expect(page.locator(".library-news")).to_contain_text(said)


def downloaded(page, within, action):
    with page.expect_download() as download:
        act(within, action)
    return Path(download.value.path())


def push(page, arrow):
    page.click(f'[data-arrow="{arrow}"]')
    at_ply(page.locator("[data-game]"), 1)


def first_moves(saved):
    return sorted(move.arrow for each in saved for move in unpacked(each["packed"]).host.record.moves[:1])


def test_documents_are_imported_reviewed_renamed_deleted_and_exported(new_page, dashboard_url, tmp_path):
    page, frozen = new_page(**PHONE, **STILL), json.loads(FROZEN.read_text(encoding="utf-8"))
    count = len(frozen["documents"])
    page.goto(dashboard_url + "?page=games")
    for name, text, said in [
        ("cut.json", FROZEN.read_text(encoding="utf-8")[:-50], "cut short"),
        ("game.txt", str(Record(labyrinth.new_game(seed=1))), "no export"),
        ("later.json", '{"format": "swissgames-library/2"}', "newer swissgames"),
        ("odd.json", json.dumps({**frozen, "documents": [*frozen["documents"], {"id": 1}]}), "damaged"),
    ]:
        (tmp_path / name).write_text(text, encoding="utf-8")
        bring(page, tmp_path / name, said)
    assert documents(page) == []
    (tmp_path / "ansi.json").write_text(FROZEN.read_text("utf-8").replace("My first", "Zürich"), "cp1252")
    bring(page, tmp_path / "ansi.json", "not in UTF-8")
    curled = re.sub(r'(?<=[{\[ ])"', "“", FROZEN.read_text("utf-8")).replace('"', "”").replace(":", ":\u200b")
    (tmp_path / "chat.json").write_text(f"Here:\n```json\n{curled}```\nBye :}}", "utf-8")
    bring(page, tmp_path / "chat.json", f"Imported: {count}.")
    bring(page, FROZEN, f"Imported: 0. Here already: {count}.")
    assert {each["id"]: (each["packed"], each["place"]) for each in documents(page)} == {
        each["id"]: (each["packed"], each["place"]) for each in frozen["documents"]
    }
    (tmp_path / "utf16.json").write_text(FROZEN.read_text(encoding="utf-8"), encoding="utf-16")
    bring(page, tmp_path / "utf16.json", f"Imported: 0. Here already: {count}.")
    assert_usable(page)

    won = page.locator("[data-document=sample0]")
    for words in ("My first win", "Person, Person", "Cards: 2", "Finished", "2026"):
        expect(won).to_contain_text(words)
    assert Record.load(downloaded(page, won, "download")).end.winners
    act(won, "review")
    page.locator("[data-pane=review]").wait_for()
    page.go_back()
    act(won, "rename")
    page.locator("dialog input").fill(AWKWARD)
    page.keyboard.press("Enter")
    expect(won.locator("b")).to_have_text(AWKWARD)
    act(won, "delete")
    assert len(documents(page)) == count - 1
    act(won, "undo")
    expect(rows(page)).to_have_count(count)
    page.get_by_label("Search").fill("ONERROR")
    expect(rows(page)).to_have_count(1)

    exported = json.loads(downloaded(page, page, "export").read_text(encoding="utf-8"))
    assert (exported["documents"], exported["progress"]) == (documents(page), frozen["progress"])
    page.get_by_label("Search").fill("")
    bring(page, FROZEN, "Imported: 1.")  # The review has changed one of them, and both are kept.
    expect(rows(page)).to_have_count(count + 1)

    many = [{**frozen["documents"][n % count], "id": f"many{n}"} for n in range(1200)]
    (tmp_path / "many.json").write_text(json.dumps({**frozen, "documents": many}), encoding="utf-8")
    bring(page, tmp_path / "many.json", "Imported: 1200.")
    go(page, GAME)
    push(page, "b1")
    my_games(page)
    expect(page.locator("[data-count]")).to_have_attribute("data-count", str(count + 1202))
    assert rows(page).count() == 30
    act(page, "more")
    expect(rows(page)).to_have_count(60)


def test_two_tabs_never_overwrite_each_other(new_page, dashboard_url):
    first = new_page(**STILL)
    first.goto(dashboard_url + GAME)
    saved_position(first, lambda now: not now.history)
    second = first.context.new_page()
    second.goto(first.url)
    push(second, "b1")
    saved_position(second, lambda now: now.history)
    push(first, "d1")
    expect(first.locator(".sg-notice")).to_contain_text("goes on as a copy")
    assert first_moves(documents(first)) == ["b1", "d1"]
    assert first.url != second.url

    go(first, "?" + second.url.partition("?")[2])
    expect(first.locator(".play-log")).to_contain_text("b1")
    second.click('[data-square="a1"]')
    saved_position(second, lambda now: len(now.history) == 4)
    first.evaluate("dispatchEvent(new Event('focus'))")
    at_ply(first.locator("[data-game]"), 4)
    assert len(documents(first)) == 2

    go(first, "?page=learn&lesson=puzzle/labyrinth/1/1")
    visit(second, "?page=puzzles", "Puzzles")
    second.evaluate("localStorage['swissgames/progress/1'] = JSON.stringify({ 'puzzle/labyrinth/1/1': [0] })")
    first.locator(".lesson [data-solved]").wait_for(state="attached")
    second.once("dialog", lambda dialog: dialog.accept())
    second.get_by_role("button", name="Forget my progress").click()
    first.locator(".lesson [data-solved]").wait_for(state="detached")
    act(first, "hint")
    first.locator("[data-suggested]").wait_for()
    assert first.evaluate("localStorage['swissgames/progress/1']") == "{}"


def test_what_the_first_release_kept_is_carried_over(new_page, dashboard_url):
    page = new_page(**STILL)
    page.goto(dashboard_url + "t/page.js")
    page.evaluate(
        "(kept) => Object.assign(localStorage, kept)",
        json.loads((SAMPLES / "browser-storage-1.json").read_text(encoding="utf-8")),
    )
    page.goto(dashboard_url)
    at_ply(page.locator("[data-game=labyrinth]"), 1)  # the game that was left open
    my_games(page)
    expect(rows(page)).to_have_count(3)
    expect(page.locator("[data-kind=game]").first).to_contain_text("Person, Easy bot")
    expect(page.locator("[data-kind=game]").last).to_contain_text("Teaching map")
    act(page.locator("[data-kind=analysis]"), "open")
    expect(page.get_by_label("Comment on this position")).to_have_value("Kept by the first release")
    visit(page, "?page=learn", "Learn to play")
    expect(page.locator("[data-lesson='labyrinth/walking']")).to_contain_text("1 of")
    assert (
        page.evaluate("[localStorage['swissgames/games/1'], localStorage['swissgames/study/1']]")
        == [None] * 2
    )


@pytest.mark.parametrize(
    ("script", "words"), [(FULL, "is full"), (BLOCKED, "does not let")], ids=["full", "blocked"]
)
def test_storage_that_fails_is_named_and_the_work_can_still_be_exported(
    new_page, dashboard_url, script, words
):
    page = new_page(**STILL)
    page.add_init_script(script)
    page.goto(dashboard_url + GAME)
    push(page, "b1")
    expect(page.locator(".dash-unsaved")).to_contain_text(words)
    page.locator(".dash-unsaved").get_by_role("link").click()
    exported = json.loads(downloaded(page, page, "export").read_text(encoding="utf-8"))
    assert first_moves(exported["documents"]) == ["b1"]
    page.go_back()
    at_ply(page.locator("[data-game]"), 1)
    if script == FULL:
        page.evaluate("isFull = false")
        page.click('[data-square="a1"]')
        expect(page.locator(".dash-unsaved")).to_be_hidden()
        assert first_moves(documents(page)) == ["b1"]


def test_a_move_outlives_a_page_that_is_closed_before_the_database_has_it(new_page, dashboard_url):
    page = new_page(**STILL)
    page.goto(dashboard_url + GAME + "&lang=de")
    saved_position(page, lambda now: not now.history)
    page.get_by_label("Sprache").select_option("fr")
    page.get_by_label("Langue").wait_for()
    page.evaluate(STALLED)
    push(page, "b1")
    page.wait_for_function("window.isSaving")
    page.reload()
    at_ply(page.locator("[data-game]"), 1)
    page.get_by_label("Langue").wait_for()

    page.get_by_role("link", name="swissgames").click()
    for count in range(2, 11):
        page.get_by_role("button", name="Jouer", exact=True).click()
        wait_until(
            lambda count=count: len(documents(page)) == count, "each new game is kept beside the others"
        )
        at_ply(page.locator("[data-game]"), 0)  # it is kept before it has an address to go back from
        page.go_back()


def test_players_at_one_screen_must_all_agree_to_show_their_secrets(new_page, dashboard_url):
    page = new_page(**STILL)
    page.goto(dashboard_url + "?game=garibaldi&seed=7&seats=human,human&map=teaching")
    act(page, "more", "explore")
    game = page.url
    page.check("[data-consent=austria1]")
    expect(page.locator("[data-action=agreed]")).to_be_disabled()
    assert_usable(page)
    page.check("[data-consent=garibaldi]")
    act(page, "agreed", "game")
    expect(page.locator(".play-log")).to_contain_text("All agreed to open")
    page.go_back()
    expect(page).to_have_url(game)
    expect(page.locator(".play-curtain")).to_be_visible()


def test_work_and_letters_that_a_closed_page_left_waiting_come_back(new_page, dashboard_url):
    page, kept = new_page(**STILL), json.loads((SAMPLES / "unsaved-work-1.json").read_text(encoding="utf-8"))
    page.add_init_script(f"location.host && Object.assign(localStorage, {json.dumps(kept)})")
    page.goto(f"{dashboard_url}?page=exercise&doc=waiting")
    expect(page.locator("[name=title]")).to_have_value("Cows and goats")
    expect(page.locator("[name=hint]")).to_have_value("Look right.")
