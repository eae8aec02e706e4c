"""Tables and classes under load, with real WebSocket clients and a few real browsers.

Every client runs on this computer. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import contextlib
import gc
import json
import re
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from playwright.sync_api import sync_playwright
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from swissgames import lessons
from tests.support.browser import chromium
from tests.support.browser.devices import PHONE, STILL
from tests.support.browser.servers import wait_until
from tests.support.devices import by_seat, key_of, laptop, school
from tests.support.exercises import SLOW_HINT, SLOW_PUSH
from tests.support.kills import Marathon

PUPILS, JOIN_SECONDS, JOIN_MB = 30, 5, 60
TABLES, SEATS_A_TABLE, SECONDS_A_MOVE, MOVE_MS = 100, 3, 2, 100
CLASSES, BOT_TABLES, BROWSERS = 10, 40, 3
GAMES = ("labyrinth", "garibaldi")
OPENING = 12  # moves made before the clock starts
PLY = re.compile(r'"ply":(\d+)')
BROWSER = (
    "benchmark"  # a seat stays with its first browser, so a page and a client that share one pass as one
)
AS_BROWSER = f"localStorage['swissgames/browser/1/t/'] = JSON.stringify('{BROWSER}')"
# Notes when each ply enters the page.
SEEN = """window.seen = {}; new MutationObserver(() => {
  seen[document.querySelector("[data-game]")?.dataset.ply] ??= Date.now();
}).observe(document, {subtree: true, attributeFilter: ["data-ply"]})"""


@contextlib.contextmanager
def new_laptop():
    with tempfile.TemporaryDirectory() as folder, laptop(Path(folder)) as (server, room):
        yield server, room


def run(coroutine):
    """In a thread, because Playwright has this one's event loop."""
    return ThreadPoolExecutor(1).submit(asyncio.run, coroutine)


async def connect(port, key):
    line = await websocket_connect(f"ws://127.0.0.1:{port}/t/socket")
    line.write_message(json.dumps({"kind": "hello", "key": key, "browser": BROWSER}))
    return line, json.loads(await line.read_message())


async def ask(line, kind, **fields):
    line.write_message(json.dumps({"kind": kind, "id": 1, **fields}))
    while (message := json.loads(await line.read_message()))["kind"] != "reply":
        pass
    return message["value"]


async def join(port, code, nickname):
    """All that a phone with an empty cache asks for, from the code to the waiting page."""
    paths, http = {"", "page.js", "connection.js", "loader.js"}, AsyncHTTPClient()
    line, scene = await connect(port, "")
    invitation = await ask(line, "code", code=code)
    line.close()
    line, scene = await connect(port, invitation)
    key = await ask(line, "join", nickname=nickname, ticket=nickname * 4)
    line.close()
    line, scene = await connect(port, key)
    assert scene["scene"]["page"]["step"] == "waiting"
    for path in paths | set(scene["assets"].values()):
        await http.fetch(f"http://127.0.0.1:{port}/t/{path}")
    return line


def megabytes(server):
    """Of the server and everything that it has started."""
    process = psutil.Process(server.process.pid)
    return sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]) / 1e6


def settled_megabytes(server):
    """Once the kernel that waits for the dashboard has finished starting."""
    before, now = 0, megabytes(server)
    while abs(now - before) > 0.5:
        time.sleep(1)
        before, now = now, megabytes(server)
    return now


def joining(browser, _options):
    with new_laptop() as (server, room), contextlib.ExitStack() as stack:
        pages = [
            stack.enter_context(browser.new_context(**PHONE, **STILL)).new_page() for _ in range(BROWSERS)
        ]
        idle = settled_megabytes(server)
        teacher = room.teacher()
        invitation, with_teacher = teacher.page["invitation"], megabytes(server)
        done = threading.Event()

        async def crowd():
            names = (f"Pupil {n}" for n in range(PUPILS - BROWSERS))
            lines = await asyncio.gather(*(join(room.port, invitation["code"], name) for name in names))
            nonlocal crowd_seconds
            crowd_seconds = time.monotonic() - began
            await asyncio.to_thread(done.wait)
            return lines

        began, crowd_seconds = time.monotonic(), None
        clients = run(crowd())
        stack.callback(done.set)
        for page in pages:
            page.goto(f"{server.url}t/#{key_of(invitation)}", wait_until="commit")
        for n, page in enumerate(pages):
            page.fill("[name=nickname]", f"Phone {n}")
            page.keyboard.press("Enter")
        for page in pages:
            page.wait_for_selector("[data-step=waiting]")
        wait_until(lambda: crowd_seconds or (clients.done() and clients.result()), "the clients are in")
        teacher.wait_for(lambda page: sum(not pupil["isAway"] for pupil in page["pupils"]) == PUPILS)
        yield (
            f"{PUPILS} pupils join, {BROWSERS} of them in browsers, s",
            time.monotonic() - began,
            JOIN_SECONDS,
        )
        yield "  the clients without a browser, s", crowd_seconds, None
        yield "  they add, MB", megabytes(server) - with_teacher, JOIN_MB
        teacher.ask("start", query="game=garibaldi&seats=human,human,human")
        teacher.wait_for(lambda page: not any(seat["isAway"] for t in page["tables"] for seat in t["seats"]))
        yield "  with the teacher's page and ten tables, MB", megabytes(server) - idle, JOIN_MB


