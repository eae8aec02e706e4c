"""A new overlay on a live board against a push, from a button's click to the frame that shows it.

python -m benchmarks.overlay. The exit status is 1 if the overlay is the slower.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.dashboard import PAINTED, Subject, click_ms
from tests.support.browser import chromium
from tests.support.browser.devices import LAPTOP
from tests.support.browser.notebooks import write_notebook
from tests.support.browser.servers import Server, serve_command

# Both go the same way: a button calls Python, which changes the board.
CELL = """
from ipywidgets import Button, HBox, VBox
from random import Random
from swissgames import labyrinth
from swissgames_widgets import Board

board, rng = Board(labyrinth.new_game(seed=7)), Random(1)
buttons = {name: Button(description=name) for name in ("draw", "clear", "push", "stay")}
calls = iter(range(10**6))

def draw(_):
    numbers = {square: rng.randrange(20) for square in board.position.squares}
    board.draw(heat=numbers, labels={**numbers, "a1": next(calls)})

buttons["draw"].on_click(draw)
buttons["clear"].on_click(lambda _: board.draw())
buttons["push"].on_click(lambda _: board.play(rng.choice(board.position.legal_moves())))
buttons["stay"].on_click(lambda _: board.play(board.position.pawns[board.position.to_move[0]]))
VBox([HBox(list(buttons.values())), board])
"""
LABEL = "document.querySelector('[data-label=a1]')?.textContent"
FIRST = Subject("heat and labels on a bare board", "", "", ".jupyter-button:text-is('draw')", LABEL)
DRAW = Subject("heat and labels in place of others", "", "", FIRST.target, LABEL)
CLEAR = Subject("clearing them", "", "", ".jupyter-button:text-is('clear')", LABEL)
PUSH = Subject("a push", "", "", ".jupyter-button:text-is('push')")
STAY = Subject("a walk", "", "", ".jupyter-button:text-is('stay')")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=15)
    clicks = parser.parse_args().clicks
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(serve_command(write_notebook(Path(folder) / "page.ipynb", [CELL])), folder) as server,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        # Pushes are timed on a page without an overlay, which would slow them.
        pages = [browser.new_page(**LAPTOP, locale="en") for _ in range(2)]
        for page in pages:
            page.goto(server.url)
            page.wait_for_selector("[data-arrow][data-legal]", timeout=120_000)
            page.evaluate(f"() => {{ {PAINTED} }}")
        times = {FIRST: [], DRAW: [], CLEAR: [], PUSH: [], STAY: []}
        for _ in range(clicks):
            for subject, taken in times.items():
                taken.append(click_ms(pages[subject in (PUSH, STAY)], subject))
    push = median(times[PUSH])
    for subject, taken in times.items():
        print(f"{subject.name}: {median(taken):.0f} ms, {median(taken) / push:.2f}× a push")
    sys.exit(max(median(times[FIRST]), median(times[DRAW])) > push)


if __name__ == "__main__":
    main()
