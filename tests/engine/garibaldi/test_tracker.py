import math
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from swissgames import garibaldi, play
from swissgames.garibaldi.rules.events import EVENTS
from tests.support.valley import DECK, MAP, finish_round, game, wander


def brute_force(twins, move, truth):
    """Every way to have made a move that looks the same, by the rules alone and without the tracker."""
    followed = {}
    for twin in twins:
        ways = [move]
        if getattr(move, "path", ()) and not move.patrol:
            ways = [way for way in twin.legal_moves() if getattr(way, "half", "") == move.half]
        for way in ways:
            later = twin.play(way)
            if later.tabletop == truth.tabletop:
                followed[later.route[-4:]] = later  # No rule reads further back.
    return followed.values()


@pytest.mark.parametrize(
    ("board", "games", "rounds"), [(MAP, 14, 9), ("teaching", 6, 6)], ids=["valley", "teaching"]
)
def test_possible_is_what_brute_force_finds(board, games, rounds):
    played, traces = set(), 0
    for seed in range(games):
        start = garibaldi.new_game(2 + seed % 3, seed, map=board, deck=DECK, short_horse=seed % 4 == 3)
        twins = [replace(start, route=((space,),)) for space in start.map.starts]
        for move, position in wander(start, seed, rounds):
            if position.winners:
                break
            twins = brute_force(twins, move, position)
            view = position.view("austria1")
            assert view.possible() == {twin.hideout for twin in twins}
            if position.step == "move":
                assert set(view.exclusions()) == set(start.map.spaces) - view.possible()
                assert view.sample(Random(seed)).route[-4:] in {twin.route[-4:] for twin in twins}
            played.add(getattr(move, "half", None))
        traces += len(position.traces)
    assert traces > games / 2
    assert len(played & set(EVENTS)) >= (len(EVENTS) if board is MAP else 6)


def test_samples_follow_the_odds():
    view = game([1, 3, 4, 8, 3], traces=[(3, 3)]).view(None)
    odds, rng = view.whereabouts(), Random(1)
    assert set(odds) == view.possible()
    assert sum(odds.values()) == pytest.approx(1)
    drawn = Counter(view.sample(rng).hideout for _sample in range(1500))
    assert {space: drawn[space] / 1500 for space in odds} == pytest.approx(odds, abs=0.04)


def test_the_odds_lean_towards_the_exit():
    odds = game([2, 10, 11]).view(None).whereabouts()
    assert list(odds) == [11, 2]
    assert odds[11] > 1.5 * odds[2]


def at_random(view, rng):
    return rng.choice(view.legal_moves())


@pytest.mark.parametrize("fugitive", ["easy", at_random])
def test_the_odds_beat_uniform_ones_in_log_loss(fugitive):
    gain = 0
    for seed in range(12):
        record = play(garibaldi.new_game(seed=seed), {"garibaldi": fugitive, "austria1": "easy"}, seed)
        for position in (node.position for node in record.root.line() if node.position.step == "move"):
            odds = position.view(None).whereabouts()
            gain += math.log(odds[position.hideout] * len(odds))
    assert gain > 0


def test_a_parsed_position_tracks_like_the_game_it_came_from():
    *_earlier, (_move, position) = wander(garibaldi.new_game(seed=4, map=MAP, deck=DECK), 4, rounds=5)
    assert (
        garibaldi.Position.parse(str(position)).view(None).whereabouts() == position.view(None).whereabouts()
    )


def why_not(position, space):
    return str(position.view("austria1").why_not(space))


def test_a_space_is_excluded_by_the_cards():
    assert "cards that he has played" in why_not(game([1, 3]), 5)
    assert game([1, 3]).view(None).why_not(3) is None


def test_a_space_is_excluded_by_a_missing_trace():
    position = finish_round(game([1, 3], white="foot", patrols={"B": 10, "A": 9}, step="patrol"), "A:foot:2")
    assert why_not(position, 1) == "Not here, because patrol A found no trace at 2 in round 1."


def test_a_space_is_excluded_by_a_patrol_in_the_way():
    position = game([1], red="horse", patrols={"D": 8}).play("horse:3-4")
    assert why_not(position, 8) == "Not here, because patrol D barred the way at 8 in round 1."


def test_a_space_is_excluded_by_a_trace():
    assert (
        why_not(game([1, 3], traces=[(1, 3)]), 9) == "Not here, because of the trace found at 3 in round 1."
    )


def test_a_space_is_excluded_because_the_game_went_on():
    position = finish_round(game([2, 10, 11, 6, 5], white="foot", patrols={"A": 8}, step="patrol"))
    assert "already have escaped in round 4" in why_not(position, 7)
    position = finish_round(game([1, 3], white="foot", step="patrol"), "C:foot:9")
    assert "patrol C would have caught him at 9" in why_not(position, 9)


def test_a_space_is_excluded_by_an_event():
    position = game([1, (3, 4)], white="informer", step="patrol").play("A:event:informer")
    assert "region “Plain”" in why_not(position, 8)
    position = game([1, 3], white="anita", step="patrol").play("A:event:anita")
    assert "he was at 1 at the end of round 0" in why_not(position, 9)
