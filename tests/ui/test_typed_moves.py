"""Moves are typed in the reader's language, said in words, and recorded in the one notation."""

from random import Random

import pytest

from swissgames import NotationError, Record, garibaldi, labyrinth
from swissgames.garibaldi.moves import Play
from swissgames.garibaldi.rules.events import EVENTS
from swissgames.wording import read_move, say_move
from swissgames.words import LANGUAGES
from swissgames_widgets.core.host import Host
from swissgames_widgets.explorer.screen import ExplorerScreen
from swissgames_widgets.learn.screen import LessonScreen
from swissgames_widgets.play.screen import PlayScreen
from tests.support.outlet import Viewer

MAZE = labyrinth.Position.from_diagram(["───────"] * 7, "└", {"red": "c3", "blue": "g7"})
FLIGHT = garibaldi.new_game(seed=1, map="teaching")


@pytest.mark.parametrize(
    ("position", "lang", "text", "move"),
    [
        (MAZE, "de", "NO@b1", "NE@b1"),
        (MAZE, "fr", "NO@b1", "NW@b1"),
        (MAZE, "it", "eo b1", "EW@b1"),
        (MAZE, "de", "OW @ b1", "EW@b1"),
        (MAZE, "fr", "Passer", "pass"),
        (MAZE, "de", "«Hier bleiben»", "c3"),
        (labyrinth.new_game(seed=1, size=13), "de", "SO@m12", "ES@m12"),
        (FLIGHT, "fr", "pied:3", "foot:3"),
        (FLIGHT, "fr", "à cheval 12–15", "horse:12-15"),
        (FLIGHT, "it", "a piedi 3", "foot:3"),
        (FLIGHT, "it", "A:piedi:3", "A:foot:3"),
        (FLIGHT, "it", "A a cavallo 3 4", "A:horse:3-4"),
        (FLIGHT, "de", "Patrouille B zu Fuß 7", "B:foot:7"),
        (FLIGHT, "de", "E bleiben", "E:stay"),
        (FLIGHT, "de", "Boot, Pferd abwerfen", "discard:boat,horse"),
        (FLIGHT, "de", "Schmuggler Österreich 2", "event:smugglers:austria2"),
        (FLIGHT, "fr", "jufina a", "event:jufina:A"),
    ],
)
def test_a_typed_move_means_what_it_does_in_that_language(position, lang, text, move):
    assert str(read_move(position, text, lang)) == move


def test_o_is_not_guessed_in_english():
    with pytest.raises(NotationError, match="Write E or W"):
        read_move(MAZE, "NO@b1", "en")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_notation_the_cards_titles_and_the_examples_of_an_error_are_understood(lang):
    for position in (MAZE, FLIGHT):
        assert all(read_move(position, str(move), lang) == move for move in position.legal_moves())
    for half, event in EVENTS.items():
        assert read_move(FLIGHT, event.title.say(lang), lang) == Play(half)
    with pytest.raises(NotationError) as refused:
        read_move(FLIGHT, "?", lang)
    examples = refused.value.message.blanks["examples"]
    understood = [str(read_move(FLIGHT, text, lang)) for text in examples.say(lang).split(", ")]
    assert understood == examples.say().split(", ")


@pytest.mark.parametrize("start", [MAZE, garibaldi.new_game(3, seed=2, map="teaching")])
def test_no_two_moves_are_said_alike(start):
    position, rng = start, Random(1)
    for _ply in range(40):
        if moves := position.legal_moves():
            assert len({say_move(position, move).say("fr") for move in moves}) == len(moves)
            position = position.play(rng.choice(moves))


def test_a_game_an_analysis_and_a_lesson_take_the_language_and_record_the_notation():
    game = Viewer(PlayScreen(Host(Record(MAZE), {})), "de")
    game.send("move", move="NO@b1", ply=0)
    assert str(game.screen.host.record).endswith("NE@b1\n")

    analysis = Viewer(ExplorerScreen([Record(MAZE)]), "fr")
    analysis.send("move", move="NO@b1 rester EO@d1 rester", node=0)
    assert [str(played.move) for played in analysis.screen.position.history] == ["NW@b1", "c3", "EW@d1", "g7"]

    heard = []
    lesson = Viewer(LessonScreen("labyrinth/notation", heard.append, step=1), "de")
    lesson.send("move", move="NO@g4", ply=0)
    assert (heard[0].right, heard[0].answer) == (True, ("NE@g4",))


def test_a_demonstration_is_said_in_words():
    page = Viewer(LessonScreen("garibaldi/friends", step=1), "de")
    page.send("demonstrate")
    said = "So geht es zum Beispiel. Geh zu Fuss nach 15. Spiele «Bunazzas Kutsche» und zieh über 19 nach 24."
    assert page.scene["feedback"] == [said]
