"""Turning points, judged by what the player knew, and another try."""

from itertools import pairwise
from random import Random

import pandas as pd
import pytest

from swissgames import IllegalMove, InputError, Record, review
from tests.support.explorer_games import Explored, corridor, hunt
from tests.support.valley import game, wander


def missed():
    return Record(corridor(), ["NS@b1", "a2"])


def test_a_push_that_missed_the_souvenir_is_named_with_the_better_one():
    (point,) = review.turning_points(missed())
    assert (point.ply, point.seat, point.kind, str(point.better)) == (0, "red", "missed", "EW@g2")
    assert str(point.text) == "With another push, Red could have reached the cow in this turn."
    assert pd.DataFrame([point]).loc[0, "kind"] == "missed"


def test_a_walk_that_stopped_short_is_blamed_on_the_walk():
    (point,) = review.turning_points(Record(corridor(), ["EW@g2", "e2"]))
    assert (point.ply, str(point.better)) == (1, "f2")


def test_finding_the_only_push_is_praised():
    assert [point.kind for point in review.turning_points(Record(corridor(), ["EW@g2", "f2"]))] == ["fine"]


def test_a_clue_is_listed_before_the_decision_that_follows_it():
    ties = set()
    for seed in (11, 14):
        start = game(seed=seed)
        points = review.turning_points(Record(start, [move for move, _end in wander(start, seed, 6)]), 1000)
        ties |= {(one.kind, other.kind) for one, other in pairwise(points) if one.ply == other.ply}
    assert ties == {("clue", "missed")}


def test_a_position_alone_has_no_turning_points():
    with pytest.raises(InputError, match="needs a record"):
        review.turning_points(corridor())


def test_an_illegal_move_is_not_judged():
    with pytest.raises(IllegalMove):
        review.judge(corridor(), "g7")


def test_a_verdict_does_not_depend_on_what_the_player_could_not_see():
    line = list(hunt().root.line())
    points = [point for point in review.turning_points(hunt()) if point.kind == "missed"]
    assert {point.seat for point in points} == {"garibaldi", "austria1"}
    for point in points:
        position, move = line[point.ply].position, line[point.ply + 1].move
        twin = position.view(point.seat).sample(Random(point.ply))
        assert twin != position
        assert review.judge(twin, move) == review.judge(position, move) is not None
        assert review.judge(position, point.better) is None


def test_he_is_blamed_once_for_one_hiding_place():
    line = list(hunt().root.line())
    points = review.turning_points(hunt(), per_seat=1000)
    rounds = [line[at.ply].position.round for at in points if (at.seat, at.kind) == ("garibaldi", "missed")]
    assert len(rounds) == len(set(rounds)) > 1


def test_another_try_is_judged_and_leaves_the_game_as_it_was():
    explorer = Explored(missed())
    assert explorer.settled("review")["review"]["points"][0]["when"] == "Turn 1"
    for moves, is_good in [(["NS@d1"], False), (["EW@g2", "e2"], False), (["EW@g2", "f2"], True)]:
        explorer.send("point", index=0)
        assert (explorer.scene["eyes"], explorer.scene["review"]["verdict"]) == ("red", None)
        explorer.play(*moves)
        explorer.settle()
        assert explorer.scene["review"]["verdict"]["good"] is is_good
    assert explorer.record.moves == missed().moves


def test_a_review_goes_when_its_moves_leave_the_main_line():
    explorer = Explored(missed())
    explorer.settled("review")
    explorer.play("EW@g2")
    assert explorer.settled("promote")["review"] is None
