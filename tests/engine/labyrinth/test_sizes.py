"""Boards of 5, 9, 11 and 13 squares a side, and the box's board beside them."""

import json
from collections import Counter
from random import Random

import pytest

from swissgames import IllegalMove, InputError, NotationError, Record, draw, labyrinth, play
from swissgames.envs import labyrinth_env
from swissgames.labyrinth import Position, new_game
from swissgames.labyrinth.solver import search
from tests.engine.labyrinth.test_solver import check_plays_out, scrambled
from tests.support.labyrinth_fingerprints import SEEDS, fingerprint
from tests.support.labyrinth_positions import SAMPLES

OTHER_SIZES = [5, 9, 11, 13]
FROZEN = [json.loads(line) for line in (SAMPLES / "labyrinth-sizes.jsonl").read_text("utf-8").splitlines()]


def test_size_7_keeps_the_first_releases_deals_texts_puzzles_observations_and_action_numbers():
    released = (SAMPLES / "labyrinth-fingerprints.txt").read_text("utf-8").split()
    assert [fingerprint(seed) for seed in range(SEEDS)] == released


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda frozen: str(frozen["options"]["size"]))
def test_the_other_sizes_keep_their_deals_records_puzzles_and_action_numbers(frozen):
    record, options = Record.parse(frozen["record"]), frozen["options"]
    assert record.start == new_game(seed=1, **options)
    assert (str(record), str(record.end)) == (frozen["record"], frozen["end"])
    assert Position.parse(frozen["end"]) == record.end
    assert str(labyrinth.puzzle(2, 1, size=options["size"]).position) == frozen["puzzle"]
    env = labyrinth_env(**options)
    env.reset(seed=1)
    for action in frozen["actions"]:
        env.step(action)
    assert env.unwrapped.position == record.end
    assert env.observe("red")["observation"].shape[:2] == (options["size"],) * 2


@pytest.mark.parametrize(
    ("size", "fixed", "cards", "backs"), [(5, 9, 12, 3), (9, 25, 24, 10), (11, 36, 24, 15), (13, 49, 24, 21)]
)
def test_what_a_deal_holds(size, fixed, cards, backs):
    position = new_game(4, seed=size, events=True, size=size)
    assert position.size == position.view(None).size == size
    assert sum(row["fixed"] for row in position.to_rows()) == fixed
    assert sorted(card for pile in position.cards.values() for card in pile) == sorted(position.souvenirs)
    assert len(position.souvenirs) == cards
    assert Counter(position.backs.values()) == {"train": backs, "signposts": backs}
    assert len({move.arrow for move in position.legal_moves()}) == 2 * (size - 1)
    assert len(new_game(events=True, size=size, trains=6, signposts=0).backs) == 6


@pytest.mark.parametrize("size", [5, 7, 9, 11, 13])
def test_the_fixed_tiles_look_the_same_from_every_home(size):
    rows = [row for row in new_game(seed=1, size=size).to_rows() if row["fixed"]]
    fixed = {(row["row"], row["column"]): (set(row["sides"]), bool(row["souvenir"])) for row in rows}
    fixed.pop((size // 2, size // 2), None)
    clockwise = dict(zip("NESW", "ESWN", strict=True))
    for (row, column), (sides, has_souvenir) in fixed.items():
        assert fixed[column, size - 1 - row] == (set(map(clockwise.get, sides)), has_souvenir)


def test_a_fixed_tile_in_the_very_middle_is_dealt_in_every_turn():
    assert {new_game(seed=seed, size=5).diagram.splitlines()[2][2] for seed in range(20)} == set("┬┤┴├")


def test_a_pawn_comes_round_a_large_board_and_wins_in_its_far_corner():
    position = Position.from_diagram(["│" * 13] * 13, "│", {"blue": "a12"}).play("NS@m12")
    assert (position.pawns, position.blocked) == ({"blue": "m12"}, "a12")
    assert position.play("m13").winners == ("blue",)


@pytest.mark.parametrize("size", OTHER_SIZES)
def test_hints_lead_home_and_pictures_reach_the_far_corner(size):
    start = new_game(1, seed=2, size=size, events=True, cards_each=1)
    record = play(start, {"red": lambda view, rng: labyrinth.hint(view)[0]}, 1, max_moves=20)
    assert record.end.winners == ("red",)
    view, corner = record.positions[3].view("red"), start.squares[-1]
    assert view.sample(Random(1)).view("red") == view
    assert ">far<" in str(draw(view, labels={corner: "far"}))
    assert labyrinth.turn_map(start, 2).keys() == {*start.squares, "spare"}


@pytest.mark.parametrize(("size", "turns"), [(5, 1), (5, 3), (9, 4), (11, 2), (13, 3)])
def test_a_puzzle_needs_exactly_its_turns(size, turns):
    puzzle = labyrinth.puzzle(turns, seed=3, size=size)
    solution = labyrinth.solve(puzzle.position)
    assert (puzzle.position.size, solution.turns) == (size, turns)
    assert puzzle.solved_by(solution.moves)


@pytest.mark.parametrize("size", [5, 7, 9, 11, 13])
def test_choosing_among_the_last_pushes_changes_no_answer(size, monkeypatch):
    positions, answers = [scrambled(seed, size) for seed in range(240 // size)], []
    for worth in (10**9, 0):
        monkeypatch.setattr(search, "_WORTH_SIFTING", worth)
        solutions = labyrinth.solve_many(positions, max_turns=3)
        answers.append([solution and solution.turns for solution in solutions])
    assert answers[0] == answers[1]
    for position, solution in zip(positions, solutions, strict=True):
        if solution:
            check_plays_out(position, solution)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        *((lambda size=size: new_game(size=size), InputError, "5, 7, 9, 11 or 13") for size in (6, 15, 7.0)),
        (lambda: new_game(size="9"), InputError, "or 13, not “'9'”"),
        (lambda: new_game(size=5, cards_each=7), InputError, "only 12 cards"),
        (lambda: new_game(size=5, events=True, trains=8), InputError, "there are 10"),
        (lambda: new_game(size=5).play("NE@f1"), NotationError, "from a1 to e5"),
        (lambda: new_game(size=9).play("NE@i1"), IllegalMove, "no arrow at i1"),
        (lambda: Position.from_diagram(["─" * 8] * 8, "│", {"red": "a1"}), NotationError, "13 rows, not 8"),
        (lambda: Position.from_diagram(["─" * 9] * 7, "│", {"red": "a1"}), NotationError, "9 rows, not 7"),
        (lambda: Position.from_diagram(["─" * 5] * 5, "│", {"red": "g7"}), NotationError, "from a1 to e5"),
        (lambda: labyrinth.solve(new_game(size=5), "g7"), NotationError, "not a target"),
        (lambda: labyrinth.puzzle(4, size=5), InputError, "3 turns at most"),
        (lambda: draw(new_game(size=5), marks=["g7"]), InputError, "g7"),
    ],
)
def test_what_does_not_fit_the_size_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
