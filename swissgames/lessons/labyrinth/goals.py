"""What a learner may be asked to do in Labyrinth."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from swissgames.errors import InputError
from swissgames.game import Move
from swissgames.labyrinth import Position, solve, turn
from swissgames.labyrinth.moves import Pass, Push, Walk
from swissgames.labyrinth.names import SEAT_NAMES, SOUVENIRS
from swissgames.labyrinth.rules.grid import Grid
from swissgames.labyrinth.rules.tiles import TRAIN
from swissgames.labyrinth.solver.query import goal_places
from swissgames.labyrinth.tabletop import Played
from swissgames.lessons.goals import RIGHT, Feedback, MoveGoal, Moves, wrong
from swissgames.lessons.section import Section
from swissgames.words import Message, _, ngettext

MAX_TURNS = 4


def turn_of(position: Position, seat: str) -> Position:
    """As if the players in between had let their turns go by."""
    tabletop = position.tabletop._replace(mover=position.seats.index(seat), step="push", second_turn=False)
    return replace(position, tabletop=tabletop)


def follow(place: int, history: Sequence[Played]) -> int:
    """Where these moves leave the tile that was in this place."""
    for played in history:
        if isinstance(played.move, Push):
            (place,) = played.before.grid.slid([place], played.move.arrow)
    return place


class _OnGrid:
    start: Position

    @property
    def grid(self) -> Grid:
        return self.start.tabletop.grid


class WalkGoal(_OnGrid, MoveGoal):
    """End a walk on one of some tiles, within `turns`. A train's second turn is free.

    The other pawns stand still, unless the step names an `opponent`.
    """

    limit = ("turns", MAX_TURNS)
    start: Position

    def read(self, section: Section) -> None:
        self.turns = section.count("turns", MAX_TURNS)
        self.tiles: Collection[int] = goal_places(self.start, None)

    def wanted(self, now: Position) -> Collection[int]:
        """Tiles slide, and the goal with them."""
        return [follow(tile, self.since_start(now)) for tile in self.tiles]

    def _turns_used(self, now: Position) -> int:
        own = (played for played in self.since_start(now) if played.seat == self.seat)
        return sum(not isinstance(each.move, Push) and not each.after.second_turn for each in own)

    def progress(self, now: Position) -> Message | None:
        turn = min(self._turns_used(now) + 1, self.turns)
        return _("Turn {turn} of {turns}", turn=turn, turns=self.turns) if self.turns > 1 else None

    def go_on(self, now: Position) -> Position | None:
        if now.to_move != (self.seat,) and not (self.opponent or self.replies):
            return turn_of(now, self.seat)
        following: Position | None = super().go_on(now)
        return following

    def judge(self, now: Position, moves: Moves) -> Feedback | None:
        last, wanted = now.history[-1], self.wanted(now)
        if (
            last.seat == self.seat
            and isinstance(last.move, Walk)
            and self.grid.index[last.move.square] in wanted
        ):
            return RIGHT
        if not now.to_move:
            return wrong(_("The game ended before you got there."))
        left, places = self.turns - self._turns_used(now), [self.grid.places[place] for place in wanted]
        if last.seat != self.seat or left > 1:
            return None
        if isinstance(last.move, Push):
            if now.tabletop.event == TRAIN or not now.tabletop.paths().keys().isdisjoint(wanted):
                return None
            if places == ["spare"]:
                return wrong(_("After that push, the tile that you need is off the board."), *places)
            return wrong(
                _("After that push, no unbroken path leads to {places}.", places=tuple(places)), *places
            )
        if left:
            return None
        if isinstance(last.move, Pass):
            return wrong(_("You let the train go, and so your turn is over."))
        paths = last.before.paths()
        if not set(paths[self.grid.index[last.move.square]][1:]).isdisjoint(wanted):
            return wrong(_("You walked right over it. Only the square where you stop counts."), *places)
        if paths.keys().isdisjoint(wanted):
            return wrong(_("No unbroken path led to {places}.", places=tuple(places)), *places)
        return wrong(_("The way was open, but you stopped on {square}.", square=last.move.square), *places)

    def solve(self, now: Position, moves: Moves = ()) -> Moves | None:
        if self.opponent or self.replies:
            return super().solve(now, moves)
        turns = self.turns - self._turns_used(now)
        lines = [solve(now, self.grid.places[place], turns) for place in self.wanted(now)]
        if best := min(filter(None, lines), key=lambda line: line.turns, default=None):
            return best.moves
        # The solver counts a train's second turn like any other.
        has_train = now.tabletop.event == TRAIN or TRAIN in now.backs.values()
        return super().solve(now, moves) if has_train else None


class Collect(WalkGoal):
    label = _("Collect the souvenir on the card")

    def read(self, section: Section) -> None:
        super().read(section)
        cards = turn.sought(self.start.tabletop, self.start.cards[self.seat])
        if not cards:
            raise InputError(_("The player to move has no card, so there is nothing to collect."))
        self.task = ngettext(
            "Collect {souvenir} in {n} turn.",
            "Collect {souvenir} in {n} turns.",
            self.turns,
            souvenir=SOUVENIRS[cards[0]].phrase if len(cards) == 1 else _("one of your souvenirs"),
        )


class Reach(WalkGoal):
    label = _("Walk to a tile that I choose")
    asks_places = True

    def read(self, section: Section) -> None:
        super().read(section)
        self.tiles = [self.grid.index[place] for place in self.read_places(section)]
        self.task = ngettext(
            "Reach a marked tile in {n} turn.", "Reach a marked tile in {n} turns.", self.turns
        )

    def targets(self, now: Position) -> Collection[str]:
        return [self.grid.places[place] for place in self.wanted(now)]


class Win(WalkGoal):
    label = _("Get home and win")
    plays_to_win = True

    def read(self, section: Section) -> None:
        super().read(section)
        if self.start.cards[self.seat]:
            raise InputError(_("The player to move still has cards, and cannot win by going home."))
        self.tiles = [self.grid.homes[self.seat]]
        self.task = ngettext("Get home in {n} turn.", "Get home in {n} turns.", self.turns)


class OnePush(_OnGrid, MoveGoal):
    start: Position

    def read(self, section: Section) -> None:
        if self.start.step != "push":
            raise InputError(_("This goal needs a position in which a push is due."))

    def candidates(self, now: Position) -> Sequence[Move]:
        return [move for move in now.legal_moves() if isinstance(move, Push)]


class Carry(OnePush):
    """Bring a `piece`, a pawn, a souvenir or the tile on a square, to one of `places`."""

    def read(self, section: Section) -> None:
        super().read(section)
        self.piece = section.name("piece", [*self.start.pawns, *self.start.souvenirs, *self.grid.squares])
        self.places = self.read_places(section)
        name = (
            SOUVENIRS[self.piece].title if self.piece in SOUVENIRS else SEAT_NAMES.get(self.piece, self.piece)
        )
        self.task = _("With one push, bring “{piece}” to {places}.", piece=name, places=self.places)

    def targets(self, now: Position) -> Collection[str]:
        return [place for place in self.places if place in self.grid.squares]

    def judge(self, now: Position, moves: Moves) -> Feedback:
        before = (self.start.pawns | self.start.souvenirs).get(self.piece, self.piece)
        after = (
            now.pawns.get(self.piece)
            or self.grid.places[follow(self.grid.index[before], self.since_start(now))]
        )
        if after in self.places:
            return RIGHT
        if after == before:
            return wrong(_("That push moved another line. Only the line at the arrow slides."), after)
        if after == "spare":
            return wrong(_("That push sent it off the board."), after)
        return wrong(_("That push took it to {square}. Try another arrow.", square=after), after)


class Block(OnePush):
    """Push so that the next player, whatever they push, cannot reach their goal on their turn."""

    label = _("Push so that the next player cannot reach their goal")

    def read(self, section: Section) -> None:
        super().read(section)
        seats = self.start.seats
        if len(seats) < 2:
            raise InputError(_("This goal needs a second pawn."))
        self.rival = seats[(seats.index(self.seat) + 1) % len(seats)]
        if self.start.cards[self.rival] and not self.start.tabletop.open_cards:
            raise InputError(_("The next player’s card is secret. Lay the cards face up for this goal."))
        self.task = _("Push so that {seat} cannot get there on the next turn.", seat=SEAT_NAMES[self.rival])

    def judge(self, now: Position, moves: Moves) -> Feedback:
        if way := solve(turn_of(now, self.rival), max_turns=1):
            push, walk = way.moves
            assert isinstance(push, Push)
            reason = _(
                "{seat} could still push at {arrow} and walk to {square}.",
                seat=SEAT_NAMES[self.rival],
                arrow=push.arrow,
                square=str(walk),
            )
            return wrong(reason, push.arrow)
        return RIGHT
