"""The static site. Building it needs Node and downloads, so this runs only when named.

`python3 tests/run.py -n0 tests/browser/check_site.py`. It includes some of the dashboard's own tests.
With SWISSGAMES_TEST_SITE set to a site's folder, all the others run against that site too.
"""

import json
import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from swissgames import labyrinth
from swissgames.words import LANGUAGES, translate
from swissgames_widgets.site import dashboard, packages, parts
from swissgames_widgets.site.first_page import lobby_scenes
from tests.browser import check_other_browsers as others
from tests.browser.documents import test_library
from tests.browser.learn import test_lessons, test_teaching
from tests.browser.play import test_garibaldi_dashboard, test_labyrinth_dashboard, test_languages
from tests.support.browser import webdriver
from tests.support.browser.devices import PHONE, STILL
from tests.support.browser.explorer import open_position, shared_text
from tests.support.browser.labyrinth import at_ply
from tests.support.browser.pages import act, assert_usable, go
from tests.support.browser.servers import GAME, LOBBY, Server, serve_command, wait_until
from tests.support.browser.site import WebHost, built_site, wait_until_kept

EXPERT = "?game=labyrinth&seed=7&seats=human,expert"
SHOWN = """(root) => [...root.querySelectorAll(".dash-home, h1, h2, .dash-welcome p, .lobby-game p, .lobby-game button, .lobby-link")]
  .map((each) => [each.textContent, ...["x", "y", "width", "height"].map((side) => Math.round(each.getBoundingClientRect()[side]))])"""  # noqa: E501

test_labyrinth = test_labyrinth_dashboard.test_a_whole_game_from_the_first_page
test_garibaldi = (
    test_garibaldi_dashboard.test_a_phone_has_room_for_long_words_shows_the_hint_and_frees_a_stuck_garibaldi
)
test_language = test_languages.test_the_page_starts_in_the_browsers_language_and_switches_within_a_game
test_puzzles = test_lessons.test_the_ladder_and_the_puzzle_of_the_day_on_a_phone
test_exercise = test_lessons.test_a_teacher_makes_an_exercise_in_the_editor_and_shares_it
test_paper = test_teaching.test_the_dashboard_prints_and_saves_the_sheet_that_the_form_names
test_documents = test_library.test_documents_are_imported_reviewed_renamed_deleted_and_exported
test_other_browsers = others.test_labyrinth_is_played_to_its_end_against_a_bot
started, window = others.started, others.window


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(autouse=True)
def patience_for_webkit(monkeypatch):
    """On a busy machine it can take a minute to start Python."""
    monkeypatch.setattr(webdriver, "PATIENCE", 3 * webdriver.PATIENCE)


@pytest.fixture
def host(site):
    with WebHost(site) as host:
        yield host


@pytest.fixture
def dashboard_url(host):
    return host.url


def take_a_turn(page, ply=0):
    for target in ("arrow", "square"):
        at_ply(page.locator("[data-game]"), ply)
        page.locator(f"[data-{target}][data-legal]").first.click()
        ply += 1


def test_the_first_page_is_html_in_each_language_and_a_click_on_it_is_carried_out(new_page, host):
    page, host.held = new_page(**STILL), "wasm"
    page.goto(host.url)
    expect(page.locator("#progress")).to_contain_text(" MB")
    assert 0 < page.locator("progress").evaluate("bar => bar.value") < 1
    assert_usable(page)
    plain = {}
    for lang in LANGUAGES:
        page.locator("#first select").select_option(lang)
        plain[lang] = page.locator("#first").evaluate(SHOWN)
    page.get_by_role("button", name="Play now").dblclick()
    host.held = None
    page.wait_for_selector("[data-game=labyrinth] [data-arrow][data-legal]")
    assert not any(map(host.has_sent, ("numpy", "rest.bin", "helpers", "jinja2", "coloraide")))
    assert sum(size for _path, size in host.sent) < 7e6
    expect(page.locator("#progress")).to_be_hidden()

    page.go_back()
    page.wait_for_selector(LOBBY)
    for lang in LANGUAGES:
        page.locator("select").select_option(lang)
        expect(page.locator("h1")).to_have_text(plain[lang][1][0])
        assert page.locator(LOBBY).evaluate(SHOWN) == plain[lang]
    page.get_by_role("link", name="Teach a class").click()
    expect(page.locator(".redirect")).to_contain_text("swissgames --lan")


