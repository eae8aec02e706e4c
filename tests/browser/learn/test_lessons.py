"""Lessons, puzzles and a teacher's own exercise in a real Chromium."""

from datetime import datetime
from pathlib import Path

from playwright.sync_api import expect

from swissgames import lessons
from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.devices import PHONE, STILL
from tests.support.browser.labyrinth import at_ply, click_move
from tests.support.browser.pages import act, assert_usable, visit

PROGRESS = Path(__file__).parents[2] / "samples" / "progress.json"


def is_at(page, step, state):
    page.locator(f".lesson[data-step='{step}'][data-state={state}]").wait_for()


def solve_by_clicks(page, name):
    goal, board = lessons.find(name).steps[0].goal, page.locator("[data-game]")
    position = goal.start
    for move in goal.solution:
        click_move(board, position, position.parse_move(move))
        position = position.play(move)
        at_ply(board, len(position.history))
    is_at(page, 0, "right")


def test_a_child_gets_a_reason_a_hint_and_a_demonstration_and_keeps_the_progress(new_page, dashboard_url):
    page = new_page(**STILL)
    page.goto(dashboard_url)
    page.get_by_role("link", name="Learn to play").click()
    page.locator(".learn-games").wait_for()
    assert_usable(page)
    page.get_by_role("link", name="Start the course").first.click()
    notes = page.locator(".lesson-feedback")

    page.click("[data-square=b1][data-legal]")
    expect(notes).to_contain_text("You stopped too soon")
    expect(page.get_by_text("Go home!")).to_be_hidden()
    act(page, "again")
    page.click("[data-square=c2][data-legal]")
    expect(notes).to_contain_text("two squares to the right")
    assert_usable(page)
    act(page, "again")
    page.click("[data-square=c3][data-legal]")
    expect(notes).to_contain_text("Here is one way. Walk to c1.")
    page.locator(".sg-table:not([inert])").wait_for()
    act(page, "again")
    page.click("[data-square=c1][data-legal]")
    is_at(page, 0, "right")

    page.reload()
    is_at(page, 0, "right")
    page.get_by_role("button", name="All lessons").click()
    page.get_by_role("link", name="Carry on").click()
    is_at(page, 1, "open")
    page.get_by_label("Language").select_option("de")
    expect(page.locator(".lesson h1")).to_have_text(lessons.find("labyrinth/walking").title.say("de"))
    is_at(page, 1, "open")
    page.get_by_role("combobox").select_option("en")
    page.get_by_role("button", name="All lessons").click()
    expect(page.locator("[data-lesson='labyrinth/walking']")).to_contain_text("1 of 5")
    page.evaluate(
        "(kept) => localStorage.setItem('swissgames/progress/1', kept)", PROGRESS.read_text("utf-8")
    )
    visit(page, "?page=puzzles", "Puzzles")
    expect(page.get_by_text("Puzzles solved: 1 of 60")).to_be_visible()
    visit(page, "?page=learn", "Learn to play")
    expect(page.get_by_text("Lessons done: 1 of 13")).to_be_visible()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget my progress").click()
    expect(page.get_by_role("link", name="Start the course")).to_have_count(2)


def test_every_kind_of_step_works_by_keyboard_alone(new_page, dashboard_url):
    page = new_page(**STILL, color_scheme="dark")
    page.goto(dashboard_url + "?page=learn&lesson=labyrinth/walking&step=1")
    is_at(page, 0, "open")

    def tab_to(selector):
        for _ in range(40):
            if page.locator(f":is({selector}):focus").count():
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    def type_in(text):
        tab_to(".sg-typed input")
        page.keyboard.type(text + "\n")

    tab_to("[data-square=a1]")
    press("ArrowRight", "ArrowRight", "Enter")
    expect(page.locator("[data-action=next]")).to_be_focused()
    press("ArrowRight")  # off the board, it must not leave the step
    act(page, "again")
    is_at(page, 0, "open")
    type_in("c1")
    expect(page.locator("[data-action=next]")).to_be_focused()
    press("Enter")
    is_at(page, 1, "open")
    type_in("E5")
    expect(page.locator("[data-action=next]")).to_be_focused()
    press("Enter")
    is_at(page, 2, "open")
    tab_to("[data-square]")
    press("Enter")
    expect(page.locator(".lesson-picked")).to_contain_text("Marked: ")
    marked = page.locator(".lesson-picked").inner_text()
    type_in("z9")
    expect(page.locator(".sg-notice")).to_contain_text("z9")
    expect(page.locator(".lesson-picked")).to_have_text(marked)
    press("Control+A")
    type_in("b1, c1 c2 c3")
    is_at(page, 2, "right")

    visit(page, "?page=learn&lesson=garibaldi/route&step=1", "Your secret route")
    tab_to("[data-choice='2']")
    assert_usable(page)
    press("Enter")
    is_at(page, 0, "right")

    visit(page, "?page=learn&lesson=garibaldi/game&step=1", "Your first games")
    expect(page.locator(".lesson-feedback")).to_contain_text("Guide:")
    assert_usable(page)
    tab_to("[data-action=follow]")
    press("Enter")
    expect(page.get_by_role("button", name="Start again")).to_be_visible()


