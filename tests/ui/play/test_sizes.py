"""Labyrinth's other sizes in the screens: games, the editor, the explorer, puzzles, lessons and paper."""

import json

import pytest

from swissgames import InputError, labyrinth, lessons
from swissgames_widgets.cli import main
from swissgames_widgets.games.labyrinth.editor import Draft
from swissgames_widgets.games.labyrinth.presenter import PRESENTER
from swissgames_widgets.paper.sheets import Worksheet
from tests.support.documents import Tab
from tests.support.labyrinth_positions import SAMPLES
from tests.support.outlet import Refused
from tests.ui.explorer.test_analysis import analysed
from tests.ui.explorer.test_editor import Edited


def test_an_address_names_the_size_and_a_reload_keeps_it():
    tab = Tab().go("?game=labyrinth&size=11&seed=1&seats=human,human")
    tab.send("move", move=f"{next(iter(tab.page['stage']['board']['pushes']['k10']['reach']))}@k10", ply=0)
    board = tab.reloaded().page["stage"]["board"]
    assert (len(board["tiles"]), board["blocked"]) == (122, "a10")
    with pytest.raises(Refused, match="5, 7, 9, 11 or 13, not “8”"):
        Tab().go("?game=labyrinth&size=8")


@pytest.mark.parametrize("events", [False, True])
def test_a_rematch_keeps_the_size(events):
    start = labyrinth.new_game(seed=1, size=5, events=events)
    again = PRESENTER.rematch(start)
    assert (again.size, again.to_move, again.tabletop.events) == (5, ("blue",), start.tabletop.events)


@pytest.mark.parametrize("size", [5, 13])
def test_the_editor_finds_nothing_odd_in_a_deal_and_counts_that_sizes_tiles(size):
    for seed in range(4):  # the middle tile lies in several ways
        editor = Edited(labyrinth.new_game(seed=seed, size=size))
        assert (editor.scene["doubts"], set(editor.scene["draft"]["stock"].values())) == ([], {0})
    editor.change("clear")
    assert editor.scene["problem"] == f"{ {5: 17, 13: 121}[size] } tiles are still missing."
    with pytest.raises(Refused, match="not “6”"):
        editor.change("size", size=6)


def test_a_stored_draft_of_another_size_opens_whole():
    stored, draft = json.loads((SAMPLES / "labyrinth-draft-9.json").read_text("utf-8")), Draft(None)
    draft.restore(stored)
    assert json.loads(json.dumps(draft.snapshot())) == stored
    assert (draft.scene("en")["players"][1]["square"], draft.scene("en")["blocked"]) == (79, "i8")


def test_the_analysis_covers_a_large_board():
    start = labyrinth.new_game(seed=1, size=9)
    found = analysed(start, "red").scene["analysis"]
    assert (len(found["turns"]), len(found["ranked"])) == (82, len(start.legal_moves()))
    assert found["best"]["turns"] == labyrinth.solve(start).turns


def test_each_size_has_its_ladder():
    practice = lessons.Practice(lessons.find("puzzle/labyrinth/4/1/11"))
    assert practice.position.size == 11
    assert [practice.play(move) for move in practice.goal.solution][-1].right
    for name, cause in (("10/1/5", "levels 1 to 9"), ("1/1/6", "no lesson"), ("1/1/5/5", "no lesson")):
        with pytest.raises(InputError, match=cause):
            lessons.find(f"puzzle/labyrinth/{name}")


@pytest.mark.parametrize(("level", "size"), [(1, 5), (1, 13), (2, 11), (4, 5)])
def test_a_sheet_of_another_size_opens_on_that_board(level, size):
    tab = Tab().go(f"?page=paper&level={level}&seed=5&count=2&size={size}")
    sheet = tab.send("order", fields={"sheet": "key"})
    assert f"board {size} × {size} (our variant)" in sheet["html"]
    page = tab.go(sheet["boards"][1]).page
    assert len((page.get("stage") or page["frames"][0]["stage"])["board"]["tiles"]) == size * size + 1


def test_only_labyrinths_sheets_have_sizes():
    assert Worksheet("labyrinth", 2, 1, size=7) == Worksheet("labyrinth", 2, 1)
    tab = Tab().go("?page=paper&level=1&seed=5&count=1&size=5")
    assert tab.send("order", fields={"game": "garibaldi"})["name"].startswith("garibaldi-level1")
    with pytest.raises(InputError, match="only one size"):
        Worksheet("garibaldi", 2, 1, size=9)


def test_the_command_solves_a_deal_of_another_size(capsys):
    main(["solve", "--seed", "1", "--size", "11", "--target", "k10", "--json"])
    solution = labyrinth.solve(labyrinth.new_game(seed=1, size=11), "k10")
    assert json.loads(capsys.readouterr().out)["moves"] == list(map(str, solution.moves))
