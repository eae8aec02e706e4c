"""Each way to install, tried outside the checkout and without Node.

This fills new virtual environments, so it runs only when named:
`python3 tests/run.py -n0 tests/browser/check_installs.py`. The git URL and Binder get the last commit, or the
one that the variable COMMIT names.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from jupyter_client import BlockingKernelClient
from playwright.sync_api import expect

from swissgames import labyrinth
from tests.support.browser import garibaldi as garibaldi_page
from tests.support.browser.binder import DASHBOARD, running_hub
from tests.support.browser.devices import PHONE, STILL, TALL_WINDOW
from tests.support.browser.explorer import paste, shared_text
from tests.support.browser.labyrinth import at_ply, play_against_a_bot
from tests.support.browser.notebooks import TOKEN, Notebook, write_notebook
from tests.support.browser.pages import act, go
from tests.support.browser.servers import GAME, LOBBY, PATIENCE, Server, wait_until

ROOT = Path(__file__).resolve().parents[2]
COMMIT = subprocess.check_output(
    ["git", "rev-parse", os.environ.get("COMMIT", "HEAD")], cwd=ROOT, text=True
).strip()
PINS = Path(__file__).with_name("binder-pins.txt")
TOOLS = ["bash", "cp", "git", "mkdir", "sh", "uname"]


class Environment:
    """A virtual environment whose PATH has a few plain tools and no Node."""

    def __init__(self, folder):
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        self.bin = folder / "bin"
        for tool in TOOLS:
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.variables = {"PATH": str(self.bin), "PYTHONPATH": ""}

    def run(self, program, *arguments, cwd, **variables):
        env = {**os.environ, **self.variables, **variables}
        return subprocess.check_output([self.bin / program, *arguments], cwd=cwd, env=env, text=True)

    def start(self, program, *arguments, cwd, **variables):
        return Server([self.bin / program, *arguments], cwd, {**self.variables, **variables})


@pytest.fixture(scope="module")
def shared_environment(tmp_path_factory):
    return Environment(tmp_path_factory.mktemp("clean"))


@pytest.fixture
def clean(shared_environment, tmp_path):
    """Only swissgames is removed between tests: its dependencies take a minute to install."""
    yield shared_environment
    shared_environment.run("pip", "uninstall", "--quiet", "--yes", "swissgames", cwd=tmp_path)


def see_the_bot_reply(board):
    board.locator("[data-arrow][data-legal]").first.click()
    board.locator("[data-square][data-legal]").first.click()
    at_ply(board, 4)


def see_a_hint(within):
    act(within, "hint")
    expect(within.locator("[data-suggested]")).to_have_count(1)
    expect(within.locator(".play-advice")).to_contain_text(".")


def see_the_review(page):
    act(page, "review")
    page.locator(".ex-points").or_(page.get_by_text("No turning points")).wait_for()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_serve_works_when_installed_from(source, clean, tmp_path, page):
    requirement = f"git+{ROOT.as_uri()}@{COMMIT}"
    if source == "wheel":
        clean.run("pip", "wheel", "--quiet", "--no-deps", ROOT, cwd=tmp_path)
        (requirement,) = tmp_path.glob("swissgames-*-py3-none-any.whl")
    clean.run("pip", "install", "--quiet", "--no-compile", requirement, cwd=tmp_path)
    with clean.start("swissgames", "serve", "--no-browser", "--port=0", cwd=tmp_path) as server:
        page.goto(server.url)
        page.wait_for_selector(LOBBY)
        assert page.title().endswith("swissgames")
        go(page, GAME)
        see_the_bot_reply(page.locator("[data-game]"))
        page.goto("about:blank")


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    """What repo2docker builds: its own packages first, and then our files in binder/."""
    image = Environment(tmp_path_factory.mktemp("image"))
    image.home = home = tmp_path_factory.mktemp("jovyan")
    image.run("git", "clone", "--quiet", ROOT.as_uri(), home, cwd=home)
    image.run("git", "checkout", "--quiet", COMMIT, cwd=home)
    for requirements in (PINS, "binder/requirements.txt"):
        image.run("pip", "install", "--quiet", "--no-compile", "--requirement", requirements, cwd=home)
    image.run("bash", "binder/postBuild", cwd=home, HOME=str(home))
    return image


@pytest.fixture(scope="module")
def hub(image):
    lab = [image.bin / "jupyter-lab", "--LabApp.news_url=", "--LabApp.extension_manager=readonly"]
    lab += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    with running_hub() as hub, hub.start_session(lab, image.home, **image.variables):
        yield hub


def launch(page, hub, query=""):
    page.goto(hub.launch_link)
    page.wait_for_selector(LOBBY)
    if query:
        go(page, query)
    return page.locator("[data-game]")


def test_binders_pip_keeps_the_images_versions(image):
    pins = dict(re.findall(r"(?m)^([\w-]+)==(\S+)", PINS.read_text().replace("_", "-")))
    listed = json.loads(image.run("pip", "list", "--format=json", cwd=image.home))
    installed = {each["name"].lower().replace("_", "-"): each["version"] for each in listed}
    assert "ipykernel" in pins
    assert {name: installed.get(name) for name in pins} == pins
    image.run("pip", "check", cwd=image.home)


# Holds a reply back until the next request has come. The reply's peer has gone, as after Jupyter's greeting.
REPLY_AS_A_REQUEST_ARRIVES = """
import select, time
kernel = get_ipython().kernel
def reply():
    time.sleep(0.1)
    print("holding", flush=True)
    select.select([kernel.shell_stream.socket.FD], [], [], 5)
    kernel.shell_channel_thread.manager._send_on_shell_channel([b"gone", b""])
