"""What a learner may be asked to do in Labyrinth."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from swissgames.errors import InputError
from swissgames.game import Move
from swissgames.labyrinth import Position, solve, turn
from swissgames.labyrinth.moves import Pass, Push, Walk
from swissgames.labyrinth.names import SEAT_NAMES, SOUVENIRS
from swissgames.labyrinth.rules.grid import Grid
from swissgames.labyrinth.rules.tiles import PLAIN, TRAIN
from swissgames.labyrinth.solver.query import goal_places
from swissgames.labyrinth.tabletop import Played
from swissgames.lessons.goals import RIGHT, Feedback, MoveGoal, Moves, place_name, wrong
from swissgames.lessons.labyrinth import mistakes
from swissgames.lessons.section import Section
from swissgames.words import Message, _, ngettext

MAX_TURNS = 4
_HIDDEN_BACK = _(
    "Luck decides: the answer depends on the back of a tile that pupils cannot see. "
    "Choose another goal or position."
)


def turn_of(position: Position, seat: str) -> Position:
    """As if the players in between had let their turns go by."""
    tabletop = position.tabletop._replace(mover=position.seats.index(seat), step="push", second_turn=False)
    return replace(position, tabletop=tabletop)


def as_seen(position: Position) -> Position:
    """As if no tile hid an event. It is the same object if none does."""
    backs = tuple(tile.back or PLAIN for tile in position.tabletop.tiles)
    is_hiding = len(position.backs) > len(backs) - backs.count(PLAIN)
    return replace(position, _backs=backs) if is_hiding else position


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
    aim: Message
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
            return wrong(_("{seat} came home first, and so the game is over.", seat=SEAT_NAMES[last.seat]))
        left, places = self.turns - self._turns_used(now), [self.grid.places[place] for place in wanted]
        if last.seat != self.seat or left > 1:
            return None
        if isinstance(last.move, Push):
            if now.tabletop.event == TRAIN or not now.tabletop.paths().keys().isdisjoint(wanted):
                return None
            is_first = not any(isinstance(move, Walk) for move in moves)
            return wrong(mistakes.of_push(last, wanted, self.aim, is_first), *places)
        if left:
            return None
        if isinstance(last.move, Pass):
            return wrong(_("You let the train go, and so your turn is over."))
        return wrong(mistakes.of_walk(last, wanted, self.aim, isinstance(self, Collect)), *places)

    def luck(self) -> Message | None:
        plain = as_seen(self.start)
        return None if plain is self.start or self._solve(plain, ()) else _HIDDEN_BACK

    def solve(self, now: Position, moves: Moves = ()) -> Moves | None:
        """If there is a way that needs no hidden back of a tile, that is the one to show."""
        if self.opponent or self.replies:
            return super().solve(now, moves)
        plain = as_seen(now)
        return self._solve(plain, moves) or (None if plain is now else self._solve(now, moves))

    def _solve(self, now: Position, moves: Moves) -> Moves | None:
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
        self.aim = SOUVENIRS[cards[0]].phrase if len(cards) == 1 else mistakes.ANY_SOUVENIR
        self.task = ngettext(
            "Collect {souvenir} in {n} turn.",
            "Collect {souvenir} in {n} turns.",
            self.turns,
            souvenir=self.aim,
        )


class Reach(WalkGoal):
    label = _("Walk to a tile that I choose")
    asks_places = True
    aim = _("the green ring")

    def read(self, section: Section) -> None:
        super().read(section)
        self.tiles = [self.grid.index[place] for place in self.read_places(section)]
        self.task = ngettext(
            "Reach a marked tile in {n} turn.", "Reach a marked tile in {n} turns.", self.turns
        )

    def play(self, now: Position, move: Move) -> Position:
        """A pawn without cards would win by staying at home, and this is no game."""
        after: Position = super().play(now, move)
        if after.to_move:
            return after
        on = after.tabletop._replace(step="push", second_turn=True)
        on = on if now.tabletop.event == TRAIN else turn.end_turn(on)
        return replace(after, tabletop=on, history=now.history.then(after.history[-1]._replace(after=on)))

    def targets(self, now: Position) -> Collection[str]:
        return [self.grid.places[place] for place in self.wanted(now)]


class Win(WalkGoal):
    label = _("Get home and win")
    plays_to_win = True
    aim = _("your home")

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
        self.task = _(
            "With one push, bring “{piece}” to {places}.",
            piece=name,
            places=tuple(map(place_name, self.places)),
        )

    def targets(self, now: Position) -> Collection[str]:
        return [place for place in self.places if place in self.grid.squares]

    def judge(self, now: Position, moves: Moves) -> Feedback:
        push = moves[-1]
        if not isinstance(push, Push):
            return wrong(_("You let the train go, and so your turn is over."))
        before = (self.start.pawns | self.start.souvenirs).get(self.piece, self.piece)

        def carried(arrow: str) -> str:
            place = self.grid.index[before]
            is_pawn = self.piece in self.start.pawns
            return self.grid.places[
                self.grid.carry(place, arrow) if is_pawn else self.grid.slid([place], arrow)[0]
            ]

        after = carried(push.arrow)
        if after in self.places:
            return RIGHT
        if before == "spare":
            return wrong(
                _("The spare landed on {square}, right next to your arrow. Try another arrow.", square=after),
                after,
            )
        if after == before:
            return wrong(_("That push moved another line. Only the line at the arrow slides."), after)
        if carried(self.grid.opposite[push.arrow]) in self.places:
            return wrong(
                _("That is the right line, but it slid the wrong way. Push from its other end."), after
            )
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

    def luck(self) -> Message | None:
        """Whether a push that looks safe can fail."""
        plain = as_seen(self.start)
        for push in self.candidates(plain) if plain is not self.start else ():
            if self._succeeds(plain, (push,)) and not self._succeeds(self.start, (push,)):
                return _HIDDEN_BACK
        return None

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
