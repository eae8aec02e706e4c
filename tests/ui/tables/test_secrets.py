"""Two games that differ only in what a viewer may not know send that viewer the very same messages."""

import json
import re
from contextlib import closing
from itertools import product
from random import Random

import pytest

from swissgames import garibaldi, labyrinth
from swissgames_widgets.tables.model.directory import Directory
from tests.support.devices import school
from tests.support.twins import DECK as ALIKE_FOR_AUSTRIA

SEATS = {"labyrinth": ("red", "yellow"), "garibaldi": ("garibaldi", "austria1", "austria2")}
ONLOOKERS = ("spectator", "owner", "teacher", "wall")
CASES = [(game, viewer) for game, seats in SEATS.items() for viewer in (*seats, *ONLOOKERS)]
MOVES = 12
ALIKE_FOR_GARIBALDI = garibaldi.Deck.parse("red,white,count\nfoot,foot,30\nfoot,boat,12\nfoot,horse,12")


def start_for(game, seat):
    """A seat draws the same cards from its deck in any order."""
    if game == "labyrinth":
        return labyrinth.new_game(3, seed=7)
    deck = {None: None, "garibaldi": ALIKE_FOR_GARIBALDI}.get(seat, ALIKE_FOR_AUSTRIA)
    return garibaldi.new_game(3, seed=7, deck=deck)


def twin_lines(start, seat, rng):
    """Two starts, and pairs of moves after which `seat` still cannot tell the games apart."""
    starts = ends = start, start.view(seat).sample(rng)
    pairs = []
    while len(pairs) < MOVES and ends[0].to_move:
        first, second = (rng.sample(list(end.legal_moves()), len(end.legal_moves())) for end in ends)
        is_open = start.game == "labyrinth"
        for pair in zip(first, first, strict=True) if is_open else product(first, second):
            after = [end.play(move) for end, move in zip(ends, pair, strict=True)]
            one, other = (end.view(seat) for end in after)
            if one == other and one.history[-1] == other.history[-1]:
                pairs.append((ends[0].to_move[0], pair))
                ends = after
                break
        else:
            break
    return starts, pairs


def seat_table(directory, start, viewer):
    """The keys of the seats, and the viewer's."""
    classroom = directory.new_class() if viewer in ("teacher", "wall") else None
    table = directory.draft_table(
        start, dict.fromkeys(start.seats, "remote"), classroom and classroom.row.id, 1
    )
    directory.rearrange([table])
    keys = {seat: row.key for seat, row in table.seats.items()}
    if classroom:
        classroom.set(on_wall="table/1")
        return keys, classroom.row.id if viewer == "teacher" else classroom.row.wall_key
    return keys, {**keys, "spectator": table.row.watch_key, "owner": table.row.owner_key}[viewer]


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    folder, cases = tmp_path_factory.mktemp("twins"), {}
    with closing(Directory(folder / "data")) as directory:
        for game, viewer in CASES:
            seat = None if viewer in ONLOOKERS else viewer
            lines = (twin_lines(start_for(game, seat), seat, Random(seed)) for seed in range(50))
            starts, pairs = next(each for each in lines if len(each[1]) == MOVES)
            cases[game, viewer] = pairs, [seat_table(directory, start, viewer) for start in starts]
    with school(folder) as (_server, room):
        yield room, cases


def all_that_is_heard(room, keys, own_key, moves):
    seats = {seat: room.device(key) for seat, key in keys.items()}
    viewer = room.teacher(query="", key=own_key)
    for seat, move in moves:
        seats[seat].move(move)
        for kind in ("log", "peek", "download", "ping"):
            viewer.post(kind)
        viewer.ask("ping")
    room.close()
    return re.sub(r'[0-9a-f]{32}|"(qr|code)": "[^"]*"|"created": [\d.]+', "", json.dumps(viewer.heard))


@pytest.mark.parametrize(("game", "viewer"), CASES)
def test_twin_games_sound_the_same(twins, game, viewer):
    room, cases = twins
    pairs, tables = cases[game, viewer]
    starts, heard = [], []
    for index, (keys, own_key) in enumerate(tables):
        starts.append(room.stored(room.device(next(iter(keys.values())))).start)
        heard.append(all_that_is_heard(room, keys, own_key, [(seat, pair[index]) for seat, pair in pairs]))
    assert starts[0] != starts[1]
    assert f'"ply": {MOVES}' in heard[0]
    assert heard[0] == heard[1]


def test_a_pupil_hears_no_key_but_their_own(room):
    teacher, pupils = room.classroom("Ada", "Ben", "Cleo")
    teacher.ask("start", query="game=garibaldi&seats=human,human,human")
    for pupil in pupils:
        assert pupil.page["table"]["seats"]
        heard = set(re.findall("[0-9a-f]{32}", json.dumps(pupil.heard))) - {pupil.frame["key"]}
        assert heard  # the table's id
        assert {room.teacher(query="", key=each).page["step"] for each in heard} == {"notice"}
