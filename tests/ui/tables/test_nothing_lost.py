"""A move is applied once or refused, whatever happens to the network, the server or its disk."""

import sqlite3
from contextlib import closing
from random import Random

import psutil
import pytest

from swissgames import labyrinth
from swissgames_widgets.tables.model.directory import Directory
from swissgames_widgets.tables.storage.store import Store, StoreError
from tests.support.devices import Refused, by_seat, school, seat_keys
from tests.support.kills import Marathon

PAIR = "game=labyrinth&seed=7&seats=remote,remote"


def outcome(device, number):
    try:
        device.reply(number)
    except Refused:
        return "refused"
    return "applied"


def test_a_repeated_move_is_applied_once(room):
    owner, seats = room.table(PAIR)
    room.play(seats, 1)
    # Staying on a1 would be legal again a round later.
    numbers = [seats["red"].post("move", move="a1", ply=1) for _ in range(3)]
    assert [outcome(seats["red"], number) for number in numbers] == ["applied", "refused", "refused"]
    room.play(seats, 3)
    with pytest.raises(Refused, match="moved on"):
        seats["red"].ask("move", move="a1", ply=1)
    assert len(room.stored(owner).moves) == 5


def test_a_move_from_before_an_undo_is_refused(room):
    owner, seats = room.table(PAIR)
    room.play(seats, 1)
    seats["red"].ask("undo")
    seats["blue"].ask("answer", proposal=seats["blue"].page["table"]["proposal"]["id"], agrees=True)
    with pytest.raises(Refused, match="moved on"):
        seats["red"].ask("move", move=str(room.stored(owner).end.legal_moves()[0]), ply=0, epoch=0)


def test_of_simultaneous_moves_exactly_one_counts(room):
    owner = room.teacher(PAIR)
    devices = [room.device(seat_keys(owner)["red"]) for _ in range(6)]
    moves = list(map(str, room.stored(owner).end.legal_moves()[:6]))
    numbers = [device.post("move", move=move, ply=0) for device, move in zip(devices, moves, strict=True)]
    outcomes = list(map(outcome, devices, numbers))
    assert outcomes.count("applied") == 1
    assert list(map(str, room.stored(owner).moves)) == [moves[outcomes.index("applied")]]


def test_kills_at_random_moments_lose_no_confirmed_move(tmp_path):
    marathon = Marathon(Random(1))
    for is_last in (False, False, False, True):
        with school(tmp_path) as (server, room):
            marathon.carry_on(room)
            if not is_last:
                marathon.play_until_killed(server, longest=0.1)
    assert marathon.confirmed >= 9
    assert marathon.lost == 0


def test_a_class_in_a_lesson_and_a_bot_carry_on_after_a_kill(tmp_path):
    with school(tmp_path) as (server, room):
        teacher, pupils = room.classroom("Ada", "Ben")
        teacher.ask("start", query="game=labyrinth&seats=human,human")
        room.play(by_seat(pupils), 3)
        teacher.ask("send", source="labyrinth/walking")
        pupils[0].ask("move", move="c1", ply=pupils[0].page["frames"][-1]["stage"]["ply"])
        teacher.ask("switch", name="paused", to=True)
        before = teacher.page
        against_a_bot = seat_keys(room.teacher("game=labyrinth&seats=easy,remote"))["blue"]
        server.kill()
    with school(tmp_path) as (_server, room):
        pupils = [room.device(pupil.frame["key"]) for pupil in pupils]
        teacher = room.teacher(key=teacher.frame["key"])
        assert pupils[0].lesson["solved"] == [0]
        assert teacher.page | {"tables": None} == before | {"tables": None}
        teacher.ask("end_task")
        assert pupils[1].ply == 3
        assert room.device(against_a_bot).wait_for(lambda page: page["can"]["move"])["stage"]["ply"] == 2


def test_a_disk_that_takes_no_write_leaves_no_half_move_and_play_goes_on_later(tmp_path):
    with school(tmp_path) as (server, room):
        owner, seats = room.table(PAIR)
        teacher, (ada,) = room.classroom("Ada")
        teacher.ask("send", source="labyrinth/walking")
        position = room.play(seats, 2)
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
        for attempt in (
            lambda: seats["blue"].move(position.legal_moves()[0]),
            lambda: owner.ask("hand_over", seat="red", sitter="easy"),
            lambda: room.pupil(teacher, "Ben"),
            lambda: teacher.ask("start", query="game=labyrinth&seats=human,human"),
            lambda: ada.ask("move", move="c1", ply=ada.page["frames"][-1]["stage"]["ply"]),
        ):
            with pytest.raises(Refused, match=r"disk.*this was not done"):
                attempt()
        assert [device.ply for device in seats.values()] == [2, 2]
        assert (len(teacher.page["pupils"]), teacher.page["tables"], ada.page["solved"]) == (1, [], [])
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert room.stored(owner).end == position
        assert room.play(seats, 2) == room.stored(owner).end
        assert owner.ply == 4


def test_a_full_disk_is_named(tmp_path, monkeypatch):
    opened, connect = [], sqlite3.connect

    def connect_and_keep(*arguments, **named):
        opened.append(connect(*arguments, **named))
        return opened[-1]

    monkeypatch.setattr(sqlite3, "connect", connect_and_keep)
    with closing(Directory(tmp_path)) as directory:
        host = directory.new_table(labyrinth.new_game(seed=7), {"red": "remote", "blue": "remote"}).host
        opened[-1].execute("PRAGMA max_page_count = 1")  # no page more than it has

        def play_on():
            while True:
                host.play(host.position.legal_moves()[0], host.people)

        with pytest.raises(StoreError, match="disk is full"):
            play_on()
        assert directory.store.moves(next(iter(directory.tables))) == list(map(str, host.record.moves))
        assert host.record.end == host.position


def test_two_servers_cannot_share_a_folder(tmp_path):
    with closing(Store(tmp_path)), pytest.raises(StoreError, match="Another swissgames"):
        Store(tmp_path)
    Store(tmp_path).close()
