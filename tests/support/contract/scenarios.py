"""For each screen of the dashboard, how somebody makes something on it through the page."""

from collections.abc import Callable
from typing import NamedTuple

from playwright.sync_api import expect

from swissgames import Record, labyrinth
from tests.support.browser.explorer import type_move
from tests.support.browser.labyrinth import at_ply, click_move
from tests.support.browser.pages import act, go
from tests.support.browser.traffic import come_to_rest

COMMENT = ".ex-pane textarea"


class Scenario(NamedTuple):
    make: Callable
    screen: str  # the class of the screen that it ends on
    reloads: bool  # A page load is slow, so the others share one, and are reached from it by Back.


SCENARIOS = []


def scenario(screen, reloads=False):
    return lambda make: SCENARIOS.append(Scenario(make, screen, reloads)) or make


def visit(page, query):
    go(page, query)
    come_to_rest(page)


def press(page, *actions):
    for action in actions:
        act(page, action)
        come_to_rest(page)


def push(page):
    page.locator("[data-arrow][data-legal]").first.click()
    come_to_rest(page)


def finish_a_game(page):
    record = Record(labyrinth.new_game(1, seed=3, cards_each=1))
    node = record.root.play(record.start.legal_moves()[0]).play("a1")
    while node.position.to_move:
        node = node.play(labyrinth.solve(node.position).moves[0])
    node.delete()
    visit(page, "?")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": str(record).encode()}
    page.locator(".lobby-foot input").set_input_files(file)
    page.locator("[data-square][data-legal]").first.wait_for()
    click_move(page.locator("[data-game]"), node.parent.position, node.move)


def write_an_exercise(page):
    visit(page, "?page=exercise")
    page.locator("[data-action=example]").first.click()
    page.fill("[name=title]", "Cows")
    page.fill("[name=hint]", "Look <right>.")


def has_the_exercise(page):
    expect(page.locator("[name=title]")).to_have_value("Cows")
    expect(page.locator("[name=hint]")).to_have_value("Look <right>.")


@scenario("PlayScreen")
def game_from_a_link_without_a_seed(page):
    visit(page, "?game=labyrinth&seats=human,easy")
    push(page)
    press(page, "stay")
    at_ply(page.locator("[data-game]"), 4)


@scenario("PlayScreen")
def game_behind_a_curtain(page):
    visit(page, "?game=garibaldi&seats=easy,human,human&map=teaching")
    page.locator("[data-action=uncover]").wait_for()


@scenario("PlayScreen")
def finished_game_after_its_review(page):
    finish_a_game(page)
    press(page, "review")
    page.go_back()
    page.locator("[data-game][data-over]:not(.ex)").wait_for()


@scenario("ExplorerScreen", reloads=True)
def comment_and_variation_in_a_review(page):
    finish_a_game(page)
    press(page, "review")
    page.locator(".ex-points [aria-current]").wait_for()
    page.click("[data-tab=moves]")
    page.keyboard.press("Home")
    at_ply(page.locator("[data-game]"), 0)
    type_move(page, str(labyrinth.new_game(1, seed=3, cards_each=1).legal_moves()[-1]))
    at_ply(page.locator("[data-game]"), 1)
    page.fill(COMMENT, "Better")
    press(page, "game", "review")
    page.locator(".ex-points [aria-current]").wait_for()
    page.click("[data-tab=moves]")
    expect(page.locator(".ex-line")).to_contain_text("Better")


@scenario("ExplorerScreen", reloads=True)
def garibaldi_game_in_the_explorer(page):
    visit(page, "?game=garibaldi&seats=easy,human&map=teaching")
    page.locator(".gar-hand[data-acting]").wait_for()
    press(page, "more", "explore")
    page.fill(COMMENT, "Where is he?")


@scenario("ExplorerScreen")
def annotated_game_beside_its_edited_position(page):
    visit(page, "?page=explore&game=labyrinth")
    push(page)
    page.fill(COMMENT, "First")
    press(page, "more", "edit")
    page.click("[data-mode=players]")
    page.click("[data-square=d4]")
    press(page, "done")
    expect(page.locator(".ex-notes")).to_contain_text("Game 2 of 2")


