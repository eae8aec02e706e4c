"""Each stated limit refuses what is past it, and a real class meets none."""

import json
import re
import resource
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from websocket import WebSocketBadStatusException

from swissgames import InputError, labyrinth
from swissgames_widgets.tables import limits
from swissgames_widgets.tables.model.directory import DAY, Directory
from tests.support.devices import HungUp, Refused, key_of, school, seat_keys

PAIR = "game=labyrinth&seed=7&seats=remote,remote"
REMOTES = {"red": "remote", "blue": "remote"}


@pytest.fixture
def directory(tmp_path):
    with closing(Directory(tmp_path)) as directory:
        yield directory


def behind_the_proxy(address):
    return {"headers": [f"X-Forwarded-For: {address}"], "address": "127.0.0.1"}


def refusal(device, kind, **fields):
    with pytest.raises(Refused) as refused:
        device.ask(kind, **fields)
    return str(refused.value)


def test_the_manual_states_the_limits_that_hold():
    guesses = [limits.GUESS_BURST, 60 * limits.GUESSES_A_SECOND]
    held = {
        "Pupils in a class": [limits.PUPILS_A_CLASS],
        "A nickname": [limits.NICKNAME_LENGTH],
        "Games that a class keeps": [limits.GAMES_A_CLASS],
        "Lessons and puzzles sent": [limits.TASKS_A_CLASS],
        "A pupil's clicks in a lesson": [limits.LESSON_REQUESTS_WAITING],
        "Classes on a server": [limits.CLASSES],
        "Open tables": [limits.TABLES],
        "Moves in a game at a table": [limits.MOVES_A_GAME],
        "A table outside a class": [limits.DAYS_A_TABLE_IS_KEPT],
        "Devices on one seat": [limits.DEVICES_A_SEAT],
        "Places that a seat points at": [limits.POINTERS_A_SEAT],
        "Wrong class codes from one": guesses,
        "Wrong class codes from all": [limits.ADDRESSES_GUESSING * each for each in guesses],
        "Connections": [limits.SOCKETS, limits.SOCKETS_AN_ADDRESS],
        "A message from a page": [limits.MESSAGE_BYTES / 1e3, limits.TEACHERS_MESSAGE_BYTES / 1e6],
        "Messages from one page": [limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND],
        "A new connection's silence": [limits.HELLO_SECONDS],
        "Messages that a page has not taken": [limits.MESSAGES_UNSENT],
    }
    manual = (Path(__file__).parents[3] / "docs/limits.md").read_text(encoding="utf-8")
    for what, figures in held.items():
        (cell,) = re.findall(rf"^\| {what}[^|]*\|([^|]*)", manual, re.MULTILINE)
        assert [int(each) for each in re.findall(r"\d+", cell.replace(",", ""))] == figures, what


def test_thirty_pupils_behind_one_address_mistype_the_code_four_times_and_get_in(room):
    teacher = room.teacher()
    code = teacher.page["invitation"]["code"]
    for n in range(30):
        phone = room.device(**behind_the_proxy("192.0.2.1"))
        for _ in range(4):
            assert "No class has this code" in refusal(phone, "code", code="AAAAAA")
        room.device(phone.ask("code", code=code)).ask("join", nickname=f"Pupil {n}", ticket="")
    assert len(teacher.page["pupils"]) == 30


def test_guessing_codes_is_stopped_for_that_address_alone(room):
    invitation = room.teacher().page["invitation"]
    for n in range(3 * limits.GUESS_BURST):
        # A new socket, or a made-up first entry, gives no new allowance.
        guesser = room.device(**behind_the_proxy(f"198.51.100.{n % 250}, 192.0.2.2"))
        if "Too many" in refusal(guesser, "code", code="AAAAAA"):
            break
    assert limits.GUESS_BURST <= n < 2 * limits.GUESS_BURST
    assert room.device(**behind_the_proxy("192.0.2.3")).ask("code", code=invitation["code"])
    assert room.device(key_of(invitation), **behind_the_proxy("192.0.2.2")).page["step"] == "join"


def test_many_addresses_share_one_allowance_and_even_the_right_code_waits(directory, monkeypatch):
    now, code = time.monotonic(), directory.new_class().row.code
    monkeypatch.setattr(time, "monotonic", lambda: now)
    for n in range(limits.ADDRESSES_GUESSING * limits.GUESS_BURST):
        with pytest.raises(InputError, match="No class"):
            directory.class_with_code("AAAAAA", f"address {n % 50}")
    with pytest.raises(InputError, match="Too many"):
        directory.class_with_code(code, "another address")
    now += 60
    assert directory.class_with_code(code, "address 0").row.code == code


