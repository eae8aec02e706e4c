"""Which moves the rules allow. It needs only what the mover knows, so no refusal gives a secret away."""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from swissgames.errors import IllegalMove
from swissgames.garibaldi.maps.map_file import PATROLS
from swissgames.garibaldi.moves import Discard, Move, Pass, Play, Stay
from swissgames.garibaldi.names import DOES, SHORT_HORSE_DOES, TITLES
from swissgames.garibaldi.rules.events import EVENTS, Delay, Rob
from swissgames.garibaldi.rules.gaits import MOVEMENTS, Gait, Path
from swissgames.garibaldi.rules.piles import Hand, side_of
from swissgames.garibaldi.tabletop import Tabletop
from swissgames.words import Message, _

_STEPS = {
    "move": _("First play a movement card, or pass to stay where you are."),
    "event": _("You have had your move. Now play an event, or pass."),
    "patrol": _("Each of your patrols needs a card first. Name the patrol that plays, as in A:foot:17."),
    "discard": _("The cards for this round are played. Now discard, or pass to keep your hand."),
}

NO_LINK: dict[tuple[str, ...], Message] = {
    ("road",): _("A horse keeps to the roads, and no road leads that way."),
    ("road", "path"): _("On foot you need a road or a path, and none leads that way."),
    ("water",): _("A boat needs water, and no water leads that way."),
}


