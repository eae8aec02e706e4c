"""The sheets' answers are right, and `swissgames worksheet` writes them."""

import re

import pytest

from swissgames import labyrinth, lessons
from swissgames.registry import game_names
from swissgames_widgets.cli import main
from swissgames_widgets.games.labyrinth.flooding import flood
from swissgames_widgets.games.labyrinth.paper import winning_pushes
from swissgames_widgets.paper.sheets import Worksheet
from tests.support.documents import Tab, lasting


def words(side):
    return [str(line.words) for line in side.lines]


def with_their_boards(sheet):
    """Each exercise, with a practice of what "Open on the board" shows for it."""
    tab = Tab().go(f"?page=paper&game={sheet.game}&level={sheet.level}&seed={sheet.seed}&count={sheet.count}")
    for exercise, board in zip(sheet.exercises("en"), tab.send("order", fields={})["boards"], strict=True):
        yield exercise, lessons.Practice(lessons.find(tab.go(board).page["key"]))


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_garibaldis_key_ends_on_the_answer_that_the_board_accepts(level):
    for exercise, practice in with_their_boards(Worksheet("garibaldi", level, 5)):
        answer = re.findall(r"\d+", words(exercise.answer)[-1].partition("Possible:")[2])
        assert practice.answer(answer).right
        assert exercise.answer.picture.count('r="30"') == len(answer)
        assert 'r="30"' not in exercise.question.picture
        assert "Possible" not in " ".join(words(exercise.question))
        assert any("Patrol" in line for line in words(exercise.question)) == (level > 1)


@pytest.mark.parametrize("level", [3, 4])
def test_labyrinths_key_is_a_solution_of_the_exercise_on_the_board(level):
    for exercise, practice in with_their_boards(Worksheet("labyrinth", level, 5, count=2)):
        solution = practice.goal.solution
        assert re.findall(r"[a-g][1-7]", " ".join(words(exercise.answer))) == [each[-2:] for each in solution]
        assert len(solution) == 2 * (level - 1)
        assert [practice.play(move) for move in solution][-1].right


def test_the_key_of_one_turn_lists_every_answer():
    made = labyrinth.puzzle(1, 5, grade=1)
    turns = [
        (str(push), str(walk))
        for push in made.position.legal_moves()
        for walk in made.position.play(push).legal_moves()
    ]
    assert winning_pushes(made) == [turn for turn in turns if made.solved_by(turn)]


@pytest.mark.parametrize("game", game_names())
def test_a_larger_count_only_adds_exercises_and_another_seed_changes_them(game):
    def seeds(seed, count):
        return Worksheet(game, 1, seed, count).seeds()

    assert seeds(2, 5)[:3] == seeds(2, 3)
    assert len({*seeds(1, 5), *seeds(2, 5)}) == 10


@pytest.mark.parametrize("game", game_names())
def test_a_new_seed_gives_level_1_no_answer_twice_but_for_a_second_no(game):
    tab = Tab().go("?page=paper&sheet=rules")  # the seed is chosen before the level and the game
    first = tab.page["chosen"]["seed"]
    seeds = [first, *(tab.send("order", fields={"seed": first}, others=True)["seed"] for _again in range(3))]
    assert len(set(seeds)) > 1
    for seed in map(int, seeds):
        answers = [
            words(each.answer)[0] if game == "labyrinth" else words(each.answer)[-1].partition("Possible:")[2]
            for each in Worksheet(game, 1, seed).exercises("en")
        ]
        others = [each for each in answers if not each.startswith("No")]
        assert len(set(others)) == len(others)
        assert len(others) in ((2, 3) if game == "labyrinth" else (4,))


def test_a_sheet_and_its_key_stay_a_pair_without_a_seed_in_any_language_and_after_a_reload():
    tab = Tab().go("?page=paper")
    sheet = tab.send("order", fields={"sheet": "exercises", "level": "1", "count": "1", "seed": ""})
    tab.send("order", fields={"sheet": "rules", "game": "labyrinth"})
    tab = tab.reloaded()
    tab.send("language", lang="fr")
    key = tab.send("order", fields={"sheet": "key", "seed": " "})
    assert key["html"] == Worksheet("labyrinth", 1, int(sheet["seed"]), 1).document("fr", is_key=True).html