def test_a_choice_outlasts_changes_of_language_and_back_and_forward_keep_both(new_page, host):
    page, host.held = new_page(**STILL, service_workers="block"), "wasm"
    page.goto(host.url)
    page.get_by_role("button", name="Play now").click()
    page.locator("#first select").select_option("fr")
    expect(page.locator("#first [data-start]").first).to_have_attribute("aria-busy", "true")

    page.goto(host.url + "?lang=de")
    page.locator("#first [data-start]").first.click()
    host.held = None
    page.wait_for_selector("#first", state="detached")
    page.locator(".dash-header select").select_option("en")
    page.get_by_role("button", name="Hint").wait_for()
    game = page.url
    page.go_back()
    expect(page.locator("h1")).to_have_text("What shall we play?")
    page.go_forward()
    page.wait_for_selector("[data-game=labyrinth]")
    assert page.url == game


def test_a_language_that_is_chosen_at_the_last_moment_is_spoken(new_page, host):
    page, host.held = new_page(**STILL, service_workers="block"), "wasm"
    page.goto(host.url)
    page.locator("#first .dash-home").dispatch_event("pointerdown")  # keeps the plain page
    host.held = None
    page.wait_for_selector(".sg-view .lobby", state="attached")
    page.locator("#first select").select_option("it")
    page.locator("#first").dispatch_event("pointerup")
    page.wait_for_selector("#first", state="detached")
    expect(page.locator("h1")).to_have_text(translate("What shall we play?", lang="it"))


@pytest.mark.parametrize("script", ["worker.js", "page.js"])
def test_progress_does_not_cover_a_script_that_has_failed(new_page, host, script):
    page, host.held = new_page(**STILL, service_workers="block"), "wasm"
    page.route(f"**/{script}", lambda route: route.abort())
    page.goto(host.url)
    expect(page.locator("#progress")).to_contain_text("A download has failed")
    host.held = None
    is_kept = "async () => Boolean(await caches.match(SITE.downloads.wasm.url))"
    wait_until(lambda: page.evaluate(is_kept), "the download has ended")
    expect(page.locator("#progress")).to_contain_text("A download has failed")


@pytest.mark.parametrize("script", ["worker.js", "page.js"])
def test_a_script_that_stalls_is_given_up_and_trying_again_keeps_the_choice(new_page, host, script):
    page = new_page(**STILL, service_workers="block")
    page.clock.install()
    page.route(f"**/{script}", lambda route: None)
    page.goto(host.url + "?lang=de", wait_until="commit")
    page.locator("#first [data-choice=garibaldi] [data-start]").first.click()
    is_kept = "async () => Boolean(await caches.match(SITE.downloads.core.url))"
    wait_until(lambda: page.evaluate(is_kept), "the parts have come")
    page.clock.fast_forward(31_000)
    page.wait_for_selector("#progress[data-failed]")
    page.unroute_all(behavior="ignoreErrors")
    page.locator("#progress button").click()
    page.wait_for_selector(".sg[lang=de] [data-game=garibaldi]")


def test_back_leads_to_the_first_page_from_a_choice_that_was_tried_again(new_page, host):
    page, host.cut = new_page(**STILL, service_workers="block"), "core"
    page.goto(host.url + "?lang=de")
    page.locator("#first .lobby-child").click()
    page.wait_for_selector("#progress[data-failed]")
    host.cut = None
    page.locator("#progress button").click()
    page.wait_for_selector(".sg[lang=de] [data-game=labyrinth]")
    page.go_back()
    expect(page.locator("h1")).to_have_text(translate("What shall we play?", lang="de"))


def test_numpy_is_found_after_the_part_with_its_seldom_used_modules(new_page, host):
    page = new_page(**STILL, service_workers="block")
    page.goto(host.url + "?page=map")
    act(page, "files")
    # With no second worker, the bot imports NumPy in the one that reads the file.
    page.workers[0].evaluate("void (Worker = class extends Worker { constructor() { super('none.js') } })")
    from_a_mac = {"name": "a.csv", "mimeType": "text/csv", "buffer": "name\nZürich".encode("mac_roman")}
    page.set_input_files("[data-file=map] input", from_a_mac)
    expect(page.locator(".sg-notice")).to_contain_text("encoding is unclear")
    assert host.has_sent("rest.bin")
    assert not host.has_sent("numpy")
    go(page, EXPERT)
    take_a_turn(page)
    at_ply(page.locator("[data-game]"), 4)


