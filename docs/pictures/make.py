"""Takes the manual's pictures from the running product.

In the repository's root: `python -m docs.pictures.make [NAME …]`. Without names, it takes them all.
"""

import argparse
import contextlib
import io
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Locator, Page, sync_playwright

from swissgames import assignments, garibaldi, labyrinth, play
from tests.support.browser import chromium, traffic
from tests.support.browser.servers import LOBBY, Server, serve_command
from tests.support.contract import scenarios

FOLDER = Path(__file__).parent
MOST_BYTES = 130_000

Open = Callable[[str], Page]
"""Opens an address, whole or relative to the dashboard, as on a device of its own."""


def first_page(open_page: Open) -> Locator:
    page = open_page("")
    page.get_by_text("Play now").wait_for()
    return page.locator(LOBBY)


def labyrinth_walk(open_page: Open) -> Page:
    page = open_page("?game=labyrinth&seed=7&seats=human,easy")
    page.click("[data-arrow=g6][data-legal]")
    page.wait_for_selector("[data-square][data-legal]")
    return page


def garibaldi_hunt(open_page: Open) -> Page:
    page = open_page("?game=garibaldi&seed=3&seats=easy,human&map=teaching")
    page.wait_for_selector(".gar-hand[data-acting]")
    page.wait_for_selector("[data-action=heat][aria-pressed=true]")
    return page


def teaching_plan(open_page: Open) -> Page:
    page = open_page("?page=teach&plan=paths")
    page.get_by_role("heading", name="Finding a path", level=1).wait_for()
    return page


def presentation(open_page: Open) -> Page:
    page = open_page("?page=teach&plan=deduction&slide=7&projector=1")
    page.wait_for_selector(".slide-game[data-asking]")
    page.keyboard.press("n")
    return page


def lesson(open_page: Open) -> Page:
    page = open_page("?page=learn&lesson=labyrinth/building&step=1")
    page.wait_for_selector("[data-arrow][data-legal]")
    return page


def classroom(open_page: Open) -> Page:
    teacher = open_page("?page=class")
    invitation = teacher.locator("[data-class-link]").first.get_attribute("href") or ""
    for nickname in ("Fox", "Ibex", "Lynx", "Marmot", "Otter", "Owl"):
        pupil = open_page(invitation)
        pupil.fill("[name=nickname]", nickname)
        pupil.keyboard.press("Enter")
        pupil.wait_for_selector("[data-step=waiting]")
    teacher.click("[data-activity=labyrinth]")
    teacher.get_by_role("button", name="Start the game").click()
    teacher.wait_for_selector("[data-table='1'] [data-game]")
    # The class's code lets a pupil in, so the picture shows a stand-in.
    teacher.get_by_role("heading", level=1).evaluate("title => { title.textContent = 'Class ABC DEF' }")
    return teacher


def explorer(open_page: Open) -> Page:
    record = play(labyrinth.new_game(seed=7), {"red": "medium", "blue": "easy"}, seed=1)
    page = open_page("?page=explore&game=labyrinth&seed=7")
    page.get_by_label("Whose eyes").select_option("red")
    page.get_by_label("Type a move").fill(" ".join(map(str, record.moves[:8])))
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-game][data-ply='8']")
    page.click("[data-tab=analysis]")
    page.wait_for_selector("[data-action=best-line]")
    return page


def my_games(open_page: Open) -> Page:
    page = open_page("")
    traffic.listen(page.context)
    page.reload()
    for make in (
        scenarios.annotated_game_beside_its_edited_position,
        scenarios.write_an_exercise,
        scenarios.finish_a_game,
        scenarios.game_behind_a_curtain,
        scenarios.game_from_a_link_without_a_seed,
    ):
        traffic.come_to_rest(page)
        make(page)
    scenarios.visit(page, "?page=games")
    return page


def teaching_map(open_page: Open) -> Locator:
    page = open_page("about:blank")
    page.set_content(garibaldi.Map.built_in("teaching")._repr_svg_())
    return page.locator("body > svg")


def drawing(open_page: Open) -> Locator:
    """The first example of its page."""
    code = (FOLDER.parent / "drawing.md").read_text(encoding="utf-8").split("```python")[1].split("```")[0]
    names: dict[str, Any] = {}
    exec(code.replace('.save("two.png")', "").replace("draw([", "grid = draw(["), names)
    page = open_page("about:blank")
    page.set_content(str(names["grid"]))
    return page.locator("body > svg")


def course(open_page: Open) -> Locator:
    """A flood fill that stops after one wave."""
    report = assignments.check("reachable", lambda position, square: {square, *position.neighbours(square)})
    page = open_page("about:blank")
    page.set_content(f'<body style="font:14px sans-serif">{report._repr_html_()}')
    return page.locator("body > div")


def map_editor(open_page: Open) -> Page:
    page = open_page("?page=map&map=teaching")
    page.click("[data-tab=trial]")
    page.click("[data-action=try]")
    page.wait_for_selector("[data-games='200']")
    return page


PICTURES: dict[str, Callable[[Open], Page | Locator]] = {
    "first-page": first_page,
    "labyrinth": labyrinth_walk,
    "garibaldi": garibaldi_hunt,
    "plan": teaching_plan,
    "presentation": presentation,
    "lesson": lesson,
    "classroom": classroom,
    "explorer": explorer,
    "my-games": my_games,
    "teaching-map": teaching_map,
    "map-editor": map_editor,
    "drawing": drawing,
    "course": course,
}


def save(shown: Page | Locator, path: Path) -> None:
    page = shown if isinstance(shown, Page) else shown.page
    page.mouse.move(0, 0)
    page.wait_for_timeout(1500)  # what is worked out in the background arrives last
    picture = Image.open(io.BytesIO(shown.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)
    if path.stat().st_size > MOST_BYTES:
        raise SystemExit(f"{path.name} is over {MOST_BYTES} bytes.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(PICTURES))
    names = parser.parse_args().names or list(PICTURES)
    if unknown := set(names) - set(PICTURES):
        parser.error(f"there is no picture {', '.join(sorted(unknown))}")

    with (
        tempfile.TemporaryDirectory() as folder,
        Server(serve_command(), folder) as server,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):

        def open_page(address: str) -> Page:
            page = browser.new_page(
                viewport={"width": 1200, "height": 760},
                locale="en",
                reduced_motion="reduce",
                base_url=server.url,
            )
            page.set_default_timeout(60_000)
            pages.callback(page.close)
            pages.callback(page.goto, "about:blank")  # leaving ends the page's kernel at once
            page.goto(address or "/")
            return page

        for name in names:
            with contextlib.ExitStack() as pages:
                save(PICTURES[name](open_page), FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
