"""What a release promises: its names, its formats, and the examples of the reference."""

import hashlib
import re
from pathlib import Path
from random import Random

import pytest

import swissgames
import swissgames_widgets
from swissgames import IllegalMove, NotationError, Record, garibaldi, labyrinth, lessons, play
from swissgames.registry import parse_position
from swissgames_widgets import Board
from tests.support.documents import unpacked
from tests.support.public_names import MODULES, broken_promises, public_names, public_things

SAMPLES = Path(__file__).with_name("samples")
REFERENCE = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")

READERS = {
    "labyrinth-position.txt": parse_position,
    "garibaldi-position.txt": parse_position,
    "labyrinth-record.txt": Record.parse,
    "garibaldi-record.txt": Record.parse,
    "garibaldi-map.csv": garibaldi.Map.parse,
    "garibaldi-deck.csv": garibaldi.Deck.parse,
}


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def test_every_released_name_and_call_still_works():
    frozen = [line for path in SAMPLES.glob("public-names*.txt") for line in sample(path.name).splitlines()]
    assert frozen
    assert list(broken_promises(frozen, public_things())) == []


def test_todays_names_could_be_frozen():
    assert list(broken_promises(public_names(), public_things())) == []


@pytest.mark.parametrize(
    ("frozen", "today", "complaint"),
    [
        ("f(a, b=1)", lambda a, b=1, c=2, *, d=3, **more: None, None),
        ("f(a, *, b=1)", lambda a=0, b=1: None, None),
        ("f(*places)", lambda *squares, c=2: None, None),
        ("g", None, "g is gone"),
        ("swissgames serve --lan", None, "swissgames serve --lan is gone"),
        ("f", lambda: None, "f has become a function"),
        ("f()", property(), "f cannot be called"),
        ("f(a)", lambda **more: None, "f: a cannot be passed as before"),
        ("f(a)", lambda *, a: None, "f: a cannot be passed as before"),
        ("f(a)", lambda a, /: None, "f: a cannot be passed as before"),
        ("f(a, b=1)", lambda a, c=2, b=1: None, "f: b has moved"),
        ("f(a=1)", lambda a=True: None, "f: a has lost its default 1"),
        ("f(a=1)", lambda a: None, "f: a has lost its default 1"),
        ("f(a)", lambda a, *, b: None, "f: b is new and has no default"),
        ("f(**options)", lambda: None, "f: **options is gone"),
        ("f(*places)", lambda a=1, *places: None, "f: a takes an argument of *places"),
    ],
)
def test_an_addition_passes_and_a_change_is_caught(frozen, today, complaint):
    assert list(broken_promises([frozen], {"f": today})) == ([complaint] if complaint else [])


def test_the_reference_names_all_that_a_module_offers():
    offered = {name for module in MODULES for name in __import__(module, fromlist="__all__").__all__}
    assert offered <= set(re.findall(r"\w+", REFERENCE))


@pytest.mark.parametrize("name", READERS)
def test_a_frozen_sample_opens_and_is_written_back(name):
    value = READERS[name](sample(name))
    assert READERS[name](str(value)) == value
    assert name.endswith(".csv") or str(value).strip() == sample(name).strip()


def test_what_a_saved_game_names_by_its_version_never_changes():
    built_in = [
        garibaldi.Map.built_in("romagna"),
        garibaldi.Map.built_in("teaching"),
        garibaldi.Map.built_in("lagoons"),
        garibaldi.Deck.built_in(),
    ]
    assert {each.word: hashlib.sha256(str(each).encode()).hexdigest()[:12] for each in built_in} == {
        "romagna/1": "0647bf9ef899",
        "teaching/1": "0e281d13d7dc",
        "lagoons/1": "ae644bd117e9",
        "standard/1": "a5a61f97b389",
    }


def test_the_frozen_lesson_and_autosave_open():
    assert len(lessons.Lesson.parse(sample("lesson.toml")).steps) == 4
    assert unpacked(sample("autosave-1.txt").strip()).host.record.moves


@pytest.mark.parametrize("package", [swissgames, swissgames_widgets])
def test_type_checkers_may_read_the_package(package):
    assert Path(package.__file__).with_name("py.typed").is_file()


def test_the_examples_of_the_reference_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", REFERENCE, re.DOTALL):
        exec(example, names)
    assert names["record"].end.winners


def test_the_game_protocol():
    start = labyrinth.new_game(players=3, seed=7, events=True)
    assert (start.seats, start.to_move, start.winners) == (("red", "yellow", "blue"), ("red",), ())
    position = start.play("NE@b1")
    view, rng = position.view("red"), Random(1)
    assert view.sample(rng).view("red") == view
    assert labyrinth.bots.easy(view, rng) in view.legal_moves() == position.legal_moves()
    record = play(position, dict.fromkeys(position.seats, labyrinth.bots.easy), seed=1)
    assert (record.start, len(record.end.winners)) == (position, 1)
    assert Record.parse(str(record)).moves == record.moves
    for text, error in [("hello", NotationError), ("NE@b7", IllegalMove)]:
        with pytest.raises(ValueError, match=r"\w") as caught:
            position.play(text)
        assert caught.type is error


def test_labyrinth_from_a_diagram_to_its_solution():
    diagram = "\n".join(["│" * 7] * 3 + ["─" * 7] * 4)
    position = labyrinth.Position.from_diagram(
        diagram,
        spare="└",
        pawns={"red": "a1"},
        souvenirs={"cow": "c4", "knife": "spare"},
        cards={"red": ["cow"]},
        backs={"b2": "train"},
        blocked="b7",
        open_cards=False,
    )
    assert (position.diagram, position.spare) == (diagram, "└")
    assert (position.pawns, position.cards) == ({"red": "a1"}, {"red": ("cow",)})
    assert labyrinth.Position.parse(str(position)) == position
    puzzle = labyrinth.puzzle(turns=2, seed=1)
    solution = labyrinth.solve(puzzle.position, target=puzzle.target, max_turns=6)
    assert labyrinth.solve_many([puzzle.position], targets=[puzzle.target], max_turns=6) == [solution]
    assert solution.turns == puzzle.turns == 2
    assert puzzle.solved_by(solution.moves)


def test_what_a_position_of_garibaldi_tells():
    position = garibaldi.new_game(players=2, seed=1, events=True, map=None, deck=None, card_limit=False)
    ((start,),), board = position.route, position.map
    assert (position.round, position.step, position.traces) == (1, "move", ())
    assert position.groups == {"austria1": tuple(position.patrols)} == {"austria1": tuple("ABCDE")}
    assert all(
        card in position.deck.cards and card.red and card.white for card in position.hands["garibaldi"]
    )
    assert (len(board.spaces), board.starts, len(board.exits)) == (190, (1, 2, 3, 4, 5), 8)
    assert any(board.neighbours(start, kind) for kind in ("road", "path", "water"))
    view = position.view("austria1")
    assert view.possible() == set(view.whereabouts()) == set(board.starts)


def test_a_board_follows_python():
    board = Board(labyrinth.new_game(seed=7), bots={"blue": "easy"}, lang="fr")
    for move in ("NE@b1", "a1"):
        board.play(move)
    assert (board.position, len(board.record.moves)) == (board.record.end, 4)
    board.close()
