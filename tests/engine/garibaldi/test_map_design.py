"""The built-in maps as designs, read straight from their CSV and SVG files."""

import csv
import math
import runpy
from functools import cache
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest

from swissgames import garibaldi

ROOT = Path(__file__).parents[3]
DATA = ROOT / "swissgames" / "garibaldi" / "data"
KINDS = ("road", "path", "water")
RADIUS = 15
HALF_STROKE = 4

every_map = pytest.mark.parametrize("name", ["romagna", "lagoons", "teaching"])


@cache
def rows(name):
    with (DATA / f"{name}.csv").open(encoding="utf-8") as file:
        return {int(row["space"]): row for row in csv.DictReader(file)}


def spots(name):
    return {space: complex(int(row["x"]), int(row["y"])) for space, row in rows(name).items()}


def having(name, role):
    return {space for space, row in rows(name).items() if row["role"].startswith(role)}


@cache
def links(name, kinds=KINDS):
    pairs = [(a, int(b)) for a, row in rows(name).items() for kind in kinds for b in row[kind].split()]
    return {tuple(sorted(pair)) for pair in pairs}


@cache
def neighbours(name, space, kinds=KINDS):
    return {a + b - space for a, b in links(name, kinds) if space in (a, b)}


def distances(name, start, blocked=(), kinds=KINDS):
    """Segments from a space to every other. A journey ends at the first exit."""
    found, queue, exits = {start: 0}, [start], having(name, "exit")
    for space in queue:
        for step in neighbours(name, space, kinds):
            if step not in found and step not in blocked and space not in exits:
                found[step] = found[space] + 1
                queue.append(step)
    return found


def escape(name, start, blocked=(), kinds=KINDS):
    found = distances(name, start, blocked, kinds)
    return min(found.get(space, math.inf) for space in having(name, "exit"))


def worst_escape(name, start, patrols, blocked=frozenset()):
    """The shortest escape past the best-placed patrols. One of them must stand on the present best route."""
    length = escape(name, start, blocked)
    if not patrols or length == math.inf:
        return length
    found, exits = distances(name, start, blocked), having(name, "exit")
    route = [next(space for space in exits if found.get(space) == length)]
    for left in range(length - 1, 0, -1):
        route.append(next(space for space in neighbours(name, route[-1]) if found.get(space) == left))
    return max(worst_escape(name, start, patrols - 1, blocked | {space}) for space in route)


@cache
def picture(name):
    return ElementTree.parse(DATA / f"{name}.svg").getroot()


def labels(name):
    """Each line of text and its four corners. A stated length makes them the same in any font."""
    for text in picture(name).iterfind(".//{*}text"):
        x, y, size, length = (float(text.get(key)) for key in ("x", "y", "font-size", "textLength"))
        angle, *pivot = map(float, text.get("transform", "rotate(0 0 0)")[7:-1].split())
        pivot, turn = complex(*pivot), 1j ** (angle / 90)
        left, right, top, bottom = x - length / 2, x + length / 2, y - 0.7 * size, y + 0.2 * size
        box = [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]
        yield text.text, [pivot + (corner - pivot) * turn for corner in box]


def sides(box):
    return list(zip(box, box[1:] + box[:1], strict=True))


def side_of(point, a, b):
    return ((point - a) / (b - a)).imag


def gap(point, a, b):
    return abs(point - a - (b - a) * min(1, max(0, ((point - a) / (b - a)).real)))


def cross(a, b, c, d):
    return side_of(c, a, b) * side_of(d, a, b) < 0 and side_of(a, c, d) * side_of(b, c, d) < 0


def gap_to_box(point, box):
    inside = all(side_of(point, *side) > 0 for side in sides(box))
    return 0 if inside else min(gap(point, *side) for side in sides(box))


def touches(box, a, b, margin=0):
    near = min(gap_to_box(a, box), *(gap(corner, a, b) for corner in box))
    return near <= margin or any(cross(a, b, *side) for side in sides(box))


def test_romagna_has_the_numbers_of_the_box():
    assert list(rows("romagna")) == list(range(1, 191))
    assert having("romagna", "start") == {1, 2, 3, 4, 5}
    assert len(having("romagna", "exit")) == 8
    assert 7 <= len({row["region"] for row in rows("romagna").values()}) <= 9


def test_space_136_is_the_most_central_and_no_exit():
    at = spots("romagna")
    assert min(at, key=lambda space: abs(at[space] - (700 + 750j))) == 136
    assert 136 not in having("romagna", "exit")


def test_real_places_lie_in_their_true_arrangement():
    with (ROOT / "docs" / "mapmaking" / "places.csv").open(encoding="utf-8") as file:
        places = list(csv.DictReader(line for line in file if not line.startswith("#")))
    drawn = {row["name"]: row for row in rows("romagna").values()}
    for a, b in combinations(places, 2):
        for degrees, axis, sign in (("longitude", "x", 1), ("latitude", "y", -1)):
            true = sign * (float(a[degrees]) - float(b[degrees]))
            shown = int(drawn[a["name"]][axis]) - int(drawn[b["name"]][axis])
            assert abs(true) < 0.1 or true * shown >= 0, (a["name"], b["name"], degrees)


