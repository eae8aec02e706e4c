import pickle
import re
import zlib
from base64 import b32encode
from random import Random

import pytest

from swissgames import InputError, NotationError, Record, garibaldi
from swissgames.garibaldi import Deck, Map, Position, packing
from swissgames.garibaldi.rules.gaits import MOVEMENTS
from tests.support.valley import DECK, MAP, SAMPLES, game, wander

MAP_TEXT = (SAMPLES / "garibaldi-map.csv").read_text(encoding="utf-8")
DECK_TEXT = (SAMPLES / "garibaldi-deck.csv").read_text(encoding="utf-8")

AS_SAVED = {
    "semicolons and decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "tabs": lambda text: text.replace(",", "\t"),
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "Windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "a title": lambda text: "Class 5b; red, and white\n\n" + text,
    "empty rows": lambda text: text.replace("\n", "\n,,\n\n"),
    "capitals": lambda text: re.sub(r"\A.*|start|exit|patrol|foot|anita", lambda word: word[0].upper(), text),
    "a code fence": lambda text: f"```csv\n{text}```\n",
    "a sum": lambda text: text + "Total,,59",
    "exponents": lambda text: text.replace(",7\n", ",7.00E+00\n"),
    "column order": lambda text: "\n".join(",".join(line.split(",")[::-1]) for line in text.splitlines()),
}


@pytest.mark.filterwarnings("ignore:.*passed over")
@pytest.mark.parametrize("variant", AS_SAVED)
def test_files_read_as_spreadsheets_save_them(variant):
    assert Map.parse(AS_SAVED[variant](MAP_TEXT)) == MAP
    assert Deck.parse(AS_SAVED[variant](DECK_TEXT)) == DECK


@pytest.mark.parametrize("name", ["teaching", "lagoons", "romagna"])
def test_one_card_leads_to_the_ends_of_its_ways(name):
    board = Map.built_in(name)
    for space in board.spaces:
        ends = {path[-1] for gait in MOVEMENTS.values() for path in board.ways(space, gait)}
        assert board.one_card_away[space] == tuple(sorted(ends))


def test_the_frozen_map_and_deck():
    assert (len(MAP.spaces), MAP.starts, MAP.exits) == (16, (1, 2), (7,))
    assert [MAP.neighbours(4, kind) for kind in ("road", "path", "water")] == [(3, 5, 8), (9,), ()]
    assert MAP.places[6] == ("Mulino", 4, 2.5, "", "Hills")
    assert [MAP.exit_distances[space] for space in (7, 6, 5, 4, 1)] == [0, 1, 1, 2, 3]
    assert (len(DECK), DECK.cards.count(("horse", "boat"))) == (59, 5)


@pytest.mark.parametrize(
    ("clean", "faulty", "cause"),
    [
        ("Coast,4 8", "Coast,4 88", "Row 4: The neighbour 88"),
        ("8,Bivio", "3,Bivio", "Row 9: Space 3 is already in row 4"),
        ("Hills,7,", "Hills,,", "Row 8: The exit 7 cannot be reached"),
        ("patrol E", "patrol F", "Row 17: “patrol F” is not a role"),
        ("patrol E", "", "role “patrol E”"),
        ("2,0,,Coast", "2,0,patrol A,Coast", "Row 13: Space 8 already has"),
        ("4,2.5", "4,nan", "Row 7: The column “y” needs a number"),
        ("4,2.5,,Hills,7,,11", "4,2,5,,Hills,7,,11", "Row 7: There are more cells"),
        ("Coast,4 8", "Coast,3", "Row 4: Space 3 cannot be its own neighbour"),
        (",role,", ",part,", "Row 1: The column “role” is missing"),
    ],
)
def test_a_fault_in_a_map_names_its_row_and_cause(clean, faulty, cause):
    with pytest.raises(InputError, match=cause):
        Map.parse(MAP_TEXT.replace(clean, faulty))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("dragon,foot,1", "Row 2: “dragon” cannot be a red half"),
        ("foot,bonnet,1", "Row 2: “bonnet” cannot be a white half"),
        ("foot,foot,1.5", "Row 2: The column “count” needs a whole number"),
        ("foot,foot,99999", "at most 1000 cards"),
        ("foot,foot,1.000", "needs a whole number"),
        ("foot,foot,1.55E+01", "needs a whole number"),
        ("", "no cards"),
    ],
)
def test_a_fault_in_a_deck_names_its_row_and_cause(row, cause):
    with pytest.raises(InputError, match=cause):
        Deck.parse(f"red,white,count\n{row}")


