"""Bots play a map, a few games at a time, so that the page sees the progress and can stop them."""

import logging
import math
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Literal, NamedTuple, TypedDict, cast

from swissgames import InputError, play
from swissgames.garibaldi import Deck, Map, Position, new_game
from swissgames.garibaldi.names import GARIBALDI
from swissgames.words import Message, _
from swissgames_widgets.core.scheduler import Scheduler

Level = Literal["easy", "medium", "hard"]
GAMES = 200
FAIR = (0.4, 0.6)  # of the games, what Garibaldi wins on a fair map
BUSIEST = 8

_SPACES_A_JOB = 1000  # games times spaces

_log = logging.getLogger(__name__)


class Result(NamedTuple):
    start: int
    ending: str
    entered: frozenset[int]  # by Garibaldi, after his start


class TrialScene(TypedDict):
    games: int
    of: int
    isRunning: bool
    trouble: str
    endings: dict[str, int]  # "escaped", "caught" and "time"
    wins: int  # Garibaldi's
    margin: int  # in per cent, at 95% confidence
    verdict: str
    starts: list[tuple[int, int, int]]  # a start, its games, and those that he won
    visits: list[tuple[int, int]]  # a space, and the games in which he entered it; the busiest first
    busiest: int  # how many of them to list


def play_games(board: Map, deck: Deck, level: Level, seeds: range) -> list[tuple[Result, bool]]:
    """Each game, and whether Garibaldi won it."""
    results = []
    for seed in seeds:
        start = new_game(map=board, deck=deck, seed=seed)
        end = cast(Position, play(start, dict.fromkeys(start.seats, level), seed).end)
        first, *later = (space for spaces in end.route for space in spaces)
        result = Result(first, end.view(None).ending or "time", frozenset(later) - {first})
        results.append((result, GARIBALDI in end.winners))
    return results


class Trial:
    """The same map, deck and level give the same games. After `stop`, what is still under way is dropped."""

    def __init__(
        self, board: Map, deck: Deck, level: Level, scheduler: Scheduler, changed: Callable[[], None]
    ) -> None:
        self.level, self.is_running = level, True
        self._play = partial(play_games, board, deck, level)
        self._at_once = max(1, min(10, _SPACES_A_JOB // len(board.spaces)))
        self._starts, self._scheduler, self._changed = board.starts, scheduler, changed
        self._results: list[tuple[Result, bool]] = []
        self._trouble: Message | None = None
        self._go_on()

    def stop(self) -> None:
        self.is_running = False

    @property
    def share(self) -> float | None:
        """Of the games that Garibaldi has won, once all are played."""
        return sum(won for _result, won in self._results) / GAMES if len(self._results) == GAMES else None

    def _go_on(self) -> None:
        done = len(self._results)
        self._scheduler.run(partial(self._play, range(done, min(GAMES, done + self._at_once))), self._hear)

    def _hear(self, outcome: Future[list[tuple[Result, bool]]]) -> None:
        if not self.is_running:
            return
        error = outcome.exception()
        if isinstance(error, InputError):
            self._trouble = error.message
        elif error:
            _log.error("The bots could not play a map", exc_info=error)
            self._trouble = _("Something went wrong in swissgames ({cause}).", cause=type(error).__name__)
        else:
            self._results += outcome.result()
        self.is_running = not error and len(self._results) < GAMES
        self._changed()
        if self.is_running:
            self._go_on()

    def _verdict(self) -> Message | None:
        if self.share is None:
            return None
        if self.share > FAIR[1]:
            return _("Garibaldi has the better chances. Try fewer exits, or patrols nearer to his way.")
        if self.share < FAIR[0]:
            return _("Austria has the better chances. Try more starts and exits, or more links.")
        return _("The map is fair for these bots.")

    def scene(self, lang: str) -> TrialScene:
        games, verdict = len(self._results), self._verdict()
        played = Counter(result.start for result, _won in self._results)
        won = Counter(result.start for result, has_won in self._results if has_won)
        visits = Counter(space for result, _won in self._results for space in result.entered)
        share = (won.total() + 2) / (games + 4)  # Agresti and Coull's interval, which holds near 0 and 1 too
        return {
            "games": games,
            "of": GAMES,
            "isRunning": self.is_running,
            "trouble": self._trouble.say(lang) if self._trouble else "",
            "endings": dict(Counter(result.ending for result, _won in self._results)),
            "wins": won.total(),
            "margin": round(196 * math.sqrt(share * (1 - share) / (games + 4))),
            "verdict": verdict.say(lang) if verdict else "",
            "starts": [(start, played[start], won[start]) for start in self._starts if played[start]],
            "visits": sorted(visits.items(), key=lambda each: (-each[1], each[0])),
            "busiest": BUSIEST,
        }