class Table:
    """Its moves are drawn beforehand, so that the clients take little of the processor."""

    def __init__(self, room, seats, rng, moves):
        position = room.play(seats, OPENING, rng)
        self.keys = {seat: device.frame["key"] for seat, device in seats.items()}
        self.script, self.sent, self.delays = [], {}, []
        while position.to_move and len(self.script) < moves:
            move = rng.choice(position.legal_moves())
            self.script.append((position.to_move[0], str(move), len(position.history)))
            position = position.play(move)
        for device in seats.values():
            device.close()

    async def sit_down(self, port):
        self._lines = {seat: (await connect(port, key))[0] for seat, key in self.keys.items()}

    async def play(self, at):
        last = self.script[-1][2] + 1
        hearing = [asyncio.create_task(self._hear(line, last)) for line in self._lines.values()]
        for n, (seat, move, ply) in enumerate(self.script):
            await asyncio.sleep(at + n * SECONDS_A_MOVE - time.time())
            self.sent[ply + 1] = time.time()
            self._lines[seat].write_message(json.dumps({"kind": "move", "id": n, "move": move, "ply": ply}))
        await asyncio.wait_for(asyncio.gather(*hearing), 60)

    async def _hear(self, line, last):
        seen = OPENING
        while seen < last:
            text = await line.read_message()
            assert '"error"' not in text[:40], text
            if found := PLY.search(text):
                now = time.time()
                self.delays += [now - self.sent[ply] for ply in range(seen + 1, int(found[1]) + 1)]
                seen = int(found[1])


async def drain(line):
    while await line.read_message():
        pass


class Learners:
    """A class in a lesson whose hints take seconds to find. Half ask for hints, and half only click."""

    def __init__(self, room, rng):
        teacher = room.teacher(key=room.teacher().ask("new_class"))
        self._keys = [room.pupil(teacher, f"Learner {n}").frame["key"] for n in range(PUPILS)]
        teacher.ask("send", source=SLOW_HINT)
        self._rng, self._pushes = (
            rng,
            list(map(str, lessons.find(SLOW_HINT).steps[0].goal.start.legal_moves())),
        )
        self.clicks, self.asked, self.answered = [], 0, 0

    async def learn(self, port):
        await asyncio.gather(*(self._one(port, key, n) for n, key in enumerate(self._keys)))

    async def _one(self, port, key, number):
        line, _scene = await connect(port, key)
        push = self._rng.choice(self._pushes) if number else SLOW_PUSH
        while True:
            for kind, fields in [("again", {}), ("move", {"move": push, "ply": 0})]:
                await asyncio.sleep(2 * SECONDS_A_MOVE * self._rng.random())
                began = time.time()
                await ask(line, kind, **fields)
                self.clicks.append(1000 * (time.time() - began))
            if number % 2 == 0:
                self.asked += 1
                await ask(line, "hint")
                self.answered += 1
            push = self._rng.choice(self._pushes)

    def figures(self):
        assert self.asked, "nobody has asked for a hint"
        yield f"  a click in the lesson, median of {len(self.clicks)}, ms", median(self.clicks), MOVE_MS
        yield "  its 95th percentile, ms", quantiles(self.clicks, n=20)[-1], None
        yield f"  hints found meanwhile, of {self.asked} asked for", self.answered, None


async def play_all(port, tables, onlookers, learners, rng):
    for table in tables:
        await table.sit_down(port)
    watching = [asyncio.create_task(drain((await connect(port, key))[0])) for key in onlookers]
    watching += [asyncio.create_task(learners.learn(port))] if learners else []
    gc.freeze()  # the clients' own pauses are not the server's
    start = time.time() + 1
    await asyncio.gather(*(table.play(start + SECONDS_A_MOVE * rng.random()) for table in tables))
    for task in watching:
        if not task.cancel():
            task.result()  # it has failed


def single_tables(room, _onlookers):
    for n in range(TABLES):
        owner, seats = room.table(f"game={GAMES[n % 2]}&seed={n}&seats=remote,remote,remote")
        owner.close()
        yield seats