@pytest.mark.parametrize("failed", ["#DIV/0!", "#REF!", "#NAME?", "#N/A", "#BEZUG!", "#NV", "#N/D"])
@pytest.mark.filterwarnings("ignore:.*passed over")
def test_a_failed_formula_is_not_skipped_as_a_comment(failed):
    assert len(Deck.parse("red,white,count\n# moves\nfoot,foot,9")) == 9
    with pytest.raises(InputError, match=f"Row 3: A formula under “red” .*“{re.escape(failed)}”"):
        Deck.parse(f"red,white,count\nfoot,foot,9\n{failed},foot,2")
    with pytest.raises(InputError, match="Row 2: A formula under “space”"):
        Map.parse(MAP_TEXT.replace("1,Spiaggia", f"{failed},Spiaggia"))


@pytest.mark.filterwarnings("ignore:.*passed over")
def test_an_open_quotation_mark_does_not_swallow_the_rows_below():
    with pytest.raises(InputError, match="Row 2: A quotation mark is not closed"):
        Deck.parse('red,white,count,note\nfoot,foot,20,"many\nboat,boat,10,few')
    assert len(Deck.parse('red,white,count,note\nfoot,foot,20,"so\nmany"')) == 20


def test_a_damaged_workbook_is_told_to_become_csv():
    with pytest.raises(InputError, match="Save it as CSV"):
        Map.parse(b"PK\x03\x04\x14\0")


def test_a_map_lists_its_links_and_regions():
    assert [link for link in MAP.links() if link[2] == "water"] == [
        (*ends, "water") for ends in [(2, 10), (6, 11), (10, 11), (11, 16)]
    ]
    assert (MAP.neighbours(2), MAP.regions["Coast"] >= {1, 2, 3}) == ((1, 9, 10), True)
    assert MAP.distances([3])[2] == 2


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: MAP.neighbours(99), "no space 99"),
        (lambda: MAP.neighbours(1.0), "no space 1.0"),
        (lambda: MAP.neighbours(1, "rail"), "not “rail”"),
        (lambda: MAP.distances([99]), "no space 99"),
        (lambda: Map.built_in(["romagna"]), "not built in"),
    ],
)
def test_a_map_refuses_what_it_lacks(ask, cause):
    with pytest.raises(InputError, match=cause):
        ask()


def test_a_map_that_no_position_could_hold_is_refused():
    rng = Random(1)
    rows = "".join(f"{space},{rng.randbytes(100).hex()},0,0\n" for space in range(17, 3000))
    with pytest.raises(InputError, match="too large to be saved"):
        Map.parse(MAP_TEXT + rows)


def test_maps_are_equal_by_their_files():
    other = Map.parse(MAP_TEXT.replace("Molo", "Porto"))
    assert pickle.loads(pickle.dumps(MAP)) == Map.parse(str(MAP)) == MAP != other != str(other)


def test_a_map_becomes_a_graph():
    graph = MAP.to_networkx()
    assert (graph.number_of_nodes(), graph.number_of_edges()) == (16, 21)
    assert (graph.nodes[7]["role"], list(graph[2][10])) == ("exit", ["water"])


@pytest.mark.parametrize("seed", range(3))
def test_position_text_round_trips_and_keeps_the_future(seed):
    start = position = garibaldi.new_game(2 + 2 * seed, seed, map=MAP, deck=DECK, short_horse=seed == 1)
    moves = []
    for move, later in wander(start, seed, rounds=10):
        text = str(position).upper()
        rewrapped = "\n".join(text[at : at + 70] for at in range(0, len(text), 70))
        assert Position.parse(rewrapped).play(move) == later
        position = later
        moves.append(move)
    assert Record.parse(str(Record(start, moves))).end == position
    assert pickle.loads(pickle.dumps(position)) == position