@pytest.mark.parametrize(("game", "level"), [("labyrinth", 1), ("labyrinth", 3), ("garibaldi", 3)])
def test_an_exercise_on_the_board_keeps_the_sheets_level_and_leads_on_and_back_to_it(game, level):
    tab = Tab().go(f"?page=paper&sheet=key&game={game}&level={level}&seed=5&count=2")
    sheet = tab.scene["address"]
    tab.go(tab.send("order", fields={})["boards"][0])
    for number in (1, 2):
        assert lasting(tab.reloaded().page) == lasting(tab.page)
        assert tab.page["title"] == f"Level {level}, exercise {number}"
        assert tab.page["back"] == {"label": "Back to the sheet", "address": sheet}
        tab.go(tab.page["onward"]["address"])
    assert tab.scene["address"] == sheet
    assert "exercises 1 to 2, not 3" in tab.refusal("go", query=f"{sheet}&board=3")


def test_garibaldis_printed_rules_say_that_a_horse_does_not_turn_back_and_escape_comes_first():
    printed = Tab().go("?page=paper&sheet=rules&game=garibaldi").send("order", fields={})["html"]
    assert "does not turn back" in printed
    assert "Escape comes first" in printed


def test_the_command_writes_a_sheet_and_a_separate_key_and_replaces_nothing_unasked(tmp_path, capsys):
    command = [
        "worksheet",
        "Garibaldi",
        "--level",
        "3",
        "--seed",
        "8",
        "--lang",
        "fr",
        "--out",
        str(tmp_path),
    ]
    assert main(command) == 0
    sheet, key = tmp_path / "garibaldi-level3-seed8-fr.html", tmp_path / "garibaldi-level3-seed8-key-fr.html"
    assert capsys.readouterr().out.splitlines() == [str(sheet), str(key)]
    assert key.read_text("utf-8") == Worksheet("garibaldi", 3, 8).document("fr", is_key=True).html

    sheet.unlink()
    key.write_text("mine")
    assert main(command) != 0
    assert "--force" in capsys.readouterr().err
    assert (sheet.exists(), key.read_text()) == (False, "mine")
    assert main([*command, "--force"]) == 0
    assert key.read_text("utf-8").lstrip().startswith("<!doctype html>")


@pytest.mark.parametrize(
    ("arguments", "file"),
    [("--rules", "labyrinth-rules"), ("--kit", "garibaldi-kit"), ("--plan paths", "plan-paths")],
)
def test_the_other_sheets_are_one_file_that_needs_no_other(arguments, file, tmp_path):
    assert main(["worksheet", *arguments.split(), "--out", str(tmp_path)]) == 0
    (written,) = tmp_path.iterdir()
    assert written.name == f"{file}-en.html"
    assert not re.search(r'(src|href)="(?!#|data:)|url\((?!#)|<script', written.read_text("utf-8"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "There is no “chess”"),
        ("--level 5", "levels 1 to 4, not 5"),
        ("--count 0", "1 to 24 exercises, not 0"),
        ("--count 1000000", "1 to 24 exercises"),
        ("--lang rm", "rm"),
        ("--plan lunch", "rules, paths, deduction"),
        ("--rules --level 2", "not for --rules"),
        ("labyrinth --kit", "Only garibaldi"),
        ("--out sheet.pdf", "looks like a file"),
    ],
)
def test_a_wrong_order_names_its_cause_and_writes_nothing(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["worksheet", *arguments.split()]) != 0
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_seed_at_the_foot_of_an_old_sheet_still_gives_its_exercises():
    opened = [
        Tab().go(f"?page=paper&game={game}&level={level}&seed=1&board=1").page
        for game, level in (("labyrinth", 1), ("labyrinth", 3), ("garibaldi", 4))
    ]
    assert opened[0]["stage"] == Tab().go("?page=flood&seed=591118").page["stage"]
    assert [each["key"] for each in opened[1:]] == ["puzzle/labyrinth/4/591118", "puzzle/garibaldi/7/591118"]
    key = Tab().go("?page=paper&sheet=key&level=1&seed=2").send("order", fields={})
    assert key["html"].count("no path leads there") == 3
    assert key["isRepetitive"]
    assert (flood(3).souvenir, flood(3).position.pawns, len(flood(3).numbers)) == (
        "aescher",
        {"red": "g7"},
        18,
    )