@scenario("EditorScreen")
def tiles_in_the_editor(page):
    visit(page, "?page=editor")
    page.keyboard.type("785")
    expect(page.locator(".sg-status")).to_contain_text("31 tiles")


@scenario("EditorScreen")
def position_of_an_exercise(page):
    write_an_exercise(page)
    press(page, "edit")
    page.click("[data-mode=players]")
    page.click("[data-square=d4]")


@scenario("MapScreen")
def two_spaces_of_a_map(page):
    visit(page, "?page=map")
    for x in (60, 200):
        page.click(".map-sheet", position={"x": x, "y": 60})
    page.fill("[name=title]", "Our town")
    press(page, "undo")
    expect(page.locator("[data-space]")).to_have_count(1)


@scenario("Maker", reloads=True)
def exercise_after_a_change_of_its_position_and_a_trial(page):
    write_an_exercise(page)
    press(page, "edit", "done")
    has_the_exercise(page)
    act(page, "try")
    page.locator(".lesson-task").wait_for()
    page.go_back()
    has_the_exercise(page)


@scenario("Trial")
def exercise_on_trial(page):
    write_an_exercise(page)
    act(page, "try")
    page.locator(".lesson-task").wait_for()
    push(page)


@scenario("LessonPage", reloads=True)
def guided_game(page):
    visit(page, "?page=learn&lesson=labyrinth/game")
    press(page, "follow")
    at_ply(page.locator("[data-game]"), 1)


@scenario("PlannedLesson", reloads=True)
def third_step_of_a_plans_lesson(page):
    visit(page, "?page=learn&lesson=labyrinth/walking&plan=rules&step=1")
    for step in (1, 2):
        page.keyboard.press("PageDown")
        page.locator(f".lesson[data-step='{step}']").wait_for()
    page.click("[data-square=b1]")
    expect(page.locator(".lesson-picked")).to_contain_text("b1")


@scenario("FloodPage")
def second_wave_of_the_flood_fill(page):
    visit(page, "?page=flood&seed=4")
    press(page, "next", "next")


@scenario("PaperPage")
def worksheet(page):
    visit(page, "?page=paper&count=1")
    page.fill("[name=seed]", "42")
    page.select_option("[name=level]", "2")


@scenario("SheetLesson")
def exercise_of_a_sheet(page):
    visit(page, "?page=paper&seed=1&board=2")
    push(page)


@scenario("PlanPage")
def plan(page):
    visit(page, "?page=teach&plan=paths")


@scenario("ClassGame", reloads=True)
def game_in_a_presentation(page):
    visit(page, "?page=teach&plan=rules&slide=7")
    push(page)


@scenario("Library")
def renamed_game_among_all_the_others(page):
    visit(page, "?page=games")
    act(page.locator("[data-kind=game]").last, "rename")
    page.locator("dialog input").fill("The oldest")
    page.keyboard.press("Enter")
    expect(page.locator("[data-kind=game] b").last).to_have_text("The oldest")


# What tests/browser/documents/test_interruptions.py opens on the server's pages.
AT_TABLES = {"OwnerScreen", "SeatScreen", "TeacherScreen", "ProjectorScreen", "PupilLessonScreen"}
_FRAME, _BASE, _EMPTY = "a frame around other screens", "only a base class", "nothing is made on it"
WITHOUT_SCENARIO = {
    **dict.fromkeys(["CardSlide", "PresentedLesson"], "a slide of a Presentation"),
    **dict.fromkeys(["Shell", "Presentation", "Session"], _FRAME),
    **dict.fromkeys(["DocumentScreen", "TreeScreen", "LessonScreen", "SetUpForm", "_Card"], _BASE),
    **dict.fromkeys(["Lobby", "Courses", "Ladders", "Blank", "Overview", "Redirect", "HomeScreen"], _EMPTY),
    **dict.fromkeys(
        ["Notice", "CodeScreen", "JoinScreen", "WaitingScreen", "Loading", "MasteryScreen"], _EMPTY
    ),
    "ServerSetUpForm": _BASE,
    "_CourseScreen": "only in a notebook, whose kernel holds it",
    "ViewScreen": "only in a notebook, and nothing is made on it",
    **dict.fromkeys(["DiagramScreen", "StepperScreen"], "a picture in a notebook"),
}