def test_a_built_in_map_and_deck_are_named_with_their_versions():
    text = str(garibaldi.new_game(seed=1))
    assert text.endswith("deck=standard/1; map=romagna/1")
    assert str(garibaldi.new_game(map="teaching")).endswith("map=teaching/1")
    with pytest.raises(NotationError, match="newer"):
        Position.parse(text.replace("romagna/1", "romagna/99"))


def test_an_embedded_map_is_unpacked_only_up_to_the_limit():
    comments = "".join(f"#{Random(row).randbytes(30).hex()}{' ' * 1000}\n" for row in range(2000))
    padded = (packing.pack(MAP_TEXT + padding) for padding in (comments, "\n" * 10_000))
    for word in (*padded, MAP.word[:-20], "csv:1"):
        with pytest.raises(NotationError, match="damaged or too large"):
            Position.parse(str(game()).replace(MAP.word, word))


def test_a_short_word_never_unpacks_to_a_long_file():
    text = MAP_TEXT + "#" + "x" * 100_000
    assert packing.unpack(packing.pack(text)) == text.encode()
    with pytest.raises(NotationError, match="damaged or too large"):
        packing.unpack(b32encode(zlib.compress(text.encode())).decode().rstrip("="))


def test_a_mistyped_position_is_refused_or_playable():
    text = (SAMPLES / "garibaldi-position.txt").read_text("utf-8")
    refused = 0
    for at in range(text.index("hands=")):
        for typo in ("", "7"):
            try:
                position = Position.parse(text[:at] + typo + text[at + 1 :])
            except NotationError:
                refused += 1
                continue
            assert position.hideout in position.view(None).possible()
            position.play(position.legal_moves()[0])
    assert refused > 100


def test_the_frozen_record_passes_through_the_frozen_position():
    record = Record.load(SAMPLES / "garibaldi-record.txt")
    position = Position.parse((SAMPLES / "garibaldi-position.txt").read_text("utf-8"))
    assert position in [node.position for node in record.root.line()]
    assert f"{record.end.ending} {record.end.route} {record.end.traces}" == record.tags["Outcome"]


def test_the_frozen_deals():
    for seed, line in enumerate((SAMPLES / "garibaldi-deals.txt").read_text("utf-8").splitlines()):
        dealt = garibaldi.new_game(2 + seed, seed, map=MAP, deck=DECK)
        assert str(dealt).partition("; deck=")[0] == line
    assert seed == 4


def test_the_constructor_sets_what_it_is_given():
    position = game([2, 10], red="boat/horse shoe", patrols={"a": 5}, round=4, step="event", traces=[(2, 10)])
    assert position.route == ((2,), (10,), (10,), (10,), (10,))
    assert (position.round, position.step, position.patrols["A"]) == (4, "event", 5)
    assert position.hands["garibaldi"] == (("boat", "horse"), ("shoe", "foot"))
    assert Position.parse(str(position)) == position
    assert game([4], starts=[4, 5]).view(None).possible() == {4, 5}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"route": []}, "needs a start"),
        ({"route": [3]}, "one of the starts"),
        ({"route": [1, 99]}, "no space 99"),
        ({"route": [1, "3"]}, "no space '3'"),
        ({"route": [1, 5]}, "In round 1, his cards cannot take Garibaldi from 1"),
        ({"route": [1, 3, 4], "round": 1}, "needs a line"),
        ({"route": [2, 10, 11, 6, 7]}, "already have escaped in round 4"),
        ({"patrols": {"A": 1}}, "cannot both be at 1"),
        ({"patrols": {"F": 3}}, "no patrol “F”"),
        ({"round": 31}, "between 1 and 30"),
        ({"round": 2.0}, "between 1 and 30"),
        ({"step": "nap"}, "no step “nap”"),
        ({"step": "event", "events": False}, "does not fit"),
        ({"step": "move", "to_move": "austria1"}, "does not fit"),
        ({"red": "anita"}, "cannot be a red half"),
        ({"red": "shoe shoe shoe"}, "too few cards"),
        ({"red": "foot " * 5}, "over its limit of 4"),
        ({"route": [1, 3], "traces": [(1, 4)]}, "No trace can be at 4"),
        ({"map": "atlantis"}, "not built in"),
        ({"deck": "tarot"}, "not built in"),
    ],
)
def test_the_constructor_says_what_is_inconsistent(given, cause):
    with pytest.raises(InputError, match=cause):
        game(**given)