@pytest.mark.parametrize("start", range(1, 6))
def test_the_shortest_escape_takes_13_to_17_segments(start):
    assert 13 <= escape("romagna", start) <= 17


@pytest.mark.parametrize("start", range(1, 6))
def test_an_escape_needs_neither_boats_nor_roads(start):
    assert escape("romagna", start, kinds=("road", "path")) <= 20
    assert escape("romagna", start, kinds=("path", "water")) <= 20


@pytest.mark.parametrize(("name", "patrols"), [("romagna", 2), ("lagoons", 1), ("teaching", 1)])
def test_several_separate_routes_leave_every_start(name, patrols):
    for start in having(name, "start"):
        assert worst_escape(name, start, patrols) <= escape(name, start) + 4, start


def test_no_cards_can_end_a_game_on_the_lagoons_before_round_3():
    options = garibaldi.new_game(map="lagoons", short_horse=True).options
    board, moves = options.map, {"foot", "horse", "boat"}
    red, white = ({card.half(side) for card in options.deck.in_play(True)} for side in ("red", "white"))

    def further(spaces, halves):
        gaits = filter(None, map(options.gait, halves))
        return spaces | {path[-1] for gait in gaits for space in spaces for path in board.ways(space, gait)}

    his, theirs = set(board.starts), set(board.patrols)
    for _round in range(2):
        his, theirs = further(further(his, moves), red - moves), further(theirs, white)
    assert len(board.spaces) == 60
    assert his & (theirs | set(board.exits)) == set()


@pytest.mark.parametrize("start", [4, 5])
def test_the_five_lower_crossings_of_the_reno_are_choke_points(start):
    assert escape("romagna", start, blocked={57, 69, 71, 72, 74}) >= escape("romagna", start) + 3


@every_map
def test_every_space_is_reached_without_passing_an_exit_and_none_is_a_dead_end(name):
    assert set(distances(name, 1)) == set(rows(name))
    assert [space for space in rows(name) if len(neighbours(name, space)) < 2] == []


@every_map
def test_five_patrols_start_away_from_the_landings(name):
    posts = having(name, "patrol")
    assert sorted(rows(name)[post]["role"] for post in posts) == [f"patrol {letter}" for letter in "ABCDE"]
    assert min(distances(name, start)[post] for start in having(name, "start") for post in posts) >= 3


@every_map
def test_spaces_are_a_finger_apart_and_on_the_sheet(name):
    at = spots(name)
    _, _, width, height = map(int, picture(name).get("viewBox").split())
    assert [(a, b) for a, b in combinations(at, 2) if abs(at[a] - at[b]) < 62] == []
    assert all(30 <= spot.real <= width - 30 and 30 <= spot.imag <= height - 30 for spot in at.values())


@every_map
def test_no_link_runs_over_a_space(name):
    at = spots(name)
    for a, b in links(name):
        assert {space for space in at if gap(at[space], at[a], at[b]) < RADIUS + 2 * HALF_STROKE} == {a, b}


@every_map
def test_links_do_not_cross_without_a_space(name):
    at = spots(name)
    pairs = [(*one, *other) for one, other in combinations(links(name), 2) if not set(one) & set(other)]
    assert [ends for ends in pairs if cross(*map(at.get, ends))] == []


@every_map
def test_no_label_runs_over_a_space_or_a_link(name):
    at = spots(name)
    for text, box in labels(name):
        assert [space for space in at if gap_to_box(at[space], box) < RADIUS + 2] == [], text
        assert [(a, b) for a, b in links(name) if touches(box, at[a], at[b], HALF_STROKE)] == [], text


@every_map
def test_labels_do_not_overlap(name):
    for (text, box), (other_text, other) in combinations(labels(name), 2):
        assert gap_to_box(box[0], other) > 0, (text, other_text)
        assert not any(touches(box, *side) for side in sides(other)), (text, other_text)


@every_map
def test_the_background_is_small_names_every_region_and_refers_to_nothing(name):
    assert (DATA / f"{name}.svg").stat().st_size <= 70_000
    assert {row["region"].upper() for row in rows(name).values()} <= {text for text, _ in labels(name)}
    for element in picture(name).iter():
        assert element.tag.split("}")[1] in {"svg", "g", "path", "rect", "circle", "text"}
        assert not {"id", "class", "style", "href"} & set(element.keys())


@every_map
def test_the_table_agrees_with_its_plan(name):
    plan = runpy.run_path(str(ROOT / "docs" / "mapmaking" / "plan.py"))["Plan"].load(name)
    assert [row["role"] for row in rows(name).values()] == [plan.role(space) for space in rows(name)]
    for kind in KINDS:
        assert links(name, (kind,)) == set(plan.links(kind))
