"""The static site's notebooks, on a tablet. Building them needs downloads, so this runs only when named."""

import io
import json
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from swissgames.assignments.notebooks import notebooks as course
from swissgames_widgets.site import packages
from swissgames_widgets.site.notebooks import wheels, write_notebooks
from tests.support.browser.devices import STILL
from tests.support.browser.labyrinth import at_ply
from tests.support.browser.notebooks import KERNEL_IS_READY, RUN_CELL
from tests.support.browser.pages import act, assert_usable
from tests.support.browser.servers import PATIENCE, SWISSGAMES, wait_until
from tests.support.browser.site import GIVEN_SITE, WebHost, wait_until_kept

TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True, **STILL}
PANEL = "jupyterapp.shell.currentWidget"
WORKERS = """async () => {
  const all = await ServiceWorkerContainer.prototype.getRegistrations.call(navigator.serviceWorker);
  return all.map((each) => each.scope).sort();
}"""
ENDLESS = """def endless(*arguments):
    while True:
        try:
            pass
        except Exception:
            pass
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    if GIVEN_SITE:
        return Path(shutil.copytree(GIVEN_SITE, folder, dirs_exist_ok=True))
    done = subprocess.run([*SWISSGAMES, "site", str(folder)], check=True, stdout=subprocess.PIPE, text=True)
    assert "Left out explore/write-a-bot.ipynb: it needs matplotlib." in done.stdout
    return folder


@pytest.fixture
def host(site):
    with WebHost(site) as host:
        yield host


def wait_for_python(page):
    page.wait_for_function(f"window.jupyterapp && {PANEL}?.context?.isReady")
    page.add_style_tag(content="* { animation: none !important }")  # the spinner takes a core without a GPU
    page.wait_for_function(KERNEL_IS_READY, timeout=PATIENCE * 3000, polling=250)


def run(page, source=None, index=None):
    """Run the cell at `index`, or else `source` in a new last one. Returns its text; an exception fails."""
    index = page.evaluate(f"{PANEL}.model.cells.length") if index is None else index
    text = ""
    for output in page.evaluate(RUN_CELL, [index, source]):
        assert output["output_type"] != "error", "\n".join(output["traceback"])
        assert output.get("name") != "stderr", output["text"]
        text += "".join(output["text"] if "text" in output else output["data"].get("text/plain", ""))
    return text.strip()


def code_of(notebook):
    return ["".join(cell["source"]) for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code"]


def run_unseen(page, notebook):
    """All its cells in the open kernel, which spares starting another. Returns the start of each output."""
    cell = f"""from IPython.utils.capture import capture_output as _capture
with _capture() as _shown:
    _results = [get_ipython().run_cell(_cell, store_history=True) for _cell in {code_of(notebook)!r}]
for _result in _results:
    _result.raise_error()
