"""Who played what in one game, read from its facts. It is plain data, so that a worker can replay it."""

import time
from collections import defaultdict
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from swissgames import Record
from swissgames.registry import parse_position
from swissgames_widgets.core.records import HUMAN, REMOTE
from swissgames_widgets.tables.storage.rows import GameFact

if TYPE_CHECKING:
    from swissgames_widgets.tables.model.table import Table

Result = Literal["won", "lost", "unfinished", "handed over"]


class Part(NamedTuple):
    """What one pupil did on one seat."""

    pupil_id: str
    seat: str
    result: Result
    moves: int
    time: float  # of the last move, or of sitting down


class GameStory(NamedTuple):
    game: str
    number: int
    start: str
    facts: list[GameFact]  # as `Store.story` gives them
    sitters: dict[str, str]  # by seat, as they are now
    nicknames: dict[str, str]  # by the pupil's id

    @classmethod
    def of(cls, table: "Table") -> "GameStory":
        row, facts = table.row, table.directory.store.story(table.row.id)
        pupils = table.classroom.pupils if table.classroom else {}
        nicknames = {fact.pupil_id: pupils[fact.pupil_id].nickname for fact in facts if fact.pupil_id}
        sitters = {seat: each.sitter for seat, each in table.seats.items()}
        return cls(row.game, row.number, row.start, facts, sitters, nicknames)

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(fact.move for fact in self.facts if fact.kind == "move")

    def _until_the_end(self) -> list[GameFact]:
        """Whoever sits down at a finished game has no part in it. An older file's moves get their makers."""
        movers, winners = _replayed(self.start, self.moves)
        facts: list[GameFact] = []
        seated: dict[str, GameFact] = {}
        made = 0
        for fact in self.facts:
            if winners and made == len(movers):
                break
            if fact.kind == "sit":
                seated[fact.seat] = fact
            else:
                if not fact.seat:
                    known = seated.get(movers[made], fact)
                    fact = fact._replace(seat=movers[made], sitter=known.sitter, pupil_id=known.pupil_id)
                made += 1
            facts.append(fact)
        return facts

    def parts(self) -> list[Part]:
        """A seat's result is that of whoever had the seat when the game ended."""
        facts, winners = self._until_the_end(), _replayed(self.start, self.moves)[1]
        last = {fact.seat: fact.pupil_id for fact in facts if fact.kind == "sit"}
        own = defaultdict(list)
        for fact in facts:
            if fact.pupil_id:
                own[fact.pupil_id, fact.seat].append(fact)
        parts = []
        for (pupil_id, seat), done in own.items():
            result: Result = "won" if seat in winners else "lost" if winners else "unfinished"
            moves = sum(fact.kind == "move" for fact in done)
            result = result if last[seat] == pupil_id else "handed over"
            parts.append(Part(pupil_id, seat, result, moves, done[-1].time))
        return parts

    def record(self) -> Record:
        """A seat that has changed hands names each sitter with the first move that could be theirs."""
        facts = self._until_the_end()
        sitters = self.sitters | {fact.seat: fact.sitter for fact in facts if fact.kind == "sit"}
        tags = {
            "Date": day(facts[-1].time),
            "Seats": ",".join(HUMAN if each == REMOTE else each for each in sitters.values()),
        }
        tags |= {"Table": str(self.number)} if self.number else {}
        for seat in sitters:
            sittings = [fact for fact in facts if (fact.kind, fact.seat) == ("sit", seat)]
            if self.number and any(fact.sitter == REMOTE for fact in sittings):  # a pupil, perhaps removed
                tags[seat.capitalize()] = ", ".join(map(self._named, sittings))
        return Record(parse_position(self.start), self.moves, tags)

    def _named(self, sitting: GameFact) -> str:
        name = self.nicknames.get(sitting.pupil_id or "", "?" if sitting.sitter == REMOTE else sitting.sitter)
        return f"{name} (from ply {sitting.ply + 1})" if sitting.ply else name


@lru_cache(maxsize=1024)
def _replayed(start: str, moves: tuple[str, ...]) -> tuple[tuple[str, ...], frozenset[str]]:
    """Each move's seat, and the winners. On Binder this is asked after every move, of all the games."""
    *before, end = Record(parse_position(start), moves).positions
    return tuple(position.to_move[0] for position in before), frozenset(end.winners)


def day(seconds: float | None) -> str:
    return "" if seconds is None else time.strftime("%Y-%m-%d", time.localtime(seconds))
