"""A live board draws a map's names itself, so they must leave the picture whole and unchanged."""

from xml.etree import ElementTree

import pytest

from swissgames import garibaldi
from swissgames.garibaldi import Map
from swissgames.garibaldi.drawing import background
from swissgames.garibaldi.drawing.lettering import take_names


def texts(shapes):
    return [text.text for text in ElementTree.fromstring(f"<svg>{shapes}</svg>").iter("text")]


def built_in(name):
    return garibaldi.new_game(map=name, seed=1).view(None).map


def taken(board):
    left, names = take_names(background.shapes(board))
    return texts(left), [text for name in names for text, _y, _length in name["lines"]]


@pytest.mark.parametrize("name", ["teaching", "lagoons", "romagna"])
def test_every_name_is_taken_and_every_number_is_left(name):
    board = built_in(name)
    left, names = taken(board)
    assert left == [str(space) for space in board.places]
    assert names + left == texts(background.shapes(board))


def test_a_name_that_looks_like_markup_stays_text():
    name = "<g font-family=x></text> & 'Co'"
    _left, names = taken(Map.parse(str(built_in("teaching")).replace("Primaro", name)))
    assert names[0] == name
