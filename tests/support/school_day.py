"""A class that does things at random, and a plain tally of them to compare with each of the server's reports.

The tally is kept from what the devices did and were told. It shares no code with the server's reports.
"""

import sys
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import count

from swissgames import Record, labyrinth
from tests.support.devices import Refused, pupil_ids, school
from tests.support.exercises import QUIZ, QUIZ_RULES

# The server draws lots for the seats.
SEEDED = [
    sys.executable,
    "-c",
    "import random; random.seed(1); from swissgames_widgets.cli import main; main()",
]
STEPS, RIGHT = range(len(QUIZ_RULES)), "6"


@dataclass
class Game:
    id: str
    number: int
    seats: dict  # who has each: a nickname, or None for a bot
    history: dict  # by seat, all who have had it while the game lasted
    position: object = None
    moves: Counter = field(default_factory=Counter)  # by nickname and seat
    played: list = field(default_factory=list)  # by pupils, each with its ply


@dataclass
class Work:
    """One pupil's, in one lesson."""

    at: int = 0
    tries: list = field(default_factory=lambda: [[] for _step in STEPS])  # choices, and "hint"

    def solved(self, step):
        return RIGHT in self.tries[step]

    def mistakes(self, step):
        return sum(each not in (RIGHT, "hint") for each in self.tries[step])

    def had_hint(self, step):
        return "hint" in self.tries[step] or self.mistakes(step) >= 2  # then it comes unasked

    def standing(self):
        left = [step for step in (*STEPS[self.at :], *STEPS[: self.at]) if not self.solved(step)]
        if not left or not any(self.tries):
            return "no answer yet" if left else "finished"
        is_stuck = self.mistakes(left[0]) and self.had_hint(left[0])
        return f"{'stuck at' if is_stuck else 'at'} step {left[0] + 1}"

    def level(self, step):
        before = self.tries[step][: self.tries[step].index(RIGHT)] if self.solved(step) else self.tries[step]
        wrong = len(before) - before.count("hint")
        if wrong and (len(before) > 1 or not self.solved(step)):
            return "struggled"
        return "learnt" if self.solved(step) else "unmet"


