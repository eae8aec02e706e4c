"""Boards of other sizes in a real Chromium: the zoom on a phone, and a page whose board changes its size."""

import re

from playwright.sync_api import expect

from swissgames import labyrinth
from tests.support.browser.devices import PHONE, STILL
from tests.support.browser.explorer import open_position
from tests.support.browser.fit import misfits
from tests.support.browser.labyrinth import at_ply
from tests.support.browser.pages import act


def tile_width(page):
    return page.locator('[data-square="a1"]').bounding_box()["width"]


def is_in_window(page, square):
    window, tile = (
        page.locator(each).bounding_box() for each in (".lab-window", f'[data-square="{square}"]')
    )
    return all(
        window[start] - 1 <= tile[start] <= window[start] + window[length] - tile[length] + 1
        for start, length in (("x", "width"), ("y", "height"))
    )


def pinch(page, apart, further):
    window = page.locator(".lab-window").bounding_box()
    x, y = window["x"] + window["width"] / 2, window["y"] + window["height"] / 2
    session = page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", apart), ("touchMove", (apart + further) / 2), ("touchMove", further)):
        fingers = [{"x": x + side * gap / 2, "y": y} for side in (-1, 1)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_phone_zooms_in_for_a_walk_and_shows_the_whole_board_for_a_push(new_page, dashboard_url):
    page = new_page(**PHONE, **STILL)
    page.goto(dashboard_url + "?game=labyrinth&size=13&seed=7&seats=human,human&open_cards=1")
    board, zoomed = page.locator("[data-game]"), page.locator(".lab-window[data-zoomed]")
    expect(page.locator("[data-arrow][data-legal]")).to_have_count(24)
    assert is_in_window(page, "a1")
    assert is_in_window(page, "m13")
    whole = tile_width(page)

    pinch(page, 80, 160)
    expect(zoomed).to_be_visible()
    assert tile_width(page) > 1.4 * whole
    at_ply(board, 0)
    page.get_by_role("button", name="Zoom out").tap()
    expect(zoomed).to_have_count(0)

    for _tap in range(2):
        page.tap('[data-arrow="f1"]')
    at_ply(board, 1)
    page.get_by_role("button", name="Zoom in").tap()
    expect(zoomed).to_be_visible()
    assert tile_width(page) >= 44
    assert is_in_window(page, "a1")
    page.tap('[data-square="a1"][data-legal]')
    at_ply(board, 2)
    expect(zoomed).to_have_count(0)

    for _tap in range(2):
        page.tap('[data-arrow="a12"]')
    at_ply(board, 3)
    expect(zoomed).to_be_visible()  # as close as it was chosen, and now at the other pawn
    assert is_in_window(page, "m13")


def test_the_form_shares_out_a_small_boards_cards_and_the_ladder_has_its_sizes(new_page, dashboard_url):
    page = new_page(**STILL)
    page.goto(dashboard_url)
    page.locator('[data-choice="labyrinth"]').get_by_text("Players and options").click()
    cards = page.locator('.setup-seat input[type="number"]').first
    page.locator(".setup").get_by_label("Board").select_option(label="5 × 5 (our variant)")
    expect(cards).to_have_value("6")
    page.get_by_text("Start the game").click()
    expect(page.locator("[data-square]")).to_have_count(25)

    page.goto(dashboard_url + "?page=puzzles")
    page.locator('[data-boards="labyrinth"]').select_option(label="5 × 5 (our variant)")
    expect(page.locator('[data-course="labyrinth"] li')).to_have_count(9)
    page.click('[data-lesson="puzzle/labyrinth/4/1/5"]')
    expect(page.locator("[data-square]")).to_have_count(25)


def test_the_editor_changes_its_size_and_the_explorer_plays_on(new_page, dashboard_url):
    page = new_page(**STILL)
    page.goto(dashboard_url + "?page=editor")
    squares = page.locator("[data-square]")
    expect(squares).to_have_count(49)
    for size in (11, 5):
        page.locator('[data-action="size"]').select_option(str(size))
        expect(squares).to_have_count(size * size)
    act(page, "undo")
    expect(squares).to_have_count(121)
    act(page, "shuffle")
    expect(page.locator("[data-empty]")).to_have_count(0)
    page.reload()
    expect(squares).to_have_count(121)
    act(page, "done")
    expect(page.locator("[data-arrow][data-legal]")).to_have_count(20)
    page.click('[data-arrow="k10"]')
    at_ply(page.locator("[data-game]"), 1)


def test_the_largest_board_has_more_regions_than_letters_and_each_has_a_name(new_page, dashboard_url):
    page = new_page(**PHONE, **STILL)
    open_position(page, dashboard_url, labyrinth.new_game(size=13, seed=7))
    page.get_by_text("Analysis", exact=True).click()
    page.get_by_text("Regions", exact=True).click()
    labels = page.locator("[data-overlay=analysis] text")
    expect(labels.get_by_text("A2").first).to_be_visible()
    assert all(re.fullmatch(r"[A-Z]\d?", name) for name in labels.all_text_contents())
    assert not misfits(page, [])
