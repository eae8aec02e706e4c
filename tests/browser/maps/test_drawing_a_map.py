"""The map editor in a real Chromium."""

import json
import math
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from swissgames import garibaldi
from tests.support.browser.devices import PHONE, STILL, TALL_WINDOW
from tests.support.browser.library import documents
from tests.support.browser.maps import PHOTO, centre, downloaded, drag, has, photograph, square_up, within
from tests.support.browser.pages import act, assert_usable, go
from tests.support.browser.servers import wait_until
from tests.support.browser.site import GIVEN_SITE
from tests.support.maps import TEACHING, jpeg

SAMPLE = Path(__file__).parents[2] / "samples/map-1.json"
FILL_THE_STORAGE = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...given) {
    if (window.isFull) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, given);
  };
  window.isFull = true;
}"""
SPILLING = """[...document.querySelectorAll(".map-tools, [data-tool]")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"""
DROP = """(sheet, bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "plan.jpg"));
  sheet.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def tilted_square():
    """Its corners in a photograph by a phone that leans by 40 degrees, where it looks a quarter too low."""
    focus, tilt = math.hypot(*PHOTO) * 26 / 43.3, math.radians(40)
    for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        scale = focus / (3 - y * math.sin(tilt))
        yield 0.5 + scale * x / PHOTO[0], 0.5 + scale * y * math.cos(tilt) / PHOTO[1]


def touch(page, *moments):
    """Each moment lists where the fingers are."""
    device = page.context.new_cdp_session(page)
    for number, fingers in enumerate([*moments, []]):
        kind = "touchEnd" if not fingers else "touchMove" if number else "touchStart"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def open_editor(page, url):
    page.goto(url)
    page.locator('[data-choice="garibaldi"]').get_by_text("Players and options").click()
    act(page, "draw")
    has(page, 0, 0)


def test_a_map_is_drawn_by_touch_and_by_keys(new_page, dashboard_url):
    page = new_page(**PHONE, **STILL)
    open_editor(page, dashboard_url)
    point = within(page.locator(".map-sheet"))
    one, two, three = point(0.2, 0.2), point(0.5, 0.2), point(0.8, 0.2)
    for at in (one, one, two):
        touch(page, [at])
    has(page, 2, 0)
    touch(page, [one], [two])
    page.tap("[data-tool=water]")
    touch(page, [two], [three])
    has(page, 3, 2)
    touch(page, [two, point(0.5, 0.6)], [point(0.5, 0.1), point(0.5, 0.7)])
    page.wait_for_function(
        "() => document.querySelector('[data-space=\"1\"]').getBoundingClientRect().x < 30"
    )
    page.tap("[data-action=fit]")
    page.tap("[data-tool=exit]")
    touch(page, [centre(page.locator("[data-space='3']"))])
    expect(page.locator("[data-space='3']")).to_have_attribute("data-role", "exit")

    press(page, "2 ArrowDown ArrowDown ArrowDown ArrowDown Enter")
    has(page, 4, 2)
    press(page, "Space Shift+ArrowRight Space")
    has(page, 4, 3)
    press(page, "Delete")
    has(page, 3, 1)
    press(page, "Control+z")
    has(page, 4, 3)
    assert json.loads(downloaded(page, "all"))["links"] == [[1, 2, "road"], [2, 3, "water"], [3, 4, "path"]]

    page.fill("[name=path]", "")
    page.keyboard.press("Enter")
    expect(page.locator(".map-notes")).to_contain_text("These spaces have no link: 4")
    page.tap("[data-show='4']")
    expect(page.locator("[name=number]")).to_have_value("4")
    picture = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    page.set_input_files(
        "[data-file=photo] input", {"name": "a.svg", "mimeType": "image/svg+xml", "buffer": picture}
    )
    expect(page.locator(".sg-notice")).to_contain_text("Save it as JPEG or PNG.")
    assert_usable(page)
    go(page, "?page=map&lang=de")
    expect(page.locator("[data-tool=patrol]")).to_contain_text("Patrouille")
    assert page.evaluate(SPILLING) == []