def test_a_visit_that_begins_in_the_explorer_logs_no_error(new_page, host):
    page, errors = new_page(**STILL, service_workers="block"), []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.goto(host.url + "?page=explore")
    page.wait_for_selector('[data-screen="explorer"] [data-game]')
    page.wait_for_selector("#loading", state="detached")
    page.click(".dash-home")
    page.wait_for_selector(LOBBY)
    assert not errors


def test_the_first_board_finds_its_drawings_parsed(new_page, host):
    page = new_page(**STILL, service_workers="block")
    page.add_init_script("window.made = []; Image = class extends Image { _ = made.push(this) }")
    page.goto(host.url + GAME)
    page.wait_for_selector("[data-arrow][data-legal]")
    used = page.locator(".lab-art").evaluate_all(
        "all => all.map((each) => getComputedStyle(each).backgroundImage.slice(5, -2))"
    )
    assert used
    page.wait_for_function("used => used.every((url) => made.some(({ src }) => src === url))", arg=used)


def test_trying_again_gets_past_a_damaged_file_that_the_browser_has_kept(new_page, host, site, tmp_path):
    page, host.max_age = new_page(**STILL, service_workers="block"), 600
    host.folder = shutil.copytree(site, tmp_path / "damaged")
    (scripts,) = host.folder.glob("app/*-scripts.bin")
    scripts.write_bytes(scripts.read_bytes()[:1000])
    page.goto(host.url)
    expect(page.locator("#progress")).to_contain_text("A download has failed")
    host.folder = site
    page.get_by_role("button", name="Try again").click()
    page.wait_for_selector(".sg-view .lobby")


def test_a_download_that_breaks_off_says_so_and_can_be_tried_again(new_page, host):
    page, host.cut = new_page(**PHONE, **STILL, service_workers="block"), "wasm"
    page.goto(host.url + EXPERT)
    expect(page.locator("#progress")).to_contain_text("A download has failed")
    host.cut = "numpy"
    page.get_by_role("button", name="Try again").click()
    page.wait_for_selector("[data-arrow][data-legal]")
    for target in ("arrow", "arrow", "square"):  # on a phone, the first tap is a preview
        page.locator(f"[data-{target}][data-legal]").first.tap()
    expect(page.locator("#progress")).to_contain_text("A download has failed")

    host.is_up = False  # a reload would now lose the page
    page.get_by_role("button", name="Try again").click()
    page.get_by_role("button", name="Try again").wait_for()
    at_ply(page.locator("[data-game]"), 2)
    host.cut, host.is_up = None, True
    page.get_by_role("button", name="Try again").click()
    at_ply(page.locator("[data-game]"), 4)


def test_a_link_whose_download_fails_is_tried_again_and_not_the_first_page(new_page, host):
    page, host.cut = new_page(**STILL, service_workers="block"), "jinja2"
    page.goto(host.url + "#?page=paper")
    page.wait_for_selector("#first", state="detached")
    host.cut = None
    page.get_by_role("button", name="Try again").click()
    page.wait_for_selector(".paper-form")


def test_the_page_answers_while_a_bot_is_busy_and_drops_its_late_move(new_page, host):
    page, host.held = new_page(**STILL, service_workers="block"), "numpy"
    page.goto(host.url + EXPERT)
    take_a_turn(page)
    wait_until(lambda: host.has_sent("numpy"), "the bot has begun")
    page.get_by_role("button", name="Undo").click()
    at_ply(page.locator("[data-game]"), 1)
    host.held = None
    page.get_by_role("button", name="Hint").click()  # it is answered after the bot
    expect(page.locator("[data-suggested], [data-hint]").first).to_be_attached()
    at_ply(page.locator("[data-game]"), 1)


def test_a_long_wait_is_told_as_such_and_not_as_a_lost_connection(new_page, host):
    page, host.held = new_page(**STILL, service_workers="block"), "jinja2"
    page.goto(host.url)
    page.wait_for_selector(LOBBY)
    page.clock.install()
    go(page, "?page=paper")
    expect(page.locator("#progress")).to_contain_text("Loading more")
    page.clock.fast_forward(20_000)
    page.wait_for_timeout(300)
    assert not page.locator(".dash-lost:not(:empty)").count()
    host.held = None
    page.wait_for_selector(".paper-form")
    expect(page.locator("#progress")).to_be_hidden()