print(*(_output.data.get("text/plain", "")[:80] for _output in _shown.outputs))"""
    return run(page, cell)


def test_the_first_page_speaks_the_pupils_language_and_fits_a_phone(host, new_page):
    page = new_page(viewport={"width": 360, "height": 740}, locale="fr-CH", color_scheme="dark")
    page.goto(host.url + "lab/index.html")
    expect(page.get_by_role("heading", level=1)).to_have_text("Notebooks Python")
    page.get_by_role("link", name="Deutsch").click()
    expect(page.get_by_text("Eine Zelle hört nicht auf")).to_be_visible()
    assert_usable(page)


def test_a_renamed_copy_uncovers_the_original_and_a_forced_reload_keeps_the_worker(host, new_page):
    page = new_page(**TABLET)
    page.goto(host.url + "lab/index.html")
    page.get_by_role("link", name="All your files").tap()
    page.get_by_text("labyrinth.ipynb").wait_for()
    titles = page.evaluate("""async () => {
      const { contents } = jupyterapp.serviceManager;
      const copy = await contents.get("labyrinth.ipynb", { content: true });
      copy.content.cells[0].source = "# Mine";
      await contents.save(copy.path, copy);
      await contents.rename(copy.path, "mine.ipynb");
      const both = ["labyrinth.ipynb", "mine.ipynb"].map((path) => contents.get(path, { content: true }));
      return (await Promise.all(both)).map(({ content }) => content.cells[0].source.split("\\n")[0]);
    }""")
    assert titles == ["# Labyrinth: a first game", "# Mine"]

    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    page.get_by_text("mine.ipynb").wait_for()
    assert "/lab/service-worker.js" in page.evaluate("navigator.serviceWorker.controller?.scriptURL")


def test_a_pupil_plays_programs_and_keeps_the_work_through_an_update(host, new_page, monkeypatch):
    page = new_page(**TABLET)
    page.goto(host.url)
    wait_until_kept(page)
    assert not host.has_sent("/lab/")

    page.goto(host.url + "lab/index.html")
    page.get_by_role("link", name="Labyrinth: a first game").tap()
    wait_for_python(page)
    assert page.evaluate(WORKERS) == [host.url, host.url + "lab/"]
    plays_against_a_bot(page)
    runs_the_other_notebooks(page, host.folder / "lab/files")
    has_endless_loops_stopped_by_the_clock(page)

    run(page, "draw(labyrinth.new_game(seed=1), fill={'c3': 'gold'}).save('mine.svg')")
    page.evaluate(f"void ({RUN_CELL})([0, 'while True: pass  # my own work'])")
    page.get_by_role("button", name="Restart the kernel", exact=False).first.tap()
    page.get_by_role("dialog").get_by_role("button", name="Confirm Kernel Restart").tap()
    wait_for_python(page)
    assert run(page, "6 * 7") == "42"
    wait_until(lambda: not page.evaluate(f"{PANEL}.model.dirty"), "the notebook has saved itself")

    released = wheels.markupsafe_wheel
    monkeypatch.setattr(wheels, "markupsafe_wheel", lambda: with_module(released(), "newer.py"))
    shutil.rmtree(host.folder / "lab")
    write_notebooks(host.folder / "lab", packages.pyodide())
    page.reload()
    wait_for_python(page)
    assert "my own work" in page.evaluate(f"{PANEL}.model.toString()")
    assert run(page, "import newer\nprint(open('mine.svg').read()[:4])") == "<svg"
    assert page.evaluate(WORKERS) == [host.url, host.url + "lab/"]
    assert [path for path, size in host.sent if not size and "favicon" not in path] == []

    host.is_up = False
    page.goto(host.url)
    expect(page.get_by_role("heading", name="Labyrinth").first).to_be_visible()


def with_module(wheel, name):
    content = io.BytesIO(wheel)
    with ZipFile(content, "a") as archive:
        archive.writestr(name, "")
    return content.getvalue()


def plays_against_a_bot(page):
    kinds = page.evaluate(f"{PANEL}.model.toJSON().cells.map((cell) => cell.cell_type)")
    for index in (index for index, kind in enumerate(kinds) if kind == "code"):
        run(page, index=index)
    run(page, "board = Board(labyrinth.new_game(players=2, seed=7), bots={'blue': 'expert'})\nboard")
    board = page.locator(".jp-CodeCell").last.locator("[data-game]")
    for _ in ("preview", "push"):
        board.locator("[data-arrow][data-legal]").first.tap()
    at_ply(board, 1)
    board.locator("[data-square][data-legal]").first.tap()
    at_ply(board, 4)
    act(board, "hint")
    expect(board.locator(".play-advice")).to_contain_text("push")
    assert run(page, "len(board.position.history)") == "4"


def runs_the_other_notebooks(page, files):
    for name, solved in course("de", solved=True):
        assert "✓" in run_unseen(page, solved), name
    assert "✗" in run_unseen(page, (files / "course/en/2-flood-fill.ipynb").read_bytes())
    run(page, "Stepper(assignments.watch(lambda *_: {'a1'}, labyrinth.new_game(seed=1), 'a1'))")
    expect(page.locator(".jp-CodeCell").last.locator(".sg-player > :first-child svg").first).to_be_visible()
    run(page, "import networkx")
    for path in (files / "garibaldi.ipynb", *files.glob("learn/*.ipynb"), *files.glob("explore/*.ipynb")):
        run_unseen(page, path.read_bytes())


def has_endless_loops_stopped_by_the_clock(page):
    run(page, ENDLESS + "assignments.check('reachable', endless, lang='de')")
    expect(page.locator(".jp-CodeCell").last).to_contain_text("Schleife")
    for mistake, said in (("input()", "input()"), ("wrong(*arguments)", "calls itself")):
        assert said in run(
            page, f"wrong = lambda *arguments: {mistake}\nassignments.check('reachable', wrong)"
        )
    arena = "arena('labyrinth', [endless, 'easy'], games=2, seconds=0.5, cards_each=1, seed=1)"
    wins = run(
        page, f"from swissgames import arena\n{{row['bot']: row['wins'] for row in {arena}.to_rows()}}"
    )
    assert "'easy': 2" in wins