def test_the_ladder_and_the_puzzle_of_the_day_on_a_phone(new_page, dashboard_url):
    page = new_page(**STILL, **PHONE, timezone_id="Europe/Zurich")
    page.clock.set_fixed_time(datetime.fromisoformat("2030-08-04T23:30+00:00"))
    page.goto(dashboard_url + "?page=puzzles")
    page.click("[data-lesson='puzzle/labyrinth/1/1']")
    is_at(page, 0, "open")
    expect(page.get_by_role("button", name="Turn the spare left")).to_be_in_viewport()
    solve_by_clicks(page, "puzzle/labyrinth/1/1")
    assert_usable(page)
    act(page, "next")
    expect(page.locator(".lesson h1")).to_have_text("Level 1, puzzle 2")
    act(page, "back")

    daily = "daily/garibaldi/2030-08-05"  # already Monday in Zurich
    page.click(f"[data-lesson='{daily}']")
    for space in lessons.find(daily).steps[0].goal.solution:
        page.click(f"[data-space='{space}']")
    assert_usable(page)
    act(page, "check")
    is_at(page, 0, "right")
    act(page, "back")
    expect(page.get_by_role("link", name="Puzzle of the day: solved")).to_have_count(1)
    expect(page.get_by_text("Puzzles solved: 1 of 60")).to_be_visible()
    assert_usable(page)


def test_a_teacher_makes_an_exercise_in_the_editor_and_shares_it(new_page, dashboard_url, tmp_path):
    page = new_page(**STILL)
    page.goto(dashboard_url + "?page=exercise")
    page.locator("[data-action=example]").first.wait_for()
    assert_usable(page)
    page.locator("[data-action=example]").first.click()
    page.get_by_role("button", name="Change the position").click()
    act(page, "done")
    expect(page.locator(".lesson-note")).to_contain_text("It can be solved")
    page.select_option("[name=goal]", "show")
    expect(page.locator(".lesson-note")).to_contain_text("Choose at least one place")
    page.click("[data-square=d4]")
    words = "<img src=x onerror=alert(1)> Où est le {milieu} ?"
    page.fill("[name=task]", words)
    page.fill("[name=title]", "5b")
    assert_usable(page)
    with page.expect_download() as download:
        act(page, "file")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    act(page, "link")
    link = page.get_by_role("textbox", name="Link").input_value()
    expect(page.get_by_role("dialog")).to_contain_text("works on this computer alone")
    with page.expect_download() as offered:
        act(page, "link-file")
    assert offered.value.path().read_bytes() == file.read_bytes()
    assert_usable(page)

    page.goto(link)
    expect(page.locator(".lesson-task")).to_have_text(words)
    page.click("[data-square=d4]")
    is_at(page, 0, "right")

    act(page, "back")
    faulty = tmp_path / "faulty.toml"
    faulty.write_text(file.read_text("utf-8").replace('"d4"', '"z9"'), "utf-8")
    page.set_input_files("[type=file]", faulty)
    expect(page.locator(".sg-notice")).to_contain_text("step 1, “places”: “z9” is not a square")
    page.set_input_files("[type=file]", file)
    expect(page.locator(".lesson-task")).to_have_text(words)


def test_a_lesson_in_a_notebook_tells_python_what_was_tried(open_notebook):
    cells = ["from swissgames_widgets import Lesson\nlesson = Lesson('labyrinth/walking')\nlesson"]
    notebook = open_notebook(cells, **STILL)
    notebook.cell(0).locator("[data-square=c1][data-legal]").click()
    is_at(notebook.page, 0, "right")
    assert_accessible(notebook.page, within=".sg")
    assert notebook.run("[(it.answer, it.right) for it in lesson.attempts]") == "[(('c1',), True)]"


def test_a_hunt_shows_the_clues_and_the_hand_and_takes_a_move_typed_in_french(new_page, dashboard_url):
    page = new_page(**PHONE, **STILL)
    page.goto(dashboard_url + "?page=learn&lesson=garibaldi/check&lang=fr")
    expect(page.locator(".lesson-clues li").first).to_be_visible()
    expect(page.locator("[data-card]").first).to_be_visible()
    page.fill(".sg-typed input", "A à pied 10")
    page.keyboard.press("Enter")
    is_at(page, 0, "right")
