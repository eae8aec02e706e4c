"""What a learner may be asked to do in Garibaldi, on either side."""

from collections import Counter
from collections.abc import Collection, Sequence

from swissgames.errors import InputError
from swissgames.game import Move
from swissgames.garibaldi import Position
from swissgames.garibaldi.moves import Discard, Pass, Play, Stay
from swissgames.garibaldi.names import GARIBALDI, TITLES
from swissgames.garibaldi.options import ROUNDS
from swissgames.garibaldi.rules.cards import HALVES
from swissgames.garibaldi.rules.events import EVENTS, SearchAround
from swissgames.garibaldi.rules.gaits import MOVEMENTS
from swissgames.garibaldi.rules.piles import side_of
from swissgames.lessons.garibaldi.clues import clues_in_words
from swissgames.lessons.garibaldi.sure_hunt import SureHunt, recent_spaces
from swissgames.lessons.goals import RIGHT, Feedback, MoveGoal, Moves, wrong
from swissgames.lessons.section import Section
from swissgames.words import Message, _, ngettext

MAX_ROUNDS = 3
_PASSED_THROUGH = _("That move went right through the green ring. Only the space where it stops counts.")


class GaribaldiGoal(MoveGoal):
    """Garibaldi may have several `rounds`; the Austrians have this one. The learner keeps their hand."""

    start: Position
    budget = 1_500  # each move tried may bring a round of the bot's with it

    def read(self, section: Section) -> None:
        self.flees = self.seat == GARIBALDI
        self.rounds = section.count("rounds", MAX_ROUNDS if self.flees else 1)
        if self.start.step == "discard":
            raise InputError(_("This goal needs a position in which a card is still to be played."))

    def most_turns(self) -> int:
        return min(super().most_turns(), ROUNDS + 1 - self.start.round) if self.flees else 1

    def aim(self) -> Collection[int]:
        """Where a piece should end, to guide the search."""
        return ()

    def progress(self, now: Position) -> Message | None:
        move = min(now.round - self.start.round + 1, self.rounds)
        return _("Turn {turn} of {turns}", turn=move, turns=self.rounds) if self.rounds > 1 else None

    def is_spent(self, now: Position) -> bool:
        """Whether the learner has played their last card."""
        is_last = now.round == self.start.round + self.rounds - 1
        return not now.to_move or (is_last and now.step == "discard" and now.to_move == (self.seat,))

    def go_on(self, now: Position) -> Position | None:
        if now.to_move == (self.seat,) and now.step == "discard":
            return now.play(Pass())
        following: Position | None = super().go_on(now)
        return following

    def candidates(self, now: Position) -> Sequence[Move]:
        aim, moves = self.aim(), now.legal_moves()
        if not aim:
            return moves
        if self.flees:
            left = now.map.distances(aim)
            return sorted(moves, key=lambda move: left.get(_end(now, move), len(left)))
        waiting = now.tabletop.waiting
        if (
            any(space in aim for patrol, space in now.patrols.items() if patrol not in waiting)
            or now.tabletop.searcher
        ):
            first = now.tabletop.patrols_to_play()[0]
            return [move for move in moves if isinstance(move, Play | Stay) and move.patrol == first]
        return [move for move in moves if _end(now, move) in aim or _searches(now, move, aim)]


def _end(now: Position, move: Move) -> int:
    if isinstance(move, Play) and move.path:
        return move.path[-1]
    return now.patrols[move.patrol] if isinstance(move, Play | Stay) and move.patrol else now.hideout


def _crosses(moves: Moves, spaces: Collection[int]) -> bool:
    return any(isinstance(move, Play) and set(move.path[:-1]).intersection(spaces) for move in moves)


def _searches(now: Position, move: Move, aim: Collection[int]) -> bool:
    is_search = (
        isinstance(move, Play) and move.half in EVENTS and isinstance(EVENTS[move.half].effect, SearchAround)
    )
    return is_search and any(space in aim for space in now.map.neighbours(_end(now, move)))


