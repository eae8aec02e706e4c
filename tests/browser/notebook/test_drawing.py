"""A user's layers on a live board, in a real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from swissgames import draw, garibaldi
from tests.support.browser.devices import STILL
from tests.support.browser.labyrinth import at_ply
from tests.support.browser.pages import act

AWKWARD = "<img src=x onerror=alert(1)>"
LAYERS = {"marks": {5: "teal"}, "arrows": [(1, 9)], "path": [9, 13, 18], "labels": {14: 12}}
CELL = f"""
from ipywidgets import Button, VBox
from swissgames import garibaldi, labyrinth
from swissgames_widgets import Board, Explorer

board = Board(labyrinth.new_game(seed=7))
board.draw(fill={{"b2": "gold"}}, heat={{"c3": 1, "d3": 5}}, labels={{"c3": {AWKWARD!r}}}, marks="spare")
explorer = Explorer(garibaldi.new_game(seed=7, map="teaching"))
explorer.draw(**{LAYERS})
button = Button(description="Again")
button.on_click(lambda _: (board.draw(marks=["a1", "a2"]), explorer.draw()))
VBox([button, board, explorer])
"""
LINES = """lines => lines.map((line) => {
  const { x, y, width, height } = line.getBBox();
  return [x, y, width, height, Number(line.getAttribute("stroke-width"))];
})"""


def test_layers_show_beside_a_hint_outlast_a_move_and_match_the_picture(new_page, start_server):
    page = new_page(**STILL)
    page.goto(start_server([CELL]).url)
    board, explorer = page.locator("[data-game=labyrinth]"), page.locator("[data-game=garibaldi]")
    rings, gold = board.locator("[data-overlay=user] .sg-shape"), board.locator("[data-tint=b2]")
    expect(board.locator("[data-label=c3]")).to_have_text(AWKWARD)
    expect(board.locator(".sg-legend")).to_have_text("15")
    expect(gold).to_have_css("background-color", "rgb(255, 215, 0)")

    board.locator("[data-arrow=b1]").click()
    at_ply(board, 1)
    expect(gold).to_have_css("background-color", "rgb(255, 215, 0)")
    expect(board.locator("[data-tint]")).to_have_count(3)
    ring, spare = rings.bounding_box(), board.locator("[data-spare]").bounding_box()
    assert ring["y"] + ring["height"] / 2 == pytest.approx(spare["y"] + spare["height"] / 2, abs=2)

    lines = "g[stroke-linecap] > path[stroke-dasharray]"
    live = explorer.locator("[data-overlay=user] .sg-shape > :last-child").evaluate_all(LINES)
    still, hunt = new_page(), garibaldi.new_game(seed=7, map="teaching")
    still.set_content(re.sub("<defs>.*</defs>", "", str(draw(hunt, **LAYERS)), flags=re.S))
    assert len(live) == 3
    assert live == [pytest.approx(line, abs=0.2) for line in still.locator(lines).evaluate_all(LINES)]

    act(board, "hint")
    expect(board.locator("[data-overlay=hint] .sg-shape")).to_have_count(1)
    page.get_by_role("button", name="Again", exact=True).click()
    expect(rings).to_have_count(2)
    expect(board.locator("[data-tint], [data-label], .sg-legend > *")).to_have_count(0)
    expect(board.locator("[data-overlay=hint] .sg-shape")).to_have_count(1)
    expect(explorer.locator("[data-overlay=user] > *")).to_have_count(0)
