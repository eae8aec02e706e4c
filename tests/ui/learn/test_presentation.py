"""A plan is one sequence for a clicker, forward and back."""

import json
from itertools import groupby
from pathlib import Path

import pytest

from swissgames import lessons
from swissgames_widgets.core.tables_address import TABLES_VARIABLE
from swissgames_widgets.games.labyrinth.flooding import flood
from swissgames_widgets.paper.sheets import Worksheet
from swissgames_widgets.teach import plans
from tests.support.documents import Tab, lasting

MOST_PRESSES = 250


def names(plan):
    return [each.part.name for each in plans.sequence(plan)]


def at(plan, part):
    return Tab().go(plans.address_of(plan, names(plan).index(part)))


def press(tab, forward=True):
    """Return whether anything has changed."""
    before = tab.page["step"]
    tab.send("turn", forward=forward, seen=before)
    tab.settle()
    return tab.page["step"] != before


def walk(tab, forward):
    pages = [tab.page]
    while press(tab, forward):
        pages.append(tab.page)
        assert len(pages) < MOST_PRESSES
    return pages


def in_order(values):
    return [value for value, _same in groupby(values)]


@pytest.mark.parametrize("plan", plans.plans())
def test_a_clicker_walks_each_plan_from_end_to_end_and_back(plan):
    tab = Tab().go(Tab().go(f"?page=teach&plan={plan}").page["start"])
    there, back = walk(tab, True), walk(tab, False)
    slides = list(range(tab.page["slides"]))
    assert len(set(names(plan))) == len(slides)
    assert in_order(page["slide"] for page in there) == slides
    assert in_order(page["slide"] for page in reversed(back)) == slides
    assert in_order(page["planStep"] for page in there) == list(range(len(tab.page["notes"]["steps"]) + 2))
    # Only a suggested move is not shown again.
    assert [page["step"] for page in reversed(back)] == [
        page["step"] for page in there if not page["shown"].get("suggested")
    ]
    games = [page["shown"] for page in there if page["shown"]["screen"] == "teach/game.js"]
    assert not games or games[-1]["stage"]["over"]
    on_the_wall = json.dumps([page["shown"] for page in there], ensure_ascii=False)
    assert not [step for step in tab.page["notes"]["steps"] if step["text"] in on_the_wall]


@pytest.mark.parametrize(
    ("plan", "part", "presses"),
    [
        ("rules", "lesson/labyrinth/pushing", 3),
        ("rules", "game", 3),
        ("paths", "flood/5", 3),
        ("paths", "card/recipe", 2),
        ("deduction", "game", 0),
        ("deduction", "game", 1),
        ("deduction", "sheet/2", 1),
    ],
)
def test_a_reload_comes_back_to_the_same_moment_and_goes_on_alike(plan, part, presses):
    tab = at(plan, part)
    for _press in range(presses):
        press(tab)
    other = tab.reloaded()
    for _press in range(2):
        assert lasting(other.page) == lasting(tab.page)
        assert press(other)
        assert press(tab)


def test_a_game_waits_while_the_class_is_elsewhere_and_takes_another_move_after_going_back():
    tab = at("rules", "game")
    press(tab)
    suggested, slide = tab.page["shown"]["suggested"], tab.page["slide"]
    press(tab)
    tab.send("jump", slide=0)
    tab = tab.reloaded()
    tab.send("jump", slide=slide)
    assert tab.page["shown"]["stage"]["ply"] == 1
    press(tab, forward=False)
    tab.send("move", move=suggested[:-2] + ("d1" if suggested.endswith("b1") else "b1"), ply=0)
    assert not tab.page["shown"]["can"]["redo"]


@pytest.mark.parametrize("plan", ["rules", "deduction"])
def test_a_game_can_be_left_either_way_and_waits_as_it_is(plan):
    tab = at(plan, "game")
    press(tab)
    press(tab)
    slide, moment = tab.page["slide"], tab.page["step"]
    for forward in (True, False):
        assert tab.page["isGame"]
        for _doubled in range(2):
            tab.send("skip", forward=forward, slide=slide)
        assert (tab.page["slide"], tab.page["isGame"]) == (slide + (1 if forward else -1), False)
        press(tab, not forward)
        assert tab.page["step"] == moment