kernel.shell_stream.io_loop.add_callback(lambda: kernel.shell_stream.io_loop.call_later(0.5, reply))
"""


@pytest.mark.parametrize("has_our_settings", [True, False], ids=["from its start", "after an import"])
def test_binders_kernel_answers_a_request_that_arrives_during_a_reply(image, tmp_path, has_our_settings):
    file, home = tmp_path / "kernel.json", image.home if has_our_settings else tmp_path
    client = BlockingKernelClient(connection_file=str(file))
    client.write_connection_file()
    command = [image.bin / "python", "-m", "ipykernel_launcher", "-f", file]
    with subprocess.Popen(command, env={**image.variables, "HOME": str(home)}, cwd=tmp_path) as kernel:
        try:
            client.start_channels(hb=False)
            client.wait_for_ready(PATIENCE)
            imports = "" if has_our_settings else "from swissgames_widgets import Board"
            client.execute(imports + REPLY_AS_A_REQUEST_ARRIVES, reply=True, timeout=PATIENCE)
            while "holding" not in client.get_iopub_msg(timeout=PATIENCE)["content"].get("text", ""):
                pass
            assert client.kernel_info(reply=True, timeout=PATIENCE)["content"]["status"] == "ok"
        finally:
            client.stop_channels()
            kernel.kill()


def test_on_binder_labyrinth_is_played_to_its_end_and_analysed(hub, new_page):
    page = new_page(**STILL)
    board = launch(page, hub, GAME)
    see_the_bot_reply(board)
    go(page, f"{GAME}&cards_each=1")
    at_ply(board, 0)
    see_a_hint(page)
    play_against_a_bot(page)
    see_the_review(page)
    go(page, "?page=explore&game=labyrinth&seed=7")
    at_ply(board, 0)
    page.locator("[data-tab=analysis]").click()
    act(page, "look")
    expect(page.locator("[data-analysis]")).to_contain_text("Fewest turns")


def test_on_binder_garibaldi_is_played_to_its_end_and_analysed(hub, new_page):
    page = new_page(**STILL)
    board = launch(page, hub, "?game=garibaldi&seed=3&seats=easy,human&map=teaching")
    garibaldi_page.next_decision(page)
    see_a_hint(board)
    garibaldi_page.play_to_the_end(page)
    expect(board.locator(".sg-status")).to_contain_text("win")
    see_the_review(page)
    page.locator("[data-tab=analysis]").click()
    page.locator(".gara-bars [data-round='1']").wait_for()


def test_on_binder_a_teachers_exercise_reaches_a_pupil_who_also_takes_a_lesson(hub, new_page):
    teacher, pupil = new_page(**STILL), new_page(**PHONE, **STILL)
    launch(teacher, hub, "?page=exercise")
    teacher.locator("[data-action=example]").first.click()
    teacher.select_option("[name=goal]", "show")
    teacher.click("[data-square=d4]")
    expect(teacher.locator(".lesson-note")).to_contain_text("It can be solved")
    act(teacher, "link")
    link = teacher.get_by_role("textbox", name="Link").input_value()
    assert link.startswith(f"{hub.launch_link}?")
    assert TOKEN not in link

    pupil.goto(link)
    pupil.click("[data-square=d4]")
    pupil.wait_for_selector(".lesson[data-state=right]")
    go(pupil, "?page=learn&lesson=labyrinth/walking")
    pupil.click("[data-square=c1][data-legal]")
    pupil.wait_for_selector(".lesson[data-state=right]")


def test_in_binders_jupyterlab_a_bot_replies_with_a_hint_and_a_link_launches(hub, new_page):
    cells = [
        "from swissgames import labyrinth\nfrom swissgames_widgets import Board, Explorer\n"
        "Board(labyrinth.new_game(seed=7), bots={'blue': 'easy'})",
        "Explorer(labyrinth.new_game(seed=8))",
    ]
    path = write_notebook(hub.session.work / "rehearsal.ipynb", cells)
    notebook = Notebook(new_page(**TALL_WINDOW, **STILL), hub.session, path, "lab")
    see_the_bot_reply(notebook.cell(0).locator("[data-game]"))
    see_a_hint(notebook.cell(0))
    act(notebook.cell(1), "more", "share", "reveal")
    link = notebook.page.locator("[data-share=link]").input_value()
    notebook.close()

    page = new_page(**STILL)
    page.goto(link)
    assert shared_text(page) == str(labyrinth.new_game(seed=8))
    go(page, "?page=explore&game=garibaldi")
    expect(page.locator("[data-game]")).to_have_attribute("data-game", "garibaldi")
    paste(page, link)
    expect(page.locator("[data-game]")).to_have_attribute("data-game", "labyrinth")


def test_on_binder_a_guest_plays_and_gets_no_token_no_kernel_and_no_teachers_page(hub, new_page):
    page, phone, front_door = new_page(), new_page(**PHONE, **STILL), hub.session.root
    first_page = page.goto(f"{front_door}{DASHBOARD}?token={TOKEN}")
    page.wait_for_selector(LOBBY)
    assert first_page.headers["content-encoding"] == "gzip"
    assert TOKEN not in page.url + page.content()
    wait_until(lambda: len(hub.session.kernels()) == 1, "the earlier pages' kernels end", patience=60)

    go(page, "?game=labyrinth&seats=human,remote")
    link = page.get_attribute("a[data-seat-link]", "href")
    assert re.fullmatch(f"{front_door}t/#[0-9a-f]{{32}}", link)
    assert TOKEN not in page.url + page.content()
    heard = []
    phone.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    phone.goto(link)
    page.locator("[data-arrow][data-legal]").first.click()
    phone.wait_for_selector("[data-game][data-ply='1']")
    assert heard
    assert TOKEN not in str(heard) + phone.content()
    assert phone.request.get(f"{front_door}api/kernels").status == 403
    assert "/login" in phone.request.get(f"{front_door}lab").url
    assert phone.request.get(front_door + DASHBOARD).url.startswith(hub.launch_link)
    phone.goto(f"{front_door}t?page=class")
    phone.wait_for_selector("[data-step=notice]")