def test_a_message_past_the_size_limit_ends_the_connection(room):
    device = room.device()
    assert "No class" in refusal(device, "code", code="x" * (limits.MESSAGE_BYTES - 100))
    with pytest.raises((HungUp, ConnectionError)):
        device.ask("code", code="x" * limits.MESSAGE_BYTES)


def test_only_a_teacher_may_send_a_large_file(room):
    assert refusal(room.teacher(), "send_file", data="IyMj" * limits.MESSAGE_BYTES)


def test_a_flood_ends_the_connection_and_the_table_plays_on(room):
    owner, seats = room.table(PAIR)
    flooder = room.device(seat_keys(owner)["blue"])

    def flood():
        for _ in range(100 * limits.MESSAGE_BURST):
            flooder.ask("ping")

    with pytest.raises(HungUp, match="too many messages"):
        flood()
    assert len(flooder.heard) >= limits.MESSAGE_BURST
    room.play(seats, 4)
    assert owner.ply == 4


@pytest.mark.parametrize("text", ["", "{", "[" * 5000, "[]", json.dumps({"kind": "hello", "key": 7})])
def test_a_first_message_that_is_no_hello_ends_the_connection(room, text):
    device = room.device(greets=False)
    device.socket.send(text)
    with pytest.raises(HungUp, match=r"not JSON|no hello"):
        device.read()


def test_a_seat_on_too_many_devices_leaves_the_oldest(room):
    key = seat_keys(room.teacher(PAIR))["red"]
    oldest, *others = [room.device(key) for _ in range(limits.DEVICES_A_SEAT + 1)]
    assert "too many devices" in oldest.page["text"]
    assert all(device.page["can"]["move"] for device in others)


def test_a_server_that_is_filled_says_which_limit_is_met(tmp_path):
    def fill(connect, limit, act):
        for n in range(limit):
            if n % 100 == 0:
                device = connect()
            act(device, n)
        with pytest.raises(Refused, match=f"room for {limit} "):
            act(device, limit)

    with school(tmp_path) as (_server, room):
        teacher = room.teacher()
        invitation = key_of(teacher.page["invitation"])
        fill(
            lambda: room.device(invitation),
            limits.PUPILS_A_CLASS,
            lambda access, n: access.ask("join", nickname=f"Pupil {n}", ticket=""),
        )
        teacher.ask("delete")
        fill(
            lambda: room.teacher("page=tables"), limits.TABLES, lambda home, _: home.ask("start", query=PAIR)
        )
        teacher = room.teacher()
        for _ in range(limits.CLASSES - 1):
            teacher.ask("new_class")
        assert f"room for {limits.CLASSES} " in refusal(teacher, "new_class")


def test_one_address_cannot_take_all_the_connections(room):
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 2 * limits.SOCKETS), hard))
    taken = 0
    with suppress(WebSocketBadStatusException):
        while taken <= limits.SOCKETS_AN_ADDRESS:
            room.device(address="127.0.0.3")
            taken += 1
    assert taken == limits.SOCKETS_AN_ADDRESS
    assert room.device().page["step"] == "code"


def test_a_game_cannot_grow_without_end(directory, monkeypatch):
    monkeypatch.setattr(limits, "MOVES_A_GAME", 1)
    host = directory.new_table(labyrinth.new_game(seed=7), REMOTES).host
    host.play(host.position.legal_moves()[0], host.people)
    with pytest.raises(InputError, match="ends after 1 "):
        host.play(host.position.legal_moves()[0], host.people)


def test_a_table_is_kept_for_a_month_and_a_class_until_it_is_deleted(directory, monkeypatch):
    start, now = labyrinth.new_game(seed=7), time.time()
    alone, in_class = (
        directory.new_table(start, REMOTES),
        directory.draft_table(start, REMOTES, directory.new_class().row.id),
    )
    directory.rearrange([in_class])
    for days, kept in [(-1, [alone, in_class]), (1, [in_class])]:
        monkeypatch.setattr(time, "time", lambda days=days: now + (limits.DAYS_A_TABLE_IS_KEPT + days) * DAY)
        directory.tidy()
        assert directory.open_tables() == kept
