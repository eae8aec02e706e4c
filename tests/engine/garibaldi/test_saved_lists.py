"""Neighbours that a spreadsheet may have taken for one number are judged by the rest of the file."""

import re

import pytest

from swissgames import InputError
from swissgames.files.spreadsheet import write_rows
from swissgames.garibaldi import Map, new_game
from swissgames.registry import parse_position
from tests.support.valley import MAP
from tests.support.workbooks import rows_of, xlsx_parts, zipped

pytestmark = pytest.mark.filterwarnings("ignore:Rows? ")
ROMAGNA = Map.built_in("romagna")


def with_space(number, x, y, roads=""):
    """The valley with one more space, and semicolons. Space 3, at 1;0, has roads to 4 and to 8, at 2;0."""
    return str(MAP).replace(",", ";") + f"{number};;{x};{y};;;{roads};;\n"


def with_lists(board, spell):
    header, *rows = rows_of(str(board))
    return write_rows([header, *([*row[:6], *map(spell, row[6:])] for row in rows)])


def from_both_ends(board):
    header, *rows = rows_of(str(board))
    lists = ([" ".join(map(str, board.neighbours(int(row[0]), kind))) for kind in header[6:]] for row in rows)
    text = write_rows([header, *(row[:6] + each for row, each in zip(rows, lists, strict=True))])
    return text.replace(",", ";")


def said(board):
    return " ".join(map(str, board.passed_over))


def test_a_pair_is_read_if_its_rival_is_far_away():
    text = with_space(80, 9, 9)
    board = Map.parse(text.replace("4 8", "4,8"))
    assert board == Map.parse(text)
    assert said(board) == "Row in which a comma was read as a blank between neighbours: 4."


def test_a_pair_is_refused_if_its_rival_fits_as_well():
    with pytest.raises(InputError, match="Row 4: “4,8” under “road” may be “4,80”"):
        Map.parse(with_space(80, 2, 0.5).replace("4 8", "4,8").replace("5 8", "5"))


def test_a_space_is_no_rival_in_its_own_row():
    assert Map.parse(with_space(80, 2, 0.5, "4,8")).neighbours(80) == (4, 8)


def test_a_zero_that_has_survived_shows_that_none_was_lost():
    text = with_space(80, 2, 0.5).replace("6 12", "6 10")
    board = Map.parse(text.replace("4 8", "4,8").replace("6 10", "6,10"))
    assert (board, board.passed_over) == (Map.parse(text), ())


def test_the_other_end_of_a_link_decides():
    plain = Map.parse(with_space(80, 2, 0.5))
    assert Map.parse(from_both_ends(plain).replace(";3 5 8;", ";5,8;")) == plain
    linked = Map.parse(with_space(80, 2, 0.5, "4").replace("5 8", "5"))
    with pytest.raises(InputError, match="may be “5,80”"):
        Map.parse(from_both_ends(linked).replace(";3 5 80;", ";5,8;"))


def test_decimal_points_elsewhere_do_not_excuse_a_pair_that_fits_badly():
    with pytest.raises(InputError, match="may be “9,10”"):
        Map.parse(str(MAP).replace("4 8", '"9,1"'))


def test_a_column_with_fixed_decimals_may_have_added_the_zero():
    with pytest.raises(InputError, match="“4,80” under “road” may be “4,8”"):
        Map.parse(with_space(80, 9, 9).replace("4 8", "4,80").replace(";14;", ";14,00;"))


@pytest.mark.parametrize("name", ["teaching", "lagoons", "romagna"])
def test_a_whole_map_with_commas_is_read_unless_it_has_lost_its_zeros(name):
    board = Map.built_in(name)
    text = with_lists(board, lambda cell: cell.replace(" ", ","))
    assert Map.parse(text) == board
    with pytest.raises(InputError, match="which a spreadsheet has saved as a number"):
        Map.parse(re.sub(r'("\d+,\d*[1-9])0+"', r'\1"', text))


def test_neighbours_that_a_french_spreadsheet_took_for_thousands_are_parted():
    text = with_lists(
        ROMAGNA, lambda cell: cell.replace(" ", "") if re.fullmatch(r"\d+( \d{3})+", cell) else cell
    )
    for data in (text, zipped(xlsx_parts({"Carte": rows_of(text)}))):
        board = Map.parse(data)
        assert board == ROMAGNA
        assert said(board).startswith("Rows in which one long number was read as several neighbours: 89, ")


def test_one_long_number_among_whole_lists_is_refused():
    with pytest.raises(InputError, match=r"Row 89: .*98136.*“98 136”, format the column"):
        Map.parse(str(ROMAGNA).replace("98 136", "98136"))


def test_what_we_wrote_opens_even_if_it_looks_joined():
    text = with_space(100, 2, 0.5) + "4100;;90;90;;;3;;\n"
    board = Map.parse(text.replace("4 8", "").replace("5 8", "5"))
    again = Map.parse(str(board))
    assert again == board == parse_position(str(new_game(map=board, seed=1))).map
    assert said(again) == "Row with a far neighbour that a spreadsheet may have made of two: 4."