def test_slips_of_the_hand_do_no_harm(new_page, dashboard_url):
    page = new_page(**STILL)
    page.goto(dashboard_url + "?page=map")
    for x in (200, 300):
        page.locator(".map-sheet").click(position={"x": x, "y": 100})
    one, two = (centre(page.locator(f"[data-space='{space}']")) for space in (1, 2))
    drag(page, one, (two[0] - 22, two[1]))
    has(page, 2, 1)
    page.set_viewport_size({"width": 1366, "height": 748})  # as when a browser shows a bar
    page.wait_for_function(
        "(y) => document.querySelector('[data-space]').getBoundingClientRect().y < y", arg=one[1] - 20
    )
    assert centre(page.locator("[data-space='1']"))[0] == pytest.approx(one[0], abs=10)
    page.press("[name=number]", "ArrowDown")
    expect(page.locator("[name=number]")).to_have_value("2")

    page.press(".map-sheet", "Enter")
    page.locator("[data-space='3']").wait_for()
    for _repeat in range(2):
        page.keyboard.down("Space")
    page.keyboard.up("Space")
    press(page, "Shift+ArrowUp Space")
    has(page, 3, 2)

    page.locator(".map-sheet").evaluate(DROP, list(jpeg(Image.new("RGB", PHOTO))))
    point = within(page.locator(".map-photo"))
    for index, corner in enumerate(tilted_square()):
        drag(page, centre(page.locator(f"[data-corner='{index}']")), point(*corner))
    act(page, "use")
    expect(page.locator(".map-sheet")).to_be_focused()
    _left, _top, width, height = json.loads(downloaded(page, "all"))["background"]["box"]
    assert width / height == pytest.approx(1, abs=0.03)


@pytest.mark.long
def test_a_map_with_its_background_outlives_a_full_storage_and_reaches_a_table(new_page, dashboard_url):
    page = new_page(**STILL)
    page.goto(dashboard_url + "?page=map&map=teaching")
    has(page, 30, links := len(list(TEACHING.links())))
    page.evaluate(FILL_THE_STORAGE)
    square_up(page, photograph(TEACHING)[0])
    expect(page.locator(".dash-unsaved")).to_contain_text("storage is full")
    page.evaluate("window.isFull = false")
    page.fill("[name=title]", "Our <town>")
    wait_until(lambda: "Our <town>" in [each["summary"]["title"] for each in documents(page)], "it is saved")
    go(page, "?page=games")
    with page.expect_download() as exported:
        act(page, "export")

    other = new_page(**STILL)
    other.goto(dashboard_url + "?page=games")
    other.set_input_files(".library input[type=file]", exported.value.path())
    act(other, "open")
    has(other, 30, links)
    picture = other.get_attribute(".map-sheet image", "href")
    assert len(picture) > 20_000
    other.click(".dash-home")
    other.locator('[data-choice="garibaldi"]').get_by_text("Players and options").click()
    other.select_option("select[aria-label=Map]", label="Our <town>")
    other.select_option("[data-seat=austria1] select", "remote")
    other.click(".setup-start")
    if GIVEN_SITE:
        other.get_by_text("Play at this screen").click()
        expect(other.locator(".gar-background image")).to_have_attribute("href", picture)
        return
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.goto(other.get_attribute("a[data-seat-link]", "href"))
    expect(page.locator(".gar-background image")).to_have_attribute("href", picture)
    assert frames
    assert picture[-200:-100] not in "".join(frames)


def test_an_undo_that_comes_before_the_first_edits_reply_counts(page, dashboard_url):
    page.goto(dashboard_url + "?page=map")
    has(page, 0, 0)
    page.locator(".map-sheet").focus()
    page.locator(".map-sheet").evaluate("""(sheet) => {
      for (const keys of [{ key: "Enter" }, { key: "z", ctrlKey: true }])
        sheet.dispatchEvent(new KeyboardEvent("keydown", { ...keys, bubbles: true }));
    }""")
    expect(page.locator("[data-action=redo]")).to_have_attribute("aria-disabled", "false")
    has(page, 0, 0)


@pytest.mark.long
def test_the_widget_is_drawn_on_tried_and_played_in_a_notebook(open_notebook):
    cell = f"from swissgames_widgets import MapEditor\neditor = MapEditor({str(SAMPLE)!r})\neditor"
    notebook = open_notebook([cell], **TALL_WINDOW, **STILL)
    editor, page = notebook.cell(0), notebook.page
    editor.locator(".map-sheet").click(position={"x": 20, "y": 20})
    press(page, "Enter Control+z")  # the notebook has uses of its own for these
    editor.locator("[data-tab=deck]").click()
    editor.locator("[data-pair='foot/foot']").fill("20")
    editor.locator("[data-tab=trial]").click()
    act(editor, "try")
    expect(editor.locator("[data-list=busiest] [data-show]")).to_have_count(8)
    editor.locator("[name=title]").fill("Bern")
    editor.locator("[data-tool=erase]").click()
    editor.locator(".map-sheet").click(position={"x": 20, "y": 20})
    has(editor, 30, len(list(TEACHING.links())))
    expect(editor.locator("[data-games]")).to_have_count(0)
    assert notebook.run("len(editor.deck)") == str(len(garibaldi.Deck.built_in()) + 4 + 12)
    notebook.run("editor.board()")
    expect(notebook.cell(2).locator(".gar-background image")).to_be_attached()
