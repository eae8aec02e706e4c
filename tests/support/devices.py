"""Real WebSocket clients that do what a page does, against servers of our own on this computer."""

import contextlib
import csv
import http.client
import io
import json
import socket
import sqlite3
import threading
import time
from itertools import count
from random import Random

import websocket

from swissgames import Record
from swissgames.registry import parse_position
from tests.support.browser.servers import PATIENCE, SWISSGAMES, Server, serve_command

TEACHERS_ADDRESS, PUPILS_ADDRESS = "127.0.0.1", "127.0.0.2"  # to the server, only the first is its own
SCHOOL = "https://school.example"


class Refused(Exception):
    pass


class HungUp(Exception):
    pass


_OPEN = set()  # of devices


def _answer_pings():
    """A browser does so at any time, but a device only while a test reads from it."""
    while True:
        time.sleep(5)
        for device in _OPEN.copy():
            with contextlib.suppress(OSError, websocket.WebSocketException):
                device.socket.pong()


threading.Thread(target=_answer_pings, daemon=True).start()


class Device:
    """`hello` is `key`, `query` and so on. Whatever arrives is kept in `heard`."""

    def __init__(self, port, line, origin=None, headers=(), path="/t/socket", **hello):
        self.heard, self.frame, self._ids, self._line = [], None, count(1), line
        self._line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket = websocket.create_connection(
            f"ws://{line.getpeername()[0]}:{port}{path}",
            socket=self._line,
            origin=origin,
            header=list(headers),
            skip_utf8_validation=True,
        )
        _OPEN.add(self)
        if hello.pop("greets", True):
            self.socket.send(json.dumps({"kind": "hello", **hello}))
            self.read()

    def read(self):
        opcode, data = self.socket.recv_data()
        if opcode == websocket.ABNF.OPCODE_CLOSE:
            raise HungUp(data[2:].decode())
        self.heard.append(message := json.loads(data))
        if message["kind"] == "scene":
            self.frame = message["scene"]
        return message

    def post(self, kind, **fields):
        """Send without waiting."""
        number = next(self._ids)
        self.socket.send(json.dumps({**fields, "kind": kind, "id": number}))
        return number

    def reply(self, number):
        while (message := self.read())["kind"] != "reply" or message["id"] != number:
            pass
        if "error" in message:
            raise Refused(message["error"])
        return message["value"]

    def ask(self, kind, **fields):
        return self.reply(self.post(kind, **fields))

    @property
    def page(self):
        """Up to date, since a reply follows any scene that is due."""
        self.ask("ping")
        return self.frame["page"]

    @property
    def ply(self):
        return self.page["stage"]["ply"]

    def wait_for(self, condition):
        while not condition(self.frame["page"]):
            self.read()
        return self.frame["page"]

    @property
    def lesson(self):
        """A pupil's page, once a worker has drawn the lesson."""
        self.ask("ping")
        return self.wait_for(lambda page: page["screen"] == "lesson/screen.js")

    def try_move(self, move):
        """In a lesson, from the start of the step."""
        self.ask("again")
        self.ask("move", move=move, ply=self.lesson["frames"][-1]["stage"]["ply"])

    def results(self):
        """The rows of a teacher's CSV file."""
        return list(csv.DictReader(io.StringIO(self.ask("results")["text"].removeprefix("\ufeff"))))

    def move(self, move, **fields):
        page = self.page
        now = {"ply": page["stage"]["ply"], "epoch": page["table"]["epoch"]}
        self.ask("move", move=str(move), **now | fields)

    def close(self):
        _OPEN.discard(self)
        self._line.close()


class Room:
    """The devices around one server, whose tables are in `data`."""

    def __init__(self, port, data, origin=None, staff=""):
        self.port, self.data, self.origin, self.staff = port, data, origin, staff
        self._devices = []

    def connect(self, address):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE, (address, 0))

    def device(self, key="", address=PUPILS_ADDRESS, **options):
        options = {"origin": self.origin, "key": key, **options}
        self._devices.append(Device(self.port, self.connect(address), **options))
        return self._devices[-1]

    def teacher(self, query="page=class", key=""):
        return self.device(key, address=TEACHERS_ADDRESS, query=query, staff=self.staff)

    def table(self, query):
        """Its owner, and a device on each remote seat."""
        owner = self.teacher(query)
        return owner, {seat: self.device(key) for seat, key in seat_keys(owner).items()}

    def pupil(self, teacher, nickname):
        access = self.device(key_of(teacher.frame["page"]["invitation"]))
        key = access.ask("join", nickname=nickname, ticket=f"a ticket of device {len(self._devices)}")
        access.close()
        return self.device(key)

    def classroom(self, *nicknames):
        """The teacher of a new class, and its pupils."""
        teacher = self.teacher()
        return teacher, [self.pupil(teacher, nickname) for nickname in nicknames]

    def rows(self, query, *values):
        with contextlib.closing(sqlite3.connect(self.data / "tables.sqlite")) as database:
            return database.execute(query, values).fetchall()

    def stored(self, device):
        """The game of this device's table as the disk has it."""
        return self.game(device.frame["page"]["visit"].partition("/")[0])

    def game(self, table):
        ((start,),) = self.rows("SELECT start FROM tables WHERE id = ?", table)
        moves = self.rows("SELECT move FROM moves WHERE table_id = ? ORDER BY ply", table)
        return Record(parse_position(start), [move for (move,) in moves])

    def play(self, seats, moves=1, rng=None):
        """Random moves, each by the device whose turn it is. Returns the position."""
        rng, position = rng or Random(1), self.stored(next(iter(seats.values()))).end
        while moves and position.to_move:
            move = rng.choice(position.legal_moves())
            seats[position.to_move[0]].move(move)
            position, moves = position.play(move), moves - 1
        return position

    def status(self, path, address=PUPILS_ADDRESS, method="GET", headers=None):
        connected = self.connect(address)
        line = http.client.HTTPConnection(*connected.getpeername())
        line.sock = connected
        with contextlib.closing(line):
            line.request(method, path, headers=headers or {})
            return line.getresponse().status

    def close(self):
        for device in self._devices:
            device.close()


def key_of(link):
    return link["href"].partition("#")[2]


def seat_keys(owner):
    return {each["seat"]: key_of(each["link"]) for each in owner.page["owner"]["seats"] if each["link"]}


def pupil_ids(teacher):
    return {pupil["nickname"]: pupil["id"] for pupil in teacher.page["pupils"]}


def by_seat(pupils):
    return {pupil.page["table"]["seats"][0]: pupil for pupil in pupils}


@contextlib.contextmanager
def laptop(folder, *options):
    """`swissgames serve`, and its room."""
    with (
        Server([*serve_command(), *options], folder) as server,
        contextlib.closing(Room(server.port, folder / "data")) as room,
    ):
        yield server, room


@contextlib.contextmanager
def school(folder, port=0, origin=SCHOOL, command=SWISSGAMES):
    """`swissgames serve --public-url`, which starts far sooner than the dashboard. Yields it and its room."""
    options = ["--port", str(port), "--data", "data", "--public-url", f"{origin}/games/"]
    with Server([*command, "serve", *options], folder) as server:
        staff = (folder / "data/teachers-link.txt").read_text().strip().partition("#staff=")[2]
        with contextlib.closing(Room(server.port, folder / "data", origin, staff)) as room:
            yield server, room
