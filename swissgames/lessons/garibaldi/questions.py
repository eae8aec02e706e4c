"""The spaces that a learner may be asked to show in Garibaldi."""

from collections.abc import Iterable

from swissgames.errors import InputError
from swissgames.garibaldi import Position
from swissgames.garibaldi.legal import NO_LINK
from swissgames.garibaldi.maps.map_file import PATROLS
from swissgames.garibaldi.names import GARIBALDI, TITLES
from swissgames.garibaldi.rules.gaits import LINKS, MOVEMENTS, Gait
from swissgames.lessons.garibaldi.clues import clues_in_words
from swissgames.lessons.garibaldi.sure_hunt import recent_spaces
from swissgames.lessons.goals import Question
from swissgames.lessons.section import Section
from swissgames.words import Message, _


def _named(spaces: Iterable[int]) -> frozenset[str]:
    return frozenset(map(str, spaces))


class Possible(Question):
    """The learner is an Austrian, whoever is to move."""

    label = _("Show every space where Garibaldi can be")
    task = _("Where can Garibaldi be? Mark every such space, then check.")
    hides_count = True
    start: Position

    @classmethod
    def learner(cls, start: Position) -> str:
        return start.seats[max(1, start.tabletop.mover)]

    def read(self, section: Section) -> None:
        self._view = self.start.view(None)
        self.answers = _named(self._view.possible())

    def why_not(self, place: str) -> Message:
        return _("Space {space}? {reason}", space=place, reason=self._view.exclusions()[int(place)])

    def clues(self) -> list[tuple[Message, ...]]:
        return clues_in_words(self._view)


class Reachable(Question):
    """With a movement `card`, for Garibaldi or for the patrol that `piece` names."""

    hides_count = True
    start: Position

    def read(self, section: Section) -> None:
        start = self.start
        self.card = section.name("card", MOVEMENTS)
        patrol = (
            ""
            if self.seat == GARIBALDI
            else section.name("piece", [each.lower() for each in PATROLS]).upper()
        )
        gait = start.options.gait(self.card)
        assert gait
        self._origin, self._gait = start.patrols[patrol] if patrol else start.hideout, gait
        self._ways = start.map.ways(self._origin, gait)
        self._barred = {} if patrol else {space: each for each, space in start.patrols.items()}
        self.answers = _named(way[-1] for way in self._ways if self._barred.keys().isdisjoint(way))
        self.task = _("Mark every space that “{card}” can lead to, then check.", card=TITLES[self.card])

    def why_not(self, place: str) -> Message:
        for space in (space for way in self._ways if way[-1] == int(place) for space in way):
            if space in self._barred:
                return _(
                    "Patrol {patrol} stands on {space}. Garibaldi cannot enter or cross its space.",
                    patrol=self._barred[space],
                    space=space,
                )
        board, gait = self.start.map, self._gait

        def leads_there(links: tuple[str, ...]) -> bool:
            return any(way[-1] == int(place) for way in board.ways(self._origin, Gait(links, 1, gait.most)))

        if int(place) == self._origin:
            return _("A move cannot end where it began.")
        if leads_there(gait.links):
            return _("A horse cannot stop halfway. It goes exactly two spaces.")
        if leads_there(LINKS):
            return NO_LINK[gait.links]
        return _("Space {space} is too far away for the card “{card}”.", space=place, card=TITLES[self.card])


class Traces(Question):
    label = _("Show every space where a patrol would find a trace")
    task = _("Mark every space where a patrol would find a trace in this round, then check.")
    hides_count = True
    start: Position

    def read(self, section: Section) -> None:
        if self.seat != GARIBALDI or self.start.step == "move":
            raise InputError(_("This goal is for Garibaldi, once he has moved."))
        self.spared = _named([self.start.hideout])  # there it would find the man himself
        self.answers = _named(recent_spaces(self.start.route, self.start.round)) - self.spared

    def why_not(self, place: str) -> Message:
        if rounds := [round for round, entered in enumerate(self.start.route) if int(place) in entered]:
            return _(
                "You were on {space} in round {round}. That trace has faded.", space=place, round=rounds[-1]
            )
        return _("You have never been on {space}.", space=place)


class Starts(Question):
    task = _("Mark every landing, then check.")

    def read(self, section: Section) -> None:
        self.answers = _named(self.start.map.starts)

    def why_not(self, place: str) -> Message:
        return _("Space {space} is not a landing. The landings are black, and lie on the coast.", space=place)


class Exits(Question):
    task = _("Mark every exit, then check.")

    def read(self, section: Section) -> None:
        self.answers = _named(self.start.map.exits)

    def why_not(self, place: str) -> Message:
        return _("Space {space} is not an exit. The exits are red.", space=place)
