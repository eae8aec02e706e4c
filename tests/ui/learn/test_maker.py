"""The maker judges an exercise by what a pupil sees, and offers only what applies."""

import pytest

from swissgames import garibaldi, labyrinth, lessons
from swissgames_widgets.learn.maker import Maker
from swissgames_widgets.learn.screen import LessonScreen
from tests.support.outlet import Viewer

FAR = {"C": 12, "D": 16, "E": 7}


def hunt(route, starts, hand, **patrols):
    given = {"step": "patrol", "map": "teaching", "starts": starts, "hands": {"austria1": hand.split()}}
    return garibaldi.Position.from_route(route, FAR | {"B": 11} | patrols, **given)


def report(position, goal, turns=1, places=()):
    return Viewer(Maker(position)).send("draft", goal=goal, turns=turns, places=list(places), words={})


def offered(position):
    return {goal["name"]: goal for goal in Viewer(Maker(position)).scene["goals"]}


@pytest.mark.parametrize(
    ("goal", "position", "needs_luck"),
    [
        ("win", hunt([1, 10], [1], "foot " * 5, A=15), False),
        ("win", hunt([1, 10], [1, 2, 3], "foot " * 5, A=15), True),
        ("win", hunt([1, 10], [1, 2, 3], "foot " * 5, A=15, B=25), False),
        ("win", hunt([1, 10], [1, 2, 3], "foot boat boat boat horse", A=6, B=25), True),  # one walk only
        ("trace", hunt([3, 20, 25], [3], "horse " * 3, A=9), False),
        ("trace", hunt([3, 20, 25], [1, 2, 3], "horse " * 3, A=9), True),
    ],
)
def test_a_hunt_that_needs_a_guess_gets_a_warning(goal, position, needs_luck):
    found = report(position, goal)
    assert (found["needsLuck"], "Luck decides" in found["verdict"]) == (needs_luck, needs_luck)


def test_an_informer_can_take_the_luck_out_of_a_hunt():
    blind, informed = (hunt([20, 25], [20], f"foot {card}", A=19, B=3) for card in ("bassi", "informer"))
    assert (report(blind, "win")["needsLuck"], report(informed, "win")["needsLuck"]) == (True, False)


def test_the_pupil_sees_the_clues_and_is_shown_a_way_that_needs_no_secret():
    shown = []
    for route in ([1, 10], [3, 20]):
        found = report(hunt(route, [1, 2, 3], "foot " * 5, A=15, B=25), "win")
        page = Viewer(LessonScreen(found["file"]["text"]))
        assert page.scene["clues"] == [["He started on one of these: 1, 2, 3."], ["Round 1: On foot."]]
        shown.append(found["verdict"])
    assert shown[0] == shown[1]
    assert "Let patrol A go on foot to space 10." in shown[0]


def test_a_flight_that_needs_a_card_from_the_deck_gets_a_warning():
    def flight(hand):
        patrols = {"A": 4, "B": 11, "C": 12, "D": 16, "E": 7}
        return garibaldi.Position.from_route([1], patrols, {"garibaldi": hand}, map="teaching", events=False)

    assert not report(flight(["foot", "foot", "horse", "horse"]), "reach", 2, ["15"])["needsLuck"]
    assert report(flight(["foot", "horse", "horse", "horse"]), "reach", 2, ["15"])["needsLuck"]


def test_signposts_that_nobody_has_seen_get_a_warning():
    start = lessons.find("labyrinth/signposts").steps[3].goal.start
    assert not report(start, "collect")["needsLuck"]
    unseen = labyrinth.Position.parse(str(start).partition("; seen=")[0])
    assert "back of a tile" in report(unseen, "collect")["verdict"]


def test_no_step_of_the_courses_needs_luck():
    steps = (step for game in ("labyrinth", "garibaldi") for it in lessons.course(game) for step in it.steps)
    assert not [step.task.say() for step in steps if step.goal.luck()]


def test_only_what_applies_is_offered():
    hunting = offered(hunt([1, 10], [1], "foot", A=15))
    fleeing = offered(garibaldi.Position.from_route([3], map="teaching", round=29))
    assert (hunting.keys() - fleeing.keys(), fleeing.keys() - hunting.keys()) == ({"trace"}, {"hide"})
    assert (hunting["win"]["label"], hunting["win"]["mostTurns"]) == ("Catch Garibaldi", 1)
    assert (fleeing["win"]["label"], fleeing["win"]["mostTurns"]) == ("Escape", 2)
    assert (fleeing["win"]["takesHint"], fleeing["finish"]["takesHint"]) == (True, False)
    assert not {"win", "block"} & offered(labyrinth.puzzle(1, 1).position).keys()
    assert "problem" not in report(hunt([1, 10], [1], "foot " * 5, A=15), "win", turns=3)