def class_tables(room, onlookers):
    for n in range(CLASSES):
        teacher = room.teacher(key=room.teacher().ask("new_class"))
        pupils = [room.pupil(teacher, f"Pupil {k}") for k in range(TABLES * SEATS_A_TABLE // CLASSES)]
        teacher.ask("start", query=f"game={GAMES[n % 2]}&seats=human,human,human")
        onlookers.append(teacher.frame["key"])
        teacher.close()
        places = {pupil: pupil.page["visit"] for pupil in pupils}
        for table in teacher.frame["page"]["tables"]:
            yield by_seat(pupil for pupil in pupils if places[pupil].startswith(table["id"]))


def tables_and_bots(room, onlookers):
    yield from single_tables(room, onlookers)
    for n in range(BOT_TABLES):
        owner = room.teacher(f"game={GAMES[n % 2]}&seed={n}&seats=expert,expert")
        onlookers.append(owner.frame["key"])
        if n == BOT_TABLES - 1:
            owner.wait_for(lambda page: page["stage"]["ply"])  # their processes have started
        owner.close()


def moving(name, arrange, has_learners=False):
    def measure(browser, options):
        rng, onlookers = Random(1), []
        with new_laptop() as (server, room), contextlib.ExitStack() as stack:
            moves = options.seconds // SECONDS_A_MOVE
            tables = [Table(room, seats, rng, moves) for seats in arrange(room, onlookers)]
            learners = has_learners and Learners(room, rng)
            room.close()
            pages = {}
            for table in tables[:: len(tables) // BROWSERS][:BROWSERS]:
                pages[table] = page = stack.enter_context(browser.new_context(**PHONE, **STILL)).new_page()
                page.add_init_script(AS_BROWSER)
                page.add_init_script(SEEN)
                page.goto(f"{server.url}t/#{next(iter(table.keys.values()))}")
                page.wait_for_selector("[data-ply]")
            process = psutil.Process(server.process.pid)
            helpers = process.children()
            for each in (process, *helpers):
                each.cpu_percent()
            run(play_all(room.port, tables, onlookers, learners, rng)).result()
            busy, thinking = process.cpu_percent(), sum(each.cpu_percent() for each in helpers)
            delays = [1000 * delay for table in tables for delay in table.delays]
            shown = []
            for table, page in pages.items():
                page.wait_for_selector(f"[data-ply='{max(table.sent)}']")
                seen = page.evaluate("seen")
                shown += [seen[str(ply)] - 1000 * at for ply, at in table.sent.items() if str(ply) in seen]
            yield f"{name}: 95th percentile of {len(delays)}, ms", quantiles(delays, n=20)[-1], MOVE_MS
            yield "  median, ms", median(delays), None
            yield f"  in the page of a browser, median of {len(shown)}, ms", median(shown), MOVE_MS
            yield "  the server's use of one core, %", busy, None
            yield "  memory, MB", megabytes(server), None
            if learners:
                yield from learners.figures()
            if arrange is tables_and_bots:
                ((all_moves,),) = room.rows("SELECT count(*) FROM moves")
                ours = sum(OPENING + len(table.script) for table in tables)
                assert all_moves > ours, "no bot has moved"
                yield "  moves that the bots made meanwhile", all_moves - ours, None
                yield "  the bots' use of one core, %", thinking, None

    return measure


def killing(_browser, options):
    with tempfile.TemporaryDirectory() as folder:
        marathon = Marathon(Random(1))
        for _ in range(options.kills):
            with school(Path(folder)) as (server, room):
                marathon.carry_on(room)
                marathon.play_until_killed(server, longest=0.3)
        with school(Path(folder)) as (_server, room):
            marathon.carry_on(room)
    yield f"{options.kills} kills: confirmed moves lost, of {marathon.confirmed}", marathon.lost, 0


PARTS = {
    "join": joining,
    "tables": moving("300 seats at 100 tables", single_tables),
    "classes": moving(f"The same in {CLASSES} classes, teachers watching", class_tables),
    "bots": moving(f"The same beside {BOT_TABLES} tables of expert bots", tables_and_bots),
    "hints": moving(
        f"The same beside {PUPILS} pupils in a lesson, with hints", single_tables, has_learners=True
    ),
    "kills": killing,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="run these parts alone")
    parser.add_argument("--seconds", type=int, default=16, help="how long the tables play (default: 16)")
    parser.add_argument("--kills", type=int, default=50, help="(default: 50)")
    options = parser.parse_args()
    all_met = True
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        for part in options.only:
            for what, figure, target in PARTS[part](browser, options):
                is_met = target is None or figure <= target
                verdict = "" if target is None else f"{'within' if is_met else 'MISSES'} {target}"
                print(f"{what:76}{figure:8.1f}  {verdict}", flush=True)
                all_met &= is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