def test_a_press_that_comes_before_the_last_one_has_shown_is_dropped():
    tab = at("paths", "card/recipe")
    seen = tab.page["step"]
    for _press in range(2):
        tab.send("turn", forward=True, seen=seen)
    assert [line["isShown"] for line in tab.page["shown"]["lines"]] == [True, False, False]


def test_the_hunt_sends_no_heat_map_and_takes_no_move_until_the_class_has_answered():
    tab = at("deduction", "game")
    for _round in range(2):
        while not tab.page["shown"]["isAsking"]:
            assert press(tab)
        assert tab.page["shown"]["stage"]["status"] == "Where can he be now?"
        since = [scene["page"]["shown"]["stage"]["board"] for scene in tab.scenes if scene["page"]]
        assert not any(board["heat"] for board in since if board["round"] == since[-1]["round"])
        assert "answer first" in tab.refusal("hint")
        press(tab)
        board = tab.page["shown"]["stage"]["board"]
        assert board["heat"]["odds"]
        assert board["plays"]
        assert board["route"] is None


def test_the_flood_fill_follows_the_plans_own_mazes_and_then_those_of_its_sheet():
    def maze(seed):
        return Tab().go(f"?page=flood&seed={seed}").page["stage"]

    pages = [page["shown"] for page in walk(at("paths", "card/opening"), True)]
    shown = in_order(page["stage"] for page in pages if page["screen"] == "teach/flood.js")
    assert shown == [maze(seed) for seed in (3, 5, *Worksheet("labyrinth", 1, 1).seeds())]
    assert [flood(seed).goal in flood(seed).paths for seed in (3, 5)] == [True, False]


@pytest.mark.parametrize(
    ("released", "plan", "following"),
    [
        ("?page=flood&seed=3&plan=paths", "paths", "flood/5"),
        ("?page=flood&seed=5&plan=paths", "paths", "card/recipe"),
        ("?page=learn&lesson=labyrinth/riding&step=1&plan=rules", "rules", "game"),
    ],
)
def test_a_released_link_of_a_plan_leads_on_into_its_presentation(released, plan, following):
    tab = Tab().go(f"{released}&projector=1")
    assert names(plan)[tab.go(tab.page["onward"]["address"]).page["slide"]] == following


@pytest.mark.parametrize("plan", plans.plans())
def test_what_a_plan_offers_the_pupils_devices_can_be_solved_or_dealt(plan):
    for handout in (each.part.handout("de") for each in plans.sequence(plan) if each.part.handout):
        if handout["kind"] == "lesson":
            lessons.find(handout["text"]).check()
        else:
            assert "seed" not in handout["text"]
            assert Tab().go(f"?{handout['text']}").page["screen"] == "play/screen.js"


def test_only_a_server_with_classes_offers_them_and_its_key_stays_out_of_the_scene(monkeypatch):
    monkeypatch.delenv(TABLES_VARIABLE, raising=False)
    tab = at("rules", "lesson/labyrinth/walking")
    assert not tab.page["hasClasses"]
    assert "cannot join" in tab.refusal("hand_out")
    monkeypatch.setenv(TABLES_VARIABLE, "/user/1/t/#staff=sesame")
    press(tab)
    assert tab.page["hasClasses"]
    assert "sesame" not in json.dumps(tab.scene)
    handout = {"kind": "lesson", "text": "labyrinth/walking"}
    assert tab.send("hand_out") == {"folder": "/user/1/t/", "staff": "sesame", "handout": handout}


def test_a_slide_that_the_plan_lacks_is_refused():
    assert "This plan has slides 1 to" in Tab().refusal("go", query="?page=teach&plan=paths&slide=99")
    assert "This plan has slides 1 to" in at("paths", "card/end").refusal("jump", slide=-1)


def test_a_stored_presentation_opens_where_it_was():
    saved = json.loads((Path(__file__).parents[2] / "samples/presentation-1.json").read_text("utf-8"))
    page = Tab({saved["id"]: saved}).go(f"?doc={saved['id']}").page
    assert (page["planStep"], page["shown"]["stage"]["ply"], page["shown"]["can"]["redo"]) == (3, 4, True)