class SchoolDay:
    def __init__(self, folder, rng):
        self._folder, self._rng, self._server = folder, rng, ExitStack()
        self._names = (f"Pupil {letter}{n}" for n in count(2) for letter in "ABCDEFGH")
        self.keys, self.devices = {}, {}  # by nickname; only those who are connected have a device
        self.games, self.open_games, self.lessons, self.lesson = [], [], [], None
        self.done, self.seen = Counter(), set()
        self._days = {time.strftime("%Y-%m-%d")}
        self._start("")

    def _start(self, key):
        self.server, self.room = self._server.enter_context(school(self._folder, command=SEEDED))
        self.teacher = self.room.teacher(key=key)

    def close(self):
        self._server.close()

    def do(self, name):
        """An action returns False if it cannot be done now."""
        self.done[name] += getattr(self, name)() is not False
        self._settle()

    def _settle(self):
        """Wait for the pupils' pages and for the bots, so that the tally needs no guess at the order."""
        self.teacher.close()  # no person clicks as fast
        self.teacher = self.room.teacher(key=self.teacher.frame["key"])
        while {each["nickname"] for each in self.teacher.page["pupils"] if not each["isAway"]} != {
            *self.devices
        }:
            time.sleep(0.06)
        if self.lesson is not None:
            for nickname in self.devices.keys() - self.lesson.keys():
                assert self.devices[nickname].lesson["step"] == 0
                self.lesson[nickname] = Work()
            return
        for game in self.open_games:
            while True:
                (stage,) = [each["stage"] for each in self.teacher.page["tables"] if each["id"] == game.id]
                if stage["over"] or game.seats[stage["seat"]]:
                    break
                time.sleep(0.06)
            if game.position is None or len(game.position.history) != stage["ply"]:
                game.position = self.room.game(game.id).end

    def _somebody(self, among=None):
        return self._rng.choice(sorted(self.devices if among is None else among))

    def _seated(self):
        return {name for game in self.open_games for name in game.seats.values()}

    def join(self):
        nickname = next(self._names)
        self.devices[nickname] = self.room.pupil(self.teacher, nickname)
        self.keys[nickname] = self.devices[nickname].frame["key"]

    def reload(self):
        """Also a return after a lost connection."""
        nickname = self._somebody(self.keys)
        if nickname in self.devices:
            self.devices[nickname].close()
        device = self.devices[nickname] = self.room.device(self.keys[nickname])
        if self.lesson and nickname in self.lesson:
            work = self.lesson[nickname]
            assert (device.lesson["step"], device.lesson["solved"]) == (
                work.at,
                list(filter(work.solved, STEPS)),
            )

    def drop(self):
        """In a lesson, with an answer still on its way."""
        if len(self.devices) < 3:
            return False
        nickname = self._somebody()
        if self.lesson is not None:
            self._open_step(nickname)
            self.devices[nickname].post("answer", places=["1"])
            self.lesson[nickname].tries[self.lesson[nickname].at].append("1")
            self.devices[nickname].ask("ping")
        self.devices.pop(nickname).close()
        if self.lesson is not None:
            again = self.room.device(self.keys[nickname])
            again.ask("rules")  # its reply waits for that answer
            again.close()
        return True

    def kill(self):
        self.server.kill()
        self._server.close()
        self._start(self.teacher.frame["key"])
        self.devices = {nickname: self.room.device(self.keys[nickname]) for nickname in self.devices}
        for nickname, device in self.devices.items() if self.lesson else ():
            assert device.lesson["step"] == self.lesson[nickname].at

    def deal(self, who="connected"):
        query = f"game=labyrinth&seats=human,human&cards_each=1&seed={self._rng.randrange(99)}"
        self.teacher.ask("start", query=query, who=who)
        if who != "waiting":
            self.games = [game for game in self.games if game.position and game.position.history]
            self.open_games, self.lesson = [], None
        for table in self.teacher.page["tables"][len(self.open_games) :]:
            seats = {s["seat"]: s["sitter"] if s["kind"] == "remote" else None for s in table["seats"]}
            game = Game(table["id"], table["number"], seats, {seat: [name] for seat, name in seats.items()})
            self.games.append(game)
            self.open_games.append(game)

    def seat_latecomers(self):
        return bool(self.devices.keys() - self._seated()) and self.deal("waiting")

    def move(self):
        ready = [
            game
            for game in (self.open_games if self.lesson is None else ())
            if game.position.to_move and game.seats[game.position.to_move[0]] in self.devices
        ]
        for game in ready:
            (seat,) = game.position.to_move
            move = labyrinth.bots.medium(game.position.view(seat), self._rng)
            self.devices[game.seats[seat]].move(move)
            game.moves[game.seats[seat], seat] += 1
            game.played.append((len(game.position.history), str(move)))
            game.position = game.position.play(move)
        return bool(ready)

    def hand_over(self):
        """A pupil stays at each table, since bots alone take their time."""
        if self.lesson is not None or not self.open_games:
            return False
        game = self._rng.choice(self.open_games)
        seat = self._rng.choice(sorted(game.seats))
        takers = sorted(self.keys.keys() - self._seated()) + [None] * all(game.seats.values())
        if not takers:
            return False
        taker = game.seats[seat] = self._rng.choice(takers)
        sitter = pupil_ids(self.teacher).get(taker, "easy")
        self.teacher.ask("hand_over", number=game.number, seat=seat, sitter=sitter)
        if game.position.to_move:
            game.history[seat].append(taker)
        else:
            self.seen.add("a hand-over after the end")
        return True

    def send(self):
        self.teacher.ask("send", source=QUIZ)
        self.lessons.append({})
        self.lesson = self.lessons[-1]

    def end_lesson(self):
        self.teacher.ask("end_task")
        self.lesson = None

    def _open_step(self, nickname):
        work = self.lesson[nickname]
        work.at = work.at if self._rng.random() < 0.6 else self._rng.choice(STEPS)
        self.devices[nickname].ask("step", step=work.at)
        return work.tries[work.at]

    def answer(self):
        if self.lesson is None:
            return False
        nickname = self._somebody()
        tries, choice = self._open_step(nickname), self._rng.choice([*"12345", RIGHT, RIGHT, RIGHT, "hint"])
        if choice == "hint":
            self.devices[nickname].ask("hint")
        else:
            self.devices[nickname].ask("answer", places=[choice])
        tries.append(choice)
        return True

    def compare(self):
        self._days.add(time.strftime("%Y-%m-%d"))
        rows = self.teacher.results()
        assert {row["Date"] for row in rows if row["Activity"]} <= self._days
        columns = (
            "Nickname",
            "Result",
            "Table",
            "Seat",
            "Moves",
            "Steps solved",
            "Mistakes",
            "Steps with a hint",
        )
        reported = Counter(tuple(row[name] for name in columns) for row in rows if row["Activity"])
        tally = Counter(tuple(map(str, row)) for row in self._rows())
        assert reported == tally, (reported - tally, tally - reported)
        self.seen |= {row["Result"] for row in rows}
        self._compare_records()
        self._compare_rules()
        if self.lesson is not None:
            self._compare_lesson()

    def _rows(self):
        for game in self.games:
            winners = game.position.winners if game.position else ()
            for seat, sitters in game.history.items():
                for name in set(filter(None, sitters)):
                    result = "won" if seat in winners else "lost" if winners else "unfinished"
                    result = result if name == sitters[-1] else "handed over"
                    yield name, result, game.number, seat.title(), game.moves[name, seat], "", "", ""
        for lesson in self.lessons:
            for name in self.keys:
                if work := lesson.get(name):
                    sums = [sum(map(each, STEPS)) for each in (work.solved, work.mistakes, work.had_hint)]
                    yield name, "solved" if sums[0] == len(STEPS) else "unfinished", "", "", "", *sums
                else:
                    yield name, "absent", *[""] * 6

    def _compare_records(self):
        try:
            records = Record.parse_all(self.teacher.ask("records")["text"])
        except Refused:
            records = []
        for game, record in zip(self.games, records, strict=True):
            assert [(ply, str(record.moves[ply])) for ply, _move in game.played] == game.played
            for seat, sitters in game.history.items():
                named = [
                    each.partition(" (")[0] for each in record.tags.get(seat.title(), "easy").split(", ")
                ]
                assert named == [name or "easy" for name in sitters] or not any(sitters)

    def _compare_rules(self):
        device = self.room.teacher(key=self.teacher.page["masteryKey"])
        page = device.wait_for(lambda page: page["games"])
        device.close()
        rows = {row["rule"]: row for lesson in page["games"][0]["lessons"] for row in lesson["rules"]}
        for rule in QUIZ_RULES if self.lessons else ():
            for name, cell in zip(page["nicknames"], rows[rule]["cells"], strict=True):
                latest = {
                    step: lesson[name].level(step)
                    for lesson in self.lessons
                    for step in STEPS
                    if name in lesson and QUIZ_RULES[step] == rule and lesson[name].level(step) != "unmet"
                }
                level = next((each for each in ("struggled", "learnt") if each in latest.values()), "unmet")
                assert cell["level"] == level, (name, rule)
                self.seen.add(level)

    def _compare_lesson(self):
        standings = {each["nickname"]: each["standing"] for each in self.teacher.page["pupils"]}
        assert standings == {name: self.lesson.get(name, Work()).standing() for name in self.keys}
        self.seen |= {each.partition(" ")[0] for each in standings.values()}
        for step in STEPS:
            self.teacher.ask("project", show=f"vote/{step}")
            answers = ([each for each in work.tries[step] if each != "hint"] for work in self.lesson.values())
            votes, page = Counter(each[0] for each in answers if each), self.teacher.page
            assert [bar["count"] for bar in page["projection"]["bars"]] == [votes[each] for each in "123456"]
            assert page["task"]["steps"][step]["solved"] == sum(w.solved(step) for w in self.lesson.values())