class Hunt(GaribaldiGoal):
    """As an Austrian, the learner cannot see what they are after. They get the clues, and must reason."""

    wants_trace = False

    def clues(self) -> list[tuple[Message, ...]]:
        return [] if self.flees else clues_in_words(self.start.view(None))

    def solve(self, now: Position, moves: Moves = ()) -> Moves | None:
        """If there is a way that needs no knowledge of his route, that is the one to show."""
        plan = None if self.flees else SureHunt(self.seat, self.wants_trace).moves(now)
        if plan is None:
            return super().solve(now, moves)
        line, feedback = moves, None
        while not feedback:
            line, plan = (*line, plan[0] if plan else now.legal_moves()[0]), plan[1:]
            (*_between, now), feedback = self.after(now, line)
        return line[len(moves) :] if feedback.right else None

    def luck(self) -> Message | None:
        if self.flees:
            return super().luck()
        if SureHunt(self.seat, self.wants_trace).moves(self.start) is not None:
            return None
        if self.wants_trace:
            return _(
                "Luck decides: pupils see only the clues, and by those no move is sure to find a trace. "
                "Give them more clues, or bring the patrols nearer."
            )
        return _(
            "Luck decides: pupils see only the clues. By those he can be on {count} spaces, and the patrols "
            "cannot be sure to catch him. Give them more clues, or ask where he can be.",
            count=len(self.start.view(None).possible()),
        )


class Reach(GaribaldiGoal):
    label = _("Get to a space that I choose")
    asks_places = True
    limit = ("rounds", MAX_ROUNDS)

    def read(self, section: Section) -> None:
        super().read(section)
        self.places = self.read_places(section)
        self.task = (
            ngettext("Reach a marked space in {n} turn.", "Reach a marked space in {n} turns.", self.rounds)
            if self.flees
            else _("Bring a patrol to every marked space.")
        )

    def aim(self) -> Collection[int]:
        return [int(place) for place in self.places]

    def candidates(self, now: Position) -> Sequence[Move]:
        held = {space for patrol, space in now.patrols.items() if patrol not in now.tabletop.waiting}
        if not self.flees and (empty := set(self.aim()) - held):
            return [move for move in now.legal_moves() if _end(now, move) in empty]
        return super().candidates(now)

    def targets(self, now: Position) -> Collection[str]:
        return self.places

    def judge(self, now: Position, moves: Moves) -> Feedback | None:
        if self.flees and now.hideout in self.aim():
            return RIGHT
        if not self.is_spent(now):
            return None
        if self.flees:
            return wrong(self._why_not_there(now, moves), now.hideout)
        empty = tuple(space for space in self.aim() if space not in now.tabletop.patrols)
        if not empty:
            return RIGHT
        if _crosses(moves, empty):
            return wrong(_PASSED_THROUGH, *empty)
        reason = ngettext(
            "No patrol stands in the green ring on {spaces} now.",
            "No patrol stands in the green rings on {spaces} now.",
            len(empty),
            spaces=empty,
        )
        return wrong(reason, *empty)

    def _why_not_there(self, now: Position, moves: Moves) -> Message:
        if now.ending == "caught":
            return _("A patrol has caught you at {space}.", space=now.hideout)
        if _crosses(moves, self.aim()):
            return _PASSED_THROUGH
        was_near = any(
            way[-1] in self.aim()
            for card in now.hands[GARIBALDI]
            if card.red in EVENTS and (gait := now.options.gait(card.red))
            for way in now.map.ways(now.hideout, gait)
        )
        if was_near and moves[-1] == Pass():
            return _("You stopped too soon. Your event card could have taken you on to the green ring.")
        if not any(isinstance(move, Play) and move.path for move in moves):
            return _("You stayed where you were. Pick a card that takes you to the green ring.")
        return _(
            "You went to {space}, but the green ring is on {places}.", space=now.hideout, places=self.places
        )


class Win(Hunt):
    label = _("Escape")
    plays_to_win = True
    limit = ("rounds", MAX_ROUNDS)

    def read(self, section: Section) -> None:
        super().read(section)
        escape = ngettext("Escape in {n} turn.", "Escape in {n} turns.", self.rounds)
        self.task = escape if self.flees else _("Catch Garibaldi in this round.")
        if not self.flees:
            self.label = _("Catch Garibaldi")

    def aim(self) -> Collection[int]:
        return self.start.map.exits if self.flees else [self.start.hideout]

    def judge(self, now: Position, moves: Moves) -> Feedback | None:
        if self.seat in now.winners:
            return RIGHT
        if now.ending == "caught":
            return wrong(_("A patrol has caught you at {space}.", space=now.hideout), now.hideout)
        if now.ending:
            return wrong(_("The time is up.") if self.flees else _("Garibaldi has escaped."))
        if self.flees and self.is_spent(now) and now.hideout not in now.map.exits:
            return wrong(
                _("You ended on {space}, which is not an exit. The exits are red.", space=now.hideout),
                now.hideout,
            )
        if self.flees or now.round == self.start.round:
            return None
        if any(isinstance(move, Play) and self.start.hideout in move.path for move in moves):
            return wrong(_("You rode right through his space. A patrol catches him only where it stops."))
        excluded = self.start.view(None).exclusions()
        stops = [now.patrols[move.patrol] for move in moves if isinstance(move, Play) and move.path]
        if possible := [space for space in stops if space not in excluded]:
            return wrong(_("He could have been on {space}, but he was not.", space=possible[0]), possible[0])
        if stops:
            return wrong(_("Space {space}? {reason}", space=stops[0], reason=excluded[stops[0]]), stops[0])
        return wrong(_("No patrol stopped on his space. Work out where he must be."))


