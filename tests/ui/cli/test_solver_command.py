"""`swissgames solve`."""

import json
from pathlib import Path

import pytest

from swissgames import Record, garibaldi, labyrinth
from swissgames_widgets.cli import main
from tests.engine.labyrinth.test_solver import HARD, walled_in
from tests.support.labyrinth_positions import seeking


@pytest.fixture
def solve(capsys):
    def run(*arguments, status=0):
        assert main(["solve", *map(str, arguments)]) == status
        said = capsys.readouterr()
        return (said.out + said.err).splitlines()

    return run


def test_a_position_as_text_in_a_file_in_a_record_or_by_its_seed(solve, tmp_path):
    position = labyrinth.new_game(seed=7)
    solution = labyrinth.solve(position, "flag")
    (tmp_path / "two.txt").write_text(f"{position}\r\n\r\n{position}\r\n", encoding="utf-16")
    Record(position).save(tmp_path / "game.txt")
    (line,) = solve(position, "--target", "flag")
    assert line.startswith(f"{solution.turns} turn")
    assert line.endswith(" ".join(map(str, solution.moves)))
    assert (
        solve(tmp_path / "game.txt", "--target", "flag") == solve("--seed", 7, "--target", "flag") == [line]
    )
    assert solve(tmp_path / "two.txt", "--target", "flag") == [line, line]


def test_a_finished_game_is_explained(solve):
    assert "game 1 is over" in solve(Path(__file__).parents[2] / "samples/labyrinth-record.txt", status=1)[0]


def test_a_json_list(solve):
    expected = [entry["turns"] for entry in json.loads(HARD.read_text(encoding="utf-8"))]
    assert [json.loads(line)["turns"] for line in solve(HARD, "--json")] == expected


def test_rank_lists_each_push_once(solve):
    lines = solve(seeking("c1"), "--rank")
    assert sorted(line.split()[0] for line in lines) == sorted(map(str, seeking("c1").legal_moves()))
    assert lines[0].split()[1:] == ["c1", "arrives"]
    assert lines[-1].endswith("1 turn left")


def test_no_way_differs_from_not_known(solve, monkeypatch):
    assert solve(walled_in(), "--max-turns", 3) == ["no way in 3 turns"]
    monkeypatch.setitem(labyrinth.solve_many.__kwdefaults__, "budget", 1000)
    answer, cause = solve(walled_in(), status=1)
    assert answer == "not known"
    assert "budget of 1000 boards" in cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("hello", "labyrinth"),
        (str(garibaldi.new_game(seed=1)), "only Labyrinth"),
        ("[]", "no positions"),
        ('[{"board": 1', "not valid JSON"),
        ('[{"spare": "─"}]', "position 1 has no board"),
        ('{"board": 7, "spare": "─", "pawn": "a1"}', "position 1 needs a board"),
        (
            '{"board": ["─"], "spare": "─", "pawn": "a1"}',
            "position 1: The board needs 5, 7, 9, 11 or 13 rows",
        ),
    ],
)
def test_a_bad_file_is_explained(text, cause, solve, tmp_path):
    (tmp_path / "bad").write_text(text, encoding="utf-8")
    assert cause in solve(tmp_path / "bad", status=1)[0]
