"""The solver, held to the plain search and to the rules."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from swissgames import labyrinth
from swissgames.errors import InputError
from swissgames.labyrinth.moves import Walk
from swissgames.labyrinth.rules.grid import SIZES, grid_of
from swissgames.labyrinth.solver import search
from tests.support.labyrinth_positions import after, seeking, table
from tests.support.plain_search import fewest_turns

HARD = Path(__file__).parents[3] / "benchmarks" / "data" / "hard.json"


def lone(diagram, spare, pawn, target, **rest):
    """Red alone, after the cow."""
    return table(diagram, spare, {"red": pawn}, souvenirs={"cow": target}, cards={"red": ["cow"]}, **rest)


def scrambled(seed, size=7):
    """Any tile anywhere. Some have signposts and trains, and some are in the middle of a turn."""
    rng, grid = Random(seed), grid_of(size)
    glyphs = rng.choice(["│─└┌┐┘├┤┬┴", "│─└┌┐┘", "││──└┌┐┘├┬"])
    loose = [place for place in grid.places if grid.index[place] not in grid.fixed]
    backs = {place: rng.choice(["signposts", "train"]) for place in rng.sample(loose, 8)}
    position = lone(
        ["".join(rng.choices(glyphs, k=size)) for _row in range(size)],
        rng.choice(glyphs),
        rng.choice(grid.squares),
        rng.choice(grid.places),
        blocked=rng.choice([None, *grid.lines]),
        backs=backs if seed % 3 == 0 else None,
    )
    return position.play(rng.choice(position.legal_moves())) if seed % 4 == 0 else position


def near_pawn(position):
    grid, pawn = position.tabletop.grid, position.tabletop.player.square
    return [name for name in grid.squares if grid.distance(pawn, [grid.index[name]]) <= 7]


def walled_in():
    """No path can lead into a corner that opens only to the outside."""
    dealt = labyrinth.new_game(seed=1)
    return lone("┘" + dealt.diagram[1:], dealt.spare, "d4", "a1")


def check_plays_out(position, solution):
    for move in solution.moves:
        assert not position.found["red"]
        position = position.play(move)
    assert position.found["red"] == ("cow",)
    assert sum(isinstance(move, Walk) for move in solution.moves) == solution.turns


def test_agrees_with_the_plain_search_up_to_two_turns():
    positions = [scrambled(seed) for seed in range(120)]
    found = [solution and solution.turns for solution in labyrinth.solve_many(positions, max_turns=2)]
    assert found == [fewest_turns(position, position.souvenirs["cow"], 2) for position in positions]
    assert set(found) == {1, 2, None}


@pytest.mark.parametrize(("size", "count"), [(5, 60), (9, 24), (11, 14), (13, 10)])
def test_agrees_with_the_plain_search_at_the_other_sizes(size, count):
    """The target is near the pawn, or else hardly any would be in reach on a large board."""
    positions = [scrambled(seed, size) for seed in range(count)]
    targets = [Random(seed).choice(near_pawn(position)) for seed, position in enumerate(positions)]
    found = [solution and solution.turns for solution in labyrinth.solve_many(positions, targets, 2)]
    assert found == [fewest_turns(*case, 2) for case in zip(positions, targets, strict=True)]
    assert set(found) == {1, 2, None}


def test_one_batch_may_mix_sizes_and_every_solution_plays_out():
    positions = [scrambled(seed, SIZES[seed % 5]) for seed in range(100)]
    solved = [
        pair for pair in zip(positions, labyrinth.solve_many(positions, None, 3), strict=True) if pair[1]
    ]
    for position, solution in solved:
        check_plays_out(position, solution)
    assert {(position.size, 3) for position, _ in solved} <= {(p.size, found.turns) for p, found in solved}


def test_agrees_with_the_plain_search_that_three_turns_are_too_few():
    position = labyrinth.puzzle(4, seed=1).position
    assert labyrinth.solve(position, max_turns=3) is None
    assert fewest_turns(position, position.souvenirs[position.cards["red"][0]], 3) is None


def test_every_solution_plays_out_and_a_batch_gives_the_same_turns():
    positions = [scrambled(seed) for seed in range(300)]
    batch = labyrinth.solve_many(positions, max_turns=4)
    for position, solution in zip(positions, batch, strict=True):
        alone = labyrinth.solve(position, max_turns=4)
        assert (alone and alone.turns) == (solution and solution.turns)
        if solution:
            check_plays_out(position, solution)
            check_plays_out(position, alone)
    assert {solution.turns for solution in batch if solution} == {1, 2, 3, 4}


def test_the_size_of_a_batch_changes_no_answer(monkeypatch):
    positions = [scrambled(seed) for seed in range(40)]
    expected = [solution and solution.turns for solution in labyrinth.solve_many(positions, max_turns=3)]
    monkeypatch.setattr(search, "_BATCH", 40)
    monkeypatch.setattr(search, "_WORTH_SIFTING", 0)
    monkeypatch.setattr(labyrinth.solver, "_GROUP", 9)
    assert [found and found.turns for found in labyrinth.solve_many(positions, max_turns=3)] == expected


def test_the_hard_positions():
    for entry in json.loads(HARD.read_text(encoding="utf-8")):
        position = lone(
            *(entry[key] for key in ("board", "spare", "pawn", "target")), blocked=entry["blocked"]
        )
        solution = labyrinth.solve(position)
        assert solution.turns == entry["turns"]
        check_plays_out(position, solution)


def test_a_pawn_may_wrap_round_the_board():
    position = lone(["│││││││"] * 7, "│", "a2", "g5")
    assert [str(move)[-2:] for move in labyrinth.solve(position).moves] == ["g2", "g5"]


def test_the_blocked_arrow_is_not_used():
    assert labyrinth.solve(lone(["│││││││"] * 7, "│", "a2", "g5", blocked="g2")).turns > 1


def test_a_target_on_the_spare_is_pushed_in_first():
    position = seeking("spare")
    assert labyrinth.solve(position).turns == 1
    assert (
        labyrinth.solve(position, "spare") == labyrinth.solve(position, " Cow ") == labyrinth.solve(position)
    )


def test_standing_on_the_target_still_takes_a_turn():
    assert labyrinth.solve(seeking("a1")).turns == 1


def test_after_the_push_the_solution_starts_with_a_walk():
    assert labyrinth.solve(after(seeking("c1"), "EW@a6")) == labyrinth.Solution(1, (Walk("c1"),))


def test_the_goal_is_home_once_the_cards_are_found():
    position = table(pawns={"blue": "a7"})
    assert after(position, " ".join(map(str, labyrinth.solve(position).moves))).winners == ("blue",)


def test_a_line_stops_at_home_with_no_cards_only_if_every_shortest_one_does():
    played_out = 0
    for seed in range(40):
        dealt = labyrinth.new_game(seed=seed)
        position = table(dealt.diagram, dealt.spare, {"red": "a1"})
        solution = labyrinth.solve(position, "e5")
        ranked = labyrinth.rank_moves(position, "e5", max_turns=2)
        if any(move.turns_left == 1 and move.walk != Walk("a1") for move in ranked):
            assert after(position, " ".join(map(str, solution.moves))).pawns == {"red": "e5"}
            played_out += 1
    assert played_out > 10


def test_with_open_cards_the_nearest_one_counts():
    cards = {"souvenirs": {"cow": "g7", "flag": "e1"}, "cards": {"red": ["cow", "flag"]}}
    assert labyrinth.solve(table(**cards)).turns > 1
    assert labyrinth.solve(table(**cards, open_cards=True)).moves[-1] == Walk("e1")


def test_a_position_uses_unseen_signposts_and_a_view_does_not():
    position = seeking("g3", {"red": "c2", "blue": "g7"}, backs={"g6": "signposts"})
    plain = seeking("g3", {"red": "c2", "blue": "g7"}, backs={})
    assert labyrinth.solve(position).turns == 1
    assert labyrinth.solve(position.view("red")) == labyrinth.solve(plain)
    assert labyrinth.solve(plain).turns == 2


def test_a_view_solves_for_its_own_card_and_not_for_a_secret_one():
    position = labyrinth.new_game(seed=5)
    assert labyrinth.solve(position.view("red")) == labyrinth.solve(position)
    assert labyrinth.solve(position.view(None), "cow") == labyrinth.solve(position, "cow")
    with pytest.raises(InputError, match="cannot see the card"):
        labyrinth.solve(position.view("blue"))


def test_none_means_proved_impossible_within_the_turns():
    assert labyrinth.solve(walled_in(), max_turns=5) is None


def test_a_hopeless_search_stops_at_its_budget_and_keeps_the_other_answers():
    with pytest.raises(labyrinth.OutOfBudget, match=r"budget of 50000 boards.*4 turns or fewer") as stop:
        labyrinth.solve_many([seeking("c1"), walled_in()], max_turns=10**9, budget=50_000)
    assert (stop.value.proved, stop.value.unfinished) == (4, [1])
    assert [solution and solution.turns for solution in stop.value.solutions] == [1, None]


def test_no_positions_have_no_solutions():
    assert labyrinth.solve_many([]) == []


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: labyrinth.solve(seeking("c1"), "h9"), "not a target"),
        (lambda: labyrinth.solve(seeking("c1"), "marmot"), "on no tile"),
        (lambda: labyrinth.solve(seeking("c1"), max_turns=0), "whole number"),
        (lambda: labyrinth.solve(seeking("c1"), budget=None), "whole number"),
        (lambda: labyrinth.solve("a1"), "not a Labyrinth position"),
        (lambda: labyrinth.solve(after(table(), "EW@a6 a1")), "game is over"),
        (lambda: labyrinth.solve_many([table()], ["a1", "a2"]), "one target for each"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_numpy_waits_for_the_first_search():
    code = "import sys, swissgames, swissgames.labyrinth; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