class Hide(GaribaldiGoal):
    label = _("Hide where no patrol can get to in this round")
    task = _("End your turn where no patrol can get to you with one movement card.")

    def read(self, section: Section) -> None:
        super().read(section)
        if not self.flees:
            raise InputError(_("This goal is for Garibaldi."))

    def judge(self, now: Position, moves: Moves) -> Feedback | None:
        if not self.is_spent(now):
            return None
        for patrol in now.tabletop.waiting if now.hideout not in now.map.exits else "":
            for half in MOVEMENTS:
                gait = now.options.gait(half)
                if gait and any(way[-1] == now.hideout for way in now.map.ways(now.patrols[patrol], gait)):
                    reason = _(
                        "Patrol {patrol} could catch you on {space}, with the card “{card}”.",
                        patrol=patrol,
                        space=now.hideout,
                        card=TITLES[half],
                    )
                    return wrong(reason, now.patrols[patrol])
        return RIGHT


class Trace(Hunt):
    wants_trace = True
    label = _("Find a trace")
    task = _("Find a trace of Garibaldi in this round.")

    def read(self, section: Section) -> None:
        super().read(section)
        if self.flees:
            raise InputError(_("This goal is for the Austrians."))

    def aim(self) -> Collection[int]:
        return recent_spaces(self.start.route, self.start.round)

    def judge(self, now: Position, moves: Moves) -> Feedback | None:
        if now.ending == "caught":
            return Feedback(True, _("Even better: you have caught him!"))
        if now.to_move and now.round == self.start.round:
            return None
        if now.tabletop.clues[self.start.round].found:
            return RIGHT
        if self.start.tabletop.hushed:
            return wrong(_("No traces are reported this round."))
        return wrong(_("No trace: your patrols looked where he has not been in the last four rounds."))


class PlayCard(GaribaldiGoal):
    """Play a `card` in any way that the rules allow."""

    def read(self, section: Section) -> None:
        super().read(section)
        self.card = section.name("card", HALVES[side_of(self.start.tabletop.mover)])
        self.task = _("Play the card “{card}”.", card=TITLES[self.card])

    def candidates(self, now: Position) -> Sequence[Move]:
        moves = now.legal_moves()
        return [move for move in moves if isinstance(move, Pass) or getattr(move, "half", "") == self.card]

    def judge(self, now: Position, moves: Moves) -> Feedback | None:
        if any(isinstance(move, Play) and move.half == self.card for move in moves):
            return RIGHT
        return (
            wrong(_("You have not played “{card}”.", card=TITLES[self.card])) if self.is_spent(now) else None
        )


class DiscardUseless(MoveGoal):
    start: Position
    task = _("Discard the movement cards that you cannot use from here, and keep the rest.")

    def read(self, section: Section) -> None:
        start = self.start
        if (self.seat, start.step) != (GARIBALDI, "discard"):
            raise InputError(_('This goal is for Garibaldi, with phase = "discard".'))
        gaits = {half: start.options.gait(half) for half in MOVEMENTS}
        stuck = [half for half, gait in gaits.items() if gait and not start.map.ways(start.hideout, gait)]
        self.useless = Counter(card.red for card in start.hands[GARIBALDI] if card.red in stuck)

    def judge(self, now: Position, moves: Moves) -> Feedback:
        thrown = Counter(moves[0].halves if isinstance(moves[0], Discard) else ())
        for half in thrown - self.useless:
            return wrong(_("You could still have used “{card}”.", card=TITLES[half]))
        for half in self.useless - thrown:
            return wrong(_("You have kept “{card}”, which takes you nowhere from here.", card=TITLES[half]))
        return RIGHT