class Choices(NamedTuple):
    """The mover's choice."""

    tabletop: Tabletop
    halves: tuple[str, ...]  # of the mover's hand, sorted
    hideout: int  # where Garibaldi is, if he is the mover

    @classmethod
    def of(cls, tabletop: Tabletop, hand: Hand, hideout: int) -> "Choices":
        side = side_of(tabletop.mover)
        return cls(tabletop, tuple(card.half(side) for card in hand), hideout)

    def legal_moves(self) -> tuple[Move, ...]:
        step, halves = self.tabletop.step, dict.fromkeys(self.halves)
        if step == "over":
            return ()
        if step == "discard":
            return _discards(self.halves)
        if step != "patrol":
            playable = (half for half in halves if (half in EVENTS) == (step == "event"))
            return (*(play for half in playable for play in self._plays(half, "")), Pass())
        moves: list[Move] = []
        for patrol in self.tabletop.patrols_to_play():
            for half in halves:
                if half in MOVEMENTS or not self.tabletop.event_played:
                    moves += self._plays(half, patrol)
            if self._may_stay(patrol):
                moves.append(Stay(patrol))
        return tuple(moves)

    def _plays(self, half: str, patrol: str) -> tuple[Play, ...]:
        if gait := self.tabletop.options.gait(half):
            return _travels(half, self._paths(gait, patrol), patrol)
        return tuple(Play(half, (), patrol, target) for target in self._targets(half))

    def _origin(self, patrol: str) -> int:
        return self.tabletop.space_of(patrol) if patrol else self.hideout

    def _paths(self, gait: Gait, patrol: str) -> tuple[Path, ...]:
        """Patrols go where they like. Garibaldi never enters or crosses a patrol's space."""
        ways = self.tabletop.options.map.ways(self._origin(patrol), gait)
        return ways if patrol else tuple(filter(set(self.tabletop.patrols).isdisjoint, ways))

    def _targets(self, event: str) -> tuple[str, ...]:
        match EVENTS[event].effect:
            case Delay():
                return PATROLS
            case Rob() if EVENTS[event].side == "red":
                return self.tabletop.seats[1:]
        return ("",)

    def _may_stay(self, patrol: str) -> bool:
        """Only when its player holds no movement card that it can use."""
        options = self.tabletop.options
        gaits = (options.gait(half) for half in self.halves if half in MOVEMENTS)
        return options.patrols_may_stay or not any(gait and self._paths(gait, patrol) for gait in gaits)

    def check(self, move: Move) -> None:
        """Raise the rule that forbids the move, if there is one."""
        self._check_step(move)
        if isinstance(move, Play | Stay) and move.patrol:
            self._check_patrol(move.patrol)
        match move:
            case Stay() if not self._may_stay(move.patrol):
                raise IllegalMove(
                    _("Patrol {patrol} must move: you hold a card that it can use.", patrol=move.patrol)
                )
            case Discard() if not move.halves or Counter(move.halves) - Counter(self.halves):
                raise IllegalMove(_("You can only discard cards that are in your hand."))
            case Play():
                self._check_play(move)

    def _check_step(self, move: Move) -> None:
        step = self.tabletop.step
        if step == "over":
            raise IllegalMove(_("The game is over."))
        if isinstance(move, Play) and move.half in EVENTS and not self.tabletop.options.events:
            raise IllegalMove(_("This game is played without events."))
        match move:
            case Pass():
                fits = step != "patrol"
            case Discard():
                fits = step == "discard"
            case _ if move.patrol and self.tabletop.mover == 0:
                raise IllegalMove(_("It is Garibaldi’s turn. The patrols play after him."))
            case Play(patrol=""):
                fits = step == ("event" if move.half in EVENTS else "move")
            case _:
                fits = step == "patrol" and bool(move.patrol)
        if not fits:
            raise IllegalMove(_STEPS[step])

    def _check_patrol(self, patrol: str) -> None:
        if patrol not in self.tabletop.groups[self.tabletop.mover]:
            raise IllegalMove(_("Patrol {patrol} belongs to another player.", patrol=patrol))
        if patrol not in self.tabletop.waiting:
            raise IllegalMove(_("Patrol {patrol} has no turn left in this round.", patrol=patrol))

    def _check_play(self, play: Play) -> None:
        title = TITLES.get(play.half, play.half)
        if play.half not in self.halves:
            raise IllegalMove(_("You have no card “{card}” in your hand.", card=title))
        if play.patrol and play.half in EVENTS and self.tabletop.event_played:
            raise IllegalMove(_("The Austrians may play only one event in a round, and they have played it."))
        gait = self.tabletop.options.gait(play.half)
        if gait and gait.least <= len(play.path) <= gait.most and not play.target:
            self._check_path(play, gait)
        elif gait or play.path or play.target not in self._targets(play.half):
            short = play.half == "horse" and self.tabletop.options.short_horse
            does = SHORT_HORSE_DOES if short else DOES[play.half]
            raise IllegalMove(_("That is not what “{card}” does. It says: {does}", card=title, does=does))

    def _check_path(self, play: Play, gait: Gait) -> None:
        board, origin = self.tabletop.options.map, self._origin(play.patrol)
        if play.path not in board.ways(origin, gait):
            if unknown := [space for space in play.path if space not in board.places]:
                raise IllegalMove(_("There is no space {space} on this map.", space=unknown[0]))
            if play.path[-1] == origin:
                raise IllegalMove(_("A move cannot end where it began."))
            raise IllegalMove(NO_LINK.get(gait.links, _("No road, path or water leads that way.")))
        for patrol, space in zip(PATROLS, self.tabletop.patrols, strict=True):
            if space in play.path and not play.patrol:
                raise IllegalMove(
                    _(
                        "Patrol {patrol} stands on {space}. Garibaldi cannot enter or cross its space.",
                        patrol=patrol,
                        space=space,
                    )
                )


@lru_cache(maxsize=2048)
def _travels(half: str, paths: tuple[Path, ...], patrol: str) -> tuple[Play, ...]:
    return tuple(Play(half, path, patrol) for path in paths)


@lru_cache(maxsize=512)
def _discards(halves: tuple[str, ...]) -> tuple[Move, ...]:
    chosen = (some for count in range(1, len(halves) + 1) for some in combinations(halves, count))
    return (Pass(), *map(Discard, dict.fromkeys(chosen)))
