"""The lesson screen on a bare outlet, and the dashboard's pages around it."""

import base64
import json
from pathlib import Path

import pytest

from swissgames import InputError, garibaldi, labyrinth, lessons
from swissgames.lessons.exercise import Exercise
from swissgames.registry import game_names
from swissgames_widgets import Lesson
from swissgames_widgets.core.address import read_query
from swissgames_widgets.learn import maker, pages
from swissgames_widgets.learn.screen import LessonScreen
from tests.support.outlet import Viewer
from tests.support.widgets import from_page, scene_of

SAMPLES = Path(__file__).parents[2] / "samples"


def play(page, *moves):
    for move in moves:
        page.send("move", move=move, ply=page.scene["frames"][-1]["stage"]["ply"])


def test_a_reason_then_a_hint_then_a_demonstration_and_the_listener_hears_each_attempt():
    heard = []
    page = Viewer(LessonScreen("labyrinth/building", heard.append))
    play(page, "NS@b1")
    assert (page.scene["state"], page.scene["hint"]) == ("wrong", None)
    page.send("again")
    play(page, "c1")
    assert page.scene["feedback"] == ["Push the spare in first. You walk after that."]
    assert "arrow" in page.scene["hint"]["words"]
    play(page, "EW@d1")
    assert page.scene["state"] == "shown"
    assert "the path still has a gap" in page.scene["feedback"][0]
    assert [frame["move"] for frame in page.scene["frames"]] == ["EW@b1", "c1", None]
    assert page.scene["solved"] == []
    page.send("again")
    play(page, "ew @ b1", "c1")
    assert (page.scene["state"], page.scene["solved"]) == ("right", [0])
    assert [attempt[:4] for attempt in heard] == [
        (0, ("NS@b1",), False, 0),
        (0, ("c1",), False, 0),
        (0, ("EW@d1",), False, 1),
        (0, ("EW@b1", "c1"), True, 2),
    ]


def test_a_puzzle_is_not_spoilt_unasked():
    page = Viewer(LessonScreen("puzzle/garibaldi/4/1"))
    for _wrong in range(4):
        page.send("answer", places=["30"])
    assert (page.scene["state"], page.scene["hint"]) == ("wrong", None)
    board = page.scene["frames"][-1]["stage"]["board"]
    assert (board["heat"], board["route"]) == (None, None)
    page.send("demonstrate")
    assert page.scene["frames"][-1]["stage"]["board"]["heat"]


def test_a_question_looks_the_same_wherever_he_really_is():
    scenes = []
    for route in ([1, 10], [3, 20]):
        position = garibaldi.Position.from_route(route, step="patrol", map="teaching")
        draft = Exercise(position, "show-possible", "Where?")
        scenes.append(Viewer(LessonScreen(draft.lesson().source)).scene | {"key": None})
    assert scenes[0] == scenes[1]


@pytest.mark.parametrize("game", game_names())
def test_every_step_and_its_demonstration_can_be_drawn(game):
    for lesson in lessons.course(game):
        page = Viewer(LessonScreen(lesson.source))
        for step in range(len(lesson.steps)):
            page.send("step", step=step)
            if page.scene["kind"] == "game":
                play(page, page.send("advice")["move"])
            else:
                page.send("demonstrate")
                assert page.scene["feedback"]


def test_a_guided_game_waits_while_another_step_is_shown():
    page = Viewer(LessonScreen("garibaldi/game"))
    play(page, "foot:20")
    ply = page.scene["frames"][-1]["stage"]["ply"]
    page.send("step", step=1)
    page.send("step", step=0)
    assert [frame["stage"]["ply"] for frame in page.scene["frames"]] == [ply]


def test_stale_and_impossible_messages_change_nothing():
    page = Viewer(LessonScreen("labyrinth/walking"))
    before = page.screen.scene()
    for kind, fields in [("move", {"move": "c1", "ply": 5}), ("step", {"step": 9}), ("advice", {})]:
        assert "went wrong" not in page.refusal(kind, **fields)
    assert page.screen.scene() == before


def test_the_page_takes_up_where_the_browser_left_off():
    page = Viewer(pages.open_page(read_query("page=learn&lesson=Labyrinth/Walking")))
    page.send("resume", solved=[0, 1, 99])
    assert (page.scene["step"], page.scene["solved"]) == (2, [0, 1])
    assert page.scene["onward"]["address"] == "?page=learn&lesson=labyrinth/souvenirs"


def test_an_exercise_goes_from_the_form_to_a_pupil_by_file_and_by_link():
    position = labyrinth.puzzle(2, 1).position
    page = Viewer(maker.open_page({"page": "exercise", "position": str(position)}))
    form = {"goal": "collect", "places": [], "words": {"title": "5b/Monday", "task": "Find {it}"}}
    assert "It can in 2 turns" in page.send("draft", turns=1, **form)["problem"]
    assert page.refusal("try")
    report = page.send("draft", turns=2, **form)
    assert report["file"]["name"] == "5b-monday.toml"

    page.send("try")
    assert page.scene["task"] == "Find {it}"
    page.send("leave")
    assert page.scene["draft"]["words"]["title"] == "5b/Monday"

    by_file = Viewer(pages.Courses())
    by_file.send("open_lesson", data=base64.b64encode(report["file"]["text"].encode()).decode())
    by_link = Viewer(pages.open_page(read_query(report["link"])))
    assert by_file.scene == by_link.scene
    play(by_link, *map(str, labyrinth.solve(position).moves))
    assert by_link.scene["state"] == "right"
    with pytest.raises(InputError, match="cut short"):
        pages.open_page(read_query(report["link"][:-9]))


@pytest.mark.parametrize("step", ["move", "event", "discard", "patrol"])
def test_every_goal_of_the_form_answers_for_any_garibaldi_position(step):
    page = Viewer(maker.Maker(garibaldi.Position.from_route([3, 20], step=step, map="teaching")))
    for goal in page.scene["goals"]:
        report = page.send("draft", goal=goal["name"], turns=1, places=["25"], words={})
        assert "Line" not in report.get("problem", "")


def test_the_frozen_link():
    link = (SAMPLES / "lesson-link.txt").read_text("utf-8").strip()
    assert Viewer(pages.open_page(read_query(link))).scene["task"] == "Fetch the cow."


def test_the_widget_opens_a_name_or_a_file_and_leads_on():
    assert len(Lesson(str(SAMPLES / "lesson.toml")).lesson.steps) == 4
    widget = Lesson("labyrinth/walking")
    widget.play("c1")
    assert [attempt.right for attempt in widget.attempts] == [True]
    from_page(widget, "leave")
    assert repr(widget) == "<Lesson “Finding souvenirs”>"
    json.dumps(scene_of(widget))


def test_the_green_ring_stays_green_after_a_mistake():
    page = Viewer(LessonScreen("labyrinth/walking"))
    play(page, "a1")
    assert (page.scene["state"], page.scene["overlay"]["marks"]) == ("wrong", {"c1": "pen-green"})


def test_a_push_that_opens_no_way_to_several_souvenirs_says_that_none_can_be_reached():
    page = Viewer(LessonScreen("labyrinth/open-cards"))
    play(page, "EW@g6")
    assert "cannot reach any of your souvenirs" in page.scene["feedback"][0]