def test_a_position_in_an_address_does_not_reach_the_host(new_page, host):
    page, query = new_page(**STILL), f"?page=explore&position={quote(str(labyrinth.new_game(seed=3)))}"
    page.goto(f"{host.url}#{query}")
    page.wait_for_selector('[data-screen="explorer"] [data-game]')
    go(page, "?page=puzzles&lesson=puzzle/labyrinth/1/1")
    page.wait_for_selector(".lesson, .sg-notice p")
    assert "?" not in page.url.partition("#")[0]
    assert not host.has_sent("?")


def test_a_teachers_own_dashboard_hands_out_links_that_open_on_the_site(new_page, host, tmp_path):
    teacher, position = new_page(**STILL), labyrinth.new_game(seed=3)

    def handed_out(*actions):
        act(teacher, *actions)
        link = teacher.locator("[data-share=link]").input_value()
        teacher.keyboard.press("Escape")
        return link

    with Server([*serve_command(), "--site", host.url + "index.html"], tmp_path) as server:
        open_position(teacher, server.url, position)
        to_position = handed_out("more", "share", "reveal")
        go(teacher, "?page=puzzles&lesson=puzzle/garibaldi/2/3")
        puzzle, to_puzzle = teacher.locator(".lesson-card").text_content(), handed_out("link")
        go(teacher, "?page=exercise")
        teacher.locator("[data-action=example]").first.click()
        teacher.fill("[name=task]", task := "Où est le trésor ? 100% #1 & co")
        to_exercise = handed_out("link")
        teacher.goto("about:blank")

    pupil = new_page(**PHONE, **STILL, service_workers="block")
    pupil.goto(to_exercise)
    expect(pupil.locator(".lesson-task")).to_contain_text(task)
    pupil.goto(to_puzzle)
    expect(pupil.locator(".lesson-card")).to_have_text(puzzle)
    assert_usable(pupil)
    pupil.goto(to_position)
    pupil.wait_for_selector('[data-screen="explorer"] [data-game]')
    assert shared_text(pupil) == str(position)
    assert not host.has_sent("?")


def test_a_browser_that_is_too_old_is_told_so(new_page, host):
    page = new_page(locale="de")
    page.add_init_script("delete window.DecompressionStream")  # as in Safari 15.6
    page.goto(host.url)
    expect(page.locator("#progress")).to_contain_text("zu alt")
    assert not host.has_sent("wasm")


def test_it_works_offline_and_an_update_is_whole_and_keeps_the_game(new_page, host, tmp_path, monkeypatch):
    page = new_page(**STILL)
    page.goto(host.url + GAME)
    take_a_turn(page)
    at_ply(page.locator("[data-game]"), 4)
    wait_until_kept(page)
    manifest = json.loads((host.folder / page.get_attribute("[rel=manifest]", "href")).read_bytes())
    assert all((host.folder / "app" / icon["src"]).is_file() for icon in manifest["icons"])
    game, first = page.url, page.evaluate("SITE.release")

    host.is_up = False
    page.goto(host.url + EXPERT)
    take_a_turn(page)
    at_ply(page.locator("[data-game]"), 4)

    # The next release differs in the core, and at first its upload is not complete.
    archives = parts.archives(packages.pyodide(), lobby_scenes(has_notebooks=False))
    monkeypatch.setattr(parts, "archives", lambda *_: archives | {"core": archives["core"] + bytes(512)})
    dashboard.write_dashboard(tmp_path, packages.pyodide(), has_notebooks=False)
    (core,) = tmp_path.glob("app/*-core.bin")
    shutil.move(core, tmp_path / "late")
    host.folder, host.is_up = tmp_path, True
    update = """async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      while (installing && !["activated", "redundant"].includes(installing.state))
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }"""
    page.evaluate(update)
    assert host.has_sent(core.name)
    page.goto(game)
    assert page.evaluate("SITE.release") == first
    shutil.move(tmp_path / "late", core)
    page.evaluate(update)
    host.is_up = False
    page.reload()
    assert page.evaluate("SITE.release") != first
    at_ply(page.locator("[data-game]"), 4)
